"""Output files: none is replaced unasked, and none is ever left half written."""

import os
import re
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import BinaryIO

import psutil

from briscola.game.errors import BriscolaError


class NotReplacedError(BriscolaError):
    """A file was written whole but could not take its name. It lies at `kept`."""

    def __init__(self, message: str, kept: Path | None = None) -> None:
        super().__init__(message)
        self.kept = kept


def check_output(path: Path, force: bool, inputs: Iterable[Path] = ()) -> None:
    """Before a command's work: refuse to replace a file without `--force`, or one of its `inputs` even with it."""
    if path.is_file():
        if any(source.exists() and path.samefile(source) for source in inputs):
            raise BriscolaError(f"{path} is an input of this command, so it is never replaced: name another file")
        if not force:
            raise BriscolaError(f"{path} already exists: name another, or add --force to replace it")
    if not force and any(psutil.pid_exists(writer) for writer in _partials(path.resolve())):
        raise BriscolaError(f"another run is writing {path}: name another, or add --force to replace it")


@contextmanager
def atomic_write(path: Path) -> Iterator[BinaryIO]:
    """A new file that takes the place of `path` in one step, if the block ends well. A pipe is written directly.

    Libraries for this delete the finished file when the last rename fails, as it does while Excel has the old one open.
    """
    try:
        direct = path.exists() and not path.is_file()
        if not direct:
            path = path.resolve()
            for writer, leftover in _partials(path).items():
                if not psutil.pid_exists(writer):
                    leftover.unlink(missing_ok=True)
        partial = path if direct else path.with_name(f".{path.name}.{os.getpid()}.partial")
        file = partial.open("wb")
    except OSError as error:
        raise BriscolaError(f"cannot write {path}: {error.strerror}") from None
    if direct:
        with file:
            yield file
        return
    try:
        with file:
            with suppress(OSError):  # there is no old file, or the disk knows no modes
                shutil.copymode(path, partial)
            yield file
            file.flush()
            os.fsync(file.fileno())
    except BaseException:
        partial.unlink(missing_ok=True)
        raise
    try:
        partial.replace(path)
    except OSError as error:
        kept = _set_beside(partial, path)
        raise NotReplacedError(f"cannot replace {path} ({error.strerror}): the new file is {kept}", kept) from None


def _partials(path: Path) -> dict[int, Path]:
    """The unfinished files that other processes began for `path`, by process id."""
    name = re.compile(rf"\.{re.escape(path.name)}\.([0-9]{{1,9}})\.partial")
    found = (name.fullmatch(file.name) for file in path.parent.glob(".*.partial"))
    return {int(match[1]): path.with_name(match[0]) for match in found if match and int(match[1]) != os.getpid()}


def _set_beside(partial: Path, path: Path) -> Path:
    """Give a finished file the first free name such as `games-2.csv`, which no later run takes for a leftover."""
    free = next(name for number in count(2) if not (name := path.with_stem(f"{path.stem}-{number}")).exists())
    try:
        return partial.rename(free)
    except OSError:
        return partial
