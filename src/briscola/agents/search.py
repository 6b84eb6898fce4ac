"""`search`: a belief over the other hand, and look-ahead from it. The same view always gets the same card."""

from typing import NamedTuple

import numpy as np

from briscola.agents.belief import Beliefs, Hands, Opponent
from briscola.agents.lookahead import LookAhead, Worlds
from briscola.agents.network import SolvingAgent
from briscola.agents.outlook import RESULT, utility
from briscola.game.batch import Views
from briscola.game.cards import Floats, Ints
from briscola.net.model import Model

LAST_DRAW = 17
"""The trick after which the rest of the game is solved exactly."""


class SearchSettings(NamedTuple):
    opponent: Opponent = Opponent()
    hands: int = 384  # at most this many of the other seat's possible hands are tried
    window: float = 0.03  # cards that the card net puts this far behind its best are not tried
    late_window: float = 0.08  # the same from `deep_from` on, where the card net errs more
    deep_window: float = 0.03  # the same below the root
    deep_from: int = 15  # from this trick on, look two tricks ahead
    exact_from: int = 16  # from this trick on, look to the end
    card_net_share: float = 0.3  # how much the card net's own opinion counts where the value net is used
    margin_weight: float = 0.1


class SearchAgent(SolvingAgent):
    def __init__(self, model: Model, settings: SearchSettings | None = None) -> None:
        self.model, self.goal, self.settings = model, model.goal, settings or SearchSettings()
        self._beliefs = Beliefs(model, self.settings.opponent)

    def slots(self, views: Views) -> Ints:
        values = self.model.card_values(views.hands, views.boards)
        late = views.board.ply // 2 + 1 >= self.settings.deep_from
        windows = np.where(late, self.settings.late_window, self.settings.window)
        tried = values >= (values.max(axis=1) - windows)[:, None]
        slots = values.argmax(axis=1)
        for row in range(len(views)):
            hands = self._beliefs.hands(views, row)
            if tried[row].sum() > 1:
                slots[row] = self._weigh(views, row, hands, values[row], tried[row])[0].argmax()
        return slots

    def judge(self, views: Views) -> tuple[Floats, Floats]:
        """[n, 3] each card's worth, which the agent plays for, and [n, 3] its expected result."""
        values, tried = self.model.card_values(views.hands, views.boards), np.ones(3, bool)
        rows = [
            self._weigh(views, row, self._beliefs.hands(views, row), values[row], tried) for row in range(len(views))
        ]
        worths, results = np.reshape(rows, (-1, 2, 3)).transpose(1, 0, 2)
        return worths, results

    def _weigh(self, views: Views, row: int, hands: Hands, values: Floats, tried: np.ndarray) -> tuple[Floats, Floats]:
        settings, (_, ply, seat) = self.settings, views.boards[row, :3]
        trick = ply // 2 + 1
        tricks = LAST_DRAW + 1 - trick if trick >= settings.exact_from else 1 + (trick >= settings.deep_from)
        masks, weights = _thinned(hands.masks, hands.chances, settings.hands)
        rows = np.full(len(masks), row)
        worlds = Worlds(views.hands[rows], masks, views.boards[rows], weights, np.zeros(len(masks), np.int64))
        look = LookAhead(self.model, hands.opponent, seat, settings.margin_weight, settings.deep_window)
        outlooks = look.outlooks(worlds, tried[None], tricks)[0]
        worths = utility(outlooks, settings.margin_weight, self.goal)
        results = outlooks[:, RESULT]
        if tricks == 1 and trick < LAST_DRAW:
            shift = settings.card_net_share * (values - worths - (values - worths)[tried].mean())
            undecided = np.minimum(1, 20 * results * (1 - results))  # a certain result stays certain
            worths, results = worths + shift, results + self.goal * shift * undecided
        return np.where(tried, worths, -np.inf), results.clip(0, 1)


def _thinned(masks: Ints, chances: Floats, most: int) -> tuple[Ints, Floats]:
    """At most `most` hands with new weights, taken at even steps through the belief."""
    if len(masks) <= min(most, 64):
        return masks, chances
    steps = (np.arange(most) + np.arange(most) * 0.6180339887 % 1) / most  # jittered, so no stride locks on a card
    picks = np.bincount(np.searchsorted(chances.cumsum()[:-1], steps), minlength=len(masks))
    return masks[picks > 0], picks[picks > 0] / most
