"""A match in a game with no fixed sides: one agent takes each seat of a deal in turn, among copies of another."""

from collections.abc import Sequence
from typing import Any, TypeVar

import numpy as np

from briscola.agents.base import is_agent
from briscola.arena.entrants import Entrant
from briscola.arena.play import Contestant, Seating, finish
from briscola.arena.seeding import Shard
from briscola.arena.store import Arrays
from briscola.chiamata.batch import ChiamataTable
from briscola.chiamata.rules import SEATS
from briscola.game.cards import Ints
from briscola.game.errors import BriscolaError, quoted
from briscola.game.protocol import PlayableBatch

_Seated = TypeVar("_Seated")


def play_rotations(shard: Shard, one: Entrant, others: Entrant) -> Arrays:
    """Play a shard's deals with `one` in each seat. Every seat of every rotation gets a new agent.

    It gives `points` [deals, its seat], `returns` [deals, its seat, seats] and `moves` [deals, its seat, most moves].
    """
    deals, tables = shard.deals(), []
    for place in range(SEATS):
        entrants = lineup_around(place, one, others)
        players = [entrant.load(shard.agent_seed(SEATS * place + seat)) for seat, entrant in enumerate(entrants)]
        tables.append(_play(deals, players, [entrant.label for entrant in entrants]))
    returns = np.stack([table.returns for table in tables], axis=1)
    moves = np.stack([table.moves for table in tables], axis=1).astype(np.int16)
    return {"points": returns.diagonal(axis1=1, axis2=2).copy(), "returns": returns, "moves": moves}


def rotation_points(deals: Ints, one: Any, others: Any) -> Ints:
    """[deals, its seat] the game points of `one`, where a single object plays the other four seats."""
    for player in (one, others):
        if not is_agent(player):
            raise BriscolaError(f"a player of chiamata is an object with choose(views), not {quoted(player)}")
    tables = [_play(deals, lineup_around(place, one, others), [""] * SEATS) for place in range(SEATS)]
    return np.stack([table.returns[:, place] for place, table in enumerate(tables)], axis=1)


def lineup_around(place: int, one: _Seated, others: _Seated) -> list[_Seated]:
    """Who sits in each seat, with `one` in that place."""
    return [one if seat == place else others for seat in range(SEATS)]


def _play(deals: Ints, players: Sequence[Contestant], names: Sequence[str]) -> PlayableBatch:
    table = ChiamataTable.deal(deals)
    finish(table, Seating(players, names, np.broadcast_to(np.arange(SEATS), (len(deals), SEATS))))
    return table
