"""Draw the page's icons, the picker's samples and a shared link's picture again: `python tests/pictures.py`.

They are made from `icon.svg` and the decks, so run this after a change to either.
"""

import io
import tempfile
from pathlib import Path

from browser.conftest import QUIET_FLAGS, find_chromium
from browser.tab import new_profile
from PIL import Image
from playwright.sync_api import sync_playwright
from serving import serving

ART = Path(__file__).parents[1] / "src" / "briscola" / "web" / "art"
SAMPLES = {"south": "Kd 3b As", "spanish": "Nd 4c Ab", "north": "Kd 5s Ac", "french": "Nc 3b As"}
FELT = "radial-gradient(ellipse at 50% 35%, #24784f, #0f4030 80%)"
LAY_OUT = """async ([deck, cards, width]) => {
    const { fetchDeck, useDeck } = await import("/js/view/deck.js");
    const { cardPicture } = await import("/js/view/card.js");
    useDeck(await fetchDeck(deck));
    document.querySelector("main").style.setProperty("--card", `${width}px`);
    document.querySelector("#cards").append(...cards.map(cardPicture));
}"""


def stage(page, markup, width, height):
    """An empty page of that size with the cards' styles."""
    page.set_viewport_size({"width": width, "height": height})
    page.goto("/record")
    page.set_content(f'<link rel="stylesheet" href="/css/cards.css"><body style="margin: 0; overflow: hidden">{markup}')


def shot(page):
    return Image.open(io.BytesIO(page.locator("main").screenshot(omit_background=True)))


def icons(page):
    """The sign stays inside the circle that a phone may cut an icon to."""
    box = "display: grid; place-items: center; height: 512px; background: #1d6339"
    stage(page, f'<main style="{box}"><img src="/art/icon.svg" width="440"></main>', 512, 512)
    icon = shot(page).convert("RGB")
    for size in (192, 512):
        icon.resize((size, size), Image.Resampling.LANCZOS).quantize(64).save(ART / f"icon-{size}.png", optimize=True)


def samples(page):
    (ART / "samples").mkdir(exist_ok=True)
    for deck, cards in SAMPLES.items():
        stage(page, '<main id="cards" style="display: inline-flex; gap: 6px; --shade: 0%"></main>', 600, 400)
        page.evaluate(LAY_OUT, [deck, cards.split(), 130])
        shot(page).save(ART / "samples" / f"{deck}.webp", quality=80)


def link_picture(page):
    """The same for every link, so it shows no game."""
    fan = "".join(f".card:nth-child({n + 1}) {{ rotate: {(n - 1.5) * 15}deg }}" for n in range(4))
    markup = f"""<style>
        main {{ height: 630px; background: {FELT}; text-align: center; font-family: Georgia, "Liberation Serif" }}
        h1 {{ margin: 0; padding-top: 22px; color: #f0c45c; font-size: 108px }}
        .card {{ position: absolute; left: 495px; top: 180px; transform-origin: 50% 175% }} {fan}
        </style><main><h1>Briscola</h1><div id="cards"></div></main>"""
    stage(page, markup, 1200, 630)
    page.evaluate(LAY_OUT, ["south", ["Ab", "As", "Ac", "Ad"], 210])
    shot(page).convert("RGB").save(ART / "link.jpg", quality=85, optimize=True)


def main():
    with tempfile.TemporaryDirectory() as folder, serving(folder) as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=QUIET_FLAGS)
        page = new_profile(browser, server.url, bypass_csp=True).new_page()
        for draw in (icons, samples, link_picture):
            draw(page)


if __name__ == "__main__":
    main()
