"""Agents as small descriptions that any worker can turn into a player."""

import hashlib
import importlib.metadata
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import Self

from briscola.agents.names import NAMES, AgentName
from briscola.agents.parameters import check_parameters
from briscola.arena.play import Cheater, Player
from briscola.game.errors import BriscolaError
from briscola.net.modelfile import ModelPath, shipped

ORACLE = "oracle"
SLOW = ("search", "pimc")

EDITION = "1.1.0"
"""The last release that changed a built-in agent's games. Stored shards are filed under it, so raise it with them."""

delivered: dict[str, Path] = {}
"""On a cluster's worker: where each model file that was sent here lies, by its digest."""


@dataclass(frozen=True)
class Entrant:
    """An agent by name. It is cheap to send, and equal entrants play the same games."""

    name: str  # as the user gave it
    digest: str  # of its model file, of its factory's source file, or else of the edition and its shipped weights
    parts: AgentName = field(compare=False)
    release: str = field(compare=False)

    @classmethod
    def named(cls, name: str | ModelPath) -> Self:
        """Whatever `load_agent` takes, or `oracle`. It is loaded once, so a bad name fails here and now."""
        parts = AgentName.parse(name, (*NAMES, ORACLE))
        _load(parts, 0)
        source = _source_file(parts.factory) if parts.factory else parts.model
        digest = _digest(source) if source else release_digest(parts.built_in)
        return cls(str(name).strip(), digest, replace(parts, model=parts.model and parts.model.resolve()), _release())

    @property
    def model(self) -> Path | None:
        """The user's own file, on the user's machine."""
        return self.parts.model

    @property
    def label(self) -> str:
        """The name to print. The oracle's always says that it cheats."""
        return f"{self.name} (cheating)" if self.parts.built_in == ORACLE else self.name

    @property
    def slow(self) -> bool:
        """Whether a game may take milliseconds or more, so that shards should be small."""
        return self.parts.built_in in SLOW or self.parts.factory is not None

    def load(self, seed: int) -> Player:
        uses_shipped = self.parts.built_in and self.model is None
        if self.release != _release() or (uses_shipped and self.digest != release_digest(self.parts.built_in)):
            raise BriscolaError(f"a worker has another release of briscola, so its {self.name} would play other games")
        return _load(replace(self.parts, model=delivered.get(self.digest, self.model)), seed)


@cache
def release_digest(agent: str | None = None) -> str:
    """The edition, and a digest of the agent's shipped weights: `network`'s, unless it has its own."""
    weights = shipped(agent) if agent and shipped(agent).is_file() else shipped("network")
    return f"{EDITION}-{_digest(weights)}"


@cache
def _release() -> str:
    return importlib.metadata.version("briscola")


def _load(parts: AgentName, seed: int) -> Player:
    if parts.built_in != ORACLE:
        return parts.load(seed)
    from briscola.agents.oracle import Oracle

    check_parameters(parts.parameters, None, ORACLE)
    return Cheater(Oracle(parts.model).peek)


def _source_file(factory: str) -> Path | None:
    file = getattr(importlib.import_module(factory.partition(":")[0]), "__file__", None)
    return Path(file) if file and Path(file).is_file() else None


def _digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
