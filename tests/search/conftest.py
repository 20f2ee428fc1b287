from random import Random

import pytest

from tests.engine.support import positions
from tests.kernel.support import clumped_round, random_rules
from tongits.bots import levels


@pytest.fixture(scope="session")
def decisions():
    """Rounds with a choice to make, under random options, from careless and from sound play."""
    rounds = [round for seed in range(4) for round in positions(random_rules(Random(seed)), seed)]
    for seed in range(60):
        round = clumped_round(seed)
        while round.result is None:
            rounds.append(round)
            level = "always-call" if seed % 3 == 0 else "normal"
            round = round.play(levels.choose(level, round.view(round.turn), seed))
    return [round for round in rounds if len(round.legal) > 1]
