"""What a seat sees, as planes of 40 numbers from 0 to 1. The environments and exported data sets share them.

In a plane of cards, place `i` is card id `i`. A bar is filled from the left: 3 points a place, or 1 card a place.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from briscola.game.batch import Views
from briscola.game.cards import ONE_SUIT, SUIT, Ints
from briscola.game.errors import BriscolaError, quoted
from briscola.game.jit import kernel
from briscola.game.record import View
from briscola.game.rules import (
    Board,
    board_at,
    deck_size,
    has_won,
    known_cards,
    place_in_trick,
    points_of,
    seat_after,
    seats_between,
    unseen,
)
from briscola.net.encoding import recent_card

PLANES = ("hand", "table", "trumps", "briscola", "played", "unseen", "own points", "other points", "deck")
"""All that a seat needs under the rules `briscola`."""
ALL_PLANES = (
    *PLANES,
    "winning",
    *(f"table, {steps} on" for steps in (1, 2, 3)),
    *(f"known, {steps} on" for steps in (0, 1, 2, 3)),
    "flags",
)
"""For any rule set. Other seats are counted on from the viewer's in the order of play, so its partner is 2 on."""
SHAPE, FULL_SHAPE = (len(PLANES), 40), (len(ALL_PLANES), 40)

Observations = NDArray[np.float32]

_FIRST_BAR, _WINNING, _TABLE, _KNOWN, _FLAG_PLANE = map(
    ALL_PLANES.index, ("own points", "winning", "table, 1 on", "known, 0 on", "flags")
)
_FLAGS = ((np.arange(256)[:, None] >> np.arange(8)) & 1).astype(np.float32)
_BARS = ((np.arange(121)[:, None] - 3 * np.arange(40)) / 3).clip(0, 1).astype(np.float32)


def as_batch(views: Views | Sequence[View]) -> Views:
    if not isinstance(views, Views | Sequence):
        raise BriscolaError(f"expected a list of views, such as [view], not {quoted(views)}")
    return views if isinstance(views, Views) else Views.of(views)


@kernel
def observe_seats(hands: Ints, boards: Ints, seats: Ints) -> Observations:
    """[n, 9, 40] for seats that hold `hands`. They need not be to move, and the games may be over."""
    out = np.empty((len(hands), *SHAPE), np.float32)
    for row in range(len(hands)):
        _paint_first_planes(out, row, board_at(boards, row), seats[row], hands[row], 0)
    return out


@kernel
def observe_tables(hands: Ints, partners: Ints, boards: Ints, seats: Ints) -> Observations:
    """[n, 18, 40] likewise. `partners` are the partners' hands where the rules show them, and else empty."""
    out = np.zeros((len(hands), *FULL_SHAPE), np.float32)
    for row in range(len(hands)):
        board, seat = board_at(boards, row), seats[row]
        _paint_first_planes(out, row, board, seat, hands[row], partners[row])
        for back in range(place_in_trick(board)):
            out[row, _WINNING, board.best] = 1
            steps = seats_between(board, seat, seat_after(board, board.seat, -1 - back))
            if steps:
                out[row, _TABLE + steps - 1, recent_card(board, back)] = 1
        for steps in range(board.seats):
            known = known_cards(board, seat_after(board, seat, steps))
            _paint(out, row, _KNOWN + steps, known | partners[row] if steps == 2 else known)
        flags = out[row, _FLAG_PLANE]
        flags[0], flags[1] = board.seats == 4, board.exchange
        flags[2], flags[3] = has_won(board, seat), has_won(board, seat + 1)
    return out


@kernel
def _paint_first_planes(out: Observations, row: int, board: Board, seat: int, hand: int, partner: int) -> None:
    table = 0
    for back in range(place_in_trick(board)):
        table |= 1 << recent_card(board, back)
    trumps = ONE_SUIT << (10 * SUIT[board.briscola])
    masks = hand, table, trumps, 1 << board.face_up, board.played, unseen(board, hand | partner)
    for plane in range(len(masks)):
        _paint(out, row, plane, masks[plane])
    bars = points_of(board, seat), points_of(board, seat + 1), 3 * deck_size(board)
    for bar in range(len(bars)):
        for place in range(40):
            out[row, _FIRST_BAR + bar, place] = _BARS[bars[bar], place]


@kernel
def _paint(out: Observations, row: int, plane: int, cards: int) -> None:
    for byte in range(5):
        flags = (cards >> (8 * byte)) & 255
        for bit in range(8):
            out[row, plane, 8 * byte + bit] = _FLAGS[flags, bit]
