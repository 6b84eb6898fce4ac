"""The forty cards, and the moves made with them.

A card's id is `10 * suit + rank`, and a set of cards is a 40-bit mask in an int64. A move's id is that of the card
played, or for an exchange, 40 more than that of the card given up.
"""

from collections.abc import Iterable
from typing import Self

import numpy as np
from numpy.typing import NDArray

from briscola.game.courts import court_rank
from briscola.game.errors import NotationError, quoted
from briscola.game.spellings import Spelling, spelling_of

Ints = NDArray[np.int64]
Floats = NDArray[np.floating]

RANKS = "A234567JNK"
SUITS = "dcsb"
RANK_NAMES = ("ace", "two", "three", "four", "five", "six", "seven", "jack", "knight", "king")
SUIT_NAMES = ("coins", "cups", "swords", "clubs")
NAMES = tuple(rank + suit for suit in SUITS for rank in RANKS)

SUIT = np.repeat(np.arange(4), 10)
POINTS = np.tile([11, 0, 10, 0, 0, 0, 0, 2, 3, 4], 4)
STRENGTH = np.tile([9, 0, 8, 1, 2, 3, 4, 5, 6, 7], 4)

TWO, SEVEN = RANKS.index("2"), RANKS.index("7")

NO_CARD = -1
EXCHANGE = 40
ALL_CARDS = (1 << 40) - 1
ONE_SUIT = (1 << 10) - 1


def move_id(spelling: Spelling, rank: int) -> int:
    """The id of the move that a text names, once its rank is known."""
    return EXCHANGE * spelling.exchange + 10 * spelling.suit + rank


def _parsed(move: object) -> int:
    """A move's id, from that or from its notation."""
    if isinstance(move, str):
        spelling = spelling_of(move)
        return move_id(spelling, court_rank(spelling, move, [spelling]) if spelling.rank is None else spelling.rank)
    if not isinstance(move, int | np.integer):
        raise NotationError(f"{quoted(move)} is not a card")
    return int(move)


class Card(int):
    """A card: its id as an integer, and its notation (`Ad`, `3c`) as a string."""

    __slots__ = ()

    def __new__(cls, card_id: int | str) -> Self:
        """The card with this id, or with this name in any spelling."""
        card_id = _parsed(card_id)
        if not 0 <= card_id < 40:
            raise NotationError(f"{card_id} is not a card id: ids run from 0 to 39")
        return super().__new__(cls, card_id)

    @property
    def suit(self) -> int:
        """0 to 3: coins, cups, swords, clubs."""
        return self // 10

    @property
    def rank(self) -> int:
        """0 to 9: ace, two to seven, jack, knight, king."""
        return self % 10

    @property
    def points(self) -> int:
        return int(POINTS[self])

    @property
    def strength(self) -> int:
        """Place in the suit's pecking order, from 0 (the two) to 9 (the ace)."""
        return int(STRENGTH[self])

    @property
    def name(self) -> str:
        """In English words, such as "ace of coins"."""
        return f"{RANK_NAMES[self.rank]} of {SUIT_NAMES[self.suit]}"

    def __bool__(self) -> bool:
        return True  # the ace of coins has id 0

    def __str__(self) -> str:
        return NAMES[self]

    def __repr__(self) -> str:
        return f"<Card {self}>"


DECK = tuple(Card(card_id) for card_id in range(40))


class Exchange(int):
    """The move that gives a 7 or a 2 of trumps for the face-up card: its id as an integer, and `x7s` as a string."""

    __slots__ = ()

    def __new__(cls, move_id: int | str) -> Self:
        """The exchange with this id, or with this notation."""
        given, move_id = move_id, _parsed(move_id)
        if not EXCHANGE <= move_id < EXCHANGE + 40:
            raise NotationError(f"{quoted(given)} is not an exchange: write x7s, or an id from 40 to 79")
        return super().__new__(cls, move_id)

    @classmethod
    def of(cls, card: int) -> Self:
        """The exchange that gives up this card."""
        return cls(EXCHANGE + Card(card))

    @property
    def card(self) -> Card:
        """The card given up."""
        return DECK[self - EXCHANGE]

    @property
    def name(self) -> str:
        return f"exchange of the {self.card.name}"

    def __str__(self) -> str:
        return f"x{self.card}"

    def __repr__(self) -> str:
        return f"<Exchange {self}>"


Move = Card | Exchange
MOVES: tuple[Move, ...] = (*DECK, *map(Exchange.of, DECK))
"""Every move, by its id."""


def mask_of(cards: Iterable[int]) -> int:
    """The mask of distinct cards."""
    return sum(1 << int(card) for card in cards)


def cards_of(mask: int) -> tuple[Card, ...]:
    """The cards in a mask, by id."""
    mask, cards = int(mask), []
    while mask:
        lowest = mask & -mask
        cards.append(DECK[lowest.bit_length() - 1])
        mask ^= lowest
    return tuple(cards)


def flags_of(masks: Ints) -> NDArray[np.bool_]:
    """Masks as rows of 40 flags."""
    return ((masks[..., None] >> np.arange(40)) & 1).astype(bool)
