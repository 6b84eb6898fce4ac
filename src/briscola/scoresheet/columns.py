"""Tricks in a table. What a column is follows from its cells, and its heading only breaks ties."""

from itertools import filterfalse, islice, pairwise, zip_longest
from typing import NamedTuple

from briscola.game.errors import quoted
from briscola.game.spellings import find_spelling, suit_named
from briscola.scoresheet import headings
from briscola.scoresheet.cells import count_cards
from briscola.scoresheet.header import HeadedRows
from briscola.scoresheet.headings import key
from briscola.scoresheet.lines import is_plain_trick
from briscola.scoresheet.notes import SheetError
from briscola.scoresheet.rows import BLANK, MAX_COLUMNS, Layout, Line, Row, cannot_tell, mostly, not_two_or_four

_SAMPLE = 20
"""A column is judged by so many of its cells: a game's worth, although a table may hold many games."""


class _Column(NamedTuple):
    heading: str
    places: tuple[int, ...]
    """Where it stands: in two places, if a card's rank and suit have one each."""
    filled: list[str]
    """The first of its cells in rows of cards that are not blank."""

    def cell(self, line: Line) -> str:
        parts = [line.cells[place] if place < len(line.cells) else "" for place in self.places]
        return "" if len(parts) > 1 and any(map(BLANK.fullmatch, parts)) else " ".join(parts)


def read_columns(table: HeadedRows) -> Layout | None:
    """None if the header is only a title over plain lines."""
    header = table.header
    body = [line for line in table.body if line.cells != header.cells]
    tricks = [line for line in body if line.is_trick]
    if not tricks:
        return None
    columns = _columns(header, tricks)
    cards = _card_columns(columns, header, min(len(tricks), _SAMPLE))
    whole_tricks = len(cards) == 1 and mostly([count_cards(cell) > 1 for cell in cards[0].filled])
    if len(cards) not in (2, 4) and not whole_tricks:
        if len(cards) < 2 and mostly(
            [is_plain_trick(line.text) and len(line.filled) > len(cards) + 1 for line in tricks]
        ):
            return None
        if len(cards) > 2:
            raise not_two_or_four(f"{len(cards)} of the columns hold cards", header.number)
        if not cards or all(count_cards(line.text) > 1 for line in tricks):
            return None
        cause = f"only the column {quoted(cards[0].heading)} holds cards, so another player's is missing"
        raise cannot_tell(cause, header.number)

    rest = [column for column in columns if column not in cards]
    _refuse_exchanges_apart(rest, header)
    number, face_up = _number_column(rest), _face_up_column(rest, header)
    game = next((column for column in rest if column != number and _counts_games(column)), None)
    others = [column for column in rest if column not in (number, face_up, game) and column.filled]
    cards, owners, by_seat = (cards, [], False) if whole_tricks else _with_owners(cards, others, header)
    rows, below = [], []
    for line in body:
        row = Row(
            line.number,
            [column.cell(line) for column in cards],
            number=_value(number, line),
            game=_value(game, line),
            briscola=_value(face_up, line),
            others=tuple(column.cell(line) for column in others),
        )
        if _is_trick_row(row, others, is_last=line.number > tricks[-1].number):
            rows.append(row)
        else:
            below.append(line)
    return Layout(rows, owners, by_seat, [column.heading for column in others], table.above, below)


def _value(column: _Column | None, line: Line) -> str:
    return "" if column is None or BLANK.fullmatch(cell := column.cell(line)) else cell


def _is_trick_row(row: Row, others: list[_Column], is_last: bool) -> bool:
    """A row with no card that can be read is still a trick if it looks like one, so that none is lost unseen."""
    if row.number.isdecimal() or any(map(count_cards, row.cards)):
        return True
    if row.number or any(cell.isdecimal() for cell in row.cards):  # a total
        return False
    if is_last:
        return all(row.cards) and not all(map(BLANK.fullmatch, row.cards))
    return all(row.cards) or any(cell in column.filled for cell, column in zip(row.others, others, strict=True))


def _columns(header: Line, tricks: list[Line]) -> list[_Column]:
    """The columns that hold something. A rank and a suit that stand side by side under one owner make one."""

    def column(heading: str, *places: int) -> _Column:
        cells = map(_Column(heading, places, []).cell, tricks)
        return _Column(heading, places, list(islice(filterfalse(BLANK.fullmatch, cells), _SAMPLE)))

    columns: list[_Column] = []
    for place, (heading, *cells) in enumerate(
        zip_longest(header.cells, *(line.cells for line in tricks), fillvalue="")
    ):
        if not any(cells) or len(columns) == MAX_COLUMNS:
            continue
        columns.append(column(heading, place))
        if len(columns) > 1 and len((left := columns[-2]).places) == 1:
            same_owner = key(headings.owner(heading)) in ("", key(headings.owner(left.heading)))
            if same_owner and _are_cards(
                (joined := column(left.heading, *left.places, place)).filled[:6], one_each=True
            ):
                columns[-2:] = [joined]
    return columns


def _are_cards(cells: list[str], one_each: bool = False) -> bool:
    if one_each:
        return mostly([bool(find_spelling(cell)) for cell in cells])
    return 2 * sum(bool(count_cards(cell)) and cell.lower() != "no" for cell in cells) >= len(cells) > 0


def _card_columns(columns: list[_Column], header: Line, tricks: int) -> list[_Column]:
    """Those with a new card in most rows. A name or a "no" may look like a card, but it repeats."""

    def is_played(column: _Column) -> bool:
        different = set(column.filled)
        if 2 * len(different) < tricks or 2 * len(different) <= len(column.filled) or not _are_cards(column.filled):
            return False
        repeats = len(different) < len(column.filled)
        if key(headings.owner(column.heading)) in headings.BRISCOLA:
            return len(different) > 3 or (len(different) > 1 and not repeats)
        is_role = key(column.heading) in headings.LEADER | headings.WINNER
        return not (is_role and len(different) <= 4 and (repeats or different <= set(header.cells)))

    def is_spare(column: _Column, cards: list[_Column]) -> bool:
        elsewhere = {cell for other in cards if other != column for cell in other.filled}
        named = headings.SPARE_CARD.intersection(key(column.heading).split())
        return bool(named) and len(cards) > 2 and mostly([cell in elsewhere for cell in column.filled])

    cards = list(filter(is_played, columns))
    return [column for column in cards if not is_spare(column, cards)]


def _refuse_exchanges_apart(columns: list[_Column], header: Line) -> None:
    for column in columns:
        if column.filled and all((card := find_spelling(cell)) and card.exchange for cell in column.filled):
            cause = f"the column {quoted(column.heading)} does not say whose each exchange is"
            raise SheetError(f"{cause}: write it before that player's card, as in 'x7s 4d'", "count", header.number)


def _number_column(columns: list[_Column]) -> _Column | None:
    """The one that counts the tricks."""

    def counts(column: _Column) -> bool:
        numbers = [int(cell) for cell in column.filled if cell.isdecimal() and len(cell) < 6]
        if 2 * len(numbers) <= len(column.filled):
            return False
        if key(column.heading) in headings.TRICK and len(set(numbers)) > min(4, len(numbers) - 1):
            return True
        steps = [abs(after - before) == 1 for before, after in pairwise(numbers)]
        is_run = mostly(steps) and len(set(numbers)) > 2 and min(numbers) <= 1
        return is_run and (key(column.heading) in headings.TRICK or len(set(numbers)) > min(4, len(numbers) - 1))

    counting = list(filter(counts, columns)) or [
        column for column in columns[:1] if column.filled[:1] == ["1"] and not column.heading
    ]
    return max(counting, key=lambda column: key(column.heading) in headings.TRICK, default=None)


def _face_up_column(columns: list[_Column], header: Line) -> _Column | None:
    """The one that gives the face-up card, or its suit, in each row or once for each game."""
    headed = [column for column in columns if key(headings.owner(column.heading)) in headings.BRISCOLA]
    for column in headed:
        if _are_cards(column.filled) and not set(column.filled) <= set(header.cells):
            return column
    return next(
        (one for one in headed if mostly([len(cell) > 1 and suit_named(cell) is not None for cell in one.filled])), None
    )


def _counts_games(column: _Column) -> bool:
    return key(column.heading) in headings.GAME and not {key(cell) for cell in column.filled} <= headings.YES_OR_NO


def _with_owners(cards: list[_Column], others: list[_Column], header: Line) -> tuple[list[_Column], list[str], bool]:
    """The columns of cards, what heads each, and whether those are players. Else they are put in the order of play."""
    written = [column.heading for column in cards]
    places = [headings.place_in_trick(heading) for heading in written]
    is_name = any(cell in written for column in others for cell in column.filled)
    owners = written if is_name else headings.owners(written)
    if set(places) == set(range(len(cards))):
        order = [places.index(place) for place in range(len(cards))]
        return [cards[at] for at in order], [owners[at] for at in order], False
    roles = headings.WINNER.union(headings.LOSER, *headings.PLACES)
    if len(set(owners)) < len(owners) or all(not name or key(headings.owner(name)) in roles for name in written):
        raise cannot_tell("the header does not say whose each card is, or which was played first", header.number)
    return cards, [name or f"Player {place}" for place, name in enumerate(owners, 1)], True
