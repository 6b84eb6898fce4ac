"""The application: routes, pages and the guard, put together."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import FastAPI

import briscola
from briscola.server.engine import Engine
from briscola.server.guard import Guard
from briscola.server.pages import add_pages
from briscola.server.results.keeper import Keeper
from briscola.server.results.store import Store
from briscola.server.routes import add_analysis_routes, add_play_routes
from briscola.server.settings import Settings
from briscola.server.warmup import warm_up
from briscola.storage.database import Database


def create_app(settings: Settings) -> FastAPI:
    """One worker's application, compiled and ready to move."""
    database = Database(settings.database)
    engine, keeper = Engine(settings), Keeper(Store(database))
    warm_up(engine, settings)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        tidying = asyncio.create_task(keeper.tidy())
        yield
        tidying.cancel()
        engine.close()
        keeper.close()
        database.close()

    app = FastAPI(
        title="BriscolAI",
        summary="Briscola moves, advice and reviews. The server keeps no game state.",
        version=briscola.__version__,
        lifespan=lifespan,
        docs_url=None,  # both viewers load from other sites
        redoc_url=None,
        redirect_slashes=False,
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
    )
    add_play_routes(app, engine, keeper)
    if engine.analysis:
        add_analysis_routes(app, engine)
    add_pages(app)
    app.add_middleware(Guard, rate_limit=settings.rate_limit)
    return app
