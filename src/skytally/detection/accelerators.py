"""What PyTorch can do with this machine's GPU: an NVIDIA card (``cuda``) or Apple's (``mps``).

Apple's is not a small NVIDIA card: it has no memory of its own, and no bf16 that can be relied on.
"""

from __future__ import annotations

import platform
import shutil
import sys

_CARD_SHARE = 0.75
_SHARED_MEMORY_SHARE = 0.5


def likely_device() -> str | None:
    """A guess that costs nothing; asking PyTorch takes seconds."""
    if sys.platform == "darwin" and platform.machine() == "arm64":
        return "mps"
    return "cuda" if shutil.which("nvidia-smi") else None


def usable_precisions(device: str) -> tuple[str, ...]:
    """Empty if PyTorch cannot use the device.

    bf16 is emulated on NVIDIA's cards before Ampere, and on the M1 and M2. PyTorch can tell only
    the first.
    """
    import torch

    if device == "cuda" and torch.cuda.is_available():
        native_bf16 = torch.cuda.is_bf16_supported(including_emulation=False)
        return ("f16", "bf16", "f32") if native_bf16 else ("f16", "f32")
    if device == "cpu" or (device == "mps" and torch.backends.mps.is_available()):
        return ("f16", "f32")
    return ()


def room_for_weights(device: str) -> float:
    """In bytes, on a usable GPU. Apple's shares its memory with every program, and then swaps."""
    import psutil
    import torch

    if device == "cuda":
        return float(_CARD_SHARE * torch.cuda.get_device_properties(0).total_memory)
    shared = _SHARED_MEMORY_SHARE * psutil.virtual_memory().total
    return float(min(shared, torch.mps.recommended_max_memory()))
