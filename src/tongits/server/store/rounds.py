"""A player's finished rounds. Every query is by player, so nobody reads another's."""

from dataclasses import dataclass, fields
from datetime import datetime
from typing import Any

from sqlalchemy import Engine, select

from tongits.server.errors import Refusal
from tongits.server.protocol.common import Level, TableKind
from tongits.server.store.schema import round_players, rounds


@dataclass(frozen=True)
class FinishedRound:
    """A round from one player's side."""

    id: str
    table_id: str
    kind: TableKind
    match_number: int
    number: int
    level: Level
    nicknames: list[str | None]
    """By seat: None for a bot, empty for a person who gave no nickname."""
    record: dict[str, Any]
    ending: str
    winner: int | None
    pot_share: int | None
    """On the last round of a finished match: what each seat got back from the pot."""
    seat: int
    chips: int
    burned: bool
    stand_in_moves: list[int]
    """Indexes of the moves that Normal made for this player."""
    finished_at: datetime


_COLUMNS = {**rounds.c, **round_players.c}
_QUERY = select(*(_COLUMNS[field.name] for field in fields(FinishedRound))).select_from(
    round_players.join(rounds)
)


def finished_rounds(
    db: Engine, player: str, *, limit: int | None = None, before: datetime | None = None
) -> list[FinishedRound]:
    """Newest first. Lessons are not kept."""
    query = _QUERY.where(round_players.c.player == player)
    if before is not None:
        query = query.where(round_players.c.finished_at < before)
    with db.connect() as connection:
        rows = connection.execute(query.order_by(round_players.c.finished_at.desc()).limit(limit))
        return [FinishedRound(*row) for row in rows]


def finished_round(db: Engine, player: str, round_id: str) -> FinishedRound:
    """Refuses alike a round that is unknown, unfinished or someone else's."""
    query = _QUERY.where(round_players.c.player == player, rounds.c.id == round_id)
    with db.connect() as connection:
        # PostgreSQL refuses NUL in text, and no id has anything but letters and digits.
        row = connection.execute(query).first() if round_id.isalnum() else None
    if row is None:
        raise Refusal("no_such_round", "You have no finished round by that name.", 404)
    return FinishedRound(*row)
