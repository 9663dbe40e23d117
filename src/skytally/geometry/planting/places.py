"""Which trees stand in the places of a grid, and whether that is more than chance."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np
from scipy.ndimage import uniform_filter

from skytally.domain.arrays import Floats, Indices, Mask
from skytally.geometry.planting.growth import Spread
from skytally.geometry.planting.seeds import square_steps, ways_of

_STRAYS = 0.1
"""The share of boxes in a plantation that are expected to be in no place."""
_LEAST_SCATTER, _MOST_SCATTER = 0.035, 0.2
"""The standard deviation of trees about their places, in spacings."""
_FURTHEST = 4.2
"""In standard deviations."""
_WIDE = 0.33
"""A tree that is so many spacings off its line may belong to the next."""
_LOOKED_ALONG = 4
_SAME_PLACE = 0.4
"""In spacings along a row."""
_CLEARLY_LONGER, _ALWAYS_LONGER = 3.0, 0.85
"""A gap has a place in it if it is so many standard deviations, or spacings, over the usual one."""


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


def drifting_rows(stand: Stand, points: Floats) -> Floats | None:
    """The grid's steps along its neatest lines, if trees next in one miss their places alike.

    Then each tree was set from the one before, and the lines are real but the grid is not.
    """
    ways = [stand.along(mix) for mix in ways_of(stand.steps)]
    offsets = points[stand.trees] - stand.places
    misses = [2 * np.pi * offsets @ np.linalg.inv(square_steps(way.steps)) for way in ways]
    best = np.argmax([np.cos(miss[:, 1]).sum() for miss in misses])
    order = np.lexsort(ways[best].at.T)
    along = misses[best][order, 0]
    follows = (np.diff(ways[best].at[order], axis=0) == (1, 0)).all(axis=1)
    own = np.cos(np.diff(along))[follows].sum() / max(follows.sum(), 1)
    shared = np.cos(along).mean() ** 2
    return ways[best].steps if 1 - shared > 1.2 * (1 - own) + 0.04 else None


def stand_of(spread: Spread, points: Floats) -> tuple[Stand, Floats]:
    """And for each tree of the spread, the log of the odds that it was planted so."""
    spread = spread if spread.aligned else _counted_by_row(spread, points[spread.trees])
    at = np.round(spread.at).astype(np.int64)
    misses, grid = spread.at - at, _Grid(at)
    known = misses if spread.aligned else misses[:, 1:]
    scatter = _scatter(known[spread.inner] if spread.inner.any() else known)
    far = ((known / scatter) ** 2).sum(axis=1)
    odds = np.log(_STRAYS + (1 - _STRAYS) * _density(known, scatter))
    order = np.argsort(far, kind="stable")
    placed = np.zeros(len(at), bool)
    placed[order[np.unique(grid.cells[order], return_index=True)[1]]] = True
    odds[~placed] = np.minimum(odds[~placed], 0)  # a second box on a tree says nothing
    placed &= (far < _FURTHEST**2) & (spread.aligned | (np.abs(misses[:, 1]) < _WIDE))
    fit = odds - far / 8 + grid.around(odds, 3) / 3
    placed &= _supported(grid, odds)
    strays = (~placed & (grid.around(placed, 3) < 5)).sum() > 1
    for _ in range(2 * strays):
        placed &= (grid.around(placed, 3) > 2) & (grid.around(placed, 5) > 5)
    steps = np.median(spread.steps, axis=0)
    lengths = np.linalg.norm(steps, axis=1)
    close = np.where(grid.around(placed, 3) > 1, odds, 0)
    for along, across in ((1, 0), (0, 1), (1, 1), (1, -1)) if spread.aligned else ((1, 0),):
        if not along * across or np.linalg.norm((along, across) @ steps) < 1.15 * lengths.min():
            doubtful = strays | (np.abs(misses @ (across, -along)) > _WIDE)
            placed &= ~_on_a_thin_edge(at @ (across, -along), placed, doubtful, close)
    places = points[spread.trees] - np.einsum("ni,nij->nj", misses, spread.steps)
    on_ground = float((scatter * lengths).max())
    stand = Stand(spread.trees, at, places, spread.steps, fit, steps, on_ground, spread.aligned)
    return stand[placed], odds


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


def _density(misses: Floats, scatter: Floats) -> Floats:
    normal = np.exp(-((misses / scatter) ** 2).sum(axis=1) / 2)
    return np.asarray(normal / (np.sqrt(2 * np.pi) * scatter).prod())


def _scatter(misses: Floats) -> Floats:
    """Along and across the rows. Trees that are far from any place have little say in it."""
    scatter = np.full(misses.shape[1], 0.1)
    for _ in range(8):
        near = _density(misses, scatter)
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


def _counted_by_row(spread: Spread, points: Floats) -> Spread:
    """With places counted from tree to tree along each row, in steps of the usual distance."""
    rows = np.round(spread.at[:, 1])
    order = np.lexsort((spread.at[:, 0], rows))
    order = order[np.abs(spread.at[:, 1] - rows)[order] < _WIDE]
    rows, step = rows[order], spread.steps[order[1:], 0]
    gaps = (np.diff(points[order], axis=0) * step).sum(axis=1) / (step**2).sum(axis=1)
    in_a_row = gaps[(np.diff(rows) == 0) & (gaps > _SAME_PLACE)]
    usual, unevenness = np.median(in_a_row) if len(in_a_row) else 1.0, 0.0
    for _ in range(3):
        if len(single := in_a_row[np.abs(in_a_row / usual - 1) < 0.45]):
            usual, unevenness = single.mean(), single.std() / single.mean()
    longer = np.clip(_CLEARLY_LONGER * unevenness, 0.5, _ALWAYS_LONGER)
    moves = np.maximum(np.ceil(gaps / usual - longer), gaps / usual > _SAME_PLACE)
    places = np.cumsum(np.r_[0, moves])
    at = spread.at / (usual, 1)
    # Each row is slid to lie beside its neighbours, so that a road across them can be seen.
    _, row, sizes = np.unique(rows, return_inverse=True, return_counts=True)
    starts = np.round(np.bincount(row, at[order, 0] - places) / sizes)
    at[:, 0] = np.round(at[:, 0])
    at[order, 0] = places + starts[row]
    return replace(spread, at=at, steps=spread.steps * [[usual], [1]])
