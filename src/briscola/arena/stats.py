"""Means and 95% intervals, in constant memory. The two games of a deal are one observation."""

import math
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import betaincinv, stdtrit

from briscola.game.cards import Ints
from briscola.game.rules import score_of


class Estimate(NamedTuple):
    """A mean and its 95% interval."""

    mean: float
    low: float
    high: float

    def to_dict(self) -> dict[str, Any]:
        return {"mean": self.mean, "interval": [self.low, self.high]}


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
        margin = float(stdtrit(self.count - 1, 0.975)) * math.sqrt(self.variance / self.count)
        return Estimate(self.mean, self.mean - margin, self.mean + margin)

    def padded(self) -> "Moments":
        """With a 0 and a 1 added, as Agresti and Coull pad a proportion: a few equal scores then prove nothing."""
        return self + Moments.of([0, 1])

    def proportion(self) -> Estimate:
        """The mean of values from 0 to 1, with an interval that holds for small and one-sided samples too."""
        _, low, high = self.padded().estimate()
        return Estimate(self.mean, max(0.0, low), min(1.0, high))


def clopper_pearson(hits: float, trials: float) -> Estimate:
    """A proportion with its exact interval. The counts need not be whole, so an effective sample size serves too."""
    low = betaincinv(hits, trials - hits + 1, 0.025) if hits > 0 else 0
    high = betaincinv(hits + 1, trials - hits, 0.975) if hits < trials else 1
    return Estimate(hits / trials, float(low), float(high))


@dataclass
class Tally:
    """One side's results over duplicate deals."""

    wins: int = 0
    draws: int = 0
    losses: int = 0
    points: int = 0
    pairs: Moments = field(default_factory=Moments)  # of each deal's mean score

    def add(self, points: Ints) -> Self:
        """Count [deals, 2] final points: this side's, from seat 0 and from seat 1."""
        scores = score_of(points)
        self.wins += int(np.count_nonzero(scores == 1))
        self.draws += int(np.count_nonzero(scores == 0.5))
        self.losses += int(np.count_nonzero(scores == 0))
        self.points += int(points.sum())
        self.pairs += Moments.of((scores[:, 0] + scores[:, 1]) / 2)
        return self

    @property
    def games(self) -> int:
        return 2 * self.pairs.count

    @property
    def score(self) -> Estimate:
        """A win counts 1 and a draw a half."""
        return self.pairs.proportion()

    def to_dict(self) -> dict[str, Any]:
        counts = {"games": self.games, "wins": self.wins, "draws": self.draws, "losses": self.losses}
        score, *interval = self.score
        return {**counts, "points": self.points / self.games, "score": score, "interval": interval}
