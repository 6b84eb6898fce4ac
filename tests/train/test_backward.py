import itertools

import jax
import jax.numpy as jnp
import numpy as np
import pytest

from briscola.net.model import CARD_UNIT
from briscola.train.backward import SLICE, gradients_of
from briscola.train.nets import FOCUS, card_loss, value_loss

ROWS = SLICE + 70


def dense(layers, bits):
    units = [np.unpackbits(bits.view(np.uint8), axis=1, bitorder="little") @ layers[0][0] + layers[0][1]]
    for weight, bias in layers[1:-1]:
        units.append(units[-1] + jax.nn.relu(units[-1]) @ weight + bias)
    return jax.nn.relu(units[-1]) @ layers[-1][0] + layers[-1][1], jax.nn.relu(jnp.stack(units))


def dense_card_loss(every_card, outputs, values):
    guesses = jnp.take_along_axis(every_card, outputs, axis=1)
    weights = jax.lax.stop_gradient(0.9 * jax.nn.softmax(guesses * CARD_UNIT / FOCUS) + 0.1 / 3)
    errors = guesses - values
    return (weights * (errors - (weights * errors).sum(axis=1, keepdims=True)) ** 2).sum(axis=1)


def dense_value_loss(guesses, targets):
    return jax.nn.softplus(guesses[:, 0]) - targets[:, 0] * guesses[:, 0] + (guesses[:, 1] - targets[:, 1]) ** 2


@pytest.mark.parametrize("cost", [0, 0.01])
@pytest.mark.parametrize("net", ["card", "value"])
def test_sparse_gradients_equal_those_of_automatic_differentiation(net, cost):
    rng = np.random.default_rng(0)
    sizes = itertools.pairwise([128, 128, 128, 128, 40 if net == "card" else 2])
    layers = [tuple(rng.normal(0, 0.08, shape).astype("f") for shape in (size, size[1])) for size in sizes]
    bits = rng.integers(-(2**63), 2**63, (ROWS, 2))
    loss, reference, targets = {
        "card": (card_loss, dense_card_loss, (rng.integers(40, size=(ROWS, 3)), rng.normal(size=(ROWS, 3)))),
        "value": (value_loss, dense_value_loss, (rng.random((ROWS, 2)),)),
    }[net]

    def charged(layers):
        outputs, units = dense(layers, bits)
        mean = reference(outputs, *targets).mean()
        return mean + cost * (units.mean(axis=1) * (units > 0).mean(axis=1)).sum(), (mean, (units > 0).mean(axis=1))

    expected, (mean, activity) = jax.grad(charged, has_aux=True)(layers)
    found = gradients_of(loss, layers, cost, bits, *targets)
    assert found.loss == pytest.approx(float(mean), rel=0.01)
    assert found.activity == pytest.approx(np.asarray(activity), abs=0.02)
    for ours, theirs in zip(jax.tree.leaves(found.layers), jax.tree.leaves(expected), strict=True):
        assert np.linalg.norm(ours - theirs) < 0.06 * np.linalg.norm(theirs)  # 16-bit weights tip a few units over
