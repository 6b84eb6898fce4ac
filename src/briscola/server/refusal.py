"""How the server says no."""

import math

from starlette.responses import JSONResponse

from briscola.game.documents import MAX_BYTES
from briscola.game.errors import BriscolaError, IllegalMoveError, NotationError
from briscola.scoresheet import workbook
from briscola.scoresheet.files import SeveralGamesError
from briscola.scoresheet.notes import SheetError
from briscola.storage.database import StoreError, UnknownOutcomeError
from briscola.tables.errors import TableError

_TABLE_STATUSES = {  # with the seconds to wait; any other code is a conflict
    "wrong_key": (403, None),
    "no_table": (404, None),
    "bad_name": (422, None),
    "too_soon": (429, 2),
    "too_many_tables": (503, 60),
}


class Refusal(Exception):
    """A request that the server will not handle, or not now. `detail` is for people, and `code` for programs."""

    def __init__(self, status: int, code: str, detail: str, retry_after: float | None = None, **more: object) -> None:
        super().__init__(detail)
        self.status, self.code, self.detail, self.retry_after = status, code, detail, retry_after
        self.more = more

    def response(self) -> JSONResponse:
        headers = {} if self.retry_after is None else {"Retry-After": str(max(1, math.ceil(self.retry_after)))}
        if self.status == 401:
            headers["WWW-Authenticate"] = "Bearer"
        return JSONResponse({"detail": self.detail, "code": self.code, **self.more}, self.status, headers)


def busy(work: str, retry_after: int = 1) -> Refusal:
    return Refusal(503, "busy", f"the server is busy with {work}: try again shortly", retry_after)


def too_large() -> Refusal:
    limits = f"{MAX_BYTES // 1024} KB, or {workbook.MAX_BYTES // 1024} KB for a spreadsheet to review"
    return Refusal(413, "too_large", f"the request body is too large: the limit is {limits}")


def input_refusal(error: BriscolaError) -> Refusal:
    if isinstance(error, TableError):
        status, retry_after = _TABLE_STATUSES.get(error.code, (409, None))
        return Refusal(status, error.code, str(error), retry_after)
    if isinstance(error, SeveralGamesError):
        return Refusal(422, error.code, str(error), games=error.games)
    if isinstance(error, SheetError):
        return Refusal(422, error.code, str(error), row=error.row)
    if isinstance(error, IllegalMoveError):
        return Refusal(422, "illegal_move", str(error))
    return Refusal(422, "bad_card" if isinstance(error, NotationError) else "bad_input", str(error))


def database_refusal(error: StoreError | None = None) -> Refusal:
    """The error's own words, which name the database, are for the log alone."""
    if isinstance(error, UnknownOutcomeError):
        return unknown_outcome()
    return Refusal(503, "database_down", "the database is unavailable: try again shortly", 5)


def unknown_outcome() -> Refusal:
    """Not a 503, which promises that nothing was stored."""
    return Refusal(504, "outcome_unknown", "the database stopped answering, and may or may not have stored this", 5)
