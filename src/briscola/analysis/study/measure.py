"""Run the study's shards, and boil them down to its findings: one JSON document, and a table of deals."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from briscola.analysis.study import findings, games, plan, published
from briscola.analysis.study.conclusion import conclude
from briscola.analysis.study.plan import Cast, Sizes
from briscola.analysis.study.verdicts import judge_claims
from briscola.arena.editions import release
from briscola.arena.entrants import Entrant
from briscola.arena.seeding import cut
from briscola.arena.shards import Runner
from briscola.arena.store import Arrays
from briscola.chiamata.rules import SEATS
from briscola.game.rules import CHIAMATA, RULE_SETS, Rules

FORMAT = "briscola-luck-study"
VERSION = 3

Bars = Callable[[str], AbstractContextManager[Callable[..., None]]]
"""Opens a progress bar with a label. What it yields is called with (done, total, note)."""

_SHARD_GAMES = 2000
_SLOW_SHARD_GAMES = 50
_DEAR_SHARD_GAMES = 100  # where every draw is priced, or every choice played out


class Job(NamedTuple):
    function: Callable[..., Arrays]
    arguments: tuple[Any, ...]
    deals: int
    shard: int  # deals in each
    note: str
    games_a_deal: int


class Study(NamedTuple):
    findings: findings.Findings
    ranges: Arrays  # of each deal: see `games`
    values: Arrays


Pair = tuple[Entrant, Entrant]
Matches = dict[Pair, np.ndarray]
"""Each pair's [deals, 2] points: the first player's, from both seats."""


def run_study(
    cast: Cast, sizes: Sizes, seed: int, runner: Runner, bars: Bars | None = None, command: str | None = None
) -> Study:
    """The findings depend on the cast, the sizes and the seed, and never on who runs the shards."""
    parts = _Parts(cast, sizes, seed, runner, bars)
    shares, skill = parts.shares(), parts.skill()
    chiamata_shares, chiamata_skill = parts.chiamata()
    matches = parts.matches()
    ledger = parts.ledger(matches)
    ranges, values = parts.open_deals()
    decided = parts.decided()
    alone = parts.self_play()
    replays = parts.replays()

    table, floors = parts.table(cast.best, cast.worst), parts.floors()

    def beside_published(pairs: list[Pair]) -> list[findings.Findings]:
        rows = zip(published.TABLE, pairs, strict=True)
        return [findings.reproduction(pairing, _labels(pair), matches[pair]) for pairing, pair in rows]

    found: findings.Findings = {
        "format": FORMAT,
        "version": VERSION,
        "release": release(),
        "command": command,
        "seed": seed,
        "games": parts.games,
        "roles": {role: entrant.label for role, entrant in cast.roles.items()},
        "digests": {entrant.label: entrant.digest for entrant in cast.everyone},
        "design": plan.DESIGN,
        "shares": shares + chiamata_shares,
        "skill": skill,
        "chiamata_skill": chiamata_skill,
        "ledger": ledger,
        "reproduction": beside_published(table),
        "published_recipe": beside_published(parts.table(cast.published_best, cast.published_worst))[1:],
        "floor": [findings.match(_labels(pair), matches[pair]) for pair in floors],
        "wins_of_worst": findings.wins_of_worst(matches[cast.worst, cast.baseline], matches[floors[0]], ranges),
        "open_deals": findings.open_deals(ranges, values["points"], alone[cast.strong]["points"]),
        "decided": decided,
        "cards": [findings.cards(player.label, arrays) for player, arrays in alone.items()],
        "replays": replays,
        "gaps": findings.gaps([(_labels(pair), matches[pair]) for pair in dict.fromkeys(parts.ladder() + table)]),
    }
    return Study({**found, "conclusion": conclude(found), "claims": judge_claims(found)}, ranges, values)


@dataclass
class _Parts:
    """Who meets whom in each part of the study, and the running of it."""

    cast: Cast
    sizes: Sizes
    seed: int
    runner: Runner
    bars: Bars | None
    games: int = 0  # played so far

    def table(self, best: Entrant, worst: Entrant) -> list[Pair]:
        """The published table's pairs, with these two learners."""
        roles = self.cast.roles | {"best": best, "worst": worst}
        return [(roles[pairing.first], roles[pairing.second]) for pairing in published.TABLE]

    def floors(self) -> list[Pair]:
        cast = self.cast
        return [(cast.floor, other) for other in dict.fromkeys([cast.baseline, cast.best, cast.strong])]

    def ladder(self) -> list[Pair]:
        cast = self.cast
        return self._strong_against([cast.baseline, cast.rule_bot, cast.best, *cast.ladder])

    def equals(self) -> list[Entrant]:
        """Those who play themselves."""
        return list(dict.fromkeys([self.cast.strong, self.cast.rule_bot, self.cast.baseline]))

    def shares(self) -> list[findings.Findings]:
        """Equal players under every rule set, and then the strong one against a person and against itself."""
        pairs = [
            (player, player) for rules in RULE_SETS.values() for player in _named(rules, *plan.PEOPLE, plan.CARELESS)
        ]
        pairs += [(self.cast.strong, other) for other in (pairs[0][0], self.cast.strong)]
        pairs = list({(a.rules, a, b): (a, b) for a, b in pairs}.values())
        jobs = [_dear_job(games.choices, (a, b, a.rules), self.sizes.share_games(a, b)) for a, b in pairs]
        played = self._run("The cards' share", jobs)
        return [
            findings.share(pair[0].rules, _labels(pair), arrays) for pair, arrays in zip(pairs, played, strict=True)
        ]

    def chiamata(self) -> tuple[list[findings.Findings], findings.Findings]:
        """Its shares, and what the expert earns among club players."""
        expert, *players = _named(CHIAMATA, plan.EXPERT, *plan.PEOPLE, plan.CARELESS)
        deals, pair = self.sizes.chiamata.of(), (expert, players[0])
        jobs = [_job(games.chiamata_replays, (player,), deals, plan.CHIAMATA_REPLAYS) for player in players]
        *replays, match = self._run("Chiamata", [*jobs, _job(games.chiamata_match, pair, deals, SEATS)])
        shares = [
            findings.share(CHIAMATA, _labels((player, player)), arrays, plan.CHIAMATA_REPLAYS)
            for player, arrays in zip(players, replays, strict=True)
        ]
        return shares, findings.chiamata_match(_labels(pair), match["points"])

    def skill(self) -> list[findings.Findings]:
        """What the same steps in skill earn under each rule set."""
        pairs = [
            _named(rules, plan.EXPERT, other) for rules in RULE_SETS.values() for other in (*plan.PEOPLE, plan.CARELESS)
        ]
        jobs = [_job(games.match, (a, b, a.rules), self.sizes.match.of(), 2) for a, b in pairs]
        return [
            {"rules": a.rules, **findings.match(_labels((a, b)), arrays["points"])}
            for (a, b), arrays in zip(pairs, self._run("Rule sets", jobs), strict=True)
        ]

    def matches(self) -> Matches:
        cast = self.cast
        tables = self.table(cast.best, cast.worst) + self.table(cast.published_best, cast.published_worst)
        pairs = list(dict.fromkeys(tables + self.floors() + self.ladder()))
        played = self._run("Matches", [_job(games.match, pair, self.sizes.match.of(*pair), 2) for pair in pairs])
        return {pair: arrays["points"] for pair, arrays in zip(pairs, played, strict=True)}

    def ledger(self, matches: Matches) -> list[findings.Findings]:
        """The strong player against itself comes first."""
        pairs = [(player, player) for player in self.equals()] + self.ladder()
        jobs = [_dear_job(games.ledger, pair, self.sizes.ledger.of(*pair)) for pair in pairs]
        return [
            findings.ledger(_labels(pair), arrays, None if pair[0] == pair[1] else matches[pair])
            for pair, arrays in zip(pairs, self._run("Ledgers", jobs), strict=True)
        ]

    def open_deals(self) -> list[Arrays]:
        any_play = Job(games.ranges, (), self.sizes.ranges.of(), 250, "any play", 0)
        perfect_play = Job(games.values, (), self.sizes.values.of(), 25, "perfect play", 0)
        return self._run("Open deals", [any_play, perfect_play])

    def decided(self) -> list[findings.Findings]:
        """The study's own margin for a sound card comes first. The others get a quarter of its deals."""
        deals = self.sizes.tries.of(self.cast.strong)
        sizes = {plan.SOUND: deals} | dict.fromkeys(plan.OTHER_MARGINS, max(4, deals // 4))
        jobs = [_job(games.tries, (self.cast.strong, margin), size, 3 * plan.TRIES) for margin, size in sizes.items()]
        return list(map(findings.decided, sizes, self._run("Sound tries", jobs)))

    def self_play(self) -> dict[Entrant, Arrays]:
        jobs = [_job(games.self_play, (player,), self.sizes.self_play.of(player), 1) for player in self.equals()]
        return dict(zip(self.equals(), self._run("What cards give", jobs), strict=True))

    def replays(self) -> list[findings.Findings]:
        cast, games_an_opening = self.cast, plan.DECKS * plan.REPLAYS
        pairs = [(player, player) for player in self.equals()]
        pairs += self._strong_against([cast.best, cast.rule_bot, cast.baseline])
        tables = [(*pair, plan.SLIP) for pair in pairs] + [(*pairs[0], slip) for slip in plan.OTHER_SLIPS]
        jobs = [_job(games.replays, table, self.sizes.openings.of(*table[:2]), games_an_opening) for table in tables]
        return [
            findings.replays(_labels((a, b)), slip, arrays["points"])
            for (a, b, slip), arrays in zip(tables, self._run("Replayed deals", jobs), strict=True)
        ]

    def _strong_against(self, others: list[Entrant]) -> list[Pair]:
        return [(self.cast.strong, other) for other in dict.fromkeys(others) if other != self.cast.strong]

    def _run(self, label: str, jobs: Sequence[Job]) -> list[Arrays]:
        self.games += sum(job.deals * job.games_a_deal for job in jobs)
        with self.bars(label) if self.bars else nullcontext(lambda *_: None) as report:
            return _run(jobs, self.seed, self.runner, report)


def _named(rules: str | Rules, *names: str) -> list[Entrant]:
    return [Entrant.named(name, rules) for name in names]


def _labels(pair: Pair) -> tuple[str, str]:
    return pair[0].label, pair[1].label


def _job(function: Callable[..., Arrays], arguments: tuple[Any, ...], deals: int, games_a_deal: int) -> Job:
    players = [argument for argument in arguments if isinstance(argument, Entrant)]
    shard_games = _SLOW_SHARD_GAMES if any(player.slow for player in players) else _SHARD_GAMES
    note = " against ".join(player.label for player in players)
    return Job(function, arguments, deals, max(1, shard_games // games_a_deal), note, games_a_deal)


def _dear_job(function: Callable[..., Arrays], arguments: tuple[Any, ...], deals: int) -> Job:
    """One costly game on each deal, in small shards."""
    job = _job(function, arguments, deals, 1)
    return job._replace(shard=min(job.shard, _DEAR_SHARD_GAMES))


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
