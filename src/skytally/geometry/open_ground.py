"""The connected patches of ground that no canopy covers, found a tile at a time."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import product

import numpy as np
import shapely
from affine import Affine
from rasterio import features

from skytally.domain.arrays import Floats, Mask
from skytally.domain.canopy import Canopy
from skytally.domain.detections import Column, Detections
from skytally.domain.layer import HeightGrid
from skytally.domain.scene import Scene
from skytally.domain.window import Window

_TILE = 1024
_CELLS_A_CROWN, _MOST_CELLS = 24, 100_000_000


@dataclass(frozen=True)
class OpenGround:
    tiles: Iterable[tuple[Window, Mask]]
    to_pixels: Callable[[Floats], Floats]

    @classmethod
    def lower_than(cls, height: float, grid: HeightGrid) -> OpenGround:
        """A cell with no value is not known to be open."""
        return cls(((tile, grid.read(tile) < height) for tile in grid.tiles()), grid.to_pixels)

    @classmethod
    def beside(cls, crowns: Detections, canopy: Canopy | None, scene: Scene) -> OpenGround:
        """What the mask leaves open, or without one the crowns."""
        sides = crowns.boxes[:, 2:] - crowns.boxes[:, :2]
        fine = np.median(sides) / _CELLS_A_CROWN if len(crowns) else scene.width / _TILE
        step = max(1, int(fine), int(np.ceil(np.sqrt(scene.width * scene.height / _MOST_CELLS))))
        tiles = list(_tiles(-(-scene.width // step), -(-scene.height // step)))
        masks = (
            (~canopy.covers(tile, step) for tile in tiles)
            if canopy
            else _between(crowns, tiles, step)
        )
        return cls(zip(tiles, masks, strict=True), lambda cells: cells * step)

    def patches(self, ground: shapely.Geometry, least_px2: float) -> Column:
        """Polygons in pixels, on that ground. Cells join by their sides, not their corners."""
        from scipy import ndimage

        whole: list[shapely.Polygon] = []
        cut: list[shapely.Polygon] = []
        for tile, is_open in self.tiles:
            corners = self.to_pixels(np.array([[0, 0], [1, 0], [0, 1]]) + np.array(tile[:2], float))
            labels, _ = ndimage.label(is_open)
            at_a_seam = np.zeros(labels.max() + 1, bool)
            at_a_seam[np.concatenate([labels[0], labels[-1], labels[:, 0], labels[:, -1]])] = True
            areas = np.bincount(labels.ravel()) * abs(np.linalg.det(corners[1:] - corners[0]))
            kept = (at_a_seam | (areas >= 0.99 * least_px2))[labels] & is_open
            for shape, label in features.shapes(labels, kept, 4, Affine.translation(*tile[:2])):
                shell, *holes = map(np.array, shape["coordinates"])
                (cut if at_a_seam[int(label)] else whole).append(shapely.Polygon(shell, holes))
        cells = np.append(
            np.array(whole, dtype=np.object_), shapely.get_parts(shapely.union_all(cut))
        )
        found = shapely.get_parts(clipped(shapely.transform(cells, self.to_pixels), ground))
        large: Column = found[shapely.area(found) >= max(0.99 * least_px2, 1e-6)]
        return large


def clipped(shapes: Column, ground: shapely.Geometry) -> Column:
    """Each one's part on the ground, which may be empty."""
    ground = shapely.from_wkb(ground.wkb)  # a prepared shape cannot be shared between threads
    shapely.prepare(ground)
    parts = shapes.copy()
    crossing = ~shapely.covers(ground, shapes)
    parts[crossing] = shapely.intersection(shapes[crossing], ground)
    return parts


def _tiles(width: int, height: int) -> Iterator[Window]:
    for y, x in product(range(0, height, _TILE), range(0, width, _TILE)):
        yield Window(x, y, min(x + _TILE, width), min(y + _TILE, height))


def _between(crowns: Detections, tiles: list[Window], step: int) -> Iterator[Mask]:
    index = shapely.STRtree(shapely.box(*crowns.boxes.T))
    for tile in tiles:
        own = crowns[index.query(shapely.box(*(np.array(tile) * step)))]
        size, placing = (
            (tile.height, tile.width),
            Affine.scale(step) @ Affine.translation(*tile[:2]),
        )
        is_open = np.ones(size, bool)
        if own.outlined.any():
            is_open = features.geometry_mask(own[own.outlined].crowns(), size, placing)
        x, y = np.arange(tile.width) + 0.5, np.arange(tile.height)[:, None] + 0.5
        boxes = own.boxes[~own.outlined] / step - np.tile(tile[:2], 2)
        for left, top, right, bottom in boxes.tolist():
            rows, columns = (
                slice(max(0, int(a)), max(0, int(b) + 1)) for a, b in ((top, bottom), (left, right))
            )
            across = (2 * x[columns] - left - right) / (right - left)
            down = (2 * y[rows] - top - bottom) / (bottom - top)
            is_open[rows, columns] &= across**2 + down**2 > 1
        yield is_open
