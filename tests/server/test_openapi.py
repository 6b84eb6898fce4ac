"""Schemathesis, against the server's own OpenAPI document."""

import subprocess
import sys


def test_the_server_keeps_to_its_document(server, tmp_path):
    command = [sys.executable, "-m", "schemathesis.cli", "run", f"{server.url}/openapi.json"]
    command += ["--seed=0", "--max-examples=10", "--request-timeout=60", "--suppress-health-check=all", "--checks=all"]
    # A schema cannot say that cards make a possible position, or that points add up to 120.
    command += ["--exclude-checks=positive_data_acceptance"]
    command += ["--exclude-path-regex=/events$"]  # a stream takes half a minute to end
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=300)
    assert done.returncode == 0, done.stdout + done.stderr
    assert "Tested: 23" in done.stdout


def test_the_document_lists_every_route(server):
    api = {f"/api/{name}" for name in ("move", "results", "record", "config", "advice", "review", "review/match")}
    names = "invitation join qr events games moves seat start next reactions stand-in free back leave"
    api |= {"/api/tables", "/api/tables/{table}", *(f"/api/tables/{{table}}/{name}" for name in names.split())}
    assert set(server.http.get("/openapi.json").json()["paths"]) == {*api, "/healthz"}
