"""Tricks in a table with a header. What a column holds is told by its cells first, and then by its heading."""

import csv
import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from briscola.game.spellings import find_spelling, split_cards
from briscola.scoresheet import headings
from briscola.scoresheet.headings import key
from briscola.scoresheet.lines import line_places
from briscola.scoresheet.rows import BLANK, Layout, Row, cannot_tell


class _Column(NamedTuple):
    heading: str
    cells: list[str]

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if not BLANK.fullmatch(cell)]


def read_columns(lines: dict[int, str], delimiter: str) -> Layout | None:
    """The table that this delimiter makes of the lines, if it makes one."""
    rows = {number: _cells(line, delimiter) for number, line in lines.items()}
    numbers = list(rows)
    start = next((place for place, number in enumerate(numbers) if _is_trick(rows[number])), 0)
    header = rows[numbers[start - 1]] if start else []
    if sum(map(bool, header)) < 2:
        return None
    body = {number: rows[number] for number in numbers[start:] if rows[number] != header}
    while body and _is_footer(body[max(body)]):
        del body[max(body)]
    if any(headings.is_keyword(cell) or headings.compass_point(cell) is not None for cell in header):
        if delimiter == " " and any(len(cells) > len(header) for cells in body.values()):
            return None  # a title, over cards written in words
    elif delimiter == " " or not _is_bare_header(header, numbers[start] - numbers[start - 1]):
        return None
    width = max(map(len, [header, *body.values()]))
    grid = [cells + [""] * (width - len(cells)) for cells in (header, *body.values())]
    columns = _with_suits_joined([_Column(heading, cells) for heading, *cells in zip(*grid, strict=True)])
    return _layout_of(columns, list(body), numbers[start - 1])


def _is_bare_header(cells: list[str], lines_above: int) -> bool:
    """Whether a line with no known heading is a header, and not a title such as "Anna against Bruno, 3 May"."""
    if any(map(headings.is_about_cards, cells)):
        return True
    return lines_above == 1 and all(len(cell.split()) < 3 and not cell[:1].isdigit() for cell in cells)


def _cells(line: str, delimiter: str) -> list[str]:
    try:
        [cells] = csv.reader([line.strip() if delimiter == " " else line], delimiter=delimiter, skipinitialspace=True)
    except csv.Error:
        return []
    return [re.sub(r"^(\d+)[.,]0*$", r"\1", " ".join(cell.split())) for cell in cells]


def _has_card(cells: list[str]) -> bool:
    neighbours = (f"{left} {right}" for left, right in pairwise(cells) if left and right)
    return any(map(_is_cards, cells)) or any(map(find_spelling, neighbours))


def _is_trick(cells: list[str]) -> bool:
    return sum(map(bool, cells)) > 1 and _has_card(cells) and not any(map(headings.is_keyword, cells))


def _is_footer(cells: list[str]) -> bool:
    return not _has_card(cells) and not (cells and cells[0].isdecimal())


def _mostly(flags: Sequence[object]) -> bool:
    return 2 * sum(map(bool, flags)) > len(flags)


def _with_suits_joined(columns: list[_Column]) -> list[_Column]:
    """Make one column of each rank and suit that stand side by side under one owner."""
    joined: list[_Column] = []
    for column in columns:
        owner = headings.owner(column.heading)
        if joined and key(owner) in ("", key(headings.owner(joined[-1].heading))):
            pairs = list(zip(joined[-1].cells, column.cells, strict=True))
            if _mostly([find_spelling(f"{left} {right}") for left, right in pairs if left and right]):
                cells = ["" if any(map(BLANK.fullmatch, pair)) else " ".join(pair) for pair in pairs]
                column = _Column(joined.pop().heading, cells)
        joined.append(column)
    return joined


def _role(column: _Column, header: list[str]) -> str:
    """The field of `Row` that a column fills, or "" for one that is passed over."""
    heading, filled = key(column.heading), column.filled
    if key(headings.owner(column.heading)) in headings.BRISCOLA:
        return "briscola" if _mostly([_is_cards(cell) for cell in filled]) else ""
    numbers = _mostly([cell.isdecimal() for cell in filled])
    repeats = len(set(filled)) < len(filled)
    if numbers and heading in headings.POINTS:
        return "points"
    if numbers and (heading in headings.TRICK or not heading) and len(set(filled)) > min(4, len(filled) - 1):
        return "number"
    named = heading in headings.LEADER | headings.WINNER
    could_be_names = named and len(set(filled)) <= 4 and (repeats or set(filled) <= set(header))
    if _mostly([_is_cards(cell) for cell in filled]) and not could_be_names:
        return "cells"
    return "" if not named else "leader" if heading in headings.LEADER else "winner"


def _layout_of(columns: list[_Column], lines: list[int], header_line: int) -> Layout | None:
    header = [column.heading for column in columns]
    roles = [_role(column, header) for column in columns]
    cards = [column for column, role in zip(columns, roles, strict=True) if role == "cells"]
    others = {role: column.cells for column, role in zip(columns, roles, strict=True) if role not in ("", "cells")}
    owners = [headings.owner(column.heading) for column in cards]
    places = [next((n for n, words in enumerate(headings.PLACES) if key(owner) in words), -1) for owner in owners]
    seats: list[str] = []
    if len(cards) == 1 and key(cards[0].heading) in headings.WHOLE_TRICK | headings.TRICK:
        tricks = [line_places(cell) for cell in cards[0].cells]
    elif len(cards) in (2, 4):
        if sorted(places) == list(range(len(cards))):
            cards = [cards[places.index(place)] for place in range(len(cards))]
        else:
            seats = _seat_names(owners, header_line)
        tricks = [[_turn(cell) for cell in trick] for trick in zip(*(column.cells for column in cards), strict=True)]
    elif len(cards) > 2:
        raise cannot_tell(f"{len(cards)} of the columns hold cards, and a trick has 2 or 4", header_line)
    else:
        return None
    others |= _with_players_named({role: others[role] for role in ("leader", "winner") if role in others}, seats)
    rows = [
        Row(line, trick, **{role: "" if BLANK.fullmatch(cells[at]) else cells[at] for role, cells in others.items()})
        for at, (line, trick) in enumerate(zip(lines, tricks, strict=True))
    ]
    return Layout(rows, len(cards) if len(cards) > 1 else 0, seats)


def _with_players_named(columns: dict[str, list[str]], seats: list[str]) -> dict[str, list[str]]:
    """Leaders and winners may be given as the number of a player's column, counted from 0 or from 1."""
    written = {cell for cells in columns.values() for cell in cells if cell}
    if not seats or any(not cell.isdecimal() or headings.player_named(cell, seats) is not None for cell in written):
        return columns
    names = {str(number): name for number, name in enumerate(seats, 0 if "0" in written else 1)}
    return {role: [names.get(cell, cell) for cell in cells] for role, cells in columns.items()}


def _turn(cell: str) -> list[str]:
    """One seat's moves in a trick, exchanges first."""
    moves = [] if BLANK.fullmatch(cell) else split_cards(cell)
    return sorted(moves, key=lambda move: not ((spelling := find_spelling(move)) and spelling.exchange))


def _seat_names(owners: list[str], line: int) -> list[str]:
    roles = headings.WINNER.union(headings.LOSER, *headings.PLACES, [""])
    if len(set(map(headings.identity, owners))) < len(owners) or all(key(name) in roles for name in owners):
        raise cannot_tell("the header does not say whose each card is, or which was played first", line)
    points = [headings.compass_point(name) for name in owners]
    if len(owners) == 4 and None not in points and {points[0], points[2]} not in ({0, 2}, {1, 3}):
        raise cannot_tell("put the players' columns in the order of play, so that partners are not side by side", line)
    return [name or f"Player {place}" for place, name in enumerate(owners, 1)]


def _is_cards(text: str) -> bool:
    cards = split_cards(text)
    return bool(cards) and all(map(find_spelling, cards))
