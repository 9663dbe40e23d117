"""One image, its boxes and a conversation about them: the parts, joined for a front end."""

from __future__ import annotations

from collections.abc import Callable, Generator
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import shapely
from PIL import Image

from skytally.agents.orchestrator import Orchestrator
from skytally.detection.catalogue import Catalogue
from skytally.domain.answer import Answer
from skytally.domain.detections import TREE, Detections
from skytally.domain.events import AnswerReady, Event, Progress
from skytally.domain.layer import Layer, Need
from skytally.domain.zone import Zone
from skytally.errors import InputError, WeightsUnavailableError
from skytally.formats.boxes_in import read_boxes
from skytally.formats.picture import draw_picture
from skytally.formats.zones import read_zones
from skytally.imagery.image import open_image
from skytally.settings import Settings
from skytally.sources.detected import DetectedBoxes
from skytally.sources.imported import ImportedBoxes
from skytally.store.conversations import Conversation, Conversations
from skytally.store.database import Database
from skytally.store.results import Results, Scans

Report = Callable[[Progress], None]


@dataclass(frozen=True)
class Files:
    image: Path
    detections: Path | None = None
    zones: Path | None = None
    uploaded: bool = False
    """From someone other than this machine's user, so they may not point to other files."""

    @property
    def paths(self) -> dict[str, Path]:
        roles = {"image": self.image, "detections": self.detections, "zones": self.zones}
        return {role: path for role, path in roles.items() if path is not None}


class Inquiry:
    """Several may share one ``catalogue``, so that each model loads once."""

    def __init__(
        self,
        files: Files,
        settings: Settings,
        report: Report = lambda _: None,
        catalogue: Catalogue | None = None,
    ) -> None:
        self.files = files
        self.settings = settings
        self._database = Database(settings.home)
        self.image = open_image(
            files.image, settings, Scans(self._database), report, follow_links=not files.uploaded
        )
        self.scene = self.image.scene
        self.warnings = list(self.scene.warnings)
        self.zones: list[Zone] = []
        if files.zones is not None:
            self.zones, remarks = read_zones(files.zones, self.scene, settings.max_zones)
            self.warnings += remarks
        self.source: ImportedBoxes | DetectedBoxes
        if files.detections is None:
            self.source = DetectedBoxes(
                self.image.raster,
                catalogue or Catalogue(settings),
                Results(self._database),
                settings,
            )
        else:
            boxes, left_out = read_boxes(files.detections, self.scene, settings.max_boxes)
            self.source = ImportedBoxes(files.detections.name, boxes, left_out)
            self.warnings += left_out
        self._conversations = Conversations(self._database)
        self.use_zones(self.zones)
        self.clear()

    def use_zones(self, zones: list[Zone]) -> None:
        self.zones = zones
        self._orchestrator = Orchestrator(self.scene, self.source, zones, self.settings)

    def clear(self) -> None:
        inputs = {role: str(path.absolute()) for role, path in self.files.paths.items()}
        given = self.settings.model_dump(mode="json", exclude_defaults=True, exclude={"home"})
        self.conversation = Conversation(self.scene.pixel_hash, {**inputs, "settings": given})
        self.history: list[Answer] = []

    def resume(self, conversation_id: str) -> None:
        found = self._conversations.find(conversation_id)
        if found is None:
            raise InputError(f"There is no stored conversation {conversation_id!r}.")
        if found.pixel_hash != self.scene.pixel_hash:
            raise InputError(
                f"Conversation {found.id} is about {found.inputs['image']}, not this image."
            )
        self.conversation, self.history = found, self._conversations.answers(found.id)

    def stream(self, question: str) -> Generator[Event, None, None]:
        conversation, history = self.conversation, self.history
        for event in self._orchestrator.turn(question, tuple(history)):
            if isinstance(event, AnswerReady):
                layers = event.answer.provenance["layers"].values()
                keys = [key for layer in layers for key in layer.get("results", ())]
                self._conversations.add_turn(conversation, event.answer, keys)
                history.append(event.answer)
            yield event

    def ask(self, question: str, report: Report = lambda _: None) -> Answer:
        with closing(self.stream(question)) as events:
            for event in events:
                if isinstance(event, Progress):
                    report(event)
        assert isinstance(event, AnswerReady)
        return event.answer

    def layer(self, what: str, health: bool = False, report: Report = lambda _: None) -> Layer:
        name = what.strip().casefold()
        known = {label.casefold(): label for label in self.source.labels}
        label = known.get(name) or known.get(name.removesuffix("s"))
        if label is None:
            raise InputError(
                f"There is no class {what!r} here. The classes are: {', '.join(known) or 'none'}."
            )
        health = health and label == TREE
        with closing(self.source.fetch(self.scene, Need(label, health))) as steps:
            try:
                while True:
                    report(next(steps))
            except StopIteration as finished:
                layer: Layer = finished.value
        if health and len(layer.detections) and not (layer.detections.health != "").any():
            raise WeightsUnavailableError(" ".join(layer.health_caveats))
        return layer

    def evidence(self, answer: Answer) -> Detections:
        """Every box that the answer had before it, down to the score floor."""
        if answer.provenance.get("pixel_hash") != self.scene.pixel_hash:
            raise InputError("That answer is about another image.")
        layers = answer.provenance["layers"].items()
        return Detections.joined([self.source.evidence(*layer) for layer in layers])

    def picture(self, answer: Answer) -> Image.Image:
        boxes, highlight = self.evidence(answer), answer.highlight
        return draw_picture(
            self.image,
            boxes[np.isin(boxes.ids, highlight.ids)],
            answer.understood_as or answer.question,
            boxes[np.isin(boxes.ids, highlight.context_ids)],
            shapely.from_wkt(highlight.outline),
        )

    def close(self) -> None:
        self.image.raster.close()
        self._database.close()
