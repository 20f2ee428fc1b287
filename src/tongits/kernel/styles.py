"""Fixed habits written as weights, so that the kernel can play them like any other policy."""

import numpy as np

from tongits.kernel import features as f
from tongits.kernel.weights import Weights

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
        _answer_by_points(weights, head.head, head.points, 255)
    return weights


def throwing_highest(weights: Weights) -> Weights:
    """The same player, but always discarding its highest loose card."""
    weights = weights.copy()
    weights[f.DISCARDING.head : f.FIGHTING] = 0
    weights[f.DISCARDING.head, 0] = _CERTAIN
    weights[f.DISCARD_RANK : f.DISCARD_RANK + 13, 0] = np.arange(1, 14)
    return weights
