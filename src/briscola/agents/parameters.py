"""The parameters in an agent's name, as in `pimc(worlds=200)`. They are read as literals, and nothing is evaluated."""

import ast
import inspect
import re
from collections.abc import Callable, Mapping
from typing import Any

from briscola.game.errors import BriscolaError, quoted

MAX_LENGTH = 1000
"""Of the text in the brackets."""

STRING = r"""(?:"(?:[^"\\]|\\.)*+"|'(?:[^'\\]|\\.)*+')"""
_WITH_PARAMETERS = re.compile(rf"([\w.: -]++)\(((?:{STRING}|[^@])*+)(@.*)?", re.DOTALL)
_WANTED = {"bool_type": "True or False", "int_type": "a whole number", "float_type": "a number", "string_type": "text"}
"""By the kind of pydantic's error."""


def split_parameters(name: str) -> tuple[str, dict[str, Any]]:
    """The name without its brackets, and what they held: `search(a=1)@file` gives `search@file` and `{"a": 1}`."""
    if not (match := _WITH_PARAMETERS.fullmatch(name)):
        return name, {}
    agent, listed, model = match[1].strip(), match[2].rstrip(), match[3] or ""
    if len(listed) > MAX_LENGTH:
        raise BriscolaError(f"the parameters of {agent} are too long: the limit is {MAX_LENGTH:,} characters")
    try:
        call = ast.parse(f"agent({listed}", mode="eval").body
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        call = None
    if not isinstance(call, ast.Call) or not isinstance(call.func, ast.Name) or call.args:
        raise BriscolaError(f"cannot read {quoted(name)}: write parameters as in {agent}(name=1, other='text')")
    parameters = {keyword.arg or "**": _literal(keyword, agent) for keyword in call.keywords}
    if len(parameters) < len(call.keywords):
        raise BriscolaError(f"{quoted(name)} gives a parameter twice")
    return agent + model, parameters


def check_parameters(parameters: Mapping[str, Any], maker: Callable[..., Any] | None, agent: str) -> None:
    """Refuse a parameter that `maker` does not take, or whose value is not of the plain type that it declares."""
    if "seed" in parameters:
        raise BriscolaError(f"{agent} gets its seed from the run: give --seed, or load_agent(name, seed)")
    declared = inspect.signature(maker).parameters.values() if maker else ()
    known = {one.name: one for one in declared if one.kind in (one.POSITIONAL_OR_KEYWORD, one.KEYWORD_ONLY)}
    known.pop("seed", None)
    for name, value in parameters.items():
        if name in known:
            _check_type(value, known[name].annotation, f"{name} of {agent}")
        elif not any(one.kind == one.VAR_KEYWORD for one in declared):
            raise BriscolaError(f"{agent} has no parameter {quoted(name)}: it takes {', '.join(known) or 'none'}")


def _literal(keyword: ast.keyword, agent: str) -> Any:
    if keyword.arg is None:
        raise BriscolaError(f"each parameter of {agent} needs a name, as in {agent}(name=1)")
    try:
        return ast.literal_eval(keyword.value)
    except (ValueError, TypeError, RecursionError, OverflowError):
        raise BriscolaError(
            f"{keyword.arg} of {agent} must be a literal, such as 2, True or 'text' in quotes: nothing is evaluated"
        ) from None


def _check_type(value: object, annotation: Any, what: str) -> None:
    """Only plain types are enforced. No literal is a `Path`, say, so a factory that declares one is given text."""
    from pydantic import TypeAdapter, ValidationError  # slow to import, and most names have no parameters

    try:
        TypeAdapter(annotation).validate_python(value, strict=True)
    except ValidationError as error:
        wanted = [_WANTED.get(fault["type"], "") if fault["input"] is value else "" for fault in error.errors()]
        if all(wanted):
            raise BriscolaError(f"{what} must be {' or '.join(wanted)}, not {quoted(value)}") from None
    except Exception:  # an annotation may be anything, or absent
        return
