"""How a window lies in RetinaNet's input, and where each anchor box lies in the window."""

from __future__ import annotations

import math
from dataclasses import dataclass

import numpy as np

from skytally.detection.deepforest.config import DetectorConfig
from skytally.detection.deepforest.layout import ANCHORS
from skytally.domain.arrays import Floats, Indices

_LARGEST_GROWTH = math.log(1000 / 16)


@dataclass(frozen=True)
class Framing:
    """Each size is a height and a width. The rounding is torchvision's throughout."""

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
