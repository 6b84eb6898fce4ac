"""The kinds of slip that cost one player most, over several games."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from briscola.agents.chart import follow, published
from briscola.analysis.grades import GradedMove
from briscola.analysis.review import Review
from briscola.coach.themes import THEME_OF, THEMES
from briscola.game.batch import Views
from briscola.game.cards import Exchange
from briscola.game.record import Game, View

FEWEST_GAMES = 3
FEWEST_SLIPS = 3
"""A habit shows this often, and in more than one game."""
MOST_HABITS = 3


class Lapse(NamedTuple):
    """One slip, and where it was made."""

    game: int  # its place among the games given
    step: int  # its place among that game's moves
    view: View
    move: GradedMove

    @property
    def rule(self) -> tuple[str, int] | None:
        """The rule set and the printed number of the chart's rule that would have made the best move.

        The last rule is what is left when no other fits, and teaches nothing by itself.
        """
        name, best = self.view.rules, self.move.best
        if isinstance(best, Exchange):
            return name, 1
        [card], [place] = follow(published(name)[:-1], Views.of([self.view]))
        return (name, int(place) + 1 + self.view.board.exchange) if card == best else None


@dataclass(frozen=True)
class Habit:
    theme: str
    slips: int
    cost: float  # in expected score a game, over all the games given
    example: Lapse  # the costliest; with a rule, the costliest that it would have saved
    rule: int | None  # in the example's chart, the number of a rule that would have saved a third of the slips

    @property
    def text(self) -> str:
        return THEMES[self.theme].habit

    def to_dict(self) -> dict[str, Any]:
        game, step, view, move = self.example
        example = {"game": game, "step": step, "rules": view.rules, "move": move.to_dict()}
        figures = {"slips": self.slips, "cost": self.cost, "rule": self.rule}
        return {"theme": self.theme, "text": self.text, **figures, "example": example}


def habits(games: Sequence[tuple[Review, int]]) -> list[Habit]:
    """The costliest habits in these reviews, each with the player's seat. There are none in under three games."""
    by_theme: dict[str, list[Lapse]] = {}
    for number, (review, seat) in enumerate(games if len(games) >= FEWEST_GAMES else ()):
        for step, move in enumerate(review.moves):
            if move.seat == seat and move.certain and move.slipped and move.reason:
                view = Game(review.game.deal, review.game.moves[:step], review.game.rules).view()
                by_theme.setdefault(THEME_OF[move.reason.code], []).append(Lapse(number, step, view, move))
    found = [
        _habit(theme, lapses, len(games))
        for theme, lapses in by_theme.items()
        if len(lapses) >= FEWEST_SLIPS and len({lapse.game for lapse in lapses}) > 1
    ]
    return sorted(found, key=lambda habit: -habit.cost)[:MOST_HABITS]


def _habit(theme: str, lapses: list[Lapse], games: int) -> Habit:
    rules = [lapse.rule for lapse in lapses]
    rule, saved = max(Counter(filter(None, rules)).items(), key=lambda counted: counted[1], default=(None, 0))
    if saved < max(2, len(lapses) / 3):
        rule = None
    examples = [lapse for lapse, its_rule in zip(lapses, rules, strict=True) if rule in (None, its_rule)]
    cost = round(sum(lapse.move.loss for lapse in lapses) / games, 4)
    return Habit(theme, len(lapses), cost, max(examples, key=lambda lapse: lapse.move.loss), rule and rule[1])
