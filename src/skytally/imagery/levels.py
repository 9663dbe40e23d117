"""One scaling to 8 bits for a whole 16-bit or floating-point image."""

from __future__ import annotations

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from skytally.domain.arrays import Pixels

_USUAL_WHITES = (1, 255, 1023, 4095, 10_000, 16_383, 65_535)


class Levels(NamedTuple):
    """The values that become 0 and 255."""

    black: float
    white: float

    @classmethod
    def fit(cls, sample: NDArray[Any]) -> Levels:
        """Zero stays black wherever it can: stretching both ends would change every colour."""
        if not sample.size:
            return cls(0, 255)
        least, low, high, most = map(float, np.percentile(sample, [0, 0.1, 99.9, 100]))
        span = high - low
        # A few glints or faulty pixels must not darken everything else.
        white = most if most - high <= span / 2 else high
        if low < 0 or (span > 0 and low > 0.45 * high):
            return cls(least if low - least <= span / 2 else low, white if span else low + 1)
        usual = (top for top in _USUAL_WHITES if 0.7 * top < white <= top)
        return cls(0, next(usual, white or 255))

    def apply(self, values: NDArray[Any]) -> Pixels:
        scaled = values.astype(np.float32)
        with np.errstate(over="ignore"):  # nodata is often the most negative float
            scaled -= self.black
            scaled *= 255 / (self.white - self.black)
        pixels: Pixels = np.rint(np.nan_to_num(scaled, copy=False).clip(0, 255)).astype(np.uint8)
        return pixels
