"""A duplicate match: every deal is played twice, with the seats swapped."""

from collections.abc import Callable

import numpy as np

from briscola.arena.entrants import Entrant
from briscola.arena.play import play_deals
from briscola.arena.shards import Shard
from briscola.arena.store import Arrays
from briscola.game.cards import Floats, Ints

LuckMeter = Callable[[Ints, Ints, np.random.Generator], Floats]
"""Seat 0's luck in finished games, given their deals, their moves and random numbers. Its mean is zero."""


def shard_size(*entrants: Entrant) -> int:
    """Deals in a shard: about a second's work at most. It never depends on the workers, so neither do the games."""
    return 25 if any(entrant.slow for entrant in entrants) else 500


def play_pairs(shard: Shard, a: Entrant, b: Entrant, luck: LuckMeter | None = None) -> Arrays:
    """Play a shard's deals with `a` in seat 0, then in seat 1. Each half has new agents, which remember no deal.

    It gives `points` [deals, 2] and `luck` [deals, 2], which are a's by its seat, and `moves` [deals, 2, 40].
    """
    deals = shard.deals()
    tables = [
        play_deals(
            first.load(shard.agent_seed(2 * half)),
            second.load(shard.agent_seed(2 * half + 1)),
            deals,
            (first.label, second.label),
        )
        for half, (first, second) in enumerate([(a, b), (b, a)])
    ]
    arrays = {
        "points": np.stack([table.points[:, seat] for seat, table in enumerate(tables)], axis=1),
        "moves": np.stack([table.moves for table in tables], axis=1).astype(np.int8),
    }
    if luck:
        first, second = (luck(deals, table.moves, shard.rng(4 + half)) for half, table in enumerate(tables))
        arrays["luck"] = np.stack([first, -second], axis=1)
    return arrays
