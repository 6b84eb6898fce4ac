"""`chart`: a dozen rules that a person can learn, played from the same file that the page prints."""

import json
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple, Self

import numpy as np

from briscola.agents.base import ExchangingAgent
from briscola.agents.phrases import CONDITIONS, EFFECTS, ENDS, KINDS, TURNS, Sight
from briscola.game.batch import Views
from briscola.game.bits import hand_cards
from briscola.game.cards import NO_CARD, Ints
from briscola.game.documents import check_format

CHARTS_FILE = Path(__file__).parents[1] / "web" / "data" / "charts.json"
FORMAT, VERSION = "briscola-charts", 1


class Play(NamedTuple):
    """Which card to play: the one at this end of the chart's order, among those of a kind that have an effect."""

    end: str
    kind: str
    effect: str

    def allowed(self, sight: Sight) -> Ints:
        return sight.hand & KINDS[self.kind].meaning(sight) & EFFECTS[self.effect].meaning(sight)

    def cards(self, sight: Sight) -> Ints:
        """The card in each view, or NO_CARD where the hand has none."""
        return _first_from(sight, self.allowed(sight), np.array(self.end == "highest"))


class Rule(NamedTuple):
    """One sentence of a chart. Its fields name phrases."""

    turn: str
    when: tuple[str, ...]
    play: Play

    @classmethod
    def from_dict(cls, fields: dict[str, Any]) -> Self:
        return cls(fields["turn"], tuple(fields["when"]), Play(fields["end"], fields["kind"], fields["effect"]))

    def to_dict(self) -> dict[str, Any]:
        return {"turn": self.turn, "when": list(self.when), **self.play._asdict()}

    def applies(self, sight: Sight) -> np.ndarray:
        tests = [TURNS[self.turn], *(CONDITIONS[name] for name in self.when)]
        return np.logical_and.reduce([test.meaning(sight) for test in tests])

    @property
    def text(self) -> str:
        verb, (end, kind, effect) = "lead" if self.turn == "lead" else "play", self.play
        play = f"{verb} your {end} {KINDS[kind].text} {EFFECTS[effect].text}".strip()
        when = " and ".join(CONDITIONS[name].text for name in self.when)
        return f"If {when}, {play}." if when else f"{play.capitalize()}."


def follow(rules: Sequence[Rule], views: Views) -> tuple[Ints, Ints]:
    """In each view, the card of the first rule that fits, and that rule's place. The card is NO_CARD if none does."""
    sight = Sight(views)
    allowed = np.array([rule.play.allowed(sight) * rule.applies(sight) for rule in rules])
    first = (allowed != 0).argmax(axis=0)
    highest = np.array([rule.play.end == "highest" for rule in rules])[first]
    return _first_from(sight, allowed[first, np.arange(len(views))], highest), first


def _first_from(sight: Sight, allowed: Ints, highest: np.ndarray) -> Ints:
    cards, trump = hand_cards(allowed), sight.trump[:, None]
    places = np.where(highest[..., None], ENDS["highest"][trump, cards], ENDS["lowest"][trump, cards])
    return cards[np.arange(len(cards)), np.where(cards == NO_CARD, np.inf, places).argmin(axis=1)]


@cache
def read_charts(path: Path = CHARTS_FILE) -> dict[str, Any]:
    """By rule set, the chart with its measurements, as `briscola derive chart` wrote it."""
    document = json.loads(path.read_bytes())
    check_format(document, FORMAT, VERSION, f"the chart file {path}")
    return document["charts"]


@cache
def published(rule_set: str) -> tuple[Rule, ...]:
    return tuple(map(Rule.from_dict, read_charts()[rule_set]["rules"]))


class ChartAgent(ExchangingAgent):
    """It plays these rules or, given none, the published chart of each rule set that it meets."""

    def __init__(self, rules: Sequence[Rule] = ()) -> None:
        self.rules = rules

    def cards(self, views: Views) -> Ints:
        return follow(self.rules or published(views.rules.name), views)[0]
