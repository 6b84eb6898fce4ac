"""Saved games and links, from the player's side."""

import json
import re
from datetime import datetime, timedelta

from playwright.sync_api import expect
from reference import Reference, random_game

from browser.tab import link_to, near_the_end, record_of


def test_links_carry_the_game_or_the_deal_in_the_fragment(open_tab, site):
    game = random_game(4)
    tab = open_tab("/?level=club&pace=fast", permissions=["clipboard-read", "clipboard-write"])
    tab.open_file(record_of(game, player_seat=1))
    links = []
    for button in ("#link-game", "#link-deal"):
        tab[button].click()
        expect(tab[button]).to_contain_text("Link copied")
        links.append(tab.page.evaluate("navigator.clipboard.readText()"))
    assert links == [f"{site.url}/?level=club{link_to(shared, 1)}" for shared in (game, Reference(game.deal))]

    tab.page.evaluate("delete Navigator.prototype.clipboard")
    tab["#link-deal"].click()
    expect(tab["#message input"]).to_have_value(links[1])

    tab.page.goto(links[1])
    tab.wait()
    assert tab.cards("#hand") == game.deal[1:6:2]
    tab["#new-game"].click()
    expect(tab.page).to_have_url(f"{site.url}/?level=club")
    tab.page.goto(links[0][:-7])
    expect(tab["#message"]).to_contain_text("cut off or damaged")


def test_a_game_saved_in_the_middle_goes_on_but_sends_no_result(open_tab):
    tab = open_tab(entry=near_the_end(random_game(1, 30)))
    tab.play()
    tab.wait()
    hand = tab.cards("#hand")
    tab["#open-menu"].click()
    record = tab.save("#save-game")
    tab.page.keyboard.press("Escape")
    tab.finish()
    expect(tab["#result-report"]).to_contain_text("the deal was known")

    tab.open_file(json.dumps(record, indent=1).replace("\n", "\r\n").encode("utf-16"))
    expect(tab["#result"]).to_be_hidden()
    tab.wait()
    assert tab.cards("#hand") == hand
    tab.finish()
    assert tab.save()["moves"][: len(record["moves"])] == record["moves"]
    assert tab.sent("/api/results") == []


def test_a_bad_file_names_its_cause_as_text_and_leaves_the_game_alone(open_tab):
    game = random_game(6)
    tab = open_tab("/?lang=it")
    tab.wait()
    hand = tab.cards("#hand")
    for content, cause in [
        (b"x" * 5_000_000, "Supera i 64 KB"),
        (record_of(game, moves=[*game.moves[:2], game.deal[39]]), "Nella presa 2"),
        (record_of(game, moves=["<b>re</b>"]), "«<b>re</b>»"),
    ]:
        tab.open_file(content)
        expect(tab["#message[open]"]).to_contain_text(cause)
        tab["#message-no"].click()
    assert tab.cards("#hand") == hand
    assert tab.sent("/api/review") == []


def test_other_spellings_open_through_a_review(open_tab):
    game = random_game(6, 10)
    spelt = [{"Ad": "asso di denari", "Kc": "Rey de Copas"}.get(card, card) for card in game.deal]
    tab = open_tab("/?level=expert")
    tab.open_file(record_of(game, deal=spelt, moves=["10 of spoons"]))
    tab["#message-yes"].click()
    expect(tab["#message[open]"]).to_contain_text("The server couldn’t read the game")
    tab["#message-no"].click()

    tab.open_file(record_of(game, deal=spelt, player_seat=1))
    tab["#message-yes"].click()
    tab.page.get_by_role("button", name="Continue the game").click()
    tab.wait()
    assert sorted(tab.cards("#hand")) == sorted(game.hands[1])


def test_a_saved_game_goes_on_at_its_own_level(open_tab):
    tab = open_tab("/?level=beginner")
    tab.play(2)
    tab.wait()
    tab["#open-menu"].click()
    record = tab.save("#save-game")

    tab = open_tab()
    tab.open_file(record)
    expect(tab["#level"]).to_have_text("Beginner")
    tab.play(2)
    tab.wait()
    assert {move["level"] for move in tab.sent("/api/move")} == {"beginner"}


def test_saves_of_one_day_have_names_of_their_own(open_tab):
    tab = open_tab("/" + link_to(random_game(1)), timezone_id="UTC")
    names = []
    for seconds in (0, 1):
        tab.page.clock.set_fixed_time(datetime.fromisoformat("2025-03-14T21:05:07Z") + timedelta(seconds=seconds))
        with tab.page.expect_download() as download:
            tab["#save-result"].click()
        names.append(download.value.suggested_filename)
    assert names == ["briscola-2025-03-14-210507.json", "briscola-2025-03-14-210508.json"]


def test_a_friends_game_link_speaks_to_an_onlooker(open_tab):
    game = next(game for game in map(random_game, range(100)) if game.points[0] > 60)
    tab = open_tab("/" + link_to(game))
    expect(tab["#result-title"]).to_have_text("The player wins")
    expect(tab["#result-kicker"]).to_have_text("A shared game")
    assert not re.search(r"\byou\b", tab["#table"].inner_text(), re.IGNORECASE)
    tab.page.goto("/" + link_to(game, seat=1))
    expect(tab["#result-title"]).to_have_text("BriscolAI wins")
    tab["#same-deal"].click()
    expect(tab["#you-name"]).to_have_text("You")


def test_the_servers_refusal_is_told_in_the_pages_language(open_tab):
    tab = open_tab("/?lang=es")
    tab.open_file(record_of(random_game(6), moves=["10 of spoons"]))
    tab["#message-yes"].click()
    expect(tab["#message[open]"]).to_contain_text("El servidor no pudo leer la partida")
    assert "spoons" not in tab["#message"].inner_text()
    tab["#message summary"].click()
    expect(tab["#message [lang=en]"]).to_be_visible()
    expect(tab["#message [lang=en]"]).to_contain_text("spoons")


def test_a_game_is_saved_and_shared_with_the_level_that_played_it(open_tab):
    tab = open_tab("/?level=beginner", entry=near_the_end(random_game(1, 30)))
    tab.play()
    tab.wait()
    tab.choose(level="champion")
    tab.finish()
    expect(tab["#result-report"]).to_contain_text("only Champion games count")
    expect(tab["#level"]).to_have_text("Beginner")
    record = tab.save()
    assert (record["level"], sorted(record["players"])) == ("beginner", ["", "BriscolAI (Beginner)"])
    tab.page.evaluate("delete Navigator.prototype.clipboard")
    tab["#link-game"].click()
    expect(tab["#message input"]).to_have_value(re.compile(r"\?level=beginner#game="))
    assert tab.sent("/api/results") == []


def test_a_record_keeps_its_names_and_stand_ins(open_tab):
    record = record_of(random_game(1), player_seat=1, friends=True, players=["<b>Ada", "Bruno"], stand_in=[38])
    tab = open_tab()
    tab.open_file(record)
    expect(tab["#their-name"]).to_have_text("<b>Ada")
    tab.page.reload()
    assert tab.save() == record
