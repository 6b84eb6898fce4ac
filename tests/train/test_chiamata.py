"""Training Chiamata: its losses, and a run that starts, resumes and records where it came from."""

import json

import numpy as np
import pytest

from briscola import chiamata, load_agent
from briscola.net.modelfile import read_model, shipped
from briscola.train.chiamata.learner import ChiamataLearner, first_steps
from briscola.train.chiamata.losses import belief_loss, card_loss, value_loss

TRAIN = "train", "selfplay", "--rules", "chiamata"


@pytest.mark.parametrize("loss", [belief_loss, value_loss])
def test_a_loss_has_the_gradient_that_it_reports(loss):
    rng = np.random.default_rng(0)
    targets = rng.integers(-1, 4, (6, 16)) if loss is belief_loss else rng.random((6, 4))
    guesses, step = rng.normal(size=(6, 64)), 1e-5 * rng.normal(size=(6, 64))
    losses, gradients = loss(guesses, targets)
    assert loss(guesses + step, targets)[0] - losses == pytest.approx((gradients * step).sum(axis=1), abs=1e-8)


def test_only_the_differences_between_held_cards_are_charged():
    guesses, outputs = np.zeros((1, 64)), np.array([[3, 7, 0]])
    guesses[0, [3, 7]] = 1, 2
    held, known = np.array([[1.0, 1, 0]]), np.array([-1])
    assert not card_loss(guesses, outputs, np.array([[11.0, 12, 99]]), held, known)[1].round(6).any()
    gradients = card_loss(guesses, outputs, np.array([[12.0, 11, 99]]), held, known)[1][0]
    assert (np.flatnonzero(gradients).tolist(), gradients[3] < 0 < gradients[7]) == ([3, 7], True)


def test_there_is_no_exploiter(cli):
    assert "does not take the rules chiamata" in cli("train", "exploiter", "--against", "network", *TRAIN[2:]).err


def test_a_run_goes_on_from_the_shipped_model_and_resumes(cli, tmp_path):
    first = cli(*TRAIN, "--start", "network", "--recipe", "short", "--games", 1, "--out", tmp_path, "--json").json
    assert (first["games"], first["unit"], first["scores"]["heuristic"] > 0.2) == (1024, "game points", True)
    outcome = cli("train", "selfplay", "--resume", "--games", 1025, "--out", tmp_path)
    assert "game points a game among four of heuristic" in outcome.out
    assert json.loads((tmp_path / "metrics.jsonl").read_text().splitlines()[-1])["games"] == 2048
    info, earlier = read_model(tmp_path / "model.safetensors").info, read_model(shipped("chiamata")).info
    assert (info["origin"]["cpu_seconds"], info["origin"]["sha256"]) == (earlier["cpu_seconds"], earlier["sha256"])
    view = chiamata.Game.shuffled(0).view()
    assert load_agent(tmp_path / "model.safetensors").choose([view])[0] in view.legal


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--goal", "worst"], "can only learn to win"),
        (["--start", shipped("pairs")], "does not play chiamata"),
        (["--start", "network", "--width", 512], "keeps its width"),
    ],
)
def test_what_cannot_be_trained_is_refused(cli, tmp_path, arguments, cause):
    outcome = cli(*TRAIN, *arguments, "--out", tmp_path / "run")
    assert (cause in outcome.err, (tmp_path / "run").exists()) == (True, False)


def test_shy_auctions_add_to_what_the_bid_net_learns():
    info, weights = first_steps("polish", 0, None, "network")

    def losses(shy_auctions):
        settings = info["settings"] | {"round_games": 64, "shy_auctions": shy_auctions}
        return ChiamataLearner(info | {"settings": settings}, weights).step(0, 0)[1]

    without, added = losses(0), losses(500)
    assert added["bid"] != pytest.approx(without["bid"], rel=0.01)
    assert added["belief"] == pytest.approx(without["belief"], rel=0.02)
