"""What a sheet says besides its cards: who played, who were partners, and each trick's leader, winner and points."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from briscola.game.documents import MAX_NAME_LENGTH
from briscola.game.rules import TOTAL_POINTS
from briscola.scoresheet import headings
from briscola.scoresheet.facts import PAIRS
from briscola.scoresheet.headings import key
from briscola.scoresheet.names import (
    AND,
    VERSUS,
    compass_point,
    identity,
    is_placeholder,
    player_named,
    players_in,
    split_names,
)
from briscola.scoresheet.notes import SheetError
from briscola.scoresheet.repairs import points_of, winning_column
from briscola.scoresheet.rows import BLANK, Layout, mostly
from briscola.scoresheet.tricks import Sheet

_ENOUGH_ROWS = 6
"""Fewer could agree with the cards by chance, so a shorter column is known by its heading alone."""
_MOST_NAMES = 8
"""More different cells than this are no column of names, even with slips and nicknames."""


class Named(NamedTuple):
    written: str
    people: frozenset[int]
    """One, both of a pair, or none for a name that is nobody's."""


class Claim(NamedTuple):
    """What one row says of its trick."""

    leader: Named | None
    winner: Named | None
    scored: bool | None
    """Whether it went to the side that some column keeps the score of."""
    points: int | None


class Claims(NamedTuple):
    people: list[str]
    """In the order of their columns, or as the sheet lists them. Someone with no name is ""."""
    are_listed: bool
    own_columns: bool
    """Whether they are the headings of the columns of cards."""
    by_seat: bool
    partners: frozenset[int] | None
    scorer: int | None
    """Someone of the side that `Claim.scored` follows, if its heading says."""
    rows: list[Claim]
    total: tuple[int, int] | None


class _Column(NamedTuple):
    heading: str
    cells: list[str]

    @property
    def labels(self) -> list[str]:
        """Its different cells, the commonest first."""
        return [cell for cell, _ in Counter(filter(None, self.cells)).most_common()]


def read_claims(sheet: Sheet) -> Claims:
    layout, seats = sheet.layout, sheet.rules.seats
    columns = [
        _Column(heading, ["" if BLANK.fullmatch(cell) and cell not in layout.owners else cell for cell in cells])
        for heading, *cells in zip(layout.others, *(row.others for row in layout.rows), strict=True)
    ]
    names = [column for column in columns if 0 < len(column.labels) <= _MOST_NAMES]
    leaders, winners = (_headed(names, words, len(layout.rows)) for words in (headings.LEADER, headings.WINNER))
    owners, by_seat = layout.owners, layout.by_seat
    players = [column for column in names if is_placeholder(column.heading) and column.heading]
    if len(players) == seats and not by_seat:  # columns "Player 1" and "Player 2" beside the cards
        owners, by_seat = [column.labels[0] for column in players], all(len(one.labels) == 1 for one in players)
        leaders, owners = (leaders, owners) if by_seat else (players[0], [])
    own_columns = by_seat or mostly(
        [player_named(name, owners) is not None for name in leaders.labels + winners.labels]
    )
    listed = owners if own_columns else _listed(layout, seats, leaders.labels + winners.labels)
    if any(len(name) > MAX_NAME_LENGTH for name in listed or leaders.labels + winners.labels):
        raise SheetError(f"a name has at most {MAX_NAME_LENGTH} characters", "size", layout.rows[0].line)
    if by_seat:
        leaders, winners = _roles_by_cards(sheet, names, listed, leaders, winners)
    leaders.cells[0] = leaders.cells[0] or layout.facts.get("leader", "")

    scores = _scores(sheet, columns)
    if _names_sides(sheet, winners, listed or leaders.labels):
        scores = _Column("", [cell and str(cell == winners.labels[0]) for cell in winners.cells])
        winners = _headed([], headings.WINNER, len(layout.rows))
    people = listed or _most_named([*leaders.cells, *winners.cells], seats)
    led, won = (_named(column, people, by_seat) for column in (leaders, winners))
    scored = [None if not cell else cell == "True" for cell in scores.cells]
    rows = list(map(Claim, led, won, scored, _points(sheet, columns)))
    if not all(turn.card for turn in sheet.tricks[-1]) and not sheet.is_finished:
        rows[-1] = Claim(rows[-1].leader, None, None, None)
    scorer = next(iter(players_in(scores.heading, people)), None)
    partners = _partners(sheet, people, won) if seats == 4 else None
    return Claims(people, bool(listed), own_columns, by_seat, partners, scorer, rows, _total(sheet))


def _headed(columns: list[_Column], words: frozenset[str], rows: int) -> _Column:
    """The column with such a heading, or else an empty one."""
    headed = [column for column in columns if key(column.heading) in words]
    return max(headed, key=lambda column: not column.labels[0].isdecimal(), default=_Column("", [""] * rows))


def _listed(layout: Layout, seats: int, labels: list[str]) -> list[str]:
    """The people in a line of players or of pairs, or in a title such as "A and B against C and D"."""
    facts = layout.facts
    for line in layout.above[-9:] if seats == 4 and not facts.keys() & {"players", "pairs"} else ():
        people = split_names(line.text.strip(" ,;|"), seats) if VERSUS.search(line.text) else []
        if len(people) == seats and labels and set(labels) <= set(people):
            return people
    text = facts.get("players") or (seats == 4 and facts.get("pairs"))
    people = split_names(text, seats) if text else []
    if people and len(people) != seats and "players" in facts:
        raise SheetError(f"the sheet names {len(people)} players, and its tricks have {seats} cards", "count")
    return people if len(people) == seats else []


def _most_named(cells: list[str], seats: int) -> list[str]:
    """The people of a sheet that lists none. An initial is no new person beside the name that it begins."""
    spellings = {identity(cell): cell for cell, _ in reversed(Counter(filter(None, cells)).most_common())}
    counts = Counter(identity(cell) for cell in cells if cell)
    whole = [name for name, _ in counts.most_common() if len(name) > 1 or sum(one[0] == name for one in counts) != 2]
    exact = [cell for cell, times in Counter(filter(None, cells)).items() if times > 1]
    if len(whole) < len(exact) == seats:  # Peña and Pena
        return exact
    return [*(spellings[name] for name in whole), *[""] * seats][:seats]


def _named(column: _Column, people: list[str], by_seat: bool) -> list[Named | None]:
    """Whom each cell means. With a column for each player it may be that column's number, from 0 or from 1."""
    meanings: dict[str, list[int]] = {}
    for label in column.labels:
        one, several = player_named(label, people), players_in(label, people)
        is_exact = one is not None and identity(label) == identity(people[one])
        meanings[label] = several if one is None or (len(several) == 2 and not is_exact) else [one]
    if by_seat and all(label.isdecimal() and not meanings[label] for label in meanings):
        numbers = [str(number + ("0" not in meanings)) for number in range(len(people))]
        meanings = {label: [numbers.index(label)] if label in numbers else [] for label in meanings}
    return [Named(cell, frozenset(meanings[cell])) if cell else None for cell in column.cells]


def _roles_by_cards(
    sheet: Sheet, columns: list[_Column], people: list[str], leaders: _Column, winners: _Column
) -> tuple[_Column, _Column]:
    """A column of the players' names is the leaders or the winners if the cards bear that out, whatever heads it."""
    roles = [leaders, winners]
    for column in columns[:_MOST_NAMES]:
        named = _named(column, people, by_seat=True)
        if mostly([len(one.people) == 2 for one in named if one]) and len(people) == 4:
            roles[1] = roles[1] if roles[1].labels else column
        who = [min(one.people) if one and len(one.people) == 1 else None for one in named]
        steps = [(at, now, then) for at, (now, then) in enumerate(pairwise(who)) if None not in (now, then)]
        if len(steps) < _ENOUGH_ROWS or len(set(who) - {None}) < 2:
            continue
        misfits = [
            sum(winning_column(sheet.tricks[at + later], now or 0, sheet.trump) != then for at, now, then in steps)
            for later in (0, 1)  # this row's leader leads this trick, and this row's winner the next
        ]
        role = misfits.index(min(misfits))
        if 5 * misfits[role] > len(steps) or misfits[1 - role] - misfits[role] < 3:
            continue
        if column is roles[1 - role]:
            roles.reverse()
        elif not roles[role].labels:
            roles[role] = column
    return roles[0], roles[1]


def _names_sides(sheet: Sheet, winners: _Column, people: list[str]) -> bool:
    """Whether the winners are two sides under names of their own, such as "noi" and "loro"."""
    labels = winners.labels
    if len(labels) != 2 or any(named and named.people for named in _named(winners, people, len(people) == 2)):
        return False
    if people:
        return True
    seat, seats = 0, set()
    for turns in sheet.tricks:
        seats.add(seat := (seat + winning_column(turns, 0, sheet.trump)) % len(turns))
    return len(seats) > 2


def _figures(sheet: Sheet, columns: list[_Column]) -> Iterator[tuple[_Column, list[int | None]]]:
    for column in columns:
        figures = [int(cell) if cell.isdecimal() and len(cell) < 5 else None for cell in column.cells]
        if mostly([figure is not None for figure, cell in zip(figures, column.cells, strict=True) if cell]):
            yield column, figures


def _worths(sheet: Sheet) -> list[int | None]:
    return [points_of(turns) if all(turn.card for turn in turns) else None for turns in sheet.tricks]


def _points(sheet: Sheet, columns: list[_Column]) -> list[int | None]:
    """The figures of the column that gives each trick's points, and not a running total or one side's points."""
    worths = _worths(sheet)
    for column, figures in _figures(sheet, columns):
        both = [(figure, worth) for figure, worth in zip(figures, worths, strict=True) if None not in (figure, worth)]
        wrong = [figure for figure, worth in both if figure != worth]
        written = [figure for figure in figures if figure is not None]
        is_headed = key(column.heading) in headings.POINTS
        is_running = len(written) > 1 and written == sorted(written)
        if wrong and (is_running or (not any(wrong) and (len(wrong) > 1 or not is_headed))):
            continue
        scoring = sum(bool(figure or worth) for figure, worth in both)
        if (is_headed and 2 * len(wrong) <= max(2, len(both))) or (
            scoring >= _ENOUGH_ROWS and 4 * len(wrong) <= scoring
        ):
            return figures
    return [None] * len(worths)


def _scores(sheet: Sheet, columns: list[_Column]) -> _Column:
    """Whether each trick went to one side, from a column of that side's points: running, or trick by trick."""
    worths, points = _worths(sheet), _points(sheet, columns)
    for column, figures in _figures(sheet, columns):
        gains = [
            None if before is None or after is None else after - before for before, after in pairwise([0, *figures])
        ]
        for taken in (gains, figures) if figures != points else ():
            rows = list(zip(taken, worths, strict=True))
            odd = sum(gain not in (0, worth) for gain, worth in rows if gain is not None and worth is not None)
            cells = [str(gain == worth) if worth and gain in (0, worth) else "" for gain, worth in rows]
            if odd <= 2 and min(cells.count("True"), cells.count("False")) > max(1, odd):
                return _Column(column.heading, cells)
    return _Column("", [""] * len(worths))


def _partners(sheet: Sheet, people: list[str], winners: list[Named | None]) -> frozenset[int] | None:
    """One of the two pairs: from a line that names them, from pairs as winners, or from the compass."""
    layout = sheet.layout
    lines = [(layout.facts.get(name, ""), name == "pairs") for name in ("pairs", "players")]
    lines += [
        (line.text, bool(re.match(rf"(?i)\W*(?:{PAIRS})\b", line.text)))
        for line in layout.above[-9:] + layout.below[:9]
    ]
    for text, is_labelled in lines:
        named = players_in(text, people)
        halves = [players_in(half, people) for half in VERSUS.split(text)]
        if list(map(len, halves)) == [2, 2] or len(named) == 2 * len(AND.findall(text)) > 0:
            return frozenset(named[:2])
        if is_labelled and len(named) in (2, 4):
            return frozenset(named[:2])
    if pairs := Counter(one.people for one in winners if one and len(one.people) == 2):
        return pairs.most_common()[0][0]
    points = [compass_point(name) for name in people]
    if set(points) == {0, 1, 2, 3}:
        return frozenset((points.index(0), points.index(2)))
    return None


def _total(sheet: Sheet) -> tuple[int, int] | None:
    """The final score, from a line under a finished game."""
    for line in sheet.layout.below[-5:] if sheet.is_finished else ():
        figures = [int(figure) for figure in re.findall(r"\b[0-9]{1,3}\b", line.text)]
        if len(figures) == 2 and sum(figures) == TOTAL_POINTS and all(figures):
            return figures[0], figures[1]
    return None
