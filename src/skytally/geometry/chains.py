"""Groups of boxes that are joined by chains of short gaps, in open country or in a colony."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from skytally.domain.arrays import Floats, Indices, Mask
from skytally.geometry.close_blocks import close_blocks, gaps, runs
from skytally.geometry.ruler import TOLERANCE

_PAIRS_AT_ONCE = 2_000_000
_SPARSE = 20
"""The most pairs to try for each box, on average, at which listing them all is quickest."""
_USUAL_SIDES = 2
"""A box over this many times the median size would make every strip too wide."""


def chains(corners: Floats, reach: float) -> Indices:
    """A group number for each box. Groups are numbered in the order of their first boxes."""
    groups = _Groups(len(corners))
    if not len(corners):
        return groups.numbers
    sides = np.maximum(*(corners[:, 2:] - corners[:, :2]).T)
    usual = sides <= _USUAL_SIDES * np.median(sides)
    rest, rows = np.flatnonzero(~usual), np.flatnonzero(usual)
    if (links := _links_in_strips(corners[rows], reach)) is None:
        rest = np.arange(len(corners))
    for first, second in links or ():
        groups.join(rows[first], rows[second])

    def apart(some: Indices, others: Indices) -> Mask:
        """Boxes that are in one group already need no more links, which spares a colony most."""
        own = groups.numbers[rest[some]]
        differ: Mask = groups.numbers[others] != own[0]
        return differ | bool((own != own[0]).any())

    for block in close_blocks(corners[rest], corners, reach, apart):
        some, others = rest[block.subjects], block.others
        if block.close is None:
            members = np.concatenate([some, others])
            groups.join(members, np.full(len(members), some[0]))
        else:
            new = groups.numbers[some, None] != groups.numbers[others]
            first, second = np.divmod(np.flatnonzero(block.close & new), len(others))
            groups.join(some[first], others[second])
    return groups.settled()


class _Groups:
    """Links are gathered and merged in batches, since a merge takes a pass over every box."""

    def __init__(self, count: int) -> None:
        self.numbers: Indices = np.arange(count)
        """As of the last merge: boxes with one number are joined, and others may be."""
        self._links: list[Indices] = []
        self._waiting = 0

    def join(self, first: Indices, second: Indices) -> None:
        links = np.stack([self.numbers[first], self.numbers[second]])
        self._links.append(links.compress(links[0] != links[1], axis=1))
        self._waiting += self._links[-1].shape[1]
        if self._waiting >= len(self.numbers):
            self.settled()

    def settled(self) -> Indices:
        from scipy.sparse import coo_array
        from scipy.sparse.csgraph import connected_components

        if self._waiting:
            links = (np.ones(self._waiting, dtype=bool), tuple(np.hstack(self._links)))
            graph = coo_array(links, shape=(len(self.numbers),) * 2)
            self.numbers = connected_components(graph, directed=False)[1][self.numbers]
        self._links, self._waiting = [], 0
        return self.numbers


def _links_in_strips(corners: Floats, reach: float) -> Iterator[tuple[Indices, Indices]] | None:
    """Every close pair at least once, in batches; or None if there are too many to list.

    The boxes are sorted along strips, so that a box's partners are one run of its own strip and
    one of the next. Where each has few, that takes a third of the time of ``close_blocks``.
    """
    left, top, right, bottom = (corners - corners.min()).T
    extent = max(right.max(), bottom.max())
    slack = min(reach, extent) + extent / 1e6 + TOLERANCE  # more than the keys' rounding
    height = max((right - left).max(), (bottom - top).max()) + slack
    length = extent + 2 * height
    keys = top // height * length + left
    order = np.argsort(keys)
    keys, corners = keys[order], corners[order]
    limits = keys + corners[:, 2] - corners[:, 0] + slack
    own = np.arange(1, len(keys) + 1), np.searchsorted(keys, limits, "right")
    below = (
        np.searchsorted(keys, keys + length - height),
        np.searchsorted(keys, limits + length, "right"),
    )
    if sum((ends - starts).sum() for starts, ends in (own, below)) > _SPARSE * len(keys):
        return None

    def links() -> Iterator[tuple[Indices, Indices]]:
        for starts, ends in (own, below):
            cuts = np.flatnonzero(np.diff(np.cumsum(ends - starts) // _PAIRS_AT_ONCE)) + 1
            for some in np.split(np.arange(len(keys)), cuts):
                first, second = runs(starts[some], ends[some])
                first = some[first]
                close = gaps(corners[first], corners[second]) <= reach
                yield order[first[close]], order[second[close]]

    return links()
