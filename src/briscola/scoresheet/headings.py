"""The words that head a sheet's columns and name its players, in English, Italian and Spanish."""

import re
from collections.abc import Sequence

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
COMPASS = (
    _phrases("north, nord, norte"),
    _phrases("east, est, este"),
    _phrases("south, sud, sur"),
    _phrases("west, ovest, oeste"),
)
_ABOUT_A_CARD = _phrases("card, number, rank, value, suit, carta, numero, valore, seme, valor, palo, naipe")
_LINKS = _phrases("of, di, de, del")
_KEYWORDS = frozenset().union(TRICK, LEADER, WINNER, POINTS, BRISCOLA, WHOLE_TRICK) - {"n", "primo"}


def key(text: str) -> str:
    """Text as these lists have it: plain words, with one space between them."""
    return " ".join(re.findall(r"[^\W_]+", plain_letters(re.sub(r"[º°]|\(.*\)", " ", text))))


def is_keyword(cell: str) -> bool:
    return key(cell) in _KEYWORDS


def is_about_cards(heading: str) -> bool:
    """Whether it heads a trick's cards, or the one in some place of the trick."""
    later_place = any(key(owner(heading)) in words for words in PLACES[1:])
    return key(heading) in WHOLE_TRICK or (later_place and not heading.isdecimal())


def owner(heading: str) -> str:
    """Whose card a column holds, or which: "North" for `North_Suit`, and "1" for `Carta 1`."""
    spaced = re.sub(r"(?i)^(card|carta)(?=\d)|(?<=[a-z])(?-i:(?=Card|Number|Rank|Suit))|_|['’]s\b", r"\1 ", heading)
    words = spaced.split()
    kept = [word for word in words if plain_letters(word).strip("().:") not in _ABOUT_A_CARD]
    if len(kept) < len(words) and len(kept) > 1 and key(kept[0]) in _LINKS:
        del kept[0]
    return " ".join(kept).strip(" -:")


def compass_point(name: str) -> int | None:
    return next((point for point, names in enumerate(COMPASS) if key(name) in names), None)


def identity(name: str) -> str:
    """The same text for every way to write one name: in any case, and a point of the compass in any language."""
    point = compass_point(name)
    return (key(name) or name) if point is None else min(COMPASS[point])


def player_named(name: str, players: Sequence[str]) -> int | None:
    """Which of the players a cell means: by the whole name, by its start, or by its last word, as "2" in "Player 2"."""
    for fits in (
        lambda player: identity(player) == identity(name),
        lambda player: key(player).startswith(key(name)),
        lambda player: key(player).split()[-1:] == key(name).split()[-1:],
    ):
        if len(found := [place for place, player in enumerate(players) if fits(player)]) == 1:
            return found[0]
    return None
