"""The learner behind `train selfplay --rules chiamata`, and its recipes."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any

import jax
import numpy as np

from briscola.chiamata.batch import ChiamataTable
from briscola.chiamata.company import BY_RULE, NETWORK, TEMPERATURES, Company
from briscola.chiamata.model import SHAPES, ChiamataModel, read_weights, write_weights
from briscola.chiamata.rules import NAME, SEATS
from briscola.game.batch import shuffled
from briscola.game.errors import BriscolaError
from briscola.game.rules import PLIES
from briscola.net.model import Weights
from briscola.net.modelfile import shipped
from briscola.train.chiamata.losses import LOSSES
from briscola.train.chiamata.samples import Method, Round
from briscola.train.curve import GAME_POINTS
from briscola.train.nets import learn, minibatches, new_layers, new_train_state, scheduled
from briscola.train.recipes import ORIGIN, checked_width

DEPTHS = {"bid": 3, "card": 4, "belief": 3, "value": 4}
"""Layers of units."""
MINIBATCHES = {"bid": 2, "card": 4, "belief": 2, "value": 4}
"""Updates per round. Each sample is used once."""
FIRST_BIAS = -1.0
"""Starts most units off, as they will be later. With half of them on, training is far slower."""
EVALUATION_DEALS = 400


@dataclass(frozen=True)
class ChiamataRecipe:
    """Pairs are a value at the start of training and at its end, with a straight line between."""

    width: int = 256
    round_games: int = 1024
    rate: tuple[float, float] = (7e-3, 0.0)
    warm_up: int = 4  # rounds over which the rate rises from zero
    ema_decay: float = 0.6  # of the averaged weights, per round
    temperature: tuple[float, float] = (0.035, 0.012)
    margin_weight: tuple[float, float] = (0.5, 0.1)
    activity_cost: float = 8e-5  # a charge on units that are on, which keeps the nets sparse and so fast
    exploration: float = 0.02
    trace: float = 0.6
    shy_auctions: int = 0  # more in each round, with shy seats: among keen bidders, a poor bid hardly ever stands


_HOURS = ChiamataRecipe(round_games=2048, warm_up=10, ema_decay=0.9, trace=0.5)
_MORE = replace(_HOURS, round_games=4096, temperature=(0.016, 0.01), margin_weight=(0.15, 0.1))
RECIPES = {
    "short": ChiamataRecipe(),
    "long": replace(_HOURS, rate=(4e-3, 0.0), temperature=(0.02, 0.01), margin_weight=(0.25, 0.1)),
    "polish": replace(_MORE, rate=(2e-3, 0.0), shy_auctions=3072),
    "extend": replace(_MORE, rate=(3e-3, 0.0)),
}


def first_steps(recipe: str, seed: int, width: int | None, start: str | None) -> tuple[dict[str, Any], Weights | None]:
    """What makes a learner, and its first weights: those of `network`, of a model file, or none."""
    settings = replace(RECIPES[recipe], width=checked_width(RECIPES[recipe].width if width is None else width))
    info = {"method": "selfplay", "goal": "best", "rules": [NAME], "recipe": recipe, "seed": seed}
    info["score_unit"], weights = GAME_POINTS, None
    if start:
        weights, earlier = read_weights(shipped(NAME) if start == "network" else start)
        settings = replace(settings, width=len(weights["card"][0][1]))
        if width not in (None, settings.width):
            raise BriscolaError(f"the model {start} is {settings.width} wide, and a model of {NAME} keeps its width")
        info |= {"start": start, "origin": {name: earlier[name] for name in ORIGIN if name in earlier}}
    return info | {"settings": asdict(settings)}, weights


class ChiamataLearner:
    def __init__(self, info: dict[str, Any], start: Weights | None = None) -> None:
        self.info, self.settings = info, ChiamataRecipe(**info["settings"])
        rng, width = np.random.default_rng(info["seed"]), self.settings.width
        if start is None:
            start = {name: new_layers(*shape, width, DEPTHS[name], rng) for name, shape in SHAPES.items()}
            for (_, bias), *_ in start.values():
                bias[:] = FIRST_BIAS
        self.state = {name: new_train_state(layers) for name, layers in start.items()}

    def step(self, number: int, progress: float) -> tuple[int, dict[str, float]]:
        settings, rng, losses = self.settings, np.random.default_rng([self.info["seed"], number]), {}
        temperatures = TEMPERATURES.copy()
        temperatures[NETWORK] = scheduled(settings.temperature, progress)
        company = Company.drawn(settings.round_games, rng)._replace(temperatures=temperatures)
        method = Method(settings.exploration, scheduled(settings.margin_weight, progress), settings.trace)
        rate = scheduled(settings.rate, progress) * min(1, (number + 1) / settings.warm_up)
        ema_decay = min(settings.ema_decay, number / (number + 6))
        model = self.model()
        found = Round(model, company, method, rng).play()
        if settings.shy_auctions:
            shy = Company.drawn(settings.shy_auctions, rng).shy(rng)._replace(temperatures=temperatures)
            found["bid"] += Round(model, shy, method, rng).auction()
        for name, samples in found.items():
            batches = minibatches(samples, MINIBATCHES[name], rng)
            self.state[name], losses[name] = learn(
                self.state[name], LOSSES[name], settings.activity_cost, batches, rate, ema_decay
            )
        return settings.round_games, losses

    def evaluate(self) -> dict[str, float]:
        """One seat among four of `heuristic`, in every seat of each deal."""
        deals = shuffled(EVALUATION_DEALS, np.random.default_rng(2**32))
        table = ChiamataTable.deal(deals.repeat(SEATS, axis=0))
        ours, nothing = np.tile(np.eye(SEATS, dtype=bool), (len(deals), 1)), np.zeros((len(table), SEATS))
        company = Company(np.where(ours, NETWORK, BY_RULE), np.zeros(len(table), np.int64), nothing, 0 * TEMPERATURES)
        company.play_until(self.model(), table, PLIES)
        return {"heuristic": float(table.returns[ours].mean())}

    def model(self) -> ChiamataModel:
        return ChiamataModel.of(self._weights(), self.info)

    def write(self, path: Path, info: Mapping[str, Any]) -> None:
        write_weights(path, self._weights(), info)

    def _weights(self) -> Weights:
        return {name: jax.device_get(state.average) for name, state in self.state.items()}
