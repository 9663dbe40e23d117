"""Turned boxes, polygons and masks, and the box and outline that each of them comes to."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Any

import numpy as np
import shapely
from numpy.typing import ArrayLike, NDArray
from shapely import affinity

from skytally.domain.arrays import Floats
from skytally.domain.detections import Column

_POLYGONS = (shapely.GeometryType.POLYGON, shapely.GeometryType.MULTIPOLYGON)
_RECTANGULAR, _UPRIGHT = 0.98, 0.9995
_ANGLES = np.linspace(0, 2 * np.pi, 48, endpoint=False)
_CIRCLE = np.column_stack([np.cos(_ANGLES), np.sin(_ANGLES)])
_CIRCLE *= math.sqrt(math.pi / shapely.Polygon(_CIRCLE).area)
_MOST_MASK_PIXELS = 100_000_000


def turned(corners: Sequence[Any], degrees: Any, about: Any = "center") -> shapely.Geometry | None:
    """A box that is turned clockwise as the picture is seen."""
    left, top, right, bottom = map(float, corners)
    if not np.isfinite([left, top, right, bottom, angle := float(degrees or 0)]).all():
        return None
    return affinity.rotate(shapely.box(left, top, right, bottom), angle, about)


def polygon(points: ArrayLike) -> shapely.Geometry | None:
    """From its corners, flat or in pairs."""
    corners = np.asarray(points, dtype=float).reshape(-1, 2)
    return shapely.Polygon(corners) if len(corners) > 2 and np.isfinite(corners).all() else None


def together(parts: Sequence[shapely.Geometry | None]) -> shapely.Geometry | None:
    """The pieces of one object, as of an animal that is half behind a tree."""
    pieces = shapely.get_parts(np.array(parts, dtype=object))
    if len(pieces) < 2:
        return pieces[0] if len(pieces) else None
    return shapely.multipolygons(pieces)


def traced(mask: NDArray[Any], left: float, top: float) -> shapely.Geometry | None:
    from affine import Affine
    from rasterio import features

    placing = Affine.translation(left, top)
    outlines = features.shapes(mask.astype(np.uint8), mask > 0, transform=placing)
    return together([shapely.geometry.shape(outline) for outline, _ in outlines])


def traced_runs(runs: ArrayLike, width: int, left: float = 0, top: float = 0) -> Any:
    """A mask as the lengths of runs along its rows, off and on in turn.

    Only the object's own pixels are unpacked, since the mask may be as large as a mosaic.
    """
    lengths = np.asarray(runs, dtype=np.int64)
    if width <= 0 or (lengths < 0).any():
        raise ValueError("a mask has a negative run or no width")
    starts, on = (np.cumsum(lengths) - lengths)[1::2], lengths[1::2]
    if not 0 < on.sum(dtype=float) <= _MOST_MASK_PIXELS:
        return None
    rows, columns = np.divmod(
        np.repeat(starts - np.cumsum(on) + on, on) + np.arange(on.sum()), width
    )
    size = (int(np.ptp(rows)) + 1, int(np.ptp(columns)) + 1)
    if size[0] * size[1] > _MOST_MASK_PIXELS:
        return None
    mask = np.zeros(size, dtype=bool)
    mask[rows - rows.min(), columns - columns.min()] = True
    return traced(mask, left + columns.min(), top + rows.min())


def boxes_and_outlines(boxes: Floats, shapes: Column) -> tuple[Floats, Column | None]:
    """A shape is an outline where it says more than a box does. A rectangle is a box."""
    area = np.where(np.isin(shapely.get_type_id(shapes), _POLYGONS), shapely.area(shapes), 0)
    left, top, right, bottom = shapely.bounds(shapes).T
    rows = np.flatnonzero((area > 0) & (area < _UPRIGHT * (right - left) * (bottom - top)))
    if not len(rows):
        return boxes, None
    envelopes = shapely.oriented_envelope(shapes[rows])
    is_box = (area[rows] >= _RECTANGULAR * shapely.area(envelopes)) & (shapely.area(envelopes) > 0)
    boxes, outlines = boxes.copy(), np.full(len(shapes), None)
    boxes[rows[is_box]], outlines[rows[is_box]] = _of_turned_boxes(envelopes[is_box])
    valid = shapely.make_valid(shapes[rows[~is_box]], method="structure", keep_collapsed=False)
    single = shapely.get_num_geometries(valid) == 1
    outlines[rows[~is_box]] = np.where(single, shapely.get_geometry(valid, 0), valid)
    return boxes, None if shapely.is_missing(outlines).all() else outlines


def _of_turned_boxes(rectangles: Column) -> tuple[Floats, Column]:
    """Upright boxes with the same mean side, so that turning a crown does not change its diameter.

    Its area is that of the turned ellipse, which is its outline unless the box's own is as good.
    """
    corners = shapely.get_coordinates(rectangles).reshape(-1, 5, 2)
    centres, axes = corners[:, :4].mean(axis=1), np.diff(corners[:, :3], axis=1) / 2
    radii, reach = np.linalg.norm(axes, axis=2), np.linalg.norm(axes, axis=1)
    reach *= (radii.sum(axis=1) / reach.sum(axis=1))[:, None]
    ellipses = np.full(len(corners), None)
    slanted = reach.prod(axis=1) > 1.005 * radii.prod(axis=1)
    ellipses[slanted] = shapely.polygons(centres[slanted, None] + _CIRCLE @ axes[slanted])
    return np.hstack([centres - reach, centres + reach]).round(3), ellipses
