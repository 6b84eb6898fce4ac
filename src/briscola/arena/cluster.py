"""A Dask cluster as an `Executor`. Dask runs a dead worker's shards again elsewhere."""

import logging
import time
import uuid
from collections.abc import Iterable, Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager, suppress
from functools import lru_cache
from importlib.metadata import version
from pathlib import Path

from distributed import Client, KilledWorker, Worker, WorkerPlugin

from briscola.arena import entrants
from briscola.arena.entrants import Entrant
from briscola.arena.local import Pool
from briscola.game.errors import BriscolaError, quoted
from briscola.game.files import atomic_write

CONNECT_SECONDS = 3.0
WORKER_SECONDS = 10.0


class ModelCourier(WorkerPlugin):
    """Puts the user's model files on every worker, and on those that join later."""

    def __init__(self, files: dict[str, bytes]) -> None:
        self.files = files

    def setup(self, worker: Worker) -> None:
        for digest, contents in self.files.items():
            path = Path(worker.local_directory, f"{digest}.safetensors")
            with atomic_write(path) as file:
                file.write(contents)
            entrants.delivered[digest] = path


@contextmanager
def cluster_pool(address: str, players: Iterable[Entrant]) -> Iterator[Pool]:
    """Connect to a scheduler, and send its workers the players' model files."""
    files = {player.digest: player.model.read_bytes() for player in players if player.model}
    courier = f"briscola-models-{uuid.uuid4().hex}"
    with _quiet_client(), _connect(address.strip()) as client:

        @lru_cache(1)
        def ahead(_second: int) -> int:
            return 4 * max(1, sum(client.nthreads().values()))

        try:
            _await_a_worker(client, address)
            _check_releases(client)
            client.register_plugin(ModelCourier(files), name=courier)
            yield client.get_executor(pure=False), lambda: ahead(int(time.monotonic()))
        except KilledWorker:
            raise BriscolaError(f"one shard killed several workers of the cluster at {address}") from None
        except (CancelledError, OSError, RuntimeError) as error:
            if client.status == "running" and not isinstance(error, CancelledError):
                raise
            raise BriscolaError(f"lost the connection to the cluster at {address}") from None
        finally:
            if client.status == "running":
                _recall(client, courier)


@contextmanager
def _quiet_client() -> Iterator[None]:
    """Dask logs pages of tracebacks on losing a scheduler. Our one line says the same."""
    logger = logging.getLogger("distributed.client")
    level = logger.level
    logger.setLevel(logging.CRITICAL)
    try:
        yield
    finally:
        logger.setLevel(level)


def _connect(address: str) -> Client:
    if not address.rpartition(":")[2].isdecimal() or ":" not in address:
        raise BriscolaError(f"{quoted(address)} is not a scheduler's address: write it as tcp://HOST:8786")
    try:
        return Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError, RuntimeError, TypeError, OverflowError) as error:
        raise BriscolaError(f"cannot reach a Dask scheduler at {address}: {error}") from None


def _await_a_worker(client: Client, address: str) -> None:
    try:
        client.wait_for_workers(1, timeout=WORKER_SECONDS)
    except TimeoutError:
        raise BriscolaError(
            f"the cluster at {address} has no workers: start one with"
            f" `dask worker {address} --dashboard-address 127.0.0.1:0`"
        ) from None


def _check_releases(client: Client) -> None:
    """An older release may not even read our shards' descriptions. Workers that join later check as they play."""
    ours = version("briscola")
    for worker, theirs in client.run(version, "briscola", on_error="return").items():
        if theirs != ours:
            found = f"briscola {theirs}" if isinstance(theirs, str) else "no briscola"
            raise BriscolaError(f"the worker at {worker} has {found}: install release {ours} there")


def _recall(client: Client, courier: str) -> None:
    """Stop sending the files to new workers. Failing to must not hide the run's own result or error."""
    with suppress(OSError, ValueError):
        client.unregister_worker_plugin(courier)
