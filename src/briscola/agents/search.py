"""`search`: a belief about the hidden hands, and look-ahead from it. The same view always gets the same card.

The card net picks the cards worth trying, and `evaluation` values those against good play. The more the other seat
has slipped, the more the choice then leans to the card net's values against careless play.
"""

import numpy as np

from briscola.agents.belief import Belief, Beliefs, Opponent
from briscola.agents.evaluation import Evaluation
from briscola.agents.network import ModelAgent
from briscola.agents.plans import SearchSettings, plan_for
from briscola.game.batch import Views
from briscola.game.cards import Floats, Ints
from briscola.net.model import Model

__all__ = ["SearchAgent", "SearchSettings"]

_DEFAULTS = SearchSettings()


class SearchAgent(ModelAgent):
    def __init__(self, model: Model | None = None, settings: SearchSettings = _DEFAULTS) -> None:
        super().__init__(model)
        self.settings = settings
        self._beliefs: dict[Model, Beliefs] = {}

    def slots(self, views: Views) -> Ints:
        model, values = self.model_for(views.rules), self.card_values(views)
        careless = np.zeros_like(values)
        if model.knows_careless:
            careless = model.card_values(views.hands, views.boards, np.ones(len(views), bool), views.partners)
        return np.array([self._choose(views, row, values[row], careless[row]) for row in range(len(views))], np.int64)

    def judge(self, views: Views) -> tuple[Floats, Floats]:
        """[n, 3] each card's worth against good play, and [n, 3] its expected result, if it is played at once."""
        rows = [
            self._evaluate(views, row, self.belief(views, row), values, np.isfinite(values))
            for row, values in enumerate(self.card_values(views))
        ]
        worths, results = np.reshape(rows, (-1, 2, 3)).transpose(1, 0, 2)
        return worths, results

    def belief(self, views: Views, row: int) -> Belief:
        """What the seat to move believes about the hidden hands in one view."""
        model = self.model_for(views.rules)
        if model not in self._beliefs:
            self._beliefs[model] = Beliefs(model)
        return self._beliefs[model].about(views, row)

    def _choose(self, views: Views, row: int, values: Floats, careless: Floats) -> int:
        """The best slot, given the card net's values against a good player and any against a careless one."""
        board, favourite = views.board_of(row), int(values.argmax())
        window = plan_for(board).window
        if _within(values, window).sum() == 1 and careless[favourite] == careless.max():
            return favourite
        belief = self.belief(views, row)
        bonus = self._lean(belief.players[(board.seat + 1) % board.seats]) * careless
        tried = _within(values + bonus, window) | (np.arange(3) == favourite)
        if tried.sum() == 1:
            return favourite
        worths, results = self._evaluate(views, row, belief, values, tried)
        return self._boldest_within_risk(worths, results, bonus)

    def _evaluate(
        self, views: Views, row: int, belief: Belief, values: Floats, tried: np.ndarray
    ) -> tuple[Floats, Floats]:
        return Evaluation(self.model_for(views.rules), self.settings, views.board_of(row), belief, tried).run(values)

    def _lean(self, opponent: Opponent) -> float:
        """What the values against a careless seat weigh, if those against a good one weigh 1."""
        suspicion = self.settings.boldness * max(0.0, opponent.slips - Opponent().slips)  # every kind slips that often
        return min(self.settings.most_lean, suspicion / (1 - opponent.slips + 1e-9))

    def _boldest_within_risk(self, worths: Floats, results: Floats, bonus: Floats) -> int:
        at_stake = abs((self.goal > 0) - results[worths.argmax()])  # so a sure win is never gambled
        affordable = _within(worths, min(self.settings.most_risk, at_stake))
        return int(np.where(affordable, worths + bonus, -np.inf).argmax())


def _within(values: Floats, window: float) -> np.ndarray:
    return np.isfinite(values) & (values >= values.max() - window)
