"""One image's boxes and where they came from, as the writers take them."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from skytally.domain.detections import HEIGHT, Column, Detections
from skytally.domain.planting import BLOCK, PLACE, ROW
from skytally.domain.provenance import LayerProvenance, LayersProvenance
from skytally.domain.scene import Scene

_ROWS_AT_ONCE = 50_000
_WHOLE = (ROW, BLOCK, PLACE)
"""Held as floats only so that they can be unknown."""


@dataclass(frozen=True)
class Records:
    scene: Scene
    detections: Detections
    layers: LayersProvenance = field(default_factory=dict)

    @property
    def further_attributes(self) -> list[str]:
        """Beyond the columns that every export has."""
        names = [*self.detections.attributes, *["photo"] * bool(self.scene.photos)]
        return [name for name in dict.fromkeys(names) if name != "health"]

    @property
    def image_sizes(self) -> dict[str, tuple[int, int]]:
        """Of each image that ``image_path`` may name."""
        if (photos := self.scene.photos) is None:
            return {self.scene.name: (self.scene.width, self.scene.height)}
        return {name: one.size for name, one in zip(photos.names, photos.placements, strict=True)}

    @property
    def may_have_points(self) -> bool:
        """Also where a taught model found none, since it may on the next image."""
        taught = any("object_px" in layer for layer in self.layers.values())
        return taught or bool(self.detections.is_point.any())

    def columns(self) -> dict[str, Column]:
        found = self.detections
        sources = np.full(len(found), "", dtype=object)
        for label, provenance in self.layers.items():
            sources[found.labels == label] = _described(provenance)
            if change := provenance.get("change"):
                earlier = f"{change['before']}: {_described(change['layer'])}"
                sources[(found.labels == label) & (found.ids < 0)] = earlier
        sources[found.marked] = "checked by hand"
        sources[found.derived] = "found between the trees"
        table = found.table(self.scene) | {"source": sources}
        if HEIGHT in table:
            table[HEIGHT] = table[HEIGHT].round(3)
        if self.may_have_points:  # after the columns that every export has
            table |= {axis: table.pop(axis, np.full(len(found), np.nan)) for axis in "xy"}
        return table

    def rows(self) -> Iterator[dict[str, Any]]:
        """Plain values, with None for a missing number."""
        columns = self.columns()
        for start in range(0, len(self.detections), _ROWS_AT_ONCE):
            some = (column[start : start + _ROWS_AT_ONCE].tolist() for column in columns.values())
            for row in zip(*some, strict=True):
                cells = {k: v if v == v else None for k, v in zip(columns, row, strict=True)}
                yield cells | {k: int(v) for k in _WHOLE if isinstance(v := cells.get(k), float)}

    def provenance(self) -> dict[str, Any]:
        scene = self.scene
        return {"image": scene.name, "pixel_hash": scene.pixel_hash, "layers": dict(self.layers)}


def _described(layer: LayerProvenance) -> str:
    if layer["source"] == "marks":
        return "marked by hand"
    if layer["source"] == "imported":
        return f"imported from {layer['file']}"
    adapted = ", adapted to corrections" * ("adapted" in layer)
    return f"{layer['weights']}@{layer['revision'][:12]} {layer['precision']}{adapted}"
