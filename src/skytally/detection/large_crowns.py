"""Crowns too large for the network to see whole, which it finds in a reduced copy of the window."""

from __future__ import annotations

from collections.abc import Callable

import numpy as np
from PIL import Image

from skytally.detection.crown_maps import STRIDE
from skytally.detection.detector import DetectorProfile, WindowBoxes
from skytally.detection.manifest import SEVERAL_VIEWS_PX
from skytally.domain.arrays import Floats, Pixels
from skytally.geometry.boxes import areas, intersections, suppress

Look = Callable[[Pixels], tuple[WindowBoxes, Floats]]
"""Gives a window's boxes, with their outlines and canopy, and the heights of their peaks."""

_SUSPECT_PX, _LARGE_PX = 80, 120
"""The pieces of a large crown are large too, so a window with none is looked at only once."""
_LARGEST_PX = 300
_INSIDE = 0.7
_MARGIN = 0.05
_MOST_PIECES = 6
"""More than this are a clump of trees."""


def with_large_crowns(window: Pixels, look: Look, profile: DetectorProfile) -> WindowBoxes:
    """A large crown replaces the boxes within it if its peak is clearly higher than theirs."""
    fine, fine_peaks = look(window)
    counted = fine.scores >= profile.min_score
    if not (counted & (_sizes(fine.boxes) >= _SUSPECT_PX)).any():
        return fine
    reduction = 3 if max(window.shape) <= SEVERAL_VIEWS_PX else 4  # a small one must not vanish
    coarse, peaks = look(np.asarray(Image.fromarray(window).reduce(reduction)))
    coarse = coarse._replace(boxes=coarse.boxes * reduction)
    rows = suppress(coarse.boxes, coarse.scores, profile.iou_threshold)
    rows = rows[
        (coarse.scores[rows] >= profile.min_score) & (_sizes(coarse.boxes[rows]) > _LARGE_PX)
    ]
    # A closed stand that fills a small picture looks like one crown.
    rows = rows[_sizes(coarse.boxes[rows]) < min(_LARGEST_PX, 0.7 * max(window.shape))]
    inside = intersections(coarse.boxes[rows, None], fine.boxes) > _INSIDE * areas(fine.boxes)
    weights = inside * counted * areas(fine.boxes)
    better = peaks[rows] > weights @ fine_peaks / (weights.sum(axis=1) + 1e-9) + _MARGIN
    better &= (inside & counted).sum(axis=1) <= _MOST_PIECES
    large, rest = coarse.only(rows[better]), fine.only(~inside[better].any(axis=0))

    assert fine.canopy is not None
    assert coarse.canopy is not None
    canopy = fine.canopy.copy()
    enlarged = coarse.canopy.repeat(reduction, 0).repeat(reduction, 1)
    for left, top, right, bottom in (large.boxes.clip(0) // STRIDE).astype(int).tolist():
        cells = np.s_[top : min(bottom, len(canopy)), left : min(right, canopy.shape[1])]
        canopy[cells] |= enlarged[cells]
    return WindowBoxes.joined([rest, large])._replace(canopy=canopy)


def _sizes(boxes: Floats) -> Floats:
    return np.asarray((boxes[:, 2:] - boxes[:, :2]).mean(axis=1))
