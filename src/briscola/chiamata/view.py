"""What one seat can see."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Self

import numpy as np

from briscola.chiamata.moves import ChiamataMove, parse_with_cards
from briscola.chiamata.public import Public
from briscola.chiamata.rules import HAND_SIZE, SEATS
from briscola.game.cards import ALL_CARDS, Card, cards_of, mask_of
from briscola.game.checks import whole_number
from briscola.game.errors import BriscolaError
from briscola.game.notation import CardsLike, refuse_repeats

if TYPE_CHECKING:
    from briscola.chiamata.record import Game


@dataclass(frozen=True)
class View(Public):
    """A seat's hand, and every move made, in order.

    It has no field for another hand, or for the partner. A view that no game could reach is refused.
    """

    hand: tuple[Card, ...]
    moves: tuple[ChiamataMove, ...] = ()
    waiting_seat: int | None = None
    """The seat whose view this is, if it is not to move. Read `seat`."""

    def __post_init__(self) -> None:
        hand, moves = parse_with_cards(self.hand, "hand", self.moves)
        vars(self)["hand"] = tuple(sorted(hand))
        self._follow(moves)
        refuse_repeats(hand + self.cards, "the hand and the moves")
        if self.waiting_seat is not None:
            seat = whole_number(self.waiting_seat, "the seat", 0, SEATS - 1)
            vars(self)["waiting_seat"] = seat if seat != self.turn or self.finished else None
        elif self.finished:
            cause = "all five seats passed" if self.caller is None else "all 40 cards have been played"
            raise BriscolaError(f"the game is over: {cause}")
        if len(hand) != (size := HAND_SIZE - len(self._played_by(self.seat))):
            when = f"in trick {self.trick}" if self.called else "before the first trick"
            raise BriscolaError(f"{when} the hand must hold {size} card{'s' * (size != 1)}, not {len(hand)}")

    @classmethod
    def parse(cls, hand: CardsLike, moves: CardsLike = (), seat: int | None = None, deck: str | None = None) -> Self:
        """Read a view from cards in any spelling. By default it is that of the seat to move."""
        if deck is not None:
            hand, moves = parse_with_cards(hand, "hand", moves, deck)
        return cls(hand, moves, seat)  # type: ignore[arg-type]

    @property
    def seat(self) -> int:
        """Whose view this is. Seat 0 bid first."""
        return self.turn if self.waiting_seat is None else self.waiting_seat

    @property
    def on_turn(self) -> bool:
        return self.waiting_seat is None

    @property
    def legal(self) -> tuple[ChiamataMove, ...]:
        """The pass and the higher bids, or the four calls, or the hand. Off turn there are none."""
        return self._legal_with(mask_of(self.hand)) if self.on_turn else ()

    @property
    def partner(self) -> int | None:
        """The caller's partner, if this seat knows it: it holds the called card, or has seen it played."""
        return self.seat if self.called in self.hand else self.revealed_partner

    @property
    def unseen(self) -> tuple[Card, ...]:
        """The cards in the other four hands."""
        return cards_of(ALL_CARDS & ~mask_of(self.hand + self.cards))

    def sample(self, seed: int | None = None) -> "Game":
        """A whole game, drawn evenly from all those that give this view."""
        from briscola.chiamata.record import Game  # it is built on this module

        rng = np.random.default_rng(None if seed is None else whole_number(seed, "the seed"))
        unseen, deal = rng.permutation(self.unseen).tolist(), np.empty((HAND_SIZE, SEATS), np.int64)
        for seat in range(SEATS):
            known = self._played_by(seat) + self.hand * (seat == self.seat)
            deal[:, seat] = rng.permutation([*known, *(unseen.pop() for _ in range(HAND_SIZE - len(known)))])
        return Game(deal.ravel().tolist(), self.moves)

    def __str__(self) -> str:
        hand, moves = (" ".join(map(str, cards)) for cards in (self.hand, self.moves))
        return f"hand {hand}, moves {moves or 'none'}, rules {self.rules}" + f", seat {self.seat}" * (not self.on_turn)

    def _played_by(self, seat: int) -> tuple[Card, ...]:
        made = zip(self.moves, self.movers, strict=True)
        return tuple([move for move, mover in made if mover == seat and isinstance(move, Card)])
