"""Finding the games among a file's lines: in blocks one under another, or told apart by a column."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from briscola.game.errors import BriscolaError
from briscola.scoresheet import headings
from briscola.scoresheet.cells import count_cards
from briscola.scoresheet.columns import read_columns
from briscola.scoresheet.facts import Fact, fact_in
from briscola.scoresheet.grid import line_of
from briscola.scoresheet.header import HeadedRows, find_header, keywords
from briscola.scoresheet.lines import read_lines
from briscola.scoresheet.names import identity
from briscola.scoresheet.notes import SheetError
from briscola.scoresheet.rows import BLANK, Layout, Line, Row

_FACE_UP = ("briscola", "suit")
_LASTING = ("rules", "deck", "players", "pairs")
"""What holds for the games below, until another line says otherwise."""
_GAME_TITLE = re.compile(r"(?i)\W*(?:game|match|partita|partida)\W*(?:n\w?\W*)?\d+\b")


@dataclass
class _Block:
    lines: list[Line] = field(default_factory=list)
    facts: list[Fact] = field(default_factory=list)
    seen: set[tuple[str, ...]] = field(default_factory=set)
    """Its lines so far, to tell a header that is repeated from a new one."""

    def add(self, items: list[Line | Fact]) -> None:
        self.lines += [item for item in items if isinstance(item, Line)]
        self.seen |= {item.cells for item in items if isinstance(item, Line)}
        self.facts += [item for item in items if isinstance(item, Fact)]


def find_games(lines: list[Line]) -> Iterator[Layout | BriscolaError]:
    """Each game's layout, or why it has none. One that cannot be read does not hide the others."""
    header = None
    lasting: dict[str, str] = {}
    for block in _blocks(lines):
        try:
            facts = lasting | _agreed(block.facts)
            lasting = {name: value for name, value in facts.items() if name in _LASTING}
            table = find_header(block.lines) or _spaced_table(block.lines)
            if not table and header:  # games under one header
                first = next(at for at, line in enumerate(block.lines) if line.is_trick)
                table = HeadedRows(block.lines[:first], header, block.lines[first:])
            layout = table and read_columns(table)
            header = table.header if table and layout else None
            layout = layout or read_lines(block.lines)
            for place, rows in enumerate(_games(layout.rows)):
                shared = {name: facts[name] for name in _FACE_UP if name in facts and rows[0].game}
                yield replace(layout, rows=rows, facts=lasting | shared if place else facts)
        except BriscolaError as error:
            yield error


def _blocks(lines: list[Line]) -> list[_Block]:
    """A new block begins where a face-up card, a game's title or another header stands between two rows of cards."""
    runs = _runs(lines)
    gives_face_up = [any(isinstance(item, Fact) and item.name in _FACE_UP for item in gap) for gap, _ in runs]
    face_up_below = gives_face_up[-1] and not gives_face_up[0]
    blocks = [_Block()]
    for place, (gap, tricks) in enumerate(runs):
        if place and tricks and _begins_game(gap, blocks[-1], tricks[0]):
            own = _own_lines(gap, face_up_below)
            blocks[-1].add(gap[:own])
            blocks.append(_Block())
            gap = gap[own:]
        blocks[-1].add([*gap, *tricks])
    return blocks


def _runs(lines: list[Line]) -> list[tuple[list[Line | Fact], list[Line]]]:
    """Each run of rows of cards, with all that stands before it. The last run is empty."""
    runs: list[tuple[list[Line | Fact], list[Line]]] = [([], [])]
    first_cells: set[str] = set()  # so that the last row of a leader called Vida is no face-up card
    for line, following in zip(lines, [*lines[1:], None], strict=False):
        fact = None if line.filled[0] in first_cells else fact_in(line)
        if fact and following and _is_header(fact, runs[-1][0], following):
            fact = None
        if not fact and line.is_trick:
            runs[-1][1].append(line)
            first_cells.add(line.filled[0])
            continue
        if runs[-1][1]:
            runs.append(([], []))
        runs[-1][0].append(fact or line)
        if fact and fact.name in _FACE_UP and _is_beside_header(line):
            runs[-1][0].append(line._replace(cells=line.cells[:-2], is_trick=False))
    return runs if not runs[-1][1] and len(runs) > 1 else [*runs, ([], [])]


def _is_header(fact: Fact, above: list[Line | Fact], following: Line) -> bool:
    """Whether `Mano,Anna` heads two players' columns: it stands right over two cards, and no header does."""
    label, *value = fact.line.filled
    has_header = any(isinstance(item, Line) and keywords(item) for item in above)
    could_be_name = headings.key(label) in ("mano", "sale") and ":" not in label and len(value) == 1
    return could_be_name and not has_header and list(map(count_cards, following.filled)) == [1, 1]


def _is_beside_header(line: Line) -> bool:
    """Whether a face-up card stands at the end of a header's own row, as in `Trick,Anna,Bruno,,Briscola,Ks`."""
    return len(line.filled) > 3 and (not line.cells[-3] or headings.key(line.filled[0]) in headings.TRICK)


def _begins_game(gap: list[Line | Fact], block: _Block, trick: Line) -> bool:
    stated = {(fact.name, identity(fact.value)) for fact in block.facts[:9]}
    for item in gap:
        if isinstance(item, Fact):
            is_repeated = (item.name, identity(item.value)) in stated and not re.match(r"\W*[01]?(?!\d)", trick.text)
            if not is_repeated:  # as at the top of each printed page
                return True
        elif _GAME_TITLE.match(item.text) or (
            keywords(item) > 1 and item.cells not in block.seen and not _has_cards(item)
        ):
            return True
    return False


def _own_lines(gap: list[Line | Fact], face_up_below: bool) -> int:
    """How much of what stands between two games is the first one's: its empty or unreadable rows, and its total."""
    if face_up_below:
        return next((at + 1 for at, item in enumerate(gap) if isinstance(item, Fact) and item.name in _FACE_UP), 0)
    for at, item in enumerate(gap):
        if isinstance(item, Fact) or not (_has_cards(item) or re.match(r"(?i)\W*(?:\d+\b(?![/-])|total)", item.text)):
            return at
    return len(gap)


def _has_cards(line: Line) -> bool:
    return any(count_cards(cell) for cell in line.filled if not cell.isalpha())


def _agreed(facts: list[Fact]) -> dict[str, str]:
    agreed: dict[str, str] = {}
    for name, value, line in facts:
        if identity(agreed.setdefault(name, value)) != identity(value) and name != "unread":
            raise SheetError(f"the {name} is given twice for one game", "layout", line.number)
    return agreed


def _spaced_table(lines: list[Line]) -> HeadedRows | None:
    """A table whose columns are parted by spaces alone."""
    if len(lines) > 60 or any(len(line.cells) > 1 or len(line.text) > 200 for line in lines):
        return None
    table = find_header([line_of(line.number, tuple(line.text.split()), line.text) for line in lines])
    if not table or any(line.is_trick and line.number <= table.header.number for line in lines):
        return None
    if any(len(line.cells) > len(table.header.cells) for line in table.body):
        return None  # a title, over cards written in words
    return table if keywords(table.header) > 1 or headings.key(table.header.cells[0]) in headings.TRICK else None


def _games(rows: list[Row]) -> Iterator[list[Row]]:
    """Each game's rows: by the game column, which may be filled once for each, and where the numbers start again."""
    by_game: dict[str, list[Row]] = {}
    game = ""
    for row in rows:
        by_game.setdefault(game := row.game or game, []).append(row)
    for group in by_game.values():
        numbers = [row.number for row in group]
        starts = [at for at in range(2, len(group)) if numbers[at : at + 2] == numbers[:2] and numbers[0] in ("0", "1")]
        for start, end in zip([0, *starts], [*starts, len(group)], strict=True):
            if any(not BLANK.fullmatch(cell) for row in group[start:end] for cell in row.cards):
                yield group[start:end]
