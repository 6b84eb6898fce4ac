"""Backpropagation through the nets of `net.forward`, and as sparse: a unit that is off passes no gradient.

About one unit in ten is on, so this is several times faster on a CPU than dense products.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from briscola.game.bits import lowest
from briscola.game.cards import Floats, Ints
from briscola.game.jit import kernel
from briscola.net.forward import Layer, aligned, pack, trace
from briscola.net.simd import LANES, add_products, add_scaled, load, positives, store, sum_of, zeros

SLICE = 256
"""Rows that go through together. Their gradients fit in the CPU's cache: a minibatch's do not."""

Loss = Callable[..., tuple[Floats, Floats]]
"""From the outputs [n, 64] and the targets, each row's loss and its gradient by the outputs."""


class Gradients(NamedTuple):
    """Means over a minibatch."""

    loss: float
    layers: list[Layer]
    activity: Floats  # [layers - 1, width] how often each unit was on


def gradients_of(
    loss: Loss, layers: Sequence[Layer], activity_cost: float, bits: Ints, *targets: np.ndarray
) -> Gradients:
    """The gradient of the loss, and of a charge on each unit's output that grows with how often that unit is on."""
    net, width, total = pack(layers), len(layers[0][1]), 0.0
    weights = [aligned(np.pad(weight, ((0, 0), (0, -weight.shape[1] % LANES)))) for weight, _ in layers]
    sums = [aligned(np.zeros((len(weight) + 1, weight.shape[1]), np.float32)) for weight in weights]  # the bias last
    units, activity = aligned(np.empty((len(layers), SLICE, width), np.float32)), np.zeros((len(layers) - 1, width))
    residuals = aligned(np.empty((2, SLICE, width), np.float32))
    for start in range(0, len(bits), SLICE):
        rows = slice(start, start + SLICE)
        size = len(bits[rows])
        trace(net, bits[rows], units)
        losses, above = loss(units[-1, :size, :LANES], *(part[rows] for part in targets))
        total += losses.sum()
        for layer in reversed(range(1, len(layers))):
            below = residuals[layer % 2, :size]
            below[:] = above if layer + 1 < len(layers) else 0
            inputs = units[layer - 1, :size]
            activity[layer - 1] += _through_layer(weights[layer], inputs, above, activity_cost, below, sums[layer])
            above = below
        _into_first_layer(bits[rows], above, sums[0])
    means = [summed[:, : len(bias)] / len(bits) for summed, (_, bias) in zip(sums, layers, strict=True)]
    return Gradients(float(total / len(bits)), [(mean[:-1], mean[-1]) for mean in means], activity / len(bits))


@kernel
def _through_layer(weight: Floats, units: Floats, above: Floats, cost: float, below: Floats, sums: Floats) -> Ints:
    """Add to a layer's gradients, and to those of its `units` in `below`. Returns how many rows had each unit on."""
    flags = np.empty((len(units), len(weight) // LANES), np.int64)
    for row in range(len(units)):
        for word in range(flags.shape[1]):
            flags[row, word] = positives(load(units, row, LANES * word))
    rows, counts = _rows_by_flag(flags)
    for unit in range(len(weight)):
        for column in range(0, weight.shape[1], LANES):
            total = load(sums, unit, column)
            for place in range(counts[unit]):
                row = rows[unit, place]
                total = add_scaled(total, units[row, unit], load(above, row, column))
            store(sums, unit, column, total)
        charge = cost * counts[unit] / len(units)
        for place in range(counts[unit]):
            row, total = rows[unit, place], zeros()
            for column in range(0, weight.shape[1], LANES):
                total = add_products(total, load(above, row, column), load(weight, unit, column))
            below[row, unit] += sum_of(total) + charge
    _into_bias(above, sums)
    return counts


@kernel
def _into_first_layer(bits: Ints, above: Floats, sums: Floats) -> None:
    rows, counts = _rows_by_flag(bits)
    for flag in range(len(rows)):
        for column in range(0, above.shape[1], LANES):
            total = load(sums, flag, column)
            for place in range(counts[flag]):
                total = add_scaled(total, 1.0, load(above, rows[flag, place], column))
            store(sums, flag, column, total)
    _into_bias(above, sums)


@kernel
def _into_bias(above: Floats, sums: Floats) -> None:
    for column in range(0, above.shape[1], LANES):
        total = load(sums, len(sums) - 1, column)
        for row in range(len(above)):
            total = add_scaled(total, 1.0, load(above, row, column))
        store(sums, len(sums) - 1, column, total)


@kernel
def _rows_by_flag(bits: Ints) -> tuple[NDArray[np.uint16], Ints]:
    """For each flag of [n, words], the rows that have it, and how many they are."""
    rows, counts = np.empty((64 * bits.shape[1], len(bits)), np.uint16), np.zeros(64 * bits.shape[1], np.int64)
    for row in range(len(bits)):
        for word in range(bits.shape[1]):
            flags = bits[row, word]
            while flags:
                flag = np.uint64(64 * word + lowest(flags))
                rows[flag, np.uint64(counts[flag])] = row
                counts[flag] += 1
                flags &= flags - 1
    return rows, counts
