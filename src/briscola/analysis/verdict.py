"""Was it me, or the cards? The answer in a sentence or two, made from the ledger.

Sentences speak of the sides only as {own} and {other}, which are possessives, so that the same ones serve a player, a
pair and an onlooker. The page has each code's sentence in its own languages.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from briscola.analysis.grades import GRADES, Marks
from briscola.analysis.ledger import LEVEL, Cause, Ledger, larger_of
from briscola.game.rules import side_of

TELLING = 0.15
"""A term of the ledger from this size up is worth a remark."""
SOUND_ACCURACY = 90
TELLING_ACCURACY = 3
"""A difference in accuracy that sets two sides of a match apart."""
WHOLE_GAME = 1.005
"""More than this is shown as more than 100%."""
PROBABLE = 0.75
"""What a scoresheet leaves open is said only if it holds with at least this chance."""

SENTENCES = {
    "won_by_cards": "It was the cards: they fell {own} way.",
    "lost_by_cards": "It was the cards: they fell {other} way.",
    "won_by_luck": "It was luck: the hidden cards lay {own} way.",
    "lost_by_luck": "It was luck: the hidden cards lay {other} way.",
    "won_by_lucky_slips": "The game turned on {own} slips, which by luck worked out well.",
    "lost_by_lucky_slips": "The game turned on {other} slips, which by luck worked out well.",
    "won_by_slips": "It was the play: {other} slips decided it.",
    "lost_by_slips": "It was the play: {own} slips decided it.",
    "won_by_small_slips": "A bit of both: {other} slips cost most, but only because they met the worst cards.",
    "lost_by_small_slips": "A bit of both: {own} slips cost most, but only because they met the worst cards.",
    "won_by_both": "A bit of both: luck went {own} way, and {other} slips did about as much.",
    "lost_by_both": "A bit of both: luck went {other} way, and {own} slips did about as much.",
    "drew_even": "It was an even game: neither luck nor play tipped the draw.",
    "drew_lucky": "A bit of both made the draw: luck went {own} way, and the slips cancelled it out.",
    "drew_unlucky": "A bit of both made the draw: luck went {other} way, and the slips cancelled it out.",
    "unclear": "The sheet can’t tell whether it was the play or the cards.",
    "unfinished": "The game isn’t over: here is how it has gone so far.",
    # Remarks, which follow one of those. A match's verdict is made of these alone.
    "own_cards": "Luck went {own} way.",
    "other_cards": "Luck went {other} way.",
    "even_cards": "Luck was about even.",
    "both_slipped": "Both sides gave a lot away.",
    "slips_covered": "That made up for {own} slips.",
    "slips_too": "{own} slips didn’t help.",
    "slips_cheap": "{own} slips could have cost much more, had the hidden cards lain otherwise.",
    "slips_dear": "The hidden cards made {own} slips costlier than they deserved.",
    "played_well": "{own} play was sound.",
    "few_choices": "There were too few real choices to judge {own} play.",
    "swung": "The game swung back and forth so much that a bar adds up to more than a whole game.",
    "stand_in": "Moves that BriscolAI made as a stand-in are left out.",
    "own_play": "{own} play was the better.",
    "other_play": "{other} play was the better.",
    "own_costlier": "{own} play was the better, but {own} slips cost more.",
    "other_costlier": "{other} play was the better, but {other} slips cost more.",
    "even_play": "There was little between the sides in play.",
}


def side_name(players: Sequence[str], side: int) -> str:
    """The names of a side's players, from those by seat."""
    return " and ".join(name for seat, name in enumerate(players) if side_of(seat) == side)


class Voice(NamedTuple):
    """Whose things are, for one side and for the other."""

    own: str
    other: str

    @classmethod
    def of(cls, side: int, seats: int, players: Sequence[str] | None) -> "Voice":
        """By the players' names if there are any, and otherwise speaking to `side`."""
        if players is None:
            return cls("your", "your opponent’s") if seats == 2 else cls("your side’s", "your opponents’")
        own, other = (side_name(players, one) + "’s" for one in (side, 1 - side))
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
        if not self.certain and self.code not in ("unfinished", "unclear"):
            sentences[0] = f"Probably {sentences[0][0].lower()}{sentences[0][1:]}"
        return " ".join(sentences)

    def _spoken(self, sentence: str) -> str:
        words = sentence.format(own=self.voice.own, other=self.voice.other)
        return words[0].upper() + words[1:]

    def to_dict(self) -> dict[str, Any]:
        codes = {"cause": self.cause, "code": self.code, "remarks": list(self.remarks)}
        return {**codes, "certain": self.certain, "text": self.text}


def game_verdict(
    ledger: Ledger, result: float | None, marks: Marks, voice: Voice, agreement: float | None = None
) -> Verdict:
    """The verdict for the side whose ledger, result and marks these are.

    For a scoresheet, `agreement` is the share of the decks that fit it whose own ledger has the same cause.
    """
    certain = agreement is None
    if result is None:
        return Verdict(ledger.cause, "unfinished", (), voice, certain)
    swung = "swung" if max(map(abs, (ledger.luck, *ledger.costs))) > WHOLE_GAME else None
    last = swung, "stand_in" if marks.left_out else None
    if agreement is not None and agreement < PROBABLE:
        return Verdict("unclear", "unclear", _given(*last), voice, certain)
    if result == 0.5:
        code = "drew_even" if abs(ledger.luck) < LEVEL else "drew_lucky" if ledger.luck > 0 else "drew_unlucky"
        sound = "played_well" if certain and _played_well(marks) else None
        return Verdict(ledger.cause, code, _given(sound, *last), voice, certain)
    won, decider = result == 1, _decider(ledger)
    against = ledger.cause == "play" and ledger.winners.luck <= -TELLING
    on_luck = f"{'other' if won else 'own'}_cards" if against else None
    on_play = _on_play(ledger, won, marks, decider) if certain else None
    return Verdict(
        ledger.cause, f"{'won' if won else 'lost'}_by_{decider}", _given(on_luck, on_play, *last), voice, certain
    )


def match_verdict(ledger: Ledger, marks: tuple[Marks, Marks], side: int, voice: Voice) -> Verdict:
    """Who had the luck, and who played better, from side 0's ledger of all the games and both sides' marks."""

    def whose(term: float, least: float = LEVEL) -> str:
        return "even" if abs(term) < least else "own" if (term > 0) == (side == 0) else "other"

    first, second = (one.accuracy for one in marks)
    better = "even" if first is None or second is None else whose(first - second, TELLING_ACCURACY)
    if better == "even":
        better = whose(ledger.slips[1] - ledger.slips[0])
    play = f"{better}_costlier" if better != "even" and whose(-ledger.play) == better else f"{better}_play"
    stand_in = "stand_in" if marks[side].left_out else None
    # Over several games both sides slip a lot. So a cause is named only if it is also the larger on balance.
    cause = ledger.cause if ledger.cause == larger_of(ledger.winners.luck, ledger.winners.play) else "both"
    return Verdict(cause, f"{whose(ledger.luck)}_cards", _given(play, stand_in), voice)


def _given(*remarks: str | None) -> tuple[str, ...]:
    return tuple(filter(None, remarks))


def _decider(ledger: Ledger) -> str:
    winners = ledger.winners
    luck, cost = winners.luck, winners.costs[1]
    if ledger.cause == "play":
        return "slips"
    if winners.windfall > max(luck, cost):
        return "lucky_slips"
    if ledger.cause == "luck":
        return "cards" if 2 * winners.cards >= luck else "luck"
    return "small_slips" if larger_of(winners.good_luck, cost) == "play" else "both"


def _on_play(ledger: Ledger, won: bool, marks: Marks, decider: str) -> str | None:
    """What the verdict's first sentence leaves unsaid about the side's own play."""
    if _played_well(marks):
        return "played_well"
    if decider == ("lucky_slips" if won else "small_slips"):
        return None
    cost, loss = ledger.costs[0], ledger.slips[0]
    if loss - cost >= TELLING and loss > 2 * cost:
        return "slips_cheap"
    if cost - loss >= TELLING and cost > 2 * loss:
        return "slips_dear"
    if min(ledger.costs) >= 2 * TELLING:
        return "both_slipped"
    if cost >= TELLING:
        return "slips_covered" if won else "slips_too" if ledger.cause == "luck" else None
    return "few_choices" if marks.accuracy is None and not marks.left_out else None


def _played_well(marks: Marks) -> bool:
    accurate = marks.accuracy is not None and marks.accuracy >= SOUND_ACCURACY
    return accurate and marks.worst_loss < GRADES["mistake"]
