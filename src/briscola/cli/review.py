"""`briscola review`: was it me, or the cards?"""

from typing import TYPE_CHECKING, Annotated

import typer

from briscola.cli.common import AsJson, ModelOption, new_table, print_json, read_game, show

if TYPE_CHECKING:
    from rich.table import Table

    from briscola.analysis.grades import Marks, Move
    from briscola.analysis.review import Review
    from briscola.analysis.steps import Step

_LABELS = {"decided": "game decided", "even": "little to choose"}
_UNITS = (
    "Figures are points of winning chance, out of 100, with a draw as half a win.\n"
    "A move is graded on what its player could see. The column Chance is seat 0’s,\n"
    "with every hand open."
)


def review(
    file: Annotated[str, typer.Argument(help="A game record, finished or not; - reads standard input.")],
    every_move: Annotated[bool, typer.Option("--all", help="List every move and draw.")] = False,
    model: ModelOption = None,
    as_json: AsJson = False,
) -> None:
    """Was it the play, or the cards? Grade each move of a game, and measure its luck."""
    from briscola.analysis.review import review as review_game

    reviewed = review_game(read_game(file), model)
    if as_json:
        print_json(reviewed.to_dict())
        return
    steps = _steps(reviewed, every_move)
    show(_outcome(reviewed), *_verdicts(reviewed), "", _ledger(reviewed), "")
    show(steps if steps.row_count else "There were no slips, and no large turns of luck.", "", _UNITS)


def _side(reviewed: "Review", side: int) -> str:
    return f"Seat {side}" if reviewed.seats == 2 else f"Seats {side} and {side + 2}"


def _outcome(reviewed: "Review") -> str:
    first, second = reviewed.game.points
    if reviewed.result is None:
        return f"Unfinished after {len(reviewed.moves)} moves, with the points at {first} to {second}."
    if first == second:
        return "A draw, 60 each."
    return f"{_side(reviewed, int(second > first))} won, {max(first, second)} to {min(first, second)}."


def _verdicts(reviewed: "Review") -> list[str]:
    if reviewed.result is None:
        return [reviewed.verdict[0].text]
    return [f"To {_side(reviewed, side).lower()}: {verdict.text}" for side, verdict in enumerate(reviewed.verdict)]


def _ledger(reviewed: "Review") -> "Table":
    table, sides = new_table("", _side(reviewed, 0), _side(reviewed, 1)), (0, 1)
    ledgers = [reviewed.ledger.seen_by(side) for side in sides]
    table.add_row("Chance before the deal", *(f"{100 * ledger.start:.1f}" for ledger in ledgers))
    table.add_row("The cards", *(_signed(ledger.cards) for ledger in ledgers))
    table.add_row("Guesses at hidden cards", *(_signed(ledger.guesses) for ledger in ledgers))
    table.add_row("Own slips", *(_signed(-ledger.slips[0]) for ledger in ledgers))
    table.add_row("The other side’s slips", *(_signed(ledger.slips[1]) for ledger in ledgers))
    ends = (f"{100 * ledger.end:.1f}" for ledger in ledgers)
    table.add_row("Chance now" if reviewed.result is None else "Result", *ends, end_section=True)
    marks = [reviewed.side_marks(side) for side in sides]
    table.add_row("Real choices", *(str(one.choices) for one in marks))
    table.add_row("Accuracy in them", *map(_accuracy, marks))
    return table


def _accuracy(marks: "Marks") -> str:
    return "too few" if marks.accuracy is None else f"{marks.accuracy:.1f}"


def _signed(share: float) -> str:
    return f"{100 * share + 0.0:+.1f}"


def _steps(reviewed: "Review", every_move: bool) -> "Table":
    table = new_table("Trick", "Seat", "Card", "Grade", "Chance", "What happened", left=6)
    for step in reviewed.steps:
        if every_move or step.note:
            chance = f"{100 * (step.chance - step.change):.0f} to {100 * step.chance:.0f}"
            if step.move is None:
                table.add_row(str(step.trick or "Deal"), "", "", "", chance, _draw_words(reviewed, step))
            else:
                move = reviewed.moves[step.move]
                cells = str(move.trick), str(move.seat), str(move.card), _grade(move)
                table.add_row(*cells, chance, _move_words(move, step))
    return table


def _grade(move: "Move") -> str:
    return f"{move.label} {_signed(-move.loss)}" if move.slipped else _LABELS.get(move.label, move.label)


def _move_words(move: "Move", step: "Step") -> str:
    why = move.reason and move.reason.text
    named = why and move.best.name in why
    better = f"the {move.best.name} was better" if move.slipped and not named else None
    fate = step.note.text if step.note and step.note.code != "slip" else None
    return " ".join(f"{words[0].upper()}{words[1:]}." for words in (why, better, fate) if words)


def _draw_words(reviewed: "Review", step: "Step") -> str:
    draw = next(draw for draw in reviewed.draws if draw.trick == step.trick)
    if not step.trick:
        return " ".join(f"Seat {seat} got {' '.join(map(str, cards))}." for seat, cards in enumerate(draw.cards))
    return " ".join(f"Seat {seat} drew the {card.name}." for seat, [card] in enumerate(draw.cards))
