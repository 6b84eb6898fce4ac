import math

import pytest

from briscola import BriscolaError
from briscola.game.documents import read_json, read_text

SHEET = "Baza;Iñaki;Niccolò\r\n1;sota de bastos;3 di denari\r\n2;7c;Ad\r\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
def test_text_reads_the_same_however_it_was_saved(encoding):
    assert read_text(SHEET.encode(encoding), "the sheet") == SHEET


@pytest.mark.parametrize(
    ("data", "cause"),
    [(b"", "is empty"), (b"\xef\xbb\xbf \n", "is empty"), (b"\x80\x81 no", "is not text"), (7, "must be text")],
)
def test_what_is_not_text_is_refused_with_the_cause(data, cause):
    with pytest.raises(BriscolaError, match=f"the sheet {cause}"):
        read_text(data, "the sheet")


def test_nan_is_not_taken_for_a_repeated_key():
    assert math.isnan(read_json('{"hand": NaN}', "the body")["hand"])
