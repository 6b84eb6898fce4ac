"""The two players that need no network: `random`, and `heuristic`, which follows the maxims taught to a beginner."""

import numpy as np

from briscola.chiamata.batch import ChiamataViews
from briscola.chiamata.rules import (
    AUCTION,
    BID,
    BID_RANKS,
    CALL,
    CALLING,
    HAND_SIZE,
    LEAST_TARGET,
    LOWEST_RANK,
    NOBODY,
    PASS,
    SEATS,
    State,
    States,
    level_of,
    partner_seen,
    rank_of,
    seat_after,
    target_of,
)
from briscola.game.bits import count, lowest
from briscola.game.cards import ALL_CARDS, NO_CARD, ONE_SUIT, POINTS, STRENGTH, SUIT, Floats, Ints
from briscola.game.jit import helper, kernel
from briscola.game.rules import TAKERS

TRUMP_WORTH = 10
"""The points that each trump of the caller's side is expected to bring in, besides its own."""
RAISE = 3
"""The fewest points by which `heuristic` raises a bid of the two."""
WORTH_TAKING = 8
"""The fewest points on the table for which it spends a trump."""


def random_moves(views: ChiamataViews, rng: np.random.Generator) -> Ints:
    """Any card or call. In the auction, a pass or the next bid up: any legal bid would mostly be near 120."""
    legal = views.legal
    options = np.where(views.states["phase"] == AUCTION, 2, legal.sum(axis=1))
    return (legal.cumsum(axis=1) > rng.integers(options)[:, None]).argmax(axis=1)


def heuristic_moves(views: ChiamataViews, boldness: Floats | None = None) -> Ints:
    """`boldness` is the points by which each mover overrates its hand in the auction."""
    return _heuristic_moves(views.hands, views.states, np.zeros(len(views)) if boldness is None else boldness)


@kernel
def _heuristic_moves(hands: Ints, states: States, boldness: Floats) -> Ints:
    moves = np.empty(len(hands), np.int64)
    for row, state in enumerate(states):
        if state.phase == AUCTION:
            moves[row] = _bid(hands[row], state.level, boldness[row])
        elif state.phase == CALLING:
            moves[row] = CALL + _best_call(hands[row], rank_of(state.level))
        else:
            moves[row] = _card(hands[row], state)
    return moves


@helper
def _promise(hand: int, called: int) -> int:
    """The points that a hand expects with this card called: so much for each trump, and half of the plain loads."""
    promise = 0
    cards = hand | (1 << called)
    while cards:
        card, cards = lowest(cards), cards & (cards - 1)
        promise += TRUMP_WORTH + POINTS[card] if SUIT[card] == SUIT[called] else POINTS[card] // 10 * 3
    return 0 if (hand >> called) & 1 else promise


@helper
def _best_call(hand: int, rank: int) -> int:
    best = rank
    for card in range(rank + 10, 40, 10):
        if _promise(hand, card) > _promise(hand, best):
            best = card
    return best


@helper
def _bid(hand: int, standing: int, boldness: float) -> int:
    """The lowest bid whose points the hand expects to make."""
    for level in range(standing + 1, LOWEST_RANK + 1):
        if _promise(hand, _best_call(hand, BID_RANKS[level])) + boldness >= LEAST_TARGET:
            return BID + level
    target = target_of(standing) + RAISE
    expected = _promise(hand, _best_call(hand, BID_RANKS[LOWEST_RANK])) + boldness
    return BID + level_of(target) if min(expected, 100) >= target else PASS


@helper
def _is_friend(state: State, hand: int, other: int) -> bool:
    """Until the called card falls, the caller trusts nobody, and a defender everybody but the caller."""
    partner = partner_seen(state, state.seat, hand)
    if partner == NOBODY:
        return state.seat != state.caller and other != state.caller
    return (other == state.caller or other == partner) == (state.seat == state.caller or state.seat == partner)


@helper
def _card(hand: int, state: State) -> int:
    """Load a trick that is safe with a friend, take one that is worth it, and otherwise throw the cheapest card."""
    trump, later = SUIT[state.called], SEATS - 1 - state.ply % SEATS
    trumps, unseen = ONE_SUIT << (10 * trump), ALL_CARDS & ~state.played & ~hand
    foes_later, caller_later = 0, False
    for steps in range(1, later + 1):
        foes_later += not _is_friend(state, hand, seat_after(state.seat, steps))
        caller_later |= seat_after(state.seat, steps) == state.caller
    with_caller = _is_friend(state, hand, state.caller)
    takers = hand if state.best == NO_CARD else hand & TAKERS[trump, state.best]
    ours = state.best != NO_CARD and _is_friend(state, hand, state.winner)

    if ours and (not foes_later or not unseen & TAKERS[trump, state.best]):
        return _richest(hand & ~trumps) if hand & ~trumps else _cheapest(hand, trump)
    trumped = state.best != NO_CARD and SUIT[state.best] == trump
    caller_will_take = with_caller and caller_later and not trumped
    caller_has_lost = not with_caller and not caller_later and ours and trumped
    if (caller_will_take or caller_has_lost) and hand & ~trumps:
        return _richest(hand & ~trumps)
    if takers and not ours:
        if not foes_later and takers & ~trumps:
            return _richest(takers & ~trumps)
        if state.pot >= WORTH_TAKING or count(hand & trumps) > HAND_SIZE - 2 - state.ply // SEATS:
            return _cheapest(takers & trumps if takers & trumps else takers, trump)
    return _cheapest(hand, trump)


@helper
def _richest(cards: int) -> int:
    best = lowest(cards)
    while cards:
        card, cards = lowest(cards), cards & (cards - 1)
        best = card if POINTS[card] > POINTS[best] else best
    return best


@helper
def _cheapest(cards: int, trump: int) -> int:
    best, least = NO_CARD, 1 << 30
    while cards:
        card, cards = lowest(cards), cards & (cards - 1)
        cost = 10 * (POINTS[card] + TRUMP_WORTH * (SUIT[card] == trump)) + STRENGTH[card]
        if cost < least:
            best, least = card, cost
    return best
