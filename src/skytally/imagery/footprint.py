"""Finds the valid ground of an image, strip by strip, on a grid of bounded size."""

from __future__ import annotations

import math
from typing import Any

import numpy as np
import shapely
from numpy.typing import NDArray
from rasterio import features

from skytally.domain.arrays import Mask
from skytally.domain.window import Window
from skytally.imagery.raster import Raster

_GRID_CELLS = 16_000_000
_MOST_EDGES = 400_000
_SMALLEST_COLLAR_PX = 200
_SMALLEST_GAP_PX = 250_000


def has_no_data(values: NDArray[Any], nodata: float | None) -> Mask:
    """Where every band holds the nodata value, or any is not a number."""
    missing = np.zeros(values.shape[:2], dtype=bool)
    if nodata is not None:
        missing = values[..., 0] == nodata
        for band in range(1, values.shape[2]):
            missing &= values[..., band] == nodata
    if values.dtype.kind == "f":
        missing |= ~np.isfinite(values).all(axis=2)
    return missing


class FootprintTracer:
    """Give it every strip in turn. Strips must start at multiples of ``cell``."""

    def __init__(self, raster: Raster) -> None:
        self._raster = raster
        self.cell = math.ceil(math.sqrt(raster.width * raster.height / _GRID_CELLS))
        shape = (math.ceil(raster.height / self.cell), math.ceil(raster.width / self.cell))
        self._masked, self._clear, self._nodata = np.zeros((3, *shape), dtype=bool)
        self._alpha_values = np.zeros(2, dtype=np.int64)
        flags = {flag.name for flag in raster.dataset.mask_flag_enums[0]}
        self._has_mask_band = flags == {"per_dataset"}

    def add(self, strip: Window, values: NDArray[Any]) -> None:
        raster, cell = self._raster, self.cell
        rows = slice(strip.top // cell, math.ceil(strip.bottom / cell))
        middles = np.ix_(
            *(np.minimum(np.arange(0, n, cell) + cell // 2, n - 1) for n in values.shape[:2])
        )
        if raster.dataset.nodata is not None or values.dtype.kind == "f":
            self._nodata[rows] = has_no_data(values[middles], raster.dataset.nodata)
        if self._has_mask_band:
            self._masked[rows] = raster.mask_band(strip)[middles] == 0
        if raster.bands.palette is not None:
            self._masked[rows] |= raster.bands.palette[values[middles][..., 0], 3] == 0
        if raster.bands.alpha is not None:
            alpha = raster.values(strip, [raster.bands.alpha])[middles][..., 0]
            self._clear[rows] = ~(alpha > 0)
            self._alpha_values += [np.sum(alpha > 0), np.sum((alpha > 0) & (alpha < alpha.max()))]

    def finish(self) -> tuple[shapely.Geometry, list[str]]:
        """The footprint in pixels, and any guess that it rests on."""
        is_alpha, warnings = self._judge_alpha()
        masked = self._masked | self._collar()
        if is_alpha:
            masked |= self._clear
        whole = shapely.box(*self._raster.extent)
        if not masked.any():
            return whole, warnings
        valid, cell = ~masked, self.cell
        # A speckled mask would give a polygon too intricate to work with, so sample it coarser.
        while np.count_nonzero(np.diff(valid, axis=0)) > _MOST_EDGES:
            valid, cell = np.ascontiguousarray(valid[::2, ::2]), cell * 2
        shapes = features.shapes(valid.view(np.uint8), mask=valid)
        outline = shapely.MultiPolygon([shapely.geometry.shape(shape) for shape, _ in shapes])
        outline = shapely.make_valid(shapely.transform(outline, lambda points: points * cell))
        return outline.intersection(whole), warnings

    def _judge_alpha(self) -> tuple[bool, list[str]]:
        """Transparency is nearly all on or off; infrared takes every value in between."""
        bands = self._raster.bands
        shown, partial = self._alpha_values
        if bands.alpha is None:
            return False, []
        if bands.alpha_tagged:
            if partial <= shown / 2:
                return True, []
            return False, [
                f"Band {bands.alpha} is tagged as transparency but looks like near-infrared, "
                "so it masks nothing."
            ]
        if shown and not partial and self._clear.any():
            return True, [f"Band {bands.alpha} is only on or off, so it was taken as a mask."]
        return False, []

    def _collar(self) -> Mask:
        """Nodata that reaches in from the edge, or is a large gap.

        The rest is glare or deep shadow that happens to equal the nodata value.
        """
        if not self._nodata.any():
            return self._nodata
        from scipy import ndimage

        patches, count = ndimage.label(self._nodata)
        pixels = np.bincount(patches[self._nodata], minlength=count + 1) * self.cell**2
        at_edge = np.zeros(count + 1, dtype=bool)
        at_edge[np.concatenate([patches[0], patches[-1], patches[:, 0], patches[:, -1]])] = True
        is_collar = pixels >= np.where(at_edge, _SMALLEST_COLLAR_PX, _SMALLEST_GAP_PX)
        collar: Mask = is_collar[patches]
        return collar
