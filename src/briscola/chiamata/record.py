"""A game of Chiamata, finished or not, and its JSON record."""

import json
import os
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Self

import numpy as np

from briscola.chiamata.moves import ChiamataMove, parse_move, parse_with_cards
from briscola.chiamata.public import Public
from briscola.chiamata.rules import NAME, SEATS, States, dealt, is_legal, make_move, openings
from briscola.chiamata.view import View
from briscola.game.cards import DECK, Card, Ints, cards_of
from briscola.game.checks import whole_number
from briscola.game.documents import check_format, folded, read_file, read_json
from briscola.game.errors import BriscolaError, quoted
from briscola.game.jit import kernel
from briscola.game.notation import CardsLike, parse_deal
from briscola.game.record import FORMAT, VERSION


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
        if folded(rules := record.get("rules", "briscola")) != NAME:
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
