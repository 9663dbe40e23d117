"""Runs a taught model: a few linear filters on the maps of the bundled feature network."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np
import safetensors.numpy

from skytally.detection.detector import ModelIdentity, WindowBoxes
from skytally.detection.features import (
    ANIMAL_PX,
    GRID_PX,
    LEVELS,
    Filters,
    Maps,
    Values,
    feature_maps,
    filtered,
    filtered_at,
    network_revision,
)
from skytally.detection.manifest import (
    FILTERS_FILE,
    TRAINED,
    PeakRule,
    SmallFolder,
    changed_model,
    weights_revision,
)
from skytally.detection.openvino_runtime import stream_count
from skytally.domain.arrays import Floats, Pixels
from skytally.errors import InputError

MIN_SCORE = 0.5
_STEEPNESS = 5.0
_WEAKEST = 0.5
"""No peak under this share of the threshold would reach the score floor."""
_BLUR_CELLS = 1.2
_APART_CELLS = 3


@dataclass(frozen=True)
class Linear:
    filters: Filters
    bias: Values

    def at(self, maps: Maps, points: Floats) -> Values:
        return filtered_at(maps, self.filters, points) + self.bias

    def everywhere(self, maps: Maps, width: int, height: int) -> Values:
        return filtered(maps, self.filters, width, height) + self.bias

    def __truediv__(self, divisor: float) -> Linear:
        return Linear([level / np.float32(divisor) for level in self.filters], self.bias / divisor)

    def tensors(self, name: str) -> dict[str, Values]:
        named = {f"{name}.{at}": level for at, level in enumerate(self.filters)}
        named[f"{name}.bias"] = self.bias
        return {key: np.ascontiguousarray(values, np.float32) for key, values in named.items()}

    @classmethod
    def named(cls, name: str, tensors: dict[str, Values]) -> Linear:
        return cls([tensors[f"{name}.{at}"] for at in range(len(LEVELS))], tensors[f"{name}.bias"])


@dataclass(frozen=True)
class Heads:
    centre: Linear
    """Peaks at each animal's centre, and is 1 at the threshold."""
    kind: Linear
    """An output for each class; the highest wins."""
    sides: Linear
    """The logarithms of a box's width and height over ``ANIMAL_PX``."""

    def write(self, folder: Path) -> None:
        parts = (head.tensors(name) for name, head in vars(self).items())
        tensors = {key: values for part in parts for key, values in part.items()}
        (folder / FILTERS_FILE).write_bytes(safetensors.numpy.save(tensors))

    @classmethod
    def read(cls, folder: Path) -> Heads:
        tensors = safetensors.numpy.load((folder / FILTERS_FILE).read_bytes())
        return cls(*(Linear.named(name, tensors) for name in ("centre", "kind", "sides")))


class TaughtDetector:
    batch_size = 1

    def __init__(self, found: SmallFolder, labels: tuple[str, ...]) -> None:
        """``labels`` are the user's names for its classes."""
        self._found = found
        self.manifest = found.manifest.model_copy(update={"labels": labels})
        if self.manifest.features != network_revision():
            raise InputError(
                f"The model {found.folder} was taught on a feature network that this Skytally "
                "does not have. Upgrade Skytally, or teach it again."
            )
        self.identity = ModelIdentity(
            f"taught/{found.folder.resolve().name}", found.revision, "f32"
        )
        self.profile = self.manifest.profile
        self.caveats = self.manifest.limits or ()
        self.concurrency = stream_count()

    def detect(self, windows: Sequence[Pixels]) -> list[WindowBoxes]:
        return [self._detect(window) for window in windows]

    def heat(self, window: Pixels, maps: Maps | None = None) -> Values:
        """The centre filter's map, which is 1 at the threshold."""
        height, width = window.shape[:2]
        return self._heads.centre.everywhere(maps or feature_maps(window), width, height)[..., 0]

    def _detect(self, window: Pixels) -> WindowBoxes:
        maps = feature_maps(window)
        centres, heights = peaks(self.heat(window, maps), _WEAKEST, self.manifest.peak_rule)
        scores = 1 / (1 + np.exp(-_STEEPNESS * (heights - 1)))
        kept = scores >= self.profile.score_floor
        centres = centres[kept]
        half = ANIMAL_PX / 2 * np.exp(self._heads.sides.at(maps, centres).clip(-1.2, 1.4))
        classes = self._heads.kind.at(maps, centres).argmax(axis=1)
        return WindowBoxes(np.hstack([centres - half, centres + half]), scores[kept], classes)

    @cached_property
    def _heads(self) -> Heads:
        folder = self._found.folder
        if weights_revision(folder, TRAINED) != self.manifest.revision:
            raise changed_model(folder)
        return Heads.read(folder)


def peaks(heat: Values, lowest: float, rule: PeakRule) -> tuple[Floats, Floats]:
    """The local maxima of a filter's map: their places in pixels, and their heights."""
    from scipy import ndimage

    sharp = heat + rule.sharpening * (
        heat - ndimage.gaussian_filter(heat, _BLUR_CELLS, mode="nearest")
    )
    highest = ndimage.maximum_filter(sharp, _APART_CELLS, mode="nearest")
    if not rule.at_edge:
        highest[[0, -1]] = highest[:, [0, -1]] = np.inf
    rows, columns = np.nonzero((sharp == highest) & (heat >= lowest))
    framed, top = np.pad(sharp, 1, "edge").astype(float), sharp[rows, columns].astype(float)

    def offset(before: Floats, after: Floats) -> Floats:
        """Of the top of the parabola through three cells."""
        shift: Floats = (after - before) / np.maximum(2 * (2 * top - before - after), 1e-9)
        return shift

    x = columns + offset(framed[rows + 1, columns], framed[rows + 1, columns + 2])
    y = rows + offset(framed[rows, columns + 1], framed[rows + 2, columns + 1])
    return (np.column_stack([x, y]) + 0.5) * GRID_PX, heat[rows, columns].astype(float)
