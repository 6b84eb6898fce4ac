"""One browser tab at the table, as the tests drive it."""

import json
import secrets
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import expect
from reference import DECK, random_game

PATIENCE_MS = 30_000
PHONE = (360, 640)
DESKTOP = (1280, 800)
SETTINGS = {
    "briscola": "",
    "brisca": "exchange=on",
    "briscola-pairs": "players=4",
    "brisca-pairs": "players=4&exchange=on",
}

# Cuts the pauses between steps to nothing, and leaves longer waits (retries, timeouts) alone.
# While `holding` is set, a finished trick stays on the table until `release` is called.
# Two clicks could then come as close as a double tap, so each is stamped a second later, unless `timingTaps` is set.
HURRY = """
const wait = window.setTimeout;
window.setTimeout = (then, ms) => {
  if (!(ms > 0 && ms < 1500)) return wait(then, ms);
  if (window.holding && ms >= 800 && document.querySelector("#trick .winner")) window.release = then;
  else return wait(then, 0);
};
let clicks = 0;
addEventListener("click", (event) => {
  clicks += event.detail < 2 && !window.timingTaps;
  Object.defineProperty(event, "timeStamp", { value: event.timeStamp + 1000 * clicks });
}, true);
"""
# Plays so many cards, or with null to the end. Drawing each step would take most of the time, so a long run is hidden.
PLAY = """async ([cards, exchange, timeout]) => {
    const card = "#table:not([hidden]) #hand [aria-disabled=false]:not(.to-give)";
    const awaited = cards === null ? `${card}, #table[data-phase=over]:not([hidden])` : card;
    if (cards === null || cards > 2) document.body.style.display = "none";
    for (let played = 0; played !== cards; played++) {
        const found = await new Promise((resolve, reject) => {
            const timer = setTimeout(reject, timeout, new Error(`No turn came after ${played} cards`));
            const look = () => {
                const element = document.querySelector(awaited);
                if (!element) return;
                observer.disconnect();
                clearTimeout(timer);
                resolve(element);
            };
            const observer = new MutationObserver(look);
            observer.observe(document.body, { subtree: true, attributeFilter: ["data-phase", "hidden"] });
            look();
        });
        if (found.id === "table") break;
        ((exchange && document.querySelector("#exchange:not([hidden])")) || found).click();
    }
    document.body.style.display = "";
}"""
SEEDED_SHUFFLE = """
let state = SEED;
crypto.getRandomValues = (words) => words.map(() => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) >>> 4);
let other = SEED;
Math.random = () => (other = (Math.imul(other, 1664525) + 1013904223) >>> 0) / 2 ** 32;
"""

REVIEWS = {}

RANKS = ["ace", "two", "three", "four", "five", "six", "seven", "jack", "knight", "king"]
SUITS = ["coins", "cups", "swords", "clubs"]


def name_of(card):
    suit, rank = divmod(DECK.index(card), 10)
    return f"{RANKS[rank]} of {SUITS[suit]}"


def link_to(game, seat=0):
    """The fragment for a game or, if it has no moves, a deal. It is written here apart from the page's own code."""
    letters = dict(zip(DECK, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMN", strict=True))
    deal, moves = ("".join(letters.get(move, move[1]) for move in moves) for moves in (game.deal, game.moves))
    head = f"2-{game.rules}-ai-{seat}"
    return f"#game={head}-{deal}-{moves}" if moves else f"#deal={head}-{deal}"


def record_of(game, **changes):
    record = {"format": "briscola-game", "version": 1, "rules": game.rules, "deal": game.deal, "moves": game.moves}
    return {**record, **changes}


def near_the_end(game=None, target=1, level="champion"):
    """A history entry with a fresh game in its last tricks, which spares a test the rest. It has a key of its own."""
    game, none = game or random_game(1, 36), {"win": 0, "draw": 0, "loss": 0}
    unrated = None if level == "champion" else "level"
    value = {
        "game": record_of(game, player_seat=game.seat),
        "round": {"origin": "fresh", "level": level, "inherited": 0, "unrated": unrated, "peeked": False},
        "match": {**none, "target": target, "games": []},
        **{"tally": none, "nextSeat": game.seat, "fragment": "", "staked": False, "ownLevel": None, "results": []},
        "key": secrets.token_hex(16),
    }
    return {"slots": {"solo": {"version": 1, "value": value}}}


def until_exchange(rules, played=0):
    """A random game, stopped early on where the mover may exchange, with so many cards played to the trick."""
    games = (random_game(seed, 8 + played, rules) for seed in range(1000))
    return next(game for game in games if len(game.legal) == 4 and not any(move[0] == "x" for move in game.moves))


def new_profile(browser, url, **options):
    context = browser.new_context(base_url=url, **{"reduced_motion": "reduce", "locale": "en-GB", **options})
    context.set_default_timeout(PATIENCE_MS)
    return context


class Tab:
    def __init__(self, context, size=PHONE, hurry=True, seed=1):
        self.context, self.page = context, context.new_page()
        self.page.set_viewport_size({"width": size[0], "height": size[1]})
        if hurry:
            self.page.add_init_script(f"{{{HURRY}}}")
        if seed is not None:
            self.page.add_init_script(f"{{{SEEDED_SHUFFLE.replace('SEED', str(seed))}}}")
        self.requests, self.faults = [], []
        self.page.on("request", lambda request: self.requests.append(request))
        self.page.on("pageerror", lambda error: self.faults.append(str(error)))
        self.page.on("console", self._note_policy_breach)

    def _note_policy_breach(self, message):
        if "Content Security Policy" in message.text:
            self.faults.append(message.text)

    def __getitem__(self, selector):
        return self.page.locator(selector)

    def sent(self, path):
        """The bodies posted to a path so far."""
        return [request.post_data_json for request in self.requests if urlsplit(request.url).path == path]

    def cards(self, selector):
        """The cards that show in a part of the page; a face-down one is an empty string."""
        return self[f"{selector} [data-card]"].evaluate_all("cards => cards.map((card) => card.dataset.card)")

    def wait(self):
        """Wait for the player's turn or the end of the game, and say which it is: "turn" or "over"."""
        return self["#table:is([data-phase=turn], [data-phase=over]):not([hidden])"].get_attribute("data-phase")

    def play(self, cards=1):
        """Play the leftmost card that isn't offered for the exchange, so many times."""
        self.page.evaluate(PLAY, [cards, False, PATIENCE_MS])

    def finish(self, exchange=False):
        """Play to the end, with `exchange` making every exchange that is offered."""
        self.page.evaluate(PLAY, [None, exchange, PATIENCE_MS])

    def play_into_trouble(self):
        """Play on until BriscolAI needs the server, and the page reports trouble."""
        while self["#table[data-phase=turn], #status.trouble"].get_attribute("id") == "table":
            self.play()

    def hold_trick(self):
        """Play a card, and keep the finished trick on the table."""
        self.wait()
        self.page.evaluate("window.holding = true; window.release = null")
        self.play()
        expect(self["#trick .winner"]).to_be_visible()

    def release_trick(self):
        self.page.evaluate("window.holding = false; window.release?.()")

    def choose(self, **settings):
        self["#open-settings"].click()
        for name, value in settings.items():
            self[f"#settings [name={name}][value='{value}']"].check()
        self.close_dialog()

    def close_dialog(self):
        """Close it, and wait until its history entry has gone too."""
        self.page.keyboard.press("Escape")
        self.page.wait_for_function("() => !history.state.dialog")

    def choose_game(self, rules):
        self["#open-menu"].click()
        self[f"#games [data-rules={rules}]"].click()

    def reuse_reviews(self):
        """Have the server review a record only once in a run, for tests that look at the same game many times."""

        def answer(route):
            record = route.request.post_data
            if record not in REVIEWS:
                REVIEWS[record] = route.fetch().json()
            route.fulfill(json=REVIEWS[record])

        self.page.route("**/api/review", answer, times=1)

    def save(self, button="#save-result"):
        with self.page.expect_download() as download:
            self[button].click()
        return json.loads(Path(download.value.path()).read_text())

    def open_file(self, content):
        data = content if isinstance(content, bytes) else json.dumps(content).encode()
        expect(self["#table"]).to_be_visible()
        self["#file"].set_input_files({"name": "game.json", "mimeType": "application/json", "buffer": data})

    def run_js(self, module, function, argument=None):
        script = f"""async ([path, text]) =>
            JSON.stringify(await ({function})(await import(path), JSON.parse(text)))"""
        return json.loads(self.page.evaluate(script, [f"/js/{module}.js", json.dumps(argument)]))
