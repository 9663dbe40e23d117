"""Finds the scale that suits a taught model, where nothing says how large the pixels are.

Photos are taken from different heights. So the model's best few finds are looked at again, larger
and smaller, for the scale at which it answers most strongly.
"""

from __future__ import annotations

from functools import cache

import numpy as np

from skytally.detection.features import ANIMAL_PX
from skytally.detection.taught import TaughtDetector
from skytally.detection.tiler import centred_view, overlapped
from skytally.detection.tiling import Tiling
from skytally.domain.arrays import Floats, Pixels
from skytally.imagery.image import AerialImage

_STEP = 2**0.5
_MOST_STEPS = 3
_WINDOWS = 4
_FEWEST_FINDS, _MOST_FINDS = 6, 12
_VIEW_PX = 108
_CLEAR_GAIN = 1.1
_CLEAR_ANIMALS = 1.3
"""As a multiple of the threshold. On empty ground some scale is always best, but none is good."""


def better_zoom(image: AerialImage, tiling: Tiling, detector: TaughtDetector) -> float:
    """What to multiply the tiling's zoom by: 1 unless another is clearly better."""
    zoom = np.divide(tiling.size, tiling.span)
    finds = _best_finds(image, tiling, detector)
    if len(finds) < _FEWEST_FINDS:
        return 1.0

    def at_centre(view: Pixels) -> float:
        places, heights = detector.strengths(view)
        return float(heights[np.hypot(*(places - _VIEW_PX / 2).T) < ANIMAL_PX * 0.6].max(initial=0))

    @cache
    def strength(steps: int) -> float:
        views = [centred_view(image.raster, at, zoom * _STEP**steps, _VIEW_PX) for at in finds]
        return float(np.mean(list(overlapped(at_centre, [views], detector.concurrency))))

    best = max((0, -1, 1), key=strength)
    onward = int(np.sign(best))
    while 0 < abs(best) < _MOST_STEPS and strength(best + onward) > strength(best):
        best += onward
    clear = strength(best) > max(_CLEAR_GAIN * strength(0), _CLEAR_ANIMALS)
    return float(_STEP**best) if clear else 1.0


def _best_finds(image: AerialImage, tiling: Tiling, detector: TaughtDetector) -> Floats:
    positions = np.random.default_rng(0).permutation(tiling.touching(image.scene.footprint))
    windows = [tiling[position] for position in sorted(positions[:_WINDOWS].tolist())]
    views = ([image.raster.read(window, tiling.size)] for window in windows)
    found = [np.zeros((0, 3))]
    for window, (places, heights) in zip(
        windows, list(overlapped(detector.strengths, views, detector.concurrency)), strict=True
    ):
        found.append(np.column_stack([places * tiling.span / tiling.size + window[:2], heights]))
    rows = np.vstack(found)
    best: Floats = rows[np.argsort(-rows[:, 2])[:_MOST_FINDS], :2]
    return best
