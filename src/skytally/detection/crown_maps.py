"""Reads a small network's maps: boxes at the peaks, their scores, and crowns' outlines."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from skytally.domain.arrays import Floats, Indices
from skytally.domain.outlines import DIRECTIONS, TO_THE_ELLIPSE, Rays
from skytally.geometry.boxes import iou

STRIDE = 4
"""Input pixels for each cell of the maps."""
_LOWEST_LOGIT = -2.7
_CORE, _STEP, _STEPS = 0.45, 0.1, 8
"""A ray is sure of its first stretch, and then goes on in steps."""
_AT_ONCE = 100
"""Boxes whose rays fit in the processor's cache."""


@dataclass(frozen=True)
class CrownMaps:
    """Of one window. Each map is rows x columns, after any axis of its own."""

    logits: Floats
    """That an object of each class is centred in the cell."""
    sides: Floats
    """From the cell to the left, top, right and bottom of its object's box."""
    canopy: Floats | None = None
    """One logit, if the network has it. Then every cell of a crown knows that crown's box."""

    def peaks(self) -> tuple[Floats, Floats, Indices]:
        """Boxes, logits and classes at the local maxima. An object takes its likeliest class."""
        logits = self.logits.max(axis=0)
        rows, columns = np.nonzero(logits >= _LOWEST_LOGIT)
        heights = logits[rows, columns]
        framed = np.pad(logits, 1, constant_values=-np.inf)
        peak = np.ones(len(heights), dtype=bool)
        for down in range(3):
            for right in range(3):
                peak &= heights >= framed[rows + down, columns + right]
        rows, columns = rows[peak], columns[peak]
        classes = self.logits[:, rows, columns].argmax(axis=0)
        return self._boxes_at(rows, columns), heights[peak], classes

    def rays(self, boxes: Floats) -> Rays | None:
        """Each ends where the canopy does, or where it belongs to another crown."""
        if self.canopy is None:
            return None
        lots = np.array_split(boxes, len(boxes) // _AT_ONCE + 1)
        return np.concatenate([self._rays(lot, self.canopy[0]) for lot in lots])

    def _rays(self, boxes: Floats, canopy: Floats) -> Rays:
        reach = _CORE + _STEP * (np.arange(_STEPS) + 0.5)
        places = (DIRECTIONS[:, None] * reach[:, None]).reshape(-1, 2)
        cells = self._cells(boxes, places)
        own = chance(12 * (iou(self._boxes_at(*cells), boxes[:, None]) - 0.3))
        inside = own * chance(2 * canopy[cells]) * (np.abs(places) <= 1).all(axis=1)
        going = np.minimum.accumulate(inside.reshape(-1, len(DIRECTIONS), _STEPS), axis=2)
        lengths = _CORE + _STEP * going.sum(axis=2)
        smooth = (np.roll(lengths, 1, 1) + 2 * lengths + np.roll(lengths, -1, 1)) / 4
        return np.asarray((TO_THE_ELLIPSE * smooth).round(), np.uint8)

    def _cells(self, boxes: Floats, places: Floats) -> tuple[Indices, Indices]:
        """Boxes x places."""

        def along(axis: int) -> Indices:
            low, high = boxes[:, axis, None], boxes[:, axis + 2, None]
            cells = (low + high + places[:, axis] * (high - low)) / (2 * STRIDE)
            return np.asarray(cells.clip(0, self.logits.shape[2 - axis] - 1), np.intp)

        return along(1), along(0)

    def _boxes_at(self, rows: Indices, columns: Indices) -> Floats:
        x, y = (columns + 0.5) * STRIDE, (rows + 0.5) * STRIDE
        cells = rows * self.sides.shape[2] + columns
        left, top, right, bottom = self.sides.reshape(4, -1).take(cells, axis=1)
        # Each side lies together in memory, which makes arithmetic on many boxes much faster.
        return np.moveaxis(np.stack([x - left, y - top, x + right, y + bottom]), 0, -1)


def score_terms(boxes: Floats, logits: Floats) -> Floats:
    """What a score is a logistic function of: the peak, the box's size, and a constant.

    A large crown's centre is uncertain, so its peak is low however sure the crown is.
    """
    size = (boxes[:, 2:] - boxes[:, :2]).mean(axis=1).clip(8, 128)
    return np.column_stack([logits, np.log(size), np.ones(len(logits))])


def chance(logits: Floats) -> Floats:
    return np.asarray(0.5 + 0.5 * np.tanh(logits / 2))
