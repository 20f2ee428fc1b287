"""Making, finding and continuing tables."""

import re
import unicodedata

from fastapi import APIRouter, Request

from tongits.server.dependencies import Db, Guess, Player, Server
from tongits.server.errors import Refusal
from tongits.server.protocol.http import JoinCode, NewTable, OpenTable, TableAddress
from tongits.server.store import tables as stored
from tongits.server.tables.broadcast import length_info

router = APIRouter()

MAX_LISTED = 10


@router.post("/api/tables")
async def create_table(
    wanted: NewTable, request: Request, player: Player, server: Server
) -> TableAddress:
    server.limits.bucket("tables", server.config.limits.new_tables, request).spend()
    state = await server.tables.create(wanted, player)
    return TableAddress(id=state.id, code=state.code)


@router.get("/api/tables")
def unfinished_tables(player: Player, db: Db) -> list[OpenTable]:
    return [
        OpenTable(
            id=state.id,
            kind=state.kind,
            status=state.status,
            preset=state.rules.preset,
            level=state.settings.level,
            length=length_info(state),
            rounds_played=state.match.played if state.match else 0,
            chips=state.match.chips[state.seat_of(player) or 0] if state.match else 0,
            nicknames=[
                each.nickname or "" for each in state.people.values() if each.player != player
            ],
            updated_at=updated_at,
        )
        for state, updated_at in stored.unfinished(db, player, MAX_LISTED)
    ]


@router.post("/api/join")
def find_by_code(typed: JoinCode, guess: Guess, db: Db) -> TableAddress:
    code = re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", typed.code)).upper()
    table_id = stored.with_code(db, code)
    if table_id is None:
        raise Refusal("no_such_code", "No table has that code. Check it with your host.", 404)
    guess.refund()
    return TableAddress(id=table_id, code=code)
