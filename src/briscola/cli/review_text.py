"""A review, and a season's table, as the terminal shows them."""

from rich.table import Table

from briscola.analysis.grades import GradedMove, Marks
from briscola.analysis.review import Range, Review
from briscola.analysis.steps import GraphStep
from briscola.cli.common import new_table, show
from briscola.scoresheet.inference.grades import OpenMove
from briscola.scoresheet.inference.review import SheetReview
from briscola.scoresheet.season import Standing

_LABELS = {"decided": "game decided", "even": "little to choose", "unclear": "can’t tell"}
_UNITS = (
    "Figures are points of winning chance, out of 100, with a draw as half a win.\n"
    "A move is graded on what its player could see.\n"
    "The column Chance is that of {side}, with every hand open."
)
_DOUBT = (
    "The sheet doesn’t say when each card was drawn, so figures are means over the\n"
    "hands that fit it. A range in brackets covers at least four in five of those.\n"
    "{agreement:.0%} of the decks that fit give the same verdict."
)


def show_review(reviewed: Review, every_move: bool) -> None:
    if isinstance(reviewed, SheetReview) and reviewed.sheet.notes:
        show("Check the scoresheet:", *(f"  {note.text}" for note in reviewed.sheet.notes), "")
    steps = _steps(reviewed, every_move)
    none = "No move was clearly a slip." if reviewed.doubt else "There were no slips, and no large turns of luck."
    show(_outcome(reviewed), *_verdicts(reviewed), "", _ledger(reviewed), "")
    show(steps if steps.row_count else none, "", _UNITS.format(side=_side(reviewed, 0)))
    if reviewed.doubt:
        show(_DOUBT.format(agreement=reviewed.doubt.agreement))


def show_season(standings: list[Standing]) -> None:
    table = new_table("Player", "Games", "Won", "Drawn", "Lost", "Score", "Accuracy", "Luck")
    for row in standings:
        about = "~" * row.estimated
        accuracy = "too few" if row.accuracy is None else f"{about}{row.accuracy:.0f}"
        counts = map(str, (row.games, row.won, row.drawn, row.lost))
        table.add_row(row.player, *counts, f"{row.score:g}", accuracy, f"{about}{round(row.luck, 2) + 0.0:+.2f}")
    show(table, "", "Score and luck are in games: a luck of +1 means that the cards were worth one win.")
    if any(row.estimated for row in standings):
        show("~ marks an estimate, from scoresheets that don’t give every hand.")


def _name(reviewed: Review, seat: int) -> str:
    return reviewed.players[seat] if reviewed.players else f"Seat {seat}"


def _side(reviewed: Review, side: int) -> str:
    if reviewed.players:
        return " and ".join(reviewed.players[side::2])
    return f"seat {side}" if reviewed.seats == 2 else f"seats {side} and {side + 2}"


def _heading(reviewed: Review, side: int) -> str:
    return _side(reviewed, side) if reviewed.players else _side(reviewed, side).capitalize()


def _outcome(reviewed: Review) -> str:
    first, second = reviewed.game.points
    if reviewed.result is None:
        scores = f"{first} points for {_side(reviewed, 0)} and {second} for {_side(reviewed, 1)}"
        return f"Unfinished after {len(reviewed.moves)} move{'s' * (len(reviewed.moves) != 1)}, with {scores}."
    if first == second:
        return "A draw, 60 each."
    return f"{_heading(reviewed, int(second > first))} won, {max(first, second)} to {min(first, second)}."


def _verdicts(reviewed: Review) -> list[str]:
    if reviewed.result is None or reviewed.verdict[0].text == reviewed.verdict[1].text:
        return [reviewed.verdict[0].text]
    to = "For" if reviewed.players else "To"
    return [f"{to} {_side(reviewed, side)}: {verdict.text}" for side, verdict in enumerate(reviewed.verdict)]


def _ledger(reviewed: Review) -> Table:
    table = new_table("", _heading(reviewed, 0), _heading(reviewed, 1))
    headings = ["Chance before the deal", "The cards", "Guesses at hidden cards", "Own slips", "The other side’s slips"]
    headings += ["Chance now" if reviewed.result is None else "Result", "Real choices", "Accuracy in them"]
    for place, cells in enumerate(zip(headings, _ledger_column(reviewed, 0), _ledger_column(reviewed, 1), strict=True)):
        table.add_row(*cells, end_section=place == len(headings) - 3)
    return table


def _ledger_column(reviewed: Review, side: int) -> list[str]:
    ledger, marks, doubt = reviewed.ledger.seen_by(side), reviewed.side_marks(side), reviewed.doubt
    return [
        f"{100 * ledger.start:.1f}",
        _signed(ledger.cards) + _range(doubt and doubt.luck, 1 - 2 * side),
        _signed(ledger.guesses),
        _signed(-ledger.slips[0]) + _range(doubt and doubt.slips[side], -1),
        _signed(ledger.slips[1]) + _range(doubt and doubt.slips[1 - side], 1),
        f"{100 * ledger.end:.1f}",
        f"about {marks.choices}" if doubt else str(marks.choices),
        _accuracy(marks, doubt and doubt.accuracy[side]),
    ]


def _accuracy(marks: Marks, span: Range | None) -> str:
    if marks.accuracy is None:
        return "too few"
    return f"{marks.accuracy:.1f}" + (" ({:.0f} to {:.0f})".format(*span) if span and span[0] < span[1] else "")


def _signed(share: float) -> str:
    return f"{round(100 * share, 1) + 0.0:+.1f}"


def _range(span: Range | None, sign: int) -> str:
    """Nothing, for a figure that is known."""
    low, high = sorted(round(100 * sign * end) for end in span or (0, 0))
    return f" ({low:+} to {high:+})".replace("+0", "0") if low < high else ""


def _steps(reviewed: Review, every_move: bool) -> Table:
    table = new_table(
        "Trick", "Player" if reviewed.players else "Seat", "Card", "Grade", "Chance", "What happened", left=6
    )
    for step in reviewed.steps:
        move = None if step.move is None else reviewed.moves[step.move]
        if every_move or step.note or (move and move.label == "unclear"):
            chance = f"{100 * (step.chance - step.change):.0f} to {100 * step.chance:.0f}"
            if move is None:
                table.add_row(str(step.trick or "Deal"), "", "", "", chance, _draw_words(reviewed, step))
            else:
                who = reviewed.players[move.seat] if reviewed.players else str(move.seat)
                table.add_row(str(move.trick), who, move.card.name, _grade(move), chance, _move_words(move, step))
    return table


def _grade(move: GradedMove) -> str:
    label = _LABELS.get(move.label, move.label)
    span = _range(move.loss_range, -1) if isinstance(move, OpenMove) else ""
    if move.label == "unclear":
        return label + span
    return "probably " * (not move.certain) + (f"{label} {_signed(-move.loss)}{span}" if move.slipped else label)


def _move_words(move: GradedMove, step: GraphStep) -> str:
    why, best = move.reason and move.reason.text, (move.reason and move.reason.best) or move.best
    better = f"the {best.name} was better" if move.slipped and not (why and best.name in why) else None
    if best == move.card:  # a scoresheet doesn't tell which card was better
        better = better and "a better card was very likely in the hand"
    elif isinstance(move, OpenMove):
        why, better = f"the {best.name} was probably in the hand, and better", why
    fate = step.note.text if step.note and step.note.code != "slip" else None
    return " ".join(f"{words[0].upper()}{words[1:]}." for words in (why, better, fate) if words)


def _draw_words(reviewed: Review, step: GraphStep) -> str:
    draw = next(draw for draw in reviewed.draws if draw.trick == step.trick)
    verb, sentences = "drew" if step.trick else "got", []
    for seat, cards in enumerate(draw.cards):
        if cards:
            sentences.append(f"{_name(reviewed, seat)} {verb} the {', the '.join(card.name for card in cards)}.")
    if len(sentences) < reviewed.seats:
        sentences.append("The other cards aren’t known." if sentences else "The cards drawn aren’t known.")
    return " ".join(sentences)
