"""Simple players that strength is measured against."""

from random import Random

from tongits.bots import counting, normal
from tongits.engine.moves import CALL, FIGHT, FOLD, STOCK, Move
from tongits.engine.view import View

GREEDY_CALLS_ON = 8
GREEDY_FIGHTS_ON = 12


def random(view: View, chance: Random) -> Move:
    return chance.choice(view.legal)


def greedy(view: View, chance: Random) -> Move:
    """Takes any discard that melds, lays everything and throws its highest loose card."""
    points = view.arrangement.points
    if view.phase == "answer":
        return FIGHT if points <= GREEDY_FIGHTS_ON else FOLD
    if view.phase == "start":
        if CALL in view.legal and points <= GREEDY_CALLS_ON:
            return CALL
        takes = counting.moves_of(view, "take")
        return min(takes, key=lambda move: counting.points_left(view, move), default=STOCK)
    laying = counting.best_meld_moves(view) or counting.moves_of(view, "sapaw", "meld")
    return laying[0] if laying else Move("discard", (max(counting.spare_cards(view)),))


def always_call(view: View, chance: Random) -> Move:
    """Normal, but it calls and fights whenever it may."""
    for move in (CALL, FIGHT):
        if move in view.legal:
            return move
    return normal.choose(view, chance)
