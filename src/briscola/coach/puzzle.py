"""Puzzles, and the file that holds them. The page reads the same file."""

import hashlib
import json
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, Self

from briscola.agents.chart import CHARTS_FILE
from briscola.analysis.hints import Hint
from briscola.game.cards import Card
from briscola.game.documents import check_format
from briscola.game.record import View

PUZZLES_FILE = CHARTS_FILE.with_name("puzzles.json")
FORMAT, VERSION = "briscola-puzzles", 1


@dataclass(frozen=True)
class Puzzle:
    """A position in which one card is clearly the best. All its labels are the model's."""

    view: View
    chances: dict[Card, float]
    """Each card's expected score, the answer first."""
    interval: tuple[float, float]
    """The 95% interval of the answer's lead over the next best card."""
    reasons: dict[Card, Hint]
    """Why the answer is better than each other card, the most tempting first."""
    theme: str
    difficulty: float
    """How often weaker players miss the answer, from 0 to 1."""

    @property
    def id(self) -> str:
        """It depends on the position alone, so a link to a puzzle outlives any change to the rest of the file."""
        position = " ".join(self._position().values())
        return hashlib.sha256(position.encode()).hexdigest()[:8]

    @property
    def answer(self) -> Card:
        return next(iter(self.chances))

    def to_dict(self) -> dict[str, Any]:
        reasons = {
            str(card): {"code": reason.code, "card": str(reason.card), "points": reason.points, "odds": reason.odds}
            for card, reason in self.reasons.items()
        }
        return {
            "id": self.id,
            **self._position(),
            "theme": self.theme,
            "difficulty": self.difficulty,
            "answer": str(self.answer),
            "chances": {str(card): chance for card, chance in self.chances.items()},
            "interval": list(self.interval),
            "tempting": next(iter(reasons)),
            "reasons": reasons,
        }

    @classmethod
    def from_dict(cls, row: dict[str, Any]) -> Self:
        view = View.parse(row["hand"], row["briscola"], row["moves"], row["rules"], row["partner"])
        reasons = {
            Card(card): Hint(why["code"], Card(why["card"]), why["points"], Card(row["answer"]), why["odds"])
            for card, why in row["reasons"].items()
        }
        chances = {Card(card): chance for card, chance in row["chances"].items()}
        return cls(view, chances, tuple(row["interval"]), reasons, row["theme"], row["difficulty"])

    def _position(self) -> dict[str, str]:
        view = self.view
        cards = {"briscola": [view.briscola], "moves": view.moves, "hand": view.hand, "partner": view.partner}
        return {"rules": view.rules, **{name: " ".join(map(str, part)) for name, part in cards.items()}}


def puzzles(path: Path | str = PUZZLES_FILE) -> list[Puzzle]:
    """The shipped puzzles, or those in a file that `briscola derive puzzles` wrote."""
    return list(_shipped() if path == PUZZLES_FILE else _read(Path(path)))


def to_json(found: Iterable[Puzzle], origin: dict[str, int]) -> str:
    """A puzzle file, with a line for each puzzle. `origin` is the options that mined them."""
    head = json.dumps({"format": FORMAT, "version": VERSION, "labels": "model", **origin})
    rows = ",\n".join(json.dumps(puzzle.to_dict(), separators=(",", ":")) for puzzle in found)
    return f'{head[:-1]}, "puzzles": [\n{rows}\n]}}\n'


@cache
def _shipped() -> tuple[Puzzle, ...]:
    return _read(PUZZLES_FILE)


def _read(path: Path) -> tuple[Puzzle, ...]:
    document = json.loads(path.read_bytes())
    check_format(document, FORMAT, VERSION, f"the puzzle file {path}")
    return tuple(map(Puzzle.from_dict, document["puzzles"]))
