"""Install the package as a user would, and play a whole game of each rule set against it.

python scripts/check_install.py wheel sdist git

Each way gets a clean, read-only environment outside the checkout, an empty cache and no extras.
`git` installs what is committed; the other two build the working tree.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from briscola import chiamata
from briscola.agents.names import LEVELS

ROOT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ROOT / "tests"))
from reference import RULES, random_game  # noqa: E402
from serving import Server, a_result, serving  # noqa: E402

WAYS = ("wheel", "sdist", "git")
PACKAGE = ROOT / "src" / "briscola"


def install(way: str, folder: Path) -> Path:
    """A new environment that holds the package and its dependencies alone."""
    source = f"git+{ROOT.as_uri()}"
    if way != "git":
        build = [sys.executable, "-m", "build", "--quiet", f"--{way}", "--outdir", folder / "dist", ROOT]
        subprocess.run(build, check=True)
        [source] = map(str, (folder / "dist").glob("briscola-*"))
    environment = folder / "environment"
    python = environment / "bin/python"
    subprocess.run([sys.executable, "-m", "venv", environment], check=True)
    subprocess.run([python, "-I", "-m", "pip", "install", "--quiet", "--no-compile", source], check=True, cwd=folder)
    # Bytecode for what the server imports only: pip would spend most of its time on the rest.
    subprocess.run([python, "-I", "-c", "import briscola.server.run"], check=True, cwd=folder)
    return environment


def check_files(server: Server, environment: Path) -> None:
    [installed] = environment.glob("lib/*/site-packages/briscola")
    for model in (PACKAGE / "models").glob("*.safetensors"):
        assert (installed / "models" / model.name).is_file(), f"{model.name} was not installed"
    pages = {"/": "index.html", "/record": "record.html"}
    pages |= {f"/{path.relative_to(PACKAGE / 'web')}": path for path in (PACKAGE / "web").rglob("*.*")}
    for address, name in pages.items():
        assert server.http.get(address).status_code == 200, f"{name} is not served"


def play_a_game(server: Server, rules: str) -> list[int]:
    """Advice, then the champion against each of the other levels in turn, then the review."""
    game = random_game(seed=0, plies=0, rules=rules)
    assert server.http.post("/api/advice", json=game.view()).raise_for_status().json()["best"] in game.hand
    while game.hand:
        level = "champion" if game.seat % 2 else ("beginner", "club", "expert")[len(game.moves) % 3]
        move = server.http.post("/api/move", json={**game.view(), "level": level}).raise_for_status().json()
        game.play(move["card"] if "card" in move else "x" + move["exchange"])
    record = {"format": "briscola-game", "version": 1, "rules": rules, "deal": game.deal, "moves": game.moves}
    assert server.http.post("/api/review", json=record).raise_for_status().json()["points"] == game.points
    return game.points


def play_chiamata(server: Server) -> tuple[int, ...] | None:
    """The four levels in turn, and then the review."""
    game = chiamata.Game.shuffled(0)
    while not game.finished:
        view = game.view()
        body = {"rules": "chiamata", "hand": list(map(str, view.hand)), "moves": list(map(str, view.moves))}
        answer = server.http.post("/api/move", json=body | {"level": list(LEVELS)[len(game.moves) % len(LEVELS)]})
        game = game.play(answer.raise_for_status().json()["move"])
    server.http.post("/api/review", content=game.to_json()).raise_for_status()
    return game.returns


def check(way: str, folder: Path) -> None:
    environment = install(way, folder)
    program = environment / "bin/briscola"
    (folder / "not-a-folder").touch()
    env = {"BRISCOLA_CACHE": str(folder / "not-a-folder/cache"), "TMPDIR": str(folder)}  # as with no writable home
    env |= {"PYTHONPATH": "", "PYTHONDONTWRITEBYTECODE": "1"}
    subprocess.run(["chmod", "-R", "a-w", environment], check=True)
    before, began = set(environment.rglob("*")), time.perf_counter()
    with serving(folder, "--no-browser", command="play", program=[program], env=env) as server:
        seconds = time.perf_counter() - began
        assert "first run: compiling" in server.log, server.log
        check_files(server, environment)
        points = {rules: play_a_game(server, rules) for rules in RULES}
        returns = play_chiamata(server)
        server.http.post("/api/results", json=a_result(points["briscola"][1])).raise_for_status()
        assert server.http.get("/api/record").json()["games"] == 1
    record = [program, "record", "--csv", "--database", server.database]
    assert len(subprocess.check_output(record, cwd=folder, env=os.environ | env).splitlines()) == 2
    assert set(environment.rglob("*")) == before, "something was written into the installation"  # root could
    scores = ", ".join(f"{rules} {first}-{second}" for rules, (first, second) in points.items())
    print(f"{way}: first start in {seconds:.1f} s, and whole games ended: {scores}, chiamata {returns}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("ways", nargs="+", choices=WAYS)
    for way in parser.parse_args().ways:
        with tempfile.TemporaryDirectory(prefix="briscola-install-") as folder:
            check(way, Path(folder))


if __name__ == "__main__":
    main()
