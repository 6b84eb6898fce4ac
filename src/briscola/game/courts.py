"""Courts written as numbers.

Three decks number their courts differently, and one input uses one deck. So all the numbered courts of an input
together settle what a 10, an 11 or a 12 is.
"""

from collections.abc import Sequence

from briscola.game.errors import BriscolaError, NotationError, quoted
from briscola.game.spellings import COURT_NUMBERS, Spelling

_HOW_TO_SETTLE = "write the court as J, N or K, or name the deck (--deck, deck=)"


def deck_named(name: str) -> str:
    """A deck's name as `COURT_NUMBERS` has it."""
    if isinstance(name, str) and name.strip().capitalize() in COURT_NUMBERS:
        return name.strip().capitalize()
    raise BriscolaError(f"unknown deck {quoted(name)}: choose italian (8-10), spanish (10-12) or triestine (11-13)")


def court_rank(court: Spelling, text: str, courts: Sequence[Spelling], named: str | None = None) -> int:
    """The rank of the numbered court written as `text`, given all those of its input and any deck that was named."""
    shown = _decks_shown(courts)
    deck = named or _deck_of(court, shown)
    if deck is None:
        cause = f"the other cards mix the {' and '.join(sorted(shown))} decks"
        if court.number == 10:
            either = f"10 is the Italian king (K{court.suit_letter}) and the Spanish jack (J{court.suit_letter})"
            cause = f"{either}, and {cause}" if len(shown) > 1 else either
        raise NotationError(f"{quoted(text)} is ambiguous: {cause}; {_HOW_TO_SETTLE}")
    if court.number not in COURT_NUMBERS[deck]:
        hint = "" if named else f"; {_HOW_TO_SETTLE}"
        raise NotationError(f"{quoted(text)} is not a card: the {deck} deck has no {court.number}{hint}")
    return COURT_NUMBERS[deck][court.number]


def _decks_shown(courts: Sequence[Spelling]) -> set[str]:
    """The decks that an input's numbered courts point to. More than one is a clash."""
    numbers = {court.number for court in courts}
    shown = {court.language for court in courts if court.number == 10 or court.language == "Spanish"} - {""}
    if numbers & {8, 9}:
        shown.add("Italian")
    if 13 in numbers:
        shown.add("Triestine")
    elif numbers & {11, 12}:
        shown.add("Spanish")
    return shown


def _deck_of(court: Spelling, shown: set[str]) -> str | None:
    """The deck of one numbered court, by its own words and then by the rest of the input. None if it is open."""
    if court.number in (11, 12) and "Triestine" in shown:
        return "Triestine" if len(shown) == 1 else None
    if court.number == 13 and court.language != "Spanish":
        return "Triestine"
    if court.language:
        return court.language
    if court.number == 10:
        return next(iter(shown)) if len(shown) == 1 else None
    return "Italian" if court.number < 10 else "Spanish"
