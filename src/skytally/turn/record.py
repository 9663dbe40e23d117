"""The full record of a turn, as plain JSON."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from skytally.domain.answer import Answer
from skytally.domain.detections import Detections
from skytally.domain.layer import Layer, counted
from skytally.domain.plan import Query
from skytally.domain.scene import Scene
from skytally.geometry.regions import Regions
from skytally.measures.base.inventory import Inventory
from skytally.measures.summary import TILE_PIXELS, tiles

FORMAT = 1


def record_of(
    answer: Answer, scene: Scene, boxes: Detections, steps: Sequence[Mapping[str, Any]]
) -> dict[str, Any]:
    if answer.plan and answer.plan.gsd:
        scene = scene.with_gsd(answer.plan.gsd)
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
        "tiles": _tiles(answer, scene, boxes),
        "impressions": [one for output in seen for one in output.get("impressions", ())],
        "answer": said,
        "trace": list(steps),
    }


def _tiles(answer: Answer, scene: Scene, boxes: Detections) -> list[dict[str, Any]]:
    """With the boxes that pass the score threshold, or that the answer reached below it for."""
    boxes = boxes[
        np.isin(boxes.ids, answer.highlight.ids) | counted(boxes, answer.provenance["layers"])
    ]
    layers = {
        name: Layer(name, boxes[boxes.labels == name]) for name in answer.provenance["layers"]
    }
    if not layers:
        return []
    rows = tiles(Inventory(Regions(scene, ()), layers), Query())[0].table
    found: list[dict[str, Any]] = [{"summary": dict(row), "detections": []} for row in rows]
    across, down = (-(-side // TILE_PIXELS) for side in (scene.width, scene.height))
    cells = (boxes.centres // TILE_PIXELS).clip(0, [across - 1, down - 1]).astype(int)
    for at, (column, row) in enumerate(cells.tolist()):
        found[row * across + column]["detections"].append(
            {
                "id": int(boxes.ids[at]),
                "label": str(boxes.labels[at]),
                "box": boxes.boxes[at].tolist(),
                "score": None if np.isnan(boxes.scores[at]) else float(boxes.scores[at]),
                "health": str(boxes.health[at]) or None,
            }
        )
    return found
