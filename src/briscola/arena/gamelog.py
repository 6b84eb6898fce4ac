"""Every game of a run as a row of CSV."""

import csv
import io
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

import numpy as np

from briscola.arena.output import replacing
from briscola.arena.seeding import Shard
from briscola.arena.store import Arrays
from briscola.game.batch import score_of
from briscola.game.cards import NAMES

VERSION = 1
COLUMNS = ("version", "pair", "seat0", "seat1", "points0", "points1", "result", "luck", "deal", "moves")

_SPACED = np.array([f"{name} " for name in NAMES], "S3")


class GameLog:
    """Writes shards as they finish. `result` and `luck` are seat 0's, as in a review."""

    def __init__(self, file: TextIO) -> None:
        self._writer = csv.writer(file)
        self._writer.writerow(COLUMNS)
        self._pairs = 0

    def add(self, names: tuple[str, str], shard: Shard, arrays: Arrays) -> None:
        a, b = map(_as_text, names)
        points = np.abs(arrays["points"] - [0, 120]).ravel()
        luck = (arrays["luck"] * [1, -1]).ravel().tolist() if "luck" in arrays else [""] * len(points)
        deals, moves = _spelled(shard.deals()), _spelled(arrays["moves"].reshape(-1, 40))
        for game, (points0, result) in enumerate(zip(points.tolist(), score_of(points).tolist(), strict=True)):
            seats, outcome = (b, a) if game % 2 else (a, b), (points0, 120 - points0, f"{result:g}", luck[game])
            self._writer.writerow((VERSION, self._pairs + game // 2, *seats, *outcome, deals[game // 2], moves[game]))
        self._pairs += shard.size


@contextmanager
def open_csv(path: Path) -> Iterator[TextIO]:
    """A file for a log, which replaces that at `path` only when the run has finished."""
    with replacing(path) as file, io.TextIOWrapper(file, "utf-8", "backslashreplace", newline="") as text:
        yield text


def _spelled(cards: np.ndarray) -> list[str]:
    """Rows of 40 card ids in notation."""
    return [row[:-1].decode() for row in _SPACED[cards].view("S120").ravel().tolist()]


def _as_text(name: str) -> str:
    """Keep a spreadsheet from reading a name as a formula."""
    return f"'{name}" if name.startswith(("=", "+", "-", "@", "\t", "\r")) else name
