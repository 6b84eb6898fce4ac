"""Enter a bot that is written in any language. From the project's folder, in two terminals:

python examples/http_agent.py --port 8100
briscola arena "examples.http_agent:HttpAgent(url='http://127.0.0.1:8100/move')" random --games 200

The first starts a stand-in for your bot. A bot gets a POST of JSON for each move, such as

    {"hand": ["Ad", "3c", "7s"], "briscola": "Ks", "moves": ["4d", "2d"], "rules": "brisca",
     "partner": [], "legal": ["Ad", "3c", "7s", "x7s"]}

and answers {"card": "Ad"} or {"exchange": "7s"}, as BriscolAI's own /api/move does. Many games are in play at once,
so it must work each move out from the request alone.
"""

import argparse
import json
from collections.abc import Sequence
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPSConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

from briscola import View


class HttpAgent:
    """Asks the bot at `url` for every move."""

    def __init__(self, url: str, timeout: float = 30) -> None:
        self.url, self.timeout = urlsplit(url), timeout

    def choose(self, views: Sequence[View]) -> list[str]:
        connect = HTTPSConnection if self.url.scheme == "https" else HTTPConnection
        with closing(connect(self.url.netloc, timeout=self.timeout)) as connection:
            return [self.ask(connection, view) for view in views]

    def ask(self, connection: HTTPConnection, view: View) -> str:
        lists = {name: [str(move) for move in getattr(view, name)] for name in ("hand", "moves", "partner", "legal")}
        body = json.dumps({**lists, "briscola": str(view.briscola), "rules": view.rules}).encode()
        connection.request("POST", self.url.path or "/", body, {"Content-Type": "application/json"})
        response = connection.getresponse()
        text = response.read().decode()
        if response.status != 200:
            raise RuntimeError(f"the bot answered {response.status}: {text[:200]}")
        answer = json.loads(text)
        return "x" + answer["exchange"] if "exchange" in answer else answer["card"]


class StandInBot(BaseHTTPRequestHandler):
    """Exchanges when it may, and else plays its first card. It knows nothing of the briscola package."""

    protocol_version = "HTTP/1.1"  # one connection then serves a whole batch
    disable_nagle_algorithm = True

    def do_POST(self) -> None:
        legal = json.loads(self.rfile.read(int(self.headers["Content-Length"])))["legal"]
        body = json.dumps({"exchange": legal[-1][1:]} if legal[-1].startswith("x") else {"card": legal[0]}).encode()
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_: object) -> None:
        """A line for every move would be too many."""


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Serve a stand-in bot on this machine.")
    parser.add_argument("--port", type=int, default=8100)
    with (
        ThreadingHTTPServer(("127.0.0.1", parser.parse_args().port), StandInBot) as server,
        suppress(KeyboardInterrupt),
    ):
        print(f"The bot is at http://127.0.0.1:{server.server_port}/move", flush=True)
        server.serve_forever()
