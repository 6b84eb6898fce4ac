"""Finding the few rules that give up the least, by the network's values, in a sample of positions.

What a player loses to the network over a game is the sum of what its cards give up, by the network's values, in the
positions that it reaches. So that sum is what the fit lowers. Each part of a chart, such as leading, is an ordered
list of rules, found by local search: add the best rule in the best place, then swap rules while that gains.
"""

from collections.abc import Mapping
from functools import cache
from itertools import combinations, product

import numpy as np
from scipy.sparse import csc_array

from briscola.agents.chart import Play, Rule
from briscola.agents.phrases import CONDITIONS, EFFECTS, ENDS, KINDS, TURNS, Phrase, Sight
from briscola.game.batch import Views
from briscola.game.cards import NO_CARD, Floats, Ints

LAST_RULE = Rule("any", (), Play("lowest", "card", "any"))
"""It ends every chart, so that some rule always fits."""
MOST_CONDITIONS = 2
LONGEST_PART = 7
CLAUSE_COST = 0.001
"""What a condition must gain, in score a game, to be worth a reader's trouble."""

Part = tuple[Rule, ...]


def fit(views: Views, values: Floats, size: int, start: Part = ()) -> Part:
    """The best chart of at most `size` rules that the search finds, and no worse than `start`.

    `values` [n, 40] are what each card gives up in each view, divided by the number of games in the sample.
    """
    turns = [name for name, turn in TURNS.items() if name != LAST_RULE.turn and views.rules.seats in turn.seats]
    searches = [_Search(turn, views, values) for turn in turns]
    choices = [
        [(search.value(part), part) for part in search.by_length(tuple(r for r in start if r.turn == search.turn))]
        for search in searches
    ]
    charts = (chart for chart in product(*choices) if sum(len(part) for _, part in chart) < size)
    best = max(charts, key=lambda chart: sum(value for value, _ in chart))
    return (*(rule for _, part in best for rule in part), LAST_RULE)


class _Search:
    """The search for one part. Views that meet the same conditions are a group, and are added up together."""

    def __init__(self, turn: str, views: Views, values: Floats) -> None:
        rows = TURNS[turn].meaning(Sight(views))
        self.turn, sight = turn, Sight(views[rows])

        def usable(phrases: Mapping[str, Phrase]) -> list[str]:
            return [name for name, phrase in phrases.items() if turn in phrase.turns and sight.seats in phrase.seats]

        names = usable(CONDITIONS)
        met = np.array([CONDITIONS[name].meaning(sight) for name in names])
        _, firsts, self.groups = np.unique((1 << np.arange(len(names))) @ met, return_index=True, return_inverse=True)
        self.whens = [when for size in range(MOST_CONDITIONS + 1) for when in combinations(names, size)]
        met = met[:, firsts]
        self.meets = np.array([met[list(map(names.index, when))].all(axis=0) for when in self.whens], np.float32)

        self.plays = [Play(end, kind, effect) for effect in usable(EFFECTS) for kind in KINDS for end in ENDS]
        cards = np.stack([play.cards(sight) for play in self.plays], axis=1)
        self.possible = (cards != NO_CARD).astype(np.float32)  # [views, plays]
        self.values = np.take_along_axis(values[rows], cards, axis=1) * self.possible
        wordiness = np.array([(play.effect != "any") / 4 + (play.kind != "card") / 10 for play in self.plays])
        self.costs = CLAUSE_COST * (np.array([len(when) for when in self.whens])[:, None] + wordiness)
        self.value, self._longer = cache(self._value), cache(self._one_rule_longer)

    def by_length(self, start: Part) -> list[Part]:
        """The best part found of each length, on the way up and then on the way down."""
        parts: list[Part] = [()]
        for _ in range(LONGEST_PART):
            parts.append(self._polished(self._longer(parts[-1])))
        parts[len(start)] = max(parts[len(start)], self._polished(start), key=self.value)
        for length in reversed(range(1, LONGEST_PART)):
            shorter = max(_one_rule_shorter(parts[length + 1]), key=self.value)
            parts[length] = max(parts[length], self._polished(shorter), key=self.value)
        return parts

    def _polished(self, part: Part) -> Part:
        best = max([part, *map(self._longer, _one_rule_shorter(part))], key=self.value)
        return part if best == part else self._polished(best)

    def _value(self, part: Part) -> float:
        costs = sum(self.costs[self.whens.index(rule.when), self.plays.index(rule.play)] for rule in part)
        return round(float(self._followed(part)[1].sum(dtype=np.float64) - costs), 7)

    def _followed(self, part: Part) -> tuple[Ints, Floats]:
        """In each view, the place of the rule that decides, and the value of its card."""
        places, values = np.full(len(self.groups), len(part)), self.values[:, self.plays.index(LAST_RULE.play)].copy()
        for place, rule in reversed(list(enumerate(part))):
            play = self.plays.index(rule.play)
            fits = self.meets[self.whens.index(rule.when), self.groups] * self.possible[:, play] > 0
            places[fits], values[fits] = place, self.values[fits, play]
        return places, values

    def _one_rule_longer(self, part: Part) -> Part:
        """Tries every rule in every place at once: a new rule takes over the views that the later ones decided."""
        places, values = self._followed(part)
        groups, views = self.meets.shape[1], len(places)

        def summing(weights: Floats) -> csc_array:
            cells = places * groups + self.groups
            return csc_array((weights, cells, np.arange(views + 1)), shape=((len(part) + 1) * groups, views))

        gains = summing(np.ones_like(values)) @ self.values - summing(values) @ self.possible
        from_here_on = gains.reshape(len(part) + 1, groups, -1)[::-1].cumsum(axis=0)[::-1]
        totals = self.meets @ from_here_on - self.costs  # [places, whens, plays]
        place, when, play = np.unravel_index(totals.argmax(), totals.shape)
        return (*part[:place], Rule(self.turn, self.whens[when], self.plays[play]), *part[place:])


def _one_rule_shorter(part: Part) -> list[Part]:
    return [part[:place] + part[place + 1 :] for place in range(len(part))]
