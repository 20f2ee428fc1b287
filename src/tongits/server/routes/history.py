"""A player's finished matches and rounds, and what they add up to."""

from collections import Counter
from collections.abc import Sequence
from datetime import datetime
from itertools import accumulate
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Path, Query
from pydantic import BaseModel
from sqlalchemy import ColumnElement, Row, Select, and_, case, func, select

from tongits.engine.verdict import Ending
from tongits.server.dependencies import Db, Player
from tongits.server.errors import Refusal
from tongits.server.protocol.common import DOCUMENTED, Level, TableKind
from tongits.server.store.schema import round_players, rounds

router = APIRouter()

PAGE = 20
CHARTED_ROUNDS = 200

Group = Literal["easy", "normal", "hard", "expert", "friends"]
TableId = Annotated[str, Path(pattern=r"^[0-9a-z]{1,32}$")]
MatchNumber = Annotated[int, Path(ge=1, le=10**9)]


class Documented(BaseModel):
    model_config = DOCUMENTED


class PastMatch(Documented):
    table_id: str
    number: int
    kind: TableKind
    level: Level
    preset: str
    seat: int
    nicknames: list[str | None]
    """By seat: null for a bot, empty for a person who gave none."""
    rounds: int
    wins: int
    chips: int
    """The pot's share included."""
    pot_share: int | None
    """Null until the match has ended."""
    played_at: datetime


class PastMatches(Documented):
    matches: list[PastMatch]
    more: bool


class PastRound(Documented):
    id: str
    number: int
    ending: Ending
    winner: int | None
    chips: int
    burned: bool


class EndingCount(Documented):
    ending: Ending
    won: int
    lost: int


class Statistics(Documented):
    group: Group
    """The difficulty of solo rounds, or rounds with friends."""
    rounds: int
    wins: int
    burned: int
    chips: int
    endings: list[EndingCount]
    running_chips: list[int]
    """The total before the charted rounds, which are the latest, and after each of them."""


def own_rounds(player: str, *columns: ColumnElement[Any]) -> Select[Any]:
    """Every query starts here, so that none sees a round in progress or another player's."""
    joined = round_players.join(rounds)
    return select(*columns).select_from(joined).where(round_players.c.player == player)


def rounds_of_match(
    db: Db, player: str, table_id: str, number: int, *columns: ColumnElement[Any]
) -> Sequence[Row[Any]]:
    query = own_rounds(player, *columns).order_by(rounds.c.number)
    query = query.where(rounds.c.table_id == table_id, rounds.c.match_number == number)
    with db.connect() as connection:
        rows = connection.execute(query).all()
    if not rows:
        raise Refusal("no_such_match", "You have finished no round of that match.", 404)
    return rows


@router.get("/api/matches")
def past_matches(
    player: Player, db: Db, skip: Annotated[int, Query(ge=0, le=10**9)] = 0
) -> PastMatches:
    """The latest first."""
    totals = (
        own_rounds(
            player,
            rounds.c.table_id,
            rounds.c.match_number,
            func.max(rounds.c.number).label("last"),
            func.count().label("rounds"),
            func.count(case((rounds.c.winner == round_players.c.seat, 1))).label("wins"),
            func.sum(round_players.c.chips).label("won"),
        )
        .group_by(rounds.c.table_id, rounds.c.match_number)
        .order_by(func.max(round_players.c.finished_at).desc(), rounds.c.table_id)
        .offset(skip)
        .limit(PAGE + 1)
        .subquery()
    )
    is_last_round = and_(
        rounds.c.table_id == totals.c.table_id,
        rounds.c.match_number == totals.c.match_number,
        rounds.c.number == totals.c.last,
    )
    query = (
        own_rounds(player, *rounds.c, round_players.c.seat, round_players.c.finished_at)
        .add_columns(totals.c.rounds, totals.c.wins, totals.c.won)
        .join(totals, is_last_round)
        .order_by(round_players.c.finished_at.desc(), rounds.c.table_id)
    )
    with db.connect() as connection:
        rows = connection.execute(query).all()
    return PastMatches(matches=[_past_match(row) for row in rows[:PAGE]], more=len(rows) > PAGE)


def _past_match(row: Row[Any]) -> PastMatch:
    return PastMatch(
        table_id=row.table_id,
        number=row.match_number,
        kind=row.kind,
        level=row.level,
        preset=row.record["rules"]["preset"],
        seat=row.seat,
        nicknames=row.nicknames,
        rounds=row.rounds,
        wins=row.wins,
        chips=row.won + (row.pot_share or 0),
        pot_share=row.pot_share,
        played_at=row.finished_at,
    )


@router.get("/api/matches/{table_id}/{number}")
def past_rounds(table_id: TableId, number: MatchNumber, player: Player, db: Db) -> list[PastRound]:
    shared = rounds.c.id, rounds.c.number, rounds.c.ending, rounds.c.winner
    own = round_players.c.chips, round_players.c.burned
    rows = rounds_of_match(db, player, table_id, number, *shared, *own)
    return [PastRound.model_validate(row, from_attributes=True) for row in rows]


@router.get("/api/statistics")
def statistics(player: Player, db: Db) -> list[Statistics]:
    """One entry for each group with a finished round, the latest played first."""
    query = own_rounds(
        player,
        case((rounds.c.kind == "friends", rounds.c.kind), else_=rounds.c.level).label("group"),
        rounds.c.ending,
        (rounds.c.winner == round_players.c.seat).label("won"),
        round_players.c.burned,
        (round_players.c.chips + func.coalesce(rounds.c.pot_share, 0)).label("chips"),
    ).order_by(round_players.c.finished_at.desc())
    groups: dict[Group, list[Row[Any]]] = {}
    with db.connect() as connection:
        for row in connection.execute(query):
            groups.setdefault(row.group, []).append(row)
    return [_statistics(group, rows[::-1]) for group, rows in groups.items()]


def _statistics(group: Group, rows: Sequence[Row[Any]]) -> Statistics:
    counts = Counter((row.ending, bool(row.won)) for row in rows)
    running = list(accumulate((row.chips for row in rows), initial=0))
    endings: tuple[Ending, ...] = ("tongits", "draw", "fight", "stock")
    return Statistics(
        group=group,
        rounds=len(rows),
        wins=sum(counts[ending, True] for ending in endings),
        burned=sum(row.burned for row in rows),
        chips=running[-1],
        endings=[
            EndingCount(ending=ending, won=counts[ending, True], lost=counts[ending, False])
            for ending in endings
        ],
        running_chips=running[-CHARTED_ROUNDS - 1 :],
    )
