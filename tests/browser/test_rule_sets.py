"""The exchange and four in pairs: whole games under every rule set, and what is particular to each."""

import re

import pytest
from playwright.sync_api import expect
from reference import Reference, random_game

from briscola import Game
from briscola.agents.names import load_agent
from browser.tab import DESKTOP, PHONE, SETTINGS, link_to, name_of, near_the_end, record_of, until_exchange

SPOTS = ["you", "right", "top", "left"]
# The size on the screen of a card's index. The cards' drawings are 200 wide.
INDEX_PX = """(card) => {
    const least = Number.parseFloat(getComputedStyle(card).getPropertyValue("--least-index"));
    return (least * card.offsetWidth) / 200;
}"""


def unordered(view):
    return {key: sorted(value) if key in {"hand", "partner"} else value for key, value in view.items()}


def expected_requests(record, level):
    """Each bot's own view at each of its moves. With two seats the browser plays the ending, as Python would."""
    game, seat, views = Reference(record["deal"], record["rules"]), record["player_seat"], []
    for move in record["moves"]:
        if game.seat != seat and (game.deck or game.seats == 4):
            is_partner = game.seat % 2 == seat % 2
            views.append(unordered({**game.view(), "level": "expert" if is_partner and level != "champion" else level}))
        elif game.seat != seat:
            [best] = load_agent("network").choose([Game(game.deal, game.moves, rules=game.rules).view()])
            assert move == str(best)
        game.play(move)
    return views, game


@pytest.mark.parametrize(
    ("rules", "size", "level"),
    [
        ("briscola", DESKTOP, "champion"),
        ("briscola", PHONE, "beginner"),
        ("brisca", PHONE, "champion"),
        ("briscola-pairs", PHONE, "beginner"),
        ("brisca-pairs", DESKTOP, "champion"),
    ],
)
def test_a_whole_game_sends_each_bot_its_own_view(open_tab, rules, size, level):
    tab = open_tab(f"/?level={level}&{SETTINGS[rules]}", size=size)
    tab.finish(exchange=True)
    assert tab["#deck-line"].text_content() == ("Deck empty" if "pairs" in rules else "Deck empty · exact endgame")

    record = tab.save()
    views, game = expected_requests(record, level)
    assert (record["rules"], record["level"], game.legal) == (rules, level, [])
    assert [unordered(move) for move in tab.sent("/api/move")] == views
    expect(tab["#you-score .unseen"]).to_have_text(f"{game.points[0]} points")
    expect(tab["#result-score"]).to_have_text(f"{max(game.points)}–{min(game.points)}")
    expect(tab["#result-report"]).to_contain_text(re.compile("result sent", re.IGNORECASE))
    assert len(tab.sent("/api/results")) == (rules == "briscola" and level == "champion")
    if size == PHONE:
        tab["#ask-review"].click()
        expect(tab["#verdict"]).to_be_visible()


def test_the_game_is_picked_by_its_name_and_stays_in_the_address(open_tab, site):
    tab = open_tab()
    tab.wait()
    expect(tab[".seat"]).to_have_count(1)
    tab.choose_game("brisca-pairs")
    expect(tab.page).to_have_url(f"{site.url}/?players=4&exchange=on")
    expect(tab["#deck-count"]).to_have_text("28")
    tab.play()
    tab.wait()
    assert tab.sent("/api/move")[0]["rules"] == "brisca-pairs"

    tab.choose_game("brisca")
    tab.page.get_by_role("button", name="Keep playing").click()
    expect(tab["#games [aria-current=true] strong"]).to_have_text("Brisca in pairs")
    expect(tab["#deck-count"]).to_have_text("24")


def test_in_pairs_the_table_shows_who_led_who_played_what_and_who_is_winning(open_tab):
    game = random_game(3, 27, "briscola-pairs")
    seat = game.seat
    best = max(
        game.table, key=lambda card: (card[1] == game.trump, card[1] == game.table[0][1], "24567JNK3A".index(card[0]))
    )
    tab = open_tab()
    tab.open_file(record_of(game, player_seat=seat))
    expect(tab["#left-seat"]).to_be_visible()
    tab.wait()
    assert [tab.cards(f"#{spot}-played") for spot in SPOTS] == [[], *([card] for card in game.table)]
    expect(tab["#trick [data-led=Led]"]).to_have_id("right-played")
    assert tab.cards("#trick .winning") == [best]
    winner = ["East", "North", "West"][game.table.index(best)]
    expect(tab["#status-note"]).to_have_text(f"{winner} is winning the trick.")
    expect(tab["#top-tag"]).to_have_text("NorthPartner")
    assert [tab.cards(f"#{spot}-hand") for spot in SPOTS[1:]] == [["", ""]] * 3

    with tab.page.expect_response("**/api/advice"):
        tab["#hint"].click()
    assert unordered(tab.sent("/api/advice")[0]) == unordered(game.view())
    expect(tab[".chance"]).to_have_count(3)

    # The last draw follows this trick, and turns up the partner's cards alone.
    [card, *_] = tab.cards("#hand")
    tab.play()
    tab.wait()
    partners = game.play(card).hands[(seat + 2) % 4]
    assert sorted(tab.cards("#top-hand") + tab.cards("#top-played")) == sorted(partners)
    assert not any(tab.cards("#left-hand") + tab.cards("#right-hand"))


def test_in_a_match_of_pairs_the_lead_goes_round_the_table(open_tab):
    tab = open_tab("/?players=4&level=expert&match=3")
    for spot in ("right", "top"):
        tab.wait()
        tab["#new-game"].click()
        tab.page.get_by_role("button", name="Forfeit").click()
        expect(tab["#trick [data-led=Led]"]).to_have_id(f"{spot}-played")
    expect(tab["#their-wins .won"]).to_have_count(2)


@pytest.mark.parametrize(("rules", "how"), [("brisca", "touch"), ("brisca", "X"), ("brisca-pairs", "Enter")])
def test_the_face_up_card_invites_the_exchange(open_tab, rules, how):
    game = until_exchange(rules)
    given, taken = game.legal[-1][1:], game.deck[-1]
    tab = open_tab("/?level=expert", **({"has_touch": True} if how == "touch" else {}))
    tab.wait()
    expect(tab["#exchange"]).to_be_hidden()
    tab.open_file(record_of(game, player_seat=game.seat))
    expect(tab["#exchange"]).to_have_accessible_name(f"Exchange the {name_of(given)} for the {name_of(taken)}")
    assert tab.cards(".to-give") == [given]
    if how == "touch":
        box = tab["#face-up .card"].bounding_box()
        tab.page.touchscreen.tap(box["x"] + 0.7 * box["width"], box["y"] + box["height"] / 2)
    elif how == "X":
        tab.page.keyboard.press("x")
    else:
        tab["#exchange"].press("Enter")
        expect(tab["#hand .place:focus"]).to_have_count(1)
    expect(tab["[role=log]"]).to_contain_text(f"You give the {name_of(given)} for the {name_of(taken)}.")
    tab.wait()
    assert (sorted(tab.cards("#hand")), tab.cards("#face-up")) == (sorted(game.play(f"x{given}").hand), [given])
    assert tab.sent("/api/move") == []


def test_a_bots_exchange_is_shown_and_spoken_and_its_card_stays_in_sight(open_tab):
    game = until_exchange("brisca-pairs")
    given, taken = game.legal[-1][1:], game.deck[-1]
    tab = open_tab("/?level=expert")
    answers = [{"exchange": given}, {"card": next(card for card in game.hand if card != given)}]
    tab.page.route("**/api/move", lambda route: route.fulfill(json=answers.pop(0)), times=2)
    tab.wait()
    tab.open_file(record_of(game, player_seat=(game.seat + 1) % 4))
    expect(tab["[role=log]"]).to_contain_text(f"West gives the {name_of(given)} for the {name_of(taken)}.")
    tab.wait()
    assert [card for card in tab.cards("#left-hand") if card] == [taken]
    assert tab.cards("#face-up") == [given]


def test_a_link_brings_its_rules(open_tab, site):
    game = next(game for seed in range(50) if len((game := random_game(seed, 42, "brisca-pairs")).moves) > 40)
    tab = open_tab("/" + link_to(game, seat=2))
    winners = "South and North" if game.points[0] > 60 else "East and West"
    expect(tab["#result-title"]).to_have_text(f"{winners} win")
    assert tab.save()["moves"] == game.moves
    tab["#next-game"].click()
    expect(tab.page).to_have_url(f"{site.url}/?players=4&exchange=on")


def test_the_card_offered_for_the_exchange_asks_what_it_is_for(open_tab):
    game = until_exchange("brisca-pairs", played=2)
    given, taken = game.legal[-1][1:], game.deck[-1]
    tab = open_tab("/?players=4&exchange=on&level=expert", entry=near_the_end(game, level="expert"))
    expect(tab["#status-note"]).to_have_text(re.compile(r"is winning the trick\. You may exchange\.$"))
    assert tab["#trick .card"].first.evaluate(INDEX_PX) >= 15
    entry = tab.page.evaluate("history.state")
    tab[".to-give"].click()
    expect(tab["#message[open]"]).to_contain_text(f"You may give the {name_of(given)} for the {name_of(taken)}")
    tab.close_dialog()
    assert sorted(tab.cards("#hand")) == sorted(game.hand)
    tab.page.keyboard.press(str(tab.cards("#hand").index(given) + 1))
    tab["#message"].get_by_role("button", name="Exchange").click()
    expect(tab[f"#face-up [data-card='{given}']"]).to_be_visible()

    tab = open_tab("/?players=4&exchange=on&level=expert", entry=entry)
    tab.wait()
    tab.page.evaluate("window.holding = true")
    tab[".to-give"].click()
    tab.page.get_by_role("button", name="Play it").click()
    expect(tab[f"#you-played [data-card='{given}']"]).to_be_visible()
