"""Agents as small descriptions that any worker can turn into a player."""

import importlib
import os
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Self

from briscola.agents.names import NAMES, AgentName
from briscola.agents.parameters import STRING, check_parameters
from briscola.arena.editions import EDITIONS, file_digest, release, rules_name, shipped_weights, weights_digest
from briscola.arena.play import Cheater, Contestant, members
from briscola.game.errors import BriscolaError, quoted
from briscola.game.rules import BRISCOLA, Rules, is_chiamata, rules_named
from briscola.net.modelfile import SHIPPED, ModelPath, read_model

ORACLE = "oracle"
SLOW = ("search", "pimc")

_PARTNER = re.compile(rf"(?:\((?:{STRING}|[^)])*+\)|[^+])++")

delivered: dict[str, Path] = {}
"""On a cluster's worker: where each model file that was sent here lies, by its digest."""


@dataclass(frozen=True)
class Entrant:
    """An agent by name. It is cheap to send, and equal entrants play the same games."""

    name: str  # as the user gave it
    digest: str  # of its model file, of its factory's source file, or else of its shipped weights
    edition: str | None
    parts: AgentName = field(compare=False)
    release: str = field(compare=False)
    rules: str = field(compare=False)

    @classmethod
    def named(cls, name: str | ModelPath, rules: str | Rules = BRISCOLA) -> Self:
        """Whatever `load_agent` takes, or `oracle`. It is loaded once, so a bad name fails here and now."""
        parts, rules = AgentName.parse(name, (*NAMES, ORACLE)), rules_name(rules)
        if parts.built_in == ORACLE:
            if rules != BRISCOLA.name:
                raise BriscolaError(
                    f"the oracle is for two seats with no exchange only (the rules briscola), not {rules}"
                )
            _load(parts, 0)
        else:
            parts.load_for(rules)
        if not parts.model and (model := _shipped_model(parts)):
            read_model(shipped_weights(model, rules))  # so that the result cites it, though only workers play it
        source = _source_file(parts.factory) if parts.factory else parts.model
        digest = file_digest(source) if source else _shipped_digest(parts, rules)
        parts = replace(parts, model=parts.model and parts.model.resolve())
        return cls(str(name).strip(), digest, EDITIONS.get(parts.built_in or ""), parts, release(), rules)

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

    def load(self, seed: int) -> Contestant:
        is_shipped = self.parts.built_in and not self.model
        if self.release != release() or (is_shipped and self.digest != _shipped_digest(self.parts, self.rules)):
            raise BriscolaError(f"a worker has another release of briscola, so its {self.name} would play other games")
        return _load(replace(self.parts, model=delivered.get(self.digest, self.model)), seed)


Team = Entrant | tuple[Entrant, ...]
"""A side: one entrant for all its seats or, in pairs, two partners."""


def team_named(name: str | ModelPath, rules: str | Rules) -> Team:
    """The side that `A` or `A+B` means. A plus in brackets, or in the name of a file that exists, joins nothing."""
    names = _PARTNER.findall(name) if isinstance(name, str) and "+" in name else [name]
    if names == [name] or _has_own_file(str(name)):
        return Entrant.named(name, rules)
    if is_chiamata(rules):
        raise BriscolaError(f"{quoted(name)} names partners, and in chiamata the called card chooses them")
    if (rules := rules_named(rules)).partner_of(0) is None:
        raise BriscolaError(f"{quoted(name)} names partners, and {rules.name} has none: try --rules {rules.name}-pairs")
    if len(names) != 2 or "+".join(map(str, names)) != name:
        raise BriscolaError(f"a side is one agent, or two joined as A+B, not {quoted(name)}")
    return tuple(Entrant.named(partner, rules) for partner in names)


def entrants_named(sides: Iterable[str], rules: str) -> list[Entrant]:
    return [entrant for side in sides for entrant in members(team_named(side, rules))]


def files_of(sides: Iterable[str], rules: str) -> Iterator[Path]:
    """The files that these sides may play from: model files, their own or shipped, and factories' source."""
    yield from SHIPPED.iterdir()
    for entrant in entrants_named(sides, rules):
        if file := _source_file(entrant.parts.factory) if entrant.parts.factory else entrant.model:
            yield file


def _shipped_model(parts: AgentName) -> str | None:
    return "network" if parts.built_in == ORACLE else parts.shipped_model


def _shipped_digest(parts: AgentName, rules: str) -> str:
    return weights_digest(_shipped_model(parts), rules)


def _load(parts: AgentName, seed: int) -> Contestant:
    if parts.built_in != ORACLE:
        return parts.load(seed)
    from briscola.agents.oracle import Oracle

    check_parameters(parts.parameters, None, ORACLE)
    return Cheater(Oracle(parts.model).peek)


def _has_own_file(name: str) -> bool:
    try:
        model = AgentName.parse(name, (*NAMES, ORACLE)).model
    except BriscolaError:
        return False
    return model is not None and os.path.isfile(model)  # noqa: PTH113 (Path.is_file raises on a long name)


def _source_file(factory: str) -> Path | None:
    file = getattr(importlib.import_module(factory.partition(":")[0]), "__file__", None)
    return Path(file) if file and Path(file).is_file() else None
