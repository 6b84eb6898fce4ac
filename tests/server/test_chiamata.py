"""Chiamata over HTTP."""

import pytest

from briscola.chiamata import Game

HAND = ["Ad", "3d", "Kd", "Nd", "7d", "6d", "Ac", "As"]
WON = ["bid:J", "pass", "pass", "pass", "pass"]


@pytest.mark.parametrize("level", [{}, {"level": "club"}, {"level": "expert"}])
def test_a_move(server, level):
    answer = server.http.post("/api/move", json={"rules": "chiamata", "hand": HAND, "moves": WON, **level})
    assert answer.json() == {"move": "call:Jd"}


def test_advice_and_a_review(server):
    advice = server.http.post("/api/advice", json={"rules": "chiamata", "hand": HAND, "moves": WON}).json()
    assert (advice["best"], len(advice["moves"]), advice["suspicions"]) == ("call:Jd", 4, None)
    review = server.http.post("/api/review", json=Game.shuffled(1).play("bid:120").play("call:2d").to_dict()).json()
    assert (review["format"], review["moves"][0]["grade"]) == ("briscola-chiamata-review", "blunder")


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"moves": ["bid:K", "bid:A"]}, "it must be higher than bid:K"),
        ({"briscola": "Kd"}, "chiamata takes no briscola"),
        ({"rules": "brisca"}, "briscola is missing"),
    ],
)
def test_a_bad_view_is_refused_with_the_cause(server, changes, cause):
    answer = server.http.post("/api/move", json={"rules": "chiamata", "hand": HAND} | changes)
    assert (answer.status_code, cause in answer.json()["detail"]) == (422, True)
