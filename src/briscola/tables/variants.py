"""The games that a table can host. The rest of this package knows a game only as a `Playable`, and asks here."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Protocol

from briscola.game.notation import parse_move
from briscola.game.protocol import Playable
from briscola.game.record import Game
from briscola.game.rules import Rules, rules_named

Results = Sequence[Sequence[float]]
"""What each finished game of a match paid, by seat in the game that is on the table now."""


class Variant(Protocol):
    """How a game is dealt, shown to a seat, and scored over a match."""

    @property
    def name(self) -> str: ...

    @property
    def seats(self) -> int: ...

    def deal(self, cards: Sequence[str]) -> Playable: ...

    def parse(self, move: str) -> object:
        """A move in any spelling, as `Playable.legal` would list it."""

    def partner_of(self, seat: int) -> int | None:
        """A partner who is known to all from the start."""

    def show(self, game: Any, seat: int | None) -> dict[str, Any]:
        """A state's keys for this game. It may read only the seat's view, and with no seat, nothing."""

    def record(self, game: Any) -> dict[str, Any]: ...

    def is_decided(self, results: Results, target: int) -> bool:
        """Whether the match is over."""

    def score(self, results: Results, target: int) -> dict[str, Any]:
        """A state's keys for the match."""


@dataclass(frozen=True)
class TwoSides:
    """Briscola for two, or in pairs. The first side to win `target` games takes the match."""

    rules: Rules

    @property
    def name(self) -> str:
        return self.rules.name

    @property
    def seats(self) -> int:
        return self.rules.seats

    def deal(self, cards: Sequence[str]) -> Game:
        return Game(cards, rules=self.name)

    def parse(self, move: str) -> object:
        return parse_move(move, "move")

    def partner_of(self, seat: int) -> int | None:
        return self.rules.partner_of(seat)

    def show(self, game: Game, seat: int | None) -> dict[str, Any]:
        if seat is None:
            return {"hand": [], "briscola": None, "moves": [], "partner": None, "legal": [], "points": [0, 0]}
        view = game.view(seat)
        return {
            "hand": _names(view.hand),
            "briscola": str(view.briscola),
            "moves": _names(view.moves),
            "partner": None if self.partner_of(seat) is None or view.deck_size else _names(view.partner),
            "legal": _names(view.legal),
            "points": list(game.points),
        }

    def record(self, game: Game) -> dict[str, Any]:
        return game.to_dict()

    def is_decided(self, results: Results, target: int) -> bool:
        return target in self._wins(results)

    def score(self, results: Results, target: int) -> dict[str, Any]:
        wins = self._wins(results)
        winner = wins.index(target) if target in wins else None
        return {"match": {"target": target, "wins": wins, "draws": len(results) - sum(wins), "winner": winner}}

    def _wins(self, results: Results) -> list[int]:
        """By side."""
        return [sum(paid[self.rules.seats_of(side)[0]] > 0 for paid in results) for side in (0, 1)]


@lru_cache(maxsize=16)
def variant_named(rules: str) -> Variant:
    return TwoSides(rules_named(rules))


def _names(moves: Iterable[object]) -> list[str]:
    return [str(move) for move in moves]
