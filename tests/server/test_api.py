"""The routes, on the real server with the shipped models."""

import asyncio
import json

import pytest
from reference import random_game
from serving import a_result

import briscola
from briscola.agents.names import LEVELS
from briscola.analysis.match import review_match
from briscola.game.rules import RULE_SETS
from briscola.server.engine import Engine
from briscola.server.pages import WEB
from briscola.server.settings import ServerSettings

VIEW = {"hand": ["Ad", "3c", "7b"], "briscola": "Ks", "moves": ["4d", "Jd"]}
SERVED = list(RULE_SETS)


def record_of(game):
    return {"format": "briscola-game", "version": 1, "rules": "briscola", "deal": game.deal, "moves": game.moves}


@pytest.mark.parametrize("level", LEVELS)
def test_each_level_plays_a_whole_game_and_answers_with_the_card_alone(server, level):
    game = random_game(seed=1, plies=0)
    while game.hand:
        answer = server.http.post("/api/move", json={**game.view(), "level": level}).json()
        assert list(answer) == ["card"]
        game.play(answer["card"])
    assert sum(game.points) == 120


@pytest.mark.parametrize("rules", SERVED[1:])
def test_the_other_rule_sets_are_played_with_their_exchanges_and_partners(server, rules):
    game, exchanged = random_game(seed=0, plies=0, rules=rules), False
    for seed in range(1, 9):  # a game may have no exchange to make
        while game.hand:
            level = list(LEVELS)[len(game.moves) % 4] if seed == 1 else "expert"
            [(kind, card)] = server.http.post("/api/move", json={**game.view(), "level": level}).json().items()
            game.play({"card": "", "exchange": "x"}[kind] + card)
            exchanged |= kind == "exchange"
        if exchanged == RULE_SETS[rules].exchange:
            return
        game = random_game(seed, plies=0, rules=rules)
    pytest.fail("no exchange was made")


def test_expert_moves_that_arrive_together_each_get_their_own_answer():
    engine, views = Engine(ServerSettings()), [briscola.View.parse(**random_game(n, plies=n).view()) for n in range(40)]

    async def ask_together():
        return await asyncio.gather(*(engine.move(view, "expert") for view in views))

    assert asyncio.run(ask_together()) == [engine.choose(view, "expert") for view in views]


def test_the_lower_levels_repeat_a_move_and_differ_from_expert(server):
    def cards(level):
        views = (random_game(seed, plies=seed).view() for seed in range(30))
        return [server.http.post("/api/move", json={**view, "level": level}).json() for view in views]

    assert cards("beginner") == cards("beginner") != cards("expert")


def test_expert_is_the_network(server):
    views = [random_game(seed, plies=seed).view() for seed in range(40)]
    served = [server.http.post("/api/move", json={**view, "level": "expert"}).json()["card"] for view in views]
    chosen = briscola.load_agent("network").choose([briscola.View.parse(**view) for view in views])
    assert served == [str(card) for card in chosen]


def test_without_a_level_the_champion_plays_and_a_repeat_gets_the_same_card(server):
    for seed in range(12):
        view = random_game(seed, plies=2 * seed + seed % 2).view()
        bodies = view, {**view, "level": None}, {**view, "level": " Champion"}
        assert len({server.http.post("/api/move", json=body).json()["card"] for body in bodies}) == 1


def test_any_spelling_and_encoding_reads_the_same(server):
    spelled = {"moves": ["4 de oros", "FANTE DI DENARI"], "briscola": "king of swords", "hand": ["7B", "1d", "3 c"]}
    answer = server.http.post("/api/advice", content=json.dumps(spelled, indent=1).encode("utf-16"))
    assert answer.json() == server.http.post("/api/advice", json=VIEW).json()


@pytest.mark.parametrize("route", ["/api/move", "/api/advice"])
@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({**VIEW, "hand": ["Ad", "Ad", "7b"]}, "Ad appears twice"),
        ({**VIEW, "hand": ["Ad"]}, "must hold 3 cards"),
        ({**VIEW, "moves": ["Ks", "Jd"]}, "under the deck"),
        ({**VIEW, "hand": ["Ad", "3c", "Qb"]}, "no queen"),
        ({**VIEW, "hand": [0, 12, 36]}, "hand: should be a valid string"),
        ({**VIEW, "briscola": "\ud800"}, "is not a card"),
        ({**VIEW, "\ud800": 1}, "unknown field"),
        ({**VIEW, "level": "\ud800"}, "level"),
        ({**VIEW, "level": "os:getcwd"}, "should be 'beginner', 'club', 'expert' or 'champion'"),
        ({**VIEW, "level": "network@results.db"}, "should be 'beginner'"),
        ({**VIEW, "rules": "tressette"}, "no rules called"),
        ({**VIEW, "partner": ["2c"]}, "has no partners"),
        ({**VIEW, "deck": []}, "unknown field 'deck'"),
        ({"hand": VIEW["hand"]}, "briscola is missing"),
        ([VIEW], "must be a JSON object"),
        (b'{"hand": NaN}', "hand: should be a valid list, not nan"),
        (b"", "empty"),
        (b'{"hand": ["Ad"', "cut off"),
        (b"[" * 30_000 + b"]" * 30_000, "nested too deeply"),
        (b'{"hand": ' + b"9" * 5000 + b"}", "not usable JSON"),
        (b"\x80\x81 not text", "not text"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_position_gets_its_cause(server, route, body, cause):
    answer = server.http.post(route, content=body if isinstance(body, bytes) else json.dumps(body))
    assert answer.status_code == 422
    assert cause in answer.json()["detail"]


def test_advice_and_review_are_the_librarys(server):
    advice = briscola.advise(briscola.View.parse(**VIEW)).to_dict()
    assert server.http.post("/api/advice", json=VIEW).json() == advice
    text = json.dumps({**record_of(random_game(3, plies=7)), "note": "ignored"}, indent=1).replace("\n", "\r\n")
    review = briscola.review(briscola.Game.from_json(text)).to_dict()
    assert server.http.post("/api/review", content=text.encode("utf-8-sig")).json() == json.loads(json.dumps(review))


def test_a_match_is_reviewed_as_the_library_does(server):
    record = {**record_of(random_game(3)), "player_seat": 1}
    expected = review_match([briscola.Game.from_json(json.dumps(record))], [1]).to_dict()
    assert server.http.post("/api/review/match", json={"games": [record]}).json() == expected | {"habits": []}
    assert server.http.post("/api/review/match", json={"games": []}).status_code == 422


def test_the_config_says_what_is_offered(server):
    assert server.http.get("/api/config").json() == {
        "analysis": True,
        "local_ending": True,
        "rules": [*SERVED, "chiamata"],
        "tables": True,
        "house_deck": False,
        "ready": True,
    }


def test_an_error_has_a_code_beside_its_words(server):
    bodies = {"bad_input": {}, "bad_card": {**VIEW, "briscola": "Zz"}}
    for code, body in bodies.items():
        assert server.http.post("/api/move", json=body).json().keys() == {"detail", "code"}
        assert server.http.post("/api/move", json=body).json()["code"] == code
    assert server.http.get("/api/move").status_code == 405


def test_a_request_that_offers_http_2_keeps_its_body(server):
    offer = {
        "Connection": "Upgrade, HTTP2-Settings",
        "Upgrade": "h2c",
        "HTTP2-Settings": "AAMAAABkAAQCAAAAAAIAAAAA",
    }
    assert server.http.post("/api/move", content=json.dumps(VIEW), headers=offer).json()["card"] in VIEW["hand"]


def test_a_bad_record_gets_its_cause(server):
    record = record_of(random_game(3, plies=0))
    for changes, cause in [({"moves": [record["deal"][1]]}, "trick 1"), ({"version": 2}, "newer")]:
        answer = server.http.post("/api/review", json={**record, **changes})
        assert answer.status_code == 422
        assert cause in answer.json()["detail"]


def test_a_result_is_stored_and_counted(server):
    before = server.http.get("/api/record").json()
    answer = server.http.post("/api/results", json=a_result(60, tab=2**53 - 1))
    assert (answer.status_code, answer.content) == (204, b"")
    after = server.http.get("/api/record").json()
    assert (after["games"], after["draws"]) == (before["games"] + 1, before["draws"] + 1)
    assert [name.partition("@")[0] for name in after["by_opponent"]] == ["search"]


def test_a_result_sent_again_with_its_key_is_stored_once(server):
    before = server.http.get("/api/record").json()["games"]
    for key in ("first", "first", "second", "first"):
        assert server.http.post("/api/results", json=a_result(), headers={"Idempotency-Key": key}).status_code == 204
    assert server.http.post("/api/results", json=a_result(), headers={"Idempotency-Key": "x" * 129}).status_code == 422
    assert server.http.get("/api/record").json()["games"] == before + 2


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (a_result(player_points=51), "add up to 120, not 121"),
        (a_result(121), "greater than or equal to 0"),
        (a_result(name="Ada"), "unknown field 'name'"),
        (a_result(first_leader="me"), "'player' or 'ai'"),
        (a_result(show_hand=0), "show_hand"),
        (a_result(tab=2**53), "tab"),
        (a_result(tab=-1), "tab"),
        (a_result(tab=True), "tab"),
        (a_result(tab="1"), "tab"),
        (a_result(tab=float("nan")), "tab"),
        ({"player_points": 60, "ai_points": 60}, "first_leader is missing"),
    ],
)
def test_a_bad_result_is_refused_and_not_stored(server, body, cause):
    before = server.http.get("/api/record").json()
    answer = server.http.post("/api/results", content=json.dumps(body))
    assert answer.status_code == 422
    assert cause in answer.json()["detail"]
    assert server.http.get("/api/record").json() == before


@pytest.mark.parametrize(
    ("path", "file", "kind"),
    [
        ("/", "index.html", "text/html"),
        ("/record", "record.html", "text/html"),
        ("/js/main.js", "js/main.js", "text/javascript"),
        ("/art/decks/south.svg", "art/decks/south.svg", "image/svg+xml"),
    ],
)
def test_pages_are_served_gzipped_and_revalidated(server, path, file, kind):
    answer = server.http.get(path)
    assert answer.text.replace(server.url, "") == (WEB / file).read_text("utf-8")
    assert answer.headers["content-type"].startswith(kind)
    assert answer.headers["content-encoding"] == "gzip"
    assert answer.headers["cache-control"] == "no-cache"
    assert server.http.get(path, headers={"If-None-Match": answer.headers["etag"]}).status_code == 304
    plain = server.http.get(path, headers={"Accept-Encoding": "identity"})
    assert "content-encoding" not in plain.headers
    assert plain.content == answer.content


def test_the_manifest_starts_the_page_with_the_players_settings(server):
    starts = [server.http.get(f"/manifest.webmanifest{query}").json()["start_url"] for query in ("", "?cards=north")]
    assert starts == ["/", "/?cards=north"]


def test_health_leaves_no_row_behind(server):
    before = server.http.get("/api/record").json()
    assert server.http.get("/healthz").status_code == server.http.head("/healthz").status_code == 200
    assert server.http.get("/api/record").json() == before
