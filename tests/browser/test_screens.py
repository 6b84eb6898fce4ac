"""Every screen, at every size: nothing scrolls or overlaps, and axe-core finds no serious fault."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect
from reference import random_game

from browser.tab import DESKTOP, PHONE, record_of, until_exchange

SIZES = [PHONE, (640, 360), (640, 280), (390, 844), (844, 390), (768, 1024), (1024, 600), (700, 680), (2560, 1080)]
NARROW = (320, 568)
DIALOGS = {"menu", "settings", "help", "last trick", "question"}

LAYOUT_FAULTS = """() => {
    const faults = [], root = document.documentElement;
    const name = (node) => node.id || node.parentElement.id || node.tagName;
    const shows = (node) => node.getClientRects().length > 0 && getComputedStyle(node).visibility === "visible";
    const shown = (selector) => [...document.querySelectorAll(selector)].filter(shows);
    if (root.scrollWidth > innerWidth) faults.push("scrolls sideways");
    const holders = `.bar, .plate, .plate h2, .tag > *, .tools button, .result, .paper:not(.details), .dialog-body,
        .segments, .segments span`;
    for (const node of shown(holders)) {
        const clipped = node.matches(".result") && node.scrollHeight > node.clientHeight;
        if (clipped || node.scrollWidth > node.clientWidth + 1) faults.push(`${name(node)} overflows`);
    }
    if (!shown("#table").length) return faults;
    if (root.scrollHeight > innerHeight) faults.push("scrolls down");
    const parts = shown(`.bar > *, .plate, .tag, .invitation, .tools button, .status, .result, .deck-line,
        .trumps, .token .suit, :is(.hand, .trick, .table > .pile) .place, #stack, #face-up .card`);
    const boxes = parts.map((node) => node.getBoundingClientRect());
    const meant = /^(face-up and (stack|exchange)|stack and exchange|([a-z-]*hand) and \\3)$/;
    boxes.forEach((box, index) => {
        if (box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight) {
            faults.push(`${name(parts[index])} is off the screen`);
        }
        boxes.slice(0, index).forEach((other, earlier) => {
            const across = Math.min(box.right, other.right) - Math.max(box.left, other.left);
            const down = Math.min(box.bottom, other.bottom) - Math.max(box.top, other.top);
            const pair = `${name(parts[earlier])} and ${name(parts[index])}`;
            if (across > 1 && down > 1 && !meant.test(pair)) faults.push(`${pair} overlap`);
        });
    });
    const least = innerHeight < 330 ? 50 : 70;
    const size = (place) => Math.max(place.offsetWidth, place.offsetHeight / 1.66); // a narrow deck is taller
    if (shown("#hand .place").some((place) => size(place) < least)) faults.push("the hand is too small");
    return faults;
}"""


def tour_of_two(tab):
    """Bring up each screen in turn, and yield its name."""
    tab.wait()
    yield "first turn"
    for dialog in ("menu", "settings", "help"):
        tab[f"#open-{dialog}"].click()
        yield dialog
        tab.close_dialog()
    tab["#hint"].click()
    tab["#show-hand"].click()
    expect(tab[".chance"]).to_have_count(3)
    yield "hint"
    tab.hold_trick()
    yield "finished trick"
    tab.release_trick()
    tab.wait()
    for button, name in (("#open-last", "last trick"), ("#new-game", "question")):
        tab[button].click()
        yield name
        tab.close_dialog()
    tab.page.route("**/api/move", lambda route: route.abort())
    tab.play_into_trouble()
    yield "server down"
    tab.page.unroute("**/api/move")

    tab.open_file(record_of(random_game(1, 34)))
    tab["#message-yes"].click()
    expect(tab["#tally"]).to_be_visible()
    expect(tab["#trump-token .suit"]).to_be_visible()
    tab.wait()
    yield "endgame"
    tab.finish()
    yield "result"
    tab.reuse_reviews()
    tab["#ask-review"].click()
    tab[".jump"].first.click()
    yield "review"
    tab["#moments .button"].first.click()
    tab.wait()
    yield "second try"
    tab.page.goto(tab[".record-link"].first.get_attribute("href"))
    expect(tab["#details"]).to_be_visible()
    yield "record"


def tour_of_pairs(tab):
    tab.wait()
    game = until_exchange("brisca-pairs", played=2)
    tab.open_file(record_of(game, player_seat=game.seat))
    expect(tab["#exchange"]).to_be_visible()
    tab["#show-hand"].click()
    yield "exchange in pairs"
    tab.hold_trick()
    yield "finished trick of four"
    tab["#open-last"].click()
    yield "last trick"
    tab.close_dialog()
    tab.release_trick()
    tab.finish()
    yield "result of pairs"


@pytest.fixture(scope="module", autouse=True)
def a_recorded_game(site):
    result = {"player_points": 50, "ai_points": 70, "first_leader": "ai", "show_hand": False, "tab": 1}
    assert site.http.post("/api/results", json=result).status_code == 204


def serious_faults(page, size):
    page.set_viewport_size({"width": size[0], "height": size[1]})
    if not page.evaluate("'axe' in window"):
        page.evaluate(Axe().axe_script)
    run = "axe.run({ exclude: ['.sprite'] }, { resultTypes: ['violations'] }).then((results) => results.violations)"
    violations = page.evaluate(run)
    serious = [violation for violation in violations if violation["impact"] in {"serious", "critical"}]
    return [f"{violation['id']} at {node['target']}" for violation in serious for node in violation["nodes"]]


@pytest.mark.parametrize("tour", [tour_of_two, tour_of_pairs])
@pytest.mark.parametrize(("language", "sizes"), [("en", SIZES), ("it", SIZES[:3]), ("es", SIZES[:3])])
def test_every_screen_fits_and_is_accessible(open_tab, tour, language, sizes):
    tab = open_tab(f"/?lang={language}&match=3&level=beginner")
    faults = []
    for screen in tour(tab):
        # Two seats also fit the narrowest phones.
        narrowest = [NARROW] if tour is tour_of_two else []
        tab.page.evaluate("document.body.style.opacity = 0")  # painting at every size would take most of the time
        for width, height in reversed((sizes[:3] if screen in DIALOGS else sizes) + narrowest):
            tab.page.set_viewport_size({"width": width, "height": height})
            faults += [f"{screen}, {width}x{height}: {fault}" for fault in tab.page.evaluate(LAYOUT_FAULTS)]
        tab.page.evaluate("document.body.style.opacity = ''")
        if language == "en":
            for size in (DESKTOP, PHONE) if screen in {"hint", "review", "record"} else (PHONE,):
                faults += [f"{screen}, {size}: {fault}" for fault in serious_faults(tab.page, size)]
    assert not faults, "\n".join(faults)
