"""The rules of Chiamata: the auction, the call, the tricks and the score. All else in this package calls these.

A state is a NumPy record of all that every seat can see. Kernels read its fields by name, and change it in place.
A move's id is that of a card, or PASS, or BID plus a level, or CALL plus the card called.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from briscola.game.bits import count
from briscola.game.cards import NO_CARD, POINTS, STRENGTH, SUIT, Ints
from briscola.game.jit import helper, kernel
from briscola.game.rules import CHIAMATA, DRAW_POINTS, PLIES, TOTAL_POINTS, takes

NAME = CHIAMATA
SEATS = 5
HAND_SIZE = PLIES // SEATS
NOBODY = -1

BID_RANKS = np.argsort(-STRENGTH[:10])
"""The rank that each of the first ten levels names, from the ace down to the two."""
LOWEST_RANK = len(BID_RANKS) - 1
LEAST_TARGET = DRAW_POINTS + 1
TOP_LEVEL = LOWEST_RANK + TOTAL_POINTS - LEAST_TARGET
"""Each level after the two asks for one more point."""
NO_BID = -1

PASS = 40
BID = PASS + 1
CALL = BID + TOP_LEVEL + 1
MOVE_IDS = CALL + 40
MOST_MOVES = TOP_LEVEL + SEATS + PLIES
"""The longest auction, the call and the cards."""

AUCTION, CALLING, PLAYING, OVER = range(4)

STATE = np.dtype(
    [
        ("phase", np.int64),
        ("seat", np.int64),  # who is to move
        ("passed", np.int64),  # a bit for each seat
        ("level", np.int64),  # of the last bid, or NO_BID
        ("caller", np.int64),  # who made it, or NOBODY
        ("called", np.int64),  # a card, or NO_CARD
        ("partner", np.int64),  # who played the called card: until then, NOBODY
        ("ply", np.int64),  # cards played so far
        ("played", np.int64),  # a mask, the cards on the table included
        ("best", np.int64),  # the card that is winning the trick on the table, or NO_CARD
        ("winner", np.int64),  # its seat; between tricks, the leader
        ("pot", np.int64),  # the points on the table
        ("made", np.int64),  # moves so far
        ("points", np.int64, SEATS),
        ("moves", np.int16, MOST_MOVES),  # those made, then NO_CARD
        ("movers", np.int8, MOST_MOVES),  # the seat that made each
    ],
    align=True,
)
State = Any
States = NDArray[np.void]


def openings(games: int) -> States:
    states = np.zeros(games, STATE)
    states["level"], states["caller"], states["partner"] = NO_BID, NOBODY, NOBODY
    states["called"] = states["best"] = states["moves"] = NO_CARD
    return states


def states_along(moves: Ints) -> States:
    """The state before each of some legal moves, and then the state after the last."""
    states = openings(len(moves) + 1)
    _follow(states, moves)
    return states


def dealt(deals: Ints) -> Ints:
    """[n, 5] the opening hands. Seat s gets cards s, s + 5 and so on."""
    return (1 << deals).reshape(-1, HAND_SIZE, SEATS).sum(axis=1)


# The contract and the score. These take numbers or arrays alike.


@helper
def rank_of(level: Any) -> Any:
    """The rank that the winner of the auction must call."""
    return BID_RANKS[np.minimum(level, LOWEST_RANK)]


@helper
def target_of(level: Any) -> Any:
    """The points that the caller's side needs."""
    return LEAST_TARGET + np.maximum(level - LOWEST_RANK, 0)


@helper
def level_of(target: Any) -> Any:
    """The level of the two with so many points."""
    return LOWEST_RANK + target - LEAST_TARGET


@helper
def stake_of(level: Any) -> Any:
    """1, then 2 from 71 points, 3 from 81, and so on."""
    return 1 + (target_of(level) - LEAST_TARGET) // 10


@helper
def share_of(seat: Any, caller: Any, partner: Any) -> Any:
    """What a seat gets at a stake of 1 if the bid is made: 2 as the caller, 4 if alone, 1 as the partner, else -1."""
    return 3 * (seat == caller) + 2 * (seat == partner) - 1


@kernel
def callers_points(state: State, partner: int) -> int:
    """The points so far of the caller and of this partner, who may be the caller or NOBODY."""
    helped = partner != NOBODY and partner != state.caller
    return state.points[state.caller] + (state.points[partner] if helped else 0)


@kernel
def returns_of(states: States) -> Ints:
    """[n, 5] game points. They are 0 in a game that is unfinished, or that all five passed."""
    returns = np.zeros((len(states), SEATS), np.int64)
    for row, state in enumerate(states):
        if state.ply == PLIES:
            points = callers_points(state, state.partner)
            stake = stake_of(state.level) * (2 if points == 0 or points == TOTAL_POINTS else 1)
            won = stake if points >= target_of(state.level) else -stake
            for seat in range(SEATS):
                returns[row, seat] = won * share_of(seat, state.caller, state.partner)
    return returns


# Moves.


@kernel
def is_legal(state: State, hand: int, move: int) -> bool:
    """Whether the seat to move may make a move, if it holds `hand`."""
    if state.phase == AUCTION:
        return move == PASS or BID + state.level < move < CALL
    if state.phase == CALLING:
        return CALL <= move < MOVE_IDS and (move - CALL) % 10 == rank_of(state.level)
    return state.phase == PLAYING and 0 <= move < PASS and (hand >> move) & 1 == 1


@kernel
def advance(state: State, move: int) -> None:
    """Make a legal move."""
    state.moves[state.made], state.movers[state.made] = move, state.seat
    state.made += 1
    if state.phase == AUCTION:
        _bid(state, move)
    elif state.phase == CALLING:
        state.phase, state.called, state.seat = PLAYING, move - CALL, 0
    else:
        _play_card(state, move)


@kernel
def make_move(state: State, hands: Ints, move: int) -> None:
    """Make a legal move in a game whose five hands are known."""
    if move < PASS:
        hands[state.seat] ^= 1 << move
    advance(state, move)


@kernel
def _follow(states: States, moves: Ints) -> None:
    for step, move in enumerate(moves):
        states[step + 1] = states[step]
        advance(states[step + 1], move)


@helper
def _bid(state: State, move: int) -> None:
    if move == PASS:
        state.passed |= 1 << state.seat
    else:
        state.level, state.caller = move - BID, state.seat
    bidding = SEATS - count(state.passed)
    if bidding == 0:
        state.phase = OVER
    elif state.level == TOP_LEVEL or (bidding == 1 and state.level != NO_BID):
        state.phase, state.seat = CALLING, state.caller
    else:
        state.seat = seat_after(state.seat, 1)
        while (state.passed >> state.seat) & 1:
            state.seat = seat_after(state.seat, 1)


@helper
def _play_card(state: State, card: int) -> None:
    if state.best == NO_CARD or takes(state.best, card, SUIT[state.called]):
        state.best, state.winner = card, state.seat
    if card == state.called:
        state.partner = state.seat
    state.ply += 1
    state.played |= 1 << card
    state.pot += POINTS[card]
    state.seat = seat_after(state.seat, 1)
    if state.ply % SEATS == 0:
        state.points[state.winner] += state.pot
        state.seat, state.best, state.pot = state.winner, NO_CARD, 0
        if state.ply == PLIES:
            state.phase = OVER


# What a state says.


@helper
def seat_after(seat: Any, steps: Any) -> Any:
    return (seat + steps) % SEATS


@helper
def seats_between(first: Any, second: Any) -> Any:
    """How many places after `first` in the order of play `second` sits."""
    return (second - first) % SEATS


@kernel
def has_played(state: State, seat: int) -> bool:
    """Whether a seat has a card on the table."""
    return 0 < seats_between(seat, state.seat) <= state.ply % SEATS


@kernel
def hand_size(state: State, seat: int) -> int:
    return HAND_SIZE - state.ply // SEATS - has_played(state, seat)


@kernel
def partner_seen(state: State, seat: int, hand: int) -> int:
    """The partner, as a seat that holds `hand` knows it, or NOBODY."""
    return seat if state.called != NO_CARD and (hand >> state.called) & 1 else state.partner


@kernel
def true_partner(state: State, hands: Ints) -> int:
    """Who holds or has played the called card."""
    for seat in range(SEATS):
        if (hands[seat] >> state.called) & 1:
            return seat
    return state.partner
