"""Saving house rules under a name."""

from fastapi import APIRouter

from tongits import Rules
from tongits.rulebook.links import changes
from tongits.server.dependencies import Db, Player, rate_limit
from tongits.server.protocol.rules import Ruleset, RulesetForm, StoredId
from tongits.server.store import rulesets

router = APIRouter()


@router.get("/api/rulesets")
def list_rulesets(db: Db, player: Player) -> list[Ruleset]:
    return [_shown(saved) for saved in rulesets.rulesets_of(db, player)]


@router.post("/api/rulesets", status_code=201, dependencies=[rate_limit(60, 600)])
def save_ruleset(form: RulesetForm, db: Db, player: Player) -> Ruleset:
    return _shown(rulesets.add_ruleset(db, player, form.name, Rules.from_dict(form.rules)))


@router.put("/api/rulesets/{ruleset_id}")
def change_ruleset(ruleset_id: StoredId, form: RulesetForm, db: Db, player: Player) -> Ruleset:
    saved = rulesets.Saved(ruleset_id, form.name, Rules.from_dict(form.rules))
    rulesets.replace_ruleset(db, player, saved)
    return _shown(saved)


@router.delete("/api/rulesets/{ruleset_id}", status_code=204)
def delete_ruleset(ruleset_id: StoredId, db: Db, player: Player) -> None:
    rulesets.delete_ruleset(db, player, ruleset_id)


def _shown(saved: rulesets.Saved) -> Ruleset:
    rules = {"preset": saved.rules.preset, **changes(saved.rules)}
    return Ruleset(id=saved.id, name=saved.name, rules=rules)
