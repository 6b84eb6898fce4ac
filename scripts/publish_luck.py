"""Put a run of the luck study into the docs: the findings in docs/luck.md, its pictures, the report and its data.

briscola luck --out runs/luck && python scripts/publish_luck.py runs/luck
"""

import argparse
import re
import shutil
from collections.abc import Iterable, Sequence
from pathlib import Path

from briscola.analysis.study.files import DATA, REPORT, read_findings
from briscola.analysis.study.findings import Findings
from briscola.analysis.study.wording import games_with_interval, pairing, with_interval

DOCS = Path(__file__).parents[1] / "docs"
PICTURE = re.compile(r"\(luck/([\w-]+\.svg)\)")
BLOCK = re.compile(r"(<!-- luck: ([\w-]+) -->\n).*?(<!-- end -->)", re.DOTALL)


def table(columns: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    return "\n".join(f"| {' | '.join(map(str, row))} |" for row in (columns, ["---"] * len(columns), *rows))


def blocks(found: Findings) -> dict[str, str]:
    """The text of each `<!-- luck: NAME -->` block."""
    cards, floor, gaps = found["cards"][0], found["floor"][0], found["gaps"]["matches"]
    trumps, aces = ({row["count"]: row["score"] for row in cards[key]} for key in ("trumps", "aces"))
    hands = {row["hand"]: row["score"] for row in cards["opening_hands"]}
    chances = {
        "Leads the first trick": cards["leader_score"],
        "Opens with no trump, ace or three": hands["No trump, no ace or three"],
        "Opens with two trumps": hands["Two trumps"],
        "Gets the ace of trumps": cards["single_cards"][0]["score"],
        "Draws three trumps": trumps.get(3),
        "Draws six trumps": trumps.get(6),
        "Draws one ace": aces.get(1),
        "Draws three aces": aces.get(3),
    }
    return {
        "run": f"The figures come from a run of {found['games']:,} games with seed {found['seed']}. "
        "Brackets hold 95% intervals.",
        "claims": table(
            ("Claim", "Verdict", "Evidence"),
            ((claim["claim"], f"**{claim['verdict'].capitalize()}**", claim["evidence"]) for claim in found["claims"]),
        ),
        "table": table(
            ("Pairing", "First named wins, published", "Ours", "Other wins, published", "Ours", "Our games"),
            [
                (
                    pairing(row, "`"),
                    *(with_interval(row.get(key)) for key in ("published_wins", "wins", "published_losses", "losses")),
                    f"{row['games']:,}",
                )
                for row in (*found["reproduction"], floor)
            ],
        ),
        "cards": f"In {cards['games']:,} games of `{cards['player']}` against itself, who drew which cards explains "
        f"{with_interval(cards['explained_by_cards'])} of the variance of the result.\n\n"
        + table(("The player who", "Scores"), ((words, with_interval(score)) for words, score in chances.items())),
        "replays": table(
            ("Players", "Slips", "The deal's share", "The opening alone", "Games"),
            (
                (
                    pairing(row, "`"),
                    f"{100 * row['slip']:g}%",
                    *(with_interval(row["shares"] and row["shares"][part]) for part in ("deal", "opening")),
                    f"{row['games']:,}",
                )
                for row in found["replays"]
                if row["slip"]
            ),
        ),
        "gaps": table(
            ("Higher scorer first", "Score", "Games needed", "Games played"),
            (
                (
                    pairing(row, "`"),
                    with_interval(row["score"]),
                    games_with_interval(row["games_needed"]),
                    f"{row['games']:,}",
                )
                for row in gaps
                if found["roles"]["strong"] in (row["first"], row["second"])
            ),
        ),
    }


def publish(run: Path, docs: Path = DOCS) -> None:
    page, texts = docs / "luck.md", blocks(read_findings(run / DATA))
    text = BLOCK.sub(lambda block: f"{block[1]}\n{texts[block[2]]}\n\n{block[3]}", page.read_text("utf-8"))
    (docs / "luck").mkdir(exist_ok=True)
    for file in (run / REPORT, run / DATA, *(run / "plots" / name for name in PICTURE.findall(text))):
        shutil.copyfile(file, docs / "luck" / file.name)
    page.write_text(text, "utf-8")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("run", type=Path, help="the folder that briscola luck wrote")
    publish(parser.parse_args().run)
