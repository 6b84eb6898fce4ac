"""Cards as people write them in English, Italian and Spanish: the words, and where one card ends in a list."""

import re
import unicodedata
from functools import cache, lru_cache
from typing import NamedTuple

from briscola.game.errors import NotationError, quoted

MAX_CARD_LENGTH = 64
JACK, KNIGHT, KING = 7, 8, 9
COURT_NUMBERS = {
    "Italian": {8: JACK, 9: KNIGHT, 10: KING},
    "Spanish": {10: JACK, 11: KNIGHT, 12: KING},
    "Triestine": {11: JACK, 12: KNIGHT, 13: KING},
}


def _numbered(lists: tuple[str, ...], start: int = 0) -> dict[str, int]:
    return {word: number for number, words in enumerate(lists, start) for word in words.split()}


_RANKS = _numbered(
    (
        "a 1 ace one asso as uno",
        "2 two deuce due dos",
        "3 three tre tres",
        "4 four quattro cuatro",
        "5 five cinque cinco",
        "6 six sei seis",
        "7 seven sette siete",
        "j f jack knave page fante sota",
        "n c knight horse cavallo cavaliere caballo cav cab",
        "k r king re rey",
    )
)
_NUMBERS = _numbered(
    (
        "8 eight otto ocho",
        "9 nine nove nueve",
        "10 ten dieci diez",
        "11 eleven undici once",
        "12 twelve dodici doce",
        "13 thirteen tredici trece",
    ),
    start=8,
)
_QUEENS = ("q", "queen", "regina", "reina", "dama")
_NEUTRAL_SUITS = (
    "d coins coin gold golds",
    "c cups cup cop",
    "s swords sword spa spad",
    "b batons baton sticks stick bast",
)
_ITALIAN_SUITS = ("denari denaro danari ori den", "coppe coppa copp", "spade spada", "bastoni bastone mazze mazza")
_SPANISH_SUITS = ("o oros oro", "copas copa", "e espadas espada esp", "bastos basto")
_LATIN_SUITS = _numbered(_NEUTRAL_SUITS) | _numbered(_ITALIAN_SUITS) | _numbered(_SPANISH_SUITS)
_FRENCH_SUITS = _numbered(
    (
        "♦ ♢ diamonds diamond quadri diamantes",
        "♥ ♡ hearts heart cuori corazones",
        "♠ ♤ picche picas",
        "♣ ♧ fiori treboles",
    )
)
_SUITS_OF_BOTH_PACKS = {"spades": 2, "clubs": 3, "club": 3}
_SUITS = _LATIN_SUITS | _FRENCH_SUITS | _SUITS_OF_BOTH_PACKS
_ITALIAN_WORDS = {"di", "otto", "nove", "dieci", "undici", "dodici", "tredici", *_numbered(_ITALIAN_SUITS)}
_SPANISH_WORDS = {"de", "ocho", "nueve", "diez", "once", "doce", "trece", *_numbered(_SPANISH_SUITS)}

_ARTICLE = re.compile(r"^(?:(?:the|il|el|la)\s+|l['’])")
_ELISION = re.compile(r"d['’](?=or)")
_SPACING = re.compile(r"[\s\-‐–—_.:/'\"‘’“”()\[\]\ufeff\u200b]")
_EXCHANGE = re.compile(r"\s*[xX×]")
_FILE_MARKS = re.compile(r"(?<!\d)0(?=\d)|(?:png|jpe?g|svg|gif|webp)$")
_NUMBER_AND_NAME = re.compile(r"([0-9]{1,2})(\D{5,})")
_CONJUNCTIONS = {"and", "e", "ed", "y"}
_MOST_WORDS = 5  # "x the seven of swords"


class Spelling(NamedTuple):
    """What one card's text says. A court written as a number has no rank until its deck is known."""

    suit: int
    rank: int | None
    number: int = 0
    language: str = ""
    """Of a numbered court: "Italian" or "Spanish", if its words are all of one of these."""
    exchange: bool = False

    @property
    def suit_letter(self) -> str:
        return _NEUTRAL_SUITS[self.suit][0]


def spelling_of(text: str) -> Spelling:
    """Read one card, or `x` and a card."""
    if spelling := find_spelling(text):
        return spelling
    raise NotationError(f"{quoted(text)} {_why_not(_squeeze(text) if len(text) <= MAX_CARD_LENGTH else '')}")


def find_spelling(text: str) -> Spelling | None:
    """The same, with None for text that is not a card."""
    return _find(text) if len(text) <= MAX_CARD_LENGTH else None


def suit_named(text: str) -> int | None:
    """The suit that a text names, if it gives no rank."""
    return _SUITS.get(_squeeze(text)) if len(text) <= MAX_CARD_LENGTH else None


def split_cards(text: str) -> list[str]:
    """The text of each card in a list. Where a part is not readable, its first bad stretch stands for it."""
    cards: list[str] = []
    for part in re.split(r"[,;|\n]", text):
        pieces = re.sub(r"[-‐–—/+&]", " ", part).split()
        grouped = _grouped(part.split(), skipping=set())
        if grouped is None:  # only now, since a dash may stand inside a card, and "e" may mean espadas
            grouped = _grouped(pieces, skipping=_CONJUNCTIONS)
        cards += [_first_unreadable(pieces) or part.strip()] if grouped is None else grouped
    return cards


def plain_letters(text: str) -> str:
    """In lower case and without accents."""
    if text.isascii():
        return text.lower()
    return "".join(
        char for char in unicodedata.normalize("NFKD", text) if unicodedata.category(char) != "Mn"
    ).casefold()


@lru_cache(maxsize=4096)
def _find(text: str) -> Spelling | None:
    exchange = _EXCHANGE.match(text)
    squeezed = _squeeze(text[exchange.end() :] if exchange else text)
    spelling = _spellings().get(squeezed) or (
        _from_file_name(squeezed) if len(squeezed) > 3 or "0" in squeezed else None
    )
    return spelling._replace(exchange=True) if spelling and exchange else spelling


def _squeeze(text: str) -> str:
    """Plain letters, without spacing, a leading article or the punctuation that people put in cards."""
    if text.isascii() and text.isalnum():
        return text.lower()
    return _SPACING.sub("", _ELISION.sub("di", _ARTICLE.sub("", plain_letters(text).strip())))


def _from_file_name(squeezed: str) -> Spelling | None:
    """`01_denari.png`, or `10_Re_di_denari`, whose number must agree with its name."""
    name = _FILE_MARKS.sub("", squeezed)
    if name in _spellings():
        return _spellings()[name]
    if (parts := _NUMBER_AND_NAME.fullmatch(name)) and (named := _spellings().get(parts[2])):
        number = int(parts[1])
        ranks = [number - 1] if number < 8 else [courts.get(number) for courts in COURT_NUMBERS.values()]
        return named if named.rank is not None and named.rank in ranks else None
    return None


@cache
def _spellings() -> dict[str, Spelling]:
    """Every squeezed spelling."""
    spellings = {"settebello": Spelling(suit=0, rank=6)}
    pairs = [(rank, suit) for rank in (*_RANKS, *_NUMBERS, *_QUEENS, "donna") for suit in _SUITS]
    for rank, suit in pairs:
        if (len(suit) > 1 or rank.isdigit() or suit in _FRENCH_SUITS) and (spelling := _spell(rank, "", suit)):
            spellings[suit + rank] = spelling
    for link in ("of", "di", "de", ""):
        spellings |= {rank + link + suit: spelling for rank, suit in pairs if (spelling := _spell(rank, link, suit))}
    spellings |= {f"s{suit}": Spelling(_SUITS[suit], JACK) for suit in "oceb"}  # the sota, by its Spanish initials
    del spellings["re"]  # the Italian king with no suit, not R + e
    return spellings


def _spell(rank: str, link: str, suit: str) -> Spelling | None:
    if rank in _RANKS:
        return Spelling(_SUITS[suit], _RANKS[rank])
    if rank in _NUMBERS:
        italian, spanish = (bool(words & {rank, link, suit}) for words in (_ITALIAN_WORDS, _SPANISH_WORDS))
        if italian and suit == "oro" and _NUMBERS[rank] == 10 and rank != "diez" and link != "de":
            spanish = False  # "oro" is Italian too
        language = "" if italian == spanish else "Italian" if italian else "Spanish"
        return Spelling(_SUITS[suit], None, _NUMBERS[rank], language)
    # A French pack's queen is the middle court. The donna of a southern Italian deck is the lowest.
    if suit in _FRENCH_SUITS or (suit in _SUITS_OF_BOTH_PACKS and rank != "donna"):
        return Spelling(_SUITS[suit], KNIGHT)
    return Spelling(_SUITS[suit], JACK) if rank == "donna" and suit in _LATIN_SUITS else None


def _why_not(squeezed: str) -> str:
    if squeezed == "c":
        return "is ambiguous: a lone C could be cups, coins, clubs or cavallo; give a rank and a suit, such as 3c"
    if squeezed in _RANKS or squeezed in _NUMBERS or squeezed == "donna":
        return "is not a card: it has no suit"
    if squeezed in _SUITS:
        return "is not a card: it has no rank"
    if re.fullmatch(r"[akqj2-7]h|q[sdc]", squeezed):
        return "is not a card: there is no queen in the Latin suits, and no hearts; for a French pack write K♥ or Q♠"
    if squeezed.endswith(("briscola", "triunfo", "trump", "trumps")):
        return "is not a card: give the trump suit's own name"
    if squeezed.startswith(_QUEENS) and not squeezed.startswith("qua"):
        return "is not a card: there is no queen in the Latin suits; the courts are jack (J), knight (N) and king (K)"
    return "is not a card: write a rank (A 2-7 J N K) and a suit (d c s b), such as Ad, or a name like 'tre di coppe'"


def _card_ends(words: list[str], start: int) -> list[int]:
    """Where a card that starts at this word could end, the longest first."""
    ends = range(min(len(words), start + _MOST_WORDS), start, -1)
    found = [end for end in ends if find_spelling(" ".join(words[start:end]))]
    if found[-2:] == [start + 2, start + 1] and find_spelling(words[start + 1]):
        del found[-2]  # "7o Ro" is two cards, and not the 7 of "oro"
    return found


def _grouped(words: list[str], skipping: set[str]) -> list[str] | None:
    """Words grouped into cards, taking the longest spelling that leaves the rest readable."""
    readable: dict[int, list[str]] = {len(words): []}
    for start in reversed(range(len(words))):
        if end := next((end for end in _card_ends(words, start) if end in readable), None):
            readable[start] = [" ".join(words[start:end]), *readable[end]]
        elif words[start].casefold() in skipping and readable.get(start + 1):
            readable[start] = readable[start + 1]
    return readable.get(0)


def _first_unreadable(words: list[str]) -> str:
    start = 0
    while start < len(words):
        if ends := _card_ends(words, start):
            start = ends[0]
        elif words[start].casefold() in _CONJUNCTIONS and start + 1 < len(words):
            start += 1
        else:
            break
    end = next((end for end in range(start + 1, len(words)) if _card_ends(words, end)), len(words))
    return " ".join(words[start:end])
