"""Writes docs/options.md from the engine's declaration of the options."""

from pathlib import Path

from tongits.engine.options import PRESETS, Setting, spelled
from tongits.engine.rules import OPTIONS

PAGE = Path(__file__).resolve().parent.parent / "docs" / "options.md"
MARKS = {"verified": "", "proposed": "\\*", "unresolved": "?"}
INTRODUCTION = """\
# Rule options

`tongits rules PRESET` prints this table for one preset. [The rules](rules.md) explain the game.

A plain value is **verified**: the preset's rulebook says so, or has no such rule or payment.
\\* is **proposed**: the rulebook is silent or unclear, and this is our default.
? is **unresolved**: the rulebook calls its own answer a placeholder.

<!-- Written by scripts/options_table.py. -->
"""


def cell(setting: Setting) -> str:
    return spelled(setting.value) + MARKS[setting.label]


def page() -> str:
    rows = [["option", "meaning", "values", *PRESETS], ["---"] * (3 + len(PRESETS))]
    for name, option in OPTIONS.items():
        values = option.allowed.removeprefix("a whole number from ")
        rows.append([f"`{name}`", option.summary, values, *map(cell, option.presets.values())])
    return INTRODUCTION + "\n" + "".join(f"| {' | '.join(row)} |\n" for row in rows)


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
