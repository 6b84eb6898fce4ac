"""The routes of live tables."""

import json
import re
from collections.abc import AsyncIterator, Callable
from dataclasses import dataclass
from typing import Annotated, Any

import segno
from fastapi import Depends, FastAPI, Request, Response
from fastapi.responses import JSONResponse
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from fastapi.sse import EventSourceResponse, format_sse_event

from briscola.game.errors import BriscolaError
from briscola.server.bodies import body_of, problems, takes
from briscola.server.engine import Engine
from briscola.server.lanes import Lane
from briscola.server.live import schemas
from briscola.server.live.host import Host
from briscola.server.live.watchers import Watcher
from briscola.server.ratelimit import RateLimit
from briscola.server.refusal import Refusal
from briscola.tables import actions
from briscola.tables.chance import hashed, new_token
from briscola.tables.errors import TableError
from briscola.tables.state import finished_games, invitation, state
from briscola.tables.store import no_table, now
from briscola.tables.table import LiveTable
from briscola.tables.variants import variant_named

_TABLE = "/api/tables/{table}"
_TOKEN = re.compile(r"[\w-]{22}", re.ASCII)
_STREAM: dict[str, Any] = {"description": "A state in each event.", "content": {"text/event-stream": {}}}
_bearer = HTTPBearer(auto_error=False, description="The seat's key.")


def add_invitation_routes(app: FastAPI, host: Host, engine: Engine, rate_limit: int) -> None:
    """The routes that need no key."""
    new_tables = RateLimit(rate_limit and max(10, rate_limit // 50), 3600, "new tables")
    new_seats = RateLimit(rate_limit and max(50, rate_limit // 10), 3600, "requests for a seat")
    drawing = Lane("QR codes", threads=1, queue_size=32, timeout=5)

    @app.post("/api/tables", status_code=201, **takes(schemas.NewTable, 504))
    async def open_table(request: Request) -> schemas.Opened:
        """Make a table, and take the first seat that is for a person."""
        body, key = schemas.NewTable.read(await body_of(request)), new_token()
        variant = variant_named(engine.served(body.rules))
        table = actions.open_table(variant.name, body.seats, variant.target(body.match, body.series), now())
        table = actions.join(table, hashed(key), body.name, None)
        new_tables.charge(request.scope)
        await host.add(table)
        return schemas.Opened(table=table.id, seat=table.holder_of(hashed(key))[0], key=key)

    @app.get(f"{_TABLE}/invitation", response_model=schemas.Invitation, responses=problems(404, 422, 429, 503))
    async def look(table: str) -> Response:
        """Who is at the table."""
        return JSONResponse(invitation(await host.read(_checked(table))))

    @app.post(f"{_TABLE}/join", **takes(schemas.Join, 404, 409, 504, required=False))
    async def join(table: str, request: Request) -> schemas.Seated:
        """Take an empty seat, or from the next game, one that was freed."""
        body, key = schemas.Join.read(await body_of(request)), new_token()
        new_seats.charge(request.scope)
        joined = await host.change(_checked(table), lambda it: actions.join(it, hashed(key), body.name, body.seat))
        return schemas.Seated(seat=joined.holder_of(hashed(key))[0], key=key)

    @app.post(f"{_TABLE}/qr", **takes(schemas.Link, 404))
    async def qr_code(table: str, request: Request) -> schemas.QrCode:
        """The QR code of a link to the table."""
        link = schemas.Link.read(await body_of(request)).link
        if (await host.read(_checked(table))).id not in link:
            raise BriscolaError("the link must hold the table's id")
        code = await drawing.run(segno.make_qr, link, "M")
        return schemas.QrCode(rows=["".join(map(str, row)) for row in code.matrix])


@dataclass(frozen=True)
class _Caller:
    """Whoever sent a key to a table."""

    host: Host
    table_id: str
    key_hash: str

    async def act(self, action: Callable[..., LiveTable] | None = None, *arguments: object) -> LiveTable:
        return await self.host.change(self.table_id, lambda it: actions.as_owner(it, self.key_hash, action, *arguments))

    async def answer(self, action: Callable[..., LiveTable] | None = None, *arguments: object) -> Response:
        return JSONResponse(state(await self.act(action, *arguments), self.key_hash))


async def _events(watcher: Watcher) -> AsyncIterator[bytes]:
    async for table in watcher.news():
        try:
            yield format_sse_event(data_str=json.dumps(state(table, watcher.key_hash))) if table else b":\n\n"
        except TableError:  # the key no longer holds its seat
            return


def add_seat_routes(app: FastAPI, host: Host) -> None:
    """The routes that take a seat's key."""

    async def identify(table: str, key: Annotated[HTTPAuthorizationCredentials | None, Depends(_bearer)]) -> _Caller:
        if key is None:
            raise Refusal(401, "no_key", "this needs a seat's key, as Authorization: Bearer KEY")
        return _Caller(host, _checked(table), hashed(key.credentials.strip()))

    identified, refusals = Depends(identify), problems(401, 403, 404, 422, 429, 503, 504)

    async def watch(caller: _Caller = identified) -> AsyncIterator[Watcher]:
        """As a dependency, it lasts until the response has ended, however that comes."""
        with host.watchers.watching(await caller.act(), caller.key_hash) as watcher:
            yield watcher

    def post(name: str, body: type[schemas.TableBody]) -> Callable[..., Any]:
        return app.post(f"{_TABLE}/{name}", response_model=schemas.TableState, **takes(body, 401, 404, 409, 504))

    @post("moves", schemas.TableMove)
    async def play(request: Request, caller: _Caller = identified) -> Response:
        """Make a move. The same request again changes nothing, and succeeds."""
        body = schemas.TableMove.read(await body_of(request))
        return await caller.answer(actions.play, body.step, body.move)

    @app.get(_TABLE, response_model=schemas.TableState, responses=refusals)
    async def get_state(caller: _Caller = identified) -> Response:
        """This seat's state."""
        return await caller.answer()

    @app.get(f"{_TABLE}/events", response_class=Response, responses={**refusals, 200: _STREAM})
    async def events(watcher: Annotated[Watcher, Depends(watch)]) -> Response:
        """This seat's state, now and after each change, for 30 seconds."""
        return EventSourceResponse(_events(watcher), headers={"X-Accel-Buffering": "no"})  # nginx must not buffer

    @app.get(f"{_TABLE}/games", responses=refusals)
    async def games(caller: _Caller = identified) -> schemas.FinishedGames:
        """The finished games of this match."""
        return schemas.FinishedGames(games=finished_games(await caller.act(), caller.key_hash))

    @post("seat", schemas.NewSeat)
    async def change_seat(request: Request, caller: _Caller = identified) -> Response:
        """Before the start, move to an empty seat."""
        return await caller.answer(actions.change_place, schemas.NewSeat.read(await body_of(request)).seat)

    @post("start", schemas.Start)
    async def start(request: Request, caller: _Caller = identified) -> Response:
        """Give the empty seats to BriscolAI, and begin."""
        return await caller.answer(actions.start, schemas.Start.read(await body_of(request)).level)

    @post("next", schemas.Next)
    async def next_game(request: Request, caller: _Caller = identified) -> Response:
        """Be ready for the next game, or for a rematch."""
        return await caller.answer(actions.get_ready, schemas.Next.read(await body_of(request)).number)

    @post("reactions", schemas.Reacting)
    async def react(request: Request, caller: _Caller = identified) -> Response:
        """Show a reaction to everyone."""
        return await caller.answer(actions.react, schemas.Reacting.read(await body_of(request)).reaction)

    @post("stand-in", schemas.Absentee)
    async def stand_in(request: Request, caller: _Caller = identified) -> Response:
        """Let BriscolAI play for someone who has been away or idle for a minute."""
        return await caller.answer(actions.stand_in, schemas.Absentee.read(await body_of(request)).place)

    @post("free", schemas.Absentee)
    async def free(request: Request, caller: _Caller = identified) -> Response:
        """Open the seat of someone who has been away or idle for a minute. It changes hands only between games."""
        return await caller.answer(actions.free, schemas.Absentee.read(await body_of(request)).place)

    @app.post(f"{_TABLE}/back", response_model=schemas.TableState, responses=refusals)
    async def come_back(caller: _Caller = identified) -> Response:
        """Take this seat back from a stand-in, and close it again if it was freed."""
        return await caller.answer(actions.come_back)

    @app.post(f"{_TABLE}/leave", status_code=204, responses={**refusals, **problems(409)})
    async def leave(caller: _Caller = identified) -> None:
        """Before the start, free the seat. Later, let BriscolAI play for it."""
        await caller.act(actions.leave)


def _checked(table_id: str) -> str:
    """Only what could be an id goes to the database."""
    if not _TOKEN.fullmatch(table_id):
        raise no_table()
    return table_id
