"""What a runtime does with a checkpoint. The rest of detection is the same on every device."""

from __future__ import annotations

import platform
from collections.abc import Callable, Sequence
from importlib.metadata import version
from pathlib import Path
from typing import NamedTuple, Protocol

from skytally.detection.deepforest.checkpoint import Checkpoint
from skytally.detection.deepforest.config import ClassifierConfig, DetectorConfig
from skytally.domain.arrays import Floats, Indices, Pixels
from skytally.errors import SkytallyError

_TRAITS = ("model name", "flags", "Features", "CPU part")


class PrecisionOverflowError(SkytallyError):
    """A network's values outgrew the precision that it was run in."""


class Candidates(NamedTuple):
    """One row for each pair of anchor and class that scores above the floor."""

    anchors: Indices
    classes: Indices
    scores: Floats
    offsets: Floats


class RetinaNet(Protocol):
    def __call__(
        self, windows: Sequence[Pixels], floor: float, *, capped: bool = False
    ) -> list[Candidates]:
        """Safe to call from several threads.

        If ``capped``, it may leave out the candidates that DeepForest's cap on each level drops.
        """


CropNet = Callable[[Sequence[Pixels]], Floats]
"""Gives a row of logits for each crop. Safe to call from several threads."""


class Runtime(Protocol):
    """Making one imports no numerical library."""

    @property
    def device(self) -> str: ...

    @property
    def fingerprint(self) -> tuple[str, ...]:
        """Changes with the hardware or the library, as speed and rounding may."""

    @property
    def batch_size(self) -> int: ...

    @property
    def concurrency(self) -> int: ...

    def precisions(self) -> tuple[str, ...]:
        """Those that this device really computes in."""

    def retinanet(self, checkpoint: Checkpoint[DetectorConfig], precision: str) -> RetinaNet: ...

    def crop_net(self, checkpoint: Checkpoint[ClassifierConfig], precision: str) -> CropNet: ...


def fingerprint(library: str) -> tuple[str, ...]:
    """Tells one machine from another, for homes that are shared. The library is not imported."""
    try:
        first_core = Path("/proc/cpuinfo").read_text().split("\n\n")[0]
        processor = [line for line in first_core.splitlines() if line.startswith(_TRAITS)]
    except OSError:
        processor = [platform.processor(), platform.node()]
    return (library, version(library), platform.machine(), *processor)
