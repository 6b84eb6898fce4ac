"""Limits on size, connections and rate."""

import json
import socket
import threading
from contextlib import ExitStack, contextmanager, suppress

import pytest
import uvicorn
from serving import a_result, eventually, serving
from starlette.responses import Response

from briscola.server import connection, ratelimit
from briscola.server.guard import REVIEW_COST
from briscola.server.ratelimit import RateLimit
from briscola.server.settings import Settings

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


def test_a_page_of_another_site_cannot_post(server):
    assert (
        server.http.post("/api/results", json=a_result(), headers={"Sec-Fetch-Site": "cross-site"}).status_code == 403
    )
    assert server.http.get("/healthz", headers={"Sec-Fetch-Site": "cross-site"}).status_code == 200


@contextmanager
def bare_server():
    """Our connection class in this process, where its limits can be lowered. Yields a way to connect."""
    config = uvicorn.Config(Response(), http=connection.Connection, lifespan="off", interface="asgi3", log_config=None)
    server = uvicorn.Server(config)
    with socket.create_server(("127.0.0.1", 0)) as listener, ExitStack() as clients:
        address = listener.getsockname()
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        try:
            eventually(lambda: server.started)
            yield lambda: clients.enter_context(socket.create_connection(address, timeout=10))
        finally:
            server.should_exit = True
            thread.join()


def read_to_the_end(client):
    received = b""
    with suppress(ConnectionResetError):
        while chunk := client.recv(4096):
            received += chunk
    return received


def test_a_connection_too_many_gets_a_503(monkeypatch):
    monkeypatch.setattr(connection, "MAX_CONNECTIONS", 2)
    with bare_server() as connect:
        answers = []
        for _ in range(3):
            client = connect()
            client.sendall(b"GET / HTTP/1.1\r\nHost: x\r\n\r\n")
            answers.append(client.recv(4096))
    assert [answer[9:12] for answer in answers] == [b"200", b"200", b"503"]
    assert b"retry-after: 1" in answers[2]


def test_a_request_that_never_arrives_is_dropped(monkeypatch):
    monkeypatch.setattr(connection, "ARRIVAL_SECONDS", 0.2)
    with bare_server() as connect:
        silent, halting = connect(), connect()
        halting.sendall(b"GET / HTTP/1.1\r\nHo")
        assert read_to_the_end(silent) == read_to_the_end(halting) == b""


def test_pipelined_requests_cannot_queue_without_bound():
    with bare_server() as connect:
        client = connect()
        client.sendall(b"GET / HTTP/1.1\r\nHost: x\r\n\r\n" * 200)
        assert read_to_the_end(client).count(b"HTTP/1.1 200") < 200


class Clock:
    seconds = 1000

    def __call__(self):
        return self.seconds * 10**9


def test_the_allowance_holds_a_minute_and_refills_evenly():
    limit = RateLimit(6, clock := Clock())
    assert [limit.wait("192.0.2.1") for _ in range(8)] == [0] * 6 + [10, 10]
    assert limit.wait("192.0.2.2") == 0
    clock.seconds += 10
    assert [limit.wait("192.0.2.1") for _ in range(2)] == [0, 10]
    assert limit.wait("192.0.2.3", cost=20) == 0  # dearer than the whole allowance, yet possible


def test_one_ipv6_subscriber_is_one_address():
    limit = RateLimit(1, Clock())
    addresses = "2001:db8::1", "2001:db8::2", "2001:db8:0:1::1", "192.0.2.1", "::ffff:192.0.2.1", "::ffff:192.0.2.2"
    assert [limit.wait(address) > 0 for address in addresses] == [False, True, False, False, True, False]


def test_addresses_are_forgotten_and_their_number_is_bounded(monkeypatch):
    monkeypatch.setattr(ratelimit, "MAX_ADDRESSES", 100)
    limit = RateLimit(6, clock := Clock())
    for host in range(250):
        limit.wait(f"192.0.2.{host}")
    assert len(limit) == 100
    clock.seconds += 60
    limit.wait("198.51.100.1")
    assert len(limit) == 1


def test_the_default_allowance_carries_a_classroom():
    limit = RateLimit(Settings.rate_limit, clock := Clock())
    for second in range(600):  # 40 pupils: a move every two seconds, a hint every four, a review every minute
        clock.seconds += 1
        costs = [1] * 30 + [REVIEW_COST] * 40 * (second % 60 == 0)
        assert not any(limit.wait("192.0.2.1", cost) for cost in costs)


def forwarded(server, addresses):
    headers = {"X-Forwarded-For": addresses, "X-Forwarded-Proto": "https"}
    return server.http.post("/api/move", json=VIEW, headers=headers)


def test_by_default_not_even_loopback_is_a_trusted_proxy(server):
    assert "strict-transport-security" not in forwarded(server, "203.0.113.1").headers


def test_forwarded_headers_are_ignored_from_anyone_but_the_named_proxy(tmp_path):
    with serving(tmp_path, *TWO_A_MINUTE, "--trusted-proxy", "192.0.2.1", env={"FORWARDED_ALLOW_IPS": "*"}) as server:
        answers = [forwarded(server, f"203.0.113.{host}") for host in range(3)]
        assert [answer.status_code for answer in answers] == [200, 200, 429]
        assert 1 <= int(answers[2].headers["Retry-After"]) <= 30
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
