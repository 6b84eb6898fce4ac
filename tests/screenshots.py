"""Take the manual's pictures of the page again: `python tests/screenshots.py`, or add the names of some."""

import io
import re
import sys
import tempfile
from itertools import count
from pathlib import Path

from browser.conftest import QUIET_FLAGS, find_chromium
from browser.tab import Tab, new_profile
from browser.test_friends import make_table
from browser.test_review import ask
from PIL import Image
from playwright.sync_api import expect, sync_playwright
from serving import serving

import briscola
from briscola import Card, Game, chiamata, load_agent
from briscola.game.rules import side_of

IMAGES = Path(__file__).parents[1] / "docs" / "images"
SIZE = (1280, 824)
PHONE, GAP = (375, 720), 24
HOST = "briscola.example"  # under a loopback address, the invitation would warn that nobody else can open it


def games(rules, cards, players=("network", "network")):
    """One seeded game after another, each stopped after so many cards. The players are by side."""
    for seed in count():
        game, agents = Game.shuffled(seed, rules), [load_agent(name, seed) for name in players]
        while sum(isinstance(move, Card) for move in game.moves) < cards:
            game = game.play(*agents[side_of(game.seat)].choose([game.view()]))
        yield game


def shows_its_art(game):
    """Whether the mover holds three suits and two courts."""
    hand = [str(card) for card in game.view().hand]
    return len({card[1] for card in hand}) == 3 and sum(card[0] in "JNK" for card in hand) == 2


def at_the_table(tab, game):
    tab.open_file({**game.to_dict(), "player_seat": game.seat})
    for card in game.view().hand:
        expect(tab[f"#hand [data-card='{card}']"]).to_be_visible()
    tab.wait()


def table(tab):
    at_the_table(tab, next(filter(shows_its_art, games("briscola", 15))))


def pairs(tab):
    at_the_table(tab, next(game for game in games("brisca-pairs", 11) if len(game.legal) == 4))


def five_seats(tab):
    """The secret partner plays last to the second trick."""
    agent = load_agent("heuristic")
    for seed in count():
        game = chiamata.Game.shuffled(seed)
        while not game.finished and len(game.cards) < 9:
            game = game.play(*agent.choose([game.view()]))
        if not game.finished and game.seat == game.partner != game.caller and game.revealed_partner is None:
            return at_the_table(tab, game)


def was_thrown_away(game):
    """Whether the first seat lost narrowly, after a mistake."""
    moves = briscola.review(game).moves if 50 < game.points[0] < 60 else []
    return any(move.seat == 0 and move.grade in ("mistake", "blunder") for move in moves)


def review(tab):
    tab.page.set_viewport_size({"width": SIZE[0], "height": 860})  # tall enough that nothing scrolls
    game = next(filter(was_thrown_away, games("briscola", 40, ["club", "network"])))
    tab.open_file({**game.to_dict(), "player_seat": 0})
    ask(tab)
    tab["#moments .jump"].filter(has_text=re.compile("Mistake|Blunder")).first.dispatch_event("click")


def friends(tab):
    guest = Tab(new_profile(tab.context.browser, f"http://{HOST}"))
    guest.page.goto(make_table(tab, "Ada", rules="briscola-pairs", match=2))
    guest["#friends-guest"].fill("Bruno")
    guest.page.get_by_role("button", name="Sit here").first.click()
    expect(tab.page.get_by_text("Bruno").first).to_be_visible()


def picture(browser, scene, query="", size=SIZE):
    tab = Tab(new_profile(browser, f"http://{HOST}", device_scale_factor=1.25), size, seed=None)
    tab.page.goto(f"/{query}")
    tab.wait()
    scene(tab)
    tab.page.mouse.move(0, 0)
    tab.page.evaluate("document.activeElement.blur()")
    shot = Image.open(io.BytesIO(tab.page.screenshot()))
    tab.context.close()
    return shot


def decks(browser):
    """One position on four phones, each with another deck."""
    queries = ["?cards=south&lang=it", "?cards=spanish&lang=es", "?cards=north&lang=it", "?cards=french"]
    phones = [picture(browser, table, query, PHONE) for query in queries]
    width, height = phones[0].size
    row = Image.new("RGBA", (len(phones) * (width + GAP) - GAP, height))
    for place, phone in enumerate(phones):
        row.paste(phone, (place * (width + GAP), 0))
    return row


PICTURES = {
    "table": lambda browser: picture(browser, table),
    "pairs": lambda browser: picture(browser, pairs, "?cards=spanish"),
    "chiamata": lambda browser: picture(browser, five_seats),
    "review": lambda browser: picture(browser, review),
    "friends": lambda browser: picture(browser, friends),
    "decks": decks,
}


def main():
    with tempfile.TemporaryDirectory() as folder, serving(folder) as server, sync_playwright() as playwright:
        flags = [*QUIET_FLAGS, f"--host-resolver-rules=MAP {HOST} 127.0.0.1:{server.port}", "--no-proxy-server"]
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=flags)
        for name in sys.argv[1:] or PICTURES:
            PICTURES[name](browser).save(IMAGES / f"{name}.png", optimize=True)


if __name__ == "__main__":
    main()
