import dataclasses

import pytest
from hypothesis import given
from hypothesis import strategies as st
from reference import random_game

from briscola import BriscolaError, View
from briscola.game.batch import Views


@given(st.integers(0, 10**9), st.integers(0, 39))
def test_every_reachable_view_is_accepted_and_read_rightly(seed, plies):
    game = random_game(seed, plies)
    view = View.parse(**game.view())
    assert (view.seat, view.deck_size) == (game.seat, len(game.deck))
    assert view.points == (game.points[game.seat], game.points[1 - game.seat])
    assert set(map(str, view.unseen)) == {*game.hands[1 - game.seat], *game.deck[:-1]}
    assert Views.of([view]).view(0) == view


def test_a_view_has_no_field_for_hidden_cards():
    assert [field.name for field in dataclasses.fields(View)] == ["hand", "briscola", "moves"]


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
