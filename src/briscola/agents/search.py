"""`search`: a belief over the other hand, and look-ahead from it. The same view always gets the same card.

The value net errs most where the deck is nearly gone, and there the game is small. So the search
starts one trick deep, adds roll-outs in the middle game, and ends by searching to the last card.

All that values a card against good play. The more the other seat has slipped, the more the choice
leans to the card net's values against careless play.
"""

from typing import NamedTuple

import numpy as np

from briscola.agents.belief import Beliefs, Hands, Opponent
from briscola.agents.lookahead import LookAhead, Worlds, thinned
from briscola.agents.network import SolvingAgent
from briscola.agents.outlook import RESULT, utility
from briscola.agents.rollouts import Rollouts
from briscola.game.batch import Views
from briscola.game.bits import hand_cards
from briscola.game.cards import Floats, Ints
from briscola.game.rules import ENDGAME_PLY
from briscola.net.model import Model

MARGIN_WEIGHT = 0.05
CARD_NET_SHARE = 0.3
"""How much the card net's own opinion counts beside one trick of look-ahead."""
DOUBT = 0.018
"""The typical error of that blend, against which the noise of roll-outs is weighed."""
SETTLED = 0.01
"""A game that one trick of look-ahead puts this close to won or lost gets no costly search."""
ROLLOUT_BATCH = 250
BOLDNESS = 30
"""The odds that the other seat plays at random count this many times over. Leaning that way mostly settles near-ties,
so it costs little when wrong, and most of what it gains comes in the first tricks, before the play can tell."""
MOST_LEAN = 10.0
MOST_RISK = 0.05
"""The most that one card may give up against good play, in the hope of careless play."""


class Plan(NamedTuple):
    """How to search in one trick."""

    window: float  # cards that the card net puts this far behind its best are not tried
    tricks: int = 1  # searched with every draw
    worlds: float = 300  # the most that are kept at each of those tricks
    rollout_tricks: int = 0
    rollouts: int = 0  # at most, over all cards: they stop once the best card is clear


_EARLY = Plan(window=0.02)
PLANS = {
    11: Plan(window=0.05, rollout_tricks=2, rollouts=1500),
    12: Plan(window=0.05, rollout_tricks=2, rollouts=1500),
    13: Plan(window=0.06, rollout_tricks=5, rollouts=1500),
    14: Plan(window=0.07, rollout_tricks=4, rollouts=1500),
    15: Plan(window=0.1, tricks=3, worlds=3000),
    16: Plan(window=np.inf, tricks=2, worlds=np.inf),
    17: Plan(window=np.inf),
}
"""By trick. After the 17th the deck is empty, and the endgame solver values every line."""


class SearchAgent(SolvingAgent):
    def __init__(self, model: Model) -> None:
        self.model, self.goal = model, model.goal
        self._beliefs = Beliefs(model)

    def slots(self, views: Views) -> Ints:
        values = self.model.card_values(views.hands, views.boards)
        careless = self.model.card_values(views.hands, views.boards, np.full(len(views), self.model.knows_careless))
        return np.array([self._slot(views, row, values[row], careless[row]) for row in range(len(views))], np.int64)

    def judge(self, views: Views) -> tuple[Floats, Floats]:
        """[n, 3] each card's worth against good play, and [n, 3] its expected result."""
        values, tried = self.model.card_values(views.hands, views.boards), np.ones(3, bool)
        rows = [
            self._weigh(views.hands[row], views.boards[row], self._beliefs.hands(views, row), values[row], tried)
            for row in range(len(views))
        ]
        worths, results = np.reshape(rows, (-1, 2, 3)).transpose(1, 0, 2)
        return worths, results

    def _slot(self, views: Views, row: int, values: Floats, careless: Floats) -> int:
        """The best card, given the card net's values against a good player and against a careless one."""
        hand, board, favourite = views.hands[row], views.boards[row], int(values.argmax())
        window = _plan(board).window
        if _within(values, window).sum() == 1 and careless.argmax() == favourite:
            self._beliefs.carry(views, row)
            return favourite
        theirs = self._beliefs.hands(views, row)
        bonus = self.model.knows_careless * _lean(theirs.opponent.slips) * careless
        tried = _within(values + bonus, window) | (np.arange(3) == favourite)
        if tried.sum() == 1:
            return favourite
        worths, results = self._weigh(hand, board, theirs, values, tried)
        at_stake = abs((self.goal > 0) - results[worths.argmax()])  # so a sure win is never gambled
        return int(np.where(_within(worths, min(MOST_RISK, at_stake)), worths + bonus, -np.inf).argmax())

    def _weigh(self, hand: int, board: Ints, theirs: Hands, values: Floats, tried: np.ndarray) -> tuple[Floats, Floats]:
        plan, tricks = _plan(board), 1
        outlooks = self._look(hand, board, theirs, tried, _EARLY)
        in_doubt = SETTLED < abs((self.goal * outlooks[tried, RESULT]).max()) < 1 - SETTLED
        if plan.tricks > 1 and (in_doubt or plan.worlds == np.inf):
            outlooks, tricks = self._look(hand, board, theirs, tried, plan), plan.tricks
        worths, results = self._worth(outlooks), outlooks[:, RESULT]
        if board[1] + 2 * tricks < ENDGAME_PLY:  # the look-ahead ended on the value net
            blend = worths + CARD_NET_SHARE * _centred(values - worths, tried)
            if plan.rollouts and in_doubt:
                blend[tried] = self._roll_out(hand, board, theirs, tried, blend[tried], plan)
            damping = np.minimum(1, 20 * results * (1 - results))  # a certain result stays certain
            worths, results = blend, results + self.goal * (blend - worths) * damping
        return np.where(tried, worths, -np.inf), results.clip(0, 1)

    def _look(self, hand: int, board: Ints, theirs: Hands, tried: np.ndarray, plan: Plan) -> Floats:
        kept, weights = thinned(theirs.chances, plan.worlds)
        mine, boards = np.full(len(kept), hand), np.tile(board, (len(kept), 1))
        worlds = Worlds(mine, theirs.masks[kept], boards, weights, np.zeros_like(mine))
        look = LookAhead(self.model, theirs.opponent, board[2], MARGIN_WEIGHT, plan.worlds)
        return look.outlooks(worlds, tried[None], plan.tricks)[0]

    def _roll_out(self, hand: int, board: Ints, theirs: Hands, tried: np.ndarray, worths: Floats, plan: Plan) -> Floats:
        """The tried cards' worths, with their differences moved towards those in roll-outs."""
        rollouts = Rollouts(self.model, hand, board, theirs, plan.rollout_tricks)
        cards, outcomes = hand_cards(np.array([hand]))[0, tried], np.empty((len(worths), 0))
        for _ in range(plan.rollouts // (len(cards) * ROLLOUT_BATCH)):
            outcomes = np.hstack([outcomes, self._worth(rollouts.play(cards, ROLLOUT_BATCH))])
            surprises = outcomes - worths[:, None]
            surprises -= surprises.mean(axis=0)
            noise = 2 * surprises.var(axis=1).sum() / (len(worths) - 1) / outcomes.shape[1]  # of a difference
            trust = DOUBT**2 / (DOUBT**2 + noise)
            moved = worths + trust * surprises.mean(axis=1)
            second, best = np.sort(moved)[-2:]
            if best - second > 1.5 * np.sqrt(trust * noise):
                break
        return moved

    def _worth(self, outlooks: Floats) -> Floats:
        return utility(outlooks, MARGIN_WEIGHT, self.goal)


def _plan(board: Ints) -> Plan:
    return PLANS.get(board[1] // 2 + 1, _EARLY)


def _lean(slips: float) -> float:
    """What the values against a careless seat weigh, if those against a good one weigh 1."""
    suspicion = BOLDNESS * max(0.0, slips - Opponent().slips)  # every kind slips that often
    return min(MOST_LEAN, suspicion / (1 - slips + 1e-9))


def _within(values: Floats, window: float) -> np.ndarray:
    return values >= values.max() - window


def _centred(figures: Floats, tried: np.ndarray) -> Floats:
    return figures - figures[tried].mean()
