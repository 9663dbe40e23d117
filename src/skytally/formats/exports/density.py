"""A GeoTIFF of density, with a band for each class."""

from __future__ import annotations

import json
import math
from collections.abc import Iterable
from pathlib import Path

import numpy as np
import shapely
from affine import Affine

from skytally.formats.exports.records import Records
from skytally.formats.files import writing_geotiff

_CELL_M = 10
_CELL_PX = 100
_MOST_CELLS = 500_000


def write_density(path: Path, images: Iterable[Records]) -> None:
    """Box centres for each hectare of valid ground in a cell; for each cell, without a scale."""
    (records,) = images
    scene, found = records.scene, records.detections
    cell = np.divide(_CELL_M, scene.gsd_m) if scene.gsd_m else np.array([_CELL_PX, _CELL_PX])
    size = np.array([scene.width, scene.height])
    cell = cell * math.ceil(math.sqrt(np.prod(size / cell) / _MOST_CELLS))
    columns, rows = np.ceil((size / cell).round(6)).astype(int)
    across, down = np.arange(columns + 1) * cell[0], np.arange(rows + 1) * cell[1]
    cells = shapely.box(across[:-1], down[:-1, None], across[1:], down[1:, None])
    shapely.prepare(scene.footprint)
    partial = ~shapely.contains(scene.footprint, cells)
    cells[partial] = shapely.intersection(cells[partial], scene.footprint)
    valid = shapely.area(cells)
    divisor = np.ones_like(valid)
    if scene.valid_area_m2:
        divisor = valid * scene.valid_area_m2 / scene.footprint.area / 10_000
    divisor[valid == 0] = np.nan

    labels = list(dict.fromkeys([*records.layers, *found.labels.tolist()])) or ["none"]
    transform = Affine(*scene.transform or (1, 0, 0, 0, 1, 0)) @ Affine.scale(*cell)
    shape = {"width": columns, "height": rows, "count": len(labels), "dtype": "float32"}
    with writing_geotiff(
        path, crs=scene.crs, transform=transform, nodata=np.nan, **shape
    ) as raster:
        raster.update_tags(skytally=json.dumps(records.provenance()))
        for band, label in enumerate(labels, 1):
            x, y = found.centres[found.labels == label].T
            raster.write(np.histogram2d(y, x, bins=(down, across))[0] / divisor, band)
            raster.set_band_description(band, f"{label} per {'hectare' if scene.gsd_m else 'cell'}")
