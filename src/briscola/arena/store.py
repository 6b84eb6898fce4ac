"""Finished shards on disk, so that an interrupted run can go on."""

import dataclasses
import hashlib
import json
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from briscola.arena.seeding import Shard
from briscola.game.errors import BriscolaError
from briscola.net.modelfile import read_model, write_model

FORMAT = "briscola-shard"

Arrays = dict[str, np.ndarray]


class ShardStore:
    """One job's shards, a file each. The folder is named by a hash of the job, so different jobs never mix."""

    def __init__(self, root: Path, job: Any) -> None:
        self._job = hashlib.sha256(json.dumps(job, default=_describe, sort_keys=True).encode()).hexdigest()[:16]
        self._folder = root / self._job
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise BriscolaError(f"cannot keep finished shards in {root}: {error.strerror}") from None

    def read(self, shard: Shard) -> Arrays | None:
        """The shard's arrays, or None if its file is missing or damaged and it must be run again."""
        try:
            saved = read_model(self._path(shard), FORMAT)
        except BriscolaError:
            return None
        return saved.tensors if self._info(shard).items() <= saved.info.items() else None

    def write(self, shard: Shard, arrays: Arrays) -> None:
        write_model(self._path(shard), self._info(shard), arrays, FORMAT)

    def _info(self, shard: Shard) -> dict[str, Any]:
        return {"job": self._job, **dataclasses.asdict(shard)}

    def _path(self, shard: Shard) -> Path:
        return self._folder / f"{shard.seed}-{shard.start}-{shard.size}.safetensors"


def _describe(value: Any) -> Any:
    """What identifies an argument that is not a JSON value."""
    if isinstance(value, np.ndarray | np.generic):
        return value.tolist()
    if isinstance(value, Path):
        return str(value)
    if isinstance(value, partial):
        return [value.func, value.args, value.keywords]
    if dataclasses.is_dataclass(value):
        fields = {field.name: getattr(value, field.name) for field in dataclasses.fields(value) if field.compare}
        return {name: given for name, given in fields.items() if given is not None}
    return f"{value.__module__}.{value.__qualname__}"
