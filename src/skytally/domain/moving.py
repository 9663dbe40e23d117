"""Takes points and boxes from one frame of pixels to another."""

from __future__ import annotations

from collections.abc import Callable

import numpy as np

from skytally.domain.arrays import Floats

Move = Callable[[Floats], Floats]
"""From rows of x and y to the same in the other frame."""


def projected(homography: Floats, points: Floats) -> Floats:
    moved = points @ homography[:, :2].T + homography[:, 2]
    return np.asarray(moved[:, :2] / moved[:, 2:])


def moved_boxes(boxes: Floats, move: Move) -> Floats:
    """The box round each one's ellipse, so that a round crown keeps its size when it is turned."""
    centres, halves = (boxes[:, :2] + boxes[:, 2:]) / 2, (boxes[:, 2:] - boxes[:, :2]) / 2
    axes = [(move(centres + halves * x) - move(centres - halves * x)) / 2 for x in np.eye(2)]
    there, reach = move(centres), np.hypot(*axes)
    return np.asarray(np.hstack([there - reach, there + reach]).round(2))
