"""How much of the result's variance comes from the players' own varying choices. The rest is the cards.

Think of the expected result given all that has happened, with every hand known and the deck's order not. It moves at
each draw and at each choice, those steps are uncorrelated, and so their variances add up to the result's. A choice's
variance is half the mean squared gap between two moves drawn from the mover's policy. Playing both moves out measures
that gap, with noise. The product of the gaps of two separate play-outs has the squared gap as its mean, with no bias.
No value net comes into it.
"""

from collections.abc import Callable
from typing import Any

import numpy as np

from briscola.game.cards import Floats, Ints
from briscola.game.protocol import NO_SEAT

PLAYOUTS = 10
"""Of each of two moves that differ."""

Choose = Callable[[Any, Ints], Ints]
"""The movers' moves in these rows of a table. Each call draws afresh."""


def choice_variance(table: Any, choose: Choose, reshuffle: Callable[[Any], None]) -> Floats:
    """Play a `PlayableBatch` to its end. Returns [games, seats] estimates of the variance that its choices caused."""
    variance = np.zeros(table.hands.shape)
    while len(rows := _to_move(table)):
        moves, others = choose(table, rows), choose(table, rows)
        if (differ := moves != others).any():
            futures = table.take(rows[differ].repeat(PLAYOUTS))
            reshuffle(futures)
            first, second = (_returns_after(futures, one[differ].repeat(PLAYOUTS), choose) for one in (moves, others))
            gaps = (first - second).reshape(differ.sum(), PLAYOUTS, -1)
            mean_product = (gaps.sum(axis=1) ** 2 - (gaps**2).sum(axis=1)) / (PLAYOUTS * (PLAYOUTS - 1))
            variance[rows[differ]] += mean_product / 2
        table.play(moves, rows)
    return variance


def _returns_after(table: Any, moves: Ints, choose: Choose) -> Ints:
    rows = np.arange(len(moves))
    table = table.take(rows)
    table.play(moves, rows)
    while len(rows := _to_move(table)):
        table.play(choose(table, rows), rows)
    return table.returns


def _to_move(table: Any) -> Ints:
    return np.flatnonzero(table.to_move != NO_SEAT)
