"""A game, finished or not, and its JSON record."""

import json
import os
from dataclasses import dataclass
from functools import cache, cached_property
from typing import TYPE_CHECKING, Any, Self

import numpy as np

from briscola.game.batch import Table, is_legal, make_move
from briscola.game.cards import ALL_CARDS, DECK, EXCHANGE, MOVES, NO_CARD, Card, Exchange, Ints, Move, cards_of
from briscola.game.checks import whole_number
from briscola.game.documents import check_format, read_file, read_json
from briscola.game.errors import BriscolaError, IllegalMoveError, quoted
from briscola.game.history import History, Trick, exchange_fault
from briscola.game.jit import kernel
from briscola.game.notation import CardLike, CardsLike, parse_deal, parse_input, parse_move
from briscola.game.rules import (
    FACE_UP_PLACE,
    FIELDS,
    HAND_SIZE,
    PLIES,
    Board,
    board_at,
    dealt,
    draw,
    exchange_card,
    opening,
    put_board,
    rules_named,
    score_of,
    shows_partner,
)
from briscola.game.view import View

FORMAT = "briscola-game"
VERSION = 1


@dataclass(frozen=True, init=False)
class Game:
    """A deal and the moves made from it. Seat 0 leads the first trick. Games are immutable."""

    deal: tuple[Card, ...]
    moves: tuple[Move, ...]
    rules: str

    if TYPE_CHECKING:  # no fields: they follow from those above, and are kept so that a move costs no replay
        _cards: Ints
        _state: Ints  # one row: the board, and then each seat's hand
        _legal: tuple[Move, ...]

    def __init__(
        self, deal: CardsLike, moves: CardsLike = (), rules: str = "briscola", deck: str | None = None
    ) -> None:
        deal, moves = parse_input({"deal": deal, "moves": moves}, deck)
        self._start(parse_deal(deal), moves, rules)

    @classmethod
    def shuffled(cls, seed: int | None = None, rules: str = "briscola") -> Self:
        """A new game on a random deal."""
        rng = np.random.default_rng(None if seed is None else whole_number(seed, "the seed"))
        return cls.of_ids(rng.permutation(len(DECK)), (), rules)

    @classmethod
    def of_ids(cls, deal: Ints, moves: tuple[Move, ...], rules: str) -> Self:
        """A game from a deal of the engine's own making, which is not checked."""
        game = object.__new__(cls)
        game._start(tuple([DECK[card] for card in deal.tolist()]), moves, rules)
        return game

    @classmethod
    def from_json(cls, text: str | bytes, deck: str | None = None) -> Self:
        """Read a record of up to 64 KB. Cards may be in any spelling, and unknown keys are ignored."""
        record = read_json(text, "the game record")
        check_format(record, FORMAT, VERSION, "the game record")
        for key in ("deal", "moves"):
            if key not in record:
                raise BriscolaError(f'the game record has no "{key}"')
            if isinstance(record[key], list) and (odd := [card for card in record[key] if not isinstance(card, str)]):
                raise BriscolaError(f'{key}: {quoted(odd[0])} is not a card: write cards as text, such as "Ad"')
        return cls(record["deal"], record["moves"], record.get("rules", "briscola"), deck)

    @classmethod
    def load(cls, path: str | os.PathLike[str], deck: str | None = None) -> Self:
        """Read a record from a file."""
        return cls.from_json(read_file(path, "the game record"), deck)

    def to_dict(self) -> dict[str, Any]:
        deal, moves = ([str(card) for card in cards] for cards in (self.deal, self.moves))
        return {"format": FORMAT, "version": VERSION, "rules": self.rules, "deal": deal, "moves": moves}

    def to_json(self) -> str:
        return json.dumps(self.to_dict())

    @cached_property
    def board(self) -> Board:
        return Board._make(self._state[0, :FIELDS].tolist())

    @cached_property
    def history(self) -> History:
        """What every seat sees."""
        return History(self.briscola, self.moves, rules_named(self.rules))

    @property
    def briscola(self) -> Card:
        """The card that was dealt face up."""
        return self.deal[FACE_UP_PLACE]

    @property
    def face_up(self) -> Card:
        """The card under the deck now, which an exchange changes. Once the deck is empty, the one that lay there."""
        return DECK[self.board.face_up]

    @property
    def seats(self) -> int:
        return self.board.seats

    @property
    def seat(self) -> int:
        """The seat to move."""
        return self.board.seat

    @property
    def legal(self) -> tuple[Move, ...]:
        """The mover's cards, and then its exchange if it has one."""
        return self._legal

    @property
    def finished(self) -> bool:
        return not self._legal

    @property
    def points(self) -> tuple[int, int]:
        """Points so far, by side."""
        return self.board.points0, self.board.points1

    @property
    def result(self) -> float | None:
        """Side 0's result: 1, 0.5 or 0, or None while unfinished."""
        return float(score_of(self.points[0])) if self.finished else None

    @property
    def returns(self) -> tuple[int, ...] | None:
        """By seat: 1 for a win, 0 for a draw and -1 for a loss. None while unfinished."""
        return rules_named(self.rules).returns(self.points) if self.finished else None

    @property
    def tricks(self) -> tuple[Trick, ...]:
        """The finished tricks."""
        return self.history.tricks

    @property
    def draws(self) -> tuple[tuple[tuple[Card, ...], ...], ...]:
        """The deal, and then the draw after each trick so far: by seat, the cards that it got."""
        seats = range(self.seats)
        draws = [tuple(self.deal[seat : HAND_SIZE * self.seats : self.seats] for seat in seats)]
        for step, move in enumerate(self.moves):
            board = self.history.board_before(step + 1)
            if isinstance(move, Card) and draw(self._cards, board, 0):
                draws.append(tuple(cards_of(draw(self._cards, board, seat)) for seat in seats))
        return tuple(draws)

    def hand(self, seat: int) -> tuple[Card, ...]:
        return cards_of(self._state[0, FIELDS + whole_number(seat, "the seat", 0, self.seats - 1)])

    def view(self, seat: int | None = None) -> View:
        """What a seat sees, on or off turn: by default, the seat to move."""
        viewer = self.seat if seat is None else seat
        hand = self.hand(viewer)
        partner = self.hand((viewer + 2) % 4) if shows_partner(self.board) else ()
        return View(hand, self.briscola, self.moves, self.rules, partner, seat)

    def play(self, card: CardLike, deck: str | None = None) -> Self:
        """The game after the seat to move makes a move: a card, an exchange, or the notation of either."""
        move = card if type(card) is Card else parse_move(card, deck=deck)
        if move not in self._legal:
            raise self._refusal(move)
        game, state = object.__new__(type(self)), self._state.copy()
        fields = game.__dict__  # searches call this millions of times, and a frozen class sets attributes slowly
        fields["deal"], fields["rules"], fields["_cards"] = self.deal, self.rules, self._cards
        fields["moves"], fields["_state"] = self.moves + (move,), state  # noqa: RUF005
        fields["_legal"] = _moves_of(_play(self._cards, state, int(move)))
        return game

    def _start(self, deal: tuple[Card, ...], moves: tuple[Move, ...], rules: str) -> None:
        rule_set, cards = rules_named(rules), np.frombuffer(bytes(deal), np.uint8).astype(np.int64)
        made, state = _replay(cards, np.array(moves, np.int64), rule_set.seats, int(rule_set.exchange))
        vars(self).update(deal=deal, moves=moves[:made], rules=rule_set.name)
        vars(self).update(_cards=cards, _state=state, _legal=_moves_of(_options(state)))
        if made < len(moves):
            raise self._refusal(moves[made])

    def _refusal(self, move: Move) -> IllegalMoveError:
        if self.finished:
            return IllegalMoveError(f"{move} comes too late: all {PLIES} cards have been played")
        start, hand = f"trick {self.history.trick}: seat {self.seat}", " ".join(map(str, self.hand(self.seat)))
        if isinstance(move, Exchange):
            fault = exchange_fault(move, self.board, self.history.rules) or f"{move.card} is not in its hand ({hand})"
            return IllegalMoveError(f"{start} cannot exchange ({move}): {fault}")
        fault = "was already played" if move in self.moves else f"is not in its hand ({hand})"
        return IllegalMoveError(f"{start} plays {move}, which {fault}")


def game_at(table: Table, row: int) -> Game:
    """One game of a table, as it stands."""
    moves = table.moves[row]
    return Game(table.deals[row], moves[moves != NO_CARD], table.rules.name)


@cache
def _moves_of(options: int) -> tuple[Move, ...]:
    exchange, hand = divmod(options, 1 << len(DECK))
    return (*cards_of(hand), MOVES[exchange]) if exchange else cards_of(hand)


@kernel
def _play(deal: Ints, state: Ints, move: int) -> int:
    """Make a legal move in a game's state, and return the next mover's `_options`."""
    put_board(state, 0, make_move(deal, state[0, FIELDS:], board_at(state, 0), move))
    return _options(state)


@kernel
def _options(state: Ints) -> int:
    """The mover's hand, and above its 40 bits the id of any exchange that it may make."""
    board = board_at(state, 0)
    hand = state[0, FIELDS + board.seat]
    card = exchange_card(board, hand)
    return hand if card == NO_CARD else hand | ((EXCHANGE + card) << 40)


@kernel
def _replay(deal: Ints, moves: Ints, seats: int, exchange: int) -> tuple[int, Ints]:
    """How many of the moves are legal, and the state that those reach."""
    state, made = np.empty((1, FIELDS + seats), np.int64), 0
    put_board(state, 0, opening(deal[FACE_UP_PLACE], seats, exchange))
    for seat in range(seats):
        state[0, FIELDS + seat] = dealt(deal, seat, seats)
    while made < len(moves) and is_legal(board_at(state, 0), _options(state) & ALL_CARDS, moves[made]):
        _play(deal, state, moves[made])
        made += 1
    return made, state
