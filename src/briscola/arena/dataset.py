"""Games as a data set: a NumPy file with one row for each move."""

import shutil
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import BinaryIO

import numpy as np

from briscola.agents.network import NetworkAgent
from briscola.arena.entrants import Team, team_named
from briscola.arena.match import MAX_GAMES, fresh_sides, labels, shard_games, swapped_partners
from briscola.arena.play import Contestant, members, seat_sides, turns
from briscola.arena.seeding import Shard, cut
from briscola.arena.shards import open_runner
from briscola.arena.store import Arrays
from briscola.game.batch import Table, Views
from briscola.game.bits import lowest
from briscola.game.cards import NO_CARD, Ints
from briscola.game.checks import user_path, whole_number
from briscola.game.errors import BriscolaError
from briscola.game.files import atomic_write
from briscola.game.jit import kernel
from briscola.game.positions import Positions, columns
from briscola.game.rules import PLIES, Rules, board_at, rules_named, score_of, seats_between, side_of
from briscola.net.actions import ALL_ACTIONS, actions_of, legal_actions
from briscola.net.model import Model, load_model
from briscola.net.planes import FULL_SHAPE, observe_tables
from briscola.search.insight import by_card, slot_values
from briscola.search.outlook import cards_at, settled_ply

VERSION = 1
ROW = np.dtype(
    [
        ("version", "u1"),
        ("rules", "S14"),
        ("seed", "<u4"),
        ("game", "<u4"),
        ("step", "u1"),
        ("seat", "u1"),
        ("agent", "u1"),
        ("move", "u1"),
        ("points", "u1"),
        ("result", "<f4"),
        ("values", "<f4", 40),
        ("mask", "?", ALL_ACTIONS),
        ("holders", "i1", 40),
        ("observation", "u1", FULL_SHAPE),
    ]
)

FIRST_DEAL = 2**60
"""Far along the seed's deals, where no match reaches: an agent is never rated on deals that it was trained on."""
_ROWS_AT_ONCE = 512


def export(
    sides: Sequence[str],
    path: Path | str,
    games: int,
    seed: int = 0,
    rules: str = "briscola",
    workers: int | None = None,
    progress: Callable[[int, int], None] = lambda *_: None,
) -> int:
    """Write games between two named sides, or of one against itself, and return the number of rows."""
    rule_set, path = rules_named(rules), user_path(path, "the data set")
    games, seed = whole_number(games, "the number of games", 1, MAX_GAMES), whole_number(seed, "the seed", 0, 2**32 - 1)
    if not isinstance(sides, list | tuple) or len(sides) not in (1, 2):
        raise BriscolaError("name two sides, or one to play itself")
    teams = [team_named(name, rule_set) for name in sides]
    size, written = shard_games(*teams), 0
    shards = (replace(shard, start=FIRST_DEAL + shard.start) for shard in cut(games, size, seed))
    with atomic_write(path) as file:
        _check_room(file, path, games)
        _write_header(file, 0)
        with open_runner([entrant for team in teams for entrant in members(team)], workers) as runner:
            for done, arrays in enumerate(runner.map(_play, shards, teams, rule_set.name), 1):
                for start in range(0, len(arrays["game"]), _ROWS_AT_ONCE):
                    part = {name: array[start : start + _ROWS_AT_ONCE] for name, array in arrays.items()}
                    file.write(_rows(part, seed, rule_set.name).data)
                written += len(arrays["game"])
                progress(min(games, done * size), games)
        _write_header(file, written)
    return written


class _Network(NetworkAgent):
    """`network`, keeping the values that it last played by, so that they need not be worked out twice."""

    def pick(self, views: Views) -> Ints:
        self.values = slot_values(views, self.model_for(views.rules))
        moves = cards_at(views.hands, self.values.argmax(axis=1))
        if (special := (views.board.ply >= settled_ply(views.rules)) | (views.exchanges != NO_CARD)).any():
            moves[special] = super().pick(views[special])
        return moves


def _play(shard: Shard, teams: list[Team], rules: str) -> Arrays:
    """Every position of a shard's games, in order, in a compact form that is cheap to send from a worker."""
    halves = np.array_split(np.arange(shard.size), min(2, shard.size))
    parts = [part for half, games in enumerate(halves) for part in _play_half(shard, half, games, teams, rules)]
    order = np.argsort(np.concatenate([part["game"] for part in parts]), kind="stable")
    return {name: np.concatenate([part[name] for part in parts])[order] for name in parts[0]}


def _play_half(shard: Shard, half: int, games: Ints, teams: list[Team], rules: str) -> list[Arrays]:
    """The first team is side 0 in the first half of a shard's deals, and side 1 in the second."""
    table, model = Table(shard.deals()[games], rules), load_model(rules=rules)
    first, second = (teams[-1], teams[0]) if half else (teams[0], teams[-1])
    sides = [
        tuple(_Network() if _plays_by(player, model, table.rules) else player for player in side)
        for side in fresh_sides(shard, half, (first, second), rules)
    ]
    swapped, parts = swapped_partners(shard)[games], []
    for turn in turns(table, seat_sides(table, sides, (labels(first, rules), labels(second, rules)), swapped)):
        views, seats = turn.views, turn.views.board.seat
        parts.append(
            {
                "game": turn.games,
                "step": np.count_nonzero(views.moves != NO_CARD, axis=1),
                "agent": _agent_numbers(teams, side_of(seats) ^ half, (seats // 2) ^ swapped[turn.games]),
                "move": turn.moves,
                "values": turn.player.values if isinstance(turn.player, _Network) else slot_values(views, model),
                "boards": views.boards,
                "hands": table.hands[turn.games],
            }
        )
    points = table.points
    for part in parts:
        part["points"] = points[part["game"], side_of(columns(part["boards"]).seat)]
        part["game"] = shard.start - FIRST_DEAL + games[part["game"]]
    return parts


def _plays_by(player: Contestant, model: Model, rules: Rules) -> bool:
    """Whether this is `network` with these very weights."""
    return type(player) is NetworkAgent and player.model_for(rules) is model


def _agent_numbers(teams: list[Team], team: Ints, partner: Ints) -> Ints:
    """Each mover's place among the agents as they were named, given its team and which partner it is."""
    sizes = np.array([len(members(one)) for one in teams])
    team = team % len(teams)
    return team * sizes[0] + partner % sizes[team]


def _rows(arrays: Arrays, seed: int, rules: str) -> np.ndarray:
    positions, rows = Positions(arrays["hands"], arrays["boards"]), np.empty(len(arrays["game"]), ROW)
    hands, boards, seats = positions.movers, positions.boards, positions.board.seat.copy()
    rows["version"], rows["rules"], rows["seed"], rows["seat"] = VERSION, rules, seed, seats
    for name in ("game", "step", "agent", "points"):
        rows[name] = arrays[name]
    rows["move"], rows["result"] = actions_of(arrays["move"]), score_of(arrays["points"])
    rows["values"], rows["mask"] = by_card(hands, arrays["values"]), legal_actions(hands, boards, ALL_ACTIONS)
    rows["holders"] = _holders(positions.hands, boards)
    planes = observe_tables(hands, positions.partners, boards, seats)
    np.multiply(planes, 255, out=rows["observation"], casting="unsafe")  # the bars' thirds come out whole
    return rows


@kernel
def _holders(hands: Ints, boards: Ints) -> np.ndarray:
    """[n, 40] how many seats on from the mover each card is held, or -1."""
    holders = np.full((len(hands), 40), -1, np.int8)
    for row in range(len(hands)):
        board = board_at(boards, row)
        for seat in range(board.seats):
            hand = hands[row, seat]
            while hand:
                holders[row, lowest(hand)] = seats_between(board, board.seat, seat)
                hand &= hand - 1
    return holders


def _check_room(file: BinaryIO, path: Path, games: int) -> None:
    if not file.seekable():
        raise BriscolaError(f"a data set needs a file, and {path} is a pipe")
    needed, free = games * PLIES * ROW.itemsize, shutil.disk_usage(path.resolve().parent).free
    if needed > free and not path.is_char_device():
        raise BriscolaError(f"{games:,} games take {needed / 1e9:,.1f} GB, and the disk has {free / 1e9:,.1f} GB free")


def _write_header(file: BinaryIO, rows: int) -> None:
    """NumPy pads a header so that it can be written again in place, once the number of rows is known."""
    file.seek(0)
    np.lib.format.write_array_header_1_0(file, {"descr": ROW.descr, "fortran_order": False, "shape": (rows,)})
