"""The Python snippets of the README and the docs run, and so do those that release 1.1.0 printed."""

import doctest
import re
from pathlib import Path

import pytest

import briscola
from briscola.agents.base import BatchAgent
from briscola.envs import ismcts
from briscola.envs.planes import observe
from briscola.game.batch import Views
from briscola.game.cards import Ints, flags_of

ROOT = Path(__file__).parents[1]
FENCE = re.compile(r"^```(python|py|pycon)\n(.*?)^```", re.MULTILINE | re.DOTALL)
PAGES = [
    page for page in (*ROOT.glob("README.md"), *sorted(ROOT.glob("docs/*.md"))) if FENCE.search(page.read_text("utf-8"))
]
OLD_PAGES = sorted(ROOT.glob("tests/samples/docs-*/*.md"))


@pytest.mark.parametrize("page", PAGES + OLD_PAGES, ids=lambda page: f"{page.parent.name}/{page.name}")
def test_a_pages_snippets_run_in_order(page, tmp_path, monkeypatch):
    """They share one namespace, in an empty folder. What a `pycon` block shows as output must be printed."""
    monkeypatch.chdir(tmp_path)
    text, names = page.read_text("utf-8"), {"__name__": "__main__"}
    for block in FENCE.finditer(text):
        line = text.count("\n", 0, block.start(2))
        if block[1] == "pycon":
            session = doctest.DocTestParser().get_doctest(block[2], names, page.name, str(page), line)
            assert doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(session, clear_globs=False).failed == 0
            names |= session.globs
        else:
            exec(compile("\n" * line + block[2], page, "exec"), names)


def test_the_pages_for_researchers_have_snippets():
    assert {"library.md", "arena.md", "environments.md"} <= {page.name for page in PAGES}
    assert len(OLD_PAGES) >= 4


def test_what_release_1_1_0_named_outside_its_snippets_still_works():
    """Its tables of attributes, and the batch agent of its PPO example."""
    game = briscola.Game.shuffled(1).play(briscola.Game.shuffled(1).hand(0)[0])
    for thing, names in [
        (game.view().hand[0], "suit rank points strength name"),
        (game.view(), "hand briscola moves trump led trick seat points deck_size unseen"),
        (game, "deal moves view play hand points finished result to_json from_json load"),
        (briscola.solve_deal(game.deal), "points line most fewest"),
        (ismcts, "agent agent1000"),
    ]:
        assert [name for name in names.split() if not hasattr(thing, name)] == []

    class FirstHeld(BatchAgent):
        def pick(self, views: Views) -> Ints:
            return (observe(views)[:, 0] * flags_of(views.hands)).argmax(axis=1)

    assert FirstHeld().choose([game.view()]) == [game.view().hand[0]]


@pytest.mark.parametrize("page", ["library", "arena", "environments", "datasets"])
def test_the_links_of_a_page_lead_somewhere(page):
    for target, anchor in re.findall(
        r"\]\(([^):#]*)(?:#([^)]+))?\)", (ROOT / "docs" / f"{page}.md").read_text("utf-8")
    ):
        headings = re.findall(r"^#+ (.*)", (ROOT / "docs" / (target or f"{page}.md")).read_text("utf-8"), re.MULTILINE)
        assert not anchor or anchor in [re.sub(r"[^\w -]", "", text).lower().replace(" ", "-") for text in headings]
