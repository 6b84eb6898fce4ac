"""A table: what its log adds up to.

A place is a chair at the table. A seat is a position in one game, where seat 0 leads. The lead moves on by one place
each game, so the two are the same only in the first.
"""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, NamedTuple, Self

from briscola.game.protocol import Playable
from briscola.tables.chance import commitment
from briscola.tables.errors import TableError
from briscola.tables.names import PROGRAM
from briscola.tables.occupant import Entry, Occupant
from briscola.tables.variants import Results, Variant, variant_named

LOG_VERSION = 2
MOST_SEATS = 5
AWAY_SECONDS = 12
WAIT_SECONDS = 60
"""How long the others wait for someone who is away or idle, before they may go on without them."""


class LoggedMove(NamedTuple):
    place: int
    move: str
    by_stand_in: bool


@dataclass(frozen=True)
class TableGame:
    """One game at a table."""

    number: int
    first_step: int
    variant: Variant
    salt: str
    commitment: str
    game: Playable
    moves: tuple[LoggedMove, ...] = ()
    names: tuple[str, ...] = ()  # by seat, as they were at the first move
    _shown: dict[int | None, dict[str, Any]] = field(default_factory=dict, init=False, compare=False, repr=False)

    @cached_property
    def returns(self) -> tuple[float, ...] | None:
        """By place, once the game is over."""
        paid = self.game.returns
        return None if paid is None else tuple(paid[self.seat_of(place)] for place in range(self.variant.seats))

    def shown_to(self, seat: int | None) -> dict[str, Any]:
        """Making a view is most of a state's cost, and a seat asks for the same one several times."""
        if seat not in self._shown:
            self._shown[seat] = self.variant.show(self.game, seat)
        return self._shown[seat]

    def place_of(self, seat: int) -> int:
        return (seat + self.number) % self.variant.seats

    def seat_of(self, place: int) -> int:
        return (place - self.number) % self.variant.seats


@dataclass(frozen=True)
class LiveTable:
    """Tables are immutable. `after` gives the next one, and keeps the entry in `unsaved` for the store."""

    id: str
    rules: str = ""
    target: int = 1  # the length of a match, as its variant counts it
    players: tuple[Occupant, ...] = ()  # by place
    started: bool = False
    rounds: tuple[TableGame, ...] = ()  # of this match
    arrivals: int = 0  # the people who have ever taken a seat
    version: int = 0  # the entries so far
    unsaved: tuple[Entry, ...] = ()
    # Presence is no part of the log. These are in seconds since 1970.
    now: int = 0
    seen: tuple[int, ...] = (0,) * MOST_SEATS
    waiting_since: int = 0  # for those in `awaited`

    @property
    def variant(self) -> Variant:
        return variant_named(self.rules)

    @property
    def round(self) -> TableGame:
        return self.rounds[-1]

    @property
    def game(self) -> Playable:
        return self.round.game

    @property
    def step(self) -> int:
        return self.round.first_step + len(self.round.moves)

    @property
    def places(self) -> list[int]:
        """By seat in this game."""
        return [self.round.place_of(seat) for seat in range(len(self.players))]

    @property
    def people(self) -> list[int]:
        """The places that people hold."""
        return [place for place, player in enumerate(self.players) if player.is_person]

    @property
    def results(self) -> Results:
        places = self.places
        return [[paid[place] for place in places] for one in self.rounds if (paid := one.returns)]

    @property
    def mover(self) -> int | None:
        """The place to move, if a game is being played."""
        return self.round.place_of(self.game.seat) if self.started and not self.game.finished else None

    @property
    def bot_to_move(self) -> str | None:
        """The level at which BriscolAI must move now, for a bot or as a stand-in. It never plays on alone."""
        if (place := self.mover) is None or not any(player.is_playing for player in self.players):
            return None
        return "champion" if self.players[place].stand_in else self.level_at(place)

    @property
    def next_game_is_wanted(self) -> bool:
        return any(player.ready and player.is_playing for player in self.players)

    @property
    def awaited(self) -> list[int]:
        """The people whom the others are waiting for: to move, or to agree to the next game."""
        if self.next_game_is_wanted:
            return [
                place for place, one in enumerate(self.players) if one.is_playing and not (one.ready or one.successor)
            ]
        place = self.mover
        return [place] if place is not None and self.players[place].is_playing else []

    def level_at(self, place: int) -> str | None:
        """A bot's level. Only opponents get weaker: a person's known partner plays as `expert` at least."""
        level = self.players[place].level
        if level in ("beginner", "club") and (partner := self.variant.partner_of(place)) is not None:
            return level if self.players[partner].level else "expert"
        return level

    def is_away(self, place: int, seconds: int = AWAY_SECONDS) -> bool:
        return self.players[place].is_person and self.now - self.seen[place] > seconds

    def is_overdue(self, place: int) -> bool:
        """Whether a person has been away or idle for so long that the others may go on without them."""
        kept_waiting = self.now - self.waiting_since > WAIT_SECONDS and place in self.awaited
        return kept_waiting or self.players[place].idle or self.is_away(place, WAIT_SECONDS)

    def holder_of(self, key_hash: str) -> tuple[int, Occupant]:
        """The place that a key holds, now or from the next game, and the person whose key it is."""
        for place, player in enumerate(self.players):
            for person in (player, player.successor):
                if person and person.key_hash == key_hash:
                    return place, person
        raise TableError("wrong_key", "this key holds no seat at this table")

    def after(self, kind: str, **fields: Any) -> Self:
        entry = {"kind": kind, **fields}
        return replace(self, **self._apply(entry), version=self.version + 1, unsaved=(*self.unsaved, entry))

    def reading(self, entry: Entry) -> Self:
        """The table after an entry that is already stored."""
        return replace(self, **self._apply(entry), version=self.version + 1)

    def _apply(self, entry: Entry) -> dict[str, Any]:
        """The fields that an entry changes."""
        players = list(self.players)
        if (by := entry.get("by")) is not None:
            players[by] = replace(players[by], changes=players[by].changes + 1)
        match entry:
            case {"kind": "open", "version": 1 | 2, "rules": rules, "target": target}:
                return {"rules": rules, "target": target, "players": (Occupant(),) * variant_named(rules).seats}
            case {"kind": "deal", "cards": cards, "salt": salt}:
                return self._dealt(cards, salt)
            case {"kind": "move", "move": move}:
                return {"rounds": (*self.rounds[:-1], self._moved(move))}
            case {"kind": "change_place", "by": by, "place": place}:
                players[place], players[by] = players[by], Occupant()
            case {"place": place}:
                players[place] = players[place].after(entry, self.version)
            case _:
                raise ValueError("this table's log is of a newer release")
        return {
            "players": tuple(players),
            "started": self.started or not any(player.is_open for player in players),
            "arrivals": self.arrivals + ("key_hash" in entry),
        }

    def _moved(self, move: str) -> TableGame:
        place = self.round.place_of(self.game.seat)
        moves = (*self.round.moves, LoggedMove(place, move, self.players[place].stand_in))
        names = self.round.names or tuple(map(self._name_at, self.places))
        return replace(self.round, game=self.game.play(move), moves=moves, names=names)

    def _name_at(self, place: int) -> str:
        level = self.level_at(place)
        return f"{PROGRAM} ({level.title()})" if level else self.players[place].name or ""

    def _dealt(self, cards: list[str], salt: str) -> dict[str, Any]:
        """A deal is the one moment at which a seat passes from its owner to a successor."""
        number, step = (self.round.number + 1, self.step + 1) if self.rounds else (0, 0)
        dealt = TableGame(number, step, self.variant, salt, commitment(salt, cards), self.variant.deal(cards))
        goes_on = self.rounds and not self.variant.is_decided(self.results, self.target)
        return {
            "rounds": (*self.rounds, dealt) if goes_on else (dealt,),
            "players": tuple(replace(one.successor or one, ready=False, changes=0) for one in self.players),
        }
