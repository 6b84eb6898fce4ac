"""The two players that need no network: `random` and `heuristic`."""

import numpy as np

from briscola.agents.base import BatchAgent
from briscola.game.batch import Views
from briscola.game.bits import count, hand_cards, nth
from briscola.game.cards import NO_CARD, POINTS, STRENGTH, SUIT, Ints
from briscola.game.jit import kernel
from briscola.game.rules import board_at, takes


class RandomAgent(BatchAgent):
    """Any card."""

    def __init__(self, seed: int = 0) -> None:
        self._rng = np.random.default_rng(seed)

    def pick(self, views: Views) -> Ints:
        slots = (self._rng.random(len(views)) * np.bitwise_count(views.hands)).astype(np.int64)
        return hand_cards(views.hands)[np.arange(len(views)), slots]


class HeuristicAgent(BatchAgent):
    """A few rules and no memory: see `rule_card`."""

    def pick(self, views: Views) -> Ints:
        return _rule_cards(views.hands, views.boards)


@kernel
def rule_card(hand: int, led: int, trump: int) -> int:
    """Take a king, three or ace if possible. Always spend the cheapest card; a trump costs 3 points extra."""
    best, least = NO_CARD, 1 << 30
    for slot in range(count(hand)):
        card = nth(hand, slot)
        cost = 10 * (POINTS[card] + 3 * (SUIT[card] == trump)) + STRENGTH[card]
        if led != NO_CARD and POINTS[led] >= 4 and takes(led, card, trump):
            cost -= 1000
        if cost < least:
            best, least = card, cost
    return best


@kernel
def _rule_cards(hands: Ints, boards: Ints) -> Ints:
    cards = np.empty(len(hands), np.int64)
    for row in range(len(hands)):
        board = board_at(boards, row)
        cards[row] = rule_card(hands[row], board.led, SUIT[board.briscola])
    return cards
