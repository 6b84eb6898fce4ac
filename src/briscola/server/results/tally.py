"""From running totals to the record, with an interval that one tab cannot make look certain."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from briscola.arena.stats import clopper_pearson
from briscola.server.schemas import Record, Tally

_PATH = re.compile(r"^opponent:[^@]*[/\\][^@]*")  # release 1.1.0 stored part of an agent's path, if that had an @ in it


class Totals(NamedTuple):
    games: int
    ai_wins: int
    draws: int
    tabs: int
    squares: int  # the sum of each tab's games, squared


def record_of(slices: Mapping[str, Totals]) -> Record:
    """The record, from the totals of each slice that has games."""
    public: dict[str, list[Totals]] = {}
    for name, totals in sorted(slices.items()):
        public.setdefault(_PATH.sub("opponent:model", name), []).append(totals)
    tallies = {name: tally_of(Totals(*map(sum, zip(*parts, strict=True)))) for name, parts in public.items()}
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
    score, size = (wins + draws / 2) / games, games**2 / squares
    _, low, high = clopper_pearson(size * score, size)
    losses = games - wins - draws
    return Tally(games=games, ai_wins=wins, draws=draws, ai_losses=losses, tabs=tabs, score=score, interval=(low, high))
