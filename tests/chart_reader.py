"""Someone who plays by the printed chart. It reads the English sentences, and shares no code with the agent."""

import re

from briscola import Card, Exchange


def printed_rules(chart):
    return [(rule["heading"], rule["text"]) for rule in chart["rules"]]


def move_by_chart(rules, view):
    return next(move for rule in rules if (move := card_by_sentence(*rule, view)) is not None)


def card_by_sentence(heading, sentence, view):
    """The move that one rule asks for, or None if it does not fit."""
    if sentence == "Exchange for the face-up card whenever you may.":
        return view.legal[-1] if isinstance(view.legal[-1], Exchange) else None
    seen = Seen(view)
    when, end, kind, effect = re.fullmatch(
        r"(?:If (.+), )?(?:lead|play) your (lowest|highest) (.+?)(?: ((?:that|of) .+))?\.", sentence, re.IGNORECASE
    ).groups()
    if not seen.turn(heading) or not all(map(seen.condition, when.split(" and ") if when else [])):
        return None
    cards = [card for card in view.hand if seen.kind(kind, card) and seen.effect(effect, card)]
    in_suit_order = sorted(cards, key=lambda card: "dcsb".index(str(card)[1]))
    return (min if end == "lowest" else max)(in_suit_order, key=seen.height, default=None)


class Seen:
    def __init__(self, view):
        self.view, self.stake = view, sum(card.points for card in view.table)
        loads = [Card(rank + suit) for rank in "A3" for suit in "dcsb"]
        self.out = [card for card in loads if card not in view.hand and card not in view.moves]

    def trump(self, card):
        return card.suit == self.view.briscola.suit

    def height(self, card):
        order = "2 4 5 6 7 J N K 2t 4t 5t 6t 7t Jt Nt Kt 3 A 3t At"
        return order.split().index(str(card)[0] + "t" * self.trump(card))

    def beats(self, card):
        best = self.view.winning
        return (
            "24567JNK3A".index(str(card)[0]) > "24567JNK3A".index(str(best)[0])
            if card.suit == best.suit
            else self.trump(card)
        )

    def turn(self, heading):
        table = self.view.table
        partners = len(table) >= 2 and table[-2] == self.view.winning
        return {
            "When you lead": not table,
            "When their card is winning the trick": table and not partners,
            "When your partner's card is winning the trick": partners,
            "When no other rule fits": True,
        }[heading]

    def kind(self, words, card):
        rank = str(card)[0]
        family = "load" if rank in "A3" else "court" if rank in "JNK" else "blank"
        if words == "card" or ("trump" in words) != self.trump(card):
            return words == "card"
        return family != "load" if "below the three" in words else words in ("trump", "plain card") or family in words

    def effect(self, words, card):
        out = sum(load.suit == card.suit for load in self.out)
        return {
            None: lambda: True,
            "that can take the trick": lambda: self.beats(card),
            "that cannot take the trick": lambda: not self.beats(card),
            "that can take the trick and reach 61": lambda: (
                self.beats(card) and self.view.points[0] + self.stake + card.points >= 61
            ),
            "of a suit with no load still out": lambda: out == 0,
            "of a suit with at most one load still out": lambda: out <= 1,
        }[words]()

    def condition(self, words):
        view, (ours, theirs) = self.view, self.view.points
        if counted := re.fullmatch(r"you hold (no|a|two) (.+?)s?(?: or more)?", words):
            held = sum(self.kind(counted[2], card) for card in view.hand)
            return {"no": held == 0, "a": held >= 1, "two": held >= 2}[counted[1]]
        if least := re.fullmatch(r"there are (\d+) points or more on the table", words):
            return self.stake >= int(least[1])
        return {
            "only one draw is left": view.deck_size == view.seats,
            "two draws or more are left": view.deck_size >= 2 * view.seats,
            "the deck is empty": view.deck_size == 0,
            "there is still a deck": view.deck_size > 0,
            "you have two cards left": len(view.hand) == 2,
            "a load lies face up": view.deck_size and view.face_up.points >= 10,
            "the face-up card has points": view.deck_size and view.face_up.points,
            "you are behind": ours < theirs,
            "you are ahead": ours > theirs,
            "you have 50 points or more": ours >= 50,
            "the other side has 50 points or more": theirs >= 50,
            "you hold nothing but trumps or loads": all(self.trump(card) or card.points >= 10 for card in view.hand),
            "no trump load is still out": not any(map(self.trump, self.out)),
            "no plain load is still out": all(map(self.trump, self.out)),
            "there are no points on the table": self.stake == 0,
            "there are points on the table": self.stake > 0,
            "there are under 10 points on the table": self.stake < 10,
            "the points on the table would bring them to 61": theirs + self.stake >= 61,
            "a trump is winning": view.table and self.trump(view.winning),
            "no trump is on the table": not any(map(self.trump, view.table)),
            "you play second": len(view.table) == 1,
            "you play third": len(view.table) == 2,
            "you play last": len(view.table) == 3,
            "you do not play last": len(view.table) != 3,
            "your partner has played": len(view.table) >= 2,
        }[words]
