"""Games, reviews and signatures under `briscola`, pinned so that a change in behaviour is never an accident.

When a change is meant, as with new weights, `python tests/test_golden.py` pins them again.
"""

import json
from pathlib import Path

import pytest

from briscola import Game, load_agent, review
from briscola.agents.names import LEVELS, NAMES
from briscola.agents.oracle import Oracle
from briscola.arena.play import Cheater, play_deals
from briscola.arena.seeding import seeded_deals
from briscola.bench.speed import SPEEDS

PINNED = Path(__file__).with_name("golden.json")
PLAYERS = list(dict.fromkeys([*NAMES, *LEVELS, "oracle"]))
REVIEWED = ["random", "club", "search"]
BENCH_GAMES = {"engine": 2000, "network": 4, "search": 1, "solver": 5}


def games_of(name):
    """Two deals led by the player against `heuristic`, and two more led by `random` against the player."""
    player = Cheater(Oracle().peek) if name == "oracle" else load_agent(name, seed=1)
    start = 4 * sum(name.encode())
    tables = [
        play_deals(player, load_agent("heuristic"), seeded_deals(7, start, 2)),
        play_deals(load_agent("random", seed=2), player, seeded_deals(7, start + 2, 2)),
    ]
    games = [Game(deal, moves) for table in tables for deal, moves in zip(table.deals, table.moves, strict=True)]
    return [[" ".join(map(str, cards)) for cards in (game.deal, game.moves)] for game in games]


def review_of(deal, moves):
    reviewed = review(Game(deal, moves))
    return {
        "best": " ".join(str(move.best) for move in reviewed.moves),
        "losses": [move.loss for move in reviewed.moves],
        "chances": [move.chance for move in reviewed.moves],
        "luck": [draw.luck for draw in reviewed.draws],
    }


def signature_of(subject):
    return SPEEDS[subject][0](BENCH_GAMES[subject], 0)["signature"]


@pytest.fixture(scope="module")
def golden():
    return json.loads(PINNED.read_text())


@pytest.mark.parametrize("name", PLAYERS)
def test_each_player_plays_its_golden_games(golden, name):
    assert games_of(name) == golden["games"][name]


@pytest.mark.parametrize("name", REVIEWED)
def test_a_golden_game_gets_its_golden_review(golden, name):
    reviewed, expected = review_of(*golden["games"][name][0]), golden["reviews"][name]
    assert reviewed.pop("best") == expected["best"]
    for key, figures in reviewed.items():
        assert figures == pytest.approx(expected[key], abs=2e-4), key


@pytest.mark.parametrize("subject", BENCH_GAMES)
def test_the_bench_signatures_hold(golden, subject):
    assert signature_of(subject) == golden["signatures"][subject]


if __name__ == "__main__":
    games = {name: games_of(name) for name in PLAYERS}
    reviews = {name: review_of(*games[name][0]) for name in REVIEWED}
    signatures = {subject: signature_of(subject) for subject in BENCH_GAMES}
    PINNED.write_text(json.dumps({"games": games, "reviews": reviews, "signatures": signatures}, indent=1) + "\n")
