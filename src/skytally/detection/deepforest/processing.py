"""Pixels into a network's input, and its output into boxes, exactly as DeepForest does both."""

from __future__ import annotations

import math
from dataclasses import dataclass

import numpy as np
from PIL import Image

from skytally.detection.deepforest.config import ClassifierConfig, DetectorConfig
from skytally.detection.deepforest.layout import ANCHORS
from skytally.detection.deepforest.runtime import Candidates
from skytally.detection.detector import WindowBoxes
from skytally.domain.arrays import Floats, Indices, Pixels
from skytally.geometry.boxes import areas, suppress

_LARGEST_GROWTH = math.log(1000 / 16)
WINDOW_IOU = 0.05
"""The overlap above which DeepForest suppresses a box within a window."""


@dataclass(frozen=True)
class Framing:
    """How a window lies in RetinaNet's input, and where each anchor box lies in the window.

    Each size is a height and a width. The rounding is torchvision's throughout.
    """

    window: tuple[int, int]
    resized: tuple[int, int]

    @classmethod
    def of(cls, shape: tuple[int, ...], config: DetectorConfig) -> Framing:
        height, width = shape[:2]
        zoom = min(config.min_size / min(height, width), config.max_size / max(height, width))
        return cls((height, width), (max(int(height * zoom), 1), max(int(width * zoom), 1)))

    @property
    def padded(self) -> tuple[int, int]:
        return 32 * math.ceil(self.resized[0] / 32), 32 * math.ceil(self.resized[1] / 32)

    @property
    def grids(self) -> list[tuple[int, int]]:
        """Rows and columns of cells at each level of the pyramid, finest first."""
        height, width = self.padded
        return [
            (math.ceil(height / step), math.ceil(width / step)) for step in (8, 16, 32, 64, 128)
        ]

    def levels(self, anchors: Indices) -> Indices:
        """Anchors are numbered by level, then row, then column, then shape."""
        return np.searchsorted(self._first_cells, anchors // ANCHORS, side="right") - 1

    def best(self, anchors: Indices, scores: Floats, most: int | None) -> Indices:
        """The rows of each level's best candidates, by level and then by falling score."""
        rows = np.argsort(-scores, kind="stable")
        levels = self.levels(anchors[rows])
        return np.concatenate([rows[levels == level][:most] for level in range(len(self.grids))])

    def boxes(self, anchors: Indices, offsets: Floats) -> Floats:
        """The anchors moved and stretched by the box head's offsets, in the window's pixels."""
        levels = self.levels(anchors)
        grids = np.array(self.grids)
        row, column = np.divmod(anchors // ANCHORS - self._first_cells[levels], grids[levels, 1])
        # Whole-number strides: 61 and 114 on the top levels at 800 px, not 64 and 128.
        strides = (np.array(self.padded) // grids)[levels, ::-1]
        sides = _anchor_sides()[levels, anchors % ANCHORS]
        centres = np.stack([column, row], axis=1) * strides + offsets[:, :2] * sides
        reach = np.exp(np.minimum(offsets[:, 2:], _LARGEST_GROWTH)) * sides / 2
        limits = np.tile(self.resized[::-1], 2)
        clipped = np.clip(np.hstack([centres - reach, centres + reach]), 0, limits)
        # In float32, as torchvision does it, so that a box on the edge truncates to the same pixel.
        back = np.tile(self.window[::-1], 2).astype(np.float32) / limits.astype(np.float32)
        boxes: Floats = clipped.astype(np.float32) * back
        return boxes

    @property
    def _first_cells(self) -> Indices:
        return np.cumsum([0, *(rows * columns for rows, columns in self.grids[:-1])])


def _anchor_sides() -> Floats:
    """Width and height, by level and shape: three aspect ratios of three sizes."""
    sizes = np.floor(np.outer([32, 64, 128, 256, 512], 2 ** (np.arange(3) / 3)))
    tall = np.sqrt([0.5, 1, 2])
    sides = sizes[:, None, :, None] * np.stack([1 / tall, tall], axis=1)[None, :, None, :]
    even: Floats = 2 * np.round(sides.reshape(5, ANCHORS, 2) / 2)
    return even


def window_picture(window: Pixels, config: DetectorConfig) -> Floats:
    """RetinaNet's input: 1 x 3 x height x width, padded with zeros."""
    framing = Framing.of(window.shape, config)
    height, width = framing.resized
    bands = _normalised(window, config.image_mean, config.image_std)
    picture = np.zeros((1, 3, *framing.padded), np.float32)
    picture[0, :, :height, :width] = _stretched(_stretched(bands, width, 2), height, 1)
    return picture


def crop_picture(crop: Pixels, config: ClassifierConfig) -> Floats:
    """1 x 3 x height x width. Crops, unlike windows, are antialiased when they shrink."""
    bands = _normalised(crop, config.normalize.mean, config.normalize.std)
    height, width = config.resize
    if config.resize_interpolation == "nearest":
        rows = np.arange(height) * crop.shape[0] // height
        columns = np.arange(width) * crop.shape[1] // width
        return np.ascontiguousarray(bands[None, :, rows[:, None], columns])
    resized = [Image.fromarray(b).resize((width, height), Image.Resampling.BILINEAR) for b in bands]
    return np.stack([np.asarray(band) for band in resized])[None]


def _normalised(pixels: Pixels, mean: tuple[float, ...], std: tuple[float, ...]) -> Floats:
    bands = np.ascontiguousarray(pixels.transpose(2, 0, 1), dtype=np.float32)
    centre, spread = np.array([mean, std], np.float32)[..., None, None]
    normalised: Floats = (bands / 255 - centre) / spread
    return normalised


def _stretched(bands: Floats, length: int, axis: int) -> Floats:
    """Linear interpolation along one axis. Pillow's would antialias, which RetinaNet's does not."""
    last = bands.shape[axis] - 1
    at = np.clip((np.arange(length) + 0.5) * (last + 1) / length - 0.5, 0, last)
    before = at.astype(np.intp)
    share = (at - before).astype(np.float32).reshape(-1, *[1] * (bands.ndim - 1 - axis))
    low, high = bands.take(before, axis), bands.take(np.minimum(before + 1, last), axis)
    stretched: Floats = low + (high - low) * share
    return stretched


@dataclass(frozen=True)
class Decoder:
    """From RetinaNet's candidates to the boxes of one window."""

    config: DetectorConfig
    iou_limit: float = WINDOW_IOU
    capped: bool = False
    """Keep only the best candidates of each level, as DeepForest does."""
    exact: bool = False
    """Also keep only its number of boxes in a window, and those that have no area."""

    def __call__(self, found: Candidates, shape: tuple[int, ...]) -> WindowBoxes:
        framing = Framing.of(shape, self.config)
        boxes = framing.boxes(found.anchors, found.offsets)
        most = self.config.topk_candidates if self.capped else None
        rows = framing.best(found.anchors, found.scores, most)
        if not self.exact:
            # An anchor over the padding is clipped to nothing, and nothing can suppress it.
            rows = rows[areas(boxes[rows]) > 0]
        by_class = [rows[found.classes[rows] == n] for n in range(self.config.num_classes)]
        kept = np.concatenate(
            [own[suppress(boxes[own], found.scores[own], self.iou_limit)] for own in by_class]
        )
        kept = kept[np.argsort(-found.scores[kept], kind="stable")]
        if self.exact:
            kept = kept[: self.config.detections_per_img]
        return WindowBoxes(boxes[kept], found.scores[kept], found.classes[kept])
