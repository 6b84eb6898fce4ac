"""One ledger over all the games of a match: who had the cards, and who played better.

The lead changes from game to game, so the sides here are not the games' own. Side 0 is the player's, whatever its seat.
"""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from briscola.analysis.grades import Marks, marks_of
from briscola.analysis.ledger import Ledger, total_of
from briscola.analysis.review import Review, review_game
from briscola.analysis.verdict import Verdict, Voice, match_verdict
from briscola.game.documents import read_json
from briscola.game.errors import BriscolaError, quoted
from briscola.game.record import Game
from briscola.game.rules import side_of
from briscola.net.modelfile import ModelPath

MOST_GAMES = 9
"""In one request: a match to three wins, with room for drawn games."""


@dataclass(frozen=True)
class MatchReview:
    reviews: tuple[Review, ...]
    sides: tuple[int, ...]  # the player's in each game

    @property
    def ledgers(self) -> list[Ledger]:
        """Each game's, for the player."""
        return [one.ledger.seen_by(side) for one, side in zip(self.reviews, self.sides, strict=True)]

    @property
    def ledger(self) -> Ledger:
        """It adds up to the player's score in games, a draw counting half."""
        return total_of(self.ledgers)

    @property
    def verdict(self) -> tuple[Verdict, Verdict]:
        """The player's, and the other side's."""
        voice = Voice.of(0, self.reviews[0].seats, None)
        ledger, marks = self.ledger, (self.side_marks(0), self.side_marks(1))
        return match_verdict(ledger, marks, 0, voice), match_verdict(ledger, marks, 1, voice)

    def side_marks(self, side: int) -> Marks:
        games = zip(self.reviews, self.sides, strict=True)
        return marks_of(move for one, players in games for move in one.moves if move.side == players ^ side)

    def to_dict(self) -> dict[str, Any]:
        sides = self.side_marks(0), self.side_marks(1)
        games = [
            {
                "points": [one.game.points[side], one.game.points[1 - side]],
                "result": ledger.end,
                "ledger": ledger.to_dict(),
                "verdict": one.verdict[side].to_dict(),
            }
            for one, side, ledger in zip(self.reviews, self.sides, self.ledgers, strict=True)
        ]
        return {
            "result": sum(game["result"] for game in games),
            "ledger": self.ledger.to_dict(),
            "verdict": [verdict.to_dict() for verdict in self.verdict],
            "accuracy": [marks.accuracy for marks in sides],
            "choices": [marks.choices for marks in sides],
            "games": games,
        }


def review_match(games: Sequence[Game], seats: Sequence[int], model: ModelPath | None = None) -> MatchReview:
    """Review finished games as one match, given the player's seat in each."""
    _check(games, seats)
    return MatchReview(tuple(review_game(game, model) for game in games), tuple(map(side_of, seats)))


def read_match(data: str | bytes) -> tuple[list[Game], list[int]]:
    """The games and the player's seats in `{"games": [record, ...]}`. A record's `player_seat` is 0 unless given."""
    document = read_json(data, "the match")
    records = document.get("games") if isinstance(document, dict) else None
    if not isinstance(records, list) or not 1 <= len(records) <= MOST_GAMES:
        raise BriscolaError(f'the match needs "games": a list of 1 to {MOST_GAMES} game records')
    games = []
    for number, record in enumerate(records, 1):
        try:
            games.append(Game.from_json(json.dumps(record)))
        except BriscolaError as error:
            raise BriscolaError(f"game {number} of the match: {error}") from None
    seats = [record.get("player_seat", 0) for record in records]
    _check(games, seats)
    return games, seats


def _check(games: Sequence[Game], seats: Sequence[int]) -> None:
    if not (isinstance(games, Sequence) and isinstance(seats, Sequence) and 0 < len(games) == len(seats)):
        raise BriscolaError("a match takes a list of games, and a list of the player's seat in each")
    for number, (game, seat) in enumerate(zip(games, seats, strict=True), 1):
        if not (isinstance(game, Game) and game.finished):
            raise BriscolaError(f"game {number} of the match is not a finished game")
        if type(seat) is not int or not 0 <= seat < game.seats:
            raise BriscolaError(f"game {number} of the match has no seat {quoted(seat)}")
