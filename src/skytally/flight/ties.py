"""Ties: the features that two neighbouring photos share."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from skytally.domain.arrays import Floats
from skytally.flight.features import Features
from skytally.flight.headers import Header

METHOD = 1
_SECTORS, _NEAREST = 4, 48
_DISTINCT = 0.8
"""Lowe's ratio: a match must be this much closer than the next best."""
_SLACK = 0.012
"""Of the photo's long side. Things of different heights never fit one plane exactly."""
_FEWEST, _MOST = 10, 40
_MOST_FITS = 4
_MOST_ZOOM, _MOST_TURN, _GPS_SLACK_M = 1.7, math.radians(30), 15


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


def shared(first: Features, second: Features, photos: Sequence[Header], apart_m: float) -> Floats:
    """The rows of a ``Tie``, or none where the two cannot be shown to overlap."""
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
    ends = first.points[own], second.points[best[own]]
    rows = np.hstack([*ends, first.colours[own], second.colours[best[own]]]).astype(float)
    fallback = nothing
    for fit, fitting in _fits(rows, _SLACK * max(photos[1].size)):
        if _is_possible(fit, photos, apart_m):
            evenly = np.linspace(0, len(fitting) - 1, min(len(fitting), _MOST)).astype(int)
            if turns_as_recorded(-math.atan2(fit[1, 0], fit[0, 0]), photos):
                return np.asarray(fitting[evenly])
            fallback = fallback if len(fallback) else fitting[evenly]
    return fallback


def turns_as_recorded(turn: float, photos: Sequence[Header]) -> bool:
    """Whether the second's heading is so far clockwise of the first's, if both are known."""
    one, other = (photo.heading for photo in photos)
    return one is None or other is None or math.cos(other - one - turn) > math.cos(_MOST_TURN)


def _fits(rows: Floats, slack: float) -> Iterator[tuple[Floats, Floats]]:
    """Each way to lay one photo on the other, with its rows. A regular pattern has several."""
    import cv2

    for _ in range(_MOST_FITS):
        if len(rows) < _FEWEST:
            return
        ends = rows[:, :2].copy(), rows[:, 2:4].copy()
        fit, fitting = cv2.estimateAffinePartial2D(
            *ends, ransacReprojThreshold=slack, maxIters=5000
        )
        if fit is None or fitting.sum() < _FEWEST:
            return
        yield np.asarray(fit, float), rows[fitting.ravel() > 0]
        rows = rows[fitting.ravel() == 0]


def _is_possible(fit: Floats, photos: Sequence[Header], apart_m: float) -> bool:
    if not 1 / _MOST_ZOOM < np.hypot(*fit[:, 0]) < _MOST_ZOOM:
        return False
    if (gsd := photos[1].gsd_m) is None:
        return True
    first, second = (np.divide(photo.size, 2) for photo in photos)
    shift_m = gsd * math.dist(fit @ [*first, 1], second)
    # The ground may be far above or below the take-off point.
    return shift_m / 3 - _GPS_SLACK_M < apart_m < 3 * shift_m + _GPS_SLACK_M


def _unit(descriptors: np.ndarray) -> np.ndarray:
    """RootSIFT, whose dot products rank matches better than SIFT's own distances."""
    values = descriptors.astype(np.float32)
    return np.asarray(np.sqrt(values / np.maximum(values.sum(axis=1, keepdims=True), 1)))
