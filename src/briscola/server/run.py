"""Running the server: its socket, its workers and its log."""

import errno
import gc
import logging
import multiprocessing
import os
import signal
import socket
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

import uvicorn
from fastapi import FastAPI
from uvicorn.supervisors import Multiprocess

from briscola.game.errors import BriscolaError
from briscola.server.app import create_app
from briscola.server.connection import Connection
from briscola.server.engine import Engine
from briscola.server.results.store import Store, StoreError
from briscola.server.settings import Settings
from briscola.server.warmup import warm_up

_log = logging.getLogger(__name__)


def run(settings: Settings, on_ready: Callable[[str], None], any_port: bool = False) -> None:
    """Serve until a signal ends it. `on_ready` gets the page's URL. With `any_port`, a busy port is no error."""
    _set_up_log()
    config = uvicorn.Config(
        partial(_worker_app, settings),
        factory=True,
        workers=settings.workers,
        http=Connection,
        ws="none",
        proxy_headers=bool(settings.trusted_proxies),
        forwarded_allow_ips=list(settings.trusted_proxies),
        log_config=None,
        access_log=False,
        server_header=False,
        timeout_graceful_shutdown=10,
        timeout_worker_healthcheck=60,
    )
    with _bind(settings.host, settings.port, any_port) as listener, suppress(KeyboardInterrupt):
        _check_database(settings)
        threading.Thread(target=_announce, args=(listener.getsockname(), on_ready), daemon=True).start()
        if settings.workers == 1:
            uvicorn.Server(config).run([listener])
        else:
            warm_up(Engine(settings), settings)  # so that a bad agent fails, and the code compiles, only once
            Multiprocess(config, [listener]).run()


def _set_up_log() -> None:
    """No time stamps, and none of Uvicorn's warnings, which clients can cause at will. Other loggers are left alone."""
    handler = logging.StreamHandler()
    handler.setFormatter(logging.Formatter("briscola: %(message)s"))
    for name, level in (("briscola.server", logging.INFO), ("uvicorn", logging.ERROR)):
        logger = logging.getLogger(name)
        logger.handlers, logger.propagate = [handler], False
        logger.setLevel(level)


def _bind(host: str, port: int, any_port: bool) -> socket.socket:
    """Claim the port at once. Nothing listens on it until a worker is ready."""
    try:
        addresses = socket.getaddrinfo(host.strip("[] "), port, type=socket.SOCK_STREAM)
    except (OSError, UnicodeError):
        raise BriscolaError(f"cannot listen on {host!r}: it is neither an IP address nor a known name") from None
    family, kind, protocol, _, address = min(addresses)  # IPv4 first, for a name that has both
    listener = socket.socket(family, kind, protocol)
    if os.name == "posix":
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    try:
        listener.bind(address)
    except OSError as error:
        listener.close()
        if any_port and port:
            return _bind(host, 0, any_port)
        advice = "; choose another with --port" if error.errno in (errno.EADDRINUSE, errno.EACCES) else ""
        raise BriscolaError(f"cannot listen on {host}, port {port}: {error.strerror}{advice}") from None
    return listener


def _check_database(settings: Settings) -> None:
    """A database that can never work stops the start. One that is merely down does not."""
    store = Store(settings.database)
    try:
        store.check()
    except StoreError as error:
        if not error.outage:
            raise
        _log.error("%s. Games go on, and results get a 503 until it is back.", error)
    finally:
        store.close()


def _announce(address: tuple[Any, ...], on_ready: Callable[[str], None]) -> None:
    host, port = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(address[0], address[0]), address[1]
    while True:
        try:
            socket.create_connection((host, port), timeout=1).close()
            break
        except OSError:
            time.sleep(0.05)
    on_ready(f"http://{f'[{host}]' if ':' in host else host}:{port}/")


def _worker_app(settings: Settings) -> FastAPI:
    if parent := multiprocessing.parent_process():
        _set_up_log()
        threading.Thread(target=_end_with, args=(parent,), daemon=True).start()
    app = create_app(settings)
    gc.freeze()  # a full collection over the libraries' objects would stall every request
    sys.setswitchinterval(0.001)  # the event loop waits this long for a searching thread to yield the GIL
    return app


def _end_with(parent: multiprocessing.process.BaseProcess) -> None:
    """A worker that outlived a killed parent would hold the port against the next start."""
    parent.join()
    os.kill(os.getpid(), signal.SIGTERM)
