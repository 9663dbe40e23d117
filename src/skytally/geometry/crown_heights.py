"""A tree's height: the highest cell whose centre is inside its outline, or its box's ellipse.

A point, or a crown too small to hold a cell's centre, takes the cell under its own centre.
"""

from __future__ import annotations

from collections.abc import Generator, Iterator

import numpy as np
import shapely

from skytally.domain.arrays import Floats, Indices, Mask
from skytally.domain.detections import Column, Detections
from skytally.domain.events import Progress
from skytally.domain.window import Window
from skytally.imagery.elevation import Cells
from skytally.imagery.height_model import TILE, HeightModel

_CELLS_AT_ONCE = 2_000_000


def crown_heights(model: HeightModel, found: Detections) -> Generator[Progress, None, Floats]:
    """In metres, or NaN where the model has no value. Each part of the model is read once."""
    half = (found.boxes[:, 2:] - found.boxes[:, :2]) / 2
    centres = model.to_cells(found.centres)
    # From a box's own frame, in which its ellipse is the unit circle, to cells.
    ends = [model.to_cells(found.centres + half * axis) - centres for axis in np.eye(2)]
    axes = np.stack(ends, axis=2)
    reach, size = np.abs(axes).sum(axis=2), np.array(model.top.extent[2:])
    with np.errstate(invalid="ignore"):
        near = np.flatnonzero(((centres + reach >= 0) & (centres - reach <= size)).all(axis=1))
    low = np.floor(centres[near] - reach[near]).clip(-1, size).astype(np.int64)
    high = np.floor(centres[near] + reach[near]).clip(-1, size).astype(np.int64) + 1
    heights, tiles = np.full(len(found), np.nan), list(_alike(low[:, ::-1] // TILE))
    for done, tile in enumerate(tiles):
        yield Progress("detection", "Reading heights", done, len(tiles))
        window = Window(*map(int, (*low[tile].min(axis=0), *high[tile].max(axis=0))))
        cells = model.read(window)
        for rows, sides in _batches(tile, high[tile] - low[tile]):
            own, corner = near[rows], np.array(window[:2])
            heights[own] = _highest(
                cells, found[own], centres[own] - corner, axes[own], low[rows] - corner, sides
            )
    return heights


def _alike(keys: Indices) -> Iterator[Indices]:
    """The rows that share a key, key by key."""
    order = np.lexsort(keys.T[::-1])
    changes = np.flatnonzero(np.diff(keys[order], axis=0).any(axis=1)) + 1
    return (rows for rows in np.split(order, changes) if len(rows))


def _batches(rows: Indices, sides: Indices) -> Iterator[tuple[Indices, Indices]]:
    """Crowns of about one size, and the columns and rows of cells that hold any of them."""
    for alike in _alike(np.ceil(4 * np.log2(sides)).astype(np.int64)):
        most = sides[alike].max(axis=0)
        count = max(1, _CELLS_AT_ONCE // int(most.prod()))
        for start in range(0, len(alike), count):
            yield rows[alike[start : start + count]], most


def _highest(
    cells: Cells, found: Detections, centres: Floats, axes: Floats, low: Indices, sides: Indices
) -> Floats:
    x, y = (low[:, axis, None] + np.arange(sides[axis]) for axis in (0, 1))
    values = _at(cells, x[:, None, :], y[:, :, None]).reshape(len(found), -1)
    east, south = (x + 0.5 - centres[:, :1])[:, None, :], (y + 0.5 - centres[:, 1:])[:, :, None]
    (a, b), (c, d) = axes.transpose(1, 2, 0)[..., None, None]
    with np.errstate(divide="ignore", invalid="ignore"):
        across, down = (
            (one / (a * d - b * c)).reshape(len(found), -1)
            for one in (d * east - b * south, a * south - c * east)
        )
        inside = across**2 + down**2 <= 1
    if found.outlines is not None and (drawn := found.outlined & ~found.is_point).any():
        own, half = found[drawn], (found.boxes[drawn, 2:] - found.boxes[drawn, :2]) / 2
        x, y = (
            own.centres[:, [i]] + one[drawn] * half[:, [i]] for i, one in enumerate((across, down))
        )
        inside[drawn] = _highest_inside(found.outlines[drawn], x, y, values[drawn])
    under = _at(cells, *np.floor(centres).astype(np.int64).T)
    highest: Floats = np.fmax.reduce(np.where(inside, values, np.nan), axis=1)
    return np.where(inside.any(axis=1), highest, under)


def _at(cells: Cells, x: Indices, y: Indices) -> Cells:
    """A cell past the window's edge is in no crown, or is off the model, as that edge is."""
    values: Cells = cells[y.clip(0, len(cells) - 1), x.clip(0, cells.shape[1] - 1)]
    return values


def _highest_inside(outlines: Column, x: Floats, y: Floats, values: Cells) -> Mask:
    """Marks at least the highest cell inside each outline. Most are among the first few tried."""
    order = np.argsort(-values, axis=1)
    inside, left, start = np.zeros(values.shape, bool), np.arange(len(values))[:, None], 0
    while len(left) and start < values.shape[1]:
        tried = order[left[:, 0], start : 4 * start + 1]
        hits = shapely.intersects_xy(outlines[left], x[left, tried], y[left, tried])
        inside[left, tried] = hits
        left, start = left[~hits.any(axis=1)], 4 * start + 1
    return inside
