"""Elo ratings from the scores of a round robin."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy.special import expit, logit

from briscola.arena.stats import Estimate
from briscola.game.cards import Floats

ELO = 400 / math.log(10)


class Pairing(NamedTuple):
    """Player `a`'s score against player `b`, strictly between 0 and 1, on deals that no other pairing played."""

    a: int
    b: int
    score: float
    margin: float  # half the width of the score's 95% interval
    games: int


def elo_ratings(players: int, pairings: Sequence[Pairing]) -> list[Estimate]:
    """The Bradley-Terry ratings that fit best, with the last player at 0.

    The intervals carry each pairing's own margin through the fit (a sandwich estimate), so they
    credit duplicate deals and draws, and hold even where the players are not transitive.
    """
    a, b, scores, margins, games = map(np.array, zip(*pairings, strict=True))
    signs = (np.eye(players)[a] - np.eye(players)[b])[:, :-1]
    weighted = signs.T * games / games.sum()

    def slope(strengths: Floats) -> Floats:
        return weighted @ (expit(signs @ strengths) - scores)

    def curvature(strengths: Floats) -> Floats:
        expected = expit(signs @ strengths)
        return weighted * (expected * (1 - expected)) @ signs

    strengths = np.linalg.lstsq(signs, logit(scores))[0]  # already exact for two players
    if players > 2:
        from scipy.optimize import root

        strengths = root(slope, strengths, jac=curvature, method="lm").x
    spreads = np.linalg.norm(np.linalg.solve(curvature(strengths), weighted * margins), axis=1)
    ratings = zip((ELO * strengths).tolist(), (ELO * spreads).tolist(), strict=True)
    return [*(Estimate(elo, elo - spread, elo + spread) for elo, spread in ratings), Estimate(0.0, 0.0, 0.0)]
