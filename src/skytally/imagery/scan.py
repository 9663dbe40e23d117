"""One pass over every pixel, which proves the file whole and gives its hash and footprint."""

from __future__ import annotations

import hashlib
import json
import math
from collections.abc import Generator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

import numpy as np
import shapely

from skytally.domain.events import Progress
from skytally.imagery.footprint import FootprintTracer, has_no_data
from skytally.imagery.levels import Fill, Levels, fit_levels
from skytally.imagery.raster import Raster

SCAN_VERSION = 2
"""Raise it when the same file would give another scan or georeference."""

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


def scan(raster: Raster) -> Generator[Progress, None, Scan]:
    """The hash covers the size and the upright 8-bit RGB pixels, and nothing else."""
    warnings, fill = [], Fill()
    if raster.dataset.dtypes[0] != "uint8" and raster.bands.palette is None:
        levels, fill = _fit_levels(raster)
        raster.levels = levels
        warnings.append(
            f"The {raster.dataset.dtypes[0]} values were scaled to 8 bits, "
            f"with {levels.black:g} as black and {levels.white:g} as white."
        )
    digest = hashlib.sha256(f"{raster.width}x{raster.height} RGB\n".encode())
    tracer = FootprintTracer(raster, fill)
    with ThreadPoolExecutor(1) as meanwhile:
        for strip in raster.strips(tracer.cell):
            values = raster.values(strip, raster.bands.colour)
            hashed = meanwhile.submit(lambda own: digest.update(raster.to_rgb(own).data), values)
            tracer.add(strip, values)
            hashed.result()
            yield Progress("reading", f"Reading {raster.path.name}", strip.bottom, raster.height)
    raster.check()  # a part of a mosaic may have changed since it was read
    footprint, guesses = tracer.finish()
    if footprint.is_empty:
        guesses.append("The whole image is masked: it has no valid ground.")
    return Scan(digest.hexdigest(), footprint, raster.levels, (*warnings, *guesses))


def _fit_levels(raster: Raster) -> tuple[Levels, Fill]:
    step = math.ceil(math.sqrt(raster.width * raster.height / _LEVEL_SAMPLES))
    samples, usable, edge = [], [], []
    for strip in raster.strips(step):
        values = raster.values(strip, raster.bands.colour)
        edge += [values[:, 0].copy(), values[:, -1].copy()]
        edge += [values[0].copy()] * (strip.top == 0)
        edge += [values[-1].copy()] * (strip.bottom == raster.height)
        samples.append(values[::step, ::step].copy())
        usable.append(~has_no_data(samples[-1], raster.dataset.nodata))
        if raster.bands.alpha is not None and raster.bands.alpha_tagged:
            usable[-1] &= raster.values(strip, [raster.bands.alpha])[::step, ::step, 0] > 0
    return fit_levels(np.concatenate(samples), np.concatenate(usable), np.concatenate(edge))
