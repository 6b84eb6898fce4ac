"""OpenSpiel's own Python ISMCTS bot as an agent: `briscola arena network briscola.envs.ismcts:agent`."""

from collections.abc import Sequence

import numpy as np

from briscola.envs.position import Position, ids
from briscola.envs.spiel import BriscolaGame, BriscolaState
from briscola.game.batch import shuffle
from briscola.game.bits import below, count, next_random, nth
from briscola.game.cards import DECK, Card, Ints, mask_of
from briscola.game.errors import needs_extra
from briscola.game.jit import kernel
from briscola.game.rules import PLIES, Board, advance, draw
from briscola.game.view import View, board_after

with needs_extra("envs"):
    from open_spiel.python.algorithms.ismcts import ISMCTSBot
    from open_spiel.python.algorithms.mcts import Evaluator

SIMULATIONS = 100
ROLLOUTS = 20
EXPLORATION = 0.7


class IsmctsAgent:
    """The tree search is OpenSpiel's, unchanged. Its random roll-outs are compiled, which only makes them faster."""

    def __init__(self, seed: int = 0, simulations: int = SIMULATIONS) -> None:
        self._game, self._rng = BriscolaGame(), np.random.default_rng(seed)
        legacy_rng = np.random.RandomState(seed)
        self._bot = ISMCTSBot(self._game, _Rollouts(self._rng), EXPLORATION, simulations, random_state=legacy_rng)
        self._bot.set_resampler(self._resample)

    def choose(self, views: Sequence[View]) -> list[Card]:
        return [DECK[self._bot.step(BriscolaState(self._game, _position(view)))] for view in views]

    def _resample(self, state: BriscolaState, seat: int) -> BriscolaState:
        """OpenSpiel's default is unseeded, and replays a whole history that the search has no use for."""
        return BriscolaState(self._game, state.position.guess(seat, self._rng.random))


def agent(seed: int = 0) -> IsmctsAgent:
    return IsmctsAgent(seed)


def agent1000(seed: int = 0) -> IsmctsAgent:
    """With 1,000 simulations a move."""
    return IsmctsAgent(seed, 1000)


def _position(view: View) -> Position:
    """A position that fits the view. Any will do, since every simulation draws the other hand afresh."""
    own, other = mask_of(view.hand), mask_of(view.unseen[: 3 - (view.led is not None)])
    return Position(board_after(view.briscola, view.moves), (other, own) if view.seat else (own, other))


class _Rollouts(Evaluator):
    def __init__(self, rng: np.random.Generator) -> None:
        self._rng = rng

    def evaluate(self, state: BriscolaState) -> list[float]:
        position = state.position
        deck = np.array(position.deck(), np.int64)
        value = _mean_return(position.board, *position.hands, deck, int(self._rng.integers(2**63)))
        return [value, -value]

    def prior(self, state: BriscolaState) -> list[tuple[int, float]]:
        hand = ids(state.position.hands[state.position.board.seat])
        return [(card, 1 / len(hand)) for card in hand]


@kernel
def _mean_return(start: Board, hand0: int, hand1: int, deck: Ints, state: int) -> float:
    """Seat 0's mean return when the deck is shuffled and both seats play at random."""
    deal, hands, total = np.full(40, start.briscola), np.empty(2, np.int64), 0
    for _ in range(ROLLOUTS):
        state = shuffle(deck, state)
        for place in range(len(deck)):
            deal[38 - place] = deck[place]
        board, hands[0], hands[1] = start, hand0, hand1
        while board.ply < PLIES:
            state = next_random(state)
            card = nth(hands[board.seat], below(state, count(hands[board.seat])))
            hands[board.seat] ^= 1 << card
            board = advance(board, card)
            for seat in range(2):
                hands[seat] |= draw(deal, board, seat)
        total += (board.points0 > 60) - (board.points0 < 60)
    return total / ROLLOUTS
