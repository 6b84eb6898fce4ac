"""No acknowledged result is lost, and an outage passes by itself."""

import asyncio
import resource
import socket
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress

import httpx
import pytest
from serving import a_result, eventually, serving

from briscola.server.results.service import ResultsService
from briscola.server.results.store import COLUMNS, Store
from briscola.server.schemas import Result

QUICK = "--agent", "heuristic", "--no-analysis"
VIEW = {"hand": ["Ad", "3c", "7b"], "briscola": "Ks", "moves": []}
WRITER = """
import sys
import alembic.command
from briscola.server.results.store import Store
store = Store(sys.argv[1])
print("ready", flush=True)
input()
store.check()
"""


def test_every_acknowledged_result_survives_kill_9(tmp_path, database, request):
    acknowledged, writers = [], 6
    with serving(tmp_path, *QUICK, "--workers", "2", "--database", database) as server:

        def write(first):
            # A new connection for each result, so that both workers get some.
            with httpx.Client(headers={"Connection": "close"}, timeout=60, verify=False, trust_env=False) as client:
                for tab in range(first, 5000, writers):
                    with suppress(httpx.TransportError):
                        if client.post(f"{server.url}/api/results", json=a_result(tab=tab)).status_code == 204:
                            acknowledged.append(tab)
                        continue
                    return

        with ThreadPoolExecutor(writers) as pool:
            writing = pool.map(write, range(writers))
            try:
                eventually(lambda: len(acknowledged) >= 150, seconds=60)
            finally:
                server.kill()
            list(writing)
    if database.startswith("postgresql"):
        request.getfixturevalue("postgres").crash()
        request.getfixturevalue("postgres").start()
    with closing(Store(database)) as store:
        stored = [row[COLUMNS.index("tab")] for row in store.rows()]
        assert set(acknowledged) <= set(stored)
        assert store.record().games == len(stored) == len(set(stored))
        store.check()


def test_several_processes_may_create_the_schema_at_once(database):
    command = [sys.executable, "-c", WRITER, database]
    writers = [subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0) for _ in range(3)]
    assert [writer.stdout.readline() for writer in writers] == [b"ready\n"] * 3
    for writer in writers:
        writer.stdin.write(b"go\n")
    for writer in writers:
        writer.communicate(timeout=60)
    assert [writer.returncode for writer in writers] == [0] * 3


def assert_outage(server):
    answer = server.http.post("/api/results", json=a_result())
    assert answer.status_code == 503
    assert int(answer.headers["Retry-After"]) >= 1
    assert server.http.get("/healthz").status_code == 503
    assert server.http.post("/api/move", json=VIEW).status_code == 200


def assert_recovers(server, games):
    eventually(lambda: server.http.get("/healthz").status_code == 200)
    assert server.http.post("/api/results", json=a_result()).status_code == 204
    assert server.http.get("/api/record").json()["games"] == games


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="needs Linux's prlimit")
def test_games_go_on_while_the_disk_takes_no_more(tmp_path):
    with serving(tmp_path, *QUICK) as server:
        assert_recovers(server, games=1)
        soft, hard = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (2048, hard))  # less than one page of SQLite's
        assert_outage(server)
        assert_outage(server)
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (soft, hard))
        assert_recovers(server, games=2)
        assert server.log.count("cannot use the database") == server.log.count("the database is back") == 1


def test_a_result_that_waited_for_a_lock_is_never_stored_after_a_503(tmp_path, monkeypatch):
    monkeypatch.setattr("briscola.storage.engines.WAIT_SECONDS", 0.4)
    monkeypatch.setattr("briscola.server.results.service.TIMEOUT_SECONDS", 0.6)
    store = Store(str(path := tmp_path / "results.db"))
    store.check()

    async def post_under_a_lock():
        results = ResultsService(store)
        with closing(sqlite3.connect(path, isolation_level=None)) as holder:
            holder.execute("BEGIN IMMEDIATE")
            # The first gives up, the second is still waiting when its time is up, and the third never begins.
            posts = [asyncio.ensure_future(results.add(Result(**a_result(tab=n)), "search@1", None)) for n in range(3)]
            await asyncio.wait(posts[:1])
            await asyncio.sleep(0.25)
            holder.rollback()
            return [getattr(outcome, "status", 204) for outcome in await asyncio.gather(*posts, return_exceptions=True)]

    with closing(store):
        statuses = asyncio.run(post_under_a_lock())
        store.check()  # it waits for any write that is still going
        stored = {row[COLUMNS.index("tab")] for row in store.rows()}
    assert 503 in statuses
    assert all((tab in stored) == (status == 204) for tab, status in enumerate(statuses) if status != 504)


def test_games_go_on_while_postgresql_is_down(tmp_path, postgres):
    database = postgres.new_database().replace("briscola@", "briscola:secret@")
    postgres.crash()
    with serving(tmp_path, *QUICK, "--database", database) as server:
        for games in (1, 2):  # down at the start, and then down under pooled connections
            try:
                assert_outage(server)
                assert server.http.get("/api/record").status_code == 503
            finally:
                postgres.start()
            assert_recovers(server, games)
            if games == 1:
                postgres.crash()
        assert "secret" not in server.log


def test_a_killed_worker_is_replaced_and_all_end_with_a_killed_parent(tmp_path):
    def port_is_free():
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", server.port)) != 0

    with serving(tmp_path, *QUICK, "--workers", "2") as server:
        victim, survivor = server.workers()
        victim.kill()
        eventually(lambda: len(server.workers() - {victim, survivor}) == 1, seconds=60)
        server.process.kill()
        eventually(port_is_free, seconds=60)
