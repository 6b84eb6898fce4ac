"""A game of Chiamata, finished or not, with its JSON record, and what one seat can see of it."""

import json
import os
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Self

import numpy as np

from briscola.chiamata.moves import ChiamataMove, parse_move, parse_with_cards
from briscola.chiamata.public import Public
from briscola.chiamata.rules import HAND_SIZE, NAME, SEATS, States, dealt, is_legal, make_move, openings
from briscola.game.cards import ALL_CARDS, DECK, Card, Ints, cards_of, mask_of
from briscola.game.checks import whole_number
from briscola.game.documents import check_format, read_file, read_json
from briscola.game.errors import BriscolaError, quoted
from briscola.game.jit import kernel
from briscola.game.notation import CardsLike, parse_deal, refuse_repeats
from briscola.game.record import FORMAT, VERSION
from briscola.game.rules import is_chiamata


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


@dataclass(frozen=True, init=False)
class Game(Public):
    """A deal and the moves made from it. Seat 0 bids first, and leads the first trick. Games are immutable."""

    deal: tuple[Card, ...]
    moves: tuple[ChiamataMove, ...]

    if TYPE_CHECKING:  # no field: it follows from those above
        hands: Ints  # [5] masks

    def __init__(self, deal: CardsLike, moves: CardsLike = (), deck: str | None = None) -> None:
        deal, moves = parse_with_cards(deal, "deal", moves, deck)
        deal = parse_deal(deal)
        vars(self).update(deal=deal, moves=(), state=openings(1), hands=dealt(np.array(deal, np.int64))[0])
        self._make(moves)

    @classmethod
    def shuffled(cls, seed: int | None = None) -> Self:
        """A new game on a random deal."""
        rng = np.random.default_rng(None if seed is None else whole_number(seed, "the seed"))
        return cls([DECK[card] for card in rng.permutation(len(DECK))])

    @classmethod
    def from_json(cls, text: str | bytes, deck: str | None = None) -> Self:
        """Read a record of up to 64 KB. Cards may be in any spelling, and unknown keys are ignored."""
        record = read_json(text, "the game record")
        check_format(record, FORMAT, VERSION, "the game record")
        if not is_chiamata(rules := record.get("rules", "briscola")):
            raise BriscolaError(
                f"the game record is of the rules {quoted(rules)}, not {NAME}: read it as a briscola.Game"
            )
        for key in ("deal", "moves"):
            if key not in record:
                raise BriscolaError(f'the game record has no "{key}"')
            if isinstance(record[key], list) and (odd := [item for item in record[key] if not isinstance(item, str)]):
                raise BriscolaError(f'{key}: {quoted(odd[0])} is not text: write cards and moves as in "Ad" or "bid:K"')
        return cls(record["deal"], record["moves"], deck)

    @classmethod
    def load(cls, path: str | os.PathLike[str], deck: str | None = None) -> Self:
        """Read a record from a file."""
        return cls.from_json(read_file(path, "the game record"), deck)

    def to_dict(self) -> dict[str, Any]:
        deal, moves = ([str(card) for card in cards] for cards in (self.deal, self.moves))
        return {"format": FORMAT, "version": VERSION, "rules": self.rules, "deal": deal, "moves": moves}

    def to_json(self) -> str:
        return json.dumps(self.to_dict())

    @property
    def seat(self) -> int:
        """The seat to move."""
        return self.turn

    @property
    def legal(self) -> tuple[ChiamataMove, ...]:
        """The pass and the higher bids, or the four calls, or the mover's cards."""
        return self._legal_with(self.hands[self.turn])

    @property
    def partner(self) -> int | None:
        """Who was dealt the called card. This is the secret: a seat may be told only what its `view` says."""
        return None if self.called is None else self.deal.index(self.called) % SEATS

    def hand(self, seat: int) -> tuple[Card, ...]:
        return cards_of(self.hands[whole_number(seat, "the seat", 0, SEATS - 1)])

    def view(self, seat: int | None = None) -> View:
        """What a seat sees, on or off turn: by default, the seat to move."""
        return View(self.hand(self.turn if seat is None else seat), self.moves, seat)

    def play(self, move: str | int, deck: str | None = None) -> Self:
        """The game after the seat to move makes a move, which may be given in its notation."""
        game = object.__new__(type(self))
        vars(game).update(deal=self.deal, moves=self.moves, state=self.state.copy(), hands=self.hands.copy())
        game._make((parse_move(move, deck),))
        return game

    def _make(self, moves: tuple[ChiamataMove, ...]) -> None:
        made = _make_moves(self.state, self.hands, np.array(moves, np.int64))
        vars(self)["moves"] = self.moves + moves[:made]
        if made < len(moves):
            raise self._refusal(moves[made], self.hands[self.turn])


@kernel
def _make_moves(states: States, hands: Ints, moves: Ints) -> int:
    """Make the moves up to the first that is not legal, and say how many those were."""
    state = states[0]
    for made, move in enumerate(moves):
        if not is_legal(state, hands[state.seat], move):
            return made
        make_move(state, hands, move)
    return len(moves)
