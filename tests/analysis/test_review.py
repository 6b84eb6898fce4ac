import json
import re
from pathlib import Path

import numpy as np
import pytest
from reference import random_game

from briscola import BriscolaError, Game, View, advise, load_agent, review
from briscola.analysis.grades import grade_of
from briscola.analysis.luck import total_luck
from briscola.arena.play import play_deals
from briscola.arena.seeding import seeded_deals
from briscola.game.rules import score_of
from briscola.net.modelfile import shipped

SAMPLES = Path(__file__).parents[1] / "samples"
SAMPLE = SAMPLES / "game-v1.json"
GAME = Game.load(SAMPLE)
pytestmark = pytest.mark.usefixtures("shallow")


def judged(move):
    return {key: value for key, value in move.to_dict().items() if key != "chance"}


@pytest.fixture(scope="module")
def whole(shallow):
    return review(GAME)


def test_a_review_adds_up_and_repeats(whole):
    figures = whole.to_dict()
    assert figures == json.loads(json.dumps(review(GAME).to_dict(), allow_nan=False))
    assert (len(figures["moves"]), len(figures["draws"])) == (40, 18)
    assert figures["luck"] == pytest.approx(sum(draw["luck"] for draw in figures["draws"]))
    assert figures["adjusted"] == pytest.approx(figures["result"] - figures["luck"])
    assert figures["moves"][-1]["chance"] == figures["result"]
    assert [move["grade"] is None for move in figures["moves"]] == [False] * 38 + [True] * 2
    for seat in (0, 1):
        drawn = {card for draw in figures["draws"] for card in draw["cards"][seat]}
        assert drawn == {move["card"] for move in figures["moves"] if move["seat"] == seat}


@pytest.mark.parametrize("plies", [0, 1, 2, 17, 35])
def test_an_unfinished_game_gets_the_start_of_the_whole_review(whole, plies):
    part = review(Game(GAME.deal, GAME.moves[:plies]))
    assert (part.result, part.adjusted) == (None, None)
    assert (part.moves, part.draws) == (whole.moves[:plies], whole.draws[: plies // 2 + 1])
    assert part.ledger.end == pytest.approx(part.steps[-1].chance)
    assert [verdict.code for verdict in part.verdict] == ["unfinished"] * 2


def test_hidden_cards_change_no_grade():
    game = Game(GAME.deal, GAME.moves[:14])
    hidden = [place for place, card in enumerate(game.deal[:39]) if card not in (*game.moves, *game.hand(0))]
    deal = np.array(game.deal)
    deal[hidden] = np.roll(deal[hidden], 5)
    one, other = ([judged(move) for move in review(g).moves if move.seat == 0] for g in (game, Game(deal, game.moves)))
    assert one == other


def test_endgame_losses_are_exact():
    losses = []
    for seed in range(400):
        game = random_game(seed, 34)
        results = {card: score_of(game.after(card).perfect_points()) for card in game.hand}
        if len(set(results.values())) > 1 and len(losses) < 3:
            card = (max if game.seat else min)(results, key=results.get)
            move = review(Game(game.deal, [*game.moves, card])).moves[-1]
            assert (move.loss, move.grade) == (max(results.values()) - min(results.values()), "blunder")
            assert move.reason.code == ("endgame_draw" if move.advice.outcomes[move.best] == "draw" else "endgame")
            losses.append(move.loss)
    assert len(losses) == 3


def test_grades_follow_the_loss():
    grades = [grade_of(loss) for loss in (0, 0.01, 0.02, 0.05, 0.1, 1)]
    assert grades == ["best", "good", "inaccuracy", "mistake", "blunder", "blunder"]


def test_luck_has_mean_zero_and_explains_most_of_a_result():
    table = play_deals(load_agent("network"), load_agent("network"), seeded_deals(1, 0, 600))
    luck, results = total_luck(table.deals, table.moves, np.random.default_rng(0)), score_of(table.points[:, 0])
    assert abs(luck.mean()) < 3 * luck.std() / np.sqrt(len(luck))
    assert results.var() > 8 * (results - luck).var()


def test_luck_has_mean_zero_even_for_a_poor_judge_of_unequal_players():
    table = play_deals(load_agent("network"), load_agent("random"), seeded_deals(2, 0, 1000))
    luck = total_luck(table.deals, table.moves, np.random.default_rng(0), SAMPLES / "run-v1" / "model.safetensors")
    assert abs(luck.mean()) < 3 * luck.std() / np.sqrt(len(luck))


def test_advice_takes_an_ace_with_a_small_trump():
    advice = advise(View.parse("2s 4b 5c", "Ks", "Ad"))
    assert str(advice.best) == "2s"
    assert list(advice.chances.values()) == sorted(advice.chances.values(), reverse=True)


def test_a_certain_draw_is_called_a_draw():
    endings = (random_game(seed, 34) for seed in range(2000))
    game = next(game for game in endings if game.perfect_points() == 60)
    cards = advise(View.parse(**game.view())).to_dict()["cards"]
    results = [abs(game.seat - score_of(game.after(card["card"]).perfect_points())) for card in cards]
    assert [card["outcome"] for card in cards] == [{0.5: "draw", 0: "loss"}[result] for result in results]
    assert cards[0]["outcome"] == "draw"


def test_the_command_line_shows_the_verdicts_and_the_ledger(whole, cli):
    printed = cli("review", SAMPLE).out
    assert all(verdict.text in printed for verdict in whole.verdict)
    ledger = whole.ledger
    terms = {"Luck": ledger.luck, "Slips by seat 0": -ledger.costs[0], "Slips by seat 1": ledger.costs[1]}
    scale = max(0.5, *map(abs, terms.values()))
    for name, term in terms.items():
        against, in_favour, figure = re.search(rf"{name} +(█*)│(█*) +(\S+)", printed).groups()
        assert float(figure) == pytest.approx(100 * term, abs=0.06)
        assert len(in_favour) - len(against) == round(12 * term / scale)


def test_a_model_that_plays_to_lose_gives_no_advice():
    with pytest.raises(BriscolaError, match="trained to lose"):
        review(GAME, shipped("worst"))
