"""Score sheets. Anyone with a sheet's id may read it; only its keeper may change it."""

import secrets
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any

from sqlalchemy import JSON, Column, Engine, Integer, Row, String, Table, func, select

from tongits.scorekeeper.document import sheet_from_dict, sheet_to_dict
from tongits.scorekeeper.sheet import Sheet
from tongits.server.errors import Refusal
from tongits.server.store.schema import Moment, metadata, now

MAX_SHEETS = 100

score_sheets = Table(
    "score_sheets",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("keeper", String(32), nullable=False, index=True),
    Column("revision", Integer, nullable=False),
    Column("document", JSON, nullable=False),
    Column("created_at", Moment, nullable=False),
)


@dataclass(frozen=True)
class Kept:
    """`revision` counts the changes, so that none is ever made over another unseen."""

    id: str
    keeper: str
    revision: int
    sheet: Sheet
    created_at: datetime


def add_sheet(db: Engine, keeper: str, sheet: Sheet) -> Kept:
    kept = Kept(secrets.token_hex(12), keeper, 0, sheet, now())
    count = select(func.count()).where(score_sheets.c.keeper == keeper)
    with db.begin() as connection:
        if connection.execute(count).scalar_one() >= MAX_SHEETS:
            message = f"You can keep {MAX_SHEETS} sheets. Delete an old one to start another."
            raise Refusal("too_many_sheets", message, 409, limit=MAX_SHEETS)
        connection.execute(
            score_sheets.insert().values(
                id=kept.id,
                keeper=keeper,
                revision=kept.revision,
                document=sheet_to_dict(sheet),
                created_at=kept.created_at,
            )
        )
    return kept


def sheets_of(db: Engine, keeper: str) -> list[Kept]:
    """Newest first."""
    mine = select(score_sheets).where(score_sheets.c.keeper == keeper)
    with db.connect() as connection:
        return list(map(_kept, connection.execute(mine.order_by(score_sheets.c.created_at.desc()))))


def revision_of(db: Engine, sheet_id: str) -> int | None:
    query = select(score_sheets.c.revision).where(score_sheets.c.id == sheet_id)
    with db.connect() as connection:
        revision: int | None = connection.scalar(query)
    return revision


def find_sheet(db: Engine, sheet_id: str) -> Kept:
    with db.connect() as connection:
        row = connection.execute(select(score_sheets).where(score_sheets.c.id == sheet_id)).first()
    if row is None:
        raise Refusal("no_such_sheet", "There is no such score sheet. It may be deleted.", 404)
    return _kept(row)


def save_sheet(db: Engine, kept: Kept, seen: int, sheet: Sheet) -> Kept:
    """Store `sheet`, a change to `kept` that was asked for by someone who saw revision `seen`."""
    # The same request again, after a double tap or a lost answer.
    if sheet == kept.sheet:
        return kept
    unchanged = score_sheets.update().where(
        score_sheets.c.id == kept.id, score_sheets.c.revision == kept.revision
    )
    saved = replace(kept, revision=kept.revision + 1, sheet=sheet)
    change = unchanged.values(revision=saved.revision, document=sheet_to_dict(sheet))
    with db.begin() as connection:
        if seen != kept.revision or not connection.execute(change).rowcount:
            message = "The sheet was changed somewhere else. Look at it again, then retry."
            raise Refusal("sheet_changed", message, 409)
    return saved


def delete_sheet(db: Engine, kept: Kept) -> None:
    with db.begin() as connection:
        connection.execute(score_sheets.delete().where(score_sheets.c.id == kept.id))


def _kept(row: Row[Any]) -> Kept:
    return Kept(row.id, row.keeper, row.revision, sheet_from_dict(row.document), row.created_at)
