"""A layout's cards, read together as one input: the rules, the face-up card and each trick's turns."""

from collections import Counter
from dataclasses import replace
from typing import NamedTuple

from briscola.game.cards import DECK, Card, Exchange, Move
from briscola.game.errors import BriscolaError, quoted
from briscola.game.notation import parse_input
from briscola.game.rules import PLIES, Rules, rules_named, rules_with
from briscola.game.spellings import find_spelling, spelling_of, suit_named
from briscola.scoresheet.cells import ANY, Dialect
from briscola.scoresheet.notes import SheetError
from briscola.scoresheet.rows import BLANK, Layout, Row, not_two_or_four

_ADD_FACE_UP = "add a line such as 'Briscola: Ks' above the tricks"


class Turn(NamedTuple):
    """One seat's part in a trick."""

    exchanges: tuple[Exchange, ...]
    card: Card | None  # None for a blank


Turns = tuple[Turn, ...]


class Sheet(NamedTuple):
    layout: Layout
    """With one row for each trick, in order."""
    rules: Rules
    briscolas: tuple[Card, ...]
    """The card dealt face up or, where the sheet gives its suit alone, every card of that suit."""
    face_up_cards: list[Card | None]  # by row
    tricks: list[Turns]  # in the order of the columns

    @property
    def trump(self) -> int:
        return self.briscolas[0].suit

    @property
    def is_finished(self) -> bool:
        """Whether it has all of a game's tricks. With two blanks in the last, it stops within that trick."""
        return len(self.tricks) == self.rules.tricks and sum(not turn.card for turn in self.tricks[-1]) < 2


def read_tricks(layout: Layout, rules: str | None, deck: str | None) -> Sheet:
    """`rules` and `deck` are for a sheet that doesn't name its own."""
    named = layout.facts.get("rules", rules)
    rule_set = None if named is None else rules_named(named)
    rows = _in_order(layout.rows)
    if len(rows) > PLIES:
        raise _too_many(rows[PLIES // 2], rule_set or rules_with(2, False))
    stated = layout.facts.get("briscola", "")
    texts = [stated, *(text for row in rows for text in (row.briscola, *row.cards))]
    dialect = Dialect.of(texts, _trump(layout.facts, rows))
    rows, turns = _cut_into_tricks(rows, dialect, bool(layout.owners), rule_set)
    [briscola, *face_up_cards], tricks = _parsed(rows, turns, stated, dialect, layout.facts.get("deck", deck))
    rule_set = rule_set or rules_with(len(tricks[0]), any(turn.exchanges for trick in tricks for turn in trick))
    if len(rows) > rule_set.tricks:
        raise _too_many(rows[rule_set.tricks], rule_set)

    exchanged = next((at for at, trick in enumerate(tricks) if any(turn.exchanges for turn in trick)), len(rows))
    written = Counter([briscola] if briscola else filter(None, face_up_cards[: exchanged or 1]))
    briscolas = (written.most_common()[0][0],) if written else tuple(c for c in DECK if c.suit == dialect.trump)
    return Sheet(replace(layout, rows=rows), rule_set, briscolas, face_up_cards, tricks)


def _too_many(row: Row, rules: Rules) -> SheetError:
    message = f"a game of {rules.name} has {rules.tricks} tricks; begin each game with its face-up card"
    return SheetError(message, "too_many", row.line)


def _in_order(rows: list[Row]) -> list[Row]:
    """The rows by their numbers, without those left empty for tricks still to come."""
    numbered = all(row.number.isdecimal() for row in rows)
    rows = sorted(rows, key=lambda row: int(row.number)) if numbered else list(rows)
    while all(not cell or (BLANK.fullmatch(cell) and len(rows[-1].cards) > 1) for cell in rows[-1].cards):
        rows.pop()
    first = int(rows[0].number) if rows[0].number.isdecimal() else 1
    runs_on = first % 10 == 1 and rows[0].game  # one count over all of a table's games
    for expected, row in enumerate(rows, first if first == 0 or runs_on else 1):
        if row.number.isdecimal() and int(row.number) != expected:
            fault = f"trick {expected} is missing" if int(row.number) > expected else "its number is used twice"
            raise SheetError(f"this is trick {quoted(int(row.number))}, but {fault}", "numbering", row.line)
    return rows


def _trump(facts: dict[str, str], rows: list[Row]) -> int:
    for texts in ([facts.get("briscola")], [row.briscola for row in rows], [facts.get("suit")]):
        dialect = Dialect.of([*filter(None, texts), *(text for row in rows for text in row.cards)])
        cards = [find_spelling(dialect.respell(text)) or find_spelling(ANY.respell(text)) for text in texts if text]
        suits: list[int | None] = [card.suit for card in cards if card]
        suits = suits or [suit_named(text) for text in texts if text]
        if known := [suit for suit in suits if suit is not None]:
            return Counter(known).most_common()[0][0]
    if "unread" in facts:
        _refuse_unreadable(facts["unread"], "the face-up card cannot be read: ", "no_briscola", None)
    raise SheetError(f"the sheet does not give the face-up card: {_ADD_FACE_UP}", "no_briscola")


def _refuse_unreadable(text: str, start: str, code: str, line: int | None) -> None:
    try:
        spelling_of(text)
    except BriscolaError as error:
        raise SheetError(f"{start}{error}", code, line) from None


def _cut_into_tricks(
    rows: list[Row], dialect: Dialect, in_columns: bool, rules: Rules | None
) -> tuple[list[Row], list[list[list[str]]]]:
    """A row for each trick, and the moves of each of its seats. Lines that hold one card or many are cut up."""
    if in_columns:
        turns = [[[move for turn in dialect.turns(cell) for move in turn] for cell in row.cards] for row in rows]
    else:
        turns = [dialect.turns(row.cards[0]) for row in rows]
    for row, trick in zip(rows, turns, strict=True):
        for move in (move for turn in trick for move in turn):
            _refuse_unreadable(move, "", "card", row.line)
    width = Counter(map(len, turns[:-1] or turns)).most_common()[0][0]
    numbered = any(row.number for row in rows)
    if width not in (1, 2, 4) and (numbered or (len(rows) > 1 and width < 8)):
        raise not_two_or_four(f"these tricks have {width} cards", rows[0].line)
    seats = rules.seats if rules else 4 if width == 4 and (len(rows) > 1 or numbered or in_columns) else 2
    if width != seats and not in_columns and not numbered:
        flat = [(row, turn) for row, trick in zip(rows, turns, strict=True) for turn in trick]
        cut = [flat[start : start + seats] for start in range(0, len(flat), seats)]
        rows, turns = [trick[0][0] for trick in cut], [[turn for _, turn in trick] for trick in cut]
    if rules and width != seats and width > 1 and (in_columns or (numbered and len(rows) > 1)):
        raise SheetError(
            f"these tricks have {width} cards, and those of {rules.name} have {seats}", "count", rows[0].line
        )
    for at, (row, trick) in enumerate(zip(rows, turns, strict=True)):
        if len(trick) > seats or (len(trick) < seats and at < len(rows) - 1):
            advice = "; write ? for a card that nobody remembers" * (len(trick) < seats)
            raise SheetError(f"a trick has {seats} cards, not {len(trick)}{advice}", "count", row.line)
    return rows, [trick + [[]] * (seats - len(trick)) for trick in turns]


def _parsed(
    rows: list[Row], turns: list[list[list[str]]], briscola: str, dialect: Dialect, deck: str | None
) -> tuple[list[Card | None], list[Turns]]:
    """The face-up cards, first the stated one and then each row's; and the tricks."""
    shown = [briscola, *(row.briscola for row in rows)]
    fields = {
        f"{max(0, at - 1)} face up {at}": [dialect.respell(text)] if text and suit_named(text) is None else []
        for at, text in enumerate(shown)
    }
    played = {f"{at} {seat}": moves for at, trick in enumerate(turns) for seat, moves in enumerate(trick)}
    try:
        parsed = parse_input(fields | played, deck, with_exchanges=list(played))
    except BriscolaError as error:
        field, _, cause = str(error).partition(": ")
        if field not in fields | played:
            raise
        if field == "0 face up 0":
            raise SheetError(f"the face-up card {cause}", "card") from None
        raise SheetError(cause, "card", rows[int(field.split()[0])].line) from None
    moves = iter(parsed[len(shown) :])
    tricks = [tuple(_turn(next(moves), row) for _ in trick) for row, trick in zip(rows, turns, strict=True)]
    return [next(iter(cards), None) for cards in parsed[: len(shown)]], tricks


def _turn(moves: tuple[Move, ...], row: Row) -> Turn:
    cards = [move for move in moves if isinstance(move, Card)]
    if len(cards) > 1:
        raise SheetError(f"one cell holds {len(cards)} cards: {quoted(' '.join(map(str, cards)))}", "count", row.line)
    return Turn(tuple(move for move in moves if isinstance(move, Exchange)), cards[0] if cards else None)
