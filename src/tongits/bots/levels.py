"""Every built-in player, by name."""

from collections.abc import Callable
from random import Random

from tongits.bots import baselines, easy, normal
from tongits.engine.errors import TongitsError, quoted
from tongits.engine.moves import Move
from tongits.engine.options import either
from tongits.engine.view import View

_PLAIN: dict[str, Callable[[View, Random], Move]] = {
    "easy": easy.choose,
    "normal": normal.choose,
    "random": baselines.random,
    "greedy": baselines.greedy,
    "always-call": baselines.always_call,
}


NAMES = tuple(_PLAIN)


def choose(level: str, view: View, seed: int, effort: float = 1.0) -> Move:
    """The move that `level` plays. The same view, seed and effort always give the same move."""
    if level not in _PLAIN:
        message = f"There is no level {quoted(level)}. Choose {either(_PLAIN)}."
        raise TongitsError("unknown_level", message)
    if not view.legal:
        raise TongitsError("not_your_turn", "A bot can move only on its own turn.")
    # One seed may serve a whole round without repeating the same luck on every move.
    return _PLAIN[level](view, Random(f"{seed} {len(view.history)}"))
