"""The results store and the record, on SQLite and on PostgreSQL."""

import csv
import io
import random
import shutil
import sqlite3
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import date, timedelta
from pathlib import Path

import numpy as np
import pytest
import sqlalchemy as sa
from alembic.script import ScriptDirectory
from scipy.stats import binomtest
from serving import a_result

from briscola import BriscolaError
from briscola.server.results import store as stores
from briscola.server.results.store import COLUMNS, Store
from briscola.server.results.tally import Totals, tally_of
from briscola.server.schemas import Result, Tally
from briscola.storage.engines import database_url, open_engine
from briscola.storage.schema import MIGRATIONS, VERSIONS
from briscola.tables.store import TableStore

SAMPLE = Path(__file__).parents[1] / "samples" / "results-0001.db"


@pytest.fixture
def store(database):
    with closing(Store(database)) as opened:
        yield opened


def execute(database, *statements):
    engine = open_engine(database_url(database))
    with engine.begin() as connection:
        for statement in statements:
            connection.exec_driver_sql(statement)
    engine.dispose()


def counted(games):
    """A tally, worked out the obvious way from (tab, BriscolAI's points) pairs."""
    tabs = Counter(tab for tab, _ in games)
    wins, draws = sum(points > 60 for _, points in games), sum(points == 60 for _, points in games)
    return tally_of(Totals(len(games), wins, draws, len(tabs), sum(n * n for n in tabs.values()))) if games else Tally()


def assert_totals_match_the_rows(store):
    rows, record = [dict(zip(COLUMNS, row, strict=True)) for row in store.rows()], store.record()

    def tally(**wanted):
        return counted([(row["tab"], row["ai_points"]) for row in rows if wanted.items() <= row.items()])

    assert Tally(**dict(record)) == tally(show_hand=False)
    assert record.show_hand == tally(show_hand=True)
    assert record.by_leader == {leader: tally(show_hand=False, first_leader=leader) for leader in ("player", "ai")}
    opponents = {row["opponent"] for row in rows if not row["show_hand"]}
    assert record.by_opponent == {name: tally(show_hand=False, opponent=name) for name in opponents}


def test_totals_follow_the_rows_through_concurrent_writes_and_edits_in_sql(store, database, monkeypatch):
    monkeypatch.setattr(stores, "_PAGE", 16)

    def add(seed):
        rng = random.Random(seed)
        points, leader, tab = rng.choice([0, 59, 60, 61, 120]), rng.choice(["player", "ai"]), rng.randrange(9) << 49
        result = Result(**a_result(points, first_leader=leader, show_hand=rng.random() < 0.2, tab=tab))
        store.add(result, rng.choice(["search@1", "it's:mine"]))

    with ThreadPoolExecutor(3) as pool:
        list(pool.map(add, range(64)))
    assert len(list(store.rows())) == 64
    assert_totals_match_the_rows(store)
    for edit in (
        f"INSERT INTO results ({', '.join(COLUMNS)}) SELECT {', '.join(COLUMNS)} FROM results WHERE id < 30",
        "DELETE FROM results WHERE tab = 0 OR id < 10",
        "UPDATE results SET opponent = 'renamed', tab = 7, show_hand = NOT show_hand WHERE id > 50",
        "DELETE FROM results",
    ):
        execute(database, edit)
        assert_totals_match_the_rows(store)


def test_of_the_results_with_one_key_only_one_is_stored_until_the_key_is_forgotten(store, monkeypatch):
    def send_on(day):
        monkeypatch.setattr(stores, "_today", lambda: date(2030, 1, 1) + timedelta(day))
        store.forget_receipts()
        with ThreadPoolExecutor(4) as pool:
            list(pool.map(lambda _: store.add(Result(**a_result()), "search@1", "a key"), range(4)))
        return store.record().games

    assert [send_on(0), send_on(7), send_on(8)] == [1, 1, 2]


def test_a_result_that_failed_leaves_no_receipt(store):
    with pytest.raises(BriscolaError):
        store.add(Result(**a_result()), None, "a key")
    store.add(Result(**a_result()), "search@1", "a key")
    assert store.record().games == 1


def test_postgresql_may_be_in_sql_ascii(postgres):
    with closing(Store(postgres.new_database("SQL_ASCII"))) as store:
        store.add(Result(**a_result()), "caffè")
        assert list(store.record().by_opponent) == ["caffè"]


def test_a_removed_file_is_noticed_and_made_anew(tmp_path):
    with closing(Store(str(tmp_path / "results.db"))) as store:
        store.add(Result(**a_result()), "search@1")
        (tmp_path / "results.db").unlink()
        with pytest.raises(BriscolaError):
            store.add(Result(**a_result()), "search@1")
        store.add(Result(**a_result()), "search@2")
    with closing(Store(str(tmp_path / "results.db"))) as store:
        assert list(store.record().by_opponent) == ["search@2"]


def test_a_path_that_an_older_release_stored_is_not_published(store):
    for tab, opponent in enumerate(["/home/ada@1a2b3c4d", "model@1a2b3c4d"]):
        store.add(Result(**a_result(tab=tab)), opponent)
    assert {name: tally.games for name, tally in store.record().by_opponent.items()} == {"model@1a2b3c4d": 2}


def test_a_trial_write_leaves_nothing(store):
    store.check()
    assert list(store.rows()) == []
    assert store.record().show_hand == Tally()


def test_a_newer_schema_is_refused(store, database, cli):
    store.check()
    execute(database, "UPDATE briscola_version SET version_num = '9999'")
    outcome = cli("record", "--database", database)
    assert outcome.status == 2
    assert "'9999'" in outcome.err
    assert "upgrade briscola" in outcome.err


def test_the_known_versions_are_the_migrations():
    assert [script.revision for script in ScriptDirectory(str(MIGRATIONS)).walk_revisions()] == list(reversed(VERSIONS))


def test_the_first_schema_is_read_as_it_is_and_upgraded_with_every_result_whole(cli, tmp_path):
    path = str(shutil.copy(SAMPLE, tmp_path))
    before = cli("record", "--database", path, "--csv").out
    assert Path(path).read_bytes() == SAMPLE.read_bytes()
    with closing(Store(path)) as store:
        record = store.record()
        assert (record.games, record.ai_wins, record.draws, record.ai_losses, record.show_hand.games) == (4, 2, 1, 1, 1)
        assert cli("record", "--database", path, "--csv").out == before
        store.add(Result(**a_result()), "search@00000000", "a key")
        assert_totals_match_the_rows(store)


def test_an_upgrade_keeps_a_copy_and_no_file_is_readable_by_others(cli, tmp_path):
    path = Path(shutil.copy(SAMPLE, tmp_path))
    path.chmod(0o644)
    before = cli("record", "--database", path, "--csv").out
    for _ in range(2):
        with closing(Store(str(path))) as store:
            store.add(Result(**a_result()), "search@1")
            assert [file.stat().st_mode & 0o777 for file in tmp_path.iterdir()] == [0o600] * 4
    [copy] = tmp_path.glob("*.backup")
    assert cli("record", "--database", copy, "--csv").out == before
    with closing(sqlite3.connect(copy)) as connection:
        assert connection.execute("SELECT * FROM briscola_version").fetchall() == [("0001",)]


def test_no_checkpoint_runs_while_another_connection_writes(tmp_path, monkeypatch):
    monkeypatch.setattr("briscola.storage.engines.WAIT_SECONDS", 0.05)
    monkeypatch.setattr("briscola.storage.database.CHECKPOINT_EVERY", 3)
    path = tmp_path / "results.db"
    with closing(Store(str(path))) as store:
        store.check()
        folded = path.read_bytes()
        with closing(sqlite3.connect(path, isolation_level=None)) as writer:
            writer.execute("BEGIN IMMEDIATE")
            store.database.checkpoint()
            assert path.read_bytes() == folded
        with store.database.writing() as connection:  # far past the size at which SQLite would checkpoint by itself
            connection.exec_driver_sql("CREATE TABLE bulk AS SELECT zeroblob(6000000)")
        assert path.read_bytes() == folded
        store.check()
        assert path.stat().st_size > 6_000_000


def test_sqlite_before_3_35_is_sent_no_returning(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3.dbapi2, "sqlite_version_info", (3, 34, 1))
    with closing(Store(str(tmp_path / "results.db"))) as store:
        statements = []
        sa.event.listen(store.database._engine, "before_cursor_execute", lambda *call: statements.append(call[2]))
        store.check()
        TableStore(store.database).delete_expired()
    assert any("DELETE" in text for text in statements) and not any("RETURNING" in text for text in statements)


def test_the_second_schema_opens_with_its_results_receipts_and_tables(tmp_path, monkeypatch):
    monkeypatch.setattr("briscola.tables.store.now", lambda: 1000)  # the day of the sample's table
    with closing(Store(str(shutil.copy(SAMPLE.with_name("results-0002.db"), tmp_path)))) as store:
        store.add(Result(**a_result()), "search@00000000", "a key that was used")
        assert store.record().games == 5
        [table] = TableStore(store.database).read(["sample"])
        assert (table.step, table.players[0].name) == (45, "Ada")
        assert table.waiting_since == 1000
    [copy] = tmp_path.glob("*.backup")
    assert b"Ada" not in copy.read_bytes()


def test_the_third_schema_opens_with_a_table_of_five(tmp_path, monkeypatch):
    monkeypatch.setattr("briscola.tables.store.now", lambda: 1000)
    with closing(Store(str(shutil.copy(SAMPLE.with_name("results-0003.db"), tmp_path)))) as store:
        [table] = TableStore(store.database).read(["five"])
        assert (store.record().games, table.rules, table.seen[4], table.waiting_since) == (5, "chiamata", 980, 970)


def test_the_first_schema_is_upgraded_in_either_database(database, monkeypatch):
    with monkeypatch.context() as older, closing(Store(database)) as store:
        older.setattr("briscola.storage.schema.VERSIONS", ("0001",))
        store.add(Result(**a_result()), "search@1")
        rows = list(store.rows())
    with closing(Store(database)) as store:
        store.add(Result(**a_result()), "search@1", "a key")
        assert list(store.rows()) == rows * 2


def test_one_game_a_tab_gives_the_exact_binomial_interval():
    expected = binomtest(63, 100).proportion_ci()
    assert tally_of(Totals(100, 63, 0, 100, 100)).interval == pytest.approx((expected.low, expected.high))


def test_one_tab_cannot_make_the_record_look_certain():
    assert counted([(1, 120)] * 10_000).interval == pytest.approx(counted([(1, 120)]).interval)
    crowd = [(tab, 120 * (tab % 2)) for tab in range(2, 52)]
    assert counted([(1, 120)] * 10_000 + crowd).interval[0] < 0.05


@pytest.mark.parametrize("likeness", [0.2, 50], ids=["players differ widely", "players are alike"])
def test_the_interval_covers_the_true_score(likeness):
    rng, covered = np.random.default_rng(0), 0
    for _ in range(500):
        games = rng.geometric(0.1, size=30)
        wins = rng.binomial(games, rng.beta(0.6 * likeness, 0.4 * likeness, size=30))
        low, high = tally_of(Totals(int(games.sum()), int(wins.sum()), 0, 30, int(games @ games))).interval
        covered += low <= 0.6 <= high
    assert covered >= 490  # it errs on the wide side


@pytest.mark.parametrize("text", ["{}/a b%20?.db", " {}/a b%20?.db\n"])
def test_a_plain_path_is_a_sqlite_file(tmp_path, text):
    with closing(Store(text.format(tmp_path))) as store:
        store.check()
    assert [path.name for path in tmp_path.iterdir()] == ["a b%20?.db"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [("mysql://me:secret@db/x", "not supported"), ("sqlite://", "in memory"), ("postgres://me:secret@db:x/", "URL")],
)
def test_an_unusable_url_is_refused_without_its_password(text, cause):
    with pytest.raises(BriscolaError, match=cause) as error:
        Store(text)
    assert "secret" not in str(error.value)


def test_record_says_when_there_are_no_games_and_makes_no_file(cli, tmp_path):
    path = tmp_path / "results.db"
    assert "No games" in cli("record", "--database", path).out
    assert cli("record", "--database", path, "--json").json["score"] is None
    assert cli("record", "--database", path, "--csv").out == ",".join(COLUMNS) + "\n"
    assert not path.exists()


def test_record_prints_a_table_json_and_csv(cli, tmp_path, monkeypatch):
    monkeypatch.setenv("BRISCOLA_DATABASE", path := str(shutil.copy(SAMPLE, tmp_path)))
    lines = [line.split() for line in cli("record").out.splitlines()]
    assert ["Without", "Show", "hand", "4", "2", "1", "1", "62.5%"] in [line[:8] for line in lines]
    assert "self-reported" in lines[-1][2]
    assert cli("record", "--json").json["by_leader"]["ai"]["games"] == 2
    with closing(Store(path)) as store:
        store.add(Result(**a_result(tab=2**53 - 1)), '=1+1,"x"')
    rows = list(csv.DictReader(io.StringIO(cli("record", "--csv").out)))
    assert len(rows) == 6
    assert (rows[-1]["tab"], rows[-1]["opponent"]) == (str(2**53 - 1), '\'=1+1,"x"')
