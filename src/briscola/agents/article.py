"""`article-bot`: the rule bot that the luck study's article trained its learners against."""

import numpy as np

from briscola.agents.base import BatchAgent
from briscola.game.batch import Views
from briscola.game.bits import count, nth
from briscola.game.cards import NO_CARD, POINTS, STRENGTH, SUIT, Floats, Ints
from briscola.game.jit import kernel
from briscola.game.rules import HAND_SIZE, Board, board_at, deck_size, require_plain, takes

WORTH_TAKING = 10
"""The points of a three: it tries to take only a three or an ace."""
LATE_DECK = 5
"""With this many cards or fewer to draw, it leads its points."""


class ArticleBot(BatchAgent):
    """Among equal cards the original plays the one held longest. A view does not say which that is, so lots decide."""

    def __init__(self, seed: int = 0) -> None:
        self._rng = np.random.default_rng(seed)

    def pick(self, views: Views) -> Ints:
        require_plain(views.rules, "the article's rule bot")
        return _cards(views.hands, views.boards, self._rng.random((len(views), HAND_SIZE)))


@kernel
def _reluctance(card: int, board: Board) -> int:
    """The bot plays the card for which this is lowest."""
    trump, points = SUIT[board.briscola], POINTS[card]
    if board.best != NO_CARD:
        if board.stake >= WORTH_TAKING and takes(board.best, card, trump):
            return STRENGTH[card] - 100  # its cheapest winner
        return points
    if SUIT[card] != trump and points == 0:
        return -1
    if SUIT[card] != trump and deck_size(board) <= LATE_DECK:
        return -points
    return points


@kernel
def _cards(hands: Ints, boards: Ints, lots: Floats) -> Ints:
    cards = np.empty(len(hands), np.int64)
    for row, hand in enumerate(hands):
        board, least = board_at(boards, row), 100.0
        for slot in range(count(hand)):
            card = nth(hand, slot)
            reluctance = _reluctance(card, board) + lots[row, slot]
            if reluctance < least:
                cards[row], least = card, reluctance
    return cards
