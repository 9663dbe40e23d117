"""Finds the scale that suits a taught model, where nothing says how large the pixels are.

Photos are taken from different heights. So the likeliest patch of animals is looked at again,
larger and smaller, for the scale at which the model answers most strongly.
"""

from __future__ import annotations

import numpy as np

from skytally.detection.taught import TaughtDetector
from skytally.detection.tiler import overlapped
from skytally.detection.tiling import Tiling
from skytally.domain.arrays import Floats
from skytally.domain.window import Window
from skytally.imagery.image import AerialImage

_STEP = 2**0.5
_MOST_STEPS = 3
_WINDOWS = 4
_PEAKS = 8
"""The strength is the mean of this many. Fewer animals than about that say too little."""
_FAINT, _CLEAR = 0.7, 1.3
"""As multiples of the threshold. On empty ground some scale is always best, but none is good."""
_NEARLY_BEST, _CLEAR_GAIN = 0.92, 1.15


def better_zoom(image: AerialImage, tiling: Tiling, detector: TaughtDetector) -> float:
    """What to multiply the tiling's zoom by: 1 unless another is clearly better."""

    def strength(window: Window, steps: int) -> float:
        width, height = (np.array(tiling.size) * _STEP**steps).round().clip(1).astype(int).tolist()
        heights: Floats = detector.strengths(image.raster.read(window, (width, height)))
        return float(np.sort(heights)[-_PEAKS:].sum() / _PEAKS)

    positions = np.random.default_rng(0).permutation(tiling.touching(image.scene.footprint))
    windows = [tiling[position] for position in sorted(positions[:_WINDOWS].tolist())]
    plain = list(overlapped(lambda one: strength(one, 0), [windows], detector.concurrency))
    if max(plain, default=0) < _FAINT:
        return 1.0
    window = windows[np.argmax(plain)]
    tried = {0: max(plain)}
    for onward in (-1, 1):
        for steps in range(onward, onward * (_MOST_STEPS + 1), onward):
            tried[steps] = strength(window, steps)
            if tried[steps] * (1 + _NEARLY_BEST) / 2 < tried[steps - onward]:
                break
    # Enlarging splits animals into more peaks, which flatters it. So the least will do.
    good = (steps for steps, own in tried.items() if own >= _NEARLY_BEST * max(tried.values()))
    best = min(good)
    clear = tried[best] > max(_CLEAR, _CLEAR_GAIN * tried[0] * (best > 0))
    return float(_STEP**best) if clear else 1.0
