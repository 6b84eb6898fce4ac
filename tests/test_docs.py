"""The Python snippets of the README and the docs run, and so do the examples that need no other library."""

import doctest
import re
import runpy
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
FENCE = re.compile(r"^```(python|py|pycon)\n(.*?)^```", re.MULTILINE | re.DOTALL)
PAGES = [
    page for page in (*ROOT.glob("README.md"), *sorted(ROOT.glob("docs/*.md"))) if FENCE.search(page.read_text("utf-8"))
]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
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


def test_the_library_page_has_snippets():
    assert ROOT / "docs" / "library.md" in PAGES


def test_the_example_agent_rates_itself_and_enters_the_arena(cli, capsys, monkeypatch):
    runpy.run_path(str(ROOT / "examples" / "own_agent.py"), run_name="__main__")
    assert float(re.search(r"scores ([\d.]+)% against random", capsys.readouterr().out)[1]) > 70
    monkeypatch.chdir(ROOT)
    monkeypatch.setattr(sys, "path", list(sys.path))
    figures = cli("arena", "examples.own_agent:Thrifty", "random", "-n", 100, "--workers", 1, "--json").json
    assert figures["matches"][0]["interval"][0] > 0.5
