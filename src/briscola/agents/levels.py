"""`beginner` and `club`: the network's judgement, blurred the way a person's is.

They choose loosely among cards that seem close. A card that `network` rates far below its best, or
that throws an ace or a three away for nothing, is never played.
"""

from typing import NamedTuple

import numpy as np

from briscola.agents.network import AnyModel, ModelAgent
from briscola.chiamata.batch import ChiamataViews
from briscola.chiamata.players import loose_moves
from briscola.game.batch import Views
from briscola.game.bits import count, nth
from briscola.game.cards import NO_CARD, POINTS, SUIT, Floats, Ints
from briscola.game.jit import kernel
from briscola.game.rules import board_at, deck_size, same_side, takes
from briscola.search.outlook import policy, sample_slots


class Level(NamedTuple):
    temperature: float  # how loosely it chooses, in expected score
    worst_slip: float  # the most expected score that one card may give up


BEGINNER = Level(temperature=0.5, worst_slip=0.22)
CLUB = Level(temperature=0.06, worst_slip=0.11)
DEEP_DECK = 8


class LevelAgent(ModelAgent):
    def __init__(self, model: AnyModel | None, level: Level, seed: int = 0) -> None:
        super().__init__(model)
        self.level, self._rng = level, np.random.default_rng(seed)

    def slots(self, views: Views) -> Ints:
        return sample_slots(self.chances(views), self._rng)

    def pick_chiamata(self, views: ChiamataViews) -> Ints:
        return loose_moves(self.chiamata_model, views, *self.level, self._rng)

    def chances(self, views: Views) -> Floats:
        """[n, 3] how often it plays each card."""
        values = self.card_values(views)
        values[_giveaways(views.hands, views.boards)] = -np.inf
        values[values < values.max(axis=1, keepdims=True) - self.level.worst_slip] = -np.inf
        return policy(values, self.level.temperature)


@kernel
def _giveaways(hands: Ints, boards: Ints) -> np.ndarray:
    """[n, 3] the cards that no person would play while a cheaper one is in the hand.

    These are an ace or a three thrown on a trick that the other side holds, and
    the ace or three of trumps spent on a trick with no points in it while the deck is still deep.
    """
    absurd = np.zeros((len(hands), 3), np.bool_)
    for row in range(len(hands)):
        board, has_cheap = board_at(boards, row), False
        trump = SUIT[board.briscola]
        for slot in range(count(hands[row])):
            has_cheap |= POINTS[nth(hands[row], slot)] < 10
        for slot in range(count(hands[row])):
            card = nth(hands[row], slot)
            if POINTS[card] >= 10 and has_cheap:
                theirs = board.best != NO_CARD and not same_side(board.winner, board.seat)
                lost = theirs and not takes(board.best, card, trump)
                wasted = SUIT[card] == trump and board.stake == 0 and deck_size(board) >= DEEP_DECK
                absurd[row, slot] = lost or wasted
    return absurd
