"""Spreadsheets saved as `.xlsx` or `.ods`, within limits on what they unpack to."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterator
from xml.parsers import expat

from python_calamine import CalamineError, CalamineWorkbook

from briscola.game.documents import printable
from briscola.scoresheet.notes import SheetError

MAX_BYTES = 512 * 1024
MAX_UNPACKED = 2 * 1024 * 1024
MAX_TABS = 120
MAX_CELLS = 30_000
"""In all tabs together, counting the empty ones above and to the left of any that is filled."""

_MAX_ELEMENTS = 2 * MAX_CELLS
_MAX_TEXT = 20_000_000
_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_REFERENCE = re.compile(r"([A-Za-z]{0,3})([0-9]{1,9})")
_HOLDERS = ("c", "si", "table-cell", "covered-table-cell")
_TOO_MANY = (
    f"the spreadsheet spans more than {MAX_CELLS:,} cells: keep the games near the top left, and delete the rest"
)


def is_workbook(data: object) -> bool:
    return isinstance(data, bytes | bytearray) and data.startswith((_ZIP, _OLD_EXCEL))


def read_tabs(data: bytes) -> Iterator[tuple[str, list[list[str]]]]:
    """Each tab's name, and its rows as text."""
    if data.startswith(_OLD_EXCEL):
        raise SheetError("this is an old .xls file, or has a password: save it as .xlsx or .ods with none", "workbook")
    if len(data) > MAX_BYTES:
        raise SheetError(f"the spreadsheet is too large: the limit is {MAX_BYTES // 1024} KB", "size")
    try:
        book = CalamineWorkbook.from_filelike(_measured(data))
        for place, name in enumerate(book.sheet_names):
            if place == MAX_TABS:
                raise SheetError(f"the spreadsheet has more than {MAX_TABS} tabs", "size")
            rows = book.get_sheet_by_index(place).to_python(skip_empty_area=False)
            yield printable(name)[:40], [list(map(str, row)) for row in rows]
    except SheetError:
        raise
    except (CalamineError, expat.ExpatError, zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError):
        raise SheetError("this is no .xlsx or .ods spreadsheet, or it is damaged", "workbook") from None


def _measured(data: bytes) -> io.BytesIO:
    """A copy of the parts that hold cells, once they are known to be small. The reader sees nothing else."""
    copy, extent = io.BytesIO(), _Extent()
    with zipfile.ZipFile(io.BytesIO(data)) as packed, zipfile.ZipFile(copy, "w") as plain:
        parts = {
            part.filename: part for part in packed.infolist() if part.filename.endswith((".xml", ".rels", "mimetype"))
        }
        if sum(part.file_size for part in parts.values()) > MAX_UNPACKED or len(parts) > 5 * MAX_TABS:
            raise SheetError(
                f"the spreadsheet unpacks to more than {MAX_UNPACKED >> 20} MB, which is the limit", "size"
            )
        for name, part in parts.items():
            if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise zipfile.BadZipFile
            with packed.open(part) as file:
                contents = file.read(part.file_size)
            if name != "mimetype" and contents:
                extent.measure(contents)
            plain.writestr(name, contents)
    copy.seek(0)
    return copy


class _Extent:
    """How far a workbook's cells reach. The reader fills the whole rectangle, so two far cells could take gigabytes."""

    def __init__(self) -> None:
        self._elements = self._earlier_tabs = self._longest = 0
        self._rows = self._columns = self._row = self._column = self._repeats = self._depth = self._length = 0

    def measure(self, xml: bytes) -> None:
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler, parser.EndElementHandler = self._start, self._end
        parser.CharacterDataHandler = lambda text: self._add_text(len(text))
        parser.StartDoctypeDeclHandler = _refuse_entities
        parser.Parse(xml, True)
        self._next_tab()
        if self._earlier_tabs * self._longest > _MAX_TEXT:  # many cells may share one text
            raise SheetError("the spreadsheet holds too much text", "size")

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        self._elements += 1
        if self._elements > _MAX_ELEMENTS:
            raise SheetError(_TOO_MANY, "size")
        name = tag.rpartition(":")[2]
        if name in ("row", "table-row"):
            self._repeats = max(1, int(attributes.get("table:number-rows-repeated", 1)))
            self._row = max(self._row + self._repeats, int(attributes.get("r", 0)))
        elif name == "s":
            self._add_text(abs(int(attributes.get("text:c", 1))))
        elif name in _HOLDERS and name != "si":
            self._column += max(1, int(attributes.get("table:number-columns-repeated", 1)))
            if "r" in attributes:
                self._move_to(attributes["r"])
        if self._depth or (
            name.endswith("-cell") and any(key.endswith(("value", "type", "formula")) for key in attributes)
        ):
            self._fill()
        if self._depth or name in _HOLDERS:
            self._length *= bool(self._depth)
            self._depth += 1
            self._add_text(len(attributes.get("office:string-value", "")) + len(attributes.get("table:formula", "")))

    def _end(self, tag: str) -> None:
        if self._depth:
            self._depth -= 1
        elif tag.endswith("row"):
            self._column = 0
        elif tag == "table:table":
            self._next_tab()

    def _move_to(self, reference: str) -> None:
        if not (found := _REFERENCE.fullmatch(reference)):
            raise ValueError(reference)
        column = sum((ord(letter) & 31) * 26**place for place, letter in enumerate(reversed(found[1])))
        self._row, self._column = max(self._row, int(found[2])), max(self._column, column)

    def _fill(self) -> None:
        if self._row > self._rows or self._column > self._columns:
            self._rows, self._columns = max(self._rows, self._row, 1), max(self._columns, self._column)
            if self._earlier_tabs + self._rows * self._columns > MAX_CELLS:
                raise SheetError(_TOO_MANY, "size")

    def _add_text(self, length: int) -> None:
        self._length += length
        self._longest = max(self._longest, self._length * bool(self._depth))

    def _next_tab(self) -> None:
        self._earlier_tabs += self._rows * self._columns
        self._rows = self._columns = self._row = self._column = 0


def _refuse_entities(*_: object) -> None:
    raise ValueError("no spreadsheet defines entities")
