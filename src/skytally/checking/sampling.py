"""Drawing cells to check, with chances that rise with their boxes and are never zero."""

from __future__ import annotations

import hashlib
import math

import numpy as np

from skytally.domain.arrays import Floats
from skytally.domain.sample import Grid, Sample
from skytally.domain.scene import Scene
from skytally.geometry.regions import ground_shares

MOST_DRAWN = 2_000

_MOST_CELLS = 1_000_000
_COMFORTABLE_BOXES = 10
_SIDES_IN_BOXES = (24, 18, 13, 10, 7.5, 5.5, 4, 3)
"""In a wider cell a thing is too small to see, and in a narrower one most lie on an edge."""
_UNKNOWN_BOX_PX = 16
_LEAST_GROUND = 0.25
"""A sliver is weighed as this much of a cell, or one tree in it could swamp an estimate."""


def draw_sample(scene: Scene, label: str, boxes: Floats, seed: int) -> Sample:
    """Half of a cell's chance comes from its share of the boxes, and half from its ground."""
    grid = _grid_for(scene, boxes)
    counts = np.bincount(grid.cells_of(boxes), minlength=len(grid))
    ground = ground_shares(grid, np.arange(len(grid)), scene.footprint)
    frame = np.flatnonzero((ground > 0) | (counts > 0))
    ground = ground[frame].clip(_LEAST_GROUND)
    weights = ground / ground.sum() + counts[frame] / max(len(boxes), 1)
    chances = np.zeros(len(grid))
    chances[frame] = weights / weights.sum()
    # The order of exponential clocks is that of drawing one by one, without replacement.
    clocks = np.random.default_rng(seed).exponential(size=len(frame)) / weights
    cells = frame[np.argsort(clocks)[:MOST_DRAWN]]
    digest = hashlib.sha256(f"{scene.pixel_hash} {label} {grid} {seed}".encode())
    digest.update(cells.astype("<i8").tobytes())
    return Sample(f"s-{digest.hexdigest()[:8]}", label, grid, cells, chances, boxes)


def typical_side(boxes: Floats) -> float:
    return float(np.median(boxes[:, 2:] - boxes[:, :2])) if len(boxes) else _UNKNOWN_BOX_PX


def _grid_for(scene: Scene, boxes: Floats) -> Grid:
    """The largest cells in which a typical box has few enough companions to take in at a look."""
    smallest = math.sqrt(scene.width * scene.height / _MOST_CELLS)
    box = typical_side(boxes)
    for multiple in _SIDES_IN_BOXES:
        side = max(multiple * box, smallest)
        # Even, so that no cell straddles the line between halves or quadrants.
        columns, rows = (
            min(2 * max(1, round(length / side / 2)), length)
            for length in (scene.width, scene.height)
        )
        grid = Grid(scene.width, scene.height, columns, rows)
        if (np.bincount(grid.cells_of(boxes)) ** 2).sum() <= _COMFORTABLE_BOXES * len(boxes):
            break
    return grid
