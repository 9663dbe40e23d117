"""Turning a selection into boxes."""

from __future__ import annotations

import numpy as np
from shapely import Geometry

from skytally.domain.arrays import Floats, Mask
from skytally.domain.classes import plural
from skytally.domain.detections import Detections
from skytally.domain.layer import Layer, passes
from skytally.domain.plan import SIZES, Bounds, Length, Query, Relation, Selection
from skytally.geometry import proximity
from skytally.geometry.regions import Regions
from skytally.geometry.ruler import Ruler, UnanswerableError, is_area, meets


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


class Inventory:
    """The layers that one turn has fetched. Gaps in them that bear on it gather in ``caveats``."""

    def __init__(self, regions: Regions, layers: dict[str, Layer]) -> None:
        self.regions = regions
        self.ruler = Ruler(regions.scene)
        self.layers = layers
        self.caveats: list[str] = []
        self._selected: dict[Selection, Detections] = {}

    def labels(self, selection: Selection) -> tuple[str, ...]:
        return selection.labels or tuple(self.layers)

    def ground(self, selection: Selection) -> Geometry:
        ground = self.regions.ground(selection.regions)
        if not ground.area:
            raise UnanswerableError("That region has no valid ground in this image.")
        return ground

    def select(self, selection: Selection) -> Detections:
        if selection not in self._selected:
            parts = [self._select(self.layers[name], selection) for name in self.labels(selection)]
            self._selected[selection] = Detections.joined(parts)
        return self._selected[selection]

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
        found, ruler = self.select(query.subject), self.ruler
        if query.attribute not in SIZES:
            found = found[self.known(found, query.attribute)]
            return found, found.column(query.attribute).astype(float), None
        wants_area = query.attribute == "area"
        default = ruler.area_unit if wants_area else ruler.length_unit
        unit = query.unit if query.unit and is_area(query.unit) == wants_area else default
        return found, ruler.sizes(sized(found).boxes, unit), unit

    def detected(self, selection: Selection) -> set[str]:
        """Those of its classes whose boxes are a detector's."""
        layers = (self.layers[name] for name in self.labels(selection) if name in self.layers)
        return {layer.label for layer in layers if layer.provenance["source"] == "detector"}

    def known(self, found: Detections, attribute: str, among: Mask | None = None) -> Mask:
        """What was never assessed is unknown, and must not pass for zero."""
        known = found.knows(attribute) if among is None else found.knows(attribute)[among]
        what = "alive or dead label" if attribute == "health" else attribute
        if len(known) and not known.any():
            raise UnanswerableError(f"These boxes have no {what}, so that is unknown, not zero.")
        if not known.all():
            self.caveats.append(f"Boxes with no {what} are left out ({(~known).sum():,}).")
        return known

    def _select(self, layer: Layer, selection: Selection) -> Detections:
        found = layer.detections
        kept = self.regions.holds(selection.regions, found.boxes)
        if selection.score:
            kept &= self._meeting(found, kept, "score", selection.score)
            lowest = selection.score.at_least or selection.score.above or 0
            if layer.score_floor and lowest < layer.score_floor:
                self.caveats.append(f"Boxes scoring under {layer.score_floor:g} were not kept.")
        elif layer.min_score is not None:
            kept &= passes(found, layer.min_score)
        if selection.size:
            unit = selection.size.unit or self.ruler.length_unit
            kept[kept] = meets(self.ruler.sizes(sized(found[kept]).boxes, unit), selection.size)
        for attribute, wanted in selection.attribute_conditions():
            kept &= self._meeting(found, kept, attribute, wanted)
        found = found if kept.all() else found[kept]
        for relation in selection.relations:
            found = found[self._related(found, relation, relation.other or selection.kin())]
        return found

    def _meeting(self, found: Detections, kept: Mask, attribute: str, wanted: Bounds | str) -> Mask:
        self.known(found, attribute, kept)
        column = found.column(attribute)
        return meets(column, wanted) if isinstance(wanted, Bounds) else np.asarray(column == wanted)

    def _related(self, found: Detections, relation: Relation, other: Selection) -> Mask:
        reach = self.ruler.reach(relation.distance)
        subjects, others = self.within(reach, found, self.select(other))
        if relation.at_least == 1:
            related = proximity.has_neighbour(subjects, others, reach.value)
        else:
            related = proximity.neighbour_counts(subjects, others, reach.value) >= relation.at_least
        return ~related if relation.negated else related
