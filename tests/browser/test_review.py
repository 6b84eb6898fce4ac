"""What the review screen says and draws."""

import re

import pytest
from playwright.sync_api import expect
from reference import random_game

from briscola import Game, Scoresheet
from briscola.analysis import hints, reasons, steps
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
EVERY_SLIP = """(id) => {
    const button = document.getElementById(id), tricks = [];
    while (button.getAttribute("aria-disabled") !== "true") {
        button.click();
        tricks.push(Number(document.getElementById("graph").getAttribute("aria-valuenow")));
    }
    return tricks;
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
    terms = [sign * ledger["luck"], -100 * ledger["costs"][side], 100 * ledger["costs"][1 - side]]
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
    for kind, term in (("own-slip", terms[1]), ("other-slip", terms[2])):
        ends = tab[f"#graph path.{kind}"].evaluate_all("paths => paths.map((path) => path.getAttribute('d'))")
        rises = [float(before) - float(after) for before, after in (re.findall(r" ([^L]+)", end) for end in ends)]
        assert sum(rises) == pytest.approx(term, abs=0.01)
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

    tab["#graph"].press("Home")
    expect(tab["#previous-slip"]).to_be_disabled()
    tricks = sorted({move["trick"] for move in slips})
    assert tab.page.evaluate(EVERY_SLIP, "next-slip") == tricks
    assert tab.page.evaluate(EVERY_SLIP, "previous-slip") == tricks[-2::-1]

    tab["#graph"].press("End")
    for _ in range(4):
        tab["#graph"].press("ArrowLeft")
    earlier = Game(game.deal, game.moves, rules)
    left = [str(card) for trick in earlier.tricks[-5:] for card in trick.cards]
    points = [sum(trick.points for trick in earlier.tricks[:-5] if trick.winner % 2 == one) for one in (side, 1 - side)]
    expect(tab["#step-score b"]).to_have_text("{} – {}".format(*points))
    groups = tab["#still-out dd"].evaluate_all(
        "groups => groups.map((group) => [...group.querySelectorAll('[data-out]')].map((card) => card.dataset.out))"
    )
    assert list(map(set, groups)) == [{card for card in left if mark in card} for mark in (game.deal[39][1], "A", "3")]


def test_a_certain_draw_is_called_a_draw(open_tab):
    game = next(game for seed in range(2000) if (game := random_game(seed)).points[0] == 60)
    tab, _ = review_own(open_tab, game, 0)
    expect(tab["#verdict"]).to_contain_text("draw")
    last = tab.page.evaluate(EVERY_TRICK)[-1]["rows"]
    assert [("Draw" in row, "50%" in row) for row in last] == [(True, False)] * 2


@pytest.mark.parametrize(("language", "you"), [("en", "[Yy]our?"), ("it", "[Tt]u|tuoi|tu[ae]"), ("es", "[Tt][uú]s?")])
def test_an_onlookers_review_fits_a_small_phone_and_calls_nobody_you(open_tab, language, you):
    tab = open_tab(f"/?lang={language}{link_to(random_game(7))}", size=(320, 568))
    tab.reuse_reviews()
    ask(tab)
    pages = tab.page.evaluate(EVERY_TRICK)
    text = " ".join([tab["#review"].inner_text(), *(page["text"] for page in pages)])
    assert not re.search(rf"\b({you})\b", text)
    assert not UNFILLED.search(text)
    assert not any(page["tooWide"] for page in pages)


def test_a_stand_ins_moves_are_marked_and_left_out(open_tab):
    game = random_game(7)
    plays = Game(game.deal, game.moves).history
    own = [place for place in range(40) if plays.board_before(place).seat == 0]
    tab = open_tab()
    tab.open_file(record_of(game, stand_in=own))
    ask(tab)
    expect(tab["#verdict"]).to_contain_text("as a stand-in are left out")
    expect(tab["#accuracy dd"].first).to_have_text("–too few real choices (0)Stand-in’s moves left out: 20")
    expect(tab["#graph .yours"]).to_have_count(0)
    rows = [row for page in tab.page.evaluate(EVERY_TRICK) for row in page["rows"]]
    assert [place for place, row in enumerate(rows) if "BriscolAI played as a stand-in" in row] == own


def test_a_pairs_sheet_names_the_partners_and_says_how_much_it_cannot_see(open_tab):
    game = random_game(7, rules="briscola-pairs")
    sheet = Scoresheet(game.deal[39], game.moves, game.rules, players=["Ada", "Bo", "Cy", "Di"])
    tab = open_tab()
    with tab.page.expect_response("**/api/review") as response:
        tab.open_file(sheet.to_dict())
    review = response.value.json()
    called, made = sum(move["label"] in SLIPS for move in review["moves"]), sum(review["doubt"]["slip_counts"])
    expect(tab["#review-partners"]).to_have_text("Partners: Ada and Cy, against Bo and Di.")
    assert numbers(tab["#review-doubt"]) == [called]
    expect(tab["#review-doubt"]).to_contain_text(f"of about {int(made + 0.5)} slips")
    expect(tab["#verdict"]).to_have_text(review["verdict"][0]["text"])
    expect(tab["#ledger .whisker"]).to_have_count(3)
    assert not any("very likely open" in page["text"] for page in tab.page.evaluate(EVERY_TRICK))


def test_every_code_of_the_servers_has_its_words(run_js):
    english = run_js("lang/review/en", "(words) => words.en")
    notes = set(steps.TEXTS) - {"slip", "lucky_cards", "unlucky_cards"}  # a grade or a title says those
    for prefix, codes in (("reason", reasons.TEXTS), ("step", notes), ("verdict", [*SENTENCES, "probably"])):
        assert {key for key in english if key.startswith(f"{prefix}.")} == {f"{prefix}.{code}" for code in codes}
    assert set(run_js("lang/hints/en", "(words) => words.en")) == {f"why.{code}" for code in hints.TEXTS}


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
