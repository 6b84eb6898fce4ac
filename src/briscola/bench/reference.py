"""Briscola written the slow, obvious way, on cards as text.

It shares nothing with the engine. The tests check the engine against it, and `bench` times both.
"""

import random
from collections.abc import Iterable
from typing import Self

DECK = [rank + suit for suit in "dcsb" for rank in "A234567JNK"]
ORDER = "24567JNK3A"
VALUES = {"A": 11, "3": 10, "K": 4, "N": 3, "J": 2}


def answer_wins(led: str, answer: str, trump: str) -> bool:
    if answer[1] == led[1]:
        return ORDER.index(answer[0]) > ORDER.index(led[0])
    return answer[1] == trump


class PlainGame:
    def __init__(self, deal: Iterable[str]) -> None:
        self.deal = list(deal)
        self.hands = [self.deal[0:6:2], self.deal[1:6:2]]
        self.deck = self.deal[6:]
        self.moves: list[str] = []
        self.points, self.seat = [0, 0], 0

    @property
    def hand(self) -> list[str]:
        return self.hands[self.seat]

    def play(self, card: str) -> Self:
        self.hand.remove(card)
        self.moves.append(card)
        if len(self.moves) % 2:
            self.seat = 1 - self.seat
            return self
        led = self.moves[-2]
        if not answer_wins(led, card, self.deal[39][1]):
            self.seat = 1 - self.seat
        self.points[self.seat] += VALUES.get(led[0], 0) + VALUES.get(card[0], 0)
        if self.deck:
            self.hands[self.seat].append(self.deck.pop(0))
            self.hands[1 - self.seat].append(self.deck.pop(0))
        return self

    @classmethod
    def at_random(cls, rng: random.Random, plies: int = 40) -> Self:
        """A shuffled deal after some random moves."""
        game = cls(rng.sample(DECK, 40))
        for _ in range(plies):
            game.play(rng.choice(game.hand))
        return game
