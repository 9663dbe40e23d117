"""Dividing the trees of one grid into blocks, and choosing which of its lines are the rows."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from skytally.domain.arrays import Floats, Indices, Mask
from skytally.geometry.planting.growth import Hidden
from skytally.geometry.planting.places import Stand
from skytally.geometry.planting.roads import pieces_of, road_gaps
from skytally.geometry.planting.seams import mended
from skytally.geometry.planting.seeds import FEWEST_TREES, ways_of

_AS_CLOSE, _AS_CLOSE_IF_TRIANGULAR = 1.05, 1.15
_AS_EVEN, _WITH_SIDES = 0.1, 0.85
"""Of the rows' mean length over that of the long ones, which is 1 along a rectangle's side."""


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


def blocks_of(stand: Stand, points: Floats, hidden: Hidden, cut: bool = False) -> Iterator[Rows]:
    """A road across the rows, or two or more missing rows, divides one block from the next."""
    if len(stand.trees) < FEWEST_TREES:
        return
    rows = _with_gaps(*_along_its_rows(stand, cut), points, hidden)
    widths, roads = (
        np.bincount(rows.after[gaps], minlength=len(stand.trees))
        for gaps in (rows.empty, rows.on_road)
    )
    pieces = pieces_of(rows.stand.at, widths, roads > 0)
    if len(pieces) == 1 and len(pieces[0]) == len(stand.trees):
        whole = mended(rows.stand)
        yield _with_gaps(whole, rows.other_counts, points, hidden) if whole else rows
        return
    for piece in pieces:
        yield from blocks_of(rows.stand[piece], points, hidden, cut=True)


def _along_its_rows(stand: Stand, cut: bool) -> tuple[Stand, tuple[int, ...]]:
    """Rows run where trees are closest, then along the block's sides, then so as to be fewest.

    A piece that was ``cut`` from a larger block, and has no sides to go by, keeps that one's rows.
    """
    if not stand.aligned:
        return stand, ()
    mixes = ways_of(stand.steps)
    lengths = [float(np.linalg.norm(mix[0] @ stand.steps)) for mix in mixes]
    triangular = lengths[2] < _AS_CLOSE_IF_TRIANGULAR * lengths[0]
    mixes = mixes[: 3 if triangular else 2 if lengths[1] <= _AS_CLOSE * lengths[0] else 1]
    ways = [stand.along(mix) for mix in mixes]
    spans = [_spans(way.at) for way in ways]
    even = [span.mean() / np.percentile(span, 90) for span in spans]
    tied = [way for way in range(len(ways)) if even[way] >= max(even) - _AS_EVEN]
    if cut and max(even) < _WITH_SIDES:
        tied = [way for way, mix in enumerate(mixes) if not mix[0, 1]] or tied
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
    road = road_gaps(stand.at, after[seen], at[seen])[after] & seen
    return Rows(stand, other_counts, after, at, between, seen & ~road, road)
