"""The melds on the table, and what laying cards does to them."""

from dataclasses import dataclass, replace

from tongits.engine.cards import Cards
from tongits.engine.moves import Move
from tongits.engine.rules import Rules

SEATS = (0, 1, 2)


def seats_from(first: int) -> tuple[int, int, int]:
    """All three seats in turn order."""
    return first % 3, (first + 1) % 3, (first + 2) % 3


@dataclass(frozen=True)
class TableMeld:
    """`laid` is the meld before any sapaw. In a view, another seat's secret has no cards."""

    owner: int
    cards: Cards
    laid: Cards
    secret: bool = False


Melds = tuple[TableMeld, ...]


def opened_seats(melds: Melds) -> tuple[bool, ...]:
    owners = {meld.owner for meld in melds}
    return tuple(seat in owners for seat in SEATS)


def cards_laid(move: Move, discards: Cards) -> Cards:
    """The cards that a take, meld, secret or sapaw puts on the table."""
    return tuple(sorted(move.cards + discards[-1:])) if move.kind == "take" else move.cards


def melds_after(melds: Melds, seat: int, move: Move, discards: Cards) -> Melds:
    cards = cards_laid(move, discards)
    if move.onto is None:
        return (*melds, TableMeld(seat, cards, cards, secret=move.kind == "secret"))
    target = melds[move.onto]
    grown = replace(target, cards=tuple(sorted(target.cards + cards)))
    return (*melds[: move.onto], grown, *melds[move.onto + 1 :])


def blocked_after(
    blocked: tuple[bool, ...], seat: int, move: Move, melds: Melds, rules: Rules
) -> tuple[bool, ...]:
    after = list(blocked)
    if move.kind in ("stock", "take"):
        after[seat] = False
    if move.onto is not None:
        owner = melds[move.onto].owner
        if owner != seat or rules.own_sapaw_blocks:
            after[owner] = True
    return tuple(after)
