"""A scoresheet that the page saved, opened again: whose review it is, and whether it takes the table."""

import pytest
from playwright.sync_api import expect


@pytest.mark.parametrize("log", ["Ks.3c.7b.2d.Ad.3c.4d", "Ks.-.Ad.3c"], ids=["own cards", "skipped"])
def test_a_sheet_from_the_second_seat_is_reviewed_from_it_and_asks_for_the_table(open_tab, log):
    tab = open_tab(f"/#real=briscola&v=1&me=1&name=Anna&name=Bruno&log={log}")
    expect(tab["#their-name"]).to_have_text("Anna")
    tab["#open-menu"].click()
    sheet = tab.save("#save-game")
    tab.close_dialog()
    tab["#picker [data-card='5b']"].click()

    tab.open_file(sheet)
    expect(tab["#message[open]"]).to_contain_text("Carry on with this sheet?")
    expect(tab["#message"]).to_contain_text("hasn’t been saved")
    carries_on = "-" in log
    tab["#message-yes" if carries_on else "#message-no"].click()
    expect(tab["#review-score"]).to_have_text("You 0 – 21 Anna")
    tab["#sheet-sides"].get_by_role("button", name="Anna").click()
    expect(tab["#review-score"]).to_have_text("Anna 21 – 0 Bruno")
    tab["#sheet-sides"].get_by_role("button", name="You").click()
    expect(tab["#review-score"]).to_have_text("You 0 – 21 Anna")
    tab["#to-table"].click()
    expect(tab["#you-name"]).to_have_text("You")
    assert tab.cards("#trick") == ([] if carries_on else ["5b"])
