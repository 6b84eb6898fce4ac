"""An operator's own pictures as one more deck.

The page gets them as one SVG sheet like the shipped decks, with each picture inside it as an image. So the server
doesn't learn a hand from which pictures are fetched, and no file of the folder is ever served as it is.
"""

import base64
import io
import re
from dataclasses import dataclass, field
from pathlib import Path
from statistics import median
from typing import NamedTuple
from xml.etree import ElementTree

from fastapi import FastAPI
from PIL import Image, ImageOps

from briscola.game.cards import DECK
from briscola.game.errors import BriscolaError, quoted
from briscola.game.notation import parse_input
from briscola.server.pages import WEB, constant_file

MAX_BYTES = 2_000_000
MAX_SVG_BYTES = 500_000
"""Less, because a drawing is sent at its full size."""
MAX_PIXELS = 25_000_000

_FORMATS = ("PNG", "JPEG", "WEBP", "GIF")
_SUFFIXES = {".png", ".jpg", ".jpeg", ".webp", ".gif", ".svg"}
_BACK_NAMES = {"back", "dorso", "retro", "reverso"}
_WORDS_OF_DECK = {"french": "heart|cuori|corazones|[♥♡]", "spanish": "copa", "south": ""}
"""How the files' names show which shipped deck has the same suits."""
_SENT_SIZE = (400, 900)
_WIDTH, _HEIGHTS = 200, (270, 440)
"""A card on the sheet: its width, and the least and the greatest height that the table has room for."""
_SAMPLE = ("Kd", "3c", "As")
_SVG = "http://www.w3.org/2000/svg"


class _Picture(NamedTuple):
    url: str
    """A `data:` URL."""
    proportion: float
    """Its height over its width."""


@dataclass(frozen=True)
class HouseDeck:
    """Two SVG documents: every card, and three of them for the picker."""

    sheet: bytes = field(repr=False)
    sample: bytes = field(repr=False)


def read_house_deck(folder: Path) -> HouseDeck:
    """Read 40 pictures named as cards, and a back if there is one. Files of other kinds are passed over."""
    try:
        files = _files_by_card(folder)
        pictures = {card: _read_picture(path) for card, path in files.items()}
    except OSError as error:
        raise BriscolaError(f"cannot read the cards at {error.filename or folder}: {error.strerror}") from None
    except BriscolaError as error:
        raise BriscolaError(f"cannot use the cards in {folder}: {error}") from None
    height = round(_WIDTH * median(picture.proportion for picture in pictures.values()))
    height = min(max(height, _HEIGHTS[0]), _HEIGHTS[1])
    names = " ".join(path.stem.lower() for path in files.values())
    like = next(deck for deck, words in _WORDS_OF_DECK.items() if re.search(words, names))
    return HouseDeck(_sheet(pictures, height, like), _sample(pictures, height))


def add_house_deck(app: FastAPI, deck: HouseDeck) -> None:
    """Serve it beside the shipped decks, under the name `house`."""
    for folder, content in (("decks", deck.sheet), ("samples", deck.sample)):
        app.add_route(f"/art/{folder}/house.svg", constant_file(content, "image/svg+xml"), include_in_schema=False)


def _files_by_card(folder: Path) -> dict[str, Path]:
    paths = sorted(path for path in folder.iterdir() if path.suffix.lower() in _SUFFIXES and path.name[0] != ".")
    backs = [path for path in paths if path.stem.lower() in _BACK_NAMES]
    faces = [path for path in paths if path not in backs]
    # Read together, since the other names settle whether a 10 is a king or a jack.
    cards = parse_input({quoted(path.name): [path.stem] for path in faces}, with_exchanges=())
    files: dict[str, Path] = {}
    for card, path in zip([str(card) for (card,) in cards] + ["back"] * len(backs), faces + backs, strict=True):
        if card in files:
            raise BriscolaError(f"{card} has two pictures, {quoted(files[card].name)} and {quoted(path.name)}")
        files[card] = path
    if not faces:
        raise BriscolaError("the folder holds no PNG, JPEG, WebP, GIF or SVG pictures of cards")
    if missing := [str(card) for card in DECK if str(card) not in files]:
        raise BriscolaError(f"there is no picture of {', '.join(missing)}")
    return files


def _read_picture(path: Path) -> _Picture:
    is_drawing = path.suffix.lower() == ".svg"
    size, limit = path.stat().st_size, MAX_SVG_BYTES if is_drawing else MAX_BYTES
    if size > limit:
        raise BriscolaError(f"{quoted(path.name)} is too large: {size:,} bytes, and the limit is {limit:,}")
    content = path.read_bytes() if path.is_file() else b""
    try:
        return _drawing(content) if is_drawing else _photograph(content)
    except Image.DecompressionBombError:
        raise BriscolaError(f"{quoted(path.name)} is too large: the limit is {MAX_PIXELS:,} pixels") from None
    except (OSError, ValueError, SyntaxError):
        raise BriscolaError(f"{quoted(path.name)} is damaged, or is not a picture") from None


def _photograph(content: bytes) -> _Picture:
    """Shrunk to the size that a table shows, and without its metadata."""
    with Image.open(io.BytesIO(content), formats=_FORMATS) as original:
        if original.width * original.height > MAX_PIXELS:
            raise Image.DecompressionBombError
        original.draft("RGB", _SENT_SIZE)
        image = ImageOps.exif_transpose(original).convert("RGBA")
    image.thumbnail(_SENT_SIZE)
    image.save(sent := io.BytesIO(), "WEBP", quality=82, method=2)
    return _Picture(_data_url("image/webp", sent.getvalue()), image.height / image.width)


def _drawing(content: bytes) -> _Picture:
    """Browsers run no script in an SVG that is shown as an image."""
    root = ElementTree.fromstring(content)
    if root.tag != f"{{{_SVG}}}svg":
        raise ValueError
    box = root.get("viewBox") or f"{root.get('width')} {root.get('height')}"
    width, height = map(float, ["0", "0", *re.findall(r"\d+\.?\d*", box)][-2:])
    return _Picture(_data_url("image/svg+xml", content), height / width if width else 0)


def _data_url(kind: str, content: bytes) -> str:
    return f"data:{kind};base64,{base64.b64encode(content).decode()}"


def _image(picture: _Picture, height: int, x: int = 0) -> ElementTree.Element:
    box = {"x": str(x), "width": str(_WIDTH), "height": str(height), "preserveAspectRatio": "none"}
    return ElementTree.Element(f"{{{_SVG}}}image", box, href=picture.url)


def _sheet(pictures: dict[str, _Picture], height: int, like: str) -> bytes:
    """The shipped deck `like`, with these pictures for its cards. It still gives the suits' signs and names."""
    root = ElementTree.parse(WEB / "art" / "decks" / f"{like}.svg").getroot()
    root.attrib = {"data-height": str(height), "data-suits": root.attrib["data-suits"]}
    for symbol in root.iterfind("{*}symbol"):
        symbol.set("preserveAspectRatio", "none")  # which fits the shipped back to these cards
        if picture := pictures.get(symbol.attrib["id"].removeprefix("card-")):
            symbol[:] = [_image(picture, height)]
            symbol.set("viewBox", f"0 0 {_WIDTH} {height}")
    return _document(root)


def _sample(pictures: dict[str, _Picture], height: int) -> bytes:
    step = _WIDTH + 12
    root = ElementTree.Element(f"{{{_SVG}}}svg", viewBox=f"0 0 {2 * step + _WIDTH} {height}")
    root.extend(_image(pictures[card], height, place * step) for place, card in enumerate(_SAMPLE))
    return _document(root)


def _document(root: ElementTree.Element) -> bytes:
    ElementTree.register_namespace("", _SVG)
    return ElementTree.tostring(root, encoding="unicode").encode()
