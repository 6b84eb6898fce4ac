"""What the network thinks, as plain arrays: the value of each card, and where the hidden cards are."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from briscola.game.batch import Views
from briscola.game.bits import count, nth
from briscola.game.cards import Floats, Ints, flags_of, mask_of
from briscola.game.errors import BriscolaError, quoted
from briscola.game.jit import kernel
from briscola.game.record import View
from briscola.game.rules import score_of
from briscola.net.model import Model, load_model
from briscola.net.modelfile import ModelPath
from briscola.net.planes import as_batch
from briscola.search.belief import Beliefs
from briscola.search.outlook import settled_ply
from briscola.solve.endgame import final_points


class HiddenHands(NamedTuple):
    """The ways that the hands may lie, and the chance of each."""

    hands: np.ndarray  # [ways, seats, 40] whether each seat holds each card
    chances: Floats  # [ways], which add up to 1

    @property
    def cards(self) -> Floats:
        """[seats, 40] the chance that each seat holds each card."""
        return np.tensordot(self.chances, self.hands, 1).clip(max=1)


def card_values(views: Sequence[View] | Views, model: ModelPath | None = None) -> Floats:
    """[n, 40] the expected score that each card gives up beside the best: 0 or less, and NaN for a card not held.

    With two seats and an empty deck the values are exact. Else they are the network's, with no search.
    """
    batch = as_batch(views)
    return by_card(batch.hands, slot_values(batch, load_model(model, batch.rules if len(batch) else None)))


def slot_values(views: Views, model: Model) -> Floats:
    """[n, 3] the value of each card of the sorted hand. Only differences mean anything."""
    settled = views.board.ply >= settled_ply(views.rules)
    if not settled.any():
        return model.card_values(views.hands, views.boards, partners=views.partners)
    values, late = np.zeros((len(views), 3), np.float32), views[settled]
    values[~settled] = slot_values(views[~settled], model)
    if views.rules.seats == 2:
        values[settled] = model.goal * score_of(final_points(late.hands, late.boards, model.goal))
    return values


@kernel
def by_card(hands: Ints, values: Floats) -> Floats:
    """Slot values as `card_values` gives them."""
    spread = np.full((len(hands), 40), np.nan, np.float32)
    for row, hand in enumerate(hands):
        best = values[row, : count(hand)].max()
        for slot in range(count(hand)):
            spread[row, nth(hand, slot)] = values[row, slot] - best
    return spread


def belief(view: View, model: ModelPath | None = None) -> HiddenHands:
    """What `search` believes about the hands, from how each seat has played. The view is that of the seat to move."""
    if not isinstance(view, View):
        raise BriscolaError(f"belief takes one View, not {quoted(view)}")
    batch, network = Views.of([view]), load_model(model, view.rules)
    if view.seats == 2 and not view.deck_size:
        hands = np.roll([[mask_of(view.hand), mask_of(view.unseen)]], view.seat)
        return HiddenHands(flags_of(hands), np.ones(1))
    found = Beliefs(network).about(batch, 0)
    return HiddenHands(flags_of(found.hands), found.chances)
