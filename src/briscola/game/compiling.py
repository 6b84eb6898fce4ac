"""Telling people why they wait, when kernels have to be compiled."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from numba.core import event

from briscola.game.jit import cache_root


class Compiling(event.Listener):
    """Hears Numba begin to compile."""

    def __init__(self, say: Callable[[str], None]) -> None:
        self._say, self.begun = say, False

    def on_start(self, _: event.Event) -> None:
        if not self.begun:
            later = "Later runs are quick." if cache_root() else "Set BRISCOLA_CACHE to a writable folder to keep it."
            self._say(f"first run: compiling the engine, which takes up to a minute. {later}")
        self.begun = True

    def on_end(self, _: event.Event) -> None:
        pass


@contextmanager
def compiling_notice(say: Callable[[str], None]) -> Iterator[Compiling]:
    """Calls `say` with one line, if the block has to compile anything."""
    with event.install_listener("numba:compile", listener := Compiling(say)):
        yield listener
