"""The connected patches of ground that no canopy covers.

They are traced on a grid, a line at a time. In open woodland one patch runs round a hundred
thousand crowns, and any overlay of such polygons would take hours.
"""

from __future__ import annotations

import json
import warnings
from collections.abc import Callable
from functools import partial
from itertools import product
from typing import NamedTuple

import numpy as np
import rasterio
import shapely
from affine import Affine
from rasterio import features
from shapely import Geometry

from skytally.domain.arrays import Floats, Mask
from skytally.domain.canopy import Canopy
from skytally.domain.detections import Column, Detections
from skytally.domain.layer import HeightGrid
from skytally.domain.scene import Scene
from skytally.domain.window import Window

_TILE = 1024
_CELLS_A_CROWN, _MOST_CELLS = 24, 50_000_000


class OpenGround(NamedTuple):
    is_open: Callable[[Window], Mask]
    to_cells: Callable[[Floats], Floats]
    to_pixels: Callable[[Floats], Floats]

    @classmethod
    def lower_than(cls, height: float, grid: HeightGrid) -> OpenGround:
        return cls(partial(grid.lower_than, height), grid.to_cells, grid.to_pixels)

    @classmethod
    def beside(cls, crowns: Detections, canopy: Canopy | None, scene: Scene) -> OpenGround:
        """What the mask leaves open, or without one the crowns."""
        sides = crowns.boxes[:, 2:] - crowns.boxes[:, :2]
        fine = np.median(sides) / _CELLS_A_CROWN if len(crowns) else scene.width / _TILE
        step = max(int(fine), int(np.ceil(np.sqrt(scene.width * scene.height / _MOST_CELLS))))
        covers = partial(canopy.covers if canopy else partial(_under, crowns), step=step)
        return cls(lambda tile: ~covers(tile), lambda xy: xy / step, lambda xy: xy * step)

    def patches(self, ground: Geometry, least_px2: float) -> Column:
        """Polygons in pixels, of the cells centred on that ground. Cells join by their sides."""
        place = shapely.transform(ground, self.to_cells)
        left, top = np.floor(place.bounds[:2]).astype(int).tolist()
        right, bottom = np.ceil(place.bounds[2:]).astype(int).tolist()
        least = 0.99 * least_px2 * place.area / ground.area
        size = {"width": right - left, "height": bottom - top, "count": 1, "dtype": "uint8"}
        with (
            warnings.catch_warnings(action="ignore"),  # that it has no georeference
            rasterio.MemoryFile() as memory,
            memory.open(driver="GTiff", tiled=True, compress="packbits", **size) as file,
        ):
            for y, x in product(range(top, bottom, _TILE), range(left, right, _TILE)):
                tile = Window(x, y, min(x + _TILE, right), min(y + _TILE, bottom))
                is_open = self.is_open(tile)
                is_open &= ~features.geometry_mask([place], is_open.shape, Affine.translation(x, y))
                at = rasterio.windows.Window(x - left, y - top, tile.width, tile.height)
                file.write(_without_specks(is_open, least).astype(np.uint8), 1, window=at)
            band = rasterio.band(file, 1)
            traced = (json.dumps(shape) for shape, _ in features.shapes(band, band))
            found = shapely.from_geojson(np.array(list(traced), dtype=np.object_))
        corner = np.array([left, top])
        placed: Column = shapely.transform(found, lambda xy: self.to_pixels(xy + corner))
        return placed


def _without_specks(is_open: Mask, least: float) -> Mask:
    """A patch at the tile's edge may go on in the next."""
    from scipy import ndimage

    labels, _ = ndimage.label(is_open)
    large = np.bincount(labels.ravel()) >= least
    large[np.concatenate([labels[0], labels[-1], labels[:, 0], labels[:, -1]])] = True
    return np.asarray(large[labels] & is_open)


def _under(crowns: Detections, tile: Window, step: int) -> Mask:
    """Which of the tile's cells, ``step`` pixels wide, have their centres in a crown."""
    low, high = np.reshape(tile, (2, 2)) * step
    own = crowns[((crowns.boxes[:, 2:] > low) & (crowns.boxes[:, :2] < high)).all(axis=1)]
    under = np.zeros((tile.height, tile.width), bool)
    if own.outlined.any():
        placing = Affine(step, 0, low[0], 0, step, low[1])
        under = ~features.geometry_mask(own[own.outlined].crowns(), under.shape, placing)
    x, y = np.arange(tile.width) + 0.5, np.arange(tile.height)[:, None] + 0.5
    for left, top, right, bottom in ((own.boxes[~own.outlined] - np.tile(low, 2)) / step).tolist():
        rows = slice(max(0, int(top)), int(bottom) + 1)
        columns = slice(max(0, int(left)), int(right) + 1)
        across = (2 * x[columns] - left - right) / (right - left)
        down = (2 * y[rows] - top - bottom) / (bottom - top)
        under[rows, columns] |= across**2 + down**2 <= 1
    return under
