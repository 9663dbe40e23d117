"""Finds the scale at which an image's crowns are the size that a detector is best at.

A few views are looked at larger and smaller. Too large, crowns break into weak pieces; too small,
they fade. Between the two, sure boxes cover the most ground.
"""

from __future__ import annotations

import math
from dataclasses import replace
from typing import NamedTuple

import numpy as np
import shapely

from skytally.detection.bundled import BundledDetector
from skytally.detection.detector import DetectorProfile
from skytally.detection.tiler import overlapped, pad
from skytally.detection.tiling import Tiling, plan_tiling, zooms_for
from skytally.domain.arrays import Floats, Pixels
from skytally.domain.window import Window
from skytally.geometry.boxes import areas, suppress
from skytally.imagery.image import AerialImage
from skytally.settings import Settings

_STEP = 2**0.5
_COARSEST, _COARSEST_UNSCALED, _FINEST = -4, -7, 3
"""In steps from 10 cm/px, or from the image's own pixels."""
_VIEW_PX, _SMALLEST_VIEW_PX, _VIEWS = 400, 190, 4
_FEWEST_CROWNS = 6
"""On ground with no trees some scale is always best, but none is good."""
_WIDEST_CROWN_M = 27
"""The widest in the training labels. Reduced far enough, a stand looks like one crown."""
_STILL_RISING = 0.9
_GAIN_FOR_LARGE, _GAIN_FOR_COARSER, _GAIN_FOR_FINER = 1.2, 2.5, 1.5
"""Closed canopy looks like crowns at any scale, so it is reduced readily only if they are large."""
_SMALL_PX, _AMPLE_PX, _LARGE_PX = 20, 27, 64
"""Only small crowns are enlarged, and none are reduced to less than ample."""


class _Evidence(NamedTuple):
    strength: float
    crowns: int
    typical_px: float
    ground_px: float = 0
    """How much of the image its views took in."""

    def beats(self, usual: _Evidence, steps: int) -> bool:
        if steps < 0:
            # Fewer crowns on much more ground are clumps.
            clumps = self.crowns < usual.crowns and self.ground_px > 1.5 * usual.ground_px
            suits = self.typical_px >= _AMPLE_PX and not clumps
            gain = _GAIN_FOR_LARGE if usual.typical_px >= _LARGE_PX else _GAIN_FOR_COARSER
        else:
            suits, gain = self.typical_px < _SMALL_PX * _STEP**steps, _GAIN_FOR_FINER
        return suits and self.crowns >= _FEWEST_CROWNS and self.strength > gain * usual.strength


def zoomed(profile: DetectorProfile, factor: float) -> DetectorProfile:
    """For an image that is to be enlarged by ``factor`` more than it would be."""
    gsd_m = profile.gsd_m and profile.gsd_m / factor
    return replace(profile, gsd_m=gsd_m, zoom=profile.zoom * factor)


def crown_zoom(image: AerialImage, detector: BundledDetector) -> float | None:
    """What to multiply the usual zoom by. None if too few crowns show to tell."""
    scene, plain = image.scene, Settings.model_construct()
    spots = np.random.default_rng(0).uniform(0.1, 0.9, (_VIEWS, 2)) * (scene.width, scene.height)
    usual = replace(
        detector.profile, patch_size=_VIEW_PX, small_patch=None, overlap_px=None, patch_overlap=0
    )
    shorter_px = min(scene.width, scene.height) * min(zooms_for(scene, usual, plain))

    def evidence(steps: int) -> _Evidence:
        tiling = plan_tiling(scene, zoomed(usual, _STEP**steps), plain)
        chosen = _views(tiling, scene.footprint, spots)
        read = (image.raster.read(window, tiling.size) for window in chosen)
        views = ([tiling.turn.apply(pixels)] for pixels in read)
        seen = list(overlapped(lambda view: _crowns(view, detector), views, detector.concurrency))
        covered, peaks, sizes = np.hstack([np.zeros((3, 0)), *seen])
        if scene.gsd_m and steps < 0:
            metres = sizes * max(scene.gsd_m) * tiling.span[0] / tiling.size[0]
            single = metres < _WIDEST_CROWN_M
            covered, peaks, sizes = covered[single], peaks[single], sizes[single]
        if not len(peaks):
            return _Evidence(0, 0, 0)
        ground = sum(chosen.values()) * math.prod(tiling.span)
        strength = covered.sum() / sum(chosen.values()) * peaks.mean() ** 2
        return _Evidence(float(strength), len(peaks), float(np.median(sizes)), ground)

    tried = {0: evidence(0)}
    coarsest = _COARSEST if scene.gsd_m else _COARSEST_UNSCALED
    ample = tried[0].crowns >= _FEWEST_CROWNS and tried[0].typical_px >= _AMPLE_PX
    for onward, last in ((-1, coarsest), (1, 0 if ample else _FINEST)):
        for steps in range(onward, last + onward, onward):
            if onward < 0 and shorter_px * _STEP**steps < _SMALLEST_VIEW_PX:
                break
            tried[steps] = evidence(steps)
            # With no scale, the usual zoom may be so far out that those near it say nothing.
            near = scene.gsd_m or onward > 0
            if near and tried[steps].strength <= _STILL_RISING * tried[steps - onward].strength:
                break
    better = [steps for steps, own in tried.items() if own.beats(tried[0], steps)]
    if better:
        return float(_STEP ** max(better, key=lambda steps: tried[steps].strength))
    return 1.0 if tried[0].crowns >= _FEWEST_CROWNS else None


def _views(tiling: Tiling, ground: shapely.Geometry, spots: Floats) -> dict[Window, float]:
    """The window nearest to each spot that is mostly valid ground, with the share of it that is.

    A flight's mosaic is often more collar than ground, and a view of that is no sign of anything.
    """
    windows, chosen = [tiling[at] for at in tiling.touching(ground)], dict[Window, float]()
    corners = np.reshape(windows, (-1, 4))
    inner = shapely.contains(ground, shapely.box(*corners.T))
    shares = inner.astype(float)
    if inner.sum() < _VIEWS:
        shares = shapely.area(shapely.box(*corners.T) & ground) / np.prod(tiling.span)
    rows = np.flatnonzero((shares > 0) & (shares >= shares.max(initial=0) / 2))
    middles = (corners[rows, :2] + corners[rows, 2:]) / 2
    for gaps in np.linalg.norm(middles - spots[:, None], axis=2)[: len(rows)]:
        row = next(
            row for row in rows[np.argsort(gaps, kind="stable")] if windows[row] not in chosen
        )
        chosen[windows[row]] = float(shares[row])
    return chosen


def _crowns(view: Pixels, detector: BundledDetector) -> Floats:
    """For each crown: its share of the view, weighted by its score; its peak; and its size."""
    view = view[:_VIEW_PX, :_VIEW_PX]  # rounding may add a pixel
    height, width = view.shape[:2]
    found, peaks = detector.scored(detector.maps(pad(view, _VIEW_PX, _VIEW_PX)))
    kept = suppress(found.boxes, found.scores, detector.profile.iou_threshold)
    kept = kept[found.scores[kept] >= detector.profile.min_score]
    shares = areas(found.boxes[kept].clip(0, [width, height] * 2)) / (width * height)
    return np.stack(
        [shares * found.scores[kept] ** 2, peaks[kept], np.sqrt(areas(found.boxes[kept]))]
    )
