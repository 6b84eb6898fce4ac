import collections
import dataclasses
import itertools
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from reference import RULES, Reference, random_game
from scipy.stats import chisquare

from briscola import BriscolaError, Game, View
from briscola.game.batch import Views


@pytest.mark.parametrize("rules", RULES)
@settings(max_examples=50)
@given(st.integers(0, 10**9), st.integers(0, 39))
def test_every_reachable_view_is_accepted_and_read_rightly(rules, seed, moves):
    plain = random_game(seed, moves, rules)
    game = Game(plain.deal, plain.moves, rules)
    for seat in range(plain.seats):
        view = View.parse(**plain.view(seat))
        assert view == game.view(seat)
        assert (view.seat, view.turn, view.deck_size) == (seat, plain.seat, len(plain.deck))
        assert view.points == (plain.points[seat % 2], plain.points[1 - seat % 2])
        assert list(map(str, view.table)) == plain.table
        assert sorted(map(str, view.legal)) == (sorted(plain.legal) if seat == plain.seat else [])
        hidden = {*itertools.chain(*plain.hands), *plain.deck[:-1]} - set(map(str, view.hand + view.partner))
        assert set(map(str, view.unseen)) == hidden
        assert all(str(card) in hand for cards, hand in zip(view.known, plain.hands, strict=True) for card in cards)
    assert Views.of([game.view()]).view(0) == game.view() == View.parse(**plain.view())


@pytest.mark.parametrize("rules", RULES)
@settings(max_examples=50)
@given(st.integers(0, 10**9), st.integers(0, 42), st.integers(0, 3))
def test_no_view_depends_on_a_hidden_card(rules, seed, moves, seat):
    """The cards that a seat has never seen are shuffled among their places in the deal."""
    plain = random_game(seed, moves, rules)
    game = Game(plain.deal, plain.moves, rules)
    view = game.view(seat % game.seats)
    seen = {*view.hand, *view.partner, game.briscola, *(move % 40 for move in game.moves)}
    hidden = [card for card in game.deal if card not in seen]
    random.Random(seed).shuffle(hidden)
    other = Game([card if card in seen else hidden.pop() for card in game.deal], game.moves, rules).view(view.seat)
    assert (other, other.board, other.legal, other.sample(1)) == (view, view.board, view.legal, view.sample(1))


@pytest.mark.parametrize("rules", RULES)
@settings(max_examples=50)
@given(st.integers(0, 10**9), st.integers(0, 42), st.integers(0, 3))
def test_a_sample_is_a_game_that_gives_the_view(rules, seed, moves, seat):
    plain = random_game(seed, moves, rules)
    view = View.parse(**plain.view(seat % plain.seats))
    assert view.sample(seed).view(view.seat) == view


@pytest.mark.parametrize(("rules", "moves"), [("briscola", 5), ("brisca", 6), ("brisca-pairs", 9)])
def test_samples_are_uniform_over_the_orders_in_which_a_seat_got_its_cards(rules, moves):
    """Every order is tried on the plain engine, for a seat that has made an exchange where the rules have one."""
    games = (random_game(seed, moves, rules) for seed in itertools.count())
    plain = next(game for game in games if rules == "briscola" or any(move[0] == "x" for move in game.moves[:-1]))
    game = Game(plain.deal, plain.moves, rules)
    step = next((step for step, move in enumerate(plain.moves) if move[0] == "x"), 0)
    seat = game.history.board_before(step).seat
    places = [game.deal.index(card) for draw in game.draws for card in draw[seat]]
    possible = set()
    for order in itertools.permutations(plain.deal[place] for place in places):
        moved = dict(zip(places, order, strict=True))
        if allows([moved.get(place, card) for place, card in enumerate(plain.deal)], plain):
            possible.add(order)
    samples = (game.view(seat).sample(seed).deal for seed in range(40 * len(possible)))
    counts = collections.Counter(tuple(str(deal[place]) for place in places) for deal in samples)
    assert set(counts) == possible
    assert chisquare(list(counts.values())).pvalue > 0.001


@pytest.mark.parametrize(("rules", "moves", "ways"), [("briscola", 30, 20), ("briscola-pairs", 28, 10)])
def test_samples_are_uniform_over_the_hidden_hands(rules, moves, ways):
    view = View.parse(**random_game(0, moves, rules).view())
    counts = collections.Counter(view.sample(seed).hand((view.seat + 1) % view.seats) for seed in range(1500))
    assert len(counts) == ways
    assert chisquare(list(counts.values())).pvalue > 0.001


def allows(deal, plain):
    game = Reference(deal, plain.rules)
    for move in plain.moves:
        if move not in game.legal:
            return False
        game.play(move)
    return True


def test_a_view_has_no_field_for_hidden_cards():
    assert [field.name for field in dataclasses.fields(View)] == [
        "hand",
        "briscola",
        "moves",
        "rules",
        "partner",
        "waiting_seat",
    ]


def test_equal_views_compare_equal_in_any_order_and_spelling():
    one = View.parse(hand=["Ad", "3c", "7b"], briscola="Ks", moves=["4d", "Jd"])
    other = View.parse(hand="7B, tre di coppe, as de oros", briscola="re di spade", moves="4d 10o")
    assert one == other
    assert hash(one) == hash(other)


@pytest.mark.parametrize(
    ("hand", "moves", "cause"),
    [
        ("Ad Ad 7b", "", "Ad appears twice"),
        ("Ad 3c 7b", "7b", "7b appears twice"),
        ("Ad 3c", "", "must hold 3 cards, not 2"),
        ("Ad 3c 7b 2b", "", "must hold 3 cards, not 4"),
        ("Ad 3c Ks", "", "still under the deck"),
        ("Ad 3c 7b", "4d 5d Ks", "played in trick 2, while it is still under the deck"),
        (7, "", "expected a list"),
    ],
)
def test_an_unreachable_view_is_refused_with_the_cause(hand, moves, cause):
    with pytest.raises(BriscolaError, match=cause):
        View.parse(hand, "Ks", moves)


def test_a_finished_game_has_no_view():
    with pytest.raises(BriscolaError, match="game is over"):
        View.parse(**random_game(0).view())


@pytest.mark.parametrize("plies", [34, 35])
def test_the_face_up_card_must_be_with_the_seat_that_drew_it(plies):
    game = random_game(1, plies)
    face_up, other = game.deal[39], game.hands[1 - game.seat]
    assert face_up not in game.moves
    hand = [other[0] if card == face_up else card for card in game.hand] if plies == 35 else [face_up, *game.hand[1:]]
    with pytest.raises(BriscolaError, match="drew it by losing trick 17"):
        View.parse(hand, face_up, game.moves)


def test_the_winner_of_trick_17_cannot_lead_the_face_up_card():
    game = random_game(1, 34)
    with pytest.raises(BriscolaError, match="played by the winner of trick 17"):
        View.parse(game.hand, game.deal[39], [*game.moves, game.deal[39]])


@pytest.mark.parametrize(
    ("rules", "hand", "moves", "partner", "cause"),
    [
        ("briscola", "Ks 3c 7b", "Ad 4d x7s", "", "the rules briscola have no exchange"),
        ("brisca", "Ks 3c 7b", "x7s", "", "has not won a trick yet"),
        ("brisca", "Ks 3c 7b", "Ad 4d 5d x7s", "", "seat 1 cannot exchange .x7s.: its side has not won"),
        ("brisca", "Ks 3c 7b", "Ad 4d x2s", "", "only 7s buys the face-up Ks"),
        ("brisca", "Ks 3c 7b", "7s 4d x7s", "", "7s was already played"),
        ("brisca", "Ks 7s 7b", "Ad 4d x7s x2s x2s", "", "nothing buys the face-up 2s"),
        ("brisca", "2c 3c 7b", "Ad 4d x7s", "", "Ks is not in the hand, but this seat took it by an exchange"),
        ("brisca", "Ks 3c 7b", "Ad 4d x7s 5d", "", "Ks is in the hand, but the other seat took it"),
        ("brisca", "Ks 7s 7b", "Ad 4d x7s", "", "7s is in the hand, but it is still under the deck"),
        ("brisca", "2c 3c 7b", "Ad 4d x7s 5d Ks", "", "Ks is played by seat 1 in trick 2, but seat 0 took it"),
        ("brisca-pairs", "2c 3c 7b", "Ad 4d 5d 6d x7s 2d 7d Ks", "", "played by seat 2 in trick 2, but seat 0"),
        ("briscola-pairs", "2c 3c 7b", "Ad", "4c 5c 6c", "shows only once the deck is empty"),
        ("briscola", "2c 3c 7b", "Ad", "4c 5c 6c", "briscola has no partners"),
        ("tressette", "2c 3c 7b", "", "", "no rules called 'tressette'"),
    ],
)
def test_a_view_that_these_rules_cannot_reach_is_refused_with_the_cause(rules, hand, moves, partner, cause):
    with pytest.raises(BriscolaError, match=cause):
        View.parse(hand, "Ks", moves, rules, partner)


def test_the_partners_hand_must_be_given_once_it_shows():
    with pytest.raises(BriscolaError, match="the partner's hand must hold 3 cards, not 0"):
        View.parse(**random_game(0, 28, "briscola-pairs").view() | {"partner": None})


@pytest.mark.parametrize("rules", RULES)
@settings(max_examples=50)
@given(st.integers(0, 10**9), st.integers(20, 41))
def test_a_jumbled_view_is_refused_unless_a_game_gives_it(rules, seed, moves):
    """A card that has lain face up changes places with another, in the moves and in the hands."""
    plain, rng = random_game(seed, moves, rules), random.Random(seed)
    for other in rng.sample(sorted(set(plain.deal)), 8):
        shown = rng.choice([plain.deal[39], "7" + plain.trump, "2" + plain.trump])
        swap, arguments = {shown: other, other: shown}, plain.view(rng.randrange(plain.seats))
        for key in {"hand", "moves", "partner"} & set(arguments):
            arguments[key] = [swap.get(card, card) for card in arguments[key]]
        try:
            view = View.parse(**arguments)
        except BriscolaError:
            continue
        assert view.sample(0).view(view.seat) == view
