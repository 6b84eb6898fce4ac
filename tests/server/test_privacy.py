"""What the server keeps, logs and gives out."""

import http.client
import json
import re
import socket
import sqlite3
from contextlib import closing
from datetime import UTC, datetime
from unittest.mock import AsyncMock

import pytest
from reference import random_game
from serving import a_result, in_process

from briscola.net.modelfile import shipped
from briscola.server.guard import SECURITY_HEADERS, Guard
from briscola.server.pages import WEB


def test_no_log_line_or_stored_row_holds_an_address_a_browser_a_time_or_a_game(server):
    game, first_day = random_game(5, plies=3), datetime.now(UTC).date()
    record = {"format": "briscola-game", "version": 1, "deal": game.deal, "moves": game.moves}
    headers = {"User-Agent": "Telltale/1.0", "X-Forwarded-For": "203.0.113.9"}
    for route, body in [("results", a_result(tab=4242)), ("review", record), ("move", game.view()), ("move", {})]:
        server.http.post(f"/api/{route}", json=body, headers=headers)
    server.http.get("/missing", headers={**headers, "Connection": "Upgrade", "Upgrade": "websocket"})
    head = b"POST /api/move HTTP/1.1\r\nHost: x\r\nContent-Length: %d\r\n\r\n"
    view, page = json.dumps(game.view()).encode(), b"GET /art/icon.svg HTTP/1.1\r\nHost: x\r\n\r\n"
    for broken in (b"not HTTP\r\n\r\n", head % 9 + b"{", 3 * (head % len(view) + view), 3 * page):
        with socket.create_connection(("127.0.0.1", server.port)) as client:
            client.sendall(broken)
    assert server.http.post("/api/review", json=record).status_code == 200  # by now those have been handled

    assert server.log.partition("BriscolAI is serving at")[2] == f" {server.url}/\n"  # nothing since the start
    with closing(sqlite3.connect(server.database)) as database:
        database.row_factory = sqlite3.Row
        row = dict(database.execute("SELECT * FROM results WHERE tab = 4242").fetchone())
    assert row.pop("day") in {str(first_day), str(datetime.now(UTC).date())}
    assert re.fullmatch("search@[0-9a-f]{8}", row.pop("opponent"))
    assert row == {"id": row["id"], **a_result(tab=4242)}
    assert not re.search(rb"127\.0\.0\.1|203\.0\.113|Telltale|\d\d:\d\d:\d\d", server.database.read_bytes())


def test_no_path_reaches_a_model_the_database_or_the_source(server):
    model = shipped("network")
    targets = f"models/{model.name}", model.name, str(model), "results.db", str(server.database), "server/app.py"
    steps = "/", "//", "/../", "/js/../../", "/%2e%2e/", "/art/..%2f..%2f", "/..\\", "/" + "../" * 12
    with closing(http.client.HTTPConnection("127.0.0.1", server.port)) as client:  # it sends paths as they are
        for path in [*(step + target for step in steps for target in targets), "/js/", "/docs", "/redoc", "/%00"]:
            client.request("GET", path)
            answer = client.getresponse()
            assert (answer.status, answer.read()) == (404, b'{"detail":"Not Found"}'), path


def test_every_file_of_the_page_is_served(server):
    for path in set(WEB.rglob("*.*")) - {WEB / "manifest.webmanifest"}:  # which gains its start_url
        assert server.http.get(f"/{path.relative_to(WEB).as_posix()}").content == path.read_bytes()


@pytest.mark.parametrize(
    ("method", "path", "body"),
    [("GET", "/", b""), ("GET", "/missing", b""), ("POST", "/api/move", b"{}"), ("POST", "/api/move", b" " * 70_000)],
    ids=["page", "404", "422", "413"],
)
def test_every_answer_has_the_security_headers_and_no_cookie(server, method, path, body):
    headers = server.http.request(method, path, content=body).headers
    assert SECURITY_HEADERS.items() <= dict(headers).items()
    assert headers["content-security-policy"].startswith("default-src 'none'")
    assert "unsafe" not in headers["content-security-policy"]
    assert not {"set-cookie", "server", "access-control-allow-origin"} & set(headers)


def test_a_fault_is_logged_without_its_request(caplog):
    async def faulty(scope, receive, send):
        raise KeyError((await receive())["body"])

    guard = Guard(faulty, rate_limit=0, wait_for_engine=AsyncMock())
    answer = in_process(guard).post("/api/review", content=b"a private game")
    assert answer.status_code == 500
    assert "KeyError" in caplog.text
    assert "private" not in caplog.text + answer.text
