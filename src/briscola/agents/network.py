"""`network` and `worst`: the card net's favourite, then the exact endgame."""

from abc import abstractmethod

import numpy as np

from briscola.agents.base import BatchAgent
from briscola.game.batch import Views
from briscola.game.bits import hand_cards
from briscola.game.cards import Ints
from briscola.game.rules import ENDGAME_PLY
from briscola.net.model import Model
from briscola.solve.endgame import endgame_cards


class SolvingAgent(BatchAgent):
    """An agent that decides for itself while there is a deck, and then plays the exact endgame."""

    goal = 1

    @abstractmethod
    def slots(self, views: Views) -> Ints:
        """Which of its three cards to play in each view. The deck is not empty in any."""

    def pick(self, views: Views) -> Ints:
        cards, ending = np.empty(len(views), np.int64), views.board.ply >= ENDGAME_PLY
        if ending.any():
            cards[ending] = endgame_cards(views.hands[ending], views.boards[ending], self.goal)
        if not ending.all():
            early = views[~ending] if ending.any() else views
            cards[~ending] = hand_cards(early.hands)[np.arange(len(early)), self.slots(early)]
        return cards


class NetworkAgent(SolvingAgent):
    def __init__(self, model: Model) -> None:
        self.model, self.goal = model, model.goal

    def slots(self, views: Views) -> Ints:
        return self.model.card_values(views.hands, views.boards).argmax(axis=1)
