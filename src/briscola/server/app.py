"""The application: routes, pages and the guard, put together."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import FastAPI, Request, Response

import briscola
from briscola.game.errors import BriscolaError
from briscola.server.engine import Engine
from briscola.server.guard import Guard
from briscola.server.pages import page_routes
from briscola.server.refusal import Refusal
from briscola.server.results.keeper import Keeper
from briscola.server.results.store import Store
from briscola.server.routes import add_analysis_routes, add_play_routes
from briscola.server.settings import Settings
from briscola.server.warmup import warm_up


def create_app(settings: Settings) -> FastAPI:
    """One worker's application, compiled and ready to move."""
    engine, keeper = Engine(settings), Keeper(Store(settings.database))
    warm_up(engine, settings)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        yield
        engine.close()
        keeper.close()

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
    app.router.routes.extend(page_routes())
    app.add_exception_handler(BriscolaError, _bad_input)
    app.add_middleware(Guard, rate_limit=settings.rate_limit)
    return app


async def _bad_input(_: Request, error: Exception) -> Response:
    return Refusal(422, str(error)).response()
