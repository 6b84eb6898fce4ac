"""Briscola written the slow, obvious way, on cards as text. It shares nothing with the package."""

import random

DECK = [rank + suit for suit in "dcsb" for rank in "A234567JNK"]
ORDER = "24567JNK3A"
VALUES = {"A": 11, "3": 10, "K": 4, "N": 3, "J": 2}


def answer_wins(led, answer, trump):
    if answer[1] == led[1]:
        return ORDER.index(answer[0]) > ORDER.index(led[0])
    return answer[1] == trump


class Reference:
    def __init__(self, deal):
        self.deal = list(deal)
        self.hands = [self.deal[0:6:2], self.deal[1:6:2]]
        self.deck = self.deal[6:]
        self.moves, self.points, self.seat = [], [0, 0], 0

    @property
    def hand(self):
        return self.hands[self.seat]

    def play(self, card):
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

    def after(self, card):
        game = Reference(self.deal)
        game.hands, game.deck = [list(hand) for hand in self.hands], list(self.deck)
        game.moves, game.points, game.seat = list(self.moves), list(self.points), self.seat
        return game.play(card)

    def perfect_points(self, wants=(max, min)):
        """Seat 0's final points by brute force, when each seat takes the max or the min of them."""
        if len(self.moves) == 40:
            return self.points[0]
        return wants[self.seat](self.after(card).perfect_points(wants) for card in self.hand)

    def view(self):
        """The arguments of `View.parse`, and the body of `/api/move`."""
        return {"hand": list(self.hand), "briscola": self.deal[39], "moves": list(self.moves)}


def random_game(seed, plies=40):
    rng = random.Random(seed)
    game = Reference(rng.sample(DECK, 40))
    for _ in range(plies):
        game.play(rng.choice(game.hand))
    return game
