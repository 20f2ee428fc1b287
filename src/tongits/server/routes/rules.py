"""Any rules explained, and as a TOML file. `rules` in a query is a link's code."""

from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response

from tongits import Rules, arrange, parse_cards
from tongits.engine.cards import names
from tongits.engine.dealing import HAND_SIZE
from tongits.engine.melds import in_table_order
from tongits.engine.options import Option
from tongits.engine.payout import Result
from tongits.engine.rules import OPTIONS
from tongits.engine.table import SEATS
from tongits.records.rules_file import rules_from_toml, rules_to_toml
from tongits.rulebook.clauses import clauses
from tongits.rulebook.examples import example_results
from tongits.rulebook.idle import idle_options
from tongits.rulebook.links import changes, rules_from_code, rules_to_code
from tongits.server.errors import Refusal
from tongits.server.protocol.messages import Arrangement
from tongits.server.protocol.rules import ExamplePayout, OptionInfo, Rulebook

router = APIRouter()


async def _rules(rules: str = "standard") -> Rules:
    return rules_from_code(rules)


LinkedRules = Annotated[Rules, Depends(_rules)]


@router.get("/api/rules")
def explain_rules(rules: LinkedRules) -> Rulebook:
    return Rulebook(
        rules=rules.to_dict(),
        changes=changes(rules),
        code=rules_to_code(rules),
        clauses=[
            {"key": each.key, "section": each.section, "label": each.label, "chips": each.chips}
            for each in clauses(rules)
        ],
        idle=idle_options(rules),
        examples=[_example(key, result) for key, result in example_results(rules).items()],
    )


@router.get("/api/rules/options")
def list_options() -> list[OptionInfo]:
    return [_option(name, option) for name, option in OPTIONS.items()]


@router.get("/api/rules/points")
def count_points(rules: LinkedRules, cards: str) -> Arrangement:
    hand = parse_cards(cards)
    if len(hand) > HAND_SIZE + 1:
        raise Refusal("too_many_cards", f"A hand has at most {HAND_SIZE + 1} cards.")
    best = arrange(hand, rules)
    melds = [names(in_table_order(meld)) for meld in best.melds]
    return Arrangement(melds=melds, loose=names(best.loose), points=best.points)


@router.get("/api/rules/file", response_class=Response)
def export_rules(rules: LinkedRules) -> Response:
    headers = {"Content-Disposition": "attachment"}
    return Response(rules_to_toml(rules), media_type="application/toml", headers=headers)


@router.post("/api/rules/file")
async def import_rules(request: Request) -> Rulebook:
    """The body is the file itself."""
    text = (await request.body()).decode("utf-8-sig", errors="replace")
    return explain_rules(rules_from_toml(text))


def _option(name: str, option: Option) -> OptionInfo:
    values = option.values
    return OptionInfo(
        name=name,
        group=option.group,
        choices=[] if isinstance(values, range) else list(values),
        low=values[0] if isinstance(values, range) else None,
        high=values[-1] if isinstance(values, range) else None,
        presets={
            preset: {"value": setting.value, "label": setting.label}
            for preset, setting in option.presets.items()
        },
    )


def _example(key: str, result: Result) -> ExamplePayout:
    dues = [each for each in result.payments if each.item not in ("ante", "pot")]
    return ExamplePayout(
        key=key,
        winner=result.winner,
        points=list(result.points),
        paid=[
            sum(each.chips * ((each.payee == seat) - (each.payer == seat)) for each in dues)
            for seat in SEATS
        ],
        pot=sum(each.chips for each in result.payments if each.item == "pot"),
    )
