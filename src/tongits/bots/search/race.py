"""Comparing plans on the same sampled deals, and dropping those that fall behind."""

from collections.abc import Sequence
from random import Random

import numpy as np
from numpy.typing import NDArray

from tongits.kernel.position import Plan, Position

Numbers = NDArray[np.float64]

# Deals from one chain resemble each other, so standard errors are taken over the chains.
CHAINS = 32
_WARM_UP_SWAPS = 400
_SWAPS_A_DEAL = 10
_LARGEST_BATCH = 4096
# A plan is dropped once even this many standard errors would not make it worth switching to.
_DOUBT = 1.5


class Race:
    """The playouts of some plans so far. A plan that has been left out never returns."""

    def __init__(self, position: Position, plans: Sequence[Plan], chance: Random) -> None:
        self.plans = plans
        self.deals = np.zeros(len(plans), int)
        self._position, self._chance = position, chance
        self._chains = position.uniform_deals(CHAINS, self._seed())
        position.likely_deals(self._chains, CHAINS, _WARM_UP_SWAPS, self._seed())
        # For each number of deals played, the totals then: by chips or wins, plan and chain.
        self._totals = {0: np.zeros((2, len(plans), CHAINS))}

    def _seed(self) -> int:
        return self._chance.getrandbits(63)

    def play(self, running: Sequence[int], deals: int) -> None:
        """Play these plans on about so many more deals."""
        plans = [self.plans[index] for index in running]
        played = max(self._totals)
        totals = self._totals[played].copy()
        deals = max(deals // CHAINS, 1) * CHAINS
        for start in range(0, deals, _LARGEST_BATCH):
            number = min(deals - start, _LARGEST_BATCH)
            batch = self._position.likely_deals(self._chains, number, _SWAPS_A_DEAL, self._seed())
            outcomes = np.array(self._position.play_out(plans, batch), float)
            totals[:, running] += outcomes.reshape(2, len(plans), -1, CHAINS).sum(axis=2)
        self._totals[played + deals] = totals
        self.deals[running] = played + deals

    def by_chain(self, deals: int) -> Numbers:
        """Mean chips and wins over the first so many deals, for the plans that played them."""
        return self._totals[deals] * (CHAINS / deals)

    def run(
        self,
        playouts: int,
        bonus: Numbers,
        tolerance: float,
        groups: Sequence[Sequence[int]] = (),
    ) -> list[int]:
        """Spend at most about `playouts`, and give the best plan, then the best of each group.

        `bonus` is added to a plan's chips. The race ends early when no plan can gain `tolerance`
        chips on its leader, unless there are groups, whose leaders run to the end.
        """
        everyone = [range(len(self.plans)), *groups]
        contests = [list(group) for group in everyone]
        running = contests[0]
        deals = max(playouts // (5 * len(running)), 2 * CHAINS)
        while True:
            self.play(running, deals)
            played = int(self.deals.max())
            chips = self.by_chain(played)[0] + bonus[:, None]
            contests = [_contenders(chips, contest, tolerance) for contest in contests]
            left = playouts - int(self.deals.sum())
            # Where the budget cannot double everyone's deals, the hindmost make way.
            room = max(left // played // len(contests), 2)
            contests = [contest[:room] for contest in contests]
            running = sorted({index for contest in contests for index in contest})
            deals = min(played, left // len(running))
            if len(running) == 1 or deals < CHAINS:
                return [contest[0] for contest in contests]


def standard_error(by_chain: Numbers) -> Numbers:
    return np.asarray(by_chain.std(axis=-1, ddof=1) / CHAINS**0.5)


def _contenders(chips: Numbers, contest: list[int], tolerance: float) -> list[int]:
    """The leader, then the plans that might yet beat it, most promising first."""
    leader = contest[int(chips[contest].sum(axis=1).argmax())]
    gains = chips[contest] - chips[leader]
    hopes = gains.mean(axis=1) + _DOUBT * standard_error(gains)
    ranked = [contest[at] for at in np.argsort(-hopes, kind="stable") if hopes[at] > tolerance]
    return [leader, *(index for index in ranked if index != leader)]
