"""Write an agent and rate it. From the project's folder, either of:

python examples/own_agent.py
briscola arena examples.own_agent:Thrifty heuristic random
"""

from collections.abc import Sequence

import briscola
from briscola import Card, View
from briscola.arena.match import duel


class Thrifty:
    """Takes a trick in the suit led when it can, trumps only for an ace or a three, and else gives least away."""

    def choose(self, views: Sequence[View]) -> list[Card]:
        return [self.card(view) for view in views]

    def card(self, view: View) -> Card:
        cheapest_first = sorted(
            view.hand, key=lambda card: (card.points + 5 * (card.suit == view.trump), card.strength)
        )
        if led := view.led:
            higher = [card for card in cheapest_first if card.suit == led.suit and card.strength > led.strength]
            trumps = [card for card in cheapest_first if card.suit == view.trump]
            if led.suit != view.trump and higher:
                return higher[-1]
            if led.suit != view.trump and trumps and led.points >= 10:
                return trumps[0]
        return cheapest_first[0]


def main() -> None:
    for name in ("random", "heuristic"):
        score, low, high = duel(Thrifty(), briscola.load_agent(name), games=400, seed=0).score
        print(f"Thrifty scores {score:.1%} against {name} (95%: {low:.1%} to {high:.1%})")


if __name__ == "__main__":
    main()
