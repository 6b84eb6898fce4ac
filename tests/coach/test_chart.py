import json
import re
from pathlib import Path

import numpy as np
import pytest
from chart_reader import card_by_sentence, move_by_chart, printed_rules

from briscola import Exchange, Game, load_agent
from briscola.agents.chart import CHARTS_FILE, ChartAgent, Play, Rule, follow, published, read_charts
from briscola.agents.phrases import CONDITIONS, EFFECTS, KINDS, TURNS
from briscola.arena.match import duel
from briscola.arena.seeding import seeded_deals
from briscola.coach import charts
from briscola.coach.fit import LAST_RULE, fit
from briscola.game.batch import Views
from briscola.game.cards import NO_CARD
from briscola.game.rules import BRISCOLA, RULE_SETS

SAMPLES = Path(__file__).parents[1] / "samples"


def views_of(rules, games):
    """Every position of some games of random cards."""
    rng, views = np.random.default_rng(0), []
    for seed in range(games):
        game = Game.shuffled(seed, rules)
        while not game.finished:
            views.append(game.view())
            game = game.play(views[-1].legal[rng.integers(len(views[-1].legal))])
    return views


@pytest.mark.parametrize("rules", RULE_SETS)
def test_a_reader_of_the_printed_chart_never_lacks_a_rule_and_plays_as_the_agent_does(cli, rules):
    printed, views = printed_rules(cli("coach", "--rules", rules, "--json").json), views_of(rules, 20)
    assert len(printed) <= 12
    moves = load_agent("chart").choose(views)
    assert [move_by_chart(printed, view) for view in views] == moves
    assert any(isinstance(move, Exchange) for move in moves) == RULE_SETS[rules].exchange


@pytest.mark.parametrize("rules", ["briscola", "brisca-pairs"])
def test_every_phrase_means_what_its_words_say(rules):
    views, seats = views_of(rules, 4), RULE_SETS[rules].seats
    batch, any_card = Views.of(views), Play("lowest", "card", "any")
    for turn in ("lead", "theirs", "ours"):
        conditions, effects = (
            [name for name, phrase in phrases.items() if turn in phrase.turns and seats in phrase.seats]
            for phrases in (CONDITIONS, EFFECTS)
        )
        plays = [Play(end, kind, "any") for end in ("lowest", "highest") for kind in KINDS]
        plays += [Play("highest", "card", effect) for effect in effects]
        for rule in [Rule(turn, (name,), any_card) for name in conditions] + [Rule(turn, (), play) for play in plays]:
            read = [card_by_sentence(TURNS[turn].text, rule.text, view) for view in views]
            assert follow([rule], batch)[0].tolist() == [NO_CARD if card is None else card for card in read], rule.text


@pytest.mark.parametrize("rules", ["briscola", "briscola-pairs"])
def test_the_published_score_is_the_agents(rules):
    score = duel(load_agent("chart"), load_agent("network"), 3000, seed=5, rules=rules).score
    assert score.low < read_charts()[rules]["scores"]["network"]["mean"] < score.high


def test_the_fit_finds_the_rules_behind_a_player(monkeypatch):
    monkeypatch.setattr("briscola.coach.fit.LONGEST_PART", 3)
    hidden = (
        Rule("lead", ("behind",), Play("highest", "trump", "any")),
        Rule("theirs", ("points_10",), Play("highest", "trump", "takes")),
        LAST_RULE,
    )
    views = charts._positions(hidden, BRISCOLA, seeded_deals(0, 0, 150))
    values = np.full((len(views), 40), -0.001, np.float32)
    values[np.arange(len(views)), ChartAgent(hidden).cards(views)] = 0
    assert fit(views, values, size=5) == hidden


def test_a_rules_worth_is_the_score_that_is_lost_without_it(monkeypatch):
    monkeypatch.setattr(charts, "OPPONENTS", ("network",))
    take = Rule("theirs", (), Play("highest", "plain", "takes"))
    measured = charts.measure(
        (take, take, Rule("theirs", ("points_10",), Play("lowest", "card", "takes")), LAST_RULE), BRISCOLA, 600, 0
    )
    first, second, third, last = (rule["worth"] for rule in measured["rules"])
    assert first == second == {"mean": 0, "interval": [0, 0]}  # each stands in for the other
    assert third["interval"][0] > 0
    assert last["interval"][0] > 0


def test_derive_writes_charts_that_open_and_replaces_none(cli, tmp_path, monkeypatch):
    monkeypatch.setattr(charts, "RULE_SETS", {"brisca": RULE_SETS["brisca"]})
    monkeypatch.setattr(charts, "OPPONENTS", ("network",))
    monkeypatch.setattr("briscola.coach.fit.LONGEST_PART", 1)
    command = "derive", "chart", "-n", 100, "--rounds", 1, "--out", tmp_path / "mine.json"
    assert "Exchange for the face-up card" in cli(*command).out
    assert Rule.from_dict(read_charts(tmp_path / "mine.json")["brisca"]["rules"][-1]) == LAST_RULE
    assert "--force" in cli(*command).err


def test_the_sample_of_version_1_opens():
    rules = [Rule.from_dict(rule) for rule in read_charts(SAMPLES / "charts-v1.json")["briscola"]["rules"]]
    assert len(rules) == 11
    assert rules[-1].text == "Play your lowest card."


def test_the_manual_prints_the_published_charts():
    manual = (Path(__file__).parents[2] / "docs" / "coach.md").read_text()
    for name in ("briscola", "briscola-pairs"):
        for rule, row in zip(
            published(name), json.loads(CHARTS_FILE.read_text())["charts"][name]["rules"], strict=True
        ):
            assert re.search(rf"{re.escape(rule.text)} \| {100 * row['worth']['mean']:.1f} ", manual)
