"""The one card parser: our notation, and cards as people write them in English, Italian and Spanish."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from itertools import islice
from numbers import Integral

from briscola.game.cards import DECK, Card
from briscola.game.errors import BriscolaError, NotationError, quoted

CardLike = str | int

MAX_CARD_LENGTH = 64
MAX_LIST_LENGTH = 4096

_PLAIN: dict[object, Card] = {str(card): card for card in DECK}
_RANK_WORDS = (
    "a 1 ace one asso as uno",
    "2 two deuce due dos",
    "3 three tre tres",
    "4 four quattro cuatro",
    "5 five cinque cinco",
    "6 six sei seis",
    "7 seven sette siete",
    "j f jack knave page fante sota",
    "n c knight horse cavallo cavaliere caballo",
    "k r king re rey",
)
_RANKS = {word: rank for rank, words in enumerate(_RANK_WORDS) for word in words.split()}
_NUMBER_WORDS = {"8": "8 eight otto ocho", "9": "9 nine nove nueve", "10": "10 ten dieci diez"}
_NUMBER_WORDS |= {"11": "11 eleven undici once", "12": "12 twelve dodici doce"}
_NUMBERS = {word: number for number, words in _NUMBER_WORDS.items() for word in words.split()}
_COURT_NUMBERS = {"Italian": {"8": 7, "9": 8, "10": 9}, "Spanish": {"10": 7, "11": 8, "12": 9}}
_SUIT_WORDS = {
    "": ("d coins coin", "c cups cup", "s swords sword", "b clubs club batons baton"),
    "Italian": ("denari denaro danari ori", "coppe coppa", "spade spada", "bastoni bastone"),
    "Spanish": ("o oros oro", "copas copa", "e espadas espada", "bastos basto"),
}
_SUITS = {word: suit for lists in _SUIT_WORDS.values() for suit, words in enumerate(lists) for word in words.split()}
_TELLS = {"Italian": "di otto nove dieci undici dodici", "Spanish": "de ocho nueve diez once doce"}
_LANGUAGE = {word: name for name, tells in _TELLS.items() for word in " ".join((tells, *_SUIT_WORDS[name])).split()}
_ARTICLE = re.compile(r"^(?:(?:the|il|el|la)\s+|l['’])")


def parse_card(card: CardLike, field: str = "") -> Card:
    """Read one card, from text or from its id. `field` says in an error where the card stood."""
    if type(card) is Card:
        return card
    try:
        if isinstance(card, str):
            return _PLAIN.get(card) or _read(card)
        if isinstance(card, Integral) and not isinstance(card, bool):
            return Card(int(card))
        raise NotationError(f"{quoted(card)} is not a card")
    except NotationError as error:
        raise NotationError(f"{field}: {error}" if field else str(error)) from None


def parse_cards(cards: Iterable[CardLike] | str, field: str = "cards") -> tuple[Card, ...]:
    """Read up to 40 cards: a list, or one string with commas or spaces between them."""
    if isinstance(cards, str):
        if len(cards) > MAX_LIST_LENGTH:
            raise NotationError(f"{field}: longer than {MAX_LIST_LENGTH} characters")
        cards = (card for part in re.split(r"[,;|\n]", cards) for card in _split(part.split()))
    elif not isinstance(cards, Iterable) or isinstance(cards, Mapping | bytes):
        raise NotationError(f"{field}: expected a list of cards, got {quoted(cards)}")
    parsed = tuple([parse_card(card, field) for card in islice(cards, 41)])
    if len(parsed) > 40:
        raise BriscolaError(f"{field}: more than 40 cards")
    return parsed


def parse_deal(cards: Iterable[CardLike] | str) -> tuple[Card, ...]:
    """Read a whole deal: each of the 40 cards once."""
    deal = parse_cards(cards, "deal")
    refuse_repeats(deal, "the deal")
    if len(deal) != 40:
        missing = [str(card) for card in DECK if card not in deal]
        hint = f" (missing: {' '.join(missing)})" if len(missing) <= 5 else ""
        raise BriscolaError(f"a deal has 40 cards, not {len(deal)}{hint}")
    return deal


def refuse_repeats(cards: Sequence[Card], where: str) -> None:
    if len(set(cards)) < len(cards):
        twice = next(card for place, card in enumerate(cards) if card in cards[:place])
        raise BriscolaError(f"{twice} appears twice in {where}")


def _squeeze(text: str) -> str:
    """Lower case, without accents, spacing, a leading article or the punctuation that people put in cards."""
    text = "".join(char for char in unicodedata.normalize("NFKD", text) if unicodedata.category(char) != "Mn")
    text = re.sub(r"d['’](?=or)", "di", _ARTICLE.sub("", text.casefold().strip()))
    return re.sub(r"[\s\-‐–—_.:/'\"‘’“”()\[\]\ufeff\u200b]", "", text)


@cache
def _spellings() -> dict[str, tuple[str, str, str]]:
    """Every squeezed spelling, with its rank word, linking word and suit word."""
    pairs = [(rank, suit) for rank in (*_RANKS, *_NUMBERS) for suit in _SUITS]
    spellings = {suit + rank: (rank, "", suit) for rank, suit in pairs if len(suit) > 1 or rank.isdigit()}
    for link in ("of", "di", "de", ""):
        spellings |= {rank + link + suit: (rank, link, suit) for rank, suit in pairs}
    del spellings["re"]  # the Italian king with no suit, not R + e
    return spellings


def _read(text: str) -> Card:
    squeezed = _squeeze(text) if len(text) <= MAX_CARD_LENGTH else ""
    if squeezed not in _spellings():
        raise NotationError(f"{quoted(text)} {_why_not(squeezed)}")
    words = rank, _, suit = _spellings()[squeezed]
    if rank in _RANKS:
        return DECK[10 * _SUITS[suit] + _RANKS[rank]]
    languages = {_LANGUAGE[word] for word in words if word in _LANGUAGE} or _COURT_NUMBERS.keys()
    ranks = {_COURT_NUMBERS[language].get(_NUMBERS[rank]) for language in languages}
    match [rank for rank in ranks if rank is not None]:
        case [court]:
            return DECK[10 * _SUITS[suit] + court]
        case []:
            raise NotationError(f"{quoted(text)} is not a card: the {min(languages)} deck has no {_NUMBERS[rank]}")
    jack, king = (DECK[10 * _SUITS[suit] + court] for court in (7, 9))
    raise NotationError(f"{quoted(text)} is ambiguous: 10 is the Italian king ({king}) and the Spanish jack ({jack})")


def _why_not(squeezed: str) -> str:
    if squeezed == "c":
        return "is ambiguous: a lone C could be cups, coins, clubs or cavallo; give a rank and a suit, such as 3c"
    if squeezed in _RANKS or squeezed in _NUMBERS:
        return "is not a card: it has no suit"
    if squeezed in _SUITS:
        return "is not a card: it has no rank"
    if squeezed.startswith(("q", "regina", "reina")):
        return "is not a card: there is no queen; the courts are jack (J), knight (N) and king (K)"
    return "is not a card: write a rank (A 2-7 J N K) and a suit (d c s b), such as Ad, or a name like 'tre di coppe'"


def _split(words: list[str]) -> list[str]:
    """Group words into cards, taking the longest spelling that leaves the rest readable."""
    readable: dict[int, list[str]] = {len(words): []}
    spans: dict[int, list[int]] = {}
    for start in range(len(words)):
        ends = range(min(len(words), start + 4), start, -1)
        spans[start] = [end for end in ends if _squeeze(" ".join(words[start:end])) in _spellings()]
    for start in reversed(spans):
        if end := next((end for end in spans[start] if end in readable), None):
            readable[start] = [" ".join(words[start:end]), *readable[end]]
    if 0 in readable:
        return readable[0]
    start = 0
    while spans[start]:
        start = spans[start][0]
    end = next((end for end in range(start + 1, len(words)) if spans[end]), len(words))
    return [" ".join(words[start:end])]  # the unreadable part alone, for the error to name
