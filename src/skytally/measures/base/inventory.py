"""Turning a selection into boxes."""

from __future__ import annotations

import math
from dataclasses import replace

import numpy as np
from shapely import Geometry

from skytally.domain.arrays import Floats, Indices, Mask
from skytally.domain.classes import Classes, plural
from skytally.domain.detections import FIRST_DERIVED_ID, HEIGHT, Detections, are_of_a_class, unknown
from skytally.domain.layer import Layer, passes
from skytally.domain.plan import (
    MEASURED,
    SIZES,
    Bounds,
    Compared,
    InGroup,
    InZone,
    Length,
    Query,
    Ranked,
    Relation,
    Selection,
)
from skytally.geometry import proximity
from skytally.geometry.regions import Regions, by_overlap
from skytally.geometry.ruler import (
    METRES,
    Ruler,
    UnanswerableError,
    UnknownHereError,
    is_area,
    meets,
)
from skytally.geometry.shapes import areas_of
from skytally.measures.base import dates
from skytally.measures.base.planted import Planted, Plantings, row_limits, without_rows
from skytally.measures.base.statistics import summarised

_WORTH_SORTING, _FEW = 100, 0.02
NO_HEIGHT_MODEL = "An image from above has no heights. Give a canopy height model with --heights."
_NO_EARLIER_HEIGHTS = "The earlier image has no heights: those given are for the later one."
_NO_HEIGHT_THERE = "The heights that were given do not reach them."


def sized(found: Detections) -> Detections:
    """A figure from only those that have a size would pass for one of them all."""
    if found.is_point.any():
        raise UnanswerableError(f"{_points_among(found)}, so their size and cover are unknown.")
    return found


def _points_among(found: Detections) -> str:
    points = found.is_point
    things = " and ".join(map(plural, np.unique(found.labels[points]).tolist()))
    total = int(np.isin(found.labels, found.labels[points]).sum())
    some = "The" if points.sum() == total else f"{points.sum():,} of the {total:,}"
    return f"{some} {things} are points, not boxes"


def _numbers(found: Detections, attribute: str, unit: str | None = None) -> Floats:
    if attribute == "height":
        return found.column(HEIGHT) / METRES[unit or "m"]
    if unknown(column := found.column(attribute)) == "":
        raise UnanswerableError(f"These boxes' {attribute} is a word, not a number.")
    return column.astype(float)


def columns_named(selection: Selection) -> list[str]:
    """The attributes that it sets conditions on, and that a box may lack."""
    conditions = without_rows(selection).attribute_conditions()
    return [_column(name) for name, _ in conditions if name not in SIZES]


def _column(attribute: str) -> str:
    return HEIGHT if attribute == "height" else attribute


class Inventory:
    """The layers that one turn has fetched. Gaps in them that bear on it gather in ``caveats``."""

    def __init__(
        self, regions: Regions, layers: dict[str, Layer], classes: Classes | None = None
    ) -> None:
        """``classes`` are all those of the survey, which may be more than the turn needs."""
        self.classes = classes or Classes(tuple(layers))
        self.regions = regions
        self.ruler = Ruler(regions.scene)
        self.layers = layers
        self.caveats: list[str] = []
        self.derived: list[Detections] = []
        self._selected: dict[Selection, Detections] = {}
        self._from_the_left: dict[str, tuple[Indices, Floats]] = {}
        self._plantings = Plantings()

    @property
    def has_heights(self) -> bool:
        return any(HEIGHT in one.detections.attributes for one in self.layers.values())

    def without_heights(self, selection: Selection) -> tuple[int, int]:
        """How many of the trees in its place have no height, and how many trees are there."""
        trees = self.select(Selection(labels=selection.labels, regions=selection.regions))
        trees = trees[are_of_a_class(trees.labels, lambda kind: kind.has_crown)]
        return int((~trees.knows(HEIGHT)).sum()), len(trees)

    def labels(self, selection: Selection) -> tuple[str, ...]:
        return selection.labels or tuple(self.layers)

    def valid(self, selection: Selection) -> Geometry:
        """Its valid ground. Where two dates are compared, that is what both images show."""
        ground = self.regions.ground(selection.regions)
        change = next((layer.change for layer in self.layers.values() if layer.change), None)
        return areas_of(ground & change.ground) if change and selection.compared else ground

    def seen(self, selection: Selection) -> Geometry:
        """The same, where there is any. Ground that was never seen does not hold zero."""
        if not (ground := self.valid(selection)).area:
            where = "that both images show" if selection.compared else "in this image"
            raise UnanswerableError(f"That region has no valid ground {where}.")
        return ground

    def ground(self, selection: Selection) -> Geometry:
        """The same, to be measured or divided by."""
        if by_overlap(selection.regions):
            raise UnanswerableError(
                "Boxes that overlap a place have no area to go with them. "
                "Ask what is in it, or name a distance."
            )
        if HEIGHT in columns_named(selection) and not selection.compared and self.has_heights:
            lacking, trees = self.without_heights(selection)
            if lacking > _FEW * trees:
                raise UnknownHereError(
                    f"{lacking:,} of the {trees:,} trees there have no height, so a figure for "
                    "all that ground would be too low. Ask about a place that the heights cover."
                )
        return self.seen(selection)

    def select(self, selection: Selection) -> Detections:
        if selection not in self._selected:
            layers = [self.layers[name] for name in self.labels(selection)]
            if selection.pick:
                found = self._picked(self.select(selection.but(pick=None)), selection.pick)
            elif row_limits(selection):
                found = self._plantings.in_its_rows(self, selection)
            elif selection.of:
                date = None if selection.of.compared else selection.date_of_the_whole
                found = self.select(selection.of.but(date=date) if date else selection.of)
                kept = np.isin(found.labels, self.labels(selection))
                found = self._filtered(found, kept, selection, layers)
            else:
                found = Detections.joined([self._of_layer(layer, selection) for layer in layers])
            self._selected[selection] = found
        return self._selected[selection]

    def derive(self, found: Detections) -> Detections:
        """Gives ids to places that a measure found between the boxes, such as gaps.

        Those that a headline cites are then stored, drawn and exported as boxes are.
        """
        first = FIRST_DERIVED_ID + sum(map(len, self.derived))
        self.derived.append(replace(found, ids=first + np.arange(len(found))))
        return self.derived[-1]

    def planted(self, selection: Selection) -> Planted | None:
        """The rows that its trees make with every other species from the same source, if any."""
        return self._plantings.found(self, selection)

    def in_rows(self, selection: Selection) -> Planted:
        """The same, where there are rows."""
        return self._plantings.required(self, selection)

    def empty_places(self, selection: Selection) -> Detections:
        """Those in its regions and rows, and of its species."""
        return self._plantings.empty_places(self, selection)

    def groups(
        self, found: Detections, distance: Length | None, members: Bounds | None
    ) -> tuple[Indices, Indices]:
        """Each box's group; and the groups of two or more that meet ``members``, largest first."""
        reach = self.ruler.reach(distance)
        member_of = proximity.components(self.within(reach, found, found)[0], reach.value)
        sizes = np.bincount(member_of)
        wanted = np.flatnonzero((sizes > 1) & meets(sizes.astype(float), members or Bounds()))
        return member_of, wanted[np.argsort(-sizes[wanted], kind="stable")]

    def first(self, values: Floats, count: int, lowest: bool) -> Indices:
        """The rows of the highest or lowest few values, in order."""
        order = np.argsort(values if lowest else -values, kind="stable")
        if len(order) > count and np.isclose(values[order[count]], values[order[count - 1]]):
            self.caveats.append("The last place is a tie with a box that is not listed.")
        return order[:count]

    def within(
        self, reach: Length, first: Detections, second: Detections
    ) -> tuple[proximity.Boxes, proximity.Boxes]:
        """Both in the unit of ``reach``, for a search. A point can overlap a box, but no point."""
        if not reach.value and first.is_point.any() and second.is_point.any():
            raise UnanswerableError(
                f"{_points_among(first)}, so they cannot overlap. Name a distance instead."
            )
        one, other = (
            proximity.Boxes(self.ruler.boxes(found.boxes, reach.unit), found.ids)
            for found in (first, second)
        )
        return one, other

    def values(self, query: Query) -> tuple[Detections, Floats, str | None]:
        """The subject's boxes that have the query's attribute, its values, and their unit."""
        return self.measured(self.select(query.subject), query.attribute, query.unit)

    def measured(
        self, found: Detections, attribute: str, unit: str | None = None
    ) -> tuple[Detections, Floats, str | None]:
        if attribute not in SIZES:
            found = found[self.known(found, attribute)]
            unit = (unit or "m") if attribute in MEASURED else None
            return found, _numbers(found, attribute, unit), unit
        unit = self._size_unit(attribute, unit)
        return found, self._sizes(sized(found), attribute, unit), unit

    def detected(self, selection: Selection) -> set[str]:
        """Those of its classes whose boxes are a detector's."""
        layers = (self.layers[name] for name in self.labels(selection) if name in self.layers)
        return {layer.label for layer in layers if layer.provenance["source"] == "detector"}

    def known(self, found: Detections, attribute: str, among: Mask | None = None) -> Mask:
        """What was never assessed is unknown, and must not pass for zero."""
        known = found.health != "" if attribute == "health" else found.knows(_column(attribute))
        known = known if among is None else known[among]
        what = {"health": "alive or dead label", HEIGHT: "height"}.get(attribute, attribute)
        # Of oaks and pines, a file may give the health of just one.
        others = (one for label, one in self.layers.items() if label not in found.labels[:1])
        elsewhere = attribute == "health" and any(one.detections.assessed for one in others)
        if len(known) and not (known.any() or elsewhere):
            unknown = f"These boxes have no {what}, so that is unknown, not zero."
            modelled = attribute == "height" and self.has_heights
            error = UnknownHereError if modelled else UnanswerableError
            raise error(" ".join([unknown, *self._why_unassessed(found, attribute)]))
        if not known.all():
            self.caveats.append(f"Boxes with no {what} are left out ({(~known).sum():,}).")
        return np.asarray(known)

    def _why_unassessed(self, found: Detections, attribute: str) -> list[str]:
        """What kept trees from having a height, or a detector's from being alive or dead."""
        if attribute == "height" and self.has_heights and self._are_earlier(found):
            return [_NO_EARLIER_HEIGHTS]
        if attribute == "height":
            return [_NO_HEIGHT_THERE if self.has_heights else NO_HEIGHT_MODEL]
        layers = [one for one in self.layers.values() if one.provenance["source"] == "detector"]
        causes = (one.health_caveats for one in layers if "health" not in one.provenance)
        return list(next(filter(None, causes), ())) if attribute == "health" else []

    def _are_earlier(self, found: Detections) -> bool:
        changes = (one.change for one in self.layers.values() if one.change)
        return any(np.isin(found.ids, change.before.ids).any() for change in changes)

    def _size_unit(self, attribute: str, unit: str | None) -> str:
        wants_area = attribute == "area"
        default = self.ruler.area_unit if wants_area else self.ruler.length_unit
        return unit if unit and is_area(unit) == wants_area else default

    def _sizes(self, found: Detections, attribute: str, unit: str | None) -> Floats:
        sizes = self.ruler.sizes(found, self._size_unit(attribute, unit))
        return sizes / 2 if attribute == "radius" else sizes

    def _of_layer(self, layer: Layer, selection: Selection) -> Detections:
        if selection.compared:  # the comparison has settled which boxes count
            found = dates.boxes_of(layer, selection)
            return self._filtered(found, np.ones(len(found), dtype=bool), selection, [layer])
        found = self._towards_its_zone(layer, selection)
        kept = np.ones(len(found), dtype=bool)
        if selection.score:
            lowest = selection.score.at_least or selection.score.above or 0
            if layer.score_floor and lowest < layer.score_floor:
                self.caveats.append(f"Boxes scoring under {layer.score_floor:g} were not kept.")
        elif layer.min_score is not None:
            kept = passes(found, layer.min_score)
        return self._filtered(found, kept, selection, [layer])

    def _towards_its_zone(self, layer: Layer, selection: Selection) -> Detections:
        """Only the boxes in line with a zone, or a table of zones would try every box in each."""
        found, inside = layer.detections, (one for one in selection.regions if not one.outside)
        zone = next((one for one in inside if all(isinstance(p, InZone) for p in one.places)), None)
        if zone is None or len(found) < _WORTH_SORTING:
            return found
        if layer.label not in self._from_the_left:
            order = np.argsort(centres := found.centres[:, 0])
            self._from_the_left[layer.label] = order, centres[order]
        rows, across = self._from_the_left[layer.label]
        left, right = self.regions.reach_across(zone)
        return found[np.sort(rows[slice(*np.searchsorted(across, (left - 1, right + 1)))])]

    def _filtered(
        self, found: Detections, kept: Mask, selection: Selection, layers: list[Layer]
    ) -> Detections:
        moved = selection.compared and selection.regions
        places = dates.standing_places(found, layers) if moved else found.boxes
        kept &= self.regions.holds(selection.regions, places)
        if selection.status:
            kept &= dates.with_status(found, selection.status, layers)
        if selection.score:
            kept &= self._meeting(found, kept, "score", selection.score)
        if selection.size:
            extent = "area" if is_area(selection.size.unit) else "diameter"
            kept &= self._meeting(found, kept, extent, selection.size)
        for attribute, wanted in selection.attribute_conditions():
            kept &= self._meeting(found, kept, attribute, wanted)
        found = found if kept.all() else found[kept]
        for relation in selection.relations:
            found = found[self._related(found, relation, relation.other or selection.kin())]
        return found

    def _meeting(self, found: Detections, kept: Mask, attribute: str, wanted: Bounds | str) -> Mask:
        if attribute in SIZES and isinstance(wanted, Bounds):
            sizes = self._sizes(found, attribute, wanted.unit)
            if np.isnan(sizes[kept]).any():
                sized(found[kept])
            return meets(sizes, wanted)
        self.known(found, attribute, kept)
        if isinstance(wanted, Bounds):
            return meets(_numbers(found, attribute, wanted.unit), wanted)
        return np.asarray(found.column(attribute) == wanted)

    def _picked(self, found: Detections, pick: Ranked | Compared | InGroup) -> Detections:
        if isinstance(pick, InGroup):
            member_of, groups = self.groups(found, pick.distance, pick.members)
            if pick.largest:
                if len(groups) > 1 and np.ptp(np.bincount(member_of)[groups[:2]]) == 0:
                    self.caveats.append("Groups tie for the largest, and only one is taken.")
                groups = groups[:1]
            return found[np.isin(member_of, groups)]
        found, values, _ = self.measured(found, pick.attribute)
        if isinstance(pick, Ranked):
            count = (
                math.floor(len(found) * pick.percent / 100 + 0.5) if pick.percent else pick.count
            )
            return found[self.first(values, max(count, 1), pick.end == "min")]
        basis = self.measured(self.select(pick.of), pick.attribute)[1] if pick.of else values
        limit = summarised(basis, pick.statistic, pick.percentile)
        if limit is None and len(found):
            raise UnanswerableError(f"There are too few boxes to give a {pick.statistic} to go by.")
        return found[meets(values, Bounds.model_validate({pick.side: pick.factor * (limit or 0)}))]

    def _related(self, found: Detections, relation: Relation, other: Selection) -> Mask:
        reach = self.ruler.reach(relation.distance)
        subjects, others = self.within(reach, found, self.select(other))
        if relation.at_least == 1:
            related = proximity.has_neighbour(subjects, others, reach.value)
        else:
            related = proximity.neighbour_counts(subjects, others, reach.value) >= relation.at_least
        return ~related if relation.negated else related
