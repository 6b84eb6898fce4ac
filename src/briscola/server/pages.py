"""The page's files."""

import gzip
import hashlib
import html
import json
import mimetypes
from collections.abc import Awaitable, Callable
from functools import lru_cache
from pathlib import Path

from fastapi import FastAPI
from fastapi.staticfiles import StaticFiles
from starlette.requests import Request
from starlette.responses import JSONResponse, Response

WEB = Path(__file__).parents[1] / "web"


def add_pages(app: FastAPI) -> None:
    """Serve `WEB` at every address that no route has."""
    mimetypes.add_type("text/javascript", ".js")  # Windows may say text/plain, which browsers refuse to run
    files = StaticFiles(directory=WEB)
    index = (WEB / "index.html").read_bytes()
    manifest = json.loads((WEB / "manifest.webmanifest").read_bytes())

    @lru_cache(8)
    def index_at(base_url: str) -> Callable[[Request], Awaitable[Response]]:
        """Messaging apps show a link's picture only if its address is a whole one."""
        whole = f'content="{html.escape(base_url)}art/'
        return constant_file(index.replace(b'content="/art/', whole.encode()), "text/html")

    async def game_page(request: Request) -> Response:
        return await index_at(str(request.base_url))(request)

    async def record_page(request: Request) -> Response:
        return await files.get_response("record.html", request.scope)

    async def manifest_with_settings(request: Request) -> Response:
        """The page asks with its own query, so that the icon on a home screen opens with the player's settings."""
        start = f"/?{request.url.query}".removesuffix("?")
        return JSONResponse({**manifest, "start_url": start}, media_type="application/manifest+json")

    app.add_route("/", game_page, include_in_schema=False)
    app.add_route("/record", record_page, include_in_schema=False)
    app.add_route("/manifest.webmanifest", manifest_with_settings, include_in_schema=False)
    app.frontend("/", directory=WEB, fallback=None)


def constant_file(content: bytes, media_type: str) -> Callable[[Request], Awaitable[Response]]:
    """An endpoint for a file that is in memory. It is compressed once, and revalidated like those on disk."""
    packed = gzip.compress(content, compresslevel=6)
    headers = {"etag": f'"{hashlib.sha256(content).hexdigest()[:32]}"', "vary": "Accept-Encoding"}

    async def endpoint(request: Request) -> Response:
        if headers["etag"] in request.headers.get("if-none-match", ""):
            return Response(status_code=304, headers=headers)
        if "gzip" in request.headers.get("accept-encoding", ""):
            return Response(packed, media_type=media_type, headers={**headers, "content-encoding": "gzip"})
        return Response(content, media_type=media_type, headers=headers)

    return endpoint
