"""A server that is down, slow, busy or cut down."""

import re
import time

from playwright.sync_api import expect
from reference import random_game
from serving import serving

from browser.tab import link_to, near_the_end


def busy_once(tab, path, status):
    """Answer the first request to a path with Retry-After: 2. Returns a list of the times of all its requests."""
    times = []

    def answer(route):
        times.append(time.monotonic())
        if len(times) == 1:
            route.fulfill(status=status, headers={"Retry-After": "2"}, json={"detail": "busy"})
        else:
            route.continue_()

    tab.page.route(f"**{path}", answer)
    return times


def test_a_server_that_drops_in_mid_game_loses_nothing(open_tab, site):
    tab = open_tab(entry=near_the_end(random_game(1, 26)))
    tab.play()
    tab.wait()
    asked = len(tab.sent("/api/move"))
    site.kill()
    try:
        tab.play_into_trouble()
        expect(tab["#status"]).to_contain_text("The server isn’t answering")
        expect(tab["#status"]).to_contain_text(re.compile(r"Your game is safe\. Trying again in [248] s"))
        expect(tab["#hand [aria-disabled=false]"]).to_have_count(0)
        assert tab.cards("#top-played") == []
        first, *repeats = tab.sent("/api/move")[asked:]
        assert repeats
        assert all(repeat == first for repeat in repeats)
    finally:
        site.start()
    tab.finish()
    expect(tab["#result-report"]).to_have_text("Result sent.")
    assert tab.save()["moves"][: len(first["moves"])] == first["moves"]
    assert {move["level"] for move in tab.sent("/api/move")} == {"champion"}


def test_retry_after_is_honoured_for_moves_and_results(open_tab):
    tab = open_tab(entry=near_the_end(random_game(1, 30)))
    moves, results = busy_once(tab, "/api/move", 429), busy_once(tab, "/api/results", 503)
    tab.play()
    expect(tab["#status"]).to_contain_text("The server is busy")
    tab.finish()
    expect(tab["#result-report"]).to_have_text("Result sent.")
    assert moves[1] - moves[0] >= 1.9
    assert len(results) == 2
    assert results[1] - results[0] >= 1.9


def test_a_slow_answer_is_announced_and_a_wrong_card_is_not_played(open_tab):
    tab = open_tab("/?level=expert")
    waiting = []
    tab.page.route("**/api/move", lambda route: waiting.append(route), times=1)
    tab.wait()
    [yours, *_] = tab.cards("#hand")
    tab.page.evaluate("window.holding = true")
    tab.play()
    expect(tab["#status"]).to_contain_text("The server is slow")
    waiting[0].fulfill(json={"card": yours})
    expect(tab["#trick .winner"]).to_be_visible()
    first, second = tab.sent("/api/move")
    assert first == second
    assert tab.cards("#top-played")[0] in first["hand"]
    expect(tab["#status"]).not_to_contain_text("server")


def test_the_wait_counts_down_and_the_next_try_has_the_level_now_set(open_tab):
    tab = open_tab()

    def champion_is_busy(route):
        if route.request.post_data_json["level"] == "champion":
            route.fulfill(status=503, headers={"Retry-After": "120"}, json={"detail": "busy"})
        else:
            route.continue_()

    tab.page.route("**/api/move", champion_is_busy)
    tab.play_into_trouble()
    expect(tab["#status"]).to_contain_text(re.compile(r"Trying again in 11\d s"))
    with tab.page.expect_response("**/api/move"):
        tab["#try-now"].click()
    expect(tab["#status"]).to_contain_text("The server is busy")
    tab.choose(level="expert")
    tab.wait()
    assert [move["level"] for move in tab.sent("/api/move")][:3] == ["champion", "champion", "expert"]
    expect(tab["#try-now"]).to_be_hidden()


def test_cards_that_do_not_load_are_explained_and_then_come(open_tab):
    tab = open_tab("/art/icon.svg")
    tab.page.route("**/art/decks/south.svg", lambda route: route.fulfill(status=503))
    tab.page.goto("/?lang=it")
    expect(tab["#loading h1"]).to_have_text("Il server non risponde")
    expect(tab["#loading"]).to_be_visible()
    tab.page.unroute("**/art/decks/south.svg")
    assert tab.wait() == "turn"


def test_scripts_that_do_not_load_are_explained(open_tab):
    tab = open_tab("/art/icon.svg")
    tab.page.route("**/js/state/session.js", lambda route: route.fulfill(status=503))
    tab.page.goto("/")
    tab.page.evaluate("document.getAnimations().forEach((animation) => animation.finish())")
    expect(tab.page.get_by_text("reload the page")).to_be_visible()


def test_a_result_is_sent_once_the_server_is_back_and_counts_once(open_tab, site):
    before = site.http.get("/api/record").json()["games"]
    tab = open_tab(entry=near_the_end())
    tab.page.route("**/api/results", lambda route: route.fulfill(status=502, headers={"Retry-After": "600"}))
    tab.finish()
    expect(tab["#result-report"]).to_contain_text("Not sent yet")

    def lose_the_answer(route):
        assert route.fetch().status == 204
        route.abort()

    tab.page.unroute("**/api/results")
    tab.page.route("**/api/results", lose_the_answer, times=1)
    tab["#send-now"].click()
    expect(tab["#result-report"]).to_have_text("Result sent.")
    copies = [request for request in tab.requests if request.url.endswith("/api/results")]
    [(key, _)] = {(request.headers["idempotency-key"], request.post_data) for request in copies}
    assert (len(copies), len(key)) == (3, 32)
    assert site.http.get("/api/record").json()["games"] == before + 1


def test_a_review_that_does_not_come_leaves_the_game(open_tab):
    tab = open_tab("/" + link_to(random_game(1)))
    tab.page.route("**/api/review", lambda route: route.abort())
    tab["#ask-review"].click()
    expect(tab["#message"]).to_contain_text("Your game is safe")


def test_a_server_with_no_analysis_no_games_and_an_agent_that_plays_every_card(open_tab, tmp_path):
    with serving(tmp_path, "--no-analysis", "--agent", "heuristic") as server:
        tab = open_tab(f"{server.url}/record")
        expect(tab["#headline"]).to_have_text("No games have been recorded yet.")
        expect(tab["#details"]).to_be_hidden()
        tab.page.goto(f"{server.url}/")
        tab.play(18)
        tab.wait()
        expect(tab["#deck-line"]).to_have_text("Deck empty")
        expect(tab["#hint"]).to_be_hidden()
        tab.finish()
        assert len(tab.sent("/api/move")) == 20
        expect(tab["#next-game"]).to_be_visible()
        expect(tab["#ask-review"]).to_be_hidden()
