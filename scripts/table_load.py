"""The `tables` part of load_test.py: many live tables at once, played as pages play them."""

import asyncio
import json
import random
import time
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import closing
from dataclasses import dataclass, field
from typing import Any

LINE_UPS = [
    *[("briscola", ["person", "person"])] * 3,
    ("brisca", ["person", "person"]),
    ("briscola-pairs", ["person"] * 4),
    ("brisca-pairs", ["person", "club", "person", "club"]),
]


@dataclass
class Crowd:
    """People at tables. Each follows a stream, and takes `pace` seconds over a move, give or take a half."""

    port: int
    pace: float
    rng: random.Random = field(default_factory=lambda: random.Random(0))
    statuses: Counter[int] = field(default_factory=Counter)
    delays: list[float] = field(default_factory=list)  # from the sending of a move to its arrival at another seat

    async def play(self, tables: int, seconds: float) -> None:
        """Fill the tables, let them all play for a while unmeasured, and then measure for `seconds`."""
        filled = [await self._fill(*LINE_UPS[number % len(LINE_UPS)]) for number in range(tables)]
        async with asyncio.TaskGroup() as group:
            people = []
            for path, keys in filled:
                sent: dict[int, tuple[str, float]] = {}  # by step: whose move it was, and when they sent it
                people += [group.create_task(self._sit(path, key, sent, group)) for key in keys]
                await asyncio.sleep(2 * self.pace / tables)
            await asyncio.sleep(2 * self.pace)
            self.statuses.clear()
            self.delays.clear()
            await asyncio.sleep(seconds)
            self.statuses, self.delays, measured = Counter(), [], (self.statuses, self.delays)
            for person in people:
                person.cancel()
        self.statuses, self.delays = measured

    async def _fill(self, rules: str, seats: list[str]) -> tuple[str, list[str]]:
        """A new table's path, and its people's keys."""
        first = await self._post("/api/tables", "", {"rules": rules, "seats": seats, "match": 3})
        path = f"/api/tables/{first['table']}"
        others = [await self._post(f"{path}/join", "", {}) for _ in range(seats.count("person") - 1)]
        return path, [person["key"] for person in (first, *others)]

    async def _sit(self, path: str, key: str, sent: dict[int, tuple[str, float]], group: asyncio.TaskGroup) -> None:
        async def move(step: int, card: str) -> None:
            await asyncio.sleep(self.pace * self.rng.uniform(0.5, 1.5))
            sent[step] = key, time.perf_counter()
            await self._post(f"{path}/moves", key, {"step": step, "move": card})

        step = -1
        async for state in self._follow(path, key):
            if state["step"] <= step:
                continue
            arrived = [sent[past] for past in range(step, state["step"]) if past in sent]
            self.delays += [time.perf_counter() - when for mover, when in arrived if mover != key]
            step = state["step"]
            if state["legal"]:
                group.create_task(move(step, self.rng.choice(state["legal"])))
            elif state["finished"]:
                group.create_task(self._post(f"{path}/next", key, {"number": state["number"]}))

    async def _follow(self, path: str, key: str) -> AsyncIterator[dict[str, Any]]:
        while True:
            reader, writer = await self._send(f"GET {path}/events", key, "")
            with closing(writer):
                await self._status(reader)
                async for line in reader:
                    if line.startswith(b"data: "):
                        yield json.loads(line[6:])

    async def _post(self, path: str, key: str, body: dict[str, Any]) -> Any:
        reader, writer = await self._send(f"POST {path}", key, json.dumps(body))
        with closing(writer):
            await self._status(reader)
            return json.loads((await reader.read()).partition(b"\r\n\r\n")[2])

    async def _send(self, line: str, key: str, body: str) -> tuple[asyncio.StreamReader, asyncio.StreamWriter]:
        """A connection for each request, as nginx makes."""
        reader, writer = await asyncio.open_connection("127.0.0.1", self.port)
        head = f"{line} HTTP/1.0\r\nAuthorization: Bearer {key or '-'}\r\nContent-Length: {len(body)}\r\n\r\n"
        writer.write((head + body).encode())
        return reader, writer

    async def _status(self, reader: asyncio.StreamReader) -> None:
        status = int((await reader.readline())[9:12])
        self.statuses[status] += 1
