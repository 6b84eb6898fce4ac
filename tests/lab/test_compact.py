import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from reference import DECK, ORDER, random_game

from briscola import BriscolaError, View
from briscola.game.batch import Table, Views
from briscola.net import compact

KEYS = {"id": DECK.index, "value": lambda card: (ORDER.index(card[0]), DECK.index(card))}


def numbers(game, seat, order):
    hand = [DECK.index(card) for card in sorted(game.hands[seat], key=KEYS[order])]
    briscola = DECK.index(game.deal[39])
    table = [DECK.index(game.moves[-1]) if len(game.moves) % 2 else -1, -1]
    played = [card in game.moves for card in DECK]
    scores = [game.points[seat], game.points[1 - seat]]
    return [*(*hand, -1, -1, -1)[:3], briscola, briscola // 10, *table, *played, len(game.deck), *scores]


@given(st.integers(0, 10**6), st.integers(0, 39), st.sampled_from(["id", "value"]))
def test_numbers_and_actions_follow_the_description(seed, plies, order):
    game = random_game(seed, plies)
    views = Views.of([View.parse(**game.view())] * 3)
    observation = compact.encode(views, order)[0]
    assert observation.tolist() == numbers(game, game.seat, order)
    assert (observation >= compact.LOW).all() and (observation <= compact.HIGH).all()
    hand = sorted(game.hand, key=KEYS[order])
    played = [DECK[card] for card in compact.decode(views.hands, np.arange(3), order)]
    assert played == [hand[action % len(hand)] for action in range(3)]


@pytest.mark.parametrize("seat", [0, 1])
def test_a_finished_game_is_seen_from_either_seat(seat):
    game = random_game(7)
    table = Table(np.array([[DECK.index(card) for card in game.deal]]))
    for card in game.moves:
        table.play(np.array([DECK.index(card)]))
    observation = compact.encode_seats(table.hands[:, seat].copy(), table.boards, np.array([seat]), False)
    assert observation[0].tolist() == numbers(game, seat, "id")


def test_bad_orders_and_actions_are_refused():
    views = Views.of([View.parse(**random_game(0, 0).view())])
    with pytest.raises(BriscolaError, match="'id' or 'value'"):
        compact.encode(views, "suit")
    with pytest.raises(BriscolaError, match="0, 1 or 2"):
        compact.decode(views.hands, np.array([3]))
