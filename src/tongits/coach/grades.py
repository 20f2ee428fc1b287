"""The grading scale. A loss is measured against what the round is being played for."""

from statistics import fmean
from typing import Literal

from tongits.engine.view import View

Grade = Literal["best", "good", "inaccuracy", "mistake", "blunder"]

# Shares of the swing. A blunder costs as much as 15 percentage points of the chance to win.
INACCURACY, MISTAKE, BLUNDER = 0.03, 0.07, 0.15
# A difference counts only when it is this many standard errors from zero.
CLEAR = 3.0

# Round figures for a typical round. They set only the scale, never a verdict on a play.
_LOSERS_POINTS = 20
_ACES_OR_KINGS = 4 / 3
_FOURS = 1 / 20
_OTHERS_SHARE = 1 / 3


def swing(view: View) -> float:
    """About how many chips lie between winning this round and losing it."""
    rules = view.rules
    rate = fmean((rules.pay_win, rules.pay_fight, rules.pay_tongits))
    payment = (
        rate * (_LOSERS_POINTS if rules.pay_per_point else 1)
        + (rules.pay_ace + rules.pay_king) * _ACES_OR_KINGS
        + rules.pay_four * _FOURS
        + (rules.pay_burned + rules.pay_streak * max(view.carry.streak, 1)) * _OTHERS_SHARE
    )
    # The winner collects two payments, and is spared one.
    chips = 3 * payment * rules.stake
    if view.seat is not None and takes_pot(view, view.seat):
        chips += view.pot
    elif rules.pot_streak or rules.pot_on_tongits:
        chips += view.pot * _OTHERS_SHARE
    return chips


def takes_pot(view: View, seat: int) -> bool:
    """Whether any win by this seat takes the pot."""
    return view.pot > 0 and 0 < view.rules.pot_streak <= view.carry.streak_of(seat) + 1


def is_clear(gap: float, error: float) -> bool:
    # The margin keeps rounding in sums of equal payouts from counting as a gap.
    return gap > CLEAR * error + 1e-6


def grade_of(loss: float, view: View, *, gives_up_win: bool = False) -> Grade:
    """The grade of a play that is not the best one, by its confirmed loss in chips."""
    share = loss / swing(view) if loss else 0
    if share >= BLUNDER:
        return "blunder"
    if share >= MISTAKE or gives_up_win:
        return "mistake"
    return "inaccuracy" if share >= INACCURACY else "good"
