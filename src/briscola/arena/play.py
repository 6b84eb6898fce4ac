"""Two sides play a batch of deals, under any rule set."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

import numpy as np

from briscola.agents.base import Agent, pick_cards
from briscola.agents.factories import noting_traceback
from briscola.arena.local import stop_if_abandoned
from briscola.arena.seeding import seeded_deals
from briscola.game.batch import Table, Views
from briscola.game.cards import Ints
from briscola.game.errors import BriscolaError, quoted
from briscola.game.rules import PLIES, Rules, require_two_seats

__all__ = ["Cheater", "Player", "Side", "members", "play_deals", "play_on", "seeded_deals", "turns"]

_Member = TypeVar("_Member")


@dataclass(frozen=True)
class Cheater:
    """A reference player that is shown the other hand. It is no `Agent`, so only the arena can seat it."""

    peek: Callable[[Views, Ints], Ints]


Player = Agent | Cheater
Side = Player | tuple[Player, ...]
"""One player for all of a side's seats or, in pairs, two partners."""
Names = str | tuple[str, ...]


def members(side: _Member | tuple[_Member, ...]) -> tuple[_Member, ...]:
    return tuple(side) if isinstance(side, tuple | list) else (side,)


class Turn(NamedTuple):
    """One player's moves in a batch of games, which the table has yet to make."""

    player: Player
    games: Ints  # rows of the table
    views: Views
    moves: Ints


def play_deals(
    first: Side,
    second: Side,
    deals: Ints,
    names: tuple[Names, Names] = ("", ""),
    rules: str | Rules = "briscola",
    swapped: np.ndarray | None = None,
) -> Table:
    """Play every deal to its end, with `first` as side 0.

    Two partners sit in the order given, and the other way round in the deals that `swapped` flags.
    """
    return play_on(Table(deals, rules), first, second, names, swapped)


def play_on(
    table: Table, first: Side, second: Side, names: tuple[Names, Names] = ("", ""), swapped: np.ndarray | None = None
) -> Table:
    """Finish a table's games, wherever they stand."""
    for _ in turns(table, first, second, names, swapped):
        pass
    return table


def turns(
    table: Table, first: Side, second: Side, names: tuple[Names, Names], swapped: np.ndarray | None
) -> Iterator[Turn]:
    """Play a table's games as this is read. At each ply, a player gets one batch: its games to move in."""
    players, seating = _seat((first, second), names, table, swapped)
    games, moves = np.arange(len(table)), np.empty(len(table), np.int64)
    board = table.board
    while (ply := board.ply.min(initial=PLIES)) < PLIES:
        stop_if_abandoned()
        due = board.ply == ply  # after an exchange, the other games wait for that one's card
        movers = np.where(due, seating[games, board.seat], -1)
        for number, (player, name) in enumerate(players):
            if len(rows := np.flatnonzero(movers == number)):
                views = table.views(rows)
                with noting_traceback():
                    if isinstance(player, Cheater):
                        moves[rows] = player.peek(views, table.other_hands(rows))
                    else:
                        moves[rows] = pick_cards(player, views, name)
                yield Turn(player, rows, views, moves[rows])
        table.play(moves[due], due)


def _seat(
    sides: tuple[Side, Side], names: tuple[Names, Names], table: Table, swapped: np.ndarray | None
) -> tuple[list[tuple[Player, str]], Ints]:
    """The players with their names, and [games, seats] which of them sits where."""
    players: list[tuple[Player, str]] = []
    seating = np.empty(table.hands.shape, np.int64)
    for side in range(2):
        team: tuple[Player, ...] = members(sides[side])
        labels: tuple[str, ...] = members(names[side])
        _check_side(team, table.rules)
        seats = seating[:, side::2]
        seats[:] = len(players) + np.arange(len(team))
        if swapped is not None:
            seats[swapped] = seats[swapped, ::-1]
        players += zip(team, labels * len(team), strict=False)
    return players, seating


def _check_side(team: tuple[Player, ...], rules: Rules) -> None:
    if not 1 <= len(team) <= rules.seats // 2:
        allowed = "one player" if rules.seats == 2 else "one player or two"
        raise BriscolaError(f"a side in {rules.name} is {allowed}, not {len(team)}")
    for player in team:
        if not isinstance(player, Player) or isinstance(player, type):
            raise BriscolaError(f"a player is an object with choose(views), as load_agent gives, not {quoted(player)}")
        if isinstance(player, Cheater):
            require_two_seats(rules, "a player that is shown the other hand")
