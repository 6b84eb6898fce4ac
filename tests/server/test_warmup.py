import signal
import subprocess
import sys
from contextlib import nullcontext
from types import SimpleNamespace

import httpx
import pytest
from serving import Server, a_result, eventually

from briscola.server import warmup
from briscola.server.engine import Engine
from briscola.server.settings import ServerSettings

SCRIPT = """
import sys, briscola
from briscola.server.engine import Engine
from briscola.server.settings import ServerSettings
from briscola.server.warmup import warm_up, warm_up_chiamata

def loaded():
    modules = [module for name, module in sys.modules.items() if name.startswith("briscola.")]
    return {(f.__name__, len(f.signatures)) for m in modules for f in vars(m).values() if hasattr(f, "py_func")}

settings = ServerSettings(database="sqlite://")
warm_up(engine := Engine(settings), settings)
warm_up_chiamata(engine)
before = loaded()
for seed, rules in enumerate(engine.rules):
    game = briscola.chiamata.Game.shuffled(seed) if rules == "chiamata" else briscola.Game.shuffled(seed, rules)
    while not game.finished:
        if len(game.moves) % 3 == 0:
            briscola.advise(game.view())
        game = game.play(engine.choose(game.view(), ["champion", "club"][game.seat % 2]))
print(len(engine.rules), len(before) > 30, sorted(loaded() - before))
"""


def test_no_move_or_advice_waits_for_the_compiler():
    assert subprocess.check_output([sys.executable, "-c", SCRIPT], text=True).strip() == "5 True []"


def test_a_start_that_compiles_reviews_a_whole_game_and_goes_on(monkeypatch, shallow):
    reviewed, review = [], warmup.briscola.review
    monkeypatch.setattr(warmup, "compiling_notice", lambda _: nullcontext(SimpleNamespace(begun=True)))
    monkeypatch.setattr("briscola.review", lambda game, model: reviewed.append(review(game, model=model)))
    settings = ServerSettings(database="sqlite://")
    warmup.warm_up(Engine(settings), settings)
    assert [len(found.to_dict()["moves"]) for found in reviewed] == [40]


def test_a_first_start_serves_the_page_while_moves_wait_and_ends_on_ctrl_c(tmp_path):
    server = Server(tmp_path, env={"BRISCOLA_CACHE": str(tmp_path / "empty")})
    try:
        server.start(ready=False)
        assert server.http.get("/js/main.js").status_code == 200
        assert server.http.post("/api/results", json=a_result()).status_code == 204
        with pytest.raises(httpx.ReadTimeout):
            server.http.post("/api/move", json={}, timeout=0.3)
        assert server.http.get("/api/config").json()["ready"] is False
        eventually(lambda: "compiling the engine" in server.log)
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(30) == 0
        assert "Traceback" not in server.log
    finally:
        server.kill()
