import subprocess
import sys

SCRIPT = """
import sys, briscola
from briscola.server.engine import Engine
from briscola.server.settings import Settings
from briscola.server.warmup import warm_up

def loaded():
    modules = [module for name, module in sys.modules.items() if name.startswith("briscola.")]
    return {(f.__name__, len(f.signatures)) for m in modules for f in vars(m).values() if hasattr(f, "py_func")}

settings = Settings(database="sqlite://", analysis=False)
warm_up(engine := Engine(settings), settings)
before = loaded()
for seed in range(2):
    game = briscola.Game.shuffled(seed)
    while not game.finished:
        game = game.play(engine.choose(game.view(), ["champion", "club"][game.seat]))
print(len(before) > 30, sorted(loaded() - before))
"""


def test_no_move_waits_for_the_compiler():
    assert subprocess.check_output([sys.executable, "-c", SCRIPT], text=True).strip() == "True []"
