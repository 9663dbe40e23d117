"""What one answer rested on, whatever has happened to the files and settings since."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, cast

import numpy as np
import shapely
from PIL import Image

from skytally.domain.answer import Answer
from skytally.domain.arrays import Mask
from skytally.domain.detections import Detections
from skytally.domain.layer import counted
from skytally.domain.plan import Plan
from skytally.domain.provenance import scale_of
from skytally.domain.scene import Matrix, Scene, Zone
from skytally.errors import InputError
from skytally.formats.change_picture import ImagePair, draw_both_dates, with_sheet
from skytally.formats.files import check_destination
from skytally.formats.picture import draw_picture
from skytally.imagery.image import AerialImage
from skytally.measures.queries.caveats import TOP_IS_NORTH
from skytally.measures.queries.tables import headings, tables_of
from skytally.measures.summary import tile_of, tile_table
from skytally.project.chat import Chat
from skytally.project.first_release import traced_layers
from skytally.project.project import Project
from skytally.project.tree_places import with_rows, with_zones
from skytally.project.two_dates import TwoDates
from skytally.store.evidence import copied_boxes, copied_zones

if TYPE_CHECKING:
    from skytally.formats.exports.records import Records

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
        derived = self.answer.provenance.get("derived", {}).items()
        found = Detections.joined(
            [project.boxes_of(*layer) for layer in layers.items()]
            + [copied_boxes(project.stored.results, key, label) for label, key in derived]
        )
        if self.dates is not None:
            cited = self.answer.highlight
            found = self.dates.beside(found, np.array(cited.ids), np.array(cited.references))
        return found.of_scene(project.scene)

    @cached_property
    def dates(self) -> TwoDates | None:
        """The compared boxes, if the answer is about change."""
        return TwoDates.stored(self.chat.project.stored.results, self.answer.provenance["layers"])

    @property
    def images(self) -> ImagePair | None:
        """Of both dates, if the answer is about change and its earlier image is still open."""
        earlier, layers = self.chat.project.earlier, self.answer.provenance["layers"].values()
        compared = {layer["change"]["pixel_hash"] for layer in layers if "change" in layer}
        if earlier is None or compared != {earlier.scene.pixel_hash}:
            return None
        return image_pair(self.chat.project, self.image)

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
        provenance = self.answer.provenance
        return (*self.chat.project.labels, *provenance["layers"], *provenance.get("derived", ()))

    @property
    def passing(self) -> Mask:
        """Which of them pass their class's score threshold, or counted on the other date."""
        followed = self.boxes.column("status", "") != "" if self.dates else False
        return np.asarray(counted(self.boxes, self.answer.provenance["layers"]) | followed)

    @cached_property
    def highlighted(self) -> Detections:
        return self.boxes[self.shown]

    @property
    def zones(self) -> list[Zone]:
        key = self.answer.provenance.get("zones")
        return copied_zones(self.chat.project.stored.results, key) if key else []

    @property
    def records(self) -> Records:
        """Each box is named by the answer's own zones, and by any others that there are now."""
        from skytally.formats.exports.records import Records

        own = {zone.name: zone for zone in (*self.chat.project.zones, *self.zones)}
        layers, plan = self.answer.provenance["layers"], self.answer.plan or Plan()
        found = with_zones(self.highlighted, layers, self.scene, list(own.values()))
        return Records(
            self.scene, with_rows(found, self.chat.project, self.scene, plan.settings), layers
        )

    def picture(self, *, sheet: bool = True) -> Image.Image:
        """For change, both dates; ``sheet`` adds a close view of each change."""
        shown, references, labels = self.highlighted, self.boxes[self.references], self.labels
        about = (
            self.answer.understood_as or self.answer.question,
            self.boxes[~self.shown & ~self.references & self.passing],
            shapely.from_wkt(self.answer.highlight.outline),
        )
        if self.dates is None or (images := self.images) is None:
            return draw_picture(self.image, shown, *about, references=references, labels=labels)
        picture = draw_both_dates(
            images, shown, self.dates.as_before(shown), *about, references=references, labels=labels
        )
        return with_sheet(picture, images, shown) if sheet else picture

    def export(self, path: Path) -> int:
        """Write the boxes in the answer, and return how many there were."""
        from skytally.formats import exports

        check_destination(path, exports.SUFFIXES, self.chat.project.inputs)
        if not self.answer.findings:
            raise InputError("That answer rests on no boxes, so there is nothing to export.")
        exports.write_records(path, [self.records])
        return len(self.highlighted)

    def export_table(self, path: Path) -> int:
        """Write the answer's tables as CSV or Excel, and return how many rows the first has."""
        from skytally.formats.exports.tables import SUFFIXES, Sheet, write_sheets

        check_destination(path, SUFFIXES, self.chat.project.inputs)
        if not (findings := tables_of(answer := self.answer)):
            raise InputError('That answer has no table. Ask for figures "by zone", for instance.')
        sheets = [
            Sheet(one.name, headings(one), [list(row.values()) for row in one.table])
            for one in findings
        ]
        write_sheets(path, sheets, [self.scene.name, answer.understood_as, *answer.caveats])
        return len(sheets[0].rows)


def image_pair(project: Project, now: AerialImage) -> ImagePair:
    if project.compared is None:
        raise InputError("There is no earlier image. Give one with --before.")
    alignment = project.compared.alignment
    return ImagePair(now, alignment.earlier_view, alignment.before.scene.name)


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
    rows = tile_table(scene, boxes[boxes.ids >= 0], labels) if labels else []
    found: list[dict[str, Any]] = [{"summary": dict(row), "detections": []} for row in rows]
    status = boxes.column("status", "")
    for at, tile in enumerate(tile_of(scene, boxes).tolist()):
        found[tile]["detections"].append(
            {
                "id": int(boxes.ids[at]),
                "label": str(boxes.labels[at]),
                "box": boxes.boxes[at].tolist(),
                "score": None if np.isnan(boxes.scores[at]) else float(boxes.scores[at]),
                "health": str(boxes.health[at]) or None,
                **({"status": str(status[at]) or None} if evidence.dates else {}),
            }
        )
    return found
