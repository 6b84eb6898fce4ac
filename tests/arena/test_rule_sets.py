"""Matches with the exchange, and in pairs."""

import csv
import shutil
from collections import Counter
from pathlib import Path

import pytest

from briscola import BriscolaError, Game, load_agent
from briscola.arena.match import duel
from briscola.arena.play import play_deals
from briscola.arena.seeding import seeded_deals
from briscola.arena.tournament import Settings, round_robin
from briscola.net.modelfile import shipped

OTHER_RULES = ["brisca", "briscola-pairs", "brisca-pairs"]


class Spy:
    def __init__(self):
        self.seats = Counter()

    def choose(self, views):
        self.seats.update(view.seat for view in views)
        return [view.hand[0] for view in views]


def games_in(path):
    with Path(path).open(newline="") as file:
        return [(row, Game(row["deal"], row["moves"], row["rules"])) for row in csv.DictReader(file)]


@pytest.mark.parametrize("rules", OTHER_RULES)
def test_the_csv_holds_whole_games_that_add_up_to_the_figures(cli, tmp_path, rules):
    figures = cli(
        "arena", "heuristic", "random", "--rules", rules, "-n", 60, "--csv", tmp_path / "g.csv", "--json"
    ).json
    games = games_in(tmp_path / "g.csv")
    assert figures["rules"] == rules and len(games) == 60
    for row, game in games:
        assert (game.rules, game.result, game.points) == (
            rules,
            float(row["result"]),
            (int(row["points0"]), int(row["points1"])),
        )
        assert [row["seat2"], row["seat3"]] == ([row["seat0"], row["seat1"]] if game.seats == 4 else ["", ""])
    assert any(len(game.moves) > 40 for _, game in games) == rules.startswith("brisca")
    points = [game.points[row["seat0"] != "heuristic"] for row, game in games]
    assert figures["matches"][0]["points"] == pytest.approx(sum(points) / 60)


@pytest.mark.parametrize("rules", OTHER_RULES)
def test_a_fixed_player_scores_exactly_half_against_itself(rules):
    tally = duel(load_agent("heuristic"), load_agent("heuristic"), games=100, rules=rules)
    assert (tally.score.mean, tally.points) == (0.5, 100 * 60)


def test_partners_sit_opposite_and_take_every_seat_equally_often():
    first, second, rival = Spy(), Spy(), Spy()
    play_deals(rival, (first, second), seeded_deals(0, 0, 3), rules="briscola-pairs")
    assert (rival.seats, first.seats, second.seats) == ({0: 30, 2: 30}, {1: 30}, {3: 30})
    first, second = Spy(), Spy()
    duel((first, second), rival, games=8, rules="briscola-pairs")
    assert first.seats == second.seats == dict.fromkeys(range(4), 20)


def test_the_csv_names_the_agent_that_played_in_each_seat(cli, tmp_path):
    sides = "heuristic + random", "random+heuristic"
    out = cli("arena", *sides, "--rules", "brisca-pairs", "-n", 8, "--csv", tmp_path / "g.csv").out
    assert "heuristic+random" in out and "8 games of brisca-pairs" in out
    heuristic, seats = load_agent("heuristic"), Counter()
    for row, finished in games_in(tmp_path / "g.csv"):
        game, strayed = Game(finished.deal, rules=finished.rules), set()
        for move in finished.moves:
            strayed |= {game.seat} if heuristic.choose([game.view()]) != [move] else set()
            game = game.play(move)
        assert strayed == {seat for seat in range(4) if row[f"seat{seat}"] == "random"}
        seats.update(strayed)
    assert seats == dict.fromkeys(range(4), 8 // 2)


def test_no_agent_is_shown_both_partners_hands(cli, own_agents):
    Path("loner.py").write_text(
        "class Agent:\n"
        "    seats = frozenset()\n"
        "    def choose(self, views):\n"
        "        self.seats |= {view.seat for view in views}\n"
        "        assert len(self.seats) == 1\n"
        "        return [view.hand[0] for view in views]\n"
    )
    assert cli("arena", "loner:Agent", "random", "--rules", "briscola-pairs", "-n", 2, "--workers", 1).status == 0


def test_a_plus_in_a_parameter_or_a_files_name_joins_nothing(cli, own_agents):
    shutil.copy(shipped("network"), "a+b.safetensors")
    assert cli("arena", "a+b.safetensors", "search@a+b.safetensors", "-n", 2, "--resume", "mine.py").err.count("shards")
    sides = "mine:Tuned(note=')+(', weight=1e+3)+random", "random"
    assert cli("arena", *sides, "--rules", "briscola-pairs", "-n", 2, "--workers", 1).status == 0


def test_a_resumed_run_on_other_workers_is_the_same_and_rule_sets_never_share_shards(tmp_path):
    def run(rules, workers, first="heuristic+random"):
        settings = Settings(2200, workers=workers, resume=tmp_path / "shards", csv=tmp_path / "g.csv", rules=rules)
        return round_robin([first, "random"], settings).reused, settings.csv.read_bytes()

    _, games = run("brisca-pairs", 1)
    min(tmp_path.glob("shards/*/*")).unlink()
    assert run("brisca-pairs", 2) == (2, games)
    assert run("briscola-pairs", 1)[0] == run("brisca-pairs", 1, "random+heuristic")[0] == 0


def test_a_version_2_csv_still_opens():
    games = games_in(Path(__file__).parents[1] / "samples" / "arena-games-v2.csv")
    assert [game.points[0] for _, game in games] == [int(row["points0"]) for row, _ in games]
    assert [row["seat2"] for row, _ in games] == ["random", "random", "heuristic", "random"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("random random --rules poker", "no rules called 'poker'"),
        ("random+heuristic random", "try --rules briscola-pairs"),
        ("random+random+random random --rules brisca-pairs", "two joined as A+B"),
        ("random+ random --rules brisca-pairs", "two joined as A+B"),
        ("random+nobody random --rules brisca-pairs", "no agent is called 'nobody'"),
        ("dqn-best random --rules briscola-pairs", "is for two seats"),
        ("worst random --rules brisca-pairs", "worst cannot play brisca-pairs"),
        ("oracle random --rules brisca-pairs", "the oracle is for two seats"),
    ],
)
def test_what_cannot_be_played_is_refused_in_one_line(cli, arguments, cause):
    status, out, err = cli("arena", *arguments.split())
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err and "failed" not in err


def test_two_seats_take_no_partners():
    with pytest.raises(BriscolaError, match="a side in brisca is one player, not 2"):
        duel((Spy(), Spy()), Spy(), rules="brisca")
