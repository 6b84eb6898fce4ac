import contextlib
import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

from briscola import BriscolaError, Card
from briscola.game.cards import DECK
from briscola.game.notation import parse_card, parse_cards, parse_deal, parse_input, parse_move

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
        *[("8 spades", "Js"), ("3 of spades", "3s"), ("7 gold", "7d"), ("ace of sticks", "Ab"), ("12 di oro", "Kd")],
        *[("tre di mazze", "3b"), ("settebello", "7d"), ("il sette bello", "7d"), ("donna di coppe", "Jc")],
        *[("asso di cuori", "Ac"), ("3 of diamonds", "3d"), ("K♣", "Kb"), ("A♠️", "As"), ("♦7", "7d")],
        *[("donna di cuori", "Nc"), ("Q♥", "Nc"), ("queen of hearts", "Nc"), ("queen of spades", "Ns")],
        *[("re di fiori", "Kb"), ("10 di oro", "Kd"), ("dieci d'oro", "Kd"), ("10 oro", "Jd"), ("13 di coppe", "Kc")],
        *[("01_denari", "Ad"), ("10_Re_di_denari", "Kd"), ("08_spade.png", "Js"), ("10_sota_de_oros", "Jd")],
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
        *[("queen of cups", "no queen"), ("03_Re_di_denari", "not a card"), ("x7s", "an exchange, not a card")],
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


def test_spanish_initials_and_shortened_suits_are_read():
    assert parse_cards("So Rb 7o Ro, 4 den., cav. bast.") == parse_cards("Jd Kb 7d Kd 4d Nb")


def test_the_error_for_a_list_names_the_bad_part():
    with pytest.raises(BriscolaError, match="hand: 'tre di cuoco'"):
        parse_cards("Ad e tre di cuoco 7b", "hand")


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("Ad, 3c e sette di bastoni", "Ad 3c 7b"),
        ("Ad, 3c y siete de bastos", "Ad 3c 7b"),
        ("Ad, 3c, and 7b", "Ad 3c 7b"),
        ("3 e 7b", "3s 7b"),
        ("4d-Jd 2c-5c", "4d Jd 2c 5c"),
        ("4d/Jd oro-12", "4d Jd Kd"),
        ("4 de oros - 12 de oros", "4d Kd"),
        ("8c 10b 3d", "Jc Kb 3d"),
        ("10b 11c", "Jb Nc"),
        ("11s 12d 13b", "Js Nd Kb"),
        ("11 di spade, 13 di coppe", "Js Kc"),
        ("11s 12d", "Ns Kd"),
        ("8d 11b", "Jd Nb"),
        ("10 de oros, 10c", "Jd Jc"),
    ],
)
def test_lists_as_people_write_them(text, cards):
    assert " ".join(map(str, parse_cards(text))) == cards


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("10b 3d", "ambiguous.*deck="),
        ("8c 11d 10b", "mix the Italian and Spanish"),
        ("8c 13d 11b", "mix the Italian and Triestine"),
        ("13d 10b", "Triestine deck has no 10"),
    ],
)
def test_a_court_that_the_input_leaves_open_is_never_guessed(text, cause):
    with pytest.raises(BriscolaError, match=cause):
        parse_cards(text)


@pytest.mark.parametrize(("deck", "jack"), [("italian", 8), ("Spanish", 10), (" TRIESTINE", 11)])
def test_a_numbered_deal_reads_with_or_without_its_deck(deck, jack):
    numbered = [f"{number}{suit}" for suit in "dcsb" for number in (*range(1, 8), jack, jack + 1, jack + 2)]
    assert parse_deal(numbered) == parse_deal(numbered, deck) == DECK
    assert tuple(parse_card(text, deck=deck) for text in numbered) == DECK


def test_a_named_deck_must_exist_and_have_the_card():
    with pytest.raises(BriscolaError, match="unknown deck 'tarot'"):
        parse_card(DECK[0], deck="tarot")
    with pytest.raises(BriscolaError, match="Spanish deck has no 8"):
        parse_card("8c", deck="spanish")


def test_every_field_of_an_input_settles_the_courts():
    fields = parse_input({"hand": iter(["10b", "Ad"]), "briscola": ["10s"], "moves": "9c x7s"})
    assert [" ".join(map(str, cards)) for cards in fields] == ["Kb Ad", "Ks", "Nc x7s"]


@given(spellings(), st.sampled_from(["x", "X", "x "]))
def test_an_x_before_any_spelling_is_an_exchange(spelling, mark):
    card, text = spelling
    move = parse_move(mark + text)
    assert (move.card, str(move)) == (card, f"x{card}")
    assert parse_input({"moves": f"Ad {mark}{text} 3c"}) == [(0, move, 12)]
    assert parse_input({"moves": [0, int(move), "3c"]}) == [(0, move, 12)]


def test_moves_hold_two_more_than_cards():
    assert len(parse_input({"moves": [*DECK, "x7s", "x2s"]})[0]) == 42
    with pytest.raises(BriscolaError, match="more than 40 cards"):
        parse_input({"moves": [*DECK, "x7s", "x2s", "Ad"]})


@given(st.text() | st.text("AaKk3107 dcsboe,-irx/y"))
def test_any_text_gives_cards_or_our_error(text):
    with contextlib.suppress(BriscolaError):
        cards = parse_cards(text)
        assert parse_cards(map(str, cards)) == cards


def test_a_card_is_an_id_that_prints_as_notation():
    card = Card(0)
    assert (card, f"{card}", card.name, card.points, bool(card)) == (0, "Ad", "ace of coins", 11, True)
    assert str(pickle.loads(pickle.dumps(card))) == "Ad"
