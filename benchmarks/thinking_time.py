"""How long Hard and Expert think, on one core, in rounds among three of a kind.

uv run python benchmarks/thinking_time.py
"""

import statistics
import time

from tongits import Rules, deal
from tongits.bots import levels
from tongits.kernel import loading

ROUNDS = 100


def milliseconds(level: str) -> list[float]:
    """The time of each real choice. The moves that follow a plan count with its first."""
    times: list[float] = []
    for seed in range(ROUNDS):
        round = deal(Rules(), seed=seed)
        planned = False
        while round.result is None:
            view = round.view(round.turn)
            start = time.process_time()
            move = levels.choose(level, view, seed)
            spent = 1000 * (time.process_time() - start)
            if planned:
                times[-1] += spent
            elif len(view.legal) > 1:
                times.append(spent)
            planned = move.kind in ("take", "meld", "secret", "sapaw")
            round = round.play(move)
    return times


def main() -> None:
    loading.load()
    for level in ("hard", "expert"):
        times = milliseconds(level)
        mean, p99 = statistics.mean(times), statistics.quantiles(times, n=100)[-1]
        print(f"{level}: {len(times):,} decisions, mean {mean:.1f} ms, p99 {p99:.1f} ms.")


if __name__ == "__main__":
    main()
