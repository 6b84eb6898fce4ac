"""The commands and the proxy's settings in the docs, as printed there but for paths, ports and names."""

import json
import os
import re
import shutil
import socket
import subprocess
import sys
from contextlib import closing, contextmanager
from pathlib import Path

import httpx
import pytest
from postgres import Cluster, find_programs
from serving import a_result, eventually, open_table, serving

from briscola.server.results.store import Store
from briscola.server.schemas import Result
from briscola.tables.actions import open_table as new_table
from briscola.tables.store import TableStore, now

DOCS = Path(__file__).parents[2] / "docs"
DEPLOYING = (DOCS / "deploying.md").read_text("utf-8")


def needs(*programs):
    missing = [name for name in programs if not shutil.which(name, path=f"{os.environ['PATH']}:/usr/sbin")]
    return pytest.mark.skipif(bool(missing), reason=f"needs {' and '.join(missing)}")


def shell(command, **env):
    done = subprocess.run(["sh", "-ec", command], env=os.environ | env, capture_output=True, text=True, timeout=120)
    assert done.returncode == 0, done.stderr
    return done.stdout


@contextmanager
def nginx(folder, upstream):
    """The documented proxy, on loopback with a self-signed certificate. Yields a client."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    key = "-newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=localhost"
    shell(f"cd {folder}; openssl req -x509 {key} -keyout privkey.pem -out fullchain.pem")
    site = re.search(r"```nginx\n(.*?)```", DEPLOYING, re.DOTALL)[1]
    site = site.replace("listen 443", f"listen 127.0.0.1:{port}").replace("http://127.0.0.1:8000", upstream)
    site = site.replace("/etc/letsencrypt/live/briscola.example.org", str(folder))
    scratch = "".join(f"{kind}_temp_path .;" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
    settings = f"daemon off; master_process off; pid pid; events {{}} http {{ {scratch} access_log log; {site} }}"
    (folder / "nginx.conf").write_text(settings)
    program = shutil.which("nginx") or "/usr/sbin/nginx"
    with subprocess.Popen([program, "-p", folder, "-c", "nginx.conf", "-e", "log"]) as process:
        try:
            eventually((folder / "pid").exists)
            with httpx.Client(base_url=f"https://127.0.0.1:{port}", verify=False, trust_env=False, timeout=10) as http:
                yield http
        finally:
            process.kill()


@needs("nginx", "openssl")
def test_behind_the_proxy_each_move_is_pushed_at_once_and_no_address_is_logged(tmp_path):
    options = "--agent", "heuristic", "--no-analysis", "--trusted-proxy", "127.0.0.1"
    with serving(tmp_path, *options) as server, nginx(tmp_path, server.url) as http:
        assert "strict-transport-security" in http.get("/").raise_for_status().headers
        seats = open_table(http, "briscola", ["person", "person"])
        with seats[1].events() as stream:
            pushed = (json.loads(line[6:]) for line in stream.iter_lines() if line.startswith("data: "))
            for step in range(4):
                state = next(pushed)
                assert state["step"] == step
                seats[state["turn"]].play_any()
    assert "127.0.0.1" not in (tmp_path / "log").read_text()


@needs("curl", "sha256sum")
def test_the_curl_commands_work_and_the_commitment_can_be_checked_by_hand(server):
    def printed(page, start):
        return next(line for line in (DOCS / page).read_text("utf-8").splitlines() if line.startswith(start))

    move = printed("server.md", "curl").replace("http://127.0.0.1:8000", server.url)
    for command in (move, f"{move} --http2"):
        assert json.loads(shell(command, no_proxy="*"))["card"] in ("Ad", "3c", "7b")
    made = json.loads(shell(printed("tables.md", "curl $api -d"), api=f"{server.url}/api/tables", no_proxy="*"))
    assert made.keys() == {"table", "seat", "key"}

    seats = open_table(server.http, "briscola", ["person", "person"])
    state = first = seats[0].state()
    while not state["finished"]:
        state = seats[state["turn"]].play_any()
    digest = shell(printed("tables.md", "printf"), SALT=state["salt"], CARDS=" ".join(state["game"]["deal"]))
    assert digest.split()[0] == first["commitment"]


def run_documented(words, folder, database=None):
    """Run the command that holds these words."""
    commands = re.findall(r"^runuser(?:.*[|\\]\n)*.*", DEPLOYING, re.MULTILINE)
    [command] = [command for command in commands if words in command]
    command = command.replace("runuser -u briscola -- ", "").replace("/var/lib/briscola", str(folder))
    command = command.replace("/opt/briscola/bin/briscola", f"{sys.executable} -m briscola")
    command = re.sub(r"(?<=[ =])briscola(?= -c| /|$)", database or "", command)
    shell(command, PATH=f"{find_programs()}:{os.environ['PATH']}")


@needs("sqlite3")
def test_a_backup_restores_the_results_and_keeps_no_table(database, tmp_path):
    folder, is_sqlite = tmp_path / "data", database.startswith("sqlite")
    folder.mkdir()
    with closing(Store(database)) as store:
        store.add(Result(**a_result()), "search@1")
        table = TableStore(store.database).add(new_table("briscola", ["person", "club"], 1, now()))
        for words in (".backup", "VACUUM") if is_sqlite else ("pg_dump",):
            run_documented(words, folder, database)
        store.add(Result(**a_result()), "search@1")
    run_documented(".restore" if is_sqlite else "pg_restore", folder, database)
    with closing(Store(database)) as store:
        store.add(Result(**a_result()), "search@1")
        assert (store.record().games, len(list(store.rows()))) == (2, 2)
        assert TableStore(store.database).read([table.id]) == []


def test_results_move_from_sqlite_to_postgresql(postgres, tmp_path):
    path = shutil.copy(DOCS.parent / "tests/samples/results-0001.db", tmp_path / "results.db")
    with closing(Store(database := postgres.new_database())) as new, closing(Store(str(path))) as old:
        new.check()
        run_documented("psql", tmp_path, database)
        assert list(new.rows()) == list(old.rows())
        assert new.record() == old.record()


@needs("openssl")
@pytest.mark.usefixtures("postgres")
def test_the_url_for_another_machine_connects_over_verified_tls():
    cluster = Cluster(find_programs())
    try:
        certificate = cluster.serve_tls()
        cluster.start()
        options = re.search(r"@HOST/briscola(\?.*?)`", DEPLOYING)[1].replace("/etc/briscola/root.crt", str(certificate))
        with closing(Store(cluster.new_database() + options)) as store, store.database.reading() as connection:
            assert connection.exec_driver_sql("SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()").scalar()
    finally:
        cluster.remove()
