"""The last three tricks of two seats, solved exactly. With no deck left, a view shows what the other hand must be.

Margins are the leader's points less the follower's. With `goal` 1 both seats want points; with -1
both want to be rid of them.
"""

import numpy as np

from briscola.game.bits import count, hand_cards, lowest, nth
from briscola.game.cards import ALL_CARDS, NO_CARD, POINTS, SUIT, Ints
from briscola.game.jit import helper, kernel
from briscola.game.positions import columns
from briscola.game.rules import DRAW_POINTS, PLIES, Board, advance_all, board_at, points_of, takes, unseen, wins

_BEYOND = 1000
_STEP = 16


@helper
def _last_trick(led: int, answer: int, trump: int) -> int:
    return (POINTS[led] + POINTS[answer]) * (1 - 2 * takes(led, answer, trump))


@helper
def _short_ending(leader: int, follower: int, trump: int, goal: int) -> int:
    """The margin of hands of up to two cards."""
    if count(leader) < 2:
        return _last_trick(lowest(leader), lowest(follower), trump) if leader else 0
    best = -_BEYOND
    for lead_slot in range(2):
        led, kept = nth(leader, lead_slot), nth(leader, 1 - lead_slot)
        worst = _BEYOND
        for answer_slot in range(2):
            answer, left = nth(follower, answer_slot), nth(follower, 1 - answer_slot)
            rest = -_last_trick(left, kept, trump) if takes(led, answer, trump) else _last_trick(kept, left, trump)
            worst = min(worst, goal * (_last_trick(led, answer, trump) + rest))
        best = max(best, worst)
    return goal * best


@helper
def _margin_of_trick(leader: int, follower: int, led: int, answer: int, trump: int, goal: int) -> int:
    leader, follower = leader & ~(1 << led), follower & ~(1 << answer)
    if takes(led, answer, trump):
        return -POINTS[led] - POINTS[answer] - _short_ending(follower, leader, trump, goal)
    return POINTS[led] + POINTS[answer] + _short_ending(leader, follower, trump, goal)


@helper
def _margin_of_lead(leader: int, follower: int, led: int, trump: int, goal: int) -> int:
    worst = _BEYOND
    for slot in range(count(follower)):
        worst = min(worst, goal * _margin_of_trick(leader, follower, led, nth(follower, slot), trump, goal))
    return goal * worst


@kernel
def endgame_margin(leader: int, follower: int, trump: int, goal: int) -> int:
    """The margin over the remaining tricks, from the start of one, when both play perfectly."""
    best = -_BEYOND
    for slot in range(count(leader)):
        best = max(best, goal * _margin_of_lead(leader, follower, nth(leader, slot), trump, goal))
    return goal * best


@helper
def settled_margin(board: Board, kept: int, goal: int) -> int:
    """The final margin of the seat that won the last trick with a deck, if the other has `kept` these two cards."""
    loser = kept | (1 << board.face_up)
    rest = endgame_margin(unseen(board, loser), loser, SUIT[board.briscola], goal)
    return points_of(board, board.seat) - points_of(board, board.seat + 1) + rest


@kernel
def settled_margins(kept: Ints, boards: Ints, rows: Ints, goal: int) -> Ints:
    """The same for each pair of cards, on the board in its row. Where no cards are given, it is zero."""
    margins = np.zeros(len(kept), np.int64)
    for place in range(len(kept)):
        if kept[place]:
            margins[place] = settled_margin(board_at(boards, rows[place]), kept[place], goal)
    return margins


@kernel
def final_points(hands: Ints, boards: Ints, goal: int) -> Ints:
    """[n, 3] the mover's points at the end after each card of its hand, or -1 for an empty slot."""
    points = np.empty((len(hands), 3), np.int64)
    for row in range(len(hands)):
        hand, board = hands[row], board_at(boards, row)
        other, trump = unseen(board, hand), board.briscola // 10
        ahead = points_of(board, board.seat) - points_of(board, 1 - board.seat)
        for slot in range(3):
            if slot >= count(hand):
                points[row, slot] = -1
                continue
            if board.led == NO_CARD:
                margin = _margin_of_lead(hand, other, nth(hand, slot), trump, goal)
            else:
                margin = -_margin_of_trick(other, hand, board.led, nth(hand, slot), trump, goal)
            points[row, slot] = DRAW_POINTS + (ahead + margin) // 2
    return points


def endgame_cards(hands: Ints, boards: Ints, goal: int = 1) -> Ints:
    """The card that ends on the most points (with `goal` -1, the fewest).

    Among equals, the one that leaves the other seat most room to lose the game by a slip, and then the lowest id.
    """
    points = final_points(hands, boards, goal)
    sure = np.where(points < 0, -_BEYOND, goal * (points - DRAW_POINTS))
    slots, best, board = sure.argmax(axis=1), sure.max(axis=1), columns(boards)
    tied = np.count_nonzero(sure == best[:, None], axis=1) > 1
    tied &= (best <= 0) & ~wins(np.maximum(board.points0, board.points1))  # else no slip changes the result
    for ply in np.unique(board.ply[tied]):
        rows = np.flatnonzero(tied & (board.ply == ply))
        slots[rows] = _prospects(hands[rows], boards[rows], board.seat[rows], goal).argmax(axis=1)
    return hand_cards(hands)[np.arange(len(hands)), slots]


def _prospects(ours: Ints, boards: Ints, seats: Ints, goal: int) -> Ints:
    """[n, cards] how `seats`, holding `ours`, stand after each card of the seat to move. The boards share a ply.

    A prospect is `_STEP` times the points that are sure, plus the twelfths of a win to expect against random play.
    """
    board = columns(boards)
    size = (PLIES + 1 - board.ply[0]) // 2
    held = np.where(board.seat == seats, ours, ALL_CARDS & ~ours) & ~board.played
    after = advance_all(boards.repeat(size, axis=0), hand_cards(held)[:, :size].ravel())
    ours, seats, board = ours.repeat(size), seats.repeat(size), columns(after)
    if board.ply[0] == PLIES:
        ahead = goal * (np.where(seats, board.points1, board.points0) - DRAW_POINTS)
        return (_STEP * ahead + 6 * (np.sign(ahead) + 1)).reshape(-1, size)
    following = _prospects(ours, after, seats, goal)
    sure, hopes = np.divmod(following, _STEP)
    theirs = _STEP * sure.min(axis=1) + hopes.sum(axis=1) // hopes.shape[1]
    return np.where(board.seat == seats, following.max(axis=1), theirs).reshape(-1, size)
