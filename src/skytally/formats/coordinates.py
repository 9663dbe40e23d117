"""Tells whether a file's numbers are pixels, map units or degrees, and takes them to pixels."""

from __future__ import annotations

from collections.abc import Callable

import numpy as np
import pyproj

from skytally.domain.arrays import Floats
from skytally.domain.scene import Scene
from skytally.errors import InputError

WGS84 = "EPSG:4326"
ToPixels = Callable[[Floats], Floats]


def from_crs(source: pyproj.CRS | str | None, scene: Scene, name: str) -> ToPixels:
    """None is the image's own map coordinates."""
    if (scene.transform if source is None else scene.crs) is None:
        raise unplaced(name, scene)
    try:
        moving = source and pyproj.Transformer.from_crs(source, scene.crs, always_xy=True)
    except pyproj.exceptions.ProjError:
        raise InputError(
            f"The CRS of {name} cannot be converted to that of {scene.name}. "
            "Export it again in the image's CRS."
        ) from None

    def to_pixels(points: Floats) -> Floats:
        on_map = np.column_stack(moving.transform(*points.T)) if moving else points
        # Rounding removes the reprojection's noise, which would move a centre off a dividing line.
        pixels = np.where(np.isnan(points), np.nan, np.nan_to_num(scene.from_map(on_map), nan=1e12))
        return pixels.clip(-1e12, 1e12).round(3)

    return to_pixels


def from_unstated(points: Floats, scene: Scene, name: str) -> ToPixels | None:
    """For a file that names no CRS. None where its numbers are pixels or fractions."""
    if _near_its_degrees(points, scene):
        return from_crs(WGS84, scene, name)
    if _near_the_map(points, scene):
        return from_crs(None, scene, name)
    if 0 < np.ptp(points, axis=0).max() < 1 and not are_fractions(points):
        raise InputError(
            f"The coordinates of {name} all lie within one pixel, so they may be degrees. "
            f"Give them in pixels, or in the CRS of {scene.name} if it has one."
        )
    return None


def are_fractions(points: Floats) -> bool:
    """Of the image's width and height. A detector's boxes may reach a little past the edge."""
    return bool(((points > -0.25) & (points < 1.25)).all() and (points % 1 != 0).any())


def rows_are_negative(points: Floats) -> bool:
    """QGIS hangs a picture with no georeference below the x axis."""
    rows = points[:, 1]
    return bool(rows.min() < 0 and rows.max() <= -0.1 * rows.min())


def lands(pixels: Floats, scene: Scene) -> bool:
    size = (scene.width, scene.height)
    return bool((pixels.min(axis=0) <= size).all() and (pixels.max(axis=0) >= 0).all())


def unplaced(name: str, scene: Scene) -> InputError:
    return InputError(
        f"{name} is in map coordinates, but {scene.name} has no georeference to place them "
        "on. Give a georeferenced image, or a file in pixel coordinates."
    )


def _near_its_degrees(points: Floats, scene: Scene) -> bool:
    if scene.crs is None or pyproj.CRS(scene.crs).geodetic_crs is None:
        return False
    transformer = pyproj.Transformer.from_crs(scene.crs, WGS84, always_xy=True)
    centre = transformer.transform(*scene.to_map(np.array([scene.width, scene.height]) / 2))
    return bool((np.abs(np.median(points, axis=0) - centre) < 0.5).all())


def _near_the_map(points: Floats, scene: Scene) -> bool:
    """Not whether they land on the image, since a file may be for its neighbours too."""
    middle, centre = np.median(points, axis=0), np.array([scene.width, scene.height]) / 2
    if scene.transform is None or (np.abs(middle - centre) <= centre).all():
        return False
    return bool(np.hypot(*(middle - scene.to_map(centre))) < np.hypot(*(middle - centre)))
