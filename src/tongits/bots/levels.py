"""Every built-in player, by name."""

from collections.abc import Callable
from random import Random
from typing import Literal, NamedTuple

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


SEARCHING = ("hard", "expert", "flat")
"""The players that need the compiled kernel."""
NAMES = (*_PLAIN, *SEARCHING)


class Availability(NamedTuple):
    state: Literal["ready", "compiling", "missing"]
    why: str = ""
    """What is missing."""


def availability(level: str) -> Availability:
    """Whether `choose` would answer at once, wait for the kernel, or fail."""
    _check(level)
    if level in _PLAIN:
        return Availability("ready")
    return Availability("missing", "This build has no search kernel.")


def warm_up() -> None:
    """Start getting the searching levels ready, in the background."""


def choose(level: str, view: View, seed: int, effort: float = 1.0) -> Move:
    """The move that `level` plays. The same view, seed and effort always give the same move."""
    _check(level)
    if not view.legal:
        raise TongitsError("not_your_turn", "A bot can move only on its own turn.")
    if level in SEARCHING:
        raise TongitsError("kernel_missing", availability(level).why)
    # One seed may serve a whole round without repeating the same luck on every move.
    return _PLAIN[level](view, Random(f"{seed} {len(view.history)}"))


def _check(level: str) -> None:
    if level not in NAMES:
        message = f"There is no level {quoted(level)}. Choose {either(NAMES)}."
        raise TongitsError("unknown_level", message)
