"""The learned weights, and how a table's rules select among them.

The file holds one table of weights for each rule input. A player's weights are their sum, each
times its input, so the rules cost nothing during a playout.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from tongits.engine.rules import Rules
from tongits.kernel import bridge, layout, stakes

Weights = NDArray[np.float32]

SHIPPED = Path(__file__).with_name("weights.npz")

_SWITCHES = (
    *layout.FLAGS,
    "no_secrets",
    "secret_calls",
    "caller_wins_ties",
    "dealer_wins_unopened",
    "only_fighters_pay",
)


@lru_cache(maxsize=64)
def _describe(rules: Rules) -> Weights:
    payments = np.array(list(stakes.typical_payments(rules).values()))
    shares = 3 * payments / max(payments.sum(), 0.01)
    record = bridge.to_rules(rules)
    switches = [record[name] for name in _SWITCHES]
    return np.array([*switches, *shares], np.float32)


def rule_inputs(rules: Rules) -> Weights:
    """A constant 1, then how far each option that matters is from the standard rules."""
    return np.concatenate([[1], _describe(rules) - _describe(Rules())], dtype=np.float32)


def for_rules(tables: Weights, rules: Rules) -> Weights:
    # Added one by one: a matrix product would round differently from one machine to the next.
    weights: Weights = np.zeros_like(tables[0])
    for table, amount in zip(tables, rule_inputs(rules), strict=True):
        if amount:
            weights += amount * table
    return weights


def as_players(weights: Sequence[Weights]) -> bridge.Records:
    """Records for the kernel, placed so that no row straddles two cache lines."""
    size = len(weights) * layout.PLAYER.itemsize
    memory = np.empty(size + 64, np.uint8)
    start = -memory.ctypes.data % 64
    players = memory[start : start + size].view(layout.PLAYER)
    players["weights"] = weights
    return players


def save(tables: Weights, path: Path) -> None:
    with path.open("wb") as file:
        np.savez_compressed(file, tables=tables.astype(np.float16))


def read(path: Path) -> Weights:
    with np.load(path) as file:
        return np.asarray(file["tables"], np.float32)


@cache
def shipped() -> Weights:
    return read(SHIPPED)
