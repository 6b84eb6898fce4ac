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

settings = Settings(database="sqlite://")
warm_up(engine := Engine(settings), settings)
before = loaded()
for seed, rules in enumerate(engine.rules):
    game = briscola.Game.shuffled(seed, rules)
    while not game.finished:
        if len(game.moves) % 3 == 0:
            briscola.advise(game.view())
        game = game.play(engine.choose(game.view(), ["champion", "club"][game.seat % 2]))
print(len(engine.rules), len(before) > 30, sorted(loaded() - before))
"""


def test_no_move_or_advice_waits_for_the_compiler():
    assert subprocess.check_output([sys.executable, "-c", SCRIPT], text=True).strip() == "4 True []"
