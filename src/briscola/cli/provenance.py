"""What every `--json` result says of how it was made, so that it can be cited and made again."""

import re
import shlex
from contextvars import ContextVar
from pathlib import Path
from typing import Any

import briscola

arguments: ContextVar[list[str]] = ContextVar("arguments")
"""Those of the running command."""
_PASSWORD = re.compile(r"(://[^:/]*:).*(?=@)|([?&]\w*password=)[^&]*")
"""In a database's URL. Results get published."""


def provenance() -> dict[str, Any]:
    from briscola.net.modelfile import models_read

    models = sorted({(_shown(path), digest) for path, digest in models_read})
    return {
        "release": briscola.__version__,
        "command": shlex.join(["briscola", *(_PASSWORD.sub(r"\1\2***", word) for word in arguments.get([]))]),
        "models": [{"file": file, "sha256": digest} for file, digest in models],
    }


def _shown(path: Path) -> str:
    """A shipped file is named from the package, and the user's from the current folder if it lies there."""
    package = Path(briscola.__file__).parent
    if path.is_relative_to(package):
        return path.relative_to(package.parent).as_posix()
    return (path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path).as_posix()
