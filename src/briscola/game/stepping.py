"""The compiled side of `Game`. Its state is an array of one row: the board, and then each seat's hand."""

from functools import cache

import numpy as np

from briscola.game.cards import ALL_CARDS, DECK, EXCHANGE, MOVES, NO_CARD, Ints, Move, cards_of
from briscola.game.jit import kernel
from briscola.game.rules import (
    FACE_UP_PLACE,
    FIELDS,
    board_at,
    dealt,
    exchange_card,
    is_legal,
    make_move,
    opening,
    put_board,
)


@cache
def moves_of(options: int) -> tuple[Move, ...]:
    exchange, hand = divmod(options, 1 << len(DECK))
    return (*cards_of(hand), MOVES[exchange]) if exchange else cards_of(hand)


@kernel
def step(deal: Ints, state: Ints, move: int) -> int:
    """Make a legal move in a game's state, and return the next mover's `options_of`."""
    put_board(state, 0, make_move(deal, state[0, FIELDS:], board_at(state, 0), move))
    return options_of(state)


@kernel
def options_of(state: Ints) -> int:
    """The mover's hand, and above its 40 bits the id of any exchange that it may make."""
    board = board_at(state, 0)
    hand = state[0, FIELDS + board.seat]
    card = exchange_card(board, hand)
    return hand if card == NO_CARD else hand | ((EXCHANGE + card) << 40)


@kernel
def replay(deal: Ints, moves: Ints, seats: int, exchange: int) -> tuple[int, Ints]:
    """How many of the moves are legal, and the state that those reach."""
    state, made = np.empty((1, FIELDS + seats), np.int64), 0
    put_board(state, 0, opening(deal[FACE_UP_PLACE], seats, exchange))
    for seat in range(seats):
        state[0, FIELDS + seat] = dealt(deal, seat, seats)
    while made < len(moves) and is_legal(board_at(state, 0), options_of(state) & ALL_CARDS, moves[made]):
        step(deal, state, moves[made])
        made += 1
    return made, state
