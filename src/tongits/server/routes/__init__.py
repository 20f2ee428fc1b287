"""The HTTP API. Each module here has a `router`, with full paths, and is found automatically."""

import importlib
import pkgutil

from fastapi import APIRouter


def routers() -> list[APIRouter]:
    return [
        importlib.import_module(f"{__name__}.{module.name}").router
        for module in pkgutil.iter_modules(__path__)
    ]
