"""`search`: a belief about the hidden hands, and look-ahead from it. The same view always gets the same card.

The card net picks the cards worth trying, and `evaluation` values those. With two seats, the last two tricks with a
deck are solved by `ending` instead.
"""

import numpy as np

from briscola.agents.network import ModelAgent
from briscola.game.batch import Views
from briscola.game.cards import Floats, Ints
from briscola.game.rules import Board, is_decided
from briscola.net.model import Model
from briscola.search.belief import Belief, Beliefs
from briscola.search.ending import FIRST_PLY, Ending, first_moves, tree_of
from briscola.search.evaluation import Evaluation
from briscola.search.outlook import slots_at
from briscola.search.plans import SearchSettings, plan_for
from briscola.search.rollouts import rng_of

_DEFAULTS = SearchSettings()


class SearchAgent(ModelAgent):
    def __init__(self, model: Model | None = None, settings: SearchSettings = _DEFAULTS) -> None:
        super().__init__(model)
        self.settings = settings
        self._beliefs: dict[Model, Beliefs] = {}
        self._last_ending: dict[tuple[int, ...], Ending] = {}

    def slots(self, views: Views) -> Ints:
        return np.array([self._choose(views, *each) for each in enumerate(self.card_values(views))], np.int64)

    def judge(self, views: Views) -> tuple[Floats, Floats]:
        """[n, 3] each card's worth, and [n, 3] its expected result, if it is played at once."""
        rows = [self.judge_one(views, row, self.belief(views, row)) for row in range(len(views))]
        worths, results = np.reshape(rows, (-1, 2, 3)).transpose(1, 0, 2)
        return worths, results

    def judge_one(self, views: Views, row: int, belief: Belief, window: float = np.inf) -> tuple[Floats, Floats]:
        """The same for one view. Cards that the card net puts further behind than `window` need not be valued."""
        if self._solves(board := views.board_of(row)):
            return self._ending(views, row).judge(views, row)
        [values], model = self.card_values(views[row : row + 1]), self.model_for(views.rules)
        return Evaluation(model, self.settings, board, belief, _within(values, window)).run(values)

    def belief(self, views: Views, row: int) -> Belief:
        """What the seat to move believes about the hidden hands in one view."""
        return self._beliefs_for(views).about(views, row)

    def _choose(self, views: Views, row: int, values: Floats) -> int:
        board = views.board_of(row)
        if is_decided(board):
            return int(values.argmax())
        if self._solves(board):
            mix = self._ending(views, row).mix(views, row)
            return int(slots_at(mix[None], rng_of(views.hands[row], board).random(1))[0])
        if _within(values, window := plan_for(board).window).sum() == 1:
            return int(values.argmax())
        return int(self.judge_one(views, row, self.belief(views, row), window)[0].argmax())

    def _solves(self, board: Board) -> bool:
        return self.settings.ending and board.seats == 2 and board.ply >= FIRST_PLY

    def _ending(self, views: Views, row: int) -> Ending:
        board = views.board_of(row)
        if (key := (board.briscola, board.exchange, *first_moves(views.moves[row]).tolist())) not in self._last_ending:
            tree = tree_of(views, row, self._beliefs_for(views).kept)
            self._last_ending = {key: Ending(tree, self.settings.margin_weight, self.goal)}
        return self._last_ending[key]

    def _beliefs_for(self, views: Views) -> Beliefs:
        model = self.model_for(views.rules)
        return self._beliefs.setdefault(model, Beliefs(model))


def _within(values: Floats, window: float) -> np.ndarray:
    return np.isfinite(values) & (values >= values.max() - window)
