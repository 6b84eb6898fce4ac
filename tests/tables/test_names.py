"""The names that people give."""

import pytest
from tables.seating import played, seated

from briscola.tables import actions, names
from briscola.tables.errors import TableError
from briscola.tables.names import clean_name
from briscola.tables.state import state

FAMILY = "👨\u200d👩\u200d👧"


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("  Ada \t L. ", "Ada L."),
        ("Niccolo\u0300", "Niccolò"),
        ("<b>&'", "<b>&'"),
        ("😀" * 20, "😀" * 20),
        (FAMILY, FAMILY),
        ("A\u200bda\u3164", "Ada"),
    ],
)
def test_a_name_is_tidied_and_stays_text(typed, shown):
    assert clean_name(typed) == shown


@pytest.mark.parametrize("typed", [" ", "\u200b", "\u3164", "\u2800\u200d", "\ufe0f", "\u0301", "\u200e"], ids=ascii)
def test_an_invisible_name_is_no_name(typed):
    assert clean_name(typed) is None


@pytest.mark.parametrize("name", ["x" * 21, "a\x00b", "\ud800", "\u202eadA"], ids=ascii)
def test_a_long_name_or_one_with_controls_is_refused(name):
    with pytest.raises(TableError, match="a name may"):
        clean_name(name)


def test_a_huge_name_is_refused_before_it_is_normalised(monkeypatch):
    monkeypatch.setattr(names, "unicodedata", None)
    with pytest.raises(TableError, match="at most 20"):
        clean_name("a" + "\u0301\u0316" * 16_000)


@pytest.mark.parametrize("name", ["Marco", "marco ", "Mar\u200dco", "Ｍarco\ufe0f", "briscolai"], ids=ascii)
def test_nobody_takes_a_name_that_looks_like_another(name):
    table = actions.join(seated(people=0), "a", "Marco", None)
    with pytest.raises(TableError, match="has that name"):
        actions.join(table, "b", name, None)


def test_a_record_has_the_names_that_were_given():
    table = seated("briscola-pairs", ["person", "person", "club", "person"], people=0)
    for key, name in [("a", "कमल"), ("b", "कमला"), ("d", None)]:
        table = actions.join(table, key, name, None)
    assert state(played(table), "a")["game"]["players"] == ["कमल", "कमला", "BriscolAI (Expert)", ""]
