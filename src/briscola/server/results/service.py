"""The store as the routes use it: off the event loop, and with an outage turned into a 503."""

import asyncio
import logging
import math
import time
from collections.abc import Callable
from typing import Any

from briscola.server.lanes import Lane
from briscola.server.refusal import database_refusal
from briscola.server.results.store import Store
from briscola.server.schemas import Record, Result
from briscola.storage.database import StoreError

HEALTH_SECONDS = 1.0
"""How long the outcome of a write stands for the database's health."""
TIMEOUT_SECONDS = 8.0

_log = logging.getLogger(__name__)


class ResultsService:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._writes = Lane("results", threads=1, queue_size=256, timeout=TIMEOUT_SECONDS, retry_after=2, writes=True)
        self._reads = Lane("the record", threads=1, queue_size=256, timeout=TIMEOUT_SECONDS, retry_after=2)
        self._writable, self._known_at = True, -math.inf
        self._checking: asyncio.Future[Any] | None = None

    async def add(self, result: Result, opponent: str, key: str | None) -> None:
        await self._write(self._store.add, result, opponent, key)

    async def record(self) -> Record:
        try:
            return await self._reads.run(self._store.record)
        except StoreError as error:
            raise database_refusal(error) from None

    async def check(self) -> None:
        """Refuse unless a result could be stored. However many ask, the database sees one trial at a time."""
        if time.monotonic() - self._known_at > HEALTH_SECONDS:
            if self._checking is None or self._checking.done():
                self._checking = asyncio.gather(self._write(self._store.check), return_exceptions=True)
            [failure] = await asyncio.shield(self._checking)
            if failure:
                raise database_refusal()
        elif not self._writable:
            raise database_refusal()

    def close(self) -> None:
        self._writes.close()
        self._reads.close()

    async def _write(self, job: Callable[..., None], *arguments: Any) -> None:
        try:
            await self._writes.run(job, *arguments)
        except StoreError as error:
            if self._writable:
                _log.error("%s. Games go on, and results get a 503 until it is back.", error)
            self._writable, self._known_at = False, time.monotonic()
            raise database_refusal(error) from None
        if not self._writable:
            _log.warning("the database is back, and results are being stored")
        self._writable, self._known_at = True, time.monotonic()
