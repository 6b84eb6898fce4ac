"""Where a run's deals and random numbers come from: its seed and their place in the run, and nothing else."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from briscola.game.cards import Ints
from briscola.game.checks import whole_number

_CARD_BITS = np.uint64(63)


def seeded_deals(seed: int, start: int, count: int) -> Ints:
    """[count, 40] deals from the seed's endless list. A deal depends on the seed and its number alone."""
    stream = np.random.PCG64(whole_number(seed, "the seed"))
    stream.advance(40 * whole_number(start, "the first deal's number"))
    keys = stream.random_raw((whole_number(count, "the number of deals"), 40))
    keys &= ~_CARD_BITS  # each card rides in the low bits of its random key: a sort is twice as fast as an argsort
    keys |= np.arange(40, dtype=np.uint64)
    keys.sort(axis=1)
    keys &= _CARD_BITS
    return keys.view(np.int64)


@dataclass(frozen=True)
class Shard:
    """Items `start` to `start + size` of a seeded run."""

    seed: int
    start: int
    size: int

    def deals(self) -> Ints:
        """This shard's part of the seed's deals."""
        return seeded_deals(self.seed, self.start, self.size)

    def rng(self, stream: int = 0) -> np.random.Generator:
        """Random numbers that are independent of the deals, of other shards and of other streams."""
        return np.random.default_rng(np.random.SeedSequence(self.seed, spawn_key=(self.start, stream)))

    def agent_seed(self, stream: int) -> int:
        return int(self.rng(stream).integers(2**32))


def cut(items: int, size: int, seed: int) -> Iterator[Shard]:
    """Shards of at most `size` that cover `items`."""
    return (Shard(seed, start, min(size, items - start)) for start in range(0, items, size))
