import shutil
import signal
import threading
import time
from concurrent.futures import CancelledError
from pathlib import Path

import numpy as np
import pytest

from briscola.arena.editions import EDITIONS
from briscola.arena.gamelog import GameLog
from briscola.arena.play import play_deals
from briscola.arena.seeding import Shard, cut
from briscola.arena.shards import open_runner
from briscola.arena.store import ShardStore
from briscola.arena.tournament import Settings, round_robin

SAMPLES = Path(__file__).parents[1] / "samples"
NAMES = ["heuristic", "random"]


def noise(shard, scale):
    return {"values": scale * shard.rng().random(shard.size)}


def test_an_interrupted_run_goes_on_from_its_finished_shards(tmp_path):
    def interrupt(done, total, note):
        if done == 3000:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        round_robin(NAMES, Settings(5000, workers=1, resume=tmp_path / "shards"), interrupt)
    resumed = round_robin(NAMES, Settings(5000, workers=2, resume=tmp_path / "shards", csv=tmp_path / "resumed.csv"))
    whole = round_robin(NAMES, Settings(5000, csv=tmp_path / "whole.csv"))
    assert resumed.reused == 3
    assert resumed.to_dict() == whole.to_dict()
    assert (tmp_path / "resumed.csv").read_bytes() == (tmp_path / "whole.csv").read_bytes()


def test_leaving_a_run_stops_its_running_shards():
    started, plies = threading.Event(), []

    class Dawdler:
        def choose(self, views):
            started.set()
            plies.append(time.sleep(0.1))
            return [view.hand[0] for view in views]

    with open_runner(workers=2) as runner:
        game = runner.executor.submit(play_deals, Dawdler(), Dawdler(), Shard(0, 0, 1).deals())
        assert started.wait(60)
    assert isinstance(game.exception(), CancelledError)
    assert len(plies) < 40


def test_only_sound_shards_of_the_same_job_are_reused(tmp_path):
    def run(seed=0, scale=1):
        with open_runner(resume=tmp_path) as runner:
            values = np.concatenate([arrays["values"] for arrays in runner.map(noise, cut(35, 10, seed), scale)])
        return runner.reused, values.tolist()

    _, values = run()
    assert run() == (4, values)
    first, second, third, _ = sorted(tmp_path.glob("*/*"))
    first.write_bytes(first.read_bytes()[:-3])
    shutil.copy(second, third)
    assert run() == (2, values)
    assert run(seed=1)[0] == run(scale=2)[0] == 0


def test_a_version_1_shard_still_opens(tmp_path):
    shutil.copytree(SAMPLES / "shards-v1", tmp_path, dirs_exist_ok=True)
    arrays = ShardStore(tmp_path, ["sample"]).read(Shard(seed=0, start=0, size=2))
    assert arrays["points"].tolist() == [[91, 22], [25, 79]]
    assert arrays["moves"].shape == (2, 2, 40)


@pytest.mark.parametrize(
    ("number", "options", "advice"),
    [(signal.SIGINT, [], "With --resume DIR"), (signal.SIGTERM, ["--resume", "kept"], "shards are in kept")],
)
def test_a_signal_says_how_to_go_on_and_leaves_no_litter(cli, tmp_path, monkeypatch, number, options, advice):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(GameLog, "add", lambda *_: signal.raise_signal(number))
    before = signal.signal(number, signal.SIG_DFL)
    try:
        status, out, err = cli("arena", *NAMES, "--csv", "games.csv", *options)
        assert signal.getsignal(number) == signal.SIG_DFL
    finally:
        signal.signal(number, before)
    assert (status, out, err.count("\n")) == (128 + number, "", 1)
    assert advice in err
    assert {path.suffix for path in tmp_path.rglob("*") if path.is_file()} == ({".safetensors"} if options else set())


def games_without_the_network(path):
    return [row for row in path.read_text().splitlines() if not {"network", "club"} & set(row.split(","))]


def test_shards_of_release_1_1_0_are_reused_where_they_hold_the_games_that_are_played_today(cli, tmp_path):
    """If this fails because an agent plays differently, give it an entry in `editions.EDITIONS`."""
    shutil.copytree(SAMPLES / "arena-1.1.0" / "shards", tmp_path / "shards")
    agents, resumed, played = ("network", "dqn-best", "club", "pimc", "random"), tmp_path / "a.csv", tmp_path / "b.csv"
    run = cli("arena", *agents, "-n", 4, "--resume", tmp_path / "shards", "--csv", resumed)
    assert "Shards reused from an earlier run: 3." in run.out
    assert cli("arena", *agents, "-n", 4, "--csv", played).status == 0
    assert resumed.read_bytes() == played.read_bytes()
    assert games_without_the_network(played) == games_without_the_network(SAMPLES / "arena-1.1.0" / "games.csv")


def test_luck_that_other_weights_measured_is_kept_but_not_reused(cli, tmp_path):
    shutil.copytree(SAMPLES / "arena-1.1.0" / "luck-shards", tmp_path, dirs_exist_ok=True)
    [stored] = tmp_path.glob("*/*")
    before, command = stored.read_bytes(), ("arena", *NAMES, "-n", 4, "--luck-adjusted", "--json")
    resumed, fresh = (cli(*command, *more).json["matches"][0]["luck_adjusted"] for more in (["--resume", tmp_path], []))
    assert resumed == fresh
    assert (len(list(tmp_path.glob("*/*"))), stored.read_bytes()) == (2, before)


def test_the_luck_in_shards_of_release_1_2_0_is_what_is_measured_today(cli, tmp_path):
    """If the figures differ, the measure of luck needs a new name, since shards are filed under that."""
    shutil.copytree(SAMPLES / "arena-1.2.0" / "luck-shards", tmp_path, dirs_exist_ok=True)
    command = "arena", *NAMES, "-n", 4, "--luck-adjusted", "--json"
    stored, fresh = (cli(*command, *more).json["matches"][0]["luck_adjusted"] for more in (["--resume", tmp_path], []))
    assert len(list(tmp_path.glob("*/*"))) == 1
    assert fresh["seat0_luck"]["interval"] == pytest.approx(stored["seat0_luck"]["interval"], abs=1e-4)


def test_a_new_edition_of_one_agent_plays_only_its_games_again(cli, tmp_path, monkeypatch):
    command = "arena", "heuristic", "random", "pimc", "-n", 4, "--resume", tmp_path
    assert cli(*command).status == 0
    monkeypatch.setitem(EDITIONS, "pimc", "9.0.0")
    assert "Shards reused from an earlier run: 1." in cli(*command).out


def test_a_longer_run_plays_only_what_is_missing(tmp_path):
    assert [round_robin(NAMES, Settings(games, resume=tmp_path)).reused for games in (2000, 3000)] == [0, 2]
    assert 40 < sum(path.stat().st_size for path in tmp_path.glob("*/*")) / 3000 < 55
