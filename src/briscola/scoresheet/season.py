"""A season's table: each player's games, score, accuracy and luck, over many reviews."""

import csv
import io
from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass, fields
from itertools import starmap
from typing import Any

from briscola.analysis.grades import marks_of
from briscola.analysis.ledger import rounded
from briscola.analysis.review import Review
from briscola.game.documents import as_text
from briscola.game.errors import BriscolaError
from briscola.game.rules import side_of
from briscola.scoresheet.names import identity, is_placeholder

VERSION = 1


@dataclass(frozen=True)
class Standing:
    """One player's finished games. Score and luck are in games, a draw counting half."""

    player: str
    games: int
    won: int
    drawn: int
    lost: int
    score: float
    accuracy: float | None
    """Over all of the player's real choices; None with too few."""
    luck: float
    """What the cards brought the player's side."""
    estimated: bool
    """Whether accuracy and luck rest on hands that a scoresheet left open."""


def people_of(players: Sequence[str] | None) -> dict[int, str]:
    """The seats of a game that can be added up by person, and their names. A game with none is refused."""
    people = {seat: name for seat, name in enumerate(players or ()) if not is_placeholder(name)}
    if not people:
        raise BriscolaError('it names no players, and a seat is not a person: add a Players line, or "players"')
    if len(set(map(identity, people.values()))) < len(people):
        raise BriscolaError(f"two of its players have one name ({', '.join(people.values())}): tell them apart")
    return people


def by_person(reviews: Iterable[Review]) -> dict[str, list[tuple[Review, int]]]:
    """Each person's finished games, with their seat in each. Case and accents make no other person."""
    finished = [one for one in reviews if one.result is not None]
    names: dict[str, str] = {}
    games: dict[str, list[tuple[Review, int]]] = {}
    for one in finished:
        players = one.game.players or [""] * one.seats
        alone = {seat: name or f"Player {seat + 1}" for seat, name in enumerate(players)}
        for seat, name in (people_of(players) if len(finished) > 1 else alone).items():
            games.setdefault(names.setdefault(identity(name), name), []).append((one, seat))
    return games


def standings(reviews: Iterable[Review]) -> list[Standing]:
    """The table, best score first."""
    return sorted(starmap(_standing, by_person(reviews).items()), key=lambda row: (-row.score, row.games, row.player))


def standings_to_dict(table: list[Standing]) -> dict[str, Any]:
    return {"format": "briscola-season", "version": VERSION, "players": [asdict(row) for row in table]}


def standings_to_csv(table: list[Standing]) -> str:
    """Names are quoted, and none can be read as a formula."""
    text = io.StringIO()
    writer = csv.DictWriter(
        text, ["version", *(field.name for field in fields(Standing))], quoting=csv.QUOTE_NONNUMERIC
    )
    writer.writeheader()
    for row in table:
        writer.writerow(
            asdict(row) | {"version": VERSION, "player": as_text(row.player), "estimated": int(row.estimated)}
        )
    return text.getvalue()


def _standing(player: str, games: list[tuple[Review, int]]) -> Standing:
    results = [abs(side_of(seat) - (one.result or 0)) for one, seat in games]
    marks = marks_of(move for one, seat in games for move in one.moves if move.seat == seat)
    return Standing(
        player=player,
        games=len(games),
        won=results.count(1),
        drawn=results.count(0.5),
        lost=results.count(0),
        score=float(sum(results)),
        accuracy=marks.accuracy,
        luck=rounded(sum(one.ledger.seen_by(side_of(seat)).luck for one, seat in games)),
        estimated=any(one.doubt for one, _ in games),
    )
