from collections import Counter
from functools import cache
from pathlib import Path

import pytest

import briscola
from briscola import load_agent
from briscola.analysis import reasons
from briscola.analysis.advice import Adviser
from briscola.coach import mining
from briscola.coach.puzzle import PUZZLES_FILE, to_json
from briscola.coach.themes import THEME_OF
from briscola.net.model import load_model
from briscola.search.lookahead import Depth

ORDER = "24567JNK3A"


@pytest.fixture(scope="module")
def puzzles():
    return briscola.coach.puzzles()


def test_there_are_enough_of_every_kind(puzzles):
    assert len({puzzle.id for puzzle in puzzles}) == len(puzzles) >= 1000
    assert sum(count >= 30 for count in Counter(puzzle.theme for puzzle in puzzles).values()) >= 8
    assert min(Counter(puzzle.view.seats for puzzle in puzzles)[seats] for seats in (2, 4)) >= 300
    assert all((puzzle.theme == "ending") == is_exact(puzzle.view) for puzzle in puzzles)
    assert to_json(puzzles, {"seed": 0}) == PUZZLES_FILE.read_text()


def test_one_card_is_clearly_best_in_each(puzzles):
    for puzzle in puzzles:
        best, second, *_ = puzzle.chances.values()
        assert set(puzzle.chances) == {puzzle.answer, *puzzle.reasons} == set(puzzle.view.hand)
        assert 0.05 <= puzzle.interval[0] <= best - second + 0.001


@pytest.mark.parametrize("even", [False, True])
def test_the_answers_hold_in_other_deals(puzzles, even):
    """So few deals are noisy enough to prefer another card now and then."""
    sample, depth = puzzles[::70], Depth(deals=150, tricks=3)
    best = [Adviser(load_model(rules=one.view.rules), depth, even, seed=99).advise(one.view).best for one in sample]
    assert sum(card != one.answer for card, one in zip(best, sample, strict=True)) <= 1


def test_difficulty_is_how_often_the_levels_miss(puzzles):
    for puzzle in [puzzle for puzzle in puzzles if puzzle.theme != "ending"][::90]:
        choices = [load_agent(level).choose([puzzle.view] * 400) for level in ("beginner", "club")]
        misses = [1 - cards.count(puzzle.answer) / 400 for cards in choices]
        assert sum(misses) / 2 == pytest.approx(puzzle.difficulty, abs=0.06)
        assert max(misses) > 0.27


def test_every_reason_is_true_of_its_cards(puzzles):
    false = [
        (puzzle.id, str(card), reason.text)
        for puzzle in puzzles
        for card, reason in puzzle.reasons.items()
        if not Facts(puzzle.view, puzzle.answer, card).bear_out(reason)
    ]
    assert false == []


def test_every_reason_of_a_review_has_a_theme():
    assert set(THEME_OF) == set(reasons.TEXTS)


def test_derive_mines_puzzles_that_open_and_replaces_no_file(cli, tmp_path, monkeypatch):
    monkeypatch.setattr(mining, "BATCH", 10)
    monkeypatch.setattr(mining, "DEEP", Depth(deals=200))
    monkeypatch.setattr(mining, "EVEN", Depth(deals=100))
    command = "derive", "puzzles", "-n", 3, "--seed", 7, "--out", tmp_path / "mine.json"
    assert "Wrote 3 puzzles" in cli(*command).out
    mined = briscola.coach.puzzles(tmp_path / "mine.json")
    assert sorted(puzzle.view.seats for puzzle in mined) == [2, 2, 4]
    assert [briscola.advise(puzzle.view).best for puzzle in mined] == [puzzle.answer for puzzle in mined]
    assert "--force" in cli(*command).err


def test_the_sample_of_version_1_opens_and_its_puzzles_are_still_shipped(puzzles):
    sample = briscola.coach.puzzles(Path(__file__).parents[1] / "samples" / "puzzles-v1.json")
    assert len(sample) == 3
    assert {(one.id, one.answer) for one in sample} <= {(one.id, one.answer) for one in puzzles}


def is_exact(view):
    return view.seats == 2 and not view.deck_size


@cache
def final_points(game, side):
    """With best play and every hand open."""
    if game.finished:
        return game.points[side]
    return (max if game.view().seat == side else min)(final_points(game.play(card), side) for card in game.view().hand)


class Facts:
    """What a person could check of two cards, from the table alone."""

    def __init__(self, view, best, other):
        self.view, self.best, self.other = view, best, other
        self.stake, self.last = sum(card.points for card in view.table), len(view.table) == view.seats - 1
        self.partner_wins = len(view.table) >= 2 and view.table[-2] == view.winning

    def trump(self, card):
        return card.suit == self.view.briscola.suit

    def beats(self, card, top):
        return ORDER.index(str(card)[0]) > ORDER.index(str(top)[0]) if card.suit == top.suit else self.trump(card)

    def tops(self, card):
        return not self.view.table or self.beats(card, self.view.winning)

    def ours(self, card):
        return self.tops(card) or self.partner_wins

    def takers(self, card):
        """The unseen cards that would take the trick after this one."""
        top = card if self.tops(card) else self.view.winning
        return [] if self.last else [one for one in self.view.unseen if self.beats(one, top)]

    def bear_out(self, reason):
        view, best, other, card, points, odds = (
            self.view,
            self.best,
            self.other,
            reason.card,
            reason.points,
            reason.odds,
        )
        takes, (own, theirs) = self.last and self.tops(best), view.points
        loads = [one for one in self.takers(other) if one.points >= 10 and one.suit == other.suit]
        match reason.code:
            case "endgame" | "endgame_draw":
                ends = [final_points(view.sample(0).play(one), view.seat) for one in (best, other)]
                return ends[0] == points > ends[1] <= 60 and (points == 60) == (reason.code == "endgame_draw")
            case "missed_win":
                return takes and own + self.stake + best.points == points > 60
            case "gave_game":
                total = theirs + self.stake + other.points
                return self.last and card == other and not self.ours(other) and total == points > 60
            case "gave_face_up":
                return view.deck_size == view.seats and card == view.face_up and self.ours(other)
            case "missed_trick":
                return takes and not self.ours(other) and self.stake + best.points == points
            case "missed_lead":
                return takes and not self.ours(other)
            case "missed_points":
                return takes and best.points == points > other.points
            case "missed_contest":
                return view.table and self.tops(best) and not self.ours(other)
            case "gave_points":
                return card == other and not self.ours(other) and other.points == points > 0
            case "spent_trump":
                return card == other and self.trump(other)
            case "high_trump":
                return card == other and takes and self.trump(best) and self.beats(other, best)
            case "took_lead":
                return self.last and self.tops(other) and not self.tops(best)
            case "over_partner":
                return card == other and self.partner_wins
            case "missed_load":
                return self.partner_wins and not self.tops(best) and best.points == points > other.points
            case "trust_partner":
                return view.seats == 4 and len(view.table) < 2 and best.points == points > other.points
            case "risky_lead":
                trumps = any(map(self.trump, self.takers(other)))
                return card == other and not view.table and other.points == points and trumps and odds > 0
            case "risky_points":
                return card == other and other.points == points > best.points and self.takers(other) and odds > 0
            case "open_suit":
                return card == other and len(loads) == 2
            case "open_load":
                return loads == [card]
            case "safe_points":
                return self.ours(best) and best.points == points > 0 and (self.takers(best) or odds == 1)
            case "surer_trick":
                return self.ours(best) and (not self.ours(other) or len(self.takers(best)) < len(self.takers(other)))
