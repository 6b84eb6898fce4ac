"""Naming an agent, giving it parameters, and what happens when it prints or fails."""

import csv
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from briscola import BriscolaError, load_agent
from briscola.net.modelfile import shipped
from briscola.search.plans import SearchSettings

pytestmark = pytest.mark.usefixtures("own_agents")


@pytest.mark.parametrize(
    ("name", "given"),
    [
        ("mine:Tuned()", (1, None, "", ())),
        (" mine:Tuned ( depth = -2, weight=3, ) ", (-2, 3, "", ())),
        ("mine:Tuned(note='a@b)+(c', moves=[1, 'x'])", (1, None, "a@b)+(c", [1, "x"])),
        ("mine:Tuned(moves=(1,), file='a.pt', board=8)", (1, None, "", (1,))),
    ],
)
def test_a_factory_gets_its_parameters(name, given):
    assert load_agent(name).given == given


def test_built_in_agents_get_their_parameters():
    assert load_agent("PIMC(worlds=200)").worlds == 200
    settings = load_agent(f"champion(rollouts=False, doubt=0.5)@{shipped('network')}").settings
    assert settings == SearchSettings(rollouts=False, doubt=0.5)


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("mine:Tuned(width=2)", "no parameter 'width': it takes depth, weight, note, moves"),
        ("mine:Tuned(depth='2')", "depth of mine:Tuned must be a whole number, not '2'"),
        ("mine:Tuned(depth=True)", "must be a whole number"),
        ("mine:Tuned(weight='')", "must be a number, not"),
        ("mine:Tuned(note=open('made', 'w'))", "nothing is evaluated"),
        ("mine:Tuned(note=fast)", "'text' in quotes"),
        ("mine:Tuned(depth=2**9)", "must be a literal"),
        ("mine:Tuned(2)", "write parameters as in"),
        ("mine:Tuned(depth=2", "write parameters as in"),
        ("mine:Tuned(depth=2)(depth=3)", "write parameters as in"),
        ("mine:Tuned(**{'depth': 2})", "needs a name"),
        ("mine:Tuned(depth=1, depth=2)", "twice"),
        ("mine:Tuned(seed=1)", "--seed"),
        ("mine:Tuned(moves=" + "[" * 400 + "]" * 400 + ")", "write parameters as in"),
        ("mine:Tuned(note='" + "a" * 2000 + "')", "too long"),
        ("pimc(worlds=0)", "worlds must be a whole number from 1"),
        ("pimc(worlds=2.5)", "worlds of pimc must be a whole number"),
        ("search(ending=1)", "must be True or False"),
        ("search(depth=1)", "it takes margin_weight, ending"),
        ("heuristic(depth=2)", "it takes none"),
        ("search@m.safetensors(depth=2)", "Parameters go before it"),
    ],
    ids=lambda text: text[:40],
)
def test_bad_parameters_are_refused_and_never_run(name, cause):
    with pytest.raises(BriscolaError) as refusal:
        load_agent(name)
    assert cause in str(refusal.value)
    assert not Path("made").exists()


@pytest.mark.parametrize("name", ["network (1).safetensors", "search@a(b=1)", "search()@a(b=1)"])
def test_brackets_in_a_files_name_are_no_parameters(name):
    shutil.copy(shipped("network"), name.rpartition("@")[2])
    assert load_agent(name).model.info == load_agent("network").model.info


@pytest.mark.parametrize(
    ("name", "advice"),
    [
        ("./mine.py", "as in mine:MyAgent"),
        ("mine", "as in mine:MyAgent"),
        ("mine.py:Dice", "as in mine:Dice"),
        ("runs/bot.py:Dice", "as in runs.bot:Dice"),
        (__file__, f"as in test_own_agents:MyAgent, with PYTHONPATH={Path(__file__).parent}"),
        ("runs/mine", "as in runs/mine/model.safetensors"),
        ("search@runs/mine/", "as in search@runs/mine/model.safetensors"),
        ("netwrok", "did you mean network?"),
    ],
)
def test_a_near_miss_is_told_what_to_type(cli, name, advice):
    Path("runs/mine").mkdir(parents=True)
    Path("runs/bot.py").touch()
    Path("runs/mine/model.safetensors").touch()
    status, _, err = cli("arena", name, "random")
    assert (status, err.count("\n")) == (2, 1)
    assert advice in err


@pytest.mark.parametrize(
    "arguments",
    [(None,), (3,), (b"random",), ("",), ("a\0/b",), ("a" * 300,), ("random", -1), ("random", "1"), ("network", 0, 3)],
    ids=lambda arguments: repr(arguments)[:30],
)
def test_load_agent_raises_its_own_error(arguments):
    with pytest.raises(BriscolaError):
        load_agent(*arguments)


def test_what_an_agent_prints_goes_to_standard_error(cli):
    outcome = cli("arena", "mine:Chatty", "random", "-n", 2, "--workers", 1, "--json")
    assert outcome.json["matches"][0]["games"] == 2
    assert outcome.err.startswith("loading\n") and "thinking" in outcome.err


def test_standard_output_holds_the_csv_alone_whatever_workers_print():
    command = [sys.executable, "-m", "briscola", "arena", "mine:Chatty", "random", "-n4", "--workers=2", "--csv", "-"]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    assert [row["pair"] for row in csv.DictReader(done.stdout.splitlines())] == ["0", "0", "1", "1"]
    assert all(words in done.stderr for words in ("loading", "thinking", "from a library", "95% interval"))
    assert not Path("-").exists()


@pytest.mark.parametrize(
    ("agent", "workers", "words", "code"),
    [
        ("mine:Raises", 2, ["agent mine:Raises", "ZeroDivisionError", "at hand ", "moves "], "0 // (view.trick - 3)"),
        ("mine:Unborn", 1, ["cannot load the agent mine:Unborn"], 'raise KeyError("weights")'),
        ("mine:Illegal", 1, ["agent mine:Illegal", "does not hold", "at hand ", "moves none"], None),
        ("mine:Dies", 2, ["a worker process died"], None),
        ("mine:Missing", 1, ["cannot load the agent mine:Missing"], None),
        ("absent:Agent", 1, ["No module named 'absent'"], None),
    ],
)
def test_a_faulty_agent_stops_the_match_and_spares_the_old_csv(cli, tmp_path, agent, workers, words, code):
    (tmp_path / "games.csv").write_text("older games")
    status, out, err = cli("arena", agent, "random", "-n", 2, "--workers", workers, "--csv=games.csv", "--force")
    trace, _, line = err.rstrip().rpartition("\n")
    assert (status, out) == (2, "")
    assert all(word in line for word in words), err
    assert (code in trace and 'mine.py", line' in trace and "base.py" not in trace) if code else not trace
    assert [path.read_text() for path in tmp_path.glob("*games*")] == ["older games"]


def test_an_own_agent_cannot_ask_for_the_other_hand(cli):
    assert cli("arena", "mine:Peeks", "random", "-n", 2, "--workers", 1).status == 0
