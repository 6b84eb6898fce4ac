"""The Hint button."""

import re

import pytest
from playwright.sync_api import expect
from reference import random_game

from browser.tab import near_the_end, record_of


def percent(locator):
    return int(re.search(r"[-+]?\d+", locator.inner_text().replace("−", "-"))[0])


def test_a_hint_shows_the_advice_and_keeps_the_result_back(open_tab):
    tab = open_tab()
    tab.wait()
    hand = tab.cards("#hand")
    with tab.page.expect_response("**/api/advice") as response:
        tab["#hint"].click()
    advice = response.value.json()
    [asked] = tab.sent("/api/advice")
    assert {**asked, "hand": sorted(asked["hand"])} == {
        "hand": sorted(hand),
        "briscola": tab.cards("#face-up")[0],
        "moves": [],
    }
    expect(tab[".chance"]).to_have_count(3)
    assert tab.cards(".advised") == [advice["best"]]
    expect(tab["#status-note"]).to_contain_text(advice["why"]["text"][1:])
    for option in advice["cards"]:
        shown = percent(tab[".chance"].nth(hand.index(option["card"])))
        assert shown == pytest.approx(100 * option["chance"], abs=0.51)
    tab.play()
    expect(tab[".chance"]).to_have_count(0)
    tab.finish()
    expect(tab["#result-report"]).to_contain_text("you asked for a hint")
    assert tab.sent("/api/results") == tab.sent("/api/review") == []


def test_no_card_is_recommended_in_a_lost_game(open_tab):
    games = (random_game(seed, 30) for seed in range(100))
    game = next(game for game in games if game.points[1 - game.seat] > 60)
    tab = open_tab()
    tab.open_file(record_of(game, player_seat=game.seat))
    expect(tab["#hand [data-card='" + game.hand[0] + "']"]).to_be_visible()
    tab.wait()
    tab["#hint"].click()
    expect(tab[".chance"]).to_have_text(["0%"] * 3)
    expect(tab["#status"]).to_contain_text("The game is lost, whichever card you play.")
    expect(tab["#status-line"]).to_have_text("Hint: any card will do")
    expect(tab[".advised"]).to_have_count(0)


def test_the_forced_last_card_has_no_hint_and_keeps_its_result(open_tab):
    tab = open_tab(entry=near_the_end(random_game(1, 38)))
    tab.wait()
    expect(tab["#hint"]).to_be_disabled()
    tab["#hint"].dispatch_event("click")
    tab.finish()
    expect(tab["#result-report"]).to_have_text("Result sent.")
    assert tab.sent("/api/advice") == []


def test_a_certain_draw_is_called_a_draw(open_tab):
    endings = (random_game(seed, 36) for seed in range(2000))
    game = next(game for game in endings if game.perfect_points() == 60)
    tab = open_tab()
    tab.open_file(record_of(game, player_seat=game.seat))
    expect(tab["#trump-token .suit"]).to_be_visible()
    tab.wait()
    tab["#hint"].click()
    expect(tab[".advised .chance"]).to_have_text("★ Draw")
    expect(tab["#hand .advised"]).to_have_accessible_name(re.compile("a certain draw$"))


def test_undoing_a_card_of_a_real_hand_clears_the_hint(open_tab):
    tab = open_tab("/#real=briscola&v=1&me=0&log=Nb.As.3c.7b.7b.2d")
    tab["#picker [data-card='4d']"].click()
    tab.wait()
    tab["#hint"].click()
    expect(tab[".chance"]).to_have_count(3)
    tab["#real-undo"].click()
    tab["#picker [data-card='4c']"].click()
    expect(tab["#status-line"]).to_have_text("What do you lead?")
    expect(tab[".chance"]).to_have_count(0)
