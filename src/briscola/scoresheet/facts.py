"""The lines that state something of a game, such as `Briscola: re di spade` or `Rules;brisca`."""

import re
from typing import NamedTuple

from briscola.game.spellings import find_spelling, suit_named
from briscola.scoresheet import headings
from briscola.scoresheet.cells import ANY, count_cards
from briscola.scoresheet.rows import Line

PAIRS = r"pairs?|teams?|partners|coppi[ae]|squadr[ae]|parejas?|equipos?"
_LABELS = {
    "rules": "rules|regole|reglas",
    "players": "players|giocatori|jugadores",
    "pairs": "pairs|teams|partners|coppie|squadre|parejas|equipos",
    "deck": "deck|mazzo|baraja",
    "leader": "leader|first lead|di mano|mano|sale",
}
_STATED = re.compile(
    "(?i)(?:" + "|".join(f"(?P<{name}>{labels})" for name, labels in _LABELS.items()) + r")\s*[:=,;|][\s,;|]*(.+)"
)
_TRUMP_WORDS = "|".join(sorted(headings.BRISCOLA, key=len, reverse=True)).replace(" ", "[ -]")
_FACE_UP = re.compile(rf"(?i)\b(?:{_TRUMP_WORDS})\b(?: card| suit)?(?: is| è| e'| es| di| de| a)?[\s:=,;|-]+")
_MARKS = " ,;|#*"


class Fact(NamedTuple):
    name: str
    """One of `_LABELS`; `briscola` for the face-up card; `suit` for its suit alone; `unread` where it is neither."""
    value: str
    line: Line


def fact_in(line: Line) -> Fact | None:
    text = line.text.strip(_MARKS)
    if fact := _face_up(text, line):
        return fact
    if found := _STATED.fullmatch(text):
        name, value = next(name for name in _LABELS if found[name]), found.groups()[-1]
        is_header = re.search(r"[,;|]", value) or headings.is_about_cards(value)
        if name in ("players", "pairs") or not (is_header or (name == "leader" and value[0].isdigit())):
            return Fact(name, value, line)
    return None


def _face_up(text: str, line: Line) -> Fact | None:
    for label in list(_FACE_UP.finditer(text))[:3]:
        before, rest = text[: label.start()], text[label.end() :]
        if (
            len(rest) > 200
            or re.search(r"(?i)\b(?:di|de|of) $|^\d{1,2}\W+$", before)
            or sum(map(count_cards, line.filled[:9])) > 1
        ):
            continue  # a trick, with "asso di briscola" or with a remark
        first, *more = re.split(r"[,;|]+", rest)
        if len(line.filled) > 2 and ":" not in label[0] and re.fullmatch(r"[A-Za-z][oe]", first):
            continue  # a header, with a player called Jo
        for value in (re.sub(r"[,;|]", " ", rest), *([first] if more and not before else [])):
            if find_spelling(ANY.respell(value)) and not _FACE_UP.search(f"{value} "):
                return Fact("briscola", value.strip(), line)
        if len(rest) > 1 and suit_named(rest) is not None:
            return Fact("suit", rest, line)
        if not before and not more and ":" in label[0] and len(rest) < 30:
            return Fact("unread", rest, line)
    return None
