"""Translating between the engine's objects and the kernel's records."""

from bisect import bisect
from collections.abc import Iterable
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tongits.engine.cards import DECK, Card, Cards
from tongits.engine.moves import Kind, Move
from tongits.engine.payout import Carry
from tongits.engine.rules import Rules
from tongits.kernel import features, layout, stakes

Records = NDArray[Any]
Step = tuple[int, int, int]
"""A move as the kernel writes it."""

BITS = tuple(16 * (card % 4) + card // 4 for card in DECK)
_CARDS = dict(zip(BITS, DECK, strict=True))
_KINDS: dict[int, Kind] = {
    layout.STOCK: "stock",
    layout.TAKE_ONTO: "take",
    layout.TAKE: "take",
    layout.MELD: "meld",
    layout.SECRET: "secret",
    layout.SAPAW: "sapaw",
    layout.DISCARD: "discard",
    layout.CALL: "call",
    layout.FIGHT: "fight",
    layout.FOLD: "fold",
}
_CODES = {kind: code for code, kind in _KINDS.items()}
_STAKE_EDGES = (0.1, 1.0, 2.5)


def to_mask(cards: Iterable[Card]) -> int:
    return sum(1 << BITS[card] for card in cards)


def single_cards(mask: int) -> list[int]:
    cards = []
    while mask:
        cards.append(mask & -mask)
        mask &= mask - 1
    return cards


def to_cards(mask: int) -> Cards:
    return tuple(sorted(_CARDS[card.bit_length() - 1] for card in single_cards(mask)))


def to_step(move: Move) -> Step:
    onto = move.kind == "take" and move.onto is not None
    return layout.TAKE_ONTO if onto else _CODES[move.kind], to_mask(move.cards), move.onto or 0


def to_move(step: Step) -> Move:
    kind, cards, meld = step
    aimed = kind in (layout.TAKE_ONTO, layout.SAPAW)
    return Move(_KINDS[kind], to_cards(cards), meld if aimed else None)


@lru_cache(maxsize=256)
def to_rules(rules: Rules) -> np.void:
    record: np.void = np.zeros(1, layout.RULES)[0]
    for name in (*layout.AMOUNTS, *layout.FLAGS):
        record[name] = getattr(rules, name)
    for name, (option, value) in layout.CHOICES.items():
        record[name] = getattr(rules, option) == value
    return record


def undealt(rules: Rules, carry: Carry, copies: int = 1) -> Records:
    """States that hold only what the round is played for."""
    return np.frombuffer(bytearray(_undealt(rules, carry) * copies), layout.STATE)


@lru_cache(maxsize=256)
def _undealt(rules: Rules, carry: Carry) -> bytes:
    state = np.zeros(1, layout.STATE)[0]
    for seat in range(3):
        state["streak_pay"][seat] = rules.pay_streak * carry.streak_of(seat)
        state["prize"][seat] = [
            stakes.prize(rules, carry, seat, by_tongits=by_tongits) for by_tongits in (False, True)
        ]
    extra = state["prize"][:, 0] + 2.0 * rules.stake * state["streak_pay"]
    steps = [bisect(_STAKE_EDGES, chips / stakes.chips_scale(rules)) for chips in extra]
    for seat in range(3):
        rivals = max(steps[seat - 1], steps[seat - 2])
        state["stakes"][seat] = features.STAKE_STEPS * steps[seat] + rivals
    return bytes(state.tobytes())


def dealt(rules: Rules, carry: Carry, dealer: int) -> Records:
    """One state at the start of a round, with none of its cards known."""
    states = undealt(rules, carry)
    state = states[0]
    state["dealer"] = state["seat"] = dealer
    state["size"] = [12 + (seat == dealer) for seat in range(3)]
    state["stock_size"] = 15
    state["phase"] = layout.PLAY if rules.dealer_may_meld else layout.OPENING
    return states


def new_traces(number: int = 1, *, on: bool) -> Records:
    traces = np.zeros(number, layout.TRACE)
    traces["on"] = on
    return traces
