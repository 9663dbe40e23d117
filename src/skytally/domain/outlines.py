"""A detected crown's outline, held as rays from its box's centre.

A ray's length is a share of the box, so an outline outlasts any move or scaling of that box.
"""

from __future__ import annotations

from typing import Any

import numpy as np
import shapely
from numpy.typing import NDArray

from skytally.domain.arrays import Floats, Indices
from skytally.domain.window import Orientation

Rays = NDArray[np.uint8]
"""A row for each box, and a column for each of ``DIRECTIONS``."""

RAY_COUNT = 24
_ANGLES = np.arange(RAY_COUNT) * 2 * np.pi / RAY_COUNT
DIRECTIONS: Floats = np.column_stack([np.cos(_ANGLES), np.sin(_ANGLES)])
TO_THE_ELLIPSE = 160
"""The length of a ray that ends on the ellipse in the box."""


def outlines_of(boxes: Floats, rays: Rays) -> NDArray[Any]:
    """Polygons that touch all four sides of their boxes, so that a GIS file gives those back."""
    # Axes x rays x boxes, changed in place: this is most of the time that reading boxes takes.
    points = DIRECTIONS.T[..., None] * np.ascontiguousarray(rays.T)
    start, end = boxes.T[:2, None], boxes.T[2:, None]
    points -= points.min(axis=1, keepdims=True)
    points /= points.max(axis=1, keepdims=True)
    points *= end - start
    points += start
    return np.asarray(shapely.polygons(points.round(2, out=points).T), dtype=object)


def before_turning(turn: Orientation) -> Indices:
    """The order of columns that takes rays from a turned picture back to the image."""
    return np.asarray((DIRECTIONS @ turn.undo_points(DIRECTIONS, 0, 0).T).argmax(axis=1))
