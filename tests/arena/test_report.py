"""Tables to paste, and plots."""

import csv
import json
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import briscola
from briscola.cli import provenance
from briscola.net.modelfile import read_model, shipped

HOSTILE = r"mine:Tuned(note='a|b_c *d* <e> $f$ 5% & #g')"
RUN = "arena", "heuristic", "random", "-n", 20, "--workers", 1

pytestmark = pytest.mark.usefixtures("own_agents")


def test_a_markdown_table_keeps_its_columns_whatever_the_names(cli):
    run = cli(*RUN, HOSTILE, "--table", "markdown")
    matches, ratings = ([re.split(r"(?<!\\)\|", row) for row in text.splitlines()] for text in run.out.split("\n\n"))
    assert ({len(row) for row in matches}, len(matches), {len(row) for row in ratings}) == ({8}, 5, {5})
    assert matches[3][2].strip() == r"mine:Tuned(note='a\|b\_c \*d\* \<e\> \$f\$ 5% \& #g')"
    assert "Seed 0" in run.err


def test_a_latex_table_escapes_the_names(cli):
    out = cli(*RUN, HOSTILE, "--table", "latex").out.partition("\n")[2]
    assert out.count(r"\begin{tabular}") == 2 and r"b\_c" in out
    assert not re.search(r"(?<!\\)[_$%#]", out)
    assert {len(re.findall(r"(?<!\\)&", row)) for row in out.splitlines() if "mine" in row} == {5, 2}


def test_a_csv_table_has_the_figures_in_full(cli):
    figures = cli(*RUN, "--json").json
    [match], ratings = (
        list(csv.DictReader(text.split())) for text in cli(*RUN, "--table", "csv").out.split("\r\n\r\n")
    )
    [expected] = figures["matches"]
    assert [float(match[key]) for key in ("score", "low", "high")] == [expected["score"], *expected["interval"]]
    assert {row["agent"]: float(row["elo"]) for row in ratings} == {r["agent"]: r["elo"] for r in figures["ratings"]}


@pytest.mark.parametrize(
    ("options", "drawn", "absent"),
    [
        ([], ["Elo rating", "Each row's score", "$f$"], []),
        (["--panel", "ratings"], ["Elo rating"], ["Each row's"]),
        (["--rules", "chiamata"], ["Each row's game points", "among random"], ["Elo"]),
    ],
)
def test_a_plot_draws_what_was_asked(cli, options, drawn, absent):
    assert cli(*RUN, *[HOSTILE] * (not options), "--plot", "run.svg", *options).status == 0
    texts = " ".join(re.findall("<!-- (.*) -->", Path("run.svg").read_text()))
    assert [words for words in drawn + absent if words in texts] == drawn


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--plot old.png", "already exists"),
        ("--plot run.jpeg", ".png, .pdf or .svg"),
        ("--plot absent/run.png", "a folder that exists"),
        ("--plot run.png --csv run.png", "both name"),
        ("--panel ratings", "goes with --plot"),
        ("--table csv --json", "both want standard output"),
        ("--table html", "'markdown', 'latex', 'csv'"),
    ],
)
def test_an_output_that_would_fail_is_refused_before_any_game(cli, options, cause):
    Path("old.png").write_text("old")
    status, out, err = cli("arena", "mine:Raises", "random", *options.split())
    assert (status, out, err.count("\n"), Path("old.png").read_text()) == (2, "", 1, "old")
    assert cause in err


def test_a_result_names_its_release_its_command_and_the_models_that_played(cli):
    """The second run plays nothing, and must still cite the models behind the shards that it reuses."""
    shutil.copy(shipped("dqn-best"), "my model.safetensors")
    words = ["arena", "my model.safetensors", "network", "random", "-n", "2", "--resume", "shards", "--json"]
    expected = {"briscola/models/network.safetensors": "network", "my model.safetensors": "dqn-best"}
    cited = [{"file": file, "sha256": read_model(shipped(name)).info["sha256"]} for file, name in expected.items()]
    assert cli(*words).status == 0
    result = json.loads(subprocess.check_output([sys.executable, "-m", "briscola", *words]))
    assert (result["release"], shlex.split(result["command"])) == (briscola.__version__, ["briscola", *words])
    assert result["models"] == cited


@pytest.mark.parametrize("url", ["postgresql://ada:s3@cr:et@db/games", "postgresql://ada@db/games?password=s3cret&a=1"])
def test_a_databases_password_stays_out_of_a_result(url):
    provenance.arguments.set(["record", f"--database={url}", "--json"])
    command = provenance.provenance()["command"]
    assert "ada" in command and "db/games" in command
    assert "s3" not in command and "et" not in command
