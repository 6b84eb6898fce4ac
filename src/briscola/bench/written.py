"""Games written down as people write them, in every layout and seating, with or without slips."""

import csv
import io
from dataclasses import dataclass
from itertools import pairwise
from random import Random

from briscola.game.cards import DECK, Card, Move
from briscola.game.record import Game
from briscola.game.rules import RULE_SETS, side_of

NAMES = (
    *("Anna", "Niccolò", "Iñaki", "Neri", "Maria De Luca", "Jean-Luc", "Anna Carta", "Mario's", "Nan", "Jo", "007"),
    *("Mano", "Vida", "Primo", "Marco (padre)", "Marco (figlio)", "कमल", "कमला", "🦊", "Leo 👨‍👩‍👧"),
)
SLIPS = ("leader", "winner", "points", "blank", "miswritten", "swapped")

_WORDS = (
    ("Trick", "Card {}", "Leader", "Winner", "Points", "Score", "Trump", "Pairs: {} and {} against {} and {}"),
    ("Mano", "Carta {}", "Di mano", "Presa", "Punti", "Punteggio", "Briscola", "Coppie: {} e {} contro {} e {}"),
    ("Baza", "Carta{}", "Mano", "Ganador", "Puntos", "Tantos", "Triunfo", "{} y {} contra {} y {}"),
)
_REMARKS = {"Trumped": ("yes", "no"), "Note": ("", "", "briscola", "no", "bella!", "two\nlines"), "Time": ("21:05",)}
_ITALIAN_RANKS = ("asso", "due", "tre", "quattro", "cinque", "sei", "sette", "fante", "cavallo", "re")
SPELLINGS = (
    str,
    lambda card: card.name,
    lambda card: f"{_ITALIAN_RANKS[card.rank]} di {('denari', 'coppe', 'spade', 'bastoni')[card.suit]}",
    lambda card: f"{card.rank + 1 + 2 * (card.rank > 6)} de {('oros', 'copas', 'espadas', 'bastos')[card.suit]}",
    lambda card: "A234567SCR"[card.rank] + "oceb"[card.suit],
)


@dataclass(frozen=True)
class Written:
    text: str
    game: Game
    names: tuple[str, ...]
    """By seat: "" for someone whom the sheet need not name."""
    slips: tuple[str, ...]
    hides_seats: bool
    """Whether its columns are out of the order of play, with nothing to show the right order."""


def random_game(seed: int, rules: str = "briscola") -> Game:
    """A game of random cards, in which every exchange is made."""
    game, rng = Game.shuffled(seed, rules), Random(seed)
    while not game.finished:
        game = game.play(rng.choice(game.legal) if isinstance(game.legal[-1], Card) else game.legal[-1])
    return game


def written_game(seed: int, slips: int = 0) -> Written:
    """The seed chooses the game, the names, the language, the layout, the optional columns and the slips."""
    rng = Random(seed)
    game = random_game(seed, rng.choice(list(RULE_SETS)))
    if rng.random() < 0.15:
        ends = [at + 1 for at, move in enumerate(game.moves) if isinstance(move, Card)][game.seats - 1 :: game.seats]
        game = Game(game.deal, game.moves[: rng.choice(ends[2:-1])], game.rules)
    seats, tricks, names = range(game.seats), game.tricks, rng.sample(NAMES, game.seats)
    number, place, leader, winner, points, score, trump, pairs = rng.choice(_WORDS)
    by_seat, has_pairs_line, pairs_win = rng.random() < 0.7, rng.random() < 0.5, rng.random() < 0.25
    has_pairs_line, pairs_win = has_pairs_line and game.seats == 4, pairs_win and game.seats == 4 and by_seat
    teams = [" & ".join(names[seat] for seat in seats if side_of(seat) == side) for side in (0, 1)]
    taken = [trick.points * (side_of(trick.winner) == 0) for trick in tricks]
    claims = {
        "leader": (leader, [names[trick.leader] for trick in tricks]),
        "winner": (winner, [teams[side_of(trick.winner)] if pairs_win else names[trick.winner] for trick in tricks]),
        "points": (points, [str(trick.points) for trick in tricks]),
        "score": (score, [str(sum(taken[: at + 1])) for at in range(len(tricks))]),
    }
    claims = {role: column for role, column in claims.items() if rng.random() < (0.25 if role == "score" else 0.7)}
    order = list(seats)
    if by_seat and rng.random() < 0.6:
        rng.shuffle(order)
    if "leader" not in claims:  # then the first column leads
        order.sort(key=bool)

    turns = _turns(game)
    cells = [
        [row[(seat - trick.leader) % game.seats] for seat in order] for row, trick in zip(turns, tricks, strict=True)
    ]
    cells = cells if by_seat else turns
    made = tuple(_slip(rng, cells, claims, teams if pairs_win else names, names) for _ in range(slips))
    spell = rng.choice(SPELLINGS)
    heads = [names[seat] if by_seat else place.format(at) for at, seat in enumerate(order, 1)]
    cards = [
        (
            head,
            [
                " ".join(spell(one) if isinstance(one, Card) else f"x{spell(one.card)}" for one in row[at])
                for row in cells
            ],
        )
        for at, head in enumerate(heads)
    ]
    extras = [(head, rng.choices(words, k=len(tricks))) for head, words in _REMARKS.items() if rng.random() < 0.3]
    above = [[f"Rules: {game.rules}"], *([[pairs.format(*names[::2], *names[1::2])]] if has_pairs_line else [])]
    if rng.random() < 0.25:
        extras.append((trump, [spell(game.briscola)] * len(tricks)))
    else:
        above.append([trump, spell(game.briscola)])
    others = rng.sample([*claims.values(), *extras], len(claims) + len(extras))
    before = rng.randrange(len(others) + 1)
    numbers = [(number, [str(at + 1) for at in range(len(tricks))])] * (rng.random() < 0.8)
    columns = [*numbers, *others[:before], *cards, *others[before:]]

    text = io.StringIO()
    rows = [*rng.sample(above, len(above)), *zip(*([head, *column] for head, column in columns), strict=True)]
    csv.writer(text, delimiter=rng.choice(",;\t")).writerows(rows)
    in_play_order = all((after - seat) % game.seats == 1 for seat, after in pairwise(order))
    tells_seats = game.finished and (has_pairs_line or (pairs_win and "winner" in claims))
    named = tuple(names) if by_seat else ("",) * game.seats
    return Written(text.getvalue(), game, named, made, by_seat and not in_play_order and not tells_seats)


def _turns(game: Game) -> list[list[list[Move]]]:
    """For each trick, each turn's moves in the order of play."""
    turns: list[list[Move]] = [[]]
    for move in game.moves:
        turns[-1].append(move)
        if isinstance(move, Card):
            turns.append([])
    return [turns[start : start + game.seats] for start in range(0, len(turns) - 1, game.seats)]


def _slip(
    rng: Random,
    cells: list[list[list[Move]]],
    claims: dict[str, tuple[str, list[str]]],
    winners: list[str],
    names: list[str],
) -> str:
    """Make one slip, and say of which kind."""
    kind = rng.choice([kind for kind in SLIPS if kind in claims or kind not in SLIPS[:3]])
    at = rng.choice([at for at, row in enumerate(cells) if all(turn and isinstance(turn[-1], Card) for turn in row)])
    one, other = rng.sample(cells[at], 2)
    if kind in claims:
        column = claims[kind][1]
        choices = {"leader": names, "winner": winners, "points": list(map(str, range(23)))}[kind]
        column[at] = rng.choice([choice for choice in choices if choice != column[at]])
    elif kind == "blank":
        one.pop()
    elif kind == "miswritten":
        one[-1] = rng.choice([card for card in DECK if card != one[-1]])
    else:
        one[-1], other[-1] = other[-1], one[-1]
    return kind
