"""The examples that need no other library do what their docstrings say."""

import random
import re
import runpy
import sys
import threading
from http.server import ThreadingHTTPServer
from pathlib import Path

import pytest

from briscola import Game

ROOT = Path(__file__).parents[1]


@pytest.fixture(autouse=True)
def in_the_projects_folder(monkeypatch):
    monkeypatch.chdir(ROOT)
    monkeypatch.setattr(sys, "path", list(sys.path))


def test_own_agent_rates_itself_and_enters_the_arena(cli, capsys):
    runpy.run_path("examples/own_agent.py", run_name="__main__")
    assert float(re.search(r"scores ([\d.]+)% against random", capsys.readouterr().out)[1]) > 75
    figures = cli("arena", "examples.own_agent:Thrifty", "random", "-n", 100, "--workers", 1, "--json").json
    assert figures["matches"][0]["score"] > 0.7


def test_ismcts_plays_a_game_in_pairs_with_the_exchange(capsys):
    runpy.run_path("examples/ismcts.py", run_name="__main__")
    assert sum(map(int, re.findall(r"\d+", capsys.readouterr().out))) == 120


def test_ismcts_finds_the_card_that_wins_an_ending():
    def value(game):
        return game.result if game.finished else (min if game.seat else max)(map(value, map(game.play, game.legal)))

    agent, rng, decided = runpy.run_path("examples/ismcts.py")["Ismcts"](simulations=60), random.Random(0), 0
    for seed in range(300):
        game = Game.shuffled(seed)
        for _ in range(36):
            game = game.play(rng.choice(game.legal))
        if len({value(game.play(move)) for move in game.legal}) > 1:
            assert value(game.play(*agent.choose([game.view()]))) == value(game)
            decided += 1
    assert decided >= 3


def test_a_bot_behind_http_plays_in_the_arena(cli, tmp_path):
    with ThreadingHTTPServer(("127.0.0.1", 0), runpy.run_path("examples/http_agent.py")["StandInBot"]) as server:
        threading.Thread(target=server.serve_forever).start()
        name = f"examples.http_agent:HttpAgent(url='http://127.0.0.1:{server.server_port}/move')"
        try:
            outcome = cli(
                "arena", name, "random", "--rules", "brisca", "-n", 10, "--workers", 1, "--csv", tmp_path / "g"
            )
        finally:
            server.shutdown()
    assert outcome.status == 0, outcome.err
    assert " x7" in (tmp_path / "g").read_text()
