"""The optional packages, and anything else that is too large to download without leave.

    extras.require("torch", "Training")

That returns once the extra is there, or raises with the command that would install it. Only a
command line that has named an ``Attendant`` is ever asked, and only ``./run``'s own environment is
ever changed.
"""

from __future__ import annotations

import importlib
import json
import os
import shlex
import subprocess
import sys
import tomllib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any, NamedTuple, Protocol
from urllib.parse import urlsplit

from skytally.errors import SkytallyError

_ASK_FROM_MEGABYTES = 1000


class Attendant(Protocol):
    def agrees(self, question: str) -> bool:
        """False, at once, if nobody is there to answer."""

    def runs(self, line: Sequence[str]) -> bool:
        """Whether the program succeeded."""


class Weights(NamedTuple):
    """A download that the user has not asked for, and the role that ``models pull`` knows it by."""

    megabytes: int
    role: str


_attendant: ContextVar[Attendant | None] = ContextVar("attendant", default=None)


@contextmanager
def attended_by(attendant: Attendant) -> Iterator[None]:
    token = _attendant.set(attendant)
    try:
        yield
    finally:
        _attendant.reset(token)


def installed(extra: str) -> bool:
    return all(map(find_spec, _table()["extras"][extra]["modules"]))


def declined() -> bool:
    return _chosen() == ["none"]


def require(
    extra: str,
    needed_by: str,
    error: type[SkytallyError] = SkytallyError,
    weights: Weights | None = None,
) -> None:
    """Installs the extra if that is allowed. One yes also covers the ``weights``."""
    missing = not installed(extra)
    if not (missing or weights):
        return
    wants, commands, megabytes = [], [], _megabytes(extra)
    if missing:
        wants.append(f"the {extra} extra ({_size(megabytes)})")
        commands.append(install_command(extra))
    if weights:
        wants.append(f"its weights ({weights.megabytes / 1000:.1f} GB)")
        commands.append(_quoted([*(_script() or ["skytally"]), "models", "pull", weights.role]))
    need = f"{needed_by} needs {' and '.join(wants)}."
    attendant, launcher = _attendant.get(), _launcher()
    possible = not missing or (launcher and not declined())
    allowed = not weights and (megabytes < _ASK_FROM_MEGABYTES or extra in _chosen())
    if not (attendant and possible and (allowed or attendant.agrees(f"{need} Download now?"))):
        raise error(f"{need} Run {', then '.join(f'`{line}`' for line in commands)}.")
    if missing:
        succeeded = attendant.runs([sys.executable, str(launcher), "install", extra])
        importlib.invalidate_caches()
        if not (succeeded and installed(extra)):
            raise error(f"{need} It could not be installed. To try again, run `{commands[0]}`.")


def install_command(extra: str) -> str:
    """For the way that this copy was installed. It never goes by name, which no index has."""
    if script := _script():
        return _quoted([*script, "install", extra])
    prefix = Path(sys.prefix)
    # These two make the environment anew, so they must be told what it has already.
    every = ",".join(name for name in _table()["extras"] if name == extra or installed(name))
    if (prefix / "pipx_metadata.json").is_file():
        return _quoted(["pipx", "install", "--force", *_requirement(every)])
    if (prefix / "uv-receipt.toml").is_file():
        return _quoted(["uv", "tool", "install", *_requirement(every)])
    if find_spec("pip"):
        return _quoted([sys.executable, "-m", "pip", "install", *_requirement(extra)])
    return _quoted(["uv", "pip", "install", "--python", sys.executable, *_requirement(extra)])


def _requirement(extras: str) -> list[str]:
    """From the folder, wheel or commit that the installer recorded; else from a clone."""
    from importlib.metadata import distributions
    from urllib.request import url2pathname

    records = (one.read_text("direct_url.json") for one in distributions(name="skytally"))
    origin = json.loads(next(records, None) or "{}")
    if vcs := origin.get("vcs_info"):
        return [f"skytally[{extras}] @ {vcs['vcs']}+{origin['url']}@{vcs['commit_id']}"]
    address = urlsplit(origin.get("url", "file:."))
    if address.scheme != "file":
        return [f"skytally[{extras}] @ {origin['url']}"]
    path = url2pathname(address.path)
    editable = ["-e"] if origin.get("dir_info", {}).get("editable") else []
    return [*editable, f"{path if Path(path).exists() else '.'}[{extras}]"]


def _launcher() -> Path | None:
    """The ``run`` that made this environment."""
    prefix = Path(sys.prefix)
    script = prefix.parent / "run"
    return script if (prefix / "installed.txt").is_file() and script.is_file() else None


def _script() -> list[str]:
    """How to type that from here."""
    if (launcher := _launcher()) is None:
        return []
    here = launcher.parent == Path.cwd()
    if os.name == "nt":
        return ["py", "run" if here else str(launcher)]
    return ["./run" if here else str(launcher)]


def _quoted(line: Sequence[str]) -> str:
    return subprocess.list2cmdline(line) if os.name == "nt" else shlex.join(line)


def _chosen() -> list[str]:
    return os.environ.get("SKYTALLY_EXTRAS", "").replace(",", " ").split()


def _megabytes(extra: str) -> int:
    entry = _table()["extras"][extra]
    with_pytorch = "torch" in entry["modules"] and not find_spec("torch")
    return int(entry["megabytes"] + with_pytorch * _table()["pytorch_megabytes"])


def _size(megabytes: int) -> str:
    if megabytes < _ASK_FROM_MEGABYTES:
        return f"about {megabytes} MB"
    return f"up to {megabytes / 1000:.1f} GB, most of it PyTorch"


@cache
def _table() -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
