"""The one parser of cards and moves. An input's fields are read together, since one deck numbers all its courts."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import islice
from numbers import Integral
from typing import Any, NamedTuple

from briscola.game.cards import DECK, EXCHANGE, MOVES, Card, Exchange, Move, move_id
from briscola.game.courts import court_rank, deck_named
from briscola.game.errors import BriscolaError, NotationError, quoted
from briscola.game.spellings import Spelling, spelling_of, split_cards

CardLike = str | int
CardsLike = Iterable[CardLike] | str

MAX_LIST_LENGTH = 4096
MAX_MOVES = 42
"""Forty cards and two exchanges."""

_PLAIN = {str(move): move for move in MOVES}
"""What programs write. Reading it needs no table of spellings, which takes a tenth of a second to build."""


class _Court(NamedTuple):
    """A numbered court that waits for its deck."""

    spelling: Spelling
    text: str
    field: str


def parse_card(card: CardLike, field: str = "", deck: str | None = None) -> Card:
    """Read one card, from text or from its id. `field` says in an error where the card stood."""
    if type(card) is Card and deck is None:
        return card
    return parse_input({field: [card]}, deck, with_exchanges=())[0][0]


def parse_move(move: CardLike, field: str = "", deck: str | None = None) -> Move:
    """Read a card, or an exchange: `x` and the card given up."""
    if type(move) is Card and deck is None:
        return move
    return parse_input({field: [move]}, deck, with_exchanges=[field])[0][0]


def parse_cards(cards: CardsLike, field: str = "cards", deck: str | None = None) -> tuple[Card, ...]:
    """Read up to 40 cards: a list, or one string with commas or spaces between them."""
    return parse_input({field: cards}, deck, with_exchanges=())[0]


def parse_deal(cards: CardsLike, deck: str | None = None) -> tuple[Card, ...]:
    """Read a whole deal: each of the 40 cards once."""
    deal = parse_cards(cards, "deal", deck)
    refuse_repeats(deal, "the deal")
    if len(deal) != 40:
        missing = [str(card) for card in DECK if card not in deal]
        hint = f" (missing: {' '.join(missing)})" if len(missing) <= 5 else ""
        raise BriscolaError(f"a deal has 40 cards, not {len(deal)}{hint}")
    return deal


def parse_input(
    fields: Mapping[str, CardsLike], deck: str | None = None, with_exchanges: Sequence[str] = ("moves",)
) -> list[tuple[Any, ...]]:
    """Read the lists of one input, and give a tuple for each. Only the fields `with_exchanges` may hold any.

    `deck` is "italian", "spanish" or "triestine". Without it the input must show which deck numbers its courts.
    """
    deck = None if deck is None else deck_named(deck)
    courts: list[_Court] = []
    lists = [_read_list(items, field, field in with_exchanges, courts) for field, items in fields.items()]
    if not courts:
        return lists
    numbered = [court.spelling for court in courts]
    return [tuple(_settle(one, numbered, deck) if type(one) is _Court else one for one in items) for items in lists]


def refuse_repeats(cards: Sequence[Move], where: str) -> None:
    if len(set(cards)) < len(cards):
        twice = next(card for place, card in enumerate(cards) if card in cards[:place])
        raise BriscolaError(f"{twice} appears twice in {where}")


def _read_list(items: CardsLike, field: str, exchanges: bool, courts: list[_Court]) -> tuple[Any, ...]:
    if isinstance(items, str):
        if len(items) > MAX_LIST_LENGTH:
            raise NotationError(f"{field}: longer than {MAX_LIST_LENGTH} characters")
        words = items.split()
        items = words if all(word in _PLAIN for word in words) else split_cards(items)
    elif type(items) not in (tuple, list):
        items = _iterator(items, field)
    most = MAX_MOVES if exchanges else len(DECK)
    read = [item if type(item) is Card else _read(item, field, exchanges, courts) for item in islice(items, most + 1)]
    if len(read) > most:
        raise BriscolaError(f"{field}: more than 40 cards{' and 2 exchanges' * exchanges}")
    return tuple(read)


def _iterator(items: Any, field: str) -> Iterable[CardLike]:
    try:
        if not isinstance(items, Mapping | bytes | bytearray):
            return iter(items)
    except TypeError:
        pass
    raise NotationError(f"{field}: expected a list of cards, got {quoted(items)}")


def _read(item: object, field: str, exchanges: bool, courts: list[_Court]) -> Move | _Court:
    """One item of a list. A numbered court is also added to `courts`."""
    try:
        if isinstance(item, str):
            if item in _PLAIN and (exchanges or _PLAIN[item] < EXCHANGE):
                return _PLAIN[item]
            spelling = spelling_of(item)
            if spelling.exchange and not exchanges:
                raise NotationError(f"{quoted(item)} is an exchange, not a card")
            if spelling.rank is not None:
                return MOVES[move_id(spelling, spelling.rank)]
            courts.append(_Court(spelling, item, field))
            return courts[-1]
        if isinstance(item, Exchange) and not exchanges:
            raise NotationError(f"'{item}' is an exchange, not a card")
        if isinstance(item, Integral) and not isinstance(item, bool):
            number = int(item)
            return Exchange(number) if exchanges and EXCHANGE <= number < len(MOVES) else Card(number)
        raise NotationError(f"{quoted(item)} is not a card")
    except NotationError as error:
        raise _error(field, str(error)) from None


def _settle(court: _Court, courts: list[Spelling], deck: str | None) -> Move:
    try:
        return MOVES[move_id(court.spelling, court_rank(court.spelling, court.text, courts, deck))]
    except NotationError as error:
        raise _error(court.field, str(error)) from None


def _error(field: str, message: str) -> NotationError:
    return NotationError(f"{field}: {message}" if field else message)
