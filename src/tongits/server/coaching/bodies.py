"""The parts that several of the coach's routes send or receive."""

from collections.abc import Iterable
from typing import Annotated

from pydantic import BaseModel, Field

from tongits import View
from tongits.coach.advice import Comparison, explain
from tongits.coach.facts import Fact
from tongits.coach.grades import Grade
from tongits.coach.plans import LAYING, Outcome, Plan, is_whole
from tongits.engine.cards import names
from tongits.engine.melds import in_table_order
from tongits.engine.table import cards_laid
from tongits.server.protocol.common import Incoming
from tongits.server.protocol.messages import MoveInfo, RoundInfo
from tongits.server.tables.telling import move_info, view_info

MoveText = Annotated[str, Field(max_length=100)]


class CoachFact(BaseModel):
    key: str
    """Names a sentence in the coach's catalogue."""
    values: dict[str, int | list[str]]


class CoachStep(MoveInfo):
    shown: list[str]
    """The cards that the move puts down, a taken discard included, in table order."""
    owner: int | None
    """Whose meld it lays off on."""


class CoachPlay(BaseModel):
    steps: list[CoachStep]
    win: float
    chips: float


class CoachVerdict(BaseModel):
    """A play beside the best one."""

    play: CoachPlay
    best: CoachPlay
    grade: Grade
    loss: float
    reasons: list[CoachFact]


class MovesTried(Incoming):
    moves: Annotated[list[MoveText], Field(max_length=20)]
    """Every move so far from the position that was set."""


def facts_body(facts: Iterable[Fact]) -> list[CoachFact]:
    return [CoachFact(key=told.key, values=told.values) for told in facts]


def steps_body(view: View, plan: Plan) -> list[CoachStep]:
    steps: list[CoachStep] = []
    for move in plan:
        shown = names(in_table_order(cards_laid(move, view.discards)))
        owner = None if move.onto is None else view.melds[move.onto].owner
        steps.append({**move_info(move), "shown": shown, "owner": owner})
        if move.kind in LAYING:
            view = view.after(move)
    return steps


def play_body(view: View, plan: Plan, win: float, chips: float) -> CoachPlay:
    return CoachPlay(steps=steps_body(view, plan), win=round(win, 4), chips=round(chips, 4))


def verdict_body(view: View, found: Comparison) -> CoachVerdict:
    play, best = found.play, found.best
    return CoachVerdict(
        play=play_body(view, play.moves, play.win, play.chips),
        best=play_body(view, best.moves, best.win, best.chips),
        grade=found.grade,
        loss=found.loss,
        reasons=facts_body(explain(view, play.moves, best.moves, found.loss)),
    )


def position_body(view: View, tried: Plan = ()) -> RoundInfo:
    """The position after some moves that reveal nothing. It never points out a Tongits."""
    position = view_info(Outcome(view, tried).after)
    if is_whole(view, tried):
        position["turn"] = None
    elif position["turn"]:
        position["turn"]["way_out"] = None
    return position
