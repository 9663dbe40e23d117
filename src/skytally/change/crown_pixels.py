"""Measures what the pixels of both dates show at each of some boxes."""

from __future__ import annotations

from collections.abc import Generator
from typing import NamedTuple

import numpy as np

from skytally.change.alignment import Alignment
from skytally.change.correlation import blurred, log_colours
from skytally.change.pairing import centres
from skytally.change.warp import View, size_at, window_round
from skytally.domain.arrays import Floats, Indices
from skytally.domain.events import Progress

BRIGHTNESS, GREENNESS, YELLOWNESS, ROUGHNESS = range(4)
"""The columns of a crown's look. All are logarithms, so exposure only adds to them."""

_CROWN_PX, _TILE_PX, _BATCH = 32, 768, 128
_INNER, _WITH_EDGE, _CONTEXT, _LEAN = 0.8, 1.3, 1.9, 0.4
"""In crown radii."""
_LEAST_CONTRAST = 0.006
_GREENNESS_WEIGHT = 3
"""Leaves are greener than the ground by far less than they are brighter than the shade."""


class CrownPixels(NamedTuple):
    """A row for each box."""

    detail: Floats
    """The correlation of twigs and leaves inside the crown. It is high only in like light."""
    around: Floats
    """The same for the ground round it."""
    shape: Floats
    """The correlation of the crown's broad pattern and edge, wherever it leans."""
    looks: Floats
    """N x 2 x 4: its mean look on the earlier and the later date."""
    relief: Floats
    """N x 2: how far its pixels differ from their surroundings on each date."""
    form: Floats
    """N x 2: how far they vary in the direction in which they vary least. A stripe has none."""


class _Layers(NamedTuple):
    """Each is channels x pixels, row after row."""

    look: Floats
    detail: Floats
    broad: Floats
    slopes: Floats
    """The products of the slopes across and down: xx, xy and yy."""


def measured(alignment: Alignment, boxes: Floats) -> Generator[Progress, None, CrownPixels]:
    """Reads only tiles that have a box, reduced so that a crown is about 32 pixels wide."""
    found = CrownPixels(*(np.zeros((len(boxes), *s)) for s in ((), (), (), (2, 4), (2,), (2,))))
    if not len(boxes):
        return found
    middles, radii = centres(boxes), (boxes[:, 2:] - boxes[:, :2]) / 2
    step = max(1, 1 / alignment.warp.scale, 2 * float(np.median(radii)) / _CROWN_PX)
    tile = np.unique(middles[:, ::-1] // (_TILE_PX * step), axis=0, return_inverse=True)[1].ravel()
    tiles = np.split(np.argsort(tile, kind="stable"), np.bincount(tile).cumsum()[:-1])
    for done, own in enumerate(tiles):
        yield Progress("change", "Comparing the two dates", done, len(tiles))
        reach = _CONTEXT * radii[own]
        bounds = np.r_[(middles[own] - reach).min(axis=0), (middles[own] + reach).max(axis=0)]
        window = window_round(bounds, alignment.now, 8 * step)
        size = size_at(window, step)
        both = _Tile(
            View(*alignment.earlier_view(window, size)), View(*alignment.now.view(window, size))
        )
        zoom = np.divide(size, (window.width, window.height))
        for rows in np.array_split(own, 1 + len(own) // _BATCH):
            part = both.crowns((middles[rows] - window[:2]) * zoom, (radii[rows] * zoom).clip(3))
            for column, values in zip(found, part, strict=True):
                column[rows] = values
    return found


class _Tile:
    """Every crown is sampled at the same number of points, so that many are measured at once."""

    def __init__(self, earlier: View, later: View) -> None:
        valid = (earlier.valid & later.valid).astype(np.float32)
        self._height, self._width = valid.shape
        self._valid, self._dates = valid.ravel(), [_layers(one, valid) for one in (earlier, later)]

    def crowns(self, middles: Floats, radii: Floats) -> CrownPixels:
        inner, edged, ring = (
            middles[:, None] + radii[:, None] * _spiral(*band)
            for band in ((0, _INNER, 300), (0, _WITH_EDGE, 160), (_WITH_EDGE, _CONTEXT, 200))
        )
        details, broads = [one.detail for one in self._dates], [one.broad for one in self._dates]
        looks, relief, form = [], [], []
        for date in self._dates:
            looks.append(self._mean(date.look[:, self._at(inner)], inner).T)
            outside = self._mean(date.broad[:, self._at(ring)], ring)[..., None]
            relief.append(self._mean(abs(date.broad[:, self._at(inner)] - outside), inner).mean(0))
            xx, xy, yy = self._mean(date.slopes[:, self._at(edged)], edged)
            form.append(np.sqrt(((xx + yy) / 2 - np.hypot((xx - yy) / 2, xy)).clip(0)))
        return CrownPixels(
            self._correlation(details, inner, _square(3)[None]),
            self._correlation(details, ring, np.zeros((1, 1, 2))),
            self._correlation(broads, edged, _square(7) * _LEAN * radii[:, None]),
            *(np.stack(one, axis=1) for one in (looks, relief, form)),
        )

    def _at(self, points: Floats) -> Indices:
        x, y = points[..., 0].astype(np.int32), points[..., 1].astype(np.int32)
        return np.asarray(y.clip(0, self._height - 1) * self._width + x.clip(0, self._width - 1))

    def _mean(self, values: Floats, points: Floats) -> Floats:
        weights = self._valid[self._at(points)]
        return np.asarray((values * weights).sum(axis=-1) / weights.sum(axis=-1).clip(1))

    def _correlation(self, dates: list[Floats], points: Floats, shifts: Floats) -> Floats:
        """The best over some shifts of the later date, which are N x S x 2."""
        at, steps = self._at(points), np.rint(shifts).astype(np.int32)
        shifted = at[:, None] + (steps[..., 1] * self._width + steps[..., 0])[..., None]
        weights = self._valid[at]
        count = weights.sum(axis=1).clip(1)[:, None]
        first, second = dates[0][:, at], dates[1].take(shifted, axis=1, mode="clip")
        first = (first - self._mean(first, points)[..., None]) * weights
        sums = np.einsum("cnsp,np->cns", second, weights)
        squares = np.einsum("cnsp,np->ns", second * second, weights) - (sums**2).sum(0) / count
        floor = count * _LEAST_CONTRAST**2
        spreads = ((first**2).sum(axis=(0, 2))[:, None] + floor) * (squares.clip(0) + floor)
        return np.asarray((np.einsum("cnsp,cnp->ns", second, first) / np.sqrt(spreads)).max(axis=1))


def _layers(view: View, valid: Floats) -> _Layers:
    import cv2

    logs = np.moveaxis(log_colours(view.pixels), 2, 0).copy()

    def smoothed(channel: int, sigma: float) -> Floats:
        return blurred(logs[channel] * valid, sigma) / (blurred(valid, sigma) + 1e-6)

    broad = [smoothed(BRIGHTNESS, 1.8), _GREENNESS_WEIGHT * smoothed(GREENNESS, 1.8)]
    detail = (smoothed(BRIGHTNESS, 0.7) - broad[0]) * valid
    energy = blurred(detail**2, 2) + _LEAST_CONTRAST**2
    x, y = (cv2.Sobel(broad[0] + broad[1], -1, *order, scale=1 / 4) for order in ((1, 0), (0, 1)))
    parts = [*logs, np.log(energy) / 2], [detail / np.sqrt(energy)], broad, [x * x, x * y, y * y]
    return _Layers(*(np.reshape(part, (len(part), -1)) for part in parts))


def _spiral(nearest: float, furthest: float, count: int) -> Floats:
    """Points spread evenly over a ring, as a sunflower's seeds are."""
    radii = np.sqrt(np.linspace(nearest**2, furthest**2, count))
    angles = np.arange(count) * np.pi * (3 - np.sqrt(5))
    return np.column_stack([radii * np.cos(angles), radii * np.sin(angles)])


def _square(side: int) -> Floats:
    return np.stack(np.meshgrid(*[np.linspace(-1, 1, side)] * 2), axis=-1).reshape(-1, 2)
