"""The rules of Briscola: who takes a trick, and who draws what. Everything else calls these."""

from typing import NamedTuple

import numpy as np

from briscola.game.cards import ALL_CARDS, NO_CARD, POINTS, STRENGTH, SUIT, Ints
from briscola.game.jit import kernel

PLIES = 40
ENDGAME_PLY = 34
"""From this ply on the deck is empty."""


@kernel
def takes(led: int, answer: int, trump: int) -> bool:
    """Whether the answer takes the trick: a higher card of the suit led, or a trump on a plain card."""
    follows = SUIT[answer] == SUIT[led]
    return (follows & (STRENGTH[answer] > STRENGTH[led])) | ((not follows) & (SUIT[answer] == trump))


class Board(NamedTuple):
    """All that both seats can see. A batch of boards is an int64 array with one such row each."""

    briscola: int
    ply: int  # cards played so far
    seat: int  # who is to move; seat 0 leads the first trick
    led: int  # the card on the table, or NO_CARD
    played: int  # a mask, the card on the table included
    points0: int
    points1: int
    recent: int  # the last eight plies, a byte each, newest lowest: 64 * seat + card


@kernel
def opening(briscola: int) -> Board:
    return Board(np.int64(briscola), 0, 0, NO_CARD, 0, 0, 0, 0)  # type: ignore[arg-type]


@kernel
def advance(board: Board, card: int) -> Board:
    """The board after the seat to move plays `card`."""
    played, recent = board.played | 1 << card, board.recent << 8 | board.seat << 6 | card
    if board.ply % 2 == 0:
        return Board(board.briscola, board.ply + 1, 1 - board.seat, card, played, board.points0, board.points1, recent)
    winner = board.seat ^ (1 - takes(board.led, card, SUIT[board.briscola]))
    points = POINTS[board.led] + POINTS[card]
    points0, points1 = board.points0 + points * (1 - winner), board.points1 + points * winner
    return Board(board.briscola, board.ply + 1, winner, NO_CARD, played, points0, points1, recent)


@kernel
def draw(deal: Ints, board: Board, seat: int) -> int:
    """What `seat` draws on reaching this board, as a mask. The trick's winner, now to move, draws first."""
    if board.ply % 2 or board.ply > ENDGAME_PLY:
        return 0
    return 1 << deal[board.ply + 4 + (seat ^ board.seat)]


@kernel
def dealt(deal: Ints, seat: int) -> int:
    """A seat's opening hand."""
    return 1 << deal[seat] | 1 << deal[seat + 2] | 1 << deal[seat + 4]


@kernel
def points_of(board: Board, seat: int) -> int:
    return board.points1 if seat else board.points0


@kernel
def unseen(board: Board, held: int) -> int:
    """The cards neither played, nor in `held`, nor face up under the deck. With no deck, the other hand."""
    face_up = 1 << board.briscola if board.ply < ENDGAME_PLY else 0
    return ALL_CARDS & ~(board.played | held | face_up)


@kernel
def board_at(boards: Ints, row: int) -> Board:
    return Board(
        boards[row, 0],
        boards[row, 1],
        boards[row, 2],
        boards[row, 3],
        boards[row, 4],
        boards[row, 5],
        boards[row, 6],
        boards[row, 7],
    )


@kernel
def put_board(boards: Ints, row: int, board: Board) -> None:
    for field in range(len(board)):
        boards[row, field] = board[field]


@kernel
def advance_all(boards: Ints, cards: Ints) -> Ints:
    """Each board after its card."""
    after = np.empty_like(boards)
    for row in range(len(boards)):
        put_board(after, row, advance(board_at(boards, row), cards[row]))
    return after


@kernel
def replay(briscolas: Ints, moves: Ints) -> Ints:
    """The boards reached by rows of moves, each ended by NO_CARD or by its length."""
    boards = np.empty((len(briscolas), 8), np.int64)
    for row in range(len(boards)):
        board = opening(briscolas[row])
        while board.ply < moves.shape[1] and moves[row, board.ply] != NO_CARD:
            board = advance(board, moves[row, board.ply])
        put_board(boards, row, board)
    return boards
