"""The odds and prices of a Draw: how likely a hand is lowest, and what each answer costs."""

from math import exp, prod, sqrt

from tongits.engine.round import bonuses_of
from tongits.engine.table import seats_from
from tongits.engine.view import View

# Fitted to the hands of Easy and Normal: a held card counts for less as high cards are shed.
FRESH_CARD_POINTS = 6.6
POINTS_SHED_PER_TURN = 0.35
SHEDDING_TURNS = 6
HAND_DISCOUNT = 2
SPREAD = 0.88
# A caller is probably low, but the chance of a bluff is never dismissed.
BLUFF_SHARE = 0.5
CALLER_SHARE_OF_POINTS = 0.6
FIGHTER_SHARE_OF_POINTS = 0.8
THIRD_SEAT_FIGHTS = 0.4


def likely_points(view: View, seat: int) -> float:
    """A guess at another seat's points, from the cards it holds and the turns it has had."""
    turns = sum(mover == seat and move.kind == "discard" for mover, move in view.history)
    per_card = FRESH_CARD_POINTS - POINTS_SHED_PER_TURN * min(turns, SHEDDING_TURNS)
    return view.hand_sizes[seat] * per_card - HAND_DISCOUNT


def _chance_above(points: float, likely: float) -> float:
    """The chance that a hand of about `likely` points has more than `points`."""
    return 1 / (1 + exp((points - likely) / (SPREAD * sqrt(likely))))


def _rivals(view: View) -> tuple[int, ...]:
    return seats_from(view.turn)[1:]


def chance_as_caller(view: View, points: int) -> float:
    """The chance that these points would win if every opened seat fought."""
    to_beat = points + (-0.5 if view.rules.draw_tie == "caller" else 0.5)
    opened = view.opened
    return prod(
        _chance_above(to_beat, likely_points(view, seat)) for seat in _rivals(view) if opened[seat]
    )


def _third_seat(view: View) -> tuple[int, float]:
    """The seat that is neither answering nor calling, and the chance that it fights."""
    [seat] = (seat for seat in _rivals(view) if seat != view.caller)
    if seat in view.fighters:
        return seat, 1.0
    yet_to_answer = view.opened[seat] and view.history[-1][1].kind == "call"
    return seat, THIRD_SEAT_FIGHTS if yet_to_answer else 0.0


def chance_as_fighter(view: View) -> float:
    assert view.caller is not None
    points = view.arrangement.points
    to_beat = points + (0.5 if view.rules.draw_tie == "caller" else -0.5)
    likely = likely_points(view, view.caller)
    if_bluff = _chance_above(to_beat, likely)
    if_honest = _chance_above(to_beat, likely * CALLER_SHARE_OF_POINTS)
    beats_caller = BLUFF_SHARE * if_bluff + (1 - BLUFF_SHARE) * if_honest
    third, fights = _third_seat(view)
    beats_third = _chance_above(points, likely_points(view, third) * FIGHTER_SHARE_OF_POINTS)
    return beats_caller * (1 - fights + fights * beats_third)


def _prize(view: View, rates: dict[int, float]) -> float:
    """What a win is worth in stakes, when each other seat pays at the given rate."""
    rules, own = view.rules, bonuses_of(view)
    streak = view.carry.streak_of(view.turn)
    bonus = own.aces * rules.pay_ace + own.kings * rules.pay_king + own.fours * rules.pay_four
    prize = 0.0
    for seat, rate in rates.items():
        prize += rate * (likely_points(view, seat) if rules.pay_per_point else 1)
        prize += bonus + streak * rules.pay_streak + rules.pay_burned * (not view.opened[seat])
    if rules.pot_streak:
        # A win that only starts a streak is worth a share of the pot.
        wins_to_go = max(rules.pot_streak - streak - 1, 0)
        prize += view.pot / rules.stake / 3**wins_to_go
    return prize


def _loss(view: View, rate: float) -> float:
    """What losing at this rate costs in stakes, with a typical winner's bonuses."""
    rules = view.rules
    unit = view.arrangement.points if rules.pay_per_point else 1
    return rate * unit + rules.pay_ace + rules.pay_king


def chance_needed_to_fight(view: View) -> float:
    """The chance of being lowest at which a fight is worth just what a fold is."""
    assert view.caller is not None
    rules = view.rules
    third, fights = _third_seat(view)
    shared = rules.fight_paid_by == "all"
    raised = rules.pay_win + fights * (rules.pay_fight - rules.pay_win)
    fold = _loss(view, raised if shared else rules.pay_win)
    loss = _loss(view, rules.pay_fight)
    rates = {view.caller: rules.pay_fight, third: rules.pay_fight if shared else raised}
    swing = _prize(view, rates) + loss
    return (loss - fold) / swing if swing else 0.0


def chance_needed_to_call(view: View) -> float:
    """The chance at which a call breaks even, if only a better hand would fight it."""
    loss = _loss(view, view.rules.pay_fight)
    swing = _prize(view, dict.fromkeys(_rivals(view), view.rules.pay_win)) + loss
    return loss / swing if swing else 0.0
