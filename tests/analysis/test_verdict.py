"""The verdict, against the bars and the graph that it stands over."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from reference import DECK

from briscola import Game, review
from briscola.analysis.grades import Marks
from briscola.analysis.ledger import Ledger, total_of
from briscola.analysis.verdict import Voice, game_verdict, match_verdict

YOU = Voice.of(0, 2, None)
AVERAGE = Marks(85, 10, 0.1, 0.05)
LETTERS = dict(zip("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMN", DECK, strict=True))

terms, losses = st.floats(-0.8, 1.6), st.floats(0, 2)
ledgers = st.builds(
    Ledger, st.just(0.48), st.sampled_from([0, 0.5, 1]), st.tuples(terms, terms), terms, st.tuples(losses, losses)
)


def assert_named_cause_is_the_larger(cause, luck, play):
    assert not (cause == "luck" and luck < play - 1e-3) and not (cause == "play" and play < luck - 1e-3)


@settings(max_examples=300)
@given(ledgers, st.sampled_from([None, 60, 95]))
def test_each_sentence_fits_the_bars(ledger, accuracy):
    verdict = game_verdict(ledger, ledger.end, Marks(accuracy, 10, ledger.slips[0], ledger.slips[0] / 5), YOU)
    luck = ledger.end - ledger.start + ledger.costs[0] - ledger.costs[1]
    assert ("swung" in verdict.remarks) == (round(max(map(abs, (luck, *ledger.costs))), 4) > 1.005)
    assert "played_well" not in verdict.remarks or accuracy == 95
    if ledger.end == 0.5:
        assert verdict.code == (
            "drew_even" if abs(round(luck, 4)) < 0.1 else "drew_lucky" if luck > 0 else "drew_unlucky"
        )
        return
    won = ledger.end == 1
    luck, cost, windfall = luck if won else -luck, ledger.costs[won], -ledger.costs[not won]
    assert_named_cause_is_the_larger(verdict.cause, luck, cost)
    outcome, decider = verdict.code.split("_by_")
    assert outcome == ("won" if won else "lost")
    largest = max(luck, cost, windfall)
    match decider:
        case "slips" | "small_slips":
            assert (cost, ledger.slips[won] < 0.2) == (largest, decider == "small_slips")
        case "cards" | "luck":
            assert luck == pytest.approx(largest, abs=1e-3)
        case "lucky_slips":
            assert windfall == largest
        case _:
            assert min(max(0, luck) + max(0, windfall), cost) > largest / 2.01


@given(st.lists(ledgers, min_size=2, max_size=5))
def test_a_match_names_no_cause_that_moved_its_graphs_less(games):
    total = total_of(games)
    towards = 1 if total.end >= total.start else -1
    luck = sum(one.end - one.start + one.costs[0] - one.costs[1] for one in games)
    verdict = match_verdict(total, (AVERAGE, AVERAGE), 0, YOU)
    if abs(total.end - total.start) >= 0.1:
        for play in (total.costs[towards > 0], towards * (total.costs[1] - total.costs[0])):
            assert_named_cause_is_the_larger(verdict.cause, towards * luck, play)
    assert abs(luck) < 0.101 or verdict.code == ("own_cards" if luck > 0 else "other_cards")


@pytest.mark.parametrize(
    ("end", "costs", "cards", "slips", "text"),
    [
        (0, (0.05, 0), -0.08, (0.1, 0), "It was luck: the hidden cards lay your opponent’s way."),
        (0, (0.05, 0.4), -0.94, (0.06, 0.44), "It was the cards: they fell your opponent’s way."),
        (0, (0.7, 0), 0.2, (0.6, 0), "It was the play: your slips decided it. Luck went your way."),
        (1, (0.05, 0.5), 0.1, (0.05, 0.4), "It was the play: your opponent’s slips decided it."),
        (
            1,
            (0.1, 0.3),
            0.3,
            (0.1, 0.3),
            "A bit of both: luck went your way, and your opponent’s slips did about as much.",
        ),
        (0, (0.5, 0), 0, (0.04, 0), "A bit of both: your slips cost most, but only because they met the worst cards."),
        (1, (-0.5, 0), 0, (0.1, 0), "The game turned on your slips, which by luck worked out well."),
        (
            0.5,
            (0.4, 0),
            0.4,
            (0.4, 0),
            "A bit of both made the draw: luck went your way, and the slips cancelled it out.",
        ),
    ],
)
def test_the_verdict_in_words(end, costs, cards, slips, text):
    assert game_verdict(Ledger(0.5, end, costs, cards, slips), end, AVERAGE, YOU).text == text


def test_a_blunder_in_a_game_already_lost_is_not_blamed():
    verdict = game_verdict(Ledger(0.5, 0, (0.01, 0), -0.49, (0.6, 0)), 0, Marks(50, 10, 0.6, 0.4), YOU)
    assert (verdict.code, verdict.remarks) == ("lost_by_cards", ("slips_cheap",))


@pytest.mark.parametrize(
    ("agreement", "text"),
    [
        (0.9, "Probably it was the play: Ada and Cy’s slips decided it."),
        (0.6, "The sheet can’t tell whether it was the play or the cards."),
    ],
)
def test_a_sheet_gets_only_a_verdict_that_most_of_its_decks_support(agreement, text):
    voice, ledger = Voice.of(1, 4, ["Ada", "Bo", "Cy", "Di"]), Ledger(0.5, 1, (0, 0.5), 0, (0, 0.5))
    assert game_verdict(ledger, 1, Marks(99, 10, 0, 0), voice, agreement).text == text


def test_the_better_player_of_a_match_may_have_had_the_costlier_slips():
    marks = Marks(88, 30, 1.2, 0.9), Marks(77, 30, 0.8, 0.1)
    verdict = match_verdict(Ledger(1.5, 1, (1.2, 0.75), 0.05, (1.2, 0.8)), marks, 0, YOU)
    assert verdict.text == "Luck was about even. Your play was the better, but your slips cost more."


@pytest.mark.parametrize(
    "link",
    [
        "JhKjHIpozuFLGtrxkwnigefdvNMcbEBCmyDsqaAl-JIHhKjFLGpzuotwkxegdinNfMEBCmyrvqcAlaDsb",
        "MnzDcgmiEKhuovLxGfjHJabBspeNFqrCywAlIkdt-zDnigKhMovLxGfEHJcjaBbemNqrFywClIAdpkstu",
        "HcpvtshmNfaMjIGruzlewEdAxLqDCboJngFyiKBk-tvHmNfcMjharIGzpusdeALwlDbEJCgoxiqBknyFK",
    ],
)
def test_a_game_that_bad_draws_lost_is_put_down_to_the_cards_despite_its_blunders(link):
    reviewed = review(Game(*([LETTERS[letter] for letter in part] for part in link.split("-"))))
    assert reviewed.ledger.slips[0] > 0.2
    assert reviewed.verdict[0].code == "lost_by_cards"
