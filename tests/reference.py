"""The plain engine, with brute force on top: what the compiled rules and solvers are checked against."""

import random

from briscola.bench.reference import DECK, ORDER, VALUES, PlainGame, answer_wins

__all__ = ["DECK", "ORDER", "RULES", "VALUES", "Reference", "answer_wins", "random_game"]

RULES = ["briscola", "brisca", "briscola-pairs", "brisca-pairs"]


class Reference(PlainGame):
    def after(self, card):
        game = Reference(self.deal, self.rules)
        game.table, game.has_won = list(self.table), list(self.has_won)
        game.hands, game.deck = [list(hand) for hand in self.hands], list(self.deck)
        game.moves, game.points, game.seat = list(self.moves), list(self.points), self.seat
        return game.play(card)

    def perfect_points(self, wants=(max, min)):
        """Seat 0's final points by brute force, when each seat takes the max or the min of them."""
        if not self.hand:
            return self.points[0]
        return wants[self.seat % 2](self.after(card).perfect_points(wants) for card in self.hand)

    def view(self, seat=None):
        """The arguments of `View.parse`. For the seat to move, they are also the body of `/api/move`."""
        viewer = self.seat if seat is None else seat
        view = {"hand": list(self.hands[viewer]), "briscola": self.deal[39], "moves": list(self.moves)}
        if self.rules != "briscola":
            view["rules"] = self.rules
        if self.seats == 4 and not self.deck:
            view["partner"] = list(self.hands[(viewer + 2) % 4])
        return view if seat is None else view | {"seat": seat}


def random_game(seed, plies=42, rules="briscola"):
    return Reference.at_random(random.Random(seed), plies, rules)
