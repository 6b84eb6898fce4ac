"""The review."""

import re

import pytest
from playwright.sync_api import expect
from reference import random_game

from browser.tab import DESKTOP, link_to, record_of

SLIPS = {"inaccuracy", "mistake", "blunder"}


def percent(locator):
    return int(re.search(r"[-+]?\d+", locator.inner_text().replace("−", "-"))[0])


@pytest.mark.parametrize("seat", [0, 1])
def test_the_review(open_tab, seat):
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
