"""Two agents play a batch of deals."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from briscola.agents.base import Agent, next_cards
from briscola.agents.factories import noting_traceback
from briscola.arena.local import stop_if_abandoned
from briscola.arena.seeding import seeded_deals
from briscola.game.batch import Table, Views
from briscola.game.cards import Ints
from briscola.game.errors import BriscolaError, quoted
from briscola.game.rules import PLIES

__all__ = ["Cheater", "Player", "play_deals", "seeded_deals"]


@dataclass(frozen=True)
class Cheater:
    """A reference player that is shown the other hand. It is no `Agent`, so only the arena can seat it."""

    peek: Callable[[Views, Ints], Ints]


Player = Agent | Cheater


@noting_traceback()
def play_deals(
    first: Player, second: Player, deals: Ints, names: tuple[str, str] = ("", ""), rules: str = "briscola"
) -> Table:
    """Play every deal to its end, with `first` in seat 0. Each ply, a player gets one batch: its games to move in."""
    for player in (first, second):
        if not isinstance(player, Player) or isinstance(player, type):
            raise BriscolaError(f"a player is an object with choose(views), as load_agent gives, not {quoted(player)}")
    table = Table(deals, rules)
    cards = np.empty(len(table), np.int64)
    for _ in range(PLIES):
        stop_if_abandoned()
        for seat, player in enumerate((first, second)):
            rows = np.flatnonzero(table.board.seat % 2 == seat)
            if not isinstance(player, Cheater):
                cards[rows] = next_cards(player, table, rows, names[seat])
            elif len(rows):
                cards[rows] = player.peek(table.views(rows), table.other_hands(rows))
        table.play(cards)
    return table
