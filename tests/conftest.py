import json
import os
import re
import signal
from typing import NamedTuple

import pytest
from hypothesis import settings

from briscola.cli.main import run
from briscola.search.lookahead import QUICK, Depth

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
signal.signal(signal.SIGINT, signal.default_int_handler)  # a shell starts its background jobs deaf to Ctrl-C

PROVENANCE = ("release", "command", "models")
SLOW_FOLDERS = ("train", "browser", "server")


def pytest_xdist_auto_num_workers():
    """One more than the cores, since a worker often waits for a server, a browser or the disk."""
    return os.cpu_count() + 1


def pytest_collection_modifyitems(items):
    """Slow folders first, each in one piece: the workers then end together, and start one browser each."""
    places = {name: place for place, name in enumerate(SLOW_FOLDERS)}
    items.sort(key=lambda item: places.get(item.path.parent.name, len(places)))


class Outcome(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        """The figures, without what every result says of how it was made."""
        assert self.status == 0, self.err
        return {key: value for key, value in json.loads(self.out).items() if key not in PROVENANCE}


@pytest.fixture
def cli(capsys):
    """Run the `briscola` command in this process."""

    def call(*arguments):
        status = run([str(argument) for argument in arguments])
        out, err = capsys.readouterr()
        return Outcome(status, out, re.sub("briscola: first run.*\n", "", err))  # whichever test compiles gets it

    return call


@pytest.fixture(scope="module")
def shallow():
    """Grade by one trick of look-ahead, which is several times as quick. For tests that hold whatever the grades."""
    with pytest.MonkeyPatch.context() as patch:
        for seats in QUICK:
            patch.setitem(QUICK, seats, Depth(deals=150, tricks=1))
        yield
