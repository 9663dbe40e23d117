"""Where an image lies on the map, and how large its pixels truly are."""

from __future__ import annotations

import json
import math
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from rasterio.transform import from_gcps

from skytally.domain.arrays import Floats
from skytally.domain.scene import Matrix, Transform
from skytally.imagery.raster import Raster

if TYPE_CHECKING:
    import pyproj

_SURVEY_GRADE = 0.002
"""Grids such as UTM are truer than this, so a pixel goes by the round size that they give it."""


class Georeference(NamedTuple):
    crs: str | None = None
    transform: Transform | None = None
    ground: Matrix | None = None
    warnings: tuple[str, ...] = ()
    nominal: Matrix | None = None

    @classmethod
    def from_json(cls, text: str) -> Georeference:
        return cls._make(tuple(one) if isinstance(one, list) else one for one in json.loads(text))


def read_georeference(raster: Raster) -> Georeference:
    stored, declared, warnings = raster.dataset.transform, raster.dataset.crs, list[str]()
    points, points_crs = raster.dataset.gcps
    if stored.is_identity and len(points) >= 3:
        stored, declared = from_gcps(points), points_crs
        warnings.append("The georeference is fitted to control points, so it is approximate.")
    if stored.is_identity or stored.is_degenerate:
        return Georeference()
    import pyproj  # slow, and a plain photo has no use for it

    a, b, c, d, e, f = stored[:6]
    unit_square = np.array([[0.0, 0.0], [1.0, 0.0], [0.0, 1.0]])
    origin, *steps = raster.turn.undo_points(unit_square, raster.width, raster.height)
    linear = np.array([[a, b], [d, e]])
    corner = linear @ origin + (c, f)
    linear = linear @ (np.array(steps) - origin).T
    a, b, c, d, e, f = np.column_stack([linear, corner]).ravel().tolist()
    transform = (a, b, c, d, e, f)

    crs = pyproj.CRS(declared.to_wkt()) if declared else _sidecar_crs(raster, warnings)
    if crs is None:
        warnings.append("The image has map coordinates but no CRS, so their unit is unknown.")
        return Georeference(None, transform, None, tuple(warnings))
    crs = crs.sub_crs_list[0] if crs.is_compound else crs
    centre = corner + linear @ (raster.width / 2, raster.height / 2)
    to_ground = _map_to_ground(crs, centre, float(np.abs(linear).max()) * 100)
    if to_ground is None:
        warnings.append(f"The coordinates are impossible in {crs.name}, so they were not used.")
        return Georeference(warnings=tuple(warnings))
    code, unit = crs.to_authority(min_confidence=70), crs.axis_info[0].unit_conversion_factor
    close = crs.is_projected and np.allclose(to_ground / unit, np.eye(2), 0, _SURVEY_GRADE)
    return Georeference(
        ":".join(code) if code else crs.to_wkt(),
        transform,
        _matrix(to_ground @ linear),
        tuple(warnings),
        _matrix((unit * np.eye(2)) @ linear) if close else None,
    )


def _matrix(rows: Floats) -> Matrix:
    a, b, d, e = rows.ravel().tolist()
    return a, b, d, e


def _sidecar_crs(raster: Raster, warnings: list[str]) -> pyproj.CRS | None:
    import pyproj

    for sidecar in raster.prj_files:
        try:
            return pyproj.CRS(sidecar.read_text(encoding="utf-8-sig", errors="replace").strip())
        except pyproj.exceptions.ProjError:
            warnings.append(f"{sidecar.name} does not describe a CRS.")
    return None


def _map_to_ground(crs: pyproj.CRS, centre: Floats, step: float) -> Floats | None:
    """The matrix from map units to metres east and north, at the scene."""
    import pyproj

    geod = crs.get_geod()
    if geod is None or crs.geodetic_crs is None:  # a local site grid
        return np.diag([crs.axis_info[0].unit_conversion_factor] * 2)
    x, y = (centre + np.array([[0, 0], [step, 0], [0, step]])).T
    to_degrees = pyproj.Transformer.from_crs(crs, crs.geodetic_crs, always_xy=True)
    east, north = to_degrees.transform(x, y)
    bearing, _, metres = geod.inv(east[[0, 0]], north[[0, 0]], east[1:], north[1:])
    if not (np.isfinite(metres).all() and (metres > 0).all()):
        return None
    # North is the grid's, so that the northern half of a north-up image is its top half.
    convergence = (bearing[1] + 45) % 90 - 45
    angles = np.radians(bearing - convergence)
    true: Floats = np.array([np.sin(angles), np.cos(angles)]) * metres / step
    return np.where(np.abs(true) < math.hypot(*true[:, 1]) * 1e-4, 0.0, true)
