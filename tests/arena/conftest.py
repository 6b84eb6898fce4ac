import sys

import pytest

AGENTS = """
import os
import random
from pathlib import Path

class Dice:
    def __init__(self, seed):
        self.rng = random.Random(seed)
    def choose(self, views):
        return [self.rng.choice(view.hand) for view in views]

class Tuned(Dice):
    def __init__(self, seed, depth: int = 1, weight: "float | None" = None, note="", moves: list = (),
                 file: Path = None, board: "NotImported" = None):
        super().__init__(seed)
        self.given = depth, weight, note, moves

class Chatty(Dice):
    def __init__(self, seed):
        super().__init__(seed)
        print("loading")
    def choose(self, views):
        print("thinking")
        os.write(1, b"from a library\\n")
        return super().choose(views)

class Raises:
    def choose(self, views):
        return [view.hand[0 // (view.trick - 3)] for view in views]

class Unborn:
    def __init__(self):
        raise KeyError("weights")

class Illegal:
    def choose(self, views):
        return [view.briscola for view in views]

class Dies:
    def choose(self, views):
        os._exit(1)

class Peeks(Dice):
    def peek(self, views, other_hands):
        raise AssertionError("only the oracle is shown the other hand")
"""


@pytest.fixture
def own_agents(tmp_path, monkeypatch):
    """The current folder holds `mine.py`."""
    (tmp_path / "mine.py").write_text(AGENTS)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    yield
    sys.modules.pop("mine", None)
