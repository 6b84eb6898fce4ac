"""Run the study's shards, and boil them down to its findings: one JSON document, and a table of deals."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext
from typing import Any, NamedTuple

import numpy as np

import briscola
from briscola.analysis.study import findings, games, published
from briscola.analysis.study.plan import DECKS, OTHER_SLIPS, REPLAYS, SLIP, Cast, Sizes
from briscola.analysis.study.verdicts import judge_claims
from briscola.arena.entrants import Entrant
from briscola.arena.shards import Runner, cut
from briscola.arena.store import Arrays

FORMAT = "briscola-luck-study"
VERSION = 1

Bars = Callable[[str], AbstractContextManager[Callable[..., None]]]
"""Opens a progress bar with a label. What it yields is called with (done, total, note)."""

_SHARD_GAMES = 2000
_SLOW_SHARD_GAMES = 50


class Job(NamedTuple):
    function: Callable[..., Arrays]
    arguments: tuple[Any, ...]
    deals: int
    shard: int
    note: str


class Study(NamedTuple):
    findings: findings.Findings
    ranges: Arrays  # of each deal: see `games`
    values: Arrays


def run_study(cast: Cast, sizes: Sizes, seed: int, runner: Runner, bars: Bars | None = None) -> Study:
    """The findings depend on the cast, the sizes and the seed, and never on who runs the shards."""

    def run(label: str, jobs: Sequence[Job]) -> list[Arrays]:
        with bars(label) if bars else nullcontext(lambda *_: None) as report:
            return _run(jobs, seed, runner, report)

    roles, strong = cast.roles, cast.strong
    table = [(roles[pairing.first], roles[pairing.second]) for pairing in published.TABLE]
    floors = [(cast.floor, other) for other in dict.fromkeys([cast.baseline, cast.best, strong])]
    rivals = dict.fromkeys([cast.baseline, cast.rule_bot, cast.best, *cast.ladder])
    ladder = [(strong, other) for other in rivals if other != strong]
    pairs = list(dict.fromkeys(table + floors + ladder))
    played = run("Matches", [_job(games.match, pair, sizes.match.of(*pair), 2) for pair in pairs])
    matches = {pair: arrays["points"] for pair, arrays in zip(pairs, played, strict=True)}

    ranges, values = run(
        "Open deals",
        [
            Job(games.ranges, (), sizes.ranges.of(), 250, "any play"),
            Job(games.values, (), sizes.values.of(), 25, "perfect play"),
        ],
    )

    equals = list(dict.fromkeys([strong, cast.rule_bot, cast.baseline]))
    alone = run("What cards give", [_job(games.self_play, (one,), sizes.self_play.of(one), 1) for one in equals])

    unequals = [
        (strong, other) for other in dict.fromkeys([cast.best, cast.rule_bot, cast.baseline]) if other != strong
    ]
    tables = [(one, one, SLIP) for one in equals] + [(a, b, SLIP) for a, b in unequals]
    tables += [(strong, strong, slip) for slip in OTHER_SLIPS]
    jobs = [_job(games.replays, table, sizes.openings.of(*table[:2]), DECKS * REPLAYS) for table in tables]
    replayed = run("Replayed deals", jobs)

    found: findings.Findings = {
        "format": FORMAT,
        "version": VERSION,
        "release": briscola.__version__,
        "seed": seed,
        "games": sum(arrays["points"].size for arrays in played + alone + replayed),
        "roles": {role: entrant.label for role, entrant in roles.items()},
        "digests": {entrant.label: entrant.digest for entrant in cast.everyone},
        "design": {"slip": SLIP, "decks": DECKS, "replays": REPLAYS},
        "reproduction": [
            findings.reproduction(pairing, _labels(pair), matches[pair])
            for pairing, pair in zip(published.TABLE, table, strict=True)
        ],
        "floor": [findings.match(_labels(pair), matches[pair]) for pair in floors],
        "wins_of_worst": findings.wins_of_worst(matches[cast.worst, cast.baseline], matches[floors[0]], ranges),
        "open_deals": findings.open_deals(ranges, values["points"], alone[0]["points"]),
        "cards": [findings.cards(one.label, arrays) for one, arrays in zip(equals, alone, strict=True)],
        "replays": [
            findings.replays(_labels((a, b)), slip, arrays["points"])
            for (a, b, slip), arrays in zip(tables, replayed, strict=True)
        ],
        "gaps": findings.gaps([(_labels(pair), matches[pair]) for pair in dict.fromkeys(ladder + table)]),
    }
    return Study({**found, "claims": judge_claims(found)}, ranges, values)


def _labels(pair: tuple[Entrant, Entrant]) -> tuple[str, str]:
    return pair[0].label, pair[1].label


def _job(function: Callable[..., Arrays], arguments: tuple[Any, ...], deals: int, games_a_deal: int) -> Job:
    players = [argument for argument in arguments if isinstance(argument, Entrant)]
    shard_games = _SLOW_SHARD_GAMES if any(player.slow for player in players) else _SHARD_GAMES
    note = " against ".join(player.label for player in players)
    return Job(function, arguments, deals, max(1, shard_games // games_a_deal), note)


def _run(jobs: Sequence[Job], seed: int, runner: Runner, report: Callable[..., None]) -> list[Arrays]:
    """Each job's arrays, joined over its shards."""
    shards = [list(cut(job.deals, job.shard, seed)) for job in jobs]
    results, done, total = [], 0, sum(map(len, shards))
    for job, its_shards in zip(jobs, shards, strict=True):
        parts = []
        report(done, total, job.note)
        for arrays in runner.map(job.function, its_shards, *job.arguments):
            parts.append(arrays)
            done += 1
            report(done, total, job.note if done < total else "")
        results.append({name: np.concatenate([part[name] for part in parts]) for name in parts[0]})
    return results
