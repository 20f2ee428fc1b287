"""The tables that training plays at: their rules, their pot and who sits there."""

from random import Random
from typing import NamedTuple

from tongits.engine.options import PRESETS
from tongits.engine.payout import Carry
from tongits.engine.rules import OPTIONS, Rules
from tongits.kernel import styles
from tongits.kernel.weights import Weights

_EAGER_SHARE = 0.25
_OTHER_HABITS_SHARE = 0.15
_HOUSE_AMOUNTS = {
    "pay_win": (1, 1, 2),
    "pay_tongits": (1, 2, 3, 5),
    "pay_fight": (1, 2, 3, 5),
    "pot_streak": (0, 2, 3),
}


class Habit(NamedTuple):
    """How a sparring partner differs from the learner. None leaves a choice to the network."""

    call: int | None
    fight: int | None
    lays_everything: bool
    throws_highest: bool

    def applied(self, weights: Weights) -> Weights:
        weights = styles.with_thresholds(weights, self.call, self.fight)
        if self.lays_everything:
            weights = styles.laying_everything(weights)
        return styles.throwing_highest(weights) if self.throws_highest else weights


def some_rules(chance: Random, kind: int) -> Rules:
    """Of every eight kinds, three are standard, three the other presets and two house rules."""
    kind %= 8
    if kind < 6:
        rules = Rules(PRESETS[max(kind - 2, 0)])
        return Rules(ante=0) if kind < 2 else rules
    changes: dict[str, object] = {}
    for name, option in OPTIONS.items():
        if name != "stake" and chance.random() < 0.3:
            values = option.values
            amounts = _HOUSE_AMOUNTS.get(name, (0, 1, 2, 3))
            changes[name] = chance.choice(amounts if isinstance(values, range) else values)
    return Rules(chance.choice(PRESETS), **changes)


def some_carry(chance: Random, rules: Rules) -> Carry:
    rounds = chance.choice((0, 1, 1, 2, 3, 5))
    if not rounds:
        return Carry()
    streak = chance.randint(1, max(min(rules.pot_streak - 1, rounds), 1))
    return Carry(3 * rules.ante * rules.stake * rounds, chance.randrange(3), streak)


def some_habit(chance: Random) -> Habit | None:
    """None for self-play, or else fixed thresholds, from timid to reckless, as many people have."""
    draw = chance.random()
    if draw < _EAGER_SHARE:
        return Habit(styles.ANY_POINTS, styles.ANY_POINTS, True, False)
    if draw > _EAGER_SHARE + _OTHER_HABITS_SHARE:
        return None
    return Habit(
        call=chance.choice((5, 8, 12, 18, 25, styles.ANY_POINTS, None)),
        fight=chance.choice((8, 12, 18, 25, 35, styles.ANY_POINTS, None)),
        lays_everything=chance.random() < 0.75,
        throws_highest=chance.random() < 0.3,
    )
