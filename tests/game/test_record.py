import contextlib
import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from reference import RULES, random_game

from briscola import BriscolaError, Game

SAMPLE = Path(__file__).parents[1] / "samples" / "game-v1.json"
RECORD = json.loads(SAMPLE.read_text())
JSON = st.recursive(
    st.none() | st.booleans() | st.floats() | st.integers() | st.text(),
    lambda inner: st.lists(inner) | st.dictionaries(st.text(), inner),
    max_leaves=5,
)


def changed(**keys):
    return json.dumps(RECORD | keys)


def test_a_version_1_record_opens_whole():
    game = Game.load(SAMPLE)
    assert game.finished
    assert game.to_dict() == RECORD


@given(st.integers(0, 10**9), st.integers(0, 42), st.sampled_from(RULES))
def test_records_round_trip(seed, moves, rules):
    plain = random_game(seed, moves, rules)
    game = Game(plain.deal, plain.moves, rules)
    assert (game.to_dict()["rules"], game.to_dict()["moves"]) == (rules, plain.moves)
    assert Game.from_json(game.to_json()) == game


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
def test_a_record_reads_the_same_however_it_was_saved(encoding):
    shuffled = dict(reversed((RECORD | {"note": "perché", "moves": " ".join(RECORD["moves"]).upper()}).items()))
    text = json.dumps(shuffled, indent=2, ensure_ascii=False).replace("\n", "\r\n")
    assert Game.from_json(text.encode(encoding)) == Game.from_json("\ufeff" + text) == Game.load(SAMPLE)


def test_keywords_may_be_typed_loosely():
    assert Game.from_json(changed(format="Briscola-Game", version="1", rules=" BRISCOLA ")) == Game.load(SAMPLE)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "empty"),
        ("hello", "not JSON"),
        ("[]", "another format"),
        (changed(version=2), "version 2, newer"),
        (changed(version="one"), "whole number"),
        (changed(rules="chiamata"), "chiamata"),
        (changed(deal=RECORD["deal"][:39]), f"not 39 .missing: {RECORD['deal'][39]}"),
        (changed(deal=[RECORD["deal"][1], *RECORD["deal"][1:]]), f"{RECORD['deal'][1]} appears twice"),
        (changed(moves=[*RECORD["moves"][:4], RECORD["deal"][39]]), f"trick 3: .* {RECORD['deal'][39]}, which is not"),
        (changed(moves=RECORD["moves"][:2] * 2), "trick 2: .* already played"),
        (changed(moves=["10d"]), "ambiguous"),
        (changed(moves=[3]), "write cards as text"),
        (changed(note="x" * 70_000), "64 KB"),
        ("[" * 30_000, "nested too deeply"),
        ('{"moves": [], "moves": ["Ad"]}', "twice"),
        (b"\x89PNG\r\n\x1a\n\xff\xfe and more", "not JSON"),
    ],
    ids=lambda value: str(value)[-24:],
)
def test_a_bad_record_is_refused_with_the_cause(text, cause):
    with pytest.raises(BriscolaError, match=cause):
        Game.from_json(text)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_record_cut_anywhere_says_so(encoding):
    data = changed().encode(encoding)
    for end in range(4, len(data)):
        with pytest.raises(BriscolaError, match="cut off"):
            Game.from_json(data[:end])


@given(st.sampled_from(sorted(RECORD)), JSON)
def test_any_value_in_any_field_gives_a_game_or_our_error(key, value):
    with contextlib.suppress(BriscolaError):
        assert len(Game.from_json(changed(**{key: value})).deal) == 40


@given(st.integers(0, 500), st.integers(0, 6), st.binary(max_size=6))
def test_any_damage_gives_a_game_or_our_error(start, length, junk):
    data = changed().encode()
    with contextlib.suppress(BriscolaError):
        assert len(Game.from_json(data[:start] + junk + data[start + length :]).deal) == 40


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(BriscolaError, match=r"cannot read .*nothing\.json"):
        Game.load(tmp_path / "nothing.json")


def test_a_record_that_is_played_on_keeps_its_names_and_its_stand_ins():
    game = Game.shuffled(0)
    record = game.play(game.legal[0]).to_dict() | {"players": ["Ada", ""], "stand_in": [0]}
    game = Game.from_json(json.dumps(record))
    assert game.play(game.legal[0]).to_dict() == record | {"moves": [*record["moves"], str(game.legal[0])]}
