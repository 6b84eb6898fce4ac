"""People's names as a sheet writes them: which spellings are one person, and whom a cell means."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

_COMPASS = (("north", "nord", "norte"), ("east", "est", "este"), ("south", "sud", "sur"), ("west", "ovest", "oeste"))
_POINTS = {word: point for point, words in enumerate(_COMPASS) for word in words}
_ACCENTS = re.compile(r"(?<=[a-z])[\u0300-\u036f]+|['’`´\ufe0f]")
"""Only on Latin letters: in other scripts a mark makes another letter, and so another name."""
_PUNCTUATION = re.compile(r'[\s.,;:_()"/&+|\-–—]+')
_PLACEHOLDER = re.compile(r"(?:player|giocatore|jugador) ?\d")

VERSUS = re.compile(r"(?i)\s(?:against|versus|vs?\.?|contro|contra)\s")
AND = re.compile(r"(?i)\s(?:and|e|ed|y|with|con)\s|[&+]")


@lru_cache(maxsize=1024)
def identity(name: str) -> str:
    """The same text for every way to write one name: in any case, with or without accents and punctuation."""
    plain = _PUNCTUATION.sub(" ", _ACCENTS.sub("", unicodedata.normalize("NFKD", name).casefold())).strip()
    return _COMPASS[_POINTS[plain]][0] if plain in _POINTS else plain or name


def compass_point(name: str) -> int | None:
    """0 for north, and on round the table to 3 for west."""
    return _POINTS.get(identity(name))


def is_placeholder(name: str) -> bool:
    """Whether it only numbers a seat, as "Player 2" does."""
    return not name or bool(_PLACEHOLDER.fullmatch(identity(name)))


def player_named(name: str, players: Sequence[str]) -> int | None:
    """Which of the players a cell means: by the whole name, by its start, or by its last word, as "2" in "Player 2"."""
    written = identity(name)
    for fits in (
        lambda player: player == name,
        lambda player: identity(player) == written,
        lambda player: identity(player).startswith(written),
        lambda player: identity(player).split()[-1:] == written.split()[-1:],
    ):
        if len(found := [place for place, player in enumerate(players) if player and fits(player)]) == 1:
            return found[0]
    return None


def players_in(text: str, players: Sequence[str]) -> list[int]:
    """The players that a text names, in its order: by their whole names, or by a word that only one of them has."""
    words = [identity(player).split() for player in players]
    spellings = {
        word: place
        for place, own in enumerate(words)
        for word in own
        if len(word) > 2 and sum(word in other for other in words) == 1
    }
    spellings |= {" ".join(own): place for place, own in enumerate(words) if own}
    rest, found = f" {' '.join(map(identity, identity(text).split()))} ", []
    for spelling in sorted(spellings, key=len, reverse=True):
        if (at := rest.find(f" {spelling} ")) >= 0:
            found.append((at, spellings[spelling]))
            rest = rest.replace(f" {spelling} ", " " * (len(spelling) + 2), 1)
    return list(dict.fromkeys(place for _, place in sorted(found)))


def split_names(text: str, count: int) -> list[str]:
    """The names in a list. It is cut at commas first, and at words such as "and" only while that gives too few."""
    names = [text]
    for between in (r"[,;\t|]", VERSUS, r"\s[-–—]\s|/", AND, r"[-–—]"):
        names = [part.strip() for name in names for part in re.split(between, name) if part.strip()]
        if len(names) >= count:
            break
    return names
