"""Sounds, the count, dragging, the menu, and the offer of another level."""

import pytest
from playwright.sync_api import expect
from reference import random_game

from browser.tab import near_the_end, record_of

# A browser takes any script of Playwright's for a tap, and one may run while the page is still starting.
COUNT_SOUNDS = """
Object.defineProperty(navigator, "userActivation", { value: { isActive: false } });
window.sounds = 0;
window.contexts = 0;
const start = AudioBufferSourceNode.prototype.start, Context = AudioContext;
AudioBufferSourceNode.prototype.start = function (...when) { sounds++; start.apply(this, when); };
window.AudioContext = class extends Context { constructor() { super(); contexts++; window.audio = this; } };
"""


def test_nothing_sounds_before_a_tap_or_with_the_switch_off(open_tab):
    tab = open_tab("/record")
    tab.page.add_init_script(f"{{{COUNT_SOUNDS}}}")
    tab.page.goto("/?level=beginner")
    tab.wait()
    tab.play()  # by a script, which is no tap
    tab.wait()
    assert tab.page.evaluate("[contexts, sounds]") == [0, 0]
    tab["#show-hand"].click()
    tab.page.wait_for_function("() => audio.state === 'running'")
    tab.play()
    tab.wait()
    tab.choose(sound="off")
    heard = tab.page.evaluate("sounds")
    tab.play()
    tab.wait()
    assert tab.page.evaluate("sounds") == heard > 0
    assert "sound=off" in tab.page.url


@pytest.mark.parametrize("skipped", [False, True])
def test_the_piles_are_counted_up_to_the_result_unless_a_tap_skips_that(open_tab, skipped):
    tab = open_tab(reduced_motion="no-preference")
    game = random_game(1, 39)
    tab.open_file(record_of(game, player_seat=game.seat))
    expect(tab["#hand .card"]).to_have_count(1)
    # Holds the count: at its start if it is to be skipped, and else before the result.
    tab.page.evaluate(
        """(least) => {
            const wait = setTimeout;
            window.setTimeout = (then, ms) =>
                document.querySelector(".counts") && ms > least ? void (window.goOn = then) : wait(then, ms);
        }""",
        0 if skipped else 500,
    )
    tab.play()
    tab.page.wait_for_function("() => window.goOn")
    expect(tab["#result"]).to_be_hidden()
    points = random_game(1).points
    if skipped:
        expect(tab["#counting b"]).to_have_text(["0", "0"])
        tab["#counting"].click()
    else:
        expect(tab["#counting b"]).to_have_text([str(points[1 - game.seat]), str(points[game.seat])])
        expect(tab["#counting .card svg"]).to_have_count(20)
        tab.page.evaluate("goOn()")
    expect(tab["#result-title"]).to_be_focused()
    expect(tab["#result-score"]).to_have_text(f"{max(points)}–{min(points)}")
    expect(tab["#counting"]).to_be_hidden()


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def touch(devtools, path):
    """A finger goes through points (seconds, x, y), and lifts at the last."""
    kinds = ["touchStart", *["touchMove"] * (len(path) - 1), "touchEnd"]
    for kind, (seconds, x, y) in zip(kinds, [*path, path[-1]], strict=True):
        points = [] if kind == "touchEnd" else [{"x": x, "y": y}]
        devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points, "timestamp": 2e9 + seconds})


def test_a_card_is_played_by_a_drag_or_a_flick_and_goes_back_from_a_short_drag(open_tab):
    tab = open_tab("/?level=beginner", has_touch=True)
    tab.wait()
    devtools, hand = tab.context.new_cdp_session(tab.page), tab.cards("#hand")
    x, y = centre(tab["#hand .card"].nth(1))
    touch(devtools, [(0, x, y), (0.5, x, y - 30), (1, x, y - 60), (1.5, x, y - 61)])
    assert tab.cards("#hand") == hand
    assert centre(tab["#hand .card"].nth(1)) == pytest.approx((x, y), abs=8)
    touch(devtools, [(5, x, y), (5.02, x, y - 30), (5.04, x, y - 60)])
    expect(tab[f"#hand [data-card='{hand[1]}']"]).to_have_count(0)

    tab.wait()
    tab.page.mouse.move(*centre(tab["#hand .card"].first))
    tab.page.mouse.down()
    tab.page.mouse.move(*centre(tab["#trick"]), steps=3)
    tab.page.mouse.up()
    expect(tab[f"#hand [data-card='{hand[0]}']"]).to_have_count(0)
    tab.wait()
    expect(tab["#deck-count"]).to_have_text("30")
    tab["#hand .place"].last.click()
    expect(tab[f"#hand [data-card='{hand[2]}']"]).to_have_count(0)


def test_the_menu_has_the_ways_to_play_and_leads_back_to_the_waiting_game(open_tab):
    tab = open_tab()
    tab.wait()
    hand = tab.cards("#hand")
    tab["#open-menu"].click()
    games = ["Briscola", "Brisca", "Briscola in pairs", "Brisca in pairs", "Chiamata"]
    expect(tab["#games strong"]).to_have_text(games)
    expect(tab["#games [aria-current=true]"]).to_contain_text("The classic game")
    tab["#features [data-text='action.real']"].click()
    tab["#real-start"].click()
    expect(tab["#picker"]).to_be_visible()
    tab.choose_game("briscola")
    expect(tab["#picker"]).to_be_hidden()
    assert tab.cards("#hand") == hand


def test_the_result_offers_another_level_and_a_tap_deals_at_it(open_tab):
    entry = near_the_end(level="club")
    # Such a form brings an offer whichever way this game goes.
    entry["slots"]["solo"]["value"]["form"] = {"level": "club", "wins": 2, "heavyLosses": 2, "offered": []}
    tab = open_tab("/?level=club", entry=entry)
    tab.finish()
    level = "Expert" if tab["#result"].get_attribute("data-outcome") == "win" else "Beginner"
    tab.page.get_by_role("button", name=f"Try {level}").click()
    expect(tab["#level"]).to_have_text(level)
    expect(tab["#deck-count"]).to_have_text("34")


@pytest.mark.parametrize(
    ("games", "offers"),
    [
        ("club:45 club:59 club:20 club:10 club:10", [None, None, "beginner", None, None]),
        ("club:30 club:61 club:30 expert:30", [None] * 4),
        ("club:61 club:61 club:60 club:61 club:90 club:70 club:70", [None] * 5 + ["expert", None]),
        ("champion:9:match champion:9:match champion:50", [None, None, "club"]),
        ("beginner:0 beginner:0 champion:99 champion:99 champion:99", [None] * 5),
    ],
)
def test_when_a_level_is_offered(run_js, games, offers):
    follow = """({ NO_FORM, formAfter }, games) => {
        let form = NO_FORM;
        return games.map(([level, points, inMatch]) => {
            form = formAfter(form, level, Number(points), Boolean(inMatch));
            return form.offer?.level ?? null;
        });
    }"""
    assert run_js("solo/offer", follow, [game.split(":") for game in games.split()]) == offers
