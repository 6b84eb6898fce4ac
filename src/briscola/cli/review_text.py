"""A review, as the terminal shows it."""

from rich.table import Table

from briscola.analysis.grades import GradedMove
from briscola.analysis.review import Range, Review
from briscola.analysis.steps import GraphStep
from briscola.analysis.verdict import side_name
from briscola.cli.common import new_table, show
from briscola.game.rules import rules_named
from briscola.scoresheet.inference.grades import OpenMove
from briscola.scoresheet.inference.review import SheetReview

_LABELS = {"decided": "game decided", "even": "little to choose", "unclear": "can’t tell", "stand_in": "stand-in"}
_UNITS = (
    "Figures are points of winning chance, out of 100, with a draw as half a win.\n"
    "The column Chance is that of {side}, with every hand open.\n"
    "A move is graded on what its player could see. A slip costs its step in Chance,\n"
    "and every other step is luck."
)
_DOUBT = (
    "The sheet doesn’t show every hand{unseen}.\n"
    "The figures allow for that: they are means over the decks that fit the sheet,\n"
    "and a range in brackets covers four in five of those."
)
_HALF_BAR = 12
"""The characters that the longest bar takes."""


def show_review(reviewed: Review, every_move: bool) -> None:
    if reviewed.players and reviewed.seats > 2:
        show(f"Partners: {_side(reviewed, 0)}, against {_side(reviewed, 1)}.")
    if isinstance(reviewed, SheetReview) and reviewed.sheet.notes:
        show("Check the scoresheet:", *(f"  {note.text}" for note in reviewed.sheet.notes), "")
    show(_outcome(reviewed), *_verdicts(reviewed), "")
    if reviewed.doubt:
        called = sum(move.slipped for move in reviewed.moves)
        made, some = round(sum(reviewed.doubt.slip_counts)), f"only {called}" if called else "none"
        unseen = f", so it can point to {some} of about {made} slips" if made > max(1, called) else ""
        show(_DOUBT.format(unseen=unseen), "")
    steps = _steps(reviewed, every_move)
    none = "No move was clearly a slip." if reviewed.doubt else "There were no slips, and no large turns of luck."
    show(_ledger(reviewed), "", _accuracies(reviewed), "", steps if steps.row_count else none, "")
    show(_UNITS.format(side=_side(reviewed, 0)))


def _name(reviewed: Review, seat: int) -> str:
    return reviewed.players[seat] if reviewed.players else f"Seat {seat}"


def _side(reviewed: Review, side: int) -> str:
    if reviewed.players:
        return side_name(reviewed.players, side)
    seats = rules_named(reviewed.game.rules).seats_of(side)
    return f"seat{'s' * (len(seats) > 1)} {' and '.join(map(str, seats))}"


def _heading(reviewed: Review, side: int) -> str:
    return _side(reviewed, side) if reviewed.players else _side(reviewed, side).capitalize()


def _outcome(reviewed: Review) -> str:
    first, second = reviewed.game.points
    if reviewed.result is None:
        scores = f"{first} points for {_side(reviewed, 0)} and {second} for {_side(reviewed, 1)}"
        return f"Unfinished after {len(reviewed.moves)} move{'s' * (len(reviewed.moves) != 1)}, with {scores}."
    if first == second:
        return f"A draw, {first} each."
    return f"{_heading(reviewed, int(second > first))} won, {max(first, second)} to {min(first, second)}."


def _verdicts(reviewed: Review) -> list[str]:
    if reviewed.result is None or reviewed.verdict[0].text == reviewed.verdict[1].text:
        return [reviewed.verdict[0].text]
    to = "For" if reviewed.players else "To"
    return [f"{to} {_side(reviewed, side)}: {verdict.text}" for side, verdict in enumerate(reviewed.verdict)]


def _ledger(reviewed: Review) -> Table:
    """Three bars: to the right of the line if they helped side 0, and to the left if they helped the other."""
    ledger, doubt = reviewed.ledger, reviewed.doubt
    terms = {
        "Luck": (ledger.luck, _range(doubt and doubt.all_luck, 1)),
        f"Slips by {_side(reviewed, 0)}": (-ledger.costs[0], _range(doubt and doubt.costs[0], -1)),
        f"Slips by {_side(reviewed, 1)}": (ledger.costs[1], _range(doubt and doubt.costs[1], 1)),
    }
    scale = max(0.5, *(abs(term) for term, _ in terms.values()))
    table = new_table(f"Chance of {_side(reviewed, 0)}", f"{'against ':>{_HALF_BAR}}│ for", "Points", left=2)
    table.add_row("Before the deal", "", f"{100 * ledger.start:.1f}")
    for name, (term, span) in terms.items():
        bar = "█" * round(_HALF_BAR * abs(term) / scale)
        table.add_row(name, f"{bar * (term < 0):>{_HALF_BAR}}│{bar * (term > 0)}", _signed(term) + span)
    table.add_row("Now" if reviewed.result is None else "Result", "", f"{100 * ledger.end:.1f}")
    return table


def _accuracies(reviewed: Review) -> Table:
    table, doubt = new_table("", "Real choices", "Accuracy in them"), reviewed.doubt
    for side in (0, 1):
        marks, span = reviewed.side_marks(side), doubt and doubt.accuracy[side]
        accuracy = "too few" if marks.accuracy is None else f"{marks.accuracy:.1f}"
        within = " ({:.0f} to {:.0f})".format(*span) if span else ""
        table.add_row(_heading(reviewed, side), f"{'about ' * bool(span)}{marks.choices}", accuracy + within)
    return table


def _signed(share: float) -> str:
    return f"{round(100 * share, 1) + 0.0:+.1f}"


def _range(span: Range | None, sign: int) -> str:
    """Nothing, for a figure that is known."""
    low, high = sorted(round(100 * sign * end) for end in span or (0, 0))
    return f" ({low:+} to {high:+})".replace("+0", "0") if low < high else ""


def _steps(reviewed: Review, every_move: bool) -> Table:
    table = new_table("Trick", "Chance", "What happened", left=3)
    for step in reviewed.steps:
        move = None if step.move is None else reviewed.moves[step.move]
        if every_move or step.note or (move and move.label == "unclear"):
            if move is None:
                words = _draw_words(reviewed, step)
            else:
                words = f"{_name(reviewed, move.seat)}, {move.card.name}: {_grade(move)}. {_move_words(move, step)}"
            chance = f"{abs(100 * (step.chance - step.change)):.0f} to {100 * step.chance:.0f}"
            table.add_row(str(step.trick or "Deal"), chance, words.strip())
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
    if best == move.card:  # a scoresheet doesn't tell which move was better
        better = better and "a better move was very likely open"
    elif isinstance(move, OpenMove):
        why, better = f"the {best.name} was better, if it was in the hand (a chance of {move.better_chance:.0%})", why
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
