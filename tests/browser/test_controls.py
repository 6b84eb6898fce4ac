"""Keyboard, touch, motion, and what a screen reader hears."""

import re

from playwright.sync_api import expect
from reference import Reference, random_game

from browser.tab import DESKTOP, link_to, name_of, record_of

LISTEN = """() => {
    window.heard = [];
    const added = (change) => [...change.addedNodes].map((line) => line.textContent);
    const note = (changes) => heard.push(...changes.flatMap(added));
    new MutationObserver(note).observe(document.querySelector("[role=log]"), { childList: true });
}"""
# Each card that starts to fly: the id of the zone that it flies to, and the time.
WATCH_FLIGHTS = """() => {
    window.flights = [];
    const animate = Element.prototype.animate;
    Element.prototype.animate = function (...how) {
        if (this.matches(".card")) flights.push([this.closest(".zone").id, performance.now()]);
        return animate.apply(this, how);
    };
}"""


def tab_to(tab, selector):
    for _ in range(20):
        tab.page.keyboard.press("Tab")
        if tab[f"{selector}:focus"].count():
            return
    raise AssertionError(f"Tab never reached {selector}")


def test_a_whole_game_by_keyboard_is_heard_card_by_card(open_tab):
    tab = open_tab("/?level=expert", size=DESKTOP)
    keys = tab.page.keyboard
    tab.wait()
    expect(tab["[role=log]"]).to_contain_text(f"Your hand: {', '.join(map(name_of, tab.cards('#hand')))}.")
    tab.page.evaluate(LISTEN)

    tab_to(tab, "#open-help")
    keys.press("Enter")
    keys.press("1")
    expect(tab["#help"]).to_contain_text("Exactly what is sent")
    keys.press("Escape")
    expect(tab["#open-help"]).to_be_focused()
    assert tab.sent("/api/move") == []

    chosen = []
    for presses, place in [("3", 2), ("1", 0), ("2", 1), ("ArrowRight ArrowRight Enter", 1), ("ArrowLeft Enter", 0)]:
        tab.wait()
        chosen.append(tab.cards("#hand")[place])
        for key in presses.split():
            keys.press(key)
    while tab.wait() == "turn":
        keys.press("ArrowLeft")
        chosen += tab.cards("#hand :focus")
        keys.press("Enter")

    expect(tab["#result-title"]).to_be_focused()
    heard = " ".join(tab.page.evaluate("heard"))
    tab_to(tab, "#save-result")
    record = tab.save()
    game, said = Reference(record["deal"]), []
    for card in record["moves"]:
        said.append(f"{['You play', 'BriscolAI plays'][game.seat]} the {name_of(card)}.")
        if game.seat == 0:
            assert card == chosen.pop(0)
        drawing = bool(game.deck)
        if len(game.play(card).moves) % 2 == 0:
            said.append(["You take the trick", "BriscolAI takes the trick"][game.seat])
            said.append(f"You {game.points[0]}, BriscolAI {game.points[1]}.")
            if drawing:
                said.append(f"You draw the {name_of(game.hands[0][-1])}.")
    for sentence in said:
        _, found, heard = heard.partition(sentence)
        assert found, sentence

    tab_to(tab, "#ask-review")
    keys.press("Enter")
    expect(tab["#review-title"]).to_be_focused()
    keys.press("ArrowRight")
    expect(tab["#step-title"]).to_have_text("Trick 1")
    tab_to(tab, "#graph")
    keys.press("End")
    expect(tab["#step-title"]).to_have_text("Trick 20")
    tab_to(tab, "#to-table")
    keys.press("Enter")
    tab_to(tab, "#next-game")
    keys.press("Enter")
    assert tab.wait() == "turn"
    expect(tab["#hand .place"].first).to_be_focused()


def test_at_the_fastest_pace_a_double_tap_plays_one_card_and_the_trick_can_be_read(open_tab):
    deal = random_game(3, 0).deal
    tab = open_tab(
        "/?level=expert&pace=fast" + link_to(Reference(deal), seat=1),
        hurry=False,
        has_touch=True,
        reduced_motion="no-preference",
    )
    tab.wait()
    boxes = [place.bounding_box() for place in tab["#hand .place"].all()]
    [lead] = tab.cards("#top-played")
    tab.page.evaluate(WATCH_FLIGHTS)
    for box in (boxes[0], boxes[0], boxes[1]):
        tab.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    tab.wait()
    game = Reference(deal).play(lead).play(deal[1])
    assert sorted(tab.cards("#hand")) == sorted(game.hands[1])

    zones, times = zip(*tab.page.evaluate("flights"), strict=True)
    pile, hands = ("you-pile", ["hand", "top-hand"]) if game.seat == 1 else ("their-pile", ["top-hand", "hand"])
    assert list(zones[:5]) == ["trick", pile, pile, *hands]
    assert times[1] - times[0] >= 700


def test_reduced_motion_moves_nothing(open_tab):
    tab = open_tab("/?level=expert")
    tab.wait()
    tab.page.evaluate(WATCH_FLIGHTS)
    tab.play(2)
    tab.wait()
    assert tab.page.evaluate("[flights, document.getAnimations()]") == [[], []]


def test_settings_live_in_the_address(open_tab):
    tab = open_tab()
    tab.choose(level="club", match="3", pace="slow", score="hide", lang="it")
    expect(tab.page).to_have_url(re.compile(r"/\?level=club&match=3&pace=slow&score=hide&lang=it$"))
    tab.page.reload()
    expect(tab["#level"]).to_have_text("Circolo")
    chosen = tab["#settings :checked"].evaluate_all("inputs => inputs.map((input) => input.value)")
    assert chosen == ["club", "3", "south", "slow", "hide", "on", "it"]


def test_the_focus_leaves_a_place_that_will_stay_empty(open_tab):
    game = random_game(1, 34)
    tab = open_tab("/?level=expert")
    tab.open_file(record_of(game, player_seat=game.seat))
    expect(tab["#trump-token .suit"]).to_be_visible()
    for _ in range(2):
        tab.wait()
        tab["#hand [aria-disabled=false]"].last.press("Enter")
        expect(tab["#hand .place:focus .card"]).to_have_count(1)
