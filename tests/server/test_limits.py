"""Limits on size, connections and rate."""

import asyncio
import json
import socket
import sys
import time
from contextlib import ExitStack

import pytest
from serving import a_result, eventually, serving
from starlette.requests import Request

from briscola.server import bodies
from briscola.server.guard import COSTS
from briscola.server.ratelimit import RateLimit
from briscola.server.refusal import Refusal
from briscola.server.settings import ServerSettings

VIEW = {"hand": ["Ad", "3c", "7b"], "briscola": "Ks", "moves": [], "level": "expert"}
LIMIT = 64 * 1024
TWO_A_MINUTE = "--agent", "heuristic", "--no-analysis", "--rate-limit", "2"


@pytest.mark.parametrize("route", ["/api/move", "/api/results", "/api/advice", "/api/review"])
def test_a_body_over_64_kb_gets_a_413_chunked_or_not(server, route):
    for content in (b" " * (LIMIT + 1), iter([b" " * 1024] * 64 + [b" "]), b" " * 4_000_000):
        answer = server.http.post(route, content=content)
        assert answer.status_code == 413
        assert "64 KB" in answer.json()["detail"]


def test_a_body_of_64_kb_is_read_chunked_or_not(server):
    body = json.dumps(VIEW).encode().ljust(LIMIT)
    for content in (body, iter([body[:9], body[9:]])):
        assert server.http.post("/api/move", content=content).status_code == 200


def test_a_large_body_is_refused_before_it_is_sent(server):
    with socket.create_connection(("127.0.0.1", server.port), timeout=10) as client:
        client.sendall(b"POST /api/review HTTP/1.1\r\nHost: x\r\nContent-Length: 999999999\r\n\r\n")
        assert client.recv(4096).startswith(b"HTTP/1.1 413")


def test_a_huge_head_gets_a_431(server):
    assert server.http.get("/healthz", headers={"Cookie": "x" * 20_000}).status_code == 200
    assert server.http.get("/healthz", headers={"Cookie": "x" * 50_000}).status_code == 431


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Sec-Fetch-Site": "cross-site"}, 403),
        ({"Sec-Fetch-Site": "same-site"}, 403),
        ({"Sec-Fetch-Site": "same-origin", "Origin": "https://behind-a-proxy.example"}, 200),
        ({"Host": "192.0.2.7:8000", "Origin": "http://192.0.2.7:8000"}, 200),
        ({"Host": "192.0.2.7:8000", "Origin": "http://192.0.2.7:9000"}, 403),
        ({"Origin": "http://elsewhere.example"}, 403),
        ({"Origin": "null"}, 403),
    ],
)
def test_a_page_of_another_site_cannot_post(server, headers, status):
    assert server.http.post("/api/move", json=VIEW, headers=headers).status_code == status
    assert server.http.get("/healthz", headers=headers).status_code == 200


@pytest.mark.skipif(sys.platform == "win32", reason="needs ulimit")
def test_connections_past_the_limit_on_files_get_a_503_and_no_reset(tmp_path):
    program = "sh", "-c", 'ulimit -n 256 && exec "$0" -m briscola "$@"', sys.executable
    with serving(tmp_path, "--agent", "heuristic", "--no-analysis", program=program) as server:
        with ExitStack() as stack:
            address = "127.0.0.1", server.port
            clients = [stack.enter_context(socket.create_connection(address, 30)) for _ in range(300)]
            for client in clients:
                client.sendall(b"GET /api/config HTTP/1.1\r\nHost: x\r\n\r\n")
            statuses = [client.recv(4096)[9:12] for client in clients]
        assert set(statuses) <= {b"200", b"503"}
        assert statuses.count(b"503") >= 300 - 192
        eventually(lambda: server.http.get("/healthz").status_code == 200)
        assert "Traceback" not in server.log


def test_a_body_that_never_arrives_gets_a_408(monkeypatch):
    monkeypatch.setattr(bodies, "ARRIVAL_SECONDS", 0.01)
    with pytest.raises(Refusal) as refusal:
        asyncio.run(bodies.body_of(Request({"type": "http"}, asyncio.Event().wait)))
    assert refusal.value.status == 408


@pytest.fixture
def clock(monkeypatch):
    """A list that holds the time."""
    now = [1000.0]
    monkeypatch.setattr(time, "time", lambda: now[0])
    return now


def wait(limit, address, cost=1):
    """The seconds that a request is told to wait, or 0."""
    try:
        limit.charge({"client": (address, 0)}, cost)
    except Refusal as refusal:
        return refusal.retry_after
    return 0


def test_the_allowance_comes_back_a_minute_after_its_first_use(clock):
    limit = RateLimit(6, 60, "requests")
    assert [wait(limit, "192.0.2.1") for _ in range(5)] == [0] * 5
    clock[0] += 10
    assert [wait(limit, "192.0.2.1", cost) for cost in (2, 1, 1)] == [50, 0, 50]  # a refusal costs nothing
    assert wait(limit, "192.0.2.2", cost=20) == 0  # dearer than the whole allowance, yet possible
    clock[0] += 50
    assert wait(limit, "192.0.2.1", cost=6) == 0


def test_one_ipv6_subscriber_is_one_address():
    limit = RateLimit(1, 60, "requests")
    addresses = "2001:db8::1", "2001:db8::2", "2001:db8:0:1::1", "192.0.2.1", "::ffff:192.0.2.1", "::ffff:192.0.2.2"
    assert [wait(limit, address) > 0 for address in addresses] == [False, True, False, False, True, False]


def test_no_two_addresses_share_an_allowance():
    limit = RateLimit(1, 60, "requests")
    assert not any(wait(limit, f"10.0.{host // 250}.{host % 250}") for host in range(1500))


def test_the_default_allowance_carries_a_classroom(clock):
    limit = RateLimit(ServerSettings.rate_limit, 60, "requests")
    for second in range(180):  # 40 pupils: a move every two seconds, a hint every four, a review every minute
        clock[0] += 1
        costs = [1] * 30 + [COSTS["/api/review"]] * 40 * (second % 60 == 0)
        assert not any(wait(limit, "192.0.2.1", cost) for cost in costs)


def forwarded(server, addresses):
    headers = {"X-Forwarded-For": addresses, "X-Forwarded-Proto": "https"}
    return server.http.post("/api/move", json=VIEW, headers=headers)


def test_by_default_not_even_loopback_is_a_trusted_proxy(server):
    assert "strict-transport-security" not in forwarded(server, "203.0.113.1").headers


def test_forwarded_headers_are_ignored_from_anyone_but_the_named_proxy(tmp_path):
    with serving(tmp_path, *TWO_A_MINUTE, "--trusted-proxy", "192.0.2.1", env={"FORWARDED_ALLOW_IPS": "*"}) as server:
        answers = [forwarded(server, f"203.0.113.{host}") for host in range(3)]
        assert [answer.status_code for answer in answers] == [200, 200, 429]
        assert 1 <= int(answers[2].headers["Retry-After"]) <= 60
        assert "strict-transport-security" not in answers[0].headers
        assert server.http.get("/healthz").status_code == server.http.get("/art/icon.svg").status_code == 200


def test_behind_the_named_proxy_each_client_has_its_own_allowance(tmp_path):
    with serving(tmp_path, *TWO_A_MINUTE, env={"BRISCOLA_TRUSTED_PROXY": "192.0.2.0/24, 127.0.0.1"}) as server:
        answers = [forwarded(server, f"203.0.113.{host}") for host in range(3)]
        assert [answer.status_code for answer in answers] == [200] * 3
        assert "strict-transport-security" in answers[0].headers
        # A proxy appends the address that it saw to whatever the client wrote.
        answers = [forwarded(server, f"203.0.113.{host}, 198.51.100.7") for host in range(3)]
        assert [answer.status_code for answer in answers] == [200, 200, 429]
        server.http.post("/api/results", json=a_result(), headers={"X-Forwarded-For": "203.0.113.9"}).raise_for_status()
        server.stop()
    assert "203.0.113" not in server.log
    assert "198.51.100" not in server.log
    assert b"203.0.113" not in server.database.read_bytes()
