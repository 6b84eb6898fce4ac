"""Files that a long run writes as it goes."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from briscola.game.errors import BriscolaError


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """A new file that takes the place of `path` if the block ends well, and else goes. A pipe is written directly."""
    try:
        direct = path.exists() and not path.is_file()
        path = path if direct else path.resolve()
        target = path if direct else path.with_name(f".{path.name}.{os.getpid()}.partial")
        file = target.open("wb")
    except OSError as error:
        raise BriscolaError(f"cannot write {path}: {error.strerror}") from None
    try:
        with file:
            yield file
        if not direct:
            target.replace(path)
    finally:
        if not direct:
            target.unlink(missing_ok=True)
