"""Where a table's tricks begin, and the one header above them. A row of cards is never a header."""

import re
from itertools import zip_longest
from typing import NamedTuple

from briscola.scoresheet import headings
from briscola.scoresheet.cells import count_cards
from briscola.scoresheet.names import VERSUS, compass_point
from briscola.scoresheet.rows import BLANK, MAX_COLUMNS, Line

_LIKE_A_NAME = re.compile(r"[A-Za-z](?:[oe]|[a-z]{2,4})")
"""Cards that could be names: Jo is also the jack of oros, and Red the king of coins."""


class HeadedRows(NamedTuple):
    above: list[Line]
    header: Line
    body: list[Line]


def keywords(line: Line) -> int:
    return sum(headings.is_keyword(cell) or compass_point(cell) is not None for cell in line.filled[:MAX_COLUMNS])


def find_header(lines: list[Line]) -> HeadedRows | None:
    """None where the cards have only a title above them, or nothing."""
    tricks = [line for line in lines if line.is_trick]
    if not tricks:
        return None
    start = lines.index(tricks[0])
    if not (start and keywords(lines[start - 1]) and len(lines[start - 1].filled) >= len(tricks[0].filled) - 1) and (
        _has_names_like_cards(tricks[0], tricks[1:])
    ):
        return HeadedRows(lines[:start], tricks[0], lines[start + 1 :])
    found = [at for at in range(start) if len(lines[at].filled) > 1 and not _is_spoilt_trick(lines[at], tricks[0])]
    if not found:
        return None
    at, header = found[-1], lines[found[-1]]
    if at - 1 in found and keywords(upper := lines[at - 1]) > keywords(header):
        both = list(zip_longest(upper.cells, header.cells, fillvalue=""))
        if all(top for top, bottom in both if bottom) and any(map(count_cards, header.cells)):
            at, header = at - 1, upper  # the line under it is a trick with a card that cannot be read
        elif len(upper.filled) > 2:  # a header in two rows, as when the pairs' names stand over the players'
            header = header._replace(cells=tuple(bottom or top for top, bottom in both))
    if not keywords(header) and not _is_bare_header(header, lines[at + 1]):
        return None
    body = [line for line in lines[at + 1 : start] if len(line.filled) > 1] + lines[start:]
    return HeadedRows(lines[:at], header, body)


def _is_spoilt_trick(line: Line, trick: Line) -> bool:
    """Whether a line above the first clear trick is one too: it has a number or a card where that has one."""
    for mine, its in zip(line.cells, trick.cells, strict=False):
        if mine.isdecimal() and its.isdecimal() and mine == line.filled[0]:
            return True
        if count_cards(mine) and count_cards(its) and not _LIKE_A_NAME.fullmatch(mine) and not keywords(line):
            return True
    return False


def _has_names_like_cards(first: Line, rest: list[Line]) -> bool:
    """Whether the first line with cards only seems to have them."""
    if not rest or any(count_cards(cell) and not cell.isalpha() for cell in first.filled):
        return False
    columns = list(zip_longest(*(line.cells for line in rest), fillvalue=""))
    for cell, below in zip(first.cells, columns, strict=False):
        over_numbers = not cell.isdecimal() and not BLANK.fullmatch(cell) and all(map(str.isdecimal, below[:3]))
        names_a_role = headings.key(cell) in headings.LEADER | headings.WINNER and cell not in below
        if over_numbers or names_a_role:
            return True
    return False


def _is_bare_header(line: Line, below: Line) -> bool:
    """Whether a line with no known heading is a header, and not a title such as "Anna against Bruno, 3 May"."""
    cells = line.filled
    if any(map(headings.is_about_cards, cells)):
        return True
    if any(VERSUS.search(cell) or len(cell.split()) > 4 or (cell[0].isdigit() and " " in cell) for cell in cells):
        return False
    return below.number == line.number + 1 or not any(cell[0].islower() for cell in cells)
