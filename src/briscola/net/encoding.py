"""The parts that the nets' inputs are made of. Each is a few flags in an int64.

Suits are relabelled so that trumps come first and the rest are sorted by their contents: all 24
namings of a position become one input. Amounts are thermometer codes (the lowest n flags set).
"""

import numpy as np

from briscola.game.bits import count, nth
from briscola.game.cards import NO_CARD, ONE_SUIT, POINTS, STRENGTH, SUIT
from briscola.game.jit import helper
from briscola.game.rules import DRAW_POINTS, Board, has_won, known_cards, points_of, seat_after, takes

CARDS = 40
"""The flags that a set of cards takes. The rest of its word holds something smaller."""
RANKS_FLAGS, SUMMARY_FLAGS, PROSPECTS_FLAGS, CARD_FLAGS, EXCHANGE_FLAGS = 20, 44, 20, 14, 43

_HOLDS = (np.arange(1024)[:, None] >> np.arange(10)) & 1
_BY_STRENGTH = _HOLDS @ (1 << STRENGTH[:10])
_SUIT_POINTS = _HOLDS @ POINTS[:10]
_ACES = sum(1 << (10 * suit) for suit in range(4))
_LOADS = _ACES | (_ACES << 2)  # aces and threes
_STRONGER = np.array(
    [sum(1 << c for c in range(40) if SUIT[c] == SUIT[card] and STRENGTH[c] > STRENGTH[card]) for card in range(40)]
)

Places = tuple[int, int, int, int]
"""For each suit, where its ten flags start after relabelling."""


@helper
def _suit(mask: int, suit: int) -> int:
    return (mask >> (10 * suit)) & ONE_SUIT


@helper
def _sort_key(suit: int, trump: int, first: int, second: int, third: int, tie: int) -> int:
    key = 1 if suit == trump else 0
    for mask in (first, second, third):
        key = (key << 10) | _BY_STRENGTH[_suit(mask, suit)]
    key = (key << 8) | ((tie >> (8 * suit)) & 255)
    return (key << 2) | suit


@helper
def suit_places(trump: int, first: int, second: int, third: int, tie: int) -> Places:
    """Order the suits by their cards in three masks, then by their byte of `tie`."""
    a, b = _sort_key(0, trump, first, second, third, tie), _sort_key(1, trump, first, second, third, tie)
    c, d = _sort_key(2, trump, first, second, third, tie), _sort_key(3, trump, first, second, third, tie)
    return places_by(a, b, c, d)


@helper
def places_by(a: int, b: int, c: int, d: int) -> Places:
    """Each suit's place, from four different keys. The highest goes first."""
    return (
        10 * ((b > a) + (c > a) + (d > a)),
        10 * ((a > b) + (c > b) + (d > b)),
        10 * ((a > c) + (b > c) + (d > c)),
        10 * ((a > d) + (b > d) + (c > d)),
    )


@helper
def relabel(mask: int, places: Places) -> int:
    relabelled = 0
    for suit in range(4):
        relabelled |= _suit(mask, suit) << places[suit]
    return relabelled


@helper
def relabel_card(card: int, places: Places) -> int:
    return places[SUIT[card]] + card - 10 * SUIT[card]


@helper
def recent_card(board: Board, age: int) -> int:
    """The card played so many plies ago, 0 being the last, and 7 at most."""
    return (board.recent >> (8 * age)) & 63


@helper
def recent_seat(board: Board, age: int) -> int:
    return (board.recent >> (8 * age + 6)) & 3


@helper
def recent_suits(board: Board, newest: int, plies: int) -> int:
    """A byte for each suit, saying when it was played in so many plies back from the age `newest`."""
    suits = 0
    for age in range(plies):
        suits |= (128 >> age) << (8 * SUIT[recent_card(board, newest + age)])
    return suits


@helper
def level(amount: int, flags: int) -> int:
    return (1 << min(max(amount, 0), flags)) - 1


@helper
def suit_and_rank(relabelled: int) -> int:
    """A card in 14 flags."""
    return (1 << SUIT[relabelled]) | (1 << (4 + relabelled % 10))


@helper
def face_up_rank(board: Board) -> int:
    """10 flags."""
    return 1 << (board.face_up % 10)


@helper
def score(points: int) -> int:
    """Fours, then ones, up to the fewest points that win."""
    fours, ones = divmod(min(points, DRAW_POINTS + 1), 4)
    return level(fours, 15) | (level(ones, 3) << 15)


@helper
def plain_ranks(relabelled: int) -> int:
    """The ranks held in a plain suit, then those held in two."""
    a, b, c = _suit(relabelled, 1), _suit(relabelled, 2), _suit(relabelled, 3)
    in_one, in_two = a | b | c, (a & b) | (a & c) | (b & c)
    return in_one | (in_two << 10)


@helper
def summary(board: Board, hidden: int) -> int:
    """The trumps, plain loads and points among the hidden cards (relabelled), and how far the mover's side leads."""
    points = 0
    for suit in range(4):
        points += _SUIT_POINTS[_suit(hidden, suit)]
    ahead = points_of(board, board.seat) - points_of(board, board.seat + 1)
    trumps, loads = level(count(hidden & ONE_SUIT), 8), level(count(hidden & _LOADS & ~ONE_SUIT), 6)
    points_out, lead, deficit = 1 << min(points // 9, 11), level((ahead + 3) // 5, 9), level((3 - ahead) // 5, 9)
    return trumps | (loads << 8) | (points_out << 14) | (lead << 26) | (deficit << 35)


@helper
def _card_prospects(card: int, board: Board, hidden: int) -> int:
    """The hidden cards and loads above a card in hand, its rank, if it is a trump, and if it beats the table."""
    above, trump = hidden & _STRONGER[card], SUIT[board.briscola]
    cards_above, loads_above, rank = level(count(above), 4), level(count(above & _LOADS), 2), 1 << (card % 10)
    loses_or_takes = 0 if board.best == NO_CARD else 1 << takes(board.best, card, trump)
    return cards_above | (loads_above << 4) | (rank << 6) | ((SUIT[card] == trump) << 16) | (loses_or_takes << 17)


@helper
def prospects(hand: int, board: Board, hidden: int, places: Places) -> int:
    """What each card of a hand has before it, in the order of the relabelled hand."""
    held, flags = relabel(hand, places), 0
    for slot in range(count(hand)):
        card = nth(hand, slot)
        cards_below = count(held & ((1 << relabel_card(card, places)) - 1))
        flags |= _card_prospects(card, board, hidden) << (PROSPECTS_FLAGS * cards_below)
    return flags


@helper
def exchange_state(board: Board) -> int:
    """By seat from the mover, the trumps known to be in its hand. Then, with the exchange, who has won a trick."""
    flags = 0
    for steps in range(board.seats):
        flags |= _suit(known_cards(board, seat_after(board, board.seat, steps)), SUIT[board.briscola]) << (10 * steps)
    may_exchange = 1 | (has_won(board, board.seat) << 1) | (has_won(board, board.seat + 1) << 2)
    return flags | ((board.exchange * may_exchange) << CARDS)
