"""`briscola serve` and `briscola play`, and what an operator can set."""

import shutil
import signal
import sys

import pytest
from serving import a_result, eventually, in_process, serving

from briscola.net.modelfile import read_model, shipped, write_model
from briscola.server.app import create_app
from briscola.server.engine import Engine
from briscola.server.run import _bind
from briscola.server.settings import ServerSettings

VIEW = {"hand": ["Ad", "3c", "7b"], "briscola": "Ks", "moves": []}
OWN_AGENT = """
class LastCard:
    def choose(self, views):
        if str(views[0].briscola) == "2s":
            raise RuntimeError("a private cause")
        return ["Kb" if str(view.briscola) == "3s" else view.hand[-1] for view in views]
"""


@pytest.fixture(autouse=True)
def _leave_this_process_log_alone(monkeypatch):
    monkeypatch.setattr("briscola.server.run.set_up_log", lambda: None)


@pytest.mark.skipif(sys.platform != "linux", reason="the data folder and the browser are set in Linux's way")
def test_play_opens_the_browser_keeps_results_in_the_data_folder_and_ends_on_ctrl_c(tmp_path):
    browser = tmp_path / "browser"
    browser.write_text('#!/bin/sh\necho "$1" > opening && mv opening opened\n')
    browser.chmod(0o755)
    env = {"BROWSER": str(browser), "XDG_DATA_HOME": str(tmp_path / "data"), "BRISCOLA_DATABASE": ""}
    with serving(tmp_path, command="play", env=env) as server:
        eventually((tmp_path / "opened").exists)
        assert (tmp_path / "opened").read_text() == f"{server.url}/\n"
        assert server.http.post("/api/results", json=a_result()).status_code == 204
        assert (tmp_path / "data/briscola/results.db").exists()
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(30) == 0
        assert "Traceback" not in server.log


def test_a_busy_port_stops_serve_but_not_play(cli):
    with _bind("127.0.0.1", 0, any_port=False) as taken:  # as by a server that is still compiling
        port = taken.getsockname()[1]
        outcome = cli("serve", "--port", port)
        assert outcome.status == 2
        assert f"port {port}: the port is taken" in outcome.err
        with _bind("127.0.0.1", port, any_port=True) as other:
            assert other.getsockname()[1] != port


def test_an_operators_agent_plays_every_level_and_analysis_can_be_off(tmp_path):
    (tmp_path / "mine.py").write_text(OWN_AGENT)
    with serving(tmp_path, "--agent", "mine:LastCard", env={"BRISCOLA_NO_ANALYSIS": "1"}) as server:
        for level in (None, "beginner"):
            assert server.http.post("/api/move", json={**VIEW, "level": level}).json() == {"card": "7b"}
        for briscola in ("2s", "3s"):
            answer = server.http.post("/api/move", json={**VIEW, "briscola": briscola})
            assert answer.status_code == 500
            assert "private" not in answer.text
        assert "agent mine:LastCard failed with RuntimeError: a private cause, at hand Ad 3c 7b" in server.log
        assert "agent mine:LastCard played Kb, which it does not hold" in server.log

        server.http.post("/api/results", json=a_result())
        assert list(server.http.get("/api/record").json()["by_opponent"]) == ["mine:LastCard"]
        assert server.http.get("/api/config").json().items() >= {("analysis", False), ("local_ending", False)}
        assert [server.http.post(f"/api/{name}", json=VIEW).status_code for name in ("advice", "review")] == [404, 404]


def test_an_operators_model_is_played_named_by_its_checksum_and_watched(tmp_path):
    original, model = read_model(shipped("network")), tmp_path / "private.safetensors"
    last = max(name for name in original.tensors if name.startswith("card.")).rpartition(".")[0]
    contrary = {name: -tensor for name, tensor in original.tensors.items() if name.startswith(last)}
    write_model(model, original.info, {**original.tensors, **contrary})
    checksums = [read_model(model).info["sha256"][:8], original.info["sha256"][:8]]
    with in_process(create_app(ServerSettings(database=str(tmp_path / "results.db"), model=model))) as client:

        def observe():
            assert client.post("/api/results", json=a_result()).status_code == 204
            hands = [[f"{rank}d", "3c", "7b"] for rank in "A24JK"]
            cards = [client.post("/api/move", json={**VIEW, "hand": hand, "level": "expert"}).json() for hand in hands]
            return cards, client.post("/api/advice", json=VIEW).json()

        own_cards, own_advice = observe()
        model.unlink()
        for answer in (client.post("/api/move", json=VIEW), client.get("/healthz")):
            assert answer.status_code == 503
            assert "private" not in answer.text
        shutil.copy(shipped("network"), model)
        cards, advice = observe()
        assert cards != own_cards
        assert advice != own_advice
        assert set(client.get("/api/record").json()["by_opponent"]) == {f"search@{digits}" for digits in checksums}


def test_a_model_that_plays_to_lose_moves_but_does_not_advise(tmp_path):
    original, model = read_model(shipped("network")), tmp_path / "loser.safetensors"
    write_model(model, {**original.info, "goal": "worst"}, original.tensors)
    client = in_process(create_app(ServerSettings(database=str(tmp_path / "results.db"), model=model)))
    assert client.post("/api/move", json=VIEW).json()["card"] in VIEW["hand"]
    assert client.get("/api/config").json().items() >= {("analysis", False), ("local_ending", False)}


@pytest.mark.parametrize(("form", "name"), [("{}", "model"), ("Expert@{}", "network")])
def test_an_agent_is_named_without_its_path(tmp_path, form, name):
    (folder := tmp_path / "ada@home").mkdir()
    agent = form.format(shutil.copy(shipped("network"), folder))
    assert Engine(ServerSettings(agent=agent)).opponent == f"{name}@{read_model(shipped('network')).info['sha256'][:8]}"


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--model", "junk"], "damaged"),
        (["--model", "missing.safetensors"], "does not exist"),
        (["--database", "junk"], "not a database"),
        (["--database", "."], "is a folder"),
        (["--model", "~no-such-user/m.safetensors"], "does not exist"),
        (["--agent", "no_such_module:make"], "cannot load the agent"),
        (["--trusted-proxy", "*"], "not an IP address"),
        (["--rate-limit", "-1"], "--rate-limit"),
        (["--workers", "0"], "--workers"),
    ],
)
def test_a_bad_option_exits_2_with_one_line(cli, tmp_path, monkeypatch, options, cause):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "junk").write_bytes(b"neither a model nor a database" * 99)
    monkeypatch.setenv("BRISCOLA_DATABASE", "results.db")
    outcome = cli("serve", "--port", "0", *options)
    assert outcome.status == 2
    assert cause in outcome.err
    assert outcome.err.count("\n") == 1
    assert (tmp_path / "junk").read_bytes() == b"neither a model nor a database" * 99


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("/results_", "/missing_", "does not exist"),
        ("briscola@", "nobody@", 'role "nobody" does not exist'),
        ("?", "?sslmode=sometimes", "invalid sslmode"),
        ("?", "?sslmode=require", "SSL"),
        ("?", "?no_such_option=1", "no_such_option"),
    ],
)
def test_a_database_url_that_can_never_work_stops_the_start(cli, postgres, old, new, cause):
    outcome = cli("serve", "--port", "0", "--database", f"{postgres.new_database()}?".replace(old, new))
    assert outcome.status == 2
    assert cause in outcome.err
    assert outcome.err.count("\n") == 1
