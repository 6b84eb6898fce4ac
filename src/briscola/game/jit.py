"""The `kernel` decorator: Numba compilation with a disk cache that never goes stale.

Numba's own cache misses edits to kernels and constants in other files. Here each module's cache
folder is named by a hash of its source and of every module of ours that it imports.
"""

import hashlib
import os
import re
import tempfile
import threading
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path
from typing import Any, TypeVar

import numba
import numba.extending
import platformdirs

_Function = TypeVar("_Function", bound=Callable[..., Any])
_SOURCE = Path(__file__).parents[2]
_IMPORT = re.compile(rb"^from (briscola\.\w+\.[\w.]+) import", re.MULTILINE)
_configuring = threading.Lock()
_compiler: Any = partial(numba.njit, nogil=True, error_model="numpy", no_cfunc_wrapper=True)

intrinsic: Any = numba.extending.intrinsic
"""Numba's decorator for functions written in LLVM. They are called without their first argument."""


@cache
def cache_root() -> Path | None:
    """The first writable folder for compiled code, or None to compile on every start."""
    chosen = os.environ.get("BRISCOLA_CACHE") or platformdirs.user_cache_dir("briscola")
    user = os.getuid() if hasattr(os, "getuid") else None
    for folder in (Path(chosen), Path(tempfile.gettempdir(), f"briscola-cache-{user}")):
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=folder).close()
        except OSError:
            continue
        if user is None or folder.stat().st_uid == user:  # the cache is code: never run another user's
            return folder
    return None


@cache
def _fingerprint(module: str) -> str:
    path = _SOURCE.joinpath(*module.split(".")).with_suffix(".py")
    source = path.read_bytes() if path.exists() else b""
    imports = "".join(_fingerprint(name.decode()) for name in _IMPORT.findall(source))
    return hashlib.sha256(source + imports.encode()).hexdigest()[:16]


def _cache_folder(module: str) -> Path | None:
    root = cache_root()
    return root and root / f"{module}-{_fingerprint(module)}"


def kernel(function: _Function) -> _Function:
    """Compile `function` on first use. Kernels are serial, release the GIL and check no bounds."""
    folder = _cache_folder(function.__module__)
    with _configuring:
        previous = numba.config.CACHE_DIR  # type: ignore[attr-defined]
        numba.config.CACHE_DIR = str(folder or previous)  # type: ignore[attr-defined]
        try:
            return _compiler(cache=folder is not None)(function)
        finally:
            numba.config.CACHE_DIR = previous  # type: ignore[attr-defined]
