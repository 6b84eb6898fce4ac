"""The learner behind `train selfplay` and `train exploiter`. `experience` holds the method itself.

A step plays the next round of games while both nets study the last, on three threads.
"""

from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import jax
import numpy as np

from briscola.agents.names import load_agent
from briscola.agents.network import NetworkAgent
from briscola.arena.match import duel
from briscola.net.model import SHAPES, Model, Weights, read_weights, write_weights
from briscola.net.modelfile import shipped
from briscola.train.experience import Style, play_round
from briscola.train.nets import LOSSES, new_layers, new_student, study

EVALUATION_GAMES = 2000
ORIGIN = ("command", "goal", "seed", "games", "cpu_seconds", "sha256", "origin")
"""What a model records of the one that it started from."""
SLICE_GAMES = 32
"""A gradient is summed over slices of about this many games' lessons."""


@dataclass(frozen=True)
class Settings:
    """Pairs are a value at the start of training and at its end, with a straight line between."""

    width: int = 256
    card_depth: int = 3  # layers of units
    value_depth: int = 3
    round_games: int = 256
    minibatches: int = 4  # updates per round; each lesson is studied once
    rate: tuple[float, float] = (1.2e-2, 0.0)
    warm_up: int = 4  # rounds over which the rate rises from zero
    keep: float = 0.6  # how much of the averaged weights each round keeps
    temperature: tuple[float, float] = (0.03, 0.01)
    margin_weight: tuple[float, float] = (0.5, 0.1)
    exploration: float = 0.05
    trace: float = 0.7
    careless: float = 0.0  # the share of games in which one seat plays most of its cards at random


RECIPES = {
    "short": Settings(),
    "long": Settings(
        card_depth=5,
        value_depth=4,
        round_games=1024,
        rate=(5e-3, 0.0),
        warm_up=10,
        keep=0.9,
        temperature=(0.018, 0.007),
        margin_weight=(0.25, 0.08),
        trace=0.5,
    ),
    # For weights that already play well: smaller steps, and some games against a careless seat.
    "polish": Settings(
        round_games=1024,
        rate=(1.2e-3, 0.0),
        warm_up=10,
        keep=0.95,
        temperature=(0.009, 0.007),
        margin_weight=(0.1, 0.08),
        exploration=0.04,
        trace=0.5,
        careless=0.25,
    ),
    # For an exploiter that already plays well: small steps, and nothing but the best card and the result.
    "exploit": Settings(
        round_games=1024,
        rate=(8e-4, 0.0),
        warm_up=10,
        keep=0.8,
        temperature=(0.008, 0.004),
        margin_weight=(0.08, 0.05),
        exploration=0.03,
        trace=0.6,
    ),
}


def selfplay_info(goal: str, recipe: str, seed: int) -> dict[str, Any]:
    return {"method": "selfplay", "goal": goal, "recipe": recipe, "seed": seed, "settings": asdict(RECIPES[recipe])}


def exploiter_info(against: str, start: str, seed: int) -> tuple[dict[str, Any], Weights | None]:
    """An exploiter's `info`, and its first weights: those of `network`, of a model file, or none for `scratch`."""
    load_agent(against)  # a bad name fails now, before a run folder is made
    about: dict[str, Any] = {"method": "exploiter", "against": against, "start": start}
    if start == "scratch":
        return selfplay_info("best", "short", seed) | about, None
    return starting_from(start, selfplay_info("best", "exploit", seed) | about)


def starting_from(start: str, info: dict[str, Any]) -> tuple[dict[str, Any], Weights]:
    """The weights of `network` or of a model file, and `info` with their sizes and where they came from."""
    weights, earlier = read_weights(shipped(start) if start == "network" else start)
    sizes = {f"{name}_depth": len(layers) - 1 for name, layers in weights.items()}
    settings = info["settings"] | sizes | {"width": len(weights["card"][0][1])}
    origin = {name: earlier[name] for name in ORIGIN if name in earlier}
    return info | {"start": start, "origin": origin, "settings": settings}, weights


class AfterstateLearner:
    def __init__(self, info: dict[str, Any], start: Weights | None = None) -> None:
        """`info` has `method`, `goal`, `seed` and `settings`, and for an exploiter, `against`."""
        self.settings = Settings(**info["settings"])
        self.info = {**info, "settings": asdict(self.settings)}
        rng = np.random.default_rng(info["seed"])
        width, depths = self.settings.width, {"card": self.settings.card_depth, "value": self.settings.value_depth}
        start = start or {name: new_layers(*shape, width, depths[name], rng) for name, shape in SHAPES.items()}
        self.state = {name: new_student(layers) for name, layers in start.items()}
        self._lessons: Mapping[str, tuple[np.ndarray, ...]] | None = None
        self._threads = ThreadPoolExecutor(len(SHAPES))

    def step(self, number: int, progress: float) -> tuple[int, dict[str, float]]:
        model, settings = self.model(), self.settings
        lessons = self._lessons or self._play(model, number, progress)
        rate = _between(settings.rate, progress) * min(1, (number + 1) / settings.warm_up)
        keep = min(settings.keep, number / (number + 6))
        studies = {
            name: self._threads.submit(_study, name, student, lessons[name], rate, keep)
            for name, student in self.state.items()
        }
        self._lessons = self._play(model, number + 1, progress)
        self.state = {name: done.result()[0] for name, done in studies.items()}
        return settings.round_games, {name: done.result()[1] for name, done in studies.items()}

    def evaluate(self) -> dict[str, float]:
        agent = NetworkAgent(self.model())
        names = [self.info["against"]] if "against" in self.info else ["heuristic", "random"]
        return {name: duel(agent, load_agent(name), EVALUATION_GAMES, 2**32).score.mean for name in names}

    def model(self) -> Model:
        return Model.of(self._weights(), self.info)

    def write(self, path: Path, info: Mapping[str, Any]) -> None:
        write_weights(path, self._weights(), info)

    def _weights(self) -> Weights:
        return {name: jax.device_get(student.average) for name, student in self.state.items()}

    def _play(self, model: Model, number: int, progress: float) -> dict[str, tuple[np.ndarray, ...]]:
        """A round's lessons for each net, shuffled into minibatches."""
        settings, rng = self.settings, np.random.default_rng([self.info["seed"], number])
        temperature, margin_weight = (
            _between(pair, progress) for pair in (settings.temperature, settings.margin_weight)
        )
        style = Style(temperature, settings.exploration, margin_weight, settings.trace, settings.careless)
        frozen = load_agent(self.info["against"], int(rng.integers(2**32))) if "against" in self.info else None
        batches, slices = {}, max(1, settings.round_games // settings.minibatches // SLICE_GAMES)
        for name, (bits, *rest) in zip(
            SHAPES, play_round(model, settings.round_games, style, rng, frozen), strict=True
        ):
            order = rng.permutation(len(bits))[len(bits) % (settings.minibatches * slices) :]
            order = order.reshape(settings.minibatches, slices, -1)
            batches[name] = tuple(part[order] for part in (bits.astype("<i8", copy=False).view(np.uint8), *rest))
        return batches


def _between(ends: tuple[float, float], progress: float) -> float:
    return ends[0] + (ends[1] - ends[0]) * progress


def _study(name: str, student: Any, batches: tuple[np.ndarray, ...], rate: float, keep: float) -> tuple[Any, float]:
    student, loss = study(LOSSES[name], student, batches, rate, keep)
    return student, float(loss)
