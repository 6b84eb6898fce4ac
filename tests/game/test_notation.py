import contextlib
import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

from briscola import BriscolaError, Card
from briscola.game.cards import DECK
from briscola.game.notation import parse_card, parse_cards

ITALIAN = "asso due tre quattro cinque sei sette fante cavallo re", "di", "denari coppe spade bastoni"
SPANISH = "as dos tres cuatro cinco seis siete sota caballo rey", "de", "oros copas espadas bastos"
ENGLISH = "ace two three four five six seven jack knight king", "of", "coins cups swords clubs"


@st.composite
def spellings(draw):
    card = draw(st.sampled_from(DECK))
    ranks, link, suits = draw(st.sampled_from([ITALIAN, SPANISH, ENGLISH]))
    words = [ranks.split()[card.rank], link, suits.split()[card.suit]]
    text = draw(st.sampled_from([str(card), *(gap.join(words) for gap in (" ", "  ", "\t", "\xa0", "-", "_", ""))]))
    return card, draw(st.sampled_from([str, str.upper, str.lower, str.title]))(text)


@pytest.mark.parametrize(
    ("text", "card"),
    [
        *[(text, "Ad") for text in ("AD", " ad ", "1d", "A d", "asso di denari", "l'asso d'oro", "Ａｄ", "1o")],
        *[("3 de oros", "3d"), ("oro-12", "Kd"), ("King of Cups", "Kc"), ("Tre di Spada", "3s"), ("as", "As")],
        *[("10 de oros", "Jd"), ("10 di denari", "Kd"), ("10o", "Jd"), ("10 coppe", "Kc"), ("10e", "Js")],
        *[("8d", "Jd"), ("9 di spade", "Ns"), ("11b", "Nb"), ("12c", "Kc"), ("3C", "3c"), ("C di bastoni", "Nb")],
        *[("7 of clubs", "7b"), ("el rey de bastos", "Kb"), ("tré di coppe", "3c")],
    ],
)
def test_cards_as_people_write_them(text, card):
    assert str(parse_card(text)) == card


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        *[(text, "ambiguous") for text in ("10d", "10 of cups", "10c", "10 di oros", "C")],
        *[("8 de oros", "Spanish deck has no 8"), ("12 di coppe", "Italian deck has no 12"), ("Qd", "no queen")],
        *[("re", "no suit"), ("7", "no suit"), ("coppe", "no rank"), ("", "not a card"), ("Ah", "not a card")],
        *[("Ad" * 10_000, "not a card"), (None, "not a card"), (True, "not a card"), (40, "0 to 39")],
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_card_is_refused_with_the_cause(text, cause):
    with pytest.raises(BriscolaError, match=cause) as error:
        parse_card(text)
    assert len(str(error.value)) < 200


@given(spellings())
def test_every_language_case_and_spacing_reads_the_same(spelling):
    assert parse_card(spelling[1]) == spelling[0]


@given(st.lists(spellings(), max_size=8), st.sampled_from([" ", ",", ", ", ";", "\r\n"]))
def test_a_list_reads_the_same_with_any_separator(spelled, separator):
    assert parse_cards(separator.join(text for _, text in spelled)) == tuple(card for card, _ in spelled)


def test_any_two_cards_in_plain_notation_stay_two_cards():
    for first in DECK:
        for second in DECK:
            assert parse_cards(f"{first} {second}".lower()) == (first, second)


def test_the_error_for_a_list_names_the_bad_part():
    with pytest.raises(BriscolaError, match="hand: 'tre di cuori'"):
        parse_cards("Ad tre di cuori 7b", "hand")


@given(st.text() | st.text("AaKk3107 dcsboe,-ir"))
def test_any_text_gives_cards_or_our_error(text):
    with contextlib.suppress(BriscolaError):
        cards = parse_cards(text)
        assert parse_cards(map(str, cards)) == cards


def test_a_card_is_an_id_that_prints_as_notation():
    card = Card(0)
    assert (card, f"{card}", card.name, card.points, bool(card)) == (0, "Ad", "ace of coins", 11, True)
    assert str(pickle.loads(pickle.dumps(card))) == "Ad"
