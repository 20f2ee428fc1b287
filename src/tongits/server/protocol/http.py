"""Bodies of the core HTTP routes."""

from datetime import datetime
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field

from tongits.server.protocol.common import Incoming, Level, Nickname, TableKind, TableSettings
from tongits.server.protocol.messages import LengthInfo, TableStatus

LevelState = Literal["ready", "compiling", "missing"]


class Problem(BaseModel):
    """The body of every error response."""

    reason: str
    message: str
    details: dict[str, Any]
    """The facts that the message mentions, for translating it."""


class NewTable(TableSettings):
    kind: TableKind = "solo"
    nickname: Nickname | None = None
    """Needed for a table with friends."""


class TableAddress(BaseModel):
    id: str
    code: str | None


class OpenTable(BaseModel):
    """An unfinished match that the player can continue."""

    id: str
    kind: TableKind
    status: TableStatus
    preset: str
    level: Level
    length: LengthInfo
    rounds_played: int
    chips: int
    nicknames: list[str]
    """The other people at the table."""
    updated_at: datetime


class JoinCode(Incoming):
    code: Annotated[str, Field(max_length=40)]
    """Letter case, spaces and dashes do not matter."""


class DeviceLink(BaseModel):
    token: str
    """Works once."""
    expires_in_seconds: int


class DeviceClaim(Incoming):
    token: Annotated[str, Field(max_length=100)]


class ServerStatus(BaseModel):
    version: str
    levels: dict[Level, LevelState]
    lan_url: str | None
    """The address that others on the Wi-Fi can reach, under `serve --lan`."""


class Health(BaseModel):
    status: Literal["ok"]
    tables: int
    """Tables in this server's memory."""
    sockets: int
