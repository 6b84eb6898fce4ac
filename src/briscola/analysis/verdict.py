"""Was it me, or the cards? The answer in a sentence or two, made from the ledger.

Sentences speak of the sides only as {own} and {other}, which are possessives, so that the same ones serve a player, a
pair and an onlooker. The page has each code's sentence in its own languages.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from briscola.analysis.grades import GRADES, Marks
from briscola.analysis.ledger import LEVEL, LIKE_SIZE, Cause, Ledger, larger_of

TELLING = 0.15
"""A term of the ledger from this size up is worth a remark."""
SOUND_ACCURACY = 90
POOR_ACCURACY = 75

SENTENCES = {
    "won_by_cards": "It was the cards: they fell {own} way.",
    "lost_by_cards": "It was the cards: they fell {other} way.",
    "won_by_guesses": "It was luck: the guesses at hidden cards went {own} way.",
    "lost_by_guesses": "It was luck: the guesses at hidden cards went {other} way.",
    "won_by_luck": "It was luck: both the cards and the guesses went {own} way.",
    "lost_by_luck": "It was luck: both the cards and the guesses went {other} way.",
    "won_by_slips": "It was the play: {other} slips decided it.",
    "lost_by_slips": "It was the play: {own} slips decided it.",
    "won_by_both": "A bit of both: luck went {own} way, and {other} slips did about as much.",
    "lost_by_both": "A bit of both: luck went {other} way, and {own} slips did about as much.",
    "drew_even": "It was an even game: neither luck nor play tipped the draw.",
    "drew_lucky": "A bit of both made the draw: {own} slips undid a run of good luck.",
    "drew_unlucky": "A bit of both made the draw: {other} slips made up for a run of bad luck.",
    "unfinished": "The game isn’t over: here is how it has gone so far.",
    # Remarks, which follow one of those. A match's verdict is made of these alone.
    "own_cards": "The cards fell {own} way.",
    "other_cards": "The cards fell {other} way.",
    "even_cards": "The cards were about even.",
    "own_guesses": "The guesses at hidden cards went {own} way.",
    "other_guesses": "The guesses at hidden cards went {other} way.",
    "cards_offset": "The cards leaned the same way, but the guesses largely evened that out.",
    "both_slipped": "Both sides gave a lot away.",
    "slips_covered": "That covered for {own} slips.",
    "slips_too": "{own} slips didn’t help.",
    "played_well": "{own} play was sound.",
    "few_choices": "There were too few real choices to judge {own} play.",
    "own_play": "{own} play was the better.",
    "other_play": "{other} play was the better.",
    "own_costlier": "{own} play was the more accurate, but {own} slips cost more.",
    "other_costlier": "{other} play was the more accurate, but {other} slips cost more.",
    "even_play": "There was little between the sides in play.",
}


class Voice(NamedTuple):
    """Whose things are, for one side and for the other."""

    own: str
    other: str

    @classmethod
    def of(cls, side: int, seats: int, players: Sequence[str] | None) -> "Voice":
        """By the players' names if there are any, and otherwise speaking to `side`."""
        if players is None:
            return cls("your", "your opponent’s") if seats == 2 else cls("your side’s", "your opponents’")
        own, other = (" and ".join(players[first::2]) + "’s" for first in (side, 1 - side))
        return cls(own, other)


@dataclass(frozen=True)
class Verdict:
    """One side's answer. Its `code` and its `remarks` are keys of `SENTENCES`."""

    cause: Cause
    code: str
    remarks: tuple[str, ...]
    voice: Voice
    certain: bool = True  # False when a scoresheet leaves hands open

    @property
    def text(self) -> str:
        sentences = [self._spoken(SENTENCES[code]) for code in (self.code, *self.remarks)]
        if not self.certain and self.code != "unfinished":
            sentences[0] = f"Probably {sentences[0][0].lower()}{sentences[0][1:]}"
        return " ".join(sentences)

    def _spoken(self, sentence: str) -> str:
        words = sentence.format(own=self.voice.own, other=self.voice.other)
        return words[0].upper() + words[1:]

    def to_dict(self) -> dict[str, Any]:
        codes = {"cause": self.cause, "code": self.code, "remarks": list(self.remarks)}
        return {**codes, "certain": self.certain, "text": self.text}


def game_verdict(ledger: Ledger, result: float | None, marks: Marks, voice: Voice, certain: bool = True) -> Verdict:
    """The verdict for the side whose ledger, result and marks these are."""
    if result is None:
        return Verdict(ledger.cause, "unfinished", (), voice, certain)
    if result == 0.5:
        code = "drew_even" if abs(ledger.luck) < LEVEL else "drew_lucky" if ledger.luck > 0 else "drew_unlucky"
        return Verdict(ledger.cause, code, ("played_well",) * _played_well(marks), voice, certain)
    won = result == 1
    code = f"{'won' if won else 'lost'}_by_{_decider(ledger.seen_by(0 if won else 1))}"
    remarks = _on_luck(ledger, won), _on_play(ledger, won, marks)
    return Verdict(ledger.cause, code, tuple(filter(None, remarks)), voice, certain)


def match_verdict(ledger: Ledger, marks: tuple[Marks, Marks], side: int, voice: Voice) -> Verdict:
    """Who had the cards, and who played better, from the ledger of all the games and both sides' marks."""

    def whose(term: float) -> str:
        return "even" if abs(term) < LEVEL else "own" if (term > 0) == (side == 0) else "other"

    towards = 1 if ledger.end >= ledger.start else -1
    cause = larger_of(towards * ledger.luck, towards * ledger.play)
    guesses = [f"{whose(ledger.guesses)}_guesses"] if abs(ledger.guesses) >= max(TELLING, abs(ledger.cards)) else []
    first, second = (one.accuracy for one in marks)
    at_odds = first is not None and second is not None and (first - second) * ledger.play < 0
    play = f"{whose(-ledger.play)}_costlier" if at_odds and abs(ledger.play) >= LEVEL else f"{whose(ledger.play)}_play"
    return Verdict(cause, f"{whose(ledger.cards)}_cards", (*guesses, play), voice)


def _decider(winners: Ledger) -> str:
    if winners.cause != "luck":
        return "slips" if winners.cause == "play" else "both"
    if winners.cards > 2 * winners.guesses:
        return "cards"
    return "guesses" if winners.guesses > 2 * winners.cards else "luck"


def _on_luck(ledger: Ledger, won: bool) -> str | None:
    """What a reader would miss about luck, when the verdict is that it was the play."""
    winners, losers = (ledger.seen_by(0), "other") if won else (ledger.seen_by(1), "own")
    if ledger.cause != "play":
        return None
    if winners.cards <= -TELLING:
        return f"{losers}_cards"
    return "cards_offset" if LIKE_SIZE * winners.cards >= winners.slips[1] else None


def _on_play(ledger: Ledger, won: bool, marks: Marks) -> str | None:
    """What the verdict's first sentence leaves unsaid about the side's own play."""
    if _played_well(marks):
        return "played_well"
    if min(ledger.slips) >= 2 * TELLING:
        return "both_slipped"
    careless = marks.loss >= TELLING or (marks.accuracy is not None and marks.accuracy < POOR_ACCURACY)
    if careless and won:
        return "slips_covered"
    if careless:
        return "slips_too" if ledger.cause == "luck" else None
    return "few_choices" if marks.accuracy is None else None


def _played_well(marks: Marks) -> bool:
    accurate = marks.accuracy is not None and marks.accuracy >= SOUND_ACCURACY
    return accurate and marks.worst_loss < GRADES["mistake"]
