"""Players finish a batch of games. `turns` knows a game only as a `PlayableBatch`."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeVar

import numpy as np

from briscola.agents.base import Agent, is_agent, pick_cards
from briscola.agents.factories import noting_traceback
from briscola.agents.simple import are_simple, play_out
from briscola.arena.local import stop_if_abandoned
from briscola.game.batch import Table, Views
from briscola.game.cards import Ints
from briscola.game.errors import BriscolaError, quoted
from briscola.game.protocol import NO_SEAT, PlayableBatch
from briscola.game.rules import Rules, require_two_seats

_Member = TypeVar("_Member")


@dataclass(frozen=True)
class Cheater:
    """A reference player that is shown the other hand. It is no `Agent`, so only the arena can seat it."""

    peek: Callable[[Views, Ints], Ints]


Contestant = Agent | Cheater
Side = Contestant | tuple[Contestant, ...]
"""One player for all of a side's seats or, in pairs, two partners."""
Names = str | tuple[str, ...]


def members(side: _Member | tuple[_Member, ...]) -> tuple[_Member, ...]:
    return tuple(side) if isinstance(side, tuple | list) else (side,)


class Seating(NamedTuple):
    players: Sequence[Contestant]
    names: Sequence[str]  # for errors
    numbers: Ints  # [games, seats] which of the players sits where


class Decisions(NamedTuple):
    """One player's moves in a batch of games, which the table has yet to make."""

    player: Contestant
    games: Ints  # rows of the table
    views: Any
    moves: Ints


def turns(table: PlayableBatch, seating: Seating) -> Iterator[Decisions]:
    """Play a table's games as this is read. In each round, a player gets one batch: its games to move in."""
    moves = np.empty(len(seating.numbers), np.int64)
    while len(due := np.flatnonzero((seats := table.to_move) != NO_SEAT)):
        stop_if_abandoned()
        movers = seating.numbers[due, seats[due]]
        for number, (player, name) in enumerate(zip(seating.players, seating.names, strict=True)):
            if len(rows := due[movers == number]):
                views = table.views(rows)
                with noting_traceback():
                    moves[rows] = moves_of(player, name, table, rows, views)
                yield Decisions(player, rows, views, moves[rows])
        table.play(moves[due], due)


def finish(table: PlayableBatch, seating: Seating) -> None:
    """Play a table's games to their end, from wherever they stand."""
    if isinstance(table, Table) and are_simple(seating.players):
        play_out(table, seating.players, seating.numbers)
        return
    for _ in turns(table, seating):
        pass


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
    """The same for games that have begun."""
    finish(table, seat_sides(table, (first, second), names, swapped))
    return table


def seat_sides(table: Table, sides: Sequence[Side], names: Sequence[Names], swapped: np.ndarray | None) -> Seating:
    players: list[Contestant] = []
    labels: list[str] = []
    by_order = np.empty((2, table.rules.seats), np.int64)  # with partners as given, and the other way round
    for side, (given, name) in enumerate(zip(sides, names, strict=True)):
        team: tuple[Contestant, ...] = members(given)
        _check_side(team, table.rules)
        numbers = len(players) + np.arange(len(team))
        by_order[:, table.rules.seats_of(side)] = numbers, numbers[::-1]
        players += team
        labels += (members(name) * len(team))[: len(team)]
    orders = np.zeros(len(table), np.int64) if swapped is None else swapped.astype(np.int64)
    return Seating(players, labels, by_order.take(orders, axis=0))


def check_player(player: object) -> None:
    if not (is_agent(player) or isinstance(player, Cheater)):
        raise BriscolaError(f"a player is an object with choose(views), as load_agent gives, not {quoted(player)}")


def _check_side(team: tuple[Contestant, ...], rules: Rules) -> None:
    if not 1 <= len(team) <= len(rules.seats_of(0)):
        allowed = "one player" if rules.seats == 2 else "one player or two"
        raise BriscolaError(f"a side in {rules.name} is {allowed}, not {len(team)}")
    for player in team:
        check_player(player)
        if isinstance(player, Cheater):
            require_two_seats(rules, "a player that is shown the other hand")


def moves_of(player: Contestant, name: str, table: Any, rows: Ints, views: Any) -> Ints:
    if isinstance(player, Cheater):
        return player.peek(views, table.other_hands(rows))
    return pick_cards(player, views, name)
