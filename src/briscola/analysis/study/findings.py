"""Each part's raw results as JSON values. An estimate is `{"mean", "interval"}`, or null with nothing to go on."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from briscola.analysis.study import published
from briscola.analysis.study.estimates import (
    difference,
    explained,
    games_needed,
    games_needed_in_points,
    rate,
    share_left,
    term_share,
    variance_shares,
)
from briscola.analysis.study.plan import HOPELESS
from briscola.arena.stats import Estimate, GamePointsTally, clopper_pearson
from briscola.arena.store import Arrays
from briscola.game.cards import RANK_NAMES, STRENGTH, Floats, Ints
from briscola.game.rules import DRAW_POINTS, TOTAL_POINTS, score_of

Findings = dict[str, Any]
Names = tuple[str, str]

ACE, THREE = 0, 2
TYPICAL_SCORES = (0.51, 0.52, 0.55, 0.6, 0.65, 0.7, 0.8, 0.9)


def match(names: Names, points: Ints) -> Findings:
    """The first player's results, from its [deals, 2] points."""
    rates = {
        "wins": points > DRAW_POINTS,
        "draws": points == DRAW_POINTS,
        "losses": points < DRAW_POINTS,
        "score": score_of(points),
    }
    return {"first": names[0], "second": names[1], "games": points.size} | {key: _rate(rates[key]) for key in rates}


def chiamata_match(names: Names, points: Ints) -> Findings:
    """The first player's game points among four of the second, from [deals, 5], and how many games show its edge."""
    edge = GamePointsTally().add(points).score
    needed, most, fewest = (games_needed_in_points(mean, float(points.std())) for mean in edge)
    return {
        "first": names[0],
        "second": names[1],
        "games": points.size,
        "game_points": edge.to_dict(),
        "games_needed": {"mean": needed, "interval": [fewest, most]},
    }


def share(rules: str, names: Names, arrays: Arrays, games_a_deal: int = 1) -> Findings:
    """The cards' share of the variance of the result: all that the players' varying choices do not cause."""
    cards = share_left(arrays["choices"], arrays["result"].astype(float))
    return {
        "rules": rules,
        "first": names[0],
        "second": names[1],
        "games": len(arrays["result"]) * games_a_deal,
        "cards": cards and cards.to_dict(),
    }


def ledger(names: Names, arrays: Arrays, match_points: Ints | None) -> Findings:
    """The share that the review's ledger books to the cards. The score is from the two's longer match, if any."""
    results = score_of(arrays["points"])
    booked, predicted = term_share(arrays["cards"], results), explained(arrays["cards"][:, None], results)
    return {
        "first": names[0],
        "second": names[1],
        "games": len(results),
        "score": None if match_points is None else _rate(score_of(match_points)),
        "cards_share": booked and booked.to_dict(),
        "predicted_by_cards": predicted and predicted.to_dict(),
    }


def decided(margin: float, arrays: Arrays) -> Findings:
    """How often sound play leaves a seat next to no chance, against a steady opponent and against a varied one."""

    def against(points: Ints) -> Findings:
        scores = score_of(points)
        worse_seat = scores.mean(axis=2).min(axis=1)
        half_wins = np.rint(2 * points.shape[2] * worse_seat).astype(int)
        return {
            "decided": _rate(worse_seat <= HOPELESS),
            "never_won": _rate(points.max(axis=2).min(axis=1) <= DRAW_POINTS),
            "score": _rate(scores),
            "half_wins": np.bincount(half_wins, minlength=2 * points.shape[2] + 1).tolist(),
        }

    opponents = {name: against(arrays[name]) for name in ("steady", "varied")}
    return {"margin": margin, "deals": len(arrays["steady"]), **opponents}


def reproduction(pairing: published.Pairing, names: Names, points: Ints) -> Findings:
    """A match beside the published one, whose interval follows from its 10,000 games."""
    ours = match(names, points)
    wins = clopper_pearson(pairing.wins * published.GAMES, published.GAMES)
    losses = clopper_pearson(pairing.losses * published.GAMES, published.GAMES)
    gap = difference(Estimate(ours["wins"]["mean"], *ours["wins"]["interval"]), wins)
    return {
        "pairing": pairing.words,
        **ours,
        "published_wins": wins.to_dict(),
        "published_losses": losses.to_dict() | ({"interval": None} if pairing.rough_losses else {}),
        "difference": gap.to_dict(),
        "comparison": "higher" if gap.low > 0 else "lower" if gap.high < 0 else "agrees",
    }


def wins_of_worst(worst: Ints, floor: Ints, ranges: Arrays) -> Findings:
    """Of the games that the worst agent won: how many no play could lose, and how many the floor agent lost."""
    solved, replayed = min(len(worst), len(ranges["most"])), min(len(worst), len(floor))
    cannot_lose = np.column_stack([ranges["fewest"] >= DRAW_POINTS, ranges["most"] <= DRAW_POINTS])[:solved]
    won = worst > DRAW_POINTS
    return {
        "solved": int(won[:solved].sum()),
        "impossible_to_lose_count": int((cannot_lose & won[:solved]).sum()),
        "impossible_to_lose": _rate(cannot_lose, won[:solved]),
        "replayed": int(won[:replayed].sum()),
        "lost_by_floor": _rate(floor[:replayed] < DRAW_POINTS, won[:replayed]),
    }


def open_deals(ranges: Arrays, values: Ints, strong_points: Ints) -> Findings:
    """What the solver says of the deals, and how far real games on the same deals follow it."""
    fewest, most = ranges["fewest"], ranges["most"]
    sealed, shared = (most <= DRAW_POINTS) | (fewest >= DRAW_POINTS), min(len(values), len(strong_points))
    result = score_of(strong_points[:shared])
    return {
        "deals": len(most),
        "sealed_count": int(sealed.sum()),
        "sealed": _rate(sealed),
        "lowest_most": int(min(most.min(), TOTAL_POINTS - fewest.max())),
        "both_can_take_all": _rate((most == TOTAL_POINTS) & (fewest == 0)),
        "solved": len(values),
        "leader_score": _rate(score_of(values)),
        "favourite_score": _rate(
            np.where(values[:shared] > DRAW_POINTS, result, 1 - result), values[:shared] != DRAW_POINTS
        ),
        "perfect_points": np.bincount(values, minlength=TOTAL_POINTS + 1).tolist(),
        "most_points": np.bincount(most, minlength=TOTAL_POINTS + 1).tolist(),
        "fewest_points": np.bincount(fewest, minlength=TOTAL_POINTS + 1).tolist(),
    }


def cards(name: str, arrays: Arrays) -> Findings:
    """A seat's score against its equal, by the cards that it got."""
    scores = score_of(np.column_stack([arrays["points"], TOTAL_POINTS - arrays["points"]]))
    drew, opening = arrays["drew"], arrays["opening"]
    trumps, held = opening[:, :, 1].sum(axis=2), opening > 0
    ace, three = held[:, :, 1, ACE], held[:, :, 1, THREE]
    big_plain = held[:, :, 0, ACE] | held[:, :, 0, THREE]
    hands = {
        "No trump, no ace or three": (trumps == 0) & ~big_plain,
        "No trump, but an ace or three": (trumps == 0) & big_plain,
        "One trump": trumps == 1,
        "Two trumps": trumps == 2,
        "Three trumps": trumps == 3,
        "The three of trumps, without the ace": three & ~ace,
        "The ace of trumps, without the three": ace & ~three,
        "The ace and three of trumps": ace & three,
    }
    kinds = [(trump, rank) for trump in (1, 0) for rank in np.argsort(-STRENGTH[:10]).tolist()]
    by_cards = explained((drew[:, 0] - drew[:, 1]).reshape(len(drew), -1), scores[:, 0])
    return {
        "player": name,
        "games": len(scores),
        "leader_score": _rate(scores[:, 0]),
        "explained_by_cards": by_cards and by_cards.to_dict(),
        "trumps": _by_count(scores, drew[:, :, 1].sum(axis=2)),
        "aces": _by_count(scores, drew[:, :, :, ACE].sum(axis=2)),
        "opening_hands": [{"hand": words, **_group(scores, flags)} for words, flags in hands.items()],
        "single_cards": [
            {"trump": bool(trump), "rank": RANK_NAMES[rank], "score": _rate(scores, drew[:, :, trump, rank])}
            for trump, rank in kinds
        ],
    }


def replays(names: Names, slip: float, points: Ints) -> Findings:
    """Where the variance of [openings, decks, replays] results comes from."""
    scores = score_of(points)
    shares = variance_shares(scores)
    return {
        "first": names[0],
        "second": names[1],
        "slip": slip,
        "openings": len(points),
        "games": points.size,
        "score": _rate(scores),
        "variance": float(scores.var()),
        "shares": shares and {name: share.to_dict() for name, share in shares.items()},
        "same_winner": _rate((points > DRAW_POINTS).all(axis=2) | (points < DRAW_POINTS).all(axis=2)),
    }


def games_to_show(row: Findings) -> Findings:
    """How many games show that the first player of a `match` is the better."""
    score, (low, high), draws = row["score"]["mean"], row["score"]["interval"], row["draws"]["mean"]
    return {"mean": games_needed(score, draws), "interval": [games_needed(high, draws), games_needed(low, draws)]}


def gaps(matches: Sequence[tuple[Names, Ints]]) -> Findings:
    """How many games show the better player: for these matches, closest first, and for round scores."""
    rows: list[Findings] = []
    for names, points in matches:
        if names[0] == names[1]:
            continue
        row = match(names, points) if score_of(points).mean() >= 0.5 else match(names[::-1], TOTAL_POINTS - points)
        if not any(other | row == other for other in rows):
            rows.append({**row, "games_needed": games_to_show(row)})
    draws = float(np.mean([(points == DRAW_POINTS).mean() for _, points in matches]))
    return {
        "matches": sorted(rows, key=lambda row: row["score"]["mean"]),
        "draws": draws,
        "typical": [{"score": score, "games_needed": games_needed(score, draws)} for score in TYPICAL_SCORES],
    }


def _by_count(scores: Floats, counts: Ints) -> list[Findings]:
    return [{"count": count, **_group(scores, counts == count)} for count in np.unique(counts).tolist()]


def _group(scores: Floats, flags: np.ndarray) -> Findings:
    """The seats that are flagged, of [deals, 2]: how many, how common, and their score."""
    return {"hands": int(flags.sum()), "share": float(flags.mean()), "score": _rate(scores, flags)}


def _rate(values: ArrayLike, weights: ArrayLike = 1) -> Findings | None:
    estimate = rate(values, weights)
    return estimate and estimate.to_dict()
