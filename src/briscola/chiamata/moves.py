"""Chiamata's moves and their notation: `pass`, `bid:K`, `bid:71`, `call:Kd`, and cards."""

import re
from collections.abc import Iterable, Mapping
from itertools import islice
from numbers import Integral
from typing import Any

from briscola.chiamata.rules import (
    BID,
    CALL,
    LEAST_TARGET,
    LOWEST_RANK,
    MOST_MOVES,
    PASS,
    level_of,
    rank_of,
    target_of,
)
from briscola.game.cards import DECK, RANK_NAMES, RANKS, Card, Exchange
from briscola.game.errors import BriscolaError, NotationError, quoted
from briscola.game.notation import MAX_LIST_LENGTH, CardsLike, parse_card, parse_input
from briscola.game.rules import TOTAL_POINTS
from briscola.game.spellings import split_cards


class Bid(int):
    """A pass or a bid: its move id as an integer, and `pass`, `bid:K` or `bid:71` as a string."""

    __slots__ = ()

    @property
    def rank(self) -> int | None:
        """The rank that it would call, as `Card.rank` numbers it. A pass has none."""
        return None if self == PASS else int(rank_of(self - BID))

    @property
    def target(self) -> int | None:
        """The points that it promises."""
        return None if self == PASS else int(target_of(self - BID))

    @property
    def name(self) -> str:
        if self.rank is None:
            return "pass"
        return f"bid of the {RANK_NAMES[self.rank]}" + f" at {self.target}" * (self > BID + LOWEST_RANK)

    def __str__(self) -> str:
        if self.rank is None:
            return "pass"
        return f"bid:{self.target if self > BID + LOWEST_RANK else RANKS[self.rank]}"

    def __repr__(self) -> str:
        return f"<Bid {self}>"


class Call(int):
    """The call of a card: its move id as an integer, and `call:Kd` as a string."""

    __slots__ = ()

    @property
    def card(self) -> Card:
        return DECK[self - CALL]

    @property
    def name(self) -> str:
        return f"call of the {self.card.name}"

    def __str__(self) -> str:
        return f"call:{self.card}"

    def __repr__(self) -> str:
        return f"<Call {self}>"


ChiamataMove = Card | Bid | Call
MOVES: tuple[ChiamataMove, ...] = (*DECK, *map(Bid, range(PASS, CALL)), *(Call(CALL + card) for card in DECK))
"""Every move, by its id."""

_PLAIN = {str(move): move for move in MOVES}
_BID = re.compile(r"[\s,;|]*(?:pas(?:s|so|o)\b|bid[\s:=_-]*(\w+))", re.IGNORECASE)
_CALL = re.compile(r"[\s,;|]*call[\s:=_-]*", re.IGNORECASE)
_HOW_TO_BID = f"write a rank, from bid:A to bid:2, or points, from bid:{LEAST_TARGET + 1} to bid:{TOTAL_POINTS}"


def parse_move(move: str | int, deck: str | None = None) -> ChiamataMove:
    """Read one move, from its notation or its id."""
    return parse_with_cards((), "", [move], deck)[1][0]


def parse_with_cards(
    cards: CardsLike, field: str, moves: CardsLike, deck: str | None = None
) -> tuple[tuple[Card, ...], tuple[ChiamataMove, ...]]:
    """Read a hand or a deal, and moves. They are read together, since one deck numbers the courts of both."""
    read = [_read(item, deck) for item in _items(moves)]
    spelled = [item for item in read if isinstance(item, str)]
    calls, plays = ([text for text in spelled if bool(_CALL.match(text)) == wanted] for wanted in (True, False))
    fields = {field: cards, "call": [_CALL.sub("", text, 1) for text in calls], "moves": plays}
    own, called, played = parse_input(fields, deck, with_exchanges=())
    known = dict(zip(calls + plays, [*(MOVES[CALL + card] for card in called), *played], strict=True))
    return own, tuple([known[item] if isinstance(item, str) else item for item in read])


def _items(moves: Any) -> list[Any]:
    if isinstance(moves, str):
        if len(moves) > MAX_LIST_LENGTH:
            raise NotationError(f"moves: longer than {MAX_LIST_LENGTH} characters")
        moves = _split(moves)
    elif not isinstance(moves, Iterable) or isinstance(moves, Mapping | bytes | bytearray):
        raise NotationError(f"moves: expected a list of moves, got {quoted(moves)}")
    items = list(islice(moves, MOST_MOVES + 1))
    if len(items) > MOST_MOVES:
        raise BriscolaError(f"moves: more than the {MOST_MOVES} of the longest game")
    return items


def _split(text: str) -> list[str]:
    """The text of each move in a list: the bids, the call, and then cards in any spelling."""
    if all(word in _PLAIN for word in text.split()):
        return text.split()
    items = []
    while bid := _BID.match(text):
        items.append(bid[0])
        text = text[bid.end() :]
    if (call := _CALL.match(text)) and (cards := split_cards(text[call.end() :])):
        return [*items, f"call:{cards[0]}", *cards[1:]]
    return items + split_cards(text)


def _read(item: object, deck: str | None) -> ChiamataMove | str:
    """A move, or the text of a card or a call that waits for the rest of the input."""
    if isinstance(item, str):
        if item in _PLAIN:
            return _PLAIN[item]
        if bid := _BID.fullmatch(item.rstrip()):
            return MOVES[BID + _level(bid[1], deck) if bid[1] else PASS]
        if item.strip().casefold().startswith("bid"):
            raise NotationError(f"moves: {quoted(item)} is not a bid: {_HOW_TO_BID}")
        return item
    if isinstance(item, Integral) and not isinstance(item, bool | Exchange) and 0 <= int(item) < len(MOVES):
        return MOVES[int(item)]
    raise NotationError(f"moves: {quoted(item)} is not a move: write pass, bid:K, call:Kd or a card")


def _level(word: str, deck: str | None) -> int:
    if re.fullmatch("[0-9]{2,3}", word) and LEAST_TARGET <= int(word) <= TOTAL_POINTS:
        return level_of(int(word))
    try:
        return LOWEST_RANK - parse_card(f"{word} of coins", deck=deck).strength
    except NotationError:
        raise NotationError(f"moves: {quoted(f'bid:{word}')} is not a bid: {_HOW_TO_BID}") from None
