"""How well a scoresheet is reviewed: games of known players, reviewed once with the deck and once without."""

import time
from functools import partial
from typing import Any

import numpy as np

from briscola.agents.names import load_agent
from briscola.arena.play import play_deals
from briscola.arena.seeding import Shard
from briscola.arena.stats import clopper_pearson
from briscola.arena.store import Arrays
from briscola.bench.judgement import GRADED_PLAYERS, Progress, gather
from briscola.game.record import Game
from briscola.reviewing import review
from briscola.scoresheet.scoresheet import Scoresheet

_Z = 1.96


def sheets(games: int, seed: int, progress: Progress, rules: str = "briscola") -> dict[str, Any]:
    """Each game is between two of the graded players, chosen at random."""
    found = gather(partial(_compared, rules=rules), games, 5, seed, progress)
    called, real, certain, given = (found[key] for key in ("called", "real", "certain", "given"))
    return {
        "games": games,
        "rules": rules,
        "loss_correlation": _correlation(found["loss"], found["true_loss"]),
        "mean_loss": float(found["loss"].mean()),
        "true_mean_loss": float(found["true_loss"].mean()),
        "probable_slips_real": _share(real[called & ~certain]),
        "slips_found": _share(called[real]),
        "certain_grades_right": _share(found["same_grade"][certain]),
        "luck_in_range": _share(found["luck_in_range"]),
        "accuracy_in_range": _share(found["accuracy_in_range"]),
        "costs_in_range": _share(found["costs_in_range"]),
        "verdicts_given": _share(given),
        "same_cause": _share(found["same_cause"][given]),
        "opposite_cause": _share(found["opposite_cause"]),
        "median_seconds": float(np.median(found["seconds"])),
        "most_seconds": float(found["seconds"].max()),
    }


def _compared(shard: Shard, rules: str) -> Arrays:
    rng, figures = shard.rng(), []
    review(Scoresheet("Ks", "Ad 2d", rules))  # so that no sheet's time includes loading the engine
    for deal in shard.deals():
        first, second = (load_agent(str(name), int(rng.integers(2**32))) for name in rng.choice(GRADED_PLAYERS, 2))
        figures.append(_compare(play_deals(first, second, deal[None], rules=rules).game(0)))
    return {key: np.array([value for one in figures for value in one[key]]) for key in figures[0]}


def _compare(game: Game) -> dict[str, list[Any]]:
    full, sheet = review(game), Scoresheet.of(game)
    start = time.process_time()
    hidden = review(sheet)
    seconds = time.process_time() - start
    assert hidden.doubt is not None
    said, true_cause = hidden.verdict[0].cause, full.verdict[0].cause
    accuracies = [(span, full.side_marks(side).accuracy) for side, span in enumerate(hidden.doubt.accuracy)]
    return {
        "seconds": [seconds],
        "loss": list(hidden.ledger.slips),
        "true_loss": list(full.ledger.slips),
        "called": [move.slipped for move in hidden.moves],
        "real": [move.slipped for move in full.moves],
        "certain": [move.certain for move in hidden.moves],
        "same_grade": [ours.grade == true.grade for ours, true in zip(hidden.moves, full.moves, strict=True)],
        "luck_in_range": [hidden.doubt.luck[0] <= full.luck <= hidden.doubt.luck[1]],
        "accuracy_in_range": [span[0] <= true <= span[1] for span, true in accuracies if span and true is not None],
        "costs_in_range": [
            low <= true <= high for (low, high), true in zip(hidden.doubt.costs, full.costs, strict=True)
        ],
        "given": [said != "unclear"],
        "same_cause": [said == true_cause],
        "opposite_cause": [{said, true_cause} == {"luck", "play"}],
    }


def _share(flags: np.ndarray) -> dict[str, Any]:
    if not len(flags):
        return {"share": None, "of": 0, "interval": None}
    share, low, high = clopper_pearson(flags.sum(), len(flags))
    return {"share": float(share), "of": len(flags), "interval": [float(low), float(high)]}


def _correlation(estimates: np.ndarray, truths: np.ndarray) -> dict[str, Any]:
    """Pearson's, with Fisher's 95% interval."""
    centre, half_width = np.arctanh(np.corrcoef(estimates, truths)[0, 1]), _Z / np.sqrt(len(truths) - 3)
    value, low, high = np.tanh([centre, centre - half_width, centre + half_width]).tolist()
    return {"value": value, "of": len(truths), "interval": [low, high]}
