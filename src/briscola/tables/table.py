"""A table: what its log adds up to.

A place is a chair at the table. A seat is a position in one game, where seat 0 leads. The lead moves on by one place
each game, so the two are the same only in the first.
"""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple, Self

from briscola.game.errors import BriscolaError
from briscola.game.protocol import Playable
from briscola.tables.chance import commitment
from briscola.tables.variants import Results, Variant, variant_named

LOG_VERSION = 1
AWAY_SECONDS = 12
REPLACEABLE_SECONDS = 60

Entry = dict[str, Any]
"""One line of the log: its `kind`, and the fields that `LiveTable._apply` reads."""


class TableError(BriscolaError):
    """Something that a table does not allow, or not now. `code` names the kind."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code


class Reaction(NamedTuple):
    id: int
    name: str
    time: int


@dataclass(frozen=True)
class Occupant:
    """Who is in a place: a person, who has a key; a bot, which has a level; or nobody yet."""

    key_hash: str | None = None
    level: str | None = None
    name: str | None = None
    stand_in: bool = False
    ready: bool = False
    reaction: Reaction | None = None
    knock: tuple[str, str | None] | None = None  # only to read logs that hold "knock" and "admit"

    @property
    def is_person(self) -> bool:
        return self.key_hash is not None

    @property
    def taken(self) -> bool:
        return self.is_person or self.level is not None


@dataclass(frozen=True)
class Round:
    """One game at a table."""

    number: int
    first_step: int
    seats: int
    salt: str
    commitment: str
    game: Playable
    moves: tuple[tuple[int, str], ...] = ()  # each with the place that made it

    @cached_property
    def returns(self) -> tuple[float, ...] | None:
        """By place, once the game is over."""
        paid = self.game.returns
        return None if paid is None else tuple(paid[self.seat_of(place)] for place in range(self.seats))

    def place_of(self, seat: int) -> int:
        return (seat + self.number) % self.seats

    def seat_of(self, place: int) -> int:
        return (place - self.number) % self.seats


@dataclass(frozen=True)
class LiveTable:
    """Tables are immutable. `after` gives the next one, and keeps the entry in `unsaved` for the store."""

    id: str
    rules: str = ""
    target: int = 1  # the wins that take the match
    players: tuple[Occupant, ...] = ()  # by place
    rounds: tuple[Round, ...] = ()  # of this match
    version: int = 0  # the entries so far
    unsaved: tuple[Entry, ...] = ()
    # Presence is no part of the log. Both are in seconds since 1970.
    now: int = 0
    seen: tuple[int, ...] = (0, 0, 0, 0)

    @property
    def variant(self) -> Variant:
        return variant_named(self.rules)

    @property
    def round(self) -> Round:
        return self.rounds[-1]

    @property
    def game(self) -> Playable:
        return self.round.game

    @property
    def step(self) -> int:
        return self.round.first_step + len(self.round.moves)

    @property
    def started(self) -> bool:
        return all(player.taken for player in self.players)

    @property
    def people(self) -> list[int]:
        """The places that people hold."""
        return [place for place, player in enumerate(self.players) if player.is_person]

    @property
    def mover(self) -> int | None:
        """The place to move, if a game is being played."""
        return self.round.place_of(self.game.seat) if self.started and not self.game.finished else None

    @property
    def bot_to_move(self) -> str | None:
        """The level at which BriscolAI must move now, for a bot or as a stand-in."""
        if (place := self.mover) is None:
            return None
        return "champion" if self.players[place].stand_in else self.level_at(place)

    @property
    def places(self) -> list[int]:
        """By seat in this game."""
        return [self.round.place_of(seat) for seat in range(len(self.players))]

    @property
    def results(self) -> Results:
        places = self.places
        return [[paid[place] for place in places] for one in self.rounds if (paid := one.returns)]

    def level_at(self, place: int) -> str | None:
        """A bot's level. Only opponents get weaker: a person's known partner plays as `expert` at least."""
        level = self.players[place].level
        if level in ("beginner", "club") and (partner := self.variant.partner_of(place)) is not None:
            return level if self.players[partner].level else "expert"
        return level

    def is_away(self, place: int, seconds: int = AWAY_SECONDS) -> bool:
        return self.players[place].is_person and self.now - self.seen[place] > seconds

    def is_replaceable(self, place: int) -> bool:
        return self.is_away(place, REPLACEABLE_SECONDS) and not self.players[place].stand_in

    def place_with(self, key_hash: str) -> int:
        """The place that a key holds."""
        for place, player in enumerate(self.players):
            if player.key_hash == key_hash:
                return place
        raise TableError("wrong_key", "this key holds no seat at this table")

    def after(self, kind: str, **fields: Any) -> Self:
        entry = {"kind": kind, **fields}
        return replace(self, **self._apply(entry), version=self.version + 1, unsaved=(*self.unsaved, entry))

    def _apply(self, entry: Entry) -> dict[str, Any]:
        """The fields that an entry changes. Logs are stored, so what a kind of entry means must never change."""
        match entry:
            case {"kind": "open", "version": 1, "rules": rules, "target": target}:
                return {"rules": rules, "target": target, "players": (Occupant(),) * variant_named(rules).seats}
            case {"kind": "deal", "cards": cards, "salt": salt}:
                return self._dealt(cards, salt)
            case {"kind": "move", "move": move}:
                moves = (*self.round.moves, (self.round.place_of(self.game.seat), move))
                return {"rounds": (*self.rounds[:-1], replace(self.round, game=self.game.play(move), moves=moves))}
        place = entry.get("place", 0)
        player = _changed(self.players[place], entry, self.version)
        return {"players": (*self.players[:place], player, *self.players[place + 1 :])}

    def _dealt(self, cards: list[str], salt: str) -> dict[str, Any]:
        number, step = (self.round.number + 1, self.step + 1) if self.rounds else (0, 0)
        dealt = Round(number, step, len(self.players), salt, commitment(salt, cards), self.variant.deal(cards))
        goes_on = self.rounds and not self.variant.is_decided(self.results, self.target)
        return {
            "rounds": (*self.rounds, dealt) if goes_on else (dealt,),
            "players": tuple(replace(player, ready=False) for player in self.players),
        }


def _changed(player: Occupant, entry: Entry, number: int) -> Occupant:
    """A player after an entry about its place, which has this number in the log."""
    match entry, player.knock:
        case {"kind": "sit", "key_hash": key_hash, "name": name}, _:
            return Occupant(key_hash=key_hash, name=name)
        case {"kind": "bot", "level": level}, _:
            return Occupant(level=level)
        case {"kind": "rise"}, _:
            return Occupant()
        case {"kind": "ready"}, _:
            return replace(player, ready=True)
        case {"kind": "react", "name": name, "time": time}, _:
            return replace(player, reaction=Reaction(number, name, time))
        case {"kind": "stand_in"}, _:
            return replace(player, stand_in=True)
        case {"kind": "back"}, _:
            return replace(player, stand_in=False)
        case {"kind": "knock", "key_hash": key_hash, "name": name}, _:
            return replace(player, knock=(key_hash, name))
        case {"kind": "allow" | "refuse"}, _:
            return player
        case {"kind": "admit"}, (key_hash, name):
            return replace(player, key_hash=key_hash, name=name or player.name)
    raise ValueError("this table's log is of a newer release")
