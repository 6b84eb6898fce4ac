"""What one seat can see."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from briscola.game.cards import DECK, Card
from briscola.game.errors import BriscolaError
from briscola.game.notation import CardLike, parse_card, parse_cards, refuse_repeats
from briscola.game.rules import ENDGAME_PLY, PLIES, Board, replay


def board_after(briscola: Card, moves: Sequence[Card]) -> Board:
    """The board that these moves reach."""
    return Board(*replay(np.array([briscola], np.int64), np.array([moves], np.int64))[0].tolist())


@dataclass(frozen=True, slots=True)
class View:
    """The view of the seat to move: its hand, the face-up card, and every card played, in order.

    It has no field for the other hand or the deck. A view that no game could reach is refused.
    """

    hand: tuple[Card, ...]
    briscola: Card
    moves: tuple[Card, ...] = ()

    def __post_init__(self) -> None:
        object.__setattr__(self, "hand", tuple(sorted(parse_cards(self.hand, "hand"))))
        object.__setattr__(self, "briscola", parse_card(self.briscola, "briscola"))
        object.__setattr__(self, "moves", parse_cards(self.moves, "moves"))
        refuse_repeats(self.hand + self.moves, "the hand and the moves")
        self._check_hand_size()
        self._check_face_up()

    @classmethod
    def parse(cls, hand: Iterable[CardLike] | str, briscola: CardLike, moves: Iterable[CardLike] | str = ()) -> Self:
        """Read a view from cards in any spelling: `Ad`, `asso di denari`, `3 de oros`."""
        return cls(hand, briscola, moves)  # type: ignore[arg-type]

    @property
    def trump(self) -> int:
        """The trump suit, as `Card.suit` numbers it."""
        return self.briscola.suit

    @property
    def trick(self) -> int:
        """The trick being played, from 1 to 20."""
        return len(self.moves) // 2 + 1

    @property
    def led(self) -> Card | None:
        """The card to answer, or None when leading."""
        return self.moves[-1] if len(self.moves) % 2 else None

    @property
    def deck_size(self) -> int:
        """Cards left to draw, the face-up one included."""
        return max(0, ENDGAME_PLY - len(self.moves) // 2 * 2)

    @property
    def seat(self) -> int:
        """0 if this seat led the first trick, else 1."""
        return board_after(self.briscola, self.moves).seat

    @property
    def points(self) -> tuple[int, int]:
        """This seat's points, then the other's."""
        board = board_after(self.briscola, self.moves)
        return (board.points1, board.points0) if board.seat else (board.points0, board.points1)

    @property
    def unseen(self) -> tuple[Card, ...]:
        """The cards in the other hand or face down in the deck."""
        seen = {*self.hand, *self.moves, *([self.briscola] if self.deck_size else [])}
        return tuple(card for card in DECK if card not in seen)

    def __str__(self) -> str:
        hand, moves = (" ".join(map(str, cards)) for cards in (self.hand, self.moves))
        return f"hand {hand}, briscola {self.briscola}, moves {moves or 'none'}"

    def _check_hand_size(self) -> None:
        if len(self.moves) == PLIES:
            raise BriscolaError("the game is over: all 40 cards have been played")
        size = min(3, 21 - self.trick)
        if len(self.hand) != size:
            raise BriscolaError(
                f"in trick {self.trick} the hand must hold {size} card{'s' * (size > 1)}, not {len(self.hand)}"
            )

    def _check_face_up(self) -> None:
        card, name = self.briscola, f"the face-up card {self.briscola}"
        if card in self.moves[:ENDGAME_PLY]:
            trick = self.moves.index(card) // 2 + 1
            raise BriscolaError(f"{name} is played in trick {trick}, while it is still under the deck")
        if self.deck_size:
            if card in self.hand:
                raise BriscolaError(f"{name} is in the hand, but it is still under the deck")
            return
        drew_it = 1 - board_after(card, self.moves[:ENDGAME_PLY]).seat
        if card in self.moves:
            if board_after(card, self.moves[: self.moves.index(card)]).seat != drew_it:
                raise BriscolaError(f"{name} is played by the winner of trick 17, but its loser drew that card")
        elif (card in self.hand) != (self.seat == drew_it):
            where = "is in the hand, but the other seat" if card in self.hand else "is not in the hand, but this seat"
            raise BriscolaError(f"{name} {where} drew it by losing trick 17")
