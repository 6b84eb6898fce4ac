"""The lessons, the puzzles, the chart, and what a player's own games teach."""

import json
import re
from collections import Counter
from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect
from reference import random_game

import briscola
from briscola.agents.chart import read_charts
from briscola.coach.printed import printed
from briscola.coach.puzzle import PUZZLES_FILE
from briscola.coach.themes import THEMES
from browser.tab import DESKTOP, PHONE, name_of, near_the_end, record_of

PUZZLES = json.loads(PUZZLES_FILE.read_text())["puzzles"]
SAMPLES = Path(__file__).parents[1] / "samples"
FITS = """() => {
    const box = (selector) => document.querySelector(selector).getBoundingClientRect();
    const [hand, panel, text, root] = [box("#hand"), box("#coach"), box("#coach-text"), document.documentElement];
    const beside = hand.bottom <= panel.top || hand.right <= panel.left;
    const scrolls = root.scrollHeight > innerHeight || root.scrollWidth > innerWidth;
    return beside && !scrolls && text.bottom <= panel.bottom && panel.bottom <= innerHeight;
}"""


def pick(tab, card):
    tab[f"#hand .place:has([data-card='{card}'])"].dispatch_event("click")


def on_show(tab):
    link = tab["#coach[data-link^='#puzzle']"].get_attribute("data-link")
    return next(puzzle for puzzle in PUZZLES if link.endswith(puzzle["id"]))


def serious_faults(tab):
    found = Axe().run(tab.page).response["violations"]
    return [fault["id"] for fault in found if fault["impact"] in ("serious", "critical")]


def test_the_lessons_agree_with_the_engine(run_js):
    """The first two only ask for the trick to be taken."""
    for step in run_js("coach/lessons", "(lessons) => lessons.STEPS")[2:]:
        view = briscola.View.parse(step["hand"], step["briscola"], step["moves"], step["rules"])
        assert str(briscola.load_agent("network").choose([view])[0]) == step["answer"], step["id"]


def test_a_newcomer_goes_from_the_first_screen_through_every_card_of_the_course_to_a_game(open_tab, run_js):
    tab = open_tab()
    tab.wait()
    assert not [request.url for request in tab.requests if "coach" in request.url or "/data/" in request.url]
    tab["#invitation"].click()
    for step in run_js("coach/lessons", "(lessons) => lessons.STEPS"):
        for card in sorted(step["hand"].split(), key=step["answer"].__eq__):
            pick(tab, card)
            expect(tab["#coach"]).to_have_attribute("data-verdict", "right" if card == step["answer"] else "wrong")
            expect(tab["#coach-text"]).not_to_contain_text(re.compile(r"lesson\.\w|undefined"))
            tab["#coach-next"].dispatch_event("click")
    expect(tab["#table"]).to_have_attribute("data-source", "dealer")
    expect(tab["#invitation"]).to_be_hidden()
    assert tab.wait() == "turn"
    assert not [request.url for request in tab.requests if "/data/" in request.url]


def test_a_lesson_works_by_keyboard_is_read_out_and_outlives_a_reload(open_tab):
    tab = open_tab("/?lang=it#lessons")
    expect(tab["#spoken"]).to_contain_text("BriscolAI ha aperto con il cinque di coppe")
    tab.page.keyboard.press("3")
    expect(tab["#coach-next"]).to_be_focused()
    expect(tab["#spoken"]).to_contain_text("Giusto. Stesso seme")
    tab.page.keyboard.press("Enter")
    expect(tab["#hand .place"].first).to_be_focused()
    tab.page.reload()
    expect(tab["#coach-text"]).to_contain_text("qui bastoni")


def test_a_puzzle_shows_the_cards_played_and_then_each_cards_chance_and_reason(open_tab):
    puzzle = next(one for one in PUZZLES if one["reasons"][one["tempting"]]["code"] == "risky_lead")
    tab = open_tab(f"/?score=hide#puzzle=1-{puzzle['id']}).")
    view = next(one.view for one in briscola.coach.puzzles() if one.id == puzzle["id"])
    expect(tab["#coach-kicker"]).to_contain_text(f"trick {view.trick} · {view.points[0]}–{view.points[1]}")
    expect(tab[".cells .played"]).to_have_count(len(view.moves))
    expect(tab[".cells .out"]).to_have_count(len(view.unseen))
    expect(tab["#hand [data-badge]"]).to_have_count(0)
    pick(tab, puzzle["tempting"])
    for _ in range(2):
        expect(tab["#coach-title"]).to_have_text("Not the best")
        expect(tab["#coach-text"]).to_contain_text(f"The {name_of(puzzle['tempting'])} would risk")
        best = tab[f"#hand [data-mark=best]:has([data-card='{puzzle['answer']}'])"].get_attribute("data-badge")
        assert int(best[:-1]) == pytest.approx(100 * puzzle["chances"][puzzle["answer"]], abs=0.51)
        pick(tab, puzzle["answer"])
        expect(tab["#coach-fine"]).to_contain_text("0 of 1 solved")
        tab.page.reload()
    tab["#coach-next"].click()
    assert on_show(tab) != puzzle
    assert on_show(tab)["theme"] == puzzle["theme"]
    assert tab.page.evaluate("[document.cookie, localStorage.length, sessionStorage.length]") == ["", 0, 0]


def test_an_ending_is_played_out_to_the_points_that_the_solver_gives(run_js):
    endings = [puzzle for puzzle in PUZZLES if puzzle["theme"] == "ending"]
    script = """async (ending, puzzles) => {
        const { positionIn } = await import("/js/coach/exercise.js");
        const { moverOf } = await import("/js/game/rules.js");
        const positions = puzzles.map((puzzle) => ending.withBothHands(positionIn(puzzle)));
        return positions.map((position, at) => ending.lineWords(position, moverOf(position), puzzles[at].answer));
    }"""
    for puzzle, line in zip(endings, run_js("coach/ending", script, endings), strict=True):
        assert f"you finish on {puzzle['reasons'][puzzle['tempting']]['points']}." in line


def test_puzzles_get_harder_as_they_are_solved_and_none_comes_twice(run_js):
    script = """async (choice, solves) => {
        const puzzles = await (await import("/js/coach/data.js")).fetchPuzzles();
        let progress = { level: 0.5, seats: 4, theme: "", seen: [], puzzle: null, picked: null };
        for (let count = 0; count < 30; count++) {
            const { id, answer, tempting } = choice.nextPuzzle(puzzles, progress);
            const [level, seen] = [choice.levelAfter(progress.level, solves), [...progress.seen, id]];
            progress = { ...progress, level, seen, puzzle: id, picked: solves ? answer : tempting };
        }
        return progress.seen;
    }"""
    by_id = {puzzle["id"]: puzzle for puzzle in PUZZLES}
    strong, weak = ([by_id[one] for one in run_js("coach/choice", script, solves)] for solves in (True, False))
    assert len({one["id"] for one in strong}) == len({one["id"] for one in weak}) == 30
    assert {one["rules"] for one in strong + weak} == {"briscola-pairs"}
    assert min(one["difficulty"] for one in strong[10:]) > max(one["difficulty"] for one in weak[5:15])


def test_links_to_puzzles(open_tab):
    tab = open_tab((SAMPLES / "puzzle-link-v1.txt").read_text().strip())
    assert on_show(tab)["id"] == json.loads((SAMPLES / "puzzles-v1.json").read_text())["puzzles"][0]["id"]
    for link in ("1-00000000", "2-" + PUZZLES[0]["id"], "%3Cb%3E"):
        tab.page.goto(f"/#puzzle={link}")
        tab.page.wait_for_url("**/#puzzles")
        expect(tab["#coach-text"]).to_contain_text("That link leads to no puzzle")
        pick(tab, on_show(tab)["answer"])
        expect(tab["#coach-title"]).to_have_text("Right")


def test_stored_progress_opens_and_damaged_progress_is_reported(open_tab):
    entry = json.loads((SAMPLES / "coach-entry-v1.json").read_text())
    tab = open_tab("/#puzzles", entry=entry)
    assert on_show(tab)["id"] == entry["slots"]["coach"]["value"]["puzzle"]
    tab["#coach-hub"].dispatch_event("click")
    expect(tab["#lesson-list .done"]).to_have_count(2)
    expect(tab["#puzzle-note"]).to_contain_text("2 of 2 solved")
    entry["slots"]["coach"]["value"]["step"] = 99
    tab = open_tab("/#lessons", entry=entry)
    expect(tab["#message"]).to_be_visible()
    expect(tab["#coach-kicker"]).to_have_text("Lesson 1 of 8")


def test_the_puzzle_of_the_day_is_the_same_in_every_time_zone_until_midnight_utc(run_js):
    moments = ["2027-03-01T00:00Z", "2027-03-02T08:59+09:00", "2027-03-01T16:00-08:00"]
    script = "(choice, [puzzles, times]) => times.map((time) => choice.ofTheDay(puzzles, Date.parse(time)).id)"
    first, same, following = run_js("coach/choice", script, [PUZZLES[:50], moments])
    assert first == same != following


def test_the_page_has_words_for_all_of_the_coachs_data(run_js):
    run_js("lang/hints/index", "() => null")
    offered = run_js("coach/hub", "(hub) => hub.THEMES")
    words = run_js("lang/index", "(lang) => lang.LANGUAGES.en")
    counts = Counter(puzzle["theme"] for puzzle in PUZZLES)
    assert {name: words[f"habit.{name}"] for name in THEMES} == {name: one.habit for name, one in THEMES.items()}
    named = {name: words[f"theme.{name}"] for name in offered}
    assert named == {n: one.puzzles for n, one in THEMES.items() if one.puzzles}
    assert min(counts[name] for name in offered) >= 30
    needed = {f"why.{reason['code']}" for puzzle in PUZZLES for reason in puzzle["reasons"].values()}
    assert needed | {f"theme.{name}" for name in counts} <= set(words)


def test_the_page_prints_the_rules_that_the_agent_plays(run_js):
    charts = read_charts()
    script = "(chart, charts) => charts.map((one) => chart.printedRules(one).map(({ text }) => text))"
    expected = [[rule["text"] for rule in printed(name, chart)["rules"]] for name, chart in charts.items()]
    assert run_js("coach/chart", script, list(charts.values())) == expected


@pytest.mark.parametrize("query", ["", "lang=it&exchange=on", "lang=es&players=4&exchange=on"])
def test_the_chart_fits_a_phone_and_prints_on_one_page(open_tab, query):
    tab = open_tab(f"/?{query}#chart")
    expect(tab["#chart-rules [scope=row]"]).to_have_count(12 if query else 11)
    rules = tab["#chart-rules"].bounding_box()
    assert rules["y"] + rules["height"] < PHONE[1] - 8
    assert re.findall(rb"/Count (\d+)", tab.page.pdf(format="A4"))[0] == b"1"


@pytest.mark.parametrize(("size", "language"), [(PHONE, "es"), ((640, 360), "it"), (DESKTOP, "en")])
def test_the_panel_leaves_the_hand_in_sight(open_tab, size, language):
    puzzle = next(one for one in PUZZLES if one["partner"])
    tab = open_tab(f"/?lang={language}#puzzle=1-{puzzle['id']}", size)
    pick(tab, puzzle["tempting"])
    assert tab.page.evaluate(FITS)
    assert size != PHONE or serious_faults(tab) == []
    tab["#coach-hub"].click()
    assert tab["#learn .dialog-body"].evaluate("(panel) => panel.scrollWidth <= panel.clientWidth")
    assert size != PHONE or serious_faults(tab) == []
    tab["#lesson-list button"].nth(6).click()
    expect(tab["#table"]).to_have_attribute("data-layout", "facing")
    assert tab.page.evaluate(FITS)


def test_puzzles_that_do_not_come_leave_the_game_on_the_table(open_tab):
    tab = open_tab()
    tab.page.route("**/data/puzzles.json", lambda route: route.abort())
    tab.page.goto("/#puzzle=today")
    expect(tab["#message"]).to_contain_text("It couldn’t be loaded")
    expect(tab["#table"]).to_have_attribute("data-source", "dealer")


def test_slips_come_back_as_puzzles_and_three_games_show_habits(open_tab):
    entry = near_the_end(random_game(1, 38))
    entry["slots"]["solo"]["value"]["recent"] = [record_of(random_game(seed), player_seat=0) for seed in (2, 3)]
    tab = open_tab(entry=entry)
    tab.finish()
    with tab.page.expect_response("**/api/review") as answer:
        tab["#ask-review"].click()
    seat, labels = tab.sent("/api/review")[0]["player_seat"], ("inaccuracy", "mistake", "blunder")
    slips = [move for move in answer.value.json()["moves"] if move["seat"] == seat and move["label"] in labels]
    tab["#to-coach"].click()
    for number, slip in enumerate(slips, 1):
        expect(tab["#coach-kicker"]).to_contain_text(f"Slip {number} of {len(slips)} · trick {slip['trick']}")
        assert set(tab.cards("#top-hand")) == {""}
        pick(tab, slip["card" if number == 1 else "best"])
        expect(tab["#coach-title"]).to_have_text("Not the best" if number == 1 else "Right")
        expect(tab["#coach-text"]).to_contain_text(f"you chose the {name_of(slip['card'])}.")
        tab["#coach-next"].dispatch_event("click")
    tab["#to-table"].click()

    tab["#open-menu"].click()
    tab.page.get_by_role("button", name="Learn Lessons").click()
    with tab.page.expect_response("**/api/review/match", timeout=120_000) as answer:
        tab["#open-habits"].click()
    habits = answer.value.json()["habits"]
    expect(tab["#habit-list h3"]).to_have_text([habit["text"] for habit in habits])
    tab.page.get_by_role("button", name="Play it again").first.click()
    pick(tab, habits[0]["example"]["move"]["best"])
    expect(tab["#coach-title"]).to_have_text("Right")
