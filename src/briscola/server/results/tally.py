"""From running totals to the record, with an interval that one tab cannot make look certain."""

from collections.abc import Mapping
from typing import NamedTuple

from scipy.special import betaincinv

from briscola.server.schemas import Record, Tally

CONFIDENCE = 0.95


class Totals(NamedTuple):
    games: int
    ai_wins: int
    draws: int
    tabs: int
    squares: int  # the sum of each tab's games, squared


def record_of(slices: Mapping[str, Totals]) -> Record:
    """The record, from the totals of each slice that has games."""
    tallies = {name: tally_of(totals) for name, totals in sorted(slices.items())}
    return Record(
        **tallies.get("all", Tally()).model_dump(),
        by_leader={"player": tallies.get("leader:player", Tally()), "ai": tallies.get("leader:ai", Tally())},
        show_hand=tallies.get("show_hand", Tally()),
        by_opponent={name.partition(":")[2]: tally for name, tally in tallies.items() if name.startswith("opponent:")},
    )


def tally_of(totals: Totals) -> Tally:
    """The score, and its Clopper-Pearson interval at Kish's effective sample size.

    That size takes the worst case, in which all of a tab's games come out alike: one tab counts as
    one game however much it plays, and n tabs of equal length count as n.
    """
    games, wins, draws, tabs, squares = totals
    score, size, tail = (wins + draws / 2) / games, games**2 / squares, (1 - CONFIDENCE) / 2
    won, lost = size * score, size * (1 - score)
    low = float(betaincinv(won, lost + 1, tail)) if won else 0.0
    high = float(betaincinv(won + 1, lost, 1 - tail)) if lost else 1.0
    losses = games - wins - draws
    return Tally(games=games, ai_wins=wins, draws=draws, ai_losses=losses, tabs=tabs, score=score, interval=(low, high))
