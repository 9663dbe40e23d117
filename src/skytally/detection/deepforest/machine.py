"""Tells one machine from another, cheaply, for homes that are shared or copied."""

import platform
from importlib.metadata import version
from pathlib import Path

_TRAITS = ("model name", "flags", "Features", "CPU part")


def fingerprint(library: str) -> tuple[str, ...]:
    """The processor and the installed version of a library, which is not imported."""
    try:
        first_core = Path("/proc/cpuinfo").read_text().split("\n\n")[0]
        processor = [line for line in first_core.splitlines() if line.startswith(_TRAITS)]
    except OSError:
        processor = [platform.processor(), platform.node()]
    return (library, version(library), platform.machine(), *processor)
