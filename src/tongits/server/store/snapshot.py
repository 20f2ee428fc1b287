"""A table's stored form: a snapshot, and an event for each change since it was made.

Both are JSON that every later release must read. A field may be added only with a default.
"""

from typing import Any, Literal

from pydantic import BaseModel

from tongits import Carry, Match, Rules, parse_move
from tongits.records.fair import Proof
from tongits.records.record import Record
from tongits.server.protocol.common import TableKind, TableSettings
from tongits.server.tables.play import make_moves
from tongits.server.tables.state import Deal, Person, TableState


class Event(BaseModel):
    """Only moves are replayed. Any other change, and a round's last move, saves a snapshot."""

    cause: str
    moves: list[str] = []
    stand_in: bool = False
    command: str | None = None

    def applied_to(self, state: TableState) -> TableState:
        moves = [parse_move(move) for move in self.moves]
        moved = make_moves(state, moves, stand_in=self.stand_in)
        return moved.counted(self.command, moved_cards=True)


class SavedMatch(BaseModel):
    dealer: int
    played: int
    chips: tuple[int, ...]
    carry: Carry
    over: bool
    pot_share: int


class SavedDeal(BaseModel):
    id: str
    number: int
    proof: Proof | None
    record: dict[str, Any]
    stand_in_moves: tuple[int, ...]


class Snapshot(BaseModel):
    version: Literal[1] = 1
    id: str
    kind: TableKind
    code: str | None
    settings: TableSettings
    seats: tuple[Person | None, ...]
    host: int | None
    removed: tuple[str, ...]
    next_seed: str
    match: SavedMatch | None
    match_number: int
    deal: SavedDeal | None
    seq: int
    position_seq: int
    terms_seq: int
    done: tuple[str, ...]

    @classmethod
    def of(cls, state: TableState) -> "Snapshot":
        match, deal = state.match, state.deal
        parts = {
            "match": match and vars(match),
            "deal": deal and vars(deal) | {"record": Record.of(deal.round).to_dict()},
        }
        return cls.model_validate(vars(state) | parts)

    def state(self) -> TableState:
        rules, length = Rules.from_dict(self.settings.rules), self.settings.length
        fields = dict(self)
        del fields["version"]
        if saved := self.match:
            fields["match"] = Match(
                rules=rules, rounds=length.rounds, target=length.chips, **dict(saved)
            )
        if deal := self.deal:
            round = Record.from_dict(deal.record).final()
            fields["deal"] = Deal(deal.id, deal.number, deal.proof, round, deal.stand_in_moves)
        return TableState(rules=rules, **fields)
