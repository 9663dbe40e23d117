"""Turning a selection into boxes."""

from __future__ import annotations

from collections.abc import Mapping

import numpy as np
from shapely import Geometry

from skytally.domain.arrays import Mask
from skytally.domain.detections import Detections
from skytally.domain.layer import Layer, passes
from skytally.domain.plan import Relation, Selection
from skytally.geometry import proximity
from skytally.geometry.regions import Regions
from skytally.geometry.ruler import Ruler, UnanswerableError, meets


class Inventory:
    """The layers that one turn has fetched. Gaps in them that bear on it gather in ``caveats``."""

    def __init__(self, atlas: Regions, layers: Mapping[str, Layer]) -> None:
        self.atlas = atlas
        self.ruler = Ruler(atlas.scene)
        self.layers = layers
        self.caveats: list[str] = []
        self._selected: dict[Selection, Detections] = {}

    def labels(self, selection: Selection) -> tuple[str, ...]:
        return selection.labels or tuple(self.layers)

    def ground(self, selection: Selection) -> Geometry:
        ground = self.atlas.ground(selection.regions)
        if not ground.area:
            raise UnanswerableError("That region has no valid ground in this image.")
        return ground

    def select(self, selection: Selection) -> Detections:
        if selection not in self._selected:
            parts = [self._select(self.layers[name], selection) for name in self.labels(selection)]
            self._selected[selection] = Detections.joined(parts)
        return self._selected[selection]

    def scaled(self, found: Detections, unit: str) -> proximity.Boxes:
        return proximity.Boxes(self.ruler.boxes(found.boxes, unit), found.ids)

    def check_known(self, known: Mask, what: str) -> None:
        """What was never assessed is unknown, and must not pass for zero."""
        if len(known) and not known.any():
            raise UnanswerableError(f"These boxes have no {what}, so that is unknown, not zero.")
        if not known.all():
            self.caveats.append(f"Boxes with no {what} are left out ({(~known).sum():,}).")

    def _select(self, layer: Layer, selection: Selection) -> Detections:
        found = layer.detections
        kept = self.atlas.holds(selection.regions, found.boxes)
        if selection.score:
            self.check_known(~np.isnan(found.scores[kept]), "score")
            kept &= meets(found.scores, selection.score)
            lowest = selection.score.at_least or selection.score.above or 0
            if layer.score_floor and lowest < layer.score_floor:
                self.caveats.append(f"Boxes scoring under {layer.score_floor:g} were not kept.")
        elif layer.min_score is not None:
            kept &= passes(found, layer.min_score)
        if selection.size:
            unit = selection.size.unit or self.ruler.length_unit
            kept &= meets(self.ruler.sizes(found.boxes, unit), selection.size)
        if selection.health:
            self.check_known((found.health != "")[kept], "alive or dead label")
            kept &= found.health == selection.health
        found = found if kept.all() else found[kept]
        for relation in selection.relations:
            found = found[self._related(found, relation, relation.other or selection.kin())]
        return found

    def _related(self, found: Detections, relation: Relation, other: Selection) -> Mask:
        reach = self.ruler.reach(relation.distance)
        subjects, others = (self.scaled(boxes, reach.unit) for boxes in (found, self.select(other)))
        if relation.at_least == 1:
            related = proximity.has_neighbour(subjects, others, reach.value)
        else:
            related = proximity.neighbour_counts(subjects, others, reach.value) >= relation.at_least
        return ~related if relation.negated else related
