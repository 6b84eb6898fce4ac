"""Look-ahead over the hidden cards of two seats, in which each chooses from its own view only.

A world is one guess at the other hand. Worlds that look the same to us share a node, and we pick one
card per node, never per world. The other seat plays by the card net on the view that it would have.
A level is one trick, expanded for all worlds at once; every possible draw leads to the next.
"""

from typing import NamedTuple

import numpy as np

from briscola.agents.kept import Opponent
from briscola.agents.outlook import cards_at, side_outlooks, sums_by, utility, without_rare
from briscola.game.bits import count, hand_cards
from briscola.game.cards import NO_CARD, Floats, Ints
from briscola.game.jit import kernel
from briscola.game.positions import Columns, Positions, columns
from briscola.game.rules import advance_all, board_at, unseen
from briscola.net.model import Model

_GOLDEN_RATIO = 0.6180339887
_THREE_PLIES, _HAND = 24, 18  # the bits that they take


class Worlds(NamedTuple):
    mine: Ints
    theirs: Ints
    boards: Ints
    weights: Floats
    nodes: Ints  # numbered from 0

    @property
    def board(self) -> Columns:
        return columns(self.boards)

    def take(self, rows: Ints) -> "Worlds":
        return Worlds._make(part.take(rows, axis=0) for part in self)

    def positions(self, seat: int) -> Positions:
        """The same games by seat, if we sit in this one."""
        hands = np.empty((len(self.mine), 2), np.int64)
        hands[:, seat], hands[:, 1 - seat] = self.mine, self.theirs
        return Positions(hands, self.boards)


class LookAhead(NamedTuple):
    model: Model
    opponent: Opponent
    seat: int
    margin_weight: float
    most: float = np.inf
    """Worlds to keep after each draw. With a limit, our later cards are the card net's, since taking the
    best card for a few surviving worlds would be peeking."""

    def outlooks(self, worlds: Worlds, tried: np.ndarray, tricks: int) -> Floats:
        """[nodes, 3, 2] our outlook after each `tried` card, summed over the node's worlds by weight."""
        rows, slots = np.nonzero(tried[worlds.nodes])
        worlds = worlds.take(rows)
        worlds = worlds._replace(nodes=3 * worlds.nodes + slots)
        worlds = self._their_move(_played(worlds, cards_at(worlds.mine, slots)), answering=True)
        sums: Floats
        if tricks == 1:
            outlooks = side_outlooks(self.model, worlds.positions(self.seat), self.seat)
            nodes, sums = worlds.nodes, outlooks * worlds.weights[:, None]
        else:
            nodes, sums = self._next_trick(worlds, tricks - 1)
        return np.stack([sums_by(nodes, column, tried.size) for column in sums.T], axis=1).reshape(-1, 3, 2)

    def _next_trick(self, worlds: Worlds, tricks: int) -> tuple[Ints, Floats]:
        """Draw, and play on. Returns each new node's parent, and the summed outlook of its best card."""
        rows, mine, theirs, shares = _draws(worlds.mine, worlds.theirs, worlds.boards)
        worlds = Worlds(
            mine, theirs, worlds.boards.take(rows, axis=0), worlds.weights[rows] * shares, worlds.nodes[rows]
        )
        first, same = _groups(*_what_we_see(worlds), worlds.theirs)
        kept, weights = thinned(sums_by(same, worlds.weights), self.most)
        worlds = self._their_move(worlds.take(first[kept])._replace(weights=weights), answering=False)

        worlds = self._with_exchanges(worlds)
        first, nodes = _groups(*_what_we_see(worlds))
        tried = np.ones((len(first), 3), bool)
        if self.most < np.inf:
            favourites = self.model.card_values(worlds.mine[first], worlds.boards[first]).argmax(axis=1)
            tried = favourites[:, None] == np.arange(3)
        sums = self.outlooks(worlds._replace(nodes=nodes), tried, tricks)
        best = np.where(tried, utility(sums, self.margin_weight, self.model.goal), -np.inf).argmax(axis=1)
        return worlds.nodes[first], sums[np.arange(len(best)), best]

    def _their_move(self, worlds: Worlds, answering: bool) -> Worlds:
        """Branch the worlds in which the other seat is now to answer, or to lead."""
        board = worlds.board
        moving = (board.seat != self.seat) & ((board.led != NO_CARD) == answering)
        if not moving.any():
            return worlds
        waiting, movers = (
            worlds.take(np.flatnonzero(~moving)),
            self._with_exchanges(worlds.take(np.flatnonzero(moving))),
        )
        chances = without_rare(self.opponent.chances(self.model.card_values(movers.theirs, movers.boards)))
        rows, slots = np.nonzero(chances)
        branches = _played(movers.take(rows), hand_cards(movers.theirs)[rows, slots])
        branches = branches._replace(weights=branches.weights * chances[rows, slots])
        return Worlds._make(map(np.concatenate, zip(waiting, branches, strict=True)))

    def _with_exchanges(self, worlds: Worlds) -> Worlds:
        """Both seats make every exchange that they may."""
        if not worlds.board.exchange[0]:
            return worlds
        hands, boards = worlds.positions(self.seat).with_exchanges()
        return worlds._replace(mine=hands[:, self.seat].copy(), theirs=hands[:, 1 - self.seat].copy(), boards=boards)


def thinned(weights: Floats, most: float) -> tuple[Ints, Floats]:
    """About `most` rows and new weights for them: all the heavy rows, and an even sample of the light ones."""
    if len(weights) <= most:
        return np.arange(len(weights)), weights
    step = weights.sum() / most
    for _ in range(3):
        light = weights < step
        step = weights[light].sum() / max(1, most - np.count_nonzero(~light))
    # Rows come in regular order, so a regular stride could lock on to one card: the sample is jittered.
    light = weights < step
    reached, marks = np.where(light, weights, 0).cumsum(), np.arange(round(weights[light].sum() / step))
    jittered, size = marks + (marks + 1) * _GOLDEN_RATIO % 1, max(1, len(marks))
    picks = np.searchsorted(reached[:-1], jittered * reached[-1] / size)
    weights = np.where(light, 0, weights) + np.bincount(picks, minlength=len(weights)) * reached[-1] / size
    return np.flatnonzero(weights), weights[weights > 0]


def _played(worlds: Worlds, cards: Ints) -> Worlds:
    kept = ~(1 << cards)
    return worlds._replace(
        mine=worlds.mine & kept, theirs=worlds.theirs & kept, boards=advance_all(worlds.boards, cards)
    )


def _what_we_see(worlds: Worlds) -> list[Ints]:
    """Keys that agree where we cannot tell worlds apart. Sorting is slow, so most is packed into one."""
    board = worlds.board
    last_plies = board.recent % (1 << _THREE_PLIES)
    our_hand = hand_cards(worlds.mine) @ np.array([1, 1 << 6, 1 << 12])
    packed = (((worlds.nodes << _THREE_PLIES) | last_plies) << _HAND) | our_hand
    return [packed, board.known] if board.exchange[0] else [packed]


def _groups(*keys: Ints) -> tuple[Ints, Ints]:
    """Group the rows that agree in every key. Returns a row of each group, and each row's group."""
    order = np.lexsort(keys[::-1])
    starts = np.concatenate([[True], np.any([np.diff(key[order]) != 0 for key in keys], axis=0)])
    groups = np.empty(len(order), np.int64)
    groups[order] = starts.cumsum() - 1
    return order[starts], groups


@kernel
def _draws(mine: Ints, theirs: Ints, boards: Ints) -> tuple[Ints, Ints, Ints, float]:
    """Every way to draw from the face-down deck: the row drawn from, both new hands, and the chance of each."""
    deck_size = count(unseen(board_at(boards, 0), mine[0] | theirs[0]))
    ways = deck_size * (deck_size - 1)
    rows, my_hands, their_hands = (
        np.empty(len(mine) * ways, np.int64),
        np.empty(len(mine) * ways, np.int64),
        np.empty(len(mine) * ways, np.int64),
    )
    filled = 0
    for row in range(len(mine)):
        deck = my_draws = unseen(board_at(boards, row), mine[row] | theirs[row])
        while my_draws:
            my_card = my_draws & -my_draws
            my_draws, their_draws = my_draws ^ my_card, deck ^ my_card
            while their_draws:
                their_card = their_draws & -their_draws
                rows[filled], my_hands[filled], their_hands[filled] = row, mine[row] | my_card, theirs[row] | their_card
                their_draws, filled = their_draws ^ their_card, filled + 1
    return rows, my_hands, their_hands, 1 / ways
