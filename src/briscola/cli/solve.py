"""`briscola solve`: a whole deal with every card open."""

import os
from typing import TYPE_CHECKING, Annotated

import typer

from briscola.cli.common import AsJson, DeckOption, new_table, print_json, show
from briscola.cli.games import entries_of
from briscola.game.errors import BriscolaError

if TYPE_CHECKING:
    from rich.table import Table

    from briscola.game.record import Game
    from briscola.solve.deal import Solution


def solve(
    deal: Annotated[
        list[str] | None,
        typer.Argument(help="The 40 cards in order, or a game record's file (- reads one from standard input)."),
    ] = None,
    after: Annotated[
        int, typer.Option(min=0, max=20, help="Solve what is left after this many tricks of a record.")
    ] = 0,
    seed: Annotated[int | None, typer.Option(min=0, max=2**32 - 1, help="Solve the random deal of this seed.")] = None,
    deck: DeckOption = None,
    as_json: AsJson = False,
) -> None:
    """Solve a deal with every card open: perfect play, a best line, and what any play at all could give."""
    from briscola.game.record import Game
    from briscola.game.rules import require_plain
    from briscola.solve.deal import solve_deal

    if bool(deal) == (seed is not None):
        raise BriscolaError("give either a deal (40 cards, or a game record's file) or --seed for a random one")
    game = _read(deal, deck) if deal else Game.shuffled(seed)
    require_plain(game.rules, "the solver")
    if len(game.moves) < 2 * after:
        raise BriscolaError(f"--after {after} needs a record of that many tricks, and this has {len(game.moves) // 2}")
    solution = solve_deal(game.deal, game.moves[: 2 * after])
    if as_json:
        print_json(solution.to_dict())
        return
    show(f"Deal: {' '.join(map(str, game.deal))}", f"Trumps: {game.briscola.name} face up. Seat 0 leads.", "")
    if after:
        show(f"From the position after trick {after}:", "")
    show(_totals(solution), "", _verdict(solution), "", "A best line:", _tricks(solution))


def _read(words: list[str], deck: str | None) -> "Game":
    from briscola.game.record import Game
    from briscola.game.spellings import find_spelling, split_cards

    text = " ".join(words)
    if text == "-" or os.path.exists(text) or text.lower().endswith(".json"):  # noqa: PTH110 (Path raises on a long name)
        game = entries_of(text, deck=deck)[0].read()
        if not isinstance(game, Game):
            raise BriscolaError(f"{text} is a scoresheet, which has no deal to solve: try `briscola review {text}`")
        return game
    if len(text.split()) == 1 and "," not in text and not any(map(find_spelling, split_cards(text))):
        raise BriscolaError(f"there is no file {text}: give a game record's file, the 40 cards in order, or --seed")
    return Game(text, deck=deck)


def _totals(solution: "Solution") -> "Table":
    from briscola.game.rules import TOTAL_POINTS

    table = new_table("Points", "Seat 0", "Seat 1")
    for words, points in (
        ("Both play perfectly", solution.points),
        ("Both play perfectly to lose", solution.points_playing_to_lose),
        ("Both work for seat 0", solution.most),
        ("Both work for seat 1", solution.fewest),
    ):
        table.add_row(words, str(points), str(TOTAL_POINTS - points))
    return table


def _verdict(solution: "Solution") -> str:
    from briscola.game.rules import TOTAL_POINTS, wins

    winners = [seat for seat, points in enumerate((solution.points, TOTAL_POINTS - solution.points)) if wins(points)]
    perfect = f"With perfect play, seat {winners[0]} wins." if winners else "Perfect play draws."
    hopeless = [seat for seat, most in enumerate((solution.most, TOTAL_POINTS - solution.fewest)) if not wins(most)]
    if not hopeless:
        return f"{perfect} Not sealed: either seat can win under some line of play."
    stuck = "neither seat can" if len(hopeless) == 2 else f"seat {hopeless[0]} cannot"
    return f"{perfect} Sealed: {stuck} win, whatever both do."


def _tricks(solution: "Solution") -> "Table":
    from briscola.game.record import Game

    table = new_table("Trick", "Leader", "Lead", "Answer", "Winner", "Seat 0", "Seat 1", left=5)
    points = [0, 0]
    for number, trick in enumerate(Game(solution.game.deal, solution.line).tricks, 1):
        points[trick.winner] += trick.points
        if number > len(solution.game.tricks):
            table.add_row(*map(str, (number, f"seat {trick.leader}", *trick.cards, f"seat {trick.winner}", *points)))
    return table
