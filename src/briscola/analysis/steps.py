"""The course of a game: each step of side 0's chance with every hand open, and a note on the steps that need one.

A move's step is its loss, which the mover could have foreseen, and a guess, which it could not. A draw's step is luck.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from briscola.analysis.grades import Move
from briscola.analysis.ledger import rounded
from briscola.analysis.reasons import LOAD
from briscola.game.cards import DECK, Card
from briscola.game.rules import takes

LARGE_STEP = 0.08
"""Every step of this size has a note, and so has every slip."""
LEAST_RISE = 0.01

TEXTS = {
    "lucky_cards": "the cards fell well",
    "unlucky_cards": "the cards fell badly",
    "slip": "a slip that cost about what it risked",
    "punished": "a slip, and the hidden cards made it worse",
    "got_away": "a slip that got away with it: the hidden cards lay kindly",
    "little_left": "a slip, but as the hidden cards lay there was little left to lose",
    "met_last_trump": "a sound card, but it met the one trump left, the {card}",
    "met_card": "a sound card, but it met the {card}",
    "bad_guess": "a sound card, but the hidden cards lay badly for it",
    "unclear": "the game turned here, on cards that the sheet doesn’t show",
    "got_home": "a risk that came off: the {card} got home",
    "good_guess": "a guess that came off: the hidden cards lay well for it",
}


@dataclass(frozen=True)
class Draw:
    """The deal (trick 0), or the draw after a trick. Figures are side 0's."""

    trick: int
    cards: tuple[tuple[Card, ...], ...]  # by seat
    luck: float
    chance: float  # after it

    def to_dict(self) -> dict[str, Any]:
        cards = [[str(card) for card in drawn] for drawn in self.cards]
        return {"trick": self.trick, "cards": cards, "luck": self.luck, "chance": self.chance}


@dataclass(frozen=True)
class Note:
    """What happened, for the mover; at a draw, for side 0."""

    code: str
    card: Card | None = None

    @property
    def text(self) -> str:
        return TEXTS[self.code].format(card=self.card and self.card.name)

    def to_dict(self) -> dict[str, Any]:
        return {"code": self.code, "card": self.card and str(self.card), "text": self.text}


@dataclass(frozen=True)
class Step:
    """Figures are side 0's."""

    trick: int
    move: int | None  # its place among the moves, or None for the deal or a draw
    change: float
    chance: float  # after it
    guess: float  # the part of a move's change that was no slip
    note: Note | None

    def to_dict(self) -> dict[str, Any]:
        figures = {"change": self.change, "chance": self.chance, "guess": self.guess}
        return {"trick": self.trick, "move": self.move, **figures, "note": self.note and self.note.to_dict()}


def steps_of(moves: Sequence[Move], draws: Sequence[Draw], briscola: Card) -> tuple[Step, ...]:
    """The deal, then each move and each draw in turn."""
    steps, draw_after = [_draw_step(draws[0])], {draw.trick: draw for draw in draws}
    for place, move in enumerate(moves):
        ends_trick = place + 1 == len(moves) or moves[place + 1].trick != move.trick
        draw = draw_after.get(move.trick) if ends_trick else None
        # Before a draw, the mean over the draws that could come is a closer figure than the value net's own.
        before, after = steps[-1].chance, rounded(draw.chance - draw.luck) if draw else move.chance
        sign = 1 - 2 * move.side
        change = rounded(after - before)
        note = _move_note(moves, place, abs(move.side - before), sign * change, briscola)
        steps.append(Step(move.trick, place, change, after, rounded(change + sign * move.loss), note))
        if draw:
            steps.append(_draw_step(draw))
    return tuple(steps)


def _draw_step(draw: Draw) -> Step:
    note = Note("lucky_cards" if draw.luck > 0 else "unlucky_cards") if abs(draw.luck) >= LARGE_STEP else None
    return Step(draw.trick, None, draw.luck, draw.chance, 0.0, note)


def _move_note(moves: Sequence[Move], place: int, before: float, change: float, briscola: Card) -> Note | None:
    """`before` and `change` are the mover's."""
    move = moves[place]
    if move.slipped:
        return Note(_fate_of_slip(move.loss, before, change))
    if abs(change) < LARGE_STEP:
        return None
    if not move.certain:
        return Note("unclear")
    taker = _taken_by(moves, place, briscola.suit)
    if change > 0:
        at_risk = move.card.points >= LOAD and move.card.suit != briscola.suit and move.advice.threats
        return Note("got_home", move.card) if at_risk and taker == move else Note("good_guess")
    if taker is None or taker.side == move.side or taker not in moves[place:]:
        return Note("bad_guess")
    if max(move.card.points, taker.card.points) < LOAD:
        return Note("bad_guess")
    seen = {briscola, *move.advice.chances, *(earlier.card for earlier in moves[:place])}
    trumps_left = [card for card in DECK if card.suit == briscola.suit and card not in seen]
    return Note("met_last_trump" if trumps_left == [taker.card] else "met_card", taker.card)


def _fate_of_slip(loss: float, before: float, change: float) -> str:
    """Says why, wherever the line does not fall by about the slip's own size."""
    guess = change + loss
    if guess <= -max(LARGE_STEP, loss / 2):
        return "punished"
    if change < LEAST_RISE and before < min(loss, 2 * LARGE_STEP) and guess >= loss / 2:
        return "little_left"
    return "got_away" if change >= LEAST_RISE or guess >= max(LARGE_STEP, loss) / 2 else "slip"


def _taken_by(moves: Sequence[Move], place: int, trump: int) -> Move | None:
    trick = [move for move in moves if move.trick == moves[place].trick]
    return trick[takes(int(trick[0].card), int(trick[1].card), trump)] if len(trick) == 2 else None
