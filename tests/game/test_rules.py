import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from reference import DECK, answer_wins, random_game

from briscola import BriscolaError, Game
from briscola.game.batch import Table, random_games, score_of, shuffle, shuffled
from briscola.game.bits import below, next_random
from briscola.game.cards import cards_of, mask_of
from briscola.game.errors import IllegalMoveError
from briscola.game.rules import takes


def ids(cards):
    return [DECK.index(card) for card in cards]


def test_every_trick_goes_as_in_the_reference():
    for trump, suit in enumerate("dcsb"):
        for led in range(40):
            for answer in set(range(40)) - {led}:
                assert takes(led, answer, trump) == answer_wins(DECK[led], DECK[answer], suit)


@pytest.mark.parametrize(
    ("led", "answer", "taken"),
    [("Kd", "3d", True), ("3d", "Kd", False), ("3d", "Ad", True), ("Ad", "2b", True), ("2d", "Ac", False)],
)
def test_the_pecking_order_is_not_the_face_number(led, answer, taken):
    assert takes(*ids([led, answer]), 3) == taken


@given(st.integers(0, 10**9), st.integers(0, 40))
def test_a_game_matches_the_reference_at_every_ply(seed, plies):
    plain = random_game(seed, plies)
    game = Game(plain.deal, plain.moves)
    assert (game.seat, list(game.points)) == (plain.seat, plain.points)
    assert [set(map(str, game.hand(seat))) for seat in (0, 1)] == [set(hand) for hand in plain.hands]


def test_a_table_plays_many_games_at_once():
    plains = [random_game(seed) for seed in range(300)]
    table = Table(np.array([ids(plain.deal) for plain in plains]))
    for cards in np.array([ids(plain.moves) for plain in plains]).T:
        table.play(cards)
    assert table.points.tolist() == [plain.points for plain in plains]


def test_the_winner_draws_first_even_from_seat_1():
    deal = ["2d", "Ad", *[card for card in DECK if card not in ("2d", "Ad")]]
    game = Game(deal, ["2d", "Ad"])
    assert game.seat == 1
    assert game.deal[6] in game.hand(1)
    assert game.deal[7] in game.hand(0)


def test_the_loser_of_trick_17_draws_the_face_up_card():
    for seed in range(20):
        plain = random_game(seed, 34)
        game = Game(plain.deal, plain.moves)
        assert game.briscola in game.hand(1 - game.seat)


def test_sixty_each_is_a_draw():
    plain = next(game for seed in range(2000) if (game := random_game(seed)).points == [60, 60])
    assert Game(plain.deal, plain.moves).result == 0.5
    assert score_of([59, 60, 61]).tolist() == [0, 0.5, 1]


@pytest.mark.parametrize("card", [-1, 40, 1])
def test_an_illegal_card_changes_no_game(card):
    table = Table(np.array([np.arange(40)] * 2))
    with pytest.raises(IllegalMoveError, match="game 1"):
        table.play(np.array([0, card]))
    assert table.board.ply.tolist() == [0, 0]


def test_a_table_refuses_a_false_deal():
    with pytest.raises(BriscolaError, match="each of the 40"):
        Table(np.zeros((1, 40), int))


def test_the_benchmark_kernel_plays_real_games():
    deal, state, points = np.arange(40), 7, []
    for _ in range(20):
        state = shuffle(deal, state)
        game = Game(deal)
        while not game.finished:
            state = next_random(state)
            for dice in (state, np.int64(state) << 16):
                hand = sorted(game.hand(game.seat))
                game = game.play(hand[below(dice, len(hand))])
        points.append(game.points[0])
    assert random_games(20, 7).tolist() == points


def test_shuffles_put_each_card_everywhere():
    deal, state, tops = np.arange(40), 1, []
    for _ in range(20_000):
        state = shuffle(deal, state)
        tops.append(deal[39])
    for cards in (tops, shuffled(20_000, np.random.default_rng(0))[:, 39]):
        assert np.abs(np.bincount(cards) - 500).max() < 90


@given(st.sets(st.integers(0, 39)))
def test_masks_round_trip(cards):
    assert cards_of(mask_of(cards)) == tuple(sorted(cards))
