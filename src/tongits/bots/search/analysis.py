"""What each way of playing a turn is worth, for the coach."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from tongits.bots.search.plans import Breadth, candidates, same_turn
from tongits.bots.search.players import chance_for, sure_tongits
from tongits.bots.search.race import Race, standard_error
from tongits.engine.errors import TongitsError
from tongits.engine.moves import Move
from tongits.engine.view import View
from tongits.kernel import bridge
from tongits.kernel.position import Plan, Position, Sight
from tongits.kernel.stakes import chips_scale

Moves = tuple[Move, ...]

_BREADTH = Breadth(layings=12, plans=28)
_COMPLETIONS = Breadth(layings=3, plans=4)
_TOLERANCE = 0.001
_TURN_ENDERS = ("stock", "discard", "call", "fight", "fold")


@dataclass(frozen=True)
class Estimate:
    """A plan's worth. Each `error` is a standard error.

    `chips` counts this round's payments and what the pot and the streak are then worth, against
    owning a third of the pot. `loss` is how many chips the plan gives up against the reference
    plan, measured on the same deals.
    """

    moves: Moves
    win: float
    win_error: float
    chips: float
    error: float
    loss: float
    loss_error: float
    playouts: int


@dataclass(frozen=True)
class Analysis:
    plans: tuple[Estimate, ...]
    """Every plan that was tried: the best, which is the reference, then the rest by loss."""
    included: tuple[Estimate, ...]
    """For each beginning that was asked for, the best plan that begins so."""

    @property
    def best(self) -> Estimate:
        return self.plans[0]


def analyse(
    view: View, seed: int, playouts: int = 40_000, include: Iterable[Sequence[Move]] = ()
) -> Analysis:
    """Search the rest of the turn, also after each of the beginnings in `include`.

    A plan ends with a discard, Tongits, `stock`, `call`, `fight` or `fold`. Clearly worse plans
    get few playouts. The search flatters its winner, so confirm a loss with `evaluate`.
    """
    sight = _sight(view)
    position, chance = Position(sight), chance_for(sight, seed, "analyse")
    way_out = [_steps(view.way_out)] if view.way_out else []
    plans = [*way_out, *candidates(position, _BREADTH, chance.getrandbits(63))]
    completions = [_completions(view, moves, plans, seed) for moves in include]
    numbers: dict[frozenset[object], int] = {}
    distinct: list[Plan] = []
    for plan in [*plans, *(plan for group in completions for plan in group)]:
        if numbers.setdefault(same_turn(plan), len(distinct)) == len(distinct):
            distinct.append(plan)
    groups = [{numbers[same_turn(plan)]: plan for plan in group} for group in completions]

    race = Race(position, distinct, chance)
    tolerance = _TOLERANCE * chips_scale(view.rules)
    bonus = np.zeros(len(distinct))
    # Nothing beats a sure Tongits, though the luck of the sample might say so.
    bonus[0] = 1e6 * bool(sure_tongits(view))
    best, *leaders = race.run(playouts, bonus, tolerance, [*map(list, groups)])
    # A clear choice ends the race early, but the chance to win should still be precise.
    finalists = sorted({best, *leaders})
    if (deals := playouts // 8 // len(finalists) - int(race.deals[best])) > 0:
        race.play(finalists, deals)

    others = [_estimate(race, at, best, plan) for at, plan in enumerate(distinct) if at != best]
    return Analysis(
        (_estimate(race, best, best, distinct[best]), *sorted(others, key=lambda e: e.loss)),
        tuple(
            _estimate(race, leader, best, group[leader])
            for leader, group in zip(leaders, groups, strict=True)
        ),
    )


def evaluate(
    view: View, plans: Sequence[Sequence[Move]], seed: int, deals: int = 4000
) -> tuple[Estimate, ...]:
    """Play every plan on the same fresh deals. The first plan is the reference.

    The playout policy finishes a plan that stops short, so `()` values the position itself.
    """
    sight = _sight(view)
    for moves in plans:
        _view_after(view, moves)
    race = Race(Position(sight), [*map(_steps, plans)], chance_for(sight, seed, "evaluate"))
    race.play(range(len(plans)), deals)
    return tuple(_estimate(race, at, 0, plan) for at, plan in enumerate(race.plans))


def _sight(view: View) -> Sight:
    if not view.legal:
        raise TongitsError("not_your_turn", "Only the seat to act has plans to compare.")
    return Sight.of(view)


def _steps(moves: Sequence[Move]) -> Plan:
    return tuple(map(bridge.to_step, moves))


def _view_after(view: View, moves: Sequence[Move]) -> View | None:
    """Check a plan, since the kernel trusts its moves. None means that it ends the turn."""
    now: View | None = view
    for move in moves:
        if now is None:
            raise TongitsError("bad_plan", f"The plan is over before {move}.")
        if error := now.why_not(move):
            raise error
        now = None if move.kind in _TURN_ENDERS else now.after(move)
        now = now if now and now.hand else None
    return now


def _completions(view: View, moves: Sequence[Move], plans: list[Plan], seed: int) -> list[Plan]:
    """Whole plans that begin with these moves."""
    start, then = _steps(moves), _view_after(view, moves)
    if then is None:
        return [start]
    rests = [*candidates(Position(Sight.of(then)), _COMPLETIONS, seed % 2**63)]
    if then.way_out:
        rests.insert(0, _steps(then.way_out))
    found = [start + rest for rest in rests]
    for plan in plans:
        rest = tuple(step for step in plan if step not in start)
        if len(rest) + len(start) == len(plan) and _is_legal(then, rest):
            found.append(start + rest)
    return found


def _is_legal(view: View, plan: Plan) -> bool:
    try:
        return _view_after(view, [*map(bridge.to_move, plan)]) is None
    except TongitsError:
        return False


def _estimate(race: Race, index: int, reference: int, plan: Plan) -> Estimate:
    """A plan that left the race early is placed by its gap to the reference on shared deals."""
    deals = int(race.deals[index])
    shared, full = race.by_chain(deals), race.by_chain(int(race.deals[reference]))
    gaps = shared[:, reference] - shared[:, index]
    by_chain = full[:, reference] - gaps
    if not shared[:, index].std(axis=-1).any():
        by_chain = shared[:, index]  # A certain outcome needs no adjusting.
    (chips, win), (error, win_error) = by_chain.mean(axis=-1), standard_error(by_chain)
    return Estimate(
        moves=tuple(map(bridge.to_move, plan)),
        win=float(np.clip(win, 0, 1)) if shared[1, index].any() else 0.0,
        win_error=float(win_error),
        chips=float(chips),
        error=float(error),
        loss=float(gaps[0].mean()),
        loss_error=float(standard_error(gaps[0])),
        playouts=deals,
    )
