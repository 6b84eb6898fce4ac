"""Slow work holds up nothing else, and too much of it is refused at once."""

import asyncio
import threading
from types import SimpleNamespace

import httpx
import pytest
from serving import a_result

import briscola
from briscola.server.app import create_app
from briscola.server.engine import Engine
from briscola.server.lanes import Lane
from briscola.server.refusal import Refusal
from briscola.server.settings import ServerSettings

VIEW = {"hand": ["Ad", "3c", "7b"], "briscola": "Ks", "moves": []}


def test_stuck_searches_and_reviews_hold_up_nothing_else(tmp_path, monkeypatch):
    app = create_app(ServerSettings(database=str(tmp_path / "results.db"), rate_limit=0, workers=256))
    release, choose = threading.Event(), Engine.choose

    def stuck_review(game, model):
        release.wait(60)
        return SimpleNamespace(to_dict=dict)

    def stuck_search(engine, view, level):
        if level == "champion":
            release.wait(60)
        return choose(engine, view, "expert")

    monkeypatch.setattr(briscola, "review", stuck_review)
    monkeypatch.setattr(Engine, "choose", stuck_search)

    async def scenario():
        client = httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url="http://127.0.0.1")
        waiting = []
        for route, body, places in [("move", VIEW, 64), ("review", briscola.Game.shuffled(0).to_dict(), 6)]:
            requests = [asyncio.create_task(client.post(f"/api/{route}", json=body)) for _ in range(places + 1)]
            [refused], others = await asyncio.wait(requests, return_when=asyncio.FIRST_COMPLETED)
            assert refused.result().status_code == 503
            assert int(refused.result().headers["Retry-After"]) >= 1
            waiting += others
        assert (await client.get("/healthz")).status_code == 200
        assert (await client.post("/api/results", json=a_result())).status_code == 204
        assert (await client.get("/api/record")).json()["games"] == 1
        assert (await client.post("/api/move", json={**VIEW, "level": "expert"})).status_code == 200
        assert not any(request.done() for request in waiting)
        release.set()
        assert {answer.status_code for answer in await asyncio.gather(*waiting)} == {200}

    try:
        asyncio.run(scenario())
    finally:
        release.set()


def test_a_job_that_waited_too_long_is_refused_and_never_runs():
    lane, release, ran = Lane("tests", threads=1, queue_size=2, timeout=0.05), threading.Event(), []

    async def scenario():
        for job in (lambda: release.wait(60), lambda: ran.append("late"), lambda: ran.append("no place")):
            with pytest.raises(Refusal, match="busy with tests"):
                await lane.run(job)
        release.set()
        while "next" not in ran:
            await asyncio.gather(lane.run(ran.append, "next"), asyncio.sleep(0.01), return_exceptions=True)

    asyncio.run(scenario())
    assert ran == ["next"]


@pytest.mark.parametrize(("seconds", "outcome"), [(1.1, "stored"), (60, 504)])
def test_a_write_that_has_begun_never_gets_a_503(seconds, outcome):
    lane, release = Lane("tests", threads=1, queue_size=2, timeout=1, writes=True), threading.Event()

    def write():
        release.wait(seconds)
        return "stored"

    try:
        assert asyncio.run(lane.run(write)) == outcome
    except Refusal as refusal:
        assert refusal.status == outcome
    finally:
        release.set()
