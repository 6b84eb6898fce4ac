"""Slow work runs off the event loop, each kind in a lane of its own so that none holds up another."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from threading import BoundedSemaphore
from typing import Any, TypeVar

from briscola.server.refusal import Refusal

_Answer = TypeVar("_Answer")


class Lane:
    """Threads with a bounded queue. A job that finds no place, or outlasts `patience` seconds, gets a 503."""

    def __init__(self, work: str, threads: int, places: int, patience: float, retry_after: int = 1) -> None:
        self._pool = ThreadPoolExecutor(threads, thread_name_prefix=work)
        self._places = BoundedSemaphore(places)
        self._patience = patience
        self._busy = 503, f"the server is busy with {work}: try again shortly", retry_after

    async def run(self, job: Callable[..., _Answer], *arguments: Any) -> _Answer:
        if not self._places.acquire(blocking=False):
            raise Refusal(*self._busy)
        abandoned = False

        def work() -> Any:
            # A job keeps its place until a thread takes it off the queue, so stuck threads can't let the queue grow.
            try:
                return None if abandoned else job(*arguments)
            finally:
                self._places.release()

        answer = asyncio.get_running_loop().run_in_executor(self._pool, work)
        try:
            await asyncio.wait([answer], timeout=self._patience)
        finally:
            abandoned = True
        if not answer.done():
            answer.add_done_callback(lambda late: late.cancelled() or late.exception())  # nobody is left to tell
            raise Refusal(*self._busy)
        return answer.result()

    def close(self) -> None:
        self._pool.shutdown(wait=False, cancel_futures=True)
