"""Joins the boxes of overlapping windows, so that each object is counted once.

Plain suppression fails at a seam: the two pieces of a cut crown overlap little, and a rule based on
containment swallows small neighbours. Two windows can only be compared on the ground that both
saw, so boxes are matched by their overlap within that strip.
"""

from __future__ import annotations

from collections.abc import Mapping

import numpy as np

from skytally.detection.detector import WindowBoxes
from skytally.detection.tiler import no_boxes
from skytally.detection.tiling import Tiling
from skytally.domain.arrays import Floats, Indices, Mask
from skytally.domain.canopy import Canopy
from skytally.domain.outlines import TO_THE_ELLIPSE
from skytally.geometry.boxes import iou, touching

_EDGE_PX = 4
"""A side this near a window's inner edge, in the detector's pixels, was cut by it."""
_SAME_OBJECT_IOU = 0.4
_SHARED_DOUBT = 0.15
"""An object that two windows see has two chances of being found."""
_OUTWARD = np.array([-1, -1, 1, 1])


def merge(
    found: Mapping[int, WindowBoxes], tiling: Tiling, wanted: int, iou_threshold: float
) -> WindowBoxes:
    """The boxes of one class, best first."""
    every, positions = _stack(found)
    own = np.flatnonzero(every.classes == wanted)
    own = own[suppress_all(every.boxes[own], every.scores[own], iou_threshold, positions[own])]
    repaired = _repair(every.only(own), positions[own], tiling)
    return repaired.only(suppress_all(repaired.boxes, repaired.scores, iou_threshold))


def merge_as_deepforest(
    found: Mapping[int, WindowBoxes], wanted: int, iou_threshold: float
) -> WindowBoxes:
    """Whole pixels, then suppression that ignores class, and no seam repair."""
    every, _ = _stack(found)
    every = every._replace(boxes=np.trunc(every.boxes))
    kept = suppress_all(every.boxes, every.scores, iou_threshold)
    return every.only(kept[every.classes[kept] == wanted])


def joined_canopy(found: Mapping[int, WindowBoxes], tiling: Tiling) -> Canopy | None:
    """A blank window has no canopy."""
    shape = next((one.canopy.shape for one in found.values() if one.canopy is not None), None)
    if shape is None:
        return None
    masks = (np.zeros(shape, bool) if one.canopy is None else one.canopy for one in found.values())
    positions = np.array(list(found))
    edges, own = _window_edges(positions, tiling)[0], own_areas(positions, tiling)
    cells = np.broadcast_to(np.divide(tiling.span, shape[::-1]), (len(edges), 2))
    bits = np.stack([np.packbits(mask, axis=1) for mask in masks])
    return Canopy(np.hstack([edges[:, :2], cells, own]), bits)


def own_areas(positions: Indices, tiling: Tiling) -> Floats:
    """Each window answers for its own half of an overlap."""
    edges, reach = _window_edges(positions, tiling)
    return np.where(np.isnan(reach), edges, (edges + reach) / 2)


def shares_of_objects(boxes: Floats, position: int, tiling: Tiling) -> tuple[Floats, Floats]:
    """How much of an object each of one window's boxes will be once joined, give or take how much.

    A box that both windows see whole belongs to the one with its centre, a box that only one sees
    whole to that one, and a box that both cut is half of an object.
    """
    edges, reach = _window_edges(np.array([position]), tiling)
    margin = _EDGE_PX * tiling.span[0] / tiling.size[0]
    cut = np.isfinite(reach) & ((edges - boxes) * _OUTWARD < margin)
    seen_whole = (boxes[:, [2, 3, 0, 1]] - reach) * _OUTWARD > margin
    centres = np.tile((boxes[:, :2] + boxes[:, 2:]) / 2, 2)
    beyond = (centres - (edges + reach) / 2) * _OUTWARD > 0
    shares = np.where(seen_whole & (cut | beyond), 0, np.where(cut, 0.5, 1)).prod(axis=1)
    shared = ((boxes - reach) * _OUTWARD > 0).any(axis=1)
    return shares, shares * np.where(cut.any(axis=1), 1, _SHARED_DOUBT * shared)


def suppress_all(
    boxes: Floats, scores: Floats, threshold: float, groups: Indices | None = None
) -> Indices:
    """Greedy suppression through an R-tree, within groups if given: the rows kept, best first."""
    order = np.argsort(-scores, kind="stable")
    ranked = boxes[order]
    better, worse = _touching_pairs(ranked)
    rivals = iou(ranked[better], ranked[worse]) > threshold
    if groups is not None:
        rivals &= groups[order[better]] == groups[order[worse]]
    alive = [True] * len(boxes)
    for winner, loser in zip(better[rivals].tolist(), worse[rivals].tolist(), strict=True):
        if alive[winner]:
            alive[loser] = False
    kept: Indices = order[np.array(alive, dtype=bool)]
    return kept


def _stack(found: Mapping[int, WindowBoxes]) -> tuple[WindowBoxes, Indices]:
    order = sorted(found)
    parts = [no_boxes(), *(found[position] for position in order)]
    positions = np.repeat(np.array(order, dtype=np.intp), [len(part.scores) for part in parts[1:]])
    return WindowBoxes.joined(parts), positions


def _touching_pairs(boxes: Floats) -> tuple[Indices, Indices]:
    """Each pair once, lower row first, in order of that row."""
    first, second = touching(boxes, boxes)
    return first[first < second], second[first < second]


def _repair(found: WindowBoxes, positions: Indices, tiling: Tiling) -> WindowBoxes:
    """Changes ``found``, which must be a copy."""
    boxes, scores = found.boxes, found.scores
    margin = _EDGE_PX * tiling.span[0] / tiling.size[0]
    edges, reach = _window_edges(positions, tiling)
    cut = np.isfinite(reach) & ((edges - boxes) * _OUTWARD < margin)
    # A cut piece that a neighbour saw all of, with its surroundings, is that neighbour's to judge.
    seen_whole = (cut & ((boxes[:, [2, 3, 0, 1]] - reach) * _OUTWARD > margin)).any(axis=1)
    views = edges + margin * _OUTWARD
    members = _same_objects(np.where(cut, views, boxes), views, positions)

    whole = ~cut.any(axis=1)
    kept: Mask = ~seen_whole
    for rows in members:
        best = max(rows, key=lambda row: (whole[row], scores[row]))
        if not whole[best]:
            boxes[best] = [*boxes[rows, :2].min(axis=0), *boxes[rows, 2:].max(axis=0)]
            if found.rays is not None:  # a piece's outline has the window's edge for a side
                found.rays[best] = TO_THE_ELLIPSE
        scores[best] = scores[rows].max()
        kept[rows] = False
        kept[best] = True
    return found.only(kept)


def _window_edges(positions: Indices, tiling: Tiling) -> tuple[Floats, Floats]:
    """For each box and side: its window's edge, and how far in the next window reaches (or NaN)."""
    row, column = np.divmod(positions, len(tiling.lefts))
    lefts, tops = (np.array([np.nan, *axis, np.nan]) for axis in (tiling.lefts, tiling.tops))
    width, height = tiling.span
    left, top = lefts[column + 1], tops[row + 1]
    edges = np.stack([left, top, left + width, top + height], axis=1)
    reach = [lefts[column] + width, tops[row] + height, lefts[column + 2], tops[row + 2]]
    return edges, np.stack(reach, axis=1)


def _same_objects(boxes: Floats, views: Floats, positions: Indices) -> list[list[int]]:
    """Sets of rows that show one object, with at most one row from any window."""
    first, second = _touching_pairs(boxes)
    apart = positions[first] != positions[second]
    first, second = first[apart], second[apart]
    low = np.tile(np.maximum(views[first, :2], views[second, :2]), 2)
    high = np.tile(np.minimum(views[first, 2:], views[second, 2:]), 2)
    agreement = iou(boxes[first].clip(low, high), boxes[second].clip(low, high))
    order = np.argsort(-agreement, kind="stable")
    order = order[agreement[order] > _SAME_OBJECT_IOU]

    sets: dict[int, list[int]] = {}
    window_of = positions.tolist()
    for one, other in zip(first[order].tolist(), second[order].tolist(), strict=True):
        joined = sets.get(one, [one]) + sets.get(other, [other])
        if len({window_of[row] for row in joined}) == len(joined):
            sets.update(dict.fromkeys(joined, joined))
    return [rows for row, rows in sets.items() if row == rows[0]]
