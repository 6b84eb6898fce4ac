"""Card masks and random numbers inside kernels."""

from typing import Any

import numpy as np
from numba import types
from numba.core import cgutils

from briscola.game.cards import NO_CARD, Ints
from briscola.game.jit import intrinsic, kernel


@intrinsic
def _ctpop(_context: Any, mask: Any) -> Any:
    return types.int64(types.int64), lambda _c, builder, _s, args: builder.ctpop(args[0])


@intrinsic
def _cttz(_context: Any, mask: Any) -> Any:
    return types.int64(types.int64), lambda _c, builder, _s, args: builder.cttz(args[0], cgutils.false_bit)


@intrinsic
def either(_context: Any, flag: Any, chosen: Any, other: Any) -> Any:
    """`chosen if flag else other` inside a kernel, without a branch, for a flag that no CPU could predict."""

    def select(_context: Any, builder: Any, _signature: Any, args: Any) -> Any:
        result = builder.select(*args)
        result.set_metadata("unpredictable", builder.module.add_metadata([]))
        return result

    return types.int64(types.boolean, types.int64, types.int64), select


@kernel
def count(mask: int) -> int:
    """How many cards a mask holds."""
    return _ctpop(mask)


@kernel
def lowest(mask: int) -> int:
    """The lowest card of a mask that is not empty. `mask &= mask - 1` then removes it."""
    return _cttz(mask)


@kernel
def nth(hand: int, slot: int) -> int:
    """The card in slot 0, 1 or 2 of a hand, counted from its lowest, without a branch."""
    hand &= hand - (slot > 0)
    hand &= hand - (slot > 1)
    return lowest(hand)


@kernel
def hand_cards(hands: Ints) -> Ints:
    """Each hand's three slots: its cards by id, then NO_CARD. Values per card always come in this order."""
    cards = np.empty((len(hands), 3), np.int64)
    for row in range(len(hands)):
        for slot in range(3):
            cards[row, slot] = nth(hands[row], slot) if slot < count(hands[row]) else NO_CARD
    return cards


@kernel
def next_random(state: int) -> int:
    """The state after this one. Each game keeps its own, since Numba's streams are per thread."""
    return state * 6364136223846793005 + 1442695040888963407


@kernel
def below(state: int, bound: int) -> int:
    """A random number from 0 to `bound - 1`, from the high bits of a state."""
    return (((state >> 32) & 0xFFFFFFFF) * bound) >> 32
