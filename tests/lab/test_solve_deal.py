import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from reference import DECK, VALUES, Reference, answer_wins, random_game

from briscola import BriscolaError, Game, solve_deal
from briscola.solve.deal import point_range, time_solver

KNOWN = {
    68: "Ab Nc 7d 5s 6s Nb Kd 4s 3d Jc 3s 6b 5b Js As 3c Jd 7b Kb 2c "
    "Ks Kc 7s Ns 2b 4d 3b Nd 4b 4c 2s 2d 7c 5c 5d 6d 6c Ac Ad Jb",
    53: "3b 6b Nb 7s 6s 5d 2d Ab Jd 7b Kb 5c 6d 4s Kc 2c 2b 5s 3c Ks "
    "Jc 4c 2s Jb Nd 3s Js Kd 4d Ns 4b 7c 3d Ac 7d Ad 5b Nc As 6c",
    69: "3b Kb 7s 3d Ac Jc Jb 7b Ks As 4c 4d 4b 6c Nb 5c 5d 2d Ad 2b "
    "3s 7c Kd Kc 6s Nc Jd 6d Ab 2s 4s 5s Js 7d 2c Nd Ns 3c 5b 6b",
}
AIMS = {"points": (max, min), "points_playing_to_lose": (min, max), "most": (max, max), "fewest": (min, min)}


def exhaustive(deal):
    """Seat 0's points under each of the AIMS, from every position that the deal can reach, with no pruning.

    A position is a row: the leader's seat, the leader's cards and the follower's cards, by their place in the deal.
    """
    takes = np.array([[answer_wins(led, answer, deal[39][1]) for answer in deal] for led in deal])
    worth = np.array([VALUES.get(card[0], 0) for card in deal])
    positions, tricks = np.array([[0, 0, 2, 4, 1, 3, 5]], np.int8), []
    for trick in range(20):
        size = positions.shape[1] // 2
        seat, leads, answers = positions[:, :1], positions[:, 1 : 1 + size], positions[:, 1 + size :]
        drawn = np.tile(np.array([6, 7], np.int8) + 2 * trick, (len(positions), 1)) if trick < 17 else seat[:, :0]
        after, gains = [], []
        for led, answer in np.ndindex(size, size):
            taken = takes[leads[:, led], answers[:, answer]][:, None]
            kept = np.delete(leads, led, 1), np.delete(answers, answer, 1)
            winner, loser = np.where(taken, kept[1], kept[0]), np.where(taken, kept[0], kept[1])
            after.append(np.hstack([seat ^ taken, winner, drawn[:, :1], loser, drawn[:, 1:]]))
            gains.append((worth[leads[:, led]] + worth[answers[:, answer]]) * ((seat ^ taken)[:, 0] == 0))
        after = np.vstack(after)
        keys = sum(column.astype(np.int64) << 6 * place for place, column in enumerate(after.T))
        _, firsts, following = np.unique(keys, return_index=True, return_inverse=True)
        tricks.append((seat[:, 0], np.int8(gains).reshape(size, size, -1), following.reshape(size, size, -1)))
        positions = after[firsts]
    totals = {}
    for name, wants in AIMS.items():
        first, second = (np.max if want is max else np.min for want in wants)
        points = np.zeros(len(positions), np.int8)
        for seat, gains, following in reversed(tricks):
            table = gains + points[following]
            points = np.where(seat == 0, first(second(table, 1), 0), second(first(table, 1), 0))
        totals[name] = int(points[0])
    return totals


@pytest.mark.parametrize("points", KNOWN)
def test_known_deals_and_their_best_lines(points):
    solution = solve_deal(KNOWN[points])
    assert solution.points == points
    assert Game(KNOWN[points], solution.line).points == (points, 120 - points)
    assert {solve_deal(KNOWN[points], solution.line[:ply]).points for ply in range(1, 41, 3)} == {points}


def test_a_whole_deal_agrees_with_an_exhaustive_solver():
    deal = KNOWN[68].split()
    solution, totals = solve_deal(deal), exhaustive(deal)
    assert {name: getattr(solution, name) for name in AIMS} == totals
    assert point_range(np.array([DECK.index(card) for card in deal])) == (totals["fewest"], totals["most"])
    assert not solution.sealed


@settings(max_examples=25)
@given(st.integers(0, 10**6), st.integers(31, 40))
def test_endings_agree_with_the_reference(seed, plies):
    game = random_game(seed, plies)
    solution = solve_deal(game.deal, game.moves)
    assert {name: getattr(solution, name) for name in AIMS} == {n: game.perfect_points(a) for n, a in AIMS.items()}
    assert solution.sealed == (not (solution.most > 60 > solution.fewest))
    played = Reference(game.deal)
    for card in solution.line:
        played.play(str(card))
    assert played.moves[:plies] == game.moves and played.points[0] == solution.points


def test_the_benchmark_is_seeded():
    first, second = time_solver(2, seed=3), time_solver(2, seed=3)
    assert first["signature"] == second["signature"] > 0 and first["median_ms"] <= first["max_ms"]


def test_a_short_deal_is_refused():
    with pytest.raises(BriscolaError, match="missing: Jb"):
        solve_deal(KNOWN[68].split()[:-1])


def test_the_command_reads_cards_records_and_seeds(cli, tmp_path):
    assert cli("solve", *KNOWN[53].split(), "--json").json["points"] == 53
    text = cli("solve", KNOWN[68].replace(" ", ", ")).out
    assert "seat 0 wins" in text and "Not sealed" in text
    assert cli("solve", "--seed", 4, "--json").json["game"] == Game.shuffled(4).to_dict()

    game, record = random_game(1), tmp_path / "my game"
    record.write_text(Game(game.deal, game.moves).to_json(), encoding="utf-16")
    assert cli("solve", record, "--json").json["points"] == solve_deal(game.deal).points
    assert f"Sealed: seat {int(game.points[0] > 60)} cannot win" in cli("solve", record, "--after", 20).out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "give either a deal"),
        (["Ad", "--seed", 1], "give either a deal"),
        (["Ad", "3c"], "40 cards, not 2"),
        (["missing.json"], "cannot read missing.json"),
        ([KNOWN[68], "--after", 3], "this has 0"),
    ],
)
def test_the_command_names_what_is_wrong(cli, arguments, cause):
    outcome = cli("solve", *arguments)
    assert outcome.status == 2 and cause in outcome.err
