"""Dividing the trees of one grid into blocks, and choosing which of its lines are the rows."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components
from scipy.spatial import KDTree

from skytally.domain.arrays import Floats, Indices, Mask
from skytally.geometry.planting.growth import Hidden
from skytally.geometry.planting.places import Stand
from skytally.geometry.planting.seeds import FEWEST_TREES, shortest

_AS_CLOSE, _AS_CLOSE_IF_TRIANGULAR = 1.05, 1.15
_AS_EVEN = 0.1
_ROAD_ROWS = 15
"""A road is clear for so many rows each way, unless it leaves the block first."""
_ROAD_SLOPES = np.tan(np.radians(np.linspace(-80, 80, 107)))
_BY_CHANCE = 1e-4
_FURTHEST_FRAGMENT = 3.2


@dataclass(frozen=True)
class Rows:
    """A stand in the order of its rows and places, with the gaps in them."""

    stand: Stand
    other_counts: tuple[int, ...]
    """Of rows, in the other directions in which the trees are as close."""
    after: Indices
    """For each place with no tree, the position in ``stand`` of the tree before it."""
    at: Indices
    points: Floats
    empty: Mask
    """Those that are not on hidden ground or a road."""
    on_road: Mask


def blocks_of(stand: Stand, points: Floats, hidden: Hidden) -> Iterator[Rows]:
    """A road across the rows, or two or more missing rows, divides one block from the next."""
    if len(stand.trees) < FEWEST_TREES:
        return
    rows = _with_gaps(*_along_its_rows(stand), points, hidden)
    pieces = _pieces(rows)
    if len(pieces) == 1 and len(pieces[0]) == len(stand.trees):
        yield rows
        return
    for piece in pieces:
        yield from blocks_of(rows.stand[piece], points, hidden)


def _along_its_rows(stand: Stand) -> tuple[Stand, tuple[int, ...]]:
    """Rows run where trees are closest, then along the block's sides, then so as to be fewest."""
    if not stand.aligned:
        return stand, ()
    first, second = shortest(stand.steps)
    third = second - first * (1 if (first @ stand.steps) @ (second @ stand.steps) > 0 else -1)
    mixes = [np.array(pair) for pair in ((first, second), (second, first), (third, first))]
    lengths = [float(np.linalg.norm(mix[0] @ stand.steps)) for mix in mixes]
    close = (
        _AS_CLOSE_IF_TRIANGULAR if lengths[2] < _AS_CLOSE_IF_TRIANGULAR * lengths[0] else _AS_CLOSE
    )
    ways = [
        replace(
            stand, at=stand.at @ np.round(np.linalg.inv(mix)).astype(int), steps=mix @ stand.steps
        )
        for mix, length in zip(mixes, lengths, strict=True)
        if length <= close * lengths[0]
    ]
    spans = [_spans(way.at) for way in ways]
    even = [span.mean() / np.percentile(span, 90) for span in spans]
    sided = [way for way in range(len(ways)) if even[way] >= max(even) - _AS_EVEN]
    tied = [way for way in sided if lengths[way] <= _AS_CLOSE * lengths[sided[0]]]
    best = min(tied, key=lambda way: (len(spans[way]), -abs(ways[way].steps[0, 1]) / lengths[way]))
    return ways[best], tuple(len(span) for way, span in enumerate(spans) if way != best)


def _spans(at: Indices) -> Indices:
    """How many places each row has, from its first tree to its last."""
    places, rows = at[np.lexsort(at.T)].T
    starts = np.flatnonzero(np.diff(rows, prepend=rows[0] - 1))
    return np.asarray(np.maximum.reduceat(places, starts) - places[starts] + 1)


def _with_gaps(stand: Stand, other_counts: tuple[int, ...], points: Floats, hidden: Hidden) -> Rows:
    stand = stand[np.lexsort(stand.at.T)]
    stand = replace(stand, at=stand.at - stand.at.min(axis=0))
    own, moves = points[stand.trees], np.diff(stand.at, axis=0)
    # Across a flaw in the grid, places are counted wrongly, and the distance tells.
    room = np.linalg.norm(np.diff(own, axis=0), axis=1) / np.linalg.norm(stand.steps[0])
    missing = np.where(moves[:, 1], 0, np.clip(moves[:, 0] - 1, 0, (1.1 * room - 0.4).astype(int)))
    missing = np.maximum(missing, 0)
    after = np.repeat(np.arange(len(missing)), missing)
    nth = np.arange(len(after)) - np.searchsorted(after, after) + 1
    at = stand.at[after] + np.outer(nth, (1, 0))
    between = own[after] + (own[after + 1] - own[after]) * (nth / (missing[after] + 1))[:, None]
    seen = ~hidden(between)
    rate = (np.count_nonzero(missing) + 1) / len(stand.trees)
    road = np.zeros(len(after), bool)
    road[seen] = _on_a_road(stand.at, at[seen], missing[after[seen]], rate)
    road = np.isin(after, after[road])
    return Rows(stand, other_counts, after, at, between, seen & ~road, road)


def _on_a_road(trees: Indices, gaps: Indices, widths: Indices, rate: float) -> Mask:
    """On a straight line across the rows that meets no tree, and more gaps than chance gives."""
    size = trees.max(axis=0) + 1
    grid = np.zeros(size + 2, np.int8)  # with a margin, which stands for all that is outside
    grid[tuple(trees.T + 1)], grid[tuple(gaps.T + 1)] = -1, np.minimum(widths, 3)
    enough = np.log(_BY_CHANCE / len(trees)) / np.log(min(rate, 0.9))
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
        road[gap[(met >= enough) & (crossed >= 4)]] = True
    return road


def _pieces(rows: Rows) -> list[Indices]:
    """The sets of trees that hang together. A few that are cut off go with the nearest set."""
    at, count = rows.stand.at, len(rows.stand.at)
    breaks = np.bincount(rows.after, rows.empty + 2 * rows.on_road, count)[:-1]
    along = np.flatnonzero((np.diff(at[:, 1]) == 0) & (breaks < 2))
    grid = np.full(at.max(axis=0) + (1, 3), -1)
    grid[tuple(at.T)] = np.arange(count)
    skip = ~(grid >= 0).any(axis=0)
    beside = grid[at[:, 0], at[:, 1] + 1 + skip[at[:, 1] + 1]]
    across = np.flatnonzero(beside >= 0)
    ends = np.r_[along, across], np.r_[along + 1, beside[across]]
    piece = connected_components(coo_array((np.ones(len(ends[0])), ends), (count, count)))[1]
    large = np.bincount(piece)[piece] >= FEWEST_TREES
    if not large.any():
        return []
    if not large.all():
        distance, nearest = KDTree(at[large], balanced_tree=False).query(at[~large])
        piece[~large] = np.where(distance < _FURTHEST_FRAGMENT, piece[large][nearest], -1)
    order = np.argsort(piece, kind="stable")
    order = order[piece[order] >= 0]
    return np.split(order, np.flatnonzero(np.diff(piece[order])) + 1)
