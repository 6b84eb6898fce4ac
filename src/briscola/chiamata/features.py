"""The inputs of Chiamata's nets, as rows of flags. They are part of the model format.

Suits are relabelled as in the other games: trumps come first, or in the auction the best suit. A view counts seats
from the viewer, and a position from the caller. Each `_put` adds so many flags to a row, and says where the next go.
"""

import numpy as np

from briscola.chiamata.rules import (
    BID,
    CALL,
    CALLING,
    LEAST_TARGET,
    LOWEST_RANK,
    NOBODY,
    PASS,
    SEATS,
    State,
    States,
    callers_points,
    has_played,
    level_of,
    partner_seen,
    rank_of,
    seat_after,
    seats_between,
    target_of,
    true_partner,
)
from briscola.game.bits import count, lowest
from briscola.game.cards import ALL_CARDS, NO_CARD, ONE_SUIT, POINTS, STRENGTH, SUIT, TWO, Ints, mask_of
from briscola.game.jit import helper, kernel
from briscola.game.rules import TAKERS, TOTAL_POINTS
from briscola.net.encoding import Places, level, places_by, relabel, relabel_card, suit_places

AUCTION_WORDS, VIEW_WORDS, POSITION_WORDS = 4, 18, 13
"""A word holds 64 flags."""

POINT_BIDS = (62, 65, 68, 71, 76, 81, 86, 91, 101)
"""The only points that the bid net offers, so that it never creeps up a point at a time."""
BID_MENU = np.array([PASS, *range(BID, BID + LOWEST_RANK + 1), *(BID + level_of(np.array(POINT_BIDS)))])
"""The move behind each of the bid net's first outputs. The next four are the calls."""
KEY_CARDS = np.array([*range(10), *(10 * suit + rank for suit in (1, 2, 3) for rank in (0, 2))])
"""The relabelled cards whose holders the belief net guesses: trumps, and the other aces and threes."""
CALLED_SLOT = TWO
"""The called card is always this key card. It changes places with the two of trumps."""
STYLES = 4
"""The kinds of player that a position tells apart: see `company`."""

_HOLDS = (np.arange(1024)[:, None] >> np.arange(10)) & 1
_SUIT_POINTS = _HOLDS @ POINTS[:10]
_SUIT_ORDER = (_HOLDS @ (12 + STRENGTH[:10] + POINTS[:10] // 2)) * 1024 + _HOLDS @ (1 << STRENGTH[:10])
_BY_STRENGTH = _HOLDS @ (1 << (9 - STRENGTH[:10]))
_LOADS, _COURTS = mask_of(np.flatnonzero(POINTS >= 10)), mask_of(np.flatnonzero((POINTS > 0) & (POINTS < 10)))
_KINDS = np.array([np.where(trump == SUIT, 3 + (POINTS > 0), np.digitize(POINTS, [1, 10])) for trump in range(4)])
"""By trump suit and card: a plain blank, court or load, or a trump without points or with them."""

# The columns of `_read_history`.
_BIDS, _LEFT_AT, _TRUMPS, _DEEDS, _DEEDS_TWICE, _GIFTS, _LATELY, _TABLE, _CLUES = range(9)


@kernel
def auction_features(hands: Ints, states: States) -> tuple[Ints, Ints, Ints]:
    """The bid net's inputs for each mover, its options padded with NO_CARD, and the output for each option."""
    bits, clues = np.zeros((len(hands), AUCTION_WORDS), np.int64), np.empty((SEATS, _CLUES), np.int64)
    moves, outputs = np.full((len(hands), len(BID_MENU)), NO_CARD), np.zeros((len(hands), len(BID_MENU)), np.int64)
    for row, state in enumerate(states):
        places, out = _best_suit_first(hands[row]), bits[row]
        hand = relabel(hands[row], places)
        at = _put(out, 0, hand, 40)
        for place in range(4):
            at = _put(out, at, level(count(_suit(hand, place)), 6), 6)
        at = _put(out, at, level(count(hand & _LOADS), 5) | level(_points(hand) // 6, 10) << 5, 15)
        for place in range(2):  # the ranks of the two best suits that it lacks, and may still bid
            at = _put(out, at, ~_BY_STRENGTH[_suit(hand, place)] & ONE_SUIT & ~level(state.level + 1, 10), 10)
        at = _put(out, at, 1 << min(state.level + 1, 10) | (state.phase == CALLING) << 11, 12)
        at = _put(out, at, _target_flags(state), 16)
        at = _put(out, at, 1 << state.seat | level(count(state.passed), 4) << 5, 9)
        at = _put(out, at, _seat_flag(state.seat, state.caller), 5)
        _read_history(state, 0, clues)
        for steps in range(SEATS):
            seat = seat_after(state.seat, steps)
            passed, silent = (state.passed >> seat) & 1, clues[seat, _BIDS] == 0
            at = _put(out, at, clues[seat, _BIDS] | 1 << (11 + 2 * passed + silent) | clues[seat, _LEFT_AT] << 15, 21)

        if state.phase == CALLING:
            for suit in range(4):
                moves[row, suit] = CALL + 10 * suit + rank_of(state.level)
                outputs[row, suit] = len(BID_MENU) + places[suit] // 10
        else:
            options = 0
            for output, move in enumerate(BID_MENU):
                if move == PASS or move > BID + state.level:
                    moves[row, options], outputs[row, options] = move, output
                    options += 1
    return bits, moves, outputs


@kernel
def view_features(hands: Ints, states: States, seats: Ints) -> tuple[Ints, Ints]:
    """The card net's and the belief net's inputs for these seats, on or off turn, and [n, 4] where each suit went."""
    bits, clues = np.zeros((len(hands), VIEW_WORDS), np.int64), np.empty((SEATS, _CLUES), np.int64)
    suits = np.empty((len(hands), 4), np.int64)
    for row, state in enumerate(states):
        viewer, trump, hidden, table = seats[row], SUIT[state.called], ALL_CARDS & ~state.played & ~hands[row], 0
        for age in range(state.ply % SEATS):
            table |= 1 << state.moves[state.made - 1 - age]
        places, partner = suit_places(trump, hands[row], table, hidden, 0), partner_seen(state, viewer, hands[row])
        for suit in range(4):
            suits[row, suit] = places[suit]
        _read_history(state, viewer, clues)
        at = _put_cards(bits[row], 0, state, hands[row], hidden, places)
        at = _put_contract(bits[row], at, state, viewer, partner)
        at = _put(bits[row], at, clues[state.caller, _BIDS] | clues[state.caller, _TRUMPS] << 11, 21)
        at = _put(bits[row], at, level(count(clues[state.caller, _TRUMPS]), 5), 5)
        for steps in range(SEATS):
            at = _put_seat(bits[row], at, state, viewer, partner, seat_after(viewer, steps), clues, places)
    return bits, suits


@kernel
def position_features(hands: Ints, states: States, styles: Ints) -> Ints:
    """The value net's inputs between tricks, from all [n, 5] hands and the style of each seat."""
    bits, clues = np.zeros((len(hands), POSITION_WORDS), np.int64), np.empty((SEATS, _CLUES), np.int64)
    for row, state in enumerate(states):
        caller, partner, out = state.caller, true_partner(state, hands[row]), bits[row]
        left, ours = ALL_CARDS & ~state.played, hands[row, caller] | hands[row, partner]
        places = suit_places(SUIT[state.called], ours, hands[row, caller], left, 0)
        left, ours = relabel(left, places), relabel(ours, places)
        _read_history(state, caller, clues)
        at = 0
        for steps in range(SEATS):
            seat = seat_after(caller, steps)
            hand = relabel(hands[row, seat], places)
            at = _put(out, at, hand, 40)
            at = _put(out, at, _strengths(hand, left), 27)
            at = _put(out, at, 1 << styles[row, seat] | (clues[seat, _BIDS] != 0) << STYLES, STYLES + 1)
            at = _put(out, at, _suspicious(clues[seat, _DEEDS]) if state.partner == NOBODY else 0, 8)
        helping = relabel(hands[row, partner], places) * (partner != caller)
        for hand in (helping, ours, left & ~ours):
            at = _put(out, at, hand & (ONE_SUIT | _LOADS), 40)
            at = _put(out, at, _strengths(hand, left), 27)
        apart, leader = seats_between(caller, partner), seats_between(caller, state.seat)
        at = _put(out, at, 1 << apart | 1 << (5 + leader) | 1 << (10 + SEATS * apart + leader), 35)
        at = _put(out, at, 1 << styles[row, partner] | (state.partner == NOBODY) << STYLES, STYLES + 1)
        at = _put(out, at, 1 << (state.ply // SEATS) | 1 << (8 + state.called % 10), 18)
        at = _put(out, at, _target_flags(state), 16)
        points = callers_points(state, partner)
        others, need = TOTAL_POINTS - _points(left) - points, target_of(state.level) - points
        at = _put(out, at, _amount(need) | _amount(_points(left) - need + 1) << 23, 46)
        at = _put(out, at, (points == 0) | (others == 0) << 1, 2)
        ahead = need - _points(ours)  # what it needs of the other side's cards
        at = _put(out, at, level((ahead + 2) // 3, 16) | level((2 - ahead) // 3, 12) << 16, 28)
        _put(out, at, level(_points(ours) // 6, 14) | level(_points(left & ~ours) // 6, 14) << 14, 28)
    return bits


@kernel
def card_options(hands: Ints, suits: Ints, slots: int) -> tuple[Ints, Ints]:
    """Each hand's cards padded with NO_CARD, and the card net's output for each."""
    cards, outputs = np.full((len(hands), slots), NO_CARD), np.zeros((len(hands), slots), np.int64)
    for row, hand in enumerate(hands):
        for slot in range(count(hand)):
            card, hand = lowest(hand), hand & (hand - 1)
            cards[row, slot], outputs[row, slot] = card, suits[row, SUIT[card]] + card % 10
    return cards, outputs


def key_cards(suits: Ints, called: Ints) -> Ints:
    """[n, 16] the real card in each of the belief net's slots."""
    cards, rows = 10 * np.argsort(suits, axis=1)[:, KEY_CARDS // 10] + KEY_CARDS % 10, np.arange(len(suits))
    cards[rows, called % 10] = cards[:, CALLED_SLOT]
    cards[:, CALLED_SLOT] = called
    return cards


@helper
def _put_cards(out: Ints, at: int, state: State, hand: int, hidden: int, places: Places) -> int:
    """The viewer's hand against the hidden cards and the trick on the table."""
    takers = 0 if state.best == NO_CARD else relabel(TAKERS[SUIT[state.called], state.best], places)
    hand, hidden = relabel(hand, places), relabel(hidden, places)
    at = _put(out, at, hand, 40)
    at = _put(out, at, hidden, 40)
    at = _put(out, at, hand & takers, 40)
    at = _put(out, at, 0 if state.best == NO_CARD else 1 << relabel_card(state.best, places), 40)
    at = _put(out, at, _strengths(hand, hand | hidden), 27)
    at = _put(out, at, level(count(hidden & ONE_SUIT), 9) | level(count(hidden & _LOADS & ~ONE_SUIT), 6) << 9, 15)
    at = _put(out, at, level(count(hidden & takers & ONE_SUIT), 5) | level(count(hidden & takers) // 2, 5) << 5, 10)
    at = _put(out, at, 1 << (_points(hidden) // 10), 13)
    pot = level((state.pot + 1) // 2, 4) | level((state.pot - 7) // 3, 12) << 4
    return _put(out, at, pot | 1 << (16 + state.ply % SEATS) | 1 << (21 + state.ply // SEATS), 30)


@helper
def _put_contract(out: Ints, at: int, state: State, viewer: int, partner: int) -> int:
    """The call, the viewer's part in it, and what each side is known to need."""
    role = 4 * (viewer == state.caller) + 2 * (viewer == partner) + (state.partner != NOBODY)
    at = _put(out, at, 1 << role | 1 << (8 + state.called % 10) | (partner == state.caller) << 18, 19)
    at = _put(out, at, _target_flags(state), 16)
    ours, theirs, friends_later, foes_later = callers_points(state, partner), 0, 0, 0
    for seat in range(SEATS):
        if seat != state.caller and seat != partner and (partner != NOBODY or seat == viewer):
            theirs += state.points[seat]
        if seat != viewer and not has_played(state, seat):
            friends_later += _relation(state, viewer, partner, seat) == 1
            foes_later += _relation(state, viewer, partner, seat) == 2
    need = target_of(state.level) - ours
    their_need = TOTAL_POINTS + 1 - target_of(state.level) - theirs
    at = _put(out, at, _amount(need) | _amount(their_need) << 23 | (ours == 0) << 46 | (theirs == 0) << 47, 48)
    at = _put(out, at, _within_reach(need - state.pot) | _within_reach(their_need - state.pot) << 6, 12)
    at = _put(out, at, level(friends_later, 2) | level(foes_later, 4) << 2, 6)
    winning = 0 if state.best == NO_CARD else 1 + _relation(state, viewer, partner, state.winner)
    caller_state = 0 if not has_played(state, state.caller) else 1 + (state.winner == state.caller)
    return _put(out, at, 1 << winning | 1 << (4 + 3 * (role >> 1) + caller_state), 16)


@helper
def _put_seat(
    out: Ints, at: int, state: State, viewer: int, partner: int, seat: int, clues: Ints, places: Places
) -> int:
    """One seat as the viewer sees it: its side, its place in this trick, and all that it has done."""
    place = 0 if not has_played(state, seat) else 1 + (state.winner == seat)
    known = 1 << (3 * _relation(state, viewer, partner, seat) + place) | (seat == state.caller) << 9
    at = _put(out, at, known | (seat == partner) << 10 | level((state.points[seat] + 3) // 4, 12) << 11, 23)
    card = relabel_card(clues[seat, _TABLE], places)
    at = _put(out, at, 1 << (card % 10 + 10 * (card >= 10)) | 1 << (20 + card // 10) if place else 0, 24)
    at = _put(out, at, clues[seat, _BIDS] | clues[seat, _LEFT_AT] << 11 | clues[seat, _TRUMPS] << 17, 27)
    at = _put(out, at, clues[seat, _DEEDS] | clues[seat, _DEEDS_TWICE] << 25, 50)
    return _put(out, at, clues[seat, _GIFTS] | clues[seat, _LATELY] << 10, 26)


@helper
def _read_history(state: State, viewer: int, clues: Ints) -> None:
    """Sum up, by seat, the moves in their order.

    A deed is a kind of card in one of five settings: the caller was still to play, or was winning the trick, or was
    beaten, and in those last two the card either took the lead or did not. A gift is a court or a load in a trick that
    a seat won. `_LATELY` has each of the last two tricks: the kind of card, and whether it led, took the lead or won.
    """
    clues[:] = 0
    first_card, standing = state.made - state.ply, 0
    for step in range(first_card):
        seat, move = state.movers[step], state.moves[step]
        if move == PASS:
            clues[seat, _LEFT_AT] = level((min(standing, 11) + 1) // 2, 6)
        elif move < CALL:
            standing = move - PASS
            clues[seat, _BIDS] |= 1 << min(move - BID, 10)
    trump = SUIT[state.called]
    for start in range(first_card, state.made, SEATS):
        best, winner, caller_in = np.int64(NO_CARD), np.int64(NOBODY), False
        end, age = min(start + SEATS, state.made), (state.made - start) // SEATS - 1
        for step in range(start, end):
            seat, card = np.int64(state.movers[step]), np.int64(state.moves[step])
            on_top = best == NO_CARD or (TAKERS[trump, best] >> card) & 1 == 1
            setting = 0 if not caller_in else (1 if winner == state.caller else 3) + on_top
            deed = 1 << (5 * setting + _KINDS[trump, card])
            clues[seat, _DEEDS_TWICE] |= clues[seat, _DEEDS] & deed
            clues[seat, _DEEDS] |= deed
            clues[seat, _TRUMPS] |= ((1 << card) >> (10 * trump)) & ONE_SUIT
            clues[seat, _TABLE] = card
            if 0 <= age < 2:
                clues[seat, _LATELY] |= (1 << _KINDS[trump, card] | on_top << (5 + (step > start))) << (8 * age)
            if on_top:
                best, winner = card, seat
            caller_in |= seat == state.caller
        if age >= 0:
            clues[winner, _LATELY] |= (age < 2) << (7 + 8 * min(age, 1))
            for giver in range(SEATS):
                points = POINTS[clues[giver, _TABLE]]
                if giver != winner and points:
                    clues[giver, _GIFTS] |= 1 << (2 * seats_between(viewer, winner) + (points >= 10))


@helper
def _suspicious(deeds: int) -> int:
    """The 8 deeds that say most of a seat's side: points and trumps played before, under or over the caller."""
    before, under, over, after = deeds & 31, (deeds >> 5) & 31, (deeds >> 10) & 31, (deeds >> 15) & 31
    return (before >> 1) & 3 | (before > 7) << 2 | ((under >> 1) & 3) << 3 | (over > 0) << 5 | ((after >> 1) & 3) << 6


@helper
def _strengths(hand: int, left: int) -> int:
    """27 flags for a relabelled hand: its places among the trumps `left`, and its numbers of each kind of card."""
    own, trumps, order = _BY_STRENGTH[hand & ONE_SUIT], _BY_STRENGTH[left & ONE_SUIT], 0
    for place in range(min(count(trumps), 8)):
        order |= ((own >> lowest(trumps)) & 1) << place
        trumps &= trumps - 1
    plain = hand & ~ONE_SUIT
    loads, courts, blanks = count(plain & _LOADS), count(plain & _COURTS), count(plain & ~_LOADS & ~_COURTS)
    return order | level(count(own), 7) << 8 | level(loads, 5) << 15 | level(courts, 4) << 20 | level(blanks, 3) << 24


@helper
def _relation(state: State, viewer: int, partner: int, seat: int) -> int:
    """0 if the viewer does not know a seat's side, 1 for its own and 2 for the other."""
    if partner == NOBODY and seat != viewer and seat != state.caller:
        return 0
    return 1 if (seat == state.caller or seat == partner) == (viewer == state.caller or viewer == partner) else 2


@helper
def _best_suit_first(hand: int) -> Places:
    a, b = 4 * _SUIT_ORDER[_suit(hand, 0)], 4 * _SUIT_ORDER[_suit(hand, 1)] + 1
    c, d = 4 * _SUIT_ORDER[_suit(hand, 2)] + 2, 4 * _SUIT_ORDER[_suit(hand, 3)] + 3
    return places_by(a, b, c, d)


@helper
def _target_flags(state: State) -> int:
    """16 flags: twos up to 20 more than the least, and then fives."""
    extra = target_of(state.level) - LEAST_TARGET
    return level((extra + 1) // 2, 10) | level((extra - 20) // 5, 6) << 10


@helper
def _amount(points: int) -> int:
    """23 flags: fours, then ones, of the points that a side needs. None is set once it has them."""
    fours, ones = divmod(min(max(points + 3, 0), 83), 4)
    return level(fours, 20) | level(ones * (fours > 0), 3) << 20


@helper
def _within_reach(points: int) -> int:
    """6 flags: which cards, added to the trick, would bring in so many points."""
    flags = 0
    for place, card_points in enumerate((0, 2, 3, 4, 10, 11)):
        flags |= (points <= card_points) << place
    return flags


@helper
def _seat_flag(viewer: int, seat: int) -> int:
    return 0 if seat == NOBODY else 1 << seats_between(viewer, seat)


@helper
def _suit(mask: int, suit: int) -> int:
    return (mask >> (10 * suit)) & ONE_SUIT


@helper
def _points(mask: int) -> int:
    points = 0
    for suit in range(4):
        points += _SUIT_POINTS[_suit(mask, suit)]
    return points


@helper
def _put(out: Ints, at: int, flags: int, width: int) -> int:
    word, shift = at >> 6, at & 63
    out[word] |= flags << shift
    if shift + width > 64:
        out[word + 1] |= flags >> (64 - shift)
    return at + width
