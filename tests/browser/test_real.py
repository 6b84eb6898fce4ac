"""A real game tapped in on a phone, and scoresheets opened as files."""

import re
from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect
from scoresheet.games import played, table
from scoresheet.workbooks import xlsx, zipped

from briscola import Card, Game, Scoresheet

SAMPLES = Path(__file__).parents[1] / "samples"
TABLE = (SAMPLES / "sheet-by-seat.csv").read_text("utf-8")


def key(tab, card):
    return tab[f"#picker [data-card='{card}']"]


def offered(tab):
    return tab["#picker [aria-disabled=false]"].evaluate_all("keys => keys.map((key) => key.dataset.card)")


def real_game(open_tab, log, rules="briscola", more="", **options):
    tab = open_tab(f"/#real={rules}&v=1{more}&log={'.'.join(map(str, log))}", **options)
    expect(tab["#real-undo"]).to_be_visible()
    return tab


def test_an_onlooker_taps_in_a_game_of_brisca_and_gets_its_sheet_and_review(open_tab):
    game, tab = played(8, "brisca"), open_tab()
    tab["#open-menu"].click()
    tab.page.get_by_role("button", name="A real game").click()
    tab["#real-form [name=rules][value=brisca]"].check()
    for field, name in zip(tab["#real-names input"].all(), ["Anna", "<b>Bo"], strict=False):
        field.fill(name)
    tab["#real-start"].click()
    key(tab, game.briscola).click()
    sheet = Scoresheet(game.briscola, rules="brisca", players=["Anna", "<b>Bo"])
    assert len(game.moves) > 40
    for move in game.moves:
        assert offered(tab) == [str(card) for card in sheet.possible if isinstance(card, Card)]
        (key(tab, move) if isinstance(move, Card) else tab["#real-other"]).dispatch_event("click")
        sheet = sheet.play(move)
    expect(tab["#result-score"]).to_have_text(f"{max(game.points)}–{min(game.points)}")
    assert tab.save() == sheet.to_dict()
    tab["#ask-review"].click()
    expect(tab["#review"]).to_contain_text("Probably")
    expect(tab["#review"]).to_contain_text("<b>Bo")
    assert tab.page.evaluate("localStorage.length + sessionStorage.length + document.cookie.length") == 0


def test_a_player_enters_their_cards_gets_hints_and_loses_nothing_to_a_reload(open_tab):
    tab = real_game(open_tab, ["Ks", "Ad", "3c"], more="&me=0")
    expect(tab["#status-line"]).to_have_text("Tap your three cards")
    key(tab, "7b").dblclick()  # the second tap must not play it
    expect(tab["#status-line"]).to_have_text("What do you lead?")
    tab["#hint"].click()
    expect(tab["#hand .chance"]).to_have_count(3)
    assert tab.sent("/api/advice") == [{"hand": ["Ad", "3c", "7b"], "briscola": "Ks", "moves": []}]
    tab["#hand [data-card='7b']"].click()
    key(tab, "2b").click()
    key(tab, "4c").click()
    tab["#real-undo"].click()
    tab.page.reload()
    expect(tab["#status-line"]).to_have_text("Tap the card you drew")
    key(tab, "5c").click()
    tab["#open-menu"].click()
    assert tab.save("#save-game") == Scoresheet("Ks", "7b 2b", drawn={0: "Ad 3c 7b 5c"}).to_dict()


def test_in_pairs_the_partners_cards_are_asked_for_once_they_show(open_tab):
    game = played(2, "briscola-pairs")
    me, log = game.tricks[7].leader, [game.briscola]
    sheet, draws = Scoresheet(game.briscola, rules=game.rules), iter(Scoresheet.of(game, [me]).drawn[me])
    for move in (*game.moves[:28], None):
        while sheet.holdings[me].unknown:
            log.append(next(draws))
            sheet = sheet.draw(me, log[-1])
        if move is not None:
            sheet, log = sheet.play(move), [*log, move]
    tab = real_game(open_tab, log, game.rules, f"&me={me}")
    expect(tab["#status-line"]).to_have_text("Tap your partner’s cards")
    for card in Game(game.deal, sheet.moves, game.rules).view().partner:
        key(tab, card).click()
    tab["#hint"].click()
    expect(tab["#hand .chance"]).to_have_count(3)


def test_a_stored_address_opens_and_leaving_its_unsaved_game_asks_first(open_tab):
    tab = open_tab("/" + (SAMPLES / "real-game-link-v1.txt").read_text().strip())
    expect(tab["#status-line"]).to_have_text("What do you play?")
    tab["#new-game"].click()
    expect(tab["#message-title"]).to_have_text("Leave this game?")
    tab["#message-yes"].click()
    expect(tab["#picker"]).to_be_hidden()
    assert "real" not in tab.page.url


def test_an_opened_sheet_is_reviewed_with_its_notes_and_can_be_carried_on(open_tab):
    lines = TABLE.splitlines()[:7]
    lines[4] = lines[4].rpartition(",")[0] + ",99"
    tab = open_tab("/?lang=it")
    tab.open_file("\r\n".join(lines).encode("cp1252"))
    expect(tab["#sheet-notes"]).to_contain_text("Riga 5, presa 2: il foglio segna 99 punti")
    expect(tab["#review"]).to_contain_text("Niccolò")
    tab["#to-table"].click()
    expect(tab["#status-line"]).to_have_text(re.compile("Con che carta apre (Anna|Niccolò)"))
    assert len(offered(tab)) == 40 - 1 - 8


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (b"Briscola: Ks\n1. Ad 2c\n2. Ad 3c", "Fila 3. Una carta aparece dos veces."),
        (b"hola", "Triunfo: rey de espadas"),
    ],
    ids=["twice", "layout"],
)
def test_a_sheet_that_cannot_be_read_is_explained_in_the_pages_language(open_tab, text, words):
    tab = open_tab("/?lang=es")
    tab.open_file(text)
    expect(tab["#message-body"]).to_contain_text(words)


def test_a_spreadsheet_of_several_games_asks_which_to_review(open_tab):
    games, tab = [played(3), played(4)], open_tab()
    tab.open_file(xlsx({"Friday": table(games[0])[:4], "Saturday": table(games[1])[:4]}))
    tab[".sheet-games"].select_option(label="Game 2 · Saturday")
    tab["#message-yes"].click()
    tab["#to-table"].click()
    assert offered(tab) == list(map(str, Scoresheet(games[1].briscola, games[1].moves[:4]).possible))


def test_a_file_that_is_plainly_no_sheet_is_not_sent(open_tab):
    tab = open_tab()
    for content in ({"format": "my-diary"}, bytes(range(256)), zipped({"word/document.xml": "my diary"})):
        tab.open_file(content)
        tab["#message[open] #message-no"].click()
    assert tab.sent("/api/review") == []


@pytest.mark.parametrize("size", [(320, 568), (640, 360), (640, 280)])
def test_every_key_is_in_reach_and_the_table_is_accessible(open_tab, size):
    tab = real_game(open_tab, ["Ks", "Ad", "3c", "7b", "2d"], "brisca-pairs", "&me=2", size=size)
    boxes = tab["#picker button, #tools button:visible"].evaluate_all(
        "all => all.map((one) => one.getBoundingClientRect())"
    )
    assert all(box["width"] >= 24 and box["height"] >= 32 for box in boxes)
    assert all(box["left"] >= 0 and box["right"] <= size[0] and box["bottom"] <= size[1] for box in boxes)
    assert [violation["id"] for violation in Axe().run(tab.page).response["violations"]] == []
