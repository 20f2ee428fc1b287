"""Fixed habits written as weights, so that the kernel can play them like any other policy."""

from functools import lru_cache

import numpy as np

from tongits.engine.rules import Rules
from tongits.kernel import features as f
from tongits.kernel.bridge import Records
from tongits.kernel.weights import Weights, as_players, for_rules, shipped

ANY_POINTS = 255
# The places in `playout_players`.
SOUND, STUBBORN, EAGER = range(3)

_CERTAIN = 50.0
_STEPS = np.arange(f.POINT_STEPS)


def _answer_by_points(weights: Weights, head: int, points: int, limit: int) -> None:
    """Make a head say yes up to `limit` points and no above it."""
    weights[head] = 0
    weights[head, :2] = _CERTAIN, -_CERTAIN
    # So large that the head's other features cannot change which of the two units is on.
    yes = np.where(f.point_step(limit) >= _STEPS, 1000, -1000)
    weights[points : points + f.POINT_STEPS, :2] = np.stack([yes, -yes], axis=1)


def with_thresholds(weights: Weights, call: int | None, fight: int | None) -> Weights:
    """The same player, but calling and fighting on so many points or fewer, where given."""
    weights = weights.copy()
    if call is not None:
        _answer_by_points(weights, f.CALLING.head, f.CALLING.points, call)
    if fight is not None:
        _answer_by_points(weights, f.FIGHTING, f.FIGHT_POINTS, fight)
    return weights


def laying_everything(weights: Weights) -> Weights:
    """The same player, but taking, exposing and laying off whatever it can."""
    weights = weights.copy()
    for head in (f.TAKING, f.SHOWING, f.LAYING_OFF):
        _answer_by_points(weights, head.head, head.points, ANY_POINTS)
    return weights


def eager(weights: Weights) -> Weights:
    """The same player, but laying everything, and calling and fighting whenever it may."""
    return laying_everything(with_thresholds(weights, ANY_POINTS, ANY_POINTS))


def throwing_highest(weights: Weights) -> Weights:
    """The same player, but always discarding its highest loose card."""
    weights = weights.copy()
    weights[f.DISCARDING.head : f.FIGHTING] = 0
    weights[f.DISCARDING.head, 0] = _CERTAIN
    weights[f.DISCARD_RANK : f.DISCARD_RUN, 0] = np.tile(np.arange(1, 17), 4)
    return weights


@lru_cache(maxsize=32)
def playout_players(rules: Rules) -> Records:
    """The learned policy, a twin that never folds, and an eager twin."""
    sound = for_rules(shipped(), rules)
    return as_players([sound, with_thresholds(sound, None, ANY_POINTS), eager(sound)])
