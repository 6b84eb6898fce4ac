"""The words that head a sheet's columns, in English, Italian and Spanish."""

import re
from collections.abc import Sequence
from functools import lru_cache

from briscola.game.spellings import plain_letters


def _phrases(text: str) -> frozenset[str]:
    return frozenset(phrase.strip() for phrase in text.split(","))


# "Mano" and "presa" head a trick's number or a player's name. The cells under them tell which.
TRICK = _phrases("trick, round, hand, turn, mano, presa, giro, turno, giocata, baza, ronda, jugada, n, no, nr, num")
LEADER = _phrases(
    "leader, lead, leads, led, led by, who led, who leads, first, first player, starter, starts, "
    "di mano, mano, primo, primo di mano, apre, chi apre, inizia, chi inizia, esce, "
    "sale, quien sale, salida, abre, empieza, primero"
)
WINNER = _phrases(
    "winner, won, wins, won by, who won, taken by, taker, trick winner, "
    "vincitore, vince, chi vince, vinta da, prende, chi prende, presa, presa da, "
    "ganador, ganadora, gana, quien gana, ganada por"
)
POINTS = _phrases("points, pts, trick points, score, value, punti, punteggio, valore, puntos, tantos, valor")
BRISCOLA = _phrases(
    "briscola, trump, trumps, face up, faceup, scoperta, triunfo, triunfos, boca arriba, muestra, pinta, vida, vira"
)
PLACES = (
    _phrases("1, 1st, 1a, first, lead, led, leader, prima, primo, apertura, uscita, attacco, primera, primero, salida"),
    _phrases(
        "2, 2nd, 2a, second, answer, reply, response, follow, follower, responder, "
        "seconda, secondo, risposta, segunda, segundo, respuesta"
    ),
    _phrases("3, 3rd, 3a, third, terza, terzo, tercera, tercero"),
    _phrases("4, 4th, 4a, fourth, quarta, quarto, cuarta, cuarto"),
)
"""What heads the first card of a trick, the second, and so on."""
WHOLE_TRICK = _phrases("cards, moves, play, plays, played, cards played, carte, carte giocate, cartas, cartas jugadas")
LOSER = _phrases("loser, losing, winning, perdente, vincente, perdedor, perdedora")
SPARE_CARD = _phrases("winning, winner, vincente, ganadora, draw, draws, drawn, drew, pesca, pescata, roba, robada")
"""Words in the heading of a column that repeats cards which the other columns give."""
GAME = _phrases("game, match, deal, partita, smazzata, partida, juego, game no, game number, n partita, n partida")
YES_OR_NO = _phrases("yes, no, si")
_ABOUT_A_CARD = _phrases("card, number, rank, value, suit, carta, numero, valore, seme, valor, palo, naipe")
_LINKS = _phrases("of, di, de, del")
_KEYWORDS = frozenset().union(TRICK, LEADER, WINNER, POINTS, BRISCOLA, WHOLE_TRICK, GAME) - {"n", "no", "primo"}


@lru_cache(maxsize=1024)
def key(text: str) -> str:
    """Text as these lists have it: plain words, with one space between them. A long text has none."""
    return " ".join(re.findall(r"[^\W_]+", plain_letters(re.sub(r"[º°]|\(.*\)", " ", text)))) if len(text) < 60 else ""


def is_keyword(cell: str) -> bool:
    return key(cell) in _KEYWORDS


def place_in_trick(heading: str) -> int | None:
    """0 if it heads a trick's first card, 1 for the second, and so on."""
    return next((place for place, words in enumerate(PLACES) if key(owner(heading)) in words), None)


def is_about_cards(heading: str) -> bool:
    """Whether it heads a trick's cards, or the one in some later place of the trick."""
    return key(heading) in WHOLE_TRICK or (bool(place_in_trick(heading)) and not heading.isdecimal())


@lru_cache(maxsize=1024)
def owner(heading: str) -> str:
    """Whose card a column holds, or which: "North" for `North_Suit`, "Anna" for `Anna's card`, "1" for `Carta 1`."""
    words = re.sub(r"(?i)^(card|carta)(?=\d)|(?<=[a-z])(?-i:(?=Card|Number|Rank|Suit))|_", r"\1 ", heading).split()
    kept = [word for word in words if key(word.strip("()")) not in _ABOUT_A_CARD]
    if len(kept) == len(words):
        return heading
    if len(kept) > 1 and key(kept[0]) in _LINKS:
        del kept[0]
    return re.sub(r"['’]s$", "", " ".join(kept).strip(" -:"))


def owners(headings: Sequence[str]) -> list[str]:
    """The owner of each column of cards. A word such as "carta" that only some of them have is part of a name."""
    return list(map(owner, headings) if all(owner(heading) != heading for heading in headings) else headings)
