"""Score sheets for games with real cards."""

import secrets
from dataclasses import replace
from typing import Annotated

from fastapi import APIRouter, Depends, Response

from tongits import Rules
from tongits.engine.table import SEATS
from tongits.scorekeeper.document import entry_from_dict
from tongits.scorekeeper.sheet import Sheet
from tongits.scorekeeper.spreadsheet import to_csv
from tongits.server import score_sheet
from tongits.server.dependencies import Db, Player, rate_limit
from tongits.server.errors import Refusal
from tongits.server.protocol.rules import StoredId
from tongits.server.protocol.sheets import (
    NewSheet,
    RoundChange,
    RoundDraft,
    RoundFacts,
    ScoreSheet,
    SheetChange,
    SheetSummary,
)
from tongits.server.store import sheets

router = APIRouter()


def _own_sheet(sheet_id: StoredId, db: Db, player: Player) -> sheets.Kept:
    kept = sheets.find_sheet(db, sheet_id)
    if kept.keeper != player:
        raise Refusal("not_keeper", "Only the one who keeps this sheet can change it.", 403)
    return kept


OwnSheet = Annotated[sheets.Kept, Depends(_own_sheet)]


@router.get("/api/sheets")
def list_sheets(db: Db, player: Player) -> list[SheetSummary]:
    return [score_sheet.summary(kept) for kept in sheets.sheets_of(db, player)]


@router.post("/api/sheets", status_code=201, dependencies=[rate_limit(60, 600)])
def start_sheet(form: NewSheet, db: Db, player: Player) -> ScoreSheet:
    sheet = Sheet(
        names=tuple(form.names),
        rules=Rules.from_dict(form.rules),
        rules_name=form.rules_name,
        first_dealer=secrets.choice(SEATS) if form.first_dealer is None else form.first_dealer,
    )
    return score_sheet.whole_sheet(sheets.add_sheet(db, player, sheet), player)


@router.get("/api/sheets/{sheet_id}")
def read_sheet(
    sheet_id: StoredId, db: Db, player: Player, seen: int | None = None
) -> ScoreSheet | None:
    """Null while the sheet is still at revision `seen`, which makes following it cheap."""
    if seen is not None and seen == sheets.revision_of(db, sheet_id):
        return None
    return score_sheet.whole_sheet(sheets.find_sheet(db, sheet_id), player)


@router.get("/api/sheets/{sheet_id}/csv", response_class=Response)
def export_sheet(sheet_id: StoredId, db: Db) -> Response:
    kept = sheets.find_sheet(db, sheet_id)
    headers = {"Content-Disposition": f"attachment; filename=tongits-{kept.created_at.date()}.csv"}
    return Response(to_csv(kept.sheet), media_type="text/csv", headers=headers)


@router.patch("/api/sheets/{sheet_id}")
def change_sheet(kept: OwnSheet, change: SheetChange, db: Db) -> ScoreSheet:
    fields = change.model_dump(exclude={"revision"}, exclude_none=True)
    if change.names:
        fields["names"] = tuple(change.names)
    return _saved(db, kept, change.revision, replace(kept.sheet, **fields))


@router.delete("/api/sheets/{sheet_id}", status_code=204)
def delete_sheet(kept: OwnSheet, db: Db) -> None:
    sheets.delete_sheet(db, kept)


@router.post("/api/sheets/{sheet_id}/rounds/{number}/draft")
def draft_round(kept: OwnSheet, number: int, facts: RoundFacts) -> RoundDraft:
    """What a half-entered round still needs, or what it would pay. Nothing is stored."""
    return score_sheet.draft(kept.sheet, number, entry_from_dict(facts.model_dump()))


@router.put("/api/sheets/{sheet_id}/rounds/{number}")
def enter_round(kept: OwnSheet, number: int, change: RoundChange, db: Db) -> ScoreSheet:
    """Add the next round or correct an earlier one."""
    entry = entry_from_dict(change.facts.model_dump())
    return _saved(db, kept, change.revision, kept.sheet.with_round(number, entry))


@router.delete("/api/sheets/{sheet_id}/rounds/{number}")
def remove_round(kept: OwnSheet, number: int, revision: int, db: Db) -> ScoreSheet:
    return _saved(db, kept, revision, kept.sheet.without_round(number))


def _saved(db: Db, kept: sheets.Kept, seen: int, sheet: Sheet) -> ScoreSheet:
    return score_sheet.whole_sheet(sheets.save_sheet(db, kept, seen, sheet), kept.keeper)
