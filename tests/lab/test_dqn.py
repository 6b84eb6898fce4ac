import json
from dataclasses import asdict
from pathlib import Path

import jax
import numpy as np
import pytest
from reference import random_game

from briscola import BriscolaError, Game, View, load_agent
from briscola.agents.dqn import load_dqn
from briscola.arena.match import duel
from briscola.game.batch import Views
from briscola.net import compact
from briscola.net.modelfile import read_model, shipped, write_model
from briscola.train.dqn import DQN, DQNSettings, action_values, dqn_info
from briscola.train.dqn_aids import relabelled

STUDY = Path(__file__).parents[2] / "docs" / "luck" / "luck.json"
VIEWS = [View.parse(**random_game(plies, plies).view()) for plies in range(40)]


def test_play_and_training_compute_the_same_values():
    agent = load_dqn(shipped("dqn-best"))
    seen = compact.encode(Views.of(VIEWS), agent.order)
    assert agent.values(seen) == pytest.approx(np.array(jax.jit(action_values)(agent.layers, seen)), abs=1e-4)


@pytest.mark.parametrize(
    ("part", "row"), [("reproduction", 1), ("reproduction", 2), ("published_recipe", 0), ("published_recipe", 1)]
)
def test_each_shipped_agent_wins_as_often_as_the_docs_say_on_other_deals(part, row):
    published = json.loads(STUDY.read_text())[part][row]
    tally = duel(load_agent(published["first"]), load_agent("random"), 3000, 9)
    assert tally.wins / 3000 == pytest.approx(published["wins"]["mean"], abs=0.02)


@pytest.mark.parametrize(
    ("goal", "suffix", "recipe", "order", "steps"),
    [
        ("best", "", "tuned", "value", 1_000_000),
        ("worst", "", "tuned", "value", 1_000_000),
        ("best", "-published", "published", "id", 8_000_000),
        ("worst", "-published", "published", "id", 4_000_000),
    ],
)
def test_the_shipped_files_were_made_with_todays_recipes(goal, suffix, recipe, order, steps):
    info = read_model(shipped(f"dqn-{goal}{suffix}")).info
    info["settings"] = asdict(DQNSettings(**info["settings"]))
    assert dqn_info(goal, recipe, order, 0).items() <= info.items()
    assert f"train dqn --goal {goal}" in info["command"] and info["steps"] == 20 * info["games"] == steps


@pytest.mark.parametrize(
    ("hand", "moves", "cards"),
    [
        ("2s Kd 4c", "Ad", {"2s"}),  # its cheapest winner on an ace
        ("Ad 2s Jc", "Kd", {"2s"}),  # its cheapest card on anything else, a trump or not
        ("2s 4c 5b", "", {"4c", "5b"}),  # a plain blank, by lot
        ("Js Kc Ab", "", {"Js"}),
    ],
)
def test_the_articles_bot_follows_its_rules(hand, moves, cards):
    assert {str(card) for card in load_agent("article-bot").choose([View.parse(hand, "Ks", moves)] * 30)} == cards


def test_the_articles_bot_leads_its_richest_plain_card_late_and_wins_as_often_as_published():
    bot, views = load_agent("article-bot"), [View.parse(**random_game(seed, 30).view()) for seed in range(20)]
    for view, card in zip(views, bot.choose(views), strict=True):
        plain = [held.points for held in view.hand if held.suit != view.briscola.suit]
        assert not any(plain) or card.points == max(plain)
    assert duel(bot, load_agent("random"), 10_000).wins / 10_000 == pytest.approx(0.685, abs=0.02)


def test_the_reward_is_the_point_difference_and_the_worst_agent_gets_it_negated():
    best, worst = (DQN(dqn_info(goal, "published", "id", 3)) for goal in ("best", "worst"))
    for learner in (best, worst):
        learner.step(0, 0)
    seen, _, rewards = (part[:50] for part in best.state.replay)
    assert rewards.any() and (rewards == -worst.state.replay.rewards[:50]).all()
    before_the_last_trick = seen[:, -1, 48:].astype(int)
    assert (abs(120 * rewards - before_the_last_trick @ [1, -1]).round() == 120 - before_the_last_trick.sum(1)).all()
    assert (seen[:, 0, 5] == -1).sum() == 25  # it leads first in half of its games


@pytest.mark.parametrize("order", ["id", "value"])
def test_relabelled_replay_is_what_the_relabelled_game_shows(order):
    rng = np.random.default_rng(0)
    suits, actions = rng.permuted(np.tile(np.arange(4), (40, 1)), axis=1), rng.integers(3, size=40, dtype=np.int8)
    names = (10 * suits[:, :, None] + np.arange(10)).reshape(40, 40)
    renamed = [
        View(name[list(view.hand)], name[view.briscola], name[list(view.moves)])
        for view, name in zip(VIEWS, names, strict=True)
    ]
    before, after = Views.of(VIEWS), Views.of(renamed)
    seen, new_actions = relabelled(compact.encode(before, order).astype(np.int8), actions, suits, order == "value")
    assert np.array_equal(seen, compact.encode(after, order))
    played = names[np.arange(40), compact.decode(before.hands, actions, order)]
    assert np.array_equal(compact.decode(after.hands, new_actions, order), played)


@pytest.mark.parametrize("rules", ["brisca", "briscola-pairs"])
def test_other_rules_are_refused_in_training_and_in_play(cli, tmp_path, rules):
    outcome = cli("train", "dqn", "--rules", rules, "--out", tmp_path / "run")
    assert outcome.status == 2 and outcome.err.endswith(f"not {rules}\n") and not list(tmp_path.iterdir())
    with pytest.raises(BriscolaError, match=f"not {rules}"):
        load_agent("dqn-best").choose([Game.shuffled(1, rules=rules).view()])


def test_a_stopped_run_goes_on_with_its_own_settings(cli, tmp_path):
    first = cli("train", "dqn", "--goal", "worst", "--steps", 1000, "--seed", 5, "--out", tmp_path, "--json").json
    weights = read_model(first["model"]).tensors["q.1.weight"]
    refused = cli("train", "dqn", "--order", "id", "--resume", "--out", tmp_path)
    assert refused.status == 2 and "has --order value" in refused.err

    last = cli("train", "dqn", "--steps", 2000, "--resume", "--out", tmp_path, "--json").json
    model = read_model(last["model"])
    assert [model.info[key] for key in ("goal", "seed", "steps", "games")] == ["worst", 5, 2000, 100]
    assert (model.tensors["q.1.weight"] != weights).any()
    assert [json.loads(line)["games"] for line in (tmp_path / "metrics.jsonl").read_text().splitlines()] == [50, 100]
    assert all(card in view.hand for card, view in zip(load_agent(last["model"]).choose(VIEWS), VIEWS, strict=True))


@pytest.mark.parametrize(
    ("info", "tensors", "cause"),
    [
        ({"kind": "selfplay"}, {}, "needs 'dqn'"),
        ({"order": "suit"}, {}, "hand order 'suit'"),
        ({}, {"q.1.bias": np.zeros(9)}, "q.1.bias of shape"),
    ],
)
def test_a_file_that_does_not_fit_is_refused(tmp_path, info, tensors, cause):
    model = read_model(shipped("dqn-best"))
    write_model(tmp_path / "odd.safetensors", model.info | info, model.tensors | tensors)
    with pytest.raises(BriscolaError, match=cause):
        load_agent(f"dqn-best@{tmp_path / 'odd.safetensors'}")
