"""Look-ahead over hidden cards, in which each side chooses from its own view only.

A world is one guess at the other hand. Worlds that look the same to us share a node, and we pick one
card per node, never per world. The other seat plays by the card net on the view that it would have.
A level is one trick, expanded for all worlds at once; every possible draw leads to the next.
"""

from typing import NamedTuple

import numpy as np

from briscola.agents.belief import Opponent
from briscola.agents.outlook import Positions, opposed, position_outlooks, sums_by, utility, without_rare
from briscola.game.bits import count, hand_cards
from briscola.game.cards import Floats, Ints
from briscola.game.jit import kernel
from briscola.game.rules import advance_all, board_at, unseen
from briscola.net.model import Model


class Worlds(NamedTuple):
    mine: Ints
    theirs: Ints
    boards: Ints
    weights: Floats
    nodes: Ints  # numbered from 0

    def take(self, rows: Ints) -> "Worlds":
        return Worlds._make(part[rows] for part in self)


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
        worlds = self._their_move(_played(worlds, hand_cards(worlds.mine)[np.arange(len(rows)), slots]), answering=True)
        sums: Floats
        if tricks == 1:
            won = worlds.boards[:, 2] == self.seat
            hands = np.where(won, worlds.mine, worlds.theirs), np.where(won, worlds.theirs, worlds.mine)
            outlooks = opposed(position_outlooks(self.model, Positions(*hands, worlds.boards)), ~won)
            nodes, sums = worlds.nodes, outlooks * worlds.weights[:, None]
        else:
            nodes, sums = self._next_trick(worlds, tricks - 1)
        return np.stack([sums_by(nodes, column, tried.size) for column in sums.T], axis=1).reshape(-1, 3, 2)

    def _next_trick(self, worlds: Worlds, tricks: int) -> tuple[Ints, Floats]:
        """Draw, and play on. Returns each new node's parent, and the summed outlook of its best card."""
        rows, mine, theirs, shares = _draws(worlds.mine, worlds.theirs, worlds.boards)
        worlds = Worlds(mine, theirs, worlds.boards[rows], worlds.weights[rows] * shares, worlds.nodes[rows])
        first, same = _groups(_what_we_see(worlds), worlds.theirs)
        kept, weights = thinned(sums_by(same, worlds.weights), self.most)
        worlds = self._their_move(worlds.take(first[kept])._replace(weights=weights), answering=False)

        first, nodes = _groups(_what_we_see(worlds), worlds.mine)
        tried = np.ones((len(first), 3), bool)
        if self.most < np.inf:
            tried = self.model.card_values(worlds.mine[first], worlds.boards[first]).argmax(axis=1)[:, None] == [
                0,
                1,
                2,
            ]
        sums = self.outlooks(worlds._replace(nodes=nodes), tried, tricks)
        best = np.where(tried, utility(sums, self.margin_weight, self.model.goal), -np.inf).argmax(axis=1)
        return worlds.nodes[first], sums[np.arange(len(best)), best]

    def _their_move(self, worlds: Worlds, answering: bool) -> Worlds:
        """Branch the worlds in which the other seat is now to answer, or to lead."""
        moving = (worlds.boards[:, 2] != self.seat) & (worlds.boards[:, 1] % 2 == answering)
        if not moving.any():
            return worlds
        waiting, movers = worlds.take(np.flatnonzero(~moving)), worlds.take(np.flatnonzero(moving))
        chances = without_rare(self.opponent.chances(self.model.card_values(movers.theirs, movers.boards)))
        rows, slots = np.nonzero(chances)
        branches = _played(movers.take(rows), hand_cards(movers.theirs)[rows, slots])
        branches = branches._replace(weights=branches.weights * chances[rows, slots])
        return Worlds._make(map(np.concatenate, zip(waiting, branches, strict=True)))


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
    picks = np.searchsorted(reached[:-1], (marks + (marks + 1) * 0.6180339887 % 1) * reached[-1] / max(1, len(marks)))
    weights = np.where(light, 0, weights) + np.bincount(picks, minlength=len(weights)) * reached[-1] / max(
        1, len(marks)
    )
    return np.flatnonzero(weights), weights[weights > 0]


def _played(worlds: Worlds, cards: Ints) -> Worlds:
    kept = ~(1 << cards)
    return worlds._replace(
        mine=worlds.mine & kept, theirs=worlds.theirs & kept, boards=advance_all(worlds.boards, cards)
    )


def _what_we_see(worlds: Worlds) -> Ints:
    """One number for the parent node, the last three plies and our hand."""
    cards = hand_cards(worlds.mine)
    return (worlds.nodes << 24 | worlds.boards[:, 7] & 0xFFFFFF) << 18 | cards @ np.array([1, 1 << 6, 1 << 12])


def _groups(major: Ints, minor: Ints) -> tuple[Ints, Ints]:
    """Group the rows that agree in both keys. Returns a row of each group, and each row's group."""
    order = np.lexsort((minor, major))
    starts = np.concatenate([[True], (np.diff(major[order]) != 0) | (np.diff(minor[order]) != 0)])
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
