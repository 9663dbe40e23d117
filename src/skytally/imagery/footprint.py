"""Traces an image's valid ground, from its masks, its nodata and any blank border."""

from __future__ import annotations

import math
from functools import reduce
from typing import Any

import numpy as np
import shapely
from numpy.typing import NDArray
from rasterio import features

from skytally.domain.arrays import Mask, Pixels
from skytally.domain.window import Window
from skytally.imagery.border import SMALLEST_COLLAR_PX, SMALLEST_GAP_PX, find_border
from skytally.imagery.levels import Fill, beyond_any_camera, in_every_band
from skytally.imagery.raster import Raster

_GRID_CELLS = 16_000_000
_MOST_EDGES = 400_000


def has_no_data(values: NDArray[Any], *nodata: float | None) -> Mask:
    """Where every band holds a nodata value, or any holds one that cannot be a measurement."""
    missing = np.zeros(values.shape[:2], dtype=bool)
    bands = np.moveaxis(values, 2, 0)
    for value in nodata:
        if value is not None and beyond_any_camera(value):
            missing |= reduce(np.logical_or, bands == value)
        elif value is not None:
            missing |= in_every_band(values, value)
    if values.dtype.kind == "f":
        missing |= ~reduce(np.logical_and, np.isfinite(bands))
    return missing


class FootprintTracer:
    """Finds the valid ground on a grid of bounded size.

    Give it every strip in turn. Strips must start at multiples of ``cell``.
    """

    def __init__(self, raster: Raster, fill: Fill) -> None:
        self._raster, self._fill = raster, fill
        self.cell = math.ceil(math.sqrt(raster.width * raster.height / _GRID_CELLS))
        shape = (math.ceil(raster.height / self.cell), math.ceil(raster.width / self.cell))
        self._masked, self._clear, self._nodata = np.zeros((3, *shape), dtype=bool)
        self._darkest, self._lightest = np.zeros((2, *shape), dtype=np.uint8)
        self._alpha_values = np.zeros(2, dtype=np.int64)
        flags = {flag.name for flag in raster.dataset.mask_flag_enums[0]}
        self._has_mask_band = flags == {"per_dataset"}

    def add(self, strip: Window, values: NDArray[Any]) -> None:
        """``values`` are the file's own."""
        raster = self._raster
        rows = slice(strip.top // self.cell, math.ceil(strip.bottom / self.cell))
        values = self._middles(values)
        self._nodata[rows] = has_no_data(values, raster.dataset.nodata, *self._fill.impossible)
        self._add_tones(rows, values, raster.to_rgb(values))
        if self._has_mask_band:
            self._masked[rows] = self._middles(raster.mask_band(strip)) == 0
        if raster.bands.palette is not None:
            self._masked[rows] |= raster.bands.palette[values[..., 0], 3] == 0
        if raster.bands.alpha is not None:
            alpha = self._middles(raster.values(strip, [raster.bands.alpha]))[..., 0]
            self._clear[rows] = ~(alpha > 0)
            self._alpha_values += [np.sum(alpha > 0), np.sum((alpha > 0) & (alpha < alpha.max()))]

    def _middles(self, strip: NDArray[Any]) -> NDArray[Any]:
        for axis, length in enumerate(strip.shape[:2] if self.cell > 1 else ()):
            at = np.arange(0, length, self.cell) + self.cell // 2
            strip = strip.take(at, axis, mode="clip")
        return strip

    def _add_tones(self, rows: slice, values: NDArray[Any], pixels: Pixels) -> None:
        # A blue that was made up says nothing, and is not white where the others are.
        bands = np.moveaxis(pixels, 2, 0)[: 2 if self._raster.bands.spectrum == "no blue" else 3]
        darkest, lightest = reduce(np.minimum, bands), reduce(np.maximum, bands)
        for tone, fills in ((0, self._fill.dark), (255, self._fill.light)):
            for fill in fills:
                filled = in_every_band(values, fill)
                darkest[filled] = lightest[filled] = tone
        self._darkest[rows], self._lightest[rows] = darkest, lightest

    def finish(self) -> tuple[shapely.Geometry, list[str]]:
        """The footprint in pixels, and any guess that it rests on."""
        is_alpha, warnings = self._judge_alpha()
        masked = self._masked | self._collar()
        if is_alpha:
            masked |= self._clear
        warnings += [
            f"The value {value:g} is far out of range, so it was taken as nodata."
            for value in self._fill.impossible
        ]
        middle = self._darkest + (self._lightest - self._darkest) // 2
        for colour, tones in (
            ("black", (self._lightest, middle)),
            ("white", (~self._darkest, ~middle)),
        ):
            if (border := find_border(*tones, masked, self.cell)) is not None:
                masked |= border
                share = np.count_nonzero(border) / border.size
                warnings.append(
                    f"A plain {colour} border covers {100 * share:.2g}% of the image, and was not "
                    "counted as ground."
                )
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
        is_collar = pixels >= np.where(at_edge, SMALLEST_COLLAR_PX, SMALLEST_GAP_PX)
        collar: Mask = is_collar[patches]
        return collar
