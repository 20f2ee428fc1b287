"""Finding the commands in a package."""

import pkgutil
from importlib import import_module

import typer


def register_all(package: str, app: typer.Typer) -> None:
    for module in pkgutil.iter_modules(import_module(package).__path__):
        import_module(f"{package}.{module.name}").register(app)
