"""Limits on connections, which Uvicorn leaves open: their number, a request's head, and its time to arrive."""

import asyncio
from http import HTTPStatus

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from briscola.server.guard import SECURITY_HEADERS
from briscola.server.refusal import Refusal

MAX_CONNECTIONS = 900  # below the usual limit of 1,024 open files
MAX_HEAD_BYTES = 32 * 1024
MAX_PIPELINED = 32
ARRIVAL_SECONDS = 15.0
ANSWER_SECONDS = 60.0

_SLICE = 4096


class Connection(HttpToolsProtocol):
    """Uvicorn's HTTP/1.1 protocol, with a bound on everything that a client can make it hold."""

    _deadline: asyncio.TimerHandle | None = None
    _head_bytes = 0  # received since the last piece of a body, or the end of the last request
    _refused = False

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._drop_after(ARRIVAL_SECONDS)
        if len(self.connections) > MAX_CONNECTIONS:
            self._refuse(Refusal(503, "the server has too many connections: try again shortly", 1))

    def connection_lost(self, exc: Exception | None) -> None:
        if self._deadline:
            self._deadline.cancel()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        for start in range(0, len(data), _SLICE):
            if self._refused or self.transport.is_closing():
                return
            piece = data[start : start + _SLICE]
            self._head_bytes += len(piece)
            super().data_received(piece)
            if self._head_bytes > MAX_HEAD_BYTES:
                self._refuse(Refusal(431, f"the request's head is too large: the limit is {MAX_HEAD_BYTES >> 10} KB"))
            elif len(self.pipeline) > MAX_PIPELINED:
                self.transport.abort()

    def on_message_begin(self) -> None:
        self._drop_after(ARRIVAL_SECONDS)
        super().on_message_begin()

    def on_body(self, body: bytes) -> None:
        self._head_bytes = 0
        super().on_body(body)

    def on_message_complete(self) -> None:
        self._head_bytes = 0
        self._drop_after(ANSWER_SECONDS)
        super().on_message_complete()

    def _drop_after(self, seconds: float) -> None:
        if self._deadline:
            self._deadline.cancel()
        self._deadline = self.loop.call_later(seconds, self.transport.abort)

    def _refuse(self, refusal: Refusal) -> None:
        response = refusal.response()
        headers = {**response.headers, **SECURITY_HEADERS, "connection": "close"}
        lines = [f"HTTP/1.1 {refusal.status} {HTTPStatus(refusal.status).phrase}"]
        lines += [f"{name}: {value}" for name, value in headers.items()]
        self.transport.write("\r\n".join([*lines, "", ""]).encode() + response.body)
        self._refused = True
        self._drop_after(1)  # closing on unread input would reset the connection before the answer is read
