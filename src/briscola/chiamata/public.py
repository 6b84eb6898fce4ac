"""A game of Chiamata as an onlooker follows it. `Game` and `View` add the hands that they know."""

from functools import cache, cached_property
from typing import ClassVar

import numpy as np

from briscola.chiamata.moves import MOVES, Bid, Call, ChiamataMove
from briscola.chiamata.rules import (
    AUCTION,
    BID,
    CALL,
    CALLING,
    HAND_SIZE,
    NAME,
    NOBODY,
    OVER,
    PASS,
    SEATS,
    States,
    advance,
    is_legal,
    openings,
    rank_of,
    returns_of,
    stake_of,
    target_of,
)
from briscola.game.cards import ALL_CARDS, DECK, NO_CARD, RANK_NAMES, Card, Ints, cards_of
from briscola.game.errors import IllegalMoveError
from briscola.game.history import Trick
from briscola.game.jit import kernel

PHASES = ("auction", "call", "play", "over")


class Public:
    """All that follows from the moves alone."""

    rules: ClassVar[str] = NAME
    seats: ClassVar[int] = SEATS
    moves: tuple[ChiamataMove, ...]
    state: States
    """One row."""

    @property
    def phase(self) -> str:
        """`auction`, `call`, `play` or `over`."""
        return PHASES[self._field("phase")]

    @property
    def finished(self) -> bool:
        return self._field("phase") == OVER

    @property
    def turn(self) -> int:
        """The seat to move."""
        return self._field("seat")

    @cached_property
    def movers(self) -> tuple[int, ...]:
        """The seat that made each move."""
        return tuple(self.state["movers"][0, : len(self.moves)].tolist())

    @property
    def passed(self) -> tuple[int, ...]:
        """The seats that have left the auction."""
        return tuple(seat for seat in range(SEATS) if self._field("passed") >> seat & 1)

    @property
    def bid(self) -> Bid | None:
        """The highest bid so far."""
        return None if self.caller is None else Bid(BID + self._field("level"))

    @property
    def caller(self) -> int | None:
        """The seat that made it."""
        return None if (caller := self._field("caller")) == NOBODY else caller

    @property
    def target(self) -> int:
        """The points that the caller's side needs."""
        return int(target_of(self._field("level")))

    @property
    def stake(self) -> int:
        """What the bid multiplies the game points by."""
        return int(stake_of(self._field("level")))

    @property
    def called(self) -> Card | None:
        return None if (card := self._field("called")) == NO_CARD else DECK[card]

    @property
    def trump(self) -> int | None:
        """The trump suit, as `Card.suit` numbers it, once a card is called."""
        return None if self.called is None else self.called.suit

    @property
    def revealed_partner(self) -> int | None:
        """The seat that played the called card. It is the caller's own if the caller is alone."""
        return None if (partner := self._field("partner")) == NOBODY else partner

    @property
    def cards(self) -> tuple[Card, ...]:
        """The cards played, in order."""
        return tuple([move for move in self.moves if isinstance(move, Card)])

    @property
    def trick(self) -> int:
        """The number of the trick being played, from 1."""
        return min(self._field("ply") // SEATS + 1, HAND_SIZE)

    @property
    def table(self) -> tuple[Card, ...]:
        """The cards of this trick so far, in order."""
        return self.cards[self._field("ply") // SEATS * SEATS :]

    @property
    def tricks(self) -> tuple[Trick, ...]:
        """The finished tricks."""
        cards = self.cards
        seats = (*self.movers[len(self.moves) - len(cards) :], self.turn)
        starts = range(0, len(cards) - SEATS + 1, SEATS)
        return tuple(Trick(seats[ply], cards[ply : ply + SEATS], seats[ply + SEATS]) for ply in starts)

    @property
    def points(self) -> tuple[int, ...]:
        """The points that each seat has taken."""
        return tuple(self.state["points"][0].tolist())

    @property
    def returns(self) -> tuple[int, ...] | None:
        """Game points by seat, or None while unfinished."""
        return tuple(returns_of(self.state)[0].tolist()) if self.finished else None

    def _field(self, name: str) -> int:
        return self.state[name].item()

    def _legal_with(self, hand: int) -> tuple[ChiamataMove, ...]:
        phase = self._field("phase")
        return _bids(phase, self._field("level")) if phase <= CALLING else () if phase == OVER else cards_of(hand)

    def _follow(self, moves: tuple[ChiamataMove, ...]) -> None:
        """Start from the opening and make these moves. The first that no deal allows is refused."""
        state = openings(1)
        made = _replay(state, np.array(moves, np.int64))
        vars(self).update(moves=moves[:made], state=state)
        if made < len(moves):
            raise self._refusal(moves[made])

    def _refusal(self, move: ChiamataMove, hand: int = 0) -> IllegalMoveError:
        phase, seat = self._field("phase"), f"seat {self.turn}"
        if phase == OVER:
            cause = "all five seats passed" if self.caller is None else "all 40 cards have been played"
            return IllegalMoveError(f"{move} comes too late: {cause}")
        if phase == AUCTION:
            cause = f"it must be higher than {self.bid}" if isinstance(move, Bid) else "the auction is not over"
            return IllegalMoveError(f"move {len(self.moves) + 1}: {seat} cannot make the move {move}: {cause}")
        if phase == CALLING:
            rank, example = RANK_NAMES[rank_of(self._field("level"))], self._legal_with(0)[0]
            return IllegalMoveError(
                f"{seat} won the auction with {self.bid}, and must now call the {rank} of a suit, "
                f"as in {example}, not {move}"
            )
        if isinstance(move, Bid | Call):
            return IllegalMoveError(f"trick {self.trick}: {move} comes too late: {self.called} has been called")
        held = " ".join(map(str, cards_of(hand)))
        fault = "was already played" if move in self.cards else f"is not in its hand ({held})"
        return IllegalMoveError(f"trick {self.trick}: {seat} plays {move}, which {fault}")


@cache
def _bids(phase: int, level: int) -> tuple[ChiamataMove, ...]:
    return (MOVES[PASS], *MOVES[BID + level + 1 : CALL]) if phase == AUCTION else MOVES[CALL + rank_of(level) :: 10]


@kernel
def _replay(states: States, moves: Ints) -> int:
    state = states[0]
    while state.made < len(moves) and is_legal(state, ALL_CARDS & ~state.played, moves[state.made]):
        advance(state, moves[state.made])
    return state.made
