"""The page's readers of records, links and settings."""

import json
import random
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from reference import DECK, RULES, Reference, random_game

from briscola import BriscolaError, Game
from browser.tab import link_to, record_of

SAMPLES = Path(__file__).parents[1] / "samples"
GAME = random_game(5)

# Any error but the page's own InputError is thrown on, and fails the test.
OR_CAUSE = """(module, inputs) => inputs.map((input) => {
    try {
        return READ;
    } catch (error) {
        if (!error.values) throw error;
        return { cause: error.code, ...error.values };
    }
})"""


@pytest.fixture(scope="module")
def read_records(run_js):
    script = OR_CAUSE.replace("READ", "module.readRecord(Uint8Array.from(input, (byte) => byte.charCodeAt(0)))")
    return lambda *files: run_js("game/record", script, [data.decode("latin-1") for data in files])


@pytest.fixture(scope="module")
def read_links(run_js):
    return lambda *fragments: run_js("game/link", OR_CAUSE.replace("READ", "module.readFragment(input)"), fragments)


def saved(game, seat=0):
    return {"rules": game.rules, "deal": game.deal, "moves": game.moves, "seat": seat}


def file_of(**changes):
    return json.dumps(record_of(GAME, **changes)).encode()


def damaged(data, rng):
    """The data with a few bytes dropped, doubled, swapped or replaced, or its end cut off."""
    data = bytearray(data)
    for _ in range(rng.randint(1, 3)):
        here, there = rng.randrange(len(data)), rng.randrange(len(data))
        data[here : here + 1] = rng.choice([b"", data[here : here + 1] * 2, data[there : there + 1], rng.randbytes(1)])
    return bytes(data[: rng.randrange(len(data))] if rng.random() < 0.1 else data)


@settings(max_examples=60)
@given(
    seed=st.integers(0, 10**6),
    plies=st.integers(0, 40),
    seat=st.integers(0, 1),
    encoding=st.sampled_from(["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"]),
    mark=st.sampled_from(["", "\ufeff"]),
    newline=st.sampled_from(["\n", "\r\n"]),
    spell=st.sampled_from([str, str.upper, str.lower, " ".join, " {}\t".format]),
)
def test_a_record_reads_the_same_however_it_was_saved(read_records, seed, plies, seat, encoding, mark, newline, spell):
    game = random_game(seed, plies)
    record = record_of(game, deal=[*map(spell, game.deal)], moves=[*map(spell, game.moves)], player_seat=seat, note="è")
    shuffled_keys = dict(random.Random(seed).sample([*record.items()], len(record)))
    text = json.dumps(shuffled_keys, indent=2, ensure_ascii=False).replace("\n", newline)
    assert read_records((mark + text + newline).encode(encoding)) == [saved(game, seat)]


def test_a_bad_record_gets_its_cause(read_records):
    stranger = GAME.deal[39]
    cases = [
        (b" \r\n", {"cause": "empty"}),
        (file_of()[:200], {"cause": "cut_off"}),
        (file_of(note="x" * 65536), {"cause": "too_large"}),
        (b"\x89PNG\r\n", {"cause": "not_record"}),
        (b'{"deal":' + b"[" * 30000 + b"]" * 30000 + b"}", {"cause": "not_record"}),
        (file_of(format="chess"), {"cause": "not_record"}),
        (file_of(moves=[1, 2]), {"cause": "not_record"}),
        (file_of(version=2), {"cause": "newer"}),
        (file_of(rules="briscolone"), {"cause": "rules", "text": "briscolone"}),
        (file_of(player_seat=2), {"cause": "seat", "count": 1}),
        (file_of(deal=GAME.deal[:39]), {"cause": "deal_size", "count": 39}),
        (file_of(deal=[stranger, *GAME.deal[1:]]), {"cause": "twice", "card": stranger}),
        (file_of(moves=[*GAME.moves, "Ad"]), {"cause": "too_many_moves", "count": 41}),
        (file_of(moves=[*GAME.moves[:5], stranger]), {"cause": "not_in_hand", "card": stranger, "trick": 3}),
        (file_of(moves=["x7s"]), {"cause": "exchange", "card": "7s", "trick": 1}),
        (file_of(rules="briscola-pairs", player_seat=4), {"cause": "seat", "count": 3}),
        (file_of(moves=["asso di denari"]), {"cause": "spelling", "text": "asso di denari"}),
    ]
    files, causes = zip(*cases, strict=True)
    assert read_records(*files) == list(causes)


def test_whatever_damaged_record_the_page_accepts_python_reads_alike(read_records):
    rng = random.Random(1)
    files = [
        damaged(json.dumps(record_of(random_game(seed, seed % 41, RULES[seed % 4]))).encode(), rng)
        for seed in range(2000)
    ]
    accepted = [(data, game) for data, game in zip(files, read_records(*files), strict=True) if "cause" not in game]
    assert 0 < len(accepted) < len(files)
    for data, game in accepted:
        try:
            ours = Game.from_json(data).to_dict()
        except BriscolaError:
            assert b"\0" in data or not data.isascii()  # the page passes over stray zeros and odd spaces
        else:
            assert (ours["deal"], ours["moves"]) == (game["deal"], game["moves"])


def test_links_and_records_survive_a_round_trip(run_js, read_links, read_records):
    games = [random_game(seed, 42, RULES[seed % 4]) for seed in range(200)]
    whole = [saved(game, seed // 4 % game.seats) for seed, game in enumerate(games)]
    links = run_js("game/link", "(link, games) => games.map(link.gameFragment)", whole)
    assert links == [link_to(game, seed // 4 % game.seats) for seed, game in enumerate(games)]
    assert read_links(*links) == whole
    deals = run_js("game/link", "(link, games) => games.map(link.dealFragment)", whole)
    assert read_links(*deals) == [{**game, "moves": []} for game in whole]
    records = run_js("game/record", "(record, games) => games.map(record.writeRecord)", whole)
    assert read_records(*map(str.encode, records)) == whole
    assert [Game.from_json(text) for text in records] == [
        Game(game.deal, game.moves, rules=game.rules) for game in games
    ]


def test_links_as_people_paste_them(read_links):
    link = link_to(GAME)
    assert read_links(f"{link}.", f"{link})%20", "", "#top") == [saved(GAME), saved(GAME), None, None]
    refused = read_links(link[:-1], link[:50], link.replace("game", "deal"), link.replace("=2", "=3"))
    assert [answer["cause"] for answer in refused] == ["link_damaged"] * 3 + ["link_newer"]


def test_a_damaged_link_is_refused_or_is_still_a_legal_game(read_links):
    rng = random.Random(2)
    links = [link_to(random_game(seed, 42 * (seed % 2), RULES[seed // 2 % 4])) for seed in range(2000)]
    answers = read_links(*(damaged(link.encode(), rng).decode("latin-1") for link in links))
    assert {"link_damaged", "twice", "not_in_hand"} <= {answer.get("cause") for answer in answers if answer}
    for answer in answers:
        if answer and "cause" not in answer:
            assert sorted(answer["deal"]) == sorted(DECK)
            game = Reference(answer["deal"], answer["rules"])
            for card in answer["moves"]:
                assert card in game.legal
                game.play(card)


def test_the_first_versions_still_open(read_links, read_records):
    [game] = read_records((SAMPLES / "page-game-v1.json").read_bytes())
    assert (game["seat"], len(game["moves"])) == (1, 40)
    assert read_links(*(SAMPLES / "page-links-v1.txt").read_text().split()) == [game, {**game, "moves": []}]


def test_the_second_version_of_links_opens(read_links, read_records):
    [game] = read_records((SAMPLES / "page-game-v1-pairs.json").read_bytes())
    assert (game["rules"], game["seat"], game.pop("level"), len(game["moves"])) == ("brisca-pairs", 3, "club", 42)
    links = (SAMPLES / "page-links-v2.txt").read_text().split()
    assert read_links(*links) == [game, {**game, "friends": True}, {**game, "moves": []}]


def test_settings_ignore_what_they_do_not_know(run_js):
    script = "(settings, query) => settings.readSettings(query, settings.defaultSettings(['fr', 'es-PR', 'en']))"
    answer = run_js("state/settings", script, "?level=EXPERT&pace=warp&match=9&score=hide&utm=1&lang=constructor")
    assert answer == {
        "players": "2",
        "exchange": "off",
        "level": "expert",
        "match": "1",
        "cards": "auto",
        "sound": "on",
        "pace": "normal",
        "score": "hide",
        "lang": "es",
    }
