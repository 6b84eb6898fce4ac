"""A whole deal with every card open, solved exactly."""

import time
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from briscola.game.batch import shuffled
from briscola.game.cards import Card, Ints, cards_of, mask_of
from briscola.game.notation import CardLike
from briscola.game.record import Game
from briscola.game.rules import (
    PLIES,
    TOTAL_POINTS,
    Board,
    advance,
    draw,
    place_in_trick,
    require_plain,
    tricks_played,
    wins,
)
from briscola.solve.opensearch import Stances, empty_bounds, facts_of, probe

# Whether seat 0, and seat 1, want seat 0 to take points.
Aims = tuple[bool, bool]
BOTH_TO_WIN: Aims = (True, False)
BOTH_TO_LOSE: Aims = (False, True)
ALL_FOR_SEAT_0: Aims = (True, True)
ALL_FOR_SEAT_1: Aims = (False, False)


@dataclass(frozen=True)
class Solution:
    """What a deal holds when both seats see every card and the deck's order.

    `points` is seat 0's total when both play perfectly. The rest is worked out when it is first read.
    """

    game: Game
    points: int

    @cached_property
    def line(self) -> tuple[Card, ...]:
        """All 40 cards of a game that ends on `points`: the moves given, then perfect play."""
        return self.game.history.cards + _Solver(self.game, BOTH_TO_WIN).line(self.points)

    @cached_property
    def most(self) -> int:
        """The most points that any play at all gives seat 0. Seat 1's fewest is 120 less this."""
        return _Solver(self.game, ALL_FOR_SEAT_0).points()

    @cached_property
    def fewest(self) -> int:
        """The fewest points that any play at all gives seat 0. Seat 1's most is 120 less this."""
        return _Solver(self.game, ALL_FOR_SEAT_1).points()

    @cached_property
    def points_playing_to_lose(self) -> int:
        """Seat 0's points when each seat plays perfectly to take as few as it can."""
        return _Solver(self.game, BOTH_TO_LOSE).points()

    @property
    def sealed(self) -> bool:
        """Whether one seat cannot win, whatever both do."""
        return not (wins(self.most) and wins(TOTAL_POINTS - self.fewest))

    def to_dict(self) -> dict[str, Any]:
        return {
            "game": self.game.to_dict(),
            "points": self.points,
            "line": [str(card) for card in self.line],
            "most": self.most,
            "fewest": self.fewest,
            "points_playing_to_lose": self.points_playing_to_lose,
            "sealed": self.sealed,
        }


def solve_deal(
    deal: Iterable[CardLike] | str, moves: Iterable[CardLike] | str = (), rules: str = "briscola"
) -> Solution:
    """Solve a deal of 40 cards with all of them open, from its start or after some `moves`. It needs 8 MB."""
    require_plain(rules, "the open-deal solver")
    game = Game(deal, moves)
    return Solution(game, _Solver(game, BOTH_TO_WIN).points())


def point_range(deal: Ints) -> tuple[int, int]:
    """A deal's `fewest` and `most` alone, which are far quicker to find than its value."""
    game = Game(deal)
    return _Solver(game, ALL_FOR_SEAT_1).points(), _Solver(game, ALL_FOR_SEAT_0).points()


def time_solver(deals: int = 100, seed: int = 0, rules: str = "briscola") -> dict[str, Any]:
    """Milliseconds that `solve_deal` takes on random deals, and the sum of their values as a signature."""
    cards = shuffled(deals, np.random.default_rng(seed))
    solve_deal(cards[0], rules=rules)  # compile
    times, signature = [], 0
    for deal in cards:
        start = time.perf_counter()
        signature += solve_deal(deal).points
        times.append(1000 * (time.perf_counter() - start))
    median, p95, most = np.percentile(times, [50, 95, 100]).tolist()
    return {"deals": deals, "median_ms": median, "p95_ms": p95, "max_ms": most, "signature": signature}


class _Position(NamedTuple):
    board: Board
    hands: tuple[int, ...]  # masks, by seat

    @property
    def choices(self) -> tuple[Card, ...]:
        return cards_of(self.hands[self.board.seat])


class _Solver:
    """One game under one pair of aims. It turns questions about seat 0's total into those of the search."""

    def __init__(self, game: Game, aims: Aims) -> None:
        self._deal, self._aims = np.array(game.deal, np.int64), aims
        self._places = {card: place for place, card in enumerate(game.deal)}
        self._facts, self._bounds = facts_of(self._deal), empty_bounds()
        hands = tuple(mask_of(hand) for hand in (game.hand(0), game.hand(1)))
        self._start = _Position(game.board, hands)

    def points(self) -> int:
        low, high = 0, TOTAL_POINTS
        while low < high:
            target = (low + high + 1) // 2
            bound = self._bound(self._start, target)
            low, high = (bound, high) if bound >= target else (low, bound)
        return low

    def line(self, points: int) -> tuple[Card, ...]:
        """Moves that keep the value at `points`. Among equals, the card that a person would part with first."""
        position, line, trump = self._start, [], self._start.board.briscola // 10
        while position.board.ply < PLIES:
            wants_more = self._aims[position.board.seat]
            target = points if wants_more else points + 1
            cards = sorted(position.choices, key=lambda card: (card.suit == trump, card.strength))
            card = next(c for c in cards if (self._bound(self._after(position, c), target) >= target) == wants_more)
            line.append(card)
            position = self._after(position, card)
        return tuple(line)

    def _after(self, position: _Position, card: Card) -> _Position:
        board = advance(position.board, int(card))
        hands = ((hand & ~(1 << card)) | draw(self._deal, board, seat) for seat, hand in enumerate(position.hands))
        return _Position(board, tuple(hands))

    def _bound(self, position: _Position, target: int) -> int:
        """A bound on seat 0's total: a floor if it is at least `target`, else a ceiling."""
        board = position.board
        if board.ply == PLIES:
            return board.points0
        if place_in_trick(board):
            bounds = [self._bound(self._after(position, card), target) for card in position.choices]
            return max(bounds) if self._aims[board.seat] else min(bounds)
        first, second = (mask_of(self._places[card] for card in cards_of(hand)) for hand in position.hands)
        trick, left = tricks_played(board), TOTAL_POINTS - board.points0 - board.points1
        if board.seat == 0:
            need, stances = target - board.points0, Stances(*self._aims)
            return board.points0 + probe(self._facts, self._bounds, trick, first, second, need, left, stances)
        need, stances = TOTAL_POINTS + 1 - target - board.points1, Stances(not self._aims[1], not self._aims[0])
        gained = probe(self._facts, self._bounds, trick, second, first, need, left, stances)
        return TOTAL_POINTS - board.points1 - gained
