"""The oracle: a yardstick for the arena that CHEATS. It is not an `Agent`, and is never served."""

import numpy as np

from briscola.game.batch import Views
from briscola.game.bits import hand_cards
from briscola.game.cards import NO_CARD, Ints
from briscola.game.positions import Positions
from briscola.game.rules import ENDGAME_PLY, require_two_seats, sign_of
from briscola.net.model import Model, load_model
from briscola.net.modelfile import ModelPath
from briscola.search.outlook import cards_at, mover_values, side_outlooks, utility
from briscola.search.plans import SearchSettings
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
        if len(rows := np.flatnonzero(moves == NO_CARD)):
            mine, seats = views.hands[rows], views.board.seat[rows]
            hands = np.where(seats[:, None] == np.arange(2), mine[:, None], other_hands[rows, None])
            lines = Positions(hands, views.boards[rows]).take(np.arange(len(rows)).repeat(3))
            outlooks = side_outlooks(model, _answered(model, lines.after(hand_cards(mine).ravel())))
            worths = utility(outlooks, margin_weight, model.goal).reshape(-1, 3) * sign_of(seats[:, None])
            moves[rows] = cards_at(mine, worths.argmax(axis=1))
        return moves


def _answered(model: Model, lines: Positions) -> Positions:
    """The same games, once the card net has answered any card that lies on the table."""
    rows = np.flatnonzero(lines.board.led != NO_CARD)
    waiting = lines.take(rows).with_exchanges()
    answers = cards_at(waiting.movers, mover_values(model, waiting).argmax(axis=1))
    lines.hands[rows], lines.boards[rows] = waiting.after(answers)
    return lines
