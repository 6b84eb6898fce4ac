import itertools
import re

import pytest
from reference import Reference, random_game

from briscola import View, advise
from briscola.analysis.advice import Advice, Threat
from briscola.analysis.reasons import reason_for
from briscola.game.notation import parse_cards


@pytest.mark.parametrize(
    ("moves", "hand", "text"),
    [
        ("2d", "As 2c 4b", "spent the ace of swords, a trump that was worth keeping for a richer trick"),
        ("Ad", "3s 2s 4b", "spent the three of swords where a lower trump, the two of swords, would have done"),
        ("Ad", "4b 2s 2c", "the two of swords would have taken the trick, and 11 points with it"),
        ("2d", "4d Ad 2c", "the ace of coins would have won the trick too, and brought home more points"),
        ("2s", "Ac 4b 2c", "threw the ace of cups, worth 11, on a lost trick"),
        ("As", "2s 4b 2c", "threw the two of swords, a trump, on a lost trick"),
        ("2d", "5d 4b 2c", "took the trick and so had to lead next, when it was better to answer"),
        ("", "Ac 4b 2c", "led the ace of cups, worth 11, when the chance of meeting a trump was 59%"),
        ("", "2s 4b 2c", "led the two of swords, a trump, with a plain card in hand"),
        ("Kd", "5c 5b 2d", None),
    ],
)
def test_a_reason_is_given_only_where_a_fact_supports_it(moves, hand, text):
    card, best, _ = parse_cards(hand)
    view = View.parse(hand, "Ks", moves)
    reason = reason_for(view, card, Advice({best: 0.6, card: 0.5}, threats=advise(view).threats))
    assert (reason and reason.text) == text


def test_before_any_play_a_threat_is_a_matter_of_counting():
    view = View.parse("3c 4b 2s", "Ks")
    hands = list(itertools.combinations(map(str, view.unseen), 3))
    trump = sum(any(card[1] == "s" for card in hand) for hand in hands) / len(hands)
    beaten = sum(any(card[1] == "s" or card == "Ac" for card in hand) for hand in hands) / len(hands)
    assert advise(view).threats[view.hand[0]] == pytest.approx(Threat(beaten, trump, 3 / 36))


def test_the_reason_for_an_answer_agrees_with_the_trick():
    seen = set()
    for seed in range(1500):
        game = random_game(seed, 33 if seed % 2 else 1 + 2 * (seed % 17))
        view = View.parse(**game.view())
        card, best = view.hand[:2]
        if not (reason := reason_for(view, card, Advice({best: 0.6, card: 0.5}))):
            continue
        seen.add(code := reason.code)
        after, better = (Reference.after(game, str(choice)) for choice in (card, best))
        took, gain = after.seat == game.seat, better.points[game.seat] - game.points[game.seat]
        if code in ("spent_trump", "high_trump", "took_lead", "missed_points", "gave_face_up"):
            assert took
        if code in ("gave_points", "threw_trump", "missed_trick", "missed_lead", "gave_game"):
            assert not took
        if code == "missed_trick":
            assert reason.points == gain
        if code == "gave_face_up":
            assert game.deal[39] in set(after.hands[1 - game.seat]) & set(better.hands[game.seat])
        if code == "missed_win":
            assert after.points[game.seat] <= 60 < better.points[game.seat] == reason.points
        if code == "gave_game":
            assert better.points[1 - game.seat] <= 60 < after.points[1 - game.seat] == reason.points
        assert all(int(worth) == reason.card.points for worth in re.findall(r"worth (\d+)", reason.text))
    assert {"gave_face_up", "missed_win", "gave_game", "missed_trick", "spent_trump", "took_lead"} <= seen
