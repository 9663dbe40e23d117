"""Which boxes of two dates lie on each other, judged by geometry alone."""

from __future__ import annotations

import numpy as np

from skytally.domain.arrays import Floats, Indices, Mask
from skytally.domain.detections import are_points
from skytally.geometry.boxes import areas, intersections, iou, match, touching

_SAME_IOU, _LEANING_IOU, _AGREEING_IOU = 0.4, 0.2, 0.6
_OF_SPACING = 0.7
_FEWEST_AGREEING, _AGREEING_SHARE, _VOTERS = 5, 0.6, 300


def centres(boxes: Floats) -> Floats:
    return (boxes[:, :2] + boxes[:, 2:]) / 2


def with_sizes(boxes: Floats, counts: Mask, earlier: Mask, widest: float) -> Floats:
    """A point gets the usual crown's box, or else one from the spacing of the points."""
    from scipy.spatial import KDTree

    points = are_points(boxes)
    if (counts & ~points).any():
        width = float(np.median(np.sqrt(areas(boxes[counts & ~points]))))
    else:
        own = centres(boxes[max(earlier, ~earlier, key=np.sum)])
        gaps = KDTree(own).query(own, [2])[0] if len(own) > 1 else np.inf
        width = min(widest, _OF_SPACING * float(np.median(gaps)))
    lacking = np.maximum(np.where(points, width, 0), 2)[:, None] - (boxes[:, 2:] - boxes[:, :2])
    return np.asarray(boxes + np.hstack([-lacking.clip(0), lacking.clip(0)]) / 2)


def paired(boxes: Floats, first: Indices, second: Indices) -> tuple[Indices, Indices]:
    """One to one, of these rows. Good overlaps go first, so that no chain of poor ones forms."""
    found = []
    for least in (_SAME_IOU, _LEANING_IOU):
        a, b = match(boxes[first], boxes[second], least)
        found.append((first[a], second[b]))
        first, second = np.delete(first, a), np.delete(second, b)
    return np.concatenate([a for a, _ in found]), np.concatenate([b for _, b in found])


def covering(boxes: Floats, others: Floats) -> tuple[Indices, Indices, Floats]:
    """The rows of each pair that meet, and the share of the smaller that lies in the larger."""
    a, b = touching(boxes, others)
    return a, b, intersections(boxes[a], others[b]) / np.minimum(areas(boxes[a]), areas(others[b]))


def agreed_offset(first: Floats, second: Floats, reach: float) -> Floats | None:
    """The shift that lays most of the first boxes closely on the second, if one does."""
    from scipy.spatial import KDTree

    if min(len(first), len(second)) < _FEWEST_AGREEING:
        return None
    voters = first[:: 1 + len(first) // _VOTERS]
    a, b = touching(voters + np.array([-reach, -reach, reach, reach]), second)
    if not len(a):
        return None
    votes = centres(second[b]) - centres(voters[a])
    slack = 0.15 * float(np.median(np.sqrt(areas(voters))))
    support = KDTree(votes).query_ball_point(votes, slack, return_length=True)
    # In a plantation the next row has nearly as many votes.
    best = votes[np.argmax(support * (1 - 0.2 * np.hypot(*votes.T) / reach))]
    offset: Floats = np.median(votes[np.hypot(*(votes - best).T) <= slack], axis=0)
    shifted = first + np.tile(offset, 2)
    a, b = touching(shifted, second)
    agreeing = len(np.unique(a[iou(shifted[a], second[b]) > _AGREEING_IOU]))
    needed = max(_FEWEST_AGREEING, _AGREEING_SHARE * min(len(first), len(second)))
    return offset if agreeing >= needed else None
