"""Ask Kuya Coach at a table. He is given the asker's view and nothing else."""

from typing import Annotated, Self

from fastapi import APIRouter, Depends
from pydantic import BaseModel, Field, model_validator

from tongits import View, parse_cards
from tongits.coach import advice
from tongits.coach.plans import is_whole, read_plan
from tongits.coach.questions import Question, answers
from tongits.engine.judge import REASONS
from tongits.server.coaching.bodies import (
    CoachFact,
    CoachPlay,
    CoachVerdict,
    MoveText,
    facts_body,
    play_body,
    verdict_body,
)
from tongits.server.coaching.desk import SEED, CoachDesk, open_desk
from tongits.server.dependencies import Player, Seated, rate_limit
from tongits.server.errors import Refusal
from tongits.server.protocol.common import Incoming

router = APIRouter(lifespan=open_desk, dependencies=[rate_limit(600, 60)])


class CoachAdvice(BaseModel):
    best: CoachPlay
    alternatives: list[CoachPlay]
    close: bool
    reasons: list[CoachFact]


class CoachAnswer(BaseModel):
    question: Question
    facts: list[CoachFact]


class PlayInMind(Incoming):
    """Either selected cards, or one move that is about to be played."""

    cards: Annotated[list[Annotated[str, Field(max_length=8)]], Field(max_length=13)] | None = None
    move: MoveText | None = None

    @model_validator(mode="after")
    def _one_of_the_two(self) -> Self:
        if (self.cards is None) == (self.move is None):
            raise ValueError("give either cards or a move")
        return self


async def _coached_view(seated: Seated) -> View:
    if not seated.coach_allowed:
        raise Refusal("coach_off", "The host has not allowed the coach at this table.", 403)
    return seated.view


CoachedView = Annotated[View, Depends(_coached_view)]


async def _view_to_act(view: CoachedView) -> View:
    if not view.legal:
        reason = "round_over" if view.result else "not_your_turn"
        raise Refusal(reason, REASONS[reason], 409)
    return view


ViewToAct = Annotated[View, Depends(_view_to_act)]


@router.get("/api/tables/{table_id}/coach/answers")
def answer_questions(view: CoachedView) -> list[CoachAnswer]:
    """These need no search, so they work on any turn and without the kernel."""
    return [
        CoachAnswer(question=question, facts=facts_body(facts))
        for question, facts in answers(view).items()
    ]


@router.post("/api/tables/{table_id}/coach/advice")
async def give_advice(view: ViewToAct, player: Player, desk: CoachDesk) -> CoachAdvice:
    def work() -> CoachAdvice:
        found = advice.advise(view, SEED)
        best, *others = (
            play_body(view, plan.moves, plan.win, plan.chips)
            for plan in (found.best, *found.alternatives)
        )
        reasons = facts_body(found.reasons)
        return CoachAdvice(best=best, alternatives=others, close=found.close, reasons=reasons)

    return await desk.ask(player, work)


@router.post("/api/tables/{table_id}/coach/compare")
async def compare_play(
    asked: PlayInMind, view: ViewToAct, player: Player, desk: CoachDesk
) -> CoachVerdict:
    def work() -> CoachVerdict:
        if asked.move is None:
            play = advice.best_play_of(view, parse_cards(" ".join(asked.cards or ())), SEED)
        else:
            play = read_plan(view, [asked.move])
            if not is_whole(view, play):
                play = advice.best_beginning_with(view, play, SEED)
        return verdict_body(view, advice.compare(view, play, SEED))

    return await desk.ask(player, work)
