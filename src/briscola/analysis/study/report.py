"""The report: one HTML page that needs no other file. Each figure and each judgement in it comes from the findings."""

from collections.abc import Mapping
from importlib.resources import files

from briscola.analysis.study import published
from briscola.analysis.study.findings import Findings
from briscola.analysis.study.markup import Html, cell, figure, folded, paragraph, table, tag
from briscola.analysis.study.plots import FEWEST_HANDS
from briscola.analysis.study.verdicts import FAILS, HOLDS, at_least
from briscola.analysis.study.wording import game_count, games_with_interval, number, pairing, percent, with_interval

TITLE = "How much of Briscola is luck?"
_POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'"
_ROLES = {
    "baseline": "Random play",
    "rule_bot": "Rule bot",
    "best": "Best",
    "worst": "Worst",
    "floor": "Our floor",
    "strong": "Strong player",
}

Plots = Mapping[str, bytes]


def render_report(found: Findings, plots: Plots) -> str:
    head = tag(
        "head",
        tag("meta", charset="utf-8"),
        tag("meta", name="viewport", content="width=device-width, initial-scale=1"),
        Html(f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">'),
        tag("title", TITLE),
        tag("style", Html(files(__package__).joinpath("report.css").read_text("utf-8"))),
    )
    parts = _claims, _reproduction, _open_deals, _cards, _replays, _gaps, _method
    main = tag("main", *(Html(f"\n{tag('section', *part(found, plots))}") for part in parts))
    return f"<!doctype html>\n{tag('html', head, tag('body', _header(found), main), lang='en')}\n"


def headlines(found: Findings) -> list[tuple[str, str]]:
    """A few figures, each with the words that follow it."""
    deals, roles, cards = found["open_deals"], found["roles"], found["cards"][0]
    lines = [
        (f"{deals['sealed_count']:,} of {deals['deals']:,}", "deals left a player with no way to win"),
        (
            percent(cards["single_cards"][0]["score"]),
            "is your chance against an equal if the ace of trumps comes to you",
        ),
        (percent(cards["explained_by_cards"]), "of the variance between equals comes down to who drew which cards"),
    ]
    for row in found["gaps"]["matches"]:
        if {row["first"], row["second"]} == {roles["strong"], roles["rule_bot"]}:
            games = game_count(row["games_needed"]["mean"])
            words = f"for `{row['first']}` to be ahead of `{row['second']}` 95 times in 100"
            lines.append((f"{games} game{'s' * (games != '1')}", words))
    return lines


def _header(found: Findings) -> Html:
    return tag(
        "header",
        tag("h1", TITLE),
        paragraph(
            f"Everyone blames the cards. To see if that is fair, we played {found['games']:,} games "
            f"and searched {found['open_deals']['deals']:,} deals with every card face up."
        ),
        tag("ul", *(tag("li", tag("strong", big), " ", words) for big, words in headlines(found)), class_="headlines"),
    )


def _claims(found: Findings, _: Plots) -> list[Html]:
    held = sum(claim["verdict"] == HOLDS for claim in found["claims"])
    return [
        tag("h2", "The claims"),
        paragraph(
            "A ",
            tag("a", "well-known experiment", href=published.SOURCE),
            " on Brisca, the same game, trained one agent to win and one to lose. The one that tried to lose still "
            f"won {published.TABLE[2].wins:.1%} of its games against random play, so those games were put down to "
            f"the deal. We test its findings as {len(found['claims'])} claims, and in this run "
            f"{held or 'none'} of them {'hold' if held > 1 else 'holds'}. Figures in brackets are 95% intervals.",
        ),
        *(
            tag(
                "article",
                tag("span", claim["verdict"], class_=f"verdict {claim['verdict'].replace(' ', '-')}"),
                tag("h3", claim["claim"]),
                paragraph(claim["evidence"]),
                tag("p", claim["rule"], class_="rule"),
            )
            for claim in found["claims"]
        ),
    ]


def _reproduction(found: Findings, plots: Plots) -> list[Html]:
    rows, roles, floor = found["reproduction"], found["roles"], found["floor"]
    worst, lowest = rows[2]["wins"], floor[0]["wins"]
    if lowest["interval"][1] < worst["interval"][0]:
        moral = f"So the {percent(worst)} of `{roles['worst']}` measures that agent, and is no limit set by the cards."
    else:
        moral = f"That is not clearly below the {percent(worst)} of `{roles['worst']}`."
    return [
        tag("h2", "The experiment, again"),
        paragraph(
            f"Here the rule bot is `{roles['rule_bot']}`, the best agent is `{roles['best']}` and the worst is "
            f"`{roles['worst']}`. They are not the published programs, so a gap between two bars compares the agents, "
            "and is no fault in either count."
        ),
        figure(
            plots["reproduction"],
            "Bars of the published share of wins beside this run's, for each pairing",
            "The black lines are 95% intervals. Draws make up what the two sides' wins leave over.",
        ),
        table(
            ("Pairing", "First wins, published", "This run", "Ours is", "Other wins, published", "This run", "Games"),
            (
                (
                    row["pairing"],
                    *map(cell, (row["published_wins"], row["wins"])),
                    "within error" if row["comparison"] == "agrees" else row["comparison"],
                    *map(cell, (row["published_losses"], row["losses"])),
                    f"{row['games']:,}",
                )
                for row in rows
            ),
        ),
        tag("h3", "How low can you go?"),
        paragraph(
            "Losing on purpose is a skill too: you must feed your aces to the other side, and get rid of your trumps "
            f"on tricks that are worth nothing. Our floor, `{roles['floor']}`, won {with_interval(lowest)} against "
            f"`{roles['baseline']}`. {moral}"
        ),
        table(
            ("Pairing", "Won", "Drawn", "Lost", "Games"),
            (
                (pairing(row), *(cell(row[key]) for key in ("wins", "draws", "losses")), f"{row['games']:,}")
                for row in floor
            ),
        ),
    ]


def _open_deals(found: Findings, plots: Plots) -> list[Html]:
    deals = found["open_deals"]
    return [
        tag("h2", "With every card face up"),
        paragraph(
            "Lay out both hands and the whole deck, and a computer can search every way to play the deal. It is ",
            tag("em", "sealed"),
            " if one player cannot win whatever both do. "
            f"Of {deals['deals']:,} deals, {deals['sealed_count'] or 'none'} "
            f"{'were' if deals['sealed_count'] > 1 else 'was'} sealed. The unluckiest player in any of them could "
            f"still have taken {deals['lowest_most']} of the 120 points, with enough help from across the table. "
            f"In {with_interval(deals['both_can_take_all'])} of deals, either player could have taken all 120.",
        ),
        figure(
            plots["open-deals"],
            "Histograms of the leader's fewest points, points under perfect play, and most points",
            f"The fewest and most points in {deals['deals']:,} deals, and perfect play in {deals['solved']:,} of them. "
            "A sealed deal would put red on or right of the dotted line, or green on or left of it.",
        ),
        paragraph(
            "That a win is possible does not make it likely: it may need the other player's help. Between two perfect "
            "players who see everything, the deal does fix the result. But real players cannot see the deck. When "
            f"`{found['roles']['strong']}` played the same deals against itself, the seat that wins with open cards "
            f"scored {with_interval(deals['favourite_score'])}."
        ),
    ]


def _cards(found: Findings, plots: Plots) -> list[Html]:
    strong = found["cards"][0]
    trumps, aces = ({row["count"]: row["score"] for row in strong[key]} for key in ("trumps", "aces"))
    singles = sorted((row for row in strong["single_cards"] if row["score"]), key=lambda row: -row["score"]["mean"])
    [plain_ace] = (row["score"] for row in strong["single_cards"] if row["rank"] == "ace" and not row["trump"])
    lead = {HOLDS: "an advantage", FAILS: "a handicap"}.get(at_least(strong["leader_score"], 0.5))
    groups = [(f"{key.title()} drawn: {row['count']}", row) for key in ("trumps", "aces") for row in strong[key]]
    groups += [(f"Opening hand: {row['hand'].lower()}", row) for row in strong["opening_hands"]]
    return [
        tag("h2", "What the cards are worth"),
        paragraph(
            f"Our strong player, `{strong['player']}`, played {strong['games']:,} games against itself, so skill is "
            "level. A drawn game counts as half a win, so your chance starts at 50%. Draw three trumps and it is "
            f"{with_interval(trumps.get(3))}; draw six and it is {with_interval(trumps.get(6))}. With one ace it is "
            f"{with_interval(aces.get(1))}, and with three, {with_interval(aces.get(3))}."
        ),
        figure(
            plots["trumps-and-aces"],
            "Lines of the chance to win by the number of trumps drawn, and of aces drawn",
            "Counted over a player's first 19 cards, which are pure chance. The last draw is left out, because "
            f"players fight over the face-up trump. Counts seen fewer than {FEWEST_HANDS} times are not drawn.",
        ),
        tag("h3", "Card by card"),
        paragraph(
            f"If you could ask for one card, this run says to ask for the {_card(singles[0])}: whoever got it scored "
            f"{with_interval(singles[0]['score'])}. The ace of a plain suit gave {with_interval(plain_ace)}. "
            "Price every card, add up what each side drew, and that sum alone explains "
            f"{with_interval(strong['explained_by_cards'])} of the variance of the result. The rest lies in when the "
            "cards came, what they met, and how they were played."
        ),
        figure(
            plots["single-cards"],
            "Bars of the chance to win for the player who gets each card",
            "A card below 50% is worse than the average card that could have come in its place.",
        ),
        tag("h3", "The opening hand"),
        paragraph("Should your heart sink when you pick up your first three cards?"),
        figure(
            plots["opening-hands"],
            "Bars of the chance to win by the kind of opening hand",
            "In brackets, how often the hand comes. The groups that name the ace or three overlap those by count.",
        ),
        folded(
            "These figures as a table",
            table(
                ("Cards", "How often", "Hands", "Chance to win"),
                [(words, f"{number(row['share'])}%", f"{row['hands']:,}", cell(row["score"])) for words, row in groups]
                + [(_card(row).capitalize(), "", "", cell(row["score"])) for row in singles],
            ),
        ),
        tag("h3", "Leading first"),
        paragraph(
            f"The player who leads the first trick scored {with_interval(strong['leader_score'])}. "
            + (f"For `{strong['player']}`, leading is {lead}." if lead else "This run cannot tell that from 50%.")
        ),
        table(
            ("Both players", "The first leader's score", "Games"),
            [(row["player"], cell(row["leader_score"]), f"{row['games']:,}") for row in found["cards"]]
            + [
                (
                    "Perfect, all cards open",
                    cell(found["open_deals"]["leader_score"]),
                    f"{found['open_deals']['solved']:,}",
                )
            ],
        ),
    ]


def _replays(found: Findings, plots: Plots) -> list[Html]:
    design, (equals, *_) = found["design"], found["replays"]
    usual = [row for row in found["replays"] if row["slip"] == design["slip"]]
    slips = [row for row in found["replays"] if row["first"] == row["second"] == equals["first"]]

    def share(row: Findings, part: str) -> Findings | None:
        return row["shares"] and row["shares"][part]

    def cells(row: Findings) -> list[str]:
        return [*(cell(share(row, part)) for part in ("opening", "deal", "play")), cell(row["same_winner"])]

    columns = "Opening alone", "Whole deal", "Play", "Always one winner"
    return [
        tag("h2", "The deal, or the play?"),
        paragraph(
            f"Stack the deck the same way {design['replays']} times and play it out each time. If the same side "
            "always wins, the deal decided; if the result swings, the play did. A program that always picks the same "
            f"card would only repeat one game, so here every player slips: {design['slip']:.0%} of the time it picks "
            "a card from its hand at random."
        ),
        paragraph(
            f"With {pairing(equals, '`')}, the deal explains {with_interval(share(equals, 'deal'))} of the variance "
            "of the result. The opening alone, which is both hands, the face-up card and the lead, "
            f"explains {with_interval(share(equals, 'opening'))}. In {with_interval(equals['same_winner'])} "
            f"of deals, one side won all {design['replays']} replays."
        ),
        figure(
            plots["variance"],
            "Stacked bars of the variance of the result, split between the opening, the deck and the play",
            "Red and gold together are the deal. Play is whatever changes from one replay to the next.",
        ),
        paragraph(
            "Play is not the same as skill. The winner of a trick draws first, so one different card can change who "
            "draws what, and neither player can see that coming. Skill shows in the average instead, which is the "
            "score in this table: the further it is from 50%, the less variance is left to split."
        ),
        table(
            ("Players", "Score", "Variance", *columns),
            ((pairing(row), cell(row["score"]), f"{row['variance']:.3f}", *cells(row)) for row in usual),
        ),
        tag("h3", "It depends on how steady the players are"),
        paragraph(
            "No one share of luck belongs to the game itself. Players who never vary make it 100% by definition, "
            f"though other cards played could have changed the result. Here is {pairing(equals, '`')} at other rates."
        ),
        table(
            ("Cards picked at random", *columns),
            ((f"{100 * row['slip']:g}%", *cells(row)) for row in sorted(slips, key=lambda row: row["slip"])),
        ),
    ]


def _gaps(found: Findings, plots: Plots) -> list[Html]:
    gaps = found["gaps"]
    typical = {row["score"]: game_count(row["games_needed"]) for row in gaps["typical"]}
    return [
        tag("h2", "How many games settle an argument?"),
        paragraph(
            "Say you really are the better player. How long must you play before you are ahead 95 times in 100? If "
            f"you score 70% in the long run, {typical[0.7]} games will do. At 60% it takes {typical[0.6]}, at 55% "
            f"it takes {typical[0.55]}, and a slim 52% needs {typical[0.52]}."
        ),
        figure(
            plots["games-to-tell"],
            "A curve of the games needed by the better player's score, with this run's settled matches on it",
            f"The curve takes this run's share of draws, {number(gaps['draws'])}%. Each step up is ten times more.",
        ),
        table(
            ("Higher scorer first", "Score", "Games needed", "Games played"),
            (
                (pairing(row), cell(row["score"]), games_with_interval(row["games_needed"]), f"{row['games']:,}")
                for row in gaps["matches"]
            ),
        ),
    ]


def _method(found: Findings, _: Plots) -> list[Html]:
    design = found["design"]
    notes = {
        "Matches": "Each deal is played twice, with the seats swapped. The parts of the study share their deals.",
        "Intervals": (
            "All are 95%, each taken alone, with no allowance for their number. They cover the luck of the sample, "
            "not that of training. Games on one deal are not independent, so rates have Korn–Graubard intervals with "
            "the deal as the unit. The published rates have Clopper–Pearson intervals, worked out here from their "
            f"{published.GAMES:,} games. Ours is called higher or lower when Newcombe's interval of the difference "
            "leaves out zero."
        ),
        "Verdicts": "A claim is settled only when the whole interval lies on one side of the bar in its rule.",
        "Who drew which cards": (
            "The prices are a least-squares fit on half of the games, and the variance explained is measured on the "
            "other half. A richer formula might explain more, so take it as a floor on the luck of the draw."
        ),
        "Deal and play": (
            f"Each opening is played with {design['decks']} orders of the deck, {design['replays']} times each; "
            f"{pairing(found['replays'][0], '`')} had {found['replays'][0]['openings']:,} openings. The shares "
            "come from a nested analysis of variance of the result (1, ½ or 0), with jackknife intervals over "
            "openings, and are kept within 0 and 100%. The deal's share holds all that is repeatable about a deal for "
            "these players, which includes how it suits their habits."
        ),
        "Games needed": (
            "Ahead means more wins than losses, over independent games with the first lead drawn by lot. The chance "
            "is summed exactly from the measured score and share of draws, and the interval follows from the score's. "
            "Where that takes in 50%, the match has not shown who is better."
        ),
        "Players": "; ".join(f"{words}: `{found['roles'][role]}`" for role, words in _ROLES.items()) + ".",
        "This run": f"Made by briscola luck, release {found['release']}, with seed {found['seed']}.",
    }
    terms = (element for term, words in notes.items() for element in (tag("dt", term), tag("dd", words)))
    return [tag("h2", "The small print"), tag("dl", *terms)]


def _card(row: Findings) -> str:
    return f"{row['rank']} of {'trumps' if row['trump'] else 'a plain suit'}"
