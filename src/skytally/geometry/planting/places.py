"""Which trees stand in the places of a grid, and whether that is more than chance."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np
from scipy.ndimage import uniform_filter

from skytally.domain.arrays import Floats, Indices, Mask
from skytally.geometry.planting.growth import Spread

_STRAYS = 0.1
"""The share of boxes in a plantation that are expected to be in no place."""
_LEAST_SCATTER, _MOST_SCATTER = 0.035, 0.2
"""The standard deviation of trees about their places, in spacings."""
_FURTHEST = 4.2
"""In standard deviations."""
_LOOKED_ALONG = 4
_IN_PHASE = 5
"""How many trees on each side say where the places of a row are, if it lines up with no other."""
_ROW_FREEDOM = 1.5
"""The evidence that it costs to let a row have its own start."""


@dataclass(frozen=True)
class Stand:
    """Trees in the places of one grid, one to a place."""

    trees: Indices
    at: Indices
    """Each one's place along the row, and its row."""
    fit: Floats
    """How well it and its neighbours suit this grid, to set against another that claims it."""
    steps: Floats
    """The grid's two usual steps."""
    scatter: float
    """Of trees about their places, on the ground."""
    aligned: bool

    def __getitem__(self, rows: Mask | Indices) -> Stand:
        return replace(self, trees=self.trees[rows], at=self.at[rows], fit=self.fit[rows])


def rows_start_apart(spread: Spread) -> bool:
    """Whether trees miss their places by the row, more than each in its own way."""
    misses = spread.at - np.round(spread.at)
    rows = np.unique(np.round(spread.at[:, 1]), return_inverse=True)[1]
    sums, sizes = _sums(rows, np.exp(2j * np.pi * misses[:, 0])), np.bincount(rows)
    own = ((np.abs(sums) ** 2).sum() - len(rows)) / max((sizes**2).sum() - len(rows), 1)
    shared = (sums.real @ sizes / (sizes**2).sum()) ** 2
    return bool(own > 0.3 and 1 - shared > 2 * (1 - own) + 0.1)


def stand_of(spread: Spread, points: Floats, taken: Mask) -> tuple[Stand, float]:
    """And the log of how much likelier its untaken trees are planted than scattered at random."""
    exact = spread.at if spread.aligned else _in_own_phase(spread, points[spread.trees])
    at = np.round(exact).astype(np.int64)
    misses = exact - at
    at -= at.min(axis=0) - _LOOKED_ALONG
    scatter = _scatter(misses)
    far = ((misses / scatter) ** 2).sum(axis=1)
    odds = np.log(_STRAYS + (1 - _STRAYS) * np.exp(-far / 2) / (2 * np.pi * scatter.prod()))
    shape = tuple(at.max(axis=0) + _LOOKED_ALONG + 1)
    cells = np.ravel_multi_index(tuple(at.T), shape)
    order = np.argsort(far, kind="stable")
    placed = np.zeros(len(at), bool)
    placed[order[np.unique(cells[order], return_index=True)[1]]] = True
    odds[~placed] = np.minimum(odds[~placed], 0)  # a second box on a tree says nothing
    placed &= far < _FURTHEST**2
    for _ in range(3):
        grid = np.bincount(cells, odds, np.prod(shape))
        lone = placed & ~_supported(grid, cells, shape[1])
        placed &= ~lone
        odds[lone] = np.minimum(odds[lone], -1)
    for axis in (0, 1):
        placed &= ~_on_a_thin_edge(at[:, axis], placed)
    around = uniform_filter(grid.reshape(shape), 3).ravel()[cells]
    steps = np.median(spread.steps, axis=0)
    on_ground = float((scatter * np.linalg.norm(steps, axis=1)).max())
    stand = Stand(spread.trees, at, odds - far / 8 + 3 * around, steps, on_ground, spread.aligned)
    within = uniform_filter(np.bincount(cells, placed, np.prod(shape)).reshape(shape), 3) > 0.5
    evidence = odds[(placed | within.ravel()[cells]) & ~taken[spread.trees]].sum()
    freedom = 0 if spread.aligned else _ROW_FREEDOM * len(np.unique(at[placed, 1]))
    return stand[placed], float(evidence - freedom)


def _scatter(misses: Floats) -> Floats:
    """Along and across the rows. Trees that are far from any place have little say in it."""
    scatter = np.full(2, 0.1)
    for _ in range(8):
        near = np.exp(-((misses / scatter) ** 2).sum(axis=1) / 2) / (2 * np.pi * scatter.prod())
        weights = near / (near + 2 * _STRAYS)
        spread = np.sqrt(weights @ misses**2 / weights.sum())
        scatter = np.clip(1.05 * spread, _LEAST_SCATTER, _MOST_SCATTER)  # the fit took up a little
    return scatter


def _supported(grid: Floats, cells: Indices, width: int) -> Mask:
    """A tree of the forest next door may be on a place by chance, but not so its neighbours.

    Along each line through a planted tree, one side at least is in step or has no trees.
    """
    supported = np.ones(len(cells), bool)
    for move in (1, width):
        ahead, behind = (
            sum(grid[cells + way * move * far] for far in range(1, _LOOKED_ALONG + 1))
            for way in (1, -1)
        )
        supported &= np.maximum(ahead, behind) > -1
    return supported


def _on_a_thin_edge(lines: Indices, placed: Mask) -> Mask:
    """Outer lines with a few trees, where as many others stand about in no place."""
    held, loose = (
        np.bincount(lines[rows], minlength=lines.max() + 1) for rows in (placed, ~placed)
    )
    thin = np.zeros(len(held), bool)
    for order in (np.arange(len(held)), np.arange(len(held))[::-1]):
        outside = np.cumsum(loose[order])
        for count, line in enumerate(order):
            inner = held[order[count + 1 : count + 1 + _LOOKED_ALONG]].max(initial=0)
            if held[line] and (3 * held[line] > inner or outside[count] < held[line]):
                break
            thin[line] = True
    return np.asarray(thin[lines])


def _in_own_phase(spread: Spread, points: Floats) -> Floats:
    """Places counted along each row by itself, from where a tree's neighbours in it stand."""
    rows = np.round(spread.at[:, 1]).astype(np.int64)
    order = np.lexsort((spread.at[:, 0], rows))
    rows, step = rows[order], spread.steps[order, 0]
    on_line = np.abs(spread.at[order, 1] - rows) < 0.25
    gaps = (np.diff(points[order], axis=0) * step[1:]).sum(axis=1) / (step[1:] ** 2).sum(axis=1)
    single = (np.diff(rows) == 0) & (np.abs(gaps - 1) < 0.4) & on_line[1:] & on_line[:-1]
    along = np.cumsum([0, *gaps / (gaps[single].mean() if single.any() else 1)])
    first, last = np.searchsorted(rows, rows), np.searchsorted(rows, rows, "right")
    phases = np.exp(2j * np.pi * along) * on_line
    running, own = np.cumsum(np.r_[0, phases]), np.arange(len(rows))
    ends = np.minimum(own + _IN_PHASE + 1, last), np.maximum(own - _IN_PHASE, first)
    others = running[ends[0]] - running[ends[1]] - phases
    along -= np.unwrap(np.angle(np.where(np.abs(others) > 1e-6, others, phases))) / (2 * np.pi)
    exact = spread.at.copy()
    exact[order, 0] = along + np.round(spread.at[order, 0] - along)[first]
    return exact


def _sums(groups: Indices, values: np.ndarray[tuple[int], np.dtype[np.complex128]]) -> Floats:
    return np.bincount(groups, values.real) + 1j * np.bincount(groups, values.imag)
