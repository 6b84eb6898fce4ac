"""Uvicorn around the application: in this process, or in several under Uvicorn's supervisor.

A worker must answer its supervisor soon after it is spawned, so this module imports nothing slow.
"""

import logging
import multiprocessing
import signal
import socket
import sys
import threading
from functools import partial
from typing import TYPE_CHECKING, Any

import uvicorn
from uvicorn.supervisors import Multiprocess

from briscola.game.errors import BriscolaError
from briscola.server.settings import MAX_CONNECTIONS, ServerSettings

if TYPE_CHECKING:
    from fastapi import FastAPI

BACKLOG = 2048

_SPARE_FILES = 64  # for the database, the page's files and the log
_AMPLE_FILES = 2 * MAX_CONNECTIONS
_log = logging.getLogger(__name__)


def set_up_log() -> None:
    """No time stamps, and none of Uvicorn's warnings, which clients can cause at will. Other loggers are left alone."""
    handler = logging.StreamHandler()
    handler.setFormatter(logging.Formatter("briscola: %(message)s"))
    for name, level in (("briscola", logging.INFO), ("uvicorn", logging.ERROR)):
        logger = logging.getLogger(name)
        logger.handlers, logger.propagate = [handler], False
        logger.setLevel(level)
    # Running out of files only makes connections wait, yet asyncio would log each try.
    logging.getLogger("asyncio").addFilter(lambda record: "out of system resource" not in str(record.msg))


def serve(settings: ServerSettings, listener: socket.socket) -> None:
    """Serve until a signal ends it."""
    files = _claim_files()
    connections = min(MAX_CONNECTIONS, max(files - _SPARE_FILES, files // 2))
    config = uvicorn.Config(
        partial(_application if settings.workers == 1 else _childs_application, settings, connections),
        factory=True,
        http="h11",  # httptools drops the body of a request that offers an upgrade, and queues pipelined ones unbounded
        ws="none",
        loop="auto" if files >= _AMPLE_FILES else "asyncio",  # uvloop resets the connections that it has no file for
        limit_concurrency=connections,
        backlog=BACKLOG,
        proxy_headers=bool(settings.trusted_proxies),
        forwarded_allow_ips=list(settings.trusted_proxies),
        log_config=None,
        access_log=False,
        server_header=False,
        timeout_graceful_shutdown=10,
        timeout_worker_healthcheck=10,
        workers=settings.workers,
    )
    if settings.workers == 1:
        uvicorn.Server(config).run([listener])
    else:
        Multiprocess(config, [listener]).run()


def _application(settings: ServerSettings, connections: int) -> "FastAPI":
    from briscola.server.app import create_app

    # Uvicorn lets open streams hold up its shutdown, and tells the application only afterwards. So we listen in.
    stopping = threading.Event()

    def stop(uvicorns_handler: Any, *arguments: Any) -> None:
        stopping.set()
        uvicorns_handler(*arguments)

    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, partial(stop, signal.getsignal(number)))
    return create_app(settings, connections, stopping.is_set)


def _childs_application(settings: ServerSettings, connections: int) -> "FastAPI":
    set_up_log()
    threading.Thread(target=_end_with_parent, daemon=True).start()
    try:
        return _application(settings, connections)
    except BriscolaError as error:
        _log.error("%s", error)
        sys.exit(2)


def _end_with_parent() -> None:
    """Uvicorn's workers outlive a killed parent, and would hold the port against the next start."""
    if parent := multiprocessing.parent_process():
        parent.join()
        signal.raise_signal(signal.SIGTERM)


def _claim_files() -> int:
    """Raise the limit on open files as far as is useful and allowed, and return it."""
    if sys.platform == "win32":
        return _AMPLE_FILES
    import resource

    limits = resource.getrlimit(resource.RLIMIT_NOFILE)
    soft, hard = (sys.maxsize if limit == resource.RLIM_INFINITY else limit for limit in limits)
    files = max(soft, min(hard, _AMPLE_FILES))
    if files > soft:
        resource.setrlimit(resource.RLIMIT_NOFILE, (files, limits[1]))
    return files
