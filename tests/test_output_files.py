"""No command replaces a file unasked, and none loses finished work."""

import io
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from briscola.game.files import atomic_write
from briscola.game.record import Game
from briscola.net.modelfile import shipped

COMMANDS = {
    "review": ("review game.json --csv out.csv", "out.csv"),
    "arena": ("arena random heuristic -n 2 --workers 1 --csv out.csv", "out.csv"),
    "export": ("export random -n 1 --workers 1 --out out.npy", "out.npy"),
    "bench": ("bench calibration --games 20 --plot out.png", "out.png"),
}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    game = Game.shuffled(1)
    while not game.finished:
        game = game.play(game.legal[0])
    Path("game.json").write_text(game.to_json())


@pytest.mark.parametrize("name", COMMANDS)
def test_a_file_is_replaced_only_with_force(cli, name):
    command, out = COMMANDS[name]
    Path(out).write_text("mine")
    refused = cli(*command.split())
    assert (refused.status, refused.out, Path(out).read_text()) == (2, "", "mine")
    assert f"{out} already exists" in refused.err and "--force" in refused.err
    assert cli(*command.split(), "--force").status == 0
    assert len(Path(out).read_bytes()) > 50
    assert {file.name for file in Path().iterdir()} == {"game.json", out}


@pytest.mark.parametrize("name", ["report.html", "luck.json", "deals.csv", "plots/variance.png"])
def test_a_study_is_not_begun_over_any_file_of_another(cli, name):
    Path("luck/plots").mkdir(parents=True)
    Path("luck", name).write_text("mine")
    refused = cli("luck", "--quick")
    assert refused.status == 2 and "already exists" in refused.err
    assert not Path("luck/.luck-shards").exists()


@pytest.mark.parametrize(
    "command",
    [
        "arena mine.safetensors random --csv link.csv",
        "arena random search@mine.safetensors+random --rules briscola-pairs --csv mine.safetensors",
        "export mine.safetensors --out mine.safetensors",
        "review game.json --model mine.safetensors --csv mine.safetensors",
        "review game.json --csv game.json",
        "review --csv game.json other.json",
    ],
)
def test_an_input_is_refused_even_with_force(cli, command):
    shutil.copy(shipped("pairs" if "pairs" in command else "network"), "mine.safetensors")
    Path("link.csv").symlink_to("mine.safetensors")
    before = {file: file.read_bytes() for file in Path().iterdir()}
    refused = cli(*command.split(), "--force")
    assert refused.status == 2 and ("is an input" in refused.err or "overwrite a game" in refused.err)
    assert {file: file.read_bytes() for file in Path().iterdir()} == before


@pytest.mark.parametrize("name", ["review", "arena"])
def test_a_failed_last_rename_keeps_the_file_and_the_scores(cli, monkeypatch, name):
    def locked(*_):
        raise PermissionError(13, "Permission denied")

    Path("out.csv").write_text("open in Excel")
    monkeypatch.setattr(os, "replace", locked)
    failed = cli(*COMMANDS[name][0].split(), "--force")
    assert failed.status == 2 and "out-2.csv" in failed.err and "Score" in failed.out
    assert Path("out.csv").read_text() == "open in Excel"
    assert len(Path("out-2.csv").read_text().splitlines()) == 3


def test_a_killed_runs_partial_file_is_cleared_and_a_live_one_is_respected(cli):
    with subprocess.Popen([sys.executable, "-c", "input()"], stdin=subprocess.PIPE) as other:
        partial = Path(f".out.npy.{other.pid}.partial")
        partial.write_text("half")
        assert "another run is writing" in cli(*COMMANDS["export"][0].split()).err
        assert partial.exists()
        other.kill()
    assert cli(*COMMANDS["export"][0].split()).status == 0
    assert not partial.exists()


def test_a_failure_leaves_the_old_file_and_a_success_keeps_its_mode():
    path = Path("private")
    path.write_text("old")
    path.chmod(0o600)
    with pytest.raises(KeyboardInterrupt), atomic_write(path) as file:
        file.write(b"half")
        raise KeyboardInterrupt
    assert path.read_text() == "old" and not list(Path().glob(".*"))
    with atomic_write(path) as file:
        file.write(b"new")
    assert (path.read_text(), path.stat().st_mode & 0o777) == ("new", 0o600)


def test_on_windows_wildcards_are_expanded_and_csv_has_no_blank_rows(cli, monkeypatch):
    console = io.TextIOWrapper(io.BytesIO(), "cp1252", newline="\r\n")
    monkeypatch.setattr(sys, "stdout", console)
    assert cli("review", "ga*.json", "--csv", "-").status == 0
    printed = console.buffer.getvalue()
    assert printed.count(b"\r\n") == printed.count(b"\r") == 3
