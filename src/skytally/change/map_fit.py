"""A first fit of two georeferenced images: by their coordinates, then corrected by their pixels."""

from __future__ import annotations

import math

import numpy as np
import pyproj
import shapely
from pyproj.exceptions import ProjError

from skytally.change.correlation import Correlator, Peak
from skytally.change.picture_fit import JUDGED_PX, Fit
from skytally.change.tie_points import trend
from skytally.change.warp import View, Warp, lattice, size_at, window_round, with_ones
from skytally.domain.arrays import Floats
from skytally.domain.scene import Scene
from skytally.domain.window import Window
from skytally.errors import InputError
from skytally.imagery.image import AerialImage

_STEP_M, _REACH_PX, _WINDOW_PX, _WINDOWS_ACROSS = 0.2, 150, 300, 4
_SIGNIFICANT_Z, _PLAIN_CORRELATION = 7, 0.5


def by_coordinates(now: Scene, before: Scene) -> Warp | None:
    """None unless both have coordinates that can be compared. InputError if they do not meet."""
    if now.transform is None or before.transform is None or bool(now.crs) != bool(before.crs):
        return None
    try:
        change = (
            pyproj.Transformer.from_crs(now.crs, before.crs, always_xy=True) if now.crs else None
        )
    except ProjError:
        return None

    def move(points: Floats) -> Floats:
        mapped = now.to_map(points)
        return before.from_map(np.column_stack(change.transform(*mapped.T)) if change else mapped)

    nodes = lattice(np.array([0, 0, now.width, now.height]), max(now.width, now.height) / 16)
    moved = move(nodes.reshape(-1, 2))
    if (
        np.isfinite(moved).all()
        and (shapely.multipoints(moved).convex_hull & before.footprint).area
    ):
        return Warp.through(nodes, move)
    if not now.crs:
        return None  # each may be on a local grid of its own
    raise InputError(
        f"{before.name} and {now.name} show different places: their georeferences do not overlap"
        f"{_distance(now, before)}. Give an earlier image of the same ground."
    )


def corrected_by_pixels(
    now: AerialImage, before: AerialImage, stated: Warp, ground: shapely.Geometry
) -> Fit | None:
    """Searches a few windows for the georeferences' error. None if no window shows it."""
    wanted = _STEP_M / now.scene.gsd_m[0] if now.scene.gsd_m else 2
    step = max(1, 1 / stated.scale, min(wanted, math.sqrt(ground.area) / JUDGED_PX))
    places, shifts, peaks = [], [], []
    for window in _windows(now, ground, _WINDOW_PX * step):
        size = size_at(window, step)
        steps = np.divide((window.width, window.height), size)
        margins = np.rint(_REACH_PX * steps).astype(int).tolist()
        wider = Window(*np.add(window, [-margins[0], -margins[1], *margins]).tolist())
        second = stated.view(before, wider, (size[0] + 2 * _REACH_PX, size[1] + 2 * _REACH_PX))
        correlator = Correlator(View(*now.view(window, size)), second.valid.shape)
        peak = correlator.peak(second, np.full(2, _REACH_PX), _REACH_PX)
        if _significant(peak):
            places.append(np.reshape(window, (2, 2)).mean(axis=0))
            shifts.append((peak.shift - _REACH_PX) * steps)
            peaks.append(peak)
    if not peaks:
        return None
    slope = trend(np.array(places), np.array(shifts), 5 * step)
    nodes = lattice(stated.corners.ravel(), float(stated.corners.max()) / 16)
    warp = Warp.through(nodes, lambda points: stated.to_earlier(points + with_ones(points) @ slope))
    return Fit(warp, max(peaks, key=lambda peak: peak.z - peak.rival_z))


def _significant(peak: Peak) -> bool:
    return (
        peak.as_expected
        or peak.stands_out(_SIGNIFICANT_Z)
        or peak.correlation >= _PLAIN_CORRELATION
    )


def _windows(now: AerialImage, ground: shapely.Geometry, side: float) -> list[Window]:
    """One for each part of the common ground."""
    bounds = np.array(ground.bounds)
    nodes = lattice(bounds, max(side, (bounds[2:] - bounds[:2]).max() / _WINDOWS_ACROSS))
    cells = shapely.box(*nodes[:-1, :-1].reshape(-1, 2).T, *nodes[1:, 1:].reshape(-1, 2).T)
    parts = shapely.intersection(cells, ground)
    parts = parts[shapely.area(parts) >= 0.2 * shapely.area(parts).max()]
    centres = shapely.get_coordinates(shapely.point_on_surface(parts))
    return [window_round(np.tile(centre, 2), now, side / 2) for centre in centres]


def _distance(now: Scene, before: Scene) -> str:
    try:
        first, second = (
            pyproj.Transformer.from_crs(scene.crs, "EPSG:4326", always_xy=True).transform(
                *scene.to_map(np.array([scene.width, scene.height]) / 2)
            )
            for scene in (now, before)
        )
    except ProjError:
        return ""
    metres = pyproj.Geod(ellps="WGS84").inv(*first, *second)[2]
    apart = f"{metres / 1000:,.0f} km" if metres >= 5000 else f"{metres:,.0f} m"
    return f", and their centres are {apart} apart" if math.isfinite(metres) else ""
