"""A second tap never lands on what appeared under the first."""

import pytest
from playwright.sync_api import expect
from reference import random_game

from browser.tab import link_to

# Each element that a click reaches.
WATCH_CLICKS = """() => {
    window.reached = [];
    window.timingTaps = true;
    document.addEventListener("click", (event) => reached.push(event.target), true);
}"""


def double_tap(tab, selector, across=0.5, down=0.5):
    """Two taps 150 ms apart by their own clocks, however slow the machine. Returns how many the page heard."""
    box = tab[selector].bounding_box()
    spot = {"x": box["x"] + across * box["width"], "y": box["y"] + down * box["height"], "button": "left"}
    tab.page.evaluate(WATCH_CLICKS)
    now = tab.page.evaluate("Date.now() / 1000 + 1")
    browser = tab.context.new_cdp_session(tab.page)
    for time in (now, now + 0.15):
        for kind in ("mousePressed", "mouseReleased"):
            browser.send("Input.dispatchMouseEvent", {"type": kind, **spot, "clickCount": 1, "timestamp": time})
    return tab.page.evaluate("reached.length")


def test_a_double_tap_outside_a_panel_only_closes_it(open_tab):
    tab = open_tab("/?level=expert")
    tab.play()
    tab.wait()
    hand = tab.cards("#hand")
    tab["#open-last"].click()
    assert double_tap(tab, "#hand .place >> nth=1", down=0.9) == 1
    expect(tab["#last"]).to_be_hidden()
    assert tab.cards("#hand") == hand


@pytest.mark.parametrize(
    ("button", "panel"), [("#level", "#settings-dialog"), ("#open-menu", "#menu"), ("#open-help", "#help")]
)
def test_a_double_tap_on_a_button_only_opens_its_panel(open_tab, button, panel):
    tab = open_tab()
    tab.wait()
    assert double_tap(tab, button) == 1
    expect(tab[panel]).to_be_visible()
    assert "?" not in tab.page.url


def test_a_double_tap_on_the_result_presses_nothing_in_the_next_game(open_tab):
    tab = open_tab("/" + link_to(random_game(1)))
    tab.wait()
    tab.page.wait_for_function("() => document.getAnimations().length === 0")
    assert double_tap(tab, "#same-deal") == 1
    tab.wait()
    assert len(tab.cards("#hand")) == 3


def test_two_quick_taps_on_a_button_that_stays_both_count(open_tab):
    tab = open_tab()
    tab.wait()
    assert double_tap(tab, "#show-hand") == 2
