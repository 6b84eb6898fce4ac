"""Cards in a sheet's cells, with the spellings that only a whole sheet can settle: `asso di briscola`, `KC`, `Re`."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple, Self

from briscola.game.cards import SUIT_NAMES
from briscola.game.spellings import find_spelling, split_cards
from briscola.scoresheet.rows import BLANK

_TRUMPS = re.compile(r"(?i)(?<=\w )(?:briscola|triunfos?|trumps?)\b")
_INITIALS = re.compile(r"(?i)\b(x?(?:[akqj2-9]|10))([hdscboe])\b")
_LONE_RE = re.compile(r"(?i)\bre\b(?![\s_.:/-]*(?:di\b|de\b|of\b|[a-z]{3}|[a-z]\b|[♦♢♥♡♠♤♣♧]))")
_MAY_NEED_RESPELLING = re.compile(r"[hq]|re\b|briscola|tr[iu]")
_SYMBOLS = {"h": "♥", "d": "♦", "s": "♠", "c": "♣"}
_INITIALS_OF_ANY_PACK = re.compile(r"(?i)(?:[akqj2-9]|10)h|q[dsc]|re")
_FIGURES = re.compile(r"[\d\s.,:/%-]+")
_WORD = re.compile(r"[^\s,;|/+&?•*\-‐–—]+")
_LONGEST_TRICK = 150
_LONGEST_CARD = 5
"""In words, as in "x the seven of swords"."""
_MOST_MOVES = 8


class Dialect(NamedTuple):
    trump: int = 0
    french: bool = False
    """Whether initials are those of a French pack, where C is clubs and not cups."""
    spanish: bool = False
    """Whether they are Spanish, so that `Re` is the rey de espadas and not an Italian king with no suit."""

    @classmethod
    def of(cls, texts: Iterable[str], trump: int = 0) -> Self:
        """French, if it has a heart or a queen and no B for batons. Spanish, if it has an O or an E for a suit."""
        letters = set("".join(map("".join, _INITIALS.findall(" ; ".join(texts)))).lower())
        return cls(trump, bool(letters & {"h", "q"}) and "b" not in letters, bool(letters & {"o", "e"}))

    def respell(self, text: str) -> str:
        """The text as the parser of cards knows it."""
        text = _TRUMPS.sub(SUIT_NAMES[self.trump], text)
        if self.spanish:
            text = _LONE_RE.sub("Ke", text)
        if self.french:
            return _INITIALS.sub(lambda found: found[1] + _SYMBOLS.get(found[2].lower(), found[2]), text)
        return text

    def turns(self, text: str) -> list[list[str]]:
        """The moves in a text, a list for each turn: any exchanges, and then the card. A blank is an empty list."""
        turns: list[list[str]] = [[]]
        for part in re.split(r"(\?+)", self.respell(text)):
            if "?" in part:
                turns.append([])
            elif not BLANK.fullmatch(part.strip()):
                for move in split_cards(part.strip(" \t-–—•*")):
                    turns[-1].append(move)
                    if not ((spelling := find_spelling(move)) and spelling.exchange):
                        turns.append([])
        turns = turns if turns[-1] else turns[:-1]
        if len(turns) == 1 and re.match(r"\s*[-–—,;/]", text):  # nothing, beside the dash or comma of a lone card
            return [[], *turns]
        return [*turns, []] if len(turns) == 1 and re.search(r"[-–—,;/]\s*$", text) else turns


ANY = Dialect(french=True, spanish=True)
"""Reads whatever some sheet could mean as a card, for telling cards from other text."""


@lru_cache(maxsize=4096)
def count_cards(text: str) -> int:
    """How many cards a text holds, if it holds nothing else and no more than a trick. An exchange is no card."""
    if not 1 < len(text) < _LONGEST_TRICK or _FIGURES.fullmatch(text):
        return 0
    if spelling := find_spelling(text):
        return not spelling.exchange
    if text.isalnum():
        return len(text) < 4 and _INITIALS_OF_ANY_PACK.fullmatch(text) is not None
    cards = 0
    for part in re.split("[,;|]", text):
        if (found := _cards_in(_words(part), _MOST_MOVES)) is None:
            return 0
        cards += found
    return cards


def starts_with_card(text: str) -> bool:
    words = _words(text[:60])[:_LONGEST_CARD]
    return any(find_spelling(" ".join(words[:end])) for end in range(1, len(words) + 1))


def _words(text: str) -> list[str]:
    return _WORD.findall(ANY.respell(text) if _MAY_NEED_RESPELLING.search(text.lower()) else text)


def _cards_in(words: list[str], most: int) -> int | None:
    """None unless the words are all moves, at most so many. Unlike `split_cards`, it is quick to say no."""
    if not words:
        return 0
    for end in range(1, 1 + min(len(words), _LONGEST_CARD) if most else 0):
        if end > 1 and all(map(find_spelling, words[end - 2 : end])):
            break  # two cards never make one
        if spelling := find_spelling(" ".join(words[:end])):
            rest = _cards_in(words[end:], most - 1)
            if rest is None and words[end].lower() in ("and", "e", "ed", "y"):
                rest = _cards_in(words[end + 1 :], most - 1)
            if rest is not None:
                return rest + (not spelling.exchange)
    return None
