"""Many games at once, as arrays: the `Table` that holds every card, and the `Views` that agents get."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, Self

import numpy as np

from briscola.game.bits import below, next_random, nth
from briscola.game.cards import ALL_CARDS, DECK, NAMES, NO_CARD, Floats, Ints, cards_of, mask_of
from briscola.game.errors import BriscolaError, IllegalMoveError
from briscola.game.jit import kernel
from briscola.game.rules import PLIES, Board, advance, advance_all, board_at, dealt, draw, opening, put_board, replay
from briscola.game.view import View


class Columns(NamedTuple):
    """The fields of a batch of boards, each as an array. See `Board`."""

    briscola: Ints
    ply: Ints
    seat: Ints
    led: Ints
    played: Ints
    points0: Ints
    points1: Ints
    recent: Ints


@dataclass(frozen=True, eq=False)
class Views:
    """A batch of views, each that of the seat to move. Nothing in it depends on a hidden card."""

    hands: Ints  # [n] masks
    boards: Ints  # [n, 8] rows of Board
    moves: Ints  # [n, 40] cards played, then NO_CARD

    @classmethod
    def of(cls, views: Sequence[View]) -> Self:
        moves = np.full((len(views), PLIES), NO_CARD)
        for row, view in enumerate(views):
            if not isinstance(view, View):
                raise BriscolaError(f"expected a list of View objects, found {type(view).__name__} in it")
            moves[row, : len(view.moves)] = view.moves
        hands = np.array([mask_of(view.hand) for view in views], np.int64)
        return cls(hands, replay(np.array([view.briscola for view in views], np.int64), moves), moves)

    @property
    def board(self) -> Columns:
        return Columns(*self.boards.T)

    def __len__(self) -> int:
        return len(self.hands)

    def __getitem__(self, rows: Any) -> "Views":
        """The batch of some rows: a slice, indices or flags."""
        return Views(*(np.ascontiguousarray(part[rows]) for part in (self.hands, self.boards, self.moves)))

    def view(self, row: int) -> View:
        briscola, ply = self.boards[row, :2]
        moves = tuple(DECK[card] for card in self.moves[row, :ply].tolist())
        return View(cards_of(self.hands[row]), DECK[briscola], moves)

    def after(self, cards: Ints, hands: Ints) -> "Views":
        """The next mover's views once `cards` are played, if it holds `hands`."""
        moves = self.moves.copy()
        moves[np.arange(len(self)), self.board.ply] = cards
        return Views(hands, advance_all(self.boards, cards), moves)


class Table:
    """Games in play, one per deal. It holds the hidden cards, so agents never get it."""

    def __init__(self, deals: Ints) -> None:
        self.deals = np.ascontiguousarray(deals, np.int64)  # [n, 40]
        if self.deals.shape[1:] != (40,) or (np.bitwise_or.reduce(1 << self.deals, axis=1) != ALL_CARDS).any():
            raise BriscolaError("every deal must hold each of the 40 card ids once")
        self.moves = np.full(self.deals.shape, NO_CARD)
        self.boards = replay(self.deals[:, 39].copy(), self.moves)
        self.hands = _opening_hands(self.deals)  # [n, 2] masks, by seat

    def __len__(self) -> int:
        return len(self.deals)

    @property
    def board(self) -> Columns:
        return Columns(*self.boards.T)

    @property
    def points(self) -> Ints:
        """[n, 2] points so far, by seat."""
        return np.stack([self.board.points0, self.board.points1], axis=1)

    def views(self, rows: Any = slice(None)) -> Views:
        """What the seat to move sees in each game, or in some rows."""
        rows = np.arange(len(self))[rows]
        return Views(self.hands[rows, self.board.seat[rows]], self.boards[rows], self.moves[rows])

    def other_hands(self, rows: Any = slice(None)) -> Ints:
        """The hand that the seat to move cannot see."""
        rows = np.arange(len(self))[rows]
        return self.hands[rows, 1 - self.board.seat[rows]]

    def play(self, cards: Ints) -> None:
        """Play one card in every game, and draw. A card that is not held changes nothing and raises."""
        cards = np.ascontiguousarray(cards, np.int64)
        if cards.shape != (len(self),):
            raise BriscolaError(f"expected {len(self)} cards, one per game, got shape {cards.shape}")
        if (row := _first_illegal(self.hands, self.boards, cards)) >= 0:
            name = NAMES[cards[row]] if 0 <= cards[row] < 40 else f"card id {cards[row]}"
            raise IllegalMoveError(f"game {row}: seat {self.board.seat[row]} does not hold {name}")
        _play_all(self.deals, self.hands, self.boards, self.moves, cards)


def shuffled(games: int, rng: np.random.Generator) -> Ints:
    """[games, 40] random deals."""
    return rng.permuted(np.tile(np.arange(40), (games, 1)), axis=1)


def score_of(points: Any) -> Floats:
    """Final points as a result: 1 for a win, 0.5 for 60 each, 0 for a loss."""
    return (np.sign(np.asarray(points) - 60) + 1) / 2


@kernel
def play_card(deals: Ints, hands: Ints, boards: Ints, moves: Ints, row: int, card: int) -> None:
    """Play a card that is known to be held in one game of a table's arrays, and draw."""
    before = board_at(boards, row)
    board = advance(before, card)
    moves[row, before.ply] = card
    hands[row, before.seat] ^= 1 << card
    for seat in range(2):
        hands[row, seat] |= draw(deals[row], board, seat)
    put_board(boards, row, board)


@kernel
def _play_all(deals: Ints, hands: Ints, boards: Ints, moves: Ints, cards: Ints) -> None:
    for row in range(len(cards)):
        play_card(deals, hands, boards, moves, row, cards[row])


@kernel
def _first_illegal(hands: Ints, boards: Ints, cards: Ints) -> int:
    for row in range(len(cards)):
        if not (0 <= cards[row] < 40 and hands[row, board_at(boards, row).seat] >> cards[row] & 1):
            return row
    return -1


@kernel
def _opening_hands(deals: Ints) -> Ints:
    hands = np.empty((len(deals), 2), np.int64)
    for row in range(len(deals)):
        hands[row, 0], hands[row, 1] = dealt(deals[row], 0), dealt(deals[row], 1)
    return hands


@kernel
def shuffle(cards: Ints, state: int) -> int:
    """Shuffle in place, and return the next random state."""
    for last in range(len(cards) - 1, 0, -1):
        state = next_random(state)
        other = below(state, last + 1)
        cards[last], cards[other] = cards[other], cards[last]
    return state


@kernel
def random_games(games: int, state: int) -> Ints:
    """Seat 0's points in games that are shuffled, dealt and played at random."""
    points, deal = np.empty(games, np.int64), np.arange(40)
    for game in range(games):
        state = shuffle(deal, state)
        board, leader, follower = opening(deal[39]), dealt(deal, 0), dealt(deal, 1)
        for trick in range(PLIES // 2):
            state, size, led_by = next_random(state), min(3, PLIES // 2 - trick), board.seat
            led, answer = nth(leader, below(state, size)), nth(follower, below(state << 16, size))
            board = Board(board.briscola, 2 * trick, *board[2:])  # no change, but the compiler sees an even ply
            board = advance(advance(board, led), answer)
            leader, follower = leader ^ 1 << led, follower ^ 1 << answer
            swap = (leader ^ follower) * (led_by ^ board.seat)  # without a branch, which no CPU could predict
            leader = leader ^ swap | draw(deal, board, board.seat)
            follower = follower ^ swap | draw(deal, board, 1 - board.seat)
        points[game] = board.points0
    return points
