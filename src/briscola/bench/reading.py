"""How well and how fast scoresheets are read: generated sheets with slips, and the slowest files within the limits."""

import gc
import time
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from itertools import product
from random import Random
from statistics import median
from string import ascii_lowercase
from typing import Any

from briscola.bench.written import Written, written_game
from briscola.game.cards import NAMES
from briscola.game.documents import MAX_BYTES
from briscola.game.errors import BriscolaError
from briscola.scoresheet.scoresheet import Scoresheet

OUTCOMES = ("right", "refused", "seats guessed", "undetectable", "wrong")
_GUESSES = ("seating", "first_leader", "first_card")


def outcome(written: Written) -> str:
    """One of `OUTCOMES`. Slips are undetectable if the same sheet is another legal game with fewer of them, or none."""
    try:
        sheet = Scoresheet.parse(written.text)
    except BriscolaError:
        return "refused"
    is_named = all(name in ("", read) for name, read in zip(written.names, sheet.names, strict=False))
    if (sheet.briscola, sheet.moves) == (written.game.briscola, written.game.moves) and is_named:
        return "right"
    if written.hides_seats and any(note.code == "seating" for note in sheet.notes):
        return "seats guessed"
    return "undetectable" if sum(note.code not in _GUESSES for note in sheet.notes) < len(written.slips) else "wrong"


def reading(games: int, seed: int, progress: Callable[[int, int], None]) -> dict[str, Any]:
    """So many sheets with no slip, with one and with two. Times are of one core."""
    outcome(written_game(0))
    gc.freeze()  # or a rare sweep over all that is loaded, compiler included, is charged to one sheet
    counts: list[Counter[str]] = [Counter() for _ in range(3)]
    times = []
    for done, (slips, number) in enumerate(product(range(3), range(games)), 1):
        written, start = written_game((seed << 32) + number, slips), time.process_time()
        counts[slips][outcome(written)] += 1
        times.append(1000 * (time.process_time() - start))
        progress(done, 3 * games)
    hard = {}
    for name, text in hard_files(Random(seed)).items():
        data, start = text[:MAX_BYTES], time.process_time()
        with suppress(BriscolaError):
            Scoresheet.parse(data)
        hard[name] = 1000 * (time.process_time() - start)
    gc.unfreeze()
    rows = [{"slips": slips, **{name: found[name] for name in OUTCOMES}} for slips, found in enumerate(counts)]
    return {"games": games, "sheets": rows, "median_ms": median(times), "max_ms": max(times), "hard_ms": hard}


def hard_files(rng: Random) -> dict[str, str]:
    """Files of up to 64 KB that make one part or another of the reader work hardest."""

    def word() -> str:
        return "".join(rng.choices(ascii_lowercase, k=3))

    def rows(count: int, cells: int, cell: Callable[[], str], between: str = ",", start: str = "") -> str:
        lines = (start.format(at + 1) + between.join(cell() for _ in range(cells)) for at in range(count))
        return "Briscola: Ks\nTrick,Anna,Bruno\n" + "\n".join(lines)

    def impossible(names: list[str], claims: bool) -> str:
        cards = rng.sample(NAMES, len(NAMES))
        cards[5], cards[17], cards[30] = cards[0], cards[9], cards[22]
        lines = [["Briscola", cards[-1]], ["Trick", *names, "Leader", "Winner"]]
        lines += [[str(at + 1), *cards[4 * at : 4 * at + 4], *rng.choices(names, k=2 * claims)] for at in range(10)]
        return "\n".join(map(",".join, lines))

    return {
        "no possible game, long names": impossible([letter + "é" * 79 for letter in "ABCD"], claims=True),
        "three gaps, no leaders": impossible(list("ABCD"), claims=False),
        "short words in cells": rows(109, 20, word),
        "prose": rows(66, 240, word, " "),
        "numbered prose": rows(66, 240, word, " ", "{}. "),
        "remarks beside cards": rows(20, 48, lambda: " ".join(word() for _ in range(5)), start="{},Ad,2c,"),
        "cells of cards": rows(450, 48, lambda: rng.choice(NAMES)),
        "lines of cards": rows(66, 320, lambda: rng.choice(NAMES), " "),
        "cells that begin as cards": rows(109, 20, lambda: " ".join([*rng.choices(NAMES, k=4), word()])),
        "a card on each line": rows(2490, 1, lambda: rng.choice(NAMES)),
        "empty cells": "Briscola: Ks\nTrick,Anna,Bruno\n"
        + "".join(f"{at},Ad,2c{',' * 3000}x\n" for at in range(1, 21)),
        "many games": "Briscola: Ks\nAd 2c\n" * 1200,
    }
