"""Generated games, and the tables that people keep of them."""

from briscola import Card
from briscola.bench.written import random_game as played

__all__ = ["played"]

NAMES = ["Anna", "Niccolò", "Iñaki", "Jo"]
ITALIAN = "asso due tre quattro cinque sei sette fante cavallo re", "denari coppe spade bastoni"
SPELLINGS = {
    "plain": str,
    "english": lambda card: card.name,
    "italian": lambda card: f"{ITALIAN[0].split()[card.rank]} di {ITALIAN[1].split()[card.suit]}",
    "spanish": lambda card: (
        f"{card.rank + 1 + 2 * (card.rank > 6)} de {['oros', 'copas', 'espadas', 'bastos'][card.suit]}"
    ),
    "triestine": lambda card: f"{card.rank + 1 + 3 * (card.rank > 6)}{'dcsb'[card.suit]}",
}
HEADERS = [
    ("Trick", "Card {}", "Leader", "Winner", "Points", "Trump"),
    ("Mano", "Carta {}", "Di mano", "Vincitore", "Punti", "Briscola"),
    ("Baza", "Carta{}", "Mano", "Ganador", "Puntos", "Triunfo"),
]


def turns_of(game, spell=str):
    """For each trick, the text of each turn in the order of play."""
    turns, words = [], []
    for move in game.moves:
        words.append(spell(move) if isinstance(move, Card) else f"x{spell(move.card)}")
        if isinstance(move, Card):
            turns, words = [*turns, " ".join(words)], []
    return [turns[start : start + game.seats] for start in range(0, len(turns), game.seats)]


def table(game, by_seat=True, header=HEADERS[0], spell=str, first=0):
    """Rows of cells: the face-up card, the header, and the tricks. Seat 0 has the column `first`."""
    seats = [(column - first) % game.seats for column in range(game.seats)]
    cards = [NAMES[seat] for seat in seats] if by_seat else [header[1].format(n + 1) for n in range(game.seats)]
    rows = [[header[5], spell(game.briscola)], [header[0], *cards, *header[2:5]]]
    for number, (trick, turns) in enumerate(zip(game.tricks, turns_of(game, spell), strict=True), 1):
        cells = [turns[(seat - trick.leader) % game.seats] for seat in seats] if by_seat else turns
        rows.append([str(number), *cells, NAMES[trick.leader], NAMES[trick.winner], str(trick.points)])
    return rows


def text_of(rows, delimiter=","):
    return "\n".join(delimiter.join(row) for row in rows)


def said(sheet):
    return [(note.code, note.row) for note in sheet.notes]
