"""The intervals and the sequential test keep their promises, on simulated pairs whose truth is known."""

import numpy as np
import pytest
from scipy.stats import binomtest

from briscola.arena.adjusted import LuckTally
from briscola.arena.ratings import ELO, Pairing, elo_ratings
from briscola.arena.sequential import anytime_estimate, verdict
from briscola.arena.stats import Moments, Tally, clopper_pearson
from briscola.arena.tournament import Match


def duplicate_points(rng, deals, score, decided=0.6):
    """[deals, 2] points with this mean score. In a `decided` deal, the cards give one seat both games."""
    wins = rng.random((deals, 2)) < 0.5 + (score - 0.5) / (1 - decided)
    wins[rng.random(deals) < decided] = True, False
    return np.where(wins, 80, 40)


def test_a_tally_counts_sixty_as_a_draw():
    tally = Tally().add(np.array([[61, 60], [59, 120]])).add(np.array([[60, 0]]))
    figures = tally.to_dict()
    assert [figures[key] for key in ("games", "wins", "draws", "losses", "points", "score")] == [6, 2, 2, 2, 60, 0.5]
    assert Moments.of([0.75, 0.5, 0.25]).proportion() == tally.score


@pytest.mark.parametrize(
    ("deals", "score", "decided", "most"), [(1000, 0.5, 0.6, 0.965), (500, 0.65, 0.6, 0.965), (60, 0.97, 0, 1)]
)
def test_the_interval_covers_about_95_percent(deals, score, decided, most):
    rng = np.random.default_rng(0)
    estimates = [Tally().add(duplicate_points(rng, deals, score, decided)).score for _ in range(2000)]
    assert 0.935 <= np.mean([low <= score <= high for _, low, high in estimates]) <= most


def test_pairs_give_a_narrower_interval_than_games_taken_singly():
    points = duplicate_points(np.random.default_rng(0), 2000, 0.55)
    paired, single = Tally().add(points).score, Moments.of(points > 60).proportion()
    assert paired.high - paired.low < 0.7 * (single.high - single.low)


def test_a_few_equal_results_prove_nothing():
    assert Tally().add(np.array([[120, 120]])).score.low < 0.5
    assert Tally().add(np.full((10, 2), 120)).score.low < 0.8


@pytest.mark.parametrize(("hits", "trials"), [(0, 10), (3, 10), (10, 10), (481, 1000)])
def test_clopper_pearson_is_scipys_exact_interval(hits, trials):
    assert clopper_pearson(hits, trials) == pytest.approx((hits / trials, *binomtest(hits, trials).proportion_ci()))


def sequential_run(rng, score, margin, looks=200):
    pairs = Moments()
    for values in (duplicate_points(rng, 25 * looks, score) > 60).mean(axis=1).reshape(looks, 25):
        pairs += Moments.of(values)
        if verdict(pairs, margin) != "undecided":
            break
    return verdict(pairs, margin), pairs


def test_looking_after_every_shard_rarely_parts_equal_agents():
    rng = np.random.default_rng(0)
    assert np.mean([sequential_run(rng, 0.5, 0)[0] != "undecided" for _ in range(300)]) <= 0.05


@pytest.mark.parametrize(("score", "expected"), [(0.56, "stronger"), (0.44, "weaker"), (0.5, "equal")])
def test_the_sequential_test_stops_early_with_the_right_answer(score, expected):
    rng = np.random.default_rng(1)
    runs = [sequential_run(rng, score, 0.03) for _ in range(100)]
    assert np.mean([found == expected for found, _ in runs]) >= 0.95
    assert np.mean([pairs.count for _, pairs in runs]) < 2000
    assert np.mean([low <= score <= high for _, low, high in (anytime_estimate(pairs) for _, pairs in runs)]) >= 0.95


def test_elo_of_two_players_is_the_logistic_formula():
    assert elo_ratings(2, [Pairing(0, 1, 0.75, 0.01, 100)])[0].mean == pytest.approx(400 * np.log10(3))


def test_players_who_beat_each_other_in_a_circle_rate_the_same():
    ratings = elo_ratings(3, [Pairing(a, (a + 1) % 3, 0.9, 0.01, 100) for a in range(3)])
    assert [rating.mean for rating in ratings] == pytest.approx([0, 0, 0], abs=1e-6)


def test_elo_intervals_cover_about_95_percent():
    rng, truth, covered = np.random.default_rng(0), [200, 120, 30, 0], []
    for _ in range(400):
        matches = [Match(a, b) for b in range(4) for a in range(b)]
        for match in matches:
            score = 1 / (1 + np.exp((truth[match.b] - truth[match.a]) / ELO))
            match.tally.add(duplicate_points(rng, 1000, score, decided=0.4))
        ratings = elo_ratings(4, [match.pairing() for match in matches])
        covered += [low <= elo <= high for elo, (_, low, high) in zip(truth[:3], ratings[:3], strict=True)]
    assert 0.925 <= np.mean(covered) <= 0.975


def test_luck_figures_hold_when_both_games_of_a_deal_mirror_each_other():
    """So it is when an agent plays itself: every pair scores a half, and its luck cancels."""
    rng, covered = np.random.default_rng(0), []
    for _ in range(400):
        won = rng.random(500) < 0.5
        luck = won - 0.5 + rng.normal(0, 0.2, 500)
        tally = LuckTally()
        for part in np.split(np.arange(500), 2):
            tally.add(np.where(np.stack([won, ~won], axis=1), 80, 40)[part], np.stack([luck, -luck], axis=1)[part])
        assert tally.variances() == pytest.approx((won.var(), (won - luck).var()))
        ratio, mean = tally.variance_ratio(), tally.seat0_luck.estimate()
        assert mean.mean == pytest.approx(luck.mean())
        covered.append((ratio.low <= 0.25 / 0.2**2 <= ratio.high, mean.low <= 0 <= mean.high))
    assert np.mean(covered, axis=0) == pytest.approx([0.95, 0.95], abs=0.03)
