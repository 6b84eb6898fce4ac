"""`briscola.review` and `briscola.advise`: one way in for every kind of game, and for a scoresheet."""

from contextlib import suppress
from functools import partial
from typing import overload

from briscola import chiamata
from briscola.analysis.advice import advise as advise_two_sides
from briscola.analysis.hints import ExplainedAdvice, explained
from briscola.analysis.review import Review, review_game
from briscola.chiamata.advice import ChiamataAdvice
from briscola.chiamata.advice import advise as advise_chiamata
from briscola.chiamata.review import ChiamataReview
from briscola.chiamata.review import review as review_chiamata
from briscola.game.documents import folded, read_json
from briscola.game.errors import BriscolaError, quoted
from briscola.game.record import FORMAT, Game, View
from briscola.game.rules import is_chiamata
from briscola.net.modelfile import ModelPath
from briscola.scoresheet.files import Entry, chosen
from briscola.scoresheet.inference.review import review_sheet
from briscola.scoresheet.scoresheet import Scoresheet, games_in
from briscola.scoresheet.workbook import is_workbook

Reviewable = Game | Scoresheet | chiamata.Game


@overload
def review(game: Game | Scoresheet, model: ModelPath | None = None) -> Review: ...
@overload
def review(game: chiamata.Game, model: ModelPath | None = None) -> ChiamataReview: ...
def review(game: Reviewable, model: ModelPath | None = None) -> Review | ChiamataReview:
    """Review a game, finished or not. The same game and model always give the same review."""
    if isinstance(game, Scoresheet):
        return review_sheet(game, model)
    if isinstance(game, chiamata.Game):
        return review_chiamata(game, model)
    if not isinstance(game, Game):
        raise BriscolaError(f"review takes a Game or a Scoresheet, not {quoted(game)}: read one with its `load`")
    return review_game(game, model)


@overload
def advise(view: View, model: ModelPath | None = None, deep: bool = False) -> ExplainedAdvice: ...
@overload
def advise(view: chiamata.View, model: ModelPath | None = None, deep: bool = False) -> ChiamataAdvice: ...
def advise(
    view: View | chiamata.View, model: ModelPath | None = None, deep: bool = False
) -> ExplainedAdvice | ChiamataAdvice:
    """The advice for a view, by the shipped model for its rules or by the one in a file.

    With `deep` it looks further, which takes seconds, and each gap gets an interval.
    """
    if isinstance(view, chiamata.View):
        return advise_chiamata(view, model, deep)
    return explained(view, advise_two_sides(view, model, deep))


def reviewables_in(data: str | bytes, rules: str | None = None, deck: str | None = None) -> list[Entry[Reviewable]]:
    """The games in a file: a game record of any rules, or scoresheets in any form."""
    record = None
    with suppress(BriscolaError):  # the other reader says what is wrong, or finds a table of tricks
        record = None if is_workbook(data) else read_json(data, "the game record")
    if isinstance(record, dict) and folded(record.get("format")) == FORMAT and is_chiamata(record.get("rules")):
        return [Entry("", None, partial(chiamata.Game.from_json, data, deck))]
    return list(games_in(data, rules, deck))


def read_reviewable(
    data: str | bytes, rules: str | None = None, deck: str | None = None, game: int | None = None
) -> Reviewable:
    """A file's only game, or the one with the number `game`."""
    return chosen(reviewables_in(data, rules, deck), game)
