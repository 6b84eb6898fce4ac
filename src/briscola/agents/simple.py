"""The two players that need no network: `random` and `heuristic`."""

import numpy as np

from briscola.agents.base import BatchAgent, ExchangingAgent
from briscola.game.batch import Views
from briscola.game.bits import count, nth
from briscola.game.cards import EXCHANGE, NO_CARD, POINTS, STRENGTH, SUIT, Floats, Ints
from briscola.game.jit import kernel
from briscola.game.rules import Board, board_at, exchange_card, place_in_trick, side_of, takes

TRUMP_COST = 3
"""The points that a trump is worth to `heuristic`, besides its own."""
WORTH_TAKING = 4
"""The fewest points on the table for which `heuristic` goes out of its way."""


class RandomAgent(BatchAgent):
    """Any legal move."""

    def __init__(self, seed: int = 0) -> None:
        self._rng = np.random.default_rng(seed)

    def pick(self, views: Views) -> Ints:
        return _random_moves(views.hands, views.boards, self._rng.random(len(views)))


class HeuristicAgent(ExchangingAgent):
    """A few rules and no memory: see `rule_card`."""

    def cards(self, views: Views) -> Ints:
        return _rule_cards(views.hands, views.boards)


@kernel
def rule_card(hand: int, board: Board) -> int:
    """Take a trick that holds 4 points, if possible, and always spend the cheapest card that will do.

    In pairs, leave a partner's trick to it. As the last to play, load that trick with the best plain card.
    """
    trump, answering = SUIT[board.briscola], board.best != NO_CARD
    partner_wins = answering and side_of(board.winner) == side_of(board.seat)
    loading = partner_wins and place_in_trick(board) == board.seats - 1
    wanted = answering and not partner_wins and board.stake >= WORTH_TAKING
    best, least = NO_CARD, 1 << 30
    for slot in range(count(hand)):
        card = nth(hand, slot)
        points = -POINTS[card] if loading and SUIT[card] != trump else POINTS[card]
        cost = 10 * (points + TRUMP_COST * (SUIT[card] == trump)) + STRENGTH[card]
        if wanted and takes(board.best, card, trump):
            cost -= 1000
        if cost < least:
            best, least = card, cost
    return best


@kernel
def _rule_cards(hands: Ints, boards: Ints) -> Ints:
    cards = np.empty(len(hands), np.int64)
    for row in range(len(hands)):
        cards[row] = rule_card(hands[row], board_at(boards, row))
    return cards


@kernel
def _random_moves(hands: Ints, boards: Ints, dice: Floats) -> Ints:
    moves = np.empty(len(hands), np.int64)
    for row, hand in enumerate(hands):
        given_up = exchange_card(board_at(boards, row), hand)
        slot = int(dice[row] * (count(hand) + (given_up != NO_CARD)))
        moves[row] = nth(hand, slot) if slot < count(hand) else EXCHANGE + given_up
    return moves
