"""What a route can ask for."""

from dataclasses import dataclass
from typing import Annotated, Any

from fastapi import Depends
from sqlalchemy import Engine
from starlette.requests import HTTPConnection

from tongits import View
from tongits.server.config import Rate, ServerConfig
from tongits.server.errors import no_such_table
from tongits.server.identity import browser_of
from tongits.server.limits import AddressLimits, Bucket
from tongits.server.store.players import player_of
from tongits.server.tables.play import current_deal
from tongits.server.tables.registry import Registry


@dataclass(frozen=True)
class Services:
    config: ServerConfig
    db: Engine
    tables: Registry
    limits: AddressLimits


async def _services(connection: HTTPConnection) -> Services:
    services: Services = connection.app.state.services
    return services


Server = Annotated[Services, Depends(_services)]


async def _db(server: Server) -> Engine:
    return server.db


Db = Annotated[Engine, Depends(_db)]
"""Calls to it block, so use it in plain `def` routes, which run in threads."""


def _player(connection: HTTPConnection, db: Db) -> str:
    return player_of(db, browser_of(connection))


Player = Annotated[str, Depends(_player)]
"""The asker's id. It is never sent to a browser."""


@dataclass(frozen=True)
class SeatAtTable:
    seat: int
    view: View
    round_id: str
    coach_allowed: bool


async def _seated(table_id: str, player: Player, server: Server) -> SeatAtTable:
    state = await server.tables.peek(table_id)
    seat = state.seat_of(player)
    if seat is None:
        raise no_such_table()
    deal = current_deal(state)
    return SeatAtTable(seat, deal.round.view(seat), deal.id, state.coach_allowed)


Seated = Annotated[SeatAtTable, Depends(_seated)]
"""The asker's own view, for a path under /api/tables/{table_id}/."""


async def _guesses(connection: HTTPConnection, server: Server) -> Bucket:
    bucket = server.limits.bucket("guesses", server.config.limits.wrong_guesses, connection)
    bucket.spend()
    return bucket


Guess = Annotated[Bucket, Depends(_guesses)]
"""Counts a guess at a code against the asker's address. Call `refund` if it was right."""


def rate_limit(count: int, seconds: float) -> Any:
    """For a route's `dependencies`. Routes that are given the same one share its allowance."""

    async def spend(connection: HTTPConnection, server: Server) -> None:
        server.limits.bucket(spend, Rate(count, seconds), connection).spend()

    return Depends(spend)
