import dataclasses
import pickle

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from reference import DECK, RULES, answer_wins, random_game

from briscola import BriscolaError, Card, Exchange, Game
from briscola.game.batch import Table, shuffled
from briscola.game.cards import MOVES, cards_of, mask_of
from briscola.game.errors import IllegalMoveError
from briscola.game.hidden import shuffle
from briscola.game.rules import score_of, takes


def ids(cards):
    return [DECK.index(card.removeprefix("x")) + 40 * card.startswith("x") for card in cards]


def names(cards):
    return sorted(map(str, cards))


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


@pytest.mark.parametrize("rules", RULES)
@settings(max_examples=50)
@given(st.integers(0, 10**9))
def test_a_game_matches_the_reference_after_every_move(rules, seed):
    whole, plain = random_game(seed, rules=rules), random_game(seed, 0, rules)
    game = Game(plain.deal, rules=rules)
    for move in whole.moves:
        assert (names(game.legal), game.finished) == (sorted(plain.legal), False)
        game, plain = game.play(move), plain.play(move)
        assert (game.seat, list(game.points)) == (plain.seat, plain.points)
        assert [names(game.hand(seat)) for seat in range(game.seats)] == list(map(sorted, plain.hands))
        assert plain.deck[-1:] in ([str(game.face_up)], [])
    assert (game, game.legal, game.finished) == (Game(whole.deal, whole.moves, rules), (), True)


@pytest.mark.parametrize("rules", RULES)
def test_a_table_plays_many_games_at_once(rules):
    plains = [random_game(seed, rules=rules) for seed in range(300)]
    table = Table(np.array([ids(plain.deal) for plain in plains]), rules)
    for step in range(42):
        rows = [row for row, plain in enumerate(plains) if step < len(plain.moves)]
        table.play(ids(plains[row].moves[step] for row in rows), rows)
    assert table.points.tolist() == [plain.points for plain in plains]
    assert [tuple(row) for row in table.returns[:20]] == [table.game(row).returns for row in range(20)]
    assert [[str(MOVES[move]) for move in moves if move >= 0] for moves in table.moves] == [p.moves for p in plains]


@pytest.mark.parametrize("rules", RULES)
@settings(max_examples=50)
@given(st.integers(0, 10**9), st.integers(0, 41), st.integers(0, 79))
def test_only_the_legal_moves_can_be_made(rules, seed, moves, move):
    plain = random_game(seed, moves, rules)
    game = Game(plain.deal, plain.moves, rules)
    for tried in {move, 41 + 10 * game.briscola.suit, 46 + 10 * game.briscola.suit} - set(game.legal):
        with pytest.raises(IllegalMoveError):
            game.play(tried)
        with pytest.raises(IllegalMoveError):
            Game(plain.deal, [*game.moves, tried], rules)


@pytest.mark.parametrize("rules", RULES)
def test_the_tricks_and_draws_account_for_every_card(rules):
    plain = random_game(5, rules=rules)
    game = Game(plain.deal, plain.moves, rules)
    assert sum(trick.points for trick in game.tricks if trick.winner % 2 == 0) == plain.points[0]
    assert [trick.leader for trick in game.tricks] == [0, *(trick.winner for trick in game.tricks[:-1])]
    drawn = [card for draw in game.draws for cards in draw for card in cards]
    assert sorted(drawn) == sorted([*game.deal[:39], game.face_up])
    assert game.draws[1][game.tricks[0].winner] == (game.deal[3 * game.seats],)


def test_both_exchanges_may_be_made_in_one_turn():
    top = ["Ad", "4d", "7s", "5d", "2s", "6d"]
    deal = [*top, *(card for card in DECK if card not in (*top, "Ks")), "Ks"]
    with pytest.raises(IllegalMoveError, match="has not won a trick"):
        Game(deal, ["x7s"], "brisca")
    with pytest.raises(IllegalMoveError, match="have no exchange"):
        Game(deal, "Ad 4d x7s")
    with pytest.raises(IllegalMoveError, match="only 7s buys the face-up Ks"):
        Game(deal, "Ad 4d x2s", "brisca")
    game = Game(deal, "Ad 4d x7s x2s", "brisca")
    assert (game.seat, str(game.face_up), str(game.briscola)) == (0, "2s", "Ks")
    assert names(game.view(1).known[0]) == ["7s", "Ks"]


@pytest.mark.parametrize(
    "call",
    [
        lambda game: game.hand(-1),
        lambda game: game.hand(2),
        lambda game: game.view(2),
        lambda game: game.view("0"),
        lambda game: game.view().sample(-1),
        lambda game: game.play(None),
        lambda _: Game.shuffled(-1),
        lambda _: Game.shuffled(1.5),
        lambda _: Game.shuffled(1, "chiamata"),
        lambda _: Game.load(None),
        lambda _: Card(40),
        lambda _: Card(None),
        lambda _: Card("x7s"),
        lambda _: Exchange(None),
        lambda _: Exchange("7s"),
    ],
)
def test_a_bad_argument_raises_our_error(call):
    with pytest.raises(BriscolaError):
        call(Game.shuffled(0))


def test_a_card_is_made_from_its_name_too():
    assert Card("Ad") == Card("asso di denari") == Card(0)
    assert Exchange("x7s") == Exchange.of(Card("7s")) == Exchange(66)


def test_a_game_can_be_copied_and_pickled():
    game = Game.shuffled(3, "Brisca pairs")
    game = game.play(game.legal[0])
    for twin in (pickle.loads(pickle.dumps(game)), dataclasses.replace(game, moves=game.moves)):
        assert (twin, hash(twin), twin.view(3)) == (game, hash(game), game.view(3))
        assert twin.play(twin.legal[0]) == game.play(game.legal[0])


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


@pytest.mark.parametrize("last", [0, -1, 40, 39 + 64, 39 - 64])
def test_a_table_refuses_a_false_deal(last):
    with pytest.raises(BriscolaError, match="each of the 40"):
        Table(np.array([[*range(40)], [*range(39), last]]))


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
