"""Another source's trees, with their heights. A detector's that are too low for a tree go."""

from __future__ import annotations

import hashlib
from collections.abc import Generator
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

import numpy as np

from skytally.domain.arrays import Mask
from skytally.domain.classes import object_class
from skytally.domain.detections import HEIGHT, Detections
from skytally.domain.events import Progress
from skytally.domain.layer import BoxSource, Layer, Need, passes
from skytally.domain.provenance import HeightsProvenance, LayerProvenance
from skytally.domain.scene import Scene
from skytally.store.evidence import StoredBoxes
from skytally.store.results import key_of

if TYPE_CHECKING:
    from skytally.imagery.height_model import HeightModel

METHOD = 1


@dataclass
class MeasuredBoxes:
    source: BoxSource
    model: HeightModel
    stored: StoredBoxes
    min_height: float
    drops: bool = True
    """Not beside an earlier image, whose own scrub would then seem to have gone."""

    def __post_init__(self) -> None:
        self.detects: bool = self.source.detects

    @property
    def labels(self) -> tuple[str, ...]:
        return self.source.labels

    @property
    def key(self) -> str:
        return key_of({"method": METHOD, "model": self.model.identity})

    def fetch(self, scene: Scene, need: Need) -> Generator[Progress, None, Layer]:
        layer = yield from self.source.fetch(scene, need)
        if not object_class(layer.label).has_crown:
            return layer
        raw = layer.raw and (yield from self._measured(layer.raw))
        return replace((yield from self._measured(layer)), raw=raw)

    def _measured(self, layer: Layer) -> Generator[Progress, None, Layer]:
        """The source's boxes are measured once, and people's marks whenever they change."""
        provenance, keys = layer.provenance.copy(), []
        marks = layer.detections[layer.detections.marked]
        if provenance["source"] != "marks":
            given = self.stored.boxes(layer.label, provenance)
            keys.append((yield from self._kept(given, provenance["results"][0])))
        if len(marks):
            digest = hashlib.sha256(marks.ids.tobytes() + marks.boxes.tobytes())
            digest.update(repr((keys, marks.outlined.tolist())).encode())
            keys.append((yield from self._kept(marks, digest.hexdigest())))
        drops = self.drops and self.min_height and provenance["source"] == "detector"
        heights: HeightsProvenance = {
            "file": self.model.name,
            "model": self.key,
            "results": keys,
            "min_height": self.min_height if drops else None,
            "dropped": 0,
        }
        provenance["heights"] = heights
        found = _joined(layer.detections, heights, self.stored)
        low = _too_low(found, heights)
        dropped = found[low & passes(found, layer.min_score or 0)]
        heights["dropped"] = len(dropped)
        return replace(
            layer,
            detections=found[~low] if low.any() else found,
            provenance=provenance,
            heights=(self.model, self.min_height),
            dropped=dropped,
        )

    def _kept(self, found: Detections, boxes: str) -> Generator[Progress, None, str]:
        from skytally.geometry.crown_heights import crown_heights

        first = found.ids[:1].tolist()  # a class's ids can move when another class is added
        recipe = {"kind": "heights", "model": self.key, "boxes": boxes, "first": first}
        if not self.stored.results.has(key_of(recipe)):
            heights = yield from crown_heights(self.model, found)
            self.stored.results.add(recipe, {0: found.ids, 1: heights})
        return key_of(recipe)


def as_measured(found: Detections, provenance: LayerProvenance, stored: StoredBoxes) -> Detections:
    """With the heights that a layer had, whatever has become of the height model since."""
    if (heights := provenance.get("heights")) is None:
        return found
    found = _joined(found, heights, stored)
    return found[~_too_low(found, heights)]


def _joined(found: Detections, heights: HeightsProvenance, stored: StoredBoxes) -> Detections:
    column = np.full(len(found), np.nan)
    for ids, metres in map(stored.results.whole, heights["results"]):
        _, rows, own = np.intersect1d(found.ids, ids, assume_unique=True, return_indices=True)
        column[rows] = metres[own]
    return replace(found, attributes={**found.attributes, HEIGHT: column})


def _too_low(found: Detections, heights: HeightsProvenance) -> Mask:
    """A box that a person drew or confirmed is a tree, and one with no height may be."""
    return (found.column(HEIGHT) < (heights["min_height"] or 0)) & ~found.marked
