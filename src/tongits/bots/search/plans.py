"""The whole-turn plans that are worth comparing."""

from collections import defaultdict
from typing import NamedTuple

from tongits.kernel import bridge, layout
from tongits.kernel.position import Laying, Plan, Position

_POLICY_SAMPLES = 48
# What a plan that the policy never plays is credited with.
_UNUSUAL = 0.01


class Breadth(NamedTuple):
    layings: int
    plans: int


def same_turn(plan: Plan) -> frozenset[object]:
    """A key that is equal for two orders of one turn."""
    return frozenset(plan)


def candidates(position: Position, breadth: Breadth, seed: int) -> dict[Plan, float]:
    """Plans for the rest of the turn, likeliest first, with the policy's chance of each."""
    usual = position.usual_turns(_POLICY_SAMPLES, seed)
    shares: defaultdict[frozenset[object], float] = defaultdict(float)
    for plan, count in usual.items():
        laid = plan[:-1] if plan[-1][0] == layout.DISCARD else plan
        shares[same_turn(laid)] += count / _POLICY_SAMPLES

    def share(steps: Plan) -> float:
        return max(shares.get(same_turn(steps), 0), _UNUSUAL)

    moves: list[Plan] = [((kind, 0, 0),) for kind in position.plain_moves()]
    plain = {plan: share(plan) for plan in moves}
    if position.phase == layout.ANSWER:
        return plain
    layings = position.layings()
    if position.phase == layout.START:
        del layings[0]
    layings.sort(key=lambda laying: (-share(laying.steps), laying.points))
    chances = {plan: count / _POLICY_SAMPLES for plan, count in usual.items() if plan not in plain}
    known = {same_turn(plan) for plan in chances}
    firsts = []
    for laying in layings[: breadth.layings]:
        endings = _endings(position, laying)
        firsts.append(same_turn(next(iter(endings))))
        for plan, chance in endings.items():
            if same_turn(plan) not in known:
                chances[plan] = chance * share(laying.steps)
    # Every laying keeps its best discard; the other places go to the likeliest plans.
    ranked = sorted(chances, key=lambda plan: (same_turn(plan) not in firsts, -chances[plan]))
    return plain | {plan: max(chances[plan], _UNUSUAL) for plan in ranked[: breadth.plans]}


def _endings(position: Position, laying: Laying) -> dict[Plan, float]:
    """The laying followed by each discard, likeliest first."""
    if not laying.hand:
        return {laying.steps: 1.0}
    chances = position.discard_chances(laying)
    # The policy overlooks low cards, and those that a long meld can spare.
    for card in bridge.single_cards(laying.loose | laying.spare):
        chances.setdefault(card, _UNUSUAL / 2)
    ranked = sorted(chances, key=lambda card: -chances[card])
    return {(*laying.steps, (layout.DISCARD, card, 0)): chances[card] for card in ranked}
