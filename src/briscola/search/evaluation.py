"""What each card of one view is worth to `search` in play, over deals sampled from the belief.

First comes one trick of look-ahead, which ends on the value net and is blended with the card net. The value net errs
most where the deck is nearly gone, so there the blend is corrected by roll-outs, or replaced by them.
"""

from dataclasses import dataclass

import numpy as np

from briscola.game.bits import hand_cards
from briscola.game.cards import Floats, Ints
from briscola.game.rules import Board
from briscola.net.model import Model
from briscola.search.belief import Belief
from briscola.search.lookahead import QUICK, look_ahead
from briscola.search.outlook import RESULT, settled_ply, utility
from briscola.search.plans import ONE_TRICK, Plan, SearchSettings, plan_for
from briscola.search.rollouts import Rollouts


@dataclass(frozen=True)
class Evaluation:
    model: Model
    settings: SearchSettings
    board: Board
    belief: Belief
    tried: np.ndarray  # a flag for each slot of the hand

    def run(self, card_values: Floats) -> Floats:
        """Each slot's worth, which is minus infinity unless it was tried."""
        plan = plan_for(self.board)
        outlooks = self._look_ahead(1, ONE_TRICK[self.board.seats].worlds)
        deeper = self.settings.rollouts and (self._in_doubt(outlooks) or plan.window == np.inf)
        if (tricks := plan.tricks if deeper else 1) > 1:
            outlooks = self._look_ahead(tricks, plan.worlds)
        worths = self._worth(outlooks)
        if (self.board.ply // self.board.seats + tricks) * self.board.seats < settled_ply(self.model.rules):
            worths = self._blend(worths, card_values)
            if deeper and plan.rollouts:
                worths[self.tried] = self._roll_out(worths[self.tried], plan)
        return np.where(self.tried, worths, -np.inf)

    def as_advice_does(self) -> Floats:
        """The same, by the look-ahead that grades moves, with no blend."""
        worths, depth = np.full(3, -np.inf), QUICK[self.board.seats]
        outlooks = look_ahead(self.model, self.board, self.belief, self._cards(), depth)
        worths[self.tried] = self._worth(outlooks.mean(axis=1))
        return worths

    def _look_ahead(self, tricks: int, worlds: int) -> Floats:
        """[3, 2] our outlook after each card that is tried."""
        outlooks, rollouts = np.zeros((3, 2)), Rollouts(self.model, self.board, self.belief, tricks)
        outlooks[self.tried] = rollouts.play(self._cards(), worlds).mean(axis=1, dtype=np.float64)
        return outlooks

    def _in_doubt(self, outlooks: Floats) -> bool:
        best = abs((self.model.goal * outlooks[self.tried, RESULT]).max())
        return self.settings.settled < best < 1 - self.settings.settled

    def _blend(self, worths: Floats, card_values: Floats) -> Floats:
        """The worths, with their differences moved towards the card net's."""
        disagreement = np.where(self.tried, card_values, 0) - worths
        return worths + self.settings.card_net_share * (disagreement - disagreement[self.tried].mean())

    def _roll_out(self, worths: Floats, plan: Plan) -> Floats:
        """The tried cards' worths, with their differences moved towards those in roll-outs, as far as noise allows."""
        settings, rollouts = self.settings, Rollouts(self.model, self.board, self.belief, plan.rollout_tricks)
        cards, outcomes = self._cards(), np.empty((len(worths), 0))
        for _ in range(plan.rollouts // (len(cards) * settings.rollout_batch)):
            outcomes = np.hstack([outcomes, self._worth(rollouts.play(cards, settings.rollout_batch))])
            surprises = outcomes - worths[:, None]
            surprises -= surprises.mean(axis=0)
            noise = 2 * surprises.var(axis=1).sum() / (len(worths) - 1) / outcomes.shape[1]  # of a difference
            trust = settings.doubt**2 / (settings.doubt**2 + noise)
            moved = worths + trust * surprises.mean(axis=1)
            second, best = np.sort(moved)[-2:]
            if best - second > settings.clear_lead * np.sqrt(trust * noise):
                break
        return moved

    def _cards(self) -> Ints:
        return hand_cards(self.belief.hands[0, [self.board.seat]])[0, self.tried]

    def _worth(self, outlooks: Floats) -> Floats:
        return utility(outlooks, self.settings.margin_weight, self.model.goal)
