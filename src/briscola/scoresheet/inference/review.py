"""The review of a scoresheet. No one deck stands for the game: figures are means over all that fit, with ranges."""

import hashlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any, cast

import numpy as np

from briscola.analysis.advice import winning_model
from briscola.analysis.grades import FEWEST_CHOICES, SLIP, mark_of
from briscola.analysis.ledger import Ledger, rounded
from briscola.analysis.luck import open_course
from briscola.analysis.review import Doubt, Range, Review, review_game
from briscola.analysis.steps import Draw, GraphStep
from briscola.game.cards import DECK, Card, Floats
from briscola.game.record import Game
from briscola.game.rules import FACE_UP_PLACE, sign_of
from briscola.net.modelfile import ModelPath
from briscola.scoresheet.inference.grades import EFFORTS, Judge, Judged, range_of
from briscola.scoresheet.inference.hands import infer_worlds
from briscola.scoresheet.scoresheet import Scoresheet

WORLDS = 2000
"""Games drawn from those that fit the sheet, over which each move is graded. Luck is measured in far fewer."""


@dataclass(frozen=True)
class SheetReview(Review):
    """A review whose `game` is a scoresheet."""

    mean_costs: tuple[float, float] | None = None  # over the decks that fit, where the sheet leaves hands open

    @property
    def costs(self) -> tuple[float, float]:
        """With the slips that the sheet can't point to: left out, they would pass for bad luck."""
        return self.mean_costs or super().costs

    @property
    def sheet(self) -> Scoresheet:
        return cast(Scoresheet, self.game)

    def to_dict(self) -> dict[str, Any]:
        players = self.sheet.players and list(self.sheet.players)  # a page has its own words for those with no name
        return super().to_dict() | {"players": players, "notes": [note.to_dict() for note in self.sheet.notes]}


def review_sheet(sheet: Scoresheet, model: ModelPath | None = None) -> SheetReview:
    """Review a scoresheet. The same sheet and model always give the same review."""
    judge = winning_model(model, sheet.rules)
    rng = np.random.default_rng(list(hashlib.sha256(bytes([sheet.briscola, *sheet.moves])).digest()))
    worlds = infer_worlds(sheet, judge, WORLDS, rng)
    if all(sheet.gives_draws(seat) and not holding.unknown for seat, holding in enumerate(sheet.holdings)):
        whole = review_game(Game(worlds.deals[0], sheet.moves, sheet.rules), model)
        return SheetReview(cast(Game, sheet), whole.moves, whole.draws, sheet.names)

    effort = EFFORTS[sheet.seats]
    decks = worlds.deals[: effort.decks]
    chances, (after, before) = open_course(judge, sheet.rules, decks, sheet.moves, rng, effort.draws_tried)
    before[:, 0] = before[:, 0].mean()  # the chance before the deal is one figure, whatever the deck
    grader = Judge(sheet, worlds, judge)
    judged = [grader.judge(step, rounded(chance)) for step, chance in enumerate(chances.mean(axis=0))]
    draws = tuple(
        Draw(trick, cards, rounded((after - before)[:, trick].mean()), rounded(after[:, trick].mean()))
        for trick, cards in enumerate(_known_draws(sheet))
    )
    means = SheetReview(cast(Game, sheet), tuple(one.move for one in judged), draws, sheet.names)
    course = _course(means.steps, chances, after, before)
    ledgers = _ledgers(means, judged, course, (after - before).sum(axis=1))
    own, other = np.mean([ledger.costs for ledger in ledgers], axis=0)
    means = replace(means, mean_costs=(rounded(own), rounded(other)))
    return replace(means, doubt=_doubt(means, judged, ledgers))


def _known_draws(sheet: Scoresheet) -> list[tuple[tuple[Card, ...], ...]]:
    """The deal and then each draw: by seat, the cards that the sheet gives, or that everyone saw."""
    to_come, draws = [iter(cards) for cards in sheet.drawn], []

    def got(seat: int, step: int) -> tuple[Card, ...]:
        face_up, places = DECK[sheet.boards[step].face_up], sheet.draw_places(seat, step)
        cards = (face_up if place == FACE_UP_PLACE else next(to_come[seat], None) for place in places)
        return tuple(filter(None, cards))

    for step in range(len(sheet.boards)):
        if sheet.draw_places(0, step):
            draws.append(tuple(got(seat, step) for seat in range(sheet.seats)))
    return draws


def _course(steps: Sequence[GraphStep], chances: Floats, after: Floats, before: Floats) -> Floats:
    """[steps, decks] each deck's own graph, from its chances after each move, and after and before each draw."""
    course = [after[:, step.trick] if step.move is None else chances[:, step.move] for step in steps]
    for place, step in enumerate(steps):
        if step.move is None and place:
            course[place - 1] = before[:, step.trick]
    return np.array(course)


def _ledgers(means: Review, judged: list[Judged], course: Floats, cards: Floats) -> list[Ledger]:
    """Each deck's own ledger, with the slips that were made in that deck."""
    decks = course.shape[1]
    costs, slips = np.zeros((2, 2, decks))
    for place, step in enumerate(means.steps):
        if step.move is not None:
            move, losses = judged[step.move].move, judged[step.move].losses[:decks]
            costs[move.side] -= sign_of(move.seat) * (course[place] - course[place - 1]) * (losses >= SLIP)
            slips[move.side] += losses
    return [
        Ledger(means.expected, course[-1, deck], tuple(costs[:, deck]), cards[deck], tuple(slips[:, deck]))
        for deck in range(decks)
    ]


def _doubt(means: Review, judged: list[Judged], ledgers: list[Ledger]) -> Doubt:
    ledger, sides = means.ledger, [[one for one in judged if one.move.side == side] for side in (0, 1)]
    losses = [np.reshape([one.losses for one in moves], (-1, WORLDS)) for moves in sides]

    def by_side(figure: Callable[[int], Any]) -> tuple[Any, Any]:
        return figure(0), figure(1)

    return Doubt(
        luck=range_of([one.cards for one in ledgers], ledger.cards),
        all_luck=range_of([one.luck for one in ledgers], ledger.luck),
        costs=by_side(lambda side: range_of([one.costs[side] for one in ledgers], ledger.costs[side])),
        slips=by_side(lambda side: range_of(losses[side].sum(axis=0), ledger.slips[side])),
        accuracy=by_side(lambda side: _accuracy_range(means, sides[side], side)),
        slip_counts=by_side(lambda side: round(float((losses[side] >= SLIP).sum(axis=0).mean()), 1)),
        agreement=round(sum(one.cause == ledger.cause for one in ledgers) / len(ledgers), 2),
    )


def _accuracy_range(means: Review, moves: list[Judged], side: int) -> Range | None:
    accuracy = means.side_marks(side).accuracy
    if accuracy is None:
        return None
    choices = np.array([one.choices for one in moves])
    marks = np.vectorize(mark_of)(np.array([one.losses for one in moves])) * choices
    enough = choices.sum(axis=0) >= min(FEWEST_CHOICES, choices.sum(axis=0).max())
    low, high = range_of(marks.sum(axis=0)[enough] / choices.sum(axis=0)[enough], accuracy)
    return (round(low, 1), round(high, 1)) if round(low) < round(high) else None
