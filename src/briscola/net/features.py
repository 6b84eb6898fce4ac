"""What the two networks see, as words of 64 flags. Changing this changes the model format.

Suits are relabelled so that trumps come first and the rest are sorted by their contents: all 24
namings of a position become one input. Amounts are thermometer codes (the lowest n flags set).
"""

import numpy as np

from briscola.game.bits import count, nth
from briscola.game.cards import NO_CARD, ONE_SUIT, POINTS, STRENGTH, SUIT, Ints
from briscola.game.jit import kernel
from briscola.game.rules import Board, board_at, points_of, takes, unseen

VIEW_WORDS = 9
POSITION_WORDS = 5
CARELESS_FLAG = 1 << 58
"""Says that a seat plays most of its cards at random. Only nets that were trained with it may be given it.

In a view's first word it marks the other seat. In a position's first word it marks the winner, in its second the loser.
"""

_HOLDS = np.arange(1024)[:, None] >> np.arange(10) & 1
_BY_STRENGTH = _HOLDS @ (1 << STRENGTH[:10])
_SUIT_POINTS = _HOLDS @ POINTS[:10]
_ACES = sum(1 << 10 * suit for suit in range(4))
_LOADS = _ACES | _ACES << 2  # aces and threes
_STRONGER = np.array(
    [sum(1 << c for c in range(40) if SUIT[c] == SUIT[card] and STRENGTH[c] > STRENGTH[card]) for card in range(40)]
)

Places = tuple[int, int, int, int]
"""For each suit, where its ten flags start after relabelling."""


@kernel
def _suit(mask: int, suit: int) -> int:
    return mask >> 10 * suit & ONE_SUIT


@kernel
def _key(suit: int, trump: int, first: int, second: int, third: int, tie: int) -> int:
    key = 1 if suit == trump else 0
    for mask in (first, second, third):
        key = key << 10 | _BY_STRENGTH[_suit(mask, suit)]
    return (key << 8 | tie >> 8 * suit & 255) << 2 | suit


@kernel
def _places(trump: int, first: int, second: int, third: int, tie: int) -> Places:
    """Order the suits by their cards in three masks, then by their byte of `tie`."""
    a, b = _key(0, trump, first, second, third, tie), _key(1, trump, first, second, third, tie)
    c, d = _key(2, trump, first, second, third, tie), _key(3, trump, first, second, third, tie)
    return (
        10 * ((b > a) + (c > a) + (d > a)),
        10 * ((a > b) + (c > b) + (d > b)),
        10 * ((a > c) + (b > c) + (d > c)),
        10 * ((a > d) + (b > d) + (c > d)),
    )


@kernel
def _relabel(mask: int, places: Places) -> int:
    relabelled = 0
    for suit in range(4):
        relabelled |= _suit(mask, suit) << places[suit]
    return relabelled


@kernel
def _relabel_card(card: int, places: Places) -> int:
    return places[SUIT[card]] + card - 10 * SUIT[card]


@kernel
def _level(amount: int, flags: int) -> int:
    return (1 << min(max(amount, 0), flags)) - 1


@kernel
def _score(points: int) -> int:
    """18 flags: fours, then ones, up to the 61 that wins."""
    points = min(points, 61)
    return _level(points >> 2, 15) | _level(points & 3, 3) << 15


@kernel
def _points_in(mask: int) -> int:
    points = 0
    for suit in range(4):
        points += _SUIT_POINTS[_suit(mask, suit)]
    return points


@kernel
def _plain_ranks(relabelled: int) -> int:
    """20 flags: the ranks held in a plain suit, then those held in two."""
    a, b, c = _suit(relabelled, 1), _suit(relabelled, 2), _suit(relabelled, 3)
    return a | b | c | ((a & b) | (a & c) | (b & c)) << 10


@kernel
def _summary(board: Board, hidden: int) -> int:
    """44 flags: trumps, loads and points still hidden (relabelled), and the mover's lead."""
    ahead = points_of(board, board.seat) - points_of(board, 1 - board.seat)
    return (
        _level(count(hidden & ONE_SUIT), 8)
        | _level(count(hidden & _LOADS & ~ONE_SUIT), 6) << 8
        | 1 << 14 + min(_points_in(hidden) // 9, 11)
        | _level((ahead + 3) // 5, 9) << 26
        | _level((3 - ahead) // 5, 9) << 35
    )


@kernel
def _past_trick(board: Board, age: int, places: Places) -> tuple[int, int]:
    """A finished trick, 0 being the last: the other seat's card as a mask, and 19 flags for ours and how it went."""
    if age >= board.ply >> 1:
        return 0, 0
    plies = board.recent >> 8 * (board.ply & 1) + 16 * age
    led, answer, we_answered = plies >> 8 & 63, plies & 63, plies >> 6 & 1 == board.seat
    ours, theirs = _relabel_card(answer if we_answered else led, places), led if we_answered else answer
    outcome = 2 * (SUIT[answer] == SUIT[led]) + takes(led, answer, SUIT[board.briscola])
    return 1 << _relabel_card(theirs, places), 1 << SUIT[ours] | 16 << ours % 10 | 1 << 14 + outcome | we_answered << 18


@kernel
def _recent_suits(board: Board) -> int:
    """A byte for each suit, saying when it was played in the tricks that are remembered."""
    plies, suits = board.recent >> 8 * (board.ply & 1), 0
    for age in range(2 * min(3, board.ply >> 1)):
        suits |= 128 >> age << 8 * SUIT[plies >> 8 * age & 63]
    return suits


@kernel
def _prospects(card: int, board: Board, hidden: int) -> int:
    """19 flags for a card in hand: the hidden cards above it, its rank, and if it is a trump and takes the trick."""
    above, trump = hidden & _STRONGER[card], SUIT[board.briscola]
    flags = _level(count(above), 4) | _level(count(above & _LOADS), 2) << 4 | 64 << card % 10
    flags |= (SUIT[card] == trump) << 16
    return flags if board.led == NO_CARD else flags | 1 << 17 + takes(board.led, card, trump)


@kernel
def view_features(hands: Ints, boards: Ints) -> tuple[Ints, Ints]:
    """The card net's inputs for views with three cards, and [n, 3] the output that values each card."""
    bits, outputs = np.empty((len(hands), VIEW_WORDS), np.int64), np.empty((len(hands), 3), np.int64)
    for row in range(len(hands)):
        hand, board = hands[row], board_at(boards, row)
        hidden, table = unseen(board, hand), 0 if board.led == NO_CARD else 1 << board.led
        places = _places(SUIT[board.briscola], table, hand, hidden, _recent_suits(board))
        held, out = _relabel(hand, places), _relabel(hidden, places)
        last, second, third = (
            _past_trick(board, 0, places),
            _past_trick(board, 1, places),
            _past_trick(board, 2, places),
        )
        bits[row, 0] = held | 1 << 40 + board.briscola % 10 | (board.ply & 1) << 50
        bits[row, 1] = out | _level(board.ply >> 1, 16) << 40
        bits[row, 2] = _relabel(table, places) | _score(points_of(board, board.seat)) << 40
        bits[row, 3] = last[0] | _score(points_of(board, 1 - board.seat)) << 40
        bits[row, 4] = second[0]
        bits[row, 5] = _summary(board, out) | _plain_ranks(held) << 44
        bits[row, 6] = last[1] | second[1] << 20 | third[1] << 40
        bits[row, 7] = third[0]
        bits[row, 8] = 0
        for slot in range(3):
            card = nth(hand, slot)
            outputs[row, slot] = output = _relabel_card(card, places)
            bits[row, 8] |= _prospects(card, board, hidden) << 20 * count(held & (1 << output) - 1)
    return bits, outputs


@kernel
def position_features(winners: Ints, losers: Ints, boards: Ints) -> Ints:
    """The value net's inputs after a trick and before the draw: both two-card hands, but no deck order."""
    bits = np.empty((len(winners), POSITION_WORDS), np.int64)
    for row in range(len(winners)):
        board = board_at(boards, row)
        hidden = unseen(board, winners[row] | losers[row])
        places = _places(SUIT[board.briscola], winners[row], losers[row], hidden, 0)
        won, lost, out = _relabel(winners[row], places), _relabel(losers[row], places), _relabel(hidden, places)
        bits[row, 0] = won | _score(points_of(board, board.seat)) << 40
        bits[row, 1] = lost | _score(points_of(board, 1 - board.seat)) << 40
        bits[row, 2] = out | _level((board.ply >> 1) - 1, 15) << 40
        bits[row, 3] = _plain_ranks(won) | _plain_ranks(lost) << 20 | 1 << 40 + board.briscola % 10
        bits[row, 4] = _summary(board, out)
    return bits
