"""The page's files. They are read once, at the start, so no request ever names a path on the disk."""

import gzip
import hashlib
import re
from pathlib import Path

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

WEB = Path(__file__).parents[1] / "web"

_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".ico": "image/x-icon",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
}
_PAGES = {"/index.html": "/", "/record.html": "/record"}
_TAKES_GZIP = re.compile(r"\bgzip\b(?!\s*;\s*q=0(?:\.0*)?\s*(?:,|$))", re.IGNORECASE)


class _File:
    def __init__(self, path: Path) -> None:
        self._plain = path.read_bytes()
        self._gzipped = gzip.compress(self._plain, compresslevel=6, mtime=0)
        self._type = _TYPES[path.suffix]
        self._tag = f'"{hashlib.sha256(self._plain).hexdigest()[:20]}"'

    async def answer(self, request: Request) -> Response:
        headers = {"ETag": f"W/{self._tag}", "Cache-Control": "no-cache", "Vary": "Accept-Encoding"}
        if self._tag in request.headers.get("if-none-match", ""):
            return Response(status_code=304, headers=headers)
        if _TAKES_GZIP.search(request.headers.get("accept-encoding", "")):
            return Response(self._gzipped, headers={**headers, "Content-Encoding": "gzip"}, media_type=self._type)
        return Response(self._plain, headers=headers, media_type=self._type)


def page_routes() -> list[Route]:
    """A route for each file of the page."""
    routes = []
    for path in sorted(WEB.rglob("*")):
        if path.suffix in _TYPES and path.is_file():
            file, address = _File(path), "/" + path.relative_to(WEB).as_posix()
            routes += [Route(name, file.answer) for name in {address, _PAGES.get(address, address)}]
    return routes
