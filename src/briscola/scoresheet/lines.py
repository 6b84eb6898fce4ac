"""Tricks in plain lines of text, each in the order of play."""

import re
from collections import Counter

from briscola.game.errors import quoted
from briscola.game.rules import PLIES
from briscola.game.spellings import find_spelling
from briscola.scoresheet.cells import ANY, count_cards, starts_with_card
from briscola.scoresheet.notes import SheetError
from briscola.scoresheet.rows import Layout, Line, Row, cannot_tell

MAX_CARDS = 10 * PLIES
"""In one run of lines, with no face-up card between them."""

_NUMBERED = re.compile(r"\W*(?:[^\W\d]+\.? ?)?([0-9]{1,2})(?:[.)ºª°:]+\s*|\s*[,;|]|\s+[-–—:]\s|\s)")


def is_plain_trick(text: str) -> bool:
    """Whether a line holds cards and nothing else, but for its number. A long line is judged by its start."""
    numbered = _NUMBERED.match(text)
    readings = [text[numbered.end() :], text] if numbered else [text]
    return any(count_cards(cards) or (len(cards) > 60 and starts_with_card(cards)) for cards in readings)


def read_lines(lines: list[Line]) -> Layout:
    rows: list[Row] = []
    widths: list[int] = []
    above: list[Line] = []
    below: list[Line] = []
    for line in lines:
        if not (read := _plain_row(line, first=not rows)):
            (below if rows else above).append(line)
            continue
        if below:
            raise cannot_tell(f"{quoted(below[0].text)} stands among the tricks, and is not one", below[0].number)
        rows.append(read[0])
        widths.append(read[1])
        if sum(widths) > MAX_CARDS:
            raise SheetError(
                f"a game has {PLIES} cards; begin each game with its face-up card", "too_many", line.number
            )
    if not any(widths):
        raise cannot_tell("no tricks were found in this file")
    [(width, _)] = Counter(filter(None, widths)).most_common(1)
    title = above[-1].text if above else ""
    names, cells = re.findall(r"[^\W\d]+", title), re.findall(r"[^,;|]+", title)
    could_be_players = len(cells) == width or (len(names) == width and all(name[0].isupper() for name in names))
    return Layout(rows, above=above, below=below, doubtful_title=could_be_players and width > 1)


def _plain_row(line: Line, first: bool) -> tuple[Row, int] | None:
    """A line's trick and its number of turns. A line that is mostly other words gives None, unless it is numbered."""
    text = line.text
    numbered = _NUMBERED.match(text + " ")
    readings = [(numbered[1], text[numbered.end() :])] if numbered else []
    for number, cards in (*readings, ("", text)):
        turns = ANY.turns(cards) if len(cards) < 12 or starts_with_card(cards) else [[cards]]
        if (turns or number) and all(find_spelling(move) for turn in turns for move in turn):
            if sum(map(len, turns)) > MAX_CARDS or not (any(turns) or not text[0].isalpha()):
                return None
            return Row(line.number, [cards], number), len(turns)
        if len(turns) > PLIES // 4:
            break
    words = re.findall(r"[^\s,;|/-]+", ANY.respell(text))[:12]
    runs = [" ".join(words[start : start + size]) for start in range(len(words)) for size in (1, 2, 3)]
    card_words = sum(len(run.split()) for run in set(runs) if find_spelling(run))
    if not card_words or (3 * card_words < len(words) and not numbered):
        return None
    moves = [move for turn in ANY.turns(readings[0][1] if numbered else text) for move in turn]
    unread = next((move for move in moves if not find_spelling(move)), text)
    if first:  # so this may be no list of cards at all
        raise cannot_tell(f"{quoted(unread)} is not a card", line.number)
    raise SheetError(f"{quoted(unread)} is not a card", "card", line.number)
