"""Finding the tricks in a table or in plain lines of text. Cards stay text here, and nothing is checked."""

import csv
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from briscola.game.errors import quoted
from briscola.game.spellings import find_spelling, plain_letters, split_cards
from briscola.sheets import headings
from briscola.sheets.headings import key
from briscola.sheets.notes import SheetError

MAX_ROWS = 200
MAX_ROW_LENGTH = 1000
"""Rows with nothing in them count towards neither limit."""

EXAMPLE = (
    "Write 'Briscola: Ks' on the first line, then a line for each trick with its cards in the order of play, "
    "such as '1. 4d Jd'; or use the header 'Trick,Anna,Bruno,Leader' over rows such as '1,4d,Jd,Anna'"
)
_DELIMITERS = "\t;,| "
_BLANK = re.compile(r"[\W_]*|n/?a|nan|null|none", re.IGNORECASE)
_NUMBERED = re.compile(r"\W*(?:[^\W\d]+\.? ?)?(\d{1,2})(?:[.)ºª°:]+\s*|\s*[,;|\t]|\s+[-–—:]\s|\s)")
_FACTS = {
    "rules": "rules|regole|reglas",
    "players": "players|giocatori|jugadores",
    "deck": "deck|mazzo|baraja",
    "leader": "leader|first lead|di mano|mano|sale",
}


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


class _Column(NamedTuple):
    heading: str
    cells: list[str]

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if not _BLANK.fullmatch(cell)]


def find_layout(text: str) -> Layout:
    lines: dict[int, str] = {}
    facts: dict[str, str] = {}
    for number, line in enumerate(re.split(r"\r\n|\r|\n", text), 1):
        line = line.rstrip(_DELIMITERS) if len(line) > MAX_ROW_LENGTH else line
        if not re.search(r"[^\W_]|\?", line):
            continue
        if len(line) > MAX_ROW_LENGTH or len(lines) + len(facts) >= MAX_ROWS:
            raise SheetError(f"a sheet has at most {MAX_ROWS} rows of {MAX_ROW_LENGTH:,} characters", "size", number)
        if not (fact := _fact(line)):
            lines[number] = line
        elif key(facts.setdefault(*fact)) != key(fact[1]):
            raise SheetError(f"the {fact[0]} is given twice; keep one game in each file", "layout", number)
    tables = (_table(lines, delimiter) for delimiter in _DELIMITERS)
    layout = next(filter(None, tables), None) or _plain_lines(lines)
    layout.rows, layout.facts = _in_order(layout.rows), facts
    return layout


def _cannot_tell(cause: str, row: int | None = None) -> SheetError:
    return SheetError(f"{cause}. {EXAMPLE}", "layout", row)


def _fact(line: str) -> tuple[str, str] | None:
    """A line such as `Briscola: re di spade` or `Rules;brisca`."""
    line = line.replace('"', "").strip(_DELIMITERS + "#*")
    names = "|".join(sorted(headings.BRISCOLA, key=len, reverse=True)).replace(" ", "[ -]")
    for label in re.finditer(rf"\b(?:{names})\b(?: card)?(?: is| e| es)?[\s:=,;|-]+", plain_letters(line)):
        if find_spelling(card := re.sub(r"[,;|\t]", " ", label.string[label.end() :])):
            return "briscola", card
    for fact, labels in _FACTS.items():
        found = re.fullmatch(rf"(?:{labels})\s*[:=,;\t][\s,;]*(.+)", line, re.IGNORECASE)
        is_header = found and (re.search(r"[,;\t]", found[1]) or key(found[1]) in headings.WHOLE_TRICK)
        if found and (fact == "players" or not is_header):
            return fact, found[1]
    return None


def _is_cards(text: str) -> bool:
    cards = split_cards(text)
    return bool(cards) and all(map(find_spelling, cards))


def _places(cards: Sequence[str]) -> list[list[str]]:
    """A trick's moves, one list for each turn. An exchange goes with the card after it, and "" is a blank."""
    places: list[list[str]] = [[]]
    for card in cards:
        places[-1] += [card] if card else []
        if not ((spelling := find_spelling(card)) and spelling.exchange):
            places.append([])
    return places if places[-1] else places[:-1]


def _in_order(rows: list[Row]) -> list[Row]:
    """The rows by their numbers, without those left empty for tricks still to come."""
    numbered = all(row.number.isdecimal() for row in rows)
    rows = sorted(rows, key=lambda row: int(row.number)) if numbered else list(rows)
    while rows and not any(rows[-1].cells):
        rows.pop()
    start = 0 if rows and rows[0].number == "0" else 1
    for expected, row in enumerate(rows, start):
        if row.number.isdecimal() and int(row.number) != expected:
            fault = f"trick {expected} is missing" if int(row.number) > expected else "its number is used twice"
            raise SheetError(f"this is trick {row.number}, but {fault}", "numbering", row.line)
    return rows


# A table with a header.


def _table(lines: dict[int, str], delimiter: str) -> Layout | None:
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
    if delimiter == " " and not (
        any(headings.is_keyword(cell) or headings.compass_point(cell) is not None for cell in header)
        and all(len(cells) <= len(header) for cells in body.values())
    ):
        return None  # a title, over cards written in words
    width = max(map(len, [header, *body.values()]))
    grid = [cells + [""] * (width - len(cells)) for cells in (header, *body.values())]
    columns = _with_suits_joined([_Column(heading, cells) for heading, *cells in zip(*grid, strict=True)])
    return _read_columns(columns, list(body), numbers[start - 1])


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
                cells = ["" if any(map(_BLANK.fullmatch, pair)) else " ".join(pair) for pair in pairs]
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


def _read_columns(columns: list[_Column], lines: list[int], header_line: int) -> Layout | None:
    header = [column.heading for column in columns]
    roles = [_role(column, header) for column in columns]
    cards = [column for column, role in zip(columns, roles, strict=True) if role == "cells"]
    others = {role: column.cells for column, role in zip(columns, roles, strict=True) if role not in ("", "cells")}
    owners = [headings.owner(column.heading) for column in cards]
    places = [next((n for n, words in enumerate(headings.PLACES) if key(owner) in words), -1) for owner in owners]
    seats: list[str] = []
    if len(cards) == 1 and key(cards[0].heading) in headings.WHOLE_TRICK | headings.TRICK:
        tricks = [_line_places(cell) for cell in cards[0].cells]
    elif len(cards) in (2, 4):
        if sorted(places) == list(range(len(cards))):
            cards = [cards[places.index(place)] for place in range(len(cards))]
        else:
            seats = _seat_names(owners, header_line)
        tricks = [[_turn(cell) for cell in trick] for trick in zip(*(column.cells for column in cards), strict=True)]
    elif len(cards) > 2:
        raise _cannot_tell(f"{len(cards)} of the columns hold cards, and a trick has 2 or 4", header_line)
    else:
        return None
    rows = [
        Row(line, trick, **{role: "" if _BLANK.fullmatch(cells[at]) else cells[at] for role, cells in others.items()})
        for at, (line, trick) in enumerate(zip(lines, tricks, strict=True))
    ]
    return Layout(rows, len(cards) if len(cards) > 1 else 0, seats)


def _turn(cell: str) -> list[str]:
    """One seat's moves in a trick, exchanges first."""
    moves = [] if _BLANK.fullmatch(cell) else split_cards(cell)
    return sorted(moves, key=lambda move: not ((spelling := find_spelling(move)) and spelling.exchange))


def _seat_names(owners: list[str], line: int) -> list[str]:
    roles = headings.WINNER.union(headings.LOSER, *headings.PLACES, [""])
    if len(set(map(headings.identity, owners))) < len(owners) or all(key(name) in roles for name in owners):
        raise _cannot_tell("the header does not say whose each card is, or which was played first", line)
    points = [headings.compass_point(name) for name in owners]
    if len(owners) == 4 and None not in points and {points[0], points[2]} not in ({0, 2}, {1, 3}):
        raise _cannot_tell("put the players' columns in the order of play, so that partners are not side by side", line)
    return [name or f"Player {place}" for place, name in enumerate(owners, 1)]


# Plain lines.


def _plain_lines(lines: dict[int, str]) -> Layout:
    rows: list[Row] = []
    title, stray = "", None
    for number, line in lines.items():
        if row := _plain_row(number, line.replace('"', ""), first=not rows):
            if stray:
                raise _cannot_tell(f"{quoted(lines[stray].strip())} stands among the tricks, and is not one", stray)
            rows.append(row)
        elif rows:
            stray = stray or number
        else:
            title = line
    if not rows:
        raise _cannot_tell("no tricks were found in this file")
    [(width, _)] = Counter(len(row.cells) for row in rows if row.cells).most_common(1) or [(0, 0)]
    names = re.findall(r"[^\W\d]+", title)
    return Layout(rows, doubtful_title=len(names) == width and all(name[0].isupper() for name in names))


def _plain_row(number: int, line: str, first: bool) -> Row | None:
    """A line's trick. A line that is mostly other words gives None, unless it has a trick's number."""
    numbered = _NUMBERED.match(line + " ")
    readings = [(numbered[1], line[numbered.end() :])] if numbered else []
    for trick, text in (*readings, ("", line)):
        places = _line_places(text)
        if (places or trick) and all(find_spelling(move) for place in places for move in place):
            return Row(number, places, trick) if any(places) or not line.strip()[0].isalpha() else None
    words = re.findall(r"[^\s,;|/-]+", line)
    runs = [" ".join(words[start : start + size]) for start in range(len(words)) for size in (1, 2, 3)]
    card_words = sum(len(run.split()) for run in set(runs) if find_spelling(run))
    if not card_words or (3 * card_words < len(words) and not numbered):
        return None
    texts = split_cards(readings[0][1] if numbered else line)
    unread = next((text for text in texts if not find_spelling(text)), line)
    if first:  # so this may be no list of cards at all
        raise _cannot_tell(f"{quoted(unread)} is not a card", number)
    raise SheetError(f"{quoted(unread)} is not a card", "card", number)


def _line_places(text: str) -> list[list[str]]:
    """The cards in a line. A question mark is a blank, and so is nothing beside the dash or comma by a lone card."""
    cards = [card for part in re.split(r"(\?+)", text) for card in ([""] if "?" in part else _split_filled(part))]
    places = _places(cards)
    if len(places) == 1 and re.match(r"\s*[-–—,;/]", text):
        return [[], *places]
    return [*places, []] if len(places) == 1 and re.search(r"[-–—,;/]\s*$", text) else places


def _split_filled(text: str) -> list[str]:
    return [] if _BLANK.fullmatch(text.strip()) else split_cards(text.strip(" \t-–—•*"))
