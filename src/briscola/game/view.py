"""What one seat can see."""

from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Self

import numpy as np

from briscola.game.cards import DECK, NO_CARD, Card, Exchange, Move, cards_of, mask_of
from briscola.game.checks import whole_number
from briscola.game.errors import BriscolaError
from briscola.game.hidden import sample_deal
from briscola.game.history import History
from briscola.game.notation import CardLike, CardsLike, parse_input, refuse_repeats
from briscola.game.rules import Board, exchange_card, rules_named, shows_partner, unseen

if TYPE_CHECKING:
    from briscola.game.record import Game


@dataclass(frozen=True)
class View:
    """A seat's hand, the card dealt face up, and every move made, in order. In pairs, its partner's hand once it shows.

    It has no field for a hidden hand or the deck. A view that no game could reach is refused.
    """

    hand: tuple[Card, ...]
    briscola: Card
    moves: tuple[Move, ...] = ()
    rules: str = "briscola"
    partner: tuple[Card, ...] = ()
    waiting_seat: int | None = None
    """The seat whose view this is, if it is not to move. Read `seat`."""

    def __post_init__(self) -> None:
        hand, [briscola], moves, partner = _read(self.hand, self.briscola, self.moves, self.partner)
        rules = rules_named(self.rules)
        parts = {"hand": tuple(sorted(hand)), "briscola": briscola, "moves": moves, "partner": tuple(sorted(partner))}
        vars(self).update(parts, rules=rules.name, history=History(briscola, moves, rules))
        refuse_repeats(hand + partner + self.history.cards, f"the hand{'s' * bool(partner)} and the moves")
        self.history.check()
        if self.waiting_seat is not None:
            seat = whole_number(self.waiting_seat, "the seat", 0, rules.seats - 1)
            vars(self)["waiting_seat"] = seat if seat != self.board.seat or self.history.finished else None
        elif self.history.finished:
            raise BriscolaError("the game is over: all 40 cards have been played")
        hands = self._seen_hands()
        self._check_sizes(hands)
        self._check_shown_cards(hands)

    @classmethod
    def parse(
        cls,
        hand: CardsLike,
        briscola: CardLike,
        moves: CardsLike = (),
        rules: str = "briscola",
        partner: CardsLike | None = (),
        seat: int | None = None,
        deck: str | None = None,
    ) -> Self:
        """Read a view from cards in any spelling: `Ad`, `asso di denari`, `3 de oros`. By default it is the mover's."""
        if deck is not None:
            hand, [briscola], moves, partner = _read(hand, briscola, moves, partner, deck)
        return cls(hand, briscola, moves, rules, partner, seat)  # type: ignore[arg-type]

    @cached_property
    def history(self) -> History:
        """What every seat sees."""
        return History(self.briscola, self.moves, rules_named(self.rules))

    @property
    def board(self) -> Board:
        return self.history.board

    @property
    def seats(self) -> int:
        return self.board.seats

    @property
    def seat(self) -> int:
        """Whose view this is. Seat 0 led the first trick."""
        return self.turn if self.waiting_seat is None else self.waiting_seat

    @property
    def turn(self) -> int:
        """The seat to move."""
        return self.board.seat

    @property
    def on_turn(self) -> bool:
        return self.waiting_seat is None

    @property
    def legal(self) -> tuple[Move, ...]:
        """This seat's cards, and then its exchange if it has one. Off turn there are none."""
        if not self.on_turn:
            return ()
        card = exchange_card(self.board, mask_of(self.hand)) if self.board.exchange else NO_CARD
        return self.hand if card == NO_CARD else (*self.hand, Exchange.of(card))

    @property
    def trump(self) -> int:
        """The trump suit, as `Card.suit` numbers it."""
        return self.briscola.suit

    @property
    def face_up(self) -> Card:
        """The card under the deck now, which an exchange changes. Once the deck is empty, the one that lay there."""
        return DECK[self.board.face_up]

    @property
    def trick(self) -> int:
        """The trick being played, from 1."""
        return self.history.trick

    @property
    def table(self) -> tuple[Card, ...]:
        """The cards of this trick so far, in order."""
        return self.history.table

    @property
    def led(self) -> Card | None:
        """The first card of this trick, or None before it."""
        return None if self.board.led == NO_CARD else DECK[self.board.led]

    @property
    def winning(self) -> Card | None:
        """The card that is winning this trick so far, or None before the lead."""
        return None if self.board.best == NO_CARD else DECK[self.board.best]

    @property
    def deck_size(self) -> int:
        """Cards left to draw, the face-up one included."""
        return self.history.deck_size

    @property
    def points(self) -> tuple[int, int]:
        """The points of this seat's side, then the other's."""
        board = self.board
        return (board.points1, board.points0) if self.seat % 2 else (board.points0, board.points1)

    @property
    def known(self) -> tuple[tuple[Card, ...], ...]:
        """By seat, the cards that everyone saw it take from under the deck, and that it still holds."""
        return tuple(map(self.history.known, range(self.seats)))

    @property
    def unseen(self) -> tuple[Card, ...]:
        """The cards in the hands that this seat cannot see, or face down in the deck."""
        return cards_of(unseen(self.board, mask_of(self.hand + self.partner)))

    def sample(self, seed: int | None = None) -> "Game":
        """A whole game, drawn evenly from all those that give this view."""
        from briscola.game.record import Game  # it is built on this module

        rng = np.random.default_rng(None if seed is None else whole_number(seed, "the seed"))
        hand, partner, moves = mask_of(self.hand), mask_of(self.partner), np.array(self.moves, np.int64)
        deal = sample_deal(self.history.boards, moves, self.seat, hand, partner, int(rng.integers(2**63)))
        return Game.of_ids(deal, self.moves, self.rules)

    def __str__(self) -> str:
        hand, moves, partner = (" ".join(map(str, cards)) for cards in (self.hand, self.moves, self.partner))
        parts = [f"hand {hand}", f"briscola {self.briscola}", f"moves {moves or 'none'}"]
        parts += [f"rules {self.rules}"] * (self.rules != "briscola") + [f"partner {partner}"] * bool(partner)
        return ", ".join(parts + [f"seat {self.seat}"] * (not self.on_turn))

    def _seen_hands(self) -> dict[int, tuple[Card, ...]]:
        """By seat, the hands that the rules show to this one."""
        seat = self.seat
        return {seat: self.hand, (seat + 2) % 4: self.partner} if shows_partner(self.board) else {seat: self.hand}

    def _check_sizes(self, hands: dict[int, tuple[Card, ...]]) -> None:
        if self.partner and len(hands) == 1:
            cause = "it shows only once the deck is empty" if self.seats == 4 else f"{self.rules} has no partners"
            raise BriscolaError(f"a partner's hand is given, but {cause}")
        for seat, hand in hands.items():
            if len(hand) != (size := self.history.hand_size(seat)):
                cards = f"{size} card{'s' * (size != 1)}"
                raise BriscolaError(f"in trick {self.trick} {self._name_of(seat)} must hold {cards}, not {len(hand)}")

    def _check_shown_cards(self, hands: dict[int, tuple[Card, ...]]) -> None:
        """A card that has lain face up must be where everyone saw it go."""
        for seat, hand in hands.items():
            if self.deck_size and self.face_up in hand:
                raise BriscolaError(f"the face-up card {self.face_up} is in the hand, but it is still under the deck")
            for holder, cards in enumerate(self.known if self.board.known else ()):
                for card in cards:
                    if (card in hand) != (holder == seat):
                        where = f"{'in' if card in hand else 'not in'} {self._name_of(seat)}"
                        who = self._holder(holder)
                        raise BriscolaError(
                            f"the face-up card {card} is {where}, but {who} {self.history.how_known(card)}"
                        )

    def _name_of(self, seat: int) -> str:
        return "the hand" if seat == self.seat else "the partner's hand"

    def _holder(self, seat: int) -> str:
        return "this seat" if seat == self.seat else "the other seat" if self.seats == 2 else f"seat {seat}"


def _read(
    hand: CardsLike, briscola: CardLike, moves: CardsLike, partner: CardsLike | None, deck: str | None = None
) -> list[tuple[Card, ...]]:
    fields = {"hand": hand, "briscola": [briscola], "moves": moves, "partner": () if partner is None else partner}
    return parse_input(fields, deck)
