"""The hands that a sheet allows, and its review."""

import itertools
from collections import Counter

import numpy as np
import pytest
from scoresheet.games import played

from briscola import Game, Scoresheet, review
from briscola.analysis.advice import winning_model
from briscola.analysis.grades import grade_of
from briscola.game.cards import mask_of
from briscola.game.rules import RULE_SETS
from briscola.scoresheet.inference import hands
from briscola.scoresheet.inference.hands import infer_worlds
from briscola.search import opponents

pytestmark = pytest.mark.usefixtures("shallow")


def cut(game, moves):
    return Game(game.deal, game.moves[:moves], game.rules)


def worlds_of(sheet, size):
    return infer_worlds(sheet, winning_model(None, sheet.rules), size, np.random.default_rng(0))


@pytest.mark.parametrize("rules", RULE_SETS)
@pytest.mark.parametrize(("moves", "knowing"), [(0, []), (9, [1]), (31, []), (37, [0]), (42, [])])
def test_every_inferred_deal_gives_the_sheet_and_the_true_hands_are_possible(rules, moves, knowing):
    game = cut(played(moves, rules), moves)
    sheet = Scoresheet.of(game, knowing)
    worlds = worlds_of(sheet, 20)
    for deal, held in zip(worlds.deals, worlds.hands, strict=True):
        world = Game(deal, sheet.moves, rules)
        assert Scoresheet.of(world, knowing) == sheet
        assert [mask_of(world.hand(seat)) for seat in range(game.seats)] == held[-1].tolist()
    for step, possible in enumerate(worlds.possible):
        assert mask_of(cut(game, step).view().hand) in possible


def test_for_a_random_player_the_draws_that_fit_are_equally_likely(monkeypatch):
    """After two tricks, seat 0's two cards came from the deal, or one of them from its first draw."""
    for module in (hands, opponents):
        monkeypatch.setattr(module, "KINDS", {opponents.Opponent(slips=1.0): 1.0})
    sheet = Scoresheet("Ks", "Ad 2d 3d 4d")
    places = Counter((deal.index(0), deal.index(2)) for deal in worlds_of(sheet, 9000).deals.tolist())
    assert set(places) == {(ace, three) for ace, three in itertools.permutations((0, 2, 4, 6), 2) if ace != 6}
    assert 880 < min(places.values()) <= max(places.values()) < 1120


def test_a_seat_that_let_an_ace_go_by_probably_had_no_trump():
    sheet = Scoresheet("Ks", "Ad 2c")
    trumps = mask_of(range(20, 30))
    assert 0.06 < np.mean(worlds_of(sheet, 2000).hands[:, 1, 1] & trumps > 0) < 0.13  # unweighted, it is 0.42


@pytest.mark.parametrize("rules", ["briscola", "brisca-pairs"])
def test_a_seat_that_gives_its_draws_gets_the_grades_of_a_full_review_and_the_rest_are_honest(rules):
    game = played(11, rules)
    full, partial = review(game), review(Scoresheet.of(game, [1]))
    held = []
    for true, move in zip(full.to_dict()["moves"], partial.to_dict()["moves"], strict=True):
        if move["seat"] == 1:
            assert move | {"chance": 0} == true | {"chance": 0}
        elif move["certain"]:
            assert move["grade"] == true["grade"]
        else:
            held.append(move["loss_range"][0] - 0.01 <= true["loss"] <= move["loss_range"][1] + 0.01)
    assert len(held) >= 10 and np.mean(held) >= 0.75
    assert partial.ledger.end == pytest.approx(game.result, abs=1e-3)
    assert partial.doubt.luck[0] - 0.1 < full.luck < partial.doubt.luck[1] + 0.1
    assert not partial.verdict[0].certain and "deal" not in partial.to_dict()["game"]
    assert game.seats == 4 or partial.doubt.accuracy[1] is None  # its own cards leave nothing to give a range for
    assert [draw.cards[1] for draw in partial.draws] == [draw.cards[1] for draw in full.draws]
    assert not any(draw.cards[0] for draw in partial.draws[:-1])


def test_with_every_draw_given_there_is_no_doubt():
    game = cut(played(4), 12)
    full, sheet = review(game), review(Scoresheet.of(game, [0, 1]))
    assert (sheet.moves, sheet.doubt) == (full.moves, None)
    assert sheet.luck == pytest.approx(full.luck, abs=0.02)


@pytest.mark.parametrize(("rules", "moves"), [("briscola", 0), ("brisca", 37), ("briscola-pairs", 33)])
def test_an_unfinished_sheet_is_reviewed_with_doubt(rules, moves):
    game = cut(played(6, rules), moves)
    reviewed = review(Scoresheet.of(game))
    assert (len(reviewed.moves), reviewed.result) == (moves, None)
    assert reviewed.doubt.luck[0] - 0.1 < review(game).luck < reviewed.doubt.luck[1] + 0.1
    assert np.ptp(reviewed.doubt.luck) > 0.15


def test_a_sheet_with_no_hands_says_how_much_it_cannot_see(cli, tmp_path):
    game = played(11, "briscola-pairs")
    sheet = Scoresheet(game.briscola, game.moves, game.rules, players=["Ada", "Bo", "Cy", "Di"])
    (path := tmp_path / "sheet.json").write_text(sheet.to_json())
    reviewed, printed = review(sheet), cli("review", path).out
    called = [move for move in reviewed.moves if move.slipped]
    made, true = sum(reviewed.doubt.slip_counts), sum(move.slipped for move in review(game).moves)
    assert 2 <= len(called) < made == pytest.approx(true, rel=0.5)
    assert printed.startswith("Partners: Ada and Cy, against Bo and Di.")
    assert f"only {len(called)} of about {round(made)} slips" in printed
    for move in called:
        assert move.grade == grade_of(move.loss)
        assert move.best in game.moves[game.moves.index(move.card) + 1 :]
