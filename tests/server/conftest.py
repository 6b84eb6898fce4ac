import os

import pytest
from postgres import Cluster, find_programs
from serving import serving


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """The real server with the shipped models, shared by the tests that leave it as they found it."""
    with serving(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture(scope="session")
def postgres():
    programs = find_programs()
    if programs is None:
        refuse = pytest.fail if os.environ.get("BRISCOLA_REQUIRE_POSTGRES") == "1" else pytest.skip
        refuse("PostgreSQL's server is not installed (Debian: apt install postgresql)")
    cluster = Cluster(programs)
    try:
        cluster.start()
        yield cluster
    finally:
        cluster.remove()


@pytest.fixture(params=["sqlite", "postgresql"])
def database(request, tmp_path):
    """The URL of an empty database of each kind."""
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path}/data/results.db"
    return request.getfixturevalue("postgres").new_database()
