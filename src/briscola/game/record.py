"""One game: the `Game` that knows every card, with its JSON record, and the `View` that one seat has of it.

Each makes the other, by `Game.view` and `View.sample`, which is why they share a module.
"""

import json
import os
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any, Self

import numpy as np

from briscola.game.cards import DECK, NO_CARD, Card, Exchange, Ints, Move, cards_of, mask_of
from briscola.game.checks import whole_number
from briscola.game.documents import check_format, checked_names, read_file, read_json
from briscola.game.errors import BriscolaError, IllegalMoveError, quoted
from briscola.game.hidden import sample_deal
from briscola.game.history import History, Trick, exchange_fault
from briscola.game.notation import CardLike, CardsLike, parse_deal, parse_input, parse_move, refuse_repeats
from briscola.game.rules import (
    FACE_UP_PLACE,
    FIELDS,
    HAND_SIZE,
    PLIES,
    Board,
    draw,
    exchange_card,
    partner_of,
    rules_named,
    shows_partner,
    side_of,
    unseen,
)
from briscola.game.stepping import moves_of, options_of, replay, step

FORMAT = "briscola-game"
VERSION = 1


@dataclass(frozen=True, init=False)
class Game:
    """A deal and the moves made from it. Seat 0 leads the first trick. Games are immutable."""

    deal: tuple[Card, ...]
    moves: tuple[Move, ...]
    rules: str
    players: tuple[str, ...] | None = field(default=None, init=False, compare=False, repr=False)
    """The names in its record by seat, with "" for a seat that has none."""
    stand_in: tuple[int, ...] = field(default=(), init=False, compare=False, repr=False)
    """The places in `moves` of those that BriscolAI made for an absent player, if the record named any."""

    if TYPE_CHECKING:  # no fields: they follow from those above, and are kept so that a move costs no replay
        _cards: Ints
        _state: Ints  # one row: the board, and then each seat's hand
        _legal: tuple[Move, ...]

    def __init__(
        self, deal: CardsLike, moves: CardsLike = (), rules: str = "briscola", deck: str | None = None
    ) -> None:
        deal, moves = parse_input({"deal": deal, "moves": moves}, deck)
        self._start(parse_deal(deal), moves, rules)

    @classmethod
    def shuffled(cls, seed: int | None = None, rules: str = "briscola") -> Self:
        """A new game on a random deal."""
        rng = np.random.default_rng(None if seed is None else whole_number(seed, "the seed"))
        return cls.of_ids(rng.permutation(len(DECK)), (), rules)

    @classmethod
    def of_ids(cls, deal: Ints, moves: tuple[Move, ...], rules: str) -> Self:
        """A game from a deal of the engine's own making, which is not checked."""
        game = object.__new__(cls)
        game._start(tuple([DECK[card] for card in deal.tolist()]), moves, rules)
        return game

    @classmethod
    def from_json(cls, text: str | bytes, deck: str | None = None) -> Self:
        """Read a record of up to 64 KB. Cards may be in any spelling, and unknown keys are ignored."""
        record = read_json(text, "the game record")
        check_format(record, FORMAT, VERSION, "the game record")
        for key in ("deal", "moves"):
            if key not in record:
                raise BriscolaError(f'the game record has no "{key}"')
            if isinstance(record[key], list) and (odd := [card for card in record[key] if not isinstance(card, str)]):
                raise BriscolaError(f'{key}: {quoted(odd[0])} is not a card: write cards as text, such as "Ad"')
        game = cls(record["deal"], record["moves"], record.get("rules", "briscola"), deck)
        with suppress(BriscolaError):  # any program may have a key of that name, and then it is an unknown one
            vars(game)["players"] = checked_names(record.get("players"), game.seats)
        made = record.get("stand_in") or []
        if not isinstance(made, list) or not all(type(at) is int and 0 <= at < len(game.moves) for at in made):
            raise BriscolaError(f'"stand_in" must list places among the {len(game.moves)} moves, counted from 0')
        vars(game)["stand_in"] = tuple(sorted(set(made)))
        return game

    @classmethod
    def load(cls, path: str | os.PathLike[str], deck: str | None = None) -> Self:
        """Read a record from a file."""
        return cls.from_json(read_file(path, "the game record"), deck)

    def to_dict(self) -> dict[str, Any]:
        deal, moves = ([str(card) for card in cards] for cards in (self.deal, self.moves))
        more = {key: list(part) for key, part in (("players", self.players), ("stand_in", self.stand_in)) if part}
        return {"format": FORMAT, "version": VERSION, "rules": self.rules, "deal": deal, "moves": moves, **more}

    def to_json(self) -> str:
        return json.dumps(self.to_dict())

    @cached_property
    def board(self) -> Board:
        return Board._make(self._state[0, :FIELDS].tolist())

    @cached_property
    def history(self) -> History:
        """What every seat sees."""
        return History(self.briscola, self.moves, rules_named(self.rules))

    @property
    def briscola(self) -> Card:
        """The card that was dealt face up."""
        return self.deal[FACE_UP_PLACE]

    @property
    def face_up(self) -> Card:
        """The card under the deck now, which an exchange changes. Once the deck is empty, the one that lay there."""
        return DECK[self.board.face_up]

    @property
    def seats(self) -> int:
        return self.board.seats

    @property
    def seat(self) -> int:
        """The seat to move."""
        return self.board.seat

    @property
    def legal(self) -> tuple[Move, ...]:
        """The mover's cards, and then its exchange if it has one."""
        return self._legal

    @property
    def finished(self) -> bool:
        return not self._legal

    @property
    def points(self) -> tuple[int, int]:
        """Points so far, by side."""
        return self.board.points0, self.board.points1

    @property
    def result(self) -> float | None:
        """Side 0's result: 1, 0.5 or 0, or None while unfinished."""
        return rules_named(self.rules).result(self.points[0]) if self.finished else None

    @property
    def returns(self) -> tuple[int, ...] | None:
        """By seat: 1 for a win, 0 for a draw and -1 for a loss. None while unfinished."""
        return rules_named(self.rules).returns(self.points) if self.finished else None

    @property
    def tricks(self) -> tuple[Trick, ...]:
        """The finished tricks."""
        return self.history.tricks

    @property
    def draws(self) -> tuple[tuple[tuple[Card, ...], ...], ...]:
        """The deal, and then the draw after each trick so far: by seat, the cards that it got."""
        seats = range(self.seats)
        draws = [tuple(self.deal[seat : HAND_SIZE * self.seats : self.seats] for seat in seats)]
        for made, move in enumerate(self.moves, 1):
            board = self.history.board_before(made)
            if isinstance(move, Card) and draw(self._cards, board, 0):
                draws.append(tuple(cards_of(draw(self._cards, board, seat)) for seat in seats))
        return tuple(draws)

    def hand(self, seat: int) -> tuple[Card, ...]:
        return cards_of(self._state[0, FIELDS + whole_number(seat, "the seat", 0, self.seats - 1)])

    def view(self, seat: int | None = None) -> "View":
        """What a seat sees, on or off turn: by default, the seat to move."""
        viewer = self.seat if seat is None else seat
        hand = self.hand(viewer)
        partner = self.hand(partner_of(viewer)) if shows_partner(self.board) else ()
        if self.finished:
            return View(hand, self.briscola, self.moves, self.rules, partner, seat)
        view = object.__new__(View)  # a game did reach it, so it is spared the checks, which are most of its cost
        vars(view).update(hand=hand, briscola=self.briscola, moves=self.moves, rules=self.rules, partner=partner)
        vars(view).update(waiting_seat=None if viewer == self.seat else int(viewer), history=self.history)
        return view

    def play(self, card: CardLike, deck: str | None = None) -> Self:
        """The game after the seat to move makes a move: a card, an exchange, or the notation of either."""
        move = card if type(card) is Card else parse_move(card, deck=deck)
        if move not in self._legal:
            raise self._refusal(move)
        game, state = object.__new__(type(self)), self._state.copy()
        fields = game.__dict__  # searches call this millions of times, and a frozen class sets attributes slowly
        fields["deal"], fields["rules"], fields["_cards"] = self.deal, self.rules, self._cards
        fields["moves"], fields["_state"] = self.moves + (move,), state  # noqa: RUF005
        fields["players"], fields["stand_in"] = self.players, self.stand_in
        fields["_legal"] = moves_of(step(self._cards, state, int(move)))
        return game

    def _start(self, deal: tuple[Card, ...], moves: tuple[Move, ...], rules: str) -> None:
        rule_set, cards = rules_named(rules), np.frombuffer(bytes(deal), np.uint8).astype(np.int64)
        made, state = replay(cards, np.array(moves, np.int64), rule_set.seats, int(rule_set.exchange))
        vars(self).update(deal=deal, moves=moves[:made], rules=rule_set.name)
        vars(self).update(_cards=cards, _state=state, _legal=moves_of(options_of(state)))
        if made < len(moves):
            raise self._refusal(moves[made])

    def _refusal(self, move: Move) -> IllegalMoveError:
        if self.finished:
            return IllegalMoveError(f"{move} comes too late: all {PLIES} cards have been played")
        start, hand = f"trick {self.history.trick}: seat {self.seat}", " ".join(map(str, self.hand(self.seat)))
        if isinstance(move, Exchange):
            fault = exchange_fault(move, self.board, self.history.rules) or f"{move.card} is not in its hand ({hand})"
            return IllegalMoveError(f"{start} cannot exchange ({move}): {fault}")
        fault = "was already played" if move in self.moves else f"is not in its hand ({hand})"
        return IllegalMoveError(f"{start} plays {move}, which {fault}")


@dataclass(frozen=True)
class View:
    """A seat's hand, the card dealt face up, and every move made, in order. In pairs, its partner's hand once it shows.

    It has no field for a hidden hand or the deck. A view that no game could reach is refused.
    """

    hand: tuple[Card, ...]
    briscola: Card
    moves: tuple[Move, ...] = ()
    rules: str = "briscola"
    partner: tuple[Card, ...] = ()
    waiting_seat: int | None = None
    """The seat whose view this is, if it is not to move. Read `seat`."""

    def __post_init__(self) -> None:
        hand, [briscola], moves, partner = _read(self.hand, self.briscola, self.moves, self.partner)
        rules = rules_named(self.rules)
        parts = {"hand": tuple(sorted(hand)), "briscola": briscola, "moves": moves, "partner": tuple(sorted(partner))}
        vars(self).update(parts, rules=rules.name, history=History(briscola, moves, rules))
        refuse_repeats(hand + partner + self.history.cards, f"the hand{'s' * bool(partner)} and the moves")
        self.history.check()
        if self.waiting_seat is not None:
            seat = whole_number(self.waiting_seat, "the seat", 0, rules.seats - 1)
            vars(self)["waiting_seat"] = seat if seat != self.board.seat or self.history.finished else None
        elif self.history.finished:
            raise BriscolaError("the game is over: all 40 cards have been played")
        self.history.check_hands(self.seat, self.hand, self.partner)

    @classmethod
    def parse(
        cls,
        hand: CardsLike,
        briscola: CardLike,
        moves: CardsLike = (),
        rules: str = "briscola",
        partner: CardsLike | None = (),
        seat: int | None = None,
        deck: str | None = None,
    ) -> Self:
        """Read a view from cards in any spelling: `Ad`, `asso di denari`, `3 de oros`. By default it is the mover's."""
        if deck is not None:
            hand, [briscola], moves, partner = _read(hand, briscola, moves, partner, deck)
        return cls(hand, briscola, moves, rules, partner, seat)  # type: ignore[arg-type]

    @cached_property
    def history(self) -> History:
        """What every seat sees."""
        return History(self.briscola, self.moves, rules_named(self.rules))

    @property
    def board(self) -> Board:
        return self.history.board

    @property
    def seats(self) -> int:
        return self.board.seats

    @property
    def seat(self) -> int:
        """Whose view this is. Seat 0 led the first trick."""
        return self.turn if self.waiting_seat is None else self.waiting_seat

    @property
    def turn(self) -> int:
        """The seat to move."""
        return self.board.seat

    @property
    def on_turn(self) -> bool:
        return self.waiting_seat is None

    @property
    def legal(self) -> tuple[Move, ...]:
        """This seat's cards, and then its exchange if it has one. Off turn there are none."""
        if not self.on_turn:
            return ()
        card = exchange_card(self.board, mask_of(self.hand)) if self.board.exchange else NO_CARD
        return self.hand if card == NO_CARD else (*self.hand, Exchange.of(card))

    @property
    def trump(self) -> int:
        """The trump suit, as `Card.suit` numbers it."""
        return self.briscola.suit

    @property
    def face_up(self) -> Card:
        """The card under the deck now, which an exchange changes. Once the deck is empty, the one that lay there."""
        return DECK[self.board.face_up]

    @property
    def trick(self) -> int:
        """The trick being played, from 1."""
        return self.history.trick

    @property
    def table(self) -> tuple[Card, ...]:
        """The cards of this trick so far, in order."""
        return self.history.table

    @property
    def led(self) -> Card | None:
        """The first card of this trick, or None before it."""
        return None if self.board.led == NO_CARD else DECK[self.board.led]

    @property
    def winning(self) -> Card | None:
        """The card that is winning this trick so far, or None before the lead."""
        return None if self.board.best == NO_CARD else DECK[self.board.best]

    @property
    def deck_size(self) -> int:
        """Cards left to draw, the face-up one included."""
        return self.history.deck_size

    @property
    def points(self) -> tuple[int, int]:
        """The points of this seat's side, then the other's."""
        board = self.board
        return (board.points1, board.points0) if side_of(self.seat) else (board.points0, board.points1)

    @property
    def known(self) -> tuple[tuple[Card, ...], ...]:
        """By seat, the cards that everyone saw it take from under the deck, and that it still holds."""
        return tuple(map(self.history.known, range(self.seats)))

    @property
    def unseen(self) -> tuple[Card, ...]:
        """The cards in the hands that this seat cannot see, or face down in the deck."""
        return cards_of(unseen(self.board, mask_of(self.hand + self.partner)))

    def sample(self, seed: int | None = None) -> Game:
        """A whole game, drawn evenly from all those that give this view."""
        rng = np.random.default_rng(None if seed is None else whole_number(seed, "the seed"))
        hand, partner, moves = mask_of(self.hand), mask_of(self.partner), np.array(self.moves, np.int64)
        deal = sample_deal(self.history.boards, moves, self.seat, hand, partner, int(rng.integers(2**63)))
        return Game.of_ids(deal, self.moves, self.rules)

    def __str__(self) -> str:
        hand, moves, partner = (" ".join(map(str, cards)) for cards in (self.hand, self.moves, self.partner))
        parts = [f"hand {hand}", f"briscola {self.briscola}", f"moves {moves or 'none'}"]
        parts += [f"rules {self.rules}"] * (self.rules != "briscola") + [f"partner {partner}"] * bool(partner)
        return ", ".join(parts + [f"seat {self.seat}"] * (not self.on_turn))


def _read(
    hand: CardsLike, briscola: CardLike, moves: CardsLike, partner: CardsLike | None, deck: str | None = None
) -> list[tuple[Card, ...]]:
    fields = {"hand": hand, "briscola": [briscola], "moves": moves, "partner": () if partner is None else partner}
    return parse_input(fields, deck)
