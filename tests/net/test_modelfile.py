import json
import pickle
from pathlib import Path

import numpy as np
import pytest
import safetensors.numpy

from briscola import BriscolaError, View, load_agent
from briscola.game.batch import Views
from briscola.net.model import load_model
from briscola.net.modelfile import SHIPPED, read_model, shipped, write_model

SAMPLES = Path(__file__).parents[1] / "samples"
SAMPLE = SAMPLES / "run-v1" / "model.safetensors"


def rewritten(path, tensors=(), **info):
    file = read_model(SAMPLE)
    write_model(path, file.info | info, file.tensors | dict(tensors))


def as_fp8(data):
    """The same file with its first tensor's bytes called 8-bit floats."""
    end = 8 + int.from_bytes(data[:8], "little")
    header = json.loads(data[8:end])
    header["card.0.bias"] |= {"dtype": "F8_E4M3", "shape": [2 * header["card.0.bias"]["shape"][0]]}
    text = json.dumps(header).encode()
    return len(text).to_bytes(8, "little") + text + data[end:]


@pytest.mark.parametrize("run", ["run-v1", "run-v2"])
def test_a_model_of_each_version_still_gives_the_same_values(run):
    expected = json.loads((SAMPLES / run / "values.json").read_text())
    batch = Views.of([View.parse(**view) for view in expected["views"]])
    model = load_model(SAMPLES / run / "model.safetensors")
    values = model.card_values(batch.hands, batch.boards, partners=batch.partners)
    assert values == pytest.approx(np.array(expected["values"]), abs=3e-4)


@pytest.mark.parametrize("path", sorted(SHIPPED.glob("*.safetensors")), ids=lambda path: path.stem)
def test_shipped_models_say_where_they_came_from(path):
    info = read_model(path).info
    assert info["command"].startswith("briscola train ")
    assert (info["version"], type(info["seed"])) == (1 + (info.get("rules", ["briscola"]) != ["briscola"]), int)
    assert info["games"] > 10_000
    assert path.stat().st_size < 5_000_000


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda path, _: path.write_bytes(b""), "not a safetensors file"),
        (lambda path, _: path.write_bytes(pickle.dumps({"weights": 1})), "not a safetensors file"),
        (lambda path, data: path.write_bytes(data[:-100]), "damaged"),
        (lambda path, data: path.write_bytes(data[:-2] + bytes([data[-2] ^ 1]) + data[-1:]), "checksum"),
        (lambda path, data: path.write_bytes(data.replace(b'version\\": 1', b'version\\": 3')), "version 3, newer"),
        (lambda path, _: safetensors.numpy.save_file({"w": np.ones(3)}, path), "not BriscolAI's"),
        (lambda path, _: rewritten(path, {"card.0.bias": np.full(128, np.nan)}), "not finite"),
        (lambda path, _: rewritten(path, {"value.0.weight": np.ones((64, 128))}), "value net has missing or misshapen"),
        (lambda path, _: rewritten(path, goal="draw"), "goal"),
        (lambda path, _: rewritten(path, kind="ppo"), "kind 'ppo'"),
        (lambda path, _: rewritten(path, rules=["tressette"]), "its rules are not"),
        (lambda path, _: rewritten(path, rules=["brisca"]), "card net has missing or misshapen"),
        (lambda path, data: path.write_bytes(as_fp8(data)), "numbers of the type F8_E4M3"),
        (lambda path, _: path.mkdir(), "is a folder"),
    ],
)
def test_a_damaged_or_foreign_file_is_refused_with_the_cause(tmp_path, damage, cause):
    path = tmp_path / "model.safetensors"
    damage(path, SAMPLE.read_bytes())
    with pytest.raises(BriscolaError, match=cause):
        load_agent(path)


def test_a_replaced_file_is_read_again(tmp_path):
    path = tmp_path / "model.safetensors"
    for source, goal in (("network", 1), ("worst", -1)):
        path.write_bytes(shipped(source).read_bytes())
        assert load_model(path).goal == goal


def test_transposed_arrays_are_saved_rightly(tmp_path):
    array = np.arange(6.0).reshape(2, 3).T
    write_model(tmp_path / "model", {}, {"w": array})
    assert np.array_equal(read_model(tmp_path / "model").tensors["w"], array)
