"""The WebSocket that carries one line to a table."""

import asyncio
import contextlib

from fastapi import APIRouter, WebSocket, WebSocketDisconnect, status
from pydantic import ValidationError
from sqlalchemy.exc import SQLAlchemyError

from tongits.server.config import Limits
from tongits.server.dependencies import Server, Services
from tongits.server.errors import Refusal, StoreUnavailable, describe_invalid
from tongits.server.identity import browser_of
from tongits.server.limits import Bucket
from tongits.server.protocol.commands import COMMAND, BaseCommand
from tongits.server.protocol.messages import CloseCode
from tongits.server.store.players import player_of
from tongits.server.tables.commands import handle
from tongits.server.tables.line import TRY_LATER, Line, refusal
from tongits.server.tables.table import Table

router = APIRouter()

_GOODBYE_SECONDS = 2


@router.websocket("/api/tables/{table_id}/socket")
async def table_socket(socket: WebSocket, table_id: str, server: Server) -> None:
    # Accept first: a browser can read a close code, but not why a handshake was refused.
    await socket.accept()
    try:
        player, table = await _find(socket, table_id, server)
    except Refusal as error:
        with contextlib.suppress(WebSocketDisconnect, RuntimeError):
            await socket.send_text(refusal(error))
            await socket.close(CloseCode.NO_SUCH_TABLE if error.status == 404 else TRY_LATER)
        return
    line = Line(player, server.config.limits)
    writer = asyncio.create_task(_write(socket, line))
    reader = asyncio.create_task(_read(socket, table, line, server.config.limits))
    try:
        table.connect(line)
        await asyncio.wait([reader, writer, line.closed], return_when=asyncio.FIRST_COMPLETED)
    finally:
        reader.cancel()
        table.disconnect(line)
        line.close(status.WS_1000_NORMAL_CLOSURE)
        with contextlib.suppress(TimeoutError):
            await asyncio.wait_for(writer, _GOODBYE_SECONDS)


async def _find(socket: WebSocket, table_id: str, server: Services) -> tuple[str, Table]:
    server.limits.bucket("sockets", server.config.limits.connections, socket).spend()
    try:
        player = await asyncio.to_thread(player_of, server.db, browser_of(socket))
        return player, await server.tables.get(table_id)
    except SQLAlchemyError:
        raise StoreUnavailable from None


async def _write(socket: WebSocket, line: Line) -> None:
    # Uvicorn raises RuntimeError when it has itself closed the socket, as after a missed ping.
    with contextlib.suppress(WebSocketDisconnect, RuntimeError):
        while isinstance(item := await line.outbox.get(), str):
            await socket.send_text(item)
        await socket.close(item)


async def _read(socket: WebSocket, table: Table, line: Line, limits: Limits) -> None:
    allowance = Bucket(limits.messages)
    while (message := await socket.receive())["type"] == "websocket.receive":
        data = message.get("bytes") or (message.get("text") or "").encode()
        if len(data) > limits.message_bytes:
            line.close(status.WS_1009_MESSAGE_TOO_BIG)
            return
        try:
            allowance.spend()
            command = COMMAND.validate_json(data)
        except Refusal as error:
            line.send(refusal(error, _id_in(data)))
            # Not reading for a moment is what really slows a flood down.
            await asyncio.sleep(limits.messages.seconds / limits.messages.burst / 2)
        except ValidationError as error:
            invalid = Refusal("bad_request", describe_invalid(error.errors()))
            line.send(refusal(invalid, _id_in(data)))
        else:
            # Unlike awaiting the task, this leaves it running if the socket drops half way.
            await asyncio.wait([table.spawn(handle(table, line, command))])


def _id_in(data: bytes) -> str | None:
    try:
        return BaseCommand.model_validate_json(data, extra="ignore").id
    except ValidationError:
        return None
