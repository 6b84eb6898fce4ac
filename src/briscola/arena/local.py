"""This machine's cores as an `Executor`."""

import ctypes
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, Executor, Future, ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import contextmanager
from typing import Any

Pool = tuple[Executor, Callable[[], int]]
"""An executor, and how many shards to keep waiting on it. A cluster may grow, so that is asked each time."""

_worker = threading.local()


def stop_if_abandoned() -> None:
    """Long work calls this now and then, so that an error or Ctrl-C need not wait for the running shards."""
    if getattr(_worker, "abandoned", False):
        raise CancelledError


def cores() -> int:
    """How many cores this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def local_pool(workers: int, foreign_code: bool) -> Iterator[Pool]:
    """Threads start at once, and our kernels release the GIL. Other people's agents need processes."""
    if workers == 1:
        yield _InPlace(), lambda: 0
        return
    executor: Executor
    if foreign_code:
        spawn = multiprocessing.get_context("spawn")
        abandoned = spawn.RawValue(ctypes.c_bool)
        executor = ProcessPoolExecutor(workers, spawn, _start_process, (abandoned,))
    else:
        abandoned = ctypes.c_bool()
        executor = ThreadPoolExecutor(workers, initializer=setattr, initargs=(_worker, "abandoned", abandoned))
    try:
        yield executor, lambda: 2 * workers
    finally:
        abandoned.value = True
        executor.shutdown(cancel_futures=True)


class _InPlace(Executor):
    """Runs each call in the caller's thread, where a debugger and Ctrl-C reach it."""

    def submit(self, function: Callable[..., Any], /, *arguments: Any, **keywords: Any) -> Future[Any]:
        future: Future[Any] = Future()
        future.set_result(function(*arguments, **keywords))
        return future


def _start_process(abandoned: ctypes.c_bool) -> None:
    """Make a worker process end quietly on Ctrl-C, and when its parent is killed."""

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    _worker.abandoned = abandoned
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    threading.Thread(target=watch, daemon=True).start()
