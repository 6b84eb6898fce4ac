"""Agents as small descriptions that any worker can turn into a player."""

import hashlib
import importlib.metadata
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Self

from briscola.agents.names import NAMES, is_factory, load_agent, split_name
from briscola.arena.play import Cheater, Player
from briscola.game.errors import BriscolaError
from briscola.net.modelfile import shipped

ORACLE = "oracle"
SLOW = ("search", "pimc")

delivered: dict[str, Path] = {}
"""On a cluster's worker: where each model file that was sent here lies, by its digest."""


@dataclass(frozen=True)
class Entrant:
    """An agent by name. It is cheap to send, and equal entrants play the same games."""

    name: str  # as the user gave it
    digest: str  # of its model file, of its factory's source file, or else of the release and its shipped weights
    model: Path | None = field(default=None, compare=False)  # the user's own file, on the user's machine

    @classmethod
    def named(cls, name: str) -> Self:
        """Whatever `load_agent` takes, or `oracle`. It is loaded once, so a bad name fails here and now."""
        name = name.strip()
        path = name.partition("@")[2] if _builtin(name) else "" if is_factory(name) else name
        model = Path(path).expanduser() if path else None
        _load(name, 0, model)
        source = _source_file(name) if is_factory(name) else model
        return cls(name, _digest(source) if source else release_digest(_builtin(name)), model and model.resolve())

    @property
    def label(self) -> str:
        """The name to print. The oracle's always says that it cheats."""
        return f"{self.name} (cheating)" if _builtin(self.name) == ORACLE else self.name

    @property
    def slow(self) -> bool:
        """Whether a game may take milliseconds or more, so that shards should be small."""
        return _builtin(self.name) in SLOW or is_factory(self.name)

    def load(self, seed: int) -> Player:
        if (key := _builtin(self.name)) and self.model is None and self.digest != release_digest(key):
            raise BriscolaError(f"a worker has another release of briscola, so its {self.name} would play other games")
        return _load(self.name, seed, delivered.get(self.digest, self.model))


@cache
def release_digest(agent: str | None = None) -> str:
    """This release's number, and a digest of the agent's shipped weights: `network`'s, unless it has its own."""
    weights = shipped(agent) if agent and shipped(agent).is_file() else shipped("network")
    return f"{importlib.metadata.version('briscola')}-{_digest(weights)}"


def _builtin(name: str) -> str | None:
    """The built-in player that a name means, with or without `@path`."""
    parts = split_name(name, (*NAMES, ORACLE))
    return parts[0] if parts else None


def _load(name: str, seed: int, model: Path | None) -> Player:
    key = _builtin(name)
    if key == ORACLE:
        from briscola.agents.oracle import Oracle

        return Cheater(Oracle(model).peek)
    return load_agent(key, seed, model) if key else load_agent(model or name, seed)


def _source_file(factory: str) -> Path | None:
    file = getattr(importlib.import_module(factory.partition(":")[0]), "__file__", None)
    return Path(file) if file and Path(file).is_file() else None


def _digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
