"""The learner behind `train selfplay` and `train exploiter`, for two seats or four. `samples` holds the method itself.

A step plays the next round of games while both nets learn from the last, on three threads.
"""

from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict
from pathlib import Path
from typing import Any

import jax
import numpy as np

from briscola.agents.names import load_agent
from briscola.agents.network import NetworkAgent
from briscola.arena.match import duel
from briscola.net.model import Model, Weights, rules_learnt, shapes_for, write_weights
from briscola.train.nets import LOSSES, Batches, TrainState, learn, minibatches, new_layers, new_train_state, scheduled
from briscola.train.recipes import settings_of
from briscola.train.samples import Round, Style

EVALUATION_GAMES = 2000


class AfterstateLearner:
    def __init__(self, info: dict[str, Any], start: Weights | None = None) -> None:
        """`info` has `method`, `goal`, `rules`, `seed` and `settings`, and for an exploiter, `against`."""
        self.settings, self.rule_sets = settings_of(info), rules_learnt(info)
        self.info = {**info, "settings": asdict(self.settings)}
        rng, shapes = np.random.default_rng(info["seed"]), shapes_for(self.rule_sets[-1])
        width, depths = self.settings.width, {"card": self.settings.card_depth, "value": self.settings.value_depth}
        start = start or {name: new_layers(*shape, width, depths[name], rng) for name, shape in shapes.items()}
        self.state = {name: new_train_state(layers) for name, layers in start.items()}
        self._batches: Mapping[str, Batches] | None = None
        self._threads = ThreadPoolExecutor(len(shapes))

    def step(self, number: int, progress: float) -> tuple[int, dict[str, float]]:
        model, settings = self.model(), self.settings
        batches = self._batches or self._play(model, number, progress)
        rate = scheduled(settings.rate, progress) * min(1, (number + 1) / settings.warm_up)
        ema_decay = min(settings.ema_decay, number / (number + 6))
        updates = {name: self._threads.submit(self._learn, name, batches[name], rate, ema_decay) for name in self.state}
        self._batches = self._play(model, number + 1, progress)
        self.state = {name: done.result()[0] for name, done in updates.items()}
        return settings.round_games, {name: done.result()[1] for name, done in updates.items()}

    def evaluate(self) -> dict[str, float]:
        agent, rules = NetworkAgent(self.model()), self.rule_sets[-1].name
        names = [self.info["against"]] if "against" in self.info else ["heuristic", "random"]
        return {name: duel(agent, load_agent(name), EVALUATION_GAMES, 2**32, rules=rules).score.mean for name in names}

    def model(self) -> Model:
        return Model.of(self._weights(), self.info)

    def write(self, path: Path, info: Mapping[str, Any]) -> None:
        write_weights(path, self._weights(), info)

    def _weights(self) -> Weights:
        return {name: jax.device_get(state.average) for name, state in self.state.items()}

    def _learn(self, name: str, batches: Batches, rate: float, ema_decay: float) -> tuple[TrainState, float]:
        cost = self.settings.card_activity_cost if name == "card" else self.settings.value_activity_cost
        return learn(self.state[name], LOSSES[name], cost, batches, rate, ema_decay)

    def _play(self, model: Model, number: int, progress: float) -> dict[str, Batches]:
        """A round's samples for each net, shuffled into minibatches. The rule sets share the games equally."""
        settings, rng = self.settings, np.random.default_rng([self.info["seed"], number])
        style = Style(
            temperature=scheduled(settings.temperature, progress),
            exploration=settings.exploration,
            margin_weight=scheduled(settings.margin_weight, progress),
            trace=settings.trace,
            careless=settings.careless,
            loose=settings.loose,
        )
        frozen = load_agent(self.info["against"], int(rng.integers(2**32))) if "against" in self.info else None
        games = settings.round_games // len(self.rule_sets)
        rounds = [Round(model, games, style, rng, rules, frozen).play() for rules in self.rule_sets]
        samples = zip(LOSSES, zip(*rounds, strict=True), strict=True)
        return {name: minibatches(parts, settings.minibatches, rng) for name, parts in samples}
