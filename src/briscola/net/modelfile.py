"""Model files: safetensors, with one JSON description and a checksum. Loading one runs no code."""

import hashlib
import json
import os
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any, TypeVar

import numpy as np
import safetensors
import safetensors.numpy

from briscola.game.checks import user_path
from briscola.game.documents import check_format, read_json
from briscola.game.errors import BriscolaError
from briscola.game.files import atomic_write

FORMAT = "briscola-model"
CHECKPOINT_FORMAT = "briscola-checkpoint"
NEWEST_VERSIONS = {FORMAT: 2, CHECKPOINT_FORMAT: 2}
"""Any other format that is kept in such a file is at version 1."""
MAX_BYTES = 512 * 1024 * 1024
SHIPPED = Path(__file__).parents[1] / "models"

ModelPath = str | os.PathLike[str]
_Loaded = TypeVar("_Loaded")
_TYPES = ("F64", "F32", "F16", "I64", "I32", "I16", "I8", "U64", "U32", "U16", "U8", "BOOL")
"""The safetensors types that NumPy has."""

models_read: set[tuple[Path, str]] = set()
"""Each model that this process has read, and the checksum of its weights then. Results cite these."""


@dataclass(frozen=True)
class ModelFile:
    """Named arrays, and what is known of them: `kind`, `goal`, `command`, `seed`, `games` and more."""

    info: dict[str, Any]
    tensors: dict[str, np.ndarray]


def shipped(name: str) -> Path:
    """The path of a model that comes with the package."""
    return SHIPPED / f"{name}.safetensors"


def cached_by_file(load: Callable[[Path], _Loaded]) -> Callable[[ModelPath], _Loaded]:
    """Remember what `load` made of a file, until the file changes."""
    remembered = lru_cache(maxsize=16)(lambda path, _stamp: load(path))

    def cached(path: ModelPath) -> _Loaded:
        file = user_path(path, "the model").absolute()
        try:
            status = file.stat()
        except OSError:
            return load(file)  # which says what is wrong
        return remembered(file, (status.st_mtime_ns, status.st_size))

    return cached


def write_model(
    path: Path, info: Mapping[str, Any], tensors: Mapping[str, Any], format_name: str = FORMAT, version: int = 1
) -> None:
    """Write a model, or under another `format_name` a checkpoint, atomically."""
    arrays = {name: np.array(tensor, order="C") for name, tensor in tensors.items()}
    description = {**info, "format": format_name, "version": version, "sha256": _checksum(arrays)}
    with atomic_write(path) as file:
        file.write(safetensors.numpy.save(arrays, metadata={"briscola": json.dumps(description)}))


def read_model(path: ModelPath, format_name: str = FORMAT) -> ModelFile:
    """Read and check a file. A damaged or foreign one raises `BriscolaError`."""
    path, what = user_path(path, "the model"), f"the {format_name.removeprefix('briscola-')} file {path}"
    if not os.path.isfile(path):  # noqa: PTH113 (Path.is_file raises on a name that is too long)
        raise BriscolaError(f"{what} {'is a folder' if os.path.isdir(path) else 'does not exist'}")  # noqa: PTH112
    if path.stat().st_size > MAX_BYTES:
        raise BriscolaError(f"{what} is too large: the limit is {MAX_BYTES >> 20} MB")
    try:
        with safetensors.safe_open(path, framework="numpy") as file:
            description = (file.metadata() or {}).get("briscola")
            if description is None:
                raise BriscolaError(f"{what} holds weights, but not BriscolAI's: it has no 'briscola' metadata")
            info = read_json(description, f"the metadata of {what}")
            check_format(info, format_name, NEWEST_VERSIONS.get(format_name, 1), what)
            names = file.keys()
            if odd := {file.get_slice(name).get_dtype() for name in names}.difference(_TYPES):
                raise BriscolaError(f"{what} holds numbers of the type {min(odd)}, which BriscolAI does not read")
            tensors = {name: file.get_tensor(name) for name in names}
    except (safetensors.SafetensorError, OSError, TypeError) as error:
        raise BriscolaError(f"{what} is damaged, or is not a safetensors file ({error})") from None
    if info.get("sha256") != _checksum(tensors):
        raise BriscolaError(f"{what} is damaged: its weights do not match their checksum")
    if not all(np.isfinite(tensor).all() for tensor in tensors.values()):
        raise BriscolaError(f"{what} is damaged: some of its weights are not finite numbers")
    if format_name == FORMAT:
        models_read.add((path.absolute(), info["sha256"]))
    return ModelFile(info, tensors)


def _checksum(tensors: Mapping[str, np.ndarray]) -> str:
    digest = hashlib.sha256()
    for name, tensor in sorted(tensors.items()):
        digest.update(f"{name} {tensor.dtype.name} {tensor.shape}".encode() + tensor.tobytes())
    return digest.hexdigest()
