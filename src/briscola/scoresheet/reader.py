"""From one game's layout to its moves. A sheet is read right or not at all.

The cards are read (`tricks`), and then what the sheet says of them (`claims`). Every seating is played through (`fit`).
One that fits with no repair is taken. Otherwise the best readings must agree on the repair, or the sheet is refused.
"""

from itertools import islice
from typing import NamedTuple

from briscola.game.cards import Card, Move
from briscola.game.history import History
from briscola.scoresheet.claims import Claims, read_claims
from briscola.scoresheet.course import Course, follow
from briscola.scoresheet.fit import Fitter, Seating
from briscola.scoresheet.notes import Note, SheetError
from briscola.scoresheet.refusals import impossible, in_doubt, refuse_cards_in_wrong_rows, too_much_disagrees
from briscola.scoresheet.repairs import versions_of
from briscola.scoresheet.rows import Layout
from briscola.scoresheet.seating import choose, seatings_of
from briscola.scoresheet.tricks import Sheet, read_tricks

MOST_WRONG_TRICKS = 4
"""With the leader, the winner or the order wrong in more tricks, the cards are not being read as they were meant."""
MOST_WRONG_BESIDE_A_GAP = 1
"""Where a card is blank or written twice, a second miscopied card explains more wrong tricks as well as any repair."""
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


def _best_courses(sheet: Sheet, claims: Claims, fitter: Fitter, seatings: list[Seating]) -> list[Course]:
    """The legal readings with the fewest slips, which differ only in what the sheet cannot tell: who sat where."""
    if fitter.fewest_slips(seatings) > MOST_WRONG_TRICKS * 3:
        raise too_much_disagrees(sheet, claims, seatings[0])
    fits = list(islice(fitter.best(seatings), MOST_READINGS + 1))
    whole = [fit for fit in fits if all(step.version for step in fit.steps)]
    courses = [follow(sheet, claims, fit) for fit in whole]
    if not courses or _is_too_wrong(courses[0].notes):
        raise too_much_disagrees(sheet, claims, fits[0].seating)
    legal = [course for course in courses if course.briscolas]
    if not legal and len(fits) <= MOST_READINGS:
        raise impossible(sheet, claims, courses[0])
    legal = [course for course in legal if _has_total(sheet, claims, course)] or legal
    if len(whole) < len(fits):
        raise in_doubt([note for course in legal or courses for note in course.notes])
    slips = {(one.tricks, *((note.row, note.code) for note in one.notes)) for one in legal}
    games = {(course.moves, course.seating.people) for course in legal}
    first_leader_is_wrong = any(note.trick == 1 and note.code == "leader" for one in legal for note in one.notes)
    has_rivals = len(slips) > 1 or (first_leader_is_wrong and len({one.seating.people[0] for one in legal}) > 1)
    if len(fits) > MOST_READINGS or (has_rivals and len(games) > 1):
        raise in_doubt([note for course in legal or courses for note in course.notes])
    refuse_cards_in_wrong_rows(legal[0].notes)
    return legal


def _is_too_wrong(notes: list[Note]) -> bool:
    swaps = sum(note.code == "swapped" for note in notes)
    most = MOST_WRONG_BESIDE_A_GAP if any(note.code in ("blank", "twice") for note in notes) else MOST_WRONG_TRICKS
    return swaps > MOST_SWAPS or len({note.row for note in notes if note.code in _ABOUT_TURNS}) > most


def _has_total(sheet: Sheet, claims: Claims, course: Course) -> bool:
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
