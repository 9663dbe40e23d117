"""One image, its boxes and a conversation about them: the parts, joined for a front end."""

from __future__ import annotations

from collections.abc import Generator, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import numpy as np
import shapely
from PIL import Image

from skytally.commentary.commentator import Staff
from skytally.detection.catalogue import Catalogue
from skytally.domain.answer import Answer
from skytally.domain.classes import TREE
from skytally.domain.detections import Detections
from skytally.domain.events import AnswerReady, Event, Progress, Report, finished
from skytally.domain.layer import Layer, Need, counted
from skytally.domain.plan import Plan, Query
from skytally.domain.scene import Zone
from skytally.domain.trace import Trace
from skytally.errors import InputError, SkytallyError, WeightsUnavailableError
from skytally.formats import exports
from skytally.formats.boxes_in import FRAME_NAME, read_boxes, read_frame
from skytally.formats.files import check_destination
from skytally.formats.picture import draw_picture
from skytally.formats.zones import read_zones
from skytally.imagery.image import AerialImage, open_image
from skytally.llm.client import ModelClient
from skytally.llm.pool import ModelPool
from skytally.llm.protocols import ROLES
from skytally.questions.grammar.reader import GrammarReader
from skytally.questions.memory import standing
from skytally.settings import Settings
from skytally.sources.corrected import CorrectedBoxes
from skytally.sources.detected import DetectedBoxes
from skytally.sources.imported import ImportedBoxes
from skytally.store.conversations import Conversation, Conversations
from skytally.store.database import Database
from skytally.store.ledger import Ledger
from skytally.store.logs import Logs
from skytally.store.notes import Notes
from skytally.store.results import Results, Scans
from skytally.turn.orchestrator import Orchestrator
from skytally.turn.queue import Turns
from skytally.turn.record import record_of
from skytally.turn.speech import speak


@dataclass(frozen=True)
class Files:
    image: Path
    detections: Path | None = None
    zones: Path | None = None
    uploaded: bool = False
    """From someone other than this machine's user, so they may not point to other files."""
    frame: Any = field(default=None, compare=False)
    """A pandas data frame of boxes, in place of ``detections``."""
    author: str = ""
    """Whose corrections apply. Empty is those that every user of the store shares."""

    @property
    def paths(self) -> dict[str, Path]:
        roles = {"image": self.image, "detections": self.detections, "zones": self.zones}
        return {role: path for role, path in roles.items() if path is not None}


class Inquiry:
    """Several may share one ``catalogue`` and one ``pool``, so that each model loads once."""

    def __init__(
        self,
        files: Files,
        settings: Settings,
        report: Report = lambda _: None,
        catalogue: Catalogue | None = None,
        pool: ModelPool | None = None,
    ) -> None:
        self._pool = pool or ModelPool(settings)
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
        if files.frame is not None:
            boxes, left_out = read_frame(files.frame, self.scene, settings.max_boxes)
            self.source = ImportedBoxes(FRAME_NAME, boxes, left_out)
            self.warnings += left_out
        elif files.detections is None:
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
        ledger = Ledger(self._database, self.scene.pixel_hash, files.author)
        self.corrected = CorrectedBoxes(self.source, ledger)
        self._conversations = Conversations(self._database)
        self._logs, self._notes = Logs(self._database), Notes(Results(self._database))
        self._turns = Turns()
        self.use_zones(self.zones)
        self.clear()

    def use_zones(self, zones: list[Zone]) -> None:
        self.zones = zones
        self._orchestrator = Orchestrator(
            self.scene, self.corrected, zones, self.settings, self._hire
        )

    def _hire(self, grammar: GrammarReader) -> Staff:
        client, detects = (
            ModelClient(self._pool, self._notes),
            isinstance(self.source, DetectedBoxes),
        )
        return Staff(self.image, grammar, client, self.settings, detects=detects)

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
        return self._turns.queued(self._logged(question))

    def _logged(self, question: str) -> Generator[Event, None, None]:
        conversation, history, trace, answer = self.conversation, self.history, Trace(), None
        try:
            with closing(self._orchestrator.turn(question, tuple(history), trace)) as events:
                for event in events:
                    if isinstance(event, AnswerReady):
                        answer = event.answer
                        layers = answer.provenance["layers"].values()
                        keys = [key for layer in layers for key in layer.get("results", ())]
                        self._conversations.add_turn(conversation, answer, keys)
                        history.append(answer)
                    yield event
        finally:
            # A log that cannot be written must not hide the answer, or the error on its way out.
            with suppress(SkytallyError):
                if steps := [step.to_dict() for step in trace.steps]:
                    self._logs.add(conversation.id, question, answer, steps)

    def ask(self, question: str, report: Report = lambda _: None) -> Answer:
        return _answer_of(self.stream(question), report)

    def compute(self, queries: Sequence[Query], report: Report = lambda _: None) -> Answer:
        """Typed queries, with the conversation's scale and settings but no place in it."""
        given = standing(self.history)
        plan = Plan(queries=tuple(queries), gsd=given.gsd, settings=given.settings, planner="typed")
        return _answer_of(self._orchestrator.carry_out(plan), report)

    def image_now(self) -> AerialImage:
        """With the scale that the conversation has given, if it has."""
        gsd = standing(self.history).gsd
        return replace(self.image, scene=self.scene.with_gsd(gsd)) if gsd else self.image

    def label_to_check(self) -> str:
        """The class whose sample was drawn last; else trees, or the first class there is."""
        ledger, labels = self.corrected.ledger, self.source.labels
        likeliest = [*reversed(ledger.sampled_labels(ledger.corrections())), TREE, *labels]
        return next((label for label in likeliest if label in labels), TREE)

    def corrected_layer(
        self, label: str, health: bool = False, report: Report = lambda _: None
    ) -> Layer:
        """As the next question would have it."""
        need = Need(label, health and label == TREE, settings=standing(self.history).settings)
        return finished(self.corrected.fetch(self.image_now().scene, need), report)

    def label_for(self, what: str) -> str:
        name = what.strip().casefold()
        known = {label.casefold(): label for label in self.source.labels}
        label = known.get(name) or known.get(name.removesuffix("s"))
        if label is None:
            raise InputError(
                f"There is no class {what!r} here. The classes are: {', '.join(known) or 'none'}."
            )
        return label

    def layer(self, what: str, health: bool = False, report: Report = lambda _: None) -> Layer:
        label = self.label_for(what)
        health = health and label == TREE
        layer = finished(self.source.fetch(self.scene, Need(label, health)), report)
        if health and len(layer.detections) and not (layer.detections.health != "").any():
            raise WeightsUnavailableError(" ".join(layer.health_caveats))
        return layer

    def evidence(self, answer: Answer) -> Detections:
        """Every box that the answer had before it, down to the score floor."""
        if answer.provenance.get("pixel_hash") != self.scene.pixel_hash:
            raise InputError("That answer is about another image.")
        layers = answer.provenance["layers"].items()
        return Detections.joined([self.corrected.evidence(*layer) for layer in layers])

    def highlighted(self, answer: Answer) -> Detections:
        boxes = self.evidence(answer)
        return boxes[np.isin(boxes.ids, answer.highlight.ids)]

    def image_for(self, answer: Answer) -> AerialImage:
        """With the scale that the user had given by then."""
        if answer.plan is None or answer.plan.gsd is None:
            return self.image
        return replace(self.image, scene=self.scene.with_gsd(answer.plan.gsd))

    def picture(self, answer: Answer) -> Image.Image:
        boxes = self.evidence(answer)
        shown = np.isin(boxes.ids, answer.highlight.ids)
        return draw_picture(
            self.image_for(answer),
            boxes[shown],
            answer.understood_as or answer.question,
            boxes[~shown & counted(boxes, answer.provenance["layers"])],
            shapely.from_wkt(answer.highlight.outline),
        )

    def export(self, answer: Answer, path: Path) -> int:
        """Write the boxes behind an answer, and return how many there were."""
        check_destination(path, exports.SUFFIXES, self.files.paths.values())
        if not answer.findings:
            raise InputError("That answer rests on no boxes, so there is nothing to export.")
        boxes = self.highlighted(answer)
        exports.write_boxes(path, self.image_for(answer).scene, boxes, answer.provenance)
        return len(boxes)

    def trace(self, answer: Answer) -> list[dict[str, Any]]:
        """What each agent did for an answer. Empty once the log has expired."""
        return list(map(dict, self._logs.of_answer(answer)))

    def record(self, answer: Answer) -> dict[str, Any]:
        return record_of(answer, self.scene, self.evidence(answer), self.trace(answer))

    def speak(self, text: str, path: Path, report: Report = lambda _: None) -> None:
        speak(text, path, self.scene.pixel_hash, self._notes, self.settings, report)

    def models_in_use(self) -> list[dict[str, str | None]]:
        pool = self._pool
        return [{"role": r, "model": pool.name(r), "state": pool.state(r)} for r in ROLES]

    def close(self) -> None:
        self.image.raster.close()
        self._database.close()


def _answer_of(events: Generator[Event, None, None], report: Report) -> Answer:
    with closing(events):
        for event in events:
            if isinstance(event, Progress):
                report(event)
    assert isinstance(event, AnswerReady)
    return event.answer
