import json
import shutil
import signal
import subprocess
import sys
import time
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from reference import random_game

from briscola import BriscolaError, Game, View, load_agent
from briscola.arena.match import duel
from briscola.game.batch import Views
from briscola.game.rules import RULE_SETS
from briscola.net.features import CARELESS_FLAG, FROZEN_FLAG, LOOSE_FLAG
from briscola.net.model import Model, load_model
from briscola.net.modelfile import read_model
from briscola.train import recipes
from briscola.train.samples import Round, Style

SAMPLE = Path(__file__).parents[1] / "samples" / "run-v1"


@pytest.fixture(autouse=True)
def small_nets(monkeypatch):
    small = recipes.SelfPlaySettings(width=128, card_depth=1, value_depth=1, round_games=128)
    monkeypatch.setitem(recipes.RECIPES, "short", small)


def score(folder, against):
    return duel(load_agent(folder / "model.safetensors"), load_agent(against), 2000, seed=1).score


def metrics(folder):
    return [json.loads(line) for line in (folder / "metrics.jsonl").read_text().splitlines()]


def test_self_play_really_learns(cli, tmp_path):
    cli("train", "selfplay", "--games", 128, "--seed", 3, "--out", tmp_path / "untrained")
    report = cli("train", "selfplay", "--games", 6400, "--seed", 3, "--out", tmp_path, "--json").json
    assert score(tmp_path / "untrained", "heuristic").high < 0.6
    assert score(tmp_path, "heuristic").low > 0.7
    info = read_model(report["model"]).info
    assert (info["command"], info["seed"], info["games"]) == ("briscola train selfplay --games 6400 --seed 3", 3, 6400)
    assert metrics(tmp_path)[-1]["games"] == 6400
    assert (tmp_path / "curve.png").read_bytes().startswith(b"\x89PNG")


def test_one_model_learns_both_rule_sets_of_four_seats(cli, tmp_path):
    report = cli("train", "selfplay", "--rules", "brisca-pairs", "--games", 6400, "--out", tmp_path, "--json").json
    info = read_model(report["model"]).info
    assert (info["version"], info["rules"]) == (2, ["briscola-pairs", "brisca-pairs"])
    for rules in info["rules"]:
        assert duel(load_agent(report["model"]), load_agent("random"), 2000, 1, rules).score.mean > 0.8


@pytest.mark.parametrize("width", [None, 192])
def test_a_version_1_model_starts_on_the_exchange_or_wider_with_the_values_that_it_had(width):
    info = recipes.selfplay_info("best", "polish", 0, RULE_SETS["brisca"])
    info, weights = recipes.starting_from(str(SAMPLE / "model.safetensors"), info, width)
    assert {len(layers[0][1]) for layers in weights.values()} == {info["settings"]["width"]} == {width or 128}
    batch = Views.of([View.parse(**random_game(seed, 20, "brisca").view()) for seed in range(20)])
    before, after = load_model(SAMPLE / "model.safetensors"), Model.of(weights, info)
    assert (before.words, after.words) == ((9, 5), (10, 6))
    expected = before.card_values(batch.hands, batch.boards)
    assert after.card_values(batch.hands, batch.boards) == pytest.approx(expected, abs=1e-3)


def test_a_loose_partner_is_marked_and_teaches_the_card_net_nothing():
    style, rules = Style(0.01, 0.01, 0.1, 1.0, loose=0.5), RULE_SETS["briscola-pairs"]
    cards, values = Round(load_model(rules=rules), 40, style, np.random.default_rng(0), rules).play()
    assert len(cards.bits) == 9 * (4 * 40 - 20)
    assert np.bincount((values.bits[:, :4] & LOOSE_FLAG > 0).sum(axis=1)).tolist() == [8 * 20, 8 * 20]


def test_resuming_a_spent_budget_says_that_nothing_was_left(cli, tmp_path):
    folder = shutil.copytree(SAMPLE, tmp_path / "run")
    outcome = cli("train", "selfplay", "--resume", "--out", folder, "--games", 1)
    assert (outcome.status, outcome.out, "Nothing was left to do" in outcome.err) == (0, "", True)
    assert (folder / "model.safetensors").read_bytes() == (SAMPLE / "model.safetensors").read_bytes()


def test_it_can_learn_to_lose(cli, tmp_path):
    assert cli("train", "selfplay", "--goal", "worst", "--games", 3840, "--out", tmp_path).status == 0
    assert score(tmp_path, "random").high < 0.2


def test_an_exploiter_learns_to_beat_its_target(cli, tmp_path):
    cli("train", "exploiter", "--against", "heuristic", "--start", "scratch", "--games", 6400, "--out", tmp_path)
    assert score(tmp_path, "heuristic").low > 0.7


@pytest.mark.parametrize("rules", ["briscola", "brisca"])
def test_a_frozen_agent_is_asked_only_about_real_views_of_its_own(rules):
    asked = []

    class FirstCard:
        def choose(self, views):
            asked.extend(views)
            return [view.hand[0] for view in views]

    style, rng = Style(0.01, 0.05, 0.1, 0.5), np.random.default_rng(0)
    one_round = Round(load_model(), 8, style, rng, RULE_SETS[rules], FirstCard())
    deals = one_round.table.deals
    cards, values = one_round.play()
    assert len(cards.bits) == 8 * 17 <= len(asked)
    assert 0.5 < np.mean(values.bits[:, 0] & FROZEN_FLAG > 0) < 0.8
    for view in asked:
        [number] = [number for number, deal in enumerate(deals) if gives(deal, view)]
        assert view.seat == 1 - number % 2


def gives(deal, view):
    try:
        return Game(deal, view.moves, view.rules).view() == view
    except BriscolaError:
        return False


def test_a_careless_seat_plays_badly_and_teaches_the_card_net_nothing():
    cards, values = Round(load_model(), 240, Style(0.01, 0.01, 0.1, 1.0, careless=0.5), np.random.default_rng(0)).play()
    assert len(cards.bits) == 17 * (2 * 240 - 120)
    assert np.count_nonzero(cards.bits[:, 0] & CARELESS_FLAG) == 0
    winner, loser = (values.bits[:, :2] & CARELESS_FLAG > 0).T
    assert (np.count_nonzero(winner ^ loser), np.count_nonzero(winner & loser)) == (16 * 120, 0)
    assert values.targets[winner, 0].mean() < 0.3
    assert values.targets[loser, 0].mean() > 0.8


def test_polishing_starts_from_a_model_and_records_it(cli, tmp_path, monkeypatch):
    monkeypatch.setitem(recipes.RECIPES, "polish", replace(recipes.RECIPES["polish"], round_games=128))
    start = SAMPLE / "model.safetensors"
    cli("train", "selfplay", "--start", start, "--games", 128, "--out", tmp_path)
    report = cli("train", "selfplay", "--resume", "--games", 256, "--out", tmp_path, "--json").json
    before, after = load_model(start), load_model(report["model"])
    assert report["scores"]["heuristic"] == pytest.approx(metrics(SAMPLE)[-1]["scores"]["heuristic"], abs=0.04)
    assert (after.info["recipe"], after.info["games"]) == ("polish", 256)
    assert all(after.info["origin"][name] == before.info[name] for name in ("command", "games", "sha256"))
    assert after.info["command"].endswith("--games 128 && briscola train selfplay --games 256 --resume")


def test_a_seed_and_a_game_budget_give_the_same_weights(cli, tmp_path):
    for name in "ab":
        cli("train", "selfplay", "--games", 384, "--out", tmp_path / name)
    assert len({read_model(tmp_path / name / "model.safetensors").info["sha256"] for name in "ab"}) == 1


@pytest.mark.parametrize("run", ["run-v1", "run-v2"])
def test_a_checkpoint_of_each_version_resumes(cli, tmp_path, run):
    folder = shutil.copytree(SAMPLE.parent / run, tmp_path / "run")
    before = metrics(folder)
    report = cli("train", "selfplay", "--resume", "--out", folder, "--games", before[-1]["games"] + 128, "--json").json
    assert report["steps"] == before[-1]["steps"] + 1
    assert metrics(folder)[: len(before)] == before
    assert report["scores"]["heuristic"] == pytest.approx(before[-1]["scores"]["heuristic"], abs=0.04)


@pytest.mark.parametrize(("stop", "status"), [(signal.SIGINT, 130), (signal.SIGKILL, -signal.SIGKILL)])
def test_a_stopped_run_goes_on(cli, tmp_path, stop, status):
    folder = shutil.copytree(SAMPLE, tmp_path / "run")
    (folder / "metrics.jsonl").unlink()
    arguments = ["train", "selfplay", "--resume", "--out", str(folder)]
    with subprocess.Popen([sys.executable, "-m", "briscola", *arguments, "--minutes", "3"]) as process:
        while process.poll() is None and not (folder / "metrics.jsonl").exists():
            time.sleep(0.05)
        process.send_signal(stop)
    assert process.returncode == status
    saved = metrics(folder)[-1]["games"]
    assert saved > metrics(SAMPLE)[-1]["games"]
    assert cli(*arguments, "--games", saved + 128, "--json").json["games"] == saved + 128


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["selfplay"], "already holds a run"),
        (["selfplay", "--resume", "--seed", 9], "cannot go on with 9"),
        (["selfplay", "--resume", "--rules", "brisca"], "has --rules briscola, and cannot go on with brisca"),
        (["selfplay", "--rules", "brisca-pairs", "--start", SAMPLE / "model.safetensors"], "is for 2 seats"),
        (["selfplay", "--minutes", -1], "above zero"),
        (["selfplay", "--start", "nowhere.safetensors"], "does not exist"),
        (["selfplay", "--start", "network", "--goal", "worst"], "was trained with --goal best"),
        (["selfplay", "--width", 100], "a multiple of 64"),
        (["selfplay", "--start", "network", "--width", 64], "can only widen"),
        (["exploiter", "--resume"], "not `train exploiter`"),
        (["exploiter"], "--against"),
        (["exploiter", "--against", "nobody"], "no agent is called"),
    ],
)
def test_a_mistaken_command_harms_no_run(cli, tmp_path, arguments, cause):
    folder = shutil.copytree(SAMPLE, tmp_path / "run")
    outcome = cli("train", *arguments, "--out", folder)
    assert (outcome.status, cause in outcome.err) == (2, True)
    assert all((folder / file.name).read_bytes() == file.read_bytes() for file in SAMPLE.iterdir())
