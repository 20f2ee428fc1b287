"""How the server is doing: for the home screen, and for whoever hosts it."""

import asyncio
from importlib.metadata import version

from fastapi import APIRouter
from sqlalchemy import Engine, select

from tongits.server.dependencies import Server
from tongits.server.protocol.http import Health, ServerStatus
from tongits.server.store import tables as stored
from tongits.server.tables.thinking import level_states

router = APIRouter()

VERSION = version("tongits")


@router.get("/api/status")
async def status(server: Server) -> ServerStatus:
    return ServerStatus(version=VERSION, levels=level_states(), lan_url=server.config.lan_url)


@router.get("/api/health")
async def health(server: Server) -> Health:
    """503 while the database can't be reached or written to."""
    await asyncio.to_thread(_ping, server.db)
    if server.tables.journal.failing:
        # A balancer may have taken every player away, so no move would ever show a recovery.
        await server.tables.journal.write(stored.probe())
    tables = server.tables.loaded.values()
    sockets = sum(len(table.presence.lines) for table in tables)
    return Health(status="ok", tables=len(tables), sockets=sockets)


def _ping(db: Engine) -> None:
    with db.connect() as connection:
        connection.scalar(select(1))
