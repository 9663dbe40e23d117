"""Following a grid outwards from a seed, by fitting it afresh every few trees.

Rows bend with the ground and the lens, so no one grid fits a whole block. Each node is a planting
place with a grid of its own, which starts as its neighbours' and is fitted to the trees round it.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from scipy.spatial import KDTree

from skytally.domain.arrays import Floats, Indices, Mask
from skytally.geometry.planting.seeds import Seed

Hidden = Callable[[Floats], Mask]
"""Which of some points are on ground that the image does not show."""

# Lengths are in sides of a square with the area of one planting place.
_STRIDE, _WINDOW, _REACH = 2.6, 3.3, 6.5
_LINE_STRIDE, _LINE_WINDOW = 1.5, 2.8
_MOST_IN_WINDOW, _FEWEST_IN_WINDOW = 44, 9
_STIFFNESS = 25.0
"""Against turning or stretching from one node to the next. A full window weighs about 90."""
_LINE_TURNING, _LINE_STRETCHING = 40.0, 8.0
"""Lines that were set by eye keep their heading better than their distance apart."""
_LEAST_COHERENCE = 0.4
_MOST_STRETCH = 1.35
_MOST_HIDDEN_NODES = 8
_NEIGHBOURS = np.array([(1, 0), (-1, 0), (0, 1), (0, -1)])


@dataclass(frozen=True)
class Spread:
    """The trees on and just round the ground that a grid was followed over."""

    trees: Indices
    at: Floats
    """Each one's place along the row, and its row: whole numbers if it is exactly on the grid."""
    steps: Floats
    """The grid's two steps at each."""
    inner: Mask
    """Those that the grid was fitted round. It is only carried on to the others."""
    aligned: bool

    def __getitem__(self, rows: Mask) -> Spread:
        columns = self.trees[rows], self.at[rows], self.steps[rows], self.inner[rows]
        return Spread(*columns, self.aligned)


@dataclass(frozen=True)
class _Nodes:
    at: Indices
    points: Floats
    steps: Floats
    unseen: Indices
    """How many nodes in a row have been on hidden ground."""

    def __getitem__(self, rows: Mask) -> _Nodes:
        return _Nodes(self.at[rows], self.points[rows], self.steps[rows], self.unseen[rows])


def spread_from(seed: Seed, index: KDTree, taken: Mask, hidden: Hidden) -> Spread | None:
    """It stops where the trees no longer fit, or are ``taken`` by another block."""
    area = abs(np.linalg.det(seed.steps))
    side, lengths = np.sqrt(area), np.linalg.norm(seed.steps, axis=1)
    apart, window = (_STRIDE, _WINDOW) if seed.aligned else (_LINE_STRIDE, _LINE_WINDOW)
    stride = np.maximum(apart * side // lengths, 1).astype(np.int64)
    radius = max(window * side, 1.6 * lengths.max())
    nodes = _Nodes(np.zeros((1, 2), int), seed.origin[None], seed.steps[None], np.zeros(1, int))
    tried, kept, met, firmness, rim = {0}, list[_Nodes](), [], [], []
    usual, weight = 0.0, 0
    while len(nodes.at):
        trees = index.query(nodes.points, _MOST_IN_WINDOW, distance_upper_bound=radius)[1]
        there = trees < index.n
        met.append(np.unique(trees[there]))
        trees, count = np.where(there, trees, 0), there.sum(axis=1)
        # Among neat trees, one that is a little off belongs to something else.
        width = np.clip(0.6 * np.sqrt(-np.log(usual or 0.5)), 0.1, 0.2)
        fitted, coherence = _fitted(nodes, index.data[trees], there, width, seed.aligned)
        # Chance lowers the coherence of a few trees, or of loosely planted ones, the most.
        slack = (0.1 if seed.aligned else 0.2) + 3 * (1 - usual**2) / np.sqrt(2 * count + 1)
        stretch = np.linalg.norm(fitted.steps, axis=2) / lengths
        good = (coherence >= np.maximum(usual - slack, _LEAST_COHERENCE)) & (
            (count >= _FEWEST_IN_WINDOW)
            & ((taken[trees] & there).sum(axis=1) < 0.7 * count)
            & (np.abs(np.log(stretch)).max(axis=1) < np.log(_MOST_STRETCH))
        )
        weight += good.sum()
        usual += (coherence[good] - usual).sum() / max(weight, 1)
        kept.append(fitted[good])
        firmness.append((count * coherence)[good])
        rim.append(nodes.points[~good])
        blind = nodes[(count < _FEWEST_IN_WINDOW) & (nodes.unseen < _MOST_HIDDEN_NODES)]
        blind = blind[hidden(blind.points)]
        blind = _Nodes(blind.at, blind.points, blind.steps, blind.unseen + 1)
        nodes = _beyond(_joined([kept[-1], blind]), stride, tried)
    if not weight:
        return None
    reach, firm = radius * _REACH / _WINDOW, np.concatenate(firmness)
    beyond = index.query(np.concatenate(rim), 3 * _MOST_IN_WINDOW, distance_upper_bound=reach)[1]
    trees = np.unique(np.concatenate([*met, beyond[beyond < index.n]]))
    nodes = _joined(kept)[firm >= np.percentile(firm, 75) / 2]  # a few trees fit almost any grid
    distance, nearest = KDTree(nodes.points).query(index.data[trees])
    trees, nearest = (one[distance < reach] for one in (trees, nearest))
    inner = distance[distance < reach] < 0.6 * radius
    offsets = index.data[trees] - nodes.points[nearest]
    at = nodes.at[nearest] + np.einsum("ni,nij->nj", offsets, np.linalg.inv(nodes.steps)[nearest])
    return Spread(trees, at, nodes.steps[nearest], inner, seed.aligned)


def _fitted(
    nodes: _Nodes, trees: Floats, there: Mask, width: float, aligned: bool
) -> tuple[_Nodes, Floats]:
    """Each node moved and turned to suit its trees, and how nearly those are on its grid."""
    side = np.sqrt(abs(np.linalg.det(nodes.steps[0])))
    design = np.ones((*there.shape, 3), np.float32)
    design[..., :2] = (trees - nodes.points[:, None]) * there[..., None] / side
    # It takes an offset from the node to places and rows.
    to_grid = np.zeros((len(there), 3, 2))
    to_grid[:, :2] = np.linalg.inv(nodes.steps) * side
    known = np.array([aligned, True], np.float32)
    prior, start = np.diag([_STIFFNESS, _STIFFNESS, 0.5]), to_grid.copy()
    if not aligned:
        heading = nodes.steps[0, 0] / np.linalg.norm(nodes.steps[0, 0])
        along = np.outer(heading, heading)
        prior[:2, :2] = _LINE_TURNING * along + _LINE_STRETCHING * (np.eye(2) - along)
    for wide in (0.25, 0.1 + width / 2, width):
        at = design @ to_grid.astype(np.float32)
        misses = (at - np.round(at)) * known
        weights = there * np.exp(
            (misses[..., 0] ** 2 + misses[..., 1] ** 2) / (-2 * float(wide) ** 2)
        )
        weighted = (design * weights[..., None]).transpose(0, 2, 1)
        pull = weighted @ misses + prior @ (to_grid - start)
        to_grid -= np.linalg.solve(weighted @ design + prior, pull)
    waves = np.cos(np.float32(2 * np.pi) * known * (design @ to_grid.astype(np.float32)))
    sums = (there[:, None].astype(np.float32) @ waves)[:, 0]
    coherence = sums.min(axis=1) / np.maximum(there.sum(axis=1), 1)
    if not aligned:  # places run along the rows, whichever way those turn
        turned = to_grid[:, 1::-1, 1] * (1, -1)
        turned /= np.linalg.norm(turned, axis=1, keepdims=True)
        before = start[:, :2, 0]
        sign = np.sign((turned * before).sum(axis=1, keepdims=True))
        to_grid[:, :2, 0] = turned * sign * np.linalg.norm(before, axis=1, keepdims=True)
    steps = np.linalg.inv(to_grid[:, :2]) * side
    points = nodes.points - np.einsum("ni,nij->nj", to_grid[:, 2], steps)
    return _Nodes(nodes.at, points, steps, np.zeros(len(points), int)), coherence


def _beyond(nodes: _Nodes, stride: Indices, tried: set[int]) -> _Nodes:
    """The nodes next to these that are not yet ``tried``, each where its neighbours put it."""
    moves = _NEIGHBOURS * stride
    at = (nodes.at[:, None] + moves).reshape(-1, 2)
    points = (nodes.points[:, None] + moves @ nodes.steps).reshape(-1, 2)
    keys, first, which = np.unique(at @ (1, 1 << 32), return_index=True, return_inverse=True)
    new = np.array([key not in tried for key in keys.tolist()], dtype=bool)
    tried.update(keys.tolist())
    parents = np.arange(len(at)) // len(moves)
    own = np.column_stack([points, nodes.steps[parents].reshape(-1, 4)])
    # Round a flaw in the grid, two neighbours can be a whole place out. Their mean suits neither.
    close = np.linalg.norm(nodes.steps[parents], axis=2).min(axis=1) / 2
    agrees = np.linalg.norm(points - points[first][which], axis=1) < close
    sums = np.zeros((len(keys), 6))
    np.add.at(sums, which[agrees], own[agrees])
    means = sums / np.bincount(which[agrees], minlength=len(keys))[:, None]
    steps = means[:, 2:].reshape(-1, 2, 2)
    return _Nodes(at[first], means[:, :2], steps, nodes.unseen[parents[first]])[new]


def _joined(parts: list[_Nodes]) -> _Nodes:
    columns = zip(*((one.at, one.points, one.steps, one.unseen) for one in parts), strict=True)
    return _Nodes(*map(np.concatenate, columns))
