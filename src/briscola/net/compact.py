"""The compact form of the game: 50 unscaled numbers in, one of 3 actions out.

The DQN baselines and `BriscaCompact-v0` share it. It follows the experiment at github.com/hcortizcolon/briscas-rl.

| Places | Numbers                                                                  |
|--------|--------------------------------------------------------------------------|
| 0-2    | the hand's card ids, sorted, then -1                                     |
| 3, 4   | the face-up card's id, and its suit                                      |
| 5, 6   | the table: the card led or -1, then -1, as a full trick is taken at once |
| 7-46   | 1 for each card played, the one on the table included                    |
| 47     | cards left in the deck, the face-up one included                         |
| 48, 49 | own points, and the opponent's                                           |

Action `a` plays the card at place `a`, wrapping round a hand of fewer than three.
"""

from typing import Literal, get_args

import numpy as np
from numpy.typing import NDArray

from briscola.game.batch import Views
from briscola.game.bits import count, nth
from briscola.game.cards import NO_CARD, STRENGTH, SUIT, Ints
from briscola.game.errors import BriscolaError, quoted
from briscola.game.jit import kernel
from briscola.game.rules import ENDGAME_PLY, TOTAL_POINTS, Board, board_at, deck_size, points_of, require_plain

SIZE = 50
ACTIONS = 3
LOW = np.array([-1] * 3 + [0, 0] + [-1] * 2 + [0] * 43, np.float32)
HIGH = np.array([39] * 4 + [3] + [39] * 2 + [1] * 40 + [ENDGAME_PLY, TOTAL_POINTS, TOTAL_POINTS], np.float32)

HandOrder = Literal["id", "value"]
"""By card id, or by value: from the two up to the ace, so by points too, with equal ranks by id."""

Observations = NDArray[np.float32]


def is_by_value(order: str) -> bool:
    """The flag that the kernels take for a hand order."""
    if order not in get_args(HandOrder):
        raise BriscolaError(f"the hand order must be 'id' or 'value', not {quoted(order)}")
    return order == "value"


def encode(views: Views, order: HandOrder = "id") -> Observations:
    """[n, 50] what each mover sees."""
    require_plain(views.rules, "the compact form of the game, which the DQNs play,")
    return encode_seats(views.hands, views.boards, np.ascontiguousarray(views.board.seat), is_by_value(order))


def decode(hands: Ints, actions: Ints, order: HandOrder = "id") -> Ints:
    """The card that each action plays from each hand. No hand may be empty."""
    actions = np.ascontiguousarray(actions, np.int64)
    if actions.shape != hands.shape or ((actions < 0) | (actions >= ACTIONS)).any():
        raise BriscolaError(f"expected {len(hands)} actions, each 0, 1 or 2")
    return _decode_all(hands, actions, is_by_value(order))


@kernel
def action_card(hand: int, action: int, by_value: bool) -> int:
    """The card that an action plays from a hand that is not empty."""
    size = count(hand)
    place = action % size
    if by_value:
        for slot in range(size):
            card, below = nth(hand, slot), 0
            for other in range(size):
                below += STRENGTH[nth(hand, other)] < STRENGTH[card] + (other < slot)
            if below == place:
                return card
    return nth(hand, place)


@kernel
def encode_into(out: Observations, hand: int, board: Board, seat: int, by_value: bool) -> None:
    """Write the 50 numbers of `seat`, which holds `hand`. It need not be to move, and the game may be over."""
    for place in range(ACTIONS):
        out[place] = action_card(hand, place, by_value) if place < count(hand) else NO_CARD
    out[3], out[4] = board.briscola, SUIT[board.briscola]
    out[5], out[6] = board.led, NO_CARD
    for card in range(40):
        out[7 + card] = (board.played >> card) & 1
    out[47] = deck_size(board)
    out[48], out[49] = points_of(board, seat), points_of(board, 1 - seat)


@kernel
def encode_seats(hands: Ints, boards: Ints, seats: Ints, by_value: bool) -> Observations:
    """[n, 50] `encode_into` for each row."""
    out = np.empty((len(hands), SIZE), np.float32)
    for row in range(len(hands)):
        encode_into(out[row], hands[row], board_at(boards, row), seats[row], by_value)
    return out


@kernel
def _decode_all(hands: Ints, actions: Ints, by_value: bool) -> Ints:
    cards = np.empty(len(hands), np.int64)
    for row in range(len(hands)):
        cards[row] = action_card(hands[row], actions[row], by_value)
    return cards
