"""The oracle: a yardstick for the arena that CHEATS. It is not an `Agent`, and is never served."""

import numpy as np

from briscola.agents.kept import Opponent
from briscola.agents.lookahead import LookAhead, Worlds
from briscola.agents.outlook import cards_at, utility
from briscola.agents.plans import SearchSettings
from briscola.game.batch import Views
from briscola.game.cards import NO_CARD, Ints
from briscola.game.rules import ENDGAME_PLY, require_two_seats
from briscola.net.model import load_model
from briscola.net.modelfile import ModelPath
from briscola.solve.endgame import endgame_cards


class Oracle:
    """Values each card as `network` was taught to, but on the other seat's real hand. It never sees the deck."""

    def __init__(self, model: ModelPath | None = None) -> None:
        self._path = model
        load_model(model)  # a bad file fails now

    def peek(self, views: Views, other_hands: Ints) -> Ints:
        """One move id for each view, given the hand that the view hides."""
        require_two_seats(views.rules, "the oracle")
        model, margin_weight = load_model(self._path, views.rules), SearchSettings.margin_weight
        moves, ending = views.exchanges, views.board.ply >= ENDGAME_PLY
        moves[ending] = endgame_cards(views.hands[ending], views.boards[ending], model.goal)
        for seat in (0, 1):
            if size := len(rows := np.flatnonzero((moves == NO_CARD) & (views.board.seat == seat))):
                mine = views.hands[rows]
                worlds = Worlds(mine, other_hands[rows], views.boards[rows], np.ones(size), np.arange(size))
                look = LookAhead(model, Opponent(temperature=0.007), seat, margin_weight)
                worths = utility(look.outlooks(worlds, np.ones((size, 3), bool), 1), margin_weight, model.goal)
                moves[rows] = cards_at(mine, worths.argmax(axis=1))
        return moves
