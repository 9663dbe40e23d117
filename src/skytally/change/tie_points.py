"""Refines a first fit from small patches all over the common ground, from coarse to fine."""

from __future__ import annotations

import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import shapely

from skytally.change.correlation import patterns
from skytally.change.warp import View, Warp, lattice, size_at, window_round, with_ones
from skytally.domain.arrays import Floats
from skytally.domain.events import Progress, Report
from skytally.imagery.image import AerialImage

_HALF_PX, _REACH_PX, _SPACING_PX, _BLOCK_NODES = 32, 8, 40, 16
_LEAST_CORRELATION = 0.09
_FEWEST_TIES, _FEWEST_FOR_SLOPE = 3, 6
_FINEST_M, _FINEST_UNSCALED, _AMPLE_PX = 0.25, 3, 800
"""A large image is tied no more finely than this, since ties are good to a tenth of a pixel."""
_FINER = 3


class Refined(NamedTuple):
    warp: Warp
    error_px: float | None
    """The median gap that is left at the tie points, if there were any."""


def refined(
    now: AerialImage,
    before: AerialImage,
    warp: Warp,
    ground: shapely.Geometry,
    step: float,
    report: Report,
) -> Refined:
    """``warp`` is good to a few times ``step``, in the later image's pixels."""
    limit = _FINEST_M / now.scene.gsd_m[0] if now.scene.gsd_m else _FINEST_UNSCALED
    finest = max(1, 1 / warp.scale, min(limit, math.sqrt(ground.area) / _AMPLE_PX))
    levels = 1 + max(1, math.ceil(math.log(max(step / finest, 1), _FINER)))
    found = Refined(warp, None)
    for level, own in enumerate(np.geomspace(max(step, finest), finest, levels).tolist()):
        nodes = lattice(np.array(ground.bounds), _SPACING_PX * own)
        shifts, blocks = np.full(nodes.shape, np.nan), list(_blocks(nodes))
        for done, block in enumerate(blocks):
            message = f"Aligning {before.scene.name}, pass {level + 1} of {levels}"
            report(Progress("alignment", message, done, len(blocks)))
            points = nodes[block].reshape(-1, 2)
            if ground.intersects(shapely.box(*points[0] - own, *points[-1] + own)):
                tied = _shifts(now, before, found.warp, points, own)
                shifts[block] = tied.reshape(nodes[block].shape)
        found = _fitted(found.warp, nodes, shifts, own) or found
    return found


def trend(places: Floats, shifts: Floats, tolerance: float) -> Floats:
    """3 x 2: the shift as a plane over x, y and 1, with little regard for outliers."""
    slope = np.vstack([np.zeros((2, 2)), np.median(shifts, axis=0)])
    if len(places) < _FEWEST_FOR_SLOPE:
        return slope
    middle, spread = places.mean(axis=0), places.std(axis=0).max()
    terms = with_ones((places - middle) / spread)
    # The ridge keeps it level across a line of points.
    ridge = np.diag([0.01, 0.01, 0])
    for slack in np.geomspace(4, 1, 8) * tolerance:
        weights = (1 + (np.hypot(*(shifts - terms @ slope).T) / slack) ** 2) ** -2
        weighted = terms.T * weights / weights.sum()
        slope = np.linalg.solve(weighted @ terms + ridge, weighted @ shifts)
    return np.vstack([slope[:2] / spread, slope[2] - middle @ slope[:2] / spread])


def _blocks(nodes: Floats) -> Iterator[tuple[slice, slice]]:
    for row in range(0, nodes.shape[0], _BLOCK_NODES):
        for column in range(0, nodes.shape[1], _BLOCK_NODES):
            yield slice(row, row + _BLOCK_NODES), slice(column, column + _BLOCK_NODES)


def _shifts(
    now: AerialImage, before: AerialImage, warp: Warp, points: Floats, step: float
) -> Floats:
    """How far from each point the warped earlier image shows the same thing. NaN if nowhere."""
    import cv2

    margin = _HALF_PX + _REACH_PX
    window = window_round(points[[0, -1]].ravel(), now, margin * step)
    size = size_at(window, step)
    steps = np.divide((window.width, window.height), size)
    later, earlier = (
        np.pad(patterns(view), ((margin, margin), (margin, margin), (0, 0)))
        for view in (View(*now.view(window, size)), warp.view(before, window, size))
    )
    offsets = np.arange(-_REACH_PX, _REACH_PX + 1)
    # Along a road or a stripe every shift fits, and the least is then the one to take.
    nearness = 1 - 0.002 * np.hypot(offsets, offsets[:, None])
    shifts = np.full(points.shape, np.nan)
    for row, (x, y) in enumerate(np.rint((points - window[:2]) / steps).astype(int).tolist()):
        around = earlier[y : y + 2 * margin, x : x + 2 * margin]
        patch = later[y : y + 2 * margin, x : x + 2 * margin]
        patch = patch[_REACH_PX:-_REACH_PX, _REACH_PX:-_REACH_PX]
        if min(np.count_nonzero(one[..., 0]) for one in (patch, around)) < _HALF_PX**2 * 1.5:
            continue
        fit = cv2.matchTemplate(around, patch, cv2.TM_CCORR_NORMED)
        down, across = np.unravel_index(np.argmax(fit * nearness), fit.shape)
        inside = max(abs(offsets[down]), abs(offsets[across])) < _REACH_PX
        if inside and fit[down, across] >= _LEAST_CORRELATION:
            shifts[row] = (
                offsets[across] + _vertex(*fit[down, across - 1 : across + 2]),
                offsets[down] + _vertex(*fit[down - 1 : down + 2, across]),
            )
    return np.asarray(shifts * steps)


def _vertex(left: float, middle: float, right: float) -> float:
    """Where a parabola through three neighbouring values is highest."""
    return float(np.clip((right - left) / (2 * max(2 * middle - left - right, 0.01)), -0.5, 0.5))


def _fitted(warp: Warp, nodes: Floats, shifts: Floats, step: float) -> Refined | None:
    """The plane through the ties, plus what neighbouring ties agree that it leaves."""
    from scipy.ndimage import gaussian_filter

    tied, points = ~np.isnan(shifts[..., 0]), nodes.reshape(-1, 2)
    if tied.sum() < _FEWEST_TIES:
        return None
    plane = (with_ones(points) @ trend(nodes[tied], shifts[tied], step)).reshape(nodes.shape)
    left, local = np.nan_to_num(shifts - plane), np.zeros(nodes.shape)
    for slack in (4, 2, 1, 1):
        weights = tied / (1 + ((left - local) ** 2).sum(axis=2) / (slack * step) ** 2) ** 2
        sums = gaussian_filter(np.dstack([left * weights[..., None], weights]), (1.2, 1.2, 0))
        local = sums[..., :2] / (sums[..., 2:] + 0.1)
    gaps = np.hypot(*(left - local)[tied].T)
    shift = (plane + local).reshape(-1, 2)
    return Refined(
        Warp.through(nodes, lambda at: warp.to_earlier(at + shift)), float(np.median(gaps))
    )
