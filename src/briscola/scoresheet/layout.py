"""Finding the tricks in a table or in plain lines of text. Cards stay text here, and nothing is checked."""

import re

from briscola.game.spellings import find_spelling, plain_letters
from briscola.scoresheet import headings
from briscola.scoresheet.columns import read_columns
from briscola.scoresheet.headings import key
from briscola.scoresheet.lines import read_lines
from briscola.scoresheet.notes import SheetError
from briscola.scoresheet.rows import Layout, Row

MAX_ROWS = 200
MAX_ROW_LENGTH = 1000
"""Rows with nothing in them count towards neither limit."""

_DELIMITERS = "\t;,| "
_FACTS = {
    "rules": "rules|regole|reglas",
    "players": "players|giocatori|jugadores",
    "deck": "deck|mazzo|baraja",
    "leader": "leader|first lead|di mano|mano|sale",
}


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
    tables = (read_columns(lines, delimiter) for delimiter in _DELIMITERS)
    layout = next(filter(None, tables), None) or read_lines(lines)
    layout.rows, layout.facts = _in_order(layout.rows), facts
    return layout


def _fact(line: str) -> tuple[str, str] | None:
    """A line such as `Briscola: re di spade` or `Rules;brisca`."""
    line = line.replace('"', "").strip(_DELIMITERS + "#*")
    names = "|".join(sorted(headings.BRISCOLA, key=len, reverse=True)).replace(" ", "[ -]")
    for label in re.finditer(rf"\b(?:{names})\b(?: card)?(?: is| e| es)?[\s:=,;|-]+", plain_letters(line)):
        if find_spelling(card := re.sub(r"[,;|\t]", " ", label.string[label.end() :])):
            return "briscola", card
    for fact, labels in _FACTS.items():
        found = re.fullmatch(rf"(?:{labels})\s*[:=,;\t][\s,;]*(.+)", line, re.IGNORECASE)
        is_header = found and (re.search(r"[,;\t]", found[1]) or headings.is_about_cards(found[1]))
        if found and (fact == "players" or not is_header):
            return fact, found[1]
    return None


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
