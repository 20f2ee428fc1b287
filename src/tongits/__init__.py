"""Tongits, the Filipino three-player rummy game.

The names here are the public API. Everything in the subpackages is internal, unless the docs
name it.
"""

from tongits.engine.cards import Card
from tongits.engine.dealing import deal, deal_from_deck, deal_from_hands
from tongits.engine.errors import IllegalMove, TongitsError, UnreadableMove
from tongits.engine.match import Match
from tongits.engine.moves import Move
from tongits.engine.notation import parse_cards, parse_move
from tongits.engine.payout import Carry, Payment, Result
from tongits.engine.points import Arrangement, arrange
from tongits.engine.round import Round
from tongits.engine.rules import Rules
from tongits.engine.table import TableMeld
from tongits.engine.view import View

__all__ = [
    "Arrangement",
    "Card",
    "Carry",
    "IllegalMove",
    "Match",
    "Move",
    "Payment",
    "Result",
    "Round",
    "Rules",
    "TableMeld",
    "TongitsError",
    "UnreadableMove",
    "View",
    "arrange",
    "deal",
    "deal_from_deck",
    "deal_from_hands",
    "parse_cards",
    "parse_move",
]
