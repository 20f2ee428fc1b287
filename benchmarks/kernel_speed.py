"""The kernel beside random play of OpenSpiel's gin rummy, and its memory at tenfold rounds.

uv run --group benchmarks python benchmarks/kernel_speed.py
"""

import random
import statistics
import subprocess
import sys
import time

import pyspiel

from tongits import Rules
from tongits.kernel.rounds import time_rounds

TURNS = 15
KERNEL_ROUNDS = 150_000
GIN_GAMES = 100
PEAK_MEMORY = """
import resource, sys
from tongits import Rules
from tongits.kernel.rounds import time_rounds
time_rounds(Rules(), int(sys.argv[1]))
peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
print(peak / (2**20 if sys.platform == "darwin" else 2**10))
"""


def gin_rummy(game: pyspiel.Game, chance: random.Random) -> tuple[float, float]:
    """Players' moves a second, and the same with each card dealt or drawn as a move too."""
    moves = actions = 0
    start = time.process_time()
    for _ in range(GIN_GAMES):
        state = game.new_initial_state()
        while not state.is_terminal():
            moves += not state.is_chance_node()
            actions += 1
            # Every card is as likely as another, so chance needs no slower call of its own.
            state.apply_action(chance.choice(state.legal_actions()))
    seconds = time.process_time() - start
    return moves / seconds, actions / seconds


def peak_megabytes(rounds: int) -> float:
    return float(subprocess.check_output([sys.executable, "-c", PEAK_MEMORY, str(rounds)]))


def main() -> None:
    # First, because on Linux a child's peak starts from its parent's size.
    for count in (500_000, 5_000_000):
        print(f"Peak memory over {count:,} rounds: {peak_megabytes(count):.1f} MB.")
    game, chance = pyspiel.load_game("gin_rummy"), random.Random(0)
    turns = []
    # The two take turns, so that a busy spell slows both.
    for _ in range(TURNS):
        rounds, moves, seconds = time_rounds(Rules(), KERNEL_ROUNDS, clock=time.process_time)
        turns.append((rounds / seconds, moves / seconds, *gin_rummy(game, chance)))
    rounds, moves, gin_moves, gin_actions = map(statistics.median, zip(*turns, strict=True))
    print(f"Medians of {TURNS} turns each, in processor time on one core.")
    print(f"Kernel: {moves:,.0f} moves and {rounds:,.0f} rounds a second.")
    print(f"OpenSpiel gin rummy: {gin_moves:,.0f} moves a second. Ratio: {moves / gin_moves:.0f}.")
    print(f"  With its chance events: {gin_actions:,.0f}. Ratio: {moves / gin_actions:.0f}.")


if __name__ == "__main__":
    main()
