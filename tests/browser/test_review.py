"""Hints, the review, second tries, files and links."""

import json
import re

import pytest
from playwright.sync_api import expect
from reference import Reference, random_game

from browser.tab import DESKTOP, link_to, record_of

SLIPS = {"inaccuracy", "mistake", "blunder"}


def percent(locator):
    return int(re.search(r"[-+]?\d+", locator.inner_text().replace("−", "-"))[0])


def position(game, plies):
    earlier = Reference(game.deal)
    for card in game.moves[:plies]:
        earlier.play(card)
    return earlier


def test_a_hint_shows_the_advice_and_keeps_the_result_back(open_tab):
    tab = open_tab()
    tab.wait()
    hand = tab.cards("#hand")
    with tab.page.expect_response("**/api/advice") as response:
        tab["#hint"].click()
    advice = response.value.json()
    [asked] = tab.sent("/api/advice")
    assert {**asked, "hand": sorted(asked["hand"])} == {
        "hand": sorted(hand),
        "briscola": tab.cards("#face-up")[0],
        "moves": [],
    }
    expect(tab[".chance"]).to_have_count(3)
    assert tab.cards(".advised") == [advice["best"]]
    for option in advice["cards"]:
        shown = percent(tab[".chance"].nth(hand.index(option["card"])))
        assert shown == pytest.approx(100 * option["chance"], abs=0.51)
    tab.play()
    expect(tab[".chance"]).to_have_count(0)
    tab.finish()
    expect(tab["#result-report"]).to_contain_text("you asked for a hint")
    assert tab.sent("/api/results") == tab.sent("/api/review") == []


@pytest.mark.parametrize("seat", [0, 1])
def test_the_review_and_a_second_try(open_tab, seat):
    game = random_game(7)
    tab = open_tab("/?level=expert" + link_to(game, seat), size=DESKTOP)
    expect(tab["#you-score .unseen"]).to_have_text(f"{game.points[seat]} points")
    assert [request.url for request in tab.requests if request.method == "POST"] == []
    with tab.page.expect_response("**/api/review") as response:
        tab["#ask-review"].click()
    review = response.value.json()
    assert tab.sent("/api/review") == [record_of(game, player_seat=seat)]

    expect(tab["#verdict"]).to_have_text(re.compile(r"^[^.]+\.$"))
    expected = [review["accuracy"][seat], review["accuracy"][1 - seat], (100 - 200 * seat) * review["luck"]]
    assert [percent(figure) for figure in tab["#figures dd"].all()[:3]] == pytest.approx(expected, abs=0.51)
    slips = [move for move in review["moves"] if move["grade"] in SLIPS]
    yours = [move for move in slips if move["seat"] == seat]
    expect(tab["#graph .yours"]).to_have_count(len(yours))
    expect(tab["#graph .theirs"]).to_have_count(len(slips) - len(yours))
    assert tab["#graph :is(.lucky, .unlucky)"].count() >= 2
    assert tab.cards("#step")[:3] == game.deal[seat:6:2]

    slip = yours[0]
    for _ in range(slip["trick"]):
        tab["#next-trick"].click()
    row = f"#step .turn:has([data-card='{slip['card']}'])"
    assert (tab.cards(f"{row} .played"), tab.cards(f"{row} .better")) == ([slip["card"]], [slip["best"]])
    expect(tab[f"{row} .grade"]).to_contain_text(slip["grade"].title())

    before = position(game, game.moves.index(slip["card"]))
    for card, feedback in ((slip["card"], "the card you played before"), (slip["best"], "Well found!")):
        tab["#moments .button"].first.click()
        tab.wait()
        assert sorted(tab.cards("#hand")) == sorted(before.hand)
        assert not any(tab.cards("#ai-hand"))
        expect(tab[".chance, .advised"]).to_have_count(0)
        tab[f"#hand .place:has([data-card='{card}'])"].click()
        tab.wait()
        expect(tab["#status-note"]).to_contain_text(feedback)
        if card == slip["best"]:
            tab.finish()
            expect(tab["#result-report"]).to_contain_text("second try")
        tab["#to-review"].click()
    tab["#to-table"].click()
    assert tab.save()["moves"] == game.moves
    assert (len(tab.sent("/api/review")), tab.sent("/api/results")) == (1, [])


def test_the_verdict_is_from_the_players_seat(run_js):
    cases = [  # seat 0's result and luck, each seat's loss, then the verdict for each seat
        (0, -0.4, [0.0, 0.0], "lost_by_cards", "won_with_cards"),
        (0, -0.4, [0.3, 0.3], "lost_by_both", "won_by_cards"),
        (0, 0.3, [0.6, 0.0], "lost_by_play", "won_against_cards"),
        (1, 0.0, [0.0, 0.1], "won_even", "lost_even"),
        (0.5, 0.3, [0.0, 0.0], "drew_lucky", "drew_unlucky"),
        (None, 0.3, [0.0, 0.0], "unfinished", "unfinished"),
    ]
    reviews = [{"result": result, "luck": luck, "loss": loss, "moves": []} for result, luck, loss, *_ in cases]
    script = "(m, reviews) => reviews.map((review) => [0, 1].map((seat) => m.verdictOf(review, seat)))"
    assert run_js("state/review", script, reviews) == [list(case[3:]) for case in cases]
    one_blunder = {**reviews[0], "moves": [{"seat": 0, "grade": "blunder"}]}
    assert run_js("state/review", script, [one_blunder]) == [["lost_by_both", "won_with_cards"]]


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
    tab = open_tab()
    tab.play(14)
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
    game = random_game(6, plies=10)
    spelt = [{"Ad": "asso di denari", "Kc": "Rey de Copas"}.get(card, card) for card in game.deal]
    tab = open_tab("/?level=expert")
    tab.open_file(record_of(game, deal=spelt, moves=["10 of spoons"]))
    tab["#message-yes"].click()
    expect(tab["#message[open]"]).to_contain_text("The server couldn’t read the game")
    tab["#message-no"].click()

    tab.open_file(record_of(game, deal=spelt, player_seat=1))
    tab["#message-yes"].click()
    expect(tab["#verdict"]).to_contain_text("The game isn’t over")
    tab.page.get_by_role("button", name="Continue the game").click()
    tab.wait()
    assert sorted(tab.cards("#hand")) == sorted(game.hands[1])
