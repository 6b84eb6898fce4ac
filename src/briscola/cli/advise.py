"""`briscola advise`: each card's chance to win, for a game at a real table."""

from typing import Annotated

import typer

from briscola.cli.common import AsJson, ModelOption, new_table, print_json, show


def advise(
    hand: Annotated[
        str, typer.Option(metavar="CARDS", help='Your cards, such as "Ad 3c 7b" or "asso di denari, ...".')
    ],
    briscola: Annotated[str, typer.Option(metavar="CARD", help="The card dealt face up.")],
    moves: Annotated[str, typer.Option(metavar="CARDS", help="Every card played so far, in order.")] = "",
    model: ModelOption = None,
    as_json: AsJson = False,
) -> None:
    """Give each card's chance to win, from what you can see."""
    from briscola.analysis.advice import advise as advise_on
    from briscola.game.view import View

    view = View.parse(hand, briscola, moves)
    advice = advise_on(view, model)
    if as_json:
        print_json(advice.to_dict())
        return
    task = f"answer the {view.led.name}" if view.led else "lead"
    table = new_table("Card", "", "Chance to win", *["Final points"] * advice.exact, left=2)
    for card, chance in advice.chances.items():
        points = [str(advice.final_points[card])] if advice.final_points else []
        table.add_row(str(card), card.name, f"{chance:.1%}", *points)
    show("Trick {}: you {}, with {} points to {}.".format(view.trick, task, *view.points), "", table, "")
    show(f"Play the {advice.best.name}." + " The deck is empty, so this is exact." * advice.exact)
