"""Which boxes are close to which. Boxes and points arrive already scaled to one unit."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import product

import numpy as np
import shapely

from skytally.domain.arrays import Floats, Indices, Mask
from skytally.geometry.ruler import TOLERANCE

_PAIRS_AT_ONCE = 2_000_000
_MANY_PAIRS = 200_000
_GRID = 2_000
_USUAL_SIDES = 2
"""A box over this many times the median size would make every strip too wide."""


@dataclass(frozen=True)
class Boxes:
    """Corners, with the ids that stop a box from being its own neighbour."""

    corners: Floats
    ids: Indices

    def __len__(self) -> int:
        return len(self.ids)

    def __getitem__(self, rows: Mask | Indices) -> Boxes:
        return Boxes(self.corners[rows], self.ids[rows])

    @property
    def centres(self) -> Floats:
        return (self.corners[:, :2] + self.corners[:, 2:]) / 2


def gaps(first: Floats, second: Floats) -> Floats:
    """Row by row; zero where the boxes touch."""
    apart = np.maximum(first[:, :2] - second[:, 2:], second[:, :2] - first[:, 2:]).clip(min=0)
    lengths: Floats = np.hypot(apart[:, 0], apart[:, 1])
    return lengths


def pairs(subjects: Boxes, others: Boxes, distance: float) -> Iterator[tuple[Indices, Indices]]:
    """Rows of subjects and others whose gap is at most ``distance``, in batches."""
    if not len(subjects) or not len(others):
        return
    reach = distance + TOLERANCE
    nearby = np.flatnonzero(_could_reach(subjects, others, reach))
    tree = shapely.STRtree(_diagonals(others.corners[nearby]))
    order = _sweep(subjects.centres)
    batch = int(np.clip(_PAIRS_AT_ONCE / (1 + _crowding(others, distance)), 1, 50_000))
    for start in range(0, len(order), batch):
        rows = order[start : start + batch]
        widened = subjects.corners[rows] + np.array([-reach, -reach, reach, reach])
        found, near = tree.query(_diagonals(widened))
        found, near = rows[found], nearby[near]
        distinct = subjects.ids[found] != others.ids[near]
        found, near = found[distinct], near[distinct]
        close = gaps(subjects.corners[found], others.corners[near]) <= reach
        yield found[close], near[close]


def neighbour_counts(subjects: Boxes, others: Boxes, distance: float) -> Indices:
    counts = np.zeros(len(subjects), dtype=np.int64)
    for rows, _ in pairs(subjects, others, distance):
        counts += np.bincount(rows, minlength=len(subjects))
    return counts


def has_neighbour(subjects: Boxes, others: Boxes, distance: float) -> Mask:
    found = np.zeros(len(subjects), dtype=bool)
    if not len(subjects) or not len(others):
        return found
    undecided = _sweep(subjects.centres)
    if len(subjects) * (1 + _crowding(others, distance)) > _MANY_PAIRS:
        # One neighbour is enough, and it is nearly always among those with the nearest centres.
        # Trying them first spares the R-tree from listing every pair.
        others = others[_sweep(others.centres)]
        search, widest = _centre_search(others.centres), _radii(others).max()
        for k in (2, 6):
            asking = subjects[undecided]
            apart, rows = search(asking.centres, k)
            close = np.zeros(len(asking), dtype=bool)
            for column in rows.T:
                rest = np.flatnonzero(~close & (others.ids[column] != asking.ids))
                gap = gaps(asking.corners[rest], others.corners[column[rest]])
                close[rest] = gap <= distance + TOLERANCE
            found[undecided[close]] = True
            possible = apart[:, -1] <= distance + _radii(asking) + widest + TOLERANCE
            undecided = undecided[~close & possible]
    for rows, _ in pairs(subjects[undecided], others, distance):
        found[undecided[rows]] = True
    return found


def nearest(
    points: Floats, ids: Indices, others: Floats, other_ids: Indices
) -> tuple[Floats, Indices]:
    """The distance to, and row of, each point's nearest other. Infinite where there is none."""
    distances, rows = np.full(len(points), np.inf), np.zeros(len(points), dtype=np.int64)
    if not len(points) or not len(others):
        return distances, rows
    order, other_order = _sweep(points), _sweep(others)
    apart, near = _centre_search(others[other_order])(points[order], 2)
    near = other_order[near]
    itself = other_ids[near[:, 0]] == ids[order]
    distances[order] = np.where(itself, apart[:, 1], apart[:, 0])
    rows[order] = np.where(itself, near[:, 1], near[:, 0])
    return distances, rows


def components(boxes: Boxes, distance: float) -> Indices:
    """A group number for each box; a chain of gaps of at most ``distance`` joins a group."""
    from scipy.sparse import coo_array
    from scipy.sparse.csgraph import connected_components

    groups = np.arange(len(boxes))
    for first, second in _links(boxes, distance) if len(boxes) else ():
        links = (np.ones(len(first), dtype=bool), (groups[first], groups[second]))
        _, merged = connected_components(coo_array(links, shape=(len(boxes),) * 2), directed=False)
        groups = merged[groups]
    return groups


def _links(boxes: Boxes, distance: float) -> Iterator[tuple[Indices, Indices]]:
    """Every close pair at least once, in batches.

    Boxes of the usual size are sorted along strips, so that a box's partners are one run of its own
    strip and one of the next. That takes a third of the time that building an R-tree does.
    """
    sides = (boxes.corners[:, 2:] - boxes.corners[:, :2]).max(axis=1)
    usual = sides <= _USUAL_SIDES * np.median(sides)
    large, rows = np.flatnonzero(~usual), np.flatnonzero(usual)
    for found, near in pairs(boxes[large], boxes, distance):
        yield large[found], near
    corners = boxes.corners[rows] - boxes.corners.min()
    slack = distance + corners.max() / 1e6 + TOLERANCE  # more than the keys' rounding
    height = sides[rows].max() + slack
    length = corners.max() + 2 * height
    keys = corners[:, 1] // height * length + corners[:, 0]
    order = np.argsort(keys)
    keys, corners, rows = keys[order], corners[order], rows[order]
    ends = keys + corners[:, 2] - corners[:, 0] + slack
    own, below = np.arange(1, len(keys) + 1), np.searchsorted(keys, keys + length - height)
    for starts, strips in ((own, 0), (below, 1)):
        counts = np.searchsorted(keys, ends + strips * length, "right") - starts
        cuts = np.flatnonzero(np.diff(np.cumsum(counts) // _PAIRS_AT_ONCE)) + 1
        for some in np.split(np.arange(len(keys)), cuts):
            first = np.repeat(some, counts[some])
            second = np.arange(len(first)) - np.searchsorted(first, first) + starts[first]
            close = gaps(corners[first], corners[second]) <= distance + TOLERANCE
            yield rows[first[close]], rows[second[close]]


def _centre_search(centres: Floats) -> Callable[[Floats, int], tuple[Floats, Indices]]:
    """Finds the k nearest. Where there are fewer, the last row repeats at an infinite distance."""
    from scipy.spatial import KDTree

    tree = KDTree(centres, balanced_tree=False, compact_nodes=False)

    def search(points: Floats, k: int) -> tuple[Floats, Indices]:
        apart, rows = tree.query(points, k=k, workers=-1 if len(points) > 50_000 else 1)
        return apart, np.minimum(rows, len(centres) - 1)

    return search


def _could_reach(subjects: Boxes, others: Boxes, reach: float) -> Mask:
    """A coarse grid rules out most others when subjects are few, before they cost a geometry."""
    here, there = subjects.centres, others.centres
    origin = min(here.min(), there.min())
    extent = max(here.max(), there.max()) - origin
    cell = max(reach + _radii(subjects).max() + _radii(others).max(), extent / _GRID)
    near = np.zeros((int(extent / cell) + 3,) * 2, dtype=bool)
    x, y = ((here - origin) / cell).astype(np.intp).T
    for across, down in product(range(3), repeat=2):
        near[x + across, y + down] = True
    x, y = ((there - origin) / cell).astype(np.intp).T
    reached: Mask = near[x + 1, y + 1]
    return reached


def _diagonals(corners: Floats) -> object:
    # The R-tree looks only at envelopes, and a line is much cheaper to build than a polygon.
    return shapely.linestrings(corners.reshape(-1, 2, 2))


def _radii(boxes: Boxes) -> Floats:
    radii: Floats = np.hypot(*(boxes.corners[:, 2:] - boxes.corners[:, :2]).T) / 2
    return radii


def _crowding(boxes: Boxes, distance: float) -> float:
    """About how many of the boxes one search finds."""
    left, top, right, bottom = boxes.corners.T
    extent = (right.max() - left.min()) * (bottom.max() - top.min())
    window = (2 * distance + 2 * (right - left).mean()) ** 2
    return float(len(boxes) * min(1, window / max(extent, TOLERANCE)))


def _sweep(points: Floats) -> Indices:
    """An order that keeps near points together, so that searches stay in the CPU's cache."""
    x, y = ((axis - axis.min()) / max(np.ptp(axis), TOLERANCE) for axis in points.T)
    cells = (y * 255).astype(np.uint16) * 256 + (x * 255).astype(np.uint16)
    return np.argsort(cells, kind="stable")
