"""Tests of whether points cluster. Points and windows arrive in one unit of length."""

from __future__ import annotations

import math
from dataclasses import dataclass
from typing import Literal

import numpy as np
import shapely
from shapely import Geometry

from skytally.domain.arrays import Floats
from skytally.geometry.proximity import nearest

Pattern = Literal["clustered", "random", "regular"]

Z_95 = 1.959963984540054
RIPLEY_POINTS = 3_000
_SIMULATED_POINTS = 200_000
_SIMULATIONS = 99
_SEED = 1954


@dataclass(frozen=True)
class ClarkEvans:
    ratio: float
    """The mean nearest-neighbour distance over that of random points in the same window."""
    uncorrected: float
    z: float
    correction: Literal["Donnelly", "simulation"]

    @property
    def p_value(self) -> float:
        return math.erfc(abs(self.z) / math.sqrt(2))

    @property
    def pattern(self) -> Pattern:
        if abs(self.z) <= Z_95:
            return "random"
        return "regular" if self.z > 0 else "clustered"


def clark_evans(points: Floats, window: Geometry) -> ClarkEvans:
    n, area, perimeter = len(points), window.area, window.length
    observed = _mean_spacing(points)
    unbounded = 0.5 * math.sqrt(area / n)
    # Donnelly's formula is fitted to rectangles; with very many points the edge hardly matters.
    if area > 0.99 * window.minimum_rotated_rectangle.area or n * 20 > _SIMULATED_POINTS:
        expected = unbounded + (0.0514 + 0.0412 / math.sqrt(n)) * perimeter / n
        error = math.sqrt(0.0703 * area / n**2 + 0.037 * perimeter * math.sqrt(area / n**5))
        z = (observed - expected) / error
        return ClarkEvans(observed / expected, observed / unbounded, z, "Donnelly")
    runs = min(2 * _SIMULATIONS + 1, _SIMULATED_POINTS // n)
    means = np.array([_mean_spacing(run) for run in _scatter(window, runs, n)])
    z = float((observed - means.mean()) / means.std(ddof=1))
    return ClarkEvans(observed / float(means.mean()), observed / unbounded, z, "simulation")


@dataclass(frozen=True)
class Ripley:
    radii: Floats
    observed: Floats
    """L(r), which is r for random points."""
    low: Floats
    high: Floats
    """A global 95% envelope: random points leave it at any radius one time in twenty."""

    @property
    def pattern(self) -> Pattern:
        above, below = (self.observed - self.high).max(), (self.low - self.observed).max()
        if max(above, below) <= 0:
            return "random"
        return "clustered" if above > below else "regular"


def ripley(points: Floats, window: Geometry) -> Ripley:
    """Edge-corrected by simulation in the window itself, so that any shape will do."""
    from scipy.spatial import KDTree

    if len(points) > RIPLEY_POINTS:  # random thinning leaves L unchanged
        points = np.random.default_rng(_SEED).choice(points, RIPLEY_POINTS, replace=False)
    radii = np.linspace(0, math.sqrt(window.area) / 4, 21)[1:]

    def close_pairs(run: Floats) -> Floats:
        tree = KDTree(run)
        return np.asarray(tree.count_neighbors(tree, radii) - len(run), dtype=float)

    runs = np.array([close_pairs(run) for run in _scatter(window, _SIMULATIONS, len(points))])
    expected = np.maximum(runs.mean(axis=0), 1 / _SIMULATIONS)
    strays = np.abs(radii * np.sqrt(runs / expected) - radii).max(axis=1)
    margin = np.sort(strays)[-(_SIMULATIONS + 1) // 20]
    observed = radii * np.sqrt(close_pairs(points) / expected)
    return Ripley(radii, observed, radii - margin, radii + margin)


def _mean_spacing(points: Floats) -> float:
    ids = np.arange(len(points))
    return float(nearest(points, ids, points, ids)[0].mean())


def _scatter(window: Geometry, runs: int, n: int) -> Floats:
    """Uniform points, drawn from triangles so that a thin window costs no more than a square."""
    random = np.random.default_rng(_SEED)
    triangles = shapely.get_parts(shapely.constrained_delaunay_triangles(window))
    areas = shapely.area(triangles)
    corners = shapely.get_coordinates(triangles).reshape(-1, 4, 2)[:, :3]
    chosen = corners[random.choice(len(areas), (runs, n), p=areas / areas.sum())]
    points: Floats = (random.dirichlet(np.ones(3), (runs, n))[..., None] * chosen).sum(axis=2)
    return points
