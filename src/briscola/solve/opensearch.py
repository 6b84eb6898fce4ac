"""The yes/no search under `solve_deal`: with every card open, does the leader take `need` more points?

Cards go by their place in the deal. At the start of a trick each seat holds the card that it has just drawn and
two older ones, so two pairs of places number a position. That makes a table of bounds with no collisions, and
of a fixed size: 8 MB.
"""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from briscola.game.bits import count, lowest
from briscola.game.cards import ALL_CARDS, POINTS, STRENGTH, SUIT, Ints
from briscola.game.jit import kernel
from briscola.game.rules import BRISCOLA, FACE_UP_PLACE, deck_top, takes

_DRAWS = BRISCOLA.last_draw
_PAIRS = np.array([math.comb(deck_top(trick - 1, 2), 2) for trick in range(_DRAWS + 1)])
_STARTS = np.concatenate([[0], np.cumsum(_PAIRS**2)])
_POSITIONS = int(_STARTS[-1])
_NO_MOVE = 1 << 20
_COST_OF_LEADING = 2

# Rows of the facts about a deal. Each has one number per place.
_POINTS, _TAKERS, _WORTH, _LOSES_TO = range(4)

Bounds = NDArray[np.int8]


class Stances(NamedTuple):
    """Whether the leader, and the follower, want the answer to be yes."""

    leader: bool
    follower: bool


def empty_bounds() -> Bounds:
    """Per position, the points that the leader is proved to take and to miss. One table serves one set of aims."""
    return np.zeros(4 * _POSITIONS, np.int8)


@kernel
def facts_of(deal: Ints) -> Ints:
    """Each card's points, the cards that take it when led, a guess at its worth in hand, and if a trump, the higher."""
    facts, trump = np.zeros((4, 40), np.int64), SUIT[deal[FACE_UP_PLACE]]
    for place, card in enumerate(deal):
        facts[_POINTS, place] = POINTS[card]
        for other in range(40):
            facts[_TAKERS, place] |= takes(card, deal[other], trump) << other
        is_trump = SUIT[card] == trump
        facts[_WORTH, place] = 6 + POINTS[card] + STRENGTH[card] // 2 if is_trump else POINTS[card] // 3
        facts[_LOSES_TO, place] = facts[_TAKERS, place] if is_trump else -1
    return facts


@kernel
def _pair(hand: int) -> int:
    """The number of a hand's two oldest cards among all pairs."""
    second = lowest(hand & (hand - 1))
    return second * (second - 1) // 2 + lowest(hand)


@kernel
def _certain(facts: Ints, hand: int, against: int) -> int:
    """The points of the trumps in hand that none of the cards `against` can take."""
    points = 0
    while hand:
        card = lowest(hand)
        points += facts[_POINTS, card] * (facts[_LOSES_TO, card] & against == 0)
        hand &= hand - 1
    return points


@kernel
def _in_order(first: int, second: int, third: int) -> tuple[int, int, int]:
    least, most = min(first, second, third), max(first, second, third)
    return least, first + second + third - least - most, most


@kernel
def _answer_key(facts: Ints, led: int, answers: int, prize: int, sign: int) -> int:
    """A guess at what the trick does for the leader, times `sign`, above six bits for the oldest of `answers`."""
    if not answers:
        return _NO_MOVE
    answer = lowest(answers)
    stake = facts[_POINTS, led] + facts[_POINTS, answer] + prize
    gain = stake * (1 - 2 * ((facts[_TAKERS, led] >> answer) & 1)) + facts[_WORTH, answer] - facts[_WORTH, led]
    return ((sign * gain) << 6) | answer


@kernel
def _answers(facts: Ints, led: int, follower: int, prize: int, stances: Stances) -> tuple[int, int, int]:
    """The follower's cards, likeliest first, as keys."""
    sign, rest = 1 - 2 * stances.follower, follower & (follower - 1)
    return _in_order(
        _answer_key(facts, led, follower, prize, sign),
        _answer_key(facts, led, rest, prize, sign),
        _answer_key(facts, led, rest & (rest - 1), prize, sign),
    )


@kernel
def _lead_key(facts: Ints, leads: int, follower: int, prize: int, stances: Stances) -> int:
    """The key of the oldest of `leads`, judged by its likeliest answer."""
    if not leads:
        return _NO_MOVE
    guess = _answers(facts, lowest(leads), follower, prize, stances)[0] >> 6
    return ((guess if stances.leader == stances.follower else -guess) << 6) | lowest(leads)


@kernel
def probe(
    facts: Ints, bounds: Bounds, trick: int, leader: int, follower: int, need: int, left: int, stances: Stances
) -> int:
    """A bound on what the leader takes of the `left` points: a floor if it is at least `need`, else a ceiling.

    `trick` tricks have been played, and the hands are masks of places.
    """
    if trick == 19:
        return 0 if facts[_TAKERS, lowest(leader)] & follower else left
    top = deck_top(trick, 2)
    deck = (-1 << top) & ALL_CARDS
    floor, ceiling = _certain(facts, leader, follower | deck), left - _certain(facts, follower, leader | deck)
    entry = -1
    if trick <= _DRAWS and floor < need <= ceiling:
        position = _STARTS[trick] + _pair(leader) * _PAIRS[trick] + _pair(follower)
        entry = 2 * (position + _POSITIONS * (stances.leader & stances.follower))
        floor, ceiling = max(floor, bounds[entry]), min(ceiling, left - bounds[entry + 1])
    if not floor < need <= ceiling:
        return floor if need <= floor else ceiling

    first, second, prize = 0, 0, -_COST_OF_LEADING
    if deck:
        first, second = 1 << top, 1 << (top + 1)
        prize += facts[_WORTH, top] - facts[_WORTH, top + 1]
    swapped, rest = Stances(not stances.follower, not stances.leader), leader & (leader - 1)
    leads = _in_order(
        _lead_key(facts, leader, follower, prize, stances),
        _lead_key(facts, rest, follower, prize, stances),
        _lead_key(facts, rest & (rest - 1), follower, prize, stances),
    )
    best = 0 if stances.leader else left
    for lead_slot in range(count(leader)):
        led = leads[lead_slot] & 63
        answers = _answers(facts, led, follower, prize, stances)
        reply = 0 if stances.follower else left
        for answer_slot in range(count(follower)):
            answer = answers[answer_slot] & 63
            won = facts[_POINTS, led] + facts[_POINTS, answer]
            ours, theirs, after = leader ^ (1 << led), follower ^ (1 << answer), left - won
            if (facts[_TAKERS, led] >> answer) & 1:
                deny = after - need + 1
                taken = after - probe(facts, bounds, trick + 1, theirs | first, ours | second, deny, after, swapped)
            else:
                taken = won + probe(facts, bounds, trick + 1, ours | first, theirs | second, need - won, after, stances)
            reply = max(reply, taken) if stances.follower else min(reply, taken)
            if (reply >= need) == stances.follower:
                break
        best = max(best, reply) if stances.leader else min(best, reply)
        if (best >= need) == stances.leader:
            break
    if entry >= 0:
        bounds[entry + (best < need)] = left - best if best < need else best
    return best
