"""How a turn gets the boxes of one class, whether imported, stored or newly detected."""

from __future__ import annotations

from collections.abc import Generator, Mapping
from dataclasses import dataclass, field
from typing import Protocol

import numpy as np
from shapely import Geometry

from skytally.domain.arrays import Floats, Mask
from skytally.domain.canopy import Canopy
from skytally.domain.change import Change
from skytally.domain.detections import Detections
from skytally.domain.events import Progress
from skytally.domain.provenance import LayerProvenance, LayersProvenance, min_score_of
from skytally.domain.sample import Check
from skytally.domain.scene import Scene
from skytally.domain.window import Window


@dataclass(frozen=True)
class Need:
    """What a question needs to know about one class."""

    label: str
    health: bool = False
    area: Geometry | None = None
    """Only boxes that touch this shape, in pixels, matter. None is the whole image."""
    settings: Mapping[str, float] = field(default_factory=dict)
    """Overrides of ``patch_size``, ``patch_overlap``, ``iou_threshold`` or ``min_score``."""
    raw: bool = False
    """Without people's corrections."""
    stored_only: bool = False
    """Raise ``NotFoundYetError`` rather than download or run a model."""
    compared: bool = False
    """With its ``change`` since the earlier image, if one was given."""
    estimated: bool = True
    """Progress may carry a running estimate of the count."""


class NotFoundYetError(Exception):
    """Only a model could give these boxes or their health, and the need was for stored ones."""


class HeightGrid(Protocol):
    """Heights above the ground in metres, on cells of their own."""

    def lower_than(self, height: float, window: Window) -> Mask: ...

    def to_cells(self, pixels: Floats) -> Floats: ...

    def to_pixels(self, cells: Floats) -> Floats: ...


@dataclass(frozen=True)
class Layer:
    """The boxes of one class, down to the score floor."""

    label: str
    detections: Detections
    provenance: LayerProvenance
    score_floor: float | None = None
    """Nothing below this was kept, so a question that reaches under it needs a caveat."""
    caveats: tuple[str, ...] = ()
    """For every answer that uses this layer."""
    health_caveats: tuple[str, ...] = ()
    """For answers that use its health."""
    raw: Layer | None = None
    """The layer before people's corrections, if it has any."""
    check: Check | None = None
    """The sample of cells that has been drawn for this class, if one has."""
    proviso: str = ""
    """A sentence without which a figure would mislead, so it goes in the answer's text."""
    canopy: Canopy | None = None
    """From a detector that has a mask."""
    change: Change | None = None
    heights: tuple[HeightGrid, float] | None = None
    """The height model, and the height at which canopy starts."""
    dropped: Detections | None = None
    """The detector's boxes that would have counted, but are lower than that."""

    @property
    def min_score(self) -> float | None:
        """The threshold for a question that names no score. None: every box counts."""
        return min_score_of(self.provenance)

    @property
    def counted(self) -> Detections:
        if self.min_score is None:
            return self.detections
        return self.detections[passes(self.detections, self.min_score)]


def passes(boxes: Detections, min_score: float) -> Mask:
    """A box that a person drew has no score, and passes."""
    return ~(boxes.scores < min_score)


def counted(boxes: Detections, layers: LayersProvenance) -> Mask:
    """Which boxes pass the score threshold of their class, given each class's provenance."""
    passing = np.ones(len(boxes), dtype=bool)
    for label, provenance in layers.items():
        if (min_score := min_score_of(provenance)) is not None:
            passing &= (boxes.labels != label) | passes(boxes, min_score)
    return passing


class BoxSource(Protocol):
    detects: bool
    """Its boxes come from a detector, so the image must suit one."""

    @property
    def labels(self) -> tuple[str, ...]:
        """The classes worth asking for. Cheap: it loads no model and calls no hub."""

    def fetch(self, scene: Scene, need: Need) -> Generator[Progress, None, Layer]:
        """Report progress, then return the layer.

        Raises WeightsUnavailableError when the class was never looked for and cannot be, and
        UnsuitableImageError when detection is skipped. Health that cannot be had stays empty,
        and ``health_caveats`` says why.
        """
