import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import briscola
from briscola.game import jit


def test_an_edit_to_an_imported_file_recompiles_a_kernel(tmp_path):
    package = tmp_path / "briscola"
    shutil.copytree(Path(briscola.__file__).parent / "game", package / "game")
    (package / "__init__.py").touch()
    environment = os.environ | {"PYTHONPATH": str(tmp_path), "BRISCOLA_CACHE": str(tmp_path / "cache")}

    def three_takes_ace():
        code = "from briscola.game.rules import takes; print(takes(0, 2, 1))"
        return subprocess.check_output([sys.executable, "-Bc", code], env=environment, text=True).strip()

    assert three_takes_ace() == "False"
    assert list((tmp_path / "cache").rglob("*.nbi"))
    cards = package / "game" / "cards.py"
    cards.write_text(cards.read_text().replace("[9, 0, 8,", "[8, 0, 9,"))
    assert three_takes_ace() == "True"


def double(number):
    return 2 * number


@pytest.fixture
def start(tmp_path, monkeypatch):
    """Run a kernel as a new process would, and tell whether it had to be compiled."""
    monkeypatch.setattr(jit, "cache_root", lambda: tmp_path)

    def run():
        compiled = jit.kernel(double)
        assert compiled(21) == 42
        return "compiled" if compiled.stats.cache_misses else "loaded"

    return run


@pytest.mark.parametrize("suffix", ["nbi", "nbc"])
@pytest.mark.parametrize("kept", [0, 0.5])
def test_a_damaged_file_is_compiled_again_and_mended(start, tmp_path, suffix, kept):
    assert [start(), start()] == ["compiled", "loaded"]
    [file] = tmp_path.rglob(f"*.{suffix}")
    os.truncate(file, int(kept * file.stat().st_size))
    assert [start(), start()] == ["compiled", "loaded"]


def test_a_write_that_fails_costs_only_time(start, tmp_path):
    start()
    for file in list(tmp_path.rglob("*.nb?")):
        file.unlink()
        file.mkdir()  # even root cannot write there
    assert [start(), start()] == ["compiled", "compiled"]


def test_no_other_place_stands_in_for_a_subfolder_that_cannot_be_written(start, tmp_path):
    start()
    [folder] = tmp_path.iterdir()
    shutil.rmtree(folder)
    folder.touch()
    assert [start(), start()] == ["compiled", "compiled"]
