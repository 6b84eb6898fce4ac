"""A real Dask scheduler and two worker processes, on loopback."""

import os
import shutil
import socket
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest
from distributed import Client, LocalCluster

from briscola import BriscolaError
from briscola.arena import cluster as cluster_module
from briscola.arena.entrants import Entrant
from briscola.arena.match import play_pairs
from briscola.arena.seeding import cut
from briscola.arena.shards import open_runner
from briscola.arena.tournament import Settings, round_robin
from briscola.net.modelfile import shipped


def empty_cluster():
    return LocalCluster(
        n_workers=0, host="127.0.0.1", dashboard_address="127.0.0.1:0", scheduler_kwargs={"dashboard": False}
    )


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    """The scheduler's address, and the workers' processes by name."""
    folder = tmp_path_factory.mktemp("workers")
    with empty_cluster() as scheduler:
        address = scheduler.scheduler_address
        command = [sys.executable, "-m", "distributed.cli.dask_worker", address, "--host", "127.0.0.1"]
        command += ["--dashboard-address", "127.0.0.1:0", "--no-dashboard", "--no-nanny", "--nthreads", "1"]
        command += ["--death-timeout", "60", "--local-directory", str(folder)]
        workers = [subprocess.Popen(command, cwd=folder, stderr=subprocess.DEVNULL) for _ in range(2)]
        try:
            with Client(address, set_as_default=False) as client:
                client.wait_for_workers(2, timeout=90)
            yield address, workers
        finally:
            for worker in workers:
                worker.kill()
                worker.wait()


def test_a_model_file_travels_to_the_workers(cluster, tmp_path):
    model = shutil.copy(shipped("network"), tmp_path / "mine.safetensors")
    sides = Entrant.named(str(model)), Entrant.named(f"expert@{model}")
    expected = [play_pairs(shard, *sides)["moves"] for shard in cut(12, 3, seed=0)]
    with open_runner(sides, cluster=cluster[0]) as runner:
        model.unlink()
        moves = [arrays["moves"] for arrays in runner.map(play_pairs, cut(12, 3, seed=0), *sides)]
    assert np.array_equal(moves, expected)


@pytest.mark.parametrize("other", [{"digest": "of other weights"}, {"release": "0.9"}])
def test_a_worker_with_other_weights_or_another_release_refuses_to_play(cluster, other):
    sides = replace(Entrant.named("random"), **other), Entrant.named("random")
    with pytest.raises(BriscolaError, match="another release"), open_runner(sides, cluster=cluster[0]) as runner:
        list(runner.map(play_pairs, cut(1, 1, seed=0), *sides))


def test_a_cluster_with_another_release_is_refused_at_once(cli, cluster, monkeypatch):
    here = os.getpid()
    monkeypatch.setattr(cluster_module, "version", lambda _: "2.0" if os.getpid() == here else "1.0")
    assert (
        "has briscola 1.0: install release 2.0 there" in cli("arena", "random", "random", "--cluster", cluster[0]).err
    )


@pytest.mark.parametrize(("side", "rules"), [("heuristic+random", "brisca-pairs"), ("heuristic", "chiamata")])
def test_other_games_go_on_a_cluster_as_they_do_here(cluster, side, rules):
    names, settings = [side, "random"], Settings(100, rules=rules)
    assert round_robin(names, replace(settings, cluster=cluster[0])).to_dict() == round_robin(names, settings).to_dict()


def test_the_games_equal_a_local_run_although_a_worker_is_killed_midway(cluster, tmp_path):
    (address, workers), names = cluster, ["heuristic", "random"]

    def kill_one(done, total, note):
        if done == 5000:
            workers[0].kill()

    remote = round_robin(names, Settings(24_000, seed=3, cluster=address, csv=tmp_path / "remote.csv"), kill_one)
    local = round_robin(names, Settings(24_000, seed=3, csv=tmp_path / "local.csv"))
    assert workers[0].wait(10) != 0
    assert remote.to_dict() == local.to_dict()
    assert (tmp_path / "remote.csv").read_bytes() == (tmp_path / "local.csv").read_bytes()


def test_an_unreachable_cluster_gets_a_clear_error(cli, monkeypatch):
    monkeypatch.setattr(cluster_module, "CONNECT_SECONDS", 0.5)
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{closed.getsockname()[1]}"
    status, _, err = cli("arena", "random", "random", "--cluster", address)
    assert (status, err.count("\n")) == (2, 1)
    assert f"cannot reach a Dask scheduler at {address}" in err


@pytest.mark.parametrize("address", ["", "8786", "tcp://"])
def test_a_malformed_address_is_refused_before_any_connection(cli, address):
    assert "is not a scheduler's address" in cli("arena", "random", "random", "--cluster", address).err


def test_a_cluster_without_workers_gets_a_clear_error(cli, monkeypatch):
    monkeypatch.setattr(cluster_module, "WORKER_SECONDS", 0.2)
    with empty_cluster() as scheduler:
        assert "has no workers" in cli("arena", "random", "random", "--cluster", scheduler.scheduler_address).err


def test_losing_the_scheduler_gets_a_clear_error(monkeypatch):
    monkeypatch.setattr(cluster_module, "CONNECT_SECONDS", 1)
    monkeypatch.setattr(cluster_module, "_await_a_worker", lambda *_: None)
    side = Entrant.named("random")
    with empty_cluster() as scheduler, pytest.raises(BriscolaError, match="lost the connection"):  # noqa: SIM117
        with open_runner(cluster=scheduler.scheduler_address) as runner:
            scheduler.close()
            list(runner.map(play_pairs, cut(1, 1, seed=0), side, side))
