"""The study's folder: the report, its plots, and the data as JSON and CSV."""

import csv
import io
import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from briscola.analysis.study.findings import Findings
from briscola.analysis.study.measure import FORMAT, VERSION, Study
from briscola.analysis.study.plots import draw_plots
from briscola.analysis.study.report import render_report
from briscola.arena.seeding import seeded_deals
from briscola.game.cards import NAMES
from briscola.game.documents import as_text, check_format
from briscola.game.files import NotReplacedError, atomic_write

REPORT = "report.html"
DATA = "luck.json"
TABLES = ("shares", "skill", "ledger", "decided", "matches", "cards", "replays", "games-needed", "deals")


def study_files(folder: Path) -> list[Path]:
    """The files that writing a study in this folder may replace."""
    plots = [plot for suffix in ("svg", "png") for plot in sorted(folder.glob(f"plots/*.{suffix}"))]
    return [folder / REPORT, folder / DATA, *(folder / f"{name}.csv" for name in TABLES), *plots]


def write_study(study: Study, folder: Path) -> None:
    files = {DATA: _encoded(json.dumps(study.findings, indent=1, allow_nan=False) + "\n")}
    files |= {f"{name}.csv": _encoded(_csv(rows)) for name, rows in _tables(study).items()}
    _write_all(folder, files | _report_files(study.findings))


def write_report(found: Findings, folder: Path) -> None:
    """The report and its plots, from findings of any version."""
    _write_all(folder, _report_files(found))


def read_findings(path: Path) -> Findings:
    """The findings that a run wrote.

    Version 3 added `shares` and `skill`. Version 2 added `ledger`, `decided`, `published_recipe` and `conclusion`.
    """
    found = json.loads(path.read_bytes())
    check_format(found, FORMAT, VERSION, f"the study {path}")
    return found


def _report_files(found: Findings) -> dict[str, bytes]:
    plots = {suffix: draw_plots(found, suffix) for suffix in ("svg", "png")}
    files = {f"plots/{name}.{suffix}": picture for suffix in plots for name, picture in plots[suffix].items()}
    return files | {REPORT: _encoded(render_report(found, plots["svg"]))}


def _encoded(text: str) -> bytes:
    return text.encode(errors="backslashreplace")


def _write_all(folder: Path, files: dict[str, bytes]) -> None:
    """A file that cannot be replaced, as when a spreadsheet has it open, does not stop the others."""
    (folder / "plots").mkdir(parents=True, exist_ok=True)
    faults = []
    for name, content in files.items():
        try:
            with atomic_write(folder / name) as file:
                file.write(content)
        except NotReplacedError as fault:
            faults.append(str(fault))
    if faults:
        raise NotReplacedError("; ".join(faults))


def _tables(study: Study) -> dict[str, Sequence[Findings]]:
    found = study.findings
    return {
        "shares": found["shares"],
        "skill": found["skill"],
        "ledger": found["ledger"],
        "decided": list(_decided(found)),
        "matches": found["reproduction"] + found["floor"] + found["published_recipe"],
        "cards": [row for cards in found["cards"] for row in _holdings(cards)],
        "replays": found["replays"],
        "games-needed": found["gaps"]["matches"],
        "deals": list(_deals(study)),
    }


def _decided(found: Findings) -> Iterator[Findings]:
    for row in found["decided"]:
        for opponent in ("steady", "varied"):
            figures = {key: row[opponent][key] for key in ("decided", "never_won", "score")}
            yield {"margin": row["margin"], "opponent": opponent, "deals": row["deals"], **figures}


def _holdings(cards: Findings) -> Iterator[Findings]:
    def row(measure: str, holding: object, group: Findings) -> Findings:
        figures = {key: group.get(key) for key in ("hands", "share", "score")}
        return {"player": cards["player"], "games": cards["games"], "measure": measure, "holding": holding, **figures}

    yield row("seat", "leads first", {"score": cards["leader_score"]})
    yield row("variance explained", "cards drawn", {"share": cards["explained_by_cards"]})
    yield from (row(key, group["count"], group) for key in ("trumps", "aces") for group in cards[key])
    yield from (row("opening hand", group["hand"], group) for group in cards["opening_hands"])
    yield from (row("trump" if card["trump"] else "plain card", card["rank"], card) for card in cards["single_cards"])


def _deals(study: Study) -> Iterator[Findings]:
    fewest, most, perfect = study.ranges["fewest"], study.ranges["most"], study.values["points"]
    for number, deal in enumerate(seeded_deals(study.findings["seed"], 0, len(most)).tolist()):
        points = {"fewest": fewest[number], "most": most[number]}
        points["perfect"] = perfect[number] if number < len(perfect) else None
        yield {"number": number, **points, "deal": " ".join(NAMES[card] for card in deal)}


def _csv(rows: Sequence[Findings]) -> str:
    flat = [{"version": VERSION, **dict(_cells("", row))} for row in rows]
    file = io.StringIO()
    writer = csv.DictWriter(file, list(dict.fromkeys(["version", *(column for row in flat for column in row)])))
    writer.writeheader()
    writer.writerows(flat)
    return file.getvalue()


def _cells(column: str, value: Any) -> Iterator[tuple[str, Any]]:
    """A value as columns. An estimate `x` becomes `x`, `x_low` and `x_high`, and names never read as formulas."""
    if isinstance(value, dict) and "interval" in value:
        yield column, value["mean"]
        yield from zip((f"{column}_low", f"{column}_high"), value["interval"] or (None, None), strict=True)
    elif isinstance(value, dict):
        for key, inner in value.items():
            yield from _cells(f"{column}_{key}".lstrip("_"), inner)
    else:
        yield column, as_text(value) if isinstance(value, str) else value
