"""Where an earlier image's pixels lie in a later one of the same ground."""

from __future__ import annotations

import math
from dataclasses import dataclass
from statistics import geometric_mean
from typing import NamedTuple

import numpy as np
import shapely

from skytally.change.map_fit import by_coordinates, corrected_by_pixels
from skytally.change.picture_fit import JUDGED_PX, fit_pictures
from skytally.change.tie_points import refined
from skytally.change.warp import Warp
from skytally.domain.arrays import Floats, Mask, Pixels
from skytally.domain.events import Progress, Report
from skytally.domain.scene import Scene
from skytally.domain.window import Window
from skytally.errors import InputError
from skytally.imagery.image import AerialImage
from skytally.store.results import Results, key_of

METHOD = 2
"""Raise it when the same two images would be fitted otherwise."""

_LEAST_GROUND_PX = 24**2
_COARSEST_TIES_M = 1.0
_AS_GOOD = 0.9


@dataclass(frozen=True, eq=False)
class Alignment:
    now: AerialImage
    before: AerialImage
    key: str
    """It changes whenever the mapping would."""
    ground: shapely.Geometry
    """What both show, in the later image's pixels."""
    notes: tuple[str, ...]
    """How the two were fitted and how well, for the user."""
    warp: Warp
    verified: bool
    """The pixels bear the fit out. If not, it is the georeferences', and may be metres out."""

    def to_now(self, points: Floats) -> Floats:
        """From the earlier image's pixels to the later one's."""
        return self.warp.to_later(points)

    def earlier_scene(self, later: Scene) -> Scene:
        """The earlier image's, with a scale worked out from ``later`` if it has none.

        That also replaces a scale that disagrees, so that a detector sees both at one scale.
        """
        earlier = self.before.scene
        if later.gsd_m is None:
            return earlier
        # Equal pixels stay exactly equal, and so need no resampling.
        scale = 1 if abs(self.warp.scale - 1) < 0.01 else self.warp.scale
        metres = geometric_mean(later.gsd_m) / scale
        if earlier.gsd_m and math.isclose(geometric_mean(earlier.gsd_m), metres, rel_tol=0.03):
            return earlier
        return earlier.with_gsd(float(f"{metres:.4g}"))

    def earlier_view(self, window: Window, size: tuple[int, int]) -> tuple[Pixels, Mask]:
        """As ``AerialImage.view`` of the later image, but with the earlier one's pixels."""
        return self.warp.view(self.before, window, size)


class _Quality(NamedTuple):
    verified: float
    error_px: float = math.nan
    repeats: float = False
    """Another shift fits about as well."""


def align(now: AerialImage, before: AerialImage, results: Results, report: Report) -> Alignment:
    """Raises InputError for images of different places."""
    for scene in (now.scene, before.scene):
        if scene.footprint.area < _LEAST_GROUND_PX:
            raise InputError(f"{scene.name} has too little valid ground to compare with another.")
    stated = by_coordinates(now.scene, before.scene)
    recipe = {
        "kind": "alignment",
        "method": METHOD,
        "images": [
            [scene.pixel_hash, scene.crs, scene.transform, scene.gsd_m, scene.footprint.area]
            for scene in (now.scene, before.scene)
        ],
    }
    key = key_of(recipe)
    if not results.has(key):
        report(Progress("alignment", f"Aligning {before.scene.name}"))
        warp, quality = _fitted(now, before, stated, report)
        parts = warp.matrix, warp.bends, warp.corners, np.array(quality, float)
        results.add(recipe, dict(enumerate(parts)))
    *mapping, figures = results.whole(key)
    warp, quality = Warp(*mapping), _Quality(*figures)
    ground = _common_ground(now.scene, before.scene, warp)
    notes = _notes(now.scene, before.scene, warp, stated, quality, ground)
    return Alignment(now, before, key, ground, notes, warp, bool(quality.verified))


def _fitted(
    now: AerialImage, before: AerialImage, stated: Warp | None, report: Report
) -> tuple[Warp, _Quality]:
    if now.scene.pixel_hash == before.scene.pixel_hash:
        return Warp(np.eye(2, 3)), _Quality(True, 0)
    fit, coarsest = None, math.inf
    if stated is not None:
        ground = _common_ground(now.scene, before.scene, stated)
        fit = corrected_by_pixels(now, before, stated, ground)
        if fit and now.scene.gsd_m:
            coarsest = _COARSEST_TIES_M / now.scene.gsd_m[0]
    if (fit := fit or fit_pictures(now, before, sweep=stated is None)) is None:
        if stated is not None:
            return stated, _Quality(False)
        raise InputError(
            f"{before.scene.name} and {now.scene.name} seem to show different places: no part of "
            "one matches the other at any shift or angle. If they are of the same ground, give "
            "both a georeference, or crop them to about the same area."
        )
    ground = _common_ground(now.scene, before.scene, fit.warp)
    smaller = min(now.scene.footprint.area, before.scene.footprint.area / fit.warp.scale**2)
    step = min(coarsest, math.sqrt(smaller) / JUDGED_PX)
    warp, error = refined(now, before, fit.warp, ground, step, report)
    repeats = fit.peak.rival_z > _AS_GOOD * fit.peak.z
    return warp, _Quality(True, math.nan if error is None else error, repeats)


def _common_ground(now: Scene, before: Scene, warp: Warp) -> shapely.Geometry:
    outline = shapely.segmentize(before.footprint, max(before.width, before.height) / 64)
    moved = shapely.transform(outline, lambda points: warp.to_later(points).round(2))
    parts = shapely.get_parts(shapely.make_valid(moved) & now.footprint)
    ground = shapely.union_all(parts[shapely.area(parts) > 0]).simplify(0.05)
    if ground.area < _LEAST_GROUND_PX:
        raise InputError(
            f"{before.name} and {now.name} show different places: their valid ground hardly "
            "overlaps. Give an earlier image of the same ground."
        )
    shapely.prepare(ground)
    return ground


def _notes(
    now: Scene,
    before: Scene,
    warp: Warp,
    stated: Warp | None,
    quality: _Quality,
    ground: shapely.Geometry,
) -> tuple[str, ...]:
    share = ground.area / now.footprint.area
    percent = "under 1%" if share < 0.01 else f"{share:.0%}"
    shared = f"Both show {percent} of {now.name}, and only that ground is compared."
    if not quality.verified:
        return (
            f"The pixels of {before.name} match those of {now.name} nowhere, so it was placed by "
            "its georeference alone, which may be metres out: check that it is the same place. "
            f"A change that such an offset could explain is not confirmed. {shared}",
        )

    def length(pixels: float) -> str:
        return f"{pixels * now.gsd_m[0]:,.1f} m" if now.gsd_m else f"{pixels:,.0f} px"

    if stated is None:
        middle = warp.to_later(np.array([[before.width, before.height]]) / 2)[0]
        moves = [f"shifted by {length(math.dist(middle, (now.width / 2, now.height / 2)))}"]
        turn, scale = warp.degrees, warp.scale
    else:
        middle = shapely.get_coordinates(ground.centroid)
        gap = math.dist(middle[0], warp.to_later(stated.to_earlier(middle))[0])
        moves = [f"shifted by {length(gap)} from its georeference"]
        turn, scale = warp.degrees - stated.degrees, warp.scale / stated.scale
    turn = abs((turn + 180) % 360 - 180)
    moves += [f"turned by {turn:.0f}°"] * (turn >= 1)
    moves += [f"scaled by {1 / scale:.2f}"] * (abs(scale - 1) >= 0.02)
    moved = " and ".join(filter(None, [", ".join(moves[:-1]), moves[-1]]))
    fits = "only as a whole, with no local check"
    if not math.isnan(quality.error_px):
        fits = f"to about {length(max(quality.error_px, 0.1 / now.gsd_m[0] if now.gsd_m else 1))}"
    rows = " The pattern repeats, so check that it is not a row out." if quality.repeats else ""
    return (f"{before.name} was {moved}, and then fits {fits}.{rows} {shared}",)
