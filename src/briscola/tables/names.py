"""The names that people give at a table."""

import re
import unicodedata

from briscola.tables.errors import TableError

MAX_NAME = 20
PROGRAM = "BriscolAI"

_MAX_TYPED = 10 * MAX_NAME  # normalising a run of combining marks takes quadratic time
_REORDERING = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}  # they would turn round the text beside
_FILLERS = re.compile("[\u115f\u1160\u2800\u3164\uffa0]")  # letters and symbols that are drawn as a space
_ZERO_WIDTH = re.compile("[\u00ad\u180e\u200b\u2060-\u2064\ufeff]")
_UNSEEN_MARKS = re.compile("[\u034f\u17b4\u17b5\u180b-\u180f\ufe00-\ufe0f\U000e0000-\U000e0fff]")


def clean_name(typed: str | None) -> str | None:
    """A name as it is shown, or None if nothing of it would show."""
    name = typed or ""
    if len(name) <= _MAX_TYPED:
        name = " ".join(unicodedata.normalize("NFC", _FILLERS.sub(" ", _ZERO_WIDTH.sub("", name))).split())
    if len(name) > MAX_NAME:
        raise TableError("bad_name", f"a name may have at most {MAX_NAME} characters, not {len(name)}")
    if any(unicodedata.category(c) in ("Cc", "Cs") or unicodedata.bidirectional(c) in _REORDERING for c in name):
        raise TableError("bad_name", "a name may not hold control characters")
    return name if any(unicodedata.category(c)[0] not in "CMZ" for c in _appearance(name)) else None


def look_alike(name: str, other: str) -> bool:
    return _appearance(name) == _appearance(other)


def _appearance(name: str) -> str:
    """Without case, and without the joiners and selectors that emoji and some scripts need."""
    seen = "".join(c for c in _UNSEEN_MARKS.sub("", name) if unicodedata.category(c) != "Cf")
    return " ".join(unicodedata.normalize("NFKC", seen).casefold().split())
