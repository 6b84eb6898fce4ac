import csv
import json
import re
import runpy
import shlex
import shutil
import signal
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import pytest
from reference import DECK, Reference

from briscola import BriscolaError, Game, review
from briscola.analysis.study import findings, games, measure
from briscola.analysis.study.conclusion import conclude
from briscola.analysis.study.files import read_findings, write_report
from briscola.analysis.study.measure import run_study
from briscola.analysis.study.plan import QUICK, Cast
from briscola.analysis.study.players import PLAYERS
from briscola.analysis.study.report import render_report
from briscola.analysis.study.verdicts import judge_claims
from briscola.arena.entrants import Entrant
from briscola.arena.match import play_pairs
from briscola.arena.play import play_deals
from briscola.arena.seeding import Shard
from briscola.arena.shards import open_runner
from briscola.game.rules import RULE_SETS
from briscola.net.modelfile import shipped

ROOT = Path(__file__).parents[2]
FIRST, SECOND, SAMPLE = (ROOT / "tests" / "samples" / f"luck-study-v{version}.json" for version in (1, 2, 3))
PUBLISHED = ROOT / "docs" / "luck" / "luck.json"


class NoPlots(dict):
    def __missing__(self, name):
        return b""


def estimate(low, high):
    return {"mean": (low + high) / 2, "interval": [low, high]}


def test_the_command_writes_a_whole_report_and_keeps_names_as_text(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    name = "=$x^$ & <b>'y'.safetensors"
    shutil.copy(shipped("dqn-best"), name)
    words = ["luck", "--out", "o", "--quick", "--scale", "0.02", "--best", name, "--ladder", "club", "--json"]
    found = json.loads(cli(*words).out)
    assert shlex.split(found["command"]) == ["briscola", *words]
    out = tmp_path / "o"
    assert read_findings(out / "luck.json").items() <= found.items() and not list(out.glob(".*"))

    page = (out / "report.html").read_text("utf-8")
    assert name not in page and "<b>" not in page and "=$x^$ &amp; &lt;b&gt;&#39;y&#39;.safetensors" in page
    assert page.count(" src=") == page.count(' src="data:image/svg+xml') == len(list(out.glob("plots/*.svg"))) == 9
    assert all(svg.with_suffix(".png").read_bytes().startswith(b"\x89PNG") for svg in out.glob("plots/*.svg"))
    assert "<script" not in page and "<link" not in page
    assert f"{100 * found['reproduction'][0]['wins']['mean']:.1f}%" in page

    tables = {path.stem: list(csv.DictReader(path.read_text("utf-8").splitlines())) for path in out.glob("*.csv")}
    assert tables.keys() == {
        "shares",
        "skill",
        "ledger",
        "decided",
        "matches",
        "cards",
        "replays",
        "games-needed",
        "deals",
    }
    assert {row["rules"] for row in tables["shares"]} == {*RULE_SETS, "chiamata"}
    assert tables["matches"][1]["first"] == f"'{name}"
    assert float(tables["matches"][1]["wins_low"]) == found["reproduction"][1]["wins"]["interval"][0]
    row = tables["deals"][1]
    solved = cli("solve", row["deal"], "--json").json
    assert [int(row[key]) for key in ("fewest", "most", "perfect")] == [solved[k] for k in ("fewest", "most", "points")]


@pytest.fixture
def plain_shares(monkeypatch):
    """The other rule sets' shares are most of a small study's time."""
    monkeypatch.setattr(measure, "RULE_SETS", {"briscola": RULE_SETS["briscola"]})


def test_an_interrupted_study_resumes_and_workers_change_nothing(tmp_path, plain_shares):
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
    assert not re.search(r"\b(nan|None)\b", render_report(json.loads(json.dumps(whole, allow_nan=False)), NoPlots()))


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_stops_the_command_with_advice_and_leaves_only_finished_shards(cli, tmp_path, monkeypatch, number):
    def stop_at_the_second_player(shard, player, *others):
        return choices(shard, player, *others) if player.name == "club" else signal.raise_signal(number)

    choices = games.choices
    monkeypatch.setattr(games, "choices", stop_at_the_second_player)
    outcome = cli("luck", "--quick", "--scale", 0.001, "--workers", 1, "--out", tmp_path)
    assert (outcome.status, outcome.out) == (128 + number, "") and "The same command goes on" in outcome.err
    assert {path.suffix for path in tmp_path.rglob("*") if path.is_file()} == {".safetensors"}


def test_a_file_that_cannot_be_replaced_is_kept_beside_it_and_stops_no_other(tmp_path, monkeypatch):
    monkeypatch.setattr("briscola.analysis.study.files.draw_plots", lambda *_: NoPlots(first=b"1", second=b"2"))
    replace = Path.replace

    def unless_open(file, target):
        if target.name == "first.svg":
            raise PermissionError(13, "open in another program")
        return replace(file, target)

    monkeypatch.setattr(Path, "replace", unless_open)
    with pytest.raises(BriscolaError, match=r"the new file is .*first-2\.svg"):
        write_report(read_findings(SAMPLE), tmp_path)
    assert (tmp_path / "plots" / "first-2.svg").read_bytes() == b"1" and (tmp_path / "report.html").exists()


def test_the_report_is_written_when_the_reader_of_the_output_has_gone(cli, tmp_path, monkeypatch):
    def closed_pipe(*_):
        raise BrokenPipeError

    found, none = read_findings(PUBLISHED), np.zeros(1, int)
    study = measure.Study(found, {"fewest": none, "most": none}, {"points": none})
    monkeypatch.setattr(measure, "run_study", lambda *_: study)
    monkeypatch.setattr("briscola.analysis.study.files.draw_plots", lambda *_: NoPlots())
    monkeypatch.setattr("briscola.cli.luck.show", closed_pipe)
    assert cli("luck", "--out", tmp_path, "--workers", 1).status != 0
    assert read_findings(tmp_path / "luck.json") == found and (tmp_path / "report.html").exists()


def test_a_version_1_study_opens_and_renders_with_its_own_figures(tmp_path):
    found = read_findings(FIRST)
    write_report(found, tmp_path)
    page = (tmp_path / "report.html").read_text("utf-8")
    assert page.count("<img") == len(list(tmp_path.glob("plots/*.png"))) == 7
    assert f"{found['cards'][0]['explained_by_cards']['mean']:.1%}" in page and "understates" in page
    assert all(claim["claim"] in page for claim in found["claims"])
    assert [claim["verdict"] for claim in judge_claims(found)] == [claim["verdict"] for claim in found["claims"]]


def test_a_version_2_study_opens_with_its_own_answer_and_says_what_that_rests_on():
    found = read_findings(SECOND)
    page = render_report(found, NoPlots())
    assert found["conclusion"]["answer"] in page and "rests on a network's opinion" in page
    assert all(f"{row['cards_share']['mean']:.1%}" in page for row in found["ledger"])


def test_the_report_opens_with_the_share_and_names_four_players_before_its_appendices():
    found = read_findings(SAMPLE)
    found["shares"][0]["cards"] = estimate(0.6, 0.7)
    found["conclusion"] = conclude(found)
    page = render_report(found, NoPlots())
    text = " ".join(re.sub(r"<(style|details)>.*?</\1>|<[^>]*>", "", page, flags=re.DOTALL).split())
    assert text.split("?", 2)[2].startswith(" Between two club players, 65% of the result is the cards.")
    met = {persona.title for persona in PLAYERS.values() if persona.title in text.partition("Appendix")[0]}
    assert met == {"Expert", "Club", "Beginner", "Random"}


@pytest.mark.parametrize(
    ("low", "high", "words"), [(0.2, 0.3, "lower"), (0.96, 0.98, "higher"), (0.1, 0.99, "not measurably different")]
)
def test_a_rule_set_is_said_to_differ_only_when_the_intervals_show_it(low, high, words):
    found = read_findings(SAMPLE)
    pairs = next(row for row in found["shares"] if (row["rules"], row["first"]) == ("briscola-pairs", "club"))
    pairs["cards"] = estimate(low, high)
    assert f"In pairs, the cards' share between club players is {words} (" in conclude(found)["rules"]


@pytest.mark.parametrize(
    ("fewest", "most", "words"), [(5, 9, "fewer"), (900, None, "more"), (5, None, "neither clearly")]
)
def test_skill_is_said_to_show_sooner_in_chiamata_only_when_the_intervals_show_it(fewest, most, words):
    found = read_findings(PUBLISHED)
    found["chiamata_skill"]["games_needed"] = {"mean": most, "interval": [fewest, most]}
    assert f"One player's skill takes {words} " in conclude(found)["chiamata"]


def test_the_cards_term_is_the_reviews_from_either_seat():
    shard, players = Shard(3, 0, 2), [Entrant.named(name) for name in ("network", "heuristic")]
    arrays = games.ledger(shard, *players)
    for seat, deal in enumerate(shard.deals()):
        first, second = (player.load(0) for player in (players[::-1] if seat else players))
        game = Game(deal, play_deals(first, second, deal[None]).moves[0])
        assert arrays["points"][seat] == game.points[seat]
        assert arrays["cards"][seat] == pytest.approx((-1) ** seat * review(game).luck, abs=0.08)


def test_tries_with_no_margin_are_the_networks_own_game_and_wider_ones_vary():
    shard, network = Shard(4, 0, 3), Entrant.named("network")
    own = play_deals(network.load(0), network.load(0), shard.deals()).points
    narrow, wide = (games.tries(shard, network, margin) for margin in (0, 0.02))
    assert (narrow["steady"] == own[:, :, None]).all() and (narrow["varied"] == own[:, :, None]).all()
    assert wide["steady"].std(axis=2).all() and (wide["varied"].sum(axis=1) == 120).all()


def test_a_deal_is_as_good_as_decided_when_either_seat_has_next_to_no_chance():
    points = np.full((4, 2, 40), 70)
    points[0, 0], points[1, 1, 2:], points[2, 0, 3:] = 60, 50, 50  # all draws; 2 wins of 40; 3 wins of 40
    found = findings.decided(0.02, {"steady": points, "varied": points})["steady"]
    assert (found["decided"]["mean"], found["never_won"]["mean"]) == (0.25, 0.25)
    assert np.flatnonzero(found["half_wins"]).tolist() == [4, 6, 40, 80]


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
    assert (steady != slipping).mean() == pytest.approx(0.6, abs=0.1)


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
    for row in (*found["reproduction"], *found["published_recipe"], *found["floor"]):
        row["wins"] = estimate(low, high)
    found["open_deals"]["sealed"] = found["wins_of_worst"]["impossible_to_lose"] = estimate(low, high)
    found["decided"][0]["steady"]["decided"] = found["decided"][0]["varied"]["decided"] = estimate(low, high)
    found["claims"] = judge_claims(found)
    no_proof = "not settled" if verdict == "holds" else verdict
    assert [claim["verdict"] for claim in found["claims"]] == [verdict, no_proof, verdict, verdict, verdict]
    assert render_report(found, NoPlots()).count(f">{verdict}</span>") == 4 + (no_proof == verdict)


def test_a_claim_holds_in_part_when_its_two_readings_disagree():
    found = read_findings(SAMPLE)
    found["decided"][0]["steady"]["decided"] = estimate(0.2, 0.3)
    found["decided"][0]["varied"]["decided"] = estimate(0.01, 0.1)
    assert judge_claims(found)[-1]["verdict"] == "holds in part"


def test_the_docs_page_shows_the_published_run():
    blocks = runpy.run_path(str(ROOT / "scripts" / "publish_luck.py"))["blocks"]
    page = (ROOT / "docs" / "luck.md").read_text("utf-8")
    for text in blocks(read_findings(PUBLISHED)).values():
        assert text in page


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--strong", "nobody"], "no agent is called 'nobody'"),
        (["--rules", "brisca"], "the luck study is for two seats with no exchange only"),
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
