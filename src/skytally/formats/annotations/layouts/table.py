"""Where a table puts its boxes, points or WKT shapes, in pixels or on the map."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import product

import numpy as np
import pyproj
import shapely

from skytally.domain.arrays import Floats, Indices
from skytally.domain.detections import Column, are_points
from skytally.domain.scene import Scene
from skytally.errors import InputError
from skytally.formats import coordinates
from skytally.formats.annotations.rows import Kind, Rows
from skytally.formats.annotations.table_rows import rows_of, rows_of_shapes
from skytally.formats.tables import Table, read_table

Keys = tuple[str, ...]

CORNERS = ("xmin", "ymin", "xmax", "ymax")
_CORNERS = (
    CORNERS, ("x1", "y1", "x2", "y2"), ("x0", "y0", "x1", "y1"), ("minx", "miny", "maxx", "maxy"),
    ("xtl", "ytl", "xbr", "ybr"), ("left", "top", "right", "bottom"),
    ("west", "south", "east", "north"),
)  # fmt: skip
_SIZES = (("width", "height"), ("w", "h"), ("bboxwidth", "bboxheight"), ("bboxw", "bboxh"))
_CENTRES = ("centre{}", "center{}", "{}centre", "{}center", "centroid{}", "c{}", "{}c")
_POINTS = (
    "{}", "{}px", "{}pixel", "{}pixels", "pixel{}", "{}coord", "{}coordinate", "coord{}", "{}pos",
    "position{}", "point{}", "marker{}", *_CENTRES, "{}m",
)  # fmt: skip
_ON_THE_MAP = (
    ("mapx", "mapy"), ("easting", "northing"), ("utmx", "utmy"), ("utmeasting", "utmnorthing"),
    ("adjeasting", "adjnorthing"),
)  # fmt: skip
_IN_DEGREES = (
    *product(("longitude", "lon", "long", "lng"), ("latitude", "lat")),
    ("decimallongitude", "decimallatitude"),
)
_WKT = (("wkt",), ("geometry",), ("geom",), ("thegeom",), ("wktgeom",))
_SRID = re.compile(r"^\s*SRID=(\d+);", re.IGNORECASE)


def _pairs(titles: Sequence[str]) -> list[Keys]:
    return [(title.format("x"), title.format("y")) for title in titles]


_FROM_A_CORNER = [
    (*corner, *size)
    for corner, size in product((("left", "top"), ("xmin", "ymin"), ("bboxx", "bboxy")), _SIZES)
]
_FROM_THE_CENTRE = [(*centre, *size) for centre, size in product(_pairs(_CENTRES), _SIZES)]
_BOXES = (*_CORNERS, *_FROM_A_CORNER, *_FROM_THE_CENTRE)
_PLACES = (*_pairs(_POINTS), *_ON_THE_MAP, *_IN_DEGREES)
"""Each is in order of preference."""


def read(name: str, text: str, scene: Scene, limit: int) -> Rows:
    if '""original_width""' in text[:100_000]:
        raise InputError(
            f"{name} is Label Studio's CSV, with JSON in its cells. Export it as JSON."
        )
    table = read_table(name, text, CORNERS, limit, *_BOXES, *_PLACES, *_WKT)
    if table is None:
        raise InputError(
            f"{name} has no header with the columns {', '.join(CORNERS)} for boxes, x and y for "
            "points, or WKT. It can also be Pascal VOC, COCO, YOLO, LabelMe, CVAT's XML, Label "
            "Studio's JSON, DotDotGoose's .pnt, GeoJSON, a GeoPackage or a shapefile."
        )
    boxes, places, wkt = (_first(table, options) for options in (_BOXES, _PLACES, _WKT))
    if boxes:
        return _of_boxes(table, boxes, places, wkt, scene)
    if wkt and (not places or _has_areas(table, wkt)):
        shapes, crs = _shapes(table, wkt)
        move = _to_pixels(table, shapely.get_coordinates(shapes), scene, crs)
        return rows_of_shapes(
            table, shapely.transform(shapes, move) if move else shapes, bool(move)
        )
    _refuse_lookalikes(table)
    points = table.numbers(places).reshape(-1, 2)
    crs = coordinates.WGS84 if places in _IN_DEGREES else None
    move = _to_pixels(table, points, scene, crs, on_map=places in _ON_THE_MAP)
    kinds = np.full(len(points), Kind.POINT)
    return rows_of(table, np.tile(move(points) if move else points, 2), kinds, bool(move), places)


def _first(table: Table, options: Sequence[Keys]) -> Keys:
    return next((keys for keys in options if set(keys) <= set(table.columns)), ())


def _of_boxes(table: Table, keys: Keys, places: Keys, wkt: Keys, scene: Scene) -> Rows:
    boxes = table.numbers(keys).reshape(-1, 4)
    if keys in _FROM_THE_CENTRE:
        boxes[:, :2] -= boxes[:, 2:] / 2
    if keys not in _CORNERS:
        boxes[:, 2:] += boxes[:, :2]
    _refuse_angles(table, keys)
    kinds = np.full(len(boxes), Kind.BOX)
    if places == ("x", "y"):
        boxes, kinds = _with_stated_points(table, keys, boxes)
    move = _to_pixels(table, boxes.reshape(-1, 2), scene)
    if move:
        # All four corners are moved, since the map may be turned against the image.
        known = np.isfinite(boxes).all(axis=1) & ~are_points(boxes)
        shapes = np.full(len(boxes), None)
        shapes[known] = shapely.transform(shapely.box(*boxes[known].T), move)
        moved = move(boxes.reshape(-1, 2)).reshape(-1, 4)
        moved[known] = shapely.bounds(shapes[known])
        return replace(rows_of(table, moved, kinds, True, keys), shapes=shapes)
    rows = rows_of(table, boxes, kinds, False, keys)
    return replace(rows, shapes=_outlines(table, wkt, boxes, scene)) if wkt else rows


def _with_stated_points(table: Table, keys: Keys, boxes: Floats) -> tuple[Floats, Indices]:
    """Among boxes, a point has an x and a y, and corners that are blank or the same."""
    blank = np.asarray(np.isnan(boxes).all(axis=1))
    sizeless = blank | are_points(boxes)
    if not sizeless.any():
        return boxes, np.full(len(boxes), Kind.BOX)
    stated = np.tile(table.numbers(["x", "y", *keys])[:, :2], 2)
    placed = np.isfinite(stated).all(axis=1)
    # Where the boxes have an x and y too, those are centres, and say nothing about a row.
    points = placed & (blank if (placed & ~sizeless).any() else sizeless)
    return np.where(blank[:, None], stated, boxes), np.where(points, Kind.POINT, Kind.BOX)


def _outlines(table: Table, keys: Keys, boxes: Floats, scene: Scene) -> Column:
    """Those shapes beside the corners that lie in their boxes, in pixels or on the image's map."""
    shapes = shapely.from_wkt(np.array(table.columns[keys[0]], dtype=object), on_invalid="ignore")
    outlines = np.full(len(boxes), None)
    for own in (shapes, shapely.transform(shapes, scene.from_map)):
        fits = (np.abs(shapely.bounds(own) - boxes) <= 1).all(axis=1)
        outlines[fits] = own[fits]
    return outlines


def _has_areas(table: Table, keys: Keys) -> bool:
    return any("POLYGON" in cell[:40].upper() for cell in table.columns[keys[0]])


def _shapes(table: Table, keys: Keys) -> tuple[Column, str | None]:
    """With the CRS that PostGIS puts before each."""
    cells = table.columns[keys[0]]
    texts = np.array([_SRID.sub("", cell).strip() or None for cell in cells], dtype=object)
    shapes = shapely.force_2d(shapely.from_wkt(texts, on_invalid="fix"))
    sound = np.isfinite(shapely.length(shapes)) | ~texts.astype(bool)
    if not sound.all():
        row = int(sound.argmin())
        raise InputError(
            f"{table.name}, line {table.lines[row]}: {cells[row][:40]!r} is not a shape in WKT. "
            "A spreadsheet cuts a long cell short; export the layer as a GeoPackage."
        )
    stated = next(filter(None, map(_SRID.match, cells)), None)
    return shapes, stated and f"EPSG:{stated[1]}"


def _to_pixels(
    table: Table, points: Floats, scene: Scene, crs: str | None = None, on_map: bool = False
) -> coordinates.ToPixels | None:
    """None where they are in pixels already."""
    points = points[np.isfinite(points).all(axis=1)]
    if not len(points):
        return None
    # Skytally's own tables have pixel corners beside the CRS of their map_x and map_y.
    if crs is None and (on_map or "mapx" not in table.columns):
        crs = _stated_crs(table, points, scene, on_map)
    if crs or on_map:
        return coordinates.from_crs(crs, scene, table.name)
    return coordinates.from_unstated(points, scene, table.name)


def _stated_crs(table: Table, points: Floats, scene: Scene, on_map: bool) -> str | None:
    cells = table.columns.get("crs") or table.columns.get("epsg", ())
    if not (stated := {cell.strip() for cell in cells} - {""}):
        return None
    try:
        (one,) = stated
        crs = pyproj.CRS(one)
    except (ValueError, pyproj.exceptions.CRSError):
        raise InputError(
            f"The crs column of {table.name} must name one CRS, such as EPSG:32617."
        ) from None
    could_be_pixels = coordinates.lands(points, scene) and np.ptp(points, axis=0).max() > 1
    return crs.to_wkt() if on_map or not could_be_pixels else None


def _refuse_angles(table: Table, keys: Keys) -> None:
    for key in {"rotation", "angle", "theta"} & set(table.columns):
        if np.nan_to_num(table.numbers([key, *keys])[..., :1]).any():
            raise InputError(
                f"{table.name} has a column {key}, and tools differ on its unit and on the point "
                "that a box turns about. Give turned boxes as WKT polygons, or remove the column."
            )


def _refuse_lookalikes(table: Table) -> None:
    columns = set(table.columns)
    if {"surveyid", "image"} <= columns and columns.isdisjoint(("class", "label", "species")):
        raise InputError(
            f"{table.name} has no class column, so it looks like DotDotGoose's counts, whose x "
            "and y place the image. Give its .pnt file, or export its points."
        )
    # ImageJ's bounding rectangle has a corner of its own, so its X and Y are a centre.
    if _first(table, _SIZES) and "bx" not in columns:
        raise InputError(
            f"{table.name} has a width and height, so its x and y could be a box's corner or its "
            "centre. Call them left and top, or x_center and y_center."
        )
