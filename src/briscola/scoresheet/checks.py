"""Playing a sheet's cards through, to compare them with the leaders, winners and points that it gives."""

from collections import Counter
from typing import NamedTuple

from briscola.game.cards import DECK, Card, Exchange, Move
from briscola.game.errors import BriscolaError
from briscola.game.history import History
from briscola.game.rules import Rules
from briscola.scoresheet.headings import identity, player_named
from briscola.scoresheet.notes import Note, SheetError
from briscola.scoresheet.rows import Row


class Turn(NamedTuple):
    """One seat's part in a trick."""

    exchanges: tuple[Exchange, ...]
    card: Card | None  # None for a blank


class Sheet(NamedTuple):
    """What a repair never changes."""

    briscola: Card
    rules: Rules
    rows: list[Row]
    face_up_cards: list[Card | None]  # by row
    players: list[str]  # in order of play, if the sheet lists them
    by_seat: bool


class Draft(NamedTuple):
    """One way to read a sheet's cards."""

    tricks: tuple[tuple[Turn, ...], ...]
    first: int = 0  # the column of the first leader, where there is one for each player
    repairs: tuple[Note, ...] = ()

    def with_card(self, trick: int, place: int, card: Card | None) -> "Draft":
        turns = list(self.tricks[trick])
        turns[place] = turns[place]._replace(card=card)
        return self._replace(tricks=(*self.tricks[:trick], tuple(turns), *self.tricks[trick + 1 :]))

    def noting(self, note: Note) -> "Draft":
        return self._replace(repairs=(*self.repairs, note))


class Course(NamedTuple):
    """Where a draft leads."""

    draft: Draft
    moves: tuple[Move, ...]
    names: tuple[str, ...]  # by seat; "" where the sheet has none
    disagreements: tuple[Note, ...]
    fault: SheetError | None  # why no deal allows these moves

    @property
    def notes(self) -> tuple[Note, ...]:
        return self.draft.repairs + self.disagreements


def follow(sheet: Sheet, draft: Draft) -> Course:
    history, fault = History(sheet.briscola, (), sheet.rules), None
    lines: list[int] = []  # of each move
    leaders, face_up_cards = [], []
    for row, trick in zip(sheet.rows, draft.tricks, strict=True):
        leaders.append(history.board.seat)
        face_up_cards.append(DECK[history.board.face_up])
        start = (draft.first + leaders[-1]) % len(trick) if sheet.by_seat else 0
        turns = trick[start:] + trick[:start]
        moves = [move for turn in turns for move in (*turn.exchanges, turn.card)]
        while moves and moves[-1] is None and row is sheet.rows[-1]:  # the game stops in this trick
            moves.pop()
        if None in moves:
            fault = fault or SheetError("a card is blank, and the sheet doesn't show which it was", "blank", row.line)
        history = History(sheet.briscola, (*history.moves, *filter(None, moves)), sheet.rules)
        lines += [row.line] * (len(history.moves) - len(lines))
    names = _names(sheet, draft, history, leaders)
    disagreements = (*_wrong_claims(sheet, history, leaders, names), *_wrong_face_up(sheet, draft, face_up_cards))
    return Course(draft, history.moves, names, disagreements, fault or _fault(history, lines))


def _claims(sheet: Sheet, history: History, leaders: list[int]) -> list[tuple[int, str, str, int]]:
    """Each name in a leader's or a winner's cell: its trick, which of the two, the name, and the seat by the cards."""
    claims = [(at, "leader", sheet.rows[at].leader, seat) for at, seat in enumerate(leaders)]
    claims += [(at, "winner", sheet.rows[at].winner, trick.winner) for at, trick in enumerate(history.tricks)]
    return [claim for claim in claims if claim[2]]


def _names(sheet: Sheet, draft: Draft, history: History, leaders: list[int]) -> tuple[str, ...]:
    """By seat. Without a column for each player, a seat has the name that is most often written for it."""
    if sheet.by_seat:
        return (*sheet.players[draft.first :], *sheet.players[: draft.first])
    claims = _claims(sheet, history, leaders)
    if sheet.players:
        turns = [(*sheet.players[first:], *sheet.players[:first]) for first in range(len(sheet.players))]
        return max(turns, key=lambda names: sum(player_named(name, names) == seat for _, _, name, seat in claims))
    spelling = {identity(name): name for name, _ in reversed(Counter(claim[2] for claim in claims).most_common())}
    names = [""] * sheet.rules.seats
    for (seat, name), _ in Counter((seat, spelling[identity(name)]) for _, _, name, seat in claims).most_common():
        if not names[seat] and name not in names:
            names[seat] = name
    return tuple(names)


def _wrong_claims(sheet: Sheet, history: History, leaders: list[int], names: tuple[str, ...]) -> list[Note]:
    notes = [
        Note(sheet.rows[at].line, at + 1, code, name, names[seat] or f"Player {seat + 1}")
        for at, code, name, seat in _claims(sheet, history, leaders)
        if player_named(name, names) != seat
    ]
    for at, (row, trick) in enumerate(zip(sheet.rows, history.tricks, strict=False)):
        if row.points and row.points.lstrip("0") != str(trick.points).lstrip("0"):
            notes.append(Note(row.line, at + 1, "points", row.points, str(trick.points)))
    return notes


def _wrong_face_up(sheet: Sheet, draft: Draft, before: list[Card]) -> list[Note]:
    """A row may have the card that was dealt face up, or the one that lay there at any time in its trick."""
    notes = []
    for at, (written, trick) in enumerate(zip(sheet.face_up_cards, draft.tricks, strict=True)):
        given_up = [exchange.card for turn in trick for exchange in turn.exchanges]
        if written not in (None, sheet.briscola, before[at], *given_up):
            notes.append(Note(sheet.rows[at].line, at + 1, "briscola", written or "", before[at]))
    return notes


def _fault(history: History, lines: list[int]) -> SheetError | None:
    """The first move that no deal allows."""
    if not _refusal(history):
        return None
    starts = (History(history.briscola, history.moves[:end], history.rules) for end in range(1, len(lines) + 1))
    cause, line = next((cause, line) for start, line in zip(starts, lines, strict=True) if (cause := _refusal(start)))
    return SheetError(cause, "impossible", line)


def _refusal(history: History) -> str | None:
    try:
        history.check()
    except BriscolaError as error:
        return str(error)
    return None
