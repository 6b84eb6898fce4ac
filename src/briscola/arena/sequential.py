"""A test that may be read after every shard, and stopped when the answer is clear.

It is the normal-mixture confidence sequence: an interval that holds the true score at every
sample size at once, 95 times in 100. So stopping on it is fair, and it stays valid afterwards.
"""

import math
from typing import Literal

from briscola.arena.stats import Estimate, Moments

ALPHA = 0.05
MIXTURE = 250
"""The mixture's weight, in deals. The interval is at its tightest, relative to a fixed one, at 8 times this."""

Verdict = Literal["stronger", "weaker", "equal", "undecided"]


def anytime_estimate(pairs: Moments) -> Estimate:
    """The mean of pair scores, with an interval that is valid however the stopping point was chosen."""
    padded = pairs.padded()
    weight = padded.count + MIXTURE
    radius = math.sqrt(padded.variance * weight * math.log(weight / MIXTURE / ALPHA**2)) / padded.count
    return Estimate(pairs.mean, max(0.0, padded.mean - radius), min(1.0, padded.mean + radius))


def verdict(pairs: Moments, margin: float) -> Verdict:
    """What is known of the first side so far. It is "equal" once its score lies within `margin` of a half."""
    _, low, high = anytime_estimate(pairs)
    if low > 0.5:
        return "stronger"
    if high < 0.5:
        return "weaker"
    return "equal" if 0.5 - margin <= low and high <= 0.5 + margin else "undecided"
