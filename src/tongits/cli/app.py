"""The entry point."""

import io
import sys
from importlib.metadata import version
from typing import Annotated

import typer

from tongits.cli.discovery import register_all
from tongits.cli.output import report
from tongits.engine.errors import TongitsError

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
register_all("tongits.cli.commands", app)


def _show_version(wanted: bool) -> None:
    if wanted:
        print(f"tongits {version('tongits')}")
        raise typer.Exit


@app.callback()
def _tongits(
    _: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Show the version and exit.")
    ] = False,
) -> None:
    """Tongits, the Filipino three-player rummy game. With no command, it starts the game."""


def main(arguments: list[str] | None = None) -> None:
    words = sys.argv[1:] if arguments is None else arguments
    if not words or (words[0].startswith("-") and words[0] not in ("--help", "--version")):
        words = ["serve", *words]
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Windows would write redirected output in a code page that has no suit symbols.
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        app(words, prog_name="tongits")
    except TongitsError as error:
        report(error, as_json="--json" in words)
        sys.exit(1)
