"""What every request passes on its way in, and every answer on its way out."""

import logging
import traceback
from collections.abc import Awaitable, Callable

from starlette.datastructures import Headers
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from briscola.game.errors import BriscolaError
from briscola.server.ratelimit import RateLimit
from briscola.server.refusal import Refusal, database_refusal, input_refusal, too_large
from briscola.storage.database import StoreError

SECURITY_HEADERS = {
    "content-security-policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self'; "
        "manifest-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "cross-origin-opener-policy": "same-origin",
    "cross-origin-resource-policy": "same-origin",
    "permissions-policy": "camera=(), geolocation=(), microphone=(), payment=(), usb=()",
    "referrer-policy": "no-referrer",
    "x-content-type-options": "nosniff",
    "x-frame-options": "DENY",
}
COSTS = {"/api/review": 20, "/api/review/match": 100}
"""What a slow request counts as in the rate limit."""
MAX_HEAD_BYTES = 32 * 1024
WITHOUT_THE_ENGINE = {"/api/config", "/api/record", "/api/results"}
"""The routes that, like the page's files, are served while the engine is starting."""

_SECURITY_LINES = [(name.encode(), value.encode()) for name, value in SECURITY_HEADERS.items()]
_log = logging.getLogger(__name__)


class Guard:
    """Middleware: the rate limit, the wait for the engine, the security headers, and one form for every error."""

    def __init__(self, app: ASGIApp, rate_limit: int, wait_for_engine: Callable[[], Awaitable[None]]) -> None:
        self._app, self._wait_for_engine = app, wait_for_engine
        self._rate_limit = RateLimit(rate_limit, 60, "requests")

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        answering = False

        async def send_with_headers(message: Message) -> None:
            nonlocal answering
            if message["type"] == "http.response.start":
                message, answering = {**message, "headers": _with_our_headers(message["headers"], scope)}, True
            await send(message)

        async def send_in_our_form(message: Message) -> None:
            # Clients are promised JSON with a code. Starlette sends its 413 as plain text, past any error handler.
            if message.get("status") == 413:
                raise too_large()
            await send_with_headers(message)

        try:
            self._admit(scope)
            if scope["path"].startswith(("/api/", "/healthz")) and scope["path"] not in WITHOUT_THE_ENGINE:
                await self._wait_for_engine()
            await self._app(scope, receive, send_in_our_form)
        except ClientDisconnect:
            pass
        except Exception as error:
            refusal = _refusal_for(error)
            if not answering:
                await refusal.response()(scope, receive, send_with_headers)

    def _admit(self, scope: Scope) -> None:
        headers = scope["headers"]
        if len(scope["path"]) + sum(len(name) + len(value) for name, value in headers) > MAX_HEAD_BYTES:
            raise Refusal(431, "too_large", f"the request's head is too large: the limit is {MAX_HEAD_BYTES >> 10} KB")
        if scope["method"] == "POST" and _is_from_another_site(Headers(scope=scope)):
            raise Refusal(403, "cross_site", "pages of other sites may not post here")
        if scope["path"].startswith("/api/"):
            self._rate_limit.charge(scope, COSTS.get(scope["path"], 1))


def _is_from_another_site(headers: Headers) -> bool:
    """Browsers send `Sec-Fetch-Site` only to HTTPS and loopback, and `Origin` everywhere. Programs send neither."""
    if "sec-fetch-site" in headers:
        return headers["sec-fetch-site"] not in ("same-origin", "none")
    return "origin" in headers and headers["origin"].partition("://")[2] != headers.get("host")


def _refusal_for(error: Exception) -> Refusal:
    if isinstance(error, Refusal):
        return error
    if isinstance(error, StoreError):
        return database_refusal(error)
    if isinstance(error, BriscolaError):
        return input_refusal(error)
    log_fault("a request", error)
    return Refusal(500, "server_failed", "the server failed: its log says where")


def log_fault(what: str, error: Exception) -> None:
    """An exception's message may quote a request, so only its type and its frames are logged."""
    while isinstance(error, ExceptionGroup):
        error = error.exceptions[0]
    _log.error("%s failed with %s\n%s", what, type(error).__name__, "".join(traceback.format_tb(error.__traceback__)))


def _with_our_headers(headers: list[tuple[bytes, bytes]], scope: Scope) -> list[tuple[bytes, bytes]]:
    is_file = any(name == b"etag" for name, _ in headers)
    theirs = [line for line in headers if line[0] != b"cache-control"]
    ours = [*_SECURITY_LINES, (b"cache-control", b"no-cache" if is_file else b"no-store")]
    if scope["scheme"] == "https":
        ours.append((b"strict-transport-security", b"max-age=31536000"))
    return theirs + ours
