"""Reading text and JSON as people save them, within limits."""

import json
import os
import re
import unicodedata
from collections.abc import Sequence
from itertools import accumulate
from typing import Any

from charset_normalizer import from_bytes

from briscola.game.checks import user_path
from briscola.game.errors import BriscolaError, quoted

MAX_BYTES = 64 * 1024
MAX_DEPTH = 16
MAX_NAME_LENGTH = 80

# Left to choose among all code pages, the library reads "Iñaki" as Polish.
_ENCODINGS = ["ascii", "utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "utf_32_le", "utf_32_be", "cp1252"]
_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]")
_UNSEEN = re.compile(r"[\xad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]")
_TOKENS = re.compile(r'"(?:[^"\\]|\\.)*+"?|[\[\]{}]', re.DOTALL)


def read_file(path: str | os.PathLike[str], what: str = "the file", most: int = MAX_BYTES) -> bytes:
    """A file's bytes, up to just past the limit on size."""
    try:
        with user_path(path, f"{what}'s path").open("rb") as file:
            return file.read(most + 1)
    except OSError as error:
        raise BriscolaError(f"cannot read {path}: {error.strerror}") from None


def read_text(data: str | bytes, what: str) -> str:
    """Up to 64 KB of text, or of a file's bytes in Unicode or Windows-1252, without its BOM. Errors call it `what`."""
    if not isinstance(data, str | bytes | bytearray):
        raise BriscolaError(f"{what} must be text, not {quoted(data)}")
    if len(data) > MAX_BYTES or (isinstance(data, str) and len(data.encode(errors="replace")) > MAX_BYTES):
        raise BriscolaError(f"{what} is too large: the limit is 64 KB")
    # Lists of cards look like noise to the library, and so do names with many accents, so it is told to tolerate
    # nearly anything but zero bytes.
    decoded = data if isinstance(data, str) else from_bytes(data, threshold=3.0, cp_isolation=_ENCODINGS).best()
    if decoded is None:
        raise BriscolaError(f"{what} is not text, or is cut off in the middle of a character")
    text = str(decoded).lstrip("\ufeff").rstrip("\x00\x1a")
    if not text.strip():
        raise BriscolaError(f"{what} is empty")
    return text


def read_json(data: str | bytes, what: str) -> Any:
    """Parse JSON of up to 64 KB and 16 levels, in any encoding that `read_text` takes. Errors call it `what`."""
    text = read_text(data, what).rstrip()
    if text.count("[") + text.count("{") > MAX_DEPTH and max(_depths(text)) > MAX_DEPTH:
        raise BriscolaError(f"{what} is nested too deeply: the limit is {MAX_DEPTH} levels")
    try:
        return json.loads(text, object_pairs_hook=_unique_keys)
    except json.JSONDecodeError as error:
        if _depths(text)[-1] > 0 and not text.endswith("}"):
            raise BriscolaError(f"{what} is cut off: it ends before its JSON is complete") from None
        raise BriscolaError(f"{what} is not JSON: {error.msg} at line {error.lineno}, column {error.colno}") from None
    except ValueError as error:
        raise BriscolaError(f"{what} is not usable JSON: {error}") from None


def check_format(document: Any, name: str, newest: int, what: str) -> None:
    """Refuse a document that is not of the named format, or is of a version after `newest`."""
    if not isinstance(document, dict) or folded(document.get("format")) != name:
        raise BriscolaError(f'{what} is of another format: it does not have "format": "{name}"')
    version = document.get("version")
    if isinstance(version, str) and re.fullmatch(r"\s*[0-9]{1,9}\s*", version):
        version = int(version)
    if isinstance(version, bool) or not isinstance(version, int | float) or version < 1 or version % 1 != 0:
        raise BriscolaError(f'{what} needs a whole number from 1 as its "version", not {quoted(version)}')
    if version > newest:
        raise BriscolaError(
            f"{what} is of format version {quoted(version)}, newer than this release reads ({newest}): upgrade briscola"
        )


def folded(value: object) -> object:
    """A keyword without its letter case or the spaces round it. Anything but text stays as it is."""
    return value.strip().casefold() if isinstance(value, str) else value


def as_text(cell: str) -> str:
    """A cell of CSV that no spreadsheet reads as a formula."""
    return f"'{cell}" if cell.startswith(("=", "+", "-", "@", "\t", "\r")) else cell


def printable(text: str) -> str:
    """Text on one line, with nothing in it that a terminal would obey. The joiners of emoji and of scripts stay."""
    if not text.isprintable():
        text = _CONTROLS.sub(" ", _UNSEEN.sub("", text))
    return unicodedata.normalize("NFC", " ".join(text.split()))


def checked_names(players: Sequence[str] | None, seats: int) -> tuple[str, ...] | None:
    """A name for each seat, "" where it has none; or None if no names are given."""
    if players is None or (isinstance(players, list | tuple) and not players):
        return None
    if not isinstance(players, list | tuple) or [isinstance(name, str) for name in players] != [True] * seats:
        raise BriscolaError(f"players: expected a list of {seats} names, starting with the first to lead")
    names = tuple(printable(name[: 10 * MAX_NAME_LENGTH]) for name in players)
    if max(map(len, names)) > MAX_NAME_LENGTH:
        raise BriscolaError(f"players: a name has at most {MAX_NAME_LENGTH} characters")
    return names


def _depths(text: str) -> list[int]:
    """How deep JSON is nested at its start, and after each string and bracket."""
    return list(accumulate(((token in "[{") - (token in "]}") for token in _TOKENS.findall(text)), initial=0))


def _unique_keys(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    document: dict[str, Any] = {}
    for key, value in pairs:
        if key in document and document[key] != value:
            raise ValueError(f"the key {quoted(key)} appears twice with different values")
        document[key] = value
    return document
