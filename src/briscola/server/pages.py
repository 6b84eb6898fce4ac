"""The page's files."""

import mimetypes
import re
from pathlib import Path

from fastapi import FastAPI
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.staticfiles import StaticFiles
from starlette.datastructures import Headers
from starlette.requests import Request
from starlette.responses import Response
from starlette.types import ASGIApp, Receive, Scope, Send

WEB = Path(__file__).parents[1] / "web"

_DECLINES_GZIP = re.compile(r"gzip\s*;\s*q=0(?![.\d]*[1-9])")


def add_pages(app: FastAPI) -> None:
    """Serve `WEB` at every address that no route has."""
    mimetypes.add_type("text/javascript", ".js")  # Windows may say text/plain, which browsers refuse to run
    files = StaticFiles(directory=WEB)

    async def record_page(request: Request) -> Response:
        return await files.get_response("record.html", request.scope)

    app.add_route("/record", record_page, include_in_schema=False)
    app.frontend("/", directory=WEB, fallback=None)
    app.add_middleware(_gzip_pages)


def _gzip_pages(app: ASGIApp) -> ASGIApp:
    """The API's answers are mostly too short to gain from it."""
    gzipped = GZipMiddleware(app, compresslevel=6)

    async def choose(scope: Scope, receive: Receive, send: Send) -> None:
        is_page = scope["type"] == "http" and not scope["path"].startswith("/api/")
        wanted = is_page and not _DECLINES_GZIP.search(Headers(scope=scope).get("accept-encoding", ""))
        await (gzipped if wanted else app)(scope, receive, send)

    return choose
