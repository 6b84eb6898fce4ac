"""The ways in which each row could have been meant: as it is, with its gaps filled, or with two cards swapped.

Nothing is chosen here. `fit` takes a repair only where it alone explains the sheet with the fewest slips.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations, product
from typing import NamedTuple

from briscola.game.cards import DECK, Card, mask_of
from briscola.game.rules import TAKERS
from briscola.scoresheet.notes import Note, SheetError
from briscola.scoresheet.tricks import Sheet, Turns

MOST_GAPS = 3
"""Blank cards and cards written twice, together."""

_TAKERS: list[list[int]] = TAKERS.tolist()
_POINTS = {None: 0} | {card: card.points for card in DECK}


class Version(NamedTuple):
    """One way to read a row."""

    turns: Turns
    repairs: tuple[Note, ...] = ()

    @property
    def is_swapped(self) -> bool:
        return any(note.code == "swapped" for note in self.repairs)

    @property
    def mask(self) -> int:
        return mask_of(turn.card for turn in self.turns if turn.card)


def points_of(turns: Turns) -> int:
    return sum(_POINTS[turn.card] for turn in turns)


def winning_column(turns: Turns, led: int, trump: int) -> int:
    """Whose card takes the trick, if this column led. The order of the others makes no difference."""
    best = led
    for column, turn in enumerate(turns):
        if turn.card and (card := turns[best].card) and (_TAKERS[trump][card] >> turn.card) & 1:
            best = column
    return best


def versions_of(sheet: Sheet) -> list[list[Version]]:
    """By row. Only a finished game is repaired, since only there does every card have to be somewhere."""
    written = Counter(turn.card for turns in sheet.tricks for turn in turns)
    missing = [card for card in DECK if card not in written]
    can_repair = sheet.is_finished and len(missing) <= MOST_GAPS
    if not can_repair:
        _refuse_gaps(sheet)
        return [[Version(turns)] for turns in sheet.tricks]
    doubtful = {card for card, times in written.items() if times > 1 or card is None}
    filled = (list(_filled(sheet, at, doubtful, missing)) for at in range(len(sheet.tricks)))
    return [[*row, *(other for one in row for other in _swapped(sheet, at, one))] for at, row in enumerate(filled)]


def _refuse_gaps(sheet: Sheet) -> None:
    seen: dict[Card, int] = {}
    for row, turns in zip(sheet.layout.rows, sheet.tricks, strict=True):
        for card in (turn.card for turn in turns):
            if card is None and row is not sheet.layout.rows[-1]:
                raise blank_card(row.line)
            if card in seen:
                raise SheetError(f"the {card.name} is written twice, here and in row {seen[card]}", "twice", row.line)
            if card:
                seen[card] = row.line


def blank_card(line: int) -> SheetError:
    return SheetError("a card is blank, and the sheet doesn't show which it was", "blank", line)


def _filled(sheet: Sheet, at: int, doubtful: set[Card | None], missing: list[Card]) -> Iterator[Version]:
    """A blank is one of the game's missing cards, and a card that is written twice may be."""
    turns, line = sheet.tricks[at], sheet.layout.rows[at].line
    choices = [[turn.card] * bool(turn.card) + missing * (turn.card in doubtful) for turn in turns]
    for cards in product(*choices):
        if len(set(cards)) == len(cards):
            changes = [(turn.card, card) for turn, card in zip(turns, cards, strict=True) if card != turn.card]
            notes = tuple(Note(line, at + 1, "twice" if old else "blank", old or "", new or "") for old, new in changes)
            yield Version(tuple(turn._replace(card=card) for turn, card in zip(turns, cards, strict=True)), notes)


def _swapped(sheet: Sheet, at: int, version: Version) -> Iterator[Version]:
    """Two cards in each other's places."""
    for (left, one), (right, other) in combinations(enumerate(version.turns), 2):
        turns = list(version.turns)
        turns[left], turns[right] = one._replace(card=other.card), other._replace(card=one.card)
        note = Note(sheet.layout.rows[at].line, at + 1, "swapped", one.card or "", other.card or "")
        yield Version(tuple(turns), (*version.repairs, note))
