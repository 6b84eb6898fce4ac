"""`briscola solve`: a whole deal with every card open."""

import os
from typing import TYPE_CHECKING, Annotated

import typer

from briscola.cli.common import AsJson, new_table, print_json, read_game, show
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
    as_json: AsJson = False,
) -> None:
    """Solve a deal with every card open: perfect play, a best line, and what any play at all could give."""
    from briscola.game.record import Game
    from briscola.solve.deal import solve_deal

    if bool(deal) == (seed is not None):
        raise BriscolaError("give either a deal (40 cards, or a game record's file) or --seed for a random one")
    game = _read(deal) if deal else Game.shuffled(seed)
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


def _read(words: list[str]) -> "Game":
    from briscola.game.record import Game

    text = " ".join(words)
    if text == "-" or os.path.exists(text) or text.lower().endswith(".json"):  # noqa: PTH110 (Path raises on a long name)
        return read_game(text)
    return Game(text)


def _totals(solution: "Solution") -> "Table":
    table = new_table("Points", "Seat 0", "Seat 1")
    for words, points in (
        ("Both play perfectly", solution.points),
        ("Both play perfectly to lose", solution.points_playing_to_lose),
        ("Both work for seat 0", solution.most),
        ("Both work for seat 1", solution.fewest),
    ):
        table.add_row(words, str(points), str(120 - points))
    return table


def _verdict(solution: "Solution") -> str:
    winner = int(solution.points < 60)
    perfect = "Perfect play draws." if solution.points == 60 else f"With perfect play, seat {winner} wins."
    if not solution.sealed:
        return f"{perfect} Not sealed: either seat can win under some line of play."
    stuck = "neither seat can" if solution.most == solution.fewest == 60 else f"seat {int(solution.most > 60)} cannot"
    return f"{perfect} Sealed: {stuck} win, whatever both do."


def _tricks(solution: "Solution") -> "Table":
    from briscola.game.view import board_after

    table = new_table("Trick", "Leader", "Lead", "Answer", "Winner", "Seat 0", "Seat 1", left=5)
    line, briscola = solution.line, solution.game.briscola
    for ply in range(len(solution.game.moves), len(line), 2):
        leader, board = board_after(briscola, line[:ply]).seat, board_after(briscola, line[: ply + 2])
        cells = ply // 2 + 1, f"seat {leader}", *line[ply : ply + 2], f"seat {board.seat}", board.points0, board.points1
        table.add_row(*map(str, cells))
    return table
