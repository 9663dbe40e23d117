"""Adjusts all the cameras together, to their shared features, GPS, heights and headings.

A feature above or below the plane is displaced along the line between two cameras, and never
across it. So across that line a tie is held tightly, and along it only as the ground's own
flatness allows. Lengths are in metres east and south, so that they turn as pixels do.
"""

from __future__ import annotations

import cmath
import heapq
import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from skytally.domain.arrays import Floats, Indices
from skytally.domain.photos import Placement
from skytally.flight.headers import Header
from skytally.flight.ties import Tie, turns_as_recorded

_X, _Y, _HEIGHT, _YAW, _PITCH, _ROLL = range(6)
_GPS_M = 2.0
_ALTITUDE = 0.02
"""As a share of itself."""
_HEADING, _TILT = math.radians(5), math.radians(1.5)
_LENS = 0.05
_FINEST = 1e-4
"""No tie is trusted further than this, in flying heights."""
_HELD, _FREE = 0.002, 0.5
"""How far the ground may be above or below the take-off point, in flying heights."""
_HOVERING = 0.01
_ROUNDS = 30


@dataclass(frozen=True, eq=False)
class Cameras:
    photos: Sequence[Header]
    poses: Floats
    """x, y, height, yaw, pitch and roll."""
    lens: float
    """Radial distortion, in squared focal lengths."""
    scale_error: float
    """Standard, as a share, if the positions gave the scale. It is 0 if the heights did."""

    @property
    def gsd_m(self) -> Floats:
        return np.asarray(self.poses[:, _HEIGHT] / [photo.focal_px for photo in self.photos])

    def placements(self, gsd_m: float) -> list[Placement]:
        """In pixels of that size."""
        placed = []
        for photo, pose, turn in zip(self.photos, self.poses, _turns(self.poses), strict=True):
            x, y, height = (pose[:3] / gsd_m).tolist()
            (across, down), focal = np.divide(photo.size, 2), photo.focal_px
            to_ray = np.array([[1, 0, -across], [0, 1, -down], [0, 0, focal]])
            to_plane = np.array([[height, 0, x], [0, height, y], [0, 0, 1]]) @ turn @ to_ray
            to_plane /= to_plane[2, 2]
            placed.append(Placement(photo.size, to_plane, (x, y), height, self.lens / focal**2))
        return placed


def adjusted(photos: Sequence[Header], gps: Floats, ties: Sequence[Tie]) -> Cameras:
    """The ties must join all the photos.

    The heights in the photos are above the take-off point. They give the scale, unless the
    positions show beyond their own error that the ground lies higher or lower than that. So too the
    headings give north, unless the positions contradict them.
    """
    start = _chained(photos, gps, ties)
    problem = _Problem(photos, gps, ties, _credible_headings(photos, gps, start))
    values = problem.solved(np.r_[start.ravel(), 0, 0], _FREE)
    spread = np.linalg.norm(gps - gps.mean(axis=0))
    if held := abs(values[-1]) * spread < 2.5 * _GPS_M:
        values = problem.solved(values, _HELD)
    by_heights = held and any(photo.gsd_m for photo in photos)
    error = 0 if by_heights else _GPS_M / max(float(spread), _GPS_M)
    return Cameras(photos, values[:-2].reshape(-1, 6), float(values[-2]), error)


def _credible_headings(photos: Sequence[Header], gps: Floats, guess: Floats) -> Floats:
    """All are NaN if most are further from the first guess than the errors of both allow."""
    headings = np.array([photo.heading for photo in photos], float)
    off = np.abs((guess[:, _YAW] - headings + np.pi) % (2 * np.pi) - np.pi)
    scatter = max(_GPS_M, math.sqrt(np.mean((guess[:, :2] - gps) ** 2)))
    turn_error = math.atan2(scatter, np.linalg.norm(gps - gps.mean(axis=0)))
    wrong = off > 3 * math.hypot(turn_error, _HEADING)
    return np.full(len(photos), np.nan) if 2 * wrong.sum() >= np.isfinite(off).sum() else headings


class _Problem:
    """The unknowns are six for each camera, then the lens, then the ground's offset."""

    def __init__(
        self, photos: Sequence[Header], gps: Floats, ties: Sequence[Tie], headings: Floats
    ) -> None:
        counts = [len(tie.rows) for tie in ties]
        self._ends = [np.repeat([tie[side] for tie in ties], counts) for side in (0, 1)]
        middles = np.array([photo.size for photo in photos]) / 2
        focals = np.array([[photo.focal_px] for photo in photos])
        self._rays = [
            (np.vstack([tie.points[side] for tie in ties]) - middles[end]) / focals[end]
            for side, end in enumerate(self._ends)
        ]
        # The features of one pair share their height, so they are worth only a few.
        self._worth = np.repeat(np.sqrt(3 / np.array(counts)), counts)
        self._gps = gps
        self._altitudes = np.array([p.gsd_m and p.camera.altitude_m for p in photos], float)
        self._headings = headings
        tilts = [photo.camera.attitude.tilt for photo in photos]
        self._tilts = _TILT + np.radians([5 if tilt is None else tilt for tilt in tilts])

    def solved(self, values: Floats, offset: float) -> Floats:
        """Gauss-Newton, weighing each residual afresh so that outliers count for little."""
        from scipy.sparse import vstack
        from scipy.sparse.linalg import spsolve

        own = 6 * np.arange(len(self._gps))
        lens, ground = len(values) - 2, len(values) - 1
        for _ in range(_ROUNDS):
            misses = self._misses(values)
            spreads = np.maximum(1.48 * np.median(np.abs(misses), axis=0), _FINEST)
            weights = 1 / np.sqrt(spreads**2 + misses**2 / 4)
            weights[:, 1] *= self._worth
            doubts = self._doubts(values, offset)
            trust = 1 / np.sqrt(np.maximum(1, np.abs(doubts) / 2))
            each = [6 * end + part for end in self._ends for part in range(6)]
            of_ties = _jacobian(self._tie_terms(values, weights), [*each, lens], len(values))
            of_tags = _jacobian(
                self._tag_terms(values, offset, trust),
                [*(own + part for part in range(6)), lens, ground],
                len(values),
            )
            jacobian = vstack([of_ties, of_tags]).tocsc()
            residuals = np.r_[(misses * weights).ravel(), (doubts * trust).ravel()]
            step = spsolve(jacobian.T @ jacobian, -jacobian.T @ residuals, "MMD_AT_PLUS_A")
            values = values + step / max(1, np.abs(step[:-2].reshape(-1, 6)[:, 3:]).max() / 0.2)
            if np.abs(step).max() < 1e-3:
                break
        return values

    def _misses(self, values: Floats, nudge: Floats | None = None) -> Floats:
        """For each feature, across and along the line between its cameras, in flying heights."""
        nudge = np.zeros(13) if nudge is None else nudge
        seen, scales, cameras = [], [], []
        for side, (end, rays) in enumerate(zip(self._ends, self._rays, strict=True)):
            poses = values[:-2].reshape(-1, 6) + nudge[6 * side : 6 * side + 6]
            stretch = (values[-2] + nudge[12]) * (rays**2).sum(axis=1, keepdims=True)
            true = rays * (1 + stretch)
            turns = _turns(poses)[end]
            sight = np.einsum("nij,nj->ni", turns[..., :2], true) + turns[..., 2]
            seen.append(poses[end, :2] + sight[:, :2] / sight[:, 2:] * poses[end, 2:3])
            cameras.append(poses[end, :2])
            # Or else shrinking the photos would pass for fitting them.
            scales.append(poses[end, _HEIGHT] * (1 + 2 * stretch[:, 0]))
        between = (cameras[1] - cameras[0]) @ [1, 1j]
        # Where the drone hovered there is no line, and nothing leans.
        line = np.where(np.abs(between) > _HOVERING * scales[0], np.exp(-1j * np.angle(between)), 1)
        miss = (seen[0] - seen[1]) @ [1, 1j] * line * 2 / (scales[0] + scales[1])
        return np.column_stack([miss.imag, miss.real])

    def _doubts(self, values: Floats, offset: float) -> Floats:
        """For each camera, how far it is from what its photo says, in standard deviations."""
        poses, share = values[:-2].reshape(-1, 6), 1 / math.sqrt(len(self._gps))
        off_height = np.log(np.abs(poses[:, _HEIGHT]) / self._altitudes) - values[-1]
        off_heading = (poses[:, _YAW] - self._headings + np.pi) % (2 * np.pi) - np.pi
        columns = [
            (poses[:, :2] - self._gps) / _GPS_M,
            off_height / _ALTITUDE,
            off_heading / _HEADING,
            poses[:, _PITCH:] / self._tilts[:, None],
            np.tile([values[-2] / _LENS * share, values[-1] / offset * share], (len(poses), 1)),
        ]
        return np.nan_to_num(np.column_stack(columns))

    def _tie_terms(self, values: Floats, weights: Floats) -> Callable[[Floats], Floats]:
        return lambda nudge: self._misses(values, nudge) * weights

    def _tag_terms(
        self, values: Floats, offset: float, trust: Floats
    ) -> Callable[[Floats], Floats]:
        def terms(nudge: Floats) -> Floats:
            nudged = values + np.r_[np.tile(nudge[:6], len(self._gps)), nudge[6:]]
            return self._doubts(nudged, offset) * trust

        return terms


def _jacobian(
    terms: Callable[[Floats], Floats], unknowns: list[Indices | int], count: int
) -> object:
    """By differences. Each row of terms depends on one unknown from each entry of ``unknowns``."""
    from scipy.sparse import coo_array

    here, step = terms(np.zeros(len(unknowns))), 1e-6
    slopes = [(terms(nudge) - here).ravel() / step for nudge in step * np.eye(len(unknowns))]
    columns = [np.broadcast_to(np.reshape(one, (-1, 1)), here.shape).ravel() for one in unknowns]
    rows = np.tile(np.arange(here.size), len(unknowns))
    return coo_array((np.concatenate(slopes), (rows, np.concatenate(columns))), (here.size, count))


def _turns(poses: Floats) -> Floats:
    from scipy.spatial.transform import Rotation

    return np.asarray(Rotation.from_euler("ZXY", poses[:, _YAW:]).as_matrix())


def _chained(photos: Sequence[Header], gps: Floats, ties: Sequence[Tie]) -> Floats:
    """A first guess that needs no heading: each photo hung on the last, then all laid on the GPS.

    Points are complex numbers, so that a turn and a zoom are one factor.
    """
    middles = np.array([photo.size for photo in photos]) @ [0.5, 0.5j]
    links: list[list[tuple[float, int, int, complex, complex]]] = [[] for _ in photos]
    for tie in ties:
        one, other = (tie.points[side] @ [1, 1j] - middles[tie[side]] for side in (0, 1))
        factor, shift = _similarity(other, one)
        # One false link would misplace all that hangs on it, so the surest go first.
        agrees = turns_as_recorded(cmath.phase(factor), (photos[tie.first], photos[tie.second]))
        doubt = 1 / len(one) + (not agrees)
        links[tie.first].append((doubt, tie.first, tie.second, factor, shift))
        links[tie.second].append((doubt, tie.second, tie.first, 1 / factor, -shift / factor))
    factors, centres = np.zeros((2, len(photos)), complex)
    factors[0], waiting = 1, sorted(links[0], key=lambda link: link[:3])
    while waiting:
        _, known, new, factor, shift = heapq.heappop(waiting)
        if not factors[new]:
            factors[new] = factors[known] * factor
            centres[new] = centres[known] + factors[known] * shift
            for link in links[new]:
                heapq.heappush(waiting, link)
    factor, shift = _similarity(centres, gps @ [1, 1j])
    stated = np.array([photo.gsd_m for photo in photos], float) / np.abs(factors)
    if np.isfinite(stated).any() and not 0.5 < abs(factor) / np.nanmedian(stated) < 2:
        factor = np.exp(1j * np.angle(factor)) * np.nanmedian(stated)
        shift = (gps @ [1, 1j] - factor * centres).mean()
    centres, factors = factor * centres + shift, factor * factors
    heights = np.abs(factors) * [photo.focal_px for photo in photos]
    level = np.zeros((len(photos), 2))
    return np.column_stack([centres.real, centres.imag, heights, np.angle(factors), level])


def _similarity(points: np.ndarray, targets: np.ndarray) -> tuple[complex, complex]:
    own, wanted = points - points.mean(), targets - targets.mean()
    factor = complex(np.vdot(own, wanted) / max(np.vdot(own, own).real, 1e-12))
    return factor, complex(targets.mean() - factor * points.mean())
