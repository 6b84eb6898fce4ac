"""The oracle: a yardstick for the arena that CHEATS. It is not an `Agent`, and is never served."""

import numpy as np

from briscola.agents.belief import Opponent
from briscola.agents.lookahead import LookAhead, Worlds
from briscola.agents.outlook import utility
from briscola.agents.search import MARGIN_WEIGHT
from briscola.game.batch import Views
from briscola.game.bits import hand_cards
from briscola.game.cards import Ints
from briscola.game.rules import ENDGAME_PLY
from briscola.net.model import load_model
from briscola.net.modelfile import ModelPath
from briscola.solve.endgame import endgame_cards


class Oracle:
    """Values each card as `network` was taught to, but on the other seat's real hand. It never sees the deck."""

    def __init__(self, model: ModelPath | None = None) -> None:
        self.model = load_model(model)

    def peek(self, views: Views, other_hands: Ints) -> Ints:
        """One card id for each view, given the hand that the view hides."""
        cards, ending = np.empty(len(views), np.int64), views.board.ply >= ENDGAME_PLY
        cards[ending] = endgame_cards(views.hands[ending], views.boards[ending], self.model.goal)
        for seat in (0, 1):
            if size := len(rows := np.flatnonzero(~ending & (views.board.seat == seat))):
                worlds = Worlds(
                    views.hands[rows], other_hands[rows], views.boards[rows], np.ones(size), np.arange(size)
                )
                look = LookAhead(self.model, Opponent(temperature=0.007), seat, MARGIN_WEIGHT)
                worths = utility(look.outlooks(worlds, np.ones((size, 3), bool), 1), MARGIN_WEIGHT, self.model.goal)
                cards[rows] = hand_cards(worlds.mine)[np.arange(size), worths.argmax(axis=1)]
        return cards
