"""A self-play model: the card net, which values a view's cards, and the value net, which values positions."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np

from briscola.game.cards import Floats, Ints
from briscola.game.errors import BriscolaError, quoted
from briscola.net.features import CARELESS_FLAG, POSITION_WORDS, VIEW_WORDS, view_features
from briscola.net.forward import Layer, Net, forward, pack
from briscola.net.lanes import LANES
from briscola.net.modelfile import ModelPath, read_model, shipped, write_model

KIND = "selfplay"
GOALS = {"best": 1, "worst": -1}
CARD_UNIT = 0.1
"""The expected score that one unit of the card net's output stands for."""
MARGIN_UNIT = 60.0
"""The points that one unit of the value net's second output stands for."""
SHAPES = {"card": (64 * VIEW_WORDS, 40), "value": (64 * POSITION_WORDS, 2)}
"""Each net's inputs and outputs."""

Weights = Mapping[str, Sequence[Layer]]
"""The layers of the `card` net and of the `value` net."""


@dataclass(frozen=True, eq=False)
class Model:
    card_net: Net
    value_net: Net
    goal: int  # 1 plays to win, -1 to lose
    info: Mapping[str, Any]

    @classmethod
    def of(cls, weights: Weights, info: Mapping[str, Any]) -> "Model":
        return cls(pack(weights["card"]), pack(weights["value"]), GOALS[info["goal"]], info)

    @property
    def knows_careless(self) -> bool:
        """Whether it has learnt to play against a careless seat."""
        settings = self.info.get("settings")
        return isinstance(settings, Mapping) and bool(settings.get("careless"))

    def card_values(self, hands: Ints, boards: Ints, careless: np.ndarray | None = None) -> Floats:
        """[n, 3] what each card is worth to the mover, in expected score. Only differences mean anything.

        `careless` flags the rows in which the other seat is known to be so.
        """
        bits, outputs = view_features(hands, boards)
        if careless is not None:
            bits[:, 0] |= CARELESS_FLAG * careless
        return CARD_UNIT * forward(self.card_net, bits, outputs)

    def position_outputs(self, bits: Ints) -> Floats:
        """[n, 2] for the trick's winner: the logit of its result, and its margin from here on."""
        return forward(self.value_net, bits, np.tile(np.arange(2), (len(bits), 1)))


def load_model(path: ModelPath | None = None) -> Model:
    """The model in a file, by default the shipped `network`. Models are immutable, and cached."""
    path = Path(path or shipped("network"))
    status = path.stat() if path.exists() else None
    return _load(path.absolute(), status and (status.st_mtime_ns, status.st_size))


@lru_cache(maxsize=16)
def _load(path: Path, _stamp: object) -> Model:
    return Model.of(*read_weights(path))


def read_weights(path: ModelPath) -> tuple[Weights, dict[str, Any]]:
    """The layers in a model file and its description, checked against what the nets take and give."""
    file = read_model(path)
    if (kind := file.info.get("kind")) != KIND:
        raise BriscolaError(
            f"the model file {path} is of the kind {quoted(kind)}; this needs one from `train selfplay`"
        )
    weights: dict[str, list[Layer]] = {}
    for name, (inputs, outputs) in SHAPES.items():
        layers = weights[name] = []
        while (key := f"{name}.{len(layers)}") + ".weight" in file.tensors:
            layers.append((file.tensors[f"{key}.weight"], file.tensors.get(f"{key}.bias", np.empty(0))))
        width = layers[0][1].size if layers else 0
        sizes = pairwise([inputs, *[width] * (len(layers) - 1), outputs])
        if (
            not width
            or width % LANES
            or [(w.shape, b.shape) for w, b in layers] != [(size, size[1:]) for size in sizes]
        ):
            raise BriscolaError(f"the model file {path} is damaged: its {name} net has missing or misshapen layers")
    if str(file.info.get("goal")) not in GOALS:
        raise BriscolaError(f"the model file {path} is damaged: its goal is neither best nor worst")
    return weights, file.info


def write_weights(path: Path, weights: Weights, info: Mapping[str, Any]) -> None:
    tensors = {
        f"{name}.{index}.{part}": np.asarray(array, np.float16)
        for name, layers in weights.items()
        for index, layer in enumerate(layers)
        for part, array in zip(("weight", "bias"), layer, strict=True)
    }
    write_model(path, {**info, "kind": KIND}, tensors)
