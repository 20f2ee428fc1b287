"""The web application."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import FastAPI
from starlette.middleware import Middleware
from starlette.middleware.body_limit import RequestBodyLimitMiddleware
from starlette.middleware.gzip import GZipMiddleware

from tongits.bots import levels
from tongits.server.client_files import ClientFiles
from tongits.server.config import ServerConfig
from tongits.server.dependencies import Services
from tongits.server.errors import install_handlers
from tongits.server.guards import Guards
from tongits.server.identity import BrowserCookie
from tongits.server.limits import AddressLimits
from tongits.server.routes import routers
from tongits.server.store.database import database_url, open_database
from tongits.server.tables.registry import Registry


def create_app(config: ServerConfig) -> FastAPI:
    """Opens and migrates the database at once, so that a bad one is reported before serving."""
    db = open_database(database_url(config.data_dir, config.database_url))

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        tables = Registry(db, config)
        app.state.services = Services(config, db, tables, AddressLimits())
        if config.warm_up:
            levels.warm_up()
        sweeper = asyncio.create_task(tables.sweep_for_ever())
        yield
        sweeper.cancel()
        await tables.close()
        db.dispose()

    app = FastAPI(
        lifespan=lifespan,
        openapi_url=None,
        middleware=[
            Middleware(Guards, config.hosts),
            Middleware(RequestBodyLimitMiddleware, config.limits.body_bytes),
            Middleware(BrowserCookie),
            Middleware(GZipMiddleware, compresslevel=6),
        ],
    )
    install_handlers(app)
    for router in routers():
        app.include_router(router)
    app.mount("/", ClientFiles(config.static_dir))
    return app
