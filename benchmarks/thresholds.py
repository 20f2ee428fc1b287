"""Tunes fixed thresholds for calling and fighting against two Experts.

    uv run python benchmarks/thresholds.py

The challenger plays its cards as Expert does. Every combination of thresholds plays every deal:
a round is followed down both branches wherever two combinations would part.
`strength.py` then measures the winner on other deals.
"""

from itertools import product
from typing import Annotated, NamedTuple

import numpy as np
import typer
from numpy.typing import NDArray

from tongits import Move, Round, Rules, View, deal
from tongits.arena.workers import open_workers
from tongits.bots import levels, search
from tongits.engine.moves import CALL, FIGHT, FOLD

LIMITS = (-1, 3, 5, 7, 9, 11, 13, 15, 18, 21, 24, 27, 30, 35, 40, 50, 130)
GRID = np.array(list(product(LIMITS, repeat=3)))


class Thresholds(NamedTuple):
    """The most points on which to act."""

    call_unopposed: int
    """When no other seat has opened."""
    call: int
    fight: int

    def choose(self, view: View, seed: int) -> Move:
        which = threshold_for(view)
        return move_for(view, seed, which is not None and view.arrangement.points <= self[which])


def threshold_for(view: View) -> int | None:
    if view.phase == "answer":
        return 2
    return int(sum(view.opened) > 1) if CALL in view.legal else None


def move_for(view: View, seed: int, low_enough: bool) -> Move:
    if view.phase == "answer":
        return FIGHT if low_enough else FOLD
    if low_enough and not view.way_out:
        return CALL
    others = [move for move in view.legal if move != CALL]
    move = others[0] if len(others) == 1 else levels.choose("expert", view, seed)
    if move != CALL:
        return move
    plans = search.analyse(view, seed, playouts=4000).plans
    return next(plan.moves[0] for plan in plans if plan.moves[0] != CALL)


def chips_from(round: Round, seat: int, seed: int, grid: NDArray[np.int_]) -> NDArray[np.float64]:
    """What `seat` ends with under each of these thresholds."""
    if round.result:
        return np.full(len(grid), float(round.result.chips[seat]))
    view = round.view(round.turn)
    if round.turn != seat:
        return chips_from(round.play(levels.choose("expert", view, seed)), seat, seed, grid)
    which, chips = threshold_for(view), np.empty(len(grid))
    low = np.zeros(len(grid), bool) if which is None else view.arrangement.points <= grid[:, which]
    for answer in np.unique(low):
        then = round.play(move_for(view, seed, answer))
        chips[low == answer] = chips_from(then, seat, seed, grid[low == answer])
    return chips


def play_deal(number: int) -> NDArray[np.float64]:
    round = deal(Rules(ante=0), seed=number)
    return sum(chips_from(round, seat, number, GRID) for seat in range(3)) / 3


def main(deals: Annotated[int, typer.Option(min=2)] = 4000, workers: int | None = None) -> None:
    with open_workers(workers) as pool:
        chips = np.array(list(pool.map(play_deal, range(deals))))
    means, errors = chips.mean(axis=0), chips.std(axis=0, ddof=1) / deals**0.5
    print(f"The best of {len(GRID):,} combinations on {deals:,} deals, flattered by being chosen:")
    for at in np.argsort(-means, kind="stable")[:5]:
        print(f"{Thresholds(*GRID[at].tolist())}: {means[at]:+.2f} ± {1.96 * errors[at]:.2f}")


if __name__ == "__main__":
    typer.run(main)
