"""A game whose deck has no order yet: chance picks each card as it is drawn. OpenSpiel's state is one of these."""

from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple

import numpy as np

from briscola.game.cards import ALL_CARDS, EXCHANGE, NO_CARD, ONE_SUIT, cards_of, mask_of
from briscola.game.jit import kernel
from briscola.game.rules import (
    FACE_UP_PLACE,
    Board,
    Rules,
    advance,
    dealt,
    draw_place,
    exchange_card,
    exchanged,
    known_cards,
    opening,
    partner_of,
    price_of,
    shows_partner,
)

FACE_UP = -1
"""Where the first card goes, in place of a seat."""

Uniform = Callable[[], float]

_BY_SUIT = [[list(map(int, cards_of(ranks << 10 * suit))) for ranks in range(ONE_SUIT + 1)] for suit in range(4)]


class Event(NamedTuple):
    seat: int
    move: int  # or the card received
    played: bool  # or else received from chance


class ChanceGame(NamedTuple):
    board: Board
    hands: tuple[int, ...]
    waiting: tuple[int, ...] = ()  # who gets the next cards from chance
    events: tuple[Event, ...] = ()

    def __deepcopy__(self, _memo: Any) -> "ChanceGame":
        return self  # it is immutable, and OpenSpiel clones a state by deep copy

    @property
    def turned(self) -> bool:
        """Whether the face-up card is known."""
        return FACE_UP not in self.waiting

    @property
    def deck(self) -> int:
        """The cards face down in the deck, as a mask."""
        return ALL_CARDS & ~(self.board.played | sum(self.hands) | (self.turned << self.board.face_up))

    def actions(self) -> list[int]:
        """The mover's cards, and then 40 if it may exchange."""
        hand = self.hands[self.board.seat]
        may_exchange = self.board.exchange and exchange_card(self.board, hand) != NO_CARD
        return [*ids(hand), EXCHANGE] if may_exchange else ids(hand)

    def shown_partner(self, seat: int) -> int | None:
        """The seat whose hand this one sees beside its own, once the last cards have been drawn."""
        return partner_of(seat) if not self.waiting and shows_partner(self.board) else None

    def receive(self, card: int) -> "ChanceGame":
        """After chance gives out `card`."""
        seat, waiting = self.waiting[0], self.waiting[1:]
        events = (*self.events, Event(seat, card, False))
        if seat == FACE_UP:
            return ChanceGame(opening(card, self.board.seats, self.board.exchange), self.hands, waiting, events)
        return ChanceGame(self.board, _toggled(self.hands, seat, 1 << card), waiting, events)

    def play(self, action: int) -> "ChanceGame":
        """After the seat to move takes a legal action."""
        before, hands = self.board, self.hands
        waiting: tuple[int, ...] = ()
        if action == EXCHANGE:
            move = EXCHANGE + (card := price_of(before.face_up))
            board, hands = exchanged(before, card), _toggled(hands, before.seat, (1 << card) | (1 << before.face_up))
        else:
            move, board, hands = action, _advance(*before, action), _toggled(hands, before.seat, 1 << action)
            waiting, last = _drawers(board.seats, board.ply, board.seat)
            if last is not None:
                hands = _toggled(hands, last, 1 << board.face_up)
        return ChanceGame(board, hands, waiting, (*self.events, Event(before.seat, move, True)))

    def guess(self, seat: int, uniform: Uniform) -> "ChanceGame":
        """With the hands that `seat` cannot see drawn afresh. Who was seen to take a card keeps it."""
        seen = seat, self.shown_partner(seat)
        hidden = [0 if other in seen else self._private(other) for other in range(len(self.hands))]
        pool = sorted(ids(self.deck) + ids(sum(hidden)))
        guesses = [mask_of(_take(pool, uniform) for _ in range(cards.bit_count())) for cards in hidden]
        hands = ((hand ^ old) | new for hand, old, new in zip(self.hands, hidden, guesses, strict=True))
        return self._replace(hands=tuple(hands))

    def guess_history(self, seat: int, uniform: Uniform) -> list[int]:
        """A list of chance's cards and the seats' moves, drawn evenly from all those that look the same to `seat`.

        Going backwards, each card that chance gave another seat is one of those that this seat is known to hold then.
        """
        guess = self.guess(seat, uniform)
        held = {other: ids(guess._private(other)) for other in range(len(self.hands)) if other != seat}
        given_up = [event.move - EXCHANGE for event in self.events if event.move >= EXCHANGE]
        history = []
        for actor, move, played in reversed(self.events):
            if actor in held and not played:
                move = _take(held[actor], uniform)
            elif actor in held and move not in (self.board.briscola, *given_up):
                held[actor].append(move % EXCHANGE)
            history.append(move)
        return history[::-1]

    def _private(self, seat: int) -> int:
        """The cards of a hand that chance gave it."""
        return self.hands[seat] & ~known_cards(self.board, seat) if self.board.known else self.hands[seat]


@cache
def undealt(rules: Rules) -> ChanceGame:
    places = np.arange(40)  # dealing from this tells which place of a deal the rules give to whom
    owners = {place: seat for seat in range(rules.seats) for place in ids(dealt(places, seat, rules.seats))}
    waiting = (FACE_UP, *(owners[place] for place in sorted(owners)))
    return ChanceGame(opening(0, rules.seats, int(rules.exchange)), (0,) * rules.seats, waiting)


def ids(mask: int) -> list[int]:
    """The cards in a mask, in order, as plain integers."""
    coins, cups, swords, clubs = _BY_SUIT
    return coins[mask & ONE_SUIT] + cups[mask >> 10 & ONE_SUIT] + swords[mask >> 20 & ONE_SUIT] + clubs[mask >> 30]


def _toggled(hands: tuple[int, ...], seat: int, cards: int) -> tuple[int, ...]:
    return (*hands[:seat], hands[seat] ^ cards, *hands[seat + 1 :])


def _take(cards: list[int], uniform: Uniform) -> int:
    return cards.pop(min(int(uniform() * len(cards)), len(cards) - 1))


@cache
def _drawers(seats: int, ply: int, mover: int) -> tuple[tuple[int, ...], int | None]:
    """On reaching such a board: the seats that draw a face-down card, in order, and any that takes the face-up one."""
    board = opening(0, seats, 0)._replace(ply=ply, seat=mover)
    places = {place: seat for seat in range(seats) if (place := draw_place(board, seat)) != NO_CARD}
    last = places.pop(FACE_UP_PLACE, None)
    return tuple(places[place] for place in sorted(places)), last


@kernel
def _advance(*fields_and_card: Any) -> Board:
    """`advance`. Numba takes several times as long to read a `Board` from Python as to read its fields."""
    return advance(Board(*fields_and_card[:-1]), fields_and_card[-1])
