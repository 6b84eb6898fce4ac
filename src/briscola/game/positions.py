"""Games with every hand given and no order to the deck: what look-ahead, training and the measure of luck work on."""

import itertools
import math
from typing import NamedTuple

import numpy as np

from briscola.game.cards import Ints, flags_of
from briscola.game.jit import helper, kernel
from briscola.game.rules import (
    advance,
    board_at,
    put_board,
    seat_after,
    shows_partner,
    unseen,
    with_exchanges,
)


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
    seats: Ints
    exchange: Ints
    face_up: Ints
    best: Ints
    winner: Ints
    stake: Ints
    won: Ints
    known: Ints


def columns(boards: Ints) -> Columns:
    return Columns._make(boards.T)


class Positions(NamedTuple):
    """A batch of such games. Playing a card draws nothing, so a trick ends on the position before its draw."""

    hands: Ints  # [n, seats] masks
    boards: Ints

    @property
    def board(self) -> Columns:
        return columns(self.boards)

    @property
    def movers(self) -> Ints:
        """The hand of the seat to move."""
        return hands_after_mover(self.hands, self.boards, 0)

    @property
    def partners(self) -> Ints:
        """The partner's hand as the seat to move sees it: empty, unless the rules show it."""
        return shown_partners(self.hands, self.boards)

    @property
    def decks(self) -> Ints:
        """The cards that lie face down, as a mask. Before the last draw, the face-up card is among them."""
        return _decks(self.hands, self.boards)

    def take(self, rows: Ints) -> "Positions":
        return Positions(self.hands.take(rows, axis=0), self.boards.take(rows, axis=0))

    def after(self, cards: Ints) -> "Positions":
        """The positions after each mover plays its card."""
        return Positions(*_after(self.hands, self.boards, cards))

    def with_exchanges(self) -> "Positions":
        """The positions after each mover makes every exchange that it may."""
        if not self.board.exchange.any():
            return self
        return Positions(*_with_exchanges(self.hands, self.boards))

    def possible_draws(self, rng: np.random.Generator, most: int) -> Ints:
        """[n, ways, seats] the draws that could follow a trick in games at one ply: all, or about `most` at random."""
        (games, seats), face_up = self.hands.shape, self.board.face_up
        deck = np.nonzero(flags_of(self.decks & ~(1 << face_up)))[1].reshape(games, -1)
        size = deck.shape[1]
        drawn = min(seats, size)
        if math.perm(size, drawn) <= most:
            draws = deck[:, list(itertools.permutations(range(size), drawn))]
        else:  # cycling through shuffled decks gives each card its fair share of each seat's draws
            rounds = [rng.permuted(deck, axis=1) for _ in range(-(-most // size))]
            draws = np.stack(
                [np.hstack([np.roll(cards, turn, axis=1) for cards in rounds]) for turn in range(drawn)], 2
            )
        last = np.broadcast_to(face_up[:, None, None], (games, draws.shape[1], seats - drawn))
        return np.concatenate([draws, last], axis=2)

    def drawing(self, cards: Ints) -> "Positions":
        """The positions after a draw of these [n, seats] cards, in the order of the deck: the winner's first."""
        return Positions(_drawing(self.hands, self.boards, cards), self.boards)


@kernel
def hands_after_mover(hands: Ints, boards: Ints, steps: int) -> Ints:
    """In each game, the hand of the seat so many places after the mover."""
    found = np.empty(len(hands), np.int64)
    for row in range(len(hands)):
        board = board_at(boards, row)
        found[row] = hands[row, seat_after(board, board.seat, steps)]
    return found


@kernel
def shown_partners(hands: Ints, boards: Ints) -> Ints:
    found = np.empty(len(hands), np.int64)
    for row in range(len(hands)):
        board = board_at(boards, row)
        found[row] = hands[row, seat_after(board, board.seat, 2)] if shows_partner(board) else 0
    return found


@helper
def held_by_all(hands: Ints, row: int) -> int:
    held = 0
    for seat in range(hands.shape[1]):
        held |= hands[row, seat]
    return held


@kernel
def _decks(hands: Ints, boards: Ints) -> Ints:
    decks = np.empty(len(hands), np.int64)
    for row in range(len(hands)):
        decks[row] = unseen(board_at(boards, row), held_by_all(hands, row))
    return decks


@kernel
def _after(hands: Ints, boards: Ints, cards: Ints) -> tuple[Ints, Ints]:
    hands, after = hands.copy(), np.empty_like(boards)
    for row in range(len(hands)):
        board = board_at(boards, row)
        hands[row, board.seat] ^= 1 << cards[row]
        put_board(after, row, advance(board, cards[row]))
    return hands, after


@kernel
def _with_exchanges(hands: Ints, boards: Ints) -> tuple[Ints, Ints]:
    hands, after = hands.copy(), np.empty_like(boards)
    for row in range(len(hands)):
        before = board_at(boards, row)
        board, hands[row, before.seat] = with_exchanges(before, hands[row, before.seat])
        put_board(after, row, board)
    return hands, after


@kernel
def _drawing(hands: Ints, boards: Ints, cards: Ints) -> Ints:
    hands = hands.copy()
    for row in range(len(hands)):
        board = board_at(boards, row)
        for turn in range(board.seats):
            hands[row, seat_after(board, board.seat, turn)] |= 1 << cards[row, turn]
    return hands
