"""One pass over every pixel, which proves the file whole and gives its hash and footprint."""

from __future__ import annotations

import hashlib
import json
import math
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
import shapely

from skytally.domain.events import Progress
from skytally.imagery.footprint import FootprintTracer, has_no_data
from skytally.imagery.levels import Levels
from skytally.imagery.raster import Raster

SCAN_VERSION = 1
"""Raise it when a scan of the same file would give another result."""

_LEVEL_SAMPLES = 1_000_000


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


def scan(raster: Raster, report: Callable[[Progress], None]) -> Scan:
    """The hash covers the size and the upright 8-bit RGB pixels, and nothing else."""
    warnings = []
    if raster.dataset.dtypes[0] != "uint8" and raster.bands.palette is None:
        raster.levels = levels = _fit_levels(raster)
        warnings.append(
            f"The {raster.dataset.dtypes[0]} values were scaled to 8 bits, "
            f"with {levels.black:g} as black and {levels.white:g} as white."
        )
    digest = hashlib.sha256(f"{raster.width}x{raster.height} RGB\n".encode())
    tracer = FootprintTracer(raster)
    for strip in raster.strips(tracer.cell):
        values = raster.values(strip, raster.bands.colour)
        digest.update(raster.to_rgb(values).data)
        tracer.add(strip, values)
        report(Progress("reading", f"Reading {raster.path.name}", strip.bottom, raster.height))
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
        usable = ~has_no_data(values, nodata)
        if raster.bands.alpha is not None and raster.bands.alpha_tagged:
            usable &= raster.values(strip, [raster.bands.alpha])[::step, ::step, 0] > 0
        samples.append(values[usable].ravel())
    return Levels.fit(np.concatenate(samples))
