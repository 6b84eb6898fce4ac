"""A sheet as it is written: first as lines of cells, and then as the tricks of one game. Cards are still text."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from briscola.scoresheet.notes import SheetError

EXAMPLE = (
    "Write 'Briscola: Ks' on the first line, then a line for each trick with its cards in the order of play, "
    "such as '1. 4d Jd'; or use the header 'Trick,Anna,Bruno,Leader' over rows such as '1,4d,Jd,Anna'"
)
MAX_COLUMNS = 50
"""Columns after so many that hold something are passed over."""
BLANK = re.compile(r"[\s?¿_.,*/…\-–—]*|#?N/A|n/a|NA|na|NaN|nan|NULL|null|None|none")
"""An empty cell, as people and programs write one. Nan is a name."""


class Line(NamedTuple):
    """A line of a file, or a row of a spreadsheet, that is not empty."""

    number: int
    cells: tuple[str, ...]
    text: str
    is_trick: bool
    """Whether it is a row of cards."""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


class Row(NamedTuple):
    """One trick."""

    line: int
    cards: list[str]
    """The text of each column of cards, or one text for the whole trick."""
    number: str = ""
    game: str = ""
    briscola: str = ""
    others: tuple[str, ...] = ()
    """Its cells in the remaining columns, which may tell of leaders, winners and points."""


@dataclass(frozen=True)
class Layout:
    rows: list[Row]
    owners: list[str] = field(default_factory=list)
    """What heads each column of cards: none, if a trick's cards are written together."""
    by_seat: bool = False
    """Whether those headings look like players, and not like places in the order of play."""
    others: list[str] = field(default_factory=list)
    """The headings of `Row.others`."""
    above: list[Line] = field(default_factory=list)
    below: list[Line] = field(default_factory=list)
    """The lines round the table, such as titles and totals."""
    doubtful_title: bool = False
    """Plain lines stand under a title that could be the players' names."""
    facts: dict[str, str] = field(default_factory=dict)


def mostly(flags: list[bool]) -> bool:
    return 2 * sum(flags) > len(flags)


def cannot_tell(cause: str, row: int | None = None) -> SheetError:
    return SheetError(f"{cause}. {EXAMPLE}", "layout", row)


def not_two_or_four(cause: str, row: int) -> SheetError:
    return SheetError(f"{cause}, but a sheet is for two players or four, and a trick has 2 or 4 cards", "seats", row)
