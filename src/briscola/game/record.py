"""A game, finished or not, and its JSON record."""

import json
import os
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

import numpy as np

from briscola.game.batch import Table, score_of, shuffled
from briscola.game.cards import Card, cards_of
from briscola.game.documents import MAX_BYTES, check_format, folded, read_json
from briscola.game.errors import BriscolaError, IllegalMoveError, quoted
from briscola.game.notation import CardLike, parse_card, parse_cards, parse_deal
from briscola.game.rules import PLIES
from briscola.game.view import View, board_after

FORMAT = "briscola-game"
VERSION = 1
RULES = "briscola"


@dataclass(frozen=True, slots=True, init=False)
class Game:
    """A deal and the cards played from it. Seat 0 leads the first trick. Games are immutable."""

    deal: tuple[Card, ...]
    moves: tuple[Card, ...]

    def __init__(self, deal: Iterable[CardLike] | str, moves: Iterable[CardLike] | str = ()) -> None:
        object.__setattr__(self, "deal", parse_deal(deal))
        object.__setattr__(self, "moves", parse_cards(moves, "moves"))
        self._table()

    @classmethod
    def shuffled(cls, seed: int | None = None) -> Self:
        """A new game on a random deal."""
        return cls(shuffled(1, np.random.default_rng(seed))[0])

    @classmethod
    def from_json(cls, text: str | bytes) -> Self:
        """Read a record of up to 64 KB. Cards may be in any spelling, and unknown keys are ignored."""
        record = read_json(text, "the game record")
        check_format(record, FORMAT, VERSION, "the game record")
        if folded(record.get("rules", RULES)) != RULES:
            raise BriscolaError(f"the game record has the rules {quoted(record['rules'])}; only '{RULES}' is known")
        for key in ("deal", "moves"):
            if key not in record:
                raise BriscolaError(f'the game record has no "{key}"')
            if isinstance(record[key], list) and (odd := [card for card in record[key] if not isinstance(card, str)]):
                raise BriscolaError(f'{key}: {quoted(odd[0])} is not a card: write cards as text, such as "Ad"')
        return cls(record["deal"], record["moves"])

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> Self:
        """Read a record from a file."""
        try:
            with Path(path).open("rb") as file:
                return cls.from_json(file.read(MAX_BYTES + 1))
        except OSError as error:
            raise BriscolaError(f"cannot read {path}: {error.strerror}") from None

    def to_dict(self) -> dict[str, Any]:
        deal, moves = ([str(card) for card in cards] for cards in (self.deal, self.moves))
        return {"format": FORMAT, "version": VERSION, "rules": RULES, "deal": deal, "moves": moves}

    def to_json(self) -> str:
        return json.dumps(self.to_dict())

    @property
    def briscola(self) -> Card:
        return self.deal[39]

    @property
    def finished(self) -> bool:
        return len(self.moves) == PLIES

    @property
    def seat(self) -> int:
        """The seat to move."""
        return board_after(self.briscola, self.moves).seat

    @property
    def points(self) -> tuple[int, int]:
        """Points so far, by seat."""
        board = board_after(self.briscola, self.moves)
        return board.points0, board.points1

    @property
    def result(self) -> float | None:
        """Seat 0's result: 1, 0.5 or 0, or None while unfinished."""
        return float(score_of(self.points[0])) if self.finished else None

    def hand(self, seat: int) -> tuple[Card, ...]:
        return cards_of(self._table().hands[0, seat])

    def view(self) -> View:
        """What the seat to move sees."""
        return View(self.hand(self.seat), self.briscola, self.moves)

    def play(self, card: CardLike) -> Self:
        """The game after the seat to move plays `card`."""
        return type(self)(self.deal, (*self.moves, parse_card(card)))

    def _table(self) -> Table:
        table = Table(np.array([self.deal]))
        for ply, card in enumerate(self.moves):
            try:
                table.play(np.array([card]))
            except IllegalMoveError:
                seat = table.board.seat[0]
                hand = " ".join(map(str, cards_of(table.hands[0, seat])))
                why = "was already played" if card in self.moves[:ply] else f"is not in its hand ({hand})"
                raise IllegalMoveError(f"trick {ply // 2 + 1}: seat {seat} plays {card}, which {why}") from None
        return table
