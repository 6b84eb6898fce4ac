"""The games that a table can host. The rest of this package knows a game only as a `Playable`, and asks here."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Protocol

from briscola import chiamata
from briscola.chiamata.moves import parse_move as parse_chiamata_move
from briscola.game.errors import BriscolaError
from briscola.game.notation import parse_move
from briscola.game.protocol import Playable
from briscola.game.record import Game
from briscola.game.rules import Rules, is_chiamata, rules_named

Results = Sequence[Sequence[float]]
"""What each finished game of a match paid, by seat in the game that is on the table now."""

_NO_CARDS: dict[str, Any] = {"hand": [], "briscola": None, "moves": [], "partner": None, "legal": []}


class Variant(Protocol):
    """How a game is dealt, shown to a seat, and scored over a match."""

    @property
    def name(self) -> str: ...

    @property
    def seats(self) -> int: ...

    def target(self, match: int | None, series: int | None) -> int:
        """The length of a match, from whichever of a new table's two options this game takes."""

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

    def target(self, match: int | None, series: int | None) -> int:
        if series is not None:
            raise BriscolaError(f'a series is for {chiamata.NAME}: for {self.name}, give the wins needed as "match"')
        return match or 1

    def deal(self, cards: Sequence[str]) -> Game:
        return Game(cards, rules=self.name)

    def parse(self, move: str) -> object:
        return parse_move(move, "move")

    def partner_of(self, seat: int) -> int | None:
        return self.rules.partner_of(seat)

    def show(self, game: Game, seat: int | None) -> dict[str, Any]:
        if seat is None:
            return {**_NO_CARDS, "points": [0, 0]}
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


class Chiamata:
    """Five seats, and sides that change with each call. A series is `target` games, and each seat has its own score."""

    name, seats = chiamata.NAME, chiamata.SEATS

    def target(self, match: int | None, series: int | None) -> int:
        if match not in (None, 1):
            raise BriscolaError(f'{self.name} has no match between sides: give the number of games as "series"')
        return series or 5

    def deal(self, cards: Sequence[str]) -> chiamata.Game:
        return chiamata.Game(cards)

    def parse(self, move: str) -> object:
        return parse_chiamata_move(move)

    def partner_of(self, seat: int) -> None:
        """The caller's partner is a secret, which a bot's change of level would give away."""

    def show(self, game: chiamata.Game, seat: int | None) -> dict[str, Any]:
        if seat is None:
            return {**_NO_CARDS, "points": [0] * self.seats, "chiamata": None}
        view = game.view(seat)
        return {
            **_NO_CARDS,
            "hand": _names(view.hand),
            "moves": _names(view.moves),
            "legal": _names(view.legal),
            "points": list(view.points),
            "chiamata": {
                "phase": view.phase,
                "movers": list(view.movers),
                "passed": list(view.passed),
                "bid": None if view.bid is None else str(view.bid),
                "caller": view.caller,
                "target": view.target,
                "stake": view.stake,
                "called": None if view.called is None else str(view.called),
                "partner": view.partner,
                "revealed": view.revealed_partner is not None,
                "returns": view.returns and list(view.returns),
            },
        }

    def record(self, game: chiamata.Game) -> dict[str, Any]:
        return game.to_dict()

    def is_decided(self, results: Results, target: int) -> bool:
        return len(results) >= target

    def score(self, results: Results, target: int) -> dict[str, Any]:
        totals = [sum(paid[seat] for paid in results) for seat in range(self.seats)]
        winners = [seat for seat, total in enumerate(totals) if total == max(totals)]
        decided = self.is_decided(results, target)
        series = {"games": target, "scores": results, "totals": totals, "winners": winners if decided else None}
        return {"match": None, "series": series}


@lru_cache(maxsize=16)
def variant_named(rules: str) -> Variant:
    return Chiamata() if is_chiamata(rules) else TwoSides(rules_named(rules))


def _names(moves: Iterable[object]) -> list[str]:
    return [str(move) for move in moves]
