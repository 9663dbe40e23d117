"""Which detection a person's mark stands for."""

from __future__ import annotations

import numpy as np

from skytally.domain.arrays import Floats, Indices, Mask
from skytally.domain.provenance import LayerProvenance
from skytally.geometry.boxes import alike, iou, reaching, touching

USUAL_OBJECT_PX = 16.0
"""For points whose source does not say how long an animal is."""
_DOUBT = 0.5
"""A candidate under the threshold must be this much closer to be preferred to one that counts."""
_NOT_QUITE = 1e-6


def object_px_of(provenance: LayerProvenance) -> float | None:
    return provenance.get("object_px") if provenance["source"] == "detector" else None


def one_to_one(marks: Floats, boxes: Floats, object_px: float | None, weak: Mask) -> Indices:
    """For each mark, the row of its box, or -1.

    The closest pair is settled first. Making as many pairs as possible would instead shift marks
    along a flock, and lose the animal at its end.
    """
    rows, taken = np.full(len(marks), -1), set()
    pairs = candidates(marks, boxes, object_px, weak)
    for mark, row in zip(*(side.tolist() for side in pairs), strict=True):
        if rows[mark] < 0 and row not in taken:
            rows[mark] = row
            taken.add(row)
    return rows


def candidates(
    marks: Floats, boxes: Floats, object_px: float | None, weak: Mask | None = None
) -> tuple[Indices, Indices]:
    """Row numbers of the pairs that could be one thing, the closest first.

    Two boxes overlap enough, two points are within half an animal, or a point lies in a box.
    """
    first, second = alike(marks, boxes)
    gaps = 1 - iou(marks[first], boxes[second])
    mark, row, gap = _with_a_point(marks, boxes, (object_px or USUAL_OBJECT_PX) / 2)
    identical = (marks[mark] == boxes[row]).all(axis=1)
    gap += np.where(identical, 0, _NOT_QUITE + _DOUBT * (False if weak is None else weak[row]))
    first, second = np.r_[first, mark], np.r_[second, row]
    order = np.lexsort((second, first, np.r_[gaps, gap]))
    return first[order], second[order]


def _with_a_point(marks: Floats, boxes: Floats, radius: float) -> tuple[Indices, Indices, Floats]:
    """Each pair's gap is 0 between their centres, and 1 at the furthest that they may be."""
    grown = marks + np.array([-radius, -radius, radius, radius]) * (1 + _NOT_QUITE)
    extent = [*grown[:, :2].min(axis=0), *grown[:, 2:].max(axis=0)] if len(marks) else [0] * 4
    near = np.flatnonzero(reaching(extent, boxes))
    row, mark = touching(boxes[near], grown)
    own, other = marks[mark], boxes[near[row]]
    halves = [(side[:, 2:] - side[:, :2]) / 2 for side in (own, other)]
    offset = np.abs(own[:, :2] + halves[0] - other[:, :2] - halves[1])
    points = sum((~half.any(axis=1)).astype(int) for half in halves)
    half, distance = halves[0] + halves[1], np.hypot(*offset.T)
    gap = distance / np.where(points == 2, radius, np.hypot(*half.T))
    same = np.where(points == 2, gap <= 1, (points == 1) & (offset <= half).all(axis=1))
    return mark[same], near[row[same]], gap[same]
