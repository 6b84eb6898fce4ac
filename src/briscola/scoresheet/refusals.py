"""Why a sheet whose cards can be read is still refused, with the row and the cause."""

import re
from itertools import combinations

from briscola.game.cards import DECK
from briscola.game.history import History
from briscola.scoresheet.claims import Claims
from briscola.scoresheet.course import Course, disagreements, fault_of
from briscola.scoresheet.fit import Seating, Step
from briscola.scoresheet.notes import Note, SheetError
from briscola.scoresheet.repairs import Version, blank_card, winning_column
from briscola.scoresheet.tricks import Sheet


def too_much_disagrees(sheet: Sheet, claims: Claims, seating: Seating) -> SheetError:
    """The refusal of a sheet whose cards, as they are written, contradict too much."""
    notes, leader = [], 0
    for at, (row, turns) in enumerate(zip(sheet.layout.rows, sheet.tricks, strict=True)):
        column = winning_column(turns, seating.people[leader] if seating.by_seat else 0, sheet.trump)
        winner = seating.people.index(column) if seating.by_seat else (leader + column) % len(turns)
        notes += disagreements(claims, seating, Step(Version(turns), leader, leader := winner), at, row.line)
    first, *others = notes or [Note(sheet.layout.rows[0].line, 1, "first_leader", found=claims.people[0])]
    rows = sorted({note.row for note in others} - {first.row})
    more = f", and {_rows(rows)} disagree{'s with its' if len(rows) == 1 else ' with their'} cards too" if rows else ""
    return SheetError(
        f"{first.cause}{more}; check the face-up card, and the order of the cards", "disagrees", first.row
    )


def in_doubt(notes: list[Note]) -> SheetError:
    """The refusal of a sheet that can be put right in more than one way."""
    if not notes:
        return SheetError("the sheet can be read in too many ways: say who led each trick", "open")
    wrong = [note for note in notes if note.code in ("leader", "winner", "score", "points")]
    gaps = [note for note in notes if note.code in ("blank", "twice")]
    if len(gaps) > len({(note.row, note.found) for note in gaps}) == len({note.found for note in gaps}):
        gaps = []  # every reading fills them alike
    if wrong and not gaps:
        advice = "a slip in the cards would explain that too"
        rows = sorted({note.row for note in notes})
        return SheetError(f"{min(wrong).cause}; {advice}: check {_rows(rows)}", "doubt", min(wrong).row)
    rows = sorted({note.row for note in gaps or notes})
    if not gaps:
        return SheetError(
            f"two cards are in each other's places, in more than one way: check {_rows(rows)}", "doubt", rows[0]
        )
    cards = " and ".join(str(card) for card in DECK if card in {note.found for note in gaps})
    message = f"{cards} must be missing from {_rows(rows)}, and more than one way fits"
    return SheetError(f"{message}: fill in the blank cards, and correct any that is written twice", "open", rows[0])


def impossible(sheet: Sheet, claims: Claims, course: Course) -> SheetError:
    """The refusal that names the first move that no deal allows."""
    if not course.lines:
        return blank_card(sheet.layout.rows[-1].line)
    if len(sheet.briscolas) > 1:
        return SheetError("no card of the trump suit can have been the face-up one: give that card", "no_briscola")
    starts = (History(sheet.briscolas[0], course.moves[:end], sheet.rules) for end in range(1, len(course.moves) + 1))
    cause, line = next(
        (why, line) for start, line in zip(starts, course.lines, strict=True) if (why := fault_of(start))
    )
    names = [claims.people[person] or f"Player {seat}" for seat, person in enumerate(course.seating.people, 1)]
    return SheetError(re.sub(r"seat (\d)", lambda seat: names[int(seat[1])], cause), "impossible", line)


def refuse_cards_in_wrong_rows(notes: list[Note]) -> None:
    gaps = [(note, int(str(note.written)) - int(str(note.found))) for note in notes if note.code == "points"]
    for (first, over), (second, under) in combinations(gaps, 2):
        if over == -under:
            message = f"{first.cause}, and row {second.row} is out by as much: two cards may be in each other's rows"
            raise SheetError(message, "doubt", first.row)


def _rows(rows: list[int]) -> str:
    return f"row{'s' * (len(rows) > 1)} {', '.join(map(str, rows))}"
