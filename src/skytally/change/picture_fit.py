"""A first fit of two images from their pixels alone: at any shift, angle and likely scale."""

from __future__ import annotations

import math
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from skytally.change.correlation import NO_PEAK, Correlator, Peak
from skytally.change.warp import View, Warp, size_at, window_round
from skytally.domain.arrays import Floats
from skytally.imagery.image import AerialImage

JUDGED_PX = 200
"""A fit is judged with the smaller image reduced to about this width."""
_OVERVIEW_PX, _SWEPT_PX = 1200, 56
_SWEPT_DEGREES, _SWEPT_RATIO, _SWEPT_SCALES = 6, 1.1, 7
_MOST_UNEQUAL = 6
"""How many times wider one image's ground may be than the other's, for correlation."""
_SURE_FEATURES = 20
_SIGNIFICANT_Z, _PLAIN_CORRELATION = 9, 0.6


class _Pose(NamedTuple):
    degrees: float
    scale: float
    """As in ``Warp``."""


class Fit(NamedTuple):
    warp: Warp
    peak: Peak


class _Overview:
    def __init__(self, image: AerialImage) -> None:
        self.window = window_round(np.array(image.scene.footprint.bounds), image)
        self.side = math.sqrt(self.window.width * self.window.height)
        size = size_at(self.window, max(1, self.side / _OVERVIEW_PX))
        self.view = View(*image.view(self.window, size))

    def reduced(self, step: float) -> View:
        import cv2

        size = size_at(self.window, step)
        pixels = cv2.resize(self.view.pixels, size, interpolation=cv2.INTER_AREA)
        valid = cv2.resize(self.view.valid * np.uint8(255), size, interpolation=cv2.INTER_AREA)
        return View(np.asarray(pixels, np.uint8), valid == 255)

    def placing(self, view: View) -> Floats:
        """3 x 3, from a view's pixels to the image's."""
        across, down = np.divide((self.window.width, self.window.height), view.valid.shape[::-1])
        return np.array([[across, 0, self.window.left], [0, down, self.window.top], [0, 0, 1]])


class _Trial:
    """The two images at one relative scale, to be tried at any angle."""

    def __init__(self, later: _Overview, earlier: _Overview, scale: float, width: int) -> None:
        step = min(later.side, earlier.side / scale) / width
        self._scale = scale
        first, self._second = later.reduced(step), earlier.reduced(step * scale)
        self._placings = later.placing(first), earlier.placing(self._second)
        self._side = math.ceil(math.hypot(*self._second.valid.shape))
        self._centred = (self._side - np.array(first.valid.shape[::-1])) / 2
        self._correlator = Correlator(first, (self._side, self._side))

    def heights(self, angles: Iterable[float]) -> dict[_Pose, float]:
        """The best ``z`` at each angle, and at its opposite."""
        return {
            _Pose((degrees + more) % 360, self._scale): z
            for degrees in angles
            for more, z in zip(
                (0, 180), self._correlator.heights(self._turned(degrees)[0]), strict=True
            )
        }

    def fit(self, degrees: float) -> Fit:
        turned, turn = self._turned(degrees)
        peak = self._correlator.peak(turned, self._centred)
        later, earlier = self._placings
        return Fit(Warp((earlier @ turn @ _shift(peak.shift) @ np.linalg.inv(later))[:2]), peak)

    def _turned(self, degrees: float) -> tuple[View, Floats]:
        """With the 3 x 3 matrix from its pixels back to those before the turn."""
        import cv2

        cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
        middle, size = np.array(self._second.valid.shape[::-1]) // 2, (self._side, self._side)
        turn = np.array([[cos, sin, 0], [-sin, cos, 0], [0, 0, 1]])
        turn = _shift(middle) @ turn @ _shift(np.full(2, -(self._side // 2)))
        of_centres = (_shift(np.full(2, -0.5)) @ turn @ _shift(np.full(2, 0.5)))[:2]
        layers = np.dstack([self._second.pixels, self._second.valid * np.uint8(255)])
        both = cv2.warpAffine(
            layers, of_centres, size, flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
        )
        return View(np.asarray(both[..., :3], np.uint8), both[..., 3] == 255), turn


def fit_pictures(now: AerialImage, before: AerialImage, sweep: bool) -> Fit | None:
    """None if nothing matches better than two different places do by chance.

    Without ``sweep``, which takes seconds, a turn is found only from features.
    """
    later, earlier = _Overview(now), _Overview(before)
    by_features, agreeing = _by_features(later, earlier)
    if by_features is not None and agreeing >= _SURE_FEATURES:
        return Fit(by_features, NO_PEAK)
    scales = [1.0, earlier.side / later.side]
    if now.scene.gsd_m and before.scene.gsd_m:
        scales.insert(0, now.scene.gsd_m[0] / before.scene.gsd_m[0])
    poses = [_Pose(0, scale) for scale in dict.fromkeys(scales)]
    if by_features is not None:
        poses.append(_Pose(by_features.degrees, by_features.scale))
    likely = _best(later, earlier, poses)
    if likely and likely.peak.stands_out(_SIGNIFICANT_Z):
        return likely
    swept = _best(later, earlier, _swept(later, earlier, scales)) if sweep else None
    # A planting grid also fits itself when it is turned, so a turn must be clearly better.
    best = swept if likely is None or (swept and swept.peak.z > 1.1 * likely.peak.z) else likely
    if best and (
        best.peak.stands_out(_SIGNIFICANT_Z) or best.peak.correlation >= _PLAIN_CORRELATION
    ):
        return best
    return likely if likely and likely.peak.as_expected else None


def _comparable(later: _Overview, earlier: _Overview, scale: float) -> bool:
    return 1 / _MOST_UNEQUAL <= earlier.side / scale / later.side <= _MOST_UNEQUAL


def _best(later: _Overview, earlier: _Overview, poses: Iterable[_Pose]) -> Fit | None:
    usable = (pose for pose in poses if _comparable(later, earlier, pose.scale))
    fits = (_Trial(later, earlier, scale, JUDGED_PX).fit(degrees) for degrees, scale in usable)
    return max(fits, key=lambda fit: fit.peak.z, default=None)


def _swept(later: _Overview, earlier: _Overview, likely_scales: list[float]) -> list[_Pose]:
    """Every angle on thumbnails, then the best few more finely on larger ones."""
    powers = {
        round(math.log(scale, _SWEPT_RATIO)) + more
        for scale in likely_scales
        for more in range(-_SWEPT_SCALES, _SWEPT_SCALES + 1)
    }
    heights: dict[_Pose, float] = {}
    for scale in (_SWEPT_RATIO**power for power in sorted(powers)):
        if 1 / 2.5 <= earlier.side / scale / later.side <= 2.5:
            heights |= _Trial(later, earlier, scale, _SWEPT_PX).heights(
                range(0, 180, _SWEPT_DEGREES)
            )
    for kept, width, share in ((5, 2 * _SWEPT_PX, 1 / 3), (1, JUDGED_PX, 1 / 8)):
        best, heights = sorted(heights, key=heights.__getitem__)[-kept:], {}
        ways = share * np.array([-1, 0, 1])
        for degrees, rough in best:
            for scale in rough * _SWEPT_RATIO**ways:
                trial = _Trial(later, earlier, scale, width)
                heights |= trial.heights(degrees + _SWEPT_DEGREES * ways)
    return sorted(heights, key=heights.__getitem__)[-1:]


def _by_features(later: _Overview, earlier: _Overview) -> tuple[Warp | None, int]:
    """By SIFT, with the number of distinct places that agree."""
    import cv2

    places, descriptions = [], []
    for overview in (later, earlier):
        pixels, valid = overview.view
        grey = cv2.createCLAHE(2, (4, 4)).apply(cv2.cvtColor(pixels, cv2.COLOR_RGB2GRAY))
        inner = cv2.erode(valid.astype(np.uint8), np.ones((7, 7)))
        keys, described = cv2.SIFT.create(3000).detectAndCompute(grey, inner)
        if len(keys) < 4:
            return None, 0
        placing = overview.placing(overview.view)
        places.append((np.array([key.pt for key in keys]) + 0.5) @ placing[:2, :2] + placing[:2, 2])
        descriptions.append(described)
    nearest = cv2.BFMatcher().knnMatch(descriptions[0], descriptions[1], k=2)
    pairs = {a.trainIdx: a.queryIdx for a, b in nearest if a.distance < 0.8 * b.distance}
    if len(pairs) < 4:
        return None, 0
    first, second = places[0][list(pairs.values())], places[1][list(pairs)]
    tolerance = earlier.side / JUDGED_PX * 1.5
    matrix, agree = cv2.estimateAffinePartial2D(
        first, second, ransacReprojThreshold=tolerance, maxIters=10_000
    )
    if matrix is None or not 0.02 < Warp(np.asarray(matrix, float)).scale < 50:
        return None, 0
    distinct = np.unique((second[agree[:, 0] > 0] / tolerance / 2).round(), axis=0)
    return Warp(np.asarray(matrix, float)), len(distinct)


def _shift(by: Floats) -> Floats:
    return np.array([[1, 0, by[0]], [0, 1, by[1]], [0, 0, 1]])
