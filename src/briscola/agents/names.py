"""Agents by name."""

import difflib
import os
from collections.abc import Callable, Container
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple, Self

from briscola import chiamata
from briscola.agents.article import ArticleBot
from briscola.agents.base import Agent
from briscola.agents.chart import ChartAgent
from briscola.agents.dqn import load_dqn
from briscola.agents.factories import from_factory
from briscola.agents.levels import BEGINNER, CLUB, LevelAgent
from briscola.agents.network import NetworkAgent, load_any_model
from briscola.agents.parameters import check_parameters, split_parameters
from briscola.agents.pimc import PimcAgent
from briscola.agents.search import SearchAgent
from briscola.agents.simple import HeuristicAgent, RandomAgent
from briscola.game.checks import user_path, whole_number
from briscola.game.errors import BriscolaError, quoted
from briscola.game.record import Game
from briscola.game.rules import BRISCOLA, Rules, is_chiamata, rules_named
from briscola.net.modelfile import ModelPath, read_model, shipped
from briscola.search.plans import SearchSettings

LEVELS = {"beginner": "beginner", "club": "club", "expert": "network", "champion": "search"}
"""The page's levels, weakest first, and the agent behind each."""

MAX_LENGTH = 5000


class _BuiltIn(NamedTuple):
    make: Callable[..., Agent]  # from a seed, a model file and the parameters
    model: str | None = None  # the shipped model that it plays with
    seeded: bool = False  # whether the seed changes its play
    parameters: Callable[..., Any] | None = None  # its signature lists those that a name may give


_AGENTS = {
    "random": _BuiltIn(lambda seed, _: RandomAgent(seed), seeded=True),
    "heuristic": _BuiltIn(lambda _, __: HeuristicAgent()),
    "chart": _BuiltIn(lambda _, __: ChartAgent()),
    "article-bot": _BuiltIn(lambda seed, _: ArticleBot(seed), seeded=True),
    "dqn-best": _BuiltIn(lambda _, path: load_dqn(path), "dqn-best"),
    "dqn-worst": _BuiltIn(lambda _, path: load_dqn(path), "dqn-worst"),
    "dqn-best-published": _BuiltIn(lambda _, path: load_dqn(path), "dqn-best-published"),
    "dqn-worst-published": _BuiltIn(lambda _, path: load_dqn(path), "dqn-worst-published"),
    "pimc": _BuiltIn(lambda seed, _, **given: PimcAgent(seed, **given), seeded=True, parameters=PimcAgent),
    "beginner": _BuiltIn(
        lambda seed, path: LevelAgent(path and load_any_model(path), BEGINNER, seed), "network", seeded=True
    ),
    "club": _BuiltIn(lambda seed, path: LevelAgent(path and load_any_model(path), CLUB, seed), "network", seeded=True),
    "network": _BuiltIn(lambda _, path: NetworkAgent(path and load_any_model(path)), "network"),
    "search": _BuiltIn(
        lambda _, path, **given: SearchAgent(path and load_any_model(path), SearchSettings(**given)),
        "network",
        parameters=SearchSettings,
    ),
    "worst": _BuiltIn(lambda _, path: NetworkAgent(load_any_model(path)), "worst"),
}
NAMES = tuple(_AGENTS)


@dataclass(frozen=True)
class AgentName:
    """The parts of a name. A bare model file has neither `built_in` nor `factory`."""

    built_in: str | None = None  # in its one standard spelling
    factory: str | None = None  # package.module:factory
    model: Path | None = None  # the user's own file
    parameters: dict[str, Any] = field(default_factory=dict)

    @classmethod
    def parse(cls, name: str | ModelPath, known: Container[str] = NAMES) -> Self:
        """Read a name without loading anything. One that can mean no agent raises, with what to type instead."""
        if not isinstance(name, str | os.PathLike) or len(text := str(os.fspath(name)).strip()) > MAX_LENGTH:
            raise BriscolaError(f"an agent's name must be a short text or a path, not {quoted(name)}")
        head = text.partition("(")[0].strip()
        takes_brackets = head != text and (split_name(head, known) or is_factory(head)) and not _is_file(text)
        text, parameters = split_parameters(text) if takes_brackets else (text, {})
        if parts := split_name(text, known):
            return cls(parts[0], None, _model_file(parts[1], f"{parts[0]}@") if parts[1] else None, parameters)
        _refuse_python_file(text)
        if is_factory(text):
            return cls(None, text, None, parameters)
        path = user_path(text, "an agent's model")
        if _is_file(path) or path.suffix or os.sep in text or _is_file(path / "model.safetensors"):
            return cls(model=_model_file(text))
        close = difflib.get_close_matches(text.lower(), [*NAMES, *LEVELS], 1)
        raise BriscolaError(
            f"no agent is called {quoted(text)}{f' (did you mean {close[0]}?)' if close else ''}: "
            f"use one of {', '.join(NAMES)}, a model file, or package.module:factory"
        )

    @property
    def seeded(self) -> bool:
        """Whether another seed may give other play."""
        return self.factory is not None or (self.built_in in _AGENTS and _AGENTS[self.built_in].seeded)

    @property
    def shipped_model(self) -> str | None:
        """The shipped weights that it plays with unless it is given others."""
        return _AGENTS[self.built_in].model if self.built_in in _AGENTS else None

    def load(self, seed: int = 0, model: Path | None = None) -> Agent:
        """The agent. `model` stands in for the shipped weights, unless the name has its own."""
        if self.factory:
            return from_factory(self.factory, seed, self.parameters)
        model = self.model or model
        key = self.built_in or ("dqn-best" if model and read_model(model).info.get("kind") == "dqn" else "network")
        agent = _AGENTS[key]
        if agent.model is None and model:
            raise BriscolaError(f"the agent {key} uses no model file")
        if self.parameters:
            check_parameters(self.parameters, agent.parameters, key)
        if not model and agent.model != "network":  # those of `network` depend on the rules, so the agent finds them
            model = shipped(agent.model or key)
        return agent.make(seed, model, **self.parameters)

    def load_for(self, rules: str | Rules) -> Agent:
        """The agent, once it is known to play these rules: one of ours that cannot refuses an opening view."""
        game: Any = chiamata.Game.shuffled(0) if is_chiamata(rules) else Game.shuffled(0, rules_named(rules).name)
        agent = self.load()
        if game.rules != BRISCOLA.name and not self.factory:
            try:
                agent.choose([game.view()])
            except BriscolaError as error:
                raise BriscolaError(f"{self.model or self.built_in} cannot play {game.rules}: {error}") from None
        return agent


def load_agent(name: str | ModelPath, seed: int = 0, model: ModelPath | None = None) -> Agent:
    """Make an agent from a name, a level, a model file's path, `name@path` or `package.module:factory`.

    Parameters go in brackets, as in `pimc(worlds=200)`. `model`, like `name@path`, gives a built-in agent other
    weights than the shipped ones. Loading a factory runs its code, so never pass on a name that came from someone else.
    """
    return AgentName.parse(name).load(whole_number(seed, "the seed"), _model_file(model) if model else None)


def model_path(name: str) -> Path | None:
    """The user's own model file that an agent's name refers to, if any."""
    return AgentName.parse(name).model


def is_factory(name: str) -> bool:
    """Whether a name has the form `package.module:factory`, with or without parameters."""
    module, _, factory = name.partition("(")[0].strip().partition(":")
    return all(part.isidentifier() for part in (*module.split("."), factory))


def split_name(name: str, known: Container[str] = NAMES) -> tuple[str, str] | None:
    """The `known` name that one without parameters means, whatever its spelling, and the path after its `@`."""
    key, _, path = name.partition("@")
    key = key.strip().lower().replace("_", "-")
    key = LEVELS.get(key, key)
    return (key, path) if key in known else None


def _model_file(given: ModelPath, prefix: str = "") -> Path:
    path = user_path(given, "an agent's model")
    if _is_file(inside := path / "model.safetensors"):
        raise BriscolaError(f"{given} is a training run's folder: name its model, as in {prefix}{inside}")
    if not os.path.exists(path) and str(given).endswith(")"):  # noqa: PTH110
        raise BriscolaError(f"the model file {given} does not exist. Parameters go before it: name(a=1)@file")
    return path


def _refuse_python_file(text: str) -> None:
    """`mine`, `./mine.py` and `bots/mine.py:Agent` are all natural guesses at `bots.mine:Agent`."""
    file, _, factory = text.partition("(")[0].partition(":")
    source = file if file.endswith(".py") else f"{file}.py"
    if not _is_file(source) or (source != file and (is_factory(text) or _is_file(file))):
        return
    path = Path(source).resolve().with_suffix("")
    if path.is_relative_to(Path.cwd()):
        advice = f"{'.'.join(path.relative_to(Path.cwd()).parts)}:{factory or 'MyAgent'}"
    else:
        advice = f"{path.name}:{factory or 'MyAgent'}, with PYTHONPATH={path.parent}"
    raise BriscolaError(f"{source} is a Python file: name its module and your agent's class, as in {advice}")


def _is_file(path: ModelPath) -> bool:
    return os.path.isfile(path)  # noqa: PTH113 (Path.is_file raises on a long name)
