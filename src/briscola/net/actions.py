"""Moves as a learner's actions: a card's id plays it, and 40 makes the exchange, of which at most one is ever open."""

import numpy as np
from numpy.typing import NDArray

from briscola.game.bits import lowest
from briscola.game.cards import EXCHANGE, NO_CARD, Ints
from briscola.game.jit import kernel
from briscola.game.rules import board_at, exchange_card

CARD_ACTIONS = EXCHANGE
ALL_ACTIONS = EXCHANGE + 1

Masks = NDArray[np.int8]


def actions_of(moves: Ints) -> Ints:
    return np.minimum(moves, EXCHANGE)


@kernel
def legal_actions(hands: Ints, boards: Ints, actions: int) -> Masks:
    """[n, actions] flags for movers that hold `hands`."""
    masks = np.zeros((len(hands), actions), np.int8)
    for row in range(len(hands)):
        hand = hands[row]
        if actions == ALL_ACTIONS:
            masks[row, EXCHANGE] = exchange_card(board_at(boards, row), hand) != NO_CARD
        while hand:
            masks[row, lowest(hand)] = 1
            hand &= hand - 1
    return masks


@kernel
def moves_or_lowest(hands: Ints, boards: Ints, actions: Ints) -> Ints:
    """The move that each action makes. One that is not legal plays the hand's lowest id."""
    moves = np.empty(len(hands), np.int64)
    for row in range(len(hands)):
        hand, action = hands[row], actions[row]
        card = exchange_card(board_at(boards, row), hand) if action == EXCHANGE else NO_CARD
        if card != NO_CARD:
            moves[row] = EXCHANGE + card
        else:
            moves[row] = action if (hand >> action) & 1 else lowest(hand)
    return moves
