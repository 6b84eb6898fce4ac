"""Start and stop the real server, on a free loopback port.

with serving(tmp_path, "--no-analysis") as server:
    server.url               # http://127.0.0.1:PORT, with no slash at the end
    server.http.get("/healthz")
    server.kill()            # SIGKILL to it and its workers
    server.start()           # again, on the same port and database
"""

import asyncio
import os
import re
import signal
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx
import psutil

START_SECONDS = 240  # room for a first start, which compiles, on a busy machine


class Server:
    """`briscola serve` with its results and its log in `folder`. Later options override the earlier ones."""

    def __init__(self, folder, *options, env=None, command="serve", program=(sys.executable, "-m", "briscola")):
        self.folder = Path(folder)
        self.database = self.folder / "results.db"
        self.port, self.url, self.process, self.http = 0, None, None, None
        self._command, self._options = [*program, command], [str(option) for option in options]
        self._log = self.folder / f"server-{time.monotonic_ns()}.log"
        ours = {name: value for name, value in os.environ.items() if not re.match("BRISCOLA_(?!CACHE)", name)}
        self._env = {**ours, "BRISCOLA_DATABASE": str(self.database), "BRISCOLA_RATE_LIMIT": "0", **(env or {})}

    @property
    def log(self):
        """All that the latest start has printed, on either stream."""
        return self._log.read_text()

    def start(self, ready=True):
        """Start, and wait until it serves the page or, if `ready`, until it can move."""
        command = [*self._command, "--port", str(self.port), *self._options]
        with self._log.open("w") as log:
            self.process = subprocess.Popen(
                command,
                cwd=self.folder,
                env=self._env,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )
        deadline = time.monotonic() + START_SECONDS
        while not (found := re.search(r"(http://127\.0\.0\.1:(\d+))/", self.log)):
            if self.process.poll() is not None or time.monotonic() > deadline:
                self.kill()
                raise RuntimeError(f"the server did not start:\n{self.log}")
            time.sleep(0.05)
        self.url, self.port = found[1], int(found[2])
        self.http = httpx.Client(base_url=self.url, timeout=60, verify=False, trust_env=False)
        if ready:
            self.http.get("/healthz", timeout=START_SECONDS)
        return self

    def workers(self):
        """With several workers, their processes."""
        with suppress(psutil.Error):
            children = psutil.Process(self.process.pid).children()
            return {child for child in children if "--multiprocessing-fork" in child.cmdline()}
        return set()

    def stop(self):
        """Stop as a service manager would."""
        if self.process is not None:
            self.process.terminate()
            with suppress(subprocess.TimeoutExpired):
                self.process.wait(20)
        self.kill()

    def kill(self):
        if self.process is not None:
            with suppress(ProcessLookupError):
                os.killpg(self.process.pid, signal.SIGKILL)
            self.process.wait()
        if self.http is not None:
            self.http.close()
        self.process = self.http = None


@contextmanager
def serving(folder, *options, **keywords):
    """A running `Server`. It has no rate limit unless the options set one."""
    server = Server(folder, *options, **keywords)
    try:
        yield server.start()
    finally:
        server.kill()


def in_process(app):
    """A client for an application in this process, for tests that reach inside it."""

    def handle(request):
        async def ask():
            answer = await httpx.ASGITransport(app).handle_async_request(request)
            return httpx.Response(answer.status_code, headers=answer.headers, content=await answer.aread())

        return asyncio.run(ask())

    return httpx.Client(
        transport=httpx.MockTransport(handle), base_url="http://127.0.0.1", headers={"Accept-Encoding": "identity"}
    )


def a_result(ai_points=70, **changes):
    """A body for `/api/results`."""
    points = {"player_points": 120 - ai_points, "ai_points": ai_points}
    return {**points, "first_leader": "player", "show_hand": False, "tab": 1, **changes}


class Seat:
    """A person at a live table."""

    def __init__(self, http, table, key):
        self.http, self.table, self.key, self.path = http, table, key, f"/api/tables/{table}"
        self._headers = {"Authorization": f"Bearer {key}"}

    def get(self, route=""):
        return self.http.get(self.path + route, headers=self._headers)

    def post(self, route, **body):
        return self.http.post(self.path + route, json=body, headers=self._headers)

    def events(self):
        return self.http.stream("GET", f"{self.path}/events", headers=self._headers)

    def state(self):
        return self.get().raise_for_status().json()

    def play_any(self):
        """Make the last of the legal moves, which is the exchange if there is one. Returns the new state."""
        state = self.state()
        return self.post("/moves", step=state["step"], move=state["legal"][-1]).raise_for_status().json()


def open_table(http, rules, seats, **options):
    """A `Seat` for each person at a new table."""
    made = http.post("/api/tables", json={"rules": rules, "seats": seats, **options}).raise_for_status().json()
    joined = [http.post(f"/api/tables/{made['table']}/join").json() for _ in range(seats.count("person") - 1)]
    return [Seat(http, made["table"], person["key"]) for person in (made, *joined)]


def eventually(condition, seconds=30):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.05)
