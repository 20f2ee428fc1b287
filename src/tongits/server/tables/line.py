"""A table's end of one socket. It knows nothing of the transport."""

import asyncio

from pydantic_core import to_json

from tongits import TongitsError
from tongits.server.config import Limits
from tongits.server.limits import Bucket
from tongits.server.protocol.messages import Message

# The standard close codes that ask a client to connect again.
RESTARTING = 1012
TRY_LATER = 1013


def encode(message: Message) -> str:
    return to_json(message).decode()


def refusal(error: TongitsError, command_id: str | None = None) -> str:
    return encode(
        {"type": "refused", "id": command_id, "reason": error.reason, "message": error.message}
    )


class Line:
    """Sending only queues, so a table never waits for a reader."""

    def __init__(self, player: str, limits: Limits) -> None:
        self.player = player
        self.reactions = Bucket(limits.reactions)
        self.outbox: asyncio.Queue[str | int] = asyncio.Queue()
        """Messages, and at last a close code."""
        self.closed: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._max_unsent = limits.unsent_messages

    def send(self, text: str) -> None:
        if self.outbox.qsize() >= self._max_unsent:
            self.close(TRY_LATER)
        if not self.closed.done():
            self.outbox.put_nowait(text)

    def close(self, code: int) -> None:
        if not self.closed.done():
            self.outbox.put_nowait(code)
            self.closed.set_result(None)
