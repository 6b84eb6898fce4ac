"""A worker, which is Uvicorn around the application, and the parent that keeps several of them alive."""

import gc
import logging
import multiprocessing
import multiprocessing.connection
import os
import signal
import socket
import sys
import threading
import time
from contextlib import suppress
from multiprocessing.process import BaseProcess

import uvicorn

from briscola.game.errors import BriscolaError
from briscola.server.app import MAX_CONNECTIONS, create_app
from briscola.server.settings import Settings

BACKLOG = 2048

_SPARE_FILES = 64  # for the database, the page's files and the log
_AMPLE_FILES = 2 * MAX_CONNECTIONS
_RETRY_SECONDS = 2
_log = logging.getLogger(__name__)


def set_up_log() -> None:
    """No time stamps, and none of Uvicorn's warnings, which clients can cause at will. Other loggers are left alone."""
    handler = logging.StreamHandler()
    handler.setFormatter(logging.Formatter("briscola: %(message)s"))
    for name, level in (("briscola.server", logging.INFO), ("uvicorn", logging.ERROR)):
        logger = logging.getLogger(name)
        logger.handlers, logger.propagate = [handler], False
        logger.setLevel(level)
    # Running out of files only makes connections wait, yet asyncio would log each try.
    logging.getLogger("asyncio").addFilter(lambda record: "out of system resource" not in str(record.msg))


def work(settings: Settings, listener: socket.socket) -> None:
    """Serve in this process until a signal ends it."""
    files = _claim_files()
    connections = min(MAX_CONNECTIONS, max(files - _SPARE_FILES, files // 2))
    config = uvicorn.Config(
        create_app(settings, connections, stopping=lambda: server.should_exit),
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
        workers=1,
    )
    gc.freeze()  # a full collection over the libraries' objects would stall every request
    sys.setswitchinterval(0.001)  # the event loop waits this long for a searching thread to yield the GIL
    server: uvicorn.Server = uvicorn.Server(config)
    server.run([listener])


def supervise(settings: Settings, listener: socket.socket) -> None:
    """Run the workers, and replace any that ends, until a signal comes.

    Uvicorn's supervisor waits out its whole health check for a worker that dies as it starts.
    """

    def start() -> BaseProcess:
        worker = multiprocessing.get_context("spawn").Process(target=_work_as_child, args=(settings, listener))
        worker.start()
        return worker

    signal.signal(signal.SIGTERM, signal.default_int_handler)
    workers: list[BaseProcess] = []
    try:
        while True:
            while len(workers) < settings.workers:
                workers.append(start())
            ended = multiprocessing.connection.wait([worker.sentinel for worker in workers])
            for worker in [worker for worker in workers if worker.sentinel in ended]:
                worker.join()
                workers.remove(worker)
                _log.warning("a worker ended with status %s, and another takes its place", worker.exitcode)
                if worker.exitcode and worker.exitcode > 0:  # not killed, so the next may well fail too
                    time.sleep(_RETRY_SECONDS)
    finally:
        for worker in workers:
            worker.terminate()
        for worker in workers:
            worker.join()


def _work_as_child(settings: Settings, listener: socket.socket) -> None:
    set_up_log()
    threading.Thread(target=_end_with_parent, daemon=True).start()
    try:
        with suppress(KeyboardInterrupt):
            work(settings, listener)
    except BriscolaError as error:
        _log.error("%s", error)
        sys.exit(2)


def _end_with_parent() -> None:
    """A worker that outlived a killed parent would hold the port against the next start."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os.kill(os.getpid(), signal.SIGTERM)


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
