"""Briscola written the slow, obvious way, on cards as text, under all four rule sets.

It shares nothing with the engine. The tests check the engine against it, and `bench` times both.
"""

import random
from collections.abc import Iterable
from typing import Self

DECK = [rank + suit for suit in "dcsb" for rank in "A234567JNK"]
ORDER = "24567JNK3A"
VALUES = {"A": 11, "3": 10, "K": 4, "N": 3, "J": 2}
BOUGHT_BY = {"7": "A3KNJ", "2": "7654"}


def answer_wins(led: str, answer: str, trump: str) -> bool:
    if answer[1] == led[1]:
        return ORDER.index(answer[0]) > ORDER.index(led[0])
    return answer[1] == trump


class PlainGame:
    def __init__(self, deal: Iterable[str], rules: str = "briscola") -> None:
        self.deal, self.rules, self.seats = list(deal), rules, 4 if rules.endswith("pairs") else 2
        self.hands = [self.deal[seat : 3 * self.seats : self.seats] for seat in range(self.seats)]
        self.deck, self.trump = self.deal[3 * self.seats :], self.deal[39][1]
        self.moves: list[str] = []
        self.table: list[str] = []
        self.points, self.has_won, self.seat = [0, 0], [False, False], 0

    @property
    def hand(self) -> list[str]:
        return self.hands[self.seat]

    @property
    def legal(self) -> list[str]:
        if not (self.rules.startswith("brisca") and self.deck and self.has_won[self.seat % 2]):
            return self.hand
        buyers = [
            card for card in self.hand if card[1] == self.trump and self.deck[-1][0] in BOUGHT_BY.get(card[0], "")
        ]
        return self.hand + ["x" + card for card in buyers]

    def play(self, move: str) -> Self:
        self.moves.append(move)
        if move[0] == "x":
            self.hand.remove(move[1:])
            self.hand.append(self.deck[-1])
            self.deck[-1] = move[1:]
            return self
        self.hand.remove(move)
        self.table.append(move)
        self.seat = (self.seat + 1) % self.seats
        if len(self.table) == self.seats:
            self._gather()
        return self

    def _gather(self) -> None:
        best = 0
        for place in range(1, self.seats):
            if answer_wins(self.table[best], self.table[place], self.trump):
                best = place
        self.seat = (self.seat + best) % self.seats
        for card in self.table:
            self.points[self.seat % 2] += VALUES.get(card[0], 0)
        self.has_won[self.seat % 2], self.table = True, []
        for turn in range(self.seats if self.deck else 0):
            self.hands[(self.seat + turn) % self.seats].append(self.deck.pop(0))

    @classmethod
    def at_random(cls, rng: random.Random, moves: int = 42, rules: str = "briscola") -> Self:
        """A shuffled deal after some random moves, or by default after all."""
        game = cls(rng.sample(DECK, 40), rules)
        while len(game.moves) < moves and (legal := game.legal):
            game.play(rng.choice(legal))
        return game
