"""Two agents play a batch of deals."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from briscola.agents.base import Agent, pick_cards
from briscola.arena.local import stop_if_abandoned
from briscola.game.batch import Table, Views
from briscola.game.cards import Ints
from briscola.game.rules import PLIES


@dataclass(frozen=True)
class Cheater:
    """A reference player that is shown the other hand. It is no `Agent`, so only the arena can seat it."""

    peek: Callable[[Views, Ints], Ints]


Player = Agent | Cheater


def seeded_deals(seed: int, start: int, count: int) -> Ints:
    """[count, 40] deals from the seed's endless list. A deal depends on the seed and its number alone."""
    stream = np.random.PCG64(seed)
    stream.advance(40 * start)
    return stream.random_raw((count, 40)).argsort(axis=1, kind="stable")


def play_deals(first: Player, second: Player, deals: Ints, names: tuple[str, str] = ("", "")) -> Table:
    """Play every deal to its end, with `first` in seat 0. Each ply, a player gets one batch: its games to move in."""
    table = Table(deals)
    cards = np.empty(len(table), np.int64)
    for _ in range(PLIES):
        stop_if_abandoned()
        for seat, player in enumerate((first, second)):
            rows = np.flatnonzero(table.board.seat == seat)
            if not isinstance(player, Cheater):
                cards[rows] = pick_cards(player, table.views(rows), names[seat])
            elif len(rows):
                cards[rows] = player.peek(table.views(rows), table.other_hands(rows))
        table.play(cards)
    return table
