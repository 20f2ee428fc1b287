"""What the keeper tells the scorekeeper about one round."""

from dataclasses import dataclass
from typing import Literal

from tongits.engine.cards import Cards
from tongits.engine.points import arrange
from tongits.engine.rules import Rules

Answer = Literal["fight", "fold"]


@dataclass(frozen=True)
class Holding:
    """One player's part of an entry. None is a fact not given.

    The bonus counts belong to the player, so they never pass to another when the winner changes.
    """

    opened: bool | None = None
    answer: Answer | None = None
    points: int | None = None
    cards: Cards | None = None
    """The hand, card by card. It takes the place of `points`."""
    aces: int | None = None
    kings: int | None = None
    fours: int | None = None

    def counted(self, rules: Rules) -> int | None:
        return self.points if self.cards is None else arrange(self.cards, rules).points


@dataclass(frozen=True)
class Entry:
    """A round, perhaps half entered. "call" covers a Draw whether or not anybody fought.

    `seat` went out, called, or took the last stock card. `dealer` is given only when being the
    dealer wins the round.
    """

    ending: Literal["tongits", "call", "stock"]
    seat: int | None = None
    dealer: int | None = None
    players: tuple[Holding, ...] = (Holding(), Holding(), Holding())
