"""The Python snippets of the README and the docs run, and their links lead somewhere."""

import doctest
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
FENCE = re.compile(r"^```(python|py|pycon)\n(.*?)^```", re.MULTILINE | re.DOTALL)
LINK = re.compile(r"\]\(([^):#]*)(?:#([^)]+))?\)")
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/*.md"))]
WITH_SNIPPETS = [page for page in PAGES if FENCE.search(page.read_text("utf-8"))]


@pytest.mark.parametrize("page", WITH_SNIPPETS, ids=lambda page: page.name)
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
    assert {"library.md", "arena.md", "environments.md"} <= {page.name for page in WITH_SNIPPETS}


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", text).lower().replace(" ", "-") for text in headings]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_links_of_a_page_lead_somewhere(page):
    for target, anchor in LINK.findall(page.read_text("utf-8")):
        file = page.parent / (target or page.name)
        assert file.exists(), target
        assert not anchor or anchor in anchors(file), f"{target}#{anchor}"
