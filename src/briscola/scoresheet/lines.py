"""Tricks in plain lines of text, each in the order of play."""

import re
from collections import Counter
from collections.abc import Sequence

from briscola.game.errors import quoted
from briscola.game.spellings import find_spelling, split_cards
from briscola.scoresheet.notes import SheetError
from briscola.scoresheet.rows import BLANK, Layout, Row, cannot_tell

_NUMBERED = re.compile(r"\W*(?:[^\W\d]+\.? ?)?(\d{1,2})(?:[.)ºª°:]+\s*|\s*[,;|\t]|\s+[-–—:]\s|\s)")


def read_lines(lines: dict[int, str]) -> Layout:
    rows: list[Row] = []
    title, stray = "", None
    for number, line in lines.items():
        if row := _plain_row(number, line.replace('"', ""), first=not rows):
            if stray:
                raise cannot_tell(f"{quoted(lines[stray].strip())} stands among the tricks, and is not one", stray)
            rows.append(row)
        elif rows:
            stray = stray or number
        else:
            title = line
    if not rows:
        raise cannot_tell("no tricks were found in this file")
    [(width, _)] = Counter(len(row.cells) for row in rows if row.cells).most_common(1) or [(0, 0)]
    names, cells = re.findall(r"[^\W\d]+", title), re.findall(r"[^,;|\t]+", title)
    could_be_players = len(cells) == width or (len(names) == width and all(name[0].isupper() for name in names))
    return Layout(rows, doubtful_title=could_be_players and width > 1)


def _plain_row(number: int, line: str, first: bool) -> Row | None:
    """A line's trick. A line that is mostly other words gives None, unless it has a trick's number."""
    numbered = _NUMBERED.match(line + " ")
    readings = [(numbered[1], line[numbered.end() :])] if numbered else []
    for trick, text in (*readings, ("", line)):
        places = line_places(text)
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
        raise cannot_tell(f"{quoted(unread)} is not a card", number)
    raise SheetError(f"{quoted(unread)} is not a card", "card", number)


def line_places(text: str) -> list[list[str]]:
    """The cards in a line. A question mark is a blank, and so is nothing beside the dash or comma by a lone card."""
    cards = [card for part in re.split(r"(\?+)", text) for card in ([""] if "?" in part else _split_filled(part))]
    places = _places(cards)
    if len(places) == 1 and re.match(r"\s*[-–—,;/]", text):
        return [[], *places]
    return [*places, []] if len(places) == 1 and re.search(r"[-–—,;/]\s*$", text) else places


def _split_filled(text: str) -> list[str]:
    return [] if BLANK.fullmatch(text.strip()) else split_cards(text.strip(" \t-–—•*"))


def _places(cards: Sequence[str]) -> list[list[str]]:
    """A trick's moves, one list for each turn. An exchange goes with the card after it, and "" is a blank."""
    places: list[list[str]] = [[]]
    for card in cards:
        places[-1] += [card] if card else []
        if not ((spelling := find_spelling(card)) and spelling.exchange):
            places.append([])
    return places if places[-1] else places[:-1]
