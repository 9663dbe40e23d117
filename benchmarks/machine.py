"""The processor that a benchmark runs on."""

import platform
from pathlib import Path

from skytally.detection.openvino_runtime import usable_cores


def _details() -> dict[str, str]:
    """Only Linux gives them."""
    file = Path("/proc/cpuinfo")
    lines = file.read_text().splitlines() if file.exists() else []
    return {name.strip(): value.strip() for name, _, value in (one.partition(":") for one in lines)}


def has(instructions: str) -> bool:
    return instructions.lower() in _details().get("flags", "")


def processor() -> str:
    """Its name, and the instructions that decide what int8 and bf16 gain."""
    if not (details := _details()):
        return platform.processor()
    sets = [name if has(name) else f"no {name}" for name in ("AVX2", "VNNI", "bf16")]
    name = details.get("model name", platform.machine())
    return f"{name}; cores: {usable_cores()}; {', '.join(sets)}"
