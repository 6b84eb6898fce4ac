import json
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scoresheet.games import played

from briscola import BriscolaError, Game, Scoresheet
from briscola.game.cards import MOVES
from briscola.game.rules import RULE_SETS

GAMES = st.builds(played, st.integers(0, 999), st.sampled_from(list(RULE_SETS)))


def cut(game, moves):
    return Game(game.deal, game.moves[:moves], game.rules)


@settings(max_examples=60)
@given(GAMES, st.integers(0, 42), st.sets(st.integers(0, 1)))
def test_a_sheet_agrees_with_its_game_and_survives_json(game, moves, knowing):
    game = cut(game, moves)
    sheet = Scoresheet.of(game, knowing)
    assert Scoresheet.parse(sheet.to_json()) == sheet
    assert (sheet.points, sheet.tricks, sheet.result) == (game.points, game.tricks, game.result)
    assert set(game.legal) <= set(sheet.possible)
    for seat, holding in enumerate(sheet.holdings):
        assert set(holding.cards) <= set(game.hand(seat))
        assert len(holding.cards) + holding.unknown == len(game.hand(seat))
        assert not (seat in knowing and holding.unknown)


@settings(max_examples=25)
@given(GAMES, st.integers(0, 41), st.sets(st.integers(0, 1)))
def test_the_possible_moves_are_exactly_those_that_are_accepted(game, moves, knowing):
    sheet, accepted = Scoresheet.of(cut(game, moves), knowing), []
    for move in MOVES:
        try:
            accepted.append(sheet.play(move).moves[-1])
        except BriscolaError:
            continue
    assert tuple(accepted) == sheet.possible


def test_undo_takes_back_moves_and_draws_in_the_order_that_they_were_entered():
    game = played(2, "brisca")
    sheets, draws = [Scoresheet(game.briscola, rules="brisca")], iter(Scoresheet.of(game, [1]).drawn[1])
    for move in game.moves:
        while sheets[-1].holdings[1].unknown:
            sheets.append(sheets[-1].draw(1, next(draws)))
        sheets.append(sheets[-1].play(move))
    assert [sheet.undo() for sheet in sheets[1:]] == sheets[:-1]


def test_a_card_taken_by_an_exchange_may_be_listed_among_the_draws():
    game = next(game for seed in range(99) if len((game := played(seed, "brisca")).moves) == 41)
    sheet = Scoresheet.of(game, [0, 1])
    seat = next(board.seat for board, move in zip(sheet.boards, sheet.moves, strict=False) if move >= 40)
    drawn = {other: list(cards) for other, cards in enumerate(sheet.drawn)}
    drawn[seat].insert(random.Random(0).randrange(3, 20), game.briscola)
    assert Scoresheet(game.briscola, game.moves, "brisca", drawn=drawn) == sheet


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"version": 2}, "newer"),
        ({"briscola": None}, "not a card"),
        ({"moves": [1, 2]}, "write cards as text"),
        ({"moves": ["Ad", "Ad"]}, "twice"),
        ({"moves": ["Ks"]}, "under the deck"),
        ({"moves": ["Ad", "2d", "x7s"]}, "no exchange"),
        ({"rules": "poker"}, "no rules called"),
        ({"players": ["Anna"]}, "2 names"),
        ({"players": ["Anna", "B" * 81]}, "80 characters"),
        ({"drawn": [["Ad"]]}, "by seat"),
        ({"drawn": {"2": []}}, "no seat '2'"),
        ({"drawn": {"0": ["3c", "4c", "5c"]}}, "seat 0 plays Ad, but its draws give it 3c 4c 5c"),
        ({"drawn": {"0": ["Ad", "2d"]}}, "2d appears twice"),
        ({"drawn": {"0": ["Ad", "Ks"]}}, "Ks appears twice"),
        ({"drawn": {"0": ["Ad", "3c", "4c", "5c", "6c"]}}, "has drawn 4 cards so far, but 5"),
    ],
)
def test_a_bad_sheet_is_refused_with_the_cause(changes, cause):
    sheet = {"format": "briscola-scoresheet", "version": 1, "briscola": "Ks", "moves": ["Ad", "2d"]}
    with pytest.raises(BriscolaError, match=cause):
        Scoresheet.parse(json.dumps(sheet | changes))


def test_a_sheet_is_limited_to_64_kb(tmp_path):
    (tmp_path / "big.csv").write_text("Briscola: Ks\n1. Ad 2d" + "\n" * 65_536)
    with pytest.raises(BriscolaError, match="64 KB"):
        Scoresheet.load(tmp_path / "big.csv")


def test_names_lose_what_a_terminal_would_obey():
    assert Scoresheet("Ks", players=["An\x1b[2Jna\n", " "]).players == ("An [2Jna", "Player 2")
