"""Telling a road across the rows from empty places, and the pieces that it cuts a grid into.

Trees are given by place and row, from 0, in the order of their rows and places.
"""

from __future__ import annotations

import numpy as np
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components
from scipy.spatial import KDTree

from skytally.domain.arrays import Indices, Mask
from skytally.geometry.planting.seeds import FEWEST_TREES

_FEWEST_ROWS, _ROAD_ROWS = 4, 15
"""A straight road is clear for the second number of rows each way, unless it leaves the block."""
_ROAD_SLOPES = np.tan(np.radians(np.linspace(-80, 80, 107)))
_BY_CHANCE = 1e-4
_WAYS_ON = 2.7
"""From a gap, a winding line has about so many places in the next row to go on to."""
_FURTHEST_FRAGMENT = 3.2


def road_gaps(trees: Indices, after: Indices, gaps: Indices) -> Mask:
    """Which trees have a road after them. ``after`` is the tree before each of the ``gaps``."""
    widths = np.bincount(after, minlength=len(trees))
    rate = (np.count_nonzero(widths) + 1) / len(trees)
    straight, winding = (
        np.log(_BY_CHANCE / len(trees)) / np.log(min(chance, 0.95))
        for chance in (rate, _WAYS_ON * rate)
    )
    road = _on_a_winding_road(trees, widths, winding)
    road[after[_on_a_straight_road(trees, gaps, widths[after], straight)]] = True
    return road


def _on_a_straight_road(trees: Indices, gaps: Indices, widths: Indices, enough: float) -> Mask:
    """On a straight line across the rows that meets no tree, and more gaps than chance gives."""
    size = trees.max(axis=0) + 1
    grid = np.zeros(size + 2, np.int8)  # with a margin, which stands for all that is outside
    grid[tuple(trees.T + 1)], grid[tuple(gaps.T + 1)] = -1, np.minimum(widths, 3)
    road = np.zeros(len(gaps), bool)
    for some in np.array_split(np.arange(len(gaps)), len(gaps) // 10_000 + 1):
        gap, slope = np.repeat(some, len(_ROAD_SLOPES)), np.tile(_ROAD_SLOPES, len(some))
        met, crossed = np.minimum(widths[gap], 3), np.ones(len(gap), int)
        for move in (way * far for far in range(1, _ROAD_ROWS + 1) for way in (1, -1)):
            places = np.clip(gaps[gap, 0] + np.round(slope * move).astype(int), -1, size[0])
            there = grid[places + 1, np.clip(gaps[gap, 1] + move, -1, size[1]) + 1]
            clear = np.flatnonzero(there >= 0)
            gap, slope, there = gap[clear], slope[clear], there[clear]
            met, crossed = met[clear] + there, crossed[clear] + (there > 0)
        road[gap[(met >= enough) & (crossed >= _FEWEST_ROWS)]] = True
    return road


def _on_a_winding_road(trees: Indices, widths: Indices, enough: float) -> Mask:
    """In an unbroken line of gaps that cuts the grid in two, and is longer than chance gives."""
    piece = _linked(trees, widths == 0, np.zeros(len(trees), bool))
    large = np.flatnonzero(np.bincount(piece)[piece] >= FEWEST_TREES)
    first, second = large[:-1], large[1:]
    cut = (trees[first, 1] == trees[second, 1]) & (piece[first] != piece[second])
    first, second = first[cut], second[cut]
    sides = np.unique(np.sort([piece[first], piece[second]], axis=0), axis=1, return_inverse=True)
    line = sides[1].ravel()
    met = np.bincount(line, np.minimum(widths[first], 3))
    real = ((met >= enough) & (np.bincount(line) >= _FEWEST_ROWS))[line]
    changes = np.zeros(len(trees), int)
    changes[first[real]] += 1
    changes[second[real]] -= 1
    return np.asarray((np.cumsum(changes) > 0) & (widths > 0))


def pieces_of(trees: Indices, widths: Indices, road: Mask) -> list[Indices]:
    """The sets of trees that hang together. A few that are cut off go with the nearest set."""
    by_road = road | np.roll(road, 1)
    piece = _linked(trees, (widths < 2) & ~road, ~by_road)
    large = np.bincount(piece)[piece] >= FEWEST_TREES
    if not large.any():
        return []
    if not large.all():
        distance, nearest = KDTree(trees[large], balanced_tree=False).query(trees[~large])
        piece[~large] = np.where(distance < _FURTHEST_FRAGMENT, piece[large][nearest], -1)
    order = np.argsort(piece, kind="stable")
    order = order[piece[order] >= 0]
    return np.split(order, np.flatnonzero(np.diff(piece[order])) + 1)


def _linked(trees: Indices, onward: Mask, aslant: Mask) -> Indices:
    """Each tree's piece. It joins the next in its row if ``onward``, and those in the next row."""
    count, (places, rows) = len(trees), trees.T
    grid = np.full(trees.max(axis=0) + np.array([2, 3]), -1)
    grid[places, rows] = np.arange(count)
    next_rows = rows + 1 + (grid.max(axis=0) < 0)[rows + 1]  # over one that is wholly missing
    firsts = [np.flatnonzero((np.diff(rows) == 0) & onward[:-1])]
    seconds = [firsts[0] + 1]
    for shift in (0, -1, 1):
        beside = grid[places + shift, next_rows]
        firsts.append(np.flatnonzero((beside >= 0) & ((aslant & aslant[beside]) | (shift == 0))))
        seconds.append(beside[firsts[-1]])
    ends = np.concatenate(firsts), np.concatenate(seconds)
    links = coo_array((np.ones(len(ends[0])), ends), (count, count))
    return np.asarray(connected_components(links)[1])
