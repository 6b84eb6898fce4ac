"""Measure the page on a phone's screen: the first load as sent, and frames a second with the CPU slowed.

    python scripts/page_speed.py [--cards north] [--rules briscola-pairs] [--slowdown 4]

For each deck it opens a new profile and counts every byte, headers included, up to the player's first turn. It then
plays the last tricks of a seeded game at the normal pace, to the end of the count, and times the frames while cards
move. It gives two rates: of the frames that reach the screen, and of those in which the page's own thread also got a
turn. Cards fly without that thread, so the second is the stricter. Run it on an idle machine.
"""

import argparse
import json
import sys
import tempfile
from pathlib import Path

import numpy as np
from playwright.sync_api import Browser, sync_playwright

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "tests"))
from browser.conftest import find_chromium
from browser.tab import Tab, new_profile, record_of
from reference import random_game
from serving import serving

DECKS = ("south", "spanish", "north", "french")
SCREEN = (390, 844)
CARDS_ALREADY_PLAYED = 28
TRACED = ["blink.user_timing", "disabled-by-default-devtools.timeline.frame"]

TIME_FRAMES = """() => {
    const animate = Element.prototype.animate;
    let movingUntil = 0, last = 0;
    Element.prototype.animate = function (frames, timing) {
        const lasts = (timing.delay ?? 0) + (timing.duration ?? timing);
        movingUntil = Math.max(movingUntil, performance.now() + lasts);
        performance.mark(`moves ${lasts}`);
        return animate.call(this, frames, timing);
    };
    window.gaps = [];
    requestAnimationFrame(function frame(now) {
        if (last && last < movingUntil) gaps.push(now - last);
        last = now;
        requestAnimationFrame(frame);
    });
}"""
PLAY_OUT = """() => new Promise((resolve) => {
    const player = setInterval(() => {
        document.querySelector("#hand [aria-disabled=false]:not(.to-give)")?.click();
        if (document.querySelector("#table[data-phase=over]:not(.counts)")) resolve(clearInterval(player));
    }, 700);
})"""


def gaps_on_screen(trace: bytes) -> np.ndarray:
    """The milliseconds from each frame drawn while a card moved to the next."""
    events = json.loads(trace)["traceEvents"]
    drawn = np.unique([event["ts"] for event in events if event["name"] == "DrawFrame"]) / 1000
    moving = np.zeros(len(drawn), bool)
    for event in events:
        if event["name"].startswith("moves "):
            start = event["ts"] / 1000
            moving |= (drawn >= start) & (drawn < start + float(event["name"].split()[1]))
    return np.diff(drawn)[moving[:-1] & moving[1:]]


def measure(browser: Browser, url: str, deck: str, rules: str, slowdown: float) -> dict[str, object]:
    context = new_profile(browser, url, reduced_motion="no-preference", device_scale_factor=2, has_touch=True)
    tab = Tab(context, SCREEN, hurry=False)
    devtools, sizes = context.new_cdp_session(tab.page), []
    devtools.send("Network.enable")
    devtools.on("Network.loadingFinished", lambda event: sizes.append(event["encodedDataLength"]))
    tab.page.goto(f"/?cards={deck}")
    tab.wait()
    first_load = {"kilobytes": round(sum(sizes) / 1000, 1), "requests": len(sizes)}

    game = random_game(1, CARDS_ALREADY_PLAYED, rules)
    tab.open_file(record_of(game, player_seat=game.seat))
    tab["#you-pile .card, #their-pile .card"].first.wait_for()
    tab.page.keyboard.press("Shift")  # which lets the page sound
    tab.page.evaluate(TIME_FRAMES)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    browser.start_tracing(page=tab.page, categories=TRACED)
    tab.page.evaluate(PLAY_OUT)
    on_screen, on_thread = gaps_on_screen(browser.stop_tracing()), np.array(tab.page.evaluate("gaps"))
    context.close()
    return {
        "cards": deck,
        **first_load,
        "frames": len(on_screen),
        "fps_on_screen": round(1000 / on_screen.mean(), 1),
        "fps_on_thread": round(1000 / on_thread.mean(), 1),
        "longest_pause_of_thread_ms": round(on_thread.max()),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--cards", choices=DECKS, action="append", help="a deck; may be repeated (default: all)")
    parser.add_argument("--rules", default="briscola")
    parser.add_argument("--slowdown", type=float, default=4)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, serving(folder) as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium())
        for deck in options.cards or DECKS:
            print(json.dumps(measure(browser, server.url, deck, options.rules, options.slowdown)), flush=True)


if __name__ == "__main__":
    main()
