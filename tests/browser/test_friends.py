"""Friends' tables, from the link to the review, each person in a browser profile of their own."""

import hashlib
import json
import re
import sqlite3
from contextlib import closing

import pytest
import segno
from playwright.sync_api import expect
from reference import random_game
from serving import Seat, eventually, serving

from briscola import Game
from browser.tab import DESKTOP, PATIENCE_MS, PHONE, Tab, new_profile
from browser.test_screens import LAYOUT_FAULTS, serious_faults

# What a browser withholds from a page on plain HTTP, as it doesn't on the loopback address, and what iOS 17.3 lacks.
PLAIN_HTTP = """
delete AbortSignal.any;
for (const name of ["clipboard", "share"]) delete Navigator.prototype[name];
for (const name of ["subtle", "randomUUID"]) delete Crypto.prototype[name];
"""
NO_STORAGE = """
Object.defineProperty(window, "localStorage", { get() { throw new DOMException("refused", "SecurityError"); } });
"""
HIDDEN = 'Object.defineProperty(document, "hidden", { value: true });'
COUNT_NOTES = """
window.notes = 0;
window.AudioContext = class extends AudioContext { constructor() { super(); window.audio = this; } };
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (time) { window.notes++; start.call(this, time); };
"""
# Plays the exchange or the leftmost card at each turn, until so many cards are played or the game is over.
# The page isn't painted meanwhile, which is most of what a game costs.
AUTOPLAY = """(cards) => {
    const { style } = document.documentElement;
    style.display = "none";
    const timer = setInterval(() => {
        const move = document.querySelector("#exchange:not([hidden]), #hand [aria-disabled=false]");
        move?.click();
        if (move && move.id !== "exchange") cards--;
        if (cards > 0 && document.querySelector("#result").hidden) return;
        clearInterval(timer);
        style.display = "";
    }, 25);
}"""
COVERED = """() => [...document.querySelectorAll("#face-up .card, #hand .place")].filter((card) => {
    const box = card.getBoundingClientRect();
    return [...document.querySelectorAll(".notice")].map((notice) => notice.getBoundingClientRect()).some((over) =>
        over.left < box.right && box.left < over.right && over.top < box.bottom && box.top < over.bottom);
}).map((card) => `a notice covers ${card.parentElement.id}`)"""
GAME_MS = 4 * PATIENCE_MS
KEY = "history.state.friends.key"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """These tests' own, since they kill it."""
    with serving(tmp_path_factory.mktemp("friends")) as running:
        yield running


@pytest.fixture
def person(chromium, server):
    """Open an address in a new profile, or `beside` a tab. A script error or a breach of the content policy fails."""
    tabs = []

    def call(address="/", size=PHONE, beside=None, script="", **options):
        tab = Tab(beside.context if beside else new_profile(chromium, server.url, **options), size, seed=None)
        tabs.append(tab)
        tab.page.add_init_script(f"{{{PLAIN_HTTP}{COUNT_NOTES}{script}}}")
        tab.page.goto(address)
        return tab

    yield call
    for tab in tabs:
        tab.context.close()
    assert [fault for tab in tabs for fault in tab.faults] == []


def make_table(tab, name="", **choices):
    """Returns its link."""
    tab["#open-menu"].click()
    tab["#features [data-text='action.friends']"].click()
    tab["#friends-host"].fill(name)
    for setting, value in choices.items():
        tab[f"#friends-form [name={setting}][value='{value}']"].check()
    tab["#friends-make"].press("Enter")
    expect(tab["#friends-qr svg"]).to_be_visible()
    return tab["#friends-link"].input_value()


@pytest.fixture
def two_seats(server):
    """Ada and Bob at a table. A test opens a page only for those whom it watches, since pages are most of its cost."""
    made = server.http.post("/api/tables", json={"seats": ["person", "person"], "name": "Ada"}).json()
    joined = server.http.post(f"/api/tables/{made['table']}/join", json={"name": "Bob"}).json()
    return [Seat(server.http, made["table"], one["key"]) for one in (made, joined)]


@pytest.fixture
def page_of(person, server):
    """Open the link in a browser that remembers a seat."""

    def call(seat, **options):
        kept = json.dumps({"version": 1, "seats": [{"place": seat.state()["place"], "key": seat.key}]})
        origin = {"origin": server.url, "localStorage": [{"name": f"briscola.table.{seat.table}", "value": kept}]}
        tab = person(f"/#table={seat.table}", storage_state={"origins": [origin]}, **options)
        expect(tab["#friends-react"]).to_be_visible()
        return tab

    return call


def table_of(tab):
    return tab.page.url.partition("#table=")[2]


def seat_of(server, tab):
    return Seat(server.http, table_of(tab), tab.page.evaluate(KEY))


def stored(tab):
    """All that the browser keeps for the site, which must be no cookie."""
    state = tab.context.storage_state()
    assert state["cookies"] == []
    return {item["name"]: json.loads(item["value"]) for origin in state["origins"] for item in origin["localStorage"]}


def set_back(server, table, *columns):
    """As if these times of a table were long ago."""
    with closing(sqlite3.connect(server.database, timeout=30)) as database, database:
        for column in columns:
            database.execute(f"UPDATE live_tables SET {column} = 0 WHERE id = ?", [table])


def close_and_stay_away(server, tab, watcher):
    """Close a tab, and wait until a minute seems to have passed for the person in the `watcher` tab."""
    table, place = table_of(tab), state_of(server, tab)["place"]
    tab.page.close()

    def is_noticed():
        set_back(server, table, f"seen_{place}")
        shown = watcher["#friends-vacancies button"].count() > 0
        # If the closed tab's stream has outlived it, the server has by now noted that they are present after all.
        return shown and state_of(server, watcher)["players"][place]["freeable"]

    eventually(is_noticed)


def press(tab, name):
    tab.page.get_by_role("button", name=name).click()


def state_of(server, tab):
    return seat_of(server, tab).state()


def play(tabs, cards):
    """So many cards each. Start between tricks, or the last card of one may wait on a card too many from another."""
    for tab in tabs:
        tab.page.evaluate(AUTOPLAY, cards)
    for tab in tabs:
        tab["html"].wait_for(timeout=GAME_MS)
    # The last cards may still be on their way, or the bots' after them.
    eventually(lambda: any(tab["#table"].get_attribute("data-phase") != "busy" for tab in tabs))


def finish(tabs):
    play(tabs, 40)
    for tab in tabs:
        expect(tab["#result"]).to_be_visible()


def play_over_http(seats, moves=99):
    """Quicker than in the pages, which have to catch up."""
    state = seats[0].state()
    while moves and not state["finished"]:
        state, moves = seats[state["players"][state["turn"]]["place"]].play_any(), moves - 1


def finish_behind_the_pages(server, tabs):
    play_over_http([seat_of(server, tab) for tab in tabs])
    for tab in tabs:
        expect(tab["#result"]).to_be_visible()


def expect_the_servers_hand(server, tab):
    hand = state_of(server, tab)["hand"]
    for card in hand:
        expect(tab[f"#hand [data-card='{card}']"]).to_be_visible()
    assert sorted(tab.cards("#hand")) == sorted(hand)


def test_two_people_play_a_match_through_a_reload_a_restart_and_closing_everything(person, server):
    ada = person()
    link = make_table(ada, "<b>Ada</b>", match=2)
    assert ada.page.url == link and ada.page.evaluate(KEY) not in link
    bob = person(link, DESKTOP, locale="it-IT")
    expect(bob["#friends-title"]).to_have_text("Gioca con <b>Ada</b>")
    bob["#friends-sit"].click()
    expect(bob["#their-name"]).to_have_text("<b>Ada</b>")
    expect(ada["#their-name"]).to_have_text("Friend 2")
    expect(ada["#hint"]).to_be_hidden()

    play([ada, bob], 2)
    bob.page.reload()
    expect_the_servers_hand(server, bob)
    assert set(bob.cards("#top-hand")) == {""}
    mover = [ada, bob][state_of(server, ada)["turn"]]
    mover.wait()
    lobby = person(beside=ada)
    make_table(lobby)
    server.kill()
    expect(lobby["#friends-error"]).to_contain_text("The server isn’t answering")
    lobby.page.close()
    mover.play()  # while nobody is there to take it
    expect(mover["#status.trouble"]).to_be_visible()
    server.start()
    for tab in (ada, bob):
        tab["#try-now"].dispatch_event("click")
    finish([ada, bob])
    expect(ada["#result-report"]).to_have_text("✓ Checked: the deck was fixed before your first card.")
    expect(bob["#result-report"]).to_contain_text("✓ Verificato: il mazzo era fissato")

    def close_everything_and_come_back(tabs, order):
        profiles, back = [tab.context.storage_state() for tab in tabs], {}
        for tab in tabs:
            tab.context.close()
        for who in order:
            back[who] = person(link, storage_state=profiles[who])
            expect(back[who]["#their-name"]).to_have_text(["Friend 2", "<b>Ada</b>"][who])
            expect_the_servers_hand(server, back[who])
        return back[0], back[1]

    records = [[ada.save(), bob.save()]]
    while state_of(server, ada)["match"]["winner"] is None:
        expect(ada["#next-game"]).to_have_text("Next game")
        ada["#next-game"].click()
        expect(ada["#result-kicker"]).to_have_text("Waiting for Friend 2")
        bob["#next-game"].click()
        for tab in (ada, bob):
            expect(tab["#result"]).to_be_hidden()
        play_over_http([seat_of(server, ada), seat_of(server, bob)], moves=7)
        ada, bob = close_everything_and_come_back([ada, bob], order=[1, 0] if len(records) == 1 else [0, 1])
        finish_behind_the_pages(server, [ada, bob])
        records.append([ada.save(), bob.save()])
    assert [[record["player_seat"] for record in pair] for pair in records[:2]] == [[0, 1], [1, 0]]
    assert [ours["players"] for ours, _ in records[:2]] == [["<b>Ada</b>", ""], ["", "<b>Ada</b>"]]
    assert all(ours["moves"] == theirs["moves"] for ours, theirs in records)
    points = [Game(record["deal"], record["moves"]).points[record["player_seat"]] for record, _ in records]
    wins, losses = sum(total > 60 for total in points), sum(total < 60 for total in points)
    winner = "You win" if wins == 2 else "Friend 2 wins"
    expect(ada["#result-match"]).to_have_text(f"{winner} the match 2–{min(wins, losses)}")

    bob["#ask-review"].click()
    expect(bob["#verdict"]).not_to_be_empty()
    assert bob.sent("/api/review")[0]["moves"] == records[-1][1]["moves"]
    expect(ada["#next-game"]).to_have_text("Rematch")
    ada["#next-game"].click()
    seat_of(server, bob).post("/next", number=len(records) - 1).raise_for_status()
    expect(bob[".notice"]).to_contain_text("The next game has started.")
    press(bob, "Go to the table")
    expect_the_servers_hand(server, bob)
    expect(ada["#result"]).to_be_hidden()
    expect(ada[".wins .won"]).to_have_count(0)
    for place, tab in enumerate((ada, bob)):
        assert tab.sent("/api/results") == []
        seats = [{"place": place, "key": tab.page.evaluate(KEY)}]
        assert stored(tab)[f"briscola.table.{table_of(tab)}"] == {"version": 1, "seats": seats}
        assert not [request for request in tab.requests if tab.page.evaluate(KEY) in request.url]


def test_two_people_and_two_bots_play_pairs_through_a_reload(person, server):
    ada = person()
    bob = person(make_table(ada, "Ada", rules="brisca-pairs"), locale="es-ES")
    bob["#friends-guest"].fill("Bob")
    bob["#friends-seats [data-seat='1'] button"].click()
    expect(bob["#friends-seats .own"]).to_have_attribute("data-seat", "1")  # a press before then is a double tap
    bob["#friends-seats [data-seat='2'] button"].press("Enter")
    expect(ada["#friends-seats [data-seat='2']"]).to_have_text("Bob")
    ada["#friends-bots [value=club]"].check()
    ada["#friends-start"].click()
    expect(ada["#top-tag"]).to_contain_text("Bob")
    expect(bob["#left-tag"]).to_contain_text("BriscolAI")
    assert [player["level"] for player in state_of(server, ada)["players"]] == [None, "club", None, "club"]

    play([ada, bob], 3)
    ada.page.reload()
    expect_the_servers_hand(server, ada)
    play([ada, bob], 4)
    expect(ada["#top-hand [data-card]:not([data-card=''])"]).to_have_count(3)
    finish([ada, bob])
    record = bob.save()
    points = Game(record["deal"], record["moves"], rules=record["rules"]).points
    assert (record["rules"], record["player_seat"]) == ("brisca-pairs", 2)
    for tab in (ada, bob):
        expect(tab["#result-score"]).to_have_text(f"{max(points)}–{min(points)}")
        expect(tab["#result-report"]).to_contain_text("✓")


def test_the_title_the_sound_and_reactions(two_seats, page_of):
    ada, bob = two_seats[0], page_of(two_seats[1], locale="it")  # in which nothing is pressed, as after a reload
    expect(bob.page).to_have_title("Briscola · con gli amici")
    bob.page.wait_for_function("() => window.audio?.state === 'running'")
    ada.play_any()
    expect(bob.page).to_have_title("● Tocca a te · Briscola")
    assert bob.page.evaluate("notes") == 2
    bob["#friends-react"].click()
    press(bob, "Bella giocata!")
    eventually(lambda: ada.state()["players"][1]["reaction"])
    ada.post("/reactions", reaction="thanks")
    expect(bob[".notice"].filter(has_text="Ada")).to_have_text("Ada: «Grazie!»")


def test_a_browser_that_holds_the_sound_back_asks_for_a_tap(two_seats, page_of):
    bob = page_of(
        two_seats[1], script='Object.defineProperty(BaseAudioContext.prototype, "state", { value: "suspended" });'
    )
    expect(bob[".notice"]).to_have_text("Tap anywhere to hear when it is your turn.")


def test_a_card_played_with_no_connection_is_sent_once_it_is_back(two_seats, page_of):
    ada = page_of(two_seats[0])
    ada.wait()
    card = ada.cards("#hand")[0]
    ada.context.set_offline(True)
    ada.play()
    expect(ada["#status.trouble"]).to_be_visible()
    ada.context.set_offline(False)
    eventually(lambda: two_seats[1].state()["moves"] == [card])
    expect(ada["#status.trouble"]).to_be_hidden()


def test_the_link_is_copied_without_a_clipboard_and_its_code_holds_it(person):
    ada = person()
    link = make_table(ada)
    ada["#friends-copy"].click()
    expect(ada["#friends-copy"]).to_have_text("✓ Link copied")
    expect(ada["#friends-local"]).to_be_visible()
    drawn = ada["#friends-qr path"].get_attribute("d")
    dark = {
        (int(x) + step, int(y)) for x, y, run in re.findall(r"M(\d+) (\d+)h(\d+)", drawn) for step in range(int(run))
    }
    assert dark == {
        (x, y) for y, row in enumerate(segno.make_qr(link, "M").matrix) for x, module in enumerate(row) if module
    }
    ada["#open-menu"].click()
    ada["#features button:has([data-text='action.friends'])"].press("Enter")
    ada["#message-yes"].press("Enter")
    ada["#friends-host"].evaluate("(field) => field.removeAttribute('maxlength')")
    ada["#friends-host"].press("Control+V")
    expect(ada["#friends-host"]).to_have_value(link)
    ada["#friends-make"].click()
    expect(ada["#friends-new-error"]).to_contain_text("up to 20 characters")


def test_someone_who_lost_their_key_is_stood_in_for_and_plays_from_the_next_game(person, server, two_seats, page_of):
    ada, bob = map(page_of, two_seats)
    link, lost = bob.page.url, bob.context
    ada.play()
    close_and_stay_away(server, bob, ada)
    bob = person(link)
    expect(bob["#friends-title"]).to_have_text("This table is full")
    expect(bob["#friends-lobby button:visible"]).to_have_text(["Make a new table", "Play BriscolAI"])
    expect(ada["#their-note"]).to_have_text("Away")
    press(ada, "Let BriscolAI play")
    expect(ada["#their-note"]).to_have_text("Stand-in")
    ada["#friends-show-link"].click()
    press(ada, "Free Bob’s seat")
    ada.close_dialog()

    expect(bob["#friends-line"]).to_contain_text("you play from the next game")
    bob["#friends-guest"].fill("ada")
    bob["#friends-sit"].click()
    expect(bob["#friends-error"]).to_contain_text("That name is taken")
    bob["#friends-guest"].fill("Bob")
    bob["#friends-sit"].click()
    expect(bob["#friends-title"]).to_have_text("You have a seat")
    assert not any(bob.cards("#table"))
    finish([ada])
    ada["#ask-review"].click()
    expect(ada["#verdict"]).not_to_be_empty()
    assert len(ada.sent("/api/review")[0]["stand_in"]) == 20
    ada.page.go_back()
    ada["#next-game"].click()
    expect(bob["#their-name"]).to_have_text("Ada")
    expect_the_servers_hand(server, bob)

    old = person(link, storage_state=lost.storage_state())
    expect(old["#friends-error"]).to_have_text("Your seat has gone to someone else.")
    assert stored(old) == {}


def test_someone_who_walks_away_from_an_open_tab_is_stood_in_for_until_they_are_back(server, two_seats, page_of):
    ada, bob = map(page_of, two_seats)
    set_back(server, table_of(ada), "waiting_since")
    expect(bob[".notice"]).to_contain_text("Ada hasn’t played for a minute.")
    press(bob, "Let BriscolAI play")
    assert bob.wait() == "turn"
    press(ada, "I’m back")
    expect(bob["#their-note"]).to_be_empty()

    finish_behind_the_pages(server, [ada, bob])
    bob["#next-game"].click()
    expect(bob["#result-kicker"]).to_have_text("Waiting for Ada")
    set_back(server, table_of(ada), "waiting_since")
    expect(bob[".notice"]).to_contain_text("Ada hasn’t answered for a minute.")
    press(bob, "Let BriscolAI play")
    expect(ada[".notice"]).to_contain_text("BriscolAI is playing for you.")
    ada.page.reload()
    expect(bob["#their-note"]).to_be_empty()


def test_the_link_gives_a_host_their_own_seat_and_a_second_person_another_if_they_ask(person, server):
    first = person()
    link = make_table(first, "Ada")
    first.page.close()
    tab = person("/?pace=fast", beside=first)
    tab.page.goto(link)
    expect(tab["#friends-title"]).to_have_text("Invite a friend")
    press(tab, "Seat someone else in this browser")
    tab["#friends-guest"].fill("Bob")
    tab["#friends-sit"].click()
    expect(tab["#their-name"]).to_have_text("Ada")

    third = person(link, beside=first)
    expect(third["#friends-kept button"]).to_have_text(["Go on as Ada", "Go on as Bob"])
    press(third, "Go on as Ada")
    assert third.wait() == "turn"
    tab.page.reload()
    expect(tab["#their-name"]).to_have_text("Ada")

    table = table_of(tab)
    third.page.close()
    tab.page.goto("/")
    tab.wait()
    assert len(stored(tab)) == 1
    set_back(server, table, "last_step")
    tab.page.reload()
    eventually(lambda: stored(tab) == {})


def test_a_seat_abandoned_in_the_lobby_is_freed_and_without_storage_a_tab_keeps_its_own(person, server):
    ada = person()
    bob = person(make_table(ada, "Ada", rules="briscola-pairs"), script=NO_STORAGE)
    bob["#friends-seats [data-seat='1'] button"].click()
    expect(bob["#friends-title"]).to_have_text("Invite your friends")
    bob.page.reload()
    expect(bob["#friends-seats .own"]).to_have_attribute("data-seat", "1")
    expect(bob[".share-browser:visible"]).to_have_count(0)
    close_and_stay_away(server, ada, bob)
    press(bob, "Free Ada’s seat")
    bob["#friends-seats [data-seat='0'] button"].click()
    expect(bob["#friends-seats .own"]).to_have_attribute("data-seat", "0")


def test_hidden_tabs_hold_no_connection_and_still_say_whose_turn_it_is(two_seats, page_of):
    ada, tab = two_seats[0], page_of(two_seats[1], script=HIDDEN)
    expect(tab.page).to_have_title("Briscola · with friends")
    ada.play_any()
    expect(tab.page).to_have_title("● Your turn · Briscola")
    assert [request.url for request in tab.requests if request.url.endswith("/events")] == []


def test_leaving_hands_the_seat_to_a_bot_and_the_link_takes_it_back(person, two_seats, page_of):
    def is_stood_in_for():
        return two_seats[0].state()["players"][1]["stand_in"]

    bob = page_of(two_seats[1])
    link = bob.page.url
    forgotten = person(link, beside=bob)
    expect(forgotten["#friends-react"]).to_be_visible()
    bob["#new-game"].click()
    bob["#message-yes"].press("Enter")
    expect(forgotten["#their-name"]).to_have_text("BriscolAI")
    expect(bob["#their-name"]).to_have_text("BriscolAI")
    assert "#" not in bob.page.url and "friends" not in bob.page.title()
    eventually(is_stood_in_for)
    bob.page.goto(f"{link}).")
    expect(bob["#their-name"]).to_have_text("Ada")
    assert not is_stood_in_for()
    bob.page.goto(link)  # the same address again empties the history entry
    bob.page.reload()
    expect(bob["#their-name"]).to_have_text("Ada")

    bob["#open-menu"].click()
    bob["#features [data-text='action.friends']"].click()
    bob["#message-yes"].press("Enter")
    expect(bob["#friends-new"]).to_be_visible()
    bob.close_dialog()
    expect(bob["#their-name"]).to_have_text("BriscolAI")
    eventually(is_stood_in_for)


def test_a_dead_link_says_so_and_offers_a_way_on(person):
    tab = person("/#table=abc")
    expect(tab["#friends-line"]).to_contain_text("The link is incomplete")
    tab["#friends-home"].click()
    assert tab.wait() == "turn" and "#" not in tab.page.url


def test_a_first_visit_loads_nothing_of_friends_tables(open_tab):
    tab = open_tab()
    tab.wait()
    assert [request.url for request in tab.requests if re.search("friends|api/tables", request.url)] == []


def test_sha256_agrees_with_pythons(run_js):
    texts = [*("a" * size for size in range(200)), "è ♠ 🂡"]
    digests = run_js("friends/sha256", "({ sha256 }, texts) => texts.map(sha256)", texts)
    assert digests == [hashlib.sha256(text.encode()).hexdigest() for text in texts]


def test_the_commitment_is_checked_against_all_that_the_seat_was_shown(run_js):
    game, early, late = random_game(1), random_game(1, plies=0), random_game(1, plies=10)
    commitment = hashlib.sha256(f"salt {' '.join(game.deal)}".encode()).hexdigest()
    table = {"number": 0, "seat": 0, "rules": "briscola", "briscola": game.deal[39], "commitment": commitment}
    first, later = ({**table, "moves": seen.moves, "hand": seen.hands[0]} for seen in (early, late))
    end = {**table, "moves": game.moves, "salt": "salt", "game": {"deal": game.deal}}
    other_deal = random_game(2)
    recommitted = hashlib.sha256(f"salt {' '.join(other_deal.deal)}".encode()).hexdigest()
    swapped = {**end, "commitment": recommitted, "moves": other_deal.moves, "game": {"deal": other_deal.deal}}
    cases = [
        ("whole", [first, later], end),
        ("late", [later], end),
        ("unseen", [{**first, "number": 7}], end),
        ("broken", [first], {**end, "salt": "pepper"}),
        ("broken", [first, {**later, "commitment": recommitted}], swapped),
        ("broken", [first, {**later, "hand": late.hands[1]}], end),
        ("broken", [{**first, "briscola": game.deal[0]}], end),
        ("broken", [first], {**end, "moves": game.moves[::-1]}),
    ]
    check = "({ noted, check }, cases) => cases.map(([, seen, end]) => check(seen.reduce(noted, undefined), end))"
    assert run_js("friends/seal", check, cases) == [finding for finding, _, _ in cases]


def test_a_server_that_reveals_another_salt_gets_a_warning(server, two_seats, page_of):
    ada = page_of(two_seats[0])
    play_over_http(two_seats)
    expect(ada["#result"]).to_be_visible()
    lie = json.dumps({**state_of(server, ada), "salt": "0" * 32})
    ada.page.route("**/events", lambda route: route.fulfill(body=f"data: {lie}\n\n", content_type="text/event-stream"))
    ada.page.reload()
    expect(ada[".notice"]).to_contain_text("Don’t trust this game")


@pytest.mark.parametrize("language", ["it", "es"])  # whose words are the longest
def test_each_panel_fits_and_is_accessible(person, server, language):
    faults = []

    def look(tab, screen):
        for width, height in (DESKTOP, (640, 360), PHONE):
            tab.page.set_viewport_size({"width": width, "height": height})
            found = tab.page.evaluate(LAYOUT_FAULTS) + tab.page.evaluate(COVERED)
            faults.extend(f"{screen}, {width}x{height}: {fault}" for fault in found)
        if language == "it":
            faults.extend(f"{screen}: {fault}" for fault in serious_faults(tab.page, PHONE))

    host = person(f"/?lang={language}")
    guest = person(make_table(host, "W" * 20, rules="briscola-pairs", match=3), locale=language)
    expect(guest["#friends-seats button"]).to_have_count(3)
    look(guest, "invitation")
    look(host, "lobby")
    guest["#friends-seats [data-seat='1'] button"].click()
    host["#friends-start"].click()
    host.wait()
    set_back(server, table_of(host), "waiting_since")
    expect(guest[".notice button"]).to_have_count(2)
    look(guest, "table, with a long name and a question")
    guest[".notice .primary"].click()
    guest.wait()
    note = guest["#left-tag > span >> nth=0"]
    expect(note).to_have_text({"it": "Sostituto", "es": "Suplente"}[language])
    assert note.evaluate("(note) => note.scrollWidth <= note.clientWidth")
    look(host, "table, stood in for")
    for button in ("#friends-react", "#friends-show-link"):
        host[button].click()
        look(host, button)
        host.close_dialog()
    faults = [fault for fault in faults if not fault.endswith("left-tag overflows")]  # the long name is cut short
    assert not faults, "\n".join(faults)
