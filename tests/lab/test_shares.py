"""The cards' share, on a toy game where it is known, and on the real one where it must be."""

import copy

import numpy as np
import pytest

from briscola import Game, load_agent
from briscola.analysis.study import findings, games
from briscola.analysis.study.choices import choice_variance
from briscola.analysis.study.estimates import share_left
from briscola.arena.entrants import Entrant
from briscola.arena.seeding import Shard
from briscola.game.protocol import NO_SEAT
from briscola.game.rules import RULE_SETS


class Toy:
    """A dealt card X, a move A, a drawn card D and a move B, each +1 or -1. It pays 2X + A + A·D + B·X.

    The four terms are uncorrelated when A is even, so their variances are 4, 1, 1 and B's own.
    """

    def __init__(self, games, rng):
        self.hands, self.deck = rng.choice([-1, 1], (games, 1)), rng.choice([-1, 1], games)
        self.moves = np.zeros((games, 2), int)

    @property
    def to_move(self):
        return np.where(self.moves[:, 1] == 0, 0, NO_SEAT)

    @property
    def returns(self):
        dealt, (first, second) = self.hands[:, 0], self.moves.T
        return (2 * dealt + first + first * self.deck + second * dealt)[:, None]

    def take(self, rows):
        toy = copy.copy(self)
        toy.hands, toy.deck, toy.moves = self.hands[rows], self.deck[rows], self.moves[rows]
        return toy

    def play(self, moves, rows):
        self.moves[rows, abs(self.moves[rows, 0])] = moves


def toy_share(games, seed, second_is_plus=0.5):
    rng = np.random.default_rng(seed)

    def choose(toy, rows):
        return np.where(rng.random(len(rows)) < np.where(toy.moves[rows, 0], second_is_plus, 0.5), 1, -1)

    def reshuffle(toy):
        toy.deck = np.where(toy.moves[:, 0], toy.deck, rng.choice([-1, 1], len(toy.deck)))

    variance = choice_variance(toy := Toy(games, rng), choose, reshuffle)
    return share_left(variance[:, 0], toy.returns[:, 0].astype(float))


@pytest.mark.parametrize(
    ("second_is_plus", "share"), [(0.5, 5 / 7), (1, 10 / 11), (0.9, (2.8**2 + 1) / (2.8**2 + 2.36))]
)
def test_the_share_of_a_toy_game_is_found(second_is_plus, share):
    assert toy_share(50_000, 0, second_is_plus).mean == pytest.approx(share, abs=0.005)


def test_the_interval_covers_the_toy_games_share_19_times_in_20():
    covered = sum(low <= 5 / 7 <= high for _, low, high in (toy_share(300, seed) for seed in range(400)))
    assert 368 <= covered <= 392


@pytest.mark.parametrize("rules", RULE_SETS)
def test_players_that_never_vary_leave_everything_to_the_cards(rules):
    shard, player = Shard(2, 0, 8), Entrant.named("heuristic", RULE_SETS[rules])
    arrays = games.choices(shard, player, player, rules)
    assert not arrays["choices"].any()
    for number, deal in enumerate(shard.deals()):
        game = Game(deal, rules=rules)
        while not game.finished:
            game = game.play(*load_agent("heuristic").choose([game.view()]))
        assert arrays["result"][number] == game.returns[number % 2]


def test_random_players_leave_under_half_to_the_cards():
    player = Entrant.named("random")
    arrays = games.choices(Shard(3, 0, 600), player, player, "briscola")
    assert share_left(arrays["choices"], arrays["result"].astype(float)).mean == pytest.approx(0.43, abs=0.08)


def test_in_chiamata_steady_players_leave_everything_to_the_cards_and_random_ones_little():
    steady, careless = (
        games.chiamata_replays(Shard(2, 0, 200), Entrant.named(name, "chiamata")) for name in ("heuristic", "random")
    )
    assert not steady["result"].sum(axis=2).any()
    assert share_left(steady["choices"], steady["result"].astype(float)).mean == 1
    assert share_left(careless["choices"], careless["result"].astype(float)).high < 0.1


def test_replays_of_a_deal_find_a_known_share_and_their_interval_covers_it():
    def share(seed):
        rng = np.random.default_rng(seed)
        result = rng.normal(0, 1, (300, 1, 5)) + rng.normal(0, 2, (300, 8, 5))
        return share_left(result.var(axis=1, ddof=1), result)

    assert 180 <= sum(low <= 1 / 5 <= high for _, low, high in map(share, range(200))) <= 198


def test_the_games_needed_in_game_points_put_the_better_player_ahead_19_times_in_20():
    rng = np.random.default_rng(0)
    points = rng.choice([-2, -1, 1, 2], (20_000, 5), p=[0.08, 0.34, 0.43, 0.15])
    needed = findings.chiamata_match(("a", "b"), points)["games_needed"]
    assert needed["interval"][0] < needed["mean"] < needed["interval"][1]
    totals = rng.choice(points.ravel(), (20_000, needed["mean"])).sum(axis=1)
    assert (totals > 0).mean() == pytest.approx(0.95, abs=0.006)
    assert findings.chiamata_match(("b", "a"), -points)["games_needed"] == {"mean": None, "interval": [None, None]}
