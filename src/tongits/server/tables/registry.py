"""The tables in this server's memory: loaded when someone connects, dropped when idle."""

import asyncio
import logging
import secrets
import time

from sqlalchemy import Engine
from sqlalchemy.exc import SQLAlchemyError

from tongits.server.config import ServerConfig
from tongits.server.logs import table_tag
from tongits.server.protocol.http import NewTable
from tongits.server.store import tables as stored
from tongits.server.store.journal import Conflict, Journal
from tongits.server.tables import lobby
from tongits.server.tables.state import TableState
from tongits.server.tables.table import Table
from tongits.server.tables.thinking import Thinkers, prepare

log = logging.getLogger(__name__)


class Registry:
    def __init__(self, db: Engine, config: ServerConfig) -> None:
        self.journal = Journal(db)
        self._thinkers = Thinkers()
        self.loaded: dict[str, Table] = {}
        self._db = db
        self._config = config
        self._server = secrets.token_hex(8)
        self._loading: dict[str, asyncio.Task[Table]] = {}

    async def create(self, request: NewTable, player: str) -> TableState:
        """Only stores the table. Whichever server its sockets are routed to takes it up."""
        while True:
            state = lobby.new_table(request, player)
            prepare(state.settings.level)
            try:
                await self.journal.write(stored.creation(state))
            except Conflict:
                continue  # Its code was in use.
            log.info("table_created", extra={**table_tag(state.id), "kind": state.kind})
            return state

    async def get(self, table_id: str) -> Table:
        table = self.loaded.get(table_id)
        if table and not table.closed:
            return table
        if table_id not in self._loading:
            self._loading[table_id] = asyncio.create_task(self._load(table_id))
        return await asyncio.shield(self._loading[table_id])

    async def peek(self, table_id: str) -> TableState:
        """A table's present state, without taking the table up."""
        table = self.loaded.get(table_id)
        if table and not table.closed:
            return table.state
        return await asyncio.to_thread(stored.load, self._db, table_id)

    async def _load(self, table_id: str) -> Table:
        try:
            state = await asyncio.to_thread(stored.load, self._db, table_id)
            await self.journal.write(stored.claim(table_id, self._server))
        finally:
            del self._loading[table_id]
        table = self.loaded[table_id] = Table(state, self.journal, self._thinkers, self._config)
        return table

    async def sweep_for_ever(self) -> None:
        while True:
            await asyncio.sleep(self._config.timing.sweep)
            await self._close_taken_over()
            self._drop_idle()

    async def _close_taken_over(self) -> None:
        """When routing changes, send the players who are still here after those who moved."""
        tables = dict(self.loaded)
        if not tables:
            return
        try:
            moved = await asyncio.to_thread(stored.taken_over, self._db, list(tables), self._server)
        except SQLAlchemyError:
            return  # The journal reports an outage, and no other server can write during one.
        for table_id in moved:
            log.info("table_moved", extra=table_tag(table_id))
            tables[table_id].close()

    def _drop_idle(self) -> None:
        long_ago = time.monotonic() - self._config.timing.idle
        for table_id, table in list(self.loaded.items()):
            unused = not table.presence.lines and not table.lock.locked()
            if table.closed or (unused and table.presence.emptied_at < long_ago):
                table.close()
                del self.loaded[table_id]

    async def close(self) -> None:
        for table in list(self.loaded.values()):
            table.close()
            await table.settle()
        await self.journal.close()
        self._thinkers.close()
