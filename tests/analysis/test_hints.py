"""Deep advice, and why a hint advises its card."""

import numpy as np
import pytest
from reference import random_game

from briscola import Card, Game, View, advise
from briscola.analysis import hints, reasons
from briscola.analysis.advice import Advice, Adviser, winning_model
from briscola.analysis.hints import hint_for
from briscola.game.rules import RULE_SETS
from briscola.search.lookahead import Depth


def view_of(plain):
    return Game(plain.deal, plain.moves, plain.rules).view()


def undecided(rules, plies):
    games = (random_game(seed, plies, rules) for seed in range(100))
    return view_of(next(game for game in games if abs(game.points[0] - game.points[1]) < 8))


@pytest.mark.parametrize(
    ("hand", "moves", "text"),
    [
        ("2s 4b 5c", "Ad", "it takes the trick, and 11 points with it"),
        ("As 4b 3s", "2d", "the three of swords is a trump worth keeping"),
        ("Ac 4b 3d", "2s", "the three of coins would put 10 points on the other side’s trick"),
        ("2d 2c 2b", "", "there is little to choose between the cards"),
    ],
)
def test_a_hint_says_why(hand, moves, text):
    view = View.parse(hand, "Ks", moves)
    hint = hint_for(view, advise(view))
    assert (hint.text, hint.recommends) == (text, True)


def test_every_reason_can_be_said_as_a_hint():
    assert {hints._SAID_AS.get(code, code) for code in reasons.TEXTS} - set(hints.TEXTS) == {"missed_exchange"}


@pytest.mark.parametrize("rules", RULE_SETS)
def test_no_card_is_recommended_once_the_game_is_decided(rules):
    games = (random_game(seed, plies, rules) for seed in range(60) for plies in (24, 25, 32, 34))
    views = {(view.points[0] > 60, view.deck_size > 0): view for view in map(view_of, games) if max(view.points) > 60}
    assert len(views) == 4
    for (won, _), view in views.items():
        hint = hint_for(view, advise(view))
        assert (hint.code, hint.recommends) == ("won" if won else "lost", False)


def test_nor_when_every_card_shows_no_chance():
    view = View.parse("2s 4b 5c", "Ks", "Ad")
    hint = hint_for(view, Advice({Card("2s"): 0.004, Card("4b"): 0.001, Card("5c"): 0.0}))
    assert (hint.code, hint.recommends) == ("all_but_lost", False)


@pytest.mark.parametrize("rules", ["briscola", "brisca-pairs"])
def test_an_interval_is_as_wide_as_the_spread_of_fresh_deals(rules):
    view, model = undecided(rules, 24), winning_model(None, rules)
    tries = [Adviser(model, Depth(deals=100), seed=seed).advise(view) for seed in range(25)]
    best, *_, worst = Adviser(model, Depth(deals=1000)).advise(view).chances
    spread = np.std([one.chances[best] - one.chances[worst] for one in tries], ddof=1)
    widths = [np.ptp(one.intervals[worst]) for one in tries if one.best == best]
    assert 0.7 < np.mean(widths) / (2 * 1.96 * spread) < 1.6


def test_even_hidden_cards_forget_how_the_other_seat_has_played():
    """It let an ace go by, so it has no trump, unless it has just drawn one."""
    view, model = View.parse("3d 4b 5c", "Ks", "Ad 2c"), winning_model(None)
    read, even = (Adviser(model, Depth(10, 1), even).advise(view).threats[Card("3d")].trump for even in (False, True))
    assert read < 0.35 and even == pytest.approx(1 - (25 * 24 * 23) / (34 * 33 * 32))


def test_deep_advice_gives_each_gap_an_interval(cli):
    view = undecided("briscola", 29)
    options = (
        "--hand",
        " ".join(map(str, view.hand)),
        "--briscola",
        view.briscola,
        "--moves",
        " ".join(map(str, view.moves)),
    )
    best, *others = cli("advise", *options, "--deep", "--json").json["cards"]
    assert (best["gap"], best["interval"]) == (0, [0, 0])
    for card in others:
        low, high = card["interval"]
        assert (low + high) / 2 == pytest.approx(best["chance"] - card["chance"], abs=2e-4)
        assert 0 < high - low < 0.03
