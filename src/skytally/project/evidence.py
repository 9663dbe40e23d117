"""What one answer rested on, whatever has happened to the files and settings since."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any, cast

import numpy as np
import shapely
from PIL import Image

from skytally.domain.answer import Answer
from skytally.domain.arrays import Mask
from skytally.domain.detections import Detections
from skytally.domain.layer import counted
from skytally.domain.provenance import scale_of
from skytally.domain.scene import Matrix, Scene, Zone
from skytally.errors import InputError
from skytally.formats import exports
from skytally.formats.exports.records import Records
from skytally.formats.files import check_destination
from skytally.formats.picture import draw_picture
from skytally.formats.tables import as_cell, write_table
from skytally.imagery.image import AerialImage
from skytally.measures.queries.caveats import TOP_IS_NORTH
from skytally.measures.queries.tables import headings, table_of
from skytally.measures.summary import tile_of, tile_table
from skytally.project.chat import Chat
from skytally.project.first_release import traced_layers
from skytally.store.evidence import copied_zones

FORMAT = 1


@dataclass(frozen=True)
class Evidence:
    chat: Chat
    answer: Answer

    def __post_init__(self) -> None:
        if self.answer.provenance["pixel_hash"] != self.chat.project.scene.pixel_hash:
            raise InputError("That answer is about another image.")

    @cached_property
    def scene(self) -> Scene:
        """With the scale and north that the answer had."""
        scene, plan, provenance = self.chat.project.scene, self.answer.plan, self.answer.provenance
        if TOP_IS_NORTH in self.answer.caveats:
            scene = replace(scene, camera_compass=None)
        if "scale" not in provenance:  # the first release, which took a grid at its word
            scene = replace(scene, ground=scene.nominal or scene.ground)
            return scene.with_gsd(plan.gsd) if plan and plan.gsd else scene
        if provenance["scale"] == scale_of(scene):
            return scene
        scene = replace(scene, nominal=None)
        if (scale := provenance["scale"]) is None:
            return replace(scene, ground=None, scale_source=None)
        return replace(
            scene, ground=cast(Matrix, tuple(scale["ground"])), scale_source=scale["source"]
        )

    @property
    def image(self) -> AerialImage:
        return replace(self.chat.project.image, scene=self.scene)

    @cached_property
    def boxes(self) -> Detections:
        """Every box that the answer had before it, down to the score floor."""
        project, layers = self.chat.project, self.answer.provenance["layers"]
        if "scale" not in self.answer.provenance:
            layers = traced_layers(self.chat, self.answer, self.scene)
        return Detections.joined([project.boxes_of(*layer) for layer in layers.items()])

    @cached_property
    def shown(self) -> Mask:
        """Which of them are in the answer."""
        return np.isin(self.boxes.ids, self.answer.highlight.ids)

    @cached_property
    def references(self) -> Mask:
        """Which of them a distance was taken from."""
        return np.isin(self.boxes.ids, self.answer.highlight.references)

    @property
    def labels(self) -> tuple[str, ...]:
        """The survey's, and any that it had when the answer was given."""
        return (*self.chat.project.labels, *self.answer.provenance["layers"])

    @property
    def passing(self) -> Mask:
        """Which of them pass their class's score threshold."""
        return counted(self.boxes, self.answer.provenance["layers"])

    @cached_property
    def highlighted(self) -> Detections:
        return self.boxes[self.shown]

    @property
    def zones(self) -> list[Zone]:
        key = self.answer.provenance.get("zones")
        return copied_zones(self.chat.project.stored.results, key) if key else []

    @property
    def records(self) -> Records:
        return Records(self.scene, self.highlighted, self.answer.provenance["layers"])

    def picture(self) -> Image.Image:
        return draw_picture(
            self.image,
            self.highlighted,
            self.answer.understood_as or self.answer.question,
            self.boxes[~self.shown & ~self.references & self.passing],
            shapely.from_wkt(self.answer.highlight.outline),
            references=self.boxes[self.references],
            labels=self.labels,
        )

    def export(self, path: Path) -> int:
        """Write the boxes in the answer, and return how many there were."""
        check_destination(path, exports.SUFFIXES, self.chat.project.files.paths.values())
        if not self.answer.findings:
            raise InputError("That answer rests on no boxes, so there is nothing to export.")
        exports.write_records(path, [self.records])
        return len(self.highlighted)

    def export_table(self, path: Path) -> int:
        """Write the answer's figures for each group as CSV, and return how many rows there were."""
        check_destination(path, (".csv",), self.chat.project.files.paths.values())
        if (finding := table_of(self.answer)) is None:
            raise InputError('That answer has no table. Ask for figures "by zone", for instance.')
        rows = [headings(finding), *(row.values() for row in finding.table)]
        names, *cells = ([as_cell(c) if isinstance(c, str) else c for c in row] for row in rows)
        write_table(path, list(map(str, names)), cells)
        return len(cells)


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
    labels = evidence.answer.provenance["layers"]
    rows = tile_table(scene, boxes, labels) if labels else []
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
