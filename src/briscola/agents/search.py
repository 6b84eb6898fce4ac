"""`search`: a belief about the hidden hands, and look-ahead from it. The same view always gets the same card.

The card net picks the cards worth trying, and `evaluation` values those. With two seats, the last two tricks with a
deck are solved by `ending` instead.
"""

import numpy as np

from briscola.agents.network import AnyModel, ModelAgent
from briscola.chiamata.batch import ChiamataViews
from briscola.chiamata.players import search_moves
from briscola.game.batch import Views
from briscola.game.cards import Floats, Ints
from briscola.game.rules import Board, is_decided
from briscola.net.model import Model
from briscola.search.belief import Beliefs
from briscola.search.ending import Endings, is_ending
from briscola.search.evaluation import Evaluation
from briscola.search.outlook import slots_at
from briscola.search.plans import CLOSE, SearchSettings, plan_for
from briscola.search.rollouts import rng_of

_DEFAULTS = SearchSettings()


class SearchAgent(ModelAgent):
    def __init__(self, model: AnyModel | None = None, settings: SearchSettings = _DEFAULTS) -> None:
        super().__init__(model)
        self.settings = settings
        self._memories: dict[Model, tuple[Beliefs, Endings]] = {}

    def slots(self, views: Views) -> Ints:
        return np.array([self._choose(views, *each) for each in enumerate(self.card_values(views))], np.int64)

    def pick_chiamata(self, views: ChiamataViews) -> Ints:
        return search_moves(self.chiamata_model, views)

    def worths(self, views: Views, row: int, window: float = np.inf) -> Floats:
        """[3] what each card of one view is worth. Those that the card net puts beyond `window` need not be valued."""
        (beliefs, endings), board = self._memory(views), views.board_of(row)
        if self._solves(board):
            return endings.around(views, row).judge(views, row)[0]
        [values], belief = self.card_values(views[row : row + 1]), beliefs.about(views, row)
        evaluation = Evaluation(beliefs.model, self.settings, board, belief, _within(values, window))
        return evaluation.as_advice_does() if self.settings.lookahead else evaluation.run(values)

    def _choose(self, views: Views, row: int, values: Floats) -> int:
        board = views.board_of(row)
        if is_decided(board):
            return int(values.argmax())
        if self._solves(board):
            mix = self._memory(views)[1].around(views, row).mix(views, row)
            return int(slots_at(mix[None], rng_of(views.hands[row], board).random(1))[0])
        window = max(plan_for(board).window, CLOSE * self.settings.lookahead)
        return int((self.worths(views, row, window) if _within(values, window).sum() > 1 else values).argmax())

    def _solves(self, board: Board) -> bool:
        return self.settings.ending and is_ending(board)

    def _memory(self, views: Views) -> tuple[Beliefs, Endings]:
        if (model := self.model_for(views.rules)) not in self._memories:
            beliefs = Beliefs(model)
            self._memories[model] = beliefs, Endings(beliefs.kept, self.settings.margin_weight)
        return self._memories[model]


def _within(values: Floats, window: float) -> np.ndarray:
    return np.isfinite(values) & (values >= values.max() - window)
