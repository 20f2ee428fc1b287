"""Puzzles: positions with one clearly best answer. Solving them needs no search."""

import hashlib
import json
from dataclasses import dataclass
from datetime import date
from functools import cache, cached_property
from pathlib import Path
from typing import Literal, Self, get_args

from tongits.coach.facts import Fact
from tongits.coach.plans import Outcome, Plan
from tongits.coach.reasons import SENTENCES, all_reasons, price_of_answering
from tongits.engine.notation import parse_move
from tongits.engine.view import View
from tongits.records.record import Record

Theme = Literal["tongits", "fight", "discard", "block"]
THEMES: tuple[Theme, ...] = get_args(Theme)
SHIPPED = Path(__file__).with_name("puzzles.jsonl")

_THEME_REASONS = ("why.safe", "why.feeds", "why.feedsSapaw", "why.blocks")


def point_of(theme: Theme, view: View, plan: Plan) -> object:
    """What a play amounts to in a puzzle of this theme. Plays that agree in it are one answer."""
    outcome = Outcome(view, plan)
    match theme:
        case "tongits":
            return outcome.goes_out
        case "fight":
            return outcome.kind
        case "discard":
            return outcome.discard
        case "block":
            return outcome.blocks


@dataclass(frozen=True)
class Puzzle:
    """A record that stops at the puzzle, with the answer and the best of the wrong answers."""

    record: Record
    theme: Theme
    answer: Plan
    rival: Plan
    gap: float
    """The chips between the answer and its rival; `error` is the standard error."""
    error: float
    playouts: int

    @classmethod
    def from_record(cls, record: Record) -> Self:
        found = record.extra["puzzle"]
        answer, rival = (tuple(map(parse_move, found[key])) for key in ("answer", "rival"))
        figures = (found[key] for key in ("gap", "error", "playouts"))
        return cls(Record(record.start, record.moves), found["theme"], answer, rival, *figures)

    def to_record(self) -> Record:
        found = {
            "theme": self.theme,
            "answer": [*map(str, self.answer)],
            "rival": [*map(str, self.rival)],
            "gap": round(self.gap, 3),
            "error": round(self.error, 4),
            "playouts": self.playouts,
        }
        return Record(self.record.start, self.record.moves, {"puzzle": found})

    @cached_property
    def id(self) -> str:
        """Named by its position, so that progress survives a new set of puzzles."""
        position = f"{self.record.start.hands} {self.record.moves}"
        return hashlib.sha256(position.encode()).hexdigest()[:10]

    @cached_property
    def view(self) -> View:
        last = self.record.final()
        return last.view(last.turn)

    @property
    def givens(self) -> list[Fact]:
        """What a solver needs to know that the table does not show."""
        return [price_of_answering(self.view)] if self.theme == "fight" else []

    def is_solved_by(self, plan: Plan) -> bool:
        return point_of(self.theme, self.view, plan) == point_of(self.theme, self.view, self.answer)

    def reasons(self, solution: Plan) -> list[Fact]:
        """Why a play that solves it is right, the point of the theme first."""
        found = all_reasons(self.view, solution, self.rival)
        return sorted(found, key=lambda told: told.key not in _THEME_REASONS)[:SENTENCES]


@cache
def shipped() -> dict[str, Puzzle]:
    # A record is replayed only when its puzzle is set. The tests replay them all.
    lines = SHIPPED.read_text(encoding="utf-8").splitlines()
    puzzles = (Puzzle.from_record(Record.from_dict(json.loads(line))) for line in lines)
    return {puzzle.id: puzzle for puzzle in puzzles}


def daily(day: date) -> Puzzle:
    """The same for everyone. The themes take turns, and a theme repeats no puzzle until it must."""
    number, turn = divmod(day.toordinal(), len(THEMES))
    choice = [puzzle for puzzle in shipped().values() if puzzle.theme == THEMES[turn]]
    # From the far end, since players work through a theme from its start.
    return choice[-1 - number % len(choice)]
