"""A game from a real table, finished or not, and its JSON form."""

import json
import os
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial
from typing import Any, NamedTuple, Self

from briscola.game.cards import DECK, NO_CARD, Card, Exchange, Move, mask_of
from briscola.game.checks import whole_number
from briscola.game.documents import check_format, checked_names, folded, read_file, read_json, read_text
from briscola.game.errors import BriscolaError, IllegalMoveError, quoted
from briscola.game.history import History, Trick
from briscola.game.notation import CardLike, CardsLike, parse_card, parse_input, parse_move, refuse_repeats
from briscola.game.record import Game, View
from briscola.game.rules import FACE_UP_PLACE, HAND_SIZE, Board, draw_place, exchange_card, rules_named
from briscola.scoresheet.files import Entry, chosen, tables_in
from briscola.scoresheet.notes import Note
from briscola.scoresheet.reader import Reading
from briscola.scoresheet.workbook import MAX_BYTES, is_workbook

FORMAT = "briscola-scoresheet"
VERSION = 1

Drawn = Mapping[int, CardsLike] | Mapping[str, CardsLike] | Sequence[CardsLike]


class Holding(NamedTuple):
    """What a sheet tells of one seat's hand."""

    cards: tuple[Card, ...]  # known to be in it now
    unknown: int  # how many more it holds
    from_deck: tuple[Card, ...]  # every card that it is known to have drawn face down


@dataclass(frozen=True, init=False)
class Scoresheet:
    """The card dealt face up and the moves, as an onlooker sees them. Seat 0 leads the first trick.

    Sheets are immutable, and one that no deal allows is refused.
    """

    briscola: Card
    moves: tuple[Move, ...]
    rules: str
    players: tuple[str, ...] | None
    drawn: tuple[tuple[Card, ...], ...]
    """By seat, the cards that it was dealt and drew, in that order, for as far as they are known."""
    notes: tuple[Note, ...] = field(compare=False)
    """Where the table that it was read from disagreed with its cards, or was repaired."""

    def __init__(
        self,
        briscola: CardLike,
        moves: CardsLike = (),
        rules: str = "briscola",
        players: Sequence[str] | None = None,
        drawn: Drawn | None = None,
        deck: str | None = None,
        notes: Iterable[Note] = (),
    ) -> None:
        rule_set = rules_named(rules)
        fields = {f"drawn by seat {seat}": cards for seat, cards in enumerate(_by_seat(drawn, rule_set.seats))}
        [briscola], moves, *cards = parse_input({"briscola": [briscola], "moves": moves, **fields}, deck)
        names = checked_names(players, rule_set.seats)
        names = names and tuple(name or f"Player {seat}" for seat, name in enumerate(names, 1))
        vars(self).update(briscola=briscola, moves=moves, rules=rule_set.name, players=names, notes=tuple(notes))
        self.history.check()
        vars(self).update(drawn=tuple(map(self._without_exchanged, range(self.seats), cards)))
        from_deck = [card for holding in self.holdings for card in holding.from_deck]
        refuse_repeats([self.briscola, *from_deck], "the seats' cards and the face-up one")

    @classmethod
    def of(cls, game: Game, knowing: Iterable[int] = (), players: Sequence[str] | None = None) -> Self:
        """A game with its deck hidden, but for the draws of the seats in `knowing`."""
        if not isinstance(game, Game) or not isinstance(knowing, Iterable):
            raise BriscolaError(
                f"Scoresheet.of takes a Game and a list of seats, not {quoted(game)} and {quoted(knowing)}"
            )
        seats = [whole_number(seat, "the seat", 0, game.seats - 1) for seat in knowing]
        drawn = {seat: [card for draw in game.draws for card in draw[seat]] for seat in seats}
        return cls(game.briscola, game.moves, game.rules, players or game.players, drawn)

    @classmethod
    def parse(
        cls, data: str | bytes, rules: str | None = None, deck: str | None = None, game: int | None = None
    ) -> "Scoresheet":
        """Read JSON, a table of tricks or a spreadsheet. `rules` and `deck` are for a sheet that doesn't say.

        Of several games, `game` chooses one, counted from 1.
        """
        return chosen(_sheets_in(data, rules, deck), game)

    @classmethod
    def from_json(cls, text: str | bytes, rules: str | None = None, deck: str | None = None) -> Self:
        """Read the JSON form. Cards may be in any spelling, and unknown keys are ignored."""
        sheet = read_json(text, "the scoresheet")
        check_format(sheet, FORMAT, VERSION, "the scoresheet")
        for key in ("briscola", "moves"):
            if key not in sheet:
                raise BriscolaError(f'the scoresheet has no "{key}"')
        drawn = sheet.get("drawn")
        lists = [[sheet["briscola"]], sheet["moves"], *(drawn.values() if isinstance(drawn, dict) else ())]
        if odd := [card for cards in lists if isinstance(cards, list) for card in cards if not isinstance(card, str)]:
            raise BriscolaError(f'{quoted(odd[0])} is not a card: write cards as text, such as "Ad"')
        if not isinstance(drawn, dict | None):
            raise BriscolaError('"drawn" gives cards by seat, such as {"0": ["Ad", "3c", "7b"]}')
        rules = sheet.get("rules", rules or "briscola")
        return cls(sheet["briscola"], sheet["moves"], rules, sheet.get("players"), drawn, deck)

    @classmethod
    def load(
        cls, path: str | os.PathLike[str], rules: str | None = None, deck: str | None = None, game: int | None = None
    ) -> "Scoresheet":
        """Read a file, as `parse` does."""
        return cls.parse(read_file(path, most=MAX_BYTES), rules, deck, game)

    @classmethod
    def load_all(
        cls, path: str | os.PathLike[str], rules: str | None = None, deck: str | None = None
    ) -> list["Scoresheet"]:
        """Every game in a file."""
        return [entry.read() for entry in _sheets_in(read_file(path, most=MAX_BYTES), rules, deck)]

    def to_dict(self) -> dict[str, Any]:
        sheet = {"format": FORMAT, "version": VERSION, "rules": self.rules, "briscola": str(self.briscola)}
        drawn = {str(seat): list(map(str, cards)) for seat, cards in enumerate(self.drawn) if cards}
        optional = {"players": list(self.players or ()), "drawn": drawn}
        return {**sheet, "moves": list(map(str, self.moves)), **{key: part for key, part in optional.items() if part}}

    def to_json(self) -> str:
        return json.dumps(self.to_dict())

    @cached_property
    def history(self) -> History:
        return History(self.briscola, self.moves, rules_named(self.rules))

    @cached_property
    def boards(self) -> tuple[Board, ...]:
        """The board before each move, and then the board now."""
        return tuple(map(self.history.board_before, range(len(self.moves) + 1)))

    @cached_property
    def holdings(self) -> tuple[Holding, ...]:
        """By seat."""
        return tuple(map(self._holding, range(self.seats)))

    @property
    def seats(self) -> int:
        return self.history.rules.seats

    @property
    def names(self) -> tuple[str, ...]:
        """The players' names, or else Player 1, Player 2 and so on, from the first to lead."""
        return self.players or tuple(f"Player {seat + 1}" for seat in range(self.seats))

    @property
    def seat(self) -> int:
        """The seat to move."""
        return self.history.board.seat

    @property
    def face_up(self) -> Card:
        """The card under the deck now, or that lay there last."""
        return DECK[self.history.board.face_up]

    @property
    def tricks(self) -> tuple[Trick, ...]:
        return self.history.tricks

    @property
    def finished(self) -> bool:
        return self.history.finished

    @property
    def points(self) -> tuple[int, int]:
        """Points so far, by side."""
        return self.history.board.points0, self.history.board.points1

    @property
    def result(self) -> float | None:
        """Side 0's result: 1, 0.5 or 0, or None while unfinished."""
        return self.history.rules.result(self.points[0]) if self.finished else None

    @property
    def unseen(self) -> tuple[Card, ...]:
        """The cards that the sheet puts nowhere: face down in the deck, or in a hand that it doesn't give."""
        seen = {self.briscola, *(card for holding in self.holdings for card in holding.from_deck)}
        return tuple(card for card in DECK if card not in seen)

    @property
    def possible(self) -> tuple[Move, ...]:
        """Every move that could come next: the mover's known cards, any that it may hold, and its exchange."""
        holding = self.holdings[self.seat]
        cards = sorted(holding.cards + (self.unseen if holding.unknown else ()))
        price = exchange_card(self.history.board, mask_of(cards))
        return tuple(cards) if price == NO_CARD else (*cards, Exchange.of(price))

    def play(self, move: CardLike, deck: str | None = None) -> Self:
        """The sheet with one more move."""
        return type(self)(
            self.briscola, (*self.moves, parse_move(move, deck=deck)), self.rules, self.players, self.drawn
        )

    def draw(self, seat: int, card: CardLike, deck: str | None = None) -> Self:
        """The sheet with the next card that a seat was dealt or drew."""
        drawn = list(self.drawn)
        drawn[whole_number(seat, "the seat", 0, self.seats - 1)] += (parse_card(card, deck=deck),)
        return type(self)(self.briscola, self.moves, self.rules, self.players, drawn)

    def undo(self) -> Self:
        """The sheet without what was entered last: a draw made since the last move, or else that move."""
        drawn, steps = list(self.drawn), range(len(self.moves))
        for seat, cards in enumerate(drawn):
            if len(cards) > sum(len(self.draw_places(seat, step)) for step in steps):
                drawn[seat] = cards[:-1]
                return type(self)(self.briscola, self.moves, self.rules, self.players, drawn)
        return type(self)(self.briscola, self.moves[:-1], self.rules, self.players, drawn)

    def view(self, partner: CardsLike = ()) -> View:
        """What the seat to move sees, if the sheet gives its hand. In pairs, `partner` is a hand that it doesn't."""
        if self.holdings[self.seat].unknown:
            raise BriscolaError(f"the sheet does not give the whole hand of seat {self.seat}, which is to move")
        across = self.history.rules.partner_of(self.seat)
        if across is not None and not self.history.deck_size and not partner:
            partner = self.holdings[across].cards
        return View.parse(self.holdings[self.seat].cards, self.briscola, self.moves, self.rules, partner)

    def gives_draws(self, seat: int) -> bool:
        """Whether every card that a seat has played is among its listed draws, or was taken face up."""
        return set(self.holdings[seat].from_deck) <= set(self.drawn[seat])

    def draw_places(self, seat: int, step: int) -> Sequence[int]:
        """The places in the deal of the cards that a seat gets once this many moves are made."""
        if step == 0:
            return range(seat, HAND_SIZE * self.seats, self.seats)
        place = draw_place(self.boards[step], seat) if self.boards[step].led == NO_CARD else NO_CARD
        return () if place == NO_CARD or isinstance(self.moves[step - 1], Exchange) else (place,)

    def _without_exchanged(self, seat: int, cards: tuple[Card, ...]) -> tuple[Card, ...]:
        """A seat's draws. People also list a card taken by an exchange, which the moves tell already."""
        kept, given_up = list(cards), set()
        for move, board in zip(self.moves, self.boards, strict=False):
            if isinstance(move, Exchange) and board.seat == seat:
                if kept.count(DECK[board.face_up]) > (board.face_up in given_up):
                    del kept[max(place for place, card in enumerate(kept) if card == board.face_up)]
                given_up.add(move.card)
        return tuple(kept)

    def _holding(self, seat: int) -> Holding:
        """Follow one seat's hand through the game, and refuse draws that don't fit its moves."""
        to_come, cards, unknown, from_deck = list(self.drawn[seat]), set(), 0, []
        for step, board in enumerate(self.boards):
            for place in self.draw_places(seat, step):
                if place == FACE_UP_PLACE:
                    if to_come and to_come.pop(0) != board.face_up:
                        raise BriscolaError(f"the last draw of seat {seat} is the face-up {DECK[board.face_up]}")
                    cards.add(DECK[board.face_up])
                elif to_come:
                    from_deck.append(to_come.pop(0))
                    cards.add(from_deck[-1])
                else:
                    unknown += 1
            if step == len(self.moves) or board.seat != seat:
                continue
            move = self.moves[step]
            card = move.card if isinstance(move, Exchange) else move
            if card not in cards:
                if not unknown:
                    hand, trick = " ".join(map(str, sorted(cards))), board.ply // self.seats + 1
                    raise IllegalMoveError(f"trick {trick}: seat {seat} plays {move}, but its draws give it {hand}")
                unknown -= 1
                from_deck.append(card)
            cards = (cards - {card}) | ({DECK[board.face_up]} if isinstance(move, Exchange) else set())
        if to_come:
            given = len(self.drawn[seat])
            raise BriscolaError(f"seat {seat} has drawn {given - len(to_come)} cards so far, but {given} are listed")
        return Holding(tuple(sorted(cards)), unknown, tuple(from_deck))


def games_in(data: str | bytes, rules: str | None = None, deck: str | None = None) -> list[Entry[Game | Scoresheet]]:
    """The games in a file of any kind: a game record, a scoresheet's JSON, or tables of tricks."""
    text = _json_in(data, "the game")
    if text is not None:
        document = read_json(text, "the game record")
        if not isinstance(document, dict) or folded(document.get("format")) != FORMAT:
            return [Entry("", None, partial(Game.from_json, text, deck))]
    return list(_sheets_in(data, rules, deck))


def _sheets_in(data: str | bytes, rules: str | None, deck: str | None) -> list[Entry[Scoresheet]]:
    if (text := _json_in(data, "the scoresheet")) is not None:
        return [Entry("", None, partial(Scoresheet.from_json, text, rules, deck))]
    return [Entry(tab, row, partial(_sheet_of, read)) for tab, row, read in tables_in(data, rules, deck)]


def _sheet_of(read: Callable[[], Reading]) -> Scoresheet:
    reading = read()
    return Scoresheet(reading.briscola, reading.moves, reading.rules, reading.players, notes=reading.notes)


def _json_in(data: str | bytes, what: str) -> str | None:
    """A file's text, if it is meant as JSON."""
    text = "" if is_workbook(data) else read_text(data, what)
    return text if re.match(r'\s*(?:\{|\[\s*[\[\]{"\d])', text) or '"format":' in text else None


def _by_seat(drawn: Drawn | None, seats: int) -> list[CardsLike]:
    if not isinstance(drawn, Mapping | list | tuple | None):
        raise BriscolaError(f"drawn: expected cards by seat, got {quoted(drawn)}")
    by_seat: list[CardsLike] = [()] * seats
    for seat, cards in drawn.items() if isinstance(drawn, Mapping) else enumerate(drawn or ()):
        if str(seat).strip() not in map(str, range(seats)):
            raise BriscolaError(f"drawn: there is no seat {quoted(seat)}; seats run from 0 to {seats - 1}")
        by_seat[int(seat)] = cards
    return by_seat
