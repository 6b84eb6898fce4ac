"""Advice, reviews and benchmarks of Chiamata, as the command line prints them."""

from collections.abc import Sequence
from typing import Any

from briscola import chiamata
from briscola.chiamata.advice import ChiamataAdvice
from briscola.chiamata.review import ChiamataReview, JudgedMove
from briscola.cli.common import new_table, show

_SEATS = [f"Seat {seat}" for seat in range(chiamata.SEATS)]


def show_worths(view: chiamata.View, advice: ChiamataAdvice) -> None:
    table = new_table("Move", "", "Game points", "Chance to win", left=2)
    for move, worth in advice.worths.items():
        table.add_row(str(move), move.name, f"{worth.points:+.2f}", f"{worth.chance:.0%}")
    show(f"You are seat {view.seat}. {_situation(view)}", "", table, "", _instruction(advice))
    if advice.suspicions and view.partner is None:
        ranked = sorted(enumerate(advice.suspicions), key=lambda suspect: -suspect[1])
        show("The partner: " + ", ".join(f"seat {seat} {chance:.0%}" for seat, chance in ranked if chance) + ".")


def show_chiamata_review(review: ChiamataReview, every_move: bool) -> None:
    game = review.game
    seats = new_table("Seat", "Role", "Card points", "Game points", "Slips", "Given up", left=2)
    for seat in range(game.seats):
        slips, result = review.slips(seat), f"{game.returns[seat]:+d}" if game.returns else ""
        lost = f"{sum(move.loss for move in slips):.2f}"
        seats.add_row(str(seat), _role(game, seat), str(game.points[seat]), result, str(len(slips)), lost)
    show(_outcome(game), "", seats, "")
    listed = [move for move in review.moves if every_move or move.slipped]
    show(_moves_table(listed) if listed else "Nobody made a slip.")
    if game.caller is not None and game.partner not in (None, game.caller):
        _show_suspicions(review, game.caller)


def calibration_report(figures: dict[str, Any]) -> list[Any]:
    table = new_table("Suspected", "Suspects", "Were the partner", "95% interval", left=0)
    for row in figures["tenths"]:
        interval = "{:.1%} to {:.1%}".format(*row["interval"])
        table.add_row(f"{row['predicted']:.1%}", f"{row['positions']:,}", f"{row['happened']:.1%}", interval)
    title = f"Suspicions against the truth, over {figures['games']:,} games among five of {figures['agent']}:"
    return [title, table, f"The mean gap is {100 * figures['mean_gap']:.1f} points in a hundred."]


def _situation(view: chiamata.View) -> str:
    if view.bid is None:
        return "Nobody has bid yet."
    if view.called is None:
        won = view.phase == "call"
        return f"You won the auction with {view.bid}." if won else f"Seat {view.caller} has the lead with {view.bid}."
    caller = "You" if view.caller == view.seat else f"Seat {view.caller}"
    return f"{caller} called the {view.called.name}, for {view.target} points. This is trick {view.trick}."


def _instruction(advice: ChiamataAdvice) -> str:
    move = advice.best
    if isinstance(move, chiamata.Call):
        return f"Call the {move.card.name}."
    if not isinstance(move, chiamata.Bid):
        return f"Play the {move.name}."
    return "Pass." if move.rank is None else f"Make the {move.name}."


def _outcome(game: chiamata.Game) -> str:
    if game.caller is None or game.called is None or game.partner is None:
        return "All five passed." if game.finished else "No card has been called yet."
    holder = "holding it itself" if game.partner == game.caller else f"which seat {game.partner} held"
    called = f"Seat {game.caller} called the {game.called.name}, {holder}"
    points = sum(game.points[seat] for seat in {game.caller, game.partner})
    return f"{called}. Its side needed {game.target} points, and {'took' if game.finished else 'so far has'} {points}."


def _role(game: chiamata.Game, seat: int) -> str:
    if game.called is None:
        return ""
    if seat == game.caller:
        return "alone" if seat == game.partner else "caller"
    return "partner" if seat == game.partner else "defender"


def _moves_table(moves: Sequence[JudgedMove]) -> object:
    table = new_table("Trick", "Seat", "Move", "Grade", "Best", "Game points given up", left=5)
    for move in moves:
        best, lost = (str(move.advice.best), f"{move.loss:.2f}") if move.advice and move.loss else ("", "")
        table.add_row(str(move.trick or "auction"), str(move.seat), str(move.move), move.grade, best, lost)
    return table


def _show_suspicions(review: ChiamataReview, viewer: int) -> None:
    table = new_table("After", *_SEATS)
    for trick, chances in enumerate(review.suspicions[viewer, :: chiamata.SEATS]):
        table.add_row(
            f"trick {trick}" if trick else "the call", *(f"{chance:.0%}" * bool(chance) for chance in chances)
        )
        if chances.max() == 1:
            break
    show("", f"Whom BriscolAI would have taken for the partner, from the caller's seat ({viewer}):", "", table)
    if giveaway := review.giveaway(viewer):
        card = f"Seat {giveaway.seat}'s {giveaway.card.name} in trick {giveaway.trick}"
        show("", f"{card} gave the partner away: from {giveaway.before:.0%} to {giveaway.after:.0%}.")
