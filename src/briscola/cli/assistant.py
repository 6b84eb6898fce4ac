"""The conversation of `briscola assist`: it asks for one card at a time, and saves the sheet after each."""

from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import Self

from rich.console import Console

from briscola import review
from briscola.analysis.advice import advise, winning_model
from briscola.cli.advise import show_advice
from briscola.cli.common import show
from briscola.cli.review_text import show_review
from briscola.game.cards import Exchange
from briscola.game.checks import user_path
from briscola.game.courts import deck_named
from briscola.game.documents import checked_names, read_file
from briscola.game.errors import BriscolaError, quoted
from briscola.game.files import atomic_write
from briscola.game.notation import MAX_MOVES, parse_cards, parse_input
from briscola.game.rules import HAND_SIZE, rules_named, rules_with
from briscola.game.spellings import plain_letters, spelling_of, split_cards
from briscola.scoresheet.cells import Dialect
from briscola.scoresheet.names import player_named
from briscola.scoresheet.scoresheet import Scoresheet

HELP = """Type cards as you like: Ad, "tre di coppe", or several at once. x7s is an exchange.
  undo    take back the last card      hint    advice, if your own cards are entered
  cards   list those still possible    skip    stop entering your own cards
  review  review the game so far       quit    stop here; the sheet is saved"""

_COMMANDS = {
    word: command
    for command, words in {
        "undo": "u annulla indietro deshacer atras",
        "hint": "h consiglio suggerimento pista consejo",
        "cards": "carte cartas",
        "skip": "salta saltar omitir",
        "review": "analisi rivedi analisis revisar",
        "quit": "q exit esci fine salir",
        "help": "? aiuto ayuda",
    }.items()
    for word in (command, *words.split())
}
"""In English, Italian and Spanish, as the cards are."""


@dataclass
class Assistant:
    path: Path
    rules: str
    players: tuple[str, ...] | None
    me: int | None  # the seat whose own cards are entered
    deck: str | None
    model: Path | None
    sheet: Scoresheet | None  # None until the face-up card is known
    numbered: list[str] = field(default_factory=list)
    """The courts that were typed as numbers. A game is one input, so they settle those that follow."""

    @classmethod
    def start(
        cls,
        file: Path | None,
        rules: str | None,
        players: list[str] | None,
        me: str | None,
        deck: str | None,
        model: Path | None,
    ) -> Self:
        path = user_path(file or f"scoresheet-{datetime.now():%Y-%m-%d-%H%M%S}.json", "the scoresheet's path")
        if not path.parent.is_dir():
            raise BriscolaError(f"cannot save {path}: there is no folder {path.parent}")
        sheet = _saved(path) if path.exists() else None
        rule_set = rules_named(rules or (sheet.rules if sheet else "briscola"))
        if len(players or ()) == 4 and not sheet:
            rule_set = rules_with(4, rule_set.exchange)
        if players and len(players) != rule_set.seats:
            needed = f"{rule_set.seats} names" if sheet or rule_set.seats > 2 else "two names, or four for pairs,"
            raise BriscolaError(f"--players takes {needed} with commas between them, not {len(players)}")
        if sheet and sheet.rules != rule_set.name:
            raise BriscolaError(f"{path} is a game of {sheet.rules}: leave out --rules, or name a new file")
        names = checked_names(players, rule_set.seats) or (sheet.players if sheet else None)
        if sheet:
            sheet = Scoresheet(sheet.briscola, sheet.moves, sheet.rules, names, sheet.drawn)
        if model:
            winning_model(model, rule_set)  # a wrong path shouldn't wait for the end of the game
        assistant = cls(path, rule_set.name, names, None, deck and deck_named(deck), model, sheet)
        assistant.me = assistant._seat_named(me)
        return assistant

    def run(self) -> None:
        console = Console(markup=False, highlight=False, emoji=False)
        show(HELP, f"The sheet is saved to {self.path} after each card.", "")
        if (rules := rules_named(self.rules)).seats > 2:
            pairs = (" and ".join(map(self._name, rules.seats_of(side))) for side in (0, 1))
            show("{} play against {}. --players lists them in the order of play.".format(*pairs))
        if self.sheet:
            show(f"Going on with the {self.sheet.briscola.name} dealt face up. {self._score(self.sheet)}")
        try:
            while True:
                line = console.input(self._question(), markup=False, emoji=False).strip()
                if _COMMANDS.get(plain_letters(line)) == "quit":
                    return self._say_saved()
                if not line and self.sheet and self.sheet.finished:
                    break
                try:
                    self._obey(line)
                except BriscolaError as error:
                    show(f"  {error}")
        except EOFError:
            show("")
        except KeyboardInterrupt:
            show("")
            self._say_saved()
            raise
        if self.sheet and self.sheet.finished:
            self._review(self.sheet)
        self._say_saved()

    def _seat_named(self, me: str | None) -> int | None:
        sheet = self.sheet
        if me is None:
            seats = range(sheet.seats) if sheet else ()
            return next((seat for seat in seats if sheet and sheet.drawn[seat] and sheet.gives_draws(seat)), None)
        numbers = [str(seat + 1) for seat in range(rules_named(self.rules).seats)]
        seat = numbers.index(me) if me in numbers else player_named(me, self.players or ())
        if seat is None:
            raise BriscolaError(f"--me {quoted(me)} is nobody: give one of --players, or 1 to {len(numbers)}")
        if sheet and not sheet.gives_draws(seat):
            raise BriscolaError(f"{self._name(seat)} has played cards that weren't entered as draws: leave out --me")
        return seat

    def _name(self, seat: int) -> str:
        return (self.players and self.players[seat]) or f"Player {seat + 1}"

    def _draws_due(self, sheet: Scoresheet) -> int:
        """How many of my own cards are still to be entered."""
        return 0 if self.me is None else sheet.holdings[self.me].unknown

    def _question(self) -> str:
        sheet = self.sheet
        if sheet is None:
            return "The face-up card: "
        if sheet.finished:
            return "Press Enter for the review, or type undo: "
        if self.me is not None and self._draws_due(sheet):
            dealt = len(sheet.drawn[self.me]) < HAND_SIZE
            return f"Your cards ({HAND_SIZE - len(sheet.drawn[self.me])} to enter): " if dealt else "You drew: "
        hand = f" ({' '.join(map(str, sheet.holdings[sheet.seat].cards))})" if sheet.seat == self.me else ""
        verb = "plays" if sheet.history.table else "leads"
        return f"Trick {sheet.history.trick}, {self._name(sheet.seat)} {verb}{hand}: "

    def _obey(self, line: str) -> None:
        word, *rest = line.split(maxsplit=1) or ["help"]
        command = _COMMANDS.get(plain_letters(word))
        if command == "help":
            show(HELP)
        elif command == "skip":
            self.me = None
        elif command in (None, "quit"):
            self._enter(line)
        elif self.sheet is None:
            raise BriscolaError("enter the face-up card first")
        elif command == "undo":
            self._undo(self.sheet)
        elif command == "hint":
            self._hint(self.sheet, "".join(rest))
        elif command == "cards":
            show("  " + " ".join(map(str, self.sheet.unseen if self._draws_due(self.sheet) else self.sheet.possible)))
        else:
            self._review(self.sheet)

    def _enter(self, line: str) -> None:
        """Take a line's cards in turn, each as whatever the game is waiting for."""
        if self.sheet:
            line = Dialect(self.sheet.briscola.suit).respell(line)
        moves, _ = parse_input({"": line, "earlier": self.numbered}, self.deck, with_exchanges=["", "earlier"])
        courts = [text for text in split_cards(line) if spelling_of(text).rank is None]
        for move in moves:
            sheet = self.sheet
            if sheet is None:
                self._keep(Scoresheet(move, (), self.rules, self.players))
            elif self.me is not None and self._draws_due(sheet):
                if move not in sheet.unseen:
                    raise BriscolaError(f"you cannot have drawn the {move.name}; `cards` lists those that are left")
                self._keep(sheet.draw(self.me, move))
            elif move in sheet.possible or isinstance(move, Exchange):
                self._keep(sheet.play(move))
                self._report(sheet, sheet.play(move))
            else:
                raise BriscolaError(f"{self._name(sheet.seat)} cannot play the {move.name}: {_why_not(sheet, move)}")
        self.numbered = list(dict.fromkeys(self.numbered + courts))[-MAX_MOVES:]

    def _report(self, before: Scoresheet, sheet: Scoresheet) -> None:
        if sheet.face_up != before.face_up:
            show(f"  {self._name(sheet.seat)} takes the {before.face_up.name} for the {sheet.face_up.name}.")
        elif not sheet.history.table:
            trick = sheet.tricks[-1]
            show(f"  {self._name(trick.winner)} takes the trick, worth {trick.points}. {self._score(sheet)}")

    def _score(self, sheet: Scoresheet) -> str:
        sides = (" and ".join(map(self._name, sheet.history.rules.seats_of(side))) for side in (0, 1))
        return ", ".join(f"{names} {points}" for names, points in zip(sides, sheet.points, strict=True)) + "."

    def _undo(self, sheet: Scoresheet) -> None:
        if not sheet.moves and not any(sheet.drawn):
            self.sheet = None
            show(f"  Took back the {sheet.briscola.name}.")
            return
        earlier = sheet.undo()
        self._keep(earlier)
        was_move = earlier.moves != sheet.moves
        last = (
            sheet.moves[-1]
            if was_move
            else next(a[-1] for a, b in zip(sheet.drawn, earlier.drawn, strict=True) if a != b)
        )
        show(f"  Took back the {last.name}.")

    def _hint(self, sheet: Scoresheet, partner: str) -> None:
        if sheet.finished or sheet.seat != self.me or self._draws_due(sheet):
            raise BriscolaError("a hint needs your own cards (start with --me), and it must be your turn")
        across = sheet.history.rules.partner_of(sheet.seat)
        if across is not None and not sheet.history.deck_size and sheet.holdings[across].unknown and not partner:
            raise BriscolaError("partners see each other's cards now: add them, as in `hint Ad 3c 7b`")
        view = sheet.view(parse_cards(partner, "partner", self.deck))
        show_advice(view, advise(view, self.model))

    def _review(self, sheet: Scoresheet) -> None:
        show("")
        show_review(review(sheet, self.model), every_move=False)

    def _keep(self, sheet: Scoresheet) -> None:
        try:
            with atomic_write(self.path) as file:
                file.write(f"{sheet.to_json()}\n".encode())
        except (BriscolaError, OSError) as error:
            raise BriscolaError(f"that was not entered, since the sheet could not be saved: {error}") from None
        self.sheet = sheet

    def _say_saved(self) -> None:
        if self.sheet:
            command = "review" if self.sheet.finished else "assist"
            show(
                f"Saved. To {'see this game' if self.sheet.finished else 'go on'} later: briscola {command} {self.path}"
            )


def _saved(path: Path) -> Scoresheet:
    """The sheet to go on with. Any other file is left alone, since saving would overwrite it."""
    try:
        return Scoresheet.from_json(read_file(path))
    except BriscolaError as error:
        raise BriscolaError(f"{path} exists and cannot be continued ({error}): name a new file") from None


def _why_not(sheet: Scoresheet, card: int) -> str:
    if card in sheet.moves:
        return f"it was played in trick {sheet.history.cards.index(card) // sheet.seats + 1}"
    if card == sheet.face_up and sheet.history.deck_size:
        return "it lies face up under the deck"
    return "it is in another hand" if sheet.holdings[sheet.seat].unknown else "it is not in the hand"
