"""`briscola advise`: each card's chance to win, for a game at a real table."""

from typing import TYPE_CHECKING, Annotated

import typer

from briscola.cli.common import AnyRulesOption, AsJson, DeckOption, ModelOption, new_table, print_json, show
from briscola.game.errors import BriscolaError

if TYPE_CHECKING:
    from briscola.analysis.advice import Advice
    from briscola.game.record import View


def advise(
    hand: Annotated[
        list[str], typer.Option(metavar="CARDS", help='Your cards, such as "Ad 3c 7b" or "asso di denari, ...".')
    ],
    briscola: Annotated[
        list[str] | None, typer.Option(metavar="CARD", help="The card dealt face up. Only chiamata has none.")
    ] = None,
    moves: Annotated[
        list[str] | None,
        typer.Option(
            metavar="CARDS",
            help="Every move so far, in order: cards, x7s for an exchange, pass, bid:K, call:Kd. Repeats add up.",
        ),
    ] = None,
    rules: AnyRulesOption = "briscola",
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
    from briscola import chiamata
    from briscola.cli.chiamata_text import show_worths
    from briscola.game.record import View
    from briscola.game.rules import is_chiamata
    from briscola.reviewing import advise as advise_on

    own, played, partners = (", ".join(option or ()) for option in (hand, moves, partner))
    if is_chiamata(rules):
        if briscola or partner:
            raise BriscolaError("chiamata takes no --briscola and no --partner: the call, among --moves, says trumps")
        seen = chiamata.View.parse(own, played, deck=deck)
        worths = advise_on(seen, model, deep)
        return print_json(worths.to_dict()) if as_json else show_worths(seen, worths)
    if not briscola:
        raise BriscolaError("--briscola is missing: give the card that was dealt face up")
    if len(set(briscola)) > 1:
        raise BriscolaError("--briscola is given twice; it is the one card that was dealt face up")
    view = View.parse(own, briscola[0], played, rules, partners, deck=deck)
    advice = advise_on(view, model, deep)
    if as_json:
        print_json(advice.to_dict())
    else:
        show_advice(view, advice)


def show_advice(view: "View", advice: "Advice") -> None:
    from briscola.analysis.hints import hint_for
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
    hint = hint_for(view, advice)
    why = f"{hint.text[0].upper()}{hint.text[1:]}." + " The deck is empty, so this is exact." * advice.exact
    if not hint.recommends:
        show(why)
    elif isinstance(advice.best, Exchange):
        show(f"Exchange the {advice.best.card.name} for the {view.face_up.name}.")
    else:
        show(f"Play the {advice.best.name}. {why}")


def _task(view: "View") -> str:
    if view.winning is None:
        return "lead"
    if len(view.table) == 1:
        return f"answer the {view.winning.name}"
    whose = "your partner's" if view.winning == view.table[-2] else "an opponent's"
    return f"play {'third' if len(view.table) == 2 else 'last'}, and {whose} {view.winning.name} is winning"
