"""What every request passes on its way in, and every answer on its way out."""

import logging
import traceback

from starlette.datastructures import Headers
from starlette.requests import ClientDisconnect, Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from briscola.game.documents import MAX_BYTES
from briscola.server.ratelimit import RateLimit
from briscola.server.refusal import Refusal

SECURITY_HEADERS = {
    "content-security-policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self'; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "cross-origin-opener-policy": "same-origin",
    "cross-origin-resource-policy": "same-origin",
    "permissions-policy": "camera=(), geolocation=(), microphone=(), payment=(), usb=()",
    "referrer-policy": "no-referrer",
    "x-content-type-options": "nosniff",
    "x-frame-options": "DENY",
}
REVIEW_COST = 20
"""The requests that one review counts as."""

_SECURITY_LINES = [(name.encode(), value.encode()) for name, value in SECURITY_HEADERS.items()]
_TOO_LARGE = 413, f"the request body is too large: the limit is {MAX_BYTES // 1024} KB"
_log = logging.getLogger(__name__)


class Guard:
    """Middleware: the limits on rate and size, the security headers, and faults logged without their request."""

    def __init__(self, app: ASGIApp, rate_limit: int) -> None:
        self._app = app
        self._rate_limit = RateLimit(rate_limit) if rate_limit else None

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message = {**message, "headers": _with_our_headers(message["headers"], scope)}
            await send(message)

        try:
            self._admit(scope)
            await self._app(scope, _replay(await _read_body(Request(scope, receive)), receive), send_with_headers)
        except ClientDisconnect:
            pass
        except Refusal as refusal:
            await refusal.response()(scope, receive, send_with_headers)
        except Exception as error:
            # An exception's message may quote the request, so only its type and its frames are logged.
            frames = "".join(traceback.format_tb(error.__traceback__))
            _log.error("a request failed with %s\n%s", type(error).__name__, frames)
            await Refusal(500, "the server failed: its log says where").response()(scope, receive, send_with_headers)

    def _admit(self, scope: Scope) -> None:
        headers = Headers(scope=scope)
        if scope["method"] == "POST" and headers.get("sec-fetch-site") == "cross-site":
            raise Refusal(403, "pages of other sites may not post here")
        if self._rate_limit is not None and scope["path"].startswith("/api/"):
            address = scope["client"][0] if scope.get("client") else ""
            if wait := self._rate_limit.wait(address, REVIEW_COST if scope["path"] == "/api/review" else 1):
                raise Refusal(429, "too many requests from this address: try again shortly", wait)
        if float(headers.get("content-length", 0)) > MAX_BYTES:
            raise Refusal(*_TOO_LARGE)


async def _read_body(request: Request) -> bytes:
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > MAX_BYTES:
            raise Refusal(*_TOO_LARGE)
    return bytes(body)


def _replay(body: bytes, receive: Receive) -> Receive:
    unread = [{"type": "http.request", "body": body}]

    async def replay() -> Message:
        return unread.pop() if unread else await receive()

    return replay


def _with_our_headers(headers: list[tuple[bytes, bytes]], scope: Scope) -> list[tuple[bytes, bytes]]:
    ours = list(_SECURITY_LINES)
    if all(name != b"cache-control" for name, _ in headers):
        ours.append((b"cache-control", b"no-store"))
    if scope["scheme"] == "https":
        ours.append((b"strict-transport-security", b"max-age=31536000"))
    return [*headers, *ours]
