"""What each card of one view is worth against good play, in three stages.

The value net errs most where the deck is nearly gone, and there the game is small. So the look-ahead is one trick deep
at first, and goes to the last card at the end. Where it stops at the value net, it is blended with the card net, and in
the middle game that blend is corrected by roll-outs.
"""

from dataclasses import dataclass

import numpy as np

from briscola.agents.belief import Belief
from briscola.agents.lookahead import LookAhead, Worlds, thinned
from briscola.agents.outlook import RESULT, settled_ply, utility
from briscola.agents.plans import ONE_TRICK, Plan, SearchSettings, plan_for
from briscola.agents.rollouts import Rollouts
from briscola.game.bits import hand_cards
from briscola.game.cards import Floats, Ints
from briscola.game.rules import Board
from briscola.net.model import Model


@dataclass(frozen=True)
class Evaluation:
    model: Model
    settings: SearchSettings
    board: Board
    belief: Belief
    tried: np.ndarray  # a flag for each slot of the hand

    def run(self, card_values: Floats) -> tuple[Floats, Floats]:
        """Each slot's worth, which is minus infinity unless it was tried, and its expected result."""
        plan, tricks = plan_for(self.board), 1
        outlooks = self._look_ahead(ONE_TRICK[self.board.seats])
        in_doubt = self._in_doubt(outlooks)
        if self.settings.deep and plan.tricks > 1 and (in_doubt or plan.window == np.inf):
            outlooks, tricks = self._look_ahead(plan), plan.tricks
        worths, results = self._worth(outlooks), outlooks[:, RESULT]
        if (self.board.ply // self.board.seats + tricks) * self.board.seats < settled_ply(self.model.rules):
            blend = self._blend(worths, card_values)
            if self.settings.rollouts and plan.rollouts and in_doubt:
                blend[self.tried] = self._roll_out(blend[self.tried], plan)
            damping = np.minimum(1, 20 * results * (1 - results))  # a certain result stays certain
            worths, results = blend, results + self.model.goal * (blend - worths) * damping
        return np.where(self.tried, worths, -np.inf), results.clip(0, 1)

    def _look_ahead(self, plan: Plan) -> Floats:
        """[3, 2] our outlook after each card that is tried."""
        board, belief = self.board, self.belief
        if board.seats > 2:
            outlooks, rollouts = np.zeros((3, 2)), Rollouts(self.model, board, belief, plan.tricks)
            outlooks[self.tried] = rollouts.play(self._cards(), int(plan.worlds)).mean(axis=1, dtype=np.float64)
            return outlooks
        kept, weights = thinned(belief.chances, plan.worlds)
        mine, theirs = belief.hands[kept, board.seat], belief.hands[kept, 1 - board.seat]
        worlds = Worlds(mine, theirs, np.tile(board, (len(kept), 1)), weights, np.zeros_like(mine))
        opponent = belief.players[1 - board.seat]
        look = LookAhead(self.model, opponent, board.seat, self.settings.margin_weight, plan.worlds)
        return look.outlooks(worlds, self.tried[None], plan.tricks)[0]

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
