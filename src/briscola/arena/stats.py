"""Means and 95% intervals, in constant memory. All the games of a deal are one observation."""

import math
from dataclasses import dataclass, field
from typing import Any, ClassVar, NamedTuple, Self

import numpy as np
import scipy  # loads `special` only when it is used
from numpy.typing import ArrayLike

from briscola.game.cards import Floats, Ints
from briscola.game.rules import score_of


class Estimate(NamedTuple):
    """A mean and its 95% interval."""

    mean: float
    low: float
    high: float

    def to_dict(self) -> dict[str, Any]:
        return {"mean": self.mean, "interval": [self.low, self.high]}


class Scale(NamedTuple):
    """What a deal's result is measured in."""

    lost: float  # a plainly lost deal
    won: float
    least: float  # that a mean can be
    most: float

    @property
    def even(self) -> float:
        return (self.lost + self.won) / 2

    def clipped(self, mean: float, low: float, high: float) -> Estimate:
        return Estimate(mean, max(self.least, low), min(self.most, high))


SCORES = Scale(0.0, 1.0, 0.0, 1.0)
GAME_POINTS = Scale(-1.0, 1.0, -math.inf, math.inf)


@dataclass(frozen=True)
class Moments:
    """The count, sum and sum of squares of independent values. `+` pools two of them."""

    count: int = 0
    total: float = 0.0
    squares: float = 0.0

    @classmethod
    def of(cls, values: ArrayLike) -> Self:
        array = np.asarray(values, np.float64).ravel()
        return cls(len(array), float(array.sum()), float(np.square(array).sum()))

    def __add__(self, other: "Moments") -> "Moments":
        return Moments(self.count + other.count, self.total + other.total, self.squares + other.squares)

    @property
    def mean(self) -> float:
        return self.total / self.count

    @property
    def variance(self) -> float:
        """The sample variance. It needs two values."""
        return max(0.0, self.squares - self.total * self.mean) / (self.count - 1)

    def estimate(self) -> Estimate:
        """The mean with Student's interval."""
        margin = float(scipy.special.stdtrit(self.count - 1, 0.975)) * math.sqrt(self.variance / self.count)
        return Estimate(self.mean, self.mean - margin, self.mean + margin)

    def padded(self, scale: Scale = SCORES) -> "Moments":
        """With a loss and a win added, as Agresti and Coull pad a proportion: a few equal values then prove nothing."""
        return self + Moments.of([scale.lost, scale.won])

    def padded_estimate(self, scale: Scale) -> Estimate:
        """The mean, with an interval that holds for small and one-sided samples too."""
        _, low, high = self.padded(scale).estimate()
        return scale.clipped(self.mean, low, high)

    def proportion(self) -> Estimate:
        """The same for values from 0 to 1."""
        return self.padded_estimate(SCORES)


def clopper_pearson(hits: float, trials: float) -> Estimate:
    """A proportion with its exact interval. The counts need not be whole, so an effective sample size serves too."""
    low = scipy.special.betaincinv(hits, trials - hits + 1, 0.025) if hits > 0 else 0
    high = scipy.special.betaincinv(hits + 1, trials - hits, 0.975) if hits < trials else 1
    return Estimate(hits / trials, float(low), float(high))


@dataclass
class Tally:
    """One side's results over duplicate deals."""

    scale: ClassVar[Scale] = SCORES

    wins: int = 0
    draws: int = 0
    losses: int = 0
    points: int = 0
    deals: Moments = field(default_factory=Moments)  # of each deal's mean score

    def add(self, points: Ints) -> Self:
        """Count [deals, seats] this side's final points, from each seat."""
        scores = self._scores(points)
        self.wins += int(np.count_nonzero(scores > self.scale.even))
        self.draws += int(np.count_nonzero(scores == self.scale.even))
        self.losses += int(np.count_nonzero(scores < self.scale.even))
        self.points += int(points.sum())
        self.deals += Moments.of(sum(scores.T) / len(scores.T))  # NumPy is slow to add along short rows
        return self

    @property
    def games(self) -> int:
        return self.wins + self.draws + self.losses

    @property
    def score(self) -> Estimate:
        return self.deals.padded_estimate(self.scale)

    def to_dict(self) -> dict[str, Any]:
        counts = {"games": self.games, "wins": self.wins, "draws": self.draws, "losses": self.losses}
        score, *interval = self.score
        return {**counts, "points": self.points / self.games, "score": score, "interval": interval}

    def _scores(self, points: Ints) -> Floats:
        """A win counts 1 and a draw a half."""
        return score_of(points)


class GamePointsTally(Tally):
    """One seat's results in a game that pays game points. Its score is their mean, and an equal player's is 0."""

    scale = GAME_POINTS

    def _scores(self, points: Ints) -> Floats:
        return points.astype(np.float64)
