"""A sheet's tricks as they are written, whatever its layout."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from briscola.scoresheet.notes import SheetError

EXAMPLE = (
    "Write 'Briscola: Ks' on the first line, then a line for each trick with its cards in the order of play, "
    "such as '1. 4d Jd'; or use the header 'Trick,Anna,Bruno,Leader' over rows such as '1,4d,Jd,Anna'"
)
BLANK = re.compile(r"[\W_]*|n/?a|nan|null|none", re.IGNORECASE)


class Row(NamedTuple):
    """One trick as it is written."""

    line: int
    cells: list[list[str]]
    """For each seat or place in the trick: any exchanges, and then the card unless it is blank."""
    number: str = ""
    leader: str = ""
    winner: str = ""
    points: str = ""
    briscola: str = ""


@dataclass
class Layout:
    rows: list[Row]
    columns: int = 0
    """How many columns hold one card each: none, if a trick's cards are written together."""
    seats: list[str] = field(default_factory=list)
    """The players' names, if there is a column for each. Otherwise the cards are in the order of play."""
    facts: dict[str, str] = field(default_factory=dict)
    """What stands outside the table: `briscola`, `rules`, `players`, `deck` and the first `leader`."""
    doubtful_title: bool = False
    """Plain lines stand under a title that could be the players' names."""


def cannot_tell(cause: str, row: int | None = None) -> SheetError:
    return SheetError(f"{cause}. {EXAMPLE}", "layout", row)
