"""Starting the server: its socket, and the checks that come before any worker."""

import errno
import logging
import os
import socket
import threading
from collections.abc import Callable
from contextlib import closing, suppress
from typing import Any

from briscola.game.errors import BriscolaError
from briscola.server.engine import Engine
from briscola.server.results.store import Store
from briscola.server.settings import ServerSettings
from briscola.server.warmup import warm_up, warm_up_chiamata
from briscola.server.workers import BACKLOG, serve, set_up_log
from briscola.storage.database import StoreError

_log = logging.getLogger(__name__)


def run(settings: ServerSettings, on_ready: Callable[[str], None], any_port: bool = False) -> None:
    """Serve until a signal ends it. `on_ready` gets the page's URL. With `any_port`, a busy port is no error."""
    set_up_log()
    with _bind(settings.host, settings.port, any_port) as listener, suppress(KeyboardInterrupt):
        _check_database(settings)
        threading.Thread(target=_announce, args=(listener.getsockname(), on_ready), daemon=True).start()
        if settings.workers > 1:
            warm_up(engine := Engine(settings), settings)  # so that a bad agent fails, and code compiles, only once
            warm_up_chiamata(engine)
        serve(settings, listener)


def _bind(host: str, port: int, any_port: bool) -> socket.socket:
    """Claim the port at once. Requests wait on it until a worker is ready."""
    try:
        addresses = socket.getaddrinfo(host.strip("[] "), port, type=socket.SOCK_STREAM)
    except (OSError, UnicodeError):
        raise BriscolaError(f"cannot listen on {host!r}: it is neither an IP address nor a known name") from None
    family, kind, protocol, _, address = min(addresses)  # IPv4 first, for a name that has both
    listener = socket.socket(family, kind, protocol)
    if os.name == "posix":
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, 1)  # so that a peer that vanished is let go
    try:
        listener.bind(address)
        listener.listen(BACKLOG)  # until then, a second server could bind the same port
    except OSError as error:
        listener.close()
        if any_port and port:
            return _bind(host, 0, any_port)
        cause = "the port is taken" if error.errno == errno.EADDRINUSE else error.strerror
        advice = "; choose another with --port" if error.errno in (errno.EADDRINUSE, errno.EACCES) else ""
        raise BriscolaError(f"cannot listen on {host}, port {port}: {cause}{advice}") from None
    return listener


def _check_database(settings: ServerSettings) -> None:
    """A database that can never work stops the start. One that is merely down does not."""
    with closing(Store(settings.database)) as store:
        try:
            store.check()
        except StoreError as error:
            if not error.outage or store.database.is_misconfigured():
                raise
            _log.error("%s. Games go on, and results get a 503 until it is back.", error)


def _announce(address: tuple[Any, ...], on_ready: Callable[[str], None]) -> None:
    """Call `on_ready` once a worker has answered a request, and never if the start fails."""
    host, port = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(address[0], address[0]), address[1]
    try:
        with socket.create_connection((host, port)) as probe:
            probe.sendall(b"HEAD / HTTP/1.0\r\n\r\n")
            answer = probe.makefile("rb").read()
    except OSError:
        return
    if answer:
        on_ready(f"http://{f'[{host}]' if ':' in host else host}:{port}/")
