"""How two pictures of the same scale lie on each other, whatever their light and colour."""

from __future__ import annotations

import math
from typing import NamedTuple

import numpy as np

from skytally.change.warp import View
from skytally.domain.arrays import Floats, Indices, Mask, Pixels

_LEAST_OVERLAP = 0.25
"""Of the smaller picture."""
_LEAST_CONTRAST = 0.004
"""About one grey level. Anything fainter is rounding, and is not amplified."""
_PEAK_PX = 7
_CONTENDING = 0.85
_NEAR_PX, _NEAR_Z = 25, 6
_CELL_PX, _LEAST_BREADTH = 16, 0.65
_OVER_RIVAL, _FAR_OVER_RIVAL = 1.2, 2.2
_FOR_NEARNESS = 0.0005
"""The share of its correlation that a peak loses for each pixel from where it was expected."""


class Peak(NamedTuple):
    shift: Floats
    """Added to a place in the first picture, it gives that place in the second."""
    z: float
    """In standard deviations of the correlation over all shifts."""
    correlation: float
    rival_z: float
    """Of the best other peak. In a plantation that is the next row."""
    breadth: float
    """As ``z``, but from small cells that are judged by their own spread, so that a few lone trees
    which meet by chance cannot make it high."""
    away: float
    """How far it is from where it was expected."""

    @property
    def as_expected(self) -> bool:
        """Few shifts lie this near, so a lower peak there is as unlikely to be chance."""
        return self.away <= _NEAR_PX and self.stands_out(_NEAR_Z)

    def stands_out(self, least_z: float) -> bool:
        broad = self.breadth >= _LEAST_BREADTH * least_z and self.z >= _OVER_RIVAL * self.rival_z
        return self.z >= least_z and (broad or self.z >= _FAR_OVER_RIVAL * self.rival_z)


NO_PEAK = Peak(np.zeros(2), 0, 0, 0, 0, 0)


def blurred(values: Floats, sigma: float) -> Floats:
    import cv2

    side = 2 * int(2.5 * sigma + 0.5) + 1
    return np.asarray(cv2.GaussianBlur(values, (side, side), sigma))


def log_colours(pixels: Pixels) -> Floats:
    """Brightness, greenness and yellowness, to which exposure and colour balance only add."""
    import cv2

    mixing = np.array([[1 / 3, 1 / 3, 1 / 3], [-0.75, 1, -0.25], [0.5, 0.5, -1]], np.float32)
    return np.asarray(cv2.transform(np.log(pixels + np.float32(10)), mixing))


def patterns(view: View) -> Floats:
    """Height x width x 4: brightness, greenness and the direction of edges, at even contrast.

    An edge counts the same whichever side is the brighter, as a crown may be lighter than the
    grass in one year and darker in the next. Ground that is not valid is 0.
    """
    import cv2

    # A collar's dark fringe would be the strongest edge of all.
    weight = cv2.erode(view.valid.astype(np.float32), np.ones((3, 3))).astype(np.float32)[..., None]
    both = np.dstack([weight, weight])
    logs = log_colours(view.pixels)[..., :2] * both
    fine, broad = (blurred(logs, s) / (blurred(both, s) + 1e-6) for s in (0.7, 2))
    detail = (fine - broad) * both
    energy = blurred(detail**2, 6)
    detail /= np.sqrt(
        energy + 0.2 * np.array(cv2.mean(energy)[:2], np.float32) + (_LEAST_CONTRAST / 2) ** 2
    )
    x, y = (np.asarray(cv2.Sobel(fine[..., 0], -1, *order)) for order in ((1, 0), (0, 1)))
    steep = x * x + y * y
    steep += 0.5 * (steep * weight[..., 0]).sum() / (weight.sum() + 1) + (8 * _LEAST_CONTRAST) ** 2
    edges = np.dstack([(x * x - y * y) / steep, 2 * x * y / steep]) * both
    return np.dstack([detail, 1.5 * (edges - blurred(edges, 4)) * both])


class Correlator:
    """Lays other pictures of up to ``shape`` on one, at every shift."""

    def __init__(self, first: View, shape: tuple[int, ...]) -> None:
        from scipy import fft

        # Shifts with too little overlap to count may wrap round onto each other.
        sides = np.add(first.valid.shape, shape) - np.minimum(first.valid.shape, shape) // 5
        self._shape = [fft.next_fast_len(int(side), real=True) for side in sides]
        self._patterns, self._area = patterns(first), first.valid.sum()
        self._spectra = self._transformed(self._patterns, first.valid).conj()
        backwards = (np.add(self._shape, first.valid.shape) - shape) // 2
        self._rows, self._columns = (
            (np.arange(side) + back) % side - back
            for side, back in zip(self._shape, backwards, strict=True)
        )

    def peak(self, second: View, expected: Floats, reach: float = np.inf) -> Peak:
        """Of peaks that are about as good as each other, the nearest to ``expected``."""
        own = patterns(second)
        z = self._surface(self._transformed(own, second.valid), second.valid)
        distances = np.hypot(self._columns - expected[0], self._rows[:, None] - expected[1])
        z[distances > reach] = 0
        if z.max() <= 0:
            return NO_PEAK
        rows, columns = _summits(z)
        shifts = np.column_stack([self._columns[columns], self._rows[rows]])
        heights, away = z[rows, columns], distances[rows, columns]
        contenders = np.flatnonzero(heights >= _CONTENDING * heights.max())
        contenders = contenders[np.argsort(away[contenders])][:25]
        fits, breadths = np.transpose([self._agreement(own, shifts[at]) for at in contenders])
        chosen = np.argmax(fits * (1 - _FOR_NEARNESS * away[contenders]))
        best = contenders[chosen]
        rival = heights[np.hypot(*(shifts - shifts[best]).T) > _PEAK_PX].max(initial=0)
        shift = shifts[best].astype(float)
        return Peak(shift, heights[best], fits[chosen], rival, breadths[chosen], away[best])

    def heights(self, second: View) -> tuple[float, float]:
        """The highest peak's ``z`` alone, and that for the picture upside down, which is cheap."""
        spectra = self._transformed(patterns(second), second.valid)
        upright, inverted = (self._surface(one, second.valid) for one in (spectra, spectra.conj()))
        return float(upright.max()), float(inverted.max())

    def _surface(self, spectra: Floats, valid: Mask) -> Floats:
        from scipy import fft

        product = spectra * self._spectra
        sums, shared = fft.irfft2([product[:-1].sum(axis=0), product[-1]], self._shape)
        enough = shared > max(_LEAST_OVERLAP * min(self._area, valid.sum()), 64)
        z = sums * enough / np.sqrt(np.maximum(shared, 1))
        return np.asarray(z / (math.sqrt((z**2).sum() / max(enough.sum(), 1)) + 1e-3))

    def _transformed(self, own: Floats, valid: Mask) -> Floats:
        from scipy import fft

        return np.asarray(
            fft.rfft2(np.concatenate([own.transpose(2, 0, 1), valid[None]]), self._shape)
        )

    def _agreement(self, own: Floats, shift: Floats) -> tuple[float, float]:
        """The correlation and the breadth at one shift."""
        x, y = map(int, shift)
        first, second = self._patterns[max(-y, 0) :, max(-x, 0) :], own[max(y, 0) :, max(x, 0) :]
        rows, columns = np.minimum(first.shape[:2], second.shape[:2])
        first, second = first[:rows, :columns], second[:rows, :columns]
        cells, own_energy, other_energy = (
            np.einsum("yxc,yxc->yx", *pair)
            for pair in ((first, second), (first,) * 2, (second,) * 2)
        )
        both = (own_energy > 0) & (other_energy > 0)
        energy = math.sqrt(own_energy[both].sum() * other_energy[both].sum() + 1e-6)
        for axis, side in enumerate((rows, columns)):
            cells = np.add.reduceat(cells, np.arange(0, side, _CELL_PX), axis)
        return cells.sum() / energy, cells.sum() / math.sqrt((cells**2).sum() + 1e-6)


def _summits(z: Floats) -> tuple[Indices, Indices]:
    import cv2

    wrapped = np.pad(z, 2, "wrap")
    highest = cv2.dilate(wrapped, np.ones((5, 5)))[2:-2, 2:-2]
    rows, columns = np.nonzero((z >= highest) & (z > 0))
    return rows, columns
