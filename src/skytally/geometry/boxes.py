"""Arithmetic on rows of ``xmin, ymin, xmax, ymax``: overlap, suppression and matching."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
import shapely

from skytally.domain.arrays import Floats, Indices, Mask
from skytally.domain.detections import Detections
from skytally.domain.moving import Move, moved_boxes

MATCH_IOU = 0.4
"""The overlap above which the NEON benchmark counts a box as found."""
_MOST_DENSE_PAIRS = 250_000


def areas(boxes: Floats) -> Floats:
    return (boxes[..., 2] - boxes[..., 0]) * (boxes[..., 3] - boxes[..., 1])


def intersections(first: Floats, second: Floats) -> Floats:
    """Shared area; the two arguments broadcast against each other."""
    low = np.maximum(first[..., :2], second[..., :2])
    high = np.minimum(first[..., 2:], second[..., 2:])
    sides = np.maximum(high - low, 0)
    shared: Floats = sides[..., 0] * sides[..., 1]
    return shared


def iou(first: Floats, second: Floats) -> Floats:
    """Intersection over union; the two arguments broadcast against each other."""
    shared = intersections(first, second)
    return shared / np.maximum(areas(first) + areas(second) - shared, 1e-9)


def moved(found: Detections, move: Move) -> Detections:
    """In another frame, with their outlines."""
    boxes = moved_boxes(found.boxes, move)
    if found.outlines is None:
        return replace(found, boxes=boxes)
    outlines = shapely.transform(found.outlines, lambda points: move(points).round(2))
    boxes[found.outlined] = shapely.bounds(outlines[found.outlined])
    return replace(found, boxes=boxes, outlines=outlines)


def suppress(boxes: Floats, scores: Floats, threshold: float) -> Indices:
    """Greedy non-maximum suppression within one window: the rows kept, best first."""
    waiting = np.argsort(-scores, kind="stable")
    kept = []
    while len(waiting):
        best, waiting = waiting[0], waiting[1:]
        kept.append(best)
        waiting = waiting[iou(boxes[best], boxes[waiting]) <= threshold]
    return np.array(kept, dtype=np.intp)


def match(found: Floats, truth: Floats, threshold: float = MATCH_IOU) -> tuple[Indices, Indices]:
    """Pair boxes one to one as DeepForest does: by shared area, then keep IoU above threshold."""
    from scipy.optimize import linear_sum_assignment

    if len(found) * len(truth) > _MOST_DENSE_PAIRS:
        rows, columns = _sparse_assignment(found, truth)
    else:
        shared = intersections(truth[:, None], found[None])
        columns, rows = linear_sum_assignment(shared, maximize=True)
    good = iou(found[rows], truth[columns]) > threshold
    return rows[good], columns[good]


def touching(first: Floats, second: Floats) -> tuple[Indices, Indices]:
    """The rows of each pair of boxes that meet, through an R-tree."""
    rows, columns = shapely.STRtree(shapely.box(*second.T)).query(shapely.box(*first.T))
    return rows, columns


def _sparse_assignment(found: Floats, truth: Floats) -> tuple[Indices, Indices]:
    from scipy.sparse import csr_array
    from scipy.sparse.csgraph import min_weight_full_bipartite_matching

    rows, columns = touching(found, truth)
    # Whole numbers, on which the solver is sure to end. It must pair every row, so each has a
    # column of its own that stands for no partner.
    shared = np.ceil(100 * intersections(found[rows], truth[columns])) + 1
    each = np.arange(len(found))
    places = (
        np.r_[rows, each].astype(np.int32),
        np.r_[columns, len(truth) + each].astype(np.int32),
    )
    graph = csr_array((np.r_[shared, np.ones(len(found))], places))
    rows, columns = min_weight_full_bipartite_matching(graph, maximize=True)
    return rows[columns < len(truth)], columns[columns < len(truth)]


def most_pairs(rows: Indices, columns: Indices) -> tuple[Indices, Indices]:
    """As many of these pairs as use no row or column twice. A row tries its earlier pairs first."""
    from scipy.sparse import csr_array
    from scipy.sparse.csgraph import maximum_bipartite_matching

    if not len(rows):
        return rows, columns
    starts = np.r_[0, np.bincount(rows).cumsum()].astype(np.int32)
    options = columns[np.argsort(rows, kind="stable")].astype(np.int32)
    graph = csr_array((np.ones(len(rows), dtype=bool), options, starts))
    partners = maximum_bipartite_matching(graph, perm_type="column")
    return np.flatnonzero(partners >= 0), partners[partners >= 0].astype(np.int64)


@dataclass(frozen=True)
class Tally:
    """Matched, found and true boxes. Adding tallies pools them."""

    hits: int = 0
    found: int = 0
    truth: int = 0

    @classmethod
    def of(cls, found: Floats, truth: Floats, threshold: float = MATCH_IOU) -> Tally:
        return cls(len(match(found, truth, threshold)[0]), len(found), len(truth))

    def __add__(self, other: Tally) -> Tally:
        return Tally(self.hits + other.hits, self.found + other.found, self.truth + other.truth)

    @property
    def precision(self) -> float:
        return self.hits / max(self.found, 1)

    @property
    def recall(self) -> float:
        return self.hits / max(self.truth, 1)

    @property
    def f1(self) -> float:
        return 2 * self.hits / max(self.found + self.truth, 1)

    def __str__(self) -> str:
        return (
            f"F1 {self.f1:.3f}, precision {self.precision:.3f}, recall {self.recall:.3f} "
            f"({self.found} found, {self.truth} labelled)"
        )


def centred_in(areas: Floats, boxes: Floats) -> Mask:
    """Areas are half-open, so a centre on an edge goes right or down."""
    inside = np.zeros(len(boxes), dtype=bool)
    x, y = (boxes[:, :2] + boxes[:, 2:]).T / 2
    for left, top, right, bottom in areas:
        inside |= (x >= left) & (x < right) & (y >= top) & (y < bottom)
    return inside


def reaching(area: Sequence[float], boxes: Floats) -> Mask:
    """The boxes that have some part in a rectangle."""
    return np.asarray(((boxes[:, :2] < area[2:]) & (boxes[:, 2:] > area[:2])).all(axis=1))


def alike(few: Floats, boxes: Floats) -> tuple[Indices, Indices]:
    """Row numbers of the pairs that overlap enough to be one thing, the closest first."""
    extent = [*few[:, :2].min(axis=0), *few[:, 2:].max(axis=0)] if len(few) else [0] * 4
    near = np.flatnonzero(reaching(extent, boxes))
    second, first = touching(boxes[near], few)
    overlap = iou(few[first], boxes[near[second]])
    order = np.lexsort((second, first, -overlap))
    order = order[overlap[order] >= MATCH_IOU]
    return first[order], near[second[order]]
