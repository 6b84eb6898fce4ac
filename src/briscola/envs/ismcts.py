"""OpenSpiel's own Python ISMCTS bot as an agent: `briscola arena network briscola.envs.ismcts:agent`."""

from collections.abc import Sequence

import numpy as np

from briscola.envs.chance import ChanceGame
from briscola.envs.spiel import BriscolaGame, BriscolaState, action_of
from briscola.game.bits import below, count, next_random, nth
from briscola.game.cards import Ints, Move, mask_of
from briscola.game.checks import whole_number
from briscola.game.errors import needs_extra
from briscola.game.hidden import shuffle, stack
from briscola.game.jit import kernel
from briscola.game.record import View
from briscola.game.rules import PLIES, RULE_SETS, board_at, make_move, return_of, rules_named, sign_of, with_exchanges

with needs_extra("envs"):
    from open_spiel.python.algorithms.ismcts import ISMCTSBot
    from open_spiel.python.algorithms.mcts import Evaluator

SIMULATIONS = 100
ROLLOUTS = 20
EXPLORATION = 0.7


class IsmctsAgent:
    """The tree search is OpenSpiel's, unchanged. Its random roll-outs are compiled, which only makes them faster."""

    def __init__(self, seed: int = 0, simulations: int = SIMULATIONS) -> None:
        simulations = whole_number(simulations, "the number of simulations", 2)
        self._games = {rules: BriscolaGame({"rules": rules}) for rules in RULE_SETS}
        self._rng, legacy_rng = np.random.default_rng(seed), np.random.RandomState(seed)
        self._bots = {
            rules: ISMCTSBot(game, _Rollouts(self._rng), EXPLORATION, simulations, random_state=legacy_rng)
            for rules, game in self._games.items()
        }
        for bot in self._bots.values():
            bot.set_resampler(self._resample)

    def choose(self, views: Sequence[View]) -> list[Move]:
        return [self._move(view) for view in views]

    def _move(self, view: View) -> Move:
        rules = rules_named(view.rules).name
        world = view.sample(0)  # any will do, since every simulation draws the other hands afresh
        position = ChanceGame(view.board, tuple(mask_of(world.hand(seat)) for seat in range(view.seats)))
        action = self._bots[rules].step(BriscolaState(self._games[rules], position))
        return next(move for move in view.legal if action_of(move) == action)

    def _resample(self, state: BriscolaState, seat: int) -> BriscolaState:
        """OpenSpiel's default is unseeded, and replays a whole history that the search has no use for."""
        return BriscolaState(state.get_game(), state.position.guess(seat, self._rng.random))


def agent(seed: int = 0, simulations: int = SIMULATIONS) -> IsmctsAgent:
    return IsmctsAgent(seed, simulations)


def agent1000(seed: int = 0) -> IsmctsAgent:
    """With 1,000 simulations a move."""
    return IsmctsAgent(seed, 1000)


class _Rollouts(Evaluator):
    def __init__(self, rng: np.random.Generator) -> None:
        self._rng = rng

    def evaluate(self, state: BriscolaState) -> list[float]:
        position, seed = state.position, int(self._rng.integers(2**63))
        value = _mean_return(np.array([position.board]), np.array(position.hands), position.deck, seed)
        return [value * sign_of(seat) for seat in range(position.board.seats)]

    def prior(self, state: BriscolaState) -> list[tuple[int, float]]:
        actions = state.position.actions()
        return [(action, 1 / len(actions)) for action in actions]


@kernel
def _mean_return(boards: Ints, first_hands: Ints, deck: int, state: int) -> float:
    """Side 0's mean return from one board, when the deck is shuffled, cards are random and every exchange is made."""
    deal, total = np.empty(40, np.int64), 0
    stacked = stack(deal, board_at(boards, 0), deck)
    cards = stacked.copy()
    for _ in range(ROLLOUTS):
        state = shuffle(cards, state)
        stacked[::-1] = cards
        board, hands = board_at(boards, 0), first_hands.copy()
        while board.ply < PLIES:
            board, hand = with_exchanges(board, hands[board.seat])
            hands[board.seat], state = hand, next_random(state)
            board = make_move(deal, hands, board, nth(hand, below(state, count(hand))))
        total += return_of(board.points0)
    return total / ROLLOUTS
