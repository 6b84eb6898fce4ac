import os
import shutil
import subprocess
import sys
from pathlib import Path

import briscola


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
