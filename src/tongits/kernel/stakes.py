"""What a round is worth under a table's rules."""

from functools import lru_cache

from tongits.engine.payout import Carry, Result
from tongits.engine.rules import Rules

# Rough figures from self-play. They only set scales and discounts.
_LOSER_POINTS = 35
_TONGITS_SHARE = 0.1
_ROUNDS_AHEAD = 12


def typical_payments(rules: Rules) -> dict[str, float]:
    """What each part of the payout adds, before the stake, to a loser's average payment."""
    unit = _LOSER_POINTS if rules.pay_per_point else 1
    return {
        "win": 0.5 * unit * rules.pay_win,
        "fight": 0.4 * unit * rules.pay_fight,
        "tongits": _TONGITS_SHARE * unit * rules.pay_tongits,
        "burned": 0.3 * rules.pay_burned,
        "cards": rules.pay_ace + 0.7 * rules.pay_king,
        "fours": 0.05 * rules.pay_four,
    }


def chips_scale(rules: Rules) -> float:
    """About what a loser pays in a round: the yardstick for a difference in chips."""
    return rules.stake * max(sum(typical_payments(rules).values()) + rules.ante / 2, 0.5)


def prize(rules: Rules, carry: Carry, winner: int, *, by_tongits: bool) -> float:
    """What winning brings beyond this round's payments. Each loser is half of it poorer.

    Every seat is reckoned to own a third of the pot. Taking it gains the other two thirds;
    a streak gains the better chance of taking it later, and of `pay_streak`.
    """
    streak = carry.streak_of(winner) + 1
    return _prize(rules, carry.pot_with_antes(rules), streak, by_tongits, _ROUNDS_AHEAD)


def worth(rules: Rules, carry: Carry, result: Result, seat: int) -> float:
    """A finished round as the search counts it. `carry` is the one that it began with."""
    if result.winner is None:
        return 0.0
    paid = sum(
        payment.chips * ((payment.payee == seat) - (payment.payer == seat))
        for payment in result.payments
        if payment.item not in ("ante", "pot")
    )
    extra = prize(rules, carry, result.winner, by_tongits=result.ending == "tongits")
    return paid + (extra if seat == result.winner else -extra / 2)


@lru_cache(maxsize=4096)
def _prize(rules: Rules, pot: int, streak: int, by_tongits: bool, rounds: int) -> float:
    if pot and (0 < rules.pot_streak <= streak or (by_tongits and rules.pot_on_tongits)):
        return 2 * pot / 3
    if not rounds or not (pot or rules.pay_streak):
        return 0.0
    pot += 3 * rules.ante * rules.stake

    def next_win(streak: int) -> float:
        tongits, other = (_prize(rules, pot, streak, way, rounds - 1) for way in (True, False))
        return _TONGITS_SHARE * tongits + (1 - _TONGITS_SHARE) * other

    again = next_win(streak + 1) + 2 * rules.stake * rules.pay_streak * streak
    # A third of the time the seat wins again; otherwise it loses half of another's prize.
    return (again - next_win(1)) / 3
