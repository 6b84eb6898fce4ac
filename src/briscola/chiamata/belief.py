"""What a seat believes about the other hands: whom it suspects, and likely deals to look ahead on."""

import numpy as np
import scipy

from briscola.chiamata.batch import ChiamataTable, ChiamataViews
from briscola.chiamata.company import BID_LOOSENESS, BOLDNESS, LOOSE, TEMPERATURES
from briscola.chiamata.features import CALLED_SLOT
from briscola.chiamata.model import OTHERS, ChiamataModel
from briscola.chiamata.rules import (
    BID,
    CALL,
    HAND_SIZE,
    NOBODY,
    PASS,
    PLAYING,
    SEATS,
    State,
    States,
    hand_size,
    partner_seen,
    seat_after,
    states_along,
)
from briscola.chiamata.simple import heuristic_moves
from briscola.game.bits import lowest
from briscola.game.cards import ALL_CARDS, NO_CARD, Floats, Ints, flags_of
from briscola.game.jit import kernel

ODDITY = 0.02
"""How often people are taken to do what no model of them would. So no bid rules out a hand, and no card a partner."""


def suspicions(model: ChiamataModel, hands: Ints, states: States, seats: Ints) -> Floats:
    """[n, 5] the chance that each seat is the partner, as these seats see it once a card is called."""
    rows, chances = np.arange(len(hands))[:, None], np.zeros((len(hands), SEATS))
    chances[rows, _others(seats[:, None])] = model.holders(hands, states, seats)[1][:, CALLED_SLOT] + ODDITY / OTHERS
    _rule_out(chances, hands, states, seats)
    return chances / chances.sum(axis=1, keepdims=True)


def likely_deals(model: ChiamataModel, view: ChiamataViews, count: int, rng: np.random.Generator) -> ChiamataTable:
    """So many games that give one view, each drawn with the chance that the bids and the cards so far give it."""
    if view.states["phase"][0] < PLAYING:
        hands = _hands_by_bids(model, view, count, rng)
    else:
        [cards], [chances] = model.holders(view.hands, view.states, view.states["seat"].copy())
        hands = _hands_by_chances(view.hands[0], view.states, cards, chances, rng.random((count, 40)))
    return ChiamataTable(hands, view.states.take(np.zeros(count, np.int64)))


def _hands_by_bids(model: ChiamataModel, view: ChiamataViews, count: int, rng: np.random.Generator) -> Ints:
    """Deal to one seat at a time, the last bidder first, and keep the deals in which it would have bid as it did."""
    state = view.states[0]
    moves, movers = state["moves"][: state["made"]].astype(np.int64), state["movers"][: state["made"]]
    unseen = np.tile(np.flatnonzero(~flags_of(view.hands[0])), (count, 1))
    hands, states = np.zeros((count, SEATS), np.int64), states_along(moves)
    hands[:, state["seat"]] = view.hands[0]
    for seat in sorted(_others(state["seat"]), key=lambda seat: -moves[movers == seat].max(initial=0)):
        cards, unseen = np.hsplit(rng.permuted(unseen, axis=1), [HAND_SIZE])
        hands[:, seat], weights = (1 << cards).sum(axis=1), np.ones(count)
        for step in np.flatnonzero(movers == seat)[-3:]:  # its last words say the most
            turn = ChiamataViews(hands[:, seat].copy(), states.take(np.full(count, step)))
            weights *= ODDITY + (_willingness(model, turn, moves[step]) + _fits_by_rule(turn, moves[step], rng)) / 2
        kept = np.searchsorted(weights.cumsum(), (np.arange(count) + 0.5) / count * weights.sum())
        hands, unseen = hands[kept], unseen[kept]
    return rng.permutation(hands)


def _willingness(model: ChiamataModel, views: ChiamataViews, move: int) -> Floats:
    """How readily a loose player would pass with each hand, or would make this bid rather than pass.

    People size their bids in their own ways, so a bid is taken to say no more than that.
    """
    options = model.options(views)
    gains, bids = options.values[:, 1:] - options.values[:, :1], options.moves[0, 1:]
    if bids[0] == NO_CARD:  # the bidding is past what the bid net offers
        return np.zeros(len(views))
    nearest = np.where(bids == NO_CARD, CALL, abs(bids - move)).argmin()
    gain = -gains.max(axis=1) if move == PASS else gains[:, nearest]
    return scipy.special.expit(gain / (BID_LOOSENESS * TEMPERATURES[LOOSE]))


def _fits_by_rule(views: ChiamataViews, move: int, rng: np.random.Generator) -> np.ndarray:
    """Whether a player who bids by rule of thumb would pass with each hand, or would go as high as this bid."""
    states = views.states.copy()
    if move != PASS:
        states["level"] = move - BID - 1
    bids = heuristic_moves(ChiamataViews(views.hands, states), rng.normal(0, BOLDNESS, len(views)))
    return (bids == PASS) == (move == PASS)


def _others(seat: Ints) -> Ints:
    return seat_after(seat, np.arange(1, SEATS))


@kernel
def _rule_out(chances: Floats, hands: Ints, states: States, seats: Ints) -> None:
    for row, state in enumerate(states):
        partner = partner_seen(state, seats[row], hands[row])
        for seat in range(SEATS):
            if partner != NOBODY:
                chances[row, seat] = seat == partner
            elif hand_size(state, seat) == 0:
                chances[row, seat] = 0


@kernel
def _hands_by_chances(hand: int, states: States, cards: Ints, chances: Floats, uniforms: Floats) -> Ints:
    """[deals, 5] hands. Each hidden key card goes to a seat by its chance, and the other cards fill the room left."""
    state = states[0]
    order, weights = _dealing_order(hand, state, cards, chances)
    hands, room = np.zeros((len(uniforms), SEATS), np.int64), np.empty(OTHERS)
    for deal in range(len(uniforms)):
        hands[deal, state.seat] = hand
        for other in range(OTHERS):
            room[other] = hand_size(state, seat_after(state.seat, other + 1))
        for place, card in enumerate(order):
            total, taker = 0.0, 0
            for other in range(OTHERS):
                total += weights[place, other] * room[other]
            left = uniforms[deal, place] * total
            for other in range(OTHERS):
                if room[other] and left >= 0:
                    taker, left = other, left - weights[place, other] * room[other]
            hands[deal, seat_after(state.seat, taker + 1)] |= 1 << card
            room[taker] -= 1
    return hands


@kernel
def _dealing_order(hand: int, state: State, cards: Ints, chances: Floats) -> tuple[Ints, Floats]:
    """The hidden cards, the called one first, and what each weighs for a free place in each other hand.

    A key card's weight is its chance over the room that the hand can expect to have left when that card is dealt.
    """
    hidden, dealt = ALL_CARDS & ~state.played & ~hand, 0
    order, weights, room = np.full(40, NO_CARD), np.ones((40, OTHERS)), np.empty(OTHERS)
    for other in range(OTHERS):
        room[other] = hand_size(state, seat_after(state.seat, other + 1))
    for place in range(len(cards)):
        slot = CALLED_SLOT if place == 0 else 0 if place == CALLED_SLOT else place
        if (hidden >> cards[slot]) & 1:
            for other in range(OTHERS):
                weights[dealt, other] = (chances[slot, other] + 1e-9) / max(room[other], 0.1)
                room[other] -= chances[slot, other]
            order[dealt], hidden, dealt = cards[slot], hidden ^ (1 << cards[slot]), dealt + 1
    while hidden:
        order[dealt], hidden, dealt = lowest(hidden), hidden & (hidden - 1), dealt + 1
    return order[:dealt], weights
