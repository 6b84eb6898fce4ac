"""Seeded shards: work cut so that the result does not depend on who runs it, and run through one `Executor`.

    with open_runner(entrants, workers=workers, cluster=address, resume=folder) as runner:
        for arrays in runner.map(function, cut(deals, 500, seed), *arguments):
            ...

`function(shard, *arguments)` stands at the top level of a module, takes its randomness from the shard,
and returns a dict of arrays. Arguments are JSON values, arrays, paths, entrants and top-level functions.
"""

from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from briscola.arena.editions import release, weights_digest
from briscola.arena.entrants import Entrant
from briscola.arena.local import Pool, cores, local_pool
from briscola.arena.seeding import Shard
from briscola.arena.store import Arrays, ShardStore
from briscola.game.errors import BriscolaError, needs_extra


@dataclass
class Runner:
    """Runs shards on an executor, a few ahead of the reader, so memory stays flat."""

    executor: Executor
    ahead: Callable[[], int]  # how many shards to keep waiting on the executor
    resume: Path | None = None
    reused: int = 0  # shards read from `resume` so far

    def map(
        self, function: Callable[..., Arrays], shards: Iterable[Shard], *arguments: Any, basis: str | None = None
    ) -> Generator[Arrays, None, None]:
        """Each shard's arrays, in order. Closing the generator early drops the shards that have not started.

        `basis` names what the result depends on besides the arguments: by default, this release and its network.
        """
        basis = basis or f"{release()} {weights_digest('network')}"
        store = ShardStore(self.resume, [basis, function, *arguments]) if self.resume else None
        running: deque[tuple[Shard, Future[Arrays] | Arrays]] = deque()
        try:
            for shard in shards:
                saved = store.read(shard) if store else None
                running.append((shard, self.executor.submit(function, shard, *arguments) if saved is None else saved))
                if len(running) > self.ahead():
                    yield self._finish(*running.popleft(), store)
            while running:
                yield self._finish(*running.popleft(), store)
        except BrokenExecutor:
            raise BriscolaError("a worker process died: its agent crashed, or it ran out of memory") from None
        finally:
            for shard, work in running:
                if isinstance(work, Future) and not work.cancel() and store and work.done() and not work.exception():
                    store.write(shard, work.result())

    def _finish(self, shard: Shard, work: Future[Arrays] | Arrays, store: ShardStore | None) -> Arrays:
        if not isinstance(work, Future):
            self.reused += 1
            return work
        arrays = work.result()
        if store:
            store.write(shard, arrays)
        return arrays


@contextmanager
def open_runner(
    entrants: Iterable[Entrant] = (), workers: int | None = None, cluster: str | None = None, resume: Path | None = None
) -> Iterator[Runner]:
    """A runner on this machine's cores, or on the Dask cluster at an address, that can load these entrants.

    With `resume`, finished shards are kept in that folder, and those already there are not run again.
    """
    pool: AbstractContextManager[Pool]
    if cluster is None:
        pool = local_pool(workers or cores(), any(entrant.parts.factory for entrant in entrants))
    else:
        with needs_extra("cluster"):
            from briscola.arena.cluster import cluster_pool
        pool = cluster_pool(cluster, entrants)
    with pool as (executor, ahead):
        yield Runner(executor, ahead, resume)
