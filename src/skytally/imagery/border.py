"""Tells a white or black border that no mask declares from glare and shadow at an image's edge.

Both are pure white or black. But ground fades into glare or shadow, along a ragged line, while
fill is flat, ends in a step, and lies along the edge and in the corners.
"""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

import numpy as np
import shapely
from affine import Affine
from numpy.typing import NDArray
from rasterio import features

from skytally.domain.arrays import Mask

Tones = NDArray[np.uint8]
"""How far each cell is from pure white, or from pure black, in levels of 255."""
_StepTest = Callable[[Tones, Mask, Mask, bool], bool]
"""From the tones round a patch, the ground beside it, all the ground, and whether it is smooth."""

SMALLEST_COLLAR_PX = 200
SMALLEST_GAP_PX = 250_000

_PURE = 2
_RINGING, _RINGING_PX = 24, 16
"""JPEG disturbs the fill this much, as far as the blocks reach that it shares with the ground."""
_STEP, _FAINT_STEP = 32, 6
_FLAT = 0.98
_SMOOTH, _RAGGED = 1.5, 4
"""The length of a patch's outline, for each unit of the edge that it lies along."""
_HUGGING = 6
"""Edge length squared over area: 8 or more for a wedge, and 4 for a square roof in a corner."""
_LARGE_SHARE = 0.05
_LONG_PX = 400
_SMALLEST_MOSAIC_PX = 10_000


class _Patch(NamedTuple):
    """A flat area that ends in a step."""

    where: tuple[slice, slice]
    cells: Mask
    corners: int
    is_border: bool
    """By its own shape. Any other may be a roof, or a bay in the outline of a mosaic."""


def find_border(furthest: Tones, typical: Tones, masked: Mask, cell: int) -> Mask | None:
    """The cells of a border of one colour, if there is one. A cell is ``cell`` pixels across.

    ``furthest`` is the tone of a cell's furthest band, and ``typical`` that of its bands together.
    The edge of what is ``masked`` already counts as the image's.
    """
    pure = (furthest <= _PURE) & ~masked
    if not pure.any():
        return None
    edge = np.zeros_like(furthest)
    for outside in _neighbours(np.pad(masked, 1, constant_values=True)):
        edge += outside
    grid, patches = _Grid(furthest, typical, edge, masked, cell), list[_Patch]()
    # A faint step is tried last, since JPEG's ringing looks like one.
    plain, faint = (partial(grid.straight, step) for step in (_STEP, _FAINT_STEP))
    for search in (grid.crisp, plain, grid.blurred, faint):
        if not grid.worth_searching(pure):
            break
        for patch in search(pure, _cells_of(patches, pure.shape)):
            pure[patch.where] &= ~patch.cells
            patches.append(patch)

    sure = [patch for patch in patches if patch.is_border]
    if not sure:
        return None
    collared = sum(patch.corners for patch in sure) >= 3
    border = _cells_of(patches if collared else sure, pure.shape)
    return border if _leaves_a_picture(~(border | masked), cell) else None


@dataclass(frozen=True)
class _Grid:
    """Each search takes the pure cells that are left, and those that earlier ones have taken."""

    tones: Tones
    typical: Tones
    edge: NDArray[np.uint8]
    """How many sides of each cell lie on the image's edge."""
    masked: Mask
    cell: int

    @property
    def reach(self) -> int:
        return math.ceil(_RINGING_PX / self.cell)

    def worth_searching(self, pure: Mask) -> bool:
        """A few glints along the edge are in most images, and a search takes a second."""
        along = np.count_nonzero(pure[self.edge > 0])
        in_corner = pure[[0, 0, -1, -1], [0, -1, 0, -1]].any()
        long = along >= min(self.tones.shape) / 20 or along * self.cell >= _LONG_PX
        return bool(long or (in_corner and along * self.cell >= math.sqrt(SMALLEST_COLLAR_PX)))

    def crisp(self, pure: Mask, taken: Mask) -> list[_Patch]:
        """Fill of any shape that stands clear of the ground."""

        def steep(tones: Tones, rim: Mask, _: Mask, smooth: bool) -> bool:
            return bool(np.percentile(tones[rim], 25) >= (_FAINT_STEP if smooth else _STEP))

        return self._patches(pure, steep)

    def straight(self, step: int, pure: Mask, taken: Mask) -> list[_Patch]:
        """Fill that runs into glare or shadow, cut off along the ground's straight sides."""

        def steep(tones: Tones, rim: Mask, _: Mask, smooth: bool) -> bool:
            return smooth and bool(np.median(tones[rim]) >= step)

        return self._patches(pure & ~_convex_hull(~(pure | taken | self.masked)), steep)

    def blurred(self, pure: Mask, taken: Mask) -> list[_Patch]:
        """Fill with the ringing that JPEG leaves beside the ground."""
        from scipy import ndimage

        def steep(tones: Tones, rim: Mask, ground: Mask, _: bool) -> bool:
            beyond = tones[ground & _beside(rim) & ~rim]
            return len(beyond) > 0 and bool(np.median(beyond) >= _STEP + _RINGING)

        labels, count = ndimage.label(pure)
        seeds = self._at_edge(labels, count)[labels] & pure
        near = (self.typical <= _RINGING) & ~(taken | self.masked)
        return self._patches(ndimage.binary_dilation(seeds, None, self.reach, near), steep)

    def _at_edge(self, labels: NDArray[np.int32], count: int) -> Mask:
        return np.bincount(labels[self.edge > 0], minlength=count + 1) > 0

    def _patches(self, cells: Mask, steep: _StepTest) -> list[_Patch]:
        from scipy import ndimage

        labels, count = ndimage.label(cells)
        pixels = np.bincount(labels[cells], minlength=count + 1) * self.cell**2
        least = np.where(self._at_edge(labels, count), SMALLEST_COLLAR_PX, SMALLEST_GAP_PX)
        bounds, found = ndimage.find_objects(labels), []
        for label in np.flatnonzero(pixels >= least).tolist():
            rows, columns = (slice(max(0, s.start - 2), s.stop + 2) for s in bounds[label - 1])
            found.append(self._judged((rows, columns), labels[rows, columns] == label, steep))
        return [patch for patch in found if patch]

    def _judged(self, where: tuple[slice, slice], cells: Mask, steep: _StepTest) -> _Patch | None:
        from scipy import ndimage

        tones, ground = self.tones[where], ~(cells | self.masked[where])
        rim = ground & _beside(cells)
        area, along = int(np.count_nonzero(cells)), int(self.edge[where][cells].sum())
        sides = _neighbours(np.pad(cells, 1))
        outline = sum(int(np.count_nonzero(ground & side)) for side in sides)
        if not outline or not steep(tones, rim, ground, outline <= _SMOOTH * along):
            return None
        core = tones[cells & ~ndimage.maximum_filter(ground, 2 * self.reach + 1)]
        if len(core) and np.count_nonzero(core == core[len(core) // 2]) < _FLAT * len(core):
            return None

        corners = self._corners(where, cells)
        hugs = along**2 >= _HUGGING * area and (corners > 0 or along >= min(self.tones.shape))
        large = area >= _LARGE_SHARE * self.tones.size or area * self.cell**2 >= SMALLEST_GAP_PX
        shaped = corners >= 2 or hugs or large
        return _Patch(where, cells, corners, shaped and outline <= _RAGGED * along)

    def _corners(self, where: tuple[slice, slice], cells: Mask) -> int:
        rows, columns = (
            [0] * (own.start == 0) + [-1] * (own.stop >= length)
            for own, length in zip(where, self.tones.shape, strict=True)
        )
        return sum(bool(cells[row, column]) for row in rows for column in columns)


def _cells_of(patches: list[_Patch], shape: tuple[int, ...]) -> Mask:
    cells = np.zeros(shape, dtype=bool)
    for patch in patches:
        cells[patch.where] |= patch.cells
    return cells


def _convex_hull(cells: Mask) -> Mask:
    rows = np.flatnonzero(cells.any(axis=1))
    if not len(rows):
        return cells
    first, last = cells.argmax(axis=1), cells.shape[1] - 1 - cells[:, ::-1].argmax(axis=1)
    ends = np.column_stack([np.r_[first[rows], last[rows]], np.r_[rows, rows]])
    hull = shapely.multipoints(ends + 0.5).convex_hull.buffer(0.01)
    inside: Mask = features.geometry_mask([hull], cells.shape, Affine.identity(), invert=True)
    return inside


def _leaves_a_picture(ground: Mask, cell: int) -> bool:
    """A blank with only small things on it is their ground, as snow is."""
    from scipy import ndimage

    labels, _ = ndimage.label(ground)
    sizes = np.bincount(labels[ground])
    pictures = sizes >= min(_SMALLEST_MOSAIC_PX / cell**2, ground.size / 4)
    return bool(2 * sizes[pictures].sum() > sizes.sum())


def _neighbours(padded: Mask) -> list[Mask]:
    return [padded[:-2, 1:-1], padded[2:, 1:-1], padded[1:-1, :-2], padded[1:-1, 2:]]


def _beside(cells: Mask) -> Mask:
    above, below, left, right = _neighbours(np.pad(cells, 1))
    beside: Mask = above | below | left | right
    return beside
