"""`briscola review`: was it me, or the cards?"""

from typing import TYPE_CHECKING, Annotated

import typer

from briscola.cli.common import AsJson, ModelOption, new_table, print_json, read_game, show

if TYPE_CHECKING:
    from rich.table import Table

    from briscola.analysis.review import Draw, Review


def review(
    file: Annotated[str, typer.Argument(help="A game record, finished or not; - reads standard input.")],
    every_move: Annotated[bool, typer.Option("--all", help="List the good moves too.")] = False,
    model: ModelOption = None,
    as_json: AsJson = False,
) -> None:
    """Grade each move of a game, and measure the luck of its cards."""
    from briscola.analysis.review import review as review_game

    reviewed = review_game(read_game(file), model)
    if as_json:
        print_json(reviewed.to_dict())
        return
    moves = _moves(reviewed, every_move)
    show(_outcome(reviewed), "", _seats(reviewed), "")
    show(f"Seat 0's luckiest cards: {_draw(reviewed.luckiest)}", f"Its unluckiest: {_draw(reviewed.unluckiest)}", "")
    show(moves if moves.row_count else "Neither seat made a mistake.")
    show("", "Luck and losses are in points of winning chance, out of 100.")


def _outcome(reviewed: "Review") -> str:
    first, second = reviewed.game.points
    if reviewed.result is None:
        return f"Unfinished after {len(reviewed.moves)} cards: seat 0 has {first} points and seat 1 has {second}."
    if first == second:
        return "A draw, 60 each."
    return f"Seat {int(second > first)} won, {max(first, second)} to {min(first, second)}."


def _seats(reviewed: "Review") -> "Table":
    table = new_table("", "Seat 0", "Seat 1")
    table.add_row("Accuracy", *(str(reviewed.accuracy(seat) or "none") for seat in (0, 1)))
    table.add_row("Lost by its moves", *(f"{100 * reviewed.loss(seat):.1f}" for seat in (0, 1)))
    table.add_row("Luck of the cards", f"{100 * reviewed.luck:+.1f}", f"{-100 * reviewed.luck:+.1f}")
    if reviewed.adjusted is not None:
        table.add_row("Result without luck", f"{reviewed.adjusted:.1%}", f"{1 - reviewed.adjusted:.1%}")
    return table


def _draw(draw: "Draw") -> str:
    own, other = (" ".join(map(str, cards)) for cards in draw.cards)
    when = f"after trick {draw.trick}" if draw.trick else "in the deal"
    return f"{own} against {other} {when} ({100 * draw.luck:+.1f})."


def _moves(reviewed: "Review", every_move: bool) -> "Table":
    table = new_table("Trick", "Seat", "Card", "Best", "Loss", "Grade", "Why", left=7)
    for move in reviewed.moves:
        if every_move or move.grade not in (None, "best", "good"):
            cells = move.trick, move.seat, move.card, move.best, f"{100 * move.loss:.1f}", move.grade or "forced"
            table.add_row(*map(str, cells), move.reason.text if move.reason else "")
    return table
