"""The plain engine, with brute force on top: what the compiled rules and solvers are checked against."""

import random

from briscola.bench.reference import DECK, ORDER, VALUES, PlainGame, answer_wins

__all__ = ["DECK", "ORDER", "VALUES", "Reference", "answer_wins", "random_game"]


class Reference(PlainGame):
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
    return Reference.at_random(random.Random(seed), plies)
