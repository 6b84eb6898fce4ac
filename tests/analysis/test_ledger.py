"""Reviews of many games of many players, each held to its own figures."""

import json
from functools import cache

import numpy as np
import pytest

from briscola import BriscolaError, Game, load_agent, review
from briscola.analysis.match import MatchReview, read_match, review_match
from briscola.arena.play import play_deals
from briscola.arena.seeding import seeded_deals
from briscola.game.rules import RULE_SETS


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


pytestmark = pytest.mark.usefixtures("shallow")


@cache
def reviews_of(first, second, rules="briscola", games=4):
    agents = [Leftmost() if name == "leftmost" else load_agent(name, seed=1) for name in (first, second)]
    table = play_deals(*agents, seeded_deals(13, 6 * PAIRINGS.index((first, second)), games), rules=rules)
    return [review(table.game(row)) for row in range(games)]


@pytest.fixture(scope="module")
def reviews(shallow):
    return [one for pairing in PAIRINGS for one in reviews_of(*pairing)]


def movement(figures):
    """From a review's graph alone: side 0's luck, and by side how far the line fell for it on its slips."""
    luck, costs = 0, [0, 0]
    for step in figures["steps"]:
        move = None if step["move"] is None else figures["moves"][step["move"]]
        if move and move["label"] in ("inaccuracy", "mistake", "blunder"):
            assert step["note"], "a slip with no mark"
            costs[move["seat"] % 2] += step["change"] if move["seat"] % 2 else -step["change"]
        else:
            luck += step["change"]
    return luck, costs


def test_the_ledger_adds_up_to_the_result(reviews):
    for figures in (one.to_dict() for one in reviews):
        start, cards, guesses, slips, costs, luck = figures["ledger"].values()
        assert start + luck - costs[0] + costs[1] == pytest.approx(figures["result"], abs=1e-9)
        assert guesses == pytest.approx(sum(step["guess"] for step in figures["steps"]), abs=1e-9)
        assert (start, cards, slips) == (figures["expected"], figures["luck"], figures["loss"])
        assert all(move["certain"] for move in figures["moves"])


@pytest.mark.parametrize("rules", RULE_SETS)
def test_the_cause_named_never_has_less_of_the_graphs_movement_than_the_one_passed_over(reviews, rules):
    games = reviews if rules == "briscola" else reviews_of("random", "beginner", rules, 3)
    moved = [movement(one.to_dict()) for one in games]
    cases = [(one.ledger, one.verdict, *figures) for one, figures in zip(games, moved, strict=True)]
    for start in range(len(games) - 2):
        match, (lucks, costs) = (
            MatchReview(tuple(games[start : start + 3]), (0, 0, 0)),
            zip(*moved[start : start + 3], strict=True),
        )
        cases.append((match.ledger, match.verdict, sum(lucks), np.sum(costs, axis=0)))
    for ledger, verdicts, luck, costs in cases:
        assert (ledger.luck, *ledger.costs) == pytest.approx((luck, *costs), abs=1e-6)
        if abs(gained := ledger.end - ledger.start) > 0.1:
            luck, cost = (luck, costs[1]) if gained > 0 else (-luck, costs[0])
            assert {verdict.cause for verdict in verdicts} in ({"both"}, {"luck" if luck > cost else "play"})
    assert rules != "briscola" or {one.verdict[0].cause for one in games} == {"luck", "play", "both"}


def test_a_stand_ins_moves_are_marked_and_count_for_nobody():
    [played, *_] = reviews_of("random", "network")
    own = [place for place, move in enumerate(played.moves) if move.seat == 0]
    half, whole = (
        review(Game.from_json(json.dumps({**played.game.to_dict(), "stand_in": made}))) for made in (own[5:], own)
    )
    assert [place for place, move in enumerate(half.moves) if move.label == "stand_in"] == own[5:]
    assert half.loss(0) == pytest.approx(sum(played.moves[place].loss for place in own[:5])) != played.loss(0)
    assert (whole.accuracy(0), whole.ledger.costs, whole.ledger.end) == (
        None,
        (0, played.ledger.costs[1]),
        played.result,
    )
    assert [verdict.remarks.count("stand_in") for verdict in whole.verdict] == [1, 0]
    assert whole.to_dict()["game"]["stand_in"] == own


@pytest.mark.parametrize("made", [[40], [-1], ["3"], [True], "3", {"0": 1}])
def test_a_stand_ins_moves_must_be_in_the_record(made):
    with pytest.raises(BriscolaError, match="stand_in"):
        Game.from_json(json.dumps({**reviews_of("random", "network")[0].game.to_dict(), "stand_in": made}))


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
        return MatchReview(tuple(reviews_of(*pairing)), (0,) * 4).side_marks(side).accuracy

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
                    assert (code in ("lay_well", "got_home")) == (change > 0)
                if code == "got_away":
                    trick = one.game.tricks[move.trick - 1]
                    assert change > -0.01
                    assert trick.winner == move.seat or trick.points < 10
                if code.startswith("met"):
                    assert step.note.card == one.moves[step.move + 1].card
    assert {"slip", "got_away", "little_left", "punished"} <= codes


def test_nine_in_ten_mistakes_and_blunders_have_a_reason(reviews):
    explained = [bool(move.reason) for one in reviews for move in one.moves if move.loss >= 0.05]
    assert len(explained) > 40
    assert np.mean(explained) >= 0.93


def test_a_match_adds_up_its_games_from_the_players_side():
    games, sides = reviews_of("random", "network")[:2] + reviews_of("network", "heuristic")[:1], (1, 1, 0)
    figures = MatchReview(tuple(games), sides).to_dict()
    start, cards, _, _, costs, luck = figures["ledger"].values()
    score = sum(abs(side - one.result) for one, side in zip(games, sides, strict=True))
    assert start + luck - costs[0] + costs[1] == pytest.approx(score) == figures["result"]
    assert cards == pytest.approx(games[2].luck - games[0].luck - games[1].luck)
    assert [game["points"][0] for game in figures["games"]] == [
        one.game.points[side] for one, side in zip(games, sides, strict=True)
    ]
    assert figures["accuracy"][0] > 95 > figures["accuracy"][1]
    assert [verdict["remarks"][-1] for verdict in figures["verdict"]] == ["own_play", "other_play"]
    assert figures["verdict"][0]["code"] == ("own_cards" if luck > 0 else "other_cards")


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
