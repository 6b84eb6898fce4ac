"""A duplicate match: every deal is played twice, with the seats swapped."""

from collections.abc import Callable

import numpy as np

from briscola.arena.entrants import Entrant
from briscola.arena.play import Player, play_deals
from briscola.arena.shards import Shard, cut
from briscola.arena.stats import Tally
from briscola.arena.store import Arrays
from briscola.game.cards import Floats, Ints
from briscola.game.checks import whole_number

FAST_SHARD = 500
SLOW_SHARD = 25
MAX_GAMES = 10**9

LuckMeter = Callable[[Ints, Ints, np.random.Generator], Floats]
"""Seat 0's luck in finished games, given their deals, their moves and random numbers. Its mean is zero."""


def shard_size(*entrants: Entrant) -> int:
    """Deals in a shard: a few seconds' work at most. The workers never change it, nor the games."""
    return SLOW_SHARD if any(entrant.slow for entrant in entrants) else FAST_SHARD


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
    arrays: Arrays = {
        "points": np.stack([table.points[:, seat] for seat, table in enumerate(tables)], axis=1),
        "moves": np.stack([table.moves for table in tables], axis=1).astype(np.int8),
    }
    if luck:
        first, second = (luck(deals, table.moves, shard.rng(4 + half)) for half, table in enumerate(tables))
        arrays["luck"] = np.stack([first, -second], axis=1)
    return arrays


def duel(a: Player, b: Player, games: int = 1000, seed: int = 0, rules: str = "briscola") -> Tally:
    """The results of `a` in a duplicate match between two agent objects, played in this thread."""
    tally = Tally()
    for shard in cut(deals_for(games), FAST_SHARD, whole_number(seed, "the seed")):
        deals = shard.deals()
        tally.add(
            np.stack(
                [play_deals(a, b, deals, rules=rules).points[:, 0], play_deals(b, a, deals, rules=rules).points[:, 1]],
                axis=1,
            )
        )
    return tally


def deals_for(games: int) -> int:
    """Games come in pairs, so an odd number is rounded up."""
    return (whole_number(games, "the number of games", 1, MAX_GAMES) + 1) // 2
