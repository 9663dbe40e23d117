"""The one scaling to 8 bits for a 16-bit or floating-point image, which its fill must not spoil."""

from __future__ import annotations

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from skytally.domain.arrays import Mask, Pixels

_USUAL_WHITES = (1, 255, 1023, 4095, 10_000, 16_383, 65_535)
_LEAST_OF_THE_EDGE = 0.01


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
        with np.errstate(over="ignore"):  # nodata is often the most negative float
            scaled = values.astype(np.float32)
            scaled -= self.black
            scaled *= 255 / (self.white - self.black)
        pixels: Pixels = np.rint(np.nan_to_num(scaled, copy=False).clip(0, 255)).astype(np.uint8)
        return pixels


class Fill(NamedTuple):
    """Values that stand in every band along some of the edge, at or past the ends of the rest."""

    dark: tuple[float, ...] = ()
    light: tuple[float, ...] = ()
    impossible: tuple[float, ...] = ()
    """So far out that no camera gave them, such as -9999. The others may be shadow or glare."""


def beyond_any_camera(value: float) -> bool:
    return not 0 <= value <= _USUAL_WHITES[-1]


def in_every_band(values: NDArray[Any], value: float) -> Mask:
    # Band by band, which is several times faster than reducing the short last axis.
    same: Mask = values[..., 0] == value
    for band in range(1, values.shape[-1]):
        same &= values[..., band] == value
    return same


def fit_levels(sample: NDArray[Any], usable: Mask, edge: NDArray[Any]) -> tuple[Levels, Fill]:
    """``sample`` is an even grid of the image's pixels, and ``edge`` its outermost ones."""
    even = edge[(edge == edge[:, :1]).all(axis=1), 0]
    values, counts = np.unique(even[np.isfinite(even)], return_counts=True)
    common = values[counts >= max(8, _LEAST_OF_THE_EDGE * len(edge))].tolist()
    places = {value: (sample == value).any(axis=2) & usable for value in common}
    if not any(place.any() for place in places.values()):
        return Levels.fit(sample[usable]), Fill()
    # Resampling blends fill into the pixels beside it.
    inner = usable & ~_with_neighbours(np.logical_or.reduce(list(places.values())))
    if not inner.any():
        return Levels.fit(sample[usable]), Fill()
    low, high = map(float, np.percentile(sample[inner], [0.1, 99.9]))
    floor, ceiling = low - (high - low) / 2, high + (high - low) / 2
    dark = tuple(value for value in common if value <= max(low, 0) and (value <= low or not value))
    light = tuple(value for value in common if value >= high and value not in dark)
    far = [value for value in (*dark, *light) if not floor <= value <= ceiling]
    for value in (*dark, *light):
        usable = usable & ~(places[value] if value in far else in_every_band(sample, value))
    if far:
        usable &= inner | ((sample >= floor) & (sample <= ceiling)).all(axis=2)
    return Levels.fit(sample[usable]), Fill(dark, light, tuple(filter(beyond_any_camera, far)))


def _with_neighbours(cells: Mask) -> Mask:
    padded = np.pad(cells, 1)
    rows = padded[:-2] | padded[1:-1] | padded[2:]
    grown: Mask = rows[:, :-2] | rows[:, 1:-1] | rows[:, 2:]
    return grown
