"""What a trick leads to when both hands are given: the values that training, search and review share.

An outlook is two numbers for one seat: its expected result (1, 0.5 or 0) and its expected final
points less the other's.
"""

from typing import NamedTuple

import numpy as np

from briscola.game.bits import hand_cards, nth
from briscola.game.cards import SUIT, Floats, Ints
from briscola.game.jit import kernel
from briscola.game.rules import ENDGAME_PLY, advance, advance_all, board_at, points_of, put_board, unseen
from briscola.net.features import position_features
from briscola.net.model import MARGIN_UNIT, Model
from briscola.solve.endgame import endgame_margin

RESULT, MARGIN = 0, 1
RARE = 0.03


class Positions(NamedTuple):
    """Games after a trick and before the draw. The seat to move on each board won the trick."""

    winners: Ints  # two-card hands
    losers: Ints
    boards: Ints

    @property
    def winning_seats(self) -> Ints:
        return self.boards[:, 2]

    def take(self, rows: np.ndarray) -> "Positions":
        return Positions(*(part[rows] for part in self))


def utility(outlooks: Floats, margin_weight: float, goal: int = 1) -> Floats:
    """One number to play for: the result, and enough of the margin to keep trying in a decided game."""
    return goal * ((1 - margin_weight) * outlooks[..., RESULT] + margin_weight * outlooks[..., MARGIN] / 120)


def opposed(outlooks: Floats, where: np.ndarray) -> Floats:
    """The outlooks, turned to the other seat's side in the flagged rows."""
    return np.where(where[..., None], np.array([1, 0], np.float32) - outlooks, outlooks)


def policy(values: Floats, temperature: float) -> Floats:
    """The softmax of card values [..., 3]."""
    top = np.maximum(np.maximum(values[..., 0], values[..., 1]), values[..., 2])
    weights = np.exp((values - top[..., None]) / temperature)
    return weights / (weights[..., 0] + weights[..., 1] + weights[..., 2])[..., None]


def without_rare(chances: Floats) -> Floats:
    """Chances [n, 3] with the rarest dropped: following those up costs much and changes little."""
    chances = chances * (chances >= RARE)
    return chances / (chances[:, 0] + chances[:, 1] + chances[:, 2])[:, None]


def sums_by(groups: Ints, values: Floats, size: int = 0) -> Floats:
    """The sum of the values in each group, of at least `size` groups."""
    return np.bincount(groups, values, size).astype(np.float64, copy=False)


def sample_slots(chances: Floats, rng: np.random.Generator) -> Ints:
    """One slot from each row of chances [n, 3]."""
    return slots_at(chances, rng.random(len(chances)))


def slots_at(chances: Floats, dice: Floats) -> Ints:
    """The same, from given random numbers between 0 and 1."""
    first, second = chances[:, 0], chances[:, 0] + chances[:, 1]
    return (dice >= first).astype(np.int64) + (dice >= second)


def position_outlooks(model: Model, positions: Positions, bits: Ints | None = None) -> Floats:
    """[n, 2] the winner's outlook: from the value net, or exact once the last draw is all that is left."""
    rows = np.flatnonzero(positions.boards[:, 1] < ENDGAME_PLY)
    outputs = np.zeros((len(positions.boards), 2), np.float32)
    if len(rows):
        outputs[rows] = model.position_outputs((position_features(*positions) if bits is None else bits)[rows])
    return _settle(positions, outputs, model.goal)


def answer_boards(leaders: Ints, boards: Ints) -> Ints:
    """[3n] the boards after each card that a leader could lead."""
    return advance_all(boards.repeat(3, axis=0), hand_cards(leaders).ravel())


def answered(leaders: Ints, followers: Ints, boards: Ints) -> Positions:
    """[3n] the positions after each answer to the card on the table."""
    return Positions(*_answered(leaders, followers, boards))


@kernel
def _answered(leaders: Ints, followers: Ints, boards: Ints) -> tuple[Ints, Ints, Ints]:
    size = 3 * len(boards)
    winners, losers, after = np.empty(size, np.int64), np.empty(size, np.int64), np.empty((size, 8), np.int64)
    for row in range(size):
        before, answer = board_at(boards, row // 3), nth(followers[row // 3], row % 3)
        board = advance(before, answer)
        leader, follower = leaders[row // 3] & ~board.played, followers[row // 3] & ~board.played
        winners[row], losers[row] = (follower, leader) if board.seat == before.seat else (leader, follower)
        put_board(after, row, board)
    return winners, losers, after


@kernel
def _settle(positions: Positions, outputs: Floats, goal: int) -> Floats:
    """Turn the value net's outputs into outlooks, putting what is certain in place of its guesses."""
    for row in range(len(outputs)):
        board = board_at(positions.boards, row)
        mine, theirs = points_of(board, board.seat), points_of(board, 1 - board.seat)
        if board.ply == ENDGAME_PLY:
            loser = positions.losers[row] | 1 << board.briscola
            margin = mine - theirs + endgame_margin(unseen(board, loser), loser, SUIT[board.briscola], goal)
            outputs[row, RESULT], outputs[row, MARGIN] = (np.sign(margin) + 1) / 2, margin
        else:
            guess = 1 / (1 + np.exp(-outputs[row, RESULT]))
            outputs[row, RESULT] = 1.0 if mine > 60 else 0.0 if theirs > 60 else guess
            outputs[row, MARGIN] = mine - theirs + MARGIN_UNIT * outputs[row, MARGIN]
    return outputs
