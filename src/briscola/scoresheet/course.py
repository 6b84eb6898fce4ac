"""Where one reading of a sheet leads: its moves, its notes, and whether any deal allows it."""

from typing import NamedTuple

from briscola.game.cards import Card, Move
from briscola.game.errors import BriscolaError
from briscola.game.history import History
from briscola.scoresheet.claims import Claims
from briscola.scoresheet.fit import Fit, Seating, Step, wrong_claims
from briscola.scoresheet.notes import Note
from briscola.scoresheet.repairs import points_of
from briscola.scoresheet.tricks import Sheet, Turns


class Course(NamedTuple):
    """Where a fit leads."""

    seating: Seating
    tricks: tuple[Turns, ...]  # as repaired
    moves: tuple[Move, ...]
    lines: list[int]  # of each move
    notes: list[Note]
    briscolas: list[Card]  # the face-up cards with which some deal allows these moves


def follow(sheet: Sheet, claims: Claims, fit: Fit) -> Course:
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
                return Course(seating, tricks, tuple(moves), [], notes, [])
            has_blank = not turn.card
        notes += [*step.version.repairs, *disagreements(claims, seating, step, at, row.line)]
    early = moves[: sheet.rules.last_draw * seats]
    possible = [card for card in sheet.briscolas if sheet.rules.exchange or card not in early]
    briscolas = [card for card in possible if not fault_of(History(card, tuple(moves), sheet.rules))]
    return Course(seating, tricks, tuple(moves), lines, notes, briscolas)


def disagreements(claims: Claims, seating: Seating, step: Step, at: int, line: int) -> list[Note]:
    claim, notes = claims.rows[at], []
    for code in wrong_claims(claim, seating, step.leader, step.winner):
        named, seat = (claim.leader, step.leader) if code == "leader" else (claim.winner, step.winner)
        found = claims.people[seating.people[seat]] or f"Player {seat + 1}"
        notes.append(Note(line, at + 1, code, named.written[:80] if named and code != "score" else "", found))
    if step.version and claim.points not in (None, points := points_of(step.version.turns)):
        notes.append(Note(line, at + 1, "points", str(claim.points), str(points)))
    return notes


def fault_of(history: History) -> str | None:
    try:
        history.check()
    except BriscolaError as error:
        return str(error)
    return None
