"""A planting set beside the trees that make it, for looking up their rows."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Protocol

import numpy as np

from skytally.domain.arrays import Floats, Indices
from skytally.domain.classes import object_class
from skytally.domain.detections import Detections
from skytally.domain.layer import Layer
from skytally.domain.plan import Bounds, Region, Selection
from skytally.domain.planting import EMPTY_PLACE, ROW, Places, Planting
from skytally.geometry.regions import Regions
from skytally.geometry.ruler import TOLERANCE, UnanswerableError, UnknownHereError, meets
from skytally.measures.base.wording import listed

NO_ROWS = "There are no rows: the trees stand in no regular planting lines."
NUMBERING = (
    "Rows are numbered block by block, from the west, or from the north if they run east to west."
)
_MOST_RUNS = 8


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
        self._rows_in: dict[tuple[Region, ...], Floats] = {}
        self._by_id = np.argsort(trees.ids)
        self._ids = trees.ids[self._by_id]

    def places_of(self, found: Detections) -> Places:
        """NaN for a box that is in no row, or that is not one of the trees that count."""
        at = np.minimum(np.searchsorted(self._ids, found.ids), len(self._ids) - 1)
        own, known = self.planting.of_trees, self._ids[at] == found.ids
        columns = (one[self._by_id[at]] for one in (own.block, own.row, own.place))
        return Places(*(np.where(known, column, np.nan) for column in columns))

    def refuse_absent_rows(self, selection: Selection, regions: Regions) -> None:
        """A row that is not there must not pass for one with no trees."""
        limits = row_limits(selection)
        for first in (one.at_least for one in limits):
            if first is not None and first > self._last_row:
                raise UnanswerableError(
                    f"There is no row {first:,.10g}: the rows are numbered 1 to {self._last_row:,}."
                )
        if not (limits and selection.regions):
            return
        there = self._rows_through(selection.regions, regions)
        if not np.all([meets(there, one) for one in limits], axis=0).any():
            has = f"has {_runs(there)}" if len(there) else "has no rows at all"
            raise UnknownHereError(
                f"Rows are numbered across the whole image, and that place {has}, "
                "so the row that you name is not in it."
            )

    def _rows_through(self, place: tuple[Region, ...], regions: Regions) -> Floats:
        if place not in self._rows_in:
            planting = self.planting
            rows = np.union1d(
                planting.of_trees.row[regions.holds(place, self.trees.boxes)],
                planting.empty.row[regions.holds(place, np.tile(planting.empty_points, 2))],
            )
            self._rows_in[place] = rows[rows > 0].astype(float)
        return self._rows_in[place]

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


def _runs(rows: Floats) -> str:
    """ "Rows 1 to 4, 9 and 12 to 15"."""
    runs = np.split(rows, np.flatnonzero(np.diff(rows) > 1) + 1)
    named = [" to ".join(f"{end:.0f}" for end in np.unique(run[[0, -1]])) for run in runs]
    shown = named[:_MOST_RUNS] + ["others"] * (len(named) > _MOST_RUNS)
    return f"row{'s' * (len(rows) > 1)} {listed(shown)}"


def _source(layer: Layer) -> tuple[object, object]:
    """Two models can each box the same tree, so their boxes make no planting together."""
    return layer.provenance["source"], dict(layer.provenance).get("weights")


class _Boxes(Protocol):
    """What is needed of the ``Inventory``, which imports this module."""

    regions: Regions
    layers: dict[str, Layer]
    caveats: list[str]

    def labels(self, selection: Selection) -> tuple[str, ...]: ...
    def select(self, selection: Selection) -> Detections: ...
    def derive(self, found: Detections) -> Detections: ...


class Plantings:
    """Those of one inventory, each found once.

    The inventory is passed in and not held: a cycle would keep its boxes after the turn.
    """

    def __init__(self) -> None:
        self._planted: dict[tuple[str, ...], Planted | None] = {}
        self._by_row: dict[Selection, ByRow] = {}

    def found(self, boxes: _Boxes, selection: Selection) -> Planted | None:
        if selection.compared:
            raise UnanswerableError("Rows are found in one image, and cannot be set against dates.")
        sources = {_source(boxes.layers[name]) for name in boxes.labels(selection)}
        labels = tuple(
            name
            for name, layer in sorted(boxes.layers.items())
            if object_class(name).has_crown and _source(layer) in sources
        )
        if labels not in self._planted:
            from skytally.geometry.planting.layout import find_planting

            trees = boxes.select(Selection(labels=labels)) if labels else Detections.of([])
            planting = find_planting(boxes.regions.scene, trees)
            self._planted[labels] = Planted(planting, trees) if planting else None
        return self._planted[labels]

    def required(self, boxes: _Boxes, selection: Selection) -> Planted:
        if not (planted := self.found(boxes, selection)):
            raise UnanswerableError(NO_ROWS)
        return planted

    def empty_places(self, boxes: _Boxes, selection: Selection) -> Detections:
        planted = self._with_its_rows(boxes, selection)
        found = planted.empty_places(row_limits(selection), boxes.labels(selection), boxes.derive)
        return found[boxes.regions.holds(selection.regions, found.boxes)]

    def in_its_rows(self, boxes: _Boxes, selection: Selection) -> Detections:
        """Like a region, a row limits what is counted, and never its neighbours."""
        planted, whole = self._with_its_rows(boxes, selection), without_rows(selection)
        if whole not in self._by_row:
            found = boxes.select(whole)
            self._by_row[whole] = ByRow(found, planted.places_of(found).row)
        rows = self._by_row[whole]
        return rows.found[rows.positions(row_limits(selection))]

    def _with_its_rows(self, boxes: _Boxes, selection: Selection) -> Planted:
        planted = self.required(boxes, selection)
        planted.refuse_absent_rows(selection, boxes.regions)
        if row_limits(selection) and NUMBERING not in boxes.caveats:
            boxes.caveats.append(NUMBERING)
        return planted
