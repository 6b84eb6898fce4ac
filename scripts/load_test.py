"""A bounded load test of the real server. It starts its own, on loopback, and can aim at no other. Linux only.

python scripts/load_test.py                             the usual parts
python scripts/load_test.py expert champion --seconds 5
python scripts/load_test.py compare --other OLD/.venv/bin/briscola
"""

import argparse
import asyncio
import json
import os
import random
import re
import resource
import sqlite3
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, closing
from dataclasses import dataclass, field
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from statistics import median
from typing import Any

import numpy as np

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from postgres import Cluster, find_programs
from reference import random_game
from serving import Server, a_result, eventually, serving
from table_load import Crowd

from briscola.server.pages import WEB
from briscola.server.results.store import Store

SECONDS_PER_TRICK = 5
"""The pace assumed of a person, for whom BriscolAI moves once a trick."""

Figures = dict[str, Any]


@dataclass
class Stream:
    """Requests that some connections send one after another, and what came of them."""

    requests: Iterator[bytes]
    connections: int = 1
    pause: float = 0
    statuses: Counter[int] = field(default_factory=Counter)
    latencies: dict[int, list[float]] = field(default_factory=dict)

    async def send(self, port: int, until: float) -> None:
        reader, writer = await asyncio.open_connection("127.0.0.1", port)
        with closing(writer):
            for request in self.requests:
                if (start := time.perf_counter()) > until:
                    break
                writer.write(request)
                head = await reader.readuntil(b"\r\n\r\n")
                if length := re.search(rb"content-length: (\d+)", head):
                    await reader.readexactly(int(length[1]))
                self.statuses[status := int(head[9:12])] += 1
                self.latencies.setdefault(status, []).append(time.perf_counter() - start)
                wait = re.search(rb"retry-after: (\d+)", head)
                if pause := int(wait[1]) if wait else self.pause:
                    await asyncio.sleep(pause)

    def figures(self) -> Figures:
        """For each status: the number of answers, and their latencies."""
        figures = {}
        for status, latencies in sorted(self.latencies.items()):
            p50, p99, most = np.percentile(1000 * np.array(latencies), [50, 99, 100]).round(1).tolist()
            figures[f"status {status}"] = {"answers": len(latencies), "p50_ms": p50, "p99_ms": p99, "max_ms": most}
        return figures


def drive(server: Server, seconds: float, *streams: Stream) -> float:
    """Run the streams side by side until they or the seconds run out. Returns the time taken."""

    async def run() -> None:
        senders = [stream.send(server.port, start + seconds) for stream in streams for _ in range(stream.connections)]
        await asyncio.wait_for(asyncio.gather(*senders), seconds + 60)

    start = time.perf_counter()
    asyncio.run(run())
    return time.perf_counter() - start


def get(path: str) -> Iterator[bytes]:
    return cycle([f"GET {path} HTTP/1.1\r\nHost: localhost\r\n\r\n".encode()])


def post(path: str, bodies: Iterable[Any]) -> Iterator[bytes]:
    head = f"POST {path} HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\nContent-Length: "
    return cycle([f"{head}{len(text)}\r\n\r\n{text}".encode() for text in map(json.dumps, bodies)])


def positions(level: str, path: str = "/api/move") -> Iterator[bytes]:
    """Views from random games, at each ply before the deck runs out: the page plays the rest itself."""
    return post(path, ({**random_game(seed, seed % 34).view(), "level": level} for seed in range(34 * 60)))


def reviews() -> Iterator[bytes]:
    games = map(random_game, range(20))
    form = {"format": "briscola-game", "version": 1}
    return post("/api/review", ({**form, "deal": game.deal, "moves": game.moves} for game in games))


def results() -> Iterator[bytes]:
    return post("/api/results", (a_result(tab % 121, tab=tab) for tab in range(1000)))


def megabytes(pid: int, kind: str = "VmRSS") -> int:
    return round(int(Path(f"/proc/{pid}/status").read_text().split(f"{kind}:")[1].split()[0]) / 1000)


def cpu_seconds(server: Server) -> float:
    """Of the first process: with one worker, the whole server."""
    fields = Path(f"/proc/{server.process.pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def start(folder: Path, options: argparse.Namespace) -> Figures:
    """Seconds from the command to the page's files, and to the first move.

    Once with an empty cache, and then the median of three with it full.
    """
    pages, walls, cpus = [], [], []
    for _ in range(4):
        began = time.perf_counter()
        server = Server(folder, "--workers", options.workers, env={"BRISCOLA_CACHE": str(folder / "cache")})
        try:
            server.start(ready=False)
            for file in (WEB / "index.html", *WEB.glob("css/*.css"), *WEB.glob("js/**/*.js")):
                server.http.get(file.relative_to(WEB).as_posix()).raise_for_status()
            pages.append(round(time.perf_counter() - began, 2))
            server.http.get("/healthz", timeout=None).raise_for_status()
            walls.append(round(time.perf_counter() - began, 2))
            cpus.append(cpu_seconds(server))
        finally:
            server.kill()
    return {
        "first_page_s": pages[0],
        "first_s": walls[0],
        "first_cpu_s": cpus[0],
        "warm_s": median(walls[1:]),
        "warm_cpu_s": median(cpus[1:]),
    }


def moves(level: str, folder: Path, options: argparse.Namespace) -> Figures:
    """Moves a second, from connections that each ask again as soon as they are answered."""
    stream = Stream(positions(level), options.connections)
    with serving(folder, "--workers", options.workers) as server:
        cpu = cpu_seconds(server)
        seconds = drive(server, options.seconds, stream)
        cpu = cpu_seconds(server) - cpu
    rate = stream.statuses[200] / seconds
    figures = {"moves_per_s": round(rate), "players": round(rate * SECONDS_PER_TRICK), **stream.figures()}
    return figures | ({"cpu_ms_per_move": round(1000 * cpu / stream.statuses[200], 2)} if options.workers == 1 else {})


def overload(folder: Path, options: argparse.Namespace) -> Figures:
    """Health checks and results, while more searches and reviews arrive than the server has places for."""
    streams = {
        "champion": Stream(positions("champion"), connections=200),
        "review": Stream(reviews(), connections=10),
        "healthz": Stream(get("/healthz"), pause=0.05),
        "results": Stream(results(), pause=0.05),
    }
    with serving(folder, "--workers", options.workers) as server:
        drive(server, options.seconds, *streams.values())
    return {name: stream.figures() for name, stream in streams.items()}


def memory(folder: Path, options: argparse.Namespace) -> Figures:
    """One worker's resident memory at the start, and after each tenth of a mix of requests."""
    tenth, statuses = options.requests // 10, Counter[int]()
    mix = [(positions("champion"), 0.01), (positions("champion", "/api/advice"), 0.005), (results(), 0.005)]
    mix += [(reviews(), 0.0001), (get("/api/record"), 0.01), (get("/"), 0.02), (positions("no such level"), 0.05)]
    mix += [(positions("expert"), 1 - sum(share for _, share in mix))]
    with serving(folder) as server:
        resident = [megabytes(server.process.pid)]
        for _ in range(10):
            streams = [Stream(islice(requests, max(1, round(share * tenth))), 5) for requests, share in mix]
            drive(server, 120, *streams)
            resident.append(megabytes(server.process.pid))
            statuses += sum((stream.statuses for stream in streams), Counter())
        return {"resident_mb": resident, "peak_mb": megabytes(server.process.pid, "VmHWM"), "statuses": dict(statuses)}


def record(folder: Path, options: argparse.Namespace) -> Figures:
    """`/api/record` over a large SQLite database of made-up results, four to a tab."""
    path, rng = folder / "results.db", random.Random(0)
    Store(str(path)).check()
    points = (rng.randrange(121) for _ in range(options.rows))
    rows = ((120 - ai, ai, ("ai", "player")[row % 2], row % 10 == 0, row // 4) for row, ai in enumerate(points))
    with closing(sqlite3.connect(path)) as database, database:
        database.executemany("INSERT INTO results VALUES (NULL, ?, ?, ?, ?, ?, '2026-01-01', 'search@00000000')", rows)
    reads, writes = Stream(islice(get("/api/record"), 200)), Stream(islice(results(), 200))
    with serving(folder) as server:
        drive(server, 30, reads)
        totals = server.http.get("/api/record").json()
        drive(server, 30, writes)
    games, size = totals["games"] + totals["show_hand"]["games"], round(path.stat().st_size / 1e6)
    return {"rows": games, "file_mb": size, "record": reads.figures(), "results": writes.figures()}


def tables(database: str, folder: Path, options: argparse.Namespace) -> Figures:
    """Live tables on two workers: the time from sending a move to its arrival at each other person's seat."""
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 16_384), most_files))
    with ExitStack() as stack:
        url = str(folder / "results.db")
        if database == "postgresql":
            stack.callback((cluster := Cluster(find_programs())).remove)
            cluster.start()
            url = cluster.new_database()
        server = stack.enter_context(serving(folder, "--workers", 2, "--database", url))
        workers, crowd = server.workers(), Crowd(server.port, options.pace)
        eventually(lambda: all(worker.cpu_percent(1) < 5 for worker in workers), 120)  # one may still be starting
        began, cpu = time.perf_counter(), sum(sum(worker.cpu_times()[:2]) for worker in workers)
        asyncio.run(asyncio.wait_for(crowd.play(options.tables, options.seconds), options.seconds + 300))
        cpu = sum(sum(worker.cpu_times()[:2]) for worker in workers) - cpu
        p50, p95, p99 = np.percentile(1000 * np.array(crowd.delays), [50, 95, 99]).round().tolist()
        return {
            "arrivals": len(crowd.delays),
            "p50_ms": p50,
            "p95_ms": p95,
            "p99_ms": p99,
            "statuses": dict(crowd.statuses),
            "cores_used": round(cpu / (time.perf_counter() - began), 2),
            "peak_mb": [megabytes(worker.pid, "VmHWM") for worker in workers],
        }


def compare(folder: Path, options: argparse.Namespace) -> Figures:
    """This server beside another installation's, in alternating seconds, so that both meet the same machine."""
    (folder / "other").mkdir()
    figures: Figures = {}
    with serving(folder) as ours, serving(folder / "other", program=[options.other.absolute()]) as theirs:
        servers = {"this": ours, "other": theirs}
        for level in ("expert", "champion"):
            streams = {name: Stream(positions(level), options.connections) for name in servers}
            cpu, seconds = {name: cpu_seconds(server) for name, server in servers.items()}, Counter[str]()
            for _ in range(options.seconds):
                seconds.update({name: drive(server, 1, streams[name]) for name, server in servers.items()})
            for name, server in servers.items():
                moves = streams[name].statuses[200]
                figures[f"{level}, {name}"] = {
                    "moves_per_s": round(moves / seconds[name]),
                    "cpu_ms_per_move": round(1000 * (cpu_seconds(server) - cpu[name]) / moves, 3),
                    **streams[name].figures(),
                }
    return figures


PARTS: dict[str, Callable[[Path, argparse.Namespace], Figures]] = {
    "start": start,
    "expert": partial(moves, "expert"),
    "champion": partial(moves, "champion"),
    "overload": overload,
    "memory": memory,
    "record": record,
    "tables": partial(tables, "sqlite"),
    "tables-postgresql": partial(tables, "postgresql"),
    "compare": compare,
}
OPTIONS = {  # the default and the most
    "seconds": (15, 300),
    "connections": (50, 500),
    "workers": (1, 16),
    "requests": (100_000, 1_000_000),
    "tables": (300, 1000),
    "pace": (2, 60),  # seconds that a person at a live table takes over a move
    "rows": (1_000_000, 10_000_000),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    for name, (default, most) in OPTIONS.items():
        parser.add_argument(f"--{name}", type=int, default=default, help=f"default {default:,}, at most {most:,}")
    parser.add_argument("--other", type=Path, help="for `compare`: the briscola command of another installation")
    options = parser.parse_args()
    if "compare" in options.parts and not options.other:
        parser.error("compare needs --other")
    if unknown := set(options.parts) - set(PARTS):
        parser.error(f"no part is called {min(unknown)}")
    for name, (_, most) in OPTIONS.items():
        if not 1 <= getattr(options, name) <= most:
            parser.error(f"--{name} must be from 1 to {most}")
    for part in options.parts or [part for part in PARTS if part not in ("compare", "tables-postgresql")]:
        with tempfile.TemporaryDirectory(prefix="briscola-load-") as folder:
            print(json.dumps({"part": part, **PARTS[part](Path(folder), options)}), flush=True)


if __name__ == "__main__":
    main()
