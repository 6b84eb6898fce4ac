"""Slow work runs off the event loop, each kind in a lane of its own so that none holds up another."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from threading import BoundedSemaphore, Lock
from typing import Any, TypeVar

from briscola.server.refusal import busy, unknown_outcome

_Answer = TypeVar("_Answer")


class Lane:
    """Threads with a bounded queue. A job that finds no place, or outlasts `timeout` seconds, gets a 503.

    A 503 promises that nothing was done. So in a lane that `writes`, a job that has begun gets as long again,
    and then a 504.
    """

    def __init__(
        self, work: str, threads: int, queue_size: int, timeout: float, retry_after: int = 1, writes: bool = False
    ) -> None:
        self._pool = ThreadPoolExecutor(threads, thread_name_prefix=work)
        self._room = BoundedSemaphore(queue_size)
        self._timeout, self._writes = timeout, writes
        self._busy = work, retry_after

    async def run(self, job: Callable[..., _Answer], *arguments: Any) -> _Answer:
        if not self._room.acquire(blocking=False):
            raise busy(*self._busy)
        claim = Lock()  # goes to whichever comes first: a thread to begin the job, or the caller to give it up

        def work() -> Any:
            # A job keeps its place until a thread takes it off the queue, so stuck threads can't let the queue grow.
            try:
                return job(*arguments) if claim.acquire(blocking=False) else None
            finally:
                self._room.release()

        answer = asyncio.get_running_loop().run_in_executor(self._pool, work)
        answer.add_done_callback(lambda done: done.cancelled() or done.exception())  # nobody may be left to tell
        try:
            await asyncio.wait([answer], timeout=self._timeout)
        finally:
            begun = not claim.acquire(blocking=False)
        if answer.done():
            return answer.result()
        if not (begun and self._writes):
            raise busy(*self._busy)
        await asyncio.wait([answer], timeout=self._timeout)
        if not answer.done():
            raise unknown_outcome()
        return answer.result()

    def close(self) -> None:
        self._pool.shutdown(wait=False, cancel_futures=True)
