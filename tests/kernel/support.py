"""Random tables, and the engine's rounds as the kernel holds them."""

from random import Random

import numpy as np

from tongits import Carry, Rules, deal_from_hands
from tongits.engine.cards import DECK
from tongits.engine.rules import OPTIONS
from tongits.kernel import bridge, layout, loading, weights

ENDINGS = ("tongits", "draw", "fight", "stock")


def random_rules(chance):
    """Every option at random. Half the amounts are small, so that zero comes up too."""

    def pick(values):
        small = isinstance(values, range) and chance.random() < 0.5
        return chance.choice(values[:3] if small else values)

    return Rules(**{name: pick(option.values) for name, option in OPTIONS.items()})


def random_carry(chance):
    return Carry(6 * chance.randrange(3), chance.randrange(3), chance.randrange(3))


def clumped_round(seed):
    """A deal from a barely shuffled deck, rich in long runs, fours, high aces and ties."""
    chance = Random(seed)
    if chance.random() < 0.5:
        deck = list(DECK)
    else:
        turn = chance.randrange(13)
        deck = sorted(DECK, key=lambda card: (card % 4, (card.rank + turn) % 13))
    for _ in range(chance.choice((6, 15, 25, 40, 200))):
        one, other = chance.randrange(52), chance.randrange(52)
        deck[one], deck[other] = deck[other], deck[one]
    dealer = chance.randrange(3)
    hands = [[deck.pop() for _ in range(12 + (seat == dealer))] for seat in range(3)]
    rules = random_rules(chance)
    return deal_from_hands(hands, deck, rules, dealer=dealer, carry=random_carry(chance))


def in_kernel(round):
    """The state of a round that has just been dealt."""
    state = bridge.dealt(round.rules, round.carry, round.dealer)[0]
    state["hand"] = [bridge.to_mask(hand) for hand in round.hands]
    state["deck"][:15] = [bridge.BITS[card] for card in reversed(round.stock)]
    return state


def policy_rounds(rules, carry, seated, seed, rounds=1, trace=None):
    """The last state and the totals of rounds among three sets of weights."""
    states, totals = bridge.undealt(rules, carry, 2), np.zeros(layout.TOTALS)
    states["player"] = 0, 1, 2
    trace = bridge.new_traces(on=False)[0] if trace is None else trace
    players = weights.as_players(seated)
    loading.load().play_rounds(states, bridge.to_rules(rules), players, trace, seed, rounds, totals)
    return states[1], totals
