"""The two nets in JAX: the same arithmetic as `net.forward`, their losses, and their update."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from itertools import pairwise
from typing import Any, NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
import optax
from llvmlite.binding import get_host_cpu_features

from briscola.net.forward import Layer
from briscola.net.model import CARD_UNIT

Layers = Any
Loss = Callable[..., jax.Array]

FOCUS = 0.04
"""A card's errors count less, by a factor of e, for each such step that it falls behind the best."""
CARD_ACTIVITY_COST, VALUE_ACTIVITY_COST = 2e-3, 6e-3
"""A small charge on active units keeps most of them off, and `net.forward` skips those."""
WEIGHT_DECAY = 0.1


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


def outputs_of(layers: Layers, octets: jax.Array) -> tuple[jax.Array, jax.Array]:
    """The net's outputs for inputs given as bytes, eight flags each, and how active its units were."""
    flags = (octets[:, :, None] >> jnp.arange(8, dtype=jnp.uint8) & 1).reshape(len(octets), -1)
    (first, first_bias), *hidden, (last, last_bias) = layers
    units = _product(flags.astype(jnp.float32), first) + first_bias
    active = [jax.nn.relu(units)]
    for weight, bias in hidden:
        units += _product(active[-1], weight) + bias
        active.append(jax.nn.relu(units))
    return _product(active[-1], last) + last_bias, jnp.stack([layer.mean() for layer in active]).sum()


def card_loss(layers: Layers, octets: jax.Array, outputs: jax.Array, values: jax.Array) -> jax.Array:
    """Squared error in the differences between a hand's cards, mostly between those worth playing."""
    every_card, activity = outputs_of(layers, octets)
    guesses = jnp.take_along_axis(every_card, outputs, axis=1)
    weights = 0.9 * jax.nn.softmax(jax.lax.stop_gradient(guesses) * CARD_UNIT / FOCUS) + 0.1 / 3
    errors = guesses - values
    errors -= (weights * errors).sum(axis=1, keepdims=True)
    return (weights * errors**2).sum(axis=1).mean() + CARD_ACTIVITY_COST * activity


def value_loss(layers: Layers, octets: jax.Array, targets: jax.Array) -> jax.Array:
    """Cross-entropy of the result, and squared error of the margin."""
    guesses, activity = outputs_of(layers, octets)
    errors = optax.sigmoid_binary_cross_entropy(guesses[:, 0], targets[:, 0]) + (guesses[:, 1] - targets[:, 1]) ** 2
    return errors.mean() + VALUE_ACTIVITY_COST * activity


LOSSES: dict[str, Loss] = {"card": card_loss, "value": value_loss}


@partial(jax.jit, static_argnums=0)
def update(loss: Loss, start: TrainState, batches: Any, rate: float, ema_decay: float) -> tuple[TrainState, jax.Array]:
    """One step for each minibatch, given as [minibatches, slices, rows, ...]. Returns the new state and the loss."""
    optimiser = _optimiser(len(start.layers))

    def descend(carry: Any, batch: Any) -> tuple[Any, jax.Array]:
        layers, state = carry
        error, gradients = _mean_gradients(loss, layers, batch)
        steps, state = optimiser.update(gradients, state, layers)
        return (jax.tree.map(lambda weight, step: weight - rate * step, layers, steps), state), error

    (layers, state), errors = jax.lax.scan(descend, (start.layers, start.optimiser), batches)
    return TrainState(layers, optax.incremental_update(layers, start.average, 1 - ema_decay), state), errors.mean()


def _mean_gradients(loss: Loss, layers: Layers, slices: Any) -> Any:
    """The loss and its gradient, a slice at a time. A slice's units fit in the CPU's cache: a minibatch's do not."""

    def add(total: Any, rows: Any) -> tuple[Any, None]:
        return optax.tree.add_scale(total, 1 / len(slices[0]), jax.value_and_grad(loss)(layers, *rows)), None

    return jax.lax.scan(add, optax.tree.zeros_like((jnp.zeros(()), layers)), slices)[0]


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


@jax.custom_vjp
def _product(units: jax.Array, weight: jax.Array) -> jax.Array:
    """A layer's product, with its gradient spelled in the forms that XLA has fast CPU kernels for."""
    return _dot(units, weight)


def _product_back(saved: tuple[jax.Array, jax.Array], gradient: jax.Array) -> tuple[jax.Array, jax.Array]:
    units, weight = saved
    return _dot(gradient, weight, transposed=True), jax.lax.optimization_barrier(units.T) @ gradient


_product.defvjp(lambda units, weight: (_dot(units, weight), (units, weight)), _product_back)
