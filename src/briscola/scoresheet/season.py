"""A season's table: each player's games, score, accuracy and luck, over many reviews."""

import csv
import io
from collections.abc import Iterable
from dataclasses import asdict, dataclass, fields
from typing import Any

from briscola.analysis.grades import marks_of
from briscola.analysis.ledger import rounded
from briscola.analysis.review import Review
from briscola.game.documents import as_text
from briscola.scoresheet.headings import identity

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


def standings(reviews: Iterable[Review]) -> list[Standing]:
    """The table, best score first. A name is one player in any case and with or without accents."""
    seats: dict[str, list[tuple[str, Review, int]]] = {}
    for one in reviews:
        for seat in range(one.seats if one.result is not None else 0):
            name = one.players[seat] if one.players else f"Player {seat + 1}"
            seats.setdefault(identity(name), []).append((name, one, seat))
    return sorted(map(_standing, seats.values()), key=lambda row: (-row.score, row.games, row.player))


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


def _standing(games: list[tuple[str, Review, int]]) -> Standing:
    results = [abs(seat % 2 - (one.result or 0)) for _, one, seat in games]
    marks = marks_of(move for _, one, seat in games for move in one.moves if move.seat == seat)
    return Standing(
        player=games[0][0],
        games=len(games),
        won=results.count(1),
        drawn=results.count(0.5),
        lost=results.count(0),
        score=float(sum(results)),
        accuracy=marks.accuracy,
        luck=rounded(sum(one.ledger.seen_by(seat % 2).cards for _, one, seat in games)),
        estimated=any(one.doubt for _, one, _ in games),
    )
