"""Saving and loading tables."""

import re
import secrets
from collections.abc import Collection
from datetime import datetime

from sqlalchemy import Connection, Engine, bindparam, delete, insert, select, update

from tongits.records.record import Record
from tongits.server.errors import no_such_table
from tongits.server.store.journal import Write
from tongits.server.store.schema import (
    now,
    open_seats,
    round_players,
    rounds,
    table_events,
    tables,
)
from tongits.server.store.snapshot import Event, Snapshot
from tongits.server.tables.state import Deal, TableState

_NAME = re.compile(r"[0-9A-Za-z]{1,32}")
_SAVE_SNAPSHOT = update(tables).where(tables.c.id == bindparam("table_id"))


def creation(state: TableState) -> Write:
    def work(connection: Connection) -> None:
        connection.execute(insert(tables), {"id": state.id, "code": state.code, **_saved(state)})
        _save_open_seats(connection, state)

    return Write(work=work)


def claim(table_id: str, server: str) -> Write:
    statement = update(tables).where(tables.c.id == table_id).values(server=server)
    return Write(work=lambda connection: connection.execute(statement))


def probe() -> Write:
    """A write that reaches the disk and leaves nothing behind."""
    row = {"id": secrets.token_hex(10), "snapshot": "", "snapshot_seq": 0, "updated_at": now()}

    def work(connection: Connection) -> None:
        connection.execute(insert(tables), row)
        connection.execute(delete(tables).where(tables.c.id == row["id"]))

    return Write(work=work)


def change(before: TableState, after: TableState, event: Event) -> Write:
    row = {
        "table_id": after.id,
        "seq": after.seq,
        "event": event.model_dump_json(exclude_defaults=True),
    }
    if event.moves and after.status == "playing":
        return Write(row)

    def work(connection: Connection) -> None:
        connection.execute(_SAVE_SNAPSHOT, {"table_id": after.id, **_saved(after)})
        if _may_continue(before) != _may_continue(after):
            _save_open_seats(connection, after)
        if event.moves and after.deal and after.kind != "lesson":
            _save_round(connection, after, after.deal)
        if after.deal and after.match and after.match.over and before.status != "over":
            last_round = update(rounds).where(rounds.c.id == after.deal.id)
            connection.execute(last_round.values(pot_share=after.match.pot_share))

    return Write(row, work)


def _saved(state: TableState) -> dict[str, object]:
    snapshot = Snapshot.of(state).model_dump_json()
    return {"snapshot": snapshot, "snapshot_seq": state.seq, "updated_at": now()}


def _may_continue(state: TableState) -> list[str]:
    if state.status == "over" or state.kind == "lesson":
        return []
    return [person.player for person in state.people.values() if not person.left]


def _save_open_seats(connection: Connection, state: TableState) -> None:
    connection.execute(delete(open_seats).where(open_seats.c.table_id == state.id))
    if rows := [{"table_id": state.id, "player": player} for player in _may_continue(state)]:
        connection.execute(insert(open_seats), rows)


def _save_round(connection: Connection, state: TableState, deal: Deal) -> None:
    result, history = deal.round.result, deal.round.history
    assert result is not None
    record = deal.proof.record(deal.round) if deal.proof else Record.of(deal.round)
    connection.execute(
        insert(rounds),
        {
            "id": deal.id,
            "table_id": state.id,
            "kind": state.kind,
            "match_number": state.match_number,
            "number": deal.number,
            "level": state.settings.level,
            "nicknames": [person and (person.nickname or "") for person in state.seats],
            "record": record.to_dict(),
            "ending": result.ending,
            "winner": result.winner,
        },
    )
    players = [
        {
            "round_id": deal.id,
            "player": person.player,
            "seat": seat,
            "chips": result.chips[seat],
            "burned": seat in result.burned,
            "stand_in_moves": [index for index in deal.stand_in_moves if history[index][0] == seat],
            "finished_at": now(),
        }
        for seat, person in state.people.items()
    ]
    connection.execute(insert(round_players), players)


def load(db: Engine, table_id: str) -> TableState:
    if not _NAME.fullmatch(table_id):
        raise no_such_table()
    # One statement, so that the snapshot and the events are of the same moment.
    later = (table_events.c.table_id == tables.c.id) & (table_events.c.seq > tables.c.snapshot_seq)
    query = (
        select(tables.c.snapshot, table_events.c.event)
        .select_from(tables.outerjoin(table_events, later))
        .where(tables.c.id == table_id)
        .order_by(table_events.c.seq)
    )
    with db.connect() as connection:
        rows = connection.execute(query).all()
    if not rows:
        raise no_such_table()
    state = Snapshot.model_validate_json(rows[0].snapshot).state()
    for row in rows:
        if row.event is not None:
            state = Event.model_validate_json(row.event).applied_to(state)
    return state


def with_code(db: Engine, code: str) -> str | None:
    if not _NAME.fullmatch(code):
        return None
    with db.connect() as connection:
        table_id: str | None = connection.scalar(select(tables.c.id).where(tables.c.code == code))
    return table_id


def unfinished(db: Engine, player: str, limit: int) -> list[tuple[TableState, datetime]]:
    """A player's tables as of their snapshots, the latest first."""
    query = (
        select(tables.c.snapshot, tables.c.updated_at)
        .join(open_seats)
        .where(open_seats.c.player == player)
        .order_by(tables.c.updated_at.desc())
        .limit(limit)
    )
    with db.connect() as connection:
        rows = connection.execute(query).all()
    return [(Snapshot.model_validate_json(row.snapshot).state(), row.updated_at) for row in rows]


def taken_over(db: Engine, table_ids: Collection[str], server: str) -> list[str]:
    """Which of these tables another server has since taken up."""
    query = select(tables.c.id).where(tables.c.id.in_(table_ids), tables.c.server != server)
    with db.connect() as connection:
        return list(connection.scalars(query))
