"""Finished reviews, and how each player did at the puzzles."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from typing import Any

from pydantic import TypeAdapter
from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    Date,
    Engine,
    ForeignKey,
    Integer,
    String,
    Table,
    insert,
    select,
    update,
)
from sqlalchemy.exc import IntegrityError

from tongits.coach.review import Judgement
from tongits.server.store.schema import metadata

REVIEW_VERSION = 1

# Only the figures are kept. Reasons are worked out on reading, so their wording may change.
reviews = Table(
    "reviews",
    metadata,
    Column("round_id", ForeignKey("rounds.id"), primary_key=True),
    Column("seat", Integer, primary_key=True, autoincrement=False),
    Column("version", Integer, nullable=False),
    Column("judgements", JSON, nullable=False),
)

puzzle_results = Table(
    "puzzle_results",
    metadata,
    Column("player", String(32), primary_key=True),
    Column("puzzle", String(16), primary_key=True),
    Column("solved", Boolean, nullable=False),
    Column("first_try", Boolean, nullable=False),
)

# The days on which a player solved that day's puzzle.
puzzle_days = Table(
    "puzzle_days",
    metadata,
    Column("player", String(32), primary_key=True),
    Column("day", Date, primary_key=True),
)

_JUDGEMENTS = TypeAdapter(list[Judgement])


def _insert_once(db: Engine, table: Table, **row: Any) -> None:
    """The first row stands: another tab or server may have written it just now."""
    with suppress(IntegrityError), db.begin() as connection:
        connection.execute(insert(table).values(row))


def keep_review(db: Engine, round_id: str, seat: int, judgements: list[Judgement]) -> None:
    written = _JUDGEMENTS.dump_python(judgements, mode="json")
    _insert_once(
        db, reviews, round_id=round_id, seat=seat, version=REVIEW_VERSION, judgements=written
    )


def kept_reviews(db: Engine, round_ids: Sequence[str]) -> dict[tuple[str, int], list[Judgement]]:
    """By round and seat."""
    with db.connect() as connection:
        rows = connection.execute(select(reviews).where(reviews.c.round_id.in_(round_ids)))
        return {
            (row.round_id, row.seat): _JUDGEMENTS.validate_python(row.judgements) for row in rows
        }


def note_try(db: Engine, player: str, puzzle: str, *, solved: bool) -> None:
    _insert_once(db, puzzle_results, player=player, puzzle=puzzle, solved=solved, first_try=solved)
    if solved:
        own = (puzzle_results.c.player == player, puzzle_results.c.puzzle == puzzle)
        with db.begin() as connection:
            connection.execute(update(puzzle_results).where(*own).values(solved=True))


def note_daily(db: Engine, player: str, day: date) -> None:
    _insert_once(db, puzzle_days, player=player, day=day)


def tries_of(db: Engine, player: str) -> dict[str, tuple[bool, bool]]:
    """For each puzzle tried: whether it is solved, and whether at the first try."""
    with db.connect() as connection:
        rows = connection.execute(select(puzzle_results).where(puzzle_results.c.player == player))
        return {row.puzzle: (row.solved, row.first_try) for row in rows}


def days_of(db: Engine, player: str) -> set[date]:
    with db.connect() as connection:
        query = select(puzzle_days.c.day).where(puzzle_days.c.player == player)
        return set(connection.scalars(query))
