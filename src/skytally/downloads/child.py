"""Runs a long job apart: in a child process, which can be stopped at any moment, or a thread.

A conversion also takes several times the memory that running does, and a child gives it all back.
"""

from __future__ import annotations

import json
import logging
import os
import pkgutil
import subprocess
import sys
import tempfile
import threading
from collections.abc import Callable, Generator
from concurrent.futures import Future
from pathlib import Path
from typing import TypeVar

from skytally.domain.events import Progress
from skytally.downloads.telemetry import TELEMETRY_OFF

log = logging.getLogger(__name__)

T = TypeVar("T")

POLL_S = 0.25
"""The longest that a wait goes without reporting progress, which is when it can be stopped."""


def in_child(
    progress: Callable[[], Progress], job: Callable[..., None], *arguments: object
) -> Generator[Progress, None, None]:
    """Calls a module's function with JSON arguments. Closing the generator kills the child.

    A failure is a ``ChildProcessError`` that holds the cause in one line.
    """
    # -P keeps the working folder, which may hold anything, off the import path.
    command = [sys.executable, "-P", "-m", __name__, f"{job.__module__}:{job.__name__}"]
    quiet = {**TELEMETRY_OFF, "HF_HUB_DISABLE_PROGRESS_BARS": "1"}
    with tempfile.TemporaryDirectory(prefix="skytally-") as scratch:
        with Path(scratch, "errors").open("wb") as errors:
            process = subprocess.Popen(
                [*command, *map(json.dumps, arguments)],
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                stderr=errors,
                env={**os.environ, **quiet, "TMPDIR": scratch, "PYTHONIOENCODING": "utf-8"},
            )
        try:
            while process.returncode is None:
                try:
                    process.wait(POLL_S)
                except subprocess.TimeoutExpired:
                    yield progress()
        finally:
            process.kill()
            process.wait()
        said = Path(scratch, "errors").read_text("utf-8", "replace").strip()
    if process.returncode < 0:
        raise ChildProcessError("the system ended it, perhaps for lack of memory")
    if process.returncode:
        log.debug("%s", said)
        raise ChildProcessError(said.rpartition("\n")[2].rstrip(".")[:300] or "no cause was given")


def in_background(job: Callable[[], T]) -> Future[T]:
    """A daemon, unlike a pool's worker, lets a command end without waiting for a server."""
    future: Future[T] = Future()

    def work() -> None:
        try:
            future.set_result(job())
        except Exception as error:
            future.set_exception(error)

    threading.Thread(target=work, daemon=True).start()
    return future


def first_line(error: Exception) -> str:
    return str(error).strip().partition("\n")[0].rstrip(".") or type(error).__name__


if __name__ == "__main__":
    try:
        pkgutil.resolve_name(sys.argv[1])(*map(json.loads, sys.argv[2:]))
    except Exception as error:
        sys.exit(f"\n{first_line(error)}")
