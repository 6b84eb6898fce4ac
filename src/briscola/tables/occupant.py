"""Who is in one place at a table, and what the log's entries about that place do."""

from dataclasses import dataclass, replace
from typing import Any, NamedTuple

Entry = dict[str, Any]
"""One line of the log: its `kind`, and that kind's fields. Logs are stored, so a kind's meaning must never change."""


class Reaction(NamedTuple):
    id: int
    name: str
    time: int


@dataclass(frozen=True)
class Occupant:
    """A person, who has a key; a bot, which has a level; or nobody yet."""

    key_hash: str | None = None
    level: str | None = None
    name: str | None = None
    first_game: int = 0  # the number of the first game whose cards this key may see
    ready: bool = False
    stand_in: bool = False
    freed: bool = False  # the seat is on offer, though the key still works
    idle: bool = False  # they were connected when they were stood in for or freed, so connecting doesn't undo that
    successor: "Occupant | None" = None  # who has taken the freed seat, from the next deal
    reaction: Reaction | None = None
    changes: int = 0  # the entries that they have asked for in this game, other than moves
    knocker: "Occupant | None" = None  # only in version 1 logs, where "admit" gave this person the seat

    @property
    def is_person(self) -> bool:
        return self.key_hash is not None

    @property
    def is_playing(self) -> bool:
        """Whether this is a person who makes their own moves."""
        return self.is_person and not self.stand_in

    @property
    def taken(self) -> bool:
        return self.is_person or self.level is not None

    @property
    def is_open(self) -> bool:
        """Whether a newcomer may take this place."""
        return self.freed or not self.taken

    def after(self, entry: Entry, number: int) -> "Occupant":
        """The occupant after an entry about this place, which has this number in the log."""
        match entry:
            case {"kind": "sit", "key_hash": key_hash, "name": name}:
                return Occupant(key_hash, name=name)
            case {"kind": "take_over", "key_hash": key_hash, "name": name, "first_game": first_game}:
                return Occupant(key_hash, name=name, first_game=first_game, ready=True)
            case {"kind": "reserve", "key_hash": key_hash, "name": name, "first_game": first_game}:
                return replace(self, freed=False, successor=Occupant(key_hash, name=name, first_game=first_game))
            case {"kind": "withdraw"}:
                return replace(self, freed=self.stand_in, successor=None)
            case {"kind": "bot", "level": level}:
                return Occupant(level=level)
            case {"kind": "rise"}:
                return Occupant()
            case {"kind": "ready"}:
                return replace(self, ready=True)
            case {"kind": "react", "name": name, "time": time}:
                return replace(self, reaction=Reaction(number, name, time))
            case {"kind": "stand_in"}:
                return replace(self, stand_in=True, idle=entry.get("idle", False))
            case {"kind": "free", "idle": idle}:
                return replace(self, freed=True, idle=idle)
            case {"kind": "back"}:
                return replace(self, stand_in=False, freed=False, idle=False)
            case {"kind": "knock", "key_hash": key_hash, "name": name}:
                return replace(self, knocker=Occupant(key_hash, name=name or self.name))
            case {"kind": "allow" | "refuse"}:
                return self
            case {"kind": "admit"} if self.knocker:
                return replace(self, key_hash=self.knocker.key_hash, name=self.knocker.name)
        raise ValueError("this table's log is of a newer release")
