"""Information-set Monte Carlo tree search, for any rule set. From the project's folder, either of:

python examples/ismcts.py
briscola arena "examples.ismcts:Ismcts(simulations=200)" heuristic --rules brisca-pairs --games 100

Each simulation guesses the hidden cards, and walks one tree whose edges are the moves that everyone sees.
"""

import math
import random
from collections.abc import Sequence
from dataclasses import dataclass, field

from briscola import Game, Move, View


@dataclass
class Node:
    """A move, with its results for the side that makes it."""

    visits: int = 0
    score: float = 0.0
    offered: int = 0  # how often the move was legal, which depends on the guess
    children: dict[Move, "Node"] = field(default_factory=dict)

    def upper_bound(self, exploration: float) -> float:
        if not self.visits:
            return math.inf
        return self.score / self.visits + exploration * math.sqrt(math.log(self.offered) / self.visits)


class Ismcts:
    def __init__(self, seed: int = 0, simulations: int = 100, exploration: float = 0.7) -> None:
        self.rng, self.simulations, self.exploration = random.Random(seed), simulations, exploration

    def choose(self, views: Sequence[View]) -> list[Move]:
        return [self.search(view) if len(view.legal) > 1 else view.legal[0] for view in views]

    def search(self, view: View) -> Move:
        root = Node(children={move: Node() for move in view.legal})
        for _ in range(self.simulations):
            self.simulate(root, view.sample(self.rng.getrandbits(32)))
        return max(view.legal, key=lambda move: (root.children[move].visits, root.children[move].score))

    def simulate(self, node: Node, game: Game) -> None:
        """Go down the tree to a new node, play on at random, and credit the result to every move on the way."""
        path = []
        while not game.finished:
            options = {move: node.children.setdefault(move, Node()) for move in game.legal}
            for option in options.values():
                option.offered += 1
            move, node = max(
                options.items(), key=lambda item: (item[1].upper_bound(self.exploration), self.rng.random())
            )
            path.append((node, game.seat % 2))
            game = game.play(move)
            if not node.visits:
                break
        while not game.finished:
            game = game.play(self.rng.choice(game.legal))
        for node, side in path:
            node.visits += 1
            node.score += 1 - game.result if side else game.result


def main() -> None:
    game, player = Game.shuffled(seed=1, rules="brisca-pairs"), Ismcts()
    while not game.finished:
        [move] = player.choose([game.view()]) if game.seat % 2 == 0 else [player.rng.choice(game.legal)]
        game = game.play(move)
    print("The searching pair took {} points, and the random pair {}.".format(*game.points))


if __name__ == "__main__":
    main()
