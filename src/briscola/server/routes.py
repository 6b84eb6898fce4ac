"""The API's routes."""

from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.responses import JSONResponse
from pydantic import BaseModel

from briscola.game.record import Game
from briscola.game.view import View
from briscola.server import schemas
from briscola.server.engine import Engine
from briscola.server.results.keeper import Keeper

_RETRY = {"headers": {"Retry-After": {"description": "Seconds to wait.", "schema": {"type": "integer"}}}}
_PROBLEMS: dict[int, dict[str, Any]] = {
    403: {"description": "A page of another site sent it."},
    413: {"description": "The body is over 64 KB."},
    422: {"description": "The body cannot be used."},
    429: {"description": "This address is over its rate limit.", **_RETRY},
    503: {"description": "The server is overloaded, or its database is unavailable.", **_RETRY},
}


def add_play_routes(app: FastAPI, engine: Engine, keeper: Keeper) -> None:
    @app.post("/api/move", response_model=schemas.Move, **_takes(schemas.Position))
    async def move(request: Request) -> Response:
        """BriscolAI's card, from its own view."""
        position = schemas.Position.read(await request.body())
        return JSONResponse({"card": str(await engine.move(_view(position), position.level))})

    @app.post("/api/results", status_code=204, **_takes(schemas.Result))
    async def results(request: Request) -> None:
        """Store a finished game's result. The answer comes once it is on the disk."""
        await keeper.add(schemas.Result.read(await request.body()), engine.opponent)

    @app.get("/api/record", responses=_problems(429, 503))
    async def record() -> schemas.Record:
        """BriscolAI's record against people. Results are self-reported, and abandoned games are missing."""
        return await keeper.record()

    @app.get("/api/config", responses=_problems(429, 503))
    async def config() -> schemas.Config:
        """What this server offers."""
        return schemas.Config(analysis=engine.analysis)

    @app.head("/healthz", include_in_schema=False)
    @app.get("/healthz", responses=_problems(503))
    async def health() -> schemas.Health:
        """200 when the server can move and store."""
        engine.check()
        await keeper.check()
        return schemas.Health()


def add_analysis_routes(app: FastAPI, engine: Engine) -> None:
    @app.post("/api/advice", response_model=schemas.Advice, **_takes(schemas.Position))
    async def advice(request: Request) -> Response:
        """Each card's chance to win."""
        return JSONResponse(await engine.advise(_view(schemas.Position.read(await request.body()))))

    @app.post("/api/review", response_model=dict[str, Any], **_takes(schemas.GameRecord))
    async def review(request: Request) -> Response:
        """Each move's grade and each draw's luck. The game is neither stored nor logged."""
        return JSONResponse(await engine.review(Game.from_json(await request.body())))


def _view(position: schemas.Position) -> View:
    return View.parse(position.hand, position.briscola, position.moves)


def _takes(body: type[BaseModel]) -> dict[str, Any]:
    """Document a route's body. Routes read their own, to limit its nesting and accept any encoding."""
    content = {"application/json": {"schema": body.model_json_schema()}}
    return {
        "openapi_extra": {"requestBody": {"required": True, "content": content}},
        "responses": _problems(*_PROBLEMS),
    }


def _problems(*statuses: int) -> dict[int | str, dict[str, Any]]:
    return {status: {"model": schemas.Problem, **_PROBLEMS[status]} for status in statuses}
