"""A server that is still compiling its engine."""

from playwright.sync_api import expect


def test_the_page_says_that_briscolai_is_getting_ready_until_it_is(open_tab, site):
    config, held = {**site.http.get("/api/config").json(), "ready": False}, []
    tab = open_tab("/art/icon.svg")
    tab.page.route("**/api/config", lambda route: route.fulfill(json=config))
    tab.page.route("**/api/move", lambda route: held.append(route), times=1)
    tab.page.goto("/")
    tab.wait()
    expect(tab["#status-note"]).to_contain_text("BriscolAI is getting ready")
    expect(tab["#hint"]).to_be_disabled()
    with tab.page.expect_request("**/api/move"):
        tab.play()
    expect(tab["#status-line"]).to_have_text("BriscolAI is getting ready…")

    config["ready"] = True
    expect(tab["#status"]).not_to_contain_text("ready")
    held[0].continue_()
    tab.wait()
    expect(tab["#hint"]).to_be_enabled()
