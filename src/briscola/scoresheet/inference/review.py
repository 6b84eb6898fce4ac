"""The review of a scoresheet. No one deck stands for the game: figures are means over all that fit, with ranges."""

import hashlib
from dataclasses import dataclass, replace
from typing import Any, cast

import numpy as np

from briscola.analysis.advice import winning_model
from briscola.analysis.grades import FEWEST_CHOICES, mark_of
from briscola.analysis.ledger import Ledger, rounded
from briscola.analysis.luck import open_course
from briscola.analysis.review import Doubt, Range, Review, review_game
from briscola.analysis.steps import Draw
from briscola.game.cards import DECK, Card, Floats
from briscola.game.record import Game
from briscola.game.rules import FACE_UP_PLACE
from briscola.net.modelfile import ModelPath
from briscola.scoresheet.inference.grades import EFFORTS, Judge, Judged, range_of
from briscola.scoresheet.inference.hands import infer_worlds
from briscola.scoresheet.scoresheet import Scoresheet

WORLDS = 2000
"""Games drawn from those that fit the sheet, over which each move is graded. Luck is measured in far fewer."""
LUCK_TAIL = 0.06
"""The share of the decks left out at each end of the luck's range. Players have habits that the inference doesn't
know, so the true luck spreads about a fifth wider than the decks do, and tails of 10% would hold it too seldom."""


@dataclass(frozen=True)
class SheetReview(Review):
    """A review whose `game` is a scoresheet."""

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
    ends = after[:, -1] if not sheet.moves or sheet.draw_places(0, len(sheet.moves)) else chances[:, -1]
    return replace(means, doubt=_doubt(means, judged, (after - before).sum(axis=1), ends))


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


def _doubt(means: Review, judged: list[Judged], luck: Floats, ends: Floats) -> Doubt:
    """`luck` and `ends` are by deck."""
    ledger, sides = means.ledger, [[one for one in judged if one.move.side == side] for side in (0, 1)]
    slips = [sum((one.losses for one in moves), np.zeros(WORLDS)) for moves in sides]
    causes = [
        Ledger(ledger.start, cards, end - ledger.start - cards + own - other, (own, other)).cause
        for cards, end, own, other in zip(luck, ends, *slips, strict=False)
    ]
    return Doubt(
        luck=range_of(luck, ledger.cards, LUCK_TAIL),
        slips=(range_of(slips[0], ledger.slips[0]), range_of(slips[1], ledger.slips[1])),
        accuracy=(_accuracy_range(means, sides[0], 0), _accuracy_range(means, sides[1], 1)),
        agreement=round(causes.count(ledger.cause) / len(causes), 2),
    )


def _accuracy_range(means: Review, moves: list[Judged], side: int) -> Range | None:
    accuracy = means.side_marks(side).accuracy
    if accuracy is None:
        return None
    choices = np.array([one.choices for one in moves])
    marks = np.vectorize(mark_of)(np.array([one.losses for one in moves])) * choices
    enough = choices.sum(axis=0) >= min(FEWEST_CHOICES, choices.sum(axis=0).max())
    low, high = range_of(marks.sum(axis=0)[enough] / choices.sum(axis=0)[enough], accuracy)
    return round(low, 1), round(high, 1)
