"""A game whose deck has no order yet: chance picks each card as it is drawn. OpenSpiel's state is one of these."""

from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple

import numpy as np

from briscola.game.cards import ALL_CARDS, EXCHANGE, NO_CARD, Ints, cards_of, mask_of
from briscola.game.jit import kernel
from briscola.game.rules import (
    FACE_UP_PLACE,
    Board,
    Rules,
    after_move,
    board_at,
    dealt,
    draw_place,
    exchange_card,
    known_cards,
    opening,
    put_board,
    seat_after,
    shows_partner,
)

FACE_UP = -1
"""Where the first card goes, in place of a seat."""

Uniform = Callable[[], float]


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

    def deck(self) -> list[int]:
        """The cards face down in the deck."""
        return ids(ALL_CARDS & ~(self.board.played | sum(self.hands) | (self.turned << self.board.face_up)))

    def legal(self) -> list[int]:
        """The ids of the mover's moves."""
        hand = self.hands[self.board.seat]
        card = exchange_card(self.board, hand) if self.board.exchange else NO_CARD
        return ids(hand) if card == NO_CARD else [*ids(hand), EXCHANGE + card]

    def shown_partner(self, seat: int) -> int | None:
        """The seat whose hand this one sees beside its own, once the last cards have been drawn."""
        shows = self.board.seats > 2 and not self.waiting and shows_partner(self.board)
        return seat_after(self.board, seat, 2) if shows else None

    def receive(self, card: int) -> "ChanceGame":
        """After chance gives out `card`."""
        seat, waiting = self.waiting[0], self.waiting[1:]
        events = (*self.events, Event(seat, card, False))
        if seat == FACE_UP:
            return ChanceGame(opening(card, self.board.seats, self.board.exchange), self.hands, waiting, events)
        return ChanceGame(self.board, _toggled(self.hands, seat, 1 << card), waiting, events)

    def play(self, move: int) -> "ChanceGame":
        """After the seat to move makes a legal move."""
        boards, places = _after(np.array([self.board]), move)
        board, mover = Board._make(boards[0].tolist()), self.board.seat
        taken = 1 << self.board.face_up if move >= EXCHANGE else 0
        hands, waiting = _toggled(self.hands, mover, (1 << (move % EXCHANGE)) | taken), []
        for place, seat in sorted(zip(places.tolist(), range(board.seats), strict=True)):
            if place == FACE_UP_PLACE:
                hands = _toggled(hands, seat, 1 << board.face_up)
            elif place != NO_CARD:
                waiting.append(seat)
        return ChanceGame(board, hands, tuple(waiting), (*self.events, Event(mover, move, True)))

    def guess(self, seat: int, uniform: Uniform) -> "ChanceGame":
        """With the hands that `seat` cannot see drawn afresh. Who was seen to take a card keeps it."""
        seen = seat, self.shown_partner(seat)
        hidden = [0 if other in seen else self._private(other) for other in range(len(self.hands))]
        pool = sorted(self.deck() + ids(sum(hidden)))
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
    return list(map(int, cards_of(mask)))


def _toggled(hands: tuple[int, ...], seat: int, cards: int) -> tuple[int, ...]:
    return (*hands[:seat], hands[seat] ^ cards, *hands[seat + 1 :])


def _take(cards: list[int], uniform: Uniform) -> int:
    return cards.pop(min(int(uniform() * len(cards)), len(cards) - 1))


@kernel
def _after(boards: Ints, move: int) -> tuple[Ints, Ints]:
    """The one board after a move, and the place in the deal that each seat then draws from, if any."""
    board = after_move(board_at(boards, 0), move)
    put_board(boards, 0, board)
    places = np.full(board.seats, NO_CARD)
    for seat in range(board.seats if move < EXCHANGE else 0):
        places[seat] = draw_place(board, seat)
    return boards, places
