import itertools

import numpy as np
import pytest
from reference import RULES, VALUES, answer_wins, random_game

from briscola import BriscolaError, View, load_agent
from briscola.agents.names import LEVELS, NAMES
from briscola.agents.oracle import Oracle
from briscola.arena.match import duel
from briscola.arena.play import Cheater
from briscola.game.cards import Exchange
from briscola.net.modelfile import shipped

VIEWS = [View.parse(**random_game(seed, seed % 40).view()) for seed in range(80)]


def views_of(rules):
    return [View.parse(**random_game(seed, seed % 40, rules).view()) for seed in range(80)]


def score(one, other, games=2000, rules="briscola"):
    return duel(load_agent(one, 1), load_agent(other, 2), games, rules=rules).score


@pytest.mark.parametrize("name", [*NAMES, *LEVELS])
def test_every_agent_plays_from_its_hand_and_repeats_with_its_seed(name):
    cards = load_agent(name, seed=3).choose(VIEWS)
    assert all(card in view.hand for card, view in zip(cards, VIEWS, strict=True))
    assert load_agent(name, seed=3).choose(VIEWS) == cards
    assert load_agent(name).choose([]) == []


@pytest.mark.parametrize("name", ["random", "heuristic", "pimc", *LEVELS])
def test_an_agent_goes_by_the_rules_of_each_view(name):
    views = [view for group in zip(*map(views_of, RULES[1:]), strict=True) for view in group]
    moves = load_agent(name, seed=3).choose(views)
    assert all(move in view.legal for move, view in zip(moves, views, strict=True))
    assert load_agent(name, seed=3).choose(views) == moves
    exchanged = [type(move) is Exchange for move, view in zip(moves, views, strict=True) if view.legal != view.hand]
    assert len(exchanged) > 3
    assert name == "random" or all(exchanged)


@pytest.mark.parametrize(
    ("name", "rules", "cause"),
    [
        ("dqn-best", "brisca", "two seats with no exchange only"),
        ("worst", "briscola-pairs", "model is for 2 seats, and briscola-pairs has 4"),
        (f"search@{shipped('pairs')}", "briscola", "model is for 4 seats, and briscola has 2"),
    ],
    ids=["dqn", "worst", "pairs"],
)
def test_a_specialist_refuses_other_rules(name, rules, cause):
    with pytest.raises(BriscolaError, match=cause):
        load_agent(name).choose(views_of(rules)[:1])


def test_a_seat_off_turn_has_no_move_to_choose():
    with pytest.raises(BriscolaError, match="not the turn of seat 1"):
        load_agent("network").choose([View.parse(**random_game(0, 0).view(1))])


@pytest.mark.parametrize(
    ("rules", "over_random", "over_heuristic"), [("brisca", 0.70, 0.77), ("brisca-pairs", 0.78, 0.69)]
)
def test_the_baselines_keep_their_order_under_other_rules(rules, over_random, over_heuristic):
    assert score("heuristic", "random", 4000, rules).mean == pytest.approx(over_random, abs=0.03)
    assert score("pimc", "heuristic", 400, rules).mean == pytest.approx(over_heuristic, abs=0.05)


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
    assert score("network", "random", 6000).mean > 0.935
    assert score("worst", "random", 6000).mean < 0.055
    assert score("network", "pimc", 1000).mean > 0.665
    assert score("pimc", "heuristic", 600).mean > 0.72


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
    assert duel(Cheater(Oracle().peek), load_agent("network"), 2000).score.mean > 0.675


def test_random_plays_each_card_equally():
    cards = load_agent("random").choose([VIEWS[0]] * 3000)
    assert np.abs(np.unique(cards, return_counts=True)[1] - 1000).max() < 100
