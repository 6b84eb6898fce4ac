"""How other seats are assumed to play. The belief and a scoresheet's inference both read hands from this one model."""

from typing import NamedTuple

import numpy as np

from briscola.game.cards import ALL_CARDS, NO_CARD, Floats, Ints
from briscola.game.rules import Board, exchange_card
from briscola.net.model import Model
from briscola.search.outlook import policy


class Opponent(NamedTuple):
    """A kind of player: it plays as the card net would, less surely, with some slips."""

    temperature: float = 0.02
    slips: float = 0.02  # the share of its moves that are random, so that no play is impossible

    def chances(self, values: Floats) -> Floats:
        """[n, 3] its chance of playing each card, from the card net's values of its view."""
        held = np.isfinite(values)
        return (1 - self.slips) * policy(values, self.temperature) + self.slips * held / held.sum(axis=1, keepdims=True)


KINDS = {Opponent(0.007): 0.35, Opponent(0.02): 0.45, Opponent(0.06): 0.17, Opponent(0.06, slips=1.0): 0.03}
"""An expert, a good player, a loose one and one who plays at random, and the search's prior for each."""
DECLINED = 0.1
"""The chance that a seat lets an exchange go by."""


def values_at(model: Model, board: Board, hands: Ints, partners: Ints | None = None) -> Floats:
    """[hands, 3] the card net's values for each hand that the seat to move may hold on one board."""
    return model.card_values(hands, np.tile(np.array(board), (len(hands), 1)), partners=partners)


def slots_of(card: int, hands: Ints) -> Ints:
    """Where a card lies in each of the sorted hands that hold it."""
    return np.bitwise_count(hands & ((1 << card) - 1)).astype(np.int64)


def likelihoods(model: Model, board: Board, card: int, hands: Ints, partners: Ints | None = None) -> Floats:
    """[kinds, hands] the chance that each kind of player, holding each hand on this board, plays this card."""
    values, played = values_at(model, board, hands, partners), (np.arange(len(hands)), slots_of(card, hands))
    chances = np.array([kind.chances(values)[played] for kind in KINDS])
    if (price := exchange_card(board, ALL_CARDS)) != NO_CARD:
        chances[:, (hands >> price) & 1 == 1] *= DECLINED
    return chances
