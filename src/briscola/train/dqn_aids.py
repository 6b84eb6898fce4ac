"""What the tuned DQN recipe adds to the published one. It changes the learning, and not the network or its inputs.

A card's id is a poor input: its rank is a sawtooth of it, which plain Adam on unscaled numbers learns very slowly.
"""

from collections.abc import Callable

import jax
import jax.numpy as jnp
import numpy as np
from numpy.typing import NDArray

from briscola.agents.dqn import WIDTHS, Layers
from briscola.game.cards import NO_CARD, Ints
from briscola.game.jit import kernel
from briscola.net.compact import ACTIONS, action_card

Bytes = NDArray[np.int8]

# For each of the 50 numbers: its middle, its scale, and the share of first-layer units that start on it.
_CENTRES = np.array([19.5] * 4 + [1.5, 10, -1] + [0.5] * 40 + [17, 28, 28], np.float32)
_SCALES = np.array([0.1] * 3 + [0.03, 1, 0.1, 0] + [0.05] * 40 + [0.08, 0.04, 0.04], np.float32)
_SHARES = np.array([0.2] * 3 + [0, 0.06, 0.22, 0] + [0] * 40 + [0.04] * 3)
_OUTPUTS = 0.1 * np.vstack([np.eye(ACTIONS) - 1 / ACTIONS, np.ones(ACTIONS)], dtype=np.float32)
"""From each action's advantage, and the value that they share, to the actions' values."""
_DAMPING = 1e-3


def conditioned_layers(hidden: Layers, rng: np.random.Generator) -> Layers:
    """First weights for `unconditioned`. Each first-layer unit starts on one input, and bends at a random point."""
    inputs, width, last_width, _ = WIDTHS
    first = np.zeros((inputs, width))
    first[rng.choice(inputs, width, p=_SHARES), np.arange(width)] = rng.choice([-1, 1], width)
    last = rng.uniform(-0.1, 0.1, (last_width, len(_OUTPUTS))) / np.sqrt(last_width)
    layers = [(first, rng.uniform(-1.9, 1.9, width)), *hidden, (last, np.zeros(len(_OUTPUTS)))]
    return jax.tree.map(lambda part: part.astype(np.float32), layers)


@jax.jit
def unconditioned(layers: Layers) -> Layers:
    """The plain network that conditioned layers stand for.

    They take centred, scaled inputs, and give advantages. Both maps are linear, and so fold into the weights.
    """
    (first, first_bias), *hidden, (last, last_bias) = layers
    first = _SCALES[:, None] * first
    return [(first, first_bias - _CENTRES @ first), *hidden, (last @ _OUTPUTS, last_bias @ _OUTPUTS)]


def whitener(network: Layers, observations: jax.Array) -> Callable[[Layers], Layers]:
    """What multiplies each later layer's gradients by the inverse root of its inputs' second moments.

    Applied before Adam and again after it, it makes Adam work as if those inputs were uncorrelated.
    """
    units, roots = observations.astype(jnp.float32), []
    for weight, bias in network[:-1]:
        units = jax.nn.relu(units @ weight + bias)
        inputs = jnp.hstack([units, jnp.ones((len(units), 1))])
        variances, axes = jnp.linalg.eigh(inputs.T @ inputs / len(inputs))
        roots.append(axes / jnp.sqrt(variances.clip(0) + _DAMPING) @ axes.T)

    def whiten(gradients: Layers) -> Layers:
        stacks = (root @ jnp.vstack(layer) for root, layer in zip(roots, gradients[1:], strict=True))
        return [gradients[0], *((stack[:-1], stack[-1]) for stack in stacks)]

    return whiten


@kernel
def relabelled(seen: Bytes, actions: Bytes, suits: Ints, by_value: bool) -> tuple[Bytes, Bytes]:
    """The same positions and moves, with suit `s` of each row renamed `suits[row, s]`."""
    new_seen, new_actions, names = seen.copy(), actions.copy(), np.empty(40, np.int64)
    for row in range(len(seen)):
        old, new, hand, size = seen[row], new_seen[row], 0, 0
        for card in range(40):
            names[card] = 10 * suits[row, card // 10] + card % 10
            new[7 + names[card]] = old[7 + card]
        new[3], new[4] = names[old[3]], suits[row, old[4]]
        new[5] = NO_CARD if old[5] == NO_CARD else names[old[5]]
        while size < ACTIONS and old[size] != NO_CARD:
            hand |= 1 << names[old[size]]
            size += 1
        for place in range(size):
            new[place] = action_card(hand, place, by_value)
            if new[place] == names[old[actions[row] % size]] and place != actions[row] % size:
                new_actions[row] = place
    return new_seen, new_actions
