"""Many games at once, as arrays: the `Table` that holds every card, and the `Views` that agents get."""

import copy
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

import numpy as np

from briscola.game.cards import ALL_CARDS, DECK, EXCHANGE, MOVES, NO_CARD, Ints, cards_of, mask_of
from briscola.game.errors import BriscolaError, IllegalMoveError
from briscola.game.hidden import shuffled_decks
from briscola.game.jit import inlined, kernel
from briscola.game.positions import Columns, Positions, columns, hands_after_mover, shown_partners
from briscola.game.protocol import NO_SEAT
from briscola.game.record import Game, View
from briscola.game.rules import (
    BRISCOLA,
    FACE_UP_PLACE,
    FIELDS,
    PLIES,
    Board,
    Rules,
    advance_all,
    after_move,
    board_at,
    dealt,
    draw,
    exchange_card,
    is_legal,
    make_move,
    moves_made,
    openings,
    put_board,
    return_of,
    rules_named,
    rules_with,
    side_of,
    unseen,
)


@dataclass(frozen=True, eq=False)
class Views:
    """A batch of views under one rule set, each that of the seat to move. Nothing in it depends on a hidden card."""

    hands: Ints  # [n] masks
    boards: Ints  # [n] rows of Board
    moves: Ints  # [n, 40] the moves made, then NO_CARD; with the exchange, [n, 42]
    partners: Ints = None  # type: ignore[assignment]  # [n] masks: the partner's hand once it shows, else empty

    def __post_init__(self) -> None:
        if self.partners is None:
            object.__setattr__(self, "partners", np.zeros(len(self.hands), np.int64))

    @classmethod
    def of(cls, views: Sequence[View]) -> Self:
        for view in views:
            if not isinstance(view, View):
                raise BriscolaError(f"expected a list of View objects, found {type(view).__name__} in it")
            if view.rules != views[0].rules:
                raise BriscolaError(f"a batch has one rule set, and these views mix {views[0].rules} and {view.rules}")
            if not view.on_turn:
                raise BriscolaError(f"it is not the turn of seat {view.seat}, so it has no move to choose")
        moves = np.full((len(views), rules_named(views[0].rules).most_moves if views else PLIES), NO_CARD)
        boards = np.empty((len(views), FIELDS), np.int64)
        for row, view in enumerate(views):
            moves[row, : len(view.moves)], boards[row] = view.moves, view.history.boards[-1]
        hands = np.array([mask_of(view.hand) for view in views], np.int64)
        return cls(hands, boards, moves, np.array([mask_of(view.partner) for view in views], np.int64))

    @cached_property
    def board(self) -> Columns:
        return columns(self.boards)

    def board_of(self, row: int) -> Board:
        return Board._make(self.boards[row].tolist())

    @cached_property
    def rules(self) -> Rules:
        return rules_with(self.board.seats.item(0), self.board.exchange.item(0)) if len(self) else BRISCOLA

    @property
    def exchanges(self) -> Ints:
        """[n] the id of the exchange that each mover may make, or NO_CARD."""
        return _exchanges(self.hands, self.boards)

    def allows(self, moves: Ints) -> np.ndarray:
        """[n] whether each of these move ids is legal in its view."""
        return _legal(self.hands, self.boards, moves)

    def __len__(self) -> int:
        return len(self.hands)

    def __getitem__(self, rows: Any) -> "Views":
        """The batch of some rows: a slice, indices or flags."""
        parts = self.hands, self.boards, self.moves, self.partners
        return Views(*(np.ascontiguousarray(part[rows]) for part in parts))

    def view(self, row: int) -> View:
        board = self.board_of(row)
        moves = tuple(MOVES[move] for move in self.moves[row].tolist() if move != NO_CARD)
        rules = rules_with(board.seats, board.exchange).name
        return View(cards_of(self.hands[row]), DECK[board.briscola], moves, rules, cards_of(self.partners[row]))

    def after(self, cards: Ints, hands: Ints) -> "Views":
        """The next mover's views once `cards` are played, if it holds `hands` and sees no partner's."""
        moves = self.moves.copy()
        moves[np.arange(len(self)), (moves != NO_CARD).sum(axis=1)] = cards
        return Views(hands, advance_all(self.boards, cards), moves)

    def public(self, made: Ints | None = None) -> "Views":
        """What an onlooker sees, after a move or NO_CARD in each row. A hand is then all the cards that it may hold."""
        made = np.full(len(self), NO_CARD) if made is None else made
        boards, moves = self.boards.copy(), self.moves.copy()
        return Views(_move_in_public(boards, moves, made), boards, moves)


class Table:
    """Games in play under one rule set, one per deal. It holds the hidden cards, so agents never get it."""

    def __init__(self, deals: Ints, rules: str | Rules = BRISCOLA) -> None:
        self.rules = rules_named(rules)
        self.deals = np.ascontiguousarray(deals, np.int64)  # [n, 40]
        if self.deals.shape[1:] != (40,) or not _are_deals(self.deals):
            raise BriscolaError("every deal must hold each of the 40 card ids once")
        self.moves = np.full((len(self.deals), self.rules.most_moves), NO_CARD)
        self.boards = openings(self.deals[:, FACE_UP_PLACE].copy(), self.rules.seats, int(self.rules.exchange))
        self.hands = _opening_hands(self.deals, self.rules.seats)  # [n, seats] masks

    def __len__(self) -> int:
        return len(self.deals)

    @property
    def board(self) -> Columns:
        return columns(self.boards)

    @property
    def points(self) -> Ints:
        """[n, 2] points so far, by side."""
        board = self.board
        return np.stack([board.points0, board.points1], axis=1)

    @property
    def to_move(self) -> Ints:
        """[n] the seat to move, or NO_SEAT. Games keep to one ply: after an exchange, the others wait for its card."""
        return _seats_to_move(self.boards)

    @property
    def returns(self) -> Ints:
        """[n, seats] 1 for a win, 0 for a draw and -1 for a loss, once the games are over."""
        return return_of(self.points)[:, side_of(np.arange(self.rules.seats))]

    def game(self, row: int) -> Game:
        """One of the games, as it stands."""
        moves = self.moves[row]
        return Game(self.deals[row], moves[moves != NO_CARD], self.rules.name)

    def take(self, rows: Ints) -> Self:
        """A table with a copy of each of these games."""
        table = copy.copy(self)
        table.deals, table.moves, table.boards, table.hands = (
            part.take(rows, axis=0) for part in (self.deals, self.moves, self.boards, self.hands)
        )
        return table

    def views(self, rows: Any = slice(None)) -> Views:
        """What the seat to move sees in each game, or in some rows."""
        rows = np.arange(len(self))[rows]
        hands, boards, moves = (part.take(rows, axis=0) for part in (self.hands, self.boards, self.moves))
        return Views(hands_after_mover(hands, boards, 0), boards, moves, shown_partners(hands, boards))

    @property
    def movers(self) -> Ints:
        """The hand of the seat to move."""
        return hands_after_mover(self.hands, self.boards, 0)

    def other_hands(self, rows: Any = slice(None)) -> Ints:
        """With two seats, the hand that the seat to move cannot see."""
        return hands_after_mover(self.hands, self.boards, 1)[rows]

    def positions(self) -> Positions:
        """The games as they stand, without the order of their decks."""
        return Positions(self.hands.copy(), self.boards.copy())

    def drawn(self) -> Ints:
        """[n, seats] masks of what each seat drew, just after the card that ends a trick. Else they are empty."""
        return _drawn(self.deals, self.boards)

    def before_draw(self) -> Positions:
        """Just after a card, the games without any cards that it has had drawn."""
        return Positions(self.hands & ~self.drawn(), self.boards.copy())

    def play(self, moves: Ints, rows: Any = slice(None)) -> None:
        """Make one move in every game, or in some rows, and draw. An illegal move changes nothing and raises."""
        moves, rows = np.ascontiguousarray(moves, np.int64), np.ascontiguousarray(np.arange(len(self))[rows])
        if moves.shape != rows.shape:
            raise BriscolaError(f"expected {len(rows)} moves, one per game, got shape {moves.shape}")
        if (place := _first_illegal(self.hands, self.boards, rows, moves)) >= 0:
            row, move = rows[place], moves[place]
            fault = f"cannot play {MOVES[move]}" if 0 <= move < len(MOVES) else f"has no move with the id {move}"
            raise IllegalMoveError(f"game {row}: seat {self.board.seat[row]} {fault}")
        _play_all(self.deals, self.hands, self.boards, self.moves, rows, moves)

    def reshuffle(self, state: int) -> None:
        """Shuffle what is left of each deck, from a random state. The drawn part of each deal is lost."""
        self.deals = shuffled_decks(self.boards, self.positions().decks, state)

    def make_exchanges(self, rows: Any = slice(None)) -> None:
        """Have the seat to move make every exchange that it may, in every game or in some rows."""
        rows = np.arange(len(self))[rows]
        while self.rules.exchange and len(rows):
            moves = _exchanges(self.movers, self.boards)[rows]
            rows = rows[moves != NO_CARD]
            self.play(moves[moves != NO_CARD], rows)


def shuffled(games: int, rng: np.random.Generator) -> Ints:
    """[games, 40] random deals."""
    return rng.permuted(np.tile(np.arange(40), (games, 1)), axis=1)


@kernel
def _are_deals(deals: Ints) -> bool:
    for row in range(len(deals)):
        cards = 0
        for place in range(deals.shape[1]):
            card = deals[row, place]
            cards |= 1 << card if 0 <= card < EXCHANGE else 0
        if cards != ALL_CARDS:
            return False
    return True


@kernel
def _seats_to_move(boards: Ints) -> Ints:
    seats, ply = np.empty(len(boards), np.int64), PLIES - 1
    for row in range(len(boards)):
        ply = min(ply, board_at(boards, row).ply)
    for row in range(len(boards)):
        board = board_at(boards, row)
        seats[row] = board.seat if board.ply == ply else NO_SEAT
    return seats


@kernel
def _opening_hands(deals: Ints, seats: int) -> Ints:
    hands = np.empty((len(deals), seats), np.int64)
    for row in range(len(deals)):
        for seat in range(seats):
            hands[row, seat] = dealt(deals[row], seat, seats)
    return hands


@inlined
def play_move(deals: Ints, hands: Ints, boards: Ints, moves: Ints, row: int, move: int) -> None:
    """`make_move` in one game of a table's arrays."""
    before = board_at(boards, row)
    moves[row, moves_made(before)] = move
    put_board(boards, row, make_move(deals[row], hands[row], before, move))


@kernel
def _play_all(deals: Ints, hands: Ints, boards: Ints, moves: Ints, rows: Ints, chosen: Ints) -> None:
    for place, row in enumerate(rows):
        play_move(deals, hands, boards, moves, row, chosen[place])


@kernel
def _move_in_public(boards: Ints, moves: Ints, made: Ints) -> Ints:
    hidden = np.empty(len(made), np.int64)
    for row, move in enumerate(made):
        board = board_at(boards, row)
        if move != NO_CARD:
            moves[row, moves_made(board)], board = move, after_move(board, move)
        put_board(boards, row, board)
        hidden[row] = unseen(board, 0)
    return hidden


@kernel
def _first_illegal(hands: Ints, boards: Ints, rows: Ints, moves: Ints) -> int:
    for place, row in enumerate(rows):
        board = board_at(boards, row)
        if not is_legal(board, hands[row, board.seat], moves[place]):
            return place
    return -1


@kernel
def _legal(hands: Ints, boards: Ints, moves: Ints) -> np.ndarray:
    legal = np.empty(len(hands), np.bool_)
    for row in range(len(hands)):
        legal[row] = is_legal(board_at(boards, row), hands[row], moves[row])
    return legal


@kernel
def _exchanges(hands: Ints, boards: Ints) -> Ints:
    moves = np.empty(len(hands), np.int64)
    for row in range(len(hands)):
        card = exchange_card(board_at(boards, row), hands[row])
        moves[row] = NO_CARD if card == NO_CARD else EXCHANGE + card
    return moves


@kernel
def _drawn(deals: Ints, boards: Ints) -> Ints:
    drawn = np.empty((len(deals), board_at(boards, 0).seats if len(deals) else 0), np.int64)
    for row in range(len(deals)):
        for seat in range(drawn.shape[1]):
            drawn[row, seat] = draw(deals[row], board_at(boards, row), seat)
    return drawn
