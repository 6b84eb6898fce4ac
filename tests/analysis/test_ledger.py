"""Reviews of many games of many players, each held to its own figures."""

import json
from functools import cache

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from briscola import BriscolaError, Game, load_agent, review
from briscola.analysis.grades import Marks
from briscola.analysis.ledger import Ledger
from briscola.analysis.match import MatchReview, read_match, review_match
from briscola.analysis.verdict import Voice, game_verdict, match_verdict
from briscola.arena.play import play_deals, seeded_deals


class Leftmost:
    def choose(self, views):
        return [view.hand[0] for view in views]


PAIRINGS = [
    ("leftmost", "network"),
    ("random", "network"),
    ("random", "beginner"),
    ("beginner", "club"),
    ("network", "heuristic"),
]


@cache
def reviews_of(first, second):
    agents = [Leftmost() if name == "leftmost" else load_agent(name, seed=1) for name in (first, second)]
    table = play_deals(*agents, seeded_deals(13, 6 * PAIRINGS.index((first, second)), 6))
    return [review(game) for game in map(Game, table.deals, table.moves)]


@pytest.fixture(scope="module")
def reviews():
    return [one for pairing in PAIRINGS for one in reviews_of(*pairing)]


def check_verdict(ledger, result, verdict):
    """`ledger` and `result` are those of the side that the verdict speaks to."""
    if result == 0.5:
        assert verdict.code.startswith("drew")
        return
    won = result == 1
    cards, guesses = (term if won else -term for term in (ledger.cards, ledger.guesses))
    luck, slips = cards + guesses, ledger.slips[won]
    if verdict.cause == "both":
        assert max(luck, slips) <= 1.501 * min(luck, slips)
    else:
        assert verdict.cause == ("luck" if luck > slips else "play")
        assert max(luck, slips) >= 1.499 * min(luck, slips)
    assert verdict.code.startswith("won" if won else "lost")
    if verdict.cause != "luck":
        assert ("your opponent’s slips" if won else "your slips") in verdict.text
    if verdict.code.endswith(("cards", "guesses")):
        assert verdict.code.endswith("cards" if cards > guesses else "guesses")


def test_the_ledger_adds_up_to_the_result(reviews):
    for figures in (one.to_dict() for one in reviews):
        start, cards, guesses, slips = figures["ledger"].values()
        assert start + cards + guesses - slips[0] + slips[1] == pytest.approx(figures["result"], abs=1e-9)
        assert (start, cards, slips) == (figures["expected"], figures["luck"], figures["loss"])
        assert all(move["certain"] for move in figures["moves"])


def test_the_verdict_names_what_did_most(reviews):
    for one in reviews:
        for side, verdict in enumerate(one.verdict):
            check_verdict(one.ledger.seen_by(side), abs(side - one.result), verdict)
    assert {one.verdict[0].cause for one in reviews} == {"luck", "play", "both"}


@given(st.sampled_from([0, 0.5, 1]), st.floats(-1.5, 1.5), st.floats(0, 2), st.floats(0, 2), st.floats(0, 100))
def test_the_verdict_fits_any_ledger(result, cards, own_slips, other_slips, accuracy):
    ledger = Ledger(0.48, cards, result - 0.48 - cards + own_slips - other_slips, (own_slips, other_slips))
    verdict = game_verdict(ledger, result, Marks(accuracy, 10, own_slips, own_slips / 5), Voice.of(0, 2, None))
    check_verdict(ledger, result, verdict)
    assert "played_well" not in verdict.remarks or accuracy >= 90


@pytest.mark.parametrize(
    ("cards", "guesses", "slips", "text"),
    [
        (-0.08, -0.33, (0.1, 0.01), "It was luck: the guesses at hidden cards went your opponent’s way."),
        (-0.94, 0.06, (0.06, 0.44), "It was the cards: they fell your opponent’s way."),
        (-0.16, 0.56, (0.93, 0.03), "It was the play: your slips decided it."),
        (0.1, 0.05, (0.05, 0.4), "It was the play: your opponent’s slips decided it."),
        (0.3, 0, (0.1, 0.3), "A bit of both: luck went your way, and your opponent’s slips did about as much."),
        (0.4, 0, (0.4, 0), "A bit of both made the draw: your slips undid a run of good luck."),
    ],
)
def test_the_verdict_in_words(cards, guesses, slips, text):
    ledger = Ledger(0.5, cards, guesses, slips)
    assert game_verdict(ledger, ledger.end, Marks(85, 10, 0.1, 0.05), Voice.of(0, 2, None)).text == text


def test_a_verdict_with_names_and_with_doubt():
    voice = Voice.of(1, 4, ["Ada", "Bo", "Cy", "Di"])
    verdict = game_verdict(Ledger(0.5, 0, 0, (0, 0.5)), 1, Marks(99, 10, 0, 0), voice, certain=False)
    assert verdict.text == "Probably it was the play: Ada and Cy’s slips decided it. Bo and Di’s play was sound."


def test_only_good_choices_earn_praise_or_a_grade(reviews):
    for one in reviews:
        for side, verdict in enumerate(one.verdict):
            real = [
                move for move in one.moves if move.side == side and np.ptp([*move.advice.chances.values()]) > 0.01999
            ]
            assert one.side_marks(side).choices == len(real)
            assert (one.accuracy(side) is None) == (len(real) < 4)
            assert [move for move in one.moves if move.side == side and move.label == move.grade] == real
            if "played_well" in verdict.remarks:
                assert len(real) >= 4
                assert max(move.loss for move in real) < 0.05


def test_a_move_after_the_game_is_won_is_called_decided(reviews):
    labels = [
        move.label
        for one in reviews
        for place, move in enumerate(one.moves[:38])
        if max(Game(one.game.deal, one.game.moves[:place]).points) > 60
    ]
    assert set(labels) == {"decided"}


def test_accuracy_sets_the_players_apart():
    def accuracy(pairing, side):
        return MatchReview(tuple(reviews_of(*pairing)), (0,) * 6).side_marks(side).accuracy

    assert accuracy(("leftmost", "network"), 0) < 72
    assert 48 < accuracy(("random", "network"), 0) < 70
    assert 78 < accuracy(("beginner", "club"), 1) < 92
    assert accuracy(("random", "network"), 1) > 95


def test_every_large_step_and_every_slip_has_a_note_that_fits_it(reviews):
    codes = set()
    for one in reviews:
        assert np.cumsum([step.change for step in one.steps]) + one.expected == pytest.approx(
            [step.chance for step in one.steps]
        )
        for step in one.steps:
            move = None if step.move is None else one.moves[step.move]
            assert bool(step.note) == (abs(step.change) >= 0.1 or bool(move and move.slipped))
            if move and step.note:
                code, change = step.note.code, step.change * (1 - 2 * move.side)
                codes.add(code)
                if move.slipped and change > 0.01:
                    assert code in ("got_away", "softened")
                elif move.loss > 0.1 and change > -move.loss / 2:
                    assert code in ("got_away", "softened", "little_left")
                elif not move.slipped:
                    assert (code in ("good_guess", "got_home")) == (change > 0)
                if code == "got_away":
                    trick = one.game.tricks[move.trick - 1]
                    assert change > -0.01
                    assert trick.winner == move.seat or trick.points < 10
                if code.startswith("met"):
                    assert step.note.card == one.moves[step.move + 1].card
    assert {"slip", "got_away", "little_left", "punished"} <= codes


def test_nine_in_ten_mistakes_and_blunders_have_a_reason(reviews):
    explained = [bool(move.reason) for one in reviews for move in one.moves if move.loss >= 0.05]
    assert len(explained) > 60
    assert np.mean(explained) >= 0.93


def test_a_match_adds_up_its_games_from_the_players_side():
    games, sides = reviews_of("random", "network")[:2] + reviews_of("network", "heuristic")[:1], (1, 1, 0)
    figures = MatchReview(tuple(games), sides).to_dict()
    start, cards, guesses, slips = figures["ledger"].values()
    score = sum(abs(side - one.result) for one, side in zip(games, sides, strict=True))
    assert start + cards + guesses - slips[0] + slips[1] == pytest.approx(score) == figures["result"]
    assert cards == pytest.approx(games[2].luck - games[0].luck - games[1].luck)
    assert [game["points"][0] for game in figures["games"]] == [
        one.game.points[side] for one, side in zip(games, sides, strict=True)
    ]
    assert figures["accuracy"][0] > 95 > figures["accuracy"][1]
    assert [verdict["remarks"][-1] for verdict in figures["verdict"]] == ["own_play", "other_play"]
    assert figures["verdict"][0]["code"] == ("own_cards" if cards > 0 else "other_cards")


def test_nobody_played_better_in_a_match_where_slips_and_accuracy_disagree():
    marks = Marks(88, 30, 1.2, 0.9), Marks(77, 30, 0.8, 0.1)
    verdict = match_verdict(Ledger(1.5, 0.05, -0.15, (1.2, 0.8)), marks, 0, Voice.of(0, 2, None))
    assert (verdict.cause, verdict.code) == ("play", "even_cards")
    assert verdict.text.endswith("Your play was the more accurate, but your slips cost more.")


def test_a_match_is_read_from_records_with_the_players_seat():
    [first, *_] = reviews_of("random", "network")
    match = review_match(*read_match(json.dumps({"games": [{**first.game.to_dict(), "player_seat": 1}]})))
    assert match.ledger == first.ledger.seen_by(1)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda record: [], "1 to 9 game records"),
        (lambda record: [record] * 10, "1 to 9 game records"),
        (lambda record: [record, "Ad"], "game 2 of the match: the game record is of another format"),
        (lambda record: [{**record, "moves": []}], "game 1 of the match is not a finished game"),
        (lambda record: [{**record, "player_seat": 2}], "has no seat 2"),
    ],
)
def test_a_bad_match_is_refused_with_the_cause(change, cause):
    record = reviews_of("random", "network")[0].game.to_dict()
    with pytest.raises(BriscolaError, match=cause):
        read_match(json.dumps({"games": change(record)}))
