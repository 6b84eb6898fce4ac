"""`briscola advise`: each card's chance to win, for a game at a real table."""

from typing import TYPE_CHECKING, Annotated

import typer

from briscola.cli.common import AsJson, DeckOption, ModelOption, RulesOption, new_table, print_json, show
from briscola.game.errors import BriscolaError

if TYPE_CHECKING:
    from briscola.analysis.advice import Advice
    from briscola.game.view import View


def advise(
    hand: Annotated[
        list[str], typer.Option(metavar="CARDS", help='Your cards, such as "Ad 3c 7b" or "asso di denari, ...".')
    ],
    briscola: Annotated[list[str], typer.Option(metavar="CARD", help="The card dealt face up.")],
    moves: Annotated[
        list[str] | None,
        typer.Option(metavar="CARDS", help="Every card played so far, in order; x7s is an exchange. Repeats add up."),
    ] = None,
    rules: RulesOption = "briscola",
    partner: Annotated[
        list[str] | None, typer.Option(metavar="CARDS", help="In pairs, your partner's cards once the deck is empty.")
    ] = None,
    deck: DeckOption = None,
    deep: Annotated[
        bool, typer.Option("--deep", help="Roll each card out to the end, and give each gap an interval. Slower.")
    ] = False,
    model: ModelOption = None,
    as_json: AsJson = False,
) -> None:
    """Give each card's chance to win, from what you can see."""
    from briscola.analysis.advice import advise as advise_on
    from briscola.game.view import View

    if len(set(briscola)) > 1:
        raise BriscolaError("--briscola is given twice; it is the one card that was dealt face up")
    own, played, partners = (", ".join(option or ()) for option in (hand, moves, partner))
    view = View.parse(own, briscola[0], played, rules, partners, deck=deck)
    advice = advise_on(view, model, deep)
    if as_json:
        print_json(advice.to_dict())
    else:
        show_advice(view, advice)


def show_advice(view: "View", advice: "Advice") -> None:
    from briscola.game.cards import Card, Exchange

    extra = ["Final points"] if advice.exact else ["Behind the best", "95% interval"] if advice.intervals else []
    table = new_table("Card", "", "Chance to win", *extra, left=2)
    for move, chance in advice.chances.items():
        cells = []
        if advice.final_points:
            cells = [str(advice.final_points[Card(move)])]
        elif advice.intervals and move != advice.best:
            low, high = advice.intervals[move]
            cells = [f"{100 * advice.gaps[move]:.1f}", f"{100 * low:.1f} to {100 * high:.1f}"]
        figure = "certain draw" if advice.outcomes.get(move) == "draw" else f"{chance:.1%}"
        table.add_row(str(move), move.name, figure, *cells)
    show("Trick {}: you {}, with {} points to {}.".format(view.trick, _task(view), *view.points), "", table, "")
    if isinstance(advice.best, Exchange):
        show(f"Exchange the {advice.best.card.name} for the {view.face_up.name}.")
    else:
        show(f"Play the {advice.best.name}." + " The deck is empty, so this is exact." * advice.exact)


def _task(view: "View") -> str:
    if view.winning is None:
        return "lead"
    if len(view.table) == 1:
        return f"answer the {view.winning.name}"
    whose = "your partner's" if view.winning == view.table[-2] else "an opponent's"
    return f"play {'third' if len(view.table) == 2 else 'last'}, and {whose} {view.winning.name} is winning"
