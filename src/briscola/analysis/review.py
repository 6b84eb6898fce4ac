"""Was it me, or the cards? A grade for each move, and the luck of the deal and of each draw."""

import hashlib
import math
from dataclasses import dataclass
from typing import Any

import numpy as np

from briscola.analysis.advice import Advice, advise_all, winning_model
from briscola.analysis.luck import chances_before_draw, measure_luck
from briscola.analysis.reasons import Reason, reason_for
from briscola.game.batch import Table
from briscola.game.cards import Card
from briscola.game.errors import BriscolaError, quoted
from briscola.game.record import Game
from briscola.game.view import View, board_after
from briscola.net.model import Model
from briscola.net.modelfile import ModelPath

GRADES = {"blunder": 0.10, "mistake": 0.05, "inaccuracy": 0.02, "good": 0.002, "best": 0.0}
"""The least expected score that a move of each grade gives up."""
LUCK_SAMPLES = 1056
"""Enough to try every possible draw: the first has 33 × 32."""


@dataclass(frozen=True)
class Move:
    """One move. All but `chance` depend only on what the mover could see."""

    seat: int
    trick: int
    card: Card
    advice: Advice
    loss: float  # the mover's expected score given up
    grade: str | None  # None when forced
    reason: Reason | None
    chance: float  # seat 0's after the move, with both hands open

    @property
    def best(self) -> Card:
        return self.advice.best

    def to_dict(self) -> dict[str, Any]:
        return {
            "seat": self.seat,
            "trick": self.trick,
            "card": str(self.card),
            "best": str(self.best),
            "loss": self.loss,
            "grade": self.grade,
            "exact": self.advice.exact,
            "chances": {str(card): chance for card, chance in self.advice.chances.items()},
            "reason": self.reason and self.reason.to_dict(),
            "chance": self.chance,
        }


@dataclass(frozen=True)
class Draw:
    """The deal (trick 0), or the draw after a trick. Figures are seat 0's."""

    trick: int
    cards: tuple[tuple[Card, ...], ...]  # by seat
    luck: float
    chance: float  # after it

    def to_dict(self) -> dict[str, Any]:
        cards = [[str(card) for card in drawn] for drawn in self.cards]
        return {"trick": self.trick, "cards": cards, "luck": self.luck, "chance": self.chance}


@dataclass(frozen=True)
class Review:
    """Figures are seat 0's unless they are by seat, and in expected score: 1 for a win, 0.5 for a draw."""

    game: Game
    moves: tuple[Move, ...]
    draws: tuple[Draw, ...]

    @property
    def result(self) -> float | None:
        return self.game.result

    @property
    def expected(self) -> float:
        """The chance before the deal."""
        return _rounded(self.draws[0].chance - self.draws[0].luck)

    @property
    def luck(self) -> float:
        return _rounded(sum(draw.luck for draw in self.draws))

    @property
    def adjusted(self) -> float | None:
        """The result with luck taken out."""
        return None if self.result is None else _rounded(self.result - self.luck)

    @property
    def luckiest(self) -> Draw:
        return max(self.draws, key=lambda draw: draw.luck)

    @property
    def unluckiest(self) -> Draw:
        return min(self.draws, key=lambda draw: draw.luck)

    def loss(self, seat: int) -> float:
        return _rounded(sum(move.loss for move in self.moves if move.seat == seat))

    def accuracy(self, seat: int) -> float | None:
        """The mean of a seat's graded moves, each marked from 100, halving with every 3 points given up."""
        marks = [100 * math.exp2(-move.loss / 0.03) for move in self.moves if move.seat == seat and move.grade]
        return round(sum(marks) / len(marks), 1) if marks else None

    def to_dict(self) -> dict[str, Any]:
        return {
            "game": self.game.to_dict(),
            "finished": self.game.finished,
            "points": list(self.game.points),
            "result": self.result,
            "expected": self.expected,
            "luck": self.luck,
            "adjusted": self.adjusted,
            "accuracy": [self.accuracy(0), self.accuracy(1)],
            "loss": [self.loss(0), self.loss(1)],
            "moves": [move.to_dict() for move in self.moves],
            "draws": [draw.to_dict() for draw in self.draws],
            "luckiest": self.luckiest.to_dict(),
            "unluckiest": self.unluckiest.to_dict(),
        }


def review(game: Game, model: ModelPath | None = None) -> Review:
    """Review a game, finished or not. The same game and model always give the same review."""
    if not isinstance(game, Game):
        raise BriscolaError(f"review takes a Game, not {quoted(game)}: read a record with Game.from_json")
    judge = winning_model(model)
    return Review(game, _moves(game, judge), _draws(game, judge))


def grade_of(loss: float) -> str:
    return next(grade for grade, least in GRADES.items() if loss >= least)


def _moves(game: Game, model: Model) -> tuple[Move, ...]:
    table, views, chances = Table(np.array([game.deal])), [], []
    for card in game.moves:
        views.append(table.views().view(0))
        table.play(np.array([card]))
        chances.append(_rounded(chances_before_draw(model, table)[0]))
    return tuple(map(_move, views, game.moves, advise_all(views, model), chances))


def _move(view: View, card: Card, advice: Advice, chance: float) -> Move:
    loss = _rounded(advice.chances[advice.best] - advice.chances[card])
    grade = grade_of(loss) if len(view.hand) > 1 else None
    reason = reason_for(view, card, advice) if loss >= GRADES["inaccuracy"] else None
    return Move(view.seat, view.trick, card, advice, loss, grade, reason, chance)


def _draws(game: Game, model: Model) -> tuple[Draw, ...]:
    rng = np.random.default_rng(list(hashlib.sha256(bytes(game.deal)).digest()))
    after, before = measure_luck(model, np.array([game.deal]), np.array([game.moves], np.int64), rng, LUCK_SAMPLES)
    cards = [(game.deal[0:6:2], game.deal[1:6:2])]
    for trick in range(1, after.shape[1]):
        winner, top = board_after(game.briscola, game.moves[: 2 * trick]).seat, 2 * trick + 4
        cards.append(((game.deal[top + winner],), (game.deal[top + 1 - winner],)))
    return tuple(
        Draw(trick, drawn, _rounded(after[0, trick] - before[0, trick]), _rounded(after[0, trick]))
        for trick, drawn in enumerate(cards)
    )


def _rounded(figure: float) -> float:
    return round(float(figure), 4) + 0.0  # no negative zero
