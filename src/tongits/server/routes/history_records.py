"""Records going out as downloads, and coming back as replays."""

import io
import json
from collections.abc import Iterable
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Depends, Query, Request, Response

from tongits import Round, TongitsError, arrange
from tongits.engine.cards import names
from tongits.records import fair
from tongits.records.files import entries_in
from tongits.records.record import Record
from tongits.server.dependencies import Db, Player, rate_limit
from tongits.server.errors import Refusal
from tongits.server.protocol.common import RuleValues
from tongits.server.protocol.messages import Arrangement, Outgoing, PlayedMove, RoundInfo
from tongits.server.routes.history import MatchNumber, TableId, rounds_of_match
from tongits.server.store.rounds import finished_round
from tongits.server.store.schema import rounds
from tongits.server.tables.telling import arrangement_info, move_info, view_info

router = APIRouter()
_REPLAYS = rate_limit(120, 60)


class Frame(Outgoing):
    """One position of a replay, with nothing hidden."""

    position: RoundInfo
    hands: list[Arrangement]
    played: PlayedMove | None
    """The move that led here."""
    drawn: str | None
    """The card that this move took from the stock."""


class Replay(Outgoing):
    rules: RuleValues
    frames: list[Frame]
    stock: list[str]
    """As dealt, top first."""
    proof: Literal["holds", "none", "fails"]
    commitment: str | None


class OwnReplay(Replay):
    table_id: str
    number: int
    seat: int
    nicknames: list[str | None]
    stand_in_moves: list[int]


class OpenedReplay(Replay):
    records: int
    """How many the file holds."""


@router.get("/api/rounds/{round_id}/replay", dependencies=[_REPLAYS])
def own_replay(round_id: str, player: Player, db: Db) -> OwnReplay:
    past = finished_round(db, player, round_id)
    return {
        **_replay(Record.from_dict(past.record)),
        "table_id": past.table_id,
        "number": past.number,
        "seat": past.seat,
        "nicknames": past.nicknames,
        "stand_in_moves": past.stand_in_moves,
    }


async def _body(request: Request) -> bytes:
    return await request.body()


@router.post("/api/replay", dependencies=[_REPLAYS])
def opened_replay(
    file: Annotated[bytes, Depends(_body)],
    lines: bool = False,
    index: Annotated[int, Query(ge=0)] = 0,
) -> OpenedReplay:
    """Replay a record from a file, which is the body. `lines` says that it is a .jsonl."""
    text = io.TextIOWrapper(io.BytesIO(file), encoding="utf-8-sig", errors="replace")
    entries = list(entries_in(text, one_per_line=lines))
    if index >= len(entries):
        raise Refusal("no_such_record", f"The file holds only {len(entries)} record(s).")
    return {**_replay(entries[index].record()), "records": len(entries)}


@router.get("/api/rounds/{round_id}/record", response_class=Response)
def round_record(round_id: str, player: Player, db: Db) -> Response:
    past = finished_round(db, player, round_id)
    name = f"tongits-{past.table_id[:6]}-{past.match_number}-round-{past.number}.json"
    return _download(name, "application/json", [past.record])


@router.get("/api/matches/{table_id}/{number}/records", response_class=Response)
def match_records(table_id: TableId, number: MatchNumber, player: Player, db: Db) -> Response:
    records = [row.record for row in rounds_of_match(db, player, table_id, number, rounds.c.record)]
    return _download(f"tongits-{table_id[:6]}-{number}.jsonl", "application/jsonl", records)


def _download(name: str, media_type: str, records: Iterable[dict[str, Any]]) -> Response:
    text = "".join(json.dumps(record, separators=(",", ":")) + "\n" for record in records)
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(text, media_type=media_type, headers=headers)


def _replay(record: Record) -> Replay:
    replay: Replay = {
        "rules": record.start.rules.to_dict(),
        "frames": [_frame(round) for round in record.positions()],
        "stock": names(record.start.stock),
        "proof": "holds",
        "commitment": None,
    }
    try:
        replay["commitment"] = fair.verify(record).commitment
    except TongitsError as error:
        replay["proof"] = "none" if error.reason == "no_proof" else "fails"
    return replay


def _frame(round: Round) -> Frame:
    position = view_info(round.view(None))
    for shown, meld in zip(position["melds"], round.melds, strict=True):
        shown["cards"] = shown["cards"] or names(meld.cards)
    frame: Frame = {
        "position": position,
        "hands": [arrangement_info(arrange(hand, round.rules)) for hand in round.hands],
        "played": None,
        "drawn": None,
    }
    if round.history:
        seat, move = round.history[-1]
        frame["played"] = {**move_info(move), "seat": seat}
        frame["drawn"] = str(round.drawn) if move.kind == "stock" else None
    return frame
