"""The training run: first the playout policy, then the reading of hidden hands."""

from collections.abc import Callable, Iterator
from random import Random
from typing import NamedTuple

import numpy as np

from tongits.arena.training.optimiser import Adam, first_tables
from tongits.arena.training.tables import Habit, some_carry, some_habit, some_rules
from tongits.arena.workers import Workers
from tongits.engine.payout import Carry
from tongits.engine.rules import Rules
from tongits.kernel import bridge, features, loading, stakes, weights
from tongits.kernel.weights import Weights

_TABLES = 8
_DEALS = 192
_PLAYS = 6
_READING_SHARE = 0.15


class Job(NamedTuple):
    """One table's part of a step. It holds all that a worker needs."""

    weights: Weights
    rules: Rules
    carry: Carry
    habit: Habit | None
    seed: int
    entropy: float | None
    """The weight of the entropy bonus, or None when learning to read hands."""


def gradient_of(job: Job) -> Weights:
    loading.load()
    from tongits.kernel.compiled import learning

    states = bridge.undealt(job.rules, job.carry, _PLAYS + 1)
    seated = [job.weights]
    if job.habit:
        seated.append(job.habit.applied(job.weights))
        states["player"] = 0, 1, job.seed & 1
    table = (states, bridge.to_rules(job.rules), weights.as_players(seated))
    traces = bridge.new_traces(_PLAYS, on=True)
    gradient = np.zeros_like(job.weights)
    entropy = np.full(features.ROWS, job.entropy or 0, np.float32)
    if job.entropy is None:
        learning.learn_to_read(*table, traces, job.seed, 3 * _DEALS, entropy, gradient)
    else:
        # Calling and fighting are a bluffing game, which circles for ever without more noise.
        entropy[[features.CALLING.head, features.FIGHTING]] *= 4
        scale = stakes.chips_scale(job.rules)
        learning.learn_to_play(*table, traces, job.seed, _DEALS, scale, entropy, gradient)
    return gradient


def _jobs(tables: Weights, chance: Random, entropy: float | None) -> Iterator[Job]:
    for kind in range(_TABLES):
        rules = some_rules(chance, kind)
        habit = some_habit(chance)
        carry, seed = some_carry(chance, rules), chance.getrandbits(63)
        yield Job(weights.for_rules(tables, rules), rules, carry, habit, seed, entropy)


def _falling(first: float, last: float, done: float) -> float:
    return float(first * (last / first) ** done)


def train(
    workers: Workers, steps: int, seed: int, progress: Callable[[int, int], object]
) -> Weights:
    """Learn weights from nothing. The result does not depend on the workers."""
    chance = Random(seed)
    tables = first_tables(len(weights.rule_inputs(Rules())), seed)
    reading_steps = max(round(_READING_SHARE * steps), 1)
    for reading, count in ((False, steps - reading_steps), (True, reading_steps)):
        optimiser = Adam(tables)
        for step in range(count):
            done = step / count
            entropy = None if reading else _falling(0.03, 0.004, min(1.3 * done, 1))
            jobs = list(_jobs(tables, chance, entropy))
            gradients = np.stack(list(workers.map(gradient_of, jobs)))
            inputs = np.stack([weights.rule_inputs(job.rules) for job in jobs])
            optimiser.step(inputs, gradients, 0.02 * min(1, 1.5 * (1.02 - done)))
            progress(step + 1 + reading * (steps - count), steps)
    return tables
