"""The `kernel` decorator: Numba compilation with a disk cache that never goes stale.

Numba's own cache misses edits to kernels and constants in other files. Here each module's cache
folder is named by a hash of its source and of every module of ours that it imports. The cache only
saves time: a file that is damaged, or cannot be written, means compiling again.
"""

import hashlib
import os
import re
import tempfile
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import cache, partial
from pathlib import Path
from typing import Any, TypeVar

import numba
import numba.extending
import platformdirs
from numba.core.caching import FunctionCache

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


class _ForgivingCache(FunctionCache):
    """Numba's cache of one function, which would otherwise let any fault in its files end the program."""

    def load_overload(self, sig: Any, target_context: Any) -> Any:
        try:
            return super().load_overload(sig, target_context)
        except Exception:  # unpickling a damaged file can raise anything
            with suppress(OSError):
                self.flush()
            return None

    def save_overload(self, sig: Any, data: Any) -> None:
        with suppress(Exception):  # saving reads the index too, which may be damaged and read-only
            super().save_overload(sig, data)


def _cache_in(folder: Path, function: Callable[..., Any]) -> _ForgivingCache:
    """Raises RuntimeError if the folder is not writable: Numba's other places would not notice an edit."""
    config: Any = numba.config
    with _configuring:
        previous = config.CACHE_DIR, config.CACHE_LOCATOR_CLASSES
        config.CACHE_DIR, config.CACHE_LOCATOR_CLASSES = str(folder), "UserProvidedCacheLocator"
        try:
            return _ForgivingCache(function)
        finally:
            config.CACHE_DIR, config.CACHE_LOCATOR_CLASSES = previous


def kernel(function: _Function) -> _Function:
    """Compile `function` on first use. Kernels are serial, release the GIL and check no bounds."""
    return _cached(_compiler(function), function)


def inlined(function: _Function) -> _Function:
    """A kernel that is always compiled into its callers, which then pay only for the parts that they use."""
    return _cached(_compiler(function, forceinline=True), function)


def helper(function: _Function) -> _Function:
    """A small function for kernels to call. Python runs it uncompiled, which spares most of the time to compile it."""
    return numba.extending.register_jitable(error_model="numpy")(function)


def _cached(compiled: Any, function: _Function) -> _Function:
    module = function.__module__
    if root := cache_root():
        with suppress(RuntimeError):
            compiled._cache = _cache_in(root / f"{module}-{_fingerprint(module)}", function)
    return compiled
