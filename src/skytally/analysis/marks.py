"""Laying people's marks over boxes from any run or file. They meet by geometry alone."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
import shapely

from skytally.domain.arrays import Floats, Indices, Mask
from skytally.domain.corrections import Corrections, corners_of
from skytally.domain.detections import FIRST_MARKED_ID, Detections

SAME_THING_IOU = 0.4


def corrected(
    found: Detections, label: str, min_score: float | None, corrections: Corrections
) -> Detections:
    """Each mark takes the place of at most one box, and a checked area of all the others in it.

    A mark that is present keeps that box's score, and its health unless a person gave one.
    """
    marks = corrections.marks_of(label)
    rows = _matches(corners_of(marks), found.boxes)
    gone = centred_in(corners_of(corrections.areas_of(label)), found.boxes)
    gone[rows[rows >= 0]] = True

    present = [mark for mark in marks if mark.present]
    rows = rows[[mark.present for mark in marks]]
    scores, health = np.full(len(rows), np.nan), np.array([m.health for m in present], "U5")
    scores[rows >= 0] = found.scores[rows[rows >= 0]]
    scores[scores < (min_score or 0)] = np.nan  # with no score, it passes any threshold
    inherits = (rows >= 0) & (health == "")
    health[inherits] = found.health[rows[inherits]]
    ids = [FIRST_MARKED_ID + mark.number for mark in present]
    vouched = Detections.of(corners_of(present), label, scores, health, ids)
    return Detections.joined([found[~gone], vouched])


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
    second, first = shapely.STRtree(shapely.box(*few.T)).query(shapely.box(*boxes[near].T))
    a, b = few[first], boxes[near[second]]
    shared = (np.minimum(a[:, 2:], b[:, 2:]) - np.maximum(a[:, :2], b[:, :2])).prod(axis=1)
    areas = (a[:, 2:] - a[:, :2]).prod(axis=1) + (b[:, 2:] - b[:, :2]).prod(axis=1)
    iou = shared / (areas - shared)
    order = np.lexsort((second, first, -iou))
    order = order[iou[order] >= SAME_THING_IOU]
    return first[order], near[second[order]]


def _matches(marks: Floats, boxes: Floats) -> Indices:
    """For each mark, the row of its box, or -1."""
    rows, taken = np.full(len(marks), -1), set()
    for mark, row in zip(*(side.tolist() for side in alike(marks, boxes)), strict=True):
        if rows[mark] < 0 and row not in taken:
            rows[mark] = row
            taken.add(row)
    return rows
