"""What the tiler needs from a model. Making one is cheap: it loads its network at first use."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from skytally.domain.arrays import Floats, Indices, Mask, Pixels
from skytally.domain.outlines import Rays


@dataclass(frozen=True)
class ModelIdentity:
    """Goes into provenance and into the key of stored results."""

    weights: str
    revision: str
    """Changes whenever the weights do: a hub commit or a hash of the files."""
    precision: str
    device: str = "cpu"


@dataclass(frozen=True)
class DetectorProfile:
    """A detector's classes and default settings."""

    labels: tuple[str, ...]
    gsd_m: float | None
    """The ground size it was trained at. None: images are never rescaled for it."""
    patch_size: int
    """The window's side, in pixels of ``gsd_m``."""
    patch_overlap: float
    iou_threshold: float
    min_score: float
    score_floor: float
    resizes_windows: bool
    """The network scales each window to a fixed size, so the patch size sets the view."""
    coarsest_gsd_m: float | None = None
    """Detection is skipped on coarser images, and carries a warning from half of this."""
    zoom: float = 1.0
    """How much its training images were enlarged. So is any image whose scale cannot be used."""
    window_iou: float | None = None
    """The overlap at which it suppresses boxes within a window, if it does."""
    points: bool = False
    """Its boxes serve only to join the windows; their centres are the result."""
    small_patch: int | None = None
    """The patch size for small images, if it takes more care over smaller windows."""
    overlap_px: int | None = None
    """An overlap in its own pixels, whatever the patch size, in place of ``patch_overlap``."""
    capped: bool = False
    """It keeps only so many candidates in a window."""
    sure_score: float = 0
    """A box that scores less may be bare ground, so it is never called dead."""


class WindowBoxes(NamedTuple):
    boxes: Floats
    """N x 4, in the pixels of the window as it was handed over."""
    scores: Floats
    classes: Indices
    """Positions in the profile's ``labels``."""
    rays: Rays | None = None
    canopy: Mask | None = None
    """Equal cells that together span the window."""

    def only(self, rows: Mask | Indices) -> WindowBoxes:
        rays = None if self.rays is None else self.rays[rows]
        return WindowBoxes(
            self.boxes[rows], self.scores[rows], self.classes[rows], rays, self.canopy
        )

    @classmethod
    def joined(cls, parts: Sequence[WindowBoxes]) -> WindowBoxes:
        """Without their canopies. A part with no boxes need have no rays."""
        boxes, scores, classes, rays, _ = zip(*parts, strict=True)
        outlined = [one for one in rays if one is not None]
        every = cls(*map(np.concatenate, (boxes, scores, classes)))
        return every._replace(rays=np.concatenate(outlined) if outlined else None)

    def packed(self) -> NDArray[Any]:
        """As one record, for the store and for a cluster's messages."""
        parts = {name: part for name, part in self._asdict().items() if part is not None}
        return np.array([tuple(parts.values())], [(n, p.dtype, p.shape) for n, p in parts.items()])

    @classmethod
    def unpacked(cls, record: NDArray[Any]) -> WindowBoxes:
        return cls(**{name: record[name][0] for name in record.dtype.names or ()})


class DetectionModel(Protocol):
    @property
    def identity(self) -> ModelIdentity: ...

    @property
    def caveats(self) -> tuple[str, ...]:
        """Sentences for each answer that rests on this model, such as why it is a fallback."""

    @property
    def batch_size(self) -> int:
        """How many inputs it wants in one call."""

    @property
    def concurrency(self) -> int:
        """How many threads should call it at once."""


class Detector(DetectionModel, Protocol):
    @property
    def profile(self) -> DetectorProfile: ...

    def detect(self, windows: Sequence[Pixels]) -> list[WindowBoxes]:
        """Boxes down to the score floor for each window. Windows of one run have one shape."""


class HealthClassifier(DetectionModel, Protocol):
    def crop_box(self, boxes: Floats, gsd_m: float | None) -> Floats:
        """The part of the image it wants to see for each crown; the caller clips it."""

    def dead_margins(self, crops: Sequence[Pixels]) -> Floats:
        """Logits, which are positive for a dead crown. Crops come in any size."""

    @property
    def unsure_margin(self) -> float:
        """How far under 0 a margin must be for the crown to be called alive."""
