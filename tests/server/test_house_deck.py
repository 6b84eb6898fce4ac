"""`serve --cards`: an operator's own pictures."""

import base64
import io
from xml.etree import ElementTree

import pytest
from fastapi import FastAPI
from PIL import Image
from reference import DECK
from serving import in_process

from briscola.game.errors import BriscolaError
from briscola.server.house_deck import MAX_BYTES, add_house_deck, read_house_deck

SCRIPTED = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 50 90"><script>alert(1)</script></svg>'


def names(ranks, suits, pattern):
    return [pattern.format(rank=rank, suit=suit) for suit in suits.split() for rank in ranks.split()]


def write_deck(folder, files=None):
    """A grey picture for each card, in the deck's order, each lighter than the last."""
    for place, name in enumerate(files or [f"{card}.png" for card in DECK]):
        Image.new("L", (10, 18), 6 * place).save(folder / name)
    return folder


def pictures_in(sheet):
    """The address of each symbol's picture."""
    symbols = ElementTree.fromstring(sheet).iterfind("{*}symbol[{*}image]")
    return {symbol.get("id").removeprefix("card-"): symbol[0].get("href") for symbol in symbols}


def opened(url):
    return Image.open(io.BytesIO(base64.b64decode(url.partition(",")[2])))


@pytest.mark.parametrize(
    ("files", "suits"),
    [
        (None, "italian"),
        (names("01 02 03 04 05 06 07 08 09 10", "denari coppe spade bastoni", "{rank}_{suit}.JPG"), "italian"),
        (names("1 2 3 4 5 6 7 10 11 12", "oros copas espadas bastos", "{suit}-{rank}.webp"), "spanish"),
        (names("ace 2 3 4 5 6 7 jack queen king", "diamonds hearts spades clubs", "{rank}_of_{suit}.gif"), "french"),
    ],
)
def test_file_names_are_read_as_cards_and_give_the_suits_their_names(tmp_path, files, suits):
    for stray in ("LICENSE.txt", "._Ad.png", "Thumbs.db"):
        (tmp_path / stray).write_text("not a picture")
    sheet = read_house_deck(write_deck(tmp_path, files)).sheet
    greys = {card: opened(url).convert("L").getpixel((5, 9)) for card, url in pictures_in(sheet).items()}
    assert greys == {card: pytest.approx(6 * place, abs=2) for place, card in enumerate(DECK)}
    assert ElementTree.fromstring(sheet).attrib == {"data-height": "360", "data-suits": suits}


def test_a_back_is_used_and_a_large_photograph_is_sent_small_and_upright(tmp_path):
    turned = Image.Exif()
    turned[0x0112] = 6
    Image.new("RGB", (1800, 1000)).save(write_deck(tmp_path) / "Retro.jpeg", exif=turned)
    assert opened(pictures_in(read_house_deck(tmp_path).sheet)["back"]).size == (400, 720)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda folder: (folder / "3c.png").unlink(), "there is no picture of 3c$"),
        (lambda folder: (folder / "3c.png").rename(folder / "asso di spade.png"), "As has two pictures, 'As.png' and"),
        (lambda folder: (folder / "Kb.png").write_bytes(bytes(MAX_BYTES + 1)), "'Kb.png' is too large: 2,000,001"),
        (lambda folder: Image.new("1", (5001, 5000)).save(folder / "Kb.png"), "'Kb.png' is too large: .* pixels"),
        (lambda folder: (folder / "7d.png").write_text("<script>alert(1)</script>"), "'7d.png' is damaged, or is not"),
        (lambda folder: (folder / "back.svg").write_text("<html/>"), "'back.svg' is damaged, or is not a picture"),
        (lambda folder: (folder / "joker.png").write_bytes(b""), "'joker' is not a card"),
        (lambda folder: [path.unlink() for path in folder.iterdir()], "the folder holds no PNG"),
        (lambda folder: folder.rename(f"{folder}-moved"), "cannot read the cards at .*: No such file"),
    ],
)
def test_a_bad_folder_is_refused_with_the_cards_name(tmp_path, spoil, cause):
    spoil(write_deck(tmp_path))
    with pytest.raises(BriscolaError, match=cause):
        read_house_deck(tmp_path)


def test_a_drawing_is_served_only_as_an_image_inside_the_sheet(tmp_path):
    (write_deck(tmp_path) / "As.png").unlink()
    (tmp_path / "As.svg").write_text(SCRIPTED)
    add_house_deck(app := FastAPI(), read_house_deck(tmp_path))
    client = in_process(app)
    for path in ("/art/decks/house.svg", "/art/samples/house.svg"):
        answer = client.get(path)
        assert answer.headers["content-type"] == "image/svg+xml"
        assert "<script" not in answer.text
        assert f'href="data:image/svg+xml;base64,{base64.b64encode(SCRIPTED.encode()).decode()}"' in answer.text
        assert client.get(path, headers={"If-None-Match": answer.headers["etag"]}).status_code == 304
