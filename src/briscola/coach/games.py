"""The positions that the chart is fitted to, and that puzzles are mined from."""

from collections.abc import Iterator

from briscola.agents.base import Agent
from briscola.arena.play import Decisions, seat_sides, turns
from briscola.game.batch import Table
from briscola.game.cards import Ints
from briscola.game.rules import Rules


def decisions(first: Agent, second: Agent, deals: Ints, rules: Rules) -> Iterator[Decisions]:
    """Play these deals, with `first` as side 0."""
    table = Table(deals, rules)
    return turns(table, seat_sides(table, (first, second), ("", ""), None))
