"""Each deck's sheet keeps its contract with the page."""

import gzip
import json
import re
from collections import Counter
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PIL import Image

WEB = Path(__file__).parents[1] / "src" / "briscola" / "web"
DECKS = ["south", "spanish", "north", "french"]
CARDS = [rank + suit for suit in "dcsb" for rank in "A234567JNK"]
SIGNS = {
    "d": "coin diamond",
    "c": "cup heart",
    "s": "sword sword-long sword-inner sabre-1 sabre-2 sabre-3 spade",
    "b": "club club-long baton mace",
}
SUIT_OF_SIGN = {f"#{sign}": suit for suit, signs in SIGNS.items() for sign in signs.split()}
PLAIN_TAGS = {"svg", "title", "defs", "symbol", "g", "use", "path", "circle", "ellipse", "rect", "text"}


def sheet(deck):
    return ElementTree.parse(WEB / "art" / "decks" / f"{deck}.svg").getroot()


def references(element):
    return [use.get("href") for use in element.iterfind(".//{*}use")]


def parts(root, name):
    """The parts that a card is drawn with. For a court with two heads, those of one half."""
    half = root.find(f".//*[@id='half-{name}']")
    return references(root.find(f".//*[@id='card-{name}']") if half is None else half)


def signs(root, card):
    """How many signs of each suit the card shows."""
    return Counter(SUIT_OF_SIGN[part] for part in parts(root, card) if part in SUIT_OF_SIGN)


@pytest.mark.parametrize("deck", DECKS)
def test_every_symbol_exists_at_its_size_and_cards_start_with_their_ground(deck):
    root = sheet(deck)
    symbols = {symbol.get("id"): symbol for symbol in root.iterfind("{*}symbol")}
    cards = {f"card-{card}": f"0 0 200 {root.get('data-height')}" for card in [*CARDS, "back"]}
    suits = {f"suit-{suit}": "0 0 100 100" for suit in "dcsb"}
    assert {name: symbol.get("viewBox") for name, symbol in symbols.items()} == cards | suits
    assert {symbols[name][0].get("href") for name in cards} == {"#ground"}


@pytest.mark.parametrize("deck", DECKS)
def test_ids_are_unique_in_the_page(deck):
    markup = "".join(path.read_text("utf-8") for path in WEB.rglob("*.html"))
    drawn = Counter(element.get("id") for element in sheet(deck).iterfind(".//*[@id]"))
    in_page = set(re.findall(r' id="([^"]+)"', markup))
    assert [name for name, count in drawn.items() if count > 1 or name in in_page] == []


@pytest.mark.parametrize("deck", DECKS)
def test_every_reference_resolves_and_every_part_is_used(deck):
    root = sheet(deck)
    assert set(references(root)) == {f"#{part.get('id')}" for part in root.find("{*}defs")}


@pytest.mark.parametrize("deck", DECKS)
def test_number_cards_show_that_many_signs(deck):
    root = sheet(deck)
    numbers = [(suit, count) for suit in "dcsb" for count in range(2, 8)]
    assert [signs(root, f"{count}{suit}") for suit, count in numbers] == [{suit: count} for suit, count in numbers]


@pytest.mark.parametrize("deck", ["south", "spanish", "north"])
def test_latin_courts_hold_one_sign_and_only_the_rider_has_a_horse(deck):
    root = sheet(deck)
    for suit in "dcsb":
        assert [signs(root, rank + suit) for rank in "JNK"] == [{suit: 1}] * 3
        assert [rank for rank in "JNK" if "#horse" in parts(root, rank + suit)] == ["N"]


def test_french_cards_show_their_suit_in_the_corners_and_the_queen_is_the_knight():
    root = sheet("french")
    for card in CARDS:
        assert references(root.find(f"*[@id='card-{card}']"))[-1] == f"#corners-{card[1]}"
    assert [card for card in CARDS if "#queen" in parts(root, card)] == ["Nd", "Nc", "Ns", "Nb"]


def test_the_spanish_frame_is_broken_once_for_cups_twice_for_swords_and_three_times_for_clubs():
    root = sheet("spanish")
    for breaks, suit in enumerate("dcsb"):
        assert root.find(f".//*[@id='frame-{suit}']")[0].get("d").count("M") == max(1, 2 * breaks)
        assert all(f"#frame-{suit}" in parts(root, card) for card in CARDS if card[1] == suit)


@pytest.mark.parametrize("name", ["icon.svg", *(f"decks/{deck}.svg" for deck in DECKS)])
def test_art_is_small_and_made_of_plain_shapes_that_the_security_policy_allows(name):
    path = WEB / "art" / name
    assert len(gzip.compress(path.read_bytes())) <= 20_000
    for element in ElementTree.parse(path).iter():
        assert element.tag.removeprefix("{http://www.w3.org/2000/svg}") in PLAIN_TAGS
        assert "style" not in element.attrib
        assert not any("url(" in value for value in element.attrib.values())


def test_the_manifest_opens_the_page_without_bars_and_its_icons_have_their_sizes():
    manifest = json.loads((WEB / "manifest.webmanifest").read_text("utf-8"))
    assert manifest["display"] == "standalone"
    pictures = [icon for icon in manifest["icons"] if icon["type"] == "image/png"]
    assert {"192x192", "512x512"} == {icon["sizes"] for icon in pictures}
    for icon in pictures:
        with Image.open(WEB / icon["src"].lstrip("/")) as picture:
            assert "{}x{}".format(*picture.size) == icon["sizes"]
