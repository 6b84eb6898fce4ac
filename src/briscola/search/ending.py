"""Tricks 16 and 17 of two seats, solved as a game of hidden hands, with no model of how either seat plays them.

Every view of these tricks is answered from one solution, which depends on the first fifteen tricks alone. So the
cards of trick 17 keep to the plan of trick 16.
"""

import numpy as np

from briscola.game.batch import Views
from briscola.game.cards import EXCHANGE, NO_CARD, Floats, Ints
from briscola.game.rules import ENDGAME_PLY, HAND_SIZE, Board, boards_along
from briscola.search.kept import KeptPairs, subsets, weights_of
from briscola.search.outlook import utility, without_rare
from briscola.solve.cfr import best_response, equilibrium, reaches_of, uniform, values_of
from briscola.solve.tree import Tree

FIRST_PLY = ENDGAME_PLY - 4
"""Each trick before this one makes the tree about a hundred times as large."""
ROUNDS = 20
SLIPS = 0.02
"""The share of cards that fall at random, so that the solution also has an answer to a card that it never plays."""
LEAST_SHARE = 0.1
"""A card with less of the mix is not played: after so few rounds, that is mostly what is left of the first."""


def is_ending(board: Board) -> bool:
    """Whether the game has come to these tricks."""
    return board.seats == 2 and board.ply >= FIRST_PLY


def first_moves(moves: Ints) -> Ints:
    """The moves up to the last card before these tricks."""
    return moves[: np.flatnonzero(moves < EXCHANGE)[FIRST_PLY - 1] + 1]


def tree_of(views: Views, row: int, kept: KeptPairs) -> Tree:
    """The tree that a view lies in. Each seat's range is what an onlooker would believe."""
    board, moves = views.board_of(row), first_moves(views.moves[row])
    boards = boards_along(board.briscola, moves, 2, board.exchange)
    padded = np.pad(moves, (0, views.rules.most_moves - len(moves)), constant_values=NO_CARD)
    history = Views(np.zeros(1, np.int64), boards[-1:], padded[None]).public()
    hands = subsets(history.hands[0], HAND_SIZE)
    ranges = np.array([weights_of(kept.weights(boards, moves, seat), hands).sum(axis=0) for seat in range(2)])
    return Tree(history, hands, ranges / ranges.sum(axis=1, keepdims=True), kept.model.goal)


class Ending:
    def __init__(self, tree: Tree, margin_weight: float, goal: int) -> None:
        self.tree, self.results = tree, (np.sign(tree.margins) + 1) / 2
        self.payoffs = utility(np.column_stack([self.results, tree.margins]), margin_weight, goal)
        self.strategies = equilibrium(tree, self.payoffs, ROUNDS, SLIPS)
        for side, strategy in zip(tree.sides, self.strategies, strict=True):
            for step, weights in zip(side.steps, strategy, strict=True):
                weights[step.choices] = without_rare(weights[step.choices], LEAST_SHARE)

    def mix(self, views: Views, row: int) -> Floats:
        """How often to play each card."""
        place, links = self._choice(views, row)
        return self.strategies[views.board.seat[row]][place][links]

    def judge(self, views: Views, row: int) -> tuple[Floats, Floats]:
        """Each card's worth and its expected result. The other seat may have slipped so far, and will not from now."""
        tree, seat, (place, links) = self.tree, int(views.board.seat[row]), self._choice(views, row)
        theirs, at_random = self.strategies[1 - seat].copy(), uniform(tree, 1 - seat)
        theirs[:place] = [theirs[past] + SLIPS * (at_random[past] - theirs[past]) for past in range(place)]
        ours, ends = best_response(tree, seat, theirs, self.payoffs), reaches_of(tree, 1 - seat, theirs)[-1]
        states = tree.sides[seat].steps[place].targets[links]
        worths, results, total = (
            values_of(tree, seat, ours, ends, payoffs)[place + 1][states]
            for payoffs in (self.payoffs, self.results - seat, np.full(len(self.results), 1.0 - 2 * seat))
        )
        return worths / total, results / total

    def _choice(self, views: Views, row: int) -> tuple[int, Ints]:
        side = self.tree.sides[views.board.seat[row]]
        turn = side.turns[views.board.ply[row]]
        node = (turn.histories.moves == views.moves[row]).all(axis=1).argmax()
        [state] = np.flatnonzero((turn.nodes == node) & (turn.hands == views.hands[row]))
        return turn.step, side.steps[turn.step].choices[state]


class Endings:
    """Solves the ending that a view lies in, and keeps the last one for the views that follow."""

    def __init__(self, kept: KeptPairs, margin_weight: float) -> None:
        self.kept, self.margin_weight = kept, margin_weight
        self._last: dict[tuple[int, ...], Ending] = {}

    def around(self, views: Views, row: int) -> Ending:
        board = views.board_of(row)
        if (key := (board.briscola, board.exchange, *first_moves(views.moves[row]).tolist())) not in self._last:
            self._last = {key: Ending(tree_of(views, row, self.kept), self.margin_weight, self.kept.model.goal)}
        return self._last[key]
