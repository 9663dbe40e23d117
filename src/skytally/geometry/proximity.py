"""Which boxes are close to which. Boxes and points arrive already scaled to one unit."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from skytally.domain.arrays import Floats, Indices, Mask
from skytally.geometry.chains import chains
from skytally.geometry.close_blocks import close_blocks, gaps, runs
from skytally.geometry.ruler import TOLERANCE

_WORTH_A_TREE = 1_000
"""With fewer subjects or others than this, counting is as quick as trying the nearest first."""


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


def neighbour_counts(subjects: Boxes, others: Boxes, distance: float) -> Indices:
    """For each subject, how many others are at a gap of at most ``distance``."""
    reach, counts = distance + TOLERANCE, np.zeros(len(subjects), dtype=np.int64)
    for block in close_blocks(subjects.corners, others.corners, reach):
        close = block.close
        counts[block.subjects] += len(block.others) if close is None else close.sum(1, np.int32)
    # A box that is among the others too has just been counted as its own neighbour.
    rows = np.flatnonzero(counts)
    shared = np.flatnonzero(np.isin(others.ids, subjects.ids[rows]))
    shared = shared[np.argsort(others.ids[shared], kind="stable")]
    ids, wanted = others.ids[shared], subjects.ids[rows]
    first, second = runs(np.searchsorted(ids, wanted), np.searchsorted(ids, wanted, "right"))
    first, second = rows[first], shared[second]
    itself = first[gaps(subjects.corners[first], others.corners[second]) <= reach]
    return counts - np.bincount(itself, minlength=len(subjects))


def has_neighbour(subjects: Boxes, others: Boxes, distance: float) -> Mask:
    if min(len(subjects), len(others)) < _WORTH_A_TREE:
        return neighbour_counts(subjects, others, distance) > 0
    # One neighbour is enough, and it is nearly always among those with the nearest centres.
    found, undecided = np.zeros(len(subjects), dtype=bool), _sweep(subjects.centres)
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
    found[undecided] = neighbour_counts(subjects[undecided], others, distance) > 0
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
    return chains(boxes.corners, distance + TOLERANCE)


def _centre_search(centres: Floats) -> Callable[[Floats, int], tuple[Floats, Indices]]:
    """Finds the k nearest. Where there are fewer, the last row repeats at an infinite distance."""
    from scipy.spatial import KDTree

    tree = KDTree(centres, balanced_tree=False, compact_nodes=False)

    def search(points: Floats, k: int) -> tuple[Floats, Indices]:
        apart, rows = tree.query(points, k=k, workers=-1 if len(points) > 50_000 else 1)
        return apart, np.minimum(rows, len(centres) - 1)

    return search


def _radii(boxes: Boxes) -> Floats:
    radii: Floats = np.hypot(*(boxes.corners[:, 2:] - boxes.corners[:, :2]).T) / 2
    return radii


def _sweep(points: Floats) -> Indices:
    """An order that keeps near points together, so that searches stay in the CPU's cache."""
    x, y = ((axis - axis.min()) / max(np.ptp(axis), TOLERANCE) for axis in points.T)
    cells = (y * 255).astype(np.uint16) * 256 + (x * 255).astype(np.uint16)
    return np.argsort(cells, kind="stable")
