"""Finds the scale that suits a taught model, where nothing says how large the pixels are.

Photos are taken from different heights. So the likeliest patch of animals is looked at again,
larger and smaller, for the scale at which the model answers most strongly.
"""

from __future__ import annotations

from functools import cache

import numpy as np

from skytally.detection.features import Values
from skytally.detection.manifest import PeakRule
from skytally.detection.taught import TaughtDetector, peaks
from skytally.detection.tiler import overlapped
from skytally.detection.tiling import Tiling
from skytally.domain.arrays import Floats
from skytally.domain.window import Window
from skytally.imagery.image import AerialImage

_STEP = 2**0.5
_MOST_STEPS = 3
_WINDOWS = 4
_FEWEST_PEAKS, _MOST_PEAKS = 3, 8
"""The strength is the mean of the highest: about half of those that count at the taught scale."""
_FAINT, _CLEAR = 0.8, 1.3
"""As multiples of the threshold. On empty ground some scale is always best, but none is good."""
_NEARLY_BEST, _NEARLY_BEST_IN_A_CROWD = 0.92, 0.99
_CLEAR_GAIN = 1.15


def better_zoom(image: AerialImage, tiling: Tiling, detector: TaughtDetector) -> float:
    """What to multiply the tiling's zoom by: 1 unless another is clearly better."""

    from scipy import ndimage

    @cache
    def heat(window: Window, steps: int) -> Values:
        width, height = (np.array(tiling.size) * _STEP**steps).round().clip(1).astype(int).tolist()
        return detector.heat(image.raster.read(window, (width, height)))

    def heights(window: Window, steps: int) -> Floats:
        return np.sort(peaks(heat(window, steps), 0, PeakRule())[1])[::-1]

    positions = np.random.default_rng(0).permutation(tiling.touching(image.scene.footprint))
    windows = [tiling[position] for position in sorted(positions[:_WINDOWS].tolist())]
    plain = list(overlapped(lambda one: heights(one, 0), [windows], detector.concurrency))
    at = max(range(len(plain)), key=lambda at: plain[at][:_MOST_PEAKS].sum(), default=None)
    if at is None or plain[at][:_FEWEST_PEAKS].sum() < _FAINT * _FEWEST_PEAKS:
        return 1.0
    window, count = windows[at], int(np.clip((plain[at] > 1).sum() / 2, _FEWEST_PEAKS, _MOST_PEAKS))

    def strength(steps: int) -> float:
        return float(heights(window, steps)[:count].sum() / count)

    tried = {0: strength(0)}
    for onward in (-1, 1):
        for steps in range(onward, onward * (_MOST_STEPS + 1), onward):
            tried[steps] = strength(steps)
            if tried[steps] * (1 + _NEARLY_BEST) / 2 < tried[steps - onward]:
                break
    # Enlarging parts a crowd, but splits an animal that stands alone, which flatters it too.
    best = max(tried, key=tried.__getitem__)
    is_crowded = ndimage.gaussian_filter(heat(window, best).clip(0), 4).max() > tried[best] / 2
    enough = (_NEARLY_BEST_IN_A_CROWD if is_crowded else _NEARLY_BEST) * tried[best]
    best = min(steps for steps, own in tried.items() if own >= enough)
    clear = tried[best] > max(_CLEAR, _CLEAR_GAIN * tried[0] * (best > 0))
    return float(_STEP**best) if clear else 1.0
