"""A fact is a sentence's key with the values that fill it. Words are chosen where it is shown."""

import json
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache
from importlib.resources import files

from tongits.engine.cards import Card, names
from tongits.engine.notation import parse_card

Value = int | list[str]


@dataclass(frozen=True)
class Fact:
    """A value's name begins with how it is shown: cards, seat, chips, points, held or count."""

    key: str
    values: dict[str, Value] = field(default_factory=dict)


def fact(key: str, **values: int | Card | Iterable[Card]) -> Fact:
    return Fact(key, {name: _plain(value) for name, value in values.items()})


def _plain(value: int | Card | Iterable[Card]) -> Value:
    if isinstance(value, Card):
        return [str(value)]
    return value if isinstance(value, int) else names(value)


@cache
def english() -> dict[str, str]:
    """The client's English sentences, which scripts/coach_english.py copies here."""
    text = files("tongits.coach").joinpath("english.json").read_text(encoding="utf-8")
    sentences: dict[str, str] = json.loads(text)
    return sentences


def in_english(told: Fact) -> str:
    shown = {name: _shown(name, value) for name, value in told.values.items()}
    sentence = english()[told.key].format_map(shown)
    return sentence[0].upper() + sentence[1:]


def _shown(name: str, value: Value) -> str:
    if isinstance(value, list):
        return " ".join(parse_card(card).symbol for card in value)
    if name.startswith("seat"):
        return f"seat {value}"
    for prefix, unit in (("chips", "chip"), ("points", "point"), ("held", "card")):
        if name.startswith(prefix):
            return f"{value:,} {unit}{'' if value == 1 else 's'}"
    return str(value)
