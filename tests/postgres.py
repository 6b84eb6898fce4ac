"""A throwaway PostgreSQL cluster on loopback."""

import os
import shutil
import socket
import subprocess
import tempfile
from itertools import count
from pathlib import Path

import psycopg


def find_programs():
    """The folder of PostgreSQL's server programs, or None."""
    on_path = shutil.which("initdb")
    found = [Path(on_path).resolve()] if on_path else sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    return found[-1].parent if found else None


class Cluster:
    def __init__(self, programs):
        self._programs, self._names = programs, count()
        self._folder = Path(tempfile.mkdtemp(prefix="briscola-postgres-"))
        self._user = "nobody" if os.geteuid() == 0 else None  # PostgreSQL refuses to run as root
        if self._user:
            shutil.chown(self._folder, self._user)
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        self._run("initdb", "--username=briscola", "--auth=trust", "--no-sync", "--no-locale", "--encoding=UTF8")

    def serve_tls(self):
        """From the next start, with a self-signed certificate. Returns its path."""
        key = "-newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=127.0.0.1"
        command = f"openssl req -x509 {key} -keyout server.key -out server.crt".split()
        subprocess.run(command, cwd=self._folder / "data", user=self._user, capture_output=True, check=True)
        with (self._folder / "data/postgresql.conf").open("a") as settings:
            settings.write("ssl = on\n")
        return self._folder / "data/server.crt"

    def start(self):
        options = f"-c listen_addresses=127.0.0.1 -c port={self.port} -c unix_socket_directories=''"
        self._run("pg_ctl", "start", "--wait", "--log=log", f"--options={options}")

    def crash(self):
        """Stop without a checkpoint, so that the next start has to recover."""
        self._run("pg_ctl", "stop", "--wait", "--mode=immediate")

    def new_database(self, encoding="UTF8"):
        """The URL of an empty database."""
        name, server = f"results_{next(self._names)}", f"postgresql://briscola@127.0.0.1:{self.port}"
        with psycopg.connect(f"{server}/postgres", autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} ENCODING '{encoding}' TEMPLATE template0")
        return f"{server}/{name}"

    def remove(self):
        if (self._folder / "data/postmaster.pid").exists():
            self.crash()
        shutil.rmtree(self._folder)

    def _run(self, program, *arguments):
        command = [self._programs / program, *arguments, "--pgdata=data"]
        done = subprocess.run(command, cwd=self._folder, user=self._user, capture_output=True, text=True, timeout=120)
        assert done.returncode == 0, done.stdout + done.stderr
