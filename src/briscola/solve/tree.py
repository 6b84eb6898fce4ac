"""The last tricks with a deck, for two seats, as a game of hidden hands in sequence form.

A node is a public history. A state is one seat's hand at a node, which is all that the seat knows. Each seat has layers
of states, with a step of weighted links from each layer to the next. The seats meet only after the last of these
tricks: two states of one node make a game if they share no card, and the exact ending scores it.
"""

from typing import NamedTuple

import numpy as np

from briscola.game.batch import Views
from briscola.game.cards import ALL_CARDS, EXCHANGE, NO_CARD, Floats, Ints, flags_of
from briscola.game.rules import ENDGAME_PLY, MOST_EXCHANGES, place_in_trick, sign_of
from briscola.solve.endgame import settled_margins

DECLINED = 1e-6
"""The chance of letting an exchange go by. It is not zero, so that the tree holds every legal history."""


class Step(NamedTuple):
    sources: Ints  # for each link, its state in the layer before
    targets: Ints  # and in the layer after
    weights: Floats
    size: int  # of the layer after
    choices: Ints  # [n, 3] the links of each state that has a card to choose


class Choice(NamedTuple):
    """The states in which a seat chooses the card of one ply, in the order of that step's `choices`."""

    step: int
    histories: Views
    nodes: Ints
    hands: Ints


class Side:
    """One seat's steps, and the `nodes` and `hands` of its last layer."""

    def __init__(self, seat: int, hands: Ints, chances: Floats) -> None:
        self.seat, self.chances, self.nodes, self.hands = seat, chances, np.zeros_like(hands), hands
        self.steps: list[Step] = []
        self.turns: dict[int, Choice] = {}

    def extend(self, sources: Ints, nodes: Ints, hands: Ints, weights: Floats, choices: Ints | None = None) -> None:
        """Add a layer. Links that reach the same hand at the same node reach one state."""
        states, targets = np.unique((nodes << 40) | hands, return_inverse=True)
        choices = np.empty(0, np.int64) if choices is None else choices
        self.steps.append(Step(sources, targets, weights, len(states), choices.reshape(-1, 3)))
        self.nodes, self.hands = states >> 40, states & ALL_CARDS


class Tree:
    """From the start of a trick, given the one history so far, and each seat's possible hands and their chances."""

    def __init__(self, history: Views, hands: Ints, chances: Floats, goal: int = 1) -> None:
        self.sides = [Side(seat, hands, chances[seat]) for seat in range(2)]
        self._nodes, start = history.public(), int(history.board.ply[0])
        for ply in range(start, ENDGAME_PLY):
            if ply > start and not place_in_trick(self._nodes.board_of(0)):
                self._draw()
            newest = 0
            for _ in range(MOST_EXCHANGES):
                newest = self._exchange(newest)
            self._play(ply)
        self.games = _meetings(*self.sides)
        """[2, games] each seat's state."""
        self.margins = self._margins(goal)
        """[games] seat 0's points less seat 1's, at the very end."""

    def _draw(self) -> None:
        for side in self.sides:
            rows, cards = np.nonzero(flags_of(self._nodes.hands[side.nodes] & ~side.hands))
            side.extend(rows, side.nodes[rows], side.hands[rows] | (1 << cards), np.ones(len(rows)))

    def _exchange(self, newest: int) -> int:
        """Give each node from `newest` on that allows an exchange a twin in which it was made. Returns the first."""
        old, every = self._nodes, np.arange(len(self._nodes))
        moves = np.where(every >= newest, old.exchanges, NO_CARD)
        if len(parents := np.flatnonzero(moves != NO_CARD)):
            prices, twins = (moves != NO_CARD) << (moves % EXCHANGE), len(old) + np.searchsorted(parents, every)
            for side in self.sides:
                price, moving = prices[side.nodes], old.board.seat[side.nodes] == side.seat
                holding = side.hands & price != 0
                rows = np.flatnonzero((price != 0) & (holding == moving))
                swapped = side.hands ^ (holding * (price | (1 << old.board.face_up[side.nodes])))
                side.extend(
                    np.r_[: len(price), rows],
                    np.r_[side.nodes, twins[side.nodes[rows]]],
                    np.r_[side.hands, swapped[rows]],
                    np.r_[np.where(holding & moving, DECLINED, 1), np.ones(len(rows))],
                )
            self._nodes = old[np.r_[every, parents]].public(np.r_[np.full(len(old), NO_CARD), moves[parents]])
        return len(old)

    def _play(self, ply: int) -> None:
        """The seat to move goes on by each card of its hand, and the other by each card that is not in its own."""
        old = self._nodes
        playable = flags_of(old.hands)
        children = playable.cumsum().reshape(playable.shape) - 1
        for side in self.sides:
            moving = old.board.seat[side.nodes] == side.seat
            side.turns[ply] = Choice(len(side.steps), old, side.nodes[moving], side.hands[moving])
            rows, cards = np.nonzero(flags_of(np.where(moving, side.hands, old.hands[side.nodes] & ~side.hands)))
            nodes, hands = children[side.nodes[rows], cards], side.hands[rows] & ~(1 << cards)
            side.extend(rows, nodes, hands, np.where(moving[rows], 1 / 3, 1), np.flatnonzero(moving[rows]))
        parents, cards = np.nonzero(playable)
        self._nodes = old[parents].public(cards)

    def _margins(self, goal: int) -> Ints:
        """What the last trick's loser kept settles all else, so each of its states is solved once."""
        nodes, margins = self._nodes, np.zeros(self.games.shape[1], np.int64)
        for side, states in zip(self.sides, self.games, strict=True):
            lost = (nodes.board.seat[side.nodes] != side.seat).astype(np.int64)
            by_state = settled_margins(side.hands * lost, nodes.boards, side.nodes, goal)
            margins += by_state[states] * -sign_of(side.seat)
        return margins


def _meetings(first: Side, second: Side) -> Ints:
    """States are sorted by node, so those of the second seat that each of the first's may meet lie in one run."""
    starts, ends = (np.searchsorted(second.nodes, first.nodes, side) for side in ("left", "right"))
    ours = np.arange(len(starts)).repeat(ends - starts)
    theirs = np.arange(len(ours)) + (ends - (ends - starts).cumsum())[ours]
    apart = first.hands[ours] & second.hands[theirs] == 0
    return np.array([ours[apart], theirs[apart]])
