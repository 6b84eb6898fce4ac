"""From a file's text, or a spreadsheet's tab, to lines of cells."""

import csv
import io
import re
from collections.abc import Iterable
from itertools import pairwise

from briscola.game.documents import printable
from briscola.game.spellings import suit_named
from briscola.scoresheet.cells import count_cards
from briscola.scoresheet.lines import is_plain_trick
from briscola.scoresheet.notes import SheetError
from briscola.scoresheet.rows import BLANK, Line

MAX_ROWS = 2500
MAX_ROW_LENGTH = 1000
MAX_TEXTS = 2200
"""Enough for a hundred games with a whole trick in each cell. Each new text has to be tried as cards."""

_FIRST_CELLS = 20
"""A row's first two cards stand within so many cells that are not empty."""
_DELIMITERS = "\t;|,"
_NOTHING = re.compile(r"[\s\-–—_=*#:.,;|+~]*")
_TWO_INITIALS = re.compile("[A-Z]{2}")
"""Players A and B, side by side, are no ace of batons."""
_LETTER = re.compile(r"[^\W\d]")
_WHOLE_NUMBER = re.compile(r"([0-9]+)[.,]0*")


def text_lines(text: str) -> list[Line]:
    """The delimiter is the one that the most lines have. Plain lines that happen to have one keep their `text`."""
    lines = [line.strip() for line in text.splitlines() if not _NOTHING.fullmatch(line)][:MAX_ROWS]
    delimiter = max(_DELIMITERS, key=lambda mark: sum(mark in line for line in lines))
    try:
        rows = list(csv.reader(io.StringIO(text, newline=None), delimiter=delimiter, skipinitialspace=True))
    except csv.Error as error:
        raise SheetError(f"this is not a table: {error}") from None
    inner_lines = (line for row in rows for cell in row if "\n" in cell for line in cell.splitlines()[1:9])
    if any(_is_trick(tuple(map(str.strip, line.split(delimiter))), line) for line in inner_lines):
        rows = [line.replace('"', "").split(delimiter) for line in text.splitlines()]  # a stray quote would hide tricks
    return lines_of(rows, delimiter.replace("\t", ";"))


def lines_of(rows: Iterable[list[str]], delimiter: str = ";") -> list[Line]:
    """The rows that hold something, numbered as a spreadsheet numbers them, with nothing that a terminal would obey."""
    written = [
        (number, row, text) for number, row in enumerate(rows, 1) if not _NOTHING.fullmatch(text := "".join(row))
    ]
    if len(written) > MAX_ROWS:
        raise SheetError(f"a file has at most {MAX_ROWS:,} rows that are not empty", "size", written[MAX_ROWS][0])
    lines: list[Line] = []
    texts: set[str] = set()
    for number, row, text in written:
        if len(text) > MAX_ROW_LENGTH and len(" ".join(text.split())) > MAX_ROW_LENGTH:
            raise SheetError(f"a row has at most {MAX_ROW_LENGTH:,} characters", "size", number)
        width = len(row)
        while width > 2 and not row[width - 1]:
            width -= 1
        cells = tuple(cell and _tidy(cell) for cell in row[:width])
        texts.update(filter(_LETTER.search, cells))
        if len(texts) > MAX_TEXTS:
            raise SheetError(f"a file has at most {MAX_TEXTS:,} different cells with words in them", "size", number)
        if any(cells):
            lines.append(line_of(number, cells, delimiter.join(cells).replace('"', "")))
    return lines


def line_of(number: int, cells: tuple[str, ...], text: str) -> Line:
    return Line(number, cells, text, _is_trick(cells, text))


def _is_trick(cells: tuple[str, ...], text: str) -> bool:
    """Whether a line is a row of cards. One card is enough in a row that is numbered, or holds little else."""
    filled, cards = [cell for cell in cells if cell][:_FIRST_CELLS], 0
    for before, cell in pairwise(["", *filled]):
        is_suit = len(cell) < 12 and suit_named(cell) is not None and not _TWO_INITIALS.fullmatch(before + cell)
        cards += count_cards(cell) or (is_suit and count_cards(f"{before} {cell}"))
        if cards > 1:
            return True
    if cards and (filled[0].isdecimal() or sum(not BLANK.fullmatch(cell) for cell in filled) == 1):
        return True
    return len(filled) < 7 and is_plain_trick(text)


def _tidy(cell: str) -> str:
    if cell.isalnum() and cell.isascii():
        return cell
    number = _WHOLE_NUMBER.fullmatch(cell := printable(cell))
    return number[1] if number else cell
