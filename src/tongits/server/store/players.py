"""Which player a browser is, and the links that carry a player to another device."""

from datetime import timedelta

from sqlalchemy import Engine, delete, insert, or_, select

from tongits.server.identity import digest, new_token
from tongits.server.store.schema import device_links, linked_browsers, now

LINK_LIFETIME = timedelta(minutes=10)


def player_of(db: Engine, browser: str) -> str:
    query = select(linked_browsers.c.player).where(linked_browsers.c.browser == browser)
    with db.connect() as connection:
        return connection.scalar(query) or browser


def make_link(db: Engine, player: str) -> str:
    """A token that works once. It cancels the player's earlier one."""
    token = new_token()
    spent = or_(device_links.c.player == player, device_links.c.expires_at < now())
    with db.begin() as connection:
        connection.execute(delete(device_links).where(spent))
        connection.execute(
            insert(device_links).values(
                token_hash=digest(token), player=player, expires_at=now() + LINK_LIFETIME
            )
        )
    return token


def claim_link(db: Engine, token: str, browser: str) -> bool:
    """Make the browser the player who made the link. False if it is unknown, used or expired."""
    with db.begin() as connection:
        player = connection.scalar(
            delete(device_links)
            .where(device_links.c.token_hash == digest(token), device_links.c.expires_at > now())
            .returning(device_links.c.player)
        )
        if player is None:
            return False
        connection.execute(delete(linked_browsers).where(linked_browsers.c.browser == browser))
        connection.execute(insert(linked_browsers).values(browser=browser, player=player))
    return True
