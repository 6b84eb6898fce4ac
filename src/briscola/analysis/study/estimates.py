"""The study's estimators. Every interval is 95%, and takes the deal, not the game, as the independent unit."""

import math
from bisect import bisect_left
from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike
from scipy import special

from briscola.arena.stats import Estimate, clopper_pearson
from briscola.game.cards import Floats

CONFIDENCE = 0.95
"""How often the better player must be ahead."""
MAX_GAMES = 100_000
"""A gap in skill that needs more games than this counts as too small to show."""


def rate(values: ArrayLike, weights: ArrayLike = 1) -> Estimate | None:
    """The weighted mean of values from 0 to 1, given as a row for each deal. None if nothing has weight.

    The interval is Korn and Graubard's: Clopper and Pearson's at the number of independent games that would
    vary as much as these deals do. That number is kept within the games played.
    """
    values, weights = (np.reshape(part, (len(part), -1)) for part in np.broadcast_arrays(values, weights))
    hits, trials = (values * weights).sum(axis=1, dtype=float), weights.sum(axis=1, dtype=float)
    deals, total = np.count_nonzero(trials), trials.sum()
    if not deals:
        return None
    mean = float(hits.sum() / total)
    variance = np.square(hits - mean * trials).sum() / total**2 * deals / max(1, deals - 1)
    worth = float(min(np.count_nonzero(weights), mean * (1 - mean) / variance) if variance > 1e-18 else deals)
    return clopper_pearson(mean * worth, worth)._replace(mean=mean)


def difference(first: Estimate, second: Estimate) -> Estimate:
    """The first less the second, from independent samples, by Newcombe's method."""
    gap = first.mean - second.mean
    below = math.hypot(first.mean - first.low, second.high - second.mean)
    above = math.hypot(first.high - first.mean, second.mean - second.low)
    return Estimate(gap, gap - below, gap + above)


def share_left(part: Floats, results: Floats) -> Estimate | None:
    """The share of the variance of results that is left after a part of it, of which each game gives an estimate.

    A row may hold all the seats and replays of a deal. The interval is the delta method's. None if no result varies.
    """
    squares = np.square(results - results.mean()) * len(results) / (len(results) - 1)
    part, squares = (by_seat.reshape(len(results), -1).mean(axis=1) for by_seat in (part, squares))
    if not squares.any():
        return None
    taken = part.mean() / squares.mean()
    error = np.std(part - taken * squares, ddof=1) / squares.mean() / math.sqrt(len(results))
    margin = special.stdtrit(len(results) - 1, 0.975) * error
    return Estimate(*np.clip([1 - taken, 1 - taken - margin, 1 - taken + margin], 0, 1).tolist())


def term_share(term: Floats, results: Floats) -> Estimate | None:
    """The share of the variance of results that falls to one of several terms that add up to them.

    It is cov(term, result) / var(result), so the shares of all the terms add up to 1, and noise in the term adds no
    bias. The interval is the jackknife's (HC3). None if the results vary in fewer than two games.
    """
    results, term = results - results.mean(), term - term.mean()
    spread = results @ results
    if spread < 1e-9 or (leverage := 1 / len(results) + results**2 / spread).max() > 1 - 1e-9:
        return None
    share = results @ term / spread
    error = np.linalg.norm(results * (term - share * results) / (1 - leverage)) / spread
    margin = special.stdtrit(len(results) - 2, 0.975) * error
    return Estimate(*np.clip([share, share - margin, share + margin], 0, 1).tolist())


def variance_shares(scores: Floats) -> dict[str, Estimate] | None:
    """Split the variance of [openings, decks, replays] results. None if the results hardly vary.

    `deal` is `opening` plus `deck`, and `play` is the rest. The components are the unbiased ones of a nested
    analysis of variance, so noise among a few replays is not taken for the deal's doing. The intervals are the
    jackknife's over openings, and everything is then kept within 0 and 1.
    """
    openings, decks, replays = scores.shape
    means, by_deck = scores.mean(axis=(1, 2)), scores.mean(axis=2)
    terms = np.array([means, means**2, by_deck.var(axis=1, ddof=1), scores.var(axis=2, ddof=1).mean(axis=1)])
    left_out = (terms.sum(axis=1, keepdims=True) - terms) / (openings - 1)
    mean, square, between_decks, play = np.column_stack([terms.mean(axis=1), left_out])
    counts = np.array([openings] + [openings - 1] * openings)
    opening = (square - mean**2) * counts / (counts - 1) - between_decks / decks
    deck = between_decks - play / replays
    total = opening + deck + play
    if total.min() < 1e-9:
        return None
    shares = {}
    for name, part in {"opening": opening, "deck": deck, "deal": opening + deck, "play": play}.items():
        whole, *others = part / total
        margin = special.stdtrit(openings - 1, 0.975) * math.sqrt((openings - 1) * np.var(others))
        shares[name] = Estimate(*np.clip([whole, whole - margin, whole + margin], 0, 1).tolist())
    return shares


def explained(features: np.ndarray, results: Floats) -> Estimate | None:
    """The share of the variance of results that a weighted sum of [games, k] features explains.

    The weights are fitted on half of the games and judged on the rest, so this errs low and never high.
    """
    half, design = len(results) // 2, np.column_stack([np.ones(len(results), np.int8), features])
    fitting, judging = design[:half].astype(float), results[half:]
    weights = np.linalg.lstsq(fitting.T @ fitting, fitting.T @ results[:half], rcond=1e-9)[0]
    errors, spread = np.square(judging - (design[half:] @ weights).clip(0, 1)), np.square(judging - judging.mean())
    if not spread.any():
        return None
    left = errors.sum() / spread.sum()
    margin = special.stdtrit(len(judging) - 1, 0.975) * np.linalg.norm(errors - left * spread) / spread.sum()
    return Estimate(*np.clip([1 - left, 1 - left - margin, 1 - left + margin], 0, 1).tolist())


def chance_ahead(games: int, score: float, draws: float) -> float:
    """The exact chance of more wins than losses in independent games, with this mean score and share of draws."""
    wins = min(1.0, (score - draws / 2) / (1 - draws))  # of the games that are not drawn
    reach = 8 * math.sqrt(games * draws) + 8
    drawn = np.arange(max(0, int(games * draws - reach)), min(games, int(games * draws + reach) + 1))
    decided = games - drawn
    ways = special.gammaln(games + 1) - special.gammaln(drawn + 1) - special.gammaln(decided + 1)
    likelihood = np.exp(ways + special.xlogy(drawn, draws) + special.xlog1py(decided, -draws))
    return float(likelihood @ special.bdtrc(decided // 2, decided, wins))


def games_needed(score: float, draws: float) -> int | None:
    """From how many games on the better player is ahead 95 times in 100. None if that is over MAX_GAMES.

    An even number of games can end level, and so can be worse than one fewer. Hence two in a row must pass.
    """
    if score <= 0.5 or draws >= 1:
        return None

    def enough(games: int) -> bool:
        return min(chance_ahead(games, score, draws), chance_ahead(games + 1, score, draws)) >= CONFIDENCE

    return _fewest_games(enough)


def games_needed_in_points(mean: float, spread: float) -> int | None:
    """The same for a total of whole game points above 0, by the normal curve. `spread` is one game's deviation."""

    def enough(games: int) -> bool:
        return games * mean - 0.5 >= special.ndtri(CONFIDENCE) * spread * math.sqrt(games)

    return _fewest_games(enough)


def _fewest_games(enough: Callable[[int], bool]) -> int | None:
    games = 1 + bisect_left(range(1, MAX_GAMES + 1), True, key=enough)
    return games if games <= MAX_GAMES else None
