"""The decks: the picker, the address, and the names that follow the cards."""

import pytest
from PIL import Image
from playwright.sync_api import expect
from reference import DECK, Reference, random_game
from serving import serving

from browser.tab import link_to
from browser.test_friends import make_table
from browser.test_screens import LAYOUT_FAULTS, serious_faults

COURTS = ["Kc", "2d", "Jb", "3d", "As", "4d"]
DEAL = link_to(Reference([*COURTS, *(card for card in DECK if card not in {*COURTS, "Nb"}), "Nb"]))
INDICES = ":is(#card-Ad, #card-Jd, #card-Nd, #card-Kd) .index:not([transform])"


def fetched(tab):
    """The decks asked for so far."""
    return [request.url.partition("/art/")[2] for request in tab.requests if "/decks/" in request.url]


def proportion(tab):
    return tab["#hand .card"].first.evaluate("(card) => card.offsetHeight / card.offsetWidth")


@pytest.mark.parametrize(
    ("query", "deck", "speech", "indices"),
    [
        ("cards=north", "north", "the knight of batons. Your hand: king of cups, jack of batons", "A J N K"),
        ("cards=French", "french", "the queen of clubs. Your hand: king of hearts, jack of clubs", "A J Q K"),
        ("cards=french&lang=it", "french", "la donna di fiori. Le tue carte: re di cuori, fante di", "A J Q K"),
        ("cards=french&lang=es", "french", "la reina de tréboles. Tu mano: rey de corazones, jota de", "A J Q K"),
        ("lang=es", "spanish", "el caballo de bastos. Tu mano: rey de copas, sota de bastos", "1 10 11 12"),
        ("cards=tarot&lang=it", "south", "il cavallo di bastoni. Le tue carte: re di coppe, fante di", "A F C R"),
    ],
)
def test_only_the_deck_in_the_address_is_fetched_and_the_speech_follows_it(open_tab, query, deck, speech, indices):
    tab = open_tab(f"/?{query}{DEAL}")
    expect(tab["#spoken"]).to_contain_text(speech)
    expect(tab[INDICES]).to_have_text(indices.split())
    assert fetched(tab) == [f"decks/{deck}.svg"]
    assert not [request for request in tab.requests if "/samples/" in request.url]


def test_the_picker_changes_the_cards_of_the_game_in_play_and_a_choice_outlasts_the_language(open_tab):
    tab = open_tab(f"/{DEAL}")
    tab.wait()
    tab.choose(lang="es")
    expect(tab[INDICES]).to_have_text(["1", "10", "11", "12"])
    expect(tab["#frame-d"]).to_be_attached()
    tab.choose(cards="north", lang="en")
    expect(tab["#hand .place"].nth(1)).to_have_accessible_name("Jack of batons, trump")
    assert proportion(tab) == pytest.approx(104 / 49, abs=0.02)
    assert tab.cards("#hand") == COURTS[::2]
    assert "?cards=north#" in tab.page.url
    expect(tab["#manifest"]).to_have_attribute("href", "/manifest.webmanifest?cards=north")
    tab.page.wait_for_function("() => [...document.querySelectorAll('.decks img[src]')].every((img) => img.width)")
    expect(tab[".decks img[src]"]).to_have_count(4)


def test_the_old_deck_stays_while_the_new_one_does_not_come(open_tab):
    tab = open_tab(f"/{DEAL}")
    tab.wait()
    tab.page.route("**/french.svg", lambda route: route.abort())
    tab.choose(cards="french")
    expect(tab["#cards-note"]).to_have_text("Fetching these cards…")
    expect(tab["#hand .place"].first).to_have_accessible_name("King of cups")
    tab.page.unroute("**/french.svg")
    expect(tab["#hand .place"].first).to_have_accessible_name("King of hearts")


def test_the_review_names_the_decks_cards(open_tab):
    tab = open_tab(f"/?cards=french{link_to(random_game(1))}")
    tab["#ask-review"].click()
    tab[".jump"].first.click()
    words = tab["#review"].aria_snapshot().lower()
    assert any(suit in words for suit in ("hearts", "diamonds", "spades"))
    assert not any(word in words for word in ("coins", "cups", "swords", "knight"))


def test_friends_at_one_table_each_have_their_own_deck(open_tab):
    ada = open_tab("/?cards=north", fresh=True)
    link = make_table(ada, "Ada")
    assert "cards=" not in link
    bob = open_tab(link, locale="es-ES")
    bob["#friends-guest"].fill("Bob")
    bob["#friends-guest"].press("Enter")
    for tab, deck, tall in ((ada, "north", 2.12), (bob, "spanish", 1.55)):
        expect(tab["#table[data-source=friends] #hand .card"]).to_have_count(3)
        assert (fetched(tab), proportion(tab)) == ([f"decks/{deck}.svg"], pytest.approx(tall, abs=0.02))


@pytest.mark.parametrize("deck", ["spanish", "north", "french"])
def test_every_deck_fits_the_table_and_passes_axe(open_tab, deck):
    """The tours of `test_screens.py` use the southern deck."""
    tab = open_tab(f"/?cards={deck}&players=4&level=beginner")
    tab.hold_trick()
    faults = serious_faults(tab.page, (360, 640))
    for width, height in ((640, 360), (1280, 800), (360, 640)):
        tab.page.set_viewport_size({"width": width, "height": height})
        faults += [f"{width}x{height}: {fault}" for fault in tab.page.evaluate(LAYOUT_FAULTS)]
    assert faults == []


def test_a_house_deck_is_offered_and_a_server_without_one_deals_its_usual_cards(open_tab, tmp_path):
    (tmp_path / "cards").mkdir()
    for card in DECK:
        Image.new("RGB", (100, 190), "purple").save(tmp_path / "cards" / f"{card}.png")
    with serving(tmp_path, "--cards", "cards", "--agent", "random", "--no-analysis", "--no-tables") as server:
        tab = open_tab(server.url)
        tab.wait()
        tab.choose(cards="house")
        expect(tab["#card-Ad image"]).to_be_attached()
        assert proportion(tab) == pytest.approx(1.9, abs=0.02)
        assert fetched(tab) == ["decks/south.svg", "decks/house.svg"]

    tab = open_tab("/?cards=house")
    tab.wait()
    assert fetched(tab) == ["decks/house.svg", "decks/south.svg"]
    tab["#open-settings"].click()
    expect(tab["#cards-house"]).to_be_hidden()
