"""`dqn-best` and `dqn-worst`: 50 numbers in, three action values out, and no solver."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import Any, get_args

import numpy as np

from briscola.agents.base import BatchAgent
from briscola.game.batch import Views
from briscola.game.cards import Floats, Ints
from briscola.game.errors import BriscolaError, quoted
from briscola.game.jit import kernel
from briscola.net import compact
from briscola.net.modelfile import cached_by_file, read_model, write_model

KIND = "dqn"
WIDTHS = (compact.SIZE, 256, 256, compact.ACTIONS)

Layers = Sequence[tuple[Floats, Floats]]
"""Each layer's weights [inputs, outputs] and bias."""


@dataclass(frozen=True, eq=False)
class DQNAgent(BatchAgent):
    """Plays the action of highest value, in all 20 tricks."""

    layers: Layers
    order: compact.HandOrder

    def values(self, observations: compact.Observations) -> Floats:
        """[n, 3] each action's value."""
        units: Floats = observations
        for index, (weight, bias) in enumerate(self.layers):
            units = _dense(np.maximum(units, 0) if index else units, weight, bias)
        return units

    def pick(self, views: Views) -> Ints:
        actions = self.values(compact.encode(views, self.order)).argmax(axis=1)
        return compact.decode(views.hands, actions, self.order)


def write_dqn(path: Path, agent: DQNAgent, info: Mapping[str, Any]) -> None:
    tensors = {
        f"q.{index}.{part}": array
        for index, layer in enumerate(agent.layers)
        for part, array in zip(("weight", "bias"), layer, strict=True)
    }
    write_model(path, {**info, "kind": KIND, "order": agent.order}, tensors)


@cached_by_file
def load_dqn(path: Path) -> DQNAgent:
    """The agent in a model file. Agents are immutable, and cached."""
    file, what = read_model(path), f"the model file {path}"
    if file.info.get("kind") != KIND:
        raise BriscolaError(f"{what} is of the kind {quoted(file.info.get('kind'))}, and this agent needs '{KIND}'")
    if file.info.get("order") not in get_args(compact.HandOrder):
        raise BriscolaError(f"{what} has the unknown hand order {quoted(file.info.get('order'))}")

    def tensor(name: str, *shape: int) -> Floats:
        if name not in file.tensors or file.tensors[name].shape != shape:
            raise BriscolaError(f"{what} does not fit this agent: it needs {name} of shape {shape}")
        return file.tensors[name].astype(np.float32)

    layers = [
        (tensor(f"q.{index}.weight", inputs, outputs), tensor(f"q.{index}.bias", outputs))
        for index, (inputs, outputs) in enumerate(pairwise(WIDTHS))
    ]
    return DQNAgent(layers, file.info["order"])


@kernel
def _dense(units: Floats, weight: Floats, bias: Floats) -> Floats:
    """`units @ weight + bias`, skipping zeros. Unlike BLAS it starts no threads, and no row depends on its batch."""
    out, active = np.empty((len(units), len(bias)), np.float32), np.empty(len(weight) + 1, np.uint64)
    for row in range(len(units)):
        found, total = 0, out[row]
        for unit in range(len(weight)):
            active[found] = unit
            found += units[row, unit] != 0
        total[:] = bias
        for unit in active[:found]:
            factor = units[row, unit]
            for column in range(len(bias)):
                total[column] += factor * weight[unit, column]
    return out
