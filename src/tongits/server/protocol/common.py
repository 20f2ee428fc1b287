"""Values that requests, commands and messages share."""

import os
import unicodedata
from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

MAX_NICKNAME = 24

# Pydantic parses a whole source file for each class's field docstrings, which takes a second
# in all. Only scripts/api_types.py needs them, and it sets this variable.
DOCUMENTED = ConfigDict(use_attribute_docstrings="TONGITS_FIELD_DOCS" in os.environ)

Level = Literal["easy", "normal", "hard", "expert"]
TableKind = Literal["solo", "friends", "lesson"]
Reaction = Literal["nice", "wow", "oops", "haha", "hurry", "thanks", "good_game", "good_luck"]
RuleValues = dict[str, bool | int | str]
"""A preset's name under "preset", and any options."""

Seat = Annotated[int, Field(ge=0, le=2)]

# Overrides and isolates would reorder the text around a name. Joiners stay: scripts need them.
_REORDERING = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}


def _tidy_nickname(typed: str) -> str:
    name = " ".join(unicodedata.normalize("NFC", typed).split())
    if any(
        unicodedata.category(char) in {"Cc", "Cs"} or unicodedata.bidirectional(char) in _REORDERING
        for char in name
    ):
        raise ValueError("a nickname cannot hold control characters")
    if all(unicodedata.category(char) in {"Cf", "Zs", "Mn"} for char in name):
        raise ValueError("a nickname needs at least one visible character")
    if len(name) > MAX_NICKNAME:
        raise ValueError(f"a nickname has at most {MAX_NICKNAME} characters")
    return name


Nickname = Annotated[str, Field(max_length=200), AfterValidator(_tidy_nickname)]


class Incoming(BaseModel):
    """Sent by a browser. An unknown field is an error, so that a typo is never ignored."""

    model_config = DOCUMENTED | ConfigDict(extra="forbid", frozen=True)


class MatchLength(Incoming):
    """A number of rounds, first to a number of chips, or (with neither) open-ended."""

    rounds: Annotated[int, Field(ge=1, le=1000)] | None = None
    chips: Annotated[int, Field(ge=1, le=10_000_000)] | None = None


class TableSettings(Incoming):
    """What the host chooses. It is locked by the first deal."""

    rules: RuleValues = {"preset": "standard"}
    """A preset plus overrides; the stake is the option "stake"."""
    length: MatchLength = MatchLength()
    level: Level = "normal"
    """How well the bots in the empty seats play."""
    turn_seconds: Annotated[int, Field(ge=10, le=300)] | None = None
    """The turn clock. Only tables with friends have one."""
    coach: bool = False
    """Whether a table with friends allows the coach. Solo tables always do."""
