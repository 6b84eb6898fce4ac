"""The phrases that a chart's rules are made of: each one's English words, and its meaning for a batch of views.

None looks at more than the hand, the table, the score, the face-up card, the deck's size, and which aces and threes
have been played.
"""

from collections.abc import Callable
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from briscola.game.batch import Views
from briscola.game.cards import ALL_CARDS, DECK, NO_CARD, ONE_SUIT, POINTS, Card, Ints, mask_of
from briscola.game.rules import HAND_SIZE, PLIES, TAKERS, same_side, side_of, wins

LOAD = 10
"""An ace or a three, a *carico*, is worth at least this."""
LOADS = mask_of(card for card in DECK if card.points >= LOAD)
BLANKS = mask_of(card for card in DECK if not card.points)
COURTS = ALL_CARDS & ~LOADS & ~BLANKS
SUIT_MASKS = ONE_SUIT << 10 * np.arange(4)
_BY_POINTS = {int(points): mask_of(card for card in DECK if card.points == points) for points in set(POINTS)}


class Sight:
    """What the seat to move sees in each view, as arrays. Sets of cards are masks."""

    def __init__(self, views: Views) -> None:
        board, self.seats = views.board, views.rules.seats
        self.hand, self.trump, self.played = views.hands, board.briscola // 10, board.played
        self.trumps, self.face_up, self.stake = SUIT_MASKS[self.trump], board.face_up, board.stake
        self.on_table = board.ply % self.seats
        self.tricks_left = (PLIES - board.ply + self.on_table) // self.seats  # this one included
        self.draws_left = self.tricks_left - HAND_SIZE
        second_side = side_of(board.seat) == 1
        self.ours = np.where(second_side, board.points1, board.points0)
        self.theirs = np.where(second_side, board.points0, board.points1)
        self.leading = board.best == NO_CARD
        self.partner_wins = ~self.leading & same_side(board.winner, board.seat)
        self.best = np.where(self.leading, 0, 1 << board.best.clip(0))
        self.takers = TAKERS[self.trump, board.best]

    @cached_property
    def loads_out(self) -> Ints:
        """The aces and threes that are neither played nor in the hand."""
        return LOADS & ~self.played & ~self.hand

    def suits_with(self, loads_out: int) -> Ints:
        """The cards of the suits that have at most so many loads still out."""
        return (np.bitwise_count(self.loads_out[:, None] & SUIT_MASKS) <= loads_out) @ SUIT_MASKS

    def winning_for(self, points: Ints) -> Ints:
        """The cards that, with the table, bring a side with these points to 61."""
        return np.sum([cards * wins(points + self.stake + worth) for worth, cards in _BY_POINTS.items()], axis=0)

    def holds(self, cards: Ints | int) -> Ints:
        return np.bitwise_count(self.hand & cards)


class Phrase(NamedTuple):
    text: str
    meaning: Callable[[Sight], Any]
    turns: tuple[str, ...] = ("lead", "theirs", "ours")  # where it makes sense
    seats: tuple[int, ...] = (2, 4)


_ANSWERS, _THEIRS, _PAIRS = ("theirs", "ours"), ("theirs",), (4,)

TURNS = {
    "lead": Phrase("When you lead", lambda s: s.leading),
    "theirs": Phrase("When their card is winning the trick", lambda s: ~s.leading & ~s.partner_wins),
    "ours": Phrase("When your partner's card is winning the trick", lambda s: s.partner_wins, seats=_PAIRS),
    "any": Phrase("When no other rule fits", lambda s: np.ones(len(s.hand), bool)),
}
"""The parts of a chart. Each means a flag for every view."""

CONDITIONS = {
    "last_draw": Phrase("only one draw is left", lambda s: s.draws_left == 1),
    "more_draws": Phrase("two draws or more are left", lambda s: s.draws_left > 1),
    "no_deck": Phrase("the deck is empty", lambda s: s.draws_left <= 0),
    "deck": Phrase("there is still a deck", lambda s: s.draws_left > 0),
    "last_two": Phrase("you have two cards left", lambda s: s.tricks_left == 2),
    "face_up_load": Phrase("a load lies face up", lambda s: (s.draws_left > 0) & (POINTS[s.face_up] >= LOAD)),
    "face_up_points": Phrase("the face-up card has points", lambda s: (s.draws_left > 0) & (POINTS[s.face_up] > 0)),
    "behind": Phrase("you are behind", lambda s: s.ours < s.theirs),
    "ahead": Phrase("you are ahead", lambda s: s.ours > s.theirs),
    "we_have_50": Phrase("you have 50 points or more", lambda s: s.ours >= 50),
    "they_have_50": Phrase("the other side has 50 points or more", lambda s: s.theirs >= 50),
    "no_trump": Phrase("you hold no trump", lambda s: s.holds(s.trumps) == 0),
    "a_trump": Phrase("you hold a trump", lambda s: s.holds(s.trumps) > 0),
    "two_trumps": Phrase("you hold two trumps or more", lambda s: s.holds(s.trumps) >= 2),
    "no_load": Phrase("you hold no plain load", lambda s: s.holds(LOADS & ~s.trumps) == 0),
    "a_load": Phrase("you hold a plain load", lambda s: s.holds(LOADS & ~s.trumps) > 0),
    "two_loads": Phrase("you hold two plain loads or more", lambda s: s.holds(LOADS & ~s.trumps) >= 2),
    "no_blank": Phrase("you hold no plain blank", lambda s: s.holds(BLANKS & ~s.trumps) == 0),
    "no_small": Phrase("you hold nothing but trumps or loads", lambda s: s.holds(~LOADS & ~s.trumps) == 0),
    "trump_loads_gone": Phrase("no trump load is still out", lambda s: s.loads_out & s.trumps == 0),
    "plain_loads_gone": Phrase("no plain load is still out", lambda s: s.loads_out & ~s.trumps == 0),
    "no_points": Phrase("there are no points on the table", lambda s: s.stake == 0, _ANSWERS),
    "points": Phrase("there are points on the table", lambda s: s.stake > 0, _ANSWERS),
    "points_3": Phrase("there are 3 points or more on the table", lambda s: s.stake >= 3, _ANSWERS),
    "points_4": Phrase("there are 4 points or more on the table", lambda s: s.stake >= 4, _ANSWERS),
    "points_10": Phrase("there are 10 points or more on the table", lambda s: s.stake >= 10, _ANSWERS),
    "under_10": Phrase("there are under 10 points on the table", lambda s: s.stake < 10, _ANSWERS),
    "they_would_win": Phrase(
        "the points on the table would bring them to 61", lambda s: wins(s.theirs + s.stake), _THEIRS
    ),
    "trump_wins": Phrase("a trump is winning", lambda s: s.best & s.trumps != 0, _ANSWERS),
    "plain_wins": Phrase("no trump is on the table", lambda s: s.best & s.trumps == 0, _ANSWERS),
    "second": Phrase("you play second", lambda s: s.on_table == 1, _THEIRS, _PAIRS),
    "third": Phrase("you play third", lambda s: s.on_table == 2, _ANSWERS, _PAIRS),
    "last": Phrase("you play last", lambda s: s.on_table == 3, _ANSWERS, _PAIRS),
    "not_last": Phrase("you do not play last", lambda s: s.on_table < 3, _THEIRS, _PAIRS),
    "not_second": Phrase("your partner has played", lambda s: s.on_table > 1, _THEIRS, _PAIRS),
}
"""What a rule may ask first. Each means a flag for every view."""

KINDS = {
    "card": Phrase("card", lambda s: ALL_CARDS),
    "plain": Phrase("plain card", lambda s: ~s.trumps),
    "blank": Phrase("plain blank", lambda s: BLANKS & ~s.trumps),
    "court": Phrase("plain court", lambda s: COURTS & ~s.trumps),
    "load": Phrase("plain load", lambda s: LOADS & ~s.trumps),
    "small": Phrase("plain blank or court", lambda s: ~LOADS & ~s.trumps),
    "scoring": Phrase("plain court or load", lambda s: ~BLANKS & ~s.trumps),
    "trump": Phrase("trump", lambda s: s.trumps),
    "trump_blank": Phrase("trump blank", lambda s: BLANKS & s.trumps),
    "trump_small": Phrase("trump below the three", lambda s: ~LOADS & s.trumps),
    "trump_load": Phrase("trump load", lambda s: LOADS & s.trumps),
}
"""The cards that a rule chooses among. Each means a mask for every view."""

EFFECTS = {
    "any": Phrase("", lambda s: ALL_CARDS),
    "takes": Phrase("that can take the trick", lambda s: s.takers, _ANSWERS),
    "ducks": Phrase("that cannot take the trick", lambda s: ~s.takers, _ANSWERS),
    "wins": Phrase("that can take the trick and reach 61", lambda s: s.takers & s.winning_for(s.ours), _THEIRS),
    "safe": Phrase("of a suit with no load still out", lambda s: s.suits_with(0), ("lead",)),
    "safer": Phrase("of a suit with at most one load still out", lambda s: s.suits_with(1), ("lead",)),
}
"""What else a rule may ask of its card. Each means a mask for every view."""


def _ladder(trump: int, highest: bool) -> list[int]:
    def height(card: Card) -> tuple[bool, bool, int]:
        return card.points >= LOAD, card.suit == trump, card.strength

    order = sorted(DECK, key=height, reverse=highest)  # a stable sort, so equal cards stay in the order of the suits
    return [order.index(card) for card in DECK]


ENDS = {end: np.array([_ladder(trump, end == "highest") for trump in range(4)]) for end in ("lowest", "highest")}
"""By trump suit and card, its place from either end of the chart's order: plain cards up to the king, trumps up to
the king, plain loads, trump loads. Between equal cards, coins come first, then cups, swords and clubs."""
