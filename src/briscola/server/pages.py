"""The page's files."""

import mimetypes
from pathlib import Path

from fastapi import FastAPI
from fastapi.staticfiles import StaticFiles
from starlette.requests import Request
from starlette.responses import Response

WEB = Path(__file__).parents[1] / "web"


def add_pages(app: FastAPI) -> None:
    """Serve `WEB` at every address that no route has."""
    mimetypes.add_type("text/javascript", ".js")  # Windows may say text/plain, which browsers refuse to run
    files = StaticFiles(directory=WEB)

    async def record_page(request: Request) -> Response:
        return await files.get_response("record.html", request.scope)

    app.add_route("/record", record_page, include_in_schema=False)
    app.frontend("/", directory=WEB, fallback=None)
