"""Results with the luck of the cards taken out."""

import math
from typing import Any

import numpy as np
from scipy.special import ndtri

from briscola.arena.stats import Estimate, Moments
from briscola.game.cards import Floats, Ints
from briscola.game.rules import score_of


class LuckTally:
    """One side's luck and adjusted results over duplicate deals, in constant memory."""

    def __init__(self) -> None:
        self.adjusted = Moments()
        self.luck = Moments()
        self.seat0_luck = Moments()  # equal agents share out the luck exactly, so this is what tests its mean
        self._products = np.zeros((7, 7))  # of each deal's: 1, two results, two adjusted, each kind's squares

    def add(self, points: Ints, luck: Floats) -> None:
        """Count this side's [deals, 2] points and luck, from seat 0 and from seat 1."""
        results = score_of(points)
        adjusted = results - luck
        self.adjusted += Moments.of(adjusted.mean(axis=1))
        self.luck += Moments.of(luck.mean(axis=1))
        self.seat0_luck += Moments.of((luck[:, 0] - luck[:, 1]) / 2)
        squares = (np.square(values).sum(axis=1) for values in (results, adjusted))
        terms = np.column_stack([np.ones(len(points)), results, adjusted, *squares])
        self._products += np.einsum("ni,nj->ij", terms, terms)

    def variances(self) -> tuple[float, float]:
        """The variance of one game's result from a given seat, before and after taking luck out."""
        means = self._products[0] / self.adjusted.count
        before, after = (means[5:] - np.square(means[1:5]).reshape(2, 2).sum(axis=1)).clip(0) / 2
        return float(before), float(after)

    def variance_ratio(self) -> Estimate | None:
        """How many times smaller the variance became. The interval is the delta method's, over deals."""
        before, after = self.variances()
        if min(before, after) < 1e-12:
            return None
        deals = self.adjusted.count
        means = self._products[0] / deals
        covariance = (self._products - deals * np.outer(means, means)) / (deals - 1)
        gradient = np.array([0, *(-means[1:3] / before), *(means[3:5] / after), 0.5 / before, -0.5 / after])
        factor = math.exp(ndtri(0.975) * math.sqrt(max(0.0, gradient @ covariance @ gradient) / deals))
        return Estimate(before / after, before / after / factor, before / after * factor)

    def to_dict(self) -> dict[str, Any]:
        before, after = self.variances()
        ratio = self.variance_ratio()
        return {
            "score": self.adjusted.estimate().to_dict(),
            "luck": self.luck.estimate().to_dict(),
            "seat0_luck": self.seat0_luck.estimate().to_dict(),
            "variance_before": before,
            "variance_after": after,
            "variance_ratio": ratio and ratio.to_dict(),
        }
