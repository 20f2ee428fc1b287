"""The puzzles, the daily puzzle, and each player's progress. None of it needs the kernel."""

from datetime import date, timedelta, timezone
from typing import Annotated, Literal

from fastapi import APIRouter, Depends
from pydantic import BaseModel

from tongits.coach.plans import Plan, is_whole, read_plan
from tongits.coach.puzzles import Puzzle, Theme, daily, shipped
from tongits.server.coaching import store
from tongits.server.coaching.bodies import (
    CoachFact,
    CoachStep,
    MovesTried,
    facts_body,
    position_body,
    steps_body,
)
from tongits.server.dependencies import Db, Player, rate_limit
from tongits.server.errors import Refusal
from tongits.server.protocol.common import RuleValues
from tongits.server.protocol.messages import RoundInfo
from tongits.server.store.schema import now

router = APIRouter()

PHILIPPINE_TIME = timezone(timedelta(hours=8))
_WRITES = rate_limit(240, 60)


class PuzzleEntry(BaseModel):
    id: str
    theme: Theme
    state: Literal["new", "tried", "solved", "first_try"]


class PuzzleList(BaseModel):
    puzzles: list[PuzzleEntry]
    daily: str
    daily_solved: bool
    streak: int
    """Days in a row with the daily puzzle solved, up to today or yesterday."""


class PuzzleStart(BaseModel):
    theme: Theme
    number: int
    """Within its theme, from 1."""
    seat: int
    rules: RuleValues
    position: RoundInfo
    givens: list[CoachFact]
    next: str | None
    """The next unsolved puzzle of the theme."""


class PuzzleAnswer(BaseModel):
    steps: list[CoachStep]
    gap: float
    """The chips that it gains on any other answer."""
    reasons: list[CoachFact]


class PuzzleTry(BaseModel):
    position: RoundInfo
    solved: bool | None
    """Null while the turn goes on."""
    answer: PuzzleAnswer | None
    """Only once solved."""


def today() -> date:
    return now().astimezone(PHILIPPINE_TIME).date()


def _puzzle(puzzle_id: str) -> Puzzle:
    if puzzle_id not in shipped():
        raise Refusal("no_such_puzzle", "There is no such puzzle.", 404)
    return shipped()[puzzle_id]


Named = Annotated[Puzzle, Depends(_puzzle)]


def streak_of(days: set[date], day: date) -> int:
    last = day if day in days else day - timedelta(1)
    length = 0
    while last - timedelta(length) in days:
        length += 1
    return length


@router.get("/api/puzzles")
def list_puzzles(player: Player, db: Db) -> PuzzleList:
    tries, days, day = store.tries_of(db, player), store.days_of(db, player), today()

    def entry(puzzle: Puzzle) -> PuzzleEntry:
        if puzzle.id not in tries:
            return PuzzleEntry(id=puzzle.id, theme=puzzle.theme, state="new")
        solved, first_try = tries[puzzle.id]
        return PuzzleEntry(
            id=puzzle.id,
            theme=puzzle.theme,
            state="first_try" if first_try else "solved" if solved else "tried",
        )

    return PuzzleList(
        puzzles=[*map(entry, shipped().values())],
        daily=daily(day).id,
        daily_solved=day in days,
        streak=streak_of(days, day),
    )


@router.get("/api/puzzles/{puzzle_id}")
def set_puzzle(puzzle: Named, player: Player, db: Db) -> PuzzleStart:
    theme = [each.id for each in shipped().values() if each.theme == puzzle.theme]
    at = theme.index(puzzle.id)
    solved = {name for name, (done, _) in store.tries_of(db, player).items() if done}
    return PuzzleStart(
        theme=puzzle.theme,
        number=at + 1,
        seat=puzzle.view.turn,
        rules=puzzle.view.rules.to_dict(),
        position=position_body(puzzle.view),
        givens=facts_body(puzzle.givens),
        next=next((name for name in theme[at + 1 :] + theme[:at] if name not in solved), None),
    )


def _answer(puzzle: Puzzle, plan: Plan) -> PuzzleAnswer:
    steps, reasons = steps_body(puzzle.view, plan), facts_body(puzzle.reasons(plan))
    return PuzzleAnswer(steps=steps, gap=puzzle.gap, reasons=reasons)


@router.post("/api/puzzles/{puzzle_id}/try", dependencies=[_WRITES])
def try_puzzle(tried: MovesTried, puzzle: Named, player: Player, db: Db) -> PuzzleTry:
    plan = read_plan(puzzle.view, tried.moves)
    position = position_body(puzzle.view, plan)
    if not is_whole(puzzle.view, plan):
        return PuzzleTry(position=position, solved=None, answer=None)
    solved, day = puzzle.is_solved_by(plan), today()
    store.note_try(db, player, puzzle.id, solved=solved)
    if solved and puzzle.id == daily(day).id:
        store.note_daily(db, player, day)
    answer = _answer(puzzle, plan) if solved else None
    return PuzzleTry(position=position, solved=solved, answer=answer)


@router.post("/api/puzzles/{puzzle_id}/answer", dependencies=[_WRITES])
def show_answer(puzzle: Named, player: Player, db: Db) -> PuzzleAnswer:
    """Looking counts as a failed try."""
    store.note_try(db, player, puzzle.id, solved=False)
    return _answer(puzzle, puzzle.answer)
