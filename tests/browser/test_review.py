"""What the review screen says and draws."""

import re

import pytest
from playwright.sync_api import expect
from reference import random_game

from briscola.analysis import reasons, steps
from briscola.analysis.verdict import SENTENCES, Verdict, Voice
from browser.tab import DESKTOP, link_to, record_of

SLIPS = {"inaccuracy", "mistake", "blunder"}
UNFILLED = re.compile(r"\b(undefined|NaN|null)\b|\{\w+\}")
EVERY_TRICK = """() => {
    const next = document.getElementById("next-trick"), pages = [];
    while (next.getAttribute("aria-disabled") !== "true") {
        next.click();
        const rows = [...document.querySelectorAll("#step .turn")];
        const tooWide = [document.documentElement, ...rows].some((box) => box.scrollWidth > box.clientWidth + 1);
        const text = document.getElementById("step").textContent;
        pages.push({ rows: rows.map((row) => row.textContent), text, tooWide });
    }
    return pages;
}"""


def numbers(locator):
    return [float(re.search(r"[-+]?[\d.]+", text.replace("−", "-"))[0]) for text in locator.all_inner_texts()]


def ask(tab, button="#ask-review", route="/api/review"):
    with tab.page.expect_response(f"**{route}") as response:
        tab[button].click()
    expect(tab["#ledger .term"].first).to_be_visible()
    return response.value.json()


def review_own(open_tab, game, seat, address="/", **options):
    tab = open_tab(address, **options)
    tab.open_file(record_of(game, rules=game.rules, player_seat=seat))
    return tab, ask(tab)


@pytest.mark.parametrize(("rules", "seat"), [("briscola", 1), ("brisca-pairs", 2)])
def test_the_page_shows_the_servers_review_from_the_players_side(open_tab, rules, seat):
    game, side = random_game(7, rules=rules), seat % 2
    tab, review = review_own(open_tab, game, seat, size=DESKTOP)
    expect(tab["#verdict"]).to_have_text(review["verdict"][side]["text"])

    ledger, sign = review["ledger"], 100 - 200 * side
    terms = [
        sign * ledger["cards"],
        sign * ledger["guesses"],
        -100 * ledger["slips"][side],
        100 * ledger["slips"][1 - side],
    ]
    shown = numbers(tab["#ledger b"])
    assert shown == pytest.approx(terms, abs=1)
    assert numbers(tab["#ledger-sum"])[0] + sum(shown) == 100 * abs(side - review["result"])
    widths = [bar.bounding_box()["width"] for bar in tab["#ledger .length"].all()]
    assert [width / max(widths) for width in widths] == pytest.approx(
        [abs(term) / max(map(abs, terms)) for term in terms], abs=0.02
    )
    own = review["seats"][seat]
    expect(tab["#accuracy > div"]).to_have_count(game.seats)
    if own["accuracy"] is None:
        expect(tab["#accuracy dd"].first).to_have_text(f"–too few real choices ({own['choices']})")
    else:
        assert numbers(tab["#accuracy b"].first) == pytest.approx([own["accuracy"]], abs=0.51)
        expect(tab["#accuracy dd"].first).to_contain_text(f"in {own['choices']} real choices")

    noted = [step for step in review["steps"] if step["note"]]
    slips = [move for move in review["moves"] if move["label"] in SLIPS]
    expect(tab["#graph .mark"]).to_have_count(len(noted))
    expect(tab["#moments .jump"]).to_have_count(len(noted))
    expect(tab["#graph .yours"]).to_have_count(sum(move["seat"] % 2 == side for move in slips))
    expect(tab["#moments .button"]).to_have_count(sum(move["seat"] == seat for move in slips))
    assert set(tab.cards("#step")[:3]) == set(game.deal[seat : 3 * game.seats : game.seats])

    rows = [row for page in tab.page.evaluate(EVERY_TRICK) for row in page["rows"]]
    notes = {step["move"]: step["note"] for step in noted if step["note"]["code"] != "slip"}
    for place, (move, row) in enumerate(zip(review["moves"], rows, strict=True)):
        assert ("Best" in row) == (move["label"] == "best")
        assert ("Game as good as decided" in row) == (move["label"] == "decided")
        for words in filter(None, (move["reason"], notes.get(place))):
            assert words["text"][1:] in row

    moved = [None if step["move"] is None else review["moves"][step["move"]] for step in noted]
    slip = next(move for move in moved if move in slips and not move["best"].startswith("x"))
    tab["#moments .jump"].nth(moved.index(slip)).click()
    row = f"#step .turn:has(.played [data-card='{slip['card']}']):has(.better)"
    assert (tab.cards(f"{row} .played"), tab.cards(f"{row} .better")) == ([slip["card"]], [slip["best"]])


def test_a_certain_draw_is_called_a_draw(open_tab):
    game = next(game for seed in range(2000) if (game := random_game(seed)).points[0] == 60)
    tab, _ = review_own(open_tab, game, 0)
    expect(tab["#verdict"]).to_contain_text("draw")
    last = tab.page.evaluate(EVERY_TRICK)[-1]["rows"]
    assert [("Draw" in row, "50%" in row) for row in last] == [(True, False)] * 2


@pytest.mark.parametrize(("language", "you"), [("en", "[Yy]our?"), ("it", "[Tt]u|tuoi|tu[ae]"), ("es", "[Tt][uú]s?")])
def test_an_onlookers_review_fits_a_small_phone_and_calls_nobody_you(open_tab, language, you):
    tab = open_tab(f"/?lang={language}{link_to(random_game(7))}", size=(320, 568))
    ask(tab)
    pages = tab.page.evaluate(EVERY_TRICK)
    text = " ".join([tab["#review"].inner_text(), *(page["text"] for page in pages)])
    assert not re.search(rf"\b({you})\b", text)
    assert not UNFILLED.search(text)
    assert not any(page["tooWide"] for page in pages)


def test_every_code_of_the_servers_has_its_words(run_js):
    english = run_js("lang/review/en", "(words) => words.en")
    notes = set(steps.TEXTS) - {"slip", "lucky_cards", "unlucky_cards"}  # a grade or a title says those
    for prefix, codes in (("reason", reasons.TEXTS), ("step", notes), ("verdict", [*SENTENCES, "probably"])):
        assert {key for key in english if key.startswith(f"{prefix}.")} == {f"{prefix}.{code}" for code in codes}


def test_the_page_words_every_verdict_as_the_command_line_does(run_js):
    names = ["Ada", "Bo", "Cy", "Di"]
    readers = [
        {"seat": 1, "names": names[:seats], "onlooker": onlooker} for seats in (2, 4) for onlooker in (False, True)
    ]
    cases = [
        (
            Verdict(
                "luck",
                code,
                (code,),
                Voice.of(1, len(one["names"]), one["names"] if one["onlooker"] else None),
                certain,
            ),
            one,
        )
        for code in SENTENCES
        for one in readers
        for certain in (True, False)
    ]
    script = "(words, cases) => cases.map((one) => Object.values(words.verdictWords(...one)).join(' '))"
    shown = run_js("review/view/words", script, [(verdict.to_dict(), reader) for verdict, reader in cases])
    assert shown == [verdict.text for verdict, _ in cases]


def test_a_match_gets_one_ledger_and_each_game_its_review(open_tab):
    tab = open_tab("/?match=2&level=expert")
    tab.finish()
    while "the match" not in tab["#result-match"].inner_text():
        tab.page.get_by_role("button", name="Next game").click()
        tab.finish()
    tab.page.route("**/api/review/match", lambda route: route.fulfill(status=500), times=1)
    tab["#review-match"].click()
    expect(tab["#verdict"]).to_contain_text("No review came")
    match = ask(tab, "#review-tabs [aria-pressed=true]", "/api/review/match")
    games = tab.sent("/api/review/match")[-1]["games"]
    assert [game["player_seat"] for game in games] == [number % 2 for number in range(len(games))]
    expect(tab["#verdict"]).to_have_text(match["verdict"][0]["text"])
    assert numbers(tab["#ledger-sum"])[0] + sum(numbers(tab["#ledger b"])) == pytest.approx(match["result"])
    expect(tab["#graph"]).to_be_hidden()
    expect(tab["#match-games .jump"]).to_have_count(len(games))

    first = ask(tab, "#match-games .jump >> nth=0")
    expect(tab["#verdict"]).to_have_text(first["verdict"][0]["text"])
    expect(tab["#review-score"]).to_have_text("You {} – {} BriscolAI".format(*first["points"]))
    tab["#moments .button"].first.click()
    tab.wait()
    slip = next(move for move in first["moves"] if move["seat"] == 0 and move["label"] in SLIPS)
    assert set(tab.cards("#hand")) == set(slip["chances"])
