"""All that the arena and live tables know of a game. It says nothing of sides, so it fits any number of seats."""

from collections.abc import Sequence
from typing import Any, Protocol, Self

import numpy as np

from briscola.game.cards import Ints

NO_SEAT = -1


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


class PlayableBatch(Protocol):
    """Many games as arrays, which change in place. A move is its id."""

    @property
    def moves(self) -> Ints:
        """[n, most moves] those made, then -1."""

    @property
    def to_move(self) -> Ints:
        """[n] the seat to move in each game. It is NO_SEAT in one that is over, or that waits for the others."""

    @property
    def returns(self) -> Ints:
        """[n, seats] what each game paid each seat, once all are over."""

    def views(self, rows: Ints, /) -> "BatchViews":
        """What the seat to move sees in these games."""

    def play(self, moves: Ints, rows: Ints, /) -> None:
        """Make a move in each of these games."""


class BatchViews(Protocol):
    """The movers' views of many games."""

    def __len__(self) -> int: ...

    def __getitem__(self, rows: Any, /) -> "BatchViews": ...

    def view(self, row: int, /) -> Any:
        """One of them, as `Playable.view` gives it."""

    def allows(self, moves: Ints, /) -> np.ndarray:
        """[n] whether each of these moves is legal in its view."""
