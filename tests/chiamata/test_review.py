"""Advice and the review of Chiamata, in the library, on the command line and over HTTP."""

import json
from pathlib import Path

import numpy as np
import pytest

import briscola
from briscola.chiamata import Game, View

SAMPLE = Path(__file__).parents[1] / "samples" / "chiamata-game-v1.json"
STRONG = "Ad 3d Kd Nd 7d 6d Ac As"


@pytest.fixture(scope="module")
def reviewed():
    return briscola.review(Game.load(SAMPLE))


def test_advice_covers_bids_the_call_and_cards():
    bids = briscola.advise(View.parse(STRONG, "bid:K"))
    assert bids.suspicions is None
    assert bids.worths[bids.best].points > bids.worths[40].points + 1
    call = briscola.advise(View.parse(STRONG, "bid:J pass pass pass pass"))
    assert (str(call.best), len(call.worths)) == ("call:Jd", 4)
    assert call.worths[call.best].chance > 0.9
    cards = briscola.advise(View.parse(STRONG, "bid:J pass pass pass pass call:Jd"))
    points = [worth.points for worth in cards.worths.values()]
    assert (len(points), points) == (8, sorted(points, reverse=True))
    assert (cards.suspicions[0], sum(cards.suspicions)) == (0, pytest.approx(1, abs=0.003))


def test_a_wild_bid_is_a_blunder_even_though_advice_would_not_list_it():
    [move] = briscola.review(Game.shuffled(1).play("bid:113")).moves
    assert (move.grade, move.trick, move.loss > 5) == ("blunder", 0, True)


def test_a_grade_depends_only_on_what_the_mover_saw(reviewed):
    made = 9
    game = Game(reviewed.game.deal, reviewed.game.moves[:made])
    other = game.view().sample(seed=1).play(reviewed.game.moves[made])
    assert other.deal != game.deal
    again = briscola.review(other)
    assert again.moves[made] == reviewed.moves[made]
    seen = again.suspicions[game.seat]
    assert (seen == reviewed.suspicions[game.seat, : len(seen)]).all()


def test_suspicions_end_on_the_partner_when_the_called_card_falls(reviewed):
    game = reviewed.game
    falls = game.cards.index(game.called)
    assert reviewed.suspicions.shape == (5, 41, 5)
    assert reviewed.suspicions.sum(axis=2) == pytest.approx(1, abs=0.003)
    assert (reviewed.suspicions[:, falls + 1 :, game.partner] == 1).all()
    assert (reviewed.suspicions[game.partner, :, game.partner] == 1).all()
    assert 0.05 < reviewed.suspicions[game.caller, 0, game.partner] < 0.5
    assert reviewed.giveaway(game.partner) is None
    giveaway = reviewed.giveaway(game.caller)
    assert giveaway.before < 0.6 <= reviewed.suspicions[game.caller, giveaway.ply + 1 :, game.partner].min()
    assert giveaway.card in game.deal[giveaway.seat :: 5]
    assert [move.grade for move in reviewed.moves[-5:]] == ["forced"] * 5


def test_a_game_that_all_five_passed_has_a_review(cli, tmp_path):
    game = Game(Game.shuffled(2).deal, ["pass"] * 5)
    (tmp_path / "game.json").write_text(game.to_json())
    assert "All five passed." in cli("review", tmp_path / "game.json").out
    assert json.loads(json.dumps(briscola.review(game).to_dict()))["seats"][0]["suspicions"] == []


def test_the_command_line_advises_and_reviews(cli, reviewed, monkeypatch):
    advise = "advise", "--rules", "Chiamata", "--hand", STRONG
    assert "Call the jack of coins." in cli(*advise, "--moves", "bid fante, passo, passo, passo, passo").out
    assert "takes no --briscola" in cli(*advise, "--briscola", "Kd").err
    monkeypatch.setattr("briscola.reviewing.review_chiamata", lambda *_: reviewed)
    text = cli("review", SAMPLE).out
    assert "Seat 2 called the three of swords, which seat 1 held." in text
    assert "gave the partner away" in text
    assert cli("review", SAMPLE, "--json").json["returns"] == [-1, 1, 2, -1, -1]


@pytest.mark.parametrize(
    "command",
    [
        ["solve", SAMPLE],
        ["export", "network", "--rules", "chiamata", "--out", "unwritten.npy"],
        ["bench", "solver", "--rules", "chiamata"],
    ],
)
def test_what_does_not_serve_chiamata_says_so_in_one_line(cli, command):
    outcome = cli(*command)
    assert (outcome.status, outcome.err.count("\n"), "chiamata" in outcome.err) == (2, 1, True), outcome.err


def test_the_benchmark_finds_suspicions_calibrated(cli):
    figures = cli("bench", "calibration", "--rules", "chiamata", "--games", 600, "--json").json["calibration"]
    assert figures["mean_gap"] < 0.03
    happened = [tenth["happened"] for tenth in figures["tenths"]]
    assert np.corrcoef(happened, [tenth["predicted"] for tenth in figures["tenths"]])[0, 1] > 0.97
