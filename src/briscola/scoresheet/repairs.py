"""Mending the slips of a real sheet: a blank card, a card written twice, and two cards in each other's places.

Every mend that could apply is tried. One is made only if it alone explains the sheet with the fewest slips.
"""

from collections.abc import Iterator
from itertools import combinations, permutations, product

from briscola.game.cards import DECK, Card
from briscola.scoresheet.checks import Course, Draft, Sheet, follow
from briscola.scoresheet.headings import player_named
from briscola.scoresheet.notes import Note, SheetError

MOST_GAPS = 3
MOST_FILLINGS = 6
"""Swaps are tried on only so many ways to fill the gaps, the most promising ones."""
MOST_SWAPS = 2
MOST_WRONG_TRICKS = 4
"""With the leader or the winner wrong in more tricks than this, the cards are not being read as they were meant."""

Place = tuple[int, int]
"""A trick, and a column of its row."""


def best_course(sheet: Sheet, draft: Draft) -> Course:
    """The reading of a sheet with the fewest slips. Raises `SheetError` where none will do, or several would."""
    courses = sorted((_with_first_leader(sheet, filled) for filled in _with_gaps_filled(sheet, draft)), key=_slips)
    courses = sorted((_with_swaps(sheet, course) for course in courses[:MOST_FILLINGS]), key=_slips)
    best = courses[0]
    if best.fault:
        raise best.fault
    if len(courses) > 1 and _slips(courses[1]) == _slips(best):
        rows = sorted({note.row for course in courses[:2] for note in course.draft.repairs if note.code != "swapped"})
        cards = " and ".join(map(str, _missing(draft)))
        message = f"{cards} must be missing from rows {', '.join(map(str, rows))}, and more than one way fits"
        raise SheetError(f"{message}: fill in the blank cards, and correct any that is written twice", "open", rows[0])
    wrong = sorted({note.row for note in best.disagreements if note.code in ("leader", "winner")})
    if len(wrong) > MOST_WRONG_TRICKS:
        first = min(note for note in best.disagreements if note.row == wrong[0])
        message = f"{first.cause}, and rows {', '.join(map(str, wrong[1:]))} disagree with their cards too"
        raise SheetError(f"{message}; check the face-up card, and the order of the cards", "disagrees", wrong[0])
    return best


def _slips(course: Course) -> tuple[bool, int]:
    return course.fault is not None, len(course.notes)


def _places_of(draft: Draft, card: Card | None) -> list[Place]:
    return [
        (at, place) for at, trick in enumerate(draft.tricks) for place, turn in enumerate(trick) if turn.card == card
    ]


def _missing(draft: Draft) -> list[Card]:
    return [card for card in DECK if not _places_of(draft, card)]


def _with_gaps_filled(sheet: Sheet, draft: Draft) -> Iterator[Draft]:
    """Every way to put a whole game's missing cards in its blanks, and in one place of each card written twice."""
    blanks, missing = _places_of(draft, None), _missing(draft)
    repeated = {card: places for card in DECK if len(places := _places_of(draft, card)) > 1}
    can_fill = len(draft.tricks) == sheet.rules.tricks and len(missing) <= MOST_GAPS
    if repeated and not (can_fill and len(blanks) + len(repeated) == len(missing)):
        card, places = next(iter(repeated.items()))
        first, second = (sheet.rows[at].line for at, _ in places[:2])
        raise SheetError(f"the {card.name} is written twice, here and in row {first}", "twice", second)
    stops_early = len(blanks) > 1 and all(at == len(draft.tricks) - 1 for at, _ in blanks)
    if not can_fill or (stops_early and not repeated):
        yield draft
        return
    for chosen, cards in product(product(*repeated.values()), permutations(missing)):
        filled = draft
        for (at, place), card in zip((*blanks, *chosen), cards, strict=True):
            written = draft.tricks[at][place].card
            note = Note(sheet.rows[at].line, at + 1, "twice" if written else "blank", written or "", card)
            filled = filled.with_card(at, place, card).noting(note)
        yield filled


def _with_first_leader(sheet: Sheet, draft: Draft) -> Course:
    """With a column for each player: the first leader that fits best, or else the one named, or the first column."""
    if not sheet.by_seat:
        return follow(sheet, draft)
    named = player_named(sheet.rows[0].leader, sheet.players) if sheet.rows[0].leader else None
    firsts = sorted(range(sheet.rules.seats), key=lambda first: first != named)
    return min((follow(sheet, draft._replace(first=first)) for first in firsts), key=_slips)


def _with_swaps(sheet: Sheet, course: Course) -> Course:
    """The course after the swaps that explain more slips than they are, unless others do as well."""
    swapped = _swapped(sheet, course, 0, MOST_SWAPS)
    fitting = [other for other in swapped if len(other.disagreements) <= len(course.disagreements)]
    best, *others = sorted([course, *fitting], key=_slips)
    return course if any(_slips(other) == _slips(best) and other.moves != best.moves for other in others) else best


def _swapped(sheet: Sheet, course: Course, start: int, most: int) -> Iterator[Course]:
    """The courses after up to `most` swaps, from the trick `start` on, that each clear a fault or a turning point."""
    points = _turning_points(course)
    suspects = sorted({at for point in points[: 2 * most] for at in (point - 1, point) if at >= start})
    if course.fault and course.fault.code == "impossible" and not start:
        suspects = list(range(len(sheet.rows)))
    for at in suspects:
        for (left, one), (right, other) in combinations(enumerate(course.draft.tricks[at]), 2):
            if one.card and other.card:
                draft = course.draft.with_card(at, left, other.card).with_card(at, right, one.card)
                after = follow(sheet, draft.noting(Note(sheet.rows[at].line, at + 1, "swapped", one.card, other.card)))
                if len(_turning_points(after)) < len(points) or _slips(after) < _slips(course):
                    yield after
                    yield from _swapped(sheet, after, at + 1, most - 1)


def _turning_points(course: Course) -> list[int]:
    """The tricks at which the leaders and winners start or stop disagreeing with the cards. A swap is near one."""
    wrong = {note.trick - 1 for note in course.disagreements if note.code in ("leader", "winner")}
    return [at for at in range(1, len(course.draft.tricks)) if (at in wrong) != (at - 1 in wrong)]
