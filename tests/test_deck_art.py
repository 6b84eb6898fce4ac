"""The card sprite keeps its contract with the page."""

import gzip
from collections import Counter
from pathlib import Path
from xml.etree import ElementTree

import pytest

ART = Path(__file__).parents[1] / "src" / "briscola" / "web" / "art"
DECK = ElementTree.parse(ART / "deck.svg").getroot()
SYMBOLS = {symbol.get("id"): symbol for symbol in DECK.iterfind("{*}symbol")}
CARDS = [rank + suit for suit in "dcsb" for rank in "A234567JNK"]
SUIT_OF_SIGN = {"#coin": "d", "#cup": "c", "#sword": "s", "#sword-long": "s", "#club": "b", "#club-long": "b"}
PLAIN_TAGS = {"svg", "title", "defs", "symbol", "g", "use", "path", "circle", "ellipse", "rect"}


def references(element):
    return [use.get("href") for use in element.iterfind(".//{*}use")]


def signs(card):
    """How many signs of each suit the card shows."""
    return Counter(SUIT_OF_SIGN[part] for part in references(SYMBOLS[f"card-{card}"]) if part in SUIT_OF_SIGN)


def test_every_symbol_exists_at_its_size():
    cards = {f"card-{card}": "0 0 200 332" for card in [*CARDS, "back"]}
    suits = {f"suit-{suit}": "0 0 100 100" for suit in "dcsb"}
    assert {name: symbol.get("viewBox") for name, symbol in SYMBOLS.items()} == cards | suits


def test_every_card_starts_with_its_ground():
    assert {SYMBOLS[f"card-{card}"][0].get("href") for card in [*CARDS, "back"]} == {"#ground"}


def test_ids_are_unique():
    ids = Counter(element.get("id") for element in DECK.iterfind(".//*[@id]"))
    assert [name for name, count in ids.items() if count > 1] == []


def test_every_reference_resolves_and_every_part_is_used():
    assert set(references(DECK)) == {f"#{part.get('id')}" for part in DECK.find("{*}defs")}


@pytest.mark.parametrize("suit", "dcsb")
def test_number_cards_show_that_many_signs(suit):
    assert [signs(rank + suit) for rank in "234567"] == [{suit: count} for count in range(2, 8)]


@pytest.mark.parametrize("suit", "dcsb")
def test_courts_hold_one_sign_and_only_the_rider_has_a_horse(suit):
    assert [signs(rank + suit) for rank in "JNK"] == [{suit: 1}] * 3
    assert [rank for rank in "JNK" if "#horse" in references(SYMBOLS[f"card-{rank}{suit}"])] == ["N"]


@pytest.mark.parametrize("name", ["deck.svg", "icon.svg"])
def test_art_is_plain_shapes_that_the_security_policy_allows(name):
    for element in ElementTree.parse(ART / name).iter():
        assert element.tag.removeprefix("{http://www.w3.org/2000/svg}") in PLAIN_TAGS
        assert "style" not in element.attrib
        assert not any("url(" in value for value in element.attrib.values())


def test_the_deck_is_at_most_60_kb_compressed():
    assert len(gzip.compress((ART / "deck.svg").read_bytes())) <= 60_000
