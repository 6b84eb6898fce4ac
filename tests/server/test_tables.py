"""Live tables on the real server, and in both databases."""

import asyncio
import json
import socket
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress

import httpx
import pytest
import segno
import sqlalchemy as sa
from serving import Seat, eventually, in_process, open_table, serving

import briscola
from briscola.server.app import create_app
from briscola.server.live.schemas import TableState
from briscola.server.live.watchers import Watchers
from briscola.server.settings import ServerSettings
from briscola.storage.database import Database
from briscola.tables import actions, store
from briscola.tables.errors import TableError
from briscola.tables.store import TableStore

STALLING_AGENT = """
import os, time
class FirstCard:
    def choose(self, views):
        while os.path.exists("stall"):
            time.sleep(0.05)
        return [view.hand[0] for view in views]
"""


def states_of(stream):
    return (json.loads(line.removeprefix("data: ")) for line in stream.iter_lines() if line.startswith("data: "))


def code_of(answer):
    return answer.status_code, answer.json()["code"]


def test_two_people_play_a_game_and_each_is_told_of_every_move(server):
    ada, bea = open_table(server.http, "brisca", ["person", "person"], name="Ada")
    with bea.events() as stream:
        pushed = states_of(stream)
        state = next(pushed)
        assert [player["name"] for player in state["players"]] == ["Ada", None]
        while not state["finished"]:
            answer = (ada, bea)[state["turn"]].play_any()
            state = next(one for one in pushed if one["step"] == answer["step"])
            assert state == bea.state()
    assert briscola.Game.from_json(json.dumps(state["game"])).points == tuple(state["points"])
    assert ada.get("/games").json()["games"][0]["deal"] == state["game"]["deal"]
    assert [seat.post("/next", number=0).json()["number"] for seat in (ada, bea)] == [0, 1]


def test_bots_take_their_turns_from_their_own_views_and_feed_no_record(server):
    before = server.http.get("/api/record").json()
    [ada] = open_table(server.http, "briscola", ["expert", "person"])
    with ada.events() as stream:
        for state in states_of(stream):
            if state["finished"]:
                break
            if state["legal"]:
                ada.post("/moves", step=state["step"], move=state["legal"][0]).raise_for_status()
    record = state["game"]
    games = [briscola.Game(record["deal"], record["moves"][:ply]) for ply in range(40)]
    views = [game.view() for game in games if game.seat == 0]
    assert [str(card) for card in briscola.load_agent("network").choose(views)] == [
        record["moves"][len(view.moves)] for view in views
    ]
    assert server.http.get("/api/record").json() == before


def test_each_refusal_has_its_status_and_code(server):
    ada, bea = open_table(server.http, "briscola", ["person", "person"])
    [stranger] = open_table(server.http, "briscola", ["person", "club"])
    http, path, (first, second, _) = server.http, ada.path, ada.state()["hand"]
    assert code_of(http.get(path)) == code_of(http.post(f"{path}/moves", json={})) == (401, "no_key")
    assert code_of(Seat(http, ada.table, stranger.key).get()) == (403, "wrong_key")
    assert (
        code_of(Seat(http, "x" * 22, ada.key).get()) == code_of(http.post("/api/tables/%00/join")) == (404, "no_table")
    )
    assert code_of(http.post(f"{path}/join")) == (409, "full")
    assert code_of(bea.post("/moves", step=0, move=first)) == (409, "not_your_turn")
    assert code_of(ada.post("/moves", step=0, move=bea.state()["hand"][0])) == (422, "illegal_move")
    assert ada.post("/moves", step=0, move=first).json() == ada.post("/moves", step=0, move=first.upper()).json()
    assert code_of(ada.post("/moves", step=0, move=second)) == (409, "wrong_step")
    for body, cause in [
        ({"seats": ["person"]}, "has 2 seats"),
        ({"seats": ["club", "club"]}, "at least one"),
        ({"seats": ["person", "os:getcwd"]}, "'beginner'"),
        ({"seats": ["person"] * 2, "rules": "tressette"}, "no rules called"),
        ({"seats": ["person"] * 2, "name": "x" * 21}, "at most 20"),
    ]:
        answer = http.post("/api/tables", json=body)
        assert (answer.status_code, cause in answer.json()["detail"]) == (422, True)


def test_in_pairs_people_choose_seats_from_the_invitation(server):
    made = server.http.post("/api/tables", json={"rules": "briscola-pairs", "seats": ["person"] * 4}).json()
    ada = Seat(server.http, made["table"], made["key"])
    name = "ònñèaaÉcà <b>"  # as bytes, this would pass for other encodings
    joined = server.http.post(f"{ada.path}/join", content=f'{{"name": "{name}", "seat": 3}}'.encode()).json()
    assert Seat(server.http, ada.table, joined["key"]).post("/seat", seat=2).json()["seat"] == 2
    invitation = server.http.get(f"{ada.path}/invitation").json()
    assert invitation.keys() == {"rules", "started", "match", "players"}
    assert [player["name"] for player in invitation["players"]] == [None, None, name, None]
    state = ada.post("/start", level="club").json()
    assert ([player["level"] for player in state["players"]], len(state["legal"])) == ([None, "club", None, "club"], 3)
    assert ada.post("/reactions", reaction="hello").json()["players"][0]["reaction"]["name"] == "hello"
    assert ada.post("/reactions", reaction="free chat").status_code == 422
    assert ada.post("/leave").status_code == 204


def test_the_qr_code_is_of_a_link_to_the_table(server):
    [ada] = open_table(server.http, "briscola", ["person", "club"])
    link = f"http://192.168.1.20:8000/#table={ada.table}"
    rows = server.http.post(f"{ada.path}/qr", json={"link": link}).json()["rows"]
    assert [bytearray(map(int, row)) for row in rows] == list(segno.make_qr(link, "M").matrix)
    assert server.http.post(f"{ada.path}/qr", json={"link": "http://example.org/"}).status_code == 422


def test_no_key_or_address_is_stored_or_logged(server):
    seats = open_table(server.http, "briscola", ["person", "person"])
    seats[0].play_any()
    kept = b"".join(path.read_bytes() for path in server.folder.glob("results.db*"))
    assert seats[0].table.encode() in kept
    assert not any(secret.encode() in kept for secret in (seats[0].key, seats[1].key, "127.0.0.1"))
    assert server.log.partition("BriscolAI is serving at")[2] == f" {server.url}/\n"


def test_a_seat_may_have_only_a_few_streams_even_if_it_opens_them_at_once(server):
    [ada] = open_table(server.http, "briscola", ["person", "club"])
    request = f"GET {ada.path}/events HTTP/1.0\r\nAuthorization: Bearer {ada.key}\r\n\r\n".encode()
    with ExitStack() as stack:
        connections = [stack.enter_context(socket.create_connection(("127.0.0.1", server.port))) for _ in range(100)]
        for connection in connections:
            connection.sendall(request)
        statuses = Counter(connection.recv(12)[9:] for connection in connections)
        assert statuses == {b"200": 4, b"429": 96}
        assert code_of(ada.get("/events")) == (429, "too_many_streams")

    def has_room():
        with ada.events() as stream:
            return stream.status_code == 200

    eventually(has_room)


def test_a_stream_that_is_stuck_unread_does_not_count_as_present():
    async def follow():
        with Watchers(most=1).watching(actions.open_table("briscola", ["person"] * 2, 1, 0), "key") as watcher:
            news = watcher.news()
            await anext(news)  # handed to the connection, which has yet to take it
            stuck = watcher.listening
            waiting = asyncio.ensure_future(anext(news))
            await asyncio.sleep(0)
            listening = watcher.listening
            waiting.cancel()
        return stuck, listening

    assert asyncio.run(follow()) == (False, True)


def test_tables_can_be_off_and_their_making_is_limited(tmp_path):
    settings = {"database": str(tmp_path / "results.db"), "agent": "heuristic", "analysis": False}
    body = {"seats": ["person", "person"]}
    off = in_process(create_app(ServerSettings(**settings, tables=False)))
    assert (off.post("/api/tables", json=body).status_code, off.get("/api/config").json()["tables"]) == (404, False)
    limited = in_process(create_app(ServerSettings(**settings, rate_limit=100)))
    assert [limited.post("/api/tables", json=body).status_code for _ in range(11)] == [201] * 10 + [429]
    assert [limited.post(f"/api/tables/{'x' * 22}/join").status_code for _ in range(51)] == [404] * 50 + [429]


def set_back(server, seat, column):
    """As if that time were over a minute ago."""
    with closing(Database(str(server.database))) as database, database.writing() as connection:
        query = sa.text(f"UPDATE live_tables SET {column} = :then WHERE id = :id")
        connection.execute(query, {"then": int(time.time()) - 61, "id": seat.table})


def test_an_absent_players_seat_is_freed_and_changes_hands_with_the_next_game(server):
    ada, bea = open_table(server.http, "briscola", ["person", "person"])
    assert code_of(bea.post("/free", place=0)) == (409, "not_away")
    with bea.events() as stream:
        pushed = states_of(stream)
        assert not next(pushed)["players"][0]["away"]
        set_back(server, ada, "seen_0")
        assert next(pushed)["players"][0]["freeable"]
    assert [bea.post(route, place=0).status_code for route in ("/knock", "/admit", "/free")] == [404, 404, 200]
    again = Seat(server.http, ada.table, server.http.post(f"{ada.path}/join").json()["key"])
    with again.events() as stream:
        pushed = states_of(stream)
        assert next(pushed)["hand"] == []
        ada.post("/back").raise_for_status()
        while not (state := bea.state())["finished"]:
            (ada, bea)[state["turn"]].play_any()
        bea.post("/next", number=0).raise_for_status()
        assert next(state for state in pushed if state["hand"])["number"] == 1
    assert code_of(ada.get()) == (403, "wrong_key")


def test_an_idle_player_is_stood_in_for_through_their_streams_until_they_are_back(server):
    ada, bea = open_table(server.http, "briscola", ["person", "person"])
    set_back(server, ada, "waiting_since")
    ada.state()
    bea.post("/stand-in", place=0).raise_for_status()
    with ada.events() as stream:
        assert next(state for state in states_of(stream) if state["step"] == 1)["players"][0]["stand_in"]
    assert not ada.post("/back").json()["players"][0]["stand_in"]


def test_a_table_is_gone_a_day_after_its_last_step_and_their_number_is_limited(database, tmp_path, monkeypatch):
    def add():
        table = actions.open_table("briscola", ["person", "club"], 1, store.now())
        return tables.add(actions.join(table, "key", "Telltale", None)).id

    def wait(hours):
        monkeypatch.setattr(store, "now", lambda: 3600 * hours)

    monkeypatch.setattr(store, "MAX_TABLES", 2)
    with closing(Database(database)) as opened:
        tables = TableStore(opened)
        wait(100)
        idle, active = add(), add()
        with pytest.raises(TableError, match="all the tables"):
            add()
        wait(123)
        tables.change([(idle, lambda it: actions.as_owner(it, "key", actions.react, "hello"))])
        tables.change([(active, lambda it: actions.as_owner(it, "key", actions.play, 0, str(it.game.legal[0])))])
        wait(124)
        assert [table.id for table in tables.read([idle, active])] == [active]
        wait(147)
        tables.delete_expired()
        with opened.reading() as connection:
            for name in ("live_tables", "live_table_log"):
                assert connection.scalar(sa.text(f"SELECT count(*) FROM {name}")) == 0
        assert not any(b"Telltale" in path.read_bytes() for path in tmp_path.glob("data/*"))


def test_of_two_moves_for_one_step_exactly_one_wins(database):
    """Each store stands for a worker."""
    with closing(Database(database)) as one, closing(Database(database)) as other, ThreadPoolExecutor(2) as pool:
        stores = TableStore(one), TableStore(other)
        table = actions.open_table("briscola", ["person", "person"], 1, store.now())
        table = stores[0].add(actions.join(actions.join(table, "0", None, 0), "1", None, 1))

        def send(tables, move, table):
            action = actions.play, table.step, str(move)
            return tables.change([(table.id, lambda it: actions.as_owner(it, str(table.mover), *action))])[0]

        for _ in range(20):
            moves = table.game.legal[:2]
            outcomes = list(pool.map(send, stores, moves, [table] * 2))
            [winner] = [
                move for move, outcome in zip(moves, outcomes, strict=True) if not isinstance(outcome, Exception)
            ]
            assert [outcome.code for outcome in outcomes if isinstance(outcome, Exception)] == ["wrong_step"]
            [table] = TableStore(one).read([table.id])
            assert table.game.moves[-1] == winner


def test_two_people_and_three_bots_finish_a_series_of_chiamata_across_a_restart(tmp_path):
    def play(games):
        while len((state := people[0].state())["series"]["scores"]) < games:
            if state["finished"]:
                for person in people:
                    person.post("/next", number=state["number"]).raise_for_status()
            elif (place := state["players"][state["turn"]]["place"]) < len(people):
                told = people[place].state()
                people[place].post("/moves", step=told["step"], move=told["legal"][0]).raise_for_status()
        return state

    with serving(tmp_path, "--agent", "heuristic", "--no-analysis") as server:
        people = open_table(server.http, "Chiamata", ["person", "person", "club", "club", "club"])
        assert people[0].post("/moves", step=0, move="bid:K").json()["chiamata"]["caller"] == 0
        before = play(games=2)["series"]["scores"]
        people[0].post("/next", number=1).raise_for_status()
        server.kill()
        server.start()
        people = [Seat(server.http, person.table, person.key) for person in people]
        state = TableState.model_validate(play(games=5))
        records = people[0].get("/games").json()["games"]
    paid = [briscola.chiamata.Game.from_json(json.dumps(record)).returns[record["player_seat"]] for record in records]
    assert [row[state.seat] for row in state.series.scores] == paid
    assert [sorted(row) for row in state.series.scores[:2]] == [sorted(row) for row in before]
    assert (state.series.totals[state.seat], bool(state.series.winners)) == (sum(paid), True)


def test_kill_9_loses_no_acknowledged_move_and_play_goes_on(tmp_path, database, request):
    (tmp_path / "mine.py").write_text(STALLING_AGENT)
    options = "--agent", "mine:FirstCard", "--no-analysis", "--workers", "2", "--database", database
    with serving(tmp_path, *options) as server, ThreadPoolExecutor(6) as pool:
        # A new connection for each request, so that both workers get some.
        http = httpx.Client(
            base_url=server.url, headers={"Connection": "close"}, timeout=60, verify=False, trust_env=False
        )
        tables = [open_table(http, "briscola-pairs", ["person"] * 4) for _ in range(6)]
        acknowledged = [[] for _ in tables]

        def play(index):
            state = tables[index][0].state()
            with suppress(httpx.TransportError):
                while not state["finished"]:
                    state = tables[index][state["turn"]].play_any()
                    acknowledged[index] = state["moves"]

        [against_a_bot] = open_table(http, "briscola", ["person", "club"])
        playing = pool.map(play, range(len(tables)))
        try:
            eventually(lambda: all(acknowledged), seconds=60)
            (tmp_path / "stall").touch()
            against_a_bot.play_any()
            eventually(lambda: sum(map(len, acknowledged)) >= 60, seconds=60)
        finally:
            server.kill()
        list(playing)
        if database.startswith("postgresql"):
            request.getfixturevalue("postgres").crash()
            request.getfixturevalue("postgres").start()

        (tmp_path / "stall").unlink()
        server.start()
        with closing(Database(database)) as opened:  # no request may be what wakes the bot
            eventually(lambda: TableStore(opened).read([against_a_bot.table])[0].step >= 2)
        for seats, moves in zip(tables, acknowledged, strict=True):
            assert seats[0].state()["moves"][: len(moves)] == moves
        with tables[0][0].events() as stream:
            play(0)
            assert next(state for state in states_of(stream) if state["finished"])

        with tables[1][0].events() as stream:  # an open stream does not hold up a stop
            server.process.terminate()
            list(states_of(stream))
            server.process.wait(30)
        assert server.log.partition("BriscolAI is serving at")[2] == f" {server.url}/\n"
