import csv
import shutil
import tracemalloc

import numpy as np
import pytest
from reference import RULES, Reference

from briscola import BriscolaError, load_agent
from briscola.agents.base import BatchAgent
from briscola.arena.match import duel
from briscola.arena.play import Cheater, play_deals
from briscola.arena.seeding import seeded_deals
from briscola.arena.tournament import Settings, round_robin
from briscola.game.bits import hand_cards
from briscola.net.modelfile import shipped


def read_csv(path):
    with path.open(newline="") as file:
        return list(csv.DictReader(file))


def test_a_deal_depends_on_the_seed_and_its_number_alone():
    deals = seeded_deals(7, 0, 4000)
    assert (seeded_deals(7, 123, 5) == deals[123:128]).all()
    assert (seeded_deals(8, 0, 5) != deals[:5]).any()
    assert len(np.unique(deals, axis=0)) == 4000
    assert 60 < np.bincount(deals[:, 39]).min() < np.bincount(deals[:, 39]).max() < 140


def test_each_agent_is_asked_about_its_own_seat_only():
    class Spy:
        def __init__(self):
            self.seats = set()

        def choose(self, views):
            self.seats |= {view.seat for view in views}
            return [view.hand[0] for view in views]

    first, second = Spy(), Spy()
    table = play_deals(first, second, seeded_deals(0, 0, 5))
    assert (first.seats, second.seats) == ({0}, {1})
    assert (table.points.sum(axis=1) == 120).all()


def test_a_cheater_is_shown_the_cards_that_its_opponent_goes_on_to_play():
    shown = []

    def peek(views, other_hands):
        shown.append((views.board.ply[0], other_hands[0]))
        return hand_cards(views.hands)[:, 0]

    [moves] = play_deals(Cheater(peek), load_agent("random"), seeded_deals(0, 0, 1)).moves
    assert len(shown) == 20
    assert all(hand >> moves[ply + 1] & 1 for ply, hand in shown if ply % 2 == 0)


def test_duplicate_deals_give_a_fixed_player_exactly_half_against_itself():
    tally = duel(load_agent("heuristic"), load_agent("heuristic"), games=199)
    assert (tally.games, tally.score.mean, tally.points) == (200, 0.5, 200 * 60)


def test_the_csv_holds_legal_games_that_add_up_to_the_figures(cli, tmp_path):
    [match] = cli("arena", "heuristic", "random", "-n", 1100, "--csv", tmp_path / "games.csv", "--json").json["matches"]
    rows = read_csv(tmp_path / "games.csv")
    for row in rows:
        game = Reference(row["deal"].split())
        for card in row["moves"].split():
            game.play(card)
        assert game.points == [int(row["points0"]), int(row["points1"])]
        assert float(row["result"]) == (np.sign(game.points[0] - 60) + 1) / 2
    for number, (first, second) in enumerate(zip(rows[::2], rows[1::2], strict=True)):
        assert (first["pair"], first["seat0"], first["seat1"]) == (str(number), "heuristic", "random")
        assert (second["pair"], second["seat1"], second["deal"]) == (str(number), "heuristic", first["deal"])
    points = np.array([int(row["points0" if row["seat0"] == "heuristic" else "points1"]) for row in rows])
    assert [match["wins"], match["draws"], match["losses"]] == [sum(points > 60), sum(points == 60), sum(points < 60)]
    assert match["points"] == pytest.approx(points.mean())
    assert 0.65 < match["interval"][0] < match["score"] < match["interval"][1] < 0.73


@pytest.mark.parametrize(("agent", "games"), [("random", 5200), ("mine:Dice", 120)], ids=["threads", "processes"])
def test_a_seed_gives_the_same_games_for_any_number_of_workers(cli, own_agents, tmp_path, agent, games):
    def run(seed, workers):
        path = tmp_path / f"games-{seed}-{workers}.csv"
        figures = cli("arena", agent, "random", "-n", games, "--seed", seed, "--workers", workers, "--csv", path)
        assert figures.status == 0, figures.err
        return figures.out, path.read_bytes()

    assert run(1, 1) == run(1, 2) != run(2, 1)


def test_a_round_robin_rates_every_agent(cli):
    figures = cli("arena", "heuristic", "Random", "random", "random", "-n", 2000, "--json").json
    assert len({(match["a"], match["b"]) for match in figures["matches"]}) == 6
    assert figures["matches"][0] == cli("arena", "heuristic", "Random", "-n", 2000, "--json").json["matches"][0]
    best, *_, anchor = figures["ratings"]
    assert anchor == {"agent": "random #2", "elo": 0, "interval": [0, 0]}
    assert 130 < best["interval"][0] < best["elo"] < best["interval"][1]
    text = cli("arena", "random", "heuristic", "random", "-n", 200).out
    assert text.partition("Elo")[2].split()[3] == "heuristic"


def test_a_sequential_test_stops_when_the_answer_is_clear(cli):
    assert (
        "After 1,000 games, heuristic is stronger than random."
        in cli("arena", "random", "heuristic", "--sequential").out
    )
    assert "still undecided" in cli("arena", "random", "random", "--sequential", "-n", 1000).out
    one, two = (cli("arena", "random", "random", "--margin", 2, "--workers", n, "--json").json for n in (1, 2))
    assert one == two
    [match] = one["matches"]
    assert match["verdict"] == "equal"
    assert 0.48 <= match["interval"][0] < match["interval"][1] <= 0.52


def first_card_luck(deals, moves, rng, rules):
    return (deals[:, 0] - 19.5) / 100


def test_luck_is_counted_for_the_side_that_had_it(tmp_path):
    settings = Settings(games=100, luck=first_card_luck, csv=tmp_path / "games.csv")
    [match] = round_robin(["heuristic", "random"], settings).to_dict()["matches"]
    luck = first_card_luck(seeded_deals(0, 0, 50), None, None, None)
    assert [float(row["luck"]) for row in read_csv(settings.csv)] == luck.repeat(2).tolist()
    assert match["luck_adjusted"]["luck"]["mean"] == 0
    assert match["luck_adjusted"]["seat0_luck"]["mean"] == pytest.approx(luck.mean())
    assert match["luck_adjusted"]["score"]["mean"] == pytest.approx(match["score"])


def test_luck_adjusted_figures_mean_something_for_an_agent_against_itself(cli):
    [match] = cli("arena", "network", "network", "-n", 60, "--luck-adjusted", "--json").json["matches"]
    figures = match["luck_adjusted"]
    assert match["score"] == 0.5
    assert figures["seat0_luck"]["interval"][0] < figures["seat0_luck"]["interval"][1]
    assert figures["variance_after"] < figures["variance_before"] / 1.5
    assert "Adjusted score" in cli("arena", "network", "random", "-n", 4, "--luck-adjusted").out


def test_the_oracle_is_always_labelled_as_cheating(cli, tmp_path):
    out = cli("arena", "Oracle", "network", "-n", 4, "--csv", tmp_path / "games.csv").out
    for text in (out, (tmp_path / "games.csv").read_text()):
        assert text.count("Oracle") == text.count("Oracle (cheating)") > 0


def test_a_name_stays_text_in_the_csv(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copy(shipped("network"), "=1+1,x.safetensors")
    assert cli("arena", "=1+1,x.safetensors", "random", "-n", 2, "--csv", "games.csv").status == 0
    assert read_csv(tmp_path / "games.csv")[0]["seat0"] == "'=1+1,x.safetensors"


def test_memory_does_not_grow_with_the_games():
    def peak(games):
        tracemalloc.start()
        round_robin(["random", "random"], Settings(games, workers=1))
        _, most = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        return most

    peak(2)
    assert peak(16_000) < 1.15 * peak(3000)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("random", "at least two agents"),
        ("random nobody", "no agent is called 'nobody'"),
        ("random absent.safetensors", "does not exist"),
        ("random random@absent.safetensors", "uses no model file"),
        ("random random --games 0", "from 1 to 1,000,000,000"),
        ("random random --margin nan", "the margin must be"),
        ("random random --workers 0", "--workers"),
        ("random random --csv absent/games.csv", "cannot write"),
        ("random random --csv .", "cannot write"),
        ("random random --csv - --json", "both want standard output"),
        ("random ~nobody-at-all/m.safetensors", "does not exist"),
        ("random search@~nobody-at-all/m.safetensors", "does not exist"),
        ("random oracle(depth=2)", "oracle has no parameter 'depth'"),
        ("random random --resume mine.py", "cannot keep finished shards"),
    ],
)
def test_bad_input_gets_one_line_with_the_cause(cli, own_agents, arguments, cause):
    status, out, err = cli("arena", *arguments.split())
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda agent: duel("random", agent), "as load_agent gives, not 'random'"),
        (lambda agent: duel(type(agent), agent), "as load_agent gives, not a"),
        (lambda agent: duel(agent, agent, games="10"), "number of games"),
        (lambda agent: duel(agent, agent, seed=-1), "the seed"),
        (lambda _: round_robin("random", Settings()), "a list of names"),
        (lambda agent: round_robin([agent, agent], Settings()), "an agent's name"),
        (lambda _: round_robin(["random"] * 2, None), "must be a Settings"),
        (lambda _: round_robin(["random"] * 2, Settings(seed=0.5)), "the seed"),
        (lambda _: round_robin(["random"] * 2, Settings(workers=-1)), "workers"),
        (lambda _: round_robin(["random"] * 2, Settings(margin="1")), "margin"),
        (lambda _: round_robin(["random"] * 2, Settings(luck=True)), "luck"),
        (lambda _: round_robin(["random"] * 2, Settings(csv=3)), "csv"),
    ],
)
def test_bad_arguments_raise_with_the_cause(call, cause):
    with pytest.raises(BriscolaError, match=cause):
        call(load_agent("random"))


def test_paths_may_be_given_as_text(tmp_path):
    settings = Settings(games=2, csv=str(tmp_path / "games.csv"), resume=str(tmp_path / "shards"))
    assert [round_robin(["random", shipped("network")], settings).reused for _ in range(2)] == [0, 1]
    assert len(read_csv(tmp_path / "games.csv")) == 2


@pytest.mark.parametrize("rules", RULES)
def test_the_compiled_duel_plays_the_games_that_its_agents_pick(rules):
    class Asked(BatchAgent):
        def __init__(self, agent):
            self.agent = agent

        def pick(self, views):
            return self.agent.pick(views)

    def games(wrap):
        rule, one, other = (wrap(load_agent(*name)) for name in [("heuristic",), ("random", 1), ("random", 2)])
        sides = [(rule, one), (one, one), (one, other)] if "pairs" not in rules else [((one, rule), (other, one))]
        deals = seeded_deals(3, 0, 200)
        return [play_deals(*pair, deals, rules=rules, swapped=deals[:, 0] < 20).moves.tolist() for pair in sides]

    assert games(lambda agent: agent) == games(Asked)
