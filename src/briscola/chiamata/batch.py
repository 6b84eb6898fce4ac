"""Many games of Chiamata at once, as arrays: the table that holds every card, and the views that agents get."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Self

import numpy as np

from briscola.chiamata.moves import MOVES
from briscola.chiamata.record import Game, View
from briscola.chiamata.rules import (
    MOVE_IDS,
    NOBODY,
    OVER,
    PASS,
    STATE,
    States,
    dealt,
    is_legal,
    make_move,
    openings,
    returns_of,
)
from briscola.game.cards import ALL_CARDS, Ints, cards_of, mask_of
from briscola.game.errors import BriscolaError, IllegalMoveError
from briscola.game.jit import kernel


@dataclass(frozen=True, eq=False)
class ChiamataViews:
    """A batch of views, each that of the seat to move. Nothing in it depends on a hidden card."""

    hands: Ints  # [n] masks
    states: States

    @classmethod
    def of(cls, views: Sequence[View]) -> Self:
        states = np.empty(len(views), STATE)
        for row, view in enumerate(views):
            if not isinstance(view, View):
                raise BriscolaError(f"expected a list of chiamata.View objects, found {type(view).__name__} in it")
            if not view.on_turn:
                raise BriscolaError(f"it is not the turn of seat {view.seat}, so it has no move to choose")
            states[row] = view.state[0]
        return cls(np.array([mask_of(view.hand) for view in views], np.int64), states)

    def __len__(self) -> int:
        return len(self.hands)

    def __getitem__(self, rows: Any) -> "ChiamataViews":
        """The batch of some rows: a slice, indices or flags."""
        rows = np.arange(len(self))[rows]
        return ChiamataViews(self.hands[rows], self.states.take(rows))

    @property
    def legal(self) -> np.ndarray:
        """[n, 150] whether each move id is legal."""
        return _legal_moves(self.hands, self.states)

    def allows(self, moves: Ints) -> np.ndarray:
        """[n] whether each of these move ids is legal in its view."""
        return _allowed(self.hands, self.states, moves)

    def view(self, row: int) -> View:
        state = self.states[row]
        return View(cards_of(self.hands[row]), state["moves"][: state["made"]].tolist())


@dataclass(frozen=True, eq=False)
class ChiamataTable:
    """Games in play. It holds the hidden cards, so agents never get it."""

    hands: Ints  # [n, 5] masks
    states: States

    @classmethod
    def deal(cls, deals: Ints) -> Self:
        """New games on [n, 40] deals."""
        deals = np.asarray(deals, np.int64)
        if deals.shape[1:] != (40,) or (np.bitwise_or.reduce(1 << deals, axis=1) != ALL_CARDS).any():
            raise BriscolaError("every deal must hold each of the 40 card ids once")
        return cls(dealt(deals), openings(len(deals)))

    @classmethod
    def of(cls, games: Sequence[Game]) -> Self:
        """These games, as they stand."""
        return cls(np.array([game.hands for game in games]), np.array([game.state[0] for game in games], STATE))

    def __len__(self) -> int:
        return len(self.hands)

    @property
    def to_move(self) -> Ints:
        """[n] the seat to move, or NOBODY in a game that is over."""
        return np.where(self.finished, NOBODY, self.states["seat"])

    @property
    def moves(self) -> Ints:
        """[n, 113] the moves made, then -1."""
        return self.states["moves"].astype(np.int64)

    @property
    def finished(self) -> np.ndarray:
        return self.states["phase"] == OVER

    @property
    def returns(self) -> Ints:
        """[n, 5] game points, which are 0 until a game is finished."""
        return returns_of(self.states)

    def take(self, rows: Ints) -> Self:
        """A table with a copy of each of these games."""
        return type(self)(self.hands.take(rows, axis=0), self.states.take(rows))

    def views(self, rows: Any = slice(None)) -> ChiamataViews:
        """What the seat to move sees in each game, or in some rows."""
        rows = np.arange(len(self))[rows]
        return ChiamataViews(self.hands[rows, self.states["seat"][rows]], self.states.take(rows))

    def game(self, row: int) -> Game:
        """One game as it stands. Its deal gives each seat its cards in the order of their ids."""
        state, hands = self.states[row], self.hands[row].copy()
        moves, movers = (state[field][: state["made"]].astype(np.int64) for field in ("moves", "movers"))
        np.add.at(hands, movers[moves < PASS], 1 << moves[moves < PASS])
        return Game([card for cards in zip(*map(cards_of, hands), strict=True) for card in cards], moves.tolist())

    def play(self, moves: Ints, rows: Any = slice(None)) -> None:
        """Make one move in every game, or in some rows. An illegal move changes nothing and raises."""
        moves, rows = np.ascontiguousarray(moves, np.int64), np.ascontiguousarray(np.arange(len(self))[rows])
        if moves.shape != rows.shape:
            raise BriscolaError(f"expected {len(rows)} moves, one per game, got shape {moves.shape}")
        if (place := _play_all(self.hands, self.states, rows, moves)) >= 0:
            row, move = rows[place], moves[place]
            fault = f"cannot make the move {MOVES[move]}" if 0 <= move < MOVE_IDS else f"has no move with the id {move}"
            raise IllegalMoveError(f"game {row}: seat {self.states['seat'][row]} {fault}")


@kernel
def _legal_moves(hands: Ints, states: States) -> np.ndarray:
    legal = np.empty((len(hands), MOVE_IDS), np.bool_)
    for row in range(len(hands)):
        for move in range(MOVE_IDS):
            legal[row, move] = is_legal(states[row], hands[row], move)
    return legal


@kernel
def _allowed(hands: Ints, states: States, moves: Ints) -> np.ndarray:
    allowed = np.empty(len(hands), np.bool_)
    for row in range(len(hands)):
        allowed[row] = is_legal(states[row], hands[row], moves[row])
    return allowed


@kernel
def _play_all(hands: Ints, states: States, rows: Ints, moves: Ints) -> int:
    """Make every move and return -1, or make none and return the place of the first that is not legal."""
    for place, row in enumerate(rows):
        if not is_legal(states[row], hands[row, states[row].seat], moves[place]):
            return place
    for place, row in enumerate(rows):
        make_move(states[row], hands[row], moves[place])
    return -1
