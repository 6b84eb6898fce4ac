"""A game from a real table, finished or not, and its JSON form."""

import json
import os
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple, Self

from briscola.game.cards import DECK, NO_CARD, Card, Exchange, Move, mask_of
from briscola.game.checks import whole_number
from briscola.game.documents import check_format, folded, read_file, read_json, read_text
from briscola.game.errors import BriscolaError, IllegalMoveError, quoted
from briscola.game.history import History, Trick
from briscola.game.notation import CardLike, CardsLike, parse_card, parse_input, parse_move, refuse_repeats
from briscola.game.record import Game, View
from briscola.game.rules import FACE_UP_PLACE, HAND_SIZE, Board, draw_place, exchange_card, rules_named, score_of
from briscola.scoresheet.notes import Note
from briscola.scoresheet.reader import read_table

FORMAT = "briscola-scoresheet"
VERSION = 1
MAX_NAME_LENGTH = 80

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
        return cls(game.briscola, game.moves, game.rules, players, drawn)

    @classmethod
    def parse(cls, data: str | bytes, rules: str | None = None, deck: str | None = None) -> Self:
        """Read up to 64 KB of JSON, or of a table of tricks. `rules` and `deck` are for a sheet that doesn't say."""
        text = read_text(data, "the scoresheet")
        if _is_json(text):
            return cls.from_json(text, rules, deck)
        reading = read_table(text, rules, deck)
        return cls(reading.briscola, reading.moves, reading.rules, reading.players, notes=reading.notes)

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
    def load(cls, path: str | os.PathLike[str], rules: str | None = None, deck: str | None = None) -> Self:
        """Read a file, as `parse` does."""
        return cls.parse(read_file(path), rules, deck)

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
        return float(score_of(self.points[0])) if self.finished else None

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
        if self.seats == 4 and not self.history.deck_size and not partner:
            partner = self.holdings[(self.seat + 2) % 4].cards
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


def read_game_or_sheet(data: str | bytes, rules: str | None = None, deck: str | None = None) -> Game | Scoresheet:
    """A game record, or a scoresheet in either form."""
    text = read_text(data, "the game")
    if _is_json(text):
        document = read_json(text, "the game record")
        if not isinstance(document, dict) or folded(document.get("format")) != FORMAT:
            return Game.from_json(text, deck)
    return Scoresheet.parse(text, rules, deck)


def _is_json(text: str) -> bool:
    return text.lstrip().startswith(("{", "[")) or '"format":' in text


def _by_seat(drawn: Drawn | None, seats: int) -> list[CardsLike]:
    if not isinstance(drawn, Mapping | list | tuple | None):
        raise BriscolaError(f"drawn: expected cards by seat, got {quoted(drawn)}")
    by_seat: list[CardsLike] = [()] * seats
    for seat, cards in drawn.items() if isinstance(drawn, Mapping) else enumerate(drawn or ()):
        if str(seat).strip() not in map(str, range(seats)):
            raise BriscolaError(f"drawn: there is no seat {quoted(seat)}; seats run from 0 to {seats - 1}")
        by_seat[int(seat)] = cards
    return by_seat


def checked_names(players: Sequence[str] | None, seats: int) -> tuple[str, ...] | None:
    """Names on one line each, with nothing in them that a terminal would obey."""
    if players is None or (isinstance(players, list | tuple) and not players):
        return None
    if not isinstance(players, list | tuple) or [isinstance(name, str) for name in players] != [True] * seats:
        raise BriscolaError(f"players: expected a list of {seats} names, starting with the first to lead")
    printable = ("".join(char if char.isprintable() else " " for char in name) for name in players)
    names = [unicodedata.normalize("NFC", " ".join(name.split())) for name in printable]
    if max(map(len, names)) > MAX_NAME_LENGTH:
        raise BriscolaError(f"players: a name has at most {MAX_NAME_LENGTH} characters")
    return tuple(name or f"Player {seat}" for seat, name in enumerate(names, 1))
