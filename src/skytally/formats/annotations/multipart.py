"""The separate objects in shapes of several parts."""

from __future__ import annotations

import numpy as np
import shapely

from skytally.domain.arrays import Indices
from skytally.domain.detections import Column

_TYPES = shapely.GeometryType
_OF_PARTS = (_TYPES.MULTIPOINT, _TYPES.MULTILINESTRING, _TYPES.GEOMETRYCOLLECTION)


def separate_objects(shapes: Column, *, whole: bool = False) -> tuple[Column, Indices]:
    """The objects, and the row that each came from. With ``whole``, polygons stay together."""
    objects, owners = [], []
    # Many GIS programs write every polygon as a multipolygon of one part.
    lone = shapely.get_type_id(shapes) == _TYPES.MULTIPOLYGON
    lone &= shapely.get_num_geometries(shapes) == 1
    shapes = shapes.copy()
    shapes[lone] = shapely.get_geometry(shapes[lone], 0)
    plain = ~np.isin(shapely.get_type_id(shapes), (*_OF_PARTS, _TYPES.MULTIPOLYGON))
    plain |= shapely.is_empty(shapes)
    for row in np.flatnonzero(~plain):
        own = _objects_in(shapes[row], whole)
        objects += own
        owners += [row] * len(own)
    rows = np.concatenate([np.flatnonzero(plain), owners]).astype(np.int64)
    order = np.argsort(rows, kind="stable")
    every = np.concatenate([shapes[plain], np.array(objects, dtype=object)])[order]
    # A line that ends where it began, as a drawing program writes one, is an outline.
    rings = np.flatnonzero(shapely.is_closed(every) & (shapely.get_num_points(every) > 3))
    every[rings] = [shapely.Polygon(ring) for ring in every[rings]]
    return every, rows[order]


def _objects_in(shape: shapely.Geometry, whole: bool) -> list[shapely.Geometry]:
    parts = shapely.get_parts(shapely.get_parts(shape))
    polygons = parts[shapely.area(parts) > 0]
    if not len(polygons):
        return list(parts) or [shape]
    if len(polygons) == 1:  # a point beside it is where KML puts its name
        return list(polygons)
    groups = np.zeros(len(polygons), dtype=np.int64) if whole else _joined_at_corners(polygons)
    order = np.argsort(groups, kind="stable")
    return list(shapely.multipolygons(polygons[order], indices=groups[order]))


def _joined_at_corners(polygons: Column) -> Indices:
    """A crown that was traced from a raster has stray pixels that touch it at a corner."""
    from scipy.sparse import coo_array
    from scipy.sparse.csgraph import connected_components

    first, second = shapely.STRtree(polygons).query(polygons, predicate="intersects")
    areas = shapely.area(polygons)
    stray = areas[first] < 0.1 * areas[second]
    links = coo_array((np.ones(stray.sum()), (first[stray], second[stray])), (len(polygons),) * 2)
    groups: Indices = connected_components(links, directed=False)[1]
    return groups
