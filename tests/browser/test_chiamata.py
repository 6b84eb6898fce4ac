"""Chiamata in the page: its rules against Python's, what a scene may know, and games with bots and with friends."""

import json
import random
import re
from itertools import product
from pathlib import Path

import pytest
from playwright.sync_api import expect
from reference import DECK
from serving import eventually

from briscola import chiamata
from browser.tab import PATIENCE_MS, PHONE, Tab, new_profile
from browser.test_friends import make_table, seat_of
from browser.test_languages import ALL_TEXT
from browser.test_screens import LAYOUT_FAULTS, serious_faults

SAMPLES = Path(__file__).parents[1] / "samples"
SIDEWAYS = (640, 360)
SERIES_MS = 10 * PATIENCE_MS
BOTS = "/?level=expert&pace=fast"
# Seat 0 holds the ace and the three of coins, and seat 2 their king.
DEAL = ["Ad", "2d", "Kd", "4d", "5d", "3d", "6d", "7d", "Jd", "Nd", *DECK[10:]]
KING_CALLED = ["bid:K", "pass", "pass", "pass", "pass", "call:Kd"]
# Passes, or makes the first call or plays the first card, until the series is over. Nothing is painted meanwhile.
AUTOPLAY = """() => {
    const { style } = document.documentElement, find = (selector) => document.querySelector(selector);
    const moves = `#five-auction:not([hidden]) > :not([hidden]) :is(#five-pass, #five-calls *)[aria-disabled=false],
        #hand [aria-disabled=false]`;
    style.display = "none";
    const timer = setInterval(() => {
        if (find("#result").hidden) return find(moves)?.click();
        if (find("#next-game").textContent !== "Rematch") return find("#next-game").click();
        clearInterval(timer);
        style.display = "";
    }, 20);
}"""


def names(moves):
    return [str(move) for move in moves]


def random_game(seed, game=None, moves=200):
    """Most auctions are short, and some leap to the highest bids."""
    rng, game = random.Random(seed), game or chiamata.Game.shuffled(seed)
    while not game.finished and len(game.moves) < moves:
        legal = game.legal
        if game.phase == "auction":
            legal = rng.choices([legal[:1], legal[1:3], legal[1:], legal[-1:]], [12, 6, 1, 0.3])[0]
        game = game.play(rng.choice(legal))
    return game


def record_of(game, seat=0):
    return {**game.to_dict(), "player_seat": seat}


def entry_of(game, seat):
    series = {"games": 5, "scores": [], "game": record_of(game, seat)}
    return {"slots": {"chiamata": {"version": 1, "value": {"series": series, "opened": None}}}}


def kept_game(tab):
    record = tab.page.evaluate("history.state.slots.chiamata.value.series.game")
    return chiamata.Game.from_json(json.dumps(record))


def signed(points):
    return f"{points:+}".replace("-", "−") if points else "0"


def at_table(open_tab, game, seat=0, **options):
    tab = open_tab(f"{BOTS}#chiamata", entry=entry_of(game, seat), **options)
    expect(tab["#table[data-source=chiamata]"]).to_have_attribute("data-phase", re.compile("turn|over"))
    return tab


def test_the_pages_rules_are_pythons(run_js):
    coins = [card for card in DECK[:10] if card not in ("2d", "4d")]
    others = iter([card for card in DECK if card not in coins])
    sweep = chiamata.Game(
        [coins.pop() if place % 5 == 0 else next(others) for place in range(40)], ["bid:120", "call:2d"]
    )
    games = [random_game(seed) for seed in range(60)] + [random_game(0, sweep)]
    script = """(rules, games) => games.map(({ deal, moves }) => {
        const steps = [...moves.keys()].map((made) => rules.follow(moves.slice(0, made)));
        const end = rules.follow(moves), points = rules.SEATS.map((seat) => rules.takenBy(end.tricks, [seat]));
        return {
            legal: steps.map((game) => rules.legalMoves(game, rules.dealtTo(deal, game.mover)).toSorted()),
            end: [end.phase, end.movers, points, rules.returnsOf(end)],
        };
    })"""
    for game, found in zip(games, run_js("chiamata/rules", script, [game.to_dict() for game in games]), strict=True):
        step = chiamata.Game(game.deal)
        for move, legal in zip(game.moves, found["legal"], strict=True):
            assert legal == sorted(names(step.legal))
            step = step.play(move)
        assert found["end"] == ["over", list(game.movers), list(game.points), list(game.returns)]
    assert {(game.called is None, game.partner == game.caller) for game in games} == {(1, 1), (0, 1), (0, 0)}
    assert games[-1].returns[0] == 24, "the highest stake, doubled for all 120 points"


def test_a_scene_is_the_same_whoever_holds_the_hidden_cards(run_js):
    cases, views = [], []
    for seed in range(80):
        game = random_game(seed, moves=seed % 40)
        if not game.finished:
            views.append(view := game.view(seed % 5))
            cases.append([record_of(one, view.seat) for one in (game, view.sample(seed), view.sample(seed + 100))])
    script = """async ({ BotTable }, cases) => {
        const { recordIn } = await import("/js/chiamata/record.js");
        return cases.map((records) => records.map((record) => {
            const table = new BotTable({}, { record: recordIn(record), series: { games: 5, scores: [] } }, {});
            return table.scene({ settings: { level: "club" }, hint: null });
        }));
    }"""
    for view, (scene, *others) in zip(views, run_js("chiamata/bots", script, cases), strict=True):
        assert others == [scene, scene]
        unknown = {seat for seat, holding in enumerate(scene["tableau"]["seats"]) if holding["side"] is None}
        known = {view.seat, view.caller} if view.called is not None else {view.seat}
        assert unknown == (set(range(5)) - known if view.partner is None else set())
    assert sum(view.called is not None and view.partner is None for view in views) > 15


def test_a_bots_move_waits_for_a_whole_beat_however_long_it_took(run_js):
    script = """({ Stage }, thinking) => thinking.map((took) => {
        const [now, wait] = [performance.now, setTimeout];
        let shownAt;
        performance.now = () => 0;
        const stage = new Stage({ state: { settings: { pace: "normal" } } }, []);
        performance.now = () => took;
        window.setTimeout = (_, delay) => { shownAt = took + delay; };
        stage.awaitBeat(true);
        [performance.now, window.setTimeout] = [now, wait];
        return shownAt;
    })"""
    assert run_js("chiamata/stage", script, [3, 50, 300, 599, 650, 1100]) == [600, 600, 600, 600, 1200, 1200]


def test_links_carry_any_game_and_bad_ones_are_refused_with_the_cause(run_js):
    games = [{**random_game(seed).to_dict(), "seat": seed % 5} for seed in range(30)]
    there_and_back = """(links, games) => games.map((game) => ["game", "deal"].map((kind) =>
        links.readFragment(`${links.fragmentOf(game, kind)}).`)))"""
    for game, (whole, deal) in zip(games, run_js("chiamata/record", there_and_back, games), strict=True):
        assert whole == {key: game[key] for key in ("rules", "seat", "deal", "moves")}
        assert deal == {**whole, "moves": []}

    deal, game = (SAMPLES / "chiamata-links-v1.txt").read_text().split()
    record = chiamata.Game(DEAL, KING_CALLED).to_dict()
    cases = [
        (deal, "ok"),
        (game, "ok"),
        (game[:-1], "link_damaged"),
        (game[:-42], "link_damaged"),
        (deal.replace("deal", "game"), "link_damaged"),
        (deal.replace("=1-", "=2-"), "link_newer"),
        (game.replace("-K.p", "-K.A"), "illegal"),
        ({**record, "moves": ["BID: k", "Pass"]}, "ok"),
        ({**record, "moves": ["bid:K", "Ad"]}, "illegal"),
        ({**record, "moves": [*KING_CALLED[:5], "call:Ad"]}, "illegal"),
        ({**record, "moves": ["pass"] * 6}, "illegal"),
        ({**record, "moves": [*KING_CALLED, "Kd"]}, "not_in_hand"),
        ({**record, "deal": DEAL[:39]}, "deal_size"),
        ({**record, "player_seat": 5}, "seat"),
    ]
    read = """({ readFragment, recordIn }, cases) => cases.map(([input]) => {
        try { return (typeof input === "string" ? readFragment : recordIn)(input) && "ok"; }
        catch (error) { return error.code; }
    })"""
    assert run_js("chiamata/record", read, cases) == [cause for _, cause in cases]


def test_from_the_menu_through_a_game_by_keyboard_to_the_next(open_tab):
    tab = open_tab(BOTS, seed=3)
    tab.wait()
    assert not [request for request in tab.requests if "chiamata" in request.url]
    tab.choose_game("chiamata")
    tab["#five-form [name=series][value='10']"].check()
    tab["#five-start"].click()
    expect(tab["#five-auction"]).to_be_focused()
    expect(tab["#five-contract-title"]).to_have_text("Auction · Game 1 of 10")
    expect(tab["#spoken"]).to_contain_text(re.compile(r"West (bids|passes)"))
    tab["#hint"].click()
    expect(tab["#status-line"]).to_have_text(re.compile("Hint: (pass|bid the)"))
    expect(tab["#five-auction .advised"]).to_have_count(1)
    tab["#five-more"].press("Enter")
    tab["#five-point-bids [data-move='bid:120']"].press("Enter")
    expect(tab["#status-line"]).to_have_text("Call a card")
    tab.page.wait_for_function("() => !history.state.dialog")
    tab["#hint"].click()
    expect(tab["#five-calls .worth"]).to_have_count(4)
    for key in ("ArrowRight", "ArrowRight", "Enter"):
        tab.page.keyboard.press(key)
    expect(tab["#five-contract"]).to_have_text(re.compile(r"Called: two of cups\s+.* needs 120 points · ×6"))
    expect(tab["#hand [aria-disabled=false]"]).to_have_count(8)
    expect(tab["#hand .place"].first).to_be_focused()
    tab["#hint"].click()
    expect(tab["#hand .chance"]).to_have_count(8)
    last = tab.cards("#hand")[7]
    tab.page.keyboard.press("8")
    tab.finish()

    game = chiamata.Game.from_json(json.dumps(tab.save()))
    assert game.finished and last in names(game.cards[:5])
    for body in tab.sent("/api/move")[-30:] + tab.sent("/api/advice"):
        view = chiamata.Game(game.deal, body["moves"]).view()
        assert sorted(body.pop("hand")) == sorted(names(view.hand)) and set(body) <= {"rules", "moves", "level"}
    assert tab.sent("/api/results") == []
    row = [signed(game.returns[(2 + place) % 5]) for place in range(5)]
    expect(tab["#five-standings tbody td"]).to_have_text(row)

    tab["#next-game"].click()
    expect(tab["#five-pass"]).to_have_attribute("aria-disabled", "false")
    assert len(kept_game(tab).moves) == 1, "the player now bids second"
    hand = tab.cards("#hand")
    tab["#new-game"].click()
    expect(tab["#table"]).to_have_attribute("data-layout", "facing")
    expect(tab["#five-contract, #five-auction, #five-open-scores"].filter(visible=True)).to_have_count(0)
    tab.choose_game("chiamata")
    tab["#five-resume"].click()
    tab["#five-open-scores"].click()
    expect(tab["#five-score-table tfoot td"]).to_have_text(row)
    assert tab.cards("#hand") == hand
    tab.close_dialog()
    tab.page.keyboard.press("p")
    expect(tab["#spoken"]).to_contain_text("You pass.")


def test_only_its_holder_knows_the_sides_until_the_called_card_falls(open_tab):
    tab = at_table(open_tab, chiamata.Game(DEAL, [*KING_CALLED, "Ad", "2d"]), seat=2)
    expect(tab["#you-note"]).to_have_text("Partner")
    expect(tab["#five-contract-line"]).to_have_text("The caller’s side needs 61 points")
    assert tab.cards("#five-called") == ["Kd"]
    tab.page.evaluate("() => { window.setTimeout = (then, ms) => ms < 1000 && queueMicrotask(then); }")
    tab["#hand [data-card=Kd]"].click(position={"x": 8, "y": 30})
    expect(tab["#five-unveiling h2"]).to_have_text("You are the partner")
    expect(tab["#five-unveiling p"]).to_have_text("You and North-West against East, North-East, and West")
    expect(tab["#five-contract-line"]).to_have_text("Caller’s side 0 of 61 · defenders 0")
    expect(tab["#spoken"]).to_contain_text("You are the partner.")


def test_a_kept_series_opens_and_ends_and_a_damaged_one_is_dropped(open_tab):
    entry = json.loads((SAMPLES / "chiamata-entry-v1.json").read_text())
    tab = open_tab(f"{BOTS}#chiamata", entry=entry)
    expect(tab["#result-title"]).to_have_text("You win the series")
    expect(tab["#five-standings tfoot td"]).to_have_text(["+14", "+2", "−4", "−6", "−6"])
    tab["#next-game"].click()
    expect(tab["#five-start"]).to_have_text("Deal")

    entry["slots"]["chiamata"]["value"]["series"]["scores"][0] = ["many"]
    tab = open_tab(f"{BOTS}#chiamata", entry=entry)
    expect(tab["#message-title"]).to_have_text("The game couldn’t be restored")


def test_a_file_and_a_link_open_beside_the_series_and_the_review_is_the_servers(open_tab):
    waiting, game = chiamata.Game(DEAL), random_game(5, chiamata.Game(DEAL, KING_CALLED))
    tab = at_table(open_tab, waiting, permissions=["clipboard-read", "clipboard-write"])
    tab.open_file({**record_of(game), "moves": ["bid:K", "bid:A"]})
    expect(tab["#message-body"]).to_have_text("Move 2, “bid:A”, isn’t allowed at that point of the game.")
    tab.close_dialog()
    tab.open_file(record_of(game, seat=1))
    expect(tab["#result-score"]).to_have_text(signed(game.returns[1]))
    with tab.page.expect_response("**/api/review") as answer:
        tab["#ask-review"].click()
    review = answer.value.json()
    mine, giveaway = review["seats"][1], review["seats"][1]["giveaway"]
    expect(tab["#five-review-body > .five-slips li"]).to_have_count(mine["slips"])
    expect(tab[".five-stage ol li"]).to_have_count(len(game.moves))
    shown = [int(text) for text in tab[".five-suspicions tbody tr"].first.locator("td").all_inner_texts()]
    assert shown == pytest.approx([100 * row[2] for row in mine["suspicions"][::5]], abs=0.51)
    assert tab.cards(".five-giveaway") == [giveaway["card"]]
    assert serious_faults(tab.page, PHONE) + tab.page.evaluate(LAYOUT_FAULTS) == []
    tab.page.go_back()
    expect(tab["#five-review"]).to_be_hidden()

    tab["#five-link-game"].click()
    expect(tab["#five-link-game"]).to_contain_text("Link copied")
    tab.page.evaluate("async () => { location.hash = new URL(await navigator.clipboard.readText()).hash; }")
    expect(tab["#result-kicker"]).to_have_text("A shared game")
    assert tab.save()["moves"] == names(game.moves)
    assert kept_game(tab) == waiting


def test_each_stage_fits_a_phone_in_each_language_and_is_accessible(open_tab):
    stages = {
        "auction": (chiamata.Game(DEAL, ["bid:A", "pass", "bid:N", "bid:4"]), 4),
        "points": (chiamata.Game(DEAL, ["bid:2", "pass", "bid:71", "pass"]), 4),
        "call": (chiamata.Game(DEAL, KING_CALLED[:5]), 0),
        "play": (chiamata.Game(DEAL, ["bid:A", "bid:N", "bid:4", *["pass"] * 4, "call:4d", "Ad", "2d", "Kd", "4d"]), 4),
        "result": (random_game(5, chiamata.Game(DEAL, KING_CALLED)), 0),
    }
    host = """async ([record, seat, lang]) => {
        const [{ session }, { BotTable }] = await Promise.all([import("/js/main.js"), import("/js/chiamata/bots.js")]);
        const sitting = { record: { ...record, seat }, series: { games: 10, scores: [] } };
        session.host(new BotTable(session, sitting, {}), { settings: { ...session.state.settings, lang } });
    }"""
    tab, faults = at_table(open_tab, chiamata.Game(DEAL)), []
    tab.page.evaluate("document.body.style.opacity = 0")  # laid out, but not painted
    for size in (SIDEWAYS, PHONE):
        tab.page.set_viewport_size({"width": size[0], "height": size[1]})
        for language, (name, (game, seat)) in product(["es", "it", "en"], stages.items()):
            tab.page.evaluate(host, [game.to_dict(), seat, language])
            faults += [f"{name}, {language}, {size}: {fault}" for fault in tab.page.evaluate(LAYOUT_FAULTS)]
            faults += filter(re.compile(r"\b(undefined|NaN|null)\b|\{\w+\}").search, tab.page.evaluate(ALL_TEXT))
    tab.page.evaluate("document.body.style.opacity = ''")
    for game, seat in (stages["auction"], stages["result"]):
        tab.page.evaluate(host, [game.to_dict(), seat, "en"])
        faults += serious_faults(tab.page, PHONE)
    assert faults == []


def play_on(seats):
    """Make whatever moves are due from these seats, up to the fourth game's end. Returns the games finished."""
    for seat in seats:
        state = seat.state()
        if state["legal"]:
            seat.post("/moves", step=state["step"], move=state["legal"][0])
        elif state["finished"] and len(state["series"]["scores"]) < 4:
            seat.post("/next", number=state["number"])
    return len(state["series"]["scores"])


def test_two_browsers_and_three_bots_finish_a_series_across_a_restart(chromium, site):
    ada, bob = tabs = [Tab(new_profile(chromium, site.url), seed=None) for _ in range(2)]
    try:
        ada.page.goto(BOTS)
        bob.page.goto(make_table(ada, "Ada", rules="chiamata").replace("/#", f"{BOTS}#"))
        expect(bob["#friends-rules"]).to_have_text("Chiamata · 5 games")
        bob["#friends-guest"].fill("Bob")
        bob["#friends-seats button"].last.click()
        expect(ada["#friends-seats"]).to_contain_text("Bob")
        ada["#friends-start"].click()
        expect(bob["#five-auction"]).to_be_visible()
        seat = seat_of(site, bob)
        assert sorted(bob.cards("#hand")) == sorted(seat.state()["hand"])
        assert set(bob.cards(".seat")) == {""}
        expect(bob["#hint"]).to_be_hidden()

        # Pages are most of this test's cost, so they are closed until the end of the fourth game.
        link, seats = bob.page.url, [seat_of(site, tab) for tab in tabs]
        for tab in tabs:
            tab.page.goto("about:blank")
        eventually(lambda: play_on(seats) == 4, SERIES_MS / 1000)
        for tab in tabs:
            tab.page.goto(link)
            expect(tab["#five-standings"]).to_be_visible()
            tab.page.evaluate(AUTOPLAY)
        eventually(lambda: len((state := seat.state())["moves"]) > 15 and not state["finished"], SERIES_MS / 1000)
        site.kill()
        site.start()
        for tab in tabs:
            tab["#try-now"].dispatch_event("click")
        for tab in tabs:
            expect(tab["#result"]).to_be_visible(timeout=SERIES_MS)
        for tab in tabs:
            state = seat_of(site, tab).state()
            totals = [state["series"]["totals"][(state["seat"] + place) % 5] for place in range(5)]
            assert len(state["series"]["scores"]) == 5
            expect(tab["#five-standings tfoot td"]).to_have_text([signed(total) for total in totals])
            expect(tab["#result-report"]).to_contain_text("✓ Checked")
        assert {"Ada", "Bob"} < set(bob.save()["players"])
    finally:
        for tab in tabs:
            tab.context.close()
    assert ada.faults + bob.faults == []
