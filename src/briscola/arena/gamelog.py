"""Every game of a run as a row of CSV."""

import codecs
import csv
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO, cast

import numpy as np

from briscola.arena.match import swapped_partners
from briscola.arena.rotation import lineup_around
from briscola.arena.seeding import Shard
from briscola.arena.store import Arrays
from briscola.chiamata.moves import MOVES as CHIAMATA_MOVES
from briscola.chiamata.rules import SEATS
from briscola.game.cards import MOVES
from briscola.game.documents import as_text
from briscola.game.files import atomic_write
from briscola.game.rules import BRISCOLA, CHIAMATA, TOTAL_POINTS, Rules, score_of

COLUMNS = ("version", "pair", "seat0", "seat1", "points0", "points1", "result", "luck", "deal", "moves")
"""Of version 1, which is written under `briscola`."""
MORE_COLUMNS = ("rules", "seat2", "seat3")
"""What version 2 adds, under the other rules."""

ROTATION_COLUMNS = (
    *("version", "rules", "group", "place"),
    *(f"{column}{seat}" for column in ("seat", "returns") for seat in range(SEATS)),
    *("deal", "moves"),
)
"""Of version 3, which is written under `chiamata`."""


class GameLog:
    """Writes shards as they finish. `result` and `luck` are side 0's, as in a review."""

    def __init__(self, file: TextIO, rules: Rules = BRISCOLA) -> None:
        self._writer, self._rules, self._pairs = csv.writer(file), rules, 0
        self._version = 1 if rules == BRISCOLA else 2
        self._writer.writerow(COLUMNS if self._version == 1 else COLUMNS + MORE_COLUMNS)

    def add(self, lineups: tuple[tuple[str, ...], tuple[str, ...]], shard: Shard, arrays: Arrays) -> None:
        """Write a shard of the match between two sides, given the name in each of their seats."""
        a, b = ([as_text(name) for name in lineup] for lineup in lineups)
        seatings = [[self._seats(a[::order], b[::order]), self._seats(b[::order], a[::order])] for order in (1, -1)]
        swapped = swapped_partners(shard).tolist()
        points = np.abs(arrays["points"] - [0, TOTAL_POINTS]).ravel()
        luck = (arrays["luck"] * [1, -1]).ravel().tolist() if "luck" in arrays else [""] * len(points)
        deals, moves = _spelled(shard.deals()), _spelled(arrays["moves"].reshape(len(points), -1))
        for game, (points0, result) in enumerate(zip(points.tolist(), score_of(points).tolist(), strict=True)):
            deal, half = divmod(game, 2)
            seats, more = seatings[swapped[deal]][half]
            outcome = points0, TOTAL_POINTS - points0, f"{result:g}", luck[game]
            self._writer.writerow(
                (self._version, self._pairs + deal, *seats, *outcome, deals[deal], moves[game], *more)
            )
        self._pairs += shard.size

    def _seats(self, first: list[str], second: list[str]) -> tuple[list[str], list[str]]:
        """The cells of seats 0 and 1, and those of MORE_COLUMNS."""
        partners = first[1:] + second[1:] or ["", ""]
        return [first[0], second[0]], [] if self._version == 1 else [self._rules.name, *partners]


class RotationLog:
    """The same for one agent among copies of another. `place` is the seat of the one."""

    def __init__(self, file: TextIO) -> None:
        self._writer, self._groups = csv.writer(file), 0
        self._writer.writerow(ROTATION_COLUMNS)

    def add(self, lineups: tuple[tuple[str, ...], tuple[str, ...]], shard: Shard, arrays: Arrays) -> None:
        one, others = (as_text(lineup[0]) for lineup in lineups)
        moves = _spelled(arrays["moves"].reshape(SEATS * shard.size, -1), CHIAMATA_MOVES)
        for number, (deal, returns) in enumerate(zip(_spelled(shard.deals()), arrays["returns"].tolist(), strict=True)):
            for place in range(SEATS):
                start = 3, CHIAMATA, self._groups + number, place, *lineup_around(place, one, others)
                self._writer.writerow((*start, *returns[place], deal, moves[SEATS * number + place]))
        self._groups += shard.size


@contextmanager
def open_csv(path: Path) -> Iterator[TextIO]:
    """A file for a log, which replaces that at `path` only when the run has finished."""
    with atomic_write(path) as file:
        yield cast(TextIO, codecs.getwriter("utf-8")(file, "backslashreplace"))


def _spelled(moves: np.ndarray, by_id: Sequence[int] = MOVES) -> list[str]:
    """Rows of move ids in notation."""
    spaced = np.array([*(f"{move} " for move in by_id), ""], "S")  # -1 takes the last
    rows = spaced[moves].view(f"S{spaced.itemsize * moves.shape[1]}").ravel().tolist()
    return [row.replace(b"\0", b"")[:-1].decode() for row in rows]
