"""The flags that say where games are kept."""

from pathlib import Path
from typing import Annotated

import typer
from platformdirs import user_data_path

DataFlag = Annotated[
    Path | None,
    typer.Option("--data", help="The folder that games are kept in.", show_default="your own"),
]
DatabaseFlag = Annotated[
    str | None,
    typer.Option(
        "--database",
        envvar="TONGITS_DATABASE",
        help="A database URL to use instead, such as postgresql://user@host/tongits.",
    ),
]


def data_folder(chosen: Path | None) -> Path:
    return chosen.expanduser() if chosen else user_data_path("tongits", appauthor=False)
