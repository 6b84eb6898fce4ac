"""One review, and one advice, under every rule set."""

import json
import random
import re
from functools import cache

import pytest

from briscola import BriscolaError, Card, Game, View, advise, review
from briscola.analysis.advice import Advice, Threat
from briscola.analysis.reasons import reason_for
from briscola.game.cards import Exchange
from briscola.net.modelfile import shipped

PAIRS = ["briscola-pairs", "brisca-pairs"]
OTHER_RULES = ["brisca", *PAIRS]
pytestmark = pytest.mark.usefixtures("shallow")


def random_game(seed, rules, cards=40):
    """Side 1 always exchanges. Side 0 never does, and holds on to the card that it could give."""
    game, rng = Game.shuffled(seed, rules), random.Random(seed)
    for _ in range(cards):
        while game.seat % 2 and isinstance(game.legal[-1], Exchange):
            game = game.play(game.legal[-1])
        game = game.play(rng.choice([move for move in game.legal if move < 40 and move + 40 not in game.legal]))
    return game


def before(game, place):
    return Game(game.deal, game.moves[:place], game.rules)


@cache
def review_under(rules):
    """Of a game with an exchange made and one missed, if the rules have them."""

    def suits(game):
        offers = (before(game, place) for place in range(len(game.moves)))
        return len({one.seat % 2 for one in offers if isinstance(one.legal[-1], Exchange)}) == 2

    games = (random_game(seed, rules) for seed in range(200))
    return review(next(game for game in games if rules == "briscola-pairs" or suits(game)))


@pytest.mark.parametrize("rules", OTHER_RULES)
def test_the_ledger_adds_up_by_side(rules):
    reviewed = review_under(rules)
    game, figures = reviewed.game, json.loads(json.dumps(reviewed.to_dict(), allow_nan=False))
    start, cards, _, slips, *_ = figures["ledger"].values()
    guesses = sum(step["guess"] for step in figures["steps"])
    assert start + cards + guesses - slips[0] + slips[1] == pytest.approx(game.result)
    assert slips == pytest.approx([sum(seat["loss"] for seat in figures["seats"][side::2]) for side in (0, 1)])
    assert [move["card"] for move in figures["moves"]] == [str(move) for move in game.moves]
    assert [move["seat"] for move in figures["moves"]] == [before(game, place).seat for place in range(len(game.moves))]
    assert (figures["rules"], len(figures["seats"])) == (rules, game.seats)
    assert len(figures["draws"]) == 40 // game.seats - 2
    assert figures["draws"][-1]["cards"][(game.tricks[-4].winner - 1) % game.seats] == [str(game.face_up)]
    assert [move["label"] for move in figures["moves"]].count("forced") == game.seats


@pytest.mark.parametrize("rules", ["brisca", "brisca-pairs"])
def test_an_exchange_is_advised_and_never_marked_down(rules):
    moves = [
        move for move in review_under(rules).moves if any(isinstance(one, Exchange) for one in move.advice.chances)
    ]
    assert {isinstance(move.card, Exchange) for move in moves} == {True, False}
    for move in moves:
        assert isinstance(move.best, Exchange)
        assert move.loss == 0 or not isinstance(move.card, Exchange)
        if move.slipped and move.card == list(move.advice.chances)[1]:
            assert move.reason.code == "missed_exchange"


@pytest.mark.parametrize(("played", "code"), [(0.49, "missed_exchange"), (0.3, "gave_points")])
def test_a_missed_exchange_is_the_reason_only_if_it_cost_more_than_the_card(played, code):
    view = View.parse("7s Ac 4b", "Ks", "Ad 2d 2c 3c As", "brisca")
    chances = {Exchange.of(Card("7s")): 0.55, Card("4b"): 0.5, Card("Ac"): played}
    assert reason_for(view, Card("Ac"), Advice(chances)).code == code


def test_the_last_chance_to_exchange_for_the_ace_is_worth_what_the_game_after_it_is():
    seeds = [seed for seed in range(400) if Game.shuffled(seed).briscola.points == 11]
    endings = (random_game(seed, "brisca", cards) for seed in seeds for cards in (32, 33))
    games = [game for game in endings if isinstance(game.legal[-1], Exchange) and game.face_up.points == 11]
    gains = []
    for game in games:
        exchange, *cards = advise(game.view()).chances.values()
        assert exchange == pytest.approx(max(advise(game.play(game.legal[-1]).view()).chances.values()), abs=0.005)
        gains.append(exchange - max(cards))
    assert max(gains) > 0.3


@pytest.mark.parametrize("rules", PAIRS)
def test_nothing_is_exact_in_pairs(rules):
    reviewed = review_under(rules)
    assert not any(move.advice.exact for move in reviewed.moves)
    assert not re.search(
        r"opponent’s|your slips|your play", " ".join(verdict.text.lower() for verdict in reviewed.verdict)
    )


@pytest.mark.parametrize("rules", OTHER_RULES)
def test_a_move_is_graded_on_its_view_alone(rules):
    reviewed = review_under(rules)
    for place in (5, 22, len(reviewed.moves) - 6):
        assert advise(before(reviewed.game, place).view()).chances == reviewed.moves[place].advice.chances


@pytest.mark.parametrize(("rules", "cards"), [("briscola", 33), ("briscola-pairs", 35)])
def test_a_draw_is_certain_before_the_end_only_if_every_hidden_hand_gives_it(rules, cards):
    def open_result(game):
        results = (open_result(game.play(card)) for card in game.legal)
        return game.result if game.finished else (min if game.seat % 2 else max)(results)

    endings = (random_game(seed, rules, cards) for seed in range(5000))
    level = (game for game in endings if max(game.points) <= 60 and open_result(game) == 0.5)
    view, advice = next((view, advice) for view in map(Game.view, level) if (advice := advise(view)).outcomes)
    assert not advice.exact
    for card in view.hand:
        results = {open_result(view.sample(seed).play(card)) for seed in range(40)}
        assert (advice.outcomes.get(card) == "draw") == (results == {0.5} and advice.chances[card] == 0.5)


def test_reasons_in_pairs_agree_with_who_is_winning_the_trick():
    seen = set()
    for seed in range(1200):
        game = random_game(seed, "briscola-pairs", 1 + seed % 27)
        view, side = game.view(), game.seat % 2
        card, best = view.hand[:2]
        if not (reason := reason_for(view, card, Advice({best: 0.6, card: 0.5}, threats={card: Threat(0.5)}))):
            continue
        seen.add(reason.code)
        ahead, better_ahead = (game.play(one).board.winner % 2 == side for one in (card, best))
        if reason.code in ("over_partner", "missed_load"):
            assert view.table
            assert game.board.winner == (game.seat + 2) % 4
        if reason.code in ("missed_trick", "missed_contest"):
            assert (ahead, better_ahead, len(view.table) == 3) == (False, True, reason.code == "missed_trick")
        if reason.code in ("gave_points", "threw_trump"):
            assert (ahead, len(view.table) >= 2) == (False, True)
    assert {"over_partner", "missed_load", "missed_contest", "missed_trick", "hopeful_points", "gave_points"} <= seen


def test_a_threat_in_pairs_comes_from_the_opponents_still_to_play():
    game = Game.shuffled(3, "briscola-pairs")
    threats = []
    for _ in range(4):
        threats.append(advise(game.view()).threats)
        game = game.play(next(card for card in game.legal if card.suit != game.briscola.suit))
    assert 0.75 < max(threat.trump for threat in threats[0].values()) < 0.92  # six hidden cards, not three
    assert 0.4 < max(threat.trump for threat in threats[1].values()) < 0.7
    assert threats[3] == {}


def test_a_two_seat_model_reviews_no_game_in_pairs():
    with pytest.raises(BriscolaError, match="is for 2 seats"):
        review(Game.shuffled(1, "briscola-pairs"), shipped("network"))
