"""Games from the files that a command is given: one game, or all those of a season."""

import glob
import os
import sys
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from briscola.game.errors import BriscolaError

if TYPE_CHECKING:
    from briscola.game.record import Game
    from briscola.reviewing import Reviewable
    from briscola.scoresheet.files import Entry
    from briscola.scoresheet.scoresheet import Scoresheet


def expanded(files: list[str]) -> list[str]:
    """With each wildcard as the files that it stands for, since Windows leaves that to the program."""
    matches = (([] if os.path.lexists(file) else sorted(glob.glob(file))) or [file] for file in files)  # noqa: PTH207
    return [file for found in matches for file in found]


def entries_of(file: str, rules: str | None = None, deck: str | None = None) -> "list[Entry[Reviewable]]":
    """The games in a file, or with `-` on standard input."""
    from briscola.game.documents import read_file
    from briscola.reviewing import reviewables_in
    from briscola.scoresheet.workbook import MAX_BYTES

    data = sys.stdin.buffer.read(MAX_BYTES + 1) if file == "-" else read_file(file, most=MAX_BYTES)
    return reviewables_in(data, rules, deck)


@dataclass
class Season:
    """The finished games of many files, each once. Standard error gets their notes, and why any was left out."""

    games: "dict[str, Game | Scoresheet]" = field(default_factory=dict)
    """By a label: the file's name, and which game it is if the file has several."""
    left_out: list[dict[str, str]] = field(default_factory=list)

    @classmethod
    def read(cls, files: list[str], rules: str | None = None, deck: str | None = None) -> "Season":
        season = cls()
        for file in expanded(files):
            try:
                season.add(file, entries_of(file, rules, deck))
            except BriscolaError as error:
                season.leave_out(file, str(error))
        return season

    def add(self, file: str, entries: "list[Entry[Reviewable]]") -> None:
        for number, entry in enumerate(entries, 1):
            label = f"{file}, game {number}{f' (tab {entry.tab})' * bool(entry.tab)}" if len(entries) > 1 else file
            try:
                self.games[label] = game = self._counted(entry.read())
            except BriscolaError as error:
                self.leave_out(label, str(error))
            else:
                for note in getattr(game, "notes", ()):
                    self.say(label, note.text)

    def leave_out(self, label: str, reason: str) -> None:
        self.left_out.append({"game": label, "reason": reason})
        self.say(label, f"{reason}. Left out.")

    def say(self, label: str, remark: str) -> None:
        from briscola.game.documents import printable

        print(printable(f"{label}: {remark}"), file=sys.stderr)

    def _counted(self, game: "Reviewable") -> "Game | Scoresheet":
        from briscola import chiamata

        if isinstance(game, chiamata.Game):
            raise BriscolaError("a season is for games of two sides, and this is Chiamata")
        if not game.finished:
            raise BriscolaError("it is unfinished")
        for label, other in self.games.items():
            if (other.briscola, other.moves) == (game.briscola, game.moves) and _are_alike(other, game):
                raise BriscolaError(f"it is the same game as {label}")
        return game


def _are_alike(one: "Game | Scoresheet", other: "Game | Scoresheet") -> bool:
    """Whether both name the same people. In a duplicate match, others may play the very same cards."""
    from briscola.scoresheet.names import identity

    return list(map(identity, one.players or ())) == list(map(identity, other.players or ()))
