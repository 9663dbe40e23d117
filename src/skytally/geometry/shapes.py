"""What lies within a distance of a shape, even one as ragged as the edge of a mosaic's mask."""

from __future__ import annotations

import numpy as np
import shapely
from shapely import Geometry

from skytally.domain.arrays import Floats, Mask
from skytally.domain.detections import Column, shapes_of
from skytally.geometry.ruler import TOLERANCE

_ARC_STEPS = 32
"""To a quarter circle, which leaves a buffer's area 0.04% short."""
_RAGGED_VERTICES, _PIECE_VERTICES = 256, 8
_MOST_MARKERS = 100_000


def areas_of(shape: Geometry) -> Geometry:
    """Without the lines and points that an overlay leaves where two shapes only touch."""
    parts = _parts(shape)
    return shapely.MultiPolygon(list(parts[shapely.area(parts) > 0]))


def joined(shapes: list[Geometry]) -> Geometry:
    """Their union. GEOS would take a lone shape of many parts to pieces and join it again."""
    return shapes[0] if len(shapes) == 1 else shapely.union_all(shapes)


def grown(shape: Geometry, distance: float) -> Geometry:
    """A buffer. That of a ragged line is made in pieces, which is 50 times as fast."""
    parts = _parts(shape)
    ragged = shapely.get_num_coordinates(parts) > _RAGGED_VERTICES
    pieces = [shapely.GeometryCollection(list(parts[~ragged]))]
    for line in map(shapely.get_coordinates, _lines(parts[ragged])):
        starts = range(0, len(line) - 1, _PIECE_VERTICES)
        pieces += [shapely.LineString(line[at : at + _PIECE_VERTICES + 1]) for at in starts]
    buffers = shapely.buffer(pieces, distance, quad_segs=_ARC_STEPS)
    return joined([*buffers, *parts[ragged & (shapely.area(parts) > 0)]])


def within_reach(shape: Geometry, boxes: Floats, distance: float) -> Mask:
    """The boxes or points whose gap to the shape is at most the distance, exactly."""
    reach = distance + TOLERANCE
    left, top, right, bottom = np.add(shape.bounds, (-reach, -reach, reach, reach))
    near: Mask = (boxes[:, 2] >= left) & (boxes[:, 0] <= right)
    rows = np.flatnonzero(near)
    near[rows] = (boxes[rows, 3] >= top) & (boxes[rows, 1] <= bottom)
    near[near] = _within(shape, boxes[near], reach)
    return near


def _within(shape: Geometry, boxes: Floats, reach: float) -> Mask:
    from scipy.spatial import KDTree

    centres = (boxes[:, :2] + boxes[:, 2:]) / 2
    near: Mask = shapely.contains_xy(areas_of(shape), centres)
    rows, lines = np.flatnonzero(~near), _lines(_parts(shape))
    if not len(rows):
        return near
    # Markers along the outline settle all but a thin band, and only that pays for real geometry.
    radii = np.hypot(*(boxes[rows, 2:] - boxes[rows, :2]).T) / 2
    spacing = max(reach / 4, radii.mean(), shapely.length(lines).sum() / _MOST_MARKERS)
    markers = KDTree(shapely.get_coordinates(shapely.segmentize(lines, spacing)))
    furthest = np.hypot(reach + radii, spacing) + TOLERANCE
    apart, _ = markers.query(centres[rows], distance_upper_bound=furthest.max())
    near[rows[apart <= reach]] = True
    band = rows[(apart > reach) & (apart <= furthest)]
    tree = shapely.STRtree(shapes_of(boxes[band]))
    near[band[tree.query(lines, predicate="dwithin", distance=reach)[1]]] = True
    return near


def _parts(shape: Geometry) -> Column:
    parts: Column = shapely.get_parts(shapely.get_parts(shape))
    return parts


def _lines(parts: Column) -> Column:
    """The rings of the polygons, and the lines and points as they are."""
    others = parts[shapely.get_dimensions(parts) < 2]
    return np.concatenate([shapely.get_rings(parts), others])
