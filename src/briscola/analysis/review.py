"""Was it me, or the cards? A grade for each move, the luck of each draw, and a ledger in which they add up."""

import hashlib
import json
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate
from typing import Any, NamedTuple

import numpy as np

from briscola.analysis.advice import Adviser, winning_model
from briscola.analysis.grades import GradedMove, Marks, graded, marks_of
from briscola.analysis.ledger import Ledger, rounded
from briscola.analysis.luck import open_course
from briscola.analysis.steps import Draw, GraphStep, costs_of, steps_of
from briscola.analysis.verdict import Verdict, Voice, game_verdict
from briscola.game.cards import Move
from briscola.game.history import History
from briscola.game.record import Game, View
from briscola.game.rules import rules_named
from briscola.net.modelfile import ModelPath

LUCK_SAMPLES = {2: 1056, 4: 256}
"""By the number of seats. With two it is every possible draw, since the first has 33 × 32; in pairs, a sample."""

Range = tuple[float, float]


class Doubt(NamedTuple):
    """What a scoresheet leaves open. Ranges hold four in five of the games that fit it, and pairs are by side."""

    luck: Range  # of the deal and the draws
    all_luck: Range  # the ledger's
    costs: tuple[Range, Range]
    slips: tuple[Range, Range]
    accuracy: tuple[Range | None, Range | None]
    slip_counts: tuple[float, float]  # how many slips were probably made, most of which the sheet can't point to
    agreement: float  # the share of the possible decks whose ledger has the same cause

    def to_dict(self) -> dict[str, Any]:
        return json.loads(json.dumps(self._asdict()))  # tuples become lists


@dataclass(frozen=True)
class Review:
    """Figures are side 0's unless they are by side or by seat, and in expected score: 1 for a win, 0.5 for a draw."""

    game: Game
    moves: tuple[GradedMove, ...]
    draws: tuple[Draw, ...]
    players: tuple[str, ...] | None = None  # names by seat; without them, the verdict says "you"
    doubt: Doubt | None = None

    @property
    def seats(self) -> int:
        return len(self.draws[0].cards)

    @property
    def result(self) -> float | None:
        return self.game.result

    @property
    def expected(self) -> float:
        """The chance before the deal."""
        return rounded(self.draws[0].chance - self.draws[0].luck)

    @property
    def luck(self) -> float:
        """The luck of the deal and the draws, whose mean is zero. The ledger's has that of the hidden hands too."""
        return rounded(sum(draw.luck for draw in self.draws))

    @property
    def adjusted(self) -> float | None:
        """The result with the luck of the cards taken out."""
        return None if self.result is None else rounded(self.result - self.luck)

    @property
    def luckiest(self) -> Draw:
        return max(self.draws, key=lambda draw: draw.luck)

    @property
    def unluckiest(self) -> Draw:
        return min(self.draws, key=lambda draw: draw.luck)

    @cached_property
    def steps(self) -> tuple[GraphStep, ...]:
        history = History(self.game.briscola, self.game.moves, rules_named(self.game.rules))
        return steps_of(self.moves, self.draws, history)

    @property
    def costs(self) -> tuple[float, float]:
        """By side, what its slips cost on the graph."""
        return costs_of(self.moves, self.steps)

    @property
    def ledger(self) -> Ledger:
        slips = self.side_marks(0).loss, self.side_marks(1).loss
        return Ledger(self.expected, self.steps[-1].chance, self.costs, self.luck, slips)

    @property
    def verdict(self) -> tuple[Verdict, Verdict]:
        """By side."""
        return self._verdict(0), self._verdict(1)

    def side_marks(self, side: int) -> Marks:
        return marks_of(move for move in self.moves if move.side == side)

    def seat_marks(self, seat: int) -> Marks:
        return marks_of(move for move in self.moves if move.seat == seat)

    def loss(self, seat: int) -> float:
        return self.seat_marks(seat).loss

    def accuracy(self, seat: int) -> float | None:
        """Out of 100, over a seat's real choices; None with too few."""
        return self.seat_marks(seat).accuracy

    def _verdict(self, side: int) -> Verdict:
        result = None if self.result is None else abs(side - self.result)
        voice = Voice.of(side, self.seats, self.players)
        agreement = self.doubt.agreement if self.doubt else None
        return game_verdict(self.ledger.seen_by(side), result, self.side_marks(side), voice, agreement)

    def to_dict(self) -> dict[str, Any]:
        sides = self.side_marks(0), self.side_marks(1)
        return {
            "game": self.game.to_dict(),
            "rules": self.game.rules,
            "briscola": str(self.game.briscola),
            "players": self.players and list(self.players),
            "finished": self.game.finished,
            "points": list(self.game.points),
            "result": self.result,
            "expected": self.expected,
            "luck": self.luck,
            "adjusted": self.adjusted,
            "ledger": self.ledger.to_dict(),
            "verdict": [verdict.to_dict() for verdict in self.verdict],
            "doubt": self.doubt and self.doubt.to_dict(),
            "accuracy": [marks.accuracy for marks in sides],
            "choices": [marks.choices for marks in sides],
            "loss": [marks.loss for marks in sides],
            "seats": [self.seat_marks(seat).to_dict() for seat in range(self.seats)],
            "moves": [move.to_dict() for move in self.moves],
            "draws": [draw.to_dict() for draw in self.draws],
            "steps": [step.to_dict() for step in self.steps],
            "luckiest": self.luckiest.to_dict(),
            "unluckiest": self.unluckiest.to_dict(),
        }


def review_game(game: Game, model: ModelPath | None = None) -> Review:
    """Review a game whose deck is known."""
    judge = winning_model(model, game.rules)
    rng = np.random.default_rng(list(hashlib.sha256(bytes(game.deal)).digest()))
    deals, samples = np.array([game.deal]), LUCK_SAMPLES[game.seats]
    [chances], ([after], [before]) = open_course(judge, game.rules, deals, game.moves, rng, samples)
    advise = Adviser(judge).advise
    moves = [graded(view, move, advise(view), rounded(chances[at])) for at, (view, move) in enumerate(turns_of(game))]
    for at in game.stand_in:
        moves[at] = moves[at].by_stand_in()
    draws = (
        Draw(trick, cards, rounded(after[trick] - before[trick]), rounded(after[trick]))
        for trick, cards in enumerate(game.draws)
    )
    return Review(game, tuple(moves), tuple(draws))


def turns_of(game: Game) -> list[tuple[View, Move]]:
    """Each move, with the view from which it was made."""
    games = accumulate(game.moves, Game.play, initial=Game(game.deal, (), game.rules))
    return [(earlier.view(), move) for move, earlier in zip(game.moves, games, strict=False)]
