"""Boxes as the table that every export shares, with DeepForest's columns first."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

import numpy as np
import shapely
from numpy.typing import NDArray

from skytally.domain.arrays import Floats
from skytally.domain.scene import Scene

if TYPE_CHECKING:
    from skytally.domain.detections import Detections

COLUMNS = (
    *("image_path", "xmin", "ymin", "xmax", "ymax", "label", "score", "health"),
    *("map_x", "map_y", "crs", "diameter_m", "id", "source"),
)


@dataclass(frozen=True)
class Records:
    scene: Scene
    detections: Detections
    layers: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)
    """Each class's provenance."""

    def columns(self) -> dict[str, NDArray[Any]]:
        """NaN where there is no score, georeference or scale."""
        scene, found = self.scene, self.detections
        centres = np.full((len(found), 2), np.nan)
        if scene.transform is not None:
            # To a hundredth of a pixel, whether the map's unit is a metre or a degree.
            step = max(abs(scene.transform[index]) for index in (0, 1, 3, 4))
            centres = self.to_map(found.centres).round(2 - int(np.floor(np.log10(step))))
        sides = (found.boxes[:, 2:] - found.boxes[:, :2]) * (scene.gsd_m or np.nan)
        sources = np.full(len(found), "", dtype=object)
        for label, provenance in self.layers.items():
            sources[found.labels == label] = describe_source(provenance)
        sources[found._marked] = "checked by hand"
        values = (
            np.full(len(found), scene.name, dtype=object),
            *found.boxes.T,
            *(found.labels.astype(object), found.scores, found.health.astype(object)),
            *centres.T,
            np.full(len(found), scene.crs or "", dtype=object),
            *(sides.mean(axis=1).round(3), found.ids, sources),
        )
        return dict(zip(COLUMNS, values, strict=True))

    def to_map(self, pixels: Floats) -> Floats:
        matrix = np.reshape(self.scene.transform or (1, 0, 0, 0, 1, 0), (2, 3))
        mapped: Floats = pixels @ matrix[:, :2].T + matrix[:, 2]
        return mapped

    def outlines(self) -> NDArray[Any]:
        """All four corners mapped, so boxes turn with a rotated image. In pixels without a CRS."""
        shapes = shapely.box(*self.detections.boxes.T)
        outlines: NDArray[Any] = (
            shapely.transform(shapes, self.to_map) if self.scene.crs else shapes
        )
        return outlines

    def provenance(self) -> dict[str, Any]:
        scene = self.scene
        return {"image": scene.name, "pixel_hash": scene.pixel_hash, "layers": dict(self.layers)}


def describe_source(provenance: Mapping[str, Any]) -> str:
    if provenance.get("source") == "imported":
        return f"imported from {provenance['file']}"
    return f"{provenance['weights']}@{provenance['revision'][:12]} {provenance['precision']}"
