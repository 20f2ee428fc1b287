"""A sheet as it is stored. Every release must read every earlier version."""

from dataclasses import replace
from typing import Any

from tongits.engine.cards import names
from tongits.engine.errors import TongitsError
from tongits.engine.notation import parse_card
from tongits.engine.rules import Rules
from tongits.scorekeeper.entry import Entry, Holding
from tongits.scorekeeper.sheet import Sheet

VERSION = 1


def sheet_to_dict(sheet: Sheet) -> dict[str, Any]:
    return {
        "version": VERSION,
        "names": list(sheet.names),
        "rules": sheet.rules.to_dict(),
        "rules_name": sheet.rules_name,
        "first_dealer": sheet.first_dealer,
        "entries": [entry_to_dict(entry) for entry in sheet.entries],
        "finished": sheet.finished,
    }


def sheet_from_dict(written: dict[str, Any]) -> Sheet:
    if written["version"] > VERSION:
        message = "This sheet was written by a newer Tongits. Upgrade to open it."
        raise TongitsError("newer_sheet", message)
    return Sheet(
        names=tuple(written["names"]),
        rules=Rules.from_dict(written["rules"]),
        rules_name=written["rules_name"],
        first_dealer=written["first_dealer"],
        entries=tuple(map(entry_from_dict, written["entries"])),
        finished=written["finished"],
    )


def entry_to_dict(entry: Entry) -> dict[str, Any]:
    """The facts that were given, and no others."""
    players = [
        _given(vars(player) | {"cards": None if player.cards is None else names(player.cards)})
        for player in entry.players
    ]
    return _given(vars(entry) | {"players": players})


def entry_from_dict(written: dict[str, Any]) -> Entry:
    players = tuple(map(_holding, written["players"]))
    return Entry(written["ending"], written.get("seat"), written.get("dealer"), players)


def _holding(written: dict[str, Any]) -> Holding:
    cards = written.get("cards")
    hand = None if cards is None else tuple(map(parse_card, cards))
    return replace(Holding(**written), cards=hand)


def _given(facts: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in facts.items() if value is not None}
