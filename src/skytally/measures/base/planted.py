"""A planting set beside the trees that make it, for looking up their rows."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cached_property

import numpy as np

from skytally.domain.arrays import Floats, Indices
from skytally.domain.detections import Detections
from skytally.domain.plan import Bounds, Selection
from skytally.domain.planting import EMPTY_PLACE, ROW, Places, Planting
from skytally.geometry.ruler import TOLERANCE, UnanswerableError, meets

NO_ROWS = "There are no rows: the trees stand in no regular planting lines."
NUMBERING = (
    "Rows are numbered block by block, from the west, or from the north if they run east to west."
)


def row_limits(selection: Selection) -> list[Bounds]:
    """A row that is a word is a column of the source's own, like any other."""
    named = (one.wanted for one in selection.attributes if one.attribute == ROW)
    return [wanted for wanted in named if isinstance(wanted, Bounds)]


def without_rows(selection: Selection) -> Selection:
    limits = row_limits(selection)
    own = [one for one in selection.attributes if one.attribute != ROW or one.wanted not in limits]
    return selection.but(attributes=own) if limits else selection


class ByRow:
    """Boxes sorted by row, so that a table of rows does not try every box in each."""

    def __init__(self, found: Detections, rows: Floats) -> None:
        self.found, self._order = found, np.argsort(rows, kind="stable")
        self._rows = rows[self._order]

    def positions(self, limits: Sequence[Bounds]) -> Indices:
        """Of those whose rows meet all the limits, in their own order."""
        lows = (end for one in limits for end in (one.above, one.at_least) if end is not None)
        highs = (end for one in limits for end in (one.below, one.at_most) if end is not None)
        ends = max(lows, default=0) - 2 * TOLERANCE, min(highs, default=np.inf) + 2 * TOLERANCE
        span = slice(*np.searchsorted(self._rows, ends))
        kept = np.ones(len(self._rows[span]), bool)
        for one in limits:
            kept &= meets(self._rows[span], one)
        return np.sort(self._order[span][kept])


class Planted:
    def __init__(self, planting: Planting, trees: Detections) -> None:
        self.planting, self.trees = planting, trees
        self._last_row = planting.rows
        self._empty: ByRow | None = None
        self._by_id = np.argsort(trees.ids)
        self._ids = trees.ids[self._by_id]

    def places_of(self, found: Detections) -> Places:
        """NaN for a box that is in no row, or that is not one of the trees that count."""
        at = np.minimum(np.searchsorted(self._ids, found.ids), len(self._ids) - 1)
        own, known = self.planting.of_trees, self._ids[at] == found.ids
        columns = (one[self._by_id[at]] for one in (own.block, own.row, own.place))
        return Places(*(np.where(known, column, np.nan) for column in columns))

    def existing(self, limits: list[Bounds]) -> list[Bounds]:
        """A row that is not there must not pass for one with no trees."""
        for first in (one.at_least for one in limits):
            if first is not None and first > self._last_row:
                raise UnanswerableError(
                    f"There is no row {first:,.10g}: the rows are numbered 1 to {self._last_row:,}."
                )
        return limits

    def empty_places(
        self,
        limits: list[Bounds],
        labels: tuple[str, ...],
        derive: Callable[[Detections], Detections],
    ) -> Detections:
        """Points, which ``derive`` numbers once. Each has the species of the tree before it."""
        if self._empty is None:
            own, corners = self.planting.empty, np.tile(self.planting.empty_points, 2)
            columns = {name: one.astype(int) for name, one in own.columns().items()}
            self._empty = ByRow(derive(Detections.of(corners, EMPTY_PLACE, **columns)), own.row)
        at = self._empty.positions(limits)
        if not self.species <= set(labels):
            at = at[np.isin(self.trees.labels[self._before_empty[at]], labels)]
        return self._empty.found[at]

    @cached_property
    def species(self) -> set[str]:
        return set(np.unique(self.trees.labels).tolist())

    @cached_property
    def _before_empty(self) -> Indices:
        """For each empty place, the position in ``trees`` of the tree before it in its row."""
        trees, empty = self.planting.of_trees, self.planting.empty
        keys, wanted = (
            one.row * (np.nanmax(trees.place) + 1) + one.place for one in (trees, empty)
        )
        order = np.argsort(keys)
        return np.asarray(order[np.searchsorted(keys[order], wanted) - 1])
