"""Agents as small descriptions that any worker can turn into a player."""

import hashlib
import importlib
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Self

from briscola.agents.names import LEVELS, NAMES, is_factory, load_agent, model_path
from briscola.arena.play import Cheater, Player
from briscola.net.modelfile import SHIPPED

ORACLE = "oracle"

delivered: dict[str, Path] = {}
"""On a cluster's worker: where each model file that was sent here lies, by its digest."""


@dataclass(frozen=True)
class Entrant:
    """An agent by name. It is cheap to send, and equal entrants play the same games."""

    name: str  # as the user gave it
    digest: str  # of its model file, its factory's source file, or else the shipped weights
    model: Path | None = field(default=None, compare=False)  # the user's own file, on the user's machine
    slow: bool = field(default=False, compare=False)  # whether a game takes milliseconds, so shards should be small

    @classmethod
    def named(cls, name: str) -> Self:
        """Whatever `load_agent` takes, or `oracle`. It is loaded once, so a bad name fails here and now."""
        name = name.strip()
        if _is_oracle(name):
            path = name.partition("@")[2]
            model = Path(path).expanduser() if path else None
        else:
            model = None if is_factory(name) else model_path(name)
        player = _load(name, 0, model)
        slow = is_factory(name) or type(player).__name__.lower().startswith(("search", "pimc"))
        source = model or (_source_file(name) if is_factory(name) else None)
        return cls(name, _digest(source) if source else shipped_digest(), model and model.resolve(), slow)

    @property
    def label(self) -> str:
        """The name to print. The oracle's always says that it cheats."""
        return f"{self.name} (cheating)" if _is_oracle(self.name) else self.name

    def load(self, seed: int) -> Player:
        return _load(self.name, seed, delivered.get(self.digest, self.model))


@cache
def shipped_digest() -> str:
    """One digest of all the weights that this installation ships."""
    return hashlib.sha256("".join(map(_digest, sorted(SHIPPED.glob("*.safetensors")))).encode()).hexdigest()


def _is_oracle(name: str) -> bool:
    return name.partition("@")[0].strip().lower() == ORACLE


def _load(name: str, seed: int, model: Path | None) -> Player:
    if _is_oracle(name):
        from briscola.agents.oracle import Oracle

        return Cheater(Oracle(model).peek)
    method, at, _ = name.partition("@")
    if model is None:
        return load_agent(name, seed)
    if at and method.strip().lower().replace("_", "-") in (*NAMES, *LEVELS):
        return load_agent(method, seed, model)
    return load_agent(model, seed)


def _source_file(factory: str) -> Path | None:
    file = getattr(importlib.import_module(factory.partition(":")[0]), "__file__", None)
    return Path(file) if file and Path(file).is_file() else None


def _digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
