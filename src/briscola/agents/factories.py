"""Users' own agents, named as `package.module:factory`."""

import importlib
import inspect
import os
import sys
import traceback
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from briscola.agents.base import Agent, is_agent
from briscola.agents.parameters import check_parameters
from briscola.game.errors import BriscolaError, quoted

_OUR_FRAMES = (f"{Path(__file__).parents[1]}{os.sep}", str(Path(importlib.__file__).parent), "<frozen ")


def from_factory(name: str, seed: int, parameters: Mapping[str, Any]) -> Agent:
    """Import the factory, which may lie in the current folder, and call it. It gets `seed` if it asks for one."""
    module, _, attribute = name.partition(":")
    if str(Path.cwd()) not in sys.path:
        sys.path.append(str(Path.cwd()))
    with _loading(name):
        factory = getattr(importlib.import_module(module), attribute)
        seeded = {"seed": seed} if "seed" in inspect.signature(factory).parameters else {}
    check_parameters(parameters, factory, name)
    with _loading(name):
        agent = factory(**seeded, **parameters)
    if not is_agent(agent):
        raise BriscolaError(f"{name} made {quoted(agent)}, which has no choose(views) method")
    return agent


@contextmanager
def noting_traceback() -> Iterator[None]:
    """Give an error that a user's code caused the traceback of that code as a note, which survives pickling."""
    try:
        yield
    except BriscolaError as error:
        if error.__cause__ is not None:
            trace = traceback.TracebackException.from_exception(error.__cause__)
            trace.stack[:] = [frame for frame in trace.stack if not frame.filename.startswith(_OUR_FRAMES)]
            if trace.stack or isinstance(error.__cause__, SyntaxError):
                error.add_note("".join(trace.format()).rstrip())
        raise


@contextmanager
def _loading(name: str) -> Iterator[None]:
    with noting_traceback():
        try:
            yield
        except (Exception, SystemExit) as error:
            raise BriscolaError(f"cannot load the agent {name}: {type(error).__name__}: {error}") from error
