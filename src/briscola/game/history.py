"""A game as an onlooker follows it: the face-up card and the moves, with no hand and no deal."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from briscola.game.cards import DECK, Card, Exchange, Ints, Move, cards_of
from briscola.game.errors import BriscolaError
from briscola.game.notation import refuse_repeats
from briscola.game.rules import (
    BRISCOLA,
    PLIES,
    Board,
    Rules,
    boards_along,
    deck_size,
    hand_size,
    has_won,
    known_cards,
    partner_of,
    price_of,
    shows_partner,
)


class Trick(NamedTuple):
    leader: int
    cards: tuple[Card, ...]  # in order of play
    winner: int

    @property
    def points(self) -> int:
        return sum(card.points for card in self.cards)


@dataclass(frozen=True)
class History:
    """Parsed moves under a rule set. `check` refuses those that no deal allows."""

    briscola: Card
    moves: tuple[Move, ...] = ()
    rules: Rules = BRISCOLA

    @cached_property
    def boards(self) -> Ints:
        """The board before each move, and then the board now."""
        moves = np.array(self.moves, np.int64)
        return boards_along(int(self.briscola), moves, self.rules.seats, int(self.rules.exchange))

    @cached_property
    def board(self) -> Board:
        return self.board_before(len(self.moves))

    def board_before(self, step: int) -> Board:
        return Board._make(self.boards[step].tolist())

    @cached_property
    def cards(self) -> tuple[Card, ...]:
        """The moves without the exchanges."""
        return tuple([move for move in self.moves if type(move) is Card])

    @property
    def finished(self) -> bool:
        return self.board.ply == PLIES

    @property
    def trick(self) -> int:
        """The number of the trick being played, from 1."""
        return self._trick_of(self.board)

    @property
    def table(self) -> tuple[Card, ...]:
        """The cards of the trick being played, in order."""
        return self.cards[(self.trick - 1) * self.rules.seats :]

    @property
    def tricks(self) -> tuple[Trick, ...]:
        """The finished tricks."""
        seats, boards = self.rules.seats, map(self.board_before, range(len(self.boards)))
        movers = {board.ply: board.seat for board in boards}
        starts = range(0, len(self.cards) - len(self.table), seats)
        return tuple(Trick(movers[ply], self.cards[ply : ply + seats], movers[ply + seats]) for ply in starts)

    @cached_property
    def deck_size(self) -> int:
        """Cards left to draw, the face-up one included."""
        return deck_size(self.board)

    def hand_size(self, seat: int) -> int:
        return hand_size(self.board, seat)

    def known(self, seat: int) -> tuple[Card, ...]:
        """The cards that everyone saw a seat take, and that it still holds."""
        return cards_of(known_cards(self.board, seat)) if self.board.known else ()

    def how_known(self, card: Card) -> str:
        """How a seat came by a card that everyone saw it take, in words."""
        if card != self.board.face_up:
            return "took it by an exchange"
        if self.rules.seats == 2:
            return f"drew it by losing trick {self.rules.last_draw}"
        return f"drew it, as the last to draw after trick {self.rules.last_draw}"

    def check(self) -> None:
        """Raise `BriscolaError`, with the cause, unless some deal allows these moves."""
        refuse_repeats(self.cards, "the moves")
        shown = {self.briscola}  # the cards that have lain face up: no other is tied to a seat
        for step, move in enumerate(self.moves):
            if type(move) is Exchange:
                self._check_exchange(move, self.board_before(step))
                shown.add(move.card)
            elif isinstance(move, Card) and move in shown:
                self._check_shown_card(move, self.board_before(step))
        for seat in range(self.rules.seats if self.board.known else 0):
            if (known := self.known(seat)) and len(known) > self.hand_size(seat):
                raise BriscolaError(f"seat {seat} has no room left for {known[0]}, but {self.how_known(known[0])}")

    def check_hands(self, seat: int, hand: tuple[Card, ...], partner: tuple[Card, ...]) -> None:
        """The same for what a seat sees after them: its hand, and its partner's once that shows."""
        shown = [(seat, hand, "the hand")]
        if shows_partner(self.board):
            shown.append((partner_of(seat), partner, "the partner's hand"))
        elif partner:
            in_pairs = self.rules.partner_of(seat) is not None
            cause = "it shows only once the deck is empty" if in_pairs else f"{self.rules.name} has no partners"
            raise BriscolaError(f"a partner's hand is given, but {cause}")
        for owner, cards, name in shown:
            if len(cards) != (size := self.hand_size(owner)):
                due = f"{size} card{'s' * (size != 1)}"
                raise BriscolaError(f"in trick {self.trick} {name} must hold {due}, not {len(cards)}")
        for owner, cards, name in shown:
            self._check_face_up_cards(seat, owner, cards, name)

    def _check_face_up_cards(self, viewer: int, owner: int, hand: tuple[Card, ...], name: str) -> None:
        """A card that has lain face up must be where everyone saw it go."""
        if self.deck_size and (card := DECK[self.board.face_up]) in hand:
            raise BriscolaError(f"the face-up card {card} is in the hand, but it is still under the deck")
        for holder in range(self.rules.seats if self.board.known else 0):
            for card in self.known(holder):
                if (card in hand) != (holder == owner):
                    other = "the other seat" if self.rules.seats == 2 else f"seat {holder}"
                    where, who = "in" if card in hand else "not in", "this seat" if holder == viewer else other
                    raise BriscolaError(f"the face-up card {card} is {where} {name}, but {who} {self.how_known(card)}")

    def _check_exchange(self, move: Exchange, board: Board) -> None:
        if fault := exchange_fault(move, board, self.rules):
            raise BriscolaError(f"trick {self._trick_of(board)}: seat {board.seat} cannot exchange ({move}): {fault}")

    def _check_shown_card(self, card: Card, board: Board) -> None:
        name, trick = f"the face-up card {card}", self._trick_of(board)
        if card == board.face_up and deck_size(board):
            raise BriscolaError(f"{name} is played in trick {trick}, while it is still under the deck")
        holder = next(seat for seat in range(self.rules.seats) if (known_cards(board, seat) >> card) & 1)
        if holder == board.seat:
            return
        if card == board.face_up and self.rules.seats == 2:
            last = self.rules.last_draw
            raise BriscolaError(f"{name} is played by the winner of trick {last}, but its loser drew that card")
        raise BriscolaError(
            f"{name} is played by seat {board.seat} in trick {trick}, but seat {holder} {self.how_known(card)}"
        )

    def _trick_of(self, board: Board) -> int:
        return board.ply // self.rules.seats + 1


def exchange_fault(move: Exchange, board: Board, rules: Rules) -> str | None:
    """Why the seat to move may not make this exchange, whatever it holds."""
    face_up, price = DECK[board.face_up], price_of(board.face_up)
    if not rules.exchange:
        return f"the rules {rules.name} have no exchange"
    if not deck_size(board):
        return "the face-up card has been drawn"
    if not has_won(board, board.seat):
        return "its side has not won a trick yet"
    if move.card != price:
        return f"only {DECK[price]} buys the face-up {face_up}" if price >= 0 else f"nothing buys the face-up {face_up}"
    if (board.played >> move.card) & 1:
        return f"{move.card} was already played"
    return None
