"""Whole games: what the page shows, what it sends, and what it keeps."""

import re
from urllib.parse import urlsplit

from playwright.sync_api import expect
from reference import Reference, random_game

from briscola import Game
from briscola.agents.names import load_agent
from browser.tab import DESKTOP, link_to, record_of

STORED = """async () => ({
    cookie: document.cookie, local: localStorage.length, session: sessionStorage.length,
    databases: await indexedDB.databases(), caches: await caches.keys(),
    workers: await navigator.serviceWorker.getRegistrations(),
})"""


def check_requests(record, moves):
    """The move requests are BriscolAI's own views while the deck lasts, and nothing else. Returns the final game."""
    game, views = Reference(record["deal"]), []
    for card in record["moves"]:
        if game.seat != record["player_seat"]:
            if game.deck:
                views.append({**game.view(), "hand": sorted(game.hand), "level": "champion"})
            else:
                assert [card] == [
                    str(best) for best in load_agent("network").choose([Game(game.deal, game.moves).view()])
                ]
        game.play(card)
    assert [{**move, "hand": sorted(move["hand"])} for move in moves] == views
    assert len(views) == 17
    return game


def test_two_whole_games_send_only_what_is_promised_and_store_nothing(open_tab, site):
    before = site.http.get("/api/record").json()
    tab = open_tab(size=DESKTOP, seed=None, fresh=True)
    deals = []
    for seat, leader in enumerate(["player", "ai"]):
        tab.wait()
        assert tab.cards("#top-hand") == [""] * (3 - seat)
        if seat == 1:
            tab["#show-hand"].click()
            assert all(tab.cards("#top-hand"))
            tab["#show-hand"].click()
        tab["#hand [aria-disabled=false]"].last.click()
        tab.finish()
        expect(tab["#result-report"]).to_have_text("Result sent.")
        record = tab.save()
        assert record["player_seat"] == seat
        game = check_requests(record, tab.sent("/api/move")[17 * seat :])
        yours, theirs = game.points[seat], game.points[1 - seat]
        expect(tab["#result-score"]).to_have_text(f"{max(game.points)}–{min(game.points)}")
        title = "You win" if yours > 60 else "BriscolAI wins" if yours < 60 else "A draw"
        expect(tab["#result-title"]).to_have_text(title)
        [result] = tab.sent("/api/results")[seat:]
        number = tab.sent("/api/results")[0]["tab"]
        assert isinstance(number, int)
        assert 0 <= number < 2**53
        assert result == {
            "player_points": yours,
            "ai_points": theirs,
            "first_leader": leader,
            "show_hand": seat == 1,
            "tab": number,
        }
        deals.append(record["deal"])
        if seat == 0:
            tab["#next-game"].click()

    assert deals[0] != deals[1]
    for request in tab.requests:
        address = urlsplit(request.url)
        assert request.url.startswith(f"{site.url}/")
        assert not address.query
        if request.method == "POST":
            assert address.path in {"/api/move", "/api/results"}
        else:
            assert address.path in {"/", "/api/config", "/manifest.webmanifest"} or address.path.startswith(
                ("/js/", "/css/", "/art/")
            )
    nothing = {"cookie": "", "local": 0, "session": 0, "databases": [], "caches": [], "workers": []}
    assert tab.page.evaluate(STORED) == nothing
    assert tab.context.cookies() == []

    after = site.http.get("/api/record").json()
    assert (after["games"], after["show_hand"]["games"]) == (before["games"] + 1, before["show_hand"]["games"] + 1)
    tab.page.goto("/record")
    expect(tab["#headline dd"]).to_have_text([str(after[name]) for name in ("games", "ai_wins", "draws", "ai_losses")])
    expect(tab["#headline .big"]).to_have_text(f"{after['score']:.1%}")
    expect(tab["#details tbody tr:last-child td"].first).to_have_text(str(after["show_hand"]["games"]))
    expect(tab["#details"]).to_contain_text(re.compile("Champion, version [0-9a-f]{8}"))
    expect(tab["#notes"]).to_contain_text("self-reported")
    expect(tab["#notes"]).to_contain_text("Abandoned games are missing")


def test_the_table_shows_the_deal_the_trick_and_the_empty_deck(open_tab):
    deal = random_game(2, 0).deal
    suit = {"d": "Denari", "c": "Coppe", "s": "Spade", "b": "Bastoni"}[deal[39][1]]
    tab = open_tab("/?level=expert" + link_to(Reference(deal)))
    tab.wait()
    assert (tab.cards("#hand"), tab.cards("#face-up")) == (deal[0:6:2], [deal[39]])
    expect(tab["#deck-count"]).to_have_text("34")
    expect(tab["#deck-line"]).to_have_text(f"Briscola: {suit}")
    expect(tab["#open-last"]).to_be_disabled()
    tab["#show-hand"].click()
    assert tab.cards("#top-hand") == deal[1:6:2]

    tab.hold_trick()
    [answer] = tab.cards("#top-played")
    game = Reference(deal).play(deal[0]).play(answer)
    assert tab.cards("#trick .winner") == [game.moves[game.seat]]
    expect(tab["#hand [aria-disabled=false]"]).to_have_count(0)
    tab["#open-last"].click()
    assert tab.cards("#last") == game.moves
    tab.close_dialog()
    tab.release_trick()
    tab.wait()
    assert sorted(tab.cards("#hand")) == sorted(game.hands[0])
    expect(tab["#you-score .unseen"]).to_have_text(f"{game.points[0]} points")
    expect(tab["#their-score .unseen"]).to_have_text(f"{game.points[1]} points")
    tab["#open-last"].click()
    assert tab.cards("#last") == game.moves
    tab.close_dialog()

    tab.choose(score="hide")
    expect(tab["#you-score"]).not_to_contain_text("points")
    tab.hold_trick()
    expect(tab["#status"]).not_to_contain_text("points")
    tab.release_trick()

    tab.play(15)
    tab.wait()
    expect(tab["#deck-line"]).to_have_text("Deck empty · exact endgame")
    expect(tab[f"#trump-token use[href='#suit-{deal[39][1]}']"]).to_be_visible()
    expect(tab["#stack"]).to_be_hidden()
    tab.page.route("**/api/*", lambda route: route.abort())
    tab.finish()
    expect(tab["#you-score"]).to_contain_text("points")
    expect(tab["#result-report"]).to_contain_text("the deal was known")
    assert tab.sent("/api/results") == []


def test_sixty_each_is_a_draw(open_tab):
    drawn = next(game for game in map(random_game, range(1000)) if game.points == [60, 60])
    tab = open_tab("/" + link_to(drawn))
    expect(tab["#result-title"]).to_have_text("A draw")
    expect(tab["#result-score"]).to_have_text("60–60")


def test_leaving_in_mid_game_asks_first(open_tab):
    tab = open_tab("/?level=expert")
    tab.wait()
    tab["#new-game"].click()
    expect(tab["#message"]).to_be_hidden()
    tab.play()
    tab.wait()
    hand = tab.cards("#hand")

    tab["#new-game"].click()
    tab.page.get_by_role("button", name="Keep playing").click()
    tab.open_file(record_of(random_game(1)))
    expect(tab["#message-title"]).to_have_text("Leave this game?")
    tab.close_dialog()
    assert tab.cards("#hand") == hand

    tab["#new-game"].click()
    tab.page.get_by_role("button", name="Leave the game").click()
    expect(tab["#deck-count"]).to_have_text("34")


def test_the_first_load_is_at_most_300_kb(open_tab):
    tab = open_tab(fresh=True)
    tab.wait()
    sizes = {request.url: request.sizes() for request in tab.requests}
    assert any(url.endswith("/art/decks/south.svg") for url in sizes)
    assert 20_000 < sum(size["responseBodySize"] + size["responseHeadersSize"] for size in sizes.values()) <= 300_000
