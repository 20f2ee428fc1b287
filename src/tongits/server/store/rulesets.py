"""Each player's named house rules."""

import secrets
from dataclasses import dataclass

from sqlalchemy import JSON, Column, Engine, String, Table, delete, insert, select, update

from tongits import Rules
from tongits.server.errors import Refusal
from tongits.server.store.schema import metadata

MAX_RULESETS = 50

rulesets = Table(
    "rulesets",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("player", String(32), nullable=False, index=True),
    Column("name", String(100), nullable=False),
    # The preset and every option.
    Column("rules", JSON, nullable=False),
)


@dataclass(frozen=True)
class Saved:
    id: str
    name: str
    rules: Rules


def rulesets_of(db: Engine, player: str) -> list[Saved]:
    with db.connect() as connection:
        rows = connection.execute(select(rulesets).where(rulesets.c.player == player))
        saved = [Saved(row.id, row.name, Rules.from_dict(row.rules)) for row in rows]
    return sorted(saved, key=lambda each: each.name.casefold())


def add_ruleset(db: Engine, player: str, name: str, rules: Rules) -> Saved:
    others = rulesets_of(db, player)
    _check_name(name, others)
    if len(others) >= MAX_RULESETS:
        message = f"You can keep {MAX_RULESETS} rulesets. Delete one to save another."
        raise Refusal("too_many_rulesets", message, 409, limit=MAX_RULESETS)
    saved = Saved(secrets.token_hex(8), name, rules)
    with db.begin() as connection:
        connection.execute(
            insert(rulesets).values(id=saved.id, player=player, name=name, rules=rules.to_dict())
        )
    return saved


def replace_ruleset(db: Engine, player: str, saved: Saved) -> None:
    _check_name(saved.name, [each for each in rulesets_of(db, player) if each.id != saved.id])
    mine = update(rulesets).where(rulesets.c.id == saved.id, rulesets.c.player == player)
    with db.begin() as connection:
        changed = connection.execute(mine.values(name=saved.name, rules=saved.rules.to_dict()))
        if not changed.rowcount:
            raise _no_such_ruleset()


def delete_ruleset(db: Engine, player: str, ruleset_id: str) -> None:
    mine = delete(rulesets).where(rulesets.c.id == ruleset_id, rulesets.c.player == player)
    with db.begin() as connection:
        if not connection.execute(mine).rowcount:
            raise _no_such_ruleset()


def _check_name(name: str, others: list[Saved]) -> None:
    if any(other.name.casefold() == name.casefold() for other in others):
        message = f"You already have a ruleset called {name}. Choose another name."
        raise Refusal("ruleset_name_taken", message, 409, name=name)


def _no_such_ruleset() -> Refusal:
    return Refusal("no_such_ruleset", "You have no such ruleset. It may have been deleted.", 404)
