"""What the reader has to say of a sheet: a note where it could go on, and an error where it could not."""

from dataclasses import dataclass, field
from typing import Any

from briscola.game.cards import Card
from briscola.game.errors import BriscolaError

_TEXTS = {
    "leader": "the sheet says that {written} led, but by the cards {found} did",
    "winner": "the sheet says that {written} won, but by the cards {found} did",
    "points": "the sheet gives {written} points, but the cards are worth {found}",
    "score": "the sheet gives this trick to the other side, but by the cards {found} won it",
    "total": "the sheet gives the score as {written}, but the cards make it {found}",
    "briscola": "the sheet has the {written} face up, but it was read as the {found}, as in the other rows",
    "blank": "a card is blank; it was read as the {found}, the only one that fits",
    "twice": "the {written} is written twice; here it was read as the {found}, the only card that fits",
    "swapped": "the {written} and the {found} were read in each other's places, since only that fits the other rows",
    "seating": "the sheet does not show who sat where; {found} were taken to be partners, and play to go {written}",
    "first_leader": "the sheet does not say who led; it was read as a column for each player, with {found} leading",
    "first_card": "the sheet does not say who led; the first card was taken to be {found}’s",
    "in_order": "the sheet has no header; each line was read in the order of play, the leader's card first",
}


class SheetError(BriscolaError):
    """A table of tricks that cannot be read. `code` is the kind of fault, and `row` its line in the file, if any."""

    def __init__(self, message: str, code: str = "layout", row: int | None = None) -> None:
        super().__init__(message if row is None else f"row {row}: {message}")
        self.code, self.row = code, row


@dataclass(frozen=True, order=True)
class Note:
    """A place where a sheet disagrees with its own cards, or where it was repaired."""

    row: int
    """The line of the file, counted from 1 as a spreadsheet counts its rows."""
    trick: int
    code: str
    written: str | Card = field(default="", compare=False)
    found: str | Card = field(default="", compare=False)

    @property
    def cause(self) -> str:
        written, found = (value.name if isinstance(value, Card) else value for value in (self.written, self.found))
        return _TEXTS[self.code].format(written=written, found=found)

    @property
    def text(self) -> str:
        return f"Row {self.row}, trick {self.trick}: {self.cause}."

    def to_dict(self) -> dict[str, Any]:
        values = {"written": str(self.written), "found": str(self.found)}
        return {"code": self.code, "row": self.row, "trick": self.trick, **values, "text": self.text}
