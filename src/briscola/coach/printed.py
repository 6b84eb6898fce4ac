"""A chart as a person reads it, in English."""

from typing import Any

from briscola.agents.chart import Rule
from briscola.agents.phrases import TURNS

KEY = (
    "Use the first rule that fits and for which you hold a card.",
    "A plain card is not a trump. A load is an ace or a three, a court is a jack, knight or king, and a blank has no "
    "points. A card is still out if it is neither played nor in your hand.",
    "From low to high: plain cards up to the king, trumps up to the king, plain loads, trump loads.",
    "Between equal cards, choose coins, then cups, swords and clubs.",
)
EXCHANGE = "Before you play", "Exchange for the face-up card whenever you may."


def printed(rule_set: str, chart: dict[str, Any]) -> dict[str, Any]:
    """The numbered sentences of a chart from the chart file, with its key and its scores."""
    rows = [(*EXCHANGE, chart["exchange"]["worth"])] if chart["exchange"] else []
    rows += [(TURNS[row["turn"]].text, Rule.from_dict(row).text, row["worth"]) for row in chart["rules"]]
    rules = [
        {"number": number, "heading": heading, "text": text, "worth": worth}
        for number, (heading, text, worth) in enumerate(rows, 1)
    ]
    return {"rule_set": rule_set, "rules": rules, "key": list(KEY), "scores": chart["scores"]}
