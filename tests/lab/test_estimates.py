import itertools
import math

import numpy as np
import pytest

from briscola.analysis.study.estimates import (
    chance_ahead,
    difference,
    explained,
    games_needed,
    rate,
    term_share,
    variance_shares,
)
from briscola.analysis.study.wording import number
from briscola.arena.stats import clopper_pearson


def test_no_hits_in_many_trials_follows_the_exact_formula():
    assert rate(np.zeros(1000)) == pytest.approx((0, 0, 1 - 0.025 ** (1 / 1000)))
    assert rate(np.ones((5, 2)), np.zeros((5, 2))) is None


def test_repeating_each_game_does_not_narrow_an_interval():
    wins = np.random.default_rng(0).random(400) < 0.3
    assert rate(np.repeat(wins[:, None], 16, axis=1)) == pytest.approx(rate(wins))


def test_intervals_cover_the_truth_when_games_share_a_deal():
    rng, covered = np.random.default_rng(1), []
    for _ in range(1000):
        wins = rng.random((150, 8)) < rng.beta(1, 3, (150, 1))
        _, low, high = rate(wins, rng.random((150, 8)) < 0.5)
        covered.append(low <= 0.25 <= high)
    assert 0.935 <= np.mean(covered) <= 0.98


def test_a_difference_is_called_only_when_the_samples_show_it():
    assert difference(clopper_pearson(8300, 10_000), clopper_pearson(8160, 10_000)).low > 0
    assert difference(clopper_pearson(83, 100), clopper_pearson(8160, 10_000)).low < 0


@pytest.mark.parametrize("score", [0.5, 0.95])
def test_a_terms_share_is_unbiased_under_noise_and_its_interval_covers(score):
    """The cards move the chance to one of two levels, so their share is that chance's variance over the result's."""
    rng, step = np.random.default_rng(5), 0.8 * (1 - score)
    truth, runs = step**2 / (score * (1 - score)), []
    for _ in range(1000):
        cards = rng.choice([-step, step], 2000)
        results = (rng.random(2000) < score + cards).astype(float)
        runs.append(term_share(cards + rng.normal(0, 0.05, 2000), results))
    assert np.mean([run.mean for run in runs]) == pytest.approx(truth, abs=0.001)
    assert 0.935 <= np.mean([run.low <= truth <= run.high for run in runs]) <= 0.965


def test_the_shares_of_all_terms_add_up_and_need_results_that_vary():
    cards, rest = np.random.default_rng(6).normal(size=(2, 50))
    assert term_share(cards, cards + rest).mean + term_share(rest, cards + rest).mean == pytest.approx(1)
    assert term_share(cards, np.ones(50)) is term_share(cards, np.eye(50)[0]) is None


def test_variance_shares_are_unbiased_and_their_intervals_cover():
    rng, truth = np.random.default_rng(2), {"opening": 0.2, "deck": 0.3, "deal": 0.5, "play": 0.5}
    runs = []
    for _ in range(300):
        parts = {(300, 1, 1): 0.2, (300, 2, 1): 0.3, (300, 2, 4): 0.5}
        runs.append(variance_shares(sum(rng.normal(0, math.sqrt(share), shape) for shape, share in parts.items())))
    for name, share in truth.items():
        assert np.mean([run[name].mean for run in runs]) == pytest.approx(share, abs=0.01)
        assert 0.91 <= np.mean([run[name].low <= share <= run[name].high for run in runs]) <= 0.985


def test_variance_shares_at_the_extremes():
    repeated = np.repeat(np.random.default_rng(3).integers(2, size=(50, 2, 1)), 4, axis=2).astype(float)
    assert variance_shares(repeated)["play"] == (0, 0, 0)
    assert variance_shares(np.ones((50, 2, 4))) is None


def test_explained_variance_finds_a_signal_and_is_not_fooled_by_noise():
    rng = np.random.default_rng(4)
    features = rng.choice([-1, 1], (4000, 3))
    runs = [explained(features, (rng.random(4000) < 0.5 + 0.25 * features[:, 0]).astype(float)) for _ in range(400)]
    assert np.mean([run.mean for run in runs]) == pytest.approx(0.25, abs=0.005)
    assert 0.92 <= np.mean([run.low <= 0.25 <= run.high for run in runs]) <= 0.98
    assert explained(rng.choice([-1, 1], (60, 20)), rng.integers(2, size=60).astype(float)).mean == 0


@pytest.mark.parametrize("games", [1, 2, 5, 6])
def test_the_chance_to_be_ahead_agrees_with_listing_every_series(games):
    chances = {1: 0.55, 0: 0.1, -1: 0.35}
    series = itertools.product(chances, repeat=games)
    listed = sum(math.prod(chances[game] for game in results) for results in series if sum(results) > 0)
    assert chance_ahead(games, 0.6, 0.1) == pytest.approx(listed)


@pytest.mark.parametrize(("score", "draws"), [(0.55, 0.02), (0.6, 0), (0.7, 0.3), (0.9, 0.01), (0.96, 0), (1, 0)])
def test_games_needed_is_one_past_the_last_number_that_falls_short(score, draws):
    short = [games for games in range(1, 400) if chance_ahead(games, score, draws) < 0.95]
    assert games_needed(score, draws) == max(short, default=0) + 1


def test_no_number_of_games_shows_a_gap_that_is_not_there():
    assert games_needed(0.5, 0.02) is games_needed(0.4, 0.02) is games_needed(0.5001, 0.02) is None


def test_a_rare_thing_is_never_rounded_to_nothing():
    assert [number(share) for share in (0, 0.00037, 0.816, 0.99996, 1)] == ["0", "0.04", "81.6", "99.996", "100"]
