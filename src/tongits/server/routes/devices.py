"""The private link that moves a player to another device."""

from fastapi import APIRouter, Request

from tongits.server.dependencies import Db, Guess, Player, rate_limit
from tongits.server.errors import Refusal
from tongits.server.identity import browser_of
from tongits.server.protocol.http import DeviceClaim, DeviceLink
from tongits.server.store import players

router = APIRouter()


@router.post("/api/device/link", dependencies=[rate_limit(30, 600)])
def make_link(player: Player, db: Db) -> DeviceLink:
    lifetime = int(players.LINK_LIFETIME.total_seconds())
    return DeviceLink(token=players.make_link(db, player), expires_in_seconds=lifetime)


@router.post("/api/device/claim", status_code=204)
def claim_link(claim: DeviceClaim, request: Request, guess: Guess, db: Db) -> None:
    if not players.claim_link(db, claim.token, browser_of(request)):
        raise Refusal("bad_link", "This link has expired or was already used.", 404)
    guess.refund()
