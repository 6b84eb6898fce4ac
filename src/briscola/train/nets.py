"""The two nets in training: their first weights, their losses, and their update."""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import pairwise
from typing import Any, NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
import optax
from llvmlite.binding import get_host_cpu_features

from briscola.game.cards import Floats, Ints
from briscola.net.forward import Layer
from briscola.net.model import CARD_UNIT
from briscola.search.outlook import policy
from briscola.train.backward import Loss, gradients_of

Layers = Any
Batches = tuple[np.ndarray, ...]
"""A net's samples, each part as [minibatches, rows, ...]."""

FOCUS = 0.04
"""A card's errors count less, by a factor of e, for each such step that it falls behind the best."""
WEIGHT_DECAY = 0.1
LEAST_ACTIVITY = 0.004
"""A unit that is never on can never learn. So one that is on in fewer rows than this has its bias raised."""


class TrainState(NamedTuple):
    """A net in training."""

    layers: Layers
    average: Layers  # an exponential moving average of the layers: the weights that play
    optimiser: Any


def new_layers(inputs: int, outputs: int, width: int, depth: int, rng: np.random.Generator) -> list[Layer]:
    """A net with `depth` layers of units, which starts by answering nearly zero."""
    spreads = [0.1, *[0.5 / np.sqrt(width)] * (depth - 1), 0.01 / np.sqrt(width)]
    shapes = pairwise([inputs, *[width] * depth, outputs])
    return [
        (rng.normal(0, spread, shape).astype(np.float32), np.zeros(shape[1], np.float32))
        for spread, shape in zip(spreads, shapes, strict=True)
    ]


def new_train_state(start: Sequence[Layer]) -> TrainState:
    layers = [tuple(jnp.asarray(array, jnp.float32) for array in layer) for layer in start]
    return TrainState(layers, layers, _optimiser(len(layers)).init(layers))


def card_loss(every_card: Floats, outputs: Ints, values: Floats) -> tuple[Floats, Floats]:
    """Squared error in the differences between a hand's cards, mostly between those worth playing."""
    rows = np.arange(len(outputs))[:, None]
    guesses = every_card[rows, outputs]
    weights = 0.9 * policy(guesses * CARD_UNIT, FOCUS) + 0.1 / 3
    errors = guesses - values
    errors -= (weights * errors).sum(axis=1, keepdims=True)
    gradients = np.zeros(every_card.shape, np.float32)
    np.add.at(gradients, (rows, outputs), 2 * weights * errors)
    return (weights * errors**2).sum(axis=1), gradients


def value_loss(guesses: Floats, targets: Floats) -> tuple[Floats, Floats]:
    """Cross-entropy of the result, and squared error of the margin."""
    (logits, margins), (results, true_margins) = guesses.T[:2], targets.T
    gradients = np.zeros(guesses.shape, np.float32)
    gradients[:, 0], gradients[:, 1] = (1 + np.tanh(logits / 2)) / 2 - results, 2 * (margins - true_margins)
    return np.logaddexp(0, logits) - results * logits + (margins - true_margins) ** 2, gradients


LOSSES: dict[str, Loss] = {"card": card_loss, "value": value_loss}


def learn(
    state: TrainState, loss: Loss, activity_cost: float, batches: Batches, rate: float, ema_decay: float
) -> tuple[TrainState, float]:
    """A net's state after a step for each minibatch, and its mean loss."""
    losses = []
    for batch in zip(*batches, strict=True):
        gradients = gradients_of(loss, jax.device_get(state.layers), activity_cost, *batch)
        state = descend(state, gradients.layers, gradients.activity, rate)
        losses.append(gradients.loss)
    return averaged(state, ema_decay), float(np.mean(losses))


def minibatches(samples: Iterable[Sequence[np.ndarray]], count: int, rng: np.random.Generator) -> Batches:
    """Join some sets of samples, and shuffle them into so many minibatches."""
    parts = [np.concatenate(part) for part in zip(*samples, strict=True)]
    order = rng.permutation(len(parts[0]))[len(parts[0]) % count :]
    return tuple(part[order.reshape(count, -1)] for part in parts)


def scheduled(ends: tuple[float, float], progress: float) -> float:
    """A setting that moves in a straight line from the start of training to its end."""
    return ends[0] + (ends[1] - ends[0]) * progress


@jax.jit
def descend(state: TrainState, gradients: Layers, activity: Floats, rate: float) -> TrainState:
    """The state after one step of the optimiser. Its average is left as it was."""
    steps, optimiser = _optimiser(len(state.layers)).update(gradients, state.optimiser, state.layers)
    layers = jax.tree.map(lambda weight, step: weight - rate * step, state.layers, steps)
    for place, idle in enumerate(activity < LEAST_ACTIVITY):
        layers[place] = layers[place][0], layers[place][1] + rate * idle
    return TrainState(layers, state.average, optimiser)


@jax.jit
def averaged(state: TrainState, ema_decay: float) -> TrainState:
    return state._replace(average=optax.incremental_update(state.layers, state.average, 1 - ema_decay))


def _optimiser(layers: int) -> optax.GradientTransformation:
    """Muon for the weights, and Adam for the biases and the last layer."""
    muon = optax.chain(optax.trace(0.9, nesterov=True), optax.stateless_with_tree_map(lambda step, _: _whiten(step)))
    methods = [("muon", "adam")] * (layers - 1) + [("adam", "adam")]
    return optax.chain(
        optax.partition({"muon": muon, "adam": optax.scale_by_adam(b2=0.99)}, methods),
        optax.add_decayed_weights(WEIGHT_DECAY, mask=[(True, False)] * layers),
    )


def _whiten(step: jax.Array) -> jax.Array:
    """Bring a step's singular values near one, by Newton-Schulz iteration, and give it the size of Adam's.

    Optax's own Muon always does this in float32, which takes twice as long on a CPU that has bfloat16.
    """
    rows = step.T / (jnp.linalg.norm(step) + 1e-12)
    for _ in range(5):
        gram = _dot(rows, rows, transposed=True)
        rows = 3.4445 * rows + _dot(2.0315 * _dot(gram, gram) - 4.775 * gram, rows)
    return rows.T * 0.2 * np.sqrt(max(step.shape))


@cache
def _product_type() -> Any:
    """bfloat16 where the hardware has it. Emulated, it is slower than float32."""
    native = jax.default_backend() != "cpu" or any(
        has for name, has in get_host_cpu_features().items() if "bf16" in name
    )
    return jnp.bfloat16 if native else jnp.float32


def _dot(left: jax.Array, right: jax.Array, transposed: bool = False) -> jax.Array:
    """`left @ right`, or `left @ right.T`, with float32 sums."""
    axes = ((1,), (int(transposed),)), ((), ())
    left, right = left.astype(_product_type()), right.astype(_product_type())
    return jax.lax.dot_general(left, right, axes, preferred_element_type=jnp.float32)
