"""The four screens: the table, its review, a second try and that one's review. Back goes to the one before."""

import re

from playwright.sync_api import expect
from reference import Reference, random_game

from browser.tab import DESKTOP, near_the_end, record_of


def position(game, plies):
    earlier = Reference(game.deal)
    for card in game.moves[:plies]:
        earlier.play(card)
    return earlier


def review(tab):
    with tab.page.expect_response("**/api/review") as response:
        tab["#ask-review"].click()
    expect(tab["#review"]).to_be_visible()
    return response.value.json()


def try_again(tab):
    """Try again the first slip that the review lists, and return its trick."""
    button = tab["#review"].get_by_role("button", name=re.compile("^Try again")).first
    trick = int(re.search(r"\d+", button.get_attribute("aria-label"))[0])
    button.click()
    tab.wait()
    return trick


def test_back_from_a_review_is_the_table_and_forward_is_the_review(open_tab, site):
    tab = open_tab("/record", entry=near_the_end(level="expert"))
    tab.page.goto("/?level=expert")
    tab.finish()
    score = tab["#result-score"].inner_text()
    review(tab)
    tab.page.go_back()
    expect(tab["#result-score"]).to_be_visible()
    expect(tab["#result-score"]).to_have_text(score)
    tab.page.go_forward()
    expect(tab["#review"]).to_be_visible()
    assert len(tab.sent("/api/review")) == 1

    # The page's own way back leaves no spare entry, and a review that has gone doesn't return.
    tab["#to-table"].click()
    tab.page.wait_for_function("() => !history.state?.depth")
    tab["#next-game"].click()
    tab.wait()
    tab.page.evaluate("new Promise((done) => { addEventListener('popstate', done); history.forward(); })")
    tab.page.wait_for_function("() => !history.state?.depth")
    expect(tab["#review"]).to_be_hidden()
    tab.page.go_back()
    expect(tab.page).to_have_url(f"{site.url}/record")


def test_a_second_try_is_judged_and_both_games_stay_within_reach(open_tab):
    game = random_game(7)
    tab = open_tab("/?level=expert", size=DESKTOP)
    tab.open_file(record_of(game, player_seat=1))
    moves = review(tab)["moves"]
    expect(tab["#branches"]).to_be_hidden()
    real_score = tab["#review-score"].inner_text()

    for choice, feedback in (("card", "the move you made before"), ("best", "Well found!")):
        trick = try_again(tab)
        [slip] = [move for move in moves if (move["seat"], move["trick"]) == (1, trick)]
        before = position(game, game.moves.index(slip["card"]))
        assert sorted(tab.cards("#hand")) == sorted(before.hand)
        assert not any(tab.cards("#top-hand"))
        expect(tab["#you-note"]).to_have_text("Second try")
        tab[f"#hand .place:has([data-card='{slip[choice]}'])"].click()
        tab.wait()
        expect(tab["#status-note"]).to_contain_text(feedback)
        hand = tab.cards("#hand")
        tab["#to-review"].click()
        expect(tab["#real-branch"]).to_have_attribute("aria-pressed", "true")
    tab["#retry-branch"].click()
    tab.wait()
    assert tab.cards("#hand") == hand

    tab.finish()
    expect(tab["#result-report"]).to_contain_text("second try")
    assert review(tab)["game"]["moves"] != game.moves
    expect(tab["#retry-branch"]).to_have_attribute("aria-pressed", "true")
    expect(tab["#branches button"]).to_have_text(["First try", "Second try"])
    tab["#real-branch"].click()
    expect(tab["#review-score"]).to_have_text(real_score, use_inner_text=True)
    tab.page.wait_for_function("() => history.state.depth === 1")
    tab["#retry-branch"].click()
    tab.page.go_back()
    expect(tab["#result-kicker"]).to_be_visible()
    expect(tab["#result-kicker"]).to_have_text("Second try")
    tab.page.get_by_role("button", name="Back to the first try").click()
    assert tab.save()["moves"] == game.moves
    assert (len(tab.sent("/api/review")), tab.sent("/api/results")) == (2, [])
