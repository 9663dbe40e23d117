"""Which ground is under crowns, whether or not they can be told apart."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cached_property

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely import Geometry

from skytally.domain.arrays import Floats, Mask
from skytally.domain.window import Window

_FEWEST_SAMPLES, _MOST_SAMPLES_A_SIDE = 2_500, 8
"""A region of few cells is sampled more finely than they are."""


@dataclass(frozen=True, eq=False)
class Canopy:
    """A detector's mask, as one grid of cells for each of its windows."""

    frames: Floats
    """For each window, in pixels: its corner, a cell's size, and the bounds that it answers for."""
    bits: NDArray[np.uint8]
    """Windows x rows x packed columns."""
    added: Geometry = field(default_factory=shapely.Polygon)
    removed: Geometry = field(default_factory=shapely.Polygon)
    """What corrections say is canopy, and is not, whatever the mask says."""

    def fraction(self, region: Geometry) -> float:
        """From 0 to 1, for a region that has area."""
        rest = region if self._corrected.is_empty else region - self._corrected
        masked = self._masked(rest) * rest.area if rest.area else 0.0
        return float(min(1, (masked + (region & self.added).area) / region.area))

    def covers(self, cells: Window, step: int) -> Mask:
        """At the centres of a grid's cells, which are ``step`` pixels wide."""
        x, y = ((np.arange(cells[i], cells[i + 2]) + 0.5) * step for i in (0, 1))
        under = np.zeros((len(y), len(x)), bool)
        for at in self._windows.query(shapely.box(*(np.array(cells) * step))):
            low, high = self.frames[at].reshape(4, 2)[2:]
            columns, rows = (
                slice(*np.searchsorted(v, (low[i], high[i]))) for i, v in enumerate((x, y))
            )
            under[rows, columns] = self._at(at, x[columns], y[rows])
        for shape, is_canopy in ((self.removed, False), (self.added, True)):
            if not shape.is_empty:
                under[shapely.contains_xy(shape, x, y[:, None])] = is_canopy
        return under

    def _at(self, window: int, x: Floats, y: Floats) -> NDArray[np.uint8]:
        corner, cell = self.frames[window].reshape(4, 2)[:2]
        rows, columns = ((y - corner[1]) // cell[1]), ((x - corner[0]) // cell[0])
        return np.unpackbits(self.bits[window][rows.astype(int)], axis=1)[:, columns.astype(int)]

    @cached_property
    def _corrected(self) -> Geometry:
        return self.added | self.removed

    @cached_property
    def _windows(self) -> shapely.STRtree:
        return shapely.STRtree(shapely.box(*self.frames[:, 4:].T))

    def _masked(self, region: Geometry) -> float:
        shapely.prepare(region)
        under = seen = 0
        for at in self._windows.query(region):
            corner, cell, low, high = self.frames[at].reshape(4, 2)
            finer = np.sqrt(_FEWEST_SAMPLES * cell.prod() / region.area)
            step = cell / np.clip(np.ceil(finer), 1, _MOST_SAMPLES_A_SIDE)
            low, high = np.maximum(low, region.bounds[:2]), np.minimum(high, region.bounds[2:])
            ends = np.ceil((np.array([low, high]) - corner) / step - 0.5)
            x, y = (corner[i] + (np.arange(*ends[:, i]) + 0.5) * step[i] for i in (0, 1))
            mask = self._at(at, x, y)
            if not region.contains(shapely.box(*low, *high)):
                mask = mask[shapely.contains_xy(region, x, y[:, None])]
            under, seen = under + int(np.count_nonzero(mask)), seen + mask.size
        return under / max(seen, 1)
