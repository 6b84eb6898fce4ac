import pytest

from briscola import load_agent
from briscola.arena.match import duel


def test_network_gains_nothing_over_itself(cli):
    figures = cli("bench", "gain", "--agent", "network", "--games", 10, "--rules", "brisca-pairs", "--json").json[
        "gain"
    ]
    assert (figures["gain"], figures["changed"], len(figures["tricks"])) == (0, 0, 9)


def test_the_gains_add_up_to_about_what_a_match_shows(cli):
    """Slips that are far apart cost about the same one at a time as together."""
    figures = cli("bench", "gain", "--agent", "club", "--games", 150, "--json").json["gain"]
    match = duel(load_agent("club"), load_agent("network"), 4000).score
    assert figures["gain"] == pytest.approx(match.mean - 0.5, abs=0.05)
    assert figures["gain"] == pytest.approx(sum(trick["gain"] for trick in figures["tricks"]))
