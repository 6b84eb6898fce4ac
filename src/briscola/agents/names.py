"""Agents by name."""

import importlib
import inspect
import os
import sys
from collections.abc import Callable, Container
from pathlib import Path

from briscola.agents.base import Agent
from briscola.agents.dqn import load_dqn
from briscola.agents.levels import BEGINNER, CLUB, LevelAgent
from briscola.agents.network import NetworkAgent
from briscola.agents.pimc import PimcAgent
from briscola.agents.search import SearchAgent
from briscola.agents.simple import HeuristicAgent, RandomAgent
from briscola.game.errors import BriscolaError, quoted
from briscola.net.model import load_model
from briscola.net.modelfile import ModelPath, read_model, shipped

LEVELS = {"beginner": "beginner", "club": "club", "expert": "network", "champion": "search"}
"""The page's levels, weakest first, and the agent behind each."""

# Each name's maker, given a seed and a model file, and the shipped model that it plays with.
_AGENTS: dict[str, tuple[Callable[[int, Path], Agent], str | None]] = {
    "random": (lambda seed, _: RandomAgent(seed), None),
    "heuristic": (lambda _, __: HeuristicAgent(), None),
    "dqn-best": (lambda _, path: load_dqn(path), "dqn-best"),
    "dqn-worst": (lambda _, path: load_dqn(path), "dqn-worst"),
    "pimc": (lambda seed, _: PimcAgent(seed), None),
    "beginner": (lambda seed, path: LevelAgent(load_model(path), BEGINNER, seed), "network"),
    "club": (lambda seed, path: LevelAgent(load_model(path), CLUB, seed), "network"),
    "network": (lambda _, path: NetworkAgent(load_model(path)), "network"),
    "search": (lambda _, path: SearchAgent(load_model(path)), "network"),
    "worst": (lambda _, path: NetworkAgent(load_model(path)), "worst"),
}
NAMES = tuple(_AGENTS)


def load_agent(name: str | ModelPath, seed: int = 0, model: ModelPath | None = None) -> Agent:
    """Make an agent from a name, a level, a model file's path, `name@path` or `package.module:factory`.

    `model`, like `name@path`, gives a built-in agent other weights than the shipped ones. Loading a
    factory runs its code, so never pass on a name that came from someone else.
    """
    if seed < 0:
        raise BriscolaError(f"the seed must not be negative, and is {seed}")
    text = os.fspath(name).strip()
    if builtin := split_name(text):
        key, own_model = builtin
        make, default = _AGENTS[key]
        if default is None and (own_model or model):
            raise BriscolaError(f"the agent {key} uses no model file")
        return make(seed, Path(own_model or model or shipped(default or key)).expanduser())
    if is_factory(text):
        return _from_factory(text, seed)
    path = Path(text).expanduser()
    if path.is_file() or path.suffix or os.sep in text:
        return load_agent("dqn-best" if read_model(path).info.get("kind") == "dqn" else "network", seed, path)
    raise BriscolaError(
        f"no agent is called {quoted(text)}: use one of {', '.join(NAMES)}, a model file, or package.module:factory"
    )


def model_path(name: str) -> Path | None:
    """The user's own model file that an agent's name refers to, if any."""
    if builtin := split_name(name):
        return Path(builtin[1]).expanduser() if builtin[1] else None
    path = Path(name).expanduser()
    return path if path.is_file() else None


def is_factory(name: str) -> bool:
    """Whether a name has the form `package.module:factory`."""
    module, _, factory = name.partition(":")
    return all(part.isidentifier() for part in (*module.split("."), factory))


def split_name(name: str, known: Container[str] = NAMES) -> tuple[str, str] | None:
    """The `known` name that this one means, whatever its spelling, and the path after its `@`."""
    key, _, path = name.partition("@")
    key = key.strip().lower().replace("_", "-")
    key = LEVELS.get(key, key)
    return (key, path) if key in known else None


def _from_factory(name: str, seed: int) -> Agent:
    module, _, attribute = name.partition(":")
    if str(Path.cwd()) not in sys.path:
        sys.path.append(str(Path.cwd()))
    try:
        factory = getattr(importlib.import_module(module), attribute)
        agent = factory(seed=seed) if "seed" in inspect.signature(factory).parameters else factory()
    except Exception as error:
        raise BriscolaError(f"cannot load the agent {name}: {type(error).__name__}: {error}") from error
    if not isinstance(agent, Agent):
        raise BriscolaError(f"{name} made {quoted(agent)}, which has no choose(views) method")
    return agent
