"""One pass over every pixel, which proves the file whole and gives its hash and footprint."""

from __future__ import annotations

import hashlib
import json
import math
from dataclasses import dataclass
from typing import Any

import numpy as np
import shapely
from numpy.typing import NDArray
from rasterio import features

from skytally.domain.arrays import Mask
from skytally.domain.events import Progress, Report
from skytally.domain.window import Window
from skytally.imagery.bands import Levels
from skytally.imagery.raster import Raster

SCAN_VERSION = 1
"""Raise it when a scan of the same file would give another result."""

_LEVEL_SAMPLES = 1_000_000
_GRID_CELLS = 16_000_000
_MOST_EDGES = 400_000
_SMALLEST_COLLAR_PX = 200
_SMALLEST_GAP_PX = 250_000


@dataclass(frozen=True)
class Scan:
    pixel_hash: str
    footprint: shapely.Geometry
    levels: Levels | None
    warnings: tuple[str, ...]

    def to_json(self) -> str:
        return json.dumps([self.pixel_hash, self.footprint.wkb_hex, self.levels, self.warnings])

    @classmethod
    def from_json(cls, text: str) -> Scan:
        pixel_hash, footprint, levels, warnings = json.loads(text)
        levels = Levels(*levels) if levels else None
        return cls(pixel_hash, shapely.from_wkb(footprint), levels, tuple(warnings))


def scan(raster: Raster, report: Report) -> Scan:
    """The hash covers the size and the upright 8-bit RGB pixels, and nothing else."""
    warnings = []
    if raster.dataset.dtypes[0] != "uint8" and raster.bands.palette is None:
        raster.levels = levels = _fit_levels(raster)
        warnings.append(
            f"The {raster.dataset.dtypes[0]} values were scaled to 8 bits, "
            f"with {levels.black:g} as black and {levels.white:g} as white."
        )
    digest = hashlib.sha256(f"{raster.width}x{raster.height} RGB\n".encode())
    tracer = _FootprintTracer(raster)
    for strip in raster.strips(tracer.cell):
        values = raster.values(strip, raster.bands.colour)
        digest.update(raster.to_rgb(values).data)
        tracer.add(strip, values)
        report(Progress("reading", f"Reading {raster.path.name}", strip.bottom, raster.height))
    raster.check()  # a part of a mosaic may have changed since it was read
    footprint, guesses = tracer.finish()
    if footprint.is_empty:
        guesses.append("The whole image is masked: it has no valid ground.")
    return Scan(digest.hexdigest(), footprint, raster.levels, (*warnings, *guesses))


def _fit_levels(raster: Raster) -> Levels:
    step = math.ceil(math.sqrt(raster.width * raster.height / _LEVEL_SAMPLES))
    samples = []
    for strip in raster.strips(step):
        values = raster.values(strip, raster.bands.colour)[::step, ::step]
        nodata = raster.dataset.nodata
        usable = ~_has_no_data(values, nodata)
        if raster.bands.alpha is not None and raster.bands.alpha_tagged:
            usable &= raster.values(strip, [raster.bands.alpha])[::step, ::step, 0] > 0
        samples.append(values[usable].ravel())
    return Levels.fit(np.concatenate(samples))


def _has_no_data(values: NDArray[Any], nodata: float | None) -> Mask:
    """Where every band holds the nodata value, or any is not a number."""
    missing = np.zeros(values.shape[:2], dtype=bool)
    if nodata is not None:
        missing = values[..., 0] == nodata
        for band in range(1, values.shape[2]):
            missing &= values[..., band] == nodata
    if values.dtype.kind == "f":
        missing |= ~np.isfinite(values).all(axis=2)
    return missing


class _FootprintTracer:
    """Finds the valid ground on a grid of bounded size.

    Give it every strip in turn. Strips must start at multiples of ``cell``.
    """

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
            self._nodata[rows] = _has_no_data(values[middles], raster.dataset.nodata)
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
