import os
import subprocess
import sys
from pathlib import Path

import pytest

import briscola

SAMPLE = Path(__file__).parent / "samples" / "game-v1.json"


def python(code):
    return subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=False)


def test_the_package_and_its_help_load_nothing_heavy():
    heavy = "{'jax', 'fastapi', 'matplotlib', 'numba', 'numpy', 'scipy'}"
    done = python(f"import sys, briscola.cli.main as m; m.run(['--help']); print({heavy} & set(sys.modules))")
    assert done.stdout.endswith("set()\n")
    for command in (
        "play",
        "serve",
        "record",
        "arena",
        "export",
        "train",
        "luck",
        "solve",
        "advise",
        "review",
        "bench",
    ):
        assert f"  {command} " in done.stdout


@pytest.mark.parametrize("command", [[], ["arena"], ["train"], ["train", "dqn"]])
def test_h_is_help(cli, command):
    assert cli(*command, "-h") == cli(*command, "--help")
    assert cli(*command, "-h").out.startswith("Usage: briscola")


def test_every_public_name_loads():
    assert [name for name in briscola.__all__ if not callable(getattr(briscola, name))] == ["Move"]


def test_a_missing_extra_prints_its_install_line():
    done = python(
        "import sys; sys.modules['jax'] = None; import briscola.cli.main as m; exit(m.run(['train', 'selfplay']))"
    )
    assert done.returncode == 2
    assert 'pip install ".[train]"' in done.stderr


def test_advise_reads_cards_as_people_type_them(cli):
    plain = cli("advise", "--hand", "Ad 3c 7b", "--briscola", "Ks", "--moves", "4d", "--json").json
    typed = ["--hand", "Asso di denari, 3 de copas,7B", "--briscola", "king of swords", "--moves", "oro-4"]
    assert cli("advise", *typed, "--json").json == plain
    assert "you answer the four of coins" in cli("advise", *typed).out


def test_review_prints_the_same_figures_as_the_library(cli):
    reviewed = briscola.review(briscola.Game.load(SAMPLE))
    assert cli("review", SAMPLE, "--json").json == reviewed.to_dict()
    assert f"{100 * reviewed.ledger.luck:+.1f}" in cli("review", SAMPLE, "--all").out


def test_bench_repeats_its_signatures(cli):
    one, other = (cli("bench", "engine", "network", "--games", 3, "--json").json for _ in range(2))
    assert [one[name]["signature"] for name in ("engine", "network")] == [
        other[n]["signature"] for n in ("engine", "network")
    ]
    assert "times the plain reference engine" in cli("bench", "engine", "--games", 1000).out


def test_bench_measures_the_rules_that_it_is_given(cli):
    plain, pairs = (
        cli("bench", "engine", "game", "--games", 50, "--rules", r, "--json").json for r in ("briscola", "Brisca Pairs")
    )
    assert pairs["rules"] == "brisca-pairs"
    assert all(plain[name]["signature"] != pairs[name]["signature"] for name in ("engine", "game"))


def test_bench_checks_advice_and_grades_against_play(cli, tmp_path):
    figures = cli("bench", "calibration", "--games", 20, "--plot", tmp_path / "plot.png", "--json").json
    assert 15 <= sum(tenth["positions"] for tenth in figures["calibration"]["tenths"]) <= 20
    assert (tmp_path / "plot.png").read_bytes().startswith(b"\x89PNG")
    errors = cli("bench", "gaps", "--games", 2, "--rules", "brisca-pairs", "--json").json["gaps"]
    assert errors["advice"]["error"] < 0.02
    players = cli("bench", "grades", "--games", 2, "--json").json["grades"]["players"]
    assert players[0]["loss"] > players[-1]["loss"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["advise", "--hand", "Ad 3c 10b", "--briscola", "Ks"], "'10b' is ambiguous"),
        (["advise", "--hand", "Ad 3c", "--briscola", "Ks"], "must hold 3 cards"),
        (["advise", "--hand", "Ad 3c 7b"], "--briscola"),
        (["review", "nothing.json"], "cannot read nothing.json"),
        (["review", Path(__file__).parents[1] / "LICENSE"], "Briscola: Ks"),
        (["bench", "everything"], "everything"),
        (["bench", "--seed", "-1"], "--seed"),
        (["bench", "--games", "100000000"], "bench game takes at most 10,000,000 games"),
        (["bench", "solver", "--rules", "brisca"], "is for two seats"),
        (["dance"], "dance"),
    ],
)
def test_bad_input_exits_2_with_one_line(cli, arguments, cause):
    status, out, err = cli(*arguments)
    assert (status, out, len(err.splitlines())) == (2, "", 1)
    assert cause in err


def test_a_first_advise_says_why_it_waits(tmp_path):
    command = [sys.executable, "-m", "briscola", "advise", "--hand", "Ad 3c 7b", "--briscola", "Ks"]
    with subprocess.Popen(command, env=os.environ | {"BRISCOLA_CACHE": str(tmp_path)}, stderr=subprocess.PIPE) as first:
        line = first.stderr.readline()
        first.kill()
    assert b"compiling the engine" in line
