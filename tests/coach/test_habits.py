import json
from dataclasses import replace

import pytest

from briscola import Game, load_agent, review
from briscola.agents.chart import ChartAgent, published
from briscola.coach import habits
from briscola.coach.themes import THEME_OF

pytestmark = pytest.mark.usefixtures("shallow")


def squandered(seed, rules="briscola"):
    """Seat 0 plays as the network does, but for its highest trump in place of any plain card with no points."""
    game, network = Game.shuffled(seed, rules), load_agent("network")
    while not game.finished:
        view = game.view()
        [best] = network.choose([view])
        tempted = view.seat == 0 and best in view.hand and not best.points and best.suit != view.trump
        trumps = [card for card in view.hand if card.suit == view.trump and tempted]
        game = game.play(max(trumps, key=lambda card: card.strength) if trumps else best)
    return game


@pytest.fixture(scope="module")
def reviews(shallow):
    return [review(squandered(seed, "brisca")) for seed in range(4)]


def test_the_costliest_habit_comes_first_with_its_cost_its_example_and_its_rule(reviews):
    found = habits([(one, 0) for one in reviews])
    habit, (game, step, view, move) = found[0], found[0].example
    slips = [move for one in reviews for move in one.moves if move.seat == 0 and move.slipped and move.reason]
    alike = [slip.loss for slip in slips if THEME_OF[slip.reason.code] == "trumps"]
    assert (habit.theme, habit.slips) == ("trumps", len(alike))
    assert habit.cost == pytest.approx(sum(alike) / 4, abs=1e-4)
    assert [one.cost for one in found] == sorted((one.cost for one in found), reverse=True)
    assert reviews[game].moves[step] is move
    assert move.card in view.hand and len(view.moves) == step
    rule = published("brisca")[habit.rule - 2]  # the exchange is rule 1
    assert ChartAgent([rule]).choose([view]) == [move.best]


def test_nothing_is_said_of_too_few_games_of_one_bad_game_or_of_good_play(reviews):
    assert habits([(one, 0) for one in reviews[:2]]) == []
    assert habits([(reviews[0], 0), (reviews[1], 1), (reviews[2], 1)]) == []
    assert habits([(one, 1) for one in reviews]) == []


def test_coach_names_the_habits_in_files_by_person(cli, tmp_path, reviews, monkeypatch):
    known = {one.game: one for one in reviews}
    monkeypatch.setattr("briscola.review", lambda game: replace(known[game], game=game))
    for number, (one, name) in enumerate(zip(reviews, ["Anna", "ANNA", "anna", "Anna"], strict=True)):
        record = one.game.to_dict()
        (tmp_path / f"named-{number}.json").write_text(
            json.dumps(record | {"players": [name, f"Guest {'ABCD'[number]}"]})
        )
        (tmp_path / f"saved-{number}.json").write_text(json.dumps(record | {"player_seat": 0}))
    (tmp_path / "named-bad.json").write_text("{")
    (tmp_path / "nobody.json").write_text(reviews[0].game.to_json())

    told = cli("coach", tmp_path / "named-*.json")
    assert "The chart for brisca" in told.out
    assert "Anna, in 4 games:\n1. Spending trumps too freely" in told.out
    assert "Guest A, in 1 game: too few" in told.out
    assert "named-bad.json" in told.err
    [you] = cli("coach", tmp_path / "saved-*.json", "--json").json["players"]
    assert (you["player"], len(you["games"]), you["habits"][0]["theme"]) == ("You", 4, "trumps")
    refused = cli("coach", tmp_path / "nobody.json")
    assert refused.status == 2
    assert "player_seat" in refused.err
