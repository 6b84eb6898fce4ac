import itertools

import numpy as np
import pytest
from reference import VALUES, answer_wins, random_game

from briscola import BriscolaError, View, load_agent
from briscola.agents.names import LEVELS, NAMES
from briscola.agents.oracle import Oracle
from briscola.arena.match import duel
from briscola.arena.play import Cheater
from briscola.net.modelfile import shipped

VIEWS = [View.parse(**random_game(seed, seed % 40).view()) for seed in range(80)]


def score(one, other, games=2000):
    return duel(load_agent(one, 1), load_agent(other, 2), games).score


@pytest.mark.parametrize("name", [*NAMES, *LEVELS])
def test_every_agent_plays_from_its_hand_and_repeats_with_its_seed(name):
    cards = load_agent(name, seed=3).choose(VIEWS)
    assert all(card in view.hand for card, view in zip(cards, VIEWS, strict=True))
    assert load_agent(name, seed=3).choose(VIEWS) == cards
    assert load_agent(name).choose([]) == []


def test_a_model_can_be_named_by_its_path():
    path = shipped("network")
    assert load_agent(path).choose(VIEWS) == load_agent("network").choose(VIEWS)
    assert load_agent(f"search@{path}").choose(VIEWS[:9]) == load_agent(" Champion ").choose(VIEWS[:9])


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("netwrok", "no agent is called 'netwrok'.*network"),
        ("oracle", "no agent is called"),
        ("nothing.safetensors", "does not exist"),
        ("random@x.safetensors", "uses no model"),
        ("no_such_module:make", "No module named"),
        ("builtins:object", "no choose"),
    ],
)
def test_a_bad_name_is_refused_with_the_cause(name, cause):
    with pytest.raises(BriscolaError, match=cause):
        load_agent(name)


def test_the_heuristic_wins_about_seven_in_ten_against_random():
    tally = duel(load_agent("heuristic"), load_agent("random"), 40_000)
    assert 0.68 <= tally.wins / tally.games <= 0.70


def test_the_shipped_models_keep_their_strength():
    assert score("network", "random", 6000).high > 0.945
    assert score("worst", "random", 6000).low < 0.05
    assert score("network", "pimc", 600).low > 0.5
    assert score("pimc", "heuristic", 400).low > 0.5


def test_each_level_is_at_least_80_elo_above_the_last():
    for weaker, stronger in itertools.pairwise(["beginner", "club", "expert"]):
        assert score(stronger, weaker, 6000).low > 1 / (1 + 10 ** (-80 / 400))


@pytest.mark.parametrize("level", ["beginner", "club"])
def test_the_lower_levels_never_throw_a_load_away_for_nothing(level):
    games = [random_game(seed, 1 + 2 * (seed % 17)) for seed in range(3000)]
    games = [game for game in games if any(VALUES.get(card[0], 0) < 10 for card in game.hand)]
    for game, card in zip(games, load_agent(level).choose([View.parse(**game.view()) for game in games]), strict=True):
        assert card.points < 10 or answer_wins(game.moves[-1], str(card), game.deal[39][1])


def test_seeing_the_other_hand_is_worth_something():
    assert duel(Cheater(Oracle().peek), load_agent("network"), 1000).score.low > 0.55


def test_random_plays_each_card_equally():
    cards = load_agent("random").choose([VIEWS[0]] * 3000)
    assert np.abs(np.unique(cards, return_counts=True)[1] - 1000).max() < 100
