import csv
import json
import runpy
import shutil
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import pytest
from reference import DECK, Reference

from briscola.analysis.study import findings, games
from briscola.analysis.study.files import read_findings
from briscola.analysis.study.measure import run_study
from briscola.analysis.study.plan import QUICK, Cast
from briscola.analysis.study.report import render_report
from briscola.analysis.study.verdicts import judge_claims
from briscola.arena.entrants import Entrant
from briscola.arena.match import play_pairs
from briscola.arena.shards import Shard, open_runner
from briscola.net.modelfile import shipped

ROOT = Path(__file__).parents[2]
SAMPLE = ROOT / "tests" / "samples" / "luck-study-v1.json"


class NoPlots(dict):
    def __missing__(self, name):
        return b""


def estimate(low, high):
    return {"mean": (low + high) / 2, "interval": [low, high]}


def test_the_command_writes_a_whole_report_and_keeps_names_as_text(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    name = "=$x^$ & 'y'.safetensors"
    shutil.copy(shipped("dqn-best"), name)
    found = cli("luck", "--quick", "--scale", 0.02, "--best", name, "--ladder", "club", "--out", "o", "--json").json
    out = tmp_path / "o"
    assert read_findings(out / "luck.json") == found and not list(out.glob(".*"))

    page = (out / "report.html").read_text("utf-8")
    assert name not in page and "=$x^$ &amp; &#x27;y&#x27;.safetensors" in page
    assert page.count(" src=") == page.count(' src="data:image/svg+xml') == len(list(out.glob("plots/*.svg"))) == 7
    assert "<script" not in page and "<link" not in page
    assert f"{100 * found['reproduction'][0]['wins']['mean']:.1f}%" in page

    tables = {path.stem: list(csv.DictReader(path.read_text("utf-8").splitlines())) for path in out.glob("*.csv")}
    assert tables.keys() == {"matches", "cards", "replays", "games-needed", "deals"}
    assert tables["matches"][1]["first"] == f"'{name}"
    assert float(tables["matches"][1]["wins_low"]) == found["reproduction"][1]["wins"]["interval"][0]
    row = tables["deals"][1]
    solved = cli("solve", row["deal"], "--json").json
    assert [int(row[key]) for key in ("fewest", "most", "perfect")] == [solved[k] for k in ("fewest", "most", "points")]


def test_an_interrupted_study_resumes_and_workers_change_nothing(tmp_path):
    cast, sizes = Cast.named(ladder=["beginner"]), QUICK.times(1e-6)

    @contextmanager
    def interrupt(label):
        if label == "Replayed deals":
            raise KeyboardInterrupt
        yield lambda *_: None

    with open_runner(workers=1) as runner:
        whole = run_study(cast, sizes, 5, runner).findings
    with open_runner(workers=2, resume=tmp_path) as runner:
        with pytest.raises(KeyboardInterrupt):
            run_study(cast, sizes, 5, runner, interrupt)
        assert run_study(cast, sizes, 5, runner).findings == whole
        assert runner.reused == len(list(tmp_path.rglob("*.safetensors"))) - len(whole["replays"]) > 0
    assert "nan" not in render_report(json.loads(json.dumps(whole, allow_nan=False)), NoPlots()).split()


def test_holdings_agree_with_the_reference():
    shard, player = Shard(1, 0, 10), Entrant.named("heuristic")
    arrays, moves = games.self_play(shard, player), play_pairs(shard, player, player)["moves"][:, 0]
    for row, deal in enumerate(shard.deals()):
        game, expected = Reference([DECK[card] for card in deal]), np.zeros((2, 2, 2, 10), int)
        for card in moves[row]:
            place, is_trump = game.deal.index(DECK[card]), int(DECK[card][1] == game.deal[39][1])
            expected[:, game.seat, is_trump, card % 10] += [place < 6, place < 38]
            game.play(DECK[card])
        assert np.array_equal([arrays["opening"][row], arrays["drew"][row]], expected)
        assert arrays["points"][row] == game.points[0]


def test_replays_of_steady_players_differ_only_by_their_slips_and_the_deck():
    player = Entrant.named("heuristic")
    steady, slipping = (games.replays(Shard(2, 0, 6), player, player, slip)["points"] for slip in (0, 0.05))
    assert not steady.std(axis=2).any() and steady.std(axis=1).all()
    assert 0.2 < (steady != slipping).mean() < 0.9


def test_a_sealed_deal_is_counted_for_the_seat_that_cannot_lose():
    ranges = {"fewest": np.array([0, 61, 0]), "most": np.array([120, 120, 59])}
    worst, floor = np.array([[70, 70], [80, 40], [30, 90]]), np.array([[10, 60], [80, 40], [30, 90]])
    wins = findings.wins_of_worst(worst, floor, ranges)
    assert (wins["solved"], wins["impossible_to_lose_count"], wins["lost_by_floor"]["mean"]) == (4, 2, 0.25)
    deals = findings.open_deals(ranges, np.array([60, 70, 50]), np.array([0, 70, 70]))
    assert (deals["sealed_count"], deals["lowest_most"], deals["favourite_score"]["mean"]) == (2, 59, 0.5)


@pytest.mark.parametrize(
    ("low", "high", "verdict"), [(0.95, 0.99, "holds"), (0.1, 0.99, "not settled"), (0.01, 0.1, "does not hold")]
)
def test_verdicts_follow_the_figures(low, high, verdict):
    found = read_findings(SAMPLE)
    for row in (*found["reproduction"], *found["floor"]):
        row["wins"] = estimate(low, high)
    found["open_deals"]["sealed"] = found["wins_of_worst"]["impossible_to_lose"] = estimate(low, high)
    found["claims"] = judge_claims(found)
    no_proof = "not settled" if verdict == "holds" else verdict
    assert [claim["verdict"] for claim in found["claims"]] == [verdict, no_proof, verdict, verdict]
    assert render_report(found, NoPlots()).count(f">{verdict}</span>") >= 3


def test_the_docs_page_shows_the_published_run():
    blocks = runpy.run_path(str(ROOT / "scripts" / "publish_luck.py"))["blocks"]
    page = (ROOT / "docs" / "luck.md").read_text("utf-8")
    for text in blocks(read_findings(ROOT / "docs" / "luck" / "luck.json")).values():
        assert text in page


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--strong", "nobody"], "no agent is called 'nobody'"),
        (["--scale", 0], "scale must be above 0"),
        (["--scale", "nan"], "scale must be above 0"),
        (["--ladder", "random"] * 13, "at most 12"),
        (["--out", __file__], "is a file"),
    ],
)
def test_bad_input_is_refused_before_anything_is_written(cli, tmp_path, monkeypatch, arguments, cause):
    monkeypatch.chdir(tmp_path)
    outcome = cli("luck", *arguments)
    assert outcome.status == 2 and cause in outcome.err and not list(tmp_path.iterdir())
