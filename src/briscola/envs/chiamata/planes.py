"""What a seat sees of Chiamata, as planes of 40 numbers from 0 to 1. Seats are counted on from the viewer's."""

import numpy as np

from briscola.chiamata.rules import (
    BID,
    CALL,
    LOWEST_RANK,
    OVER,
    PASS,
    SEATS,
    State,
    States,
    partner_seen,
    seats_between,
)
from briscola.game.cards import NO_CARD, SUIT, Ints
from briscola.game.jit import helper, kernel
from briscola.game.rules import PLIES
from briscola.net.planes import Observations

PLANES = (
    *("hand", "table", "trumps", "called", "played", "unseen", "winning", "order"),
    *(f"{name}, {steps} on" for name in ("played", "points", "bid") for steps in range(SEATS)),
    "flags",
)
SHAPE = (len(PLANES), 40)

_HAND, _TABLE, _TRUMPS, _CALLED, _PLAYED, _UNSEEN, _WINNING, _ORDER = range(8)
_PLAYED_BY, _POINTS, _BIDS = (PLANES.index(f"{name}, 0 on") for name in ("played", "points", "bid"))
_FLAGS = PLANES.index("flags")
_PASSED, _CALLER, _PARTNER, _TURN, _OWN_SEAT, _PHASE = range(0, 6 * SEATS, SEATS)


@kernel
def observe_seats(hands: Ints, states: States, seats: Ints) -> Observations:
    """[n, 24, 40] for seats that hold `hands`. They need not be to move, and the games may be over."""
    out = np.zeros((len(hands), *SHAPE), np.float32)
    for row, state in enumerate(states):
        _paint_cards(out[row], state, hands[row])
        _paint_moves(out[row], state, seats[row])
        _paint_seats(out[row], state, seats[row], hands[row])
    return out


@helper
def _paint_cards(planes: Observations, state: State, hand: int) -> None:
    for card in range(40):
        planes[_HAND, card], planes[_PLAYED, card] = (hand >> card) & 1, (state.played >> card) & 1
        planes[_UNSEEN, card] = 1 - planes[_HAND, card] - planes[_PLAYED, card]
        planes[_TRUMPS, card] = state.called != NO_CARD and SUIT[card] == SUIT[state.called]
        planes[_CALLED, card], planes[_WINNING, card] = card == state.called, card == state.best


@helper
def _paint_moves(planes: Observations, state: State, viewer: int) -> None:
    for step in range(state.made):
        move, steps = state.moves[step], seats_between(viewer, state.movers[step])
        if move < PASS:
            age = state.made - 1 - step
            planes[_PLAYED_BY + steps, move], planes[_ORDER, move] = 1, (state.ply - age) / PLIES
            planes[_TABLE, move] = age < state.ply % SEATS
        elif BID <= move < CALL:  # a place for each rank, and then one for every two points
            level = move - BID
            _fill(planes[_BIDS + steps], min(level, LOWEST_RANK) + 1 + max(level - LOWEST_RANK, 0) / 2)


@helper
def _paint_seats(planes: Observations, state: State, viewer: int, hand: int) -> None:
    flags, partner = planes[_FLAGS], partner_seen(state, viewer, hand)
    for seat in range(SEATS):
        steps = seats_between(viewer, seat)
        _fill(planes[_POINTS + steps], state.points[seat] / 3)
        flags[_PASSED + steps], flags[_CALLER + steps] = (state.passed >> seat) & 1, seat == state.caller
        flags[_PARTNER + steps] = seat == partner
        flags[_TURN + steps] = state.phase != OVER and seat == state.seat
    flags[_OWN_SEAT + viewer] = flags[_PHASE + state.phase] = 1


@helper
def _fill(bar: Observations, length: float) -> None:
    for place in range(len(bar)):
        bar[place] = min(1.0, max(0.0, length - place))
