"""A test that may be read after every shard, and stopped when the answer is clear.

It is the normal-mixture confidence sequence: an interval that holds the true score at every
sample size at once, 95 times in 100. So stopping on it is fair, and it stays valid afterwards.
"""

import math
from typing import Literal

from briscola.arena.stats import SCORES, Estimate, Moments, Scale

ALPHA = 0.05
MIXTURE = 250
"""The mixture's weight, in deals. The interval is at its tightest, relative to a fixed one, at 8 times this."""

Verdict = Literal["stronger", "weaker", "equal", "undecided"]


def anytime_estimate(deals: Moments, scale: Scale = SCORES) -> Estimate:
    """The mean of the deals' scores, with an interval that is valid however the stopping point was chosen."""
    padded = deals.padded(scale)
    weight = padded.count + MIXTURE
    radius = math.sqrt(padded.variance * weight * math.log(weight / MIXTURE / ALPHA**2)) / padded.count
    return scale.clipped(deals.mean, padded.mean - radius, padded.mean + radius)


def verdict(deals: Moments, margin: float, scale: Scale = SCORES) -> Verdict:
    """What is known of the first side so far. It is "equal" once its score lies within `margin` of an even one."""
    _, low, high = anytime_estimate(deals, scale)
    if low > scale.even:
        return "stronger"
    if high < scale.even:
        return "weaker"
    return "equal" if scale.even - margin <= low and high <= scale.even + margin else "undecided"
