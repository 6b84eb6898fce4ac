"""What a seat sees, as nine planes of 40 numbers from 0 to 1. In the first six, place `i` is card id `i`.

The last three are bars, filled from the left: 3 points a place, or 1 card a place.
"""

import numpy as np
from numpy.typing import NDArray

from briscola.game.batch import Views
from briscola.game.cards import NO_CARD, ONE_SUIT, SUIT, Ints
from briscola.game.jit import kernel
from briscola.game.rules import ENDGAME_PLY, board_at, points_of, unseen

PLANES = ("hand", "table", "trumps", "briscola", "played", "unseen", "own points", "other points", "deck")
SHAPE = (len(PLANES), 40)

Observations = NDArray[np.float32]

_FLAGS = (np.arange(256)[:, None] >> np.arange(8) & 1).astype(np.float32)
_BARS = ((np.arange(121)[:, None] - 3 * np.arange(40)) / 3).clip(0, 1).astype(np.float32)


def observe(views: Views) -> Observations:
    """[n, 9, 40] what each mover sees. With this, a policy trained on `Briscola-v0` plays as an agent."""
    return observe_seats(views.hands, views.boards, np.ascontiguousarray(views.board.seat))


@kernel
def observe_seats(hands: Ints, boards: Ints, seats: Ints) -> Observations:
    """[n, 9, 40] for seats that hold `hands`. They need not be to move, and the games may be over."""
    out = np.empty((len(hands), *SHAPE), np.float32)
    for row in range(len(hands)):
        hand, board, seat = hands[row], board_at(boards, row), seats[row]
        table = 0 if board.led == NO_CARD else 1 << board.led
        trumps = ONE_SUIT << 10 * SUIT[board.briscola]
        masks = hand, table, trumps, 1 << board.briscola, board.played, unseen(board, hand)
        for plane in range(6):
            for byte in range(5):
                flags = masks[plane] >> 8 * byte & 255
                for bit in range(8):
                    out[row, plane, 8 * byte + bit] = _FLAGS[flags, bit]
        bars = points_of(board, seat), points_of(board, 1 - seat), 3 * max(0, ENDGAME_PLY - board.ply // 2 * 2)
        for bar in range(3):
            for place in range(40):
                out[row, 6 + bar, place] = _BARS[bars[bar], place]
    return out
