"""The API's routes."""

from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.responses import JSONResponse

from briscola import chiamata
from briscola.analysis.match import read_match
from briscola.game.cards import Exchange
from briscola.game.documents import MAX_BYTES
from briscola.game.errors import BriscolaError, quoted
from briscola.game.record import View
from briscola.game.rules import is_chiamata
from briscola.scoresheet import workbook
from briscola.server import schemas
from briscola.server.bodies import body_of, problems, takes
from briscola.server.engine import Engine
from briscola.server.refusal import too_large
from briscola.server.results.service import ResultsService
from briscola.server.settings import ServerSettings
from briscola.server.warmup import WarmUp

_GAME_NUMBER = {
    "name": "game",
    "in": "query",
    "description": "Which game to review, of a file that holds several.",
    "schema": {"type": "integer", "minimum": 1},
}
_KEY_HEADER = {
    "name": "Idempotency-Key",
    "in": "header",
    "description": "Random, and made once for each result. Of the results sent with one key, only the first is stored.",
    "schema": {"type": "string", "maxLength": 128},
}


def add_play_routes(
    app: FastAPI, engine: Engine, results: ResultsService, settings: ServerSettings, warm_up: WarmUp
) -> None:
    @app.post("/api/move", response_model=schemas.MoveMade, **takes(schemas.Position))
    async def move(request: Request) -> Response:
        """BriscolAI's move, from its own view."""
        position = schemas.Position.read(await body_of(request))
        chosen = await engine.move(_view(position), position.level)
        if is_chiamata(position.rules):
            return JSONResponse({"move": str(chosen)})
        return JSONResponse({"exchange": str(chosen.card)} if isinstance(chosen, Exchange) else {"card": str(chosen)})

    @app.post("/api/results", name="results", status_code=204, **takes(schemas.Result, 504, headers=[_KEY_HEADER]))
    async def store_result(request: Request) -> None:
        """Store a finished game's result. The answer comes once it is on the disk."""
        result, key = schemas.Result.read(await body_of(request)), request.headers.get("idempotency-key", "")
        if len(key) > 128:
            raise BriscolaError("the Idempotency-Key is too long: the limit is 128 characters")
        await results.add(result, engine.opponent, key or None)

    @app.get("/api/record", responses=problems(429, 503))
    async def record() -> schemas.Record:
        """BriscolAI's record against people. Results are self-reported, and abandoned games are missing."""
        return await results.record()

    @app.get("/api/config", responses=problems(429, 503))
    async def config() -> schemas.Config:
        """What this server offers."""
        return schemas.Config(
            analysis=engine.analysis,
            local_ending=engine.ends_like_the_page,
            rules=engine.rules,
            tables=settings.tables,
            house_deck=settings.house_deck is not None,
            ready=not warm_up.running,
        )

    @app.head("/healthz", include_in_schema=False)
    @app.get("/healthz", responses=problems(503))
    async def health() -> schemas.Health:
        """200 when the server can move and store."""
        engine.check()
        await results.check()
        return schemas.Health()


def add_analysis_routes(app: FastAPI, engine: Engine) -> None:
    @app.post("/api/advice", response_model=schemas.Advice | schemas.ChiamataWorths, **takes(schemas.Position))
    async def advice(request: Request) -> Response:
        """Each card's chance to win. In chiamata, what each bid, call or card is worth in game points."""
        return JSONResponse(await engine.advise(_view(schemas.Position.read(await body_of(request)))))

    @app.post(
        "/api/review",
        response_model=dict[str, Any],
        **takes(schemas.GameRecord, headers=[_GAME_NUMBER], most=workbook.MAX_BYTES),
    )
    async def review(request: Request) -> Response:
        """Each move's grade and each draw's luck. The game is neither stored nor logged.

        The body may also be a scoresheet: its JSON, the text of a table of tricks, or an .xlsx or .ods file.
        """
        body, number = await body_of(request), request.query_params.get("game")
        if len(body) > MAX_BYTES and not workbook.is_workbook(body):
            raise too_large()
        if number is not None and not (number.isdecimal() and len(number) < 9):
            raise BriscolaError(f"game must be a game's number in the file, counted from 1, not {quoted(number)}")
        return JSONResponse(await engine.review(await engine.read_game(body, None if number is None else int(number))))

    @app.post("/api/review/match", response_model=dict[str, Any], **takes(schemas.Match))
    async def review_match(request: Request) -> Response:
        """One ledger over the finished games of a match. They are neither stored nor logged."""
        return JSONResponse(await engine.review_match(*read_match(await body_of(request))))


def _view(position: schemas.Position) -> View | chiamata.View:
    if position.briscola is None:
        return chiamata.View.parse(position.hand, position.moves)
    return View.parse(position.hand, position.briscola, position.moves, position.rules, position.partner)
