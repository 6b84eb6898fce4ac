"""The streams that follow tables in this worker."""

import asyncio
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field

from briscola.server.refusal import Refusal, busy
from briscola.tables.table import LiveTable

STREAMS_PER_KEY = 4
STREAM_SECONDS = 30
"""A locked phone may keep its connection open. It cannot open the next, and so comes to count as away."""


@dataclass(eq=False)
class Watcher:
    """One stream. It is always told the newest table, so a slow reader skips states and queues none."""

    key_hash: str
    table: LiveTable
    changed: asyncio.Event = field(default_factory=asyncio.Event)
    ended: bool = False
    listening: bool = False  # whether it has taken all that it was sent. Only then does its owner count as present

    async def news(self) -> AsyncIterator[LiveTable | None]:
        """The table now and after each change, for a while. None comes halfway through a silence that long."""
        deadline = time.monotonic() + STREAM_SECONDS
        self.changed.set()
        while (left := deadline - time.monotonic()) > 0 and not self.ended:
            self.listening = True
            with suppress(TimeoutError):
                async with asyncio.timeout(min(left, STREAM_SECONDS / 2)):
                    await self.changed.wait()
            is_news, self.listening = self.changed.is_set(), False
            self.changed.clear()
            yield self.table if is_news else None

    def end(self) -> None:
        self.ended = True
        self.changed.set()


class Watchers:
    def __init__(self, most: int) -> None:
        self._most, self._count = most, 0
        self.by_table: dict[str, list[Watcher]] = {}

    @contextmanager
    def watching(self, table: LiveTable, key_hash: str) -> Iterator[Watcher]:
        """Count a stream in, or refuse it. Nothing is awaited between the two, so none slips past a limit."""
        if self._count >= self._most:
            raise busy("live tables", retry_after=5)
        if sum(watcher.key_hash == key_hash for watcher in self.by_table.get(table.id, ())) >= STREAMS_PER_KEY:
            raise Refusal(429, "too_many_streams", f"a seat may have at most {STREAMS_PER_KEY} streams open", 5)
        watcher, watchers = Watcher(key_hash, table), self.by_table.setdefault(table.id, [])
        watchers.append(watcher)
        self._count += 1
        try:
            yield watcher
        finally:
            self._count -= 1
            watchers.remove(watcher)
            if not watchers:
                del self.by_table[table.id]

    def versions(self) -> dict[str, int]:
        """For each table, the oldest version that a stream has."""
        return {table_id: min(one.table.version for one in watchers) for table_id, watchers in self.by_table.items()}

    def tell(self, table: LiveTable) -> None:
        """Wake the streams to which this is news."""
        for watcher in self.by_table.get(table.id, ()):
            known = watcher.table
            if table.version >= known.version:
                watcher.table = table
                if table.version > known.version or _absences(table) != _absences(known):
                    watcher.changed.set()

    def __iter__(self) -> Iterator[Watcher]:
        return (watcher for watchers in self.by_table.values() for watcher in watchers)


def _absences(table: LiveTable) -> list[tuple[bool, bool]]:
    return [(table.is_away(place), table.is_overdue(place)) for place in table.people]
