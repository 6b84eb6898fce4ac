"""The settings of self-play, the recipes that fill them in, and what a run records of its beginning."""

from dataclasses import asdict, dataclass, replace
from typing import Any

import numpy as np

from briscola.agents.names import load_agent
from briscola.game.errors import BriscolaError
from briscola.game.rules import BRISCOLA, Rules, rules_with
from briscola.net.model import SHIPPED_MODELS, Weights, read_weights, rules_learnt, shapes_for
from briscola.net.modelfile import shipped
from briscola.net.simd import LANES
from briscola.train.nets import new_layers

ORIGIN = ("command", "goal", "rules", "seed", "games", "cpu_seconds", "sha256", "origin")
"""What a model records of the one that it started from."""
LOOSE_IN_PAIRS = 0.4
"""People share no network's conventions, so in pairs this share of games has a loose seat, whatever the recipe."""
MOST_WIDTH = 2048
NEW_UNIT_BIAS = -1.5
"""Keeps the units that widen a net mostly off, as the old ones are. With half of them on it is far slower."""


@dataclass(frozen=True)
class SelfPlaySettings:
    """Pairs are a value at the start of training and at its end, with a straight line between."""

    width: int = 256
    card_depth: int = 3  # layers of units
    value_depth: int = 3
    round_games: int = 256
    minibatches: int = 4  # updates per round; each sample is used once
    rate: tuple[float, float] = (1.2e-2, 0.0)
    warm_up: int = 4  # rounds over which the rate rises from zero
    ema_decay: float = 0.6  # of the averaged weights, per round
    temperature: tuple[float, float] = (0.03, 0.01)
    margin_weight: tuple[float, float] = (0.5, 0.1)
    card_activity_cost: float = 6e-5  # a charge on units that are on, which keeps the nets sparse and so fast
    value_activity_cost: float = 1e-4
    exploration: float = 0.05
    trace: float = 0.7
    careless: float = 0.0  # the share of games in which one seat plays most of its cards at random
    loose: float = 0.0  # the share in which one seat chooses loosely, as a stranger would


RECIPES = {
    "short": SelfPlaySettings(),
    "long": SelfPlaySettings(
        card_depth=5,
        value_depth=4,
        round_games=1024,
        rate=(5e-3, 0.0),
        warm_up=10,
        ema_decay=0.9,
        temperature=(0.018, 0.007),
        margin_weight=(0.25, 0.08),
        trace=0.5,
    ),
    # For weights that already play well: smaller steps, and some games against a careless seat.
    "polish": SelfPlaySettings(
        round_games=1024,
        rate=(1.2e-3, 0.0),
        warm_up=10,
        ema_decay=0.95,
        temperature=(0.009, 0.007),
        margin_weight=(0.1, 0.08),
        exploration=0.04,
        trace=0.5,
        careless=0.08,
    ),
    # For hours more on such weights. What is left to learn is faint beside the noise, so rounds are large.
    "extend": SelfPlaySettings(
        round_games=4096,
        rate=(3e-3, 0.0),
        warm_up=10,
        ema_decay=0.9,
        temperature=(0.01, 0.006),
        margin_weight=(0.1, 0.05),
        exploration=0.04,
        trace=0.5,
        careless=0.06,
    ),
    # For an exploiter that already plays well: small steps, and nothing but the best card and the result.
    "exploit": SelfPlaySettings(
        round_games=1024,
        rate=(8e-4, 0.0),
        warm_up=10,
        ema_decay=0.8,
        temperature=(0.008, 0.004),
        margin_weight=(0.08, 0.05),
        exploration=0.03,
        trace=0.6,
    ),
}


def settings_of(info: dict[str, Any]) -> SelfPlaySettings:
    """A run's settings. A version 1 checkpoint calls the decay `keep`."""
    return SelfPlaySettings(
        **{"ema_decay" if name == "keep" else name: value for name, value in info["settings"].items()}
    )


def selfplay_info(
    goal: str, recipe: str, seed: int, rules: Rules = BRISCOLA, width: int | None = None
) -> dict[str, Any]:
    """What makes a learner. With the exchange it plays half its games without, so one model serves both rule sets."""
    settings = replace(RECIPES[recipe], careless=0.0, loose=LOOSE_IN_PAIRS) if rules.seats == 4 else RECIPES[recipe]
    if width is not None:
        settings = replace(settings, width=checked_width(width))
    names = list(dict.fromkeys([rules_with(rules.seats, False).name, rules.name]))
    about = {"method": "selfplay", "goal": goal, "rules": names, "recipe": recipe, "seed": seed}
    return about | {"settings": asdict(settings)}


def checked_width(width: int) -> int:
    if width % LANES or not LANES <= width <= MOST_WIDTH:
        raise BriscolaError(f"the width must be a multiple of {LANES}, from {LANES} to {MOST_WIDTH}, not {width}")
    return width


def exploiter_info(
    against: str, start: str, seed: int, rules: Rules = BRISCOLA
) -> tuple[dict[str, Any], Weights | None]:
    """An exploiter's `info`, and its first weights: those of `network`, of a model file, or none for `scratch`."""
    load_agent(against)  # a bad name fails now, before a run folder is made
    recipe = "short" if start == "scratch" else "exploit"
    info = selfplay_info("best", recipe, seed) | {"method": "exploiter", "rules": [rules.name], "against": against}
    return (info | {"start": start}, None) if start == "scratch" else starting_from(start, info)


def starting_from(start: str, info: dict[str, Any], width: int | None = None) -> tuple[dict[str, Any], Weights]:
    """The weights of `network` or of a model file, widened if asked, and `info` with their sizes and their origin."""
    rules = rules_learnt(info)[-1]
    weights, earlier = read_weights(shipped(SHIPPED_MODELS[rules.name]) if start == "network" else start)
    if (seats := rules_learnt(earlier)[-1].seats) != rules.seats:
        raise BriscolaError(f"the model {start} is for {seats} seats, and {rules.name} has {rules.seats}: give --rules")
    sizes = {f"{name}_depth": len(layers) - 1 for name, layers in weights.items()}
    own_width = len(weights["card"][0][1])
    if (width := width or own_width) < own_width:
        raise BriscolaError(f"the model {start} is {own_width} wide, and --width can only widen it")
    settings = info["settings"] | sizes | {"width": width}
    origin = {name: earlier[name] for name in ORIGIN if name in earlier}
    return info | {"start": start, "origin": origin, "settings": settings}, _grown(weights, rules, width, info["seed"])


def _grown(weights: Weights, rules: Rules, width: int, seed: int) -> Weights:
    """The same nets, with the inputs that these rules need and so many units. What is new has no effect at first."""
    rng, grown = np.random.default_rng(seed), {}
    for name, (inputs, outputs) in shapes_for(rules).items():
        layers = grown[name] = new_layers(inputs, outputs, width, len(weights[name]) - 1, rng)
        for (weight, bias), (old_weight, old_bias) in zip(layers, weights[name], strict=True):
            rows, columns = min(len(weight), len(old_weight)), len(old_bias)  # the exchange's inputs come last
            weight[:, :columns] = 0
            weight[:rows, :columns], bias[:columns] = old_weight[:rows], old_bias
        layers[0][1][len(weights[name][0][1]) :] = NEW_UNIT_BIAS
    return grown
