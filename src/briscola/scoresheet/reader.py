"""From a table of tricks to a game's moves: its cards are read as one input, checked, and if need be repaired."""

import re
from collections import Counter
from typing import NamedTuple

from briscola.game.cards import Card, Exchange, Move
from briscola.game.errors import BriscolaError, quoted
from briscola.game.notation import parse_input
from briscola.game.rules import Rules, rules_named, rules_with
from briscola.scoresheet.checks import Draft, Sheet, Turn
from briscola.scoresheet.layout import find_layout
from briscola.scoresheet.notes import Note, SheetError
from briscola.scoresheet.repairs import best_course
from briscola.scoresheet.rows import EXAMPLE, Layout, Row


class Reading(NamedTuple):
    briscola: Card
    moves: tuple[Move, ...]
    rules: str
    players: tuple[str, ...] | None
    notes: tuple[Note, ...]


def read_table(text: str, rules: str | None = None, deck: str | None = None) -> Reading:
    """Read a table or plain lines. `rules` and `deck` are for a sheet that doesn't name its own."""
    layout = find_layout(text)
    named = layout.facts.get("rules", rules)
    rule_set = None if named is None else rules_named(named)
    rows = _rows_of_tricks(layout, rule_set)
    briscola, face_up_cards, tricks = _cards(rows, layout.facts.get("briscola"), layout.facts.get("deck", deck))
    if rule_set is None:
        rule_set = rules_with(len(tricks[0]), any(turn.exchanges for trick in tricks for turn in trick))
    if len(rows) > rule_set.tricks:
        message = f"a game of {rule_set.name} has {rule_set.tricks} tricks; keep one game in each file"
        raise SheetError(message, "too_many", rows[rule_set.tricks].line)
    rows[0] = rows[0]._replace(leader=rows[0].leader or layout.facts.get("leader", ""))
    players = [name.strip() for name in re.split(r"[,;\t]| (?:and|e|y|vs\.?|-) ", layout.facts.get("players", ""))]
    players = layout.seats or list(filter(None, players))
    if players and len(players) != rule_set.seats:
        raise SheetError(f"the sheet names {len(players)} players, and its tricks have {rule_set.seats} cards")

    sheet = Sheet(briscola, rule_set, rows, face_up_cards, players, by_seat=bool(layout.seats))
    course = best_course(sheet, Draft(tricks))
    notes = list(course.notes)
    if layout.seats and not rows[0].leader:
        notes.append(Note(rows[0].line, 1, "first_leader", found=course.names[0]))
    if layout.doubtful_title and not players:
        notes.append(Note(rows[0].line, 1, "in_order"))
    names = course.names if any(course.names) else None
    return Reading(briscola, course.moves, rule_set.name, names, tuple(sorted(notes)))


def _rows_of_tricks(layout: Layout, rules: Rules | None) -> list[Row]:
    """The rows, each with a place for every seat. Lines that hold one card or many are cut into tricks."""
    if not layout.rows:
        raise SheetError(f"no tricks were found in this file. {EXAMPLE}")
    rows, width = layout.rows, Counter(len(row.cells) for row in layout.rows[:-1] or layout.rows).most_common()[0][0]
    seats = rules.seats if rules else 4 if (width in (3, 4) and len(rows) > 1) or layout.columns == 4 else 2
    if width != seats and not layout.columns and not any(row.number for row in rows):
        turns = [(row.line, cell) for row in rows for cell in row.cells]
        cut = (turns[start : start + seats] for start in range(0, len(turns), seats))
        rows = [Row(trick[0][0], [cell for _, cell in trick]) for trick in cut]
    for row in rows:
        if len(row.cells) > seats or (len(row.cells) < seats and (layout.columns or row is not rows[-1])):
            message = f"a trick has {seats} cards, not {len(row.cells)}; write ? for a card that nobody remembers"
            raise SheetError(message, "count", row.line)
    return [row._replace(cells=row.cells + [[]] * (seats - len(row.cells))) for row in rows]


def _cards(
    rows: list[Row], briscola: str | None, deck: str | None
) -> tuple[Card, list[Card | None], tuple[tuple[Turn, ...], ...]]:
    """The card dealt face up, the one that each row has face up, and the tricks."""
    fields = {"briscola": [briscola] if briscola else []}
    for place, row in enumerate(rows):
        fields[f"{place} face up"] = [row.briscola] if row.briscola else []
        fields |= {f"{place} {seat}": cell for seat, cell in enumerate(row.cells)}
    turns = [name for name in fields if name[-1].isdigit()]
    try:
        parsed = dict(zip(fields, parse_input(fields, deck, with_exchanges=turns), strict=True))
    except BriscolaError as error:
        field, _, cause = str(error).partition(": ")
        if field not in fields or field == "briscola":
            raise
        raise SheetError(cause, "card", rows[int(field.split()[0])].line) from None

    tricks = tuple(
        tuple(_turn(parsed[f"{place} {seat}"], row) for seat in range(len(row.cells))) for place, row in enumerate(rows)
    )
    face_up_cards = [next(iter(parsed[f"{place} face up"]), None) for place in range(len(rows))]
    exchanged = next((place for place, trick in enumerate(tricks) if any(turn.exchanges for turn in trick)), len(rows))
    candidates = parsed["briscola"] or [card for card in face_up_cards[:exchanged] if card is not None]
    if not candidates:
        message = "the sheet does not give the face-up card: add a line such as 'Briscola: Ks' above the tricks"
        raise SheetError(message, "no_briscola")
    return Counter(candidates).most_common()[0][0], face_up_cards, tricks


def _turn(moves: tuple[Move, ...], row: Row) -> Turn:
    cards = [move for move in moves if isinstance(move, Card)]
    if len(cards) > 1:
        raise SheetError(f"one cell holds {len(cards)} cards: {quoted(' '.join(map(str, cards)))}", "count", row.line)
    return Turn(tuple(move for move in moves if isinstance(move, Exchange)), cards[0] if cards else None)
