"""A round robin of duplicate matches, and what it found."""

from collections.abc import Callable, Collection, Generator, Iterator, Sequence
from contextlib import AbstractContextManager, closing, nullcontext
from dataclasses import dataclass, field, replace
from numbers import Real
from pathlib import Path
from typing import Any, TextIO

from briscola.arena.adjusted import LuckTally
from briscola.arena.editions import rules_name, shipped_weights, weights_digest
from briscola.arena.entrants import Team, team_named
from briscola.arena.gamelog import GameLog, RotationLog, open_csv
from briscola.arena.match import (
    MAX_GAMES,
    LuckMeter,
    deals_for,
    games_per_deal,
    lineup,
    new_tally,
    play_pairs,
    shard_games,
)
from briscola.arena.play import members
from briscola.arena.ratings import Pairing, elo_ratings
from briscola.arena.rotation import play_rotations
from briscola.arena.seeding import Shard, cut
from briscola.arena.sequential import Verdict, anytime_estimate, verdict
from briscola.arena.shards import Runner, open_runner
from briscola.arena.stats import Estimate, Tally
from briscola.arena.store import Arrays
from briscola.game.checks import user_path, whole_number
from briscola.game.errors import BriscolaError, quoted
from briscola.game.rules import BRISCOLA, CHIAMATA, rules_named
from briscola.net.modelfile import read_model

MAX_WORKERS = 512


@dataclass(frozen=True)
class Settings:
    """The first four and `rules` decide the figures. The rest decide only where the work is done and written."""

    games: int = 10_000  # for each pairing; in a sequential test, the most
    seed: int = 0
    margin: float | None = None  # asks for a sequential test, in which a score this close to an even one is equal
    luck: LuckMeter | None = None  # asks for luck-adjusted figures too
    workers: int | None = None  # by default, one for each core
    cluster: str | None = None  # a Dask scheduler's address
    resume: Path | str | None = None  # a folder for finished shards
    csv: Path | str | TextIO | None = None  # where every game is written
    rules: str = "briscola"


@dataclass
class Match:
    """The results of entrant number `a` against entrant number `b`."""

    a: int
    b: int
    tally: Tally = field(default_factory=Tally)
    luck: LuckTally | None = None
    verdict: Verdict | None = None  # of a sequential test

    @property
    def score(self) -> Estimate:
        return anytime_estimate(self.tally.deals, self.tally.scale) if self.verdict else self.tally.score

    def pairing(self) -> Pairing:
        score, low, high = self.tally.deals.padded().mean, self.score.low, self.score.high
        return Pairing(self.a, self.b, score, max(high - score, score - low), self.tally.games)


@dataclass(frozen=True)
class Standings:
    names: list[str]
    seed: int
    matches: list[Match]
    reused: int  # shards that an earlier run had finished
    rules: str = "briscola"

    @property
    def rated(self) -> bool:
        """Elo is for games of two sides."""
        return self.rules != CHIAMATA

    def ratings(self) -> list[Estimate]:
        """Each entrant's Elo rating, with the last one at 0. There are none unless the game is `rated`."""
        return elo_ratings(len(self.names), [match.pairing() for match in self.matches]) if self.rated else []

    def ladder(self) -> list[tuple[str, Estimate]]:
        """The names and their ratings, best first."""
        return sorted(zip(self.names, self.ratings(), strict=self.rated), key=lambda entry: -entry[1].mean)

    def to_dict(self) -> dict[str, Any]:
        ratings = [
            {"agent": name, "elo": elo, "interval": interval}
            for name, (elo, *interval) in zip(self.names, self.ratings(), strict=self.rated)
        ]
        matches = [self._figures(match) for match in self.matches]
        return {"seed": self.seed, "rules": self.rules, "matches": matches, "ratings": ratings}

    def _figures(self, match: Match) -> dict[str, Any]:
        figures = {"a": self.names[match.a], "b": self.names[match.b], **match.tally.to_dict()}
        if match.verdict:
            figures |= {"interval": [match.score.low, match.score.high], "verdict": match.verdict}
        if match.luck:
            figures["luck_adjusted"] = match.luck.to_dict()
        return figures


def round_robin(
    names: Sequence[str], settings: Settings, progress: Callable[[int, int, str], None] = lambda *_: None
) -> Standings:
    """Play each named side against each other. `progress` gets the games done, their total, and a note."""
    _check(names, settings)
    rules = rules_name(settings.rules)
    teams = [team_named(name, rules) for name in names]
    entrants = [entrant for team in teams for entrant in members(team)]
    labels = _distinct(["+".join(entrant.label for entrant in members(team)) for team in teams])
    seated = [_seat_names(team, label, rules) for team, label in zip(teams, labels, strict=True)]
    # In this order, naming one more agent leaves the earlier pairings their deals and their finished shards.
    matches = [Match(a, b, new_tally(rules)) for b in range(len(names)) for a in range(b)]
    games = games_per_deal(rules) * deals_for(settings.games, rules)
    if settings.luck:
        read_model(shipped_weights("network", rules))  # so that the result cites it, though only workers measure luck
    resume = user_path(settings.resume, "resume") if settings.resume else None
    with _csv_file(settings.csv) as file, open_runner(entrants, settings.workers, settings.cluster, resume) as runner:
        log = _log(file, rules) if file else None
        for number, match in enumerate(matches):
            pair = labels[match.a], labels[match.b]
            with closing(_play(runner, match, (teams[match.a], teams[match.b]), number, settings)) as shards:
                for shard, arrays in shards:
                    if log:
                        log.add((seated[match.a], seated[match.b]), shard, arrays)
                    note = f"{pair[0]} {match.score.mean:{'+.2f' if rules == CHIAMATA else '.1%'}} against {pair[1]}"
                    progress(number * games + match.tally.games, len(matches) * games, note)
    return Standings(labels, settings.seed, matches, runner.reused, rules)


def _play(
    runner: Runner, match: Match, sides: tuple[Team, Team], number: int, settings: Settings
) -> Generator[tuple[Shard, Arrays], None, None]:
    """Fill in a match shard by shard. Each pairing has its own stretch of deals, so they are independent."""
    rules = rules_name(settings.rules)

    def shards() -> Iterator[Shard]:
        size = shard_games(*sides) // games_per_deal(rules)
        for shard in cut(deals_for(settings.games, rules), size, settings.seed):
            yield replace(shard, start=shard.start + number * MAX_GAMES)

    match.luck = LuckTally() if settings.luck else None
    basis = weights_digest("network" if settings.luck else None, rules)
    if rules == CHIAMATA:
        results = runner.map(play_rotations, shards(), *sides, basis=basis)
    else:
        other_rules = [] if rules == BRISCOLA.name else [rules]  # stored shards of `briscola` are filed without it
        results = runner.map(play_pairs, shards(), *sides, settings.luck, *other_rules, basis=basis)
    with closing(results):
        for shard, arrays in zip(shards(), results, strict=True):
            match.tally.add(arrays["points"])
            if match.luck:
                match.luck.add(arrays["points"], arrays["luck"])
            if settings.margin is not None:
                match.verdict = verdict(match.tally.deals, settings.margin, match.tally.scale)
            yield shard, arrays
            if match.verdict not in (None, "undecided"):
                return


def _seat_names(team: Team, label: str, rules: str) -> tuple[str, ...]:
    if isinstance(team, tuple):
        return tuple(entrant.label for entrant in team)
    return (label,) if rules == CHIAMATA else (label,) * len(lineup(team, rules))


def _log(file: TextIO, rules: str) -> GameLog | RotationLog:
    return RotationLog(file) if rules == CHIAMATA else GameLog(file, rules_named(rules))


def _csv_file(csv: Any) -> AbstractContextManager[TextIO | None]:
    return nullcontext(csv) if not csv or hasattr(csv, "write") else open_csv(user_path(csv, "csv"))


def _check(names: Sequence[str], settings: Settings) -> None:
    if isinstance(names, str) or not isinstance(names, Collection):
        raise BriscolaError(f'the agents must be a list of names, such as ["network", "random"], not {quoted(names)}')
    if len(names) < 2:
        raise BriscolaError("name at least two agents, such as: briscola arena network random")
    if not isinstance(settings, Settings):
        raise BriscolaError(f"the settings must be a Settings, such as Settings(games=1000), not {quoted(settings)}")
    whole_number(settings.seed, "the seed")
    whole_number(settings.workers or 1, "the number of workers", 1, MAX_WORKERS)
    for name, kind in (("margin", Real), ("luck", Callable), ("cluster", str)):
        if (value := getattr(settings, name)) is not None and not isinstance(value, kind):  # type: ignore[arg-type]
            raise BriscolaError(f"the setting {name} cannot be {quoted(value)}")
    if settings.luck and rules_name(settings.rules) == CHIAMATA:
        raise BriscolaError("luck-adjusted figures are not measured for chiamata")
    if deals_for(settings.games, settings.rules) < 2 and settings.luck:
        raise BriscolaError("luck-adjusted figures need at least 4 games")
    if settings.margin is not None and not 0 <= settings.margin < 0.5:
        raise BriscolaError(f"the margin must be at least 0 and under 50 points, not {100 * settings.margin:g}")


def _distinct(labels: list[str]) -> list[str]:
    """An agent may be named twice, and its second entry is then `name #2`."""
    repeats = [labels[: place + 1].count(label) for place, label in enumerate(labels)]
    return [label if repeat == 1 else f"{label} #{repeat}" for label, repeat in zip(labels, repeats, strict=True)]
