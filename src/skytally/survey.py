"""The public API: one image, its boxes and a conversation about them."""

from __future__ import annotations

import os
import threading
from collections.abc import Callable, Generator
from contextlib import closing
from pathlib import Path
from typing import Any, Self

import numpy as np
import shapely

from skytally.agents.orchestrator import Orchestrator
from skytally.detection.catalogue import Catalogue
from skytally.domain.answer import Answer
from skytally.domain.detections import TREE, Detections
from skytally.domain.events import AnswerReady, Event, Progress
from skytally.domain.layer import Layer, Need
from skytally.domain.zone import Zone
from skytally.errors import InputError, WeightsUnavailableError
from skytally.formats.boxes_in import read_boxes
from skytally.formats.files import check_destination
from skytally.formats.picture import draw_picture, save_picture
from skytally.formats.zones import read_zones
from skytally.imagery.image import open_image
from skytally.settings import Settings
from skytally.sources.detected import DetectedBoxes
from skytally.sources.imported import ImportedBoxes
from skytally.store.conversations import Conversation, Conversations
from skytally.store.database import Database
from skytally.store.results import Results, Scans

PathLike = str | os.PathLike[str]
Report = Callable[[Progress], None]


def open(
    image: PathLike,
    detections: PathLike | None = None,
    zones: PathLike | None = None,
    gsd: float | None = None,
    llm: str | None = None,
    **settings: Any,
) -> Survey:
    """Open an image and start a conversation about it.

    ``detections`` is a file of boxes to use in place of a detector, ``zones`` a GIS file of named
    places, and ``gsd`` the ground size of a pixel in metres. Any other setting, such as ``weights``
    or ``min_score``, is a keyword; one that is not given comes from the environment or its default.
    Raises InputError for a file or setting that cannot be used.
    """
    return Survey(
        Path(image),
        Settings.load(gsd=gsd, llm=llm, **settings),
        None if detections is None else Path(detections),
        None if zones is None else Path(zones),
    )


class Survey:
    """Make one with ``skytally.open``. Members that start with ``_`` are for the front ends."""

    def __init__(
        self,
        image: Path,
        settings: Settings,
        detections: Path | None = None,
        zones: Path | None = None,
        report: Report = lambda _: None,
        catalogue: Catalogue | None = None,
    ) -> None:
        self._settings = settings
        self._files = {"image": image, "detections": detections, "zones": zones}
        self._database = Database(settings.home)
        self._image = open_image(image, settings, Scans(self._database), report)
        scene = self._image.scene
        self._warnings = list(scene.warnings)
        self._zones: list[Zone] = []
        if zones is not None:
            self._zones, remarks = read_zones(zones, scene, settings.max_zones)
            self._warnings += remarks
        self._source: ImportedBoxes | DetectedBoxes
        if detections is None:
            catalogue = catalogue or Catalogue(settings)
            self._source = DetectedBoxes(
                self._image.raster, catalogue, Results(self._database), settings
            )
        else:
            boxes, left_out = read_boxes(detections, scene, settings.max_boxes)
            self._source = ImportedBoxes(detections.name, boxes, left_out)
            self._warnings += left_out
        self._orchestrator = Orchestrator(scene, self._source, self._zones, settings)
        self._conversations = Conversations(self._database)
        self._turn = threading.RLock()
        self.clear()

    @property
    def warnings(self) -> tuple[str, ...]:
        """What was guessed, converted or left out when the files were read."""
        return tuple(self._warnings)

    def ask(self, question: str) -> Answer:
        """Answer a question, which may follow on from earlier ones."""
        with self._turn:
            *_, last = self.stream(question)
        assert isinstance(last, AnswerReady)
        return last.answer

    def stream(self, question: str) -> Generator[Event, None, None]:
        """The events of one turn. Each has a ``kind``; the last is ``answer``.

        Closing the generator stops the work and leaves the conversation as it was.
        """
        conversation, history = self._conversation, self._history
        for event in self._orchestrator.turn(question, tuple(history)):
            if isinstance(event, AnswerReady):
                layers = event.answer.provenance.get("layers", {}).values()
                keys = [key for layer in layers for key in layer.get("results", ())]
                self._conversations.add_turn(conversation, event.answer, keys)
                history.append(event.answer)
            yield event

    def detect(self, what: str = "tree", *, health: bool = False) -> Detections:
        """The boxes of one class that pass the score threshold; ``health`` classifies trees."""
        return self._layer(what, health).counted

    def save_picture(self, answer: Answer, path: PathLike) -> None:
        """Write a PNG of the image with the boxes and region behind one of its answers."""
        check_destination(Path(path), (".png",), self._inputs)
        if answer.provenance.get("pixel_hash") != self._image.scene.pixel_hash:
            raise InputError("That answer is about another image.")
        layers = answer.provenance.get("layers", {})
        boxes = Detections.joined([self._source.evidence(*layer) for layer in layers.items()])
        highlight = answer.highlight
        picture = draw_picture(
            self._image,
            boxes[np.isin(boxes.ids, highlight.ids)],
            answer.understood_as or answer.question,
            boxes[np.isin(boxes.ids, highlight.context_ids)],
            shapely.from_wkt(highlight.outline),
        )
        save_picture(picture, Path(path))

    def clear(self) -> None:
        """Start a new conversation. Detections stay."""
        inputs = {role: str(path.absolute()) for role, path in self._files.items() if path}
        given = self._settings.model_dump(mode="json", exclude_defaults=True, exclude={"home"})
        self._conversation = Conversation(
            self._image.scene.pixel_hash, inputs | {"settings": given}
        )
        self._history: list[Answer] = []

    def close(self) -> None:
        """Release the image file and the store. A ``with`` block does this."""
        self._image.raster.close()
        self._database.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __repr__(self) -> str:
        scene = self._image.scene
        return f"<Survey of {scene.name}, {scene.width} x {scene.height} px>"

    @property
    def _inputs(self) -> tuple[Path, ...]:
        return tuple(filter(None, self._files.values()))

    def _layer(self, what: str, health: bool, report: Report = lambda _: None) -> Layer:
        name = what.strip().casefold()
        known = {label.casefold(): label for label in self._source.labels}
        label = known.get(name) or known.get(name.removesuffix("s"))
        if label is None:
            raise InputError(
                f"There is no class {what!r} here. The classes are: {', '.join(known) or 'none'}."
            )
        health = health and label == TREE
        with closing(self._source.fetch(self._image.scene, Need(label, health))) as steps:
            try:
                while True:
                    report(next(steps))
            except StopIteration as finished:
                layer: Layer = finished.value
        if health and len(layer.detections) and not (layer.detections.health != "").any():
            raise WeightsUnavailableError(" ".join(layer.health_caveats))
        return layer
