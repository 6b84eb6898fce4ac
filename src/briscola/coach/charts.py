"""Deriving the charts from the network, and measuring each rule by leaving it out."""

from collections.abc import Callable, Iterable
from dataclasses import fields
from typing import Any

import numpy as np

from briscola.agents.base import BatchAgent
from briscola.agents.chart import FORMAT, VERSION, ChartAgent, follow
from briscola.agents.names import load_agent
from briscola.arena.play import Side, play_deals
from briscola.arena.seeding import cut, seeded_deals
from briscola.arena.stats import Estimate, Moments
from briscola.coach.fit import LAST_RULE, Part, fit
from briscola.coach.games import decisions
from briscola.game.batch import Views
from briscola.game.bits import hand_cards
from briscola.game.cards import NO_CARD, Floats, Ints
from briscola.game.rules import RULE_SETS, Rules, score_of
from briscola.search.insight import card_values

SIZE = 11
"""Brisca's exchange makes a twelfth."""
OPPONENTS = ("network", "club", "beginner", "heuristic")
LEAST_AT_STAKE = 0.004
"""Positions whose cards are all closer than this, as in a decided game, are left out of the fit."""
BATCH = 2000


def derive_charts(games: int, rounds: int, seed: int, progress: Callable[[int, int], None]) -> dict[str, Any]:
    """The chart file's document. A quarter of `games` serves each round of a fit, and no deal is used twice."""
    charts, fitted, steps = {}, dict[int, Part](), len(RULE_SETS)
    for done, rules in enumerate(RULE_SETS.values()):
        progress(done, steps)
        if rules.seats not in fitted:
            fitted[rules.seats] = derive(rules, max(2, games // 4), rounds, seed)
        charts[rules.name] = measure(fitted[rules.seats], rules, games, seed + 1)
    return {"format": FORMAT, "version": VERSION, "seed": seed, "games": games, "rounds": rounds, "charts": charts}


def derive(rules: Rules, games: int, rounds: int, seed: int) -> Part:
    """Fit a chart to the positions that the last two reached against `network`, some times over, and keep the best."""
    charts: list[Part] = [(LAST_RULE,)]
    reached: list[Views] = []
    for number in range(rounds):
        earlier = reached[-1:] if number > 1 else []  # the first round's positions are those of no real chart
        reached = [*earlier, _positions(charts[-1], rules, seeded_deals(seed, number * games, games))]
        views = _joined(reached)
        values = card_values(views)
        at_stake = np.nanmin(values, axis=1) < -LEAST_AT_STAKE
        shares = np.nan_to_num(values[at_stake]) / (games * len(reached))
        charts.append(fit(views[at_stake], shares, SIZE, charts[-1]))
    deals = seeded_deals(seed, rounds * games, games)
    return max(charts[1:], key=lambda chart: _scores(ChartAgent(chart), "network", rules, [deals]).mean())


def measure(chart: Part, rules: Rules, games: int, seed: int) -> dict[str, Any]:
    """A chart's scores, and each rule's worth: what the same deals against `network` lose without it."""

    def scores(side: Side, opponent: str = "network") -> Floats:
        return _scores(side, opponent, rules, (shard.deals() for shard in cut((games + 1) // 2, BATCH, seed)))

    def worth(lesser: Side) -> dict[str, Any]:
        return _rounded(Moments.of(against["network"] - scores(lesser)).estimate())

    against = {name: scores(ChartAgent(chart), name) for name in OPPONENTS}
    if rules.partner_of(0) is not None:
        against["beside_network"] = scores((ChartAgent(chart), load_agent("network")))
    return {
        "exchange": {"worth": worth(_NeverExchanging(chart))} if rules.exchange else None,
        "rules": [
            rule.to_dict() | {"worth": worth(_Gapped(chart[:place] + chart[place + 1 :], seed))}
            for place, rule in enumerate(chart)
        ],
        "scores": {name: _rounded(Moments.of(values).proportion()) for name, values in against.items()},
    }


class _Gapped(ChartAgent):
    """A chart that lacks a rule. Without the last one, it plays any card where no other rule fits."""

    def __init__(self, rules: Part, seed: int) -> None:
        super().__init__(rules)
        self._rng = np.random.default_rng(seed)

    def cards(self, views: Views) -> Ints:
        cards = super().cards(views)
        at_random = hand_cards(views.hands)[np.arange(len(views)), self._rng.integers(np.bitwise_count(views.hands))]
        return np.where(cards == NO_CARD, at_random, cards)


class _NeverExchanging(BatchAgent):
    def __init__(self, rules: Part) -> None:
        self.rules = rules

    def pick(self, views: Views) -> Ints:
        return follow(self.rules, views)[0]


def _scores(side: Side, opponent: str, rules: Rules, batches: Iterable[Ints]) -> Floats:
    """For each deal, the side's mean score over two games, with the sides swapped. Partners take turns to sit first."""
    other, scores = load_agent(opponent), []
    for deals in batches:
        swapped = np.arange(len(deals)) % 2 == 1
        first, second = (
            play_deals(*sides, deals, rules=rules, swapped=swapped) for sides in [(side, other), (other, side)]
        )
        scores.append((score_of(first.points[:, 0]) + score_of(second.points[:, 1])) / 2)
    return np.concatenate(scores)


def _positions(chart: Part, rules: Rules, deals: Ints) -> Views:
    """Where a chart has a choice of cards against `network`, as the first side in half of these deals."""
    agent, network, half = ChartAgent(chart), load_agent("network"), len(deals) // 2
    games = [(agent, network, deals[:half]), (network, agent, deals[half:])]
    views = _joined([turn.views for game in games for turn in decisions(*game, rules) if turn.player is agent])
    return views[np.bitwise_count(views.hands) > 1]


def _joined(batches: list[Views]) -> Views:
    return Views(*(np.concatenate([getattr(views, part.name) for views in batches]) for part in fields(Views)))


def _rounded(estimate: Estimate) -> dict[str, Any]:
    return Estimate(*(round(figure, 4) for figure in estimate)).to_dict()
