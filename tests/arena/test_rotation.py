"""Chiamata's matches: one agent among four of another."""

import csv
from collections import Counter
from pathlib import Path

import numpy as np
import pytest

from briscola import BriscolaError, chiamata, load_agent
from briscola.arena.match import duel
from briscola.arena.stats import GamePointsTally
from briscola.arena.tournament import Settings, round_robin


def games_in(path):
    with Path(path).open(newline="") as file:
        return [(row, chiamata.Game(row["deal"], row["moves"])) for row in csv.DictReader(file)]


def returns_in(row):
    return tuple(int(row[f"returns{seat}"]) for seat in range(5))


def test_the_one_agent_takes_every_seat_of_each_deal_and_its_games_add_up_to_the_figures(cli, tmp_path):
    run = cli("arena", "heuristic", "random", "--rules", "Chiamata", "-n", 18, "--csv", tmp_path / "g.csv", "--json")
    [match], games, heuristic = run.json["matches"], games_in(tmp_path / "g.csv"), load_agent("heuristic")
    assert (run.json["rules"], run.json["ratings"], match["games"]) == ("chiamata", [], 20)
    assert set(Counter(row["deal"] for row, _ in games).values()) == {5}
    points = []
    for number, (row, finished) in enumerate(games):
        group, place = divmod(number, 5)
        assert (row["group"], row["place"], returns_in(row)) == (str(group), str(place), finished.returns)
        assert [row[f"seat{seat}"] == "heuristic" for seat in range(5)] == [seat == place for seat in range(5)]
        game = chiamata.Game(finished.deal)
        for move in finished.moves:
            assert game.seat != place or heuristic.choose([game.view()]) == [move]
            game = game.play(move)
        points.append(finished.returns[place])
    assert match["score"] == pytest.approx(np.mean(points))
    assert (match["wins"], match["losses"]) == (sum(np.greater(points, 0)), sum(np.less(points, 0)))


def test_a_fixed_player_scores_exactly_nothing_among_its_copies():
    tally = duel(load_agent("heuristic"), load_agent("heuristic"), games=100, rules="chiamata")
    assert (tally.games, tally.points) == (100, 0)
    assert tally.score.low < 0 < tally.score.high and tally.wins > 0


def test_each_seat_has_an_agent_of_its_own(cli, own_agents):
    Path("loner.py").write_text(
        "class Agent:\n"
        "    seats = frozenset()\n"
        "    def choose(self, views):\n"
        "        self.seats |= {view.seat for view in views}\n"
        "        assert len(self.seats) == 1\n"
        "        return [str(view.legal[0]) for view in views]\n"
    )
    run = cli("arena", "heuristic", "loner:Agent", "--rules", "chiamata", "-n", 10, "--workers", 1)
    assert (run.status, "Among four of" in run.out) == (0, True), run.err


def test_a_resumed_run_on_other_workers_is_the_same(tmp_path):
    def run(workers):
        settings = Settings(1200, workers=workers, resume=tmp_path / "shards", csv=tmp_path / "g.csv", rules="chiamata")
        return round_robin(["heuristic", "random"], settings).reused, settings.csv.read_bytes()

    _, games = run(1)
    min(tmp_path.glob("shards/*/*")).unlink()
    assert run(2) == (1, games)


def test_a_sequential_test_is_about_an_even_score_of_zero(cli):
    def verdict(*agents):
        return cli("arena", *agents, "--rules", "chiamata", "--margin", 10, "--json").json["matches"][0]["verdict"]

    assert [verdict("random", "heuristic"), verdict("heuristic", "heuristic")] == ["weaker", "equal"]


def test_the_interval_covers_about_95_percent_though_a_deals_games_go_together():
    rng = np.random.default_rng(0)
    shared, own = rng.choice([-1, 0, 2], (2000, 100, 1)), rng.choice([-4, -1, 1, 4], (2000, 100, 5))
    estimates = [GamePointsTally().add(points).score for points in shared + own]
    assert 0.935 <= np.mean([low <= 1 / 3 <= high for _, low, high in estimates]) <= 0.965


def test_a_version_3_csv_still_opens():
    games = games_in(Path(__file__).parents[1] / "samples" / "arena-games-v3.csv")
    assert [game.returns for _, game in games] == [returns_in(row) for row, _ in games]
    assert len(games) == 5


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("arena random+heuristic random", "the called card chooses"),
        ("arena oracle random", "the oracle is for two seats"),
        ("arena dqn-best random", "dqn-best cannot play chiamata"),
        ("arena random random --luck-adjusted", "not measured for chiamata"),
        ("arena mine:Dice random --workers 1", "which is not legal, at hand"),
        ("export random", "does not take the rules chiamata"),
    ],
)
def test_what_does_not_serve_chiamata_says_so_in_one_line(cli, own_agents, arguments, cause):
    status, out, err = cli(*arguments.split(), "--rules", "chiamata")
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err


def test_there_are_no_partners_to_name():
    with pytest.raises(BriscolaError, match="not a tuple"):
        duel((load_agent("random"),) * 2, load_agent("random"), rules="chiamata")
