"""Mining puzzles from the network's games against itself.

Each test costs more than the one before, and few positions pass it: the card net's values, a short look-ahead, and
then roll-outs to the end on fresh deals, first with the hidden cards equally likely and then as the engine reads them.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import count
from typing import NamedTuple

import numpy as np

from briscola.agents.levels import BEGINNER, CLUB, LevelAgent
from briscola.agents.network import NetworkAgent
from briscola.agents.simple import HeuristicAgent
from briscola.analysis.advice import Advice, Adviser
from briscola.analysis.hints import hint_for
from briscola.analysis.reasons import Reason, reason_for
from briscola.arena.seeding import seeded_deals
from briscola.coach.games import decisions
from briscola.coach.puzzle import Puzzle
from briscola.coach.themes import THEME_OF
from briscola.game.batch import Views
from briscola.game.bits import hand_cards
from briscola.game.cards import NO_CARD, Card, Floats
from briscola.game.record import View
from briscola.game.rules import BRISCOLA, RULE_SETS, Rules, deck_size, same_side
from briscola.net.model import load_model
from briscola.search.insight import slot_values
from briscola.search.lookahead import Depth

LEAST_GAP = 0.05
"""The answer leads every other card by this much, at the low end of the 95% interval."""
PROMISING_GAP = 0.07
"""With a smaller lead in the cheap tests, the roll-outs would seldom be worth their time."""
OFTEN = 1 / 3
"""`beginner` or `club` misses the answer at least this often."""
LEAST_CHANCE = 0.25
"""A game that is all but lost whatever one plays makes a poor puzzle."""
VAGUE = ("keep_master", "keep_cheap", "keep_higher", "easy_lead", "stuck_points")
"""The review's last resorts. They are true, but a person could not work the answer out from them."""
LEAST_ODDS = 0.4
"""Nor from a danger that is less likely than this."""
SHARES = {BRISCOLA: 0.65, RULE_SETS["briscola-pairs"]: 0.35}
LARGEST_THEME = 1 / 8
"""The most of a rule set's puzzles that one theme may have."""
SCREEN, EVEN, DEEP = Depth(deals=100, tricks=2), Depth(deals=400), Depth(deals=1200)
BATCH = 200


class Candidate(NamedTuple):
    game: int
    view: View
    answer: Card
    choices: dict[Card, float]  # how often weaker players choose each card


def mine(total: int, seed: int, progress: Callable[[int, int], None]) -> list[Puzzle]:
    """So many puzzles, for two seats and for pairs, and no two from one game."""
    found: list[Puzzle] = []
    for rules, share in SHARES.items():
        for puzzle in _puzzles(rules, round(share * total) if not found else total - len(found), seed):
            found.append(puzzle)
            progress(len(found), total)
    return sorted(found, key=lambda puzzle: puzzle.id)


def _puzzles(rules: Rules, wanted: int, seed: int) -> Iterator[Puzzle]:
    model, themes, used = load_model(rules=rules), Counter[str](), set[int]()
    screen, even = (Adviser(model, depth, even=True, seed=seed + place) for place, depth in enumerate([SCREEN, EVEN]))
    deep = Adviser(model, DEEP, seed=seed + 2)

    def has_room(reasons: dict[Card, Reason]) -> bool:
        return bool(reasons) and themes[_theme(reasons)] < LARGEST_THEME * wanted

    candidates = _candidates(rules, seed)
    while len(used) < wanted:
        game, view, answer, choices = candidate = next(candidates)
        if game in used:
            continue
        quick = screen.advise(view)
        if quick.best != answer or _lead(quick) < PROMISING_GAP or quick.chances[answer] < LEAST_CHANCE:
            continue
        if not has_room(_reasons(candidate, quick)) or _least_lead(even.advise(view), answer) <= 0:
            continue
        advice = deep.advise(view)
        if _least_lead(advice, answer) < LEAST_GAP or not has_room(reasons := _reasons(candidate, advice)):
            continue
        themes[_theme(reasons)] += 1
        used.add(game)
        chances = {Card(card): round(chance, 3) for card, chance in advice.chances.items()}
        low, high = _intervals(advice)[0]
        hints = {card: hint_for(view, _between(advice, answer, card)) for card in reasons}
        yield Puzzle(view, chances, (low, high), hints, _theme(reasons), round(1 - choices[answer], 2))


def _candidates(rules: Rules, seed: int) -> Iterator[Candidate]:
    """Positions in which the card net sees one clearly best card that weaker players miss, from games without end."""
    network, rng = NetworkAgent(), np.random.default_rng(seed)
    for start in count(0, BATCH):
        batch = []
        for turn in decisions(network, network, seeded_deals(seed, start, BATCH), rules):
            views, size = turn.views, int(turn.views.hands[0]).bit_count()
            if size > 1:
                values = slot_values(views, load_model(rules=rules))[:, :size]
                slots, (second, best) = values.argmax(axis=1), np.sort(values).T[-2:]
                choices = _choices(views)
                missed = 1 - choices[:, np.arange(len(views)), slots].min(axis=0)
                rows = np.flatnonzero((best - second >= PROMISING_GAP) & (missed >= OFTEN))
                batch += [(start + int(turn.games[row]), views, row, slots[row], choices[:, row]) for row in rows]
        for place in rng.permutation(len(batch)):
            game, views, row, slot, choices = batch[place]
            view = views.view(row)
            yield Candidate(
                game, view, view.hand[slot], dict(zip(view.hand, choices.mean(axis=0).tolist(), strict=False))
            )


def _choices(views: Views) -> Floats:
    """[players, n, 3] how often `beginner` and `club` choose each card, in views at one ply.

    They never miss an exact ending, so there the players are `heuristic` and `random`, which don't count cards.
    """
    if views.rules.seats > 2 or deck_size(views.board_of(0)):
        return np.array([LevelAgent(None, level).chances(views) for level in (BEGINNER, CLUB)])
    cards = hand_cards(views.hands)
    held = cards != NO_CARD
    return np.array([cards == HeuristicAgent().pick(views)[:, None], held / held.sum(axis=1, keepdims=True)])


def _reasons(candidate: Candidate, advice: Advice) -> dict[Card, Reason]:
    """What is wrong with each other card, the most tempting first. It is empty unless each has a plain reason."""
    _, view, answer, choices = candidate
    wrong = sorted((card for card in view.hand if card != answer), key=lambda card: -choices[card])
    reasons = {card: reason for card in wrong if (reason := reason_for(view, card, advice)) and _is_plain(view, reason)}
    return reasons if len(reasons) == len(wrong) else {}


def _is_plain(view: View, reason: Reason) -> bool:
    if reason.code in ("missed_win", "took_lead") and view.table and same_side(view.board.winner, view.seat):
        return False  # these speak of taking the trick or letting it go, and the partner has it either way
    return reason.code not in VAGUE and (reason.odds is None or reason.odds >= LEAST_ODDS)


def _theme(reasons: dict[Card, Reason]) -> str:
    return THEME_OF[next(iter(reasons.values())).code]


def _between(advice: Advice, answer: Card, other: Card) -> Advice:
    return replace(advice, chances={card: advice.chances[card] for card in (answer, other)})


def _lead(advice: Advice) -> float:
    return sorted(advice.gaps.values())[1]


def _intervals(advice: Advice) -> list[tuple[float, float]]:
    """Of the best card's lead over each other, the next best first."""
    return [interval for card, interval in (advice.intervals or {}).items() if card != advice.best]


def _least_lead(advice: Advice, answer: Card) -> float:
    """The least lead over another card that the intervals allow the answer."""
    return min(low for low, _ in _intervals(advice)) if advice.best == answer else -1
