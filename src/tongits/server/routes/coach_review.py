"""Reviews of a player's finished rounds, "try it again", and luck and skill over time."""

import asyncio
from collections import Counter
from datetime import datetime
from typing import Annotated, get_args

from fastapi import APIRouter, Depends, Query
from pydantic import BaseModel

from tongits import View
from tongits.coach.advice import explain
from tongits.coach.decisions import Decision, decisions_of
from tongits.coach.grades import Grade, swing
from tongits.coach.habits import Habit, costliest
from tongits.coach.plans import Plan, is_whole, read_plan
from tongits.coach.review import Judgement, balance_of, judge_play, review
from tongits.records.record import Record
from tongits.server.coaching import store
from tongits.server.coaching.bodies import (
    CoachVerdict,
    MovesTried,
    facts_body,
    play_body,
    position_body,
)
from tongits.server.coaching.desk import SEED, CoachDesk
from tongits.server.dependencies import Db, Player, rate_limit
from tongits.server.errors import Refusal
from tongits.server.protocol.messages import RoundInfo
from tongits.server.store.rounds import FinishedRound, finished_round, finished_rounds

router = APIRouter(dependencies=[rate_limit(600, 60)])

RECENT_ROUNDS = 50
_PATIENCE_SECONDS = 10


class ReviewMoment(BaseModel):
    index: int
    """Of the decision's first move in the record."""
    turn: int
    win: float
    """The chance to win once the play is made."""
    position: RoundInfo | None
    """Null, like the verdict, for a move that was forced or made by a stand-in."""
    verdict: CoachVerdict | None


class RoundBalance(BaseModel):
    """`luck + skill + pot` is `chips`, and `deal + draws + others` is `luck`."""

    chips: int
    luck: float
    skill: float
    pot: float
    deal: float
    draws: float
    others: float


class RoundReview(BaseModel):
    table_id: str
    seat: int
    nicknames: list[str | None]
    clockwise: bool
    won: bool
    total: int
    """How many moments there will be."""
    moments: list[ReviewMoment]
    """Those after the ones that the asker already has."""
    balance: RoundBalance | None
    """Null until the review is complete."""
    habit: Habit | None


class ReviewTry(BaseModel):
    position: RoundInfo
    verdict: CoachVerdict | None
    """Null while the turn goes on."""


class ProgressRound(BaseModel):
    id: str
    finished_at: datetime
    balance: RoundBalance | None
    """Null until it is reviewed."""


class HabitCost(BaseModel):
    habit: Habit
    times: int
    chips: float


class CoachProgress(BaseModel):
    rounds: list[ProgressRound]
    """The latest finished rounds, oldest first."""
    grades: list[tuple[Grade, int]]
    habits: list[HabitCost]
    """Costliest first, each loss weighed against its round's stakes."""


def _own_round(round_id: str, player: Player, db: Db) -> FinishedRound:
    return finished_round(db, player, round_id)


OwnRound = Annotated[FinishedRound, Depends(_own_round)]


def _balance(own: FinishedRound, record: Record, judgements: list[Judgement]) -> RoundBalance:
    balance = balance_of(record, own.seat, judgements)
    return RoundBalance(chips=own.chips, luck=balance.luck, **vars(balance))


def _verdict(view: View, play: Plan, found: Judgement) -> CoachVerdict | None:
    if found.grade is None:
        return None
    return CoachVerdict(
        play=play_body(view, play, found.win_played, found.chips_played),
        best=play_body(view, found.best_plan, found.win, found.chips),
        grade=found.grade,
        loss=found.loss,
        reasons=facts_body(explain(view, play, found.best_plan, found.loss)),
    )


def _moment(decision: Decision, found: Judgement) -> ReviewMoment:
    return ReviewMoment(
        index=decision.index,
        turn=decision.turn,
        win=found.win_played,
        position=position_body(decision.view) if found.grade else None,
        verdict=_verdict(decision.view, decision.played, found),
    )


def _review_body(
    own: FinishedRound, judgements: list[Judgement], have: int, *, complete: bool
) -> RoundReview:
    record = Record.from_dict(own.record)
    decisions = list(decisions_of(record, own.seat))
    return RoundReview(
        table_id=own.table_id,
        seat=own.seat,
        nicknames=own.nicknames,
        clockwise=record.start.rules.direction == "clockwise",
        won=own.winner == own.seat,
        total=len(decisions),
        moments=list(map(_moment, decisions[have:], judgements[have:])),
        balance=_balance(own, record, judgements) if complete else None,
        habit=costliest((each.habit, each.loss) for each in judgements if each.habit),
    )


@router.get("/api/rounds/{round_id}/review")
async def review_round(
    own: OwnRound,
    player: Player,
    db: Db,
    desk: CoachDesk,
    have: Annotated[int, Query(ge=0, le=1000)] = 0,
) -> RoundReview:
    """Answers as soon as there are more than `have` moments. Ask until `balance` is set."""
    under_way = desk.reviewing(own.id, own.seat)
    if under_way is None:
        kept = await asyncio.to_thread(store.kept_reviews, db, [own.id])
        if (judgements := kept.get((own.id, own.seat))) is not None:
            return await asyncio.to_thread(_review_body, own, judgements, have, complete=True)
        under_way = desk.reviewing(own.id, own.seat) or desk.start_review(
            own.id,
            own.seat,
            player,
            review(Record.from_dict(own.record), own.seat, SEED, own.stand_in_moves),
            lambda done: asyncio.to_thread(store.keep_review, db, own.id, own.seat, done),
        )
    await under_way.wait_past(have, _PATIENCE_SECONDS)
    so_far, complete = list(under_way.judgements), under_way.task.done()
    return await asyncio.to_thread(_review_body, own, so_far, have, complete=complete)


def _decision(index: int, own: OwnRound) -> Decision:
    for decision in decisions_of(Record.from_dict(own.record), own.seat):
        if decision.index == index:
            return decision
    raise Refusal("no_such_decision", "You made no decision at that move.", 404)


@router.post("/api/rounds/{round_id}/review/{index}")
async def try_again(
    tried: MovesTried,
    decision: Annotated[Decision, Depends(_decision)],
    player: Player,
    desk: CoachDesk,
) -> ReviewTry:
    view, verdict = decision.view, None
    plan = read_plan(view, tried.moves)
    if is_whole(view, plan):
        found = await desk.ask(player, lambda: judge_play(decision, plan, SEED))
        verdict = _verdict(view, plan, found)
    return ReviewTry(position=position_body(view, plan), verdict=verdict)


@router.get("/api/coach/progress", dependencies=[rate_limit(60, 60)])
def progress(player: Player, db: Db) -> CoachProgress:
    recent = finished_rounds(db, player, limit=RECENT_ROUNDS)[::-1]
    kept = store.kept_reviews(db, [own.id for own in recent])
    rounds, grades = [], Counter[Grade | None]()
    habits: dict[Habit, HabitCost] = {}
    weights: dict[Habit, float] = {}
    for own in recent:
        balance = None
        if (judgements := kept.get((own.id, own.seat))) is not None:
            record = Record.from_dict(own.record)
            balance = _balance(own, record, judgements)
            grades.update(each.grade for each in judgements)
            for each in judgements:
                if each.habit and each.habit != "other":
                    fresh = HabitCost(habit=each.habit, times=0, chips=0)
                    cost = habits.setdefault(each.habit, fresh)
                    cost.times += 1
                    cost.chips += each.loss
                    share = each.loss / swing(record.start.view(own.seat))
                    weights[each.habit] = weights.get(each.habit, 0) + share
        rounds.append(ProgressRound(id=own.id, finished_at=own.finished_at, balance=balance))
    return CoachProgress(
        rounds=rounds,
        grades=[(grade, grades[grade]) for grade in get_args(Grade)],
        habits=sorted(habits.values(), key=lambda cost: -weights[cost.habit]),
    )
