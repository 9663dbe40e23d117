"""Reads points: from a table, in pixels or on the map, and from DotDotGoose's own file."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import product
from typing import Any

import numpy as np
import pyproj
import shapely

from skytally.domain.arrays import Floats
from skytally.domain.scene import Scene
from skytally.errors import InputError
from skytally.formats.box_rows import BoxRows
from skytally.formats.tables import Table
from skytally.formats.vectors import as_pixels, reprojected, unplaced

_WGS84 = "EPSG:4326"
_TITLES = (
    "{}", "{}px", "{}pixel", "{}pixels", "pixel{}", "{}coord", "{}coordinate", "coord{}", "{}pos",
    "position{}", "point{}", "marker{}", "centre{}", "center{}", "{}centre", "{}center",
    "centroid{}", "c{}", "{}m",
)  # fmt: skip
_ON_THE_MAP = (("mapx", "mapy"), ("easting", "northing"), ("utmx", "utmy"))
_IN_DEGREES = (
    *product(("longitude", "lon", "long", "lng"), ("latitude", "lat")),
    ("decimallongitude", "decimallatitude"),
)
_AS_TEXT = (("wkt",), ("geometry",))
POINT_COLUMNS = (
    *((title.format("x"), title.format("y")) for title in _TITLES),
    *_ON_THE_MAP,
    *_IN_DEGREES,
    *_AS_TEXT,
)
"""In order of preference."""
_FILE_NAME = re.compile(r"(.+\.(?:jpe?g|png|tiff?|webp|jp2))(?::.*)?", re.IGNORECASE)


def point_columns(table: Table) -> tuple[str, ...] | None:
    return next((keys for keys in POINT_COLUMNS if set(keys) <= set(table.columns)), None)


def table_points(table: Table, keys: Sequence[str], scene: Scene) -> tuple[Floats, bool]:
    """In the image's pixels, and whether the table has them on the map."""
    _refuse_lookalikes(table)
    points = _from_text(table, keys[0]) if keys in _AS_TEXT else table.numbers(keys)
    known = np.isfinite(points).all(axis=1)
    if not known.any():
        return points, False
    crs = _crs(table, keys, points[known], scene)
    if crs is not None:
        if scene.crs is None:
            raise unplaced(table.name, scene)
        points[known] = reprojected(points[known], crs, scene, table.name)
    elif keys in _ON_THE_MAP or _near_the_map(points[known], scene):
        if scene.transform is None:
            raise unplaced(table.name, scene)
        points = scene.from_map(points)
    elif 0 < np.ptp(points[known], axis=0).max() <= 1:
        raise InputError(
            f"The points of {table.name} all lie within one pixel, so they may be degrees or "
            f"fractions. Give them in pixels, or in the CRS of {scene.name} if it has one."
        )
    else:
        return as_pixels(points, scene), False
    return np.nan_to_num(points, nan=np.nan, posinf=1e12).round(3), True


def with_imagej_names(rows: BoxRows, table: Table) -> BoxRows:
    """ImageJ's Label is the image's title, and its classes are the numbers of counters."""
    titles = [_FILE_NAME.fullmatch(label) for label in rows.labels or ()]
    if titles and all(titles):
        rows = replace(rows, labels=None, images=rows.images or [one[1] for one in titles if one])
    kinds = [cell.strip() for cell in table.columns.get("counter") or table.columns.get("type", ())]
    if rows.labels is not None or not kinds:
        return rows
    if not all(kind.isdecimal() for kind in kinds if kind):
        return replace(rows, labels=kinds)
    return replace(rows, labels=[k and f"type {k}" for k in kinds]) if len(set(kinds)) > 1 else rows


def unnumbered(names: Sequence[str] | None) -> list[str] | None:
    """The class in the names of placemarks, "Seal 1" and "Seal 2". None if each has its own."""
    stems = [name.rstrip("0123456789 #_-.") for name in names or ()]
    return stems if stems and (len(stems) < 3 or len(set(stems)) < len(stems)) else None


def dotdotgoose(content: Mapping[str, Any]) -> BoxRows:
    """A ``.pnt`` file, whose points are by image and then by class."""
    marks = [
        (image, label, [point["x"], point["y"]] * 2)
        for image, classes in content["points"].items()
        for label, points in classes.items()
        for point in points
    ]
    return BoxRows(
        np.array([corners for *_, corners in marks], dtype=float).reshape(-1, 4),
        range(1, len(marks) + 1),
        labels=[label for _, label, _ in marks],
        images=[image for image, *_ in marks],
        points=np.ones(len(marks), dtype=bool),
    )


def _refuse_lookalikes(table: Table) -> None:
    columns = set(table.columns)
    if {"surveyid", "image"} <= columns and columns.isdisjoint(("class", "label", "species")):
        raise InputError(
            f"{table.name} has no class column, so it looks like DotDotGoose's counts, whose x "
            "and y place the image. Give its .pnt file, or export its points."
        )
    # ImageJ's bounding rectangle has a corner of its own, so its X and Y are a centre.
    if ({"width", "height"} <= columns or {"w", "h"} <= columns) and "bx" not in columns:
        raise InputError(
            f"{table.name} has a width and height, so its x and y could be a box's corner or its "
            "centre. Give boxes as xmin, ymin, xmax and ymax, or remove those two columns."
        )


def _from_text(table: Table, key: str) -> Floats:
    cells = [cell.strip() or None for cell in table.columns[key]]
    shapes = shapely.from_wkt(np.array(cells, dtype=object), on_invalid="ignore")
    single = shapely.get_num_coordinates(shapes) == 1
    for line, cell, is_point in zip(table.lines, cells, single, strict=True):
        if cell and not is_point:
            raise InputError(
                f"{table.name}, line {line}: {cell[:40]!r} is not one point. Give other shapes "
                "in a GeoPackage or GeoJSON."
            )
    points: Floats = shapely.bounds(shapes)[:, :2]
    return points


def _crs(table: Table, keys: Sequence[str], points: Floats, scene: Scene) -> pyproj.CRS | None:
    """Where the table says, or where its numbers are the image's own longitude and latitude."""
    if keys in _IN_DEGREES:
        return pyproj.CRS(_WGS84)
    stated = {cell.strip() for cell in table.columns.get("crs", ())} - {""}
    if stated and keys in _ON_THE_MAP:
        try:
            (one,) = stated
            return pyproj.CRS(one)
        except (ValueError, pyproj.exceptions.CRSError):
            raise InputError(
                f"The crs column of {table.name} must name one CRS, such as EPSG:32617."
            ) from None
    if scene.crs is None or pyproj.CRS(scene.crs).geodetic_crs is None:
        return None
    transformer = pyproj.Transformer.from_crs(scene.crs, _WGS84, always_xy=True)
    centre = transformer.transform(*scene.to_map(np.array([scene.width, scene.height]) / 2))
    near = (np.abs(np.median(points, axis=0) - centre) < 0.5).all()
    return pyproj.CRS(_WGS84) if near else None


def _near_the_map(points: Floats, scene: Scene) -> bool:
    """Not whether they land on the image, since a table may be for its neighbours too."""
    middle, centre = np.median(points, axis=0), np.array([scene.width, scene.height]) / 2
    if scene.transform is None or (np.abs(middle - centre) <= centre).all():
        return False
    return bool(np.hypot(*(middle - scene.to_map(centre))) < np.hypot(*(middle - centre)))
