"""A table in memory. It handles one change at a time, stores it, and only then tells the seats."""

import asyncio
import logging
import time
from collections.abc import Coroutine, Iterable, Sequence
from typing import Any

from tongits import Move
from tongits.server.config import ServerConfig
from tongits.server.errors import StoreUnavailable
from tongits.server.logs import table_tag
from tongits.server.protocol.common import Level
from tongits.server.protocol.messages import Cause, CloseCode
from tongits.server.store import tables as stored
from tongits.server.store.journal import Conflict, Journal
from tongits.server.store.snapshot import Event
from tongits.server.tables import agenda, lobby, play
from tongits.server.tables.agenda import Chore
from tongits.server.tables.broadcast import send_state, table_info
from tongits.server.tables.line import RESTARTING, Line, refusal
from tongits.server.tables.presence import Presence
from tongits.server.tables.state import TableState
from tongits.server.tables.thinking import Thinkers, playing_as

log = logging.getLogger(__name__)


class TableClosed(Exception):
    """The table has left this server's memory, and its lines have been told to reconnect."""


class Table:
    def __init__(
        self, state: TableState, journal: Journal, thinkers: Thinkers, config: ServerConfig
    ) -> None:
        self.state = state
        self.config = config
        self.presence = Presence()
        self.lock = asyncio.Lock()
        """Held from reading the state to committing the next one."""
        self.closed = False
        self._journal = journal
        self._thinkers = thinkers
        self._timer: asyncio.TimerHandle | None = None
        self._clock: Chore | None = None
        self._bot_is_moving = False
        self._level_shown: Level | None = None
        self._retry_at = 0.0
        self._tasks: set[asyncio.Task[None]] = set()

    def connect(self, line: Line) -> None:
        if code := self._objection_to(line.player):
            line.close(code)
            return
        if earlier := self.presence.lines.get(line.player):
            earlier.close(CloseCode.TAKEN_OVER)
        others = [each for each in self.presence.lines.values() if each is not earlier]
        self.presence.arrive(self.state, line)
        self._plan()
        self._tell([line], "sync")
        self._tell(others, "table")
        seat = self.state.seat_of(line.player)
        if seat is not None and self.state.people[seat].left:
            self.spawn(self._welcome_back(line.player))

    def _objection_to(self, player: str) -> int | None:
        state, lines = self.state, self.presence.lines
        if self.closed:
            return RESTARTING
        if state.seat_of(player) is not None:
            return None
        if state.kind != "friends":
            return CloseCode.NO_SUCH_TABLE
        if player in state.removed:
            return CloseCode.REMOVED
        spectators = len(lines) - len(self.presence.connected(state)) - (player in lines)
        return CloseCode.TABLE_FULL if spectators >= self.config.limits.spectators else None

    def disconnect(self, line: Line) -> None:
        if self.presence.lines.get(line.player) is line:
            self.presence.depart(self.state, line.player)
            self.announce()

    def close(self) -> None:
        self.closed = True
        self._plan()
        for line in self.presence.lines.values():
            line.close(RESTARTING)

    def announce(self) -> None:
        """Tell everyone of a change in who is here."""
        self._plan()
        self._tell(self.presence.lines.values(), "table")

    def send_to_all(self, text: str) -> None:
        for line in self.presence.lines.values():
            line.send(text)

    async def commit(
        self,
        changed: TableState,
        cause: Cause = "table",
        *,
        moves: Sequence[Move] = (),
        stand_in: bool = False,
        fingerprint: str | None = None,
    ) -> None:
        """Make `changed` the state, or raise with nothing changed. The caller holds the lock."""
        if self.closed:
            raise TableClosed
        before, after = self.state, changed.counted(fingerprint, moved_cards=cause != "table")
        texts = [str(move) for move in moves]
        event = Event(cause=cause, moves=texts, stand_in=stand_in, command=fingerprint)
        try:
            await self._journal.write(stored.change(before, after, event))
        except Conflict:
            log.warning("table_conflict", extra=table_tag(after.id))
            self.close()
            raise TableClosed from None
        self.state, self._retry_at = after, 0
        if cause != "table":
            turns = {play.current_deal(each).round.turn for each in (before, after) if each.deal}
            self.presence.cards_moved(new_turn=cause == "deal" or len(turns) > 1)
        self._dismiss_removed()
        self._plan()
        self._tell(self.presence.lines.values(), cause, len(moves))
        if moves and after.status != "playing":
            log.info("round_finished", extra=table_tag(after.id))

    async def make_moves(
        self, moves: Sequence[Move], *, stand_in: bool = False, fingerprint: str | None = None
    ) -> None:
        moved = play.make_moves(self.state, moves, stand_in=stand_in)
        await self.commit(moved, "move", moves=moves, stand_in=stand_in, fingerprint=fingerprint)

    def spawn(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        """Run work that must finish even if the socket that asked for it is gone."""
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._finished)
        return task

    async def settle(self) -> None:
        """Stop whatever is still running, when the server shuts down."""
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def _finished(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        error = None if task.cancelled() else task.exception()
        if error is None or isinstance(error, TableClosed):
            return
        if isinstance(error, StoreUnavailable):
            if not self._retry_at:
                self.send_to_all(refusal(error))
            self._retry_at = time.monotonic() + self.config.timing.store_retry
            self._plan()
        else:
            # Whatever went wrong, the stored state is sound: start again from that.
            log.error("table_failed", exc_info=error, extra=table_tag(self.state.id))
            self.close()

    def _dismiss_removed(self) -> None:
        for player in self.state.removed:
            if line := self.presence.lines.pop(player, None):
                line.close(CloseCode.REMOVED)

    def _tell(self, lines: Iterable[Line], cause: Cause, new_moves: int = 0) -> None:
        level = playing_as(self.state.settings.level)
        only_cards = cause == "move" and self.state.status == "playing"
        same_table = only_cards and level == self._level_shown
        self._level_shown = level
        table = None if same_table else table_info(self.state, self.presence, level)
        send_state(lines, self.state, cause, table, self._clock, new_moves)

    def _plan(self) -> None:
        """Set the timer for the next chore, and start a bot thinking if it is one's turn."""
        if self._timer:
            self._timer.cancel()
        if self.closed:
            return
        self.presence.note_readiness(self.state)
        chores = sorted(agenda.chores(self.state, self.presence, self.config.timing))
        self._clock = next((chore for chore in chores if chore.shown), None)
        if chores:
            delay = max(chores[0].due, self._retry_at) - time.monotonic()
            loop = asyncio.get_running_loop()
            self._timer = loop.call_later(max(0, delay), lambda: self.spawn(self._do_chore()))
        if not self._bot_is_moving and agenda.bot_must_move(self.state, self.presence):
            self._bot_is_moving = True
            self.spawn(self._move_for_bot())

    async def _do_chore(self) -> None:
        async with self.lock:
            state, presence = self.state, self.presence
            chore = min(agenda.chores(state, presence, self.config.timing), default=None)
            if chore is None or chore.due > time.monotonic():
                self._plan()
            elif chore.kind == "stand_in":
                presence.away.add(state.people[chore.seat].player)
                self.announce()
            elif chore.kind == "pass_host":
                await self.commit(lobby.pass_host(state, presence.connected(state)))
            else:
                unready = (each for each in state.people.values() if each.randomness is None)
                presence.away.update(person.player for person in unready)
                await self.commit(play.deal_next(state, self.config.deals), "deal")

    async def _move_for_bot(self) -> None:
        state = self.state
        try:
            if agenda.bot_must_move(state, self.presence):
                await self._think_and_move(state)
        finally:
            self._bot_is_moving = False
        self._plan()

    async def _think_and_move(self, state: TableState) -> None:
        round = play.current_deal(state).round
        move = await self._thinkers.choose(state)
        # The pause runs from the last move, so thinking adds nothing to it.
        due = max(agenda.bot_moves_at(round, self.presence, self.config), self._retry_at)
        await asyncio.sleep(max(0, due - time.monotonic()))
        async with self.lock:
            same_position = self.state.position_seq == state.position_seq
            if same_position and agenda.bot_must_move(self.state, self.presence):
                await self.make_moves([move], stand_in=state.seats[round.turn] is not None)

    async def _welcome_back(self, player: str) -> None:
        async with self.lock:
            if (seat := self.state.seat_of(player)) is not None:
                await self.commit(lobby.come_back(self.state, seat))
