"""The few HTML elements of the report. Anything that is not already `Html` is escaped."""

import base64
import html
import re
from collections.abc import Iterable, Sequence

from briscola.analysis.study.findings import Findings
from briscola.analysis.study.wording import interval, percent, with_interval


class Html(str):
    """Text that is already markup."""

    __slots__ = ()


def tag(name: str, /, *children: object, **attributes: str) -> Html:
    """An element. A trailing underscore is dropped from an attribute's name, as in `class_`."""
    start = "".join(f' {key.rstrip("_")}="{html.escape(value)}"' for key, value in attributes.items())
    inside = "".join(child if isinstance(child, Html) else _text(child) for child in children)
    return Html(f"<{name}{start}>" if name in ("img", "meta") else f"<{name}{start}>{inside}</{name}>")


def _text(words: object) -> str:
    """Escaped text, with what stands between backticks set as an agent's name."""
    return re.sub(r"`([^`]*)`", r"<code>\1</code>", html.escape(str(words)))


def paragraph(*children: object) -> Html:
    return tag("p", *children)


def figure(svg: bytes, description: str, caption: str) -> Html:
    image = tag("img", src=f"data:image/svg+xml;base64,{base64.b64encode(svg).decode()}", alt=description)
    return tag("figure", tag("div", image, class_="wide"), tag("figcaption", caption))


def table(columns: Sequence[str], rows: Iterable[Sequence[object]]) -> Html:
    """A table whose first column names its rows."""
    head = tag("thead", tag("tr", *(tag("th", column, scope="col") for column in columns)))
    body = (tag("tr", tag("th", name, scope="row"), *(tag("td", cell) for cell in cells)) for name, *cells in rows)
    return tag("div", tag("table", head, tag("tbody", *body)), class_="wide", tabindex="0")


def folded(summary: str, *children: object) -> Html:
    return tag("details", tag("summary", summary), *children)


def cell(estimate: Findings | None) -> str:
    """An estimate, with its interval in small print."""
    if not interval(estimate):
        return with_interval(estimate)
    return tag("span", percent(estimate), " ", tag("small", interval(estimate)))
