"""Melds and points on bit masks.

In a mask of runs, an ace that follows a king sits at rank 13; `lower_aces` puts it back.
"""

import numpy as np

from tongits.kernel.compiled.jit import entry, inline
from tongits.kernel.compiled.machine import count, lowest
from tongits.kernel.layout import ACES, DECK, KINGS, SUIT

Arranged = tuple[int, int, int]
"""A hand's sets, runs and loose cards."""

VALUE = np.minimum(np.arange(64) % 16 + 1, 10).astype(np.uint8)
# The cards whose value has each binary digit, so that four bit counts add up a hand.
_ONES, _TWOS, _FOURS, _EIGHTS = (
    DECK & sum(1 << card for card in range(64) if VALUE[card] >> digit & 1) for digit in range(4)
)


@inline
def value(cards: int) -> int:
    low: int = count(cards & _ONES) + 2 * count(cards & _TWOS)
    high: int = 4 * count(cards & _FOURS) + 8 * count(cards & _EIGHTS)
    return low + high


@inline
def same_rank(cards: int) -> int:
    """Every card that shares a rank with one of these."""
    return ((cards | cards >> 16 | cards >> 32 | cards >> 48) & SUIT) * ACES


@inline
def in_sets(hand: int) -> int:
    clubs, diamonds, hearts, spades = hand, hand >> 16, hand >> 32, hand >> 48
    ranks = (clubs & diamonds & (hearts | spades)) | (hearts & spades & (clubs | diamonds))
    return hand & (ranks & SUIT) * ACES


@inline
def in_fours(hand: int) -> int:
    return (hand & hand >> 16 & hand >> 32 & hand >> 48) * ACES


@inline
def in_runs(hand: int, ace_high: bool) -> int:
    if ace_high:
        # An ace goes high where Q-K needs it, or where it has no low run to join.
        needed = hand >> 11 & hand >> 12 & ~(hand >> 10)
        raised = hand & ACES & (needed | ~(hand >> 1 & hand >> 2))
        hand ^= raised | raised << 13
    starts = hand & hand >> 1 & hand >> 2
    return starts | starts << 1 | starts << 2


@inline
def lower_aces(runs: int) -> int:
    return (runs | (runs >> 13 & ACES)) & DECK


@inline
def without(runs: int, cards: int) -> int:
    return runs & ~(cards | (cards & ACES) << 13)


@inline
def first_run(runs: int) -> int:
    return runs & ~(runs + (runs & -runs))


@entry
def best_sets(hand: int, ace_high: bool) -> int:
    """The cards to keep in sets for the lowest points, trying every way to split each rank."""
    candidates = in_sets(hand)
    ranks = (candidates | candidates >> 16) & SUIT
    ways = 1
    while ranks:
        ways *= 6 if count(hand & ACES << lowest(ranks)) == 4 else 2
        ranks &= ranks - 1
    best, fewest = 0, 1000
    for way in range(ways):
        sets, ranks = 0, (candidates | candidates >> 16) & SUIT
        while ranks:
            rank = lowest(ranks)
            ranks &= ranks - 1
            cards = hand & ACES << rank
            splits = 6 if count(cards) == 4 else 2
            way, split = way // splits, way % splits
            if split == 0:
                sets |= cards
            elif split > 1:
                sets |= cards ^ 1 << (16 * (split - 2) + rank)
        points = value(hand & ~sets & ~lower_aces(in_runs(hand & ~sets, ace_high)))
        if points < fewest:
            best, fewest = sets, points
    return best


@inline
def arrange(hand: int, ace_high: bool) -> Arranged:
    """An arrangement with the lowest points."""
    sets, runs = in_sets(hand), in_runs(hand, ace_high)
    if sets & lower_aces(runs):
        sets = best_sets(hand, ace_high)
        runs = in_runs(hand & ~sets, ace_high)
    return sets, runs, hand & ~sets & ~lower_aces(runs)


@entry
def leftover(hand: int, ace_high: bool) -> int:
    return value(arrange(hand, ace_high)[2])


@inline
def is_set(meld: int) -> bool:
    return not meld & meld >> 1


@inline
def ends(meld: int, ace_high: bool) -> int:
    """The cards that can be laid off on a meld."""
    beside = meld << 1 | meld >> 1
    if ace_high and meld & KINGS:
        beside = meld >> 1 if meld & ACES else beside | (meld & KINGS) >> 12
    return (same_rank(meld) if is_set(meld) else beside) & ~meld & DECK


@inline
def spare(sets: int, runs: int) -> int:
    """The cards that could each leave their meld and leave it a meld."""
    starts = runs & runs >> 1 & runs >> 2 & runs >> 3
    return in_fours(sets) | lower_aces((starts & ~(runs << 1)) | (starts << 3 & ~(runs >> 1)))


@inline
def outs(cards: int) -> int:
    """The cards that would make a meld with two of these, high aces aside."""
    clubs, diamonds, hearts, spades = cards, cards >> 16, cards >> 32, cards >> 48
    pairs = (clubs & diamonds) | (hearts & spades) | ((clubs | diamonds) & (hearts | spades))
    runs = (cards << 1 & (cards << 2 | cards >> 1)) | (cards >> 1 & cards >> 2)
    return ((pairs & SUIT) * ACES | runs) & DECK & ~cards


@inline
def nearby(cards: int) -> int:
    """The cards within two ranks of one of these in its suit."""
    return (cards << 1 | cards << 2 | cards >> 1 | cards >> 2) & DECK


@inline
def with_partner(cards: int) -> int:
    """Those of the cards that could be in one meld with another of them."""
    other_suits = cards << 16 | cards << 32 | cards << 48 | cards >> 16 | cards >> 32 | cards >> 48
    return cards & (other_suits | nearby(cards))
