"""Seeded randomness without hidden state: each number is a hash of a seed and a counter."""

import numpy as np

from tongits.kernel.compiled.jit import Score, Seed, inline

_QUANTILES = (np.arange(1024) + 0.5) / 1024
# Adding this noise to scores and taking the best is sampling from their softmax.
_SHUFFLED = np.random.RandomState(0).permutation(np.arange(2048) + 0.5) / 2048
_GUMBEL = np.resize(-np.log(-np.log(_SHUFFLED)), 2048 + 64).astype(np.float32)
_LOGISTIC = np.log(_QUANTILES / (1 - _QUANTILES)).astype(np.float32)
_LOG_UNIFORM = np.log(_QUANTILES).astype(np.float32)

_GOLDEN = np.uint64(0x9E3779B97F4A7C15)
_STIR = np.uint64(0xBF58476D1CE4E5B9)
_SHAKE = np.uint64(0x94D049BB133111EB)


@inline
def mix(seed: Seed, counter: int) -> Seed:
    """The SplitMix64 generator's output number `counter`."""
    bits = seed + np.uint64(counter + 1) * _GOLDEN
    bits = (bits ^ (bits >> np.uint64(30))) * _STIR
    bits = (bits ^ (bits >> np.uint64(27))) * _SHAKE
    return bits ^ (bits >> np.uint64(31))


@inline
def below(bits: Seed, limit: int) -> int:
    """A number from 0 up to `limit`, from the low 24 of the bits."""
    return (np.int64(bits & np.uint64(0xFFFFFF)) * limit) >> 24  # type: ignore[return-value]


@inline
def gumbel(seed: Seed, slot: int) -> Score:
    """Noise for one of 64 slots."""
    return _GUMBEL[np.int64(seed >> np.uint64(53)) + (slot & 63)]


@inline
def logistic(seed: Seed, slot: int) -> Score:
    return _LOGISTIC[((seed ^ (np.uint64(slot + 1) * _GOLDEN)) * _STIR) >> np.uint64(54)]


@inline
def log_uniform(bits: Seed) -> Score:
    """The logarithm of a uniform fraction, from the top ten of the bits."""
    return _LOG_UNIFORM[bits >> np.uint64(54)]
