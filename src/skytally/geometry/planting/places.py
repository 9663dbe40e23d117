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
_WIDE = 0.33
"""A tree that is so many spacings off its line may belong to the next."""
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
    places: Floats
    """Where the grid puts it, on the ground."""
    local_steps: Floats
    """The grid's two steps there."""
    fit: Floats
    """How well it and its neighbours suit this grid, to set against another that claims it."""
    steps: Floats
    """The grid's two usual steps."""
    scatter: float
    """Of trees about their places, on the ground."""
    aligned: bool

    def __getitem__(self, rows: Mask | Indices) -> Stand:
        columns = ("trees", "at", "places", "local_steps", "fit")
        return replace(self, **{name: getattr(self, name)[rows] for name in columns})

    def along(self, mix: Indices) -> Stand:
        """Counted by two other steps, which are whole-number combinations of its own."""
        at = self.at @ np.round(np.linalg.inv(mix)).astype(int)
        return replace(self, at=at, steps=mix @ self.steps, local_steps=mix @ self.local_steps)


def rows_start_apart(spread: Spread) -> bool:
    """Whether trees miss their places by the row, more than each in its own way."""
    misses = spread.at - np.round(spread.at)
    rows = np.unique(np.round(spread.at[:, 1]), return_inverse=True)[1]
    cos, sin = (np.bincount(rows, wave(2 * np.pi * misses[:, 0])) for wave in (np.cos, np.sin))
    sizes = np.bincount(rows)
    own = (cos @ cos + sin @ sin - len(rows)) / max((sizes**2).sum() - len(rows), 1)
    shared = (cos @ sizes / (sizes**2).sum()) ** 2
    return bool(own > 0.3 and 1 - shared > 1.35 * (1 - own) + 0.02)


def stand_of(spread: Spread, points: Floats, taken: Mask) -> tuple[Stand, float]:
    """And the log of how much likelier its untaken trees are planted than scattered at random."""
    exact = spread.at if spread.aligned else _in_own_phase(spread, points[spread.trees])
    at = np.round(exact).astype(np.int64)
    misses, grid = exact - at, _Grid(at)
    scatter = _scatter(misses[spread.inner] if spread.inner.any() else misses)
    far = ((misses / scatter) ** 2).sum(axis=1)
    odds = np.log(_STRAYS + (1 - _STRAYS) * np.exp(-far / 2) / (2 * np.pi * scatter.prod()))
    order = np.argsort(far, kind="stable")
    placed = np.zeros(len(at), bool)
    placed[order[np.unique(grid.cells[order], return_index=True)[1]]] = True
    odds[~placed] = np.minimum(odds[~placed], 0)  # a second box on a tree says nothing
    placed &= far < _FURTHEST**2
    evidence = odds[spread.inner & ~taken[spread.trees]].sum()
    fit = odds - far / 8 + grid.around(odds, 3) / 3
    placed &= _supported(grid, odds)
    strays = (~placed & (grid.around(placed, 3) < 5)).sum() > 1
    for _ in range(2 * strays):
        placed &= (grid.around(placed, 3) > 2) & (grid.around(placed, 5) > 5)
    steps = np.median(spread.steps, axis=0)
    lengths = np.linalg.norm(steps, axis=1)
    close = np.where(grid.around(placed, 3) > 1, odds, 0)
    for along, across in ((1, 0), (0, 1), (1, 1), (1, -1)):
        if not along * across or np.linalg.norm((along, across) @ steps) < 1.15 * lengths.min():
            doubtful = strays | (np.abs(misses @ (across, -along)) > _WIDE)
            placed &= ~_on_a_thin_edge(at @ (across, -along), placed, doubtful, close)
    places = points[spread.trees] - np.einsum("ni,nij->nj", misses, spread.steps)
    on_ground = float((scatter * lengths).max())
    stand = Stand(spread.trees, at, places, spread.steps, fit, steps, on_ground, spread.aligned)
    freedom = 0 if spread.aligned else _ROW_FREEDOM * len(np.unique(at[placed, 1]))
    return stand[placed], float(evidence - freedom)


class _Grid:
    """Sums over the places round each tree."""

    def __init__(self, at: Indices) -> None:
        at = at - at.min(axis=0) + _LOOKED_ALONG
        self.shape = tuple(at.max(axis=0) + _LOOKED_ALONG + 1)
        self.cells = at[:, 0] * self.shape[1] + at[:, 1]

    def sums(self, values: Floats | Mask) -> Floats:
        return np.bincount(self.cells, values, int(np.prod(self.shape))).astype(float)

    def around(self, values: Floats | Mask, side: int) -> Floats:
        means = uniform_filter(self.sums(values).reshape(self.shape), side)
        return np.asarray(np.round(means.ravel()[self.cells] * side**2, 6))


def _scatter(misses: Floats) -> Floats:
    """Along and across the rows. Trees that are far from any place have little say in it."""
    scatter = np.full(2, 0.1)
    for _ in range(8):
        near = np.exp(-((misses / scatter) ** 2).sum(axis=1) / 2) / (2 * np.pi * scatter.prod())
        weights = near / (near + 2 * _STRAYS)
        spread = np.sqrt(weights @ misses**2 / weights.sum())
        scatter = np.clip(1.05 * spread, _LEAST_SCATTER, _MOST_SCATTER)  # the fit took up a little
    return scatter


def _supported(grid: _Grid, odds: Floats) -> Mask:
    """A tree of the forest next door may be on a place by chance, but not so its neighbours.

    Along each line through a planted tree, one side at least is in step or has no trees.
    """
    supported = np.ones(len(odds), bool)
    for _ in range(2):
        sums = grid.sums(np.where(supported, odds, np.minimum(odds, 0)))
        for move in (1, grid.shape[1]):
            ahead, behind = (
                sum(sums[grid.cells + way * move * far] for far in range(1, _LOOKED_ALONG + 1))
                for way in (1, -1)
            )
            supported &= np.maximum(ahead, behind) > -1
    return supported


def _on_a_thin_edge(lines: Indices, placed: Mask, doubtful: Mask, odds: Floats) -> Mask:
    """Outer lines of doubtful trees, so short or so ill in step that chance explains them."""
    lines = lines - lines.min()
    held, sure = (
        np.bincount(lines[rows], minlength=lines.max() + 1) for rows in (placed, placed & ~doubtful)
    )
    thin, in_step = np.zeros(len(held), bool), np.bincount(lines, odds) > 0
    for order in (np.arange(len(held)), np.arange(len(held))[::-1]):
        for count, line in enumerate(order):
            inner = held[order[count + 1 : count + _LOOKED_ALONG]]
            # Towards a corner, lines shorten by even steps. At a side, they stop all at once.
            step = np.diff(inner, prepend=held[line]).max(initial=0)
            abrupt = step >= max(5, 2 * held[line], inner.max(initial=0) / 2)
            if sure[line] or (held[line] and in_step[line] and not abrupt):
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
