"""Live tables as the routes use them. Workers share nothing but the database, which each polls for the others' news."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial

from briscola.server.batches import Batches
from briscola.server.engine import Engine
from briscola.server.guard import log_fault
from briscola.server.lanes import Lane
from briscola.server.live.watchers import Watchers
from briscola.server.refusal import Refusal
from briscola.storage.database import StoreError
from briscola.tables import actions
from briscola.tables.errors import TableError
from briscola.tables.store import Change, TableStore, no_table
from briscola.tables.table import LiveTable

POLL_SECONDS = 0.04
_QUEUED_CHANGES = 4096
_STALLED_AT_ONCE = 32


class Host:
    def __init__(self, store: TableStore, engine: Engine, most_streams: int) -> None:
        self._store, self._engine = store, engine
        self._writes = Lane("live tables", threads=1, queue_size=256, timeout=8, writes=True)
        self._reads = Lane("live tables", threads=2, queue_size=256, timeout=8)
        self._changes = Batches[Change, LiveTable](
            "live tables", partial(self._writes.run, store.change), _QUEUED_CHANGES
        )
        self._bots: dict[str, asyncio.Task[None]] = {}
        self.watchers = Watchers(most_streams)

    async def add(self, table: LiveTable) -> LiveTable:
        return self._announce(await self._writes.run(self._store.add, table))

    async def read(self, table_id: str) -> LiveTable:
        for table in await self._reads.run(self._store.read, [table_id]):
            return table
        raise no_table()

    async def change(self, table_id: str, action: Callable[[LiveTable], LiveTable]) -> LiveTable:
        """The table after an action, once that is on the disk."""
        return self._announce(await self._changes.ask((table_id, action)))

    async def run(self, stopping: Callable[[], bool]) -> None:
        """Do the worker's chores until cancelled."""

        async def end_streams_when_stopping() -> None:
            for watcher in self.watchers if stopping() else ():
                watcher.end()

        await asyncio.gather(
            _every(POLL_SECONDS, self._poll),
            _every(1, self._keep_presence),
            _every(1, self._resume_bots),
            _every(0.2, end_streams_when_stopping),
        )

    def close(self) -> None:
        for task in self._bots.values():
            task.cancel()
        self._writes.close()
        self._reads.close()

    def _announce(self, table: LiveTable) -> LiveTable:
        self.watchers.tell(table)
        if table.bot_to_move and table.id not in self._bots:
            self._bots[table.id] = asyncio.create_task(self._move_bots(table))
        return table

    async def _move_bots(self, table: LiveTable) -> None:
        """Play until it is a person's turn. If that fails, the move is left overdue, for `_resume_bots`."""
        try:
            with _surviving_faults():
                while level := table.bot_to_move:
                    move = await self._engine.move(table.game.view(), level)
                    table = await self.change(table.id, partial(actions.move_bot, step=table.step, move=move))
        finally:
            del self._bots[table.id]

    async def _resume_bots(self) -> None:
        for table in await self._reads.run(self._store.claim_stalled, _STALLED_AT_ONCE):
            self._announce(table)

    async def _poll(self) -> None:
        if versions := self.watchers.versions():
            for table in await self._reads.run(self._store.read_changed, versions):
                self.watchers.tell(table)

    async def _keep_presence(self) -> None:
        """Note that those who follow a table are still here, and tell them who else is."""

        async def renew(table_id: str, key_hash: str) -> None:
            with suppress(TableError):
                await self.change(table_id, partial(actions.still_here, key_hash=key_hash))

        if ids := list(self.watchers.by_table):
            for table in await self._reads.run(self._store.read, ids):
                self.watchers.tell(table)
            listening = (one for one in self.watchers if one.listening)
            due = {(one.table.id, one.key_hash) for one in listening if actions.is_stale(one.table, one.key_hash)}
            await asyncio.gather(*(renew(*watcher) for watcher in due))


async def _every(seconds: float, chore: Callable[[], Awaitable[None]]) -> None:
    while True:
        with _surviving_faults():
            await chore()
        await asyncio.sleep(seconds)


@contextmanager
def _surviving_faults() -> Iterator[None]:
    """Nobody waits for a chore, and it will be tried again. An overload or an outage is told to those who ask."""
    try:
        yield
    except (Refusal, StoreError, TableError):
        pass
    except Exception as error:
        log_fault("a live table's chore", error)
