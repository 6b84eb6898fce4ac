"""Work that is cheaper in bulk: whatever arrives while one batch runs makes up the next."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from typing import Generic, TypeVar

from briscola.server.refusal import busy

_Item = TypeVar("_Item")
_Answer = TypeVar("_Answer")


class Batches(Generic[_Item, _Answer]):
    """`run` gives an answer or an exception for each item. An item that finds the queue full gets a 503."""

    def __init__(
        self, work: str, run: Callable[[list[_Item]], Awaitable[Sequence[_Answer | Exception]]], queue_size: int
    ) -> None:
        self._work, self._run, self._queue_size = work, run, queue_size
        self._waiting: list[tuple[_Item, asyncio.Future[_Answer]]] = []
        self._running: asyncio.Task[None] | None = None

    async def ask(self, item: _Item) -> _Answer:
        if len(self._waiting) >= self._queue_size:
            raise busy(self._work)
        answer: asyncio.Future[_Answer] = asyncio.get_running_loop().create_future()
        self._waiting.append((item, answer))
        if self._running is None or self._running.done():
            self._running = asyncio.create_task(self._run_all())
        return await answer

    async def _run_all(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            try:
                outcomes = await self._run([item for item, _ in batch])
            except Exception as error:
                outcomes = [error] * len(batch)
            for (_, answer), outcome in zip(batch, outcomes, strict=True):
                if answer.cancelled():
                    continue
                if isinstance(outcome, Exception):
                    answer.set_exception(outcome)
                else:
                    answer.set_result(outcome)
