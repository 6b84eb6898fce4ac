"""A self-play model: the card net, which values a view's cards, and the value net, which values positions."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np

from briscola.game.cards import Floats, Ints
from briscola.game.errors import BriscolaError, quoted
from briscola.game.positions import Positions
from briscola.game.rules import BRISCOLA, CHIAMATA, HAND_SIZE, RULE_SETS, Rules, is_chiamata, rules_named
from briscola.net.features import Words, position_features, view_features, words_for
from briscola.net.forward import Layer, Net, forward, pack
from briscola.net.modelfile import ModelFile, ModelPath, cached_by_file, read_model, shipped, write_model
from briscola.net.simd import LANES

KIND = "selfplay"
GOALS = {"best": 1, "worst": -1}
CARD_UNIT = 0.1
"""The expected score that one unit of the card net's output stands for."""
MARGIN_UNIT = 60.0
"""The points that one unit of the value net's second output stands for."""
SHIPPED_MODELS = {"briscola": "network", "brisca": "network", "briscola-pairs": "pairs", "brisca-pairs": "pairs"}
"""The shipped weights behind `network`, `search` and the levels, by rule set."""

Weights = Mapping[str, Sequence[Layer]]
"""Each net's layers, by its name: here `card` and `value`."""


@dataclass(frozen=True, eq=False)
class Model:
    card_net: Net
    value_net: Net
    goal: int  # 1 plays to win, -1 to lose
    info: Mapping[str, Any]
    rules: Rules  # the widest that it learnt
    words: Words

    @classmethod
    def of(cls, weights: Weights, info: Mapping[str, Any]) -> "Model":
        rules = rules_learnt(info)[-1]
        return cls(pack(weights["card"]), pack(weights["value"]), GOALS[info["goal"]], info, rules, words_for(rules))

    def plays(self, rules: str | Rules) -> bool:
        """A model plays every rule set for its number of seats, though it is best at those that it learnt."""
        return not is_chiamata(rules) and rules_named(rules).seats == self.rules.seats

    def card_values(self, hands: Ints, boards: Ints, partners: Ints | None = None) -> Floats:
        """[n, 3] what each card is worth to the mover, in expected score. Only differences mean anything.

        In pairs, `partners` are the hands that show, and an empty slot is worth minus infinity.
        """
        bits, outputs = self.view_inputs(hands, boards, partners)
        values = CARD_UNIT * forward(self.card_net, bits, outputs)
        if self.rules.seats > 2:
            values[np.arange(HAND_SIZE) >= np.bitwise_count(hands)[:, None]] = -np.inf
        return values

    def view_inputs(self, hands: Ints, boards: Ints, partners: Ints | None = None) -> tuple[Ints, Ints]:
        return view_features(hands, boards, np.zeros_like(hands) if partners is None else partners, self.words.view)

    def position_inputs(self, positions: Positions) -> Ints:
        return position_features(positions.hands, positions.boards, self.words.position)

    def position_outputs(self, bits: Ints) -> Floats:
        """[n, 2] for the trick's winner: the logit of its result, and its margin from here on."""
        return forward(self.value_net, bits, np.tile(np.arange(2), (len(bits), 1)))


def load_model(path: ModelPath | None = None, rules: str | Rules | None = None) -> Model:
    """The model in a file, or else the shipped one for these rules. Models are immutable, and cached."""
    if not path:
        return _shipped(SHIPPED_MODELS[rules_named(rules or BRISCOLA).name])
    model = _load(path)
    if rules is not None and not model.plays(rules):
        wanted = rules_named(rules)
        raise BriscolaError(f"the model {path} is for {model.rules.seats} seats, and {wanted.name} has {wanted.seats}")
    return model


@cache
def _shipped(name: str) -> Model:
    return _load(shipped(name))


@cached_by_file
def _load(path: Path) -> Model:
    return Model.of(*read_weights(path))


def rules_learnt(info: Mapping[str, Any]) -> list[Rules]:
    """The rule sets that a model was trained on, any with the exchange last. Version 1 knew only one."""
    return [RULE_SETS[name] for name in info.get("rules", [BRISCOLA.name])]


def shapes_for(rules: Rules) -> dict[str, tuple[int, int]]:
    """Each net's inputs and outputs."""
    words = words_for(rules)
    return {"card": (64 * words.view, 40), "value": (64 * words.position, 2)}


def read_weights(path: ModelPath) -> tuple[Weights, dict[str, Any]]:
    """The layers in a model file and its description, checked against what the nets take and give."""
    file, what = read_model(path), f"the model file {path}"
    if (kind := file.info.get("kind")) == CHIAMATA:
        raise BriscolaError(f"the model {path} plays {CHIAMATA}, and no other rules")
    if kind != KIND:
        raise BriscolaError(f"{what} is of the kind {quoted(kind)}; this needs one from `train selfplay`")
    if str(file.info.get("goal")) not in GOALS:
        raise BriscolaError(f"{what} is damaged: its goal is neither best nor worst")
    try:
        rules = rules_learnt(file.info)[-1]
    except (LookupError, TypeError):
        raise BriscolaError(f"{what} is damaged: its rules are not a list of known rule sets") from None
    return layers_of(file, shapes_for(rules), what), file.info


def layers_of(file: ModelFile, shapes: Mapping[str, tuple[int, int]], what: str) -> Weights:
    """The nets in a file, which must have these inputs and outputs. Errors call it `what`."""
    weights: dict[str, list[Layer]] = {}
    for name, (inputs, outputs) in shapes.items():
        layers = weights[name] = []
        while (key := f"{name}.{len(layers)}") + ".weight" in file.tensors:
            layers.append((file.tensors[f"{key}.weight"], file.tensors.get(f"{key}.bias", np.empty(0))))
        width = layers[0][1].size if layers else 0
        expected = [(size, size[1:]) for size in pairwise([inputs, *[width] * (len(layers) - 1), outputs])]
        if not width or width % LANES or [(weight.shape, bias.shape) for weight, bias in layers] != expected:
            raise BriscolaError(f"{what} is damaged: its {name} net has missing or misshapen layers")
    return weights


def tensors_of(weights: Weights) -> dict[str, np.ndarray]:
    return {
        f"{name}.{index}.{part}": np.asarray(array, np.float16)
        for name, layers in weights.items()
        for index, layer in enumerate(layers)
        for part, array in zip(("weight", "bias"), layer, strict=True)
    }


def write_weights(path: Path, weights: Weights, info: Mapping[str, Any]) -> None:
    """A model for `briscola` alone is written as version 1, which every release reads."""
    version = 1 if rules_learnt(info) == [BRISCOLA] else 2
    write_model(path, {**info, "kind": KIND}, tensors_of(weights), version=version)
