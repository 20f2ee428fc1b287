"""Who is at a table right now, and its clocks. None of this outlives the server's memory."""

import time

from tongits.server.tables.line import Line
from tongits.server.tables.state import TableState


class Presence:
    def __init__(self) -> None:
        self.lines: dict[str, Line] = {}
        self.away: set[str] = set()
        """Players for whom Normal is playing."""
        self.pace = 1.0
        self.first_ready_at: float | None = None
        self.resumed_at = self.emptied_at = self.moved_at = self.turn_began_at = time.monotonic()
        self._dropped_at: dict[str, float] = {}
        self._clock_was_restarted = False

    def connected(self, state: TableState) -> list[int]:
        return [seat for seat, person in state.people.items() if person.player in self.lines]

    def is_away(self, state: TableState, seat: int) -> bool:
        person = state.seats[seat]
        if person is None or state.kind != "friends":
            return False
        return person.left or person.player in self.away

    def missing_since(self, player: str) -> float:
        return max(self.resumed_at, self._dropped_at.get(player, 0))

    def arrive(self, state: TableState, line: Line) -> None:
        if state.seat_of(line.player) is not None and not self.connected(state):
            # The table was paused, perhaps by a restart: everyone gets their time afresh.
            self.resumed_at = self.moved_at = self.turn_began_at = time.monotonic()
            self.first_ready_at = None
        self.lines[line.player] = line
        self.come_back(state, line.player)

    def depart(self, state: TableState, player: str) -> None:
        del self.lines[player]
        self.emptied_at = time.monotonic()
        if state.seat_of(player) is not None:
            self._dropped_at[player] = time.monotonic()

    def come_back(self, state: TableState, player: str) -> None:
        if player not in self.away:
            return
        self.away.remove(player)
        # Only once a turn, or going away and coming back would stop the clock for ever.
        their_turn = state.deal is not None and state.deal.round.turn == state.seat_of(player)
        if their_turn and not self._clock_was_restarted:
            self.turn_began_at, self._clock_was_restarted = time.monotonic(), True

    def cards_moved(self, *, new_turn: bool) -> None:
        self.moved_at = time.monotonic()
        if new_turn:
            self.turn_began_at, self._clock_was_restarted = self.moved_at, False

    def note_readiness(self, state: TableState) -> None:
        if not any(person.randomness for person in state.people.values()):
            self.first_ready_at = None
        elif self.first_ready_at is None:
            self.first_ready_at = time.monotonic()
