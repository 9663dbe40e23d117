"""Drawing a sample of cells, and from their counts a corrected total with its 95% interval.

Each checked cell gives an unbiased estimate of the boxes' error: that of the cells before it, plus
its own over its chance of being drawn next (Des Raj, 1956). The total is the count at the draw plus
a weighted mean of those. Weighing errors, not counts, lets a good detector give a narrow interval.
"""

from __future__ import annotations

import hashlib
import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import shapely

from skytally.domain.arrays import Floats, Indices, Mask
from skytally.domain.plan import Region
from skytally.domain.sample import FEWEST_CELLS, USUAL_CELLS, Check, Grid, Sample
from skytally.domain.scene import Scene
from skytally.geometry.boxes import centred_in
from skytally.geometry.regions import Regions, ground_shares

_WHOLE = 1 - 1e-9
_ALL = 0.99
"""An area that is dragged round an image by hand stops a little short of its edge."""
_SKEW_FACTOR = 1.5
"""A small sample tends to lack the worst cells, and so understates the skew. Set by simulation."""
_UNSEEN_ERRORS = 3
"""The rule of three: cells that show no error could, by chance, have been spared this many."""
MOST_DRAWN = 2_000
_MOST_CELLS = 1_000_000
_COMFORTABLE_BOXES = 10
_SIDES_IN_BOXES = (24, 18, 13, 10, 7.5, 5.5, 4, 3)
"""In a wider cell a thing is too small to see, and in a narrower one most lie on an edge."""
_UNKNOWN_BOX_PX = 16
_LEAST_GROUND = 0.25
"""A sliver is weighed as this much of a cell, or one tree in it could swamp an estimate."""


class Estimate(NamedTuple):
    cells: int
    """The checked cells that lie in the place, wholly or in part."""
    total: float | None = None
    """None where they are too few, or cannot tell."""
    interval: tuple[float, float] | None = None
    complete: bool = False
    """All of the place has been checked, so the total is a count."""
    apportioned: int = 0
    """Cells that straddle its edge and have only a sheet's count, which was split by area."""
    population: int = 0
    """All of its cells, checked or not."""
    hit_rate: float = 1.0
    """The chance that the next cell drawn is one of them."""

    @property
    def margin(self) -> float | None:
        """Half the interval's width, in percent of the total."""
        if not (self.total and self.interval):
            return None
        return 50 * (self.interval[1] - self.interval[0]) / self.total


def estimate(check: Check, places: Regions, regions: Sequence[Region] = ()) -> Estimate:
    """The cells that fell in a place are a sample of its own cells, however many they are."""
    sample, grid = check.sample, check.sample.grid
    inside = places.holds(regions, sample.boxes)
    own = _cells_in(sample, places, regions, inside)
    drawn = sample.cells[: len(check)]
    within = np.isin(drawn, own)
    cells, complete = drawn[within], bool(within.sum() == len(own))
    if _all_marked(check, places, regions):  # a count of them all outranks any sample
        outside = ~centred_in(check.areas, sample.boxes)
        known = np.vstack(
            [check.boxes[centred_in(check.areas, check.boxes)], sample.boxes[outside]]
        )
        count = float(places.holds(regions, known).sum())
        return Estimate(len(cells), count, (count, count), complete=True)
    if len(cells) < FEWEST_CELLS and not complete:
        return Estimate(len(cells))

    def in_each(box_cells: Indices) -> Floats:
        return np.bincount(box_cells, minlength=len(grid))[cells].astype(float)

    boxed, all_boxed = in_each(sample.box_cells[inside]), in_each(sample.box_cells)
    true = in_each(grid.cells_of(check.boxes[places.holds(regions, check.boxes)]))
    counts = np.array(check.counts, dtype=float)[within]
    tallied = ~np.isnan(counts)
    shares: Floats = np.ones(len(cells))
    if regions and tallied.any():
        shares = ground_shares(grid, cells, places.ground(regions))
        shares /= ground_shares(grid, cells, places.scene.footprint).clip(1e-12)
    # A sheet does not say where in the cell: misses go by ground, and false boxes by boxes.
    excess = counts - all_boxed
    split = np.where(excess > 0, shares, boxed / all_boxed.clip(1))
    true[tallied] = (boxed + excess * split)[tallied]
    guessed = tallied & (shares < _WHOLE)
    seen, apportioned = float(true[~guessed].sum()), int(guessed.sum())
    if complete:
        if apportioned:  # its error would be all in the sharing out, which nothing measures
            return Estimate(len(cells), apportioned=apportioned)
        return Estimate(len(cells), seen, (seen, seen), complete=True)

    chances, share = sample.chances[cells], sample.chances[own].sum()
    error, below, above = _error(true - boxed, chances / share, len(own))
    total = float(inside.sum()) + error
    return Estimate(
        len(cells),
        max(total, seen),
        (max(total - below, seen), max(total, seen) + above),
        apportioned=apportioned,
        population=len(own),
        hit_rate=float((share - chances.sum()) / (1 - sample.chances[drawn].sum())),
    )


def _all_marked(check: Check, places: Regions, regions: Sequence[Region]) -> bool:
    ground, sides = places.ground(regions), check.areas[:, 2:] - check.areas[:, :2]
    if not 0 < ground.area * _ALL <= sides.prod(axis=1).sum():
        return False
    return bool(
        (shapely.union_all(shapely.box(*check.areas.T)) & ground).area >= ground.area * _ALL
    )


def more_cells(check: Check, found: Estimate, margin: float) -> int | None:
    """About how many more would bring the margin to this percentage; None if that is unknown."""
    if found.complete:
        return 0
    if found.margin is None:
        return None
    # A few cells can look precise by luck, so stopping on that would spoil the interval.
    fewest = max(0, min(USUAL_CELLS, check.sample.population) - len(check))
    if found.margin <= margin:
        return fewest
    spread = (1 / found.cells - 1 / found.population) * (margin / found.margin) ** 2
    there = 1 / (spread + 1 / found.population) - found.cells
    return min(max(math.ceil(there / found.hit_rate), fewest), check.sample.population - len(check))


def _cells_in(sample: Sample, places: Regions, regions: Sequence[Region], inside: Mask) -> Indices:
    """Those that could be drawn and have some of the place's ground or boxes."""
    if not regions:
        return np.flatnonzero(sample.chances)
    ground = places.ground(regions)
    near = sample.grid.cells_under(*ground.bounds)
    near = near[(sample.chances[near] > 0) & (ground_shares(sample.grid, near, ground) > 1e-9)]
    return np.union1d(near, sample.box_cells[inside])


def _error(errors: Floats, chances: Floats, population: int) -> tuple[float, float, float]:
    """The error of all cells together, and how far the truth may lie below and above that."""
    from scipy.special import stdtrit

    count = len(errors)
    left = 1 - (np.cumsum(chances) - chances)
    scaled = errors / chances
    each = np.cumsum(errors) - errors + left * scaled
    # Later draws know more. These weights are fixed beforehand, so the mean stays unbiased.
    after = population - np.arange(1, count + 1)
    weights = 1 / (after.clip(1e-9) * (after + 1))
    weights /= weights.sum()

    reach = float(((weights * left) ** 2).sum())
    deviations = scaled - scaled.mean()
    squares = float((deviations**2).sum())
    variance = reach * squares / (count - 1)
    step = math.sqrt(reach / count)
    skew = _SKEW_FACTOR * step * float((deviations**3).sum()) / squares if squares > 1e-9 else 0.0
    unseen = _UNSEEN_ERRORS * step * float((1 / chances).mean())
    t = float(stdtrit(count - 1, 0.975))

    def side(slope: float) -> float:
        # Solves d^2 = t^2 (variance + slope d): where errors are skewed, a total that lies
        # further out on the long side would also vary more than this sample does.
        half = t * t * max(slope, 0) / 2
        return max(half + math.sqrt(half * half + t * t * variance), unseen)

    return float(weights @ each), side(-skew), side(skew)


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
