import tracemalloc
from pathlib import Path

import numpy as np
import pytest

from briscola import Game, card_values, load_agent
from briscola.arena import dataset, match
from briscola.arena.seeding import seeded_deals
from briscola.envs.planes import observe_all
from briscola.game.rules import RULE_SETS


@pytest.fixture
def small_shards(monkeypatch):
    monkeypatch.setattr(match, "FAST_SHARD", 100)


def replayed(rows):
    """Each row beside the game at that point."""
    for row in rows:
        if row["step"] == 0:
            [deal] = seeded_deals(int(row["seed"]), dataset.FIRST_DEAL + int(row["game"]), 1)
            game = Game(deal, rules=row["rules"].decode())
        yield row, game
        game = game.play(game.legal[-1] if row["move"] == 40 else int(row["move"]))


def check(rows):
    steps = list(replayed(rows))
    assert np.array_equal(rows["observation"] / np.float32(255), observe_all([game.view() for _, game in steps]))
    ends = {row["game"]: game.play(game.legal[0]) for row, game in steps}
    for row, game in steps:
        points = ends[row["game"]].points[game.seat % 2]
        assert (row["version"], row["step"], row["seat"]) == (1, len(game.moves), game.seat)
        assert (row["points"], row["result"]) == (points, (np.sign(points - 60) + 1) / 2)
        assert np.flatnonzero(row["mask"]).tolist() == [min(move, 40) for move in game.legal]
        holders = {card: (seat - game.seat) % game.seats for seat in range(game.seats) for card in game.hand(seat)}
        assert row["holders"].tolist() == [holders.get(card, -1) for card in range(40)]
    assert all(game.finished for game in ends.values())
    return steps


@pytest.mark.parametrize("rules", RULE_SETS)
def test_every_field_agrees_with_the_game(cli, tmp_path, rules):
    sides = ["random+heuristic", "random"] if "pairs" in rules else ["random", "heuristic"]
    figures = cli("export", *sides, "--rules", rules, "-n", 7, "--seed", 2, "-o", tmp_path / "g.npy", "--json").json
    rows = np.load(tmp_path / "g.npy", mmap_mode="r")
    assert len(rows) == figures["positions"] and set(rows["game"]) == set(range(7))
    steps = check(rows)
    assert np.array_equal(rows["values"], card_values([game.view() for _, game in steps]), equal_nan=True)
    by_rule = np.minimum(load_agent("heuristic").choose([game.view() for _, game in steps]), 40) == rows["move"]
    assert set(rows["agent"]) - set(rows["agent"][~by_rule]) == {1}
    assert set(rows["seat"][rows["agent"] == 1]) == set(rows["seat"])


@pytest.mark.parametrize("rules", ["brisca", "brisca-pairs"])
def test_network_makes_its_usual_moves_and_its_values_are_the_usual_ones(tmp_path, rules):
    dataset.export(["network"], tmp_path / "g.npy", 8, rules=rules)
    rows = np.load(tmp_path / "g.npy")
    views = [game.view() for _, game in replayed(rows)]
    assert np.array_equal(rows["move"], np.minimum(load_agent("network").choose(views), 40))
    assert np.array_equal(rows["values"], card_values(views), equal_nan=True)


def test_an_agent_against_itself_plays_no_deal_twice_whatever_the_workers(cli, tmp_path, small_shards):
    for workers in (1, 2):
        assert (
            cli("export", "heuristic", "-n", 211, "--workers", workers, "-o", tmp_path / f"{workers}.npy").status == 0
        )
    assert (tmp_path / "1.npy").read_bytes() == (tmp_path / "2.npy").read_bytes()
    rows = np.load(tmp_path / "1.npy")
    assert np.array_equal(rows["game"], np.arange(211).repeat(40))
    assert len(np.unique(rows["holders"][rows["step"] == 0] >= 0, axis=0)) == 211
    assert not rows["agent"].any()


def test_memory_does_not_grow_with_the_games(tmp_path, small_shards):
    def peak(games):
        tracemalloc.start()
        dataset.export(["random"], tmp_path / "g.npy", games, workers=1)
        _, most = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        return most

    peak(1)
    assert peak(800) < 1.1 * peak(200)


def test_a_version_1_data_set_still_opens_and_means_the_same():
    rows = np.load(Path(__file__).parents[1] / "samples" / "dataset-v1.npy")
    assert rows.dtype == dataset.ROW
    assert (rows["move"] == 40).any() and len(check(rows)) > 40


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("random random random", "name two sides"),
        ("random -n 0", "number of games"),
        ("random -n 1000000000", "GB free"),
        ("random -o games.csv", "such as games.npy"),
        ("random -o absent/games.npy", "cannot write"),
        ("dqn-best --rules brisca-pairs", "two seats"),
        ("mine:Illegal --workers 1", "does not hold"),
    ],
)
def test_a_refusal_is_one_line_and_spares_the_old_file(cli, own_agents, tmp_path, arguments, cause):
    Path("games.npy").write_text("older games")
    status, out, err = cli("export", *arguments.split(), "--force")
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err
    assert [path.read_text() for path in tmp_path.glob("*games*")] == ["older games"]
