"""`tongits bench`: one module per benchmark."""

import typer

from tongits.cli.discovery import register_all


def register(app: typer.Typer) -> None:
    bench = typer.Typer(help="Measure speed on this machine.", no_args_is_help=True)
    register_all(__name__, bench)
    app.add_typer(bench, name="bench")
