"""Ties: the features that two neighbouring photos share."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from skytally.domain.arrays import Floats
from skytally.flight.features import Features

METHOD = 1
_SECTORS, _NEAREST = 4, 48
_DISTINCT = 0.8
"""Lowe's ratio: a match must be this much closer than the next best."""
_SLACK = 0.012
"""Of the photo's long side. Things of different heights never fit one plane exactly."""
_FEWEST, _MOST = 10, 40
_MOST_ZOOM = 1.7


class Tie(NamedTuple):
    first: int
    second: int
    rows: Floats
    """For each feature, x and y in the first photo and in the second, then both its colours."""

    @property
    def points(self) -> tuple[Floats, Floats]:
        return self.rows[:, :2], self.rows[:, 2:4]

    @property
    def colours(self) -> tuple[Floats, Floats]:
        return self.rows[:, 4:7], self.rows[:, 7:]


def neighbours(places: Floats) -> list[tuple[int, int]]:
    """Each photo's nearest two, and its nearest on each side, so that strips are joined too."""
    from scipy.spatial import KDTree

    pairs = set()
    nearest = KDTree(places).query(places, range(1, min(_NEAREST, len(places)) + 1))[1]
    for own, row in enumerate(nearest):
        others = row[row != own]
        angles = np.arctan2(*(places[others] - places[own]).T)
        sectors = np.rint((angles - angles[0]) / (2 * np.pi) * _SECTORS) % _SECTORS
        chosen = [*others[:2], *others[np.unique(sectors, return_index=True)[1]]]
        pairs |= {(min(own, int(other)), max(own, int(other))) for other in chosen}
    return sorted(pairs)


def shared(first: Features, second: Features, long_side: float) -> Floats:
    """The rows of a ``Tie``, or none where the two cannot be shown to overlap."""
    import cv2

    nothing = np.zeros((0, 10))
    if min(len(first.points), len(second.points)) < _FEWEST:
        return nothing
    one, other = (_unit(features.descriptors) for features in (first, second))
    alike, own = one @ other.T, np.arange(len(one))
    best, back = alike.argmax(axis=1), alike.argmax(axis=0)
    closest = 1 - alike[own, best]
    alike[own, best] = 0
    own = own[(closest < _DISTINCT**2 * (1 - alike.max(axis=1))) & (back[best] == own)]
    # SIFT repeats a point for each of its orientations.
    own = own[np.unique(first.points[own], axis=0, return_index=True)[1]]
    if len(own) < _FEWEST:
        return nothing
    ends = first.points[own], second.points[best[own]]
    fit, fitting = cv2.estimateAffinePartial2D(
        *ends, ransacReprojThreshold=_SLACK * long_side, maxIters=5000
    )
    if fit is None or not 1 / _MOST_ZOOM < np.hypot(*fit[:, 0]) < _MOST_ZOOM:
        return nothing
    rows = np.hstack([*ends, first.colours[own], second.colours[best[own]]])[fitting.ravel() > 0]
    evenly = np.linspace(0, len(rows) - 1, min(len(rows), _MOST)).astype(int)
    return rows[evenly].astype(float) if len(rows) >= _FEWEST else nothing


def _unit(descriptors: np.ndarray) -> np.ndarray:
    """RootSIFT, whose dot products rank matches better than SIFT's own distances."""
    values = descriptors.astype(np.float32)
    return np.asarray(np.sqrt(values / np.maximum(values.sum(axis=1, keepdims=True), 1)))
