"""All that the arena and live tables know of a game. It says nothing of sides, so it fits any number of seats."""

from collections.abc import Sequence
from typing import Any, Protocol, Self


class Playable(Protocol):
    """An immutable game. `str` of a move is its notation, which `play` also takes."""

    @property
    def seat(self) -> int:
        """The seat to move."""

    @property
    def legal(self) -> Sequence[Any]:
        """The moves that it may make."""

    @property
    def finished(self) -> bool: ...

    @property
    def returns(self) -> Sequence[float] | None:
        """What the game paid each seat, or None while unfinished."""

    def play(self, move: Any, /) -> Self: ...

    def view(self, seat: int | None = None) -> Any:
        """What a seat sees: by default, the seat to move."""
