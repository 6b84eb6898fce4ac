"""The browser's Back: it closes a dialog, leaves a link's game, and never does nothing."""

import pytest
from playwright.sync_api import expect
from reference import random_game

from browser.tab import link_to


@pytest.fixture
def tab(open_tab):
    """At the table, with another page before it."""
    tab = open_tab("/art/icon.svg")
    tab.page.goto("/?level=expert")
    tab.wait()
    return tab


def follow(tab, game):
    tab.page.evaluate("(link) => { location.hash = link }", link_to(game))


def test_back_closes_a_dialog_and_a_closed_dialog_leaves_no_entry(tab, site):
    hand = tab.cards("#hand")
    tab["#open-help"].click()
    expect(tab["#help h3"].first).to_have_text("The aim")
    tab.page.go_back()
    expect(tab["#help"]).to_be_hidden()
    assert tab.cards("#hand") == hand

    tab["#level"].click()
    tab["[name=level][value=club]"].check()
    tab.page.go_back()
    expect(tab["dialog[open]"]).to_have_count(0)
    expect(tab.page).to_have_url(f"{site.url}/?level=club")

    tab["#open-help"].click()
    tab.close_dialog()
    tab.page.go_back()
    expect(tab.page).to_have_url(f"{site.url}/art/icon.svg")


def test_back_leaves_a_deal_link(tab, site):
    follow(tab, random_game(1, 0))
    expect(tab["#status-note"]).to_contain_text("A known deal")
    tab.page.go_back()
    expect(tab["#status-note"]).to_contain_text("Pick any card")
    expect(tab.page).to_have_url(f"{site.url}/?level=expert")


def test_back_passes_over_the_entry_of_a_link_that_has_been_left(tab, site):
    follow(tab, random_game(1))
    tab["#next-game"].click()
    expect(tab.page).to_have_url(f"{site.url}/?level=expert")
    tab.page.evaluate("history.back()")
    expect(tab.page).to_have_url(f"{site.url}/art/icon.svg")
