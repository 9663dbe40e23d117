"""Mending rows that step sideways.

Where a row is let in between two others, the rows on the two sides of it are counted differently.
Somewhere those two counts meet, and along that seam a row's number passes to its neighbour.
"""

from __future__ import annotations

from dataclasses import replace

import numpy as np
from scipy.spatial import KDTree

from skytally.domain.arrays import Indices
from skytally.geometry.planting.places import Stand

_SIDEWAYS = 0.6
"""In rows."""
_LONGEST_GAP = 12
"""In places. Over more, a bend could pass for a step."""


def mended(stand: Stand) -> Stand | None:
    """Of a stand in the order of its rows and places. None if no row steps sideways."""
    places, rows = np.diff(stand.at, axis=0).T
    to_rows = np.linalg.inv(stand.local_steps[:-1] + stand.local_steps[1:])[:, :, 1] * 2
    sideways = np.abs((np.diff(stand.places, axis=0) * to_rows).sum(axis=1))
    steps = (rows == 0) & (places <= _LONGEST_GAP) & (sideways > _SIDEWAYS)
    if not steps.any():
        return None
    heads = np.flatnonzero(np.r_[True, steps | (rows != 0)])
    tails = np.r_[heads[1:], len(stand.at)] - 1
    following = _following(stand, heads, tails)
    at, row_of = stand.at.copy(), np.arange(len(heads))
    for first in sorted(set(range(len(heads))) - {run for run, _ in following.values()}):
        run = first
        while run in following:
            last, (run, apart) = tails[run], following[run]
            at[heads[run] : tails[run] + 1, 0] += at[last, 0] + apart - at[heads[run], 0]
            row_of[run] = first
    chain = np.unique(np.repeat(row_of, tails - heads + 1), return_inverse=True)[1]
    middles = np.bincount(chain, stand.at[:, 1]) / np.bincount(chain)
    at[:, 1] = np.argsort(np.argsort(middles, kind="stable"))[chain]
    return replace(stand, at=at)


def _following(stand: Stand, heads: Indices, tails: Indices) -> dict[int, tuple[int, int]]:
    """For a run of trees, the run that starts straight ahead of it, and how many places on."""
    index, reach = KDTree(stand.places[heads]), np.linalg.norm(stand.steps, axis=1).min() / 2
    following: dict[int, tuple[int, int]] = {}
    met = set()
    for apart in range(1, _LONGEST_GAP + 1):
        ahead = stand.places[tails] + apart * stand.local_steps[tails, 0]
        for run, other in enumerate(index.query(ahead, distance_upper_bound=reach)[1].tolist()):
            if other < len(heads) and run not in following and other not in met:
                following[run] = other, apart
                met.add(other)
    return following
