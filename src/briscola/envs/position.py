"""A game whose deck has no order yet: chance picks each card as it is drawn. OpenSpiel's state is one of these."""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from briscola.game.cards import ALL_CARDS
from briscola.game.rules import Board, advance, dealt, draw, opening

FACE_UP = 2
"""Where the first card goes, in place of a seat."""

_PLACES = np.arange(40)  # dealing from this tells which place of a deal the rules give to whom


class Event(NamedTuple):
    seat: int
    card: int
    played: bool  # or else received


class Position(NamedTuple):
    board: Board
    hands: tuple[int, int]
    waiting: tuple[int, ...] = ()  # who gets the next cards from chance
    events: tuple[Event, ...] = ()

    @classmethod
    def undealt(cls) -> "Position":
        seats = (0 if dealt(_PLACES, 0) >> place & 1 else 1 for place in range(6))
        return cls(opening(0), (0, 0), (FACE_UP, *seats))

    def __deepcopy__(self, _memo: Any) -> "Position":
        return self  # it is immutable, and OpenSpiel clones a state by deep copy

    @property
    def turned(self) -> bool:
        """Whether the face-up card is known."""
        return FACE_UP not in self.waiting

    def deck(self) -> list[int]:
        """The cards face down in the deck."""
        return ids(
            ALL_CARDS & ~(self.board.played | self.hands[0] | self.hands[1] | self.turned << self.board.briscola)
        )

    def receive(self, card: int) -> "Position":
        """After chance gives out `card`."""
        seat, waiting = self.waiting[0], self.waiting[1:]
        events = (*self.events, Event(seat, card, False))
        if seat == FACE_UP:
            return Position(opening(card), self.hands, waiting, events)
        return Position(self.board, _toggled(self.hands, seat, card), waiting, events)

    def play(self, card: int) -> "Position":
        """After the seat to move plays a card that it holds."""
        board, hands = advance(self.board, card), _toggled(self.hands, self.board.seat, card)
        waiting = []
        for place, seat in sorted((draw(_PLACES, board, seat), seat) for seat in range(2)):
            if place == 1 << 39:
                hands = _toggled(hands, seat, board.briscola)
            elif place:
                waiting.append(seat)
        return Position(board, hands, tuple(waiting), (*self.events, Event(self.board.seat, card, True)))

    def guess(self, seat: int, uniform: Callable[[], float]) -> "Position":
        """With the other hand drawn afresh from what `seat` has not seen. Who drew the face-up card keeps it."""
        face_up = self.hands[1 - seat] & 1 << self.board.briscola
        hidden = self.hands[1 - seat] ^ face_up
        pool = sorted(self.deck() + ids(hidden))
        other = face_up | sum(1 << _take(pool, uniform) for _ in range(hidden.bit_count()))
        return self._replace(hands=(other, self.hands[1]) if seat else (self.hands[0], other))

    def guess_history(self, seat: int, uniform: Callable[[], float]) -> list[int]:
        """A list of actions, drawn evenly from all those that look the same to `seat`."""
        held = ids(self.guess(seat, uniform).hands[1 - seat] & ~(1 << self.board.briscola))
        actions = []
        for actor, card, played in reversed(self.events):
            if actor == 1 - seat and not played:
                card = _take(held, uniform)
            elif actor == 1 - seat and card != self.board.briscola:
                held.append(card)
            actions.append(card)
        return actions[::-1]


def ids(mask: int) -> list[int]:
    """The card ids in a mask, in order. Searches call this often, so it visits only the bits that are set."""
    cards = []
    while mask:
        cards.append((mask & -mask).bit_length() - 1)
        mask &= mask - 1
    return cards


def _toggled(hands: tuple[int, int], seat: int, card: int) -> tuple[int, int]:
    return (hands[0], hands[1] ^ 1 << card) if seat else (hands[0] ^ 1 << card, hands[1])


def _take(cards: list[int], uniform: Callable[[], float]) -> int:
    return cards.pop(min(int(uniform() * len(cards)), len(cards) - 1))
