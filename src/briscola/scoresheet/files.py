"""The games in a file of tables, as text or as a spreadsheet."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import islice
from typing import Any, Generic, NamedTuple, TypeVar

from briscola.game.checks import whole_number
from briscola.game.documents import read_text
from briscola.game.errors import BriscolaError
from briscola.scoresheet.grid import lines_of, text_lines
from briscola.scoresheet.layout import find_games
from briscola.scoresheet.notes import SheetError
from briscola.scoresheet.reader import Reading, read_layout
from briscola.scoresheet.rows import Layout, cannot_tell
from briscola.scoresheet.workbook import is_workbook, read_tabs

MAX_GAMES = 100

Read = TypeVar("Read", covariant=True)


class Entry(NamedTuple, Generic[Read]):
    """One of a file's games. It is read only when it is asked for, so that a bad one spoils no other."""

    tab: str
    row: int | None
    """Where it begins: the tab of a spreadsheet, and the row."""
    read: Callable[[], Read]


class SeveralGamesError(SheetError):
    def __init__(self, entries: Sequence[Entry[Any]]) -> None:
        super().__init__(f"the file holds {len(entries)} games: choose one by its number (--game, game=)", "several")
        self.games = [{"tab": entry.tab, "row": entry.row} for entry in entries]


def tables_in(data: str | bytes, rules: str | None = None, deck: str | None = None) -> list[Entry[Reading]]:
    """The games in a spreadsheet, or in text that is not JSON: at least one."""
    layouts = list(islice(_layouts(data), MAX_GAMES + 1))
    if not layouts:
        raise cannot_tell("no tricks were found in this file")
    if len(layouts) > MAX_GAMES:
        raise SheetError(f"a file holds at most {MAX_GAMES} games", "size")
    return [Entry(tab, _first_row(layout), partial(_read, layout, rules, deck)) for tab, layout in layouts]


def chosen(entries: list[Entry[Read]], game: int | None) -> Read:
    """A file's only game, or the one with this number, from 1."""
    if game is None and len(entries) > 1:
        raise SeveralGamesError(entries)
    return entries[0 if game is None else whole_number(game, "the game's number", 1, len(entries)) - 1].read()


def _layouts(data: str | bytes) -> Iterator[tuple[str, Layout | BriscolaError]]:
    if not (isinstance(data, bytes | bytearray) and is_workbook(data)):
        yield from (("", layout) for layout in find_games(text_lines(read_text(data, "the scoresheet"))))
        return
    for tab, rows in read_tabs(bytes(data)):
        try:
            lines = lines_of(rows)
            if any(line.is_trick for line in lines):  # other tabs hold standings or notes
                yield from ((tab, layout) for layout in find_games(lines))
        except SheetError as error:
            yield tab, error


def _first_row(layout: Layout | BriscolaError) -> int | None:
    return layout.rows[0].line if isinstance(layout, Layout) else getattr(layout, "row", None)


def _read(layout: Layout | BriscolaError, rules: str | None, deck: str | None) -> Reading:
    if isinstance(layout, BriscolaError):
        raise layout
    return read_layout(layout, rules, deck)
