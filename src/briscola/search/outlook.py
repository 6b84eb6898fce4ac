"""What a trick leads to when every hand is given: the values that training, search and review share.

An outlook is two numbers for one side: its expected result (1, 0.5 or 0) and its expected final
points less the other's.
"""

import numpy as np

from briscola.game.bits import lowest, nth
from briscola.game.cards import Floats, Ints
from briscola.game.jit import helper, kernel
from briscola.game.positions import Positions
from briscola.game.rules import (
    ENDGAME_PLY,
    FIELDS,
    PLIES,
    TOTAL_POINTS,
    Board,
    Rules,
    advance,
    board_at,
    points_of,
    same_side,
    wins,
)
from briscola.net.features import FROZEN_FLAG
from briscola.net.model import MARGIN_UNIT, Model
from briscola.solve.endgame import settled_margin

RESULT, MARGIN = 0, 1
RARE = 0.03
LAST_TRICK_PLY = PLIES - 4
"""In pairs, no seat has a choice from this ply on."""
_HASH_FACTORS = np.random.default_rng(0).integers(2**63, size=2 + FIELDS) | 1


def settled_ply(rules: Rules) -> int:
    """The ply from which a position's outcome is worked out, and no net is asked."""
    return ENDGAME_PLY if rules.seats == 2 else LAST_TRICK_PLY


def utility(outlooks: Floats, margin_weight: float, goal: int = 1) -> Floats:
    """One number to play for: the result, and enough of the margin to keep trying in a decided game."""
    return goal * ((1 - margin_weight) * outlooks[..., RESULT] + margin_weight * outlooks[..., MARGIN] / TOTAL_POINTS)


def opposed(outlooks: Floats, where: np.ndarray) -> Floats:
    """The outlooks, turned to the other side's in the flagged rows."""
    return np.where(where[..., None], np.array([1, 0], np.float32) - outlooks, outlooks)


def policy(values: Floats, temperature: float | Floats) -> Floats:
    """The softmax of card values [..., 3]."""
    top = np.maximum(np.maximum(values[..., 0], values[..., 1]), values[..., 2])
    weights = np.exp((values - top[..., None]) / temperature)
    return weights / (weights[..., 0] + weights[..., 1] + weights[..., 2])[..., None]


def without_rare(chances: Floats, least: float = RARE) -> Floats:
    """Chances [n, 3] with the rarest dropped: following those up costs much and changes little."""
    chances = chances * (chances >= least)
    return chances / (chances[:, 0] + chances[:, 1] + chances[:, 2])[:, None]


def sums_by(groups: Ints, values: Floats, size: int = 0) -> Floats:
    """The sum of the values in each group, of at least `size` groups."""
    return np.bincount(groups, values, size).astype(np.float64, copy=False)


def sample_slots(chances: Floats, rng: np.random.Generator) -> Ints:
    """One slot from each row of chances [n, 3]."""
    return slots_at(chances, rng.random(len(chances)))


@kernel
def slots_at(chances: Floats, randoms: Floats) -> Ints:
    """The same, from given random numbers between 0 and 1. Rounding never picks a slot that has no chance."""
    slots = np.zeros(len(chances), np.int64)
    for row in range(len(chances)):
        if randoms[row] >= chances[row, 0] and chances[row, 1] > 0:
            slots[row] = 1
        if randoms[row] >= chances[row, 0] + chances[row, 1] and chances[row, 2] > 0:
            slots[row] = 2
    return slots


@kernel
def cards_at(hands: Ints, slots: Ints) -> Ints:
    """The card in one slot of each hand."""
    cards = np.empty(len(hands), np.int64)
    for row in range(len(hands)):
        cards[row] = nth(hands[row], slots[row])
    return cards


def mover_values(model: Model, positions: Positions) -> Floats:
    """[n, 3] the card net's values for each seat to move, from what that seat alone would see."""
    return model.card_values(positions.movers, positions.boards, partners=positions.partners)


def shared_mover_values(model: Model, positions: Positions) -> Floats:
    """The same, asking the net once for each view. Of a thousand draws, only some thirty look different to a leader."""
    views = np.column_stack([positions.movers, positions.partners, positions.boards])
    _, firsts, same = np.unique(views @ _HASH_FACTORS, return_index=True, return_inverse=True)
    return mover_values(model, positions.take(firsts))[same]


def position_outlooks(model: Model, positions: Positions, bits: Ints | None = None) -> Floats:
    """[n, 2] the winner's outlook after a trick and before the draw: by the value net, or worked out once settled."""
    rows = np.flatnonzero(positions.board.ply < settled_ply(model.rules))
    outputs = np.zeros((len(positions.boards), 2), np.float32)
    if len(rows):
        outputs[rows] = model.position_outputs((model.position_inputs(positions) if bits is None else bits)[rows])
    return _settle(positions.hands, positions.boards, outputs, settled_ply(model.rules), model.goal)


def side_outlooks(model: Model, positions: Positions, seat: int = 0) -> Floats:
    """The same for the side of one seat. To an exploiter, the other side is the agent that it learnt to beat."""
    lost, bits = ~same_side(positions.board.seat, seat), None
    if "against" in model.info:
        bits = model.position_inputs(positions)
        bits[:, 0] |= FROZEN_FLAG * ~lost
    return opposed(position_outlooks(model, positions, bits), lost)


@kernel
def _settle(hands: Ints, boards: Ints, outputs: Floats, settled: int, goal: int) -> Floats:
    """Turn the value net's outputs into outlooks, putting what is certain in place of its guesses."""
    for row in range(len(outputs)):
        board = board_at(boards, row)
        ours, theirs = points_of(board, board.seat), points_of(board, board.seat + 1)
        if board.ply >= settled:
            margin = _final_margin(hands[row], board, goal)
            outputs[row, RESULT], outputs[row, MARGIN] = (np.sign(margin) + 1) / 2, margin
        else:
            guess = 1 / (1 + np.exp(-outputs[row, RESULT]))
            outputs[row, RESULT] = 1.0 if wins(ours) else 0.0 if wins(theirs) else guess
            outputs[row, MARGIN] = ours - theirs + MARGIN_UNIT * outputs[row, MARGIN]
    return outputs


@helper
def _final_margin(hands: Ints, board: Board, goal: int) -> int:
    """The winner's, in a settled position: by the solver with two seats, and in pairs by playing the last cards."""
    seat = board.seat
    if board.seats == 2:
        return settled_margin(board, hands[1 - seat], goal)
    while board.ply < PLIES:
        board = advance(board, lowest(hands[board.seat]))
    return points_of(board, seat) - points_of(board, seat + 1)
