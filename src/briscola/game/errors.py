"""The errors that bad input raises."""

from collections.abc import Iterator
from contextlib import contextmanager


class BriscolaError(ValueError):
    """Bad input. The message names the cause."""


class NotationError(BriscolaError):
    """Text that names no card, or could name more than one."""


class IllegalMoveError(BriscolaError):
    """A real card, played by a seat that does not hold it."""


class MissingExtraError(BriscolaError, ImportError):
    """A feature was used without its optional dependencies."""


@contextmanager
def needs_extra(extra: str) -> Iterator[None]:
    """Turn a failed import inside the block into the line that installs `extra`."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise MissingExtraError(
            f"this needs the '{extra}' extra ({error.name} is missing); in the project's folder run: "
            f'pip install ".[{extra}]"'
        ) from error


def quoted(value: object, limit: int = 40) -> str:
    """A user's value, made short and printable for a one-line message."""
    if not isinstance(value, str | int | float | None):
        return f"a {type(value).__name__}"
    text = repr(value)
    return text if len(text) <= limit else text[:limit] + "…"
