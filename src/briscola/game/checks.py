"""Checks of the plain arguments that public functions take."""

import os
from numbers import Integral
from pathlib import Path

from briscola.game.errors import BriscolaError, quoted


def whole_number(value: object, what: str, low: int = 0, high: int | None = None) -> int:
    """`value` as an int, if it is one from `low` to `high`. Errors call it `what`."""
    if not isinstance(value, int | Integral) or int(value) < low or (high is not None and int(value) > high):
        limits = f"of {low:,} or more" if high is None else f"from {low:,} to {high:,}"
        shown = int(value) if isinstance(value, Integral) else value
        raise BriscolaError(f"{what} must be a whole number {limits}, not {quoted(shown)}")
    return int(value)


def user_path(value: object, what: str) -> Path:
    """`value` as a path, with `~` expanded. A `~name` that is no user's home stays as it is."""
    if not isinstance(value, str | os.PathLike) or "\0" in str(value):
        raise BriscolaError(f"{what} must be a file's path, not {quoted(value)}")
    return Path(os.path.expanduser(value))  # noqa: PTH111 (Path.expanduser raises on an unknown user)
