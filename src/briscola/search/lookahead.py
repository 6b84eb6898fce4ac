"""Each card's chance, by playing sampled deals on from it. Advice, grades and puzzles rest on this.

The value net's errors differ from card to card, and wash out a trick or two further on. So a few tricks of look-ahead
give truer gaps between the cards than one does, and far quieter ones than the same work spent on whole games.
"""

from typing import NamedTuple

import numpy as np

from briscola.game.cards import Floats, Ints
from briscola.game.rules import PLIES, Board
from briscola.net.model import Model
from briscola.search.belief import Belief
from briscola.search.outlook import RESULT
from briscola.search.rollouts import Rollouts

FIRST_DEALS = 200
"""These show how noisy the gaps are, and so how many deals are needed."""


class Depth(NamedTuple):
    """How far each card is played on, and in how many deals."""

    deals: int  # at most
    tricks: int = PLIES  # by default, to the end of the game
    deals_per_noise: int = 0  # if given, so many deals for each unit of the gaps' standard deviation

    @property
    def samples(self) -> int:
        """In pairs, how many ways of dealing the hands the belief should hold, so that it adds little noise."""
        return 2 * self.deals


QUICK = {2: Depth(deals=1500, tricks=3, deals_per_noise=3500), 4: Depth(deals=1000, tricks=2, deals_per_noise=3000)}
"""By the number of seats: for a hint or a grade. Deals in proportion to the noise give the least error for the work."""
DEEP = Depth(deals=10_000)


def look_ahead(model: Model, board: Board, belief: Belief, cards: Ints, depth: Depth, seed: int = 0) -> Floats:
    """[cards, deals, 2] the mover's outlook after each card, in the same deals."""
    rollouts = Rollouts(model, board, belief, depth.tricks, seed)
    if not depth.deals_per_noise:
        return rollouts.play(cards, depth.deals)
    outlooks = rollouts.play(cards, FIRST_DEALS)
    results = outlooks[..., RESULT]
    noise = np.sqrt((results - np.roll(results, 1, axis=0)).var(axis=1).mean())
    more = min(depth.deals, int(depth.deals_per_noise * noise)) - FIRST_DEALS
    return np.concatenate([outlooks, rollouts.play(cards, more)], axis=1) if more > 0 else outlooks
