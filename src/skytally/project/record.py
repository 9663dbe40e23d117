"""The full record of a turn, as plain JSON."""

from __future__ import annotations

from typing import Any

import numpy as np

from skytally.domain.layer import Layer
from skytally.domain.plan import Query
from skytally.geometry.regions import Regions
from skytally.measures.base.inventory import Inventory
from skytally.measures.tiles import TILES, tile_of
from skytally.project.evidence import Evidence

FORMAT = 1


def record_of(evidence: Evidence) -> dict[str, Any]:
    answer, scene = evidence.answer, evidence.scene
    steps = evidence.chat.trace(answer)
    seen = [step["output"] for step in steps if step["agent"] == "visual" and step["output"]]
    said = answer.to_dict()
    return {
        "format": FORMAT,
        "image": {
            "name": scene.name,
            "width": scene.width,
            "height": scene.height,
            "crs": scene.crs,
            "pixel_hash": scene.pixel_hash,
            "warnings": list(scene.warnings),
        },
        "resolution": {"gsd_m": scene.gsd_m, "source": scene.scale_source},
        "quality": next((output for output in reversed(seen) if "flaws" in output), None),
        "plan": said["plan"],
        "tiles": _tiles(evidence),
        "zones": [{"name": zone.name, "shape": zone.shape.wkt} for zone in evidence.zones],
        "impressions": [one for output in seen for one in output.get("impressions", ())],
        "answer": said,
        "trace": list(steps),
    }


def _tiles(evidence: Evidence) -> list[dict[str, Any]]:
    """With the boxes that pass the score threshold, or that the answer reached below it for."""
    scene, boxes = evidence.scene, evidence.boxes[evidence.shown | evidence.passing]
    layers = {
        name: Layer(name, boxes[boxes.labels == name], {"source": "imported", "file": ""})
        for name in evidence.answer.provenance["layers"]
    }
    if not layers:
        return []
    rows = TILES.compute(Inventory(Regions(scene, ()), layers), Query())[0].table
    found: list[dict[str, Any]] = [{"summary": dict(row), "detections": []} for row in rows]
    for at, tile in enumerate(tile_of(scene, boxes).tolist()):
        found[tile]["detections"].append(
            {
                "id": int(boxes.ids[at]),
                "label": str(boxes.labels[at]),
                "box": boxes.boxes[at].tolist(),
                "score": None if np.isnan(boxes.scores[at]) else float(boxes.scores[at]),
                "health": str(boxes.health[at]) or None,
            }
        )
    return found
