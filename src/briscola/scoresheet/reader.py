"""From one game's layout to its moves. A sheet is read right or not at all.

The cards are read (`tricks`), and then what the sheet says of them (`claims`). Every seating is played through (`fit`).
One that fits with no repair is taken. Otherwise the best readings must agree on the repair, or the sheet is refused.
"""

import re
from itertools import combinations, islice
from typing import NamedTuple

from briscola.game.cards import DECK, Card, Move
from briscola.game.errors import BriscolaError
from briscola.game.history import History
from briscola.scoresheet.claims import Claims, read_claims
from briscola.scoresheet.fit import Fit, Fitter, Seating, Step, wrong_claims
from briscola.scoresheet.notes import Note, SheetError
from briscola.scoresheet.repairs import Version, blank_card, points_of, versions_of, winning_column
from briscola.scoresheet.rows import Layout
from briscola.scoresheet.seating import choose, seatings_of
from briscola.scoresheet.tricks import Sheet, Turns, read_tricks

MOST_WRONG_TRICKS = 4
"""With the leader, the winner or the order wrong in more tricks, the cards are not being read as they were meant."""
MOST_SWAPS = 2
MOST_READINGS = 60
"""Every seating, with either side's score, and a few more."""

_CLEARLY_WRONG = 3
"""Slips. One misplaced card can make two, so fewer are no reason to doubt what the headings say."""
_ABOUT_TURNS = ("leader", "winner", "score", "swapped")


class Reading(NamedTuple):
    briscola: Card
    moves: tuple[Move, ...]
    rules: str
    players: tuple[str, ...] | None
    notes: tuple[Note, ...]


class _Course(NamedTuple):
    """Where a fit leads."""

    seating: Seating
    tricks: tuple[Turns, ...]  # as repaired
    moves: tuple[Move, ...]
    lines: list[int]  # of each move
    notes: list[Note]
    briscolas: list[Card]  # the face-up cards with which some deal allows these moves


def read_layout(layout: Layout, rules: str | None = None, deck: str | None = None) -> Reading:
    """`rules` and `deck` are for a sheet that doesn't name its own."""
    sheet = read_tricks(layout, rules, deck)
    claims, rows = read_claims(sheet), sheet.layout.rows
    fitter = Fitter(sheet, claims, versions_of(sheet))
    seatings = seatings_of(claims, claims.by_seat)
    if claims.own_columns and fitter.fewest_slips(seatings) >= _CLEARLY_WRONG:
        other_way = seatings_of(claims, not claims.by_seat)
        seatings = other_way if fitter.fewest_slips(other_way) == 0 else seatings
    if claims.partners and (slips := fitter.fewest_slips(seatings)):
        other_pairs = seatings_of(claims._replace(partners=None), seatings[0].by_seat)
        if fitter.fewest_slips(other_pairs) < slips:
            message = (
                "the tricks fit other pairs better than those that the sheet names: check the pairs and the winners"
            )
            raise SheetError(message, "seating", rows[0].line)
    courses = _best_courses(sheet, claims, fitter, seatings)

    seating, guesses = choose([course.seating for course in courses], claims, rows[0].line)
    course = next(course for course in courses if course.seating == seating)
    if len(course.briscolas) > 1:
        cards = " or ".join(map(str, course.briscolas))
        message = f"the sheet gives the trump suit, but not the face-up card, which could be {cards}"
        raise SheetError(f"{message}: give it in a line such as 'Briscola: {course.briscolas[0]}'", "no_briscola")
    history = History(course.briscolas[0], course.moves, sheet.rules)
    notes = [*course.notes, *_wrong_face_up(sheet, history), *_wrong_total(sheet, claims, history)]
    if layout.doubtful_title and not claims.are_listed:
        guesses.append(Note(rows[0].line, 1, "in_order"))
    names = tuple(claims.people[person] for person in seating.people)
    return Reading(
        history.briscola, course.moves, sheet.rules.name, names if any(names) else None, (*guesses, *sorted(notes))
    )


def _best_courses(sheet: Sheet, claims: Claims, fitter: Fitter, seatings: list[Seating]) -> list[_Course]:
    """The legal readings with the fewest slips, which differ only in what the sheet cannot tell: who sat where."""
    if fitter.fewest_slips(seatings) > MOST_WRONG_TRICKS * 3:
        raise _disagrees(sheet, claims, seatings[0])
    fits = list(islice(fitter.best(seatings), MOST_READINGS + 1))
    whole = [fit for fit in fits if all(step.version for step in fit.steps)]
    courses = [_course(sheet, claims, fit) for fit in whole]
    if not courses or _is_too_wrong(courses[0].notes):
        raise _disagrees(sheet, claims, fits[0].seating)
    legal = [course for course in courses if course.briscolas]
    if not legal and len(fits) <= MOST_READINGS:
        raise _impossible(sheet, claims, courses[0])
    legal = [course for course in legal if _has_total(sheet, claims, course)] or legal
    if len(whole) < len(fits):
        raise _in_doubt([*(note for course in legal or courses for note in course.notes)], claims)
    slips = {(one.tricks, *((note.row, note.code) for note in one.notes)) for one in legal}
    games = {(course.moves, course.seating.people) for course in legal}
    first_leader_is_wrong = any(note.trick == 1 and note.code == "leader" for one in legal for note in one.notes)
    has_rivals = len(slips) > 1 or (first_leader_is_wrong and len({one.seating.people[0] for one in legal}) > 1)
    if len(fits) > MOST_READINGS or (has_rivals and len(games) > 1):
        raise _in_doubt([note for course in legal or courses for note in course.notes], claims)
    _refuse_cards_in_wrong_rows(legal[0].notes)
    return legal


def _course(sheet: Sheet, claims: Claims, fit: Fit) -> _Course:
    seating, seats = fit.seating, sheet.rules.seats
    moves: list[Move] = []
    lines: list[int] = []
    notes: list[Note] = []
    tricks, has_blank = tuple(step.version.turns for step in fit.steps if step.version), False
    for at, (row, step) in enumerate(zip(sheet.layout.rows, fit.steps, strict=True)):
        assert step.version
        order = [seating.people[(step.leader + place) % seats] for place in range(seats)]
        for turn in [step.version.turns[column] for column in order] if seating.by_seat else step.version.turns:
            made: list[Move] = [*turn.exchanges, *filter(None, [turn.card])]
            moves, lines = moves + made, lines + [row.line] * len(made)
            if has_blank and made:  # the game may stop in its last trick, but no card follows a blank
                return _Course(seating, tricks, tuple(moves), [], notes, [])
            has_blank = not turn.card
        notes += [*step.version.repairs, *_disagreements(claims, seating, step, at, row.line)]
    early = moves[: sheet.rules.last_draw * seats]
    possible = [card for card in sheet.briscolas if sheet.rules.exchange or card not in early]
    briscolas = [card for card in possible if not _refusal(History(card, tuple(moves), sheet.rules))]
    return _Course(seating, tricks, tuple(moves), lines, notes, briscolas)


def _disagreements(claims: Claims, seating: Seating, step: Step, at: int, line: int) -> list[Note]:
    claim, notes = claims.rows[at], []
    for code in wrong_claims(claim, seating, step.leader, step.winner):
        named, seat = (claim.leader, step.leader) if code == "leader" else (claim.winner, step.winner)
        found = claims.people[seating.people[seat]] or f"Player {seat + 1}"
        notes.append(Note(line, at + 1, code, named.written[:80] if named and code != "score" else "", found))
    if step.version and claim.points not in (None, points := points_of(step.version.turns)):
        notes.append(Note(line, at + 1, "points", str(claim.points), str(points)))
    return notes


def _is_too_wrong(notes: list[Note]) -> bool:
    swaps = sum(note.code == "swapped" for note in notes)
    return swaps > MOST_SWAPS or len({note.row for note in notes if note.code in _ABOUT_TURNS}) > MOST_WRONG_TRICKS


def _has_total(sheet: Sheet, claims: Claims, course: _Course) -> bool:
    return not claims.total or History(course.briscolas[0], course.moves, sheet.rules).board.points0 in claims.total


def _wrong_total(sheet: Sheet, claims: Claims, history: History) -> list[Note]:
    """A wrong total is a note if the rows vouch for the cards. Otherwise it may be the one sign of a slip in them."""
    if not claims.total or history.board.points0 in claims.total:
        return []
    written, found = (
        "{}–{}".format(*score) for score in (claims.total, (history.board.points0, history.board.points1))
    )
    note = Note(sheet.layout.rows[-1].line, len(sheet.tricks), "total", written, found)
    if not all(row.leader or row.winner or row.scored is not None for row in claims.rows):
        raise SheetError(f"{note.cause}; check the order of the cards", "disagrees", note.row)
    return [note]


def _wrong_face_up(sheet: Sheet, history: History) -> list[Note]:
    """A row may have the card that was dealt face up, or the one that lay there at any time in its trick."""
    notes, face_up = [], history.briscola
    for at, (written, turns) in enumerate(zip(sheet.face_up_cards, sheet.tricks, strict=True)):
        given_up = [exchange.card for turn in turns for exchange in turn.exchanges]
        if written not in (None, history.briscola, face_up, *given_up):
            notes.append(Note(sheet.layout.rows[at].line, at + 1, "briscola", written or "", face_up))
        face_up = min(given_up, default=face_up)  # the 7 goes before the 2
    return notes


def _refuse_cards_in_wrong_rows(notes: list[Note]) -> None:
    gaps = [(note, int(str(note.written)) - int(str(note.found))) for note in notes if note.code == "points"]
    for (first, over), (second, under) in combinations(gaps, 2):
        if over == -under:
            message = f"{first.cause}, and row {second.row} is out by as much: two cards may be in each other's rows"
            raise SheetError(message, "doubt", first.row)


def _disagrees(sheet: Sheet, claims: Claims, seating: Seating) -> SheetError:
    """The refusal of a sheet whose cards, as they are written, contradict too much."""
    notes, leader = [], 0
    for at, (row, turns) in enumerate(zip(sheet.layout.rows, sheet.tricks, strict=True)):
        column = winning_column(turns, seating.people[leader] if seating.by_seat else 0, sheet.trump)
        winner = seating.people.index(column) if seating.by_seat else (leader + column) % len(turns)
        notes += _disagreements(claims, seating, Step(Version(turns), leader, leader := winner), at, row.line)
    first, *others = notes or [Note(sheet.layout.rows[0].line, 1, "first_leader", found=claims.people[0])]
    rows = sorted({note.row for note in others} - {first.row})
    more = f", and {_rows(rows)} disagree{'s with its' if len(rows) == 1 else ' with their'} cards too" if rows else ""
    return SheetError(
        f"{first.cause}{more}; check the face-up card, and the order of the cards", "disagrees", first.row
    )


def _in_doubt(notes: list[Note], claims: Claims) -> SheetError:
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


def _impossible(sheet: Sheet, claims: Claims, course: _Course) -> SheetError:
    """The refusal that names the first move that no deal allows."""
    if not course.lines:
        return blank_card(sheet.layout.rows[-1].line)
    if len(sheet.briscolas) > 1:
        return SheetError("no card of the trump suit can have been the face-up one: give that card", "no_briscola")
    starts = (History(sheet.briscolas[0], course.moves[:end], sheet.rules) for end in range(1, len(course.moves) + 1))
    cause, line = next(
        (why, line) for start, line in zip(starts, course.lines, strict=True) if (why := _refusal(start))
    )
    names = [claims.people[person] or f"Player {seat}" for seat, person in enumerate(course.seating.people, 1)]
    return SheetError(re.sub(r"seat (\d)", lambda seat: names[int(seat[1])], cause), "impossible", line)


def _refusal(history: History) -> str | None:
    try:
        history.check()
    except BriscolaError as error:
        return str(error)
    return None


def _rows(rows: list[int]) -> str:
    return f"row{'s' * (len(rows) > 1)} {', '.join(map(str, rows))}"
