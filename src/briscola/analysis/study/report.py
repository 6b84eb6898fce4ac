"""The report: one HTML page that needs no other file. Each figure and each judgement in it comes from the findings."""

import base64
from collections.abc import Mapping

from jinja2 import Environment, PackageLoader, StrictUndefined

from briscola.analysis.study import players, published, verdicts, wording
from briscola.analysis.study.findings import Findings

_TEMPLATES = Environment(
    loader=PackageLoader("briscola.analysis.study"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    keep_trailing_newline=True,
)
_TEMPLATES.filters |= {
    "base64": lambda data: base64.b64encode(data).decode(),
    "commas": "{:,}".format,
    "hundredths": lambda share: f"{100 * share:g}",
    "player": players.title,
    "description": players.description,
    "with_titles": players.with_titles,
    "number": wording.number,
    "percent": wording.percent,
    "roughly": wording.roughly,
    "interval": wording.interval,
    "with_interval": wording.with_interval,
    "game_count": wording.game_count,
    "games_with_interval": wording.games_with_interval,
    "pairing": wording.pairing,
    "rule_set": wording.RULE_SETS.get,
}
_TEMPLATES.tests |= {
    "main": players.is_main,
    "above": lambda estimate, bar: verdicts.at_least(estimate, bar) == verdicts.HOLDS,
    "below": lambda estimate, bar: verdicts.at_least(estimate, bar) == verdicts.FAILS,
}


def render_report(found: Findings, plots: Mapping[str, bytes]) -> str:
    """The page for findings of any version, with these SVG plots inside it."""
    return _TEMPLATES.get_template("report.html").render(found, plots=plots, published=published)
