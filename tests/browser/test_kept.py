"""What the tab's history entry keeps: a reload loses nothing, and gains nothing."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect
from reference import random_game

from browser.tab import link_to, near_the_end

SAMPLE = json.loads((Path(__file__).parents[1] / "samples" / "history-entry-v1.json").read_text())


def reload(tab):
    """Reload, which must ask nothing."""
    assert tab.page.evaluate("dispatchEvent(new Event('beforeunload', { cancelable: true }))")
    tab.page.reload()


def entry_of(tab):
    return tab.page.evaluate("history.state")


def results_of(tab):
    return [request for request in tab.requests if request.url.endswith("/api/results")]


def test_a_reload_keeps_the_move_just_made_and_the_match(open_tab):
    tab = open_tab("/?match=2&level=expert")
    tab.wait()
    tab["#new-game"].click()
    tab["#message-yes"].click()
    expect(tab["#their-wins .won"]).to_have_count(1)
    tab.wait()
    played, *held = tab.cards("#hand")
    tab.hold_trick()
    tab["#open-help"].click()
    reload(tab)
    tab.wait()
    assert set(held) < set(tab.cards("#hand")) and played not in tab.cards("#hand")
    expect(tab["#deck-count"]).to_have_text("32")
    expect(tab["#their-wins .won"]).to_have_count(1)
    expect(tab["#tally"]).to_contain_text("1 L")


def test_a_reload_does_not_deal_a_link_again(open_tab):
    tab = open_tab("/?level=expert" + link_to(random_game(1, 0)))
    tab.play()
    tab.wait()
    reload(tab)
    tab.wait()
    expect(tab["#deck-count"]).to_have_text("32")


def test_a_reloaded_game_counts_once_and_remembers_show_hand_but_not_the_tabs_number(open_tab):
    tab = open_tab(entry=near_the_end())
    tab.wait()
    tab["#show-hand"].click()
    reload(tab)
    tab.finish()
    expect(tab["#result-report"]).to_have_text("Result sent.")
    [result] = tab.sent("/api/results")
    assert result["show_hand"]
    assert str(result["tab"]) not in json.dumps(entry_of(tab))
    tally = tab["#tally"].inner_text()
    reload(tab)
    expect(tab["#result-report"]).to_have_text("Result sent.")
    assert (len(results_of(tab)), tab["#tally"].inner_text()) == (1, tally)


@pytest.mark.parametrize(("button", "reason"), [("#hint", "asked for a hint"), ("#save-game", "the deal was known")])
def test_a_reload_does_not_make_a_game_count_again(open_tab, button, reason):
    tab = open_tab(entry=near_the_end())
    tab.wait()
    tab[button].dispatch_event("click")
    reload(tab)
    tab.finish()
    expect(tab["#result-report"]).to_contain_text(reason)
    assert results_of(tab) == []


def test_a_result_that_was_on_its_way_is_sent_after_leaving_and_coming_back(open_tab, site):
    before = site.http.get("/api/record").json()["games"]
    tab = open_tab(entry=near_the_end())
    tab.page.route("**/api/results", lambda route: None, times=1)
    tab.finish()
    expect(tab["#result-report"]).to_have_text("Sending the result…")
    tab["#next-game"].click()
    tab.page.goto("/record")
    with tab.page.expect_response("**/api/results"):
        tab.page.go_back()
    first, second = results_of(tab)
    assert first.headers["idempotency-key"] == second.headers["idempotency-key"]
    assert first.post_data_json["tab"] != second.post_data_json["tab"]
    assert site.http.get("/api/record").json()["games"] == before + 1


def test_a_duplicated_tab_sends_no_second_result(open_tab, site):
    before = site.http.get("/api/record").json()["games"]
    tab = open_tab(entry=near_the_end())
    entry = entry_of(tab)
    copy = open_tab(entry=entry)
    copy.finish()
    expect(copy["#result-report"]).to_have_text("Result sent.")
    tab.page.wait_for_function("() => history.state.slots.solo.value.round.unrated")
    tab.finish()
    expect(tab["#result-report"]).to_contain_text("also played in another tab")
    assert results_of(tab) == []

    # A copy that was asleep hears nothing. The server knows its key.
    asleep = open_tab(entry=entry)
    asleep.finish()
    expect(asleep["#result-report"]).to_have_text("Result sent.")
    assert site.http.get("/api/record").json()["games"] == before + 1


def test_an_entry_of_the_first_version_opens(open_tab):
    tab = open_tab("/?match=2#real", entry=SAMPLE)
    expect(tab["#status-line"]).to_have_text("What do you play?")
    assert tab.cards("#hand") == ["3c", "7b", "2d"]
    tab["#new-game"].click()
    tab["#message-yes"].click()
    expect(tab["#deck-count"]).to_have_text("28")
    assert tab[".wins .won"].count() == 1
    [unsent] = SAMPLE["slots"]["solo"]["value"]["results"]
    assert results_of(tab)[0].headers["idempotency-key"] == unsent["key"]


def damaged(path, value):
    entry = json.loads(json.dumps(SAMPLE))
    *parents, last = path.split(".")
    part = entry
    for name in parents:
        part = part[name]
    part[last] = value
    return entry


@pytest.mark.parametrize(
    ("address", "entry"),
    [
        ("/", "text"),
        ("/", damaged("slots.solo.version", 2)),
        ("/", damaged("slots.solo.value.game.moves", ["Ad", "Ad"])),
        ("/#real", {"slots": {"real": damaged("slots.real.value.entries", ["Ks", "Ks"])["slots"]["real"]}}),
    ],
    ids=["no object", "newer", "illegal move", "real game"],
)
def test_a_damaged_entry_gives_a_new_game_and_a_notice(open_tab, address, entry):
    tab = open_tab(address, entry=entry)
    expect(tab["#message[open]"]).to_contain_text("The game couldn’t be restored")
    tab.close_dialog()
    tab.wait()
    expect(tab["#deck-count"]).to_have_text("34")
    assert entry_of(tab)["slots"]["solo"]["value"]["tally"]["win"] == 0


def test_no_field_of_an_entry_is_taken_on_trust(run_js):
    def leaves(value, path):
        if isinstance(value, dict):
            return [leaf for name, part in value.items() for leaf in leaves(part, f"{path}.{name}")]
        return [path]

    # A record's level and names are optional, and are passed over if they can't be used.
    paths = leaves(SAMPLE["slots"]["solo"]["value"], "slots.solo.value")
    paths = [path for path in paths if not path.endswith(("game.level", "game.players"))]
    values = [damaged(path, {"odd": 1})["slots"]["solo"]["value"] for path in paths]
    script = "({ read }, values) => values.map((value) => { try { return !!read(value) } catch { return false } })"
    assert len(paths) > 20
    assert run_js("solo/saved", script, [SAMPLE["slots"]["solo"]["value"], *values]) == [True] + [False] * len(paths)


def test_a_real_games_hand_and_names_stay_out_of_the_address_and_the_history(open_tab, site):
    tab = open_tab("/#real=briscola&v=1&me=0&name=Anna&name=Bruno&log=Ks.Ad")
    expect(tab.page).to_have_url(f"{site.url}/#real")
    addresses, entries = set(), tab.page.evaluate("history.length")
    tab.page.on("framenavigated", lambda frame: addresses.add(frame.url))
    for card in ("3c", "7b"):
        tab[f"#picker [data-card='{card}']"].click()
    reload(tab)
    expect(tab["#their-name"]).to_have_text("Bruno")
    assert tab.cards("#hand") == ["Ad", "3c", "7b"]
    assert (addresses, tab.page.evaluate("history.length")) == ({f"{site.url}/#real"}, entries)
    tab["#new-game"].click()
    expect(tab.page).to_have_url(f"{site.url}/")
    assert "Anna" not in json.dumps(entry_of(tab))
