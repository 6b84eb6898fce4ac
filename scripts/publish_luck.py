"""Put a run of the luck study into the docs: the findings in docs/luck.md, its pictures, the report and its data.

briscola luck --out runs/luck && python scripts/publish_luck.py runs/luck
"""

import argparse
import re
import shutil
import textwrap
from collections.abc import Iterable, Sequence
from pathlib import Path

from briscola.analysis.study.conclusion import cards_share, score
from briscola.analysis.study.files import DATA, REPORT, read_findings
from briscola.analysis.study.findings import Findings
from briscola.analysis.study.plan import CARELESS, PEOPLE
from briscola.analysis.study.players import is_main, with_titles
from briscola.analysis.study.wording import RULE_SETS, games_with_interval, pairing, with_interval

DOCS = Path(__file__).parents[1] / "docs"
PICTURE = re.compile(r"\(luck/([\w-]+\.png)\)")
BLOCK = re.compile(r"(<!-- luck: ([\w-]+) -->\n).*?(<!-- end -->)", re.DOTALL)


def prose(text: str) -> str:
    return textwrap.fill(with_titles(text), 120)


def table(columns: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    return "\n".join(f"| {' | '.join(map(str, row))} |" for row in (columns, ["---"] * len(columns), *rows))


def answer(found: Findings) -> str:
    conclusion = found["conclusion"]
    return "\n\n".join(map(prose, (f"**{conclusion['answer']}** {conclusion['meaning']}", conclusion["gaps"])))


def run(found: Findings) -> str:
    return (
        prose(
            f"Every figure on this page comes from one run of {found['games']:,} games with seed {found['seed']}. "
            "Brackets hold 95% intervals. The command was:"
        )
        + f"\n\n```sh\n{found['command']}\n```"
    )


def rules(found: Findings) -> str:
    scored = {row["rules"] for row in found["skill"]}
    rows = (
        (
            words,
            *(with_interval(cards_share(found, name, rules)) for name in (*PEOPLE, CARELESS)),
            with_interval(score(found, PEOPLE[0], rules)) if rules in scored else "–",
        )
        for rules, words in RULE_SETS.items()
        if cards_share(found, PEOPLE[0], rules)
    )
    columns = "Rules", "Cards' share: Club", "Beginner", "Random", "Expert's score against Club"
    games = [row["games"] for row in found["shares"]]
    sizes = f"A share is from {min(games):,} to {max(games):,} games, and a score from {found['skill'][0]['games']:,}."
    return f"{prose(found['conclusion']['rules'])}\n\n{table(columns, rows)}\n\n{sizes}"


def chiamata(found: Findings) -> str:
    return prose(found["conclusion"]["chiamata"])


def measures(found: Findings) -> str:
    design, replayed = found["design"], found["replays"][0]["shares"]
    stacked = (
        f"The order of the deck, played {design['replays']} times with {design['slip']:.0%} of cards picked at random"
    )
    rows = [
        ("The game review's ledger", found["ledger"][0]["cards_share"], "What the network misjudges"),
        (stacked, replayed["deal"], "The winner of a trick draws first, so the same deck brings different cards"),
        ("A tally of the cards that each side drew", found["cards"][0]["explained_by_cards"], "When each card came"),
        ("The opening hands, the face-up card and the lead", replayed["opening"], "Every draw"),
    ]
    columns = "Measure", "Share of the variance", "What it misses"
    return table(columns, ((measure, with_interval(share), missed) for measure, share, missed in rows))


def decided(found: Findings) -> str:
    strict, fair = (claim["evidence"] for claim in found["claims"][3:])
    margin = found["decided"][0]["margin"]
    paragraphs = (
        "**Strictly,** a deal is *sealed* if one seat cannot win whatever both do, with every card face up. "
        f"{strict} But this test lets the opponent help, so it could hardly fail.",
        "**Fairly,** nobody helps and nobody sees a hidden card. Each seat tries one stacked deal again and again, "
        f"picking at random among its *sound* cards: those that give up less than {margin:.0%} of a win. {fair}",
    )
    return "\n\n".join(map(prose, paragraphs))


def reproduction(found: Findings) -> str:
    untuned = {row["pairing"]: with_interval(row["wins"]) for row in found["published_recipe"]}
    rule_bot, *learners = found["reproduction"]
    rows = [
        (row["pairing"], with_interval(row["published_wins"]), untuned[row["pairing"]], with_interval(row["wins"]))
        for row in learners
    ]
    floor = found["floor"][0]
    return (
        table(("Pairing", "The article", "Ours, untuned", "Ours, tuned"), rows)
        + "\n\n"
        + prose(
            f"Each of our figures is from {rule_bot['games']:,} games. Against random play, the article's rule bot won "
            f"{with_interval(rule_bot['published_wins'])}, and our copy of it {with_interval(rule_bot['wins'])}. "
            f"A network like Expert's that taught itself to lose won only {with_interval(floor['wins'])}."
        )
    )


def claims(found: Findings) -> str:
    rows = ((claim["claim"], f"**{claim['verdict'].capitalize()}**", claim["rule"]) for claim in found["claims"])
    on_the_third = prose(found["claims"][2]["evidence"])  # the others' evidence is already on the page
    return table(("The article's claim", "Verdict", "Rule"), rows) + f"\n\n{on_the_third}"


def cards(found: Findings) -> str:
    cards = found["cards"][0]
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
    return table(("The player who", "Scores"), ((words, with_interval(chance)) for words, chance in chances.items()))


def gaps(found: Findings) -> str:
    rows = (
        (pairing(row), with_interval(row["score"]), games_with_interval(row["games_needed"]), f"{row['games']:,}")
        for row in found["gaps"]["matches"]
        if is_main(row["first"]) and is_main(row["second"])
    )
    return table(("Higher scorer first", "Score", "Games needed", "Games played"), rows)


def blocks(found: Findings) -> dict[str, str]:
    """The text of each `<!-- luck: NAME -->` block."""
    writers = answer, rules, chiamata, run, measures, decided, reproduction, claims, cards, gaps
    return {write.__name__: write(found) for write in writers}


def publish(folder: Path, docs: Path = DOCS) -> None:
    found = read_findings(folder / DATA)
    page, texts = docs / "luck.md", blocks(found)
    text = BLOCK.sub(lambda block: f"{block[1]}\n{texts[block[2]]}\n\n{block[3]}", page.read_text("utf-8"))
    (docs / "luck").mkdir(exist_ok=True)
    for file in (folder / REPORT, folder / DATA, *(folder / "plots" / name for name in PICTURE.findall(text))):
        shutil.copyfile(file, docs / "luck" / file.name)
    page.write_text(text, "utf-8")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("run", type=Path, help="the folder that briscola luck wrote")
    publish(parser.parse_args().run)
