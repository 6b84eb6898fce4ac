"""A duplicate match: every deal is played twice, with the sides swapped. For Chiamata, see `rotation.py`."""

from collections.abc import Callable

import numpy as np

from briscola.arena.entrants import Entrant, Team
from briscola.arena.play import Contestant, Side, members, play_deals
from briscola.arena.rotation import rotation_points
from briscola.arena.seeding import Shard, cut
from briscola.arena.stats import GamePointsTally, Tally
from briscola.arena.store import Arrays
from briscola.chiamata.rules import SEATS
from briscola.game.cards import Floats, Ints
from briscola.game.checks import whole_number
from briscola.game.rules import BRISCOLA, is_chiamata, rules_named

FAST_SHARD = 1000
SLOW_SHARD = 50
"""Games in a shard."""
MAX_GAMES = 10**9

LuckMeter = Callable[..., Floats]
"""Side 0's luck in finished games, given their deals, their moves, random numbers and `rules=`. Its mean is zero."""

# A shard's streams of random numbers. Stored shards depend on these numbers.
_AGENT_STREAMS = (0, 6)  # where each side's first agent starts, and its partner
_LUCK_STREAM = 4


def shard_games(*teams: Team) -> int:
    """Games in a shard: a few seconds' work at most. The workers never change it, nor the games."""
    return SLOW_SHARD if any(entrant.slow for team in teams for entrant in members(team)) else FAST_SHARD


def games_per_deal(rules: str) -> int:
    return SEATS if is_chiamata(rules) else 2


def play_pairs(shard: Shard, a: Team, b: Team, luck: LuckMeter | None = None, rules: str = BRISCOLA.name) -> Arrays:
    """Play a shard's deals with `a` as side 0, then as side 1.

    It gives `points` [deals, 2] and `luck` [deals, 2], which are a's by its side, and `moves` [deals, 2, most moves].
    """
    deals, tables = shard.deals(), []
    for half, teams in enumerate([(a, b), (b, a)]):
        first, second = fresh_sides(shard, half, teams, rules)
        names = labels(teams[0], rules), labels(teams[1], rules)
        tables.append(play_deals(first, second, deals, names, rules, swapped_partners(shard)))
    arrays: Arrays = {
        "points": np.stack([table.points[:, side] for side, table in enumerate(tables)], axis=1),
        "moves": np.stack([table.moves for table in tables], axis=1).astype(np.int8),
    }
    if luck:
        by_half = [
            luck(deals, table.moves, shard.rng(_LUCK_STREAM + half), rules=rules) for half, table in enumerate(tables)
        ]
        arrays["luck"] = np.stack([by_half[0], -by_half[1]], axis=1)
    return arrays


def fresh_sides(shard: Shard, half: int, teams: tuple[Team, Team], rules: str) -> list[tuple[Contestant, ...]]:
    """For one half of a shard, a new agent for every seat, so that none remembers a deal or a partner's hand."""
    sides = []
    for side, team in enumerate(teams):
        seeds = (shard.agent_seed(stream + 2 * half + side) for stream in _AGENT_STREAMS)
        sides.append(tuple(map(Entrant.load, lineup(team, rules), seeds)))
    return sides


def labels(team: Team, rules: str) -> tuple[str, ...]:
    return tuple(entrant.label for entrant in lineup(team, rules))


def lineup(team: Team, rules: str) -> tuple[Entrant, ...]:
    """An entrant for each of a side's seats."""
    return team if isinstance(team, tuple) else (team,) * len(rules_named(rules).seats_of(0))


def swapped_partners(shard: Shard) -> np.ndarray:
    """Partners change seats on every other deal, since the first of a side's seats plays before the second."""
    return (shard.start + np.arange(shard.size)) % 2 == 1


def duel(a: Side, b: Side, games: int = 1000, seed: int = 0, rules: str = BRISCOLA.name) -> Tally:
    """The results of `a` in a duplicate match between agent objects, played in this thread.

    In pairs, a side is one agent for both its seats, or a tuple of two partners. In Chiamata, `a` takes each seat of
    a deal in turn and `b` the other four, and the score is a's game points a game.
    """
    tally, per_deal = new_tally(rules), games_per_deal(rules)
    for shard in cut(deals_for(games, rules), FAST_SHARD // per_deal, whole_number(seed, "the seed")):
        tally.add(rotation_points(shard.deals(), a, b) if is_chiamata(rules) else _pair_points(shard, a, b, rules))
    return tally


def new_tally(rules: str) -> Tally:
    return GamePointsTally() if is_chiamata(rules) else Tally()


def deals_for(games: int, rules: str) -> int:
    """Each deal is played from every side, so the number of games is rounded up."""
    return -(-whole_number(games, "the number of games", 1, MAX_GAMES) // games_per_deal(rules))


def _pair_points(shard: Shard, a: Side, b: Side, rules: str) -> Ints:
    deals, swapped = shard.deals(), swapped_partners(shard)
    first, second = (play_deals(*sides, deals, rules=rules, swapped=swapped) for sides in [(a, b), (b, a)])
    return np.column_stack([first.board.points0, second.board.points1])
