"""The boxes behind one answer, in the forms that the map and the table take."""

from __future__ import annotations

import json
import struct
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import cycle
from typing import Any

import numpy as np
import shapely

from skytally.domain.answer import Answer, Value
from skytally.domain.arrays import Floats, Mask
from skytally.domain.classes import DEAD
from skytally.domain.detections import Detections
from skytally.domain.scene import Scene, Zone
from skytally.formats.picture import COLOURS, SPARE_COLOURS
from skytally.geometry.regions import Regions
from skytally.geometry.ruler import Ruler
from skytally.inquiry import Inquiry
from skytally.measures.base.inventory import Inventory
from skytally.measures.count import listing

UNCOUNTED, OTHER, HIGHLIGHTED = 0, 1, 2
"""A box's role: under the threshold, over it but not in the answer, or in the answer."""


def scene_for(inquiry: Inquiry, answer: Answer) -> Scene:
    """With the scale that the conversation had given by then, if it had."""
    gsd = answer.plan.gsd if answer.plan else None
    return inquiry.scene.with_gsd(gsd) if gsd else inquiry.scene


@dataclass(frozen=True)
class Evidence:
    answer: Answer
    scene: Scene
    boxes: Detections
    highlighted: Mask

    @classmethod
    def of(cls, inquiry: Inquiry, answer: Answer) -> Evidence:
        boxes, scene = inquiry.evidence(answer), scene_for(inquiry, answer)
        return cls(answer, scene, boxes, np.isin(boxes.ids, answer.highlight.ids))

    def rows(self) -> Sequence[dict[str, Value]]:
        """The first of the answer's boxes, surest first."""
        shown = self.boxes[self.highlighted]
        surest = np.argsort(-shown.scores, kind="stable")
        return listing(Inventory(Regions(self.scene, ()), {}), shown[surest])

    def packed(self) -> bytes:
        """A JSON header after its length, then eight float32 for each box; see ``boxes.js``.

        As JSON, 100,000 boxes would be three times the size and slow to parse.
        """
        ruler = Ruler(self.scene)
        kinds, kind = self._kinds()
        thresholds = {
            label: layer.get("settings", {}).get("min_score")
            for label, layer in self.answer.provenance["layers"].items()
        }
        role = np.full(len(self.boxes), OTHER)
        for label, lowest in thresholds.items():
            role[(self.boxes.labels == label) & (self.boxes.scores < (lowest or 0))] = UNCOUNTED
        role[self.highlighted] = HIGHLIGHTED
        outline = self.answer.highlight.outline
        header = {
            "kinds": kinds,
            "unit": ruler.length_unit,
            "threshold": min((lowest or 0 for lowest in thresholds.values()), default=0),
            "outline": outline and _geojson(shapely.from_wkt(outline)),
        }
        text = json.dumps(header).encode()
        text += b" " * (-len(text) % 4)
        sizes = ruler.sizes(self.boxes.boxes, ruler.length_unit)
        table = np.column_stack([self.boxes.boxes, self.boxes.scores, sizes, kind, role])
        return struct.pack("<I", len(text)) + text + table.astype("<f4").tobytes()

    def _kinds(self) -> tuple[list[dict[str, str]], Floats]:
        kinds: list[dict[str, str]] = []
        kind, spare = np.zeros(len(self.boxes)), cycle(SPARE_COLOURS)
        for label in self.answer.provenance["layers"]:
            own = self.boxes.labels == label
            colour = COLOURS.get(label) or next(spare)
            for health in np.unique(self.boxes.health[own]).tolist():
                kind[own & (self.boxes.health == health)] = len(kinds)
                shade = COLOURS[DEAD] if health == DEAD else colour
                kinds.append({"label": label, "health": health, "colour": shade})
        return kinds, kind


def zone_features(zones: Sequence[Zone]) -> list[dict[str, Any]]:
    """GeoJSON, in pixels."""
    return [
        {"type": "Feature", "properties": {"name": zone.name}, "geometry": _geojson(zone.shape)}
        for zone in zones
        if not zone.shape.is_empty
    ]


def _geojson(shape: shapely.Geometry) -> Any:
    return None if shape.is_empty else json.loads(shapely.to_geojson(shape))
