"""One seat's view inside the kernel: its possible deals, its possible turns, and playouts."""

from collections import Counter
from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from tongits.engine.payout import Carry
from tongits.engine.rules import Rules
from tongits.engine.view import View
from tongits.kernel import bridge, layout, loading, styles
from tongits.kernel.bridge import Records, Step

Plan = tuple[Step, ...]
Outcomes = NDArray[np.float32]

_LONGEST_PLAN = 16
_MOST_LAYINGS = 96
# Deal by deal, how the next and the previous seat are taken to play. Many people never fold,
# and a search that expects only sound play bluffs into them.
_STYLES = np.full((15, 2), styles.SOUND, np.uint8)
_STYLES[[0, 5], 0] = _STYLES[[0, 10], 1] = styles.EAGER
_STYLES[[2, 8], 0] = _STYLES[[6, 12], 1] = styles.STUBBORN


class Sight(NamedTuple):
    """All that the search is told. The rest of a view follows from its history."""

    rules: Rules
    carry: Carry
    dealer: int
    hand: int
    history: Plan

    @classmethod
    def of(cls, view: View) -> Self:
        history = tuple(bridge.to_step(move) for _, move in view.history)
        return cls(view.rules, view.carry, view.dealer, bridge.to_mask(view.hand), history)

    def after(self, steps: Plan) -> Self:
        """The sight after laying cards."""
        laid = sum(cards for _, cards, _ in steps)
        return self._replace(hand=self.hand & ~laid, history=self.history + steps)

    def rewound(self) -> tuple[Self, Plan]:
        """The sight when the seat last learned something, and the cards it has laid since."""
        laying = range(layout.TAKE, layout.SAPAW + 1)
        steps = tuple(takewhile(lambda step: step[0] in laying, reversed(self.history)))[::-1]
        hand = self.hand | sum(cards for _, cards, _ in steps)
        return self._replace(
            hand=hand, history=self.history[: len(self.history) - len(steps)]
        ), steps


class Laying(NamedTuple):
    """Some takes, melds and lay-offs, and the hand that they leave."""

    steps: Plan
    hand: int
    loose: int
    spare: int
    """Cards that a meld in the hand can do without."""
    points: int
    state: np.void


class Position:
    def __init__(self, sight: Sight) -> None:
        self._kernel = loading.load()
        self._rules = bridge.to_rules(sight.rules)
        self._players = styles.playout_players(sight.rules)
        self._trace = bridge.new_traces(on=False)[0]
        self._states = bridge.dealt(sight.rules, sight.carry, sight.dealer)
        self._state = state = self._states[0]
        self._kernel.replay(state, self._rules, np.array(sight.history, np.int64).reshape(-1, 3))
        state["hand"] = 0
        state["hand"][state["seat"]] = sight.hand
        self.phase = int(state["phase"])

    def uniform_deals(self, number: int, seed: int) -> Records:
        deals = np.empty(number, layout.STATE)
        self._kernel.redeal(self._state, deals, seed)
        return deals

    def likely_deals(self, chains: Records, number: int, steps: int, seed: int) -> Records:
        """Walk the chains on towards deals that explain the others' play, noting `number`."""
        deals = np.empty(number, layout.STATE)
        self._kernel.walk(chains, deals, self._rules, self._players[0], seed, steps)
        seated = _STYLES[(np.arange(number) + seed % len(_STYLES)) % len(_STYLES)]
        for step, style in enumerate(seated.T, start=1):
            seat = (self._state["seat"] + step) % 3
            if self._state["patient"][seat]:
                # Passing up a call shows that a seat is not eager, but not that it will fold.
                style[style == styles.EAGER] = styles.STUBBORN
            deals["player"][:, seat] = style
        return deals

    def play_out(self, plans: Sequence[Plan], deals: Records) -> tuple[Outcomes, Outcomes]:
        """The chips and the wins of each plan on each deal. The policy finishes a short plan."""
        table = np.full((len(plans), _LONGEST_PLAN, 3), -1)
        for row, plan in zip(table, plans, strict=True):
            if plan:
                row[: len(plan)] = plan
        chips, wins = np.empty((2, len(plans), len(deals)), np.float32)
        self._trace["on"] = False
        scratch = np.empty(1, layout.STATE)
        self._kernel.try_plans(
            deals, scratch, self._rules, self._players, self._trace, table, chips, wins
        )
        return chips, wins

    def usual_turns(self, samples: int, seed: int) -> Counter[Plan]:
        """How often the policy plays each turn from here. A plan ends at `stock`."""
        turns = np.full((samples, _LONGEST_PLAN, 3), -1)
        self._trace["on"] = True
        states = self.uniform_deals(2, seed)
        self._kernel.sample_turns(states, self._rules, self._players[0], self._trace, seed, turns)
        counts: Counter[Plan] = Counter()
        for raw, count in Counter(turn.tobytes() for turn in turns).items():
            steps = np.frombuffer(raw, turns.dtype).reshape(-1, 3).tolist()
            counts[tuple((kind, cards, meld) for kind, cards, meld in steps if kind >= 0)] = count
        return counts

    def plain_moves(self) -> list[int]:
        """The kinds of the legal moves that name no card: stock, call, fight and fold."""
        moves = np.empty((layout.MOST_MOVES, 3), np.int64)
        kinds = moves[: self._kernel.legal_moves(self._state, self._rules, moves), 0].tolist()
        return [kind for kind in kinds if kind == layout.STOCK or kind >= layout.CALL]

    def layings(self) -> list[Laying]:
        """Ways to lay cards from here, shortest first. The first lays none."""
        states = np.empty(_MOST_LAYINGS, layout.STATE)
        states[0] = self._state
        found = np.zeros(_MOST_LAYINGS, layout.LAYING)
        moves = np.empty((layout.MOST_MOVES, 3), np.int64)
        found = found[: self._kernel.list_layings(states, self._rules, found, moves)]
        columns = (found[name].tolist() for name in layout.LAYING.names or ())
        layings: list[Laying] = []
        for state, move, hand, loose, spare, parent, points in zip(states, *columns, strict=False):
            steps = (*layings[parent].steps, tuple(move)) if layings else ()
            layings.append(Laying(steps, hand, loose, spare, points, state))
        return layings

    def discard_chances(self, laying: Laying) -> dict[int, float]:
        """The policy's chance of throwing each card that it would consider."""
        self._trace["on"], self._trace["options"] = True, 0
        table = (self._rules, self._players[0], self._trace)
        cards = bridge.single_cards(self._kernel.weigh_discards(laying.state, *table))
        scores = self._trace["score"][: len(cards)].astype(float)
        odds = np.exp(scores - scores.max())
        return dict(zip(cards, (odds / odds.sum()).tolist(), strict=True))
