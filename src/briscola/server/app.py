"""The application: routes, pages and the guard, put together."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress

from fastapi import FastAPI
from fastapi.middleware.gzip import GZipMiddleware

import briscola
from briscola.server.engine import Engine
from briscola.server.guard import Guard
from briscola.server.house_deck import add_house_deck
from briscola.server.live.host import Host
from briscola.server.live.routes import add_invitation_routes, add_seat_routes
from briscola.server.pages import add_pages
from briscola.server.refusal import Refusal
from briscola.server.results.service import ResultsService
from briscola.server.results.store import Store
from briscola.server.routes import add_analysis_routes, add_play_routes
from briscola.server.settings import MAX_CONNECTIONS, ServerSettings
from briscola.server.warmup import WarmUp
from briscola.storage.database import Database, StoreError
from briscola.tables.store import TableStore

TIDY_SECONDS = 60


def create_app(
    settings: ServerSettings, connections: int = MAX_CONNECTIONS, stopping: Callable[[], bool] = lambda: False
) -> FastAPI:
    """One worker's application. Streams take up to half its `connections`."""
    database, engine = Database(settings.database), Engine(settings)
    store, tables = Store(database), TableStore(database)
    results, host = ResultsService(store), Host(tables, engine, most_streams=connections // 2)
    warm_up = WarmUp(engine, settings, stopping)

    async def tidy() -> None:
        """With tables turned off too, since those that are left were promised an end."""
        while True:
            with suppress(StoreError):
                await asyncio.to_thread(store.forget_receipts)
                await asyncio.to_thread(tables.delete_expired)
            await asyncio.sleep(TIDY_SECONDS)

    async def host_tables() -> None:
        with suppress(Refusal):
            await warm_up.wait()
            await host.run(stopping)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        warm_up.start()
        if settings.workers > 1:  # the others may be ready, so this one takes no request that it would keep waiting
            with suppress(Refusal):
                await warm_up.hurry()
        chores = [asyncio.create_task(tidy())]
        if settings.tables:
            chores.append(asyncio.create_task(host_tables()))
        yield
        for chore in chores:
            chore.cancel()
        for part in (host, engine, results, database):
            part.close()

    app = FastAPI(
        title="BriscolAI",
        summary="Briscola moves, advice, reviews and live tables.",
        version=briscola.__version__,
        lifespan=lifespan,
        docs_url=None,  # both viewers load from other sites
        redoc_url=None,
        redirect_slashes=False,
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
    )
    add_play_routes(app, engine, results, settings, warm_up)
    if engine.analysis:
        add_analysis_routes(app, engine)
    if settings.tables:
        add_seat_routes(app, host)
        add_invitation_routes(app, host, engine, settings.rate_limit)
    if settings.house_deck:
        add_house_deck(app, settings.house_deck)
    add_pages(app)
    app.add_middleware(GZipMiddleware, compresslevel=6)
    app.add_middleware(Guard, rate_limit=settings.rate_limit, wait_for_engine=warm_up.hurry)
    return app
