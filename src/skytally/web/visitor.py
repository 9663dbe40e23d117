"""All that a visitor can change. A change that fails leaves their record as it was."""

from __future__ import annotations

import hashlib
import shutil
import threading
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

from skytally.domain.answer import Answer
from skytally.domain.plan import Plan
from skytally.errors import InputError
from skytally.questions.memory import standing
from skytally.store.conversations import Conversations
from skytally.store.database import Database
from skytally.web.jobs import EventSink, Jobs
from skytally.web.open_image import OpenImage, open_record
from skytally.web.samples import sample_named
from skytally.web.scale import check_scale
from skytally.web.site import Site
from skytally.web.state import (
    ImageRecord,
    InputFile,
    VisitorState,
    as_zone,
    read_state,
    with_area,
    write_state,
)
from skytally.web.taught import TaughtModels
from skytally.web.uploads import Uploads

_ACTIONS_REMEMBERED = 20
_DETECTING = {"weights", "min_score", "iou_threshold", "patch_size", "patch_overlap"}


class Visitor:
    """Methods that take ``report`` are slow, and are run one at a time through ``jobs``."""

    def __init__(self, site: Site, folder: Path) -> None:
        self.site = site
        self.jobs = Jobs()
        self.uploads = Uploads(folder / "uploads", site.limits.max_upload_mb)
        self.opened: OpenImage | None = None
        self.problem: Exception | None = None
        """Why the current image could not be opened."""
        self._folder = folder
        self.state = read_state(folder / "desk.json")
        self.taught = TaughtModels(folder / "taught", site.settings)
        self._changing = threading.RLock()
        if site.offer is not None and site.offer.served_as[0] != self.state.offer_seen:
            self._save(site.offered_to(self.state))

    @property
    def record(self) -> ImageRecord:
        if (record := self.state.record) is None:
            raise InputError("Open an image first: drop one on the page, or choose a sample.")
        return record

    def needed(self, report: EventSink = lambda _: None) -> OpenImage:
        """The current image, which is opened if it is not in memory."""
        if (opened := self.opened) is not None:
            return opened
        with self._changing:
            record = self.record
            try:
                return self.opened or self._show(self.state.showing(record), report)
            except Exception as error:
                self.problem = error
                raise

    @contextmanager
    def held(self, *, wait: bool = True) -> Iterator[bool]:
        """For a change outside a job: no image is opened meanwhile. False while one is opening."""
        free = self._changing.acquire(blocking=wait)
        try:
            yield free
        finally:
            if free:
                self._changing.release()

    def release(self) -> None:
        """Frees the image's memory. The record stays."""
        with self._changing:
            opened, self.opened = self.opened, None
        if opened is not None:
            opened.project.close()

    def close(self) -> None:
        self.jobs.close()
        self.release()

    def note_done(self, action: str) -> None:
        with self._changing:
            self._save(self.state.but(done=(*self.state.done, action)[-_ACTIONS_REMEMBERED:]))

    # The list of images

    def open_served(self, report: EventSink) -> None:
        self._show(self.site.offered_to(self.state), report)

    def open_sample(self, name: str, report: EventSink) -> None:
        image, sample = InputFile(kind="sample", name=name), sample_named(name)
        earlier = (one for one in self.state.images if one.image == image)
        self.use(next(earlier, ImageRecord(image=image, gsd=sample and sample.gsd)), report)

    def switch(self, record_id: str, report: EventSink) -> None:
        record = self.state.find(record_id)
        try:
            self.use(record, report)
        except InputError as error:
            # It becomes the current one all the same, so that the file at fault can be removed.
            self.show_unopened(record, error)

    def delete(self, record_id: str, report: EventSink) -> None:
        """With its uploads and conversations. Corrections stay, under its pixels."""
        gone = self.state.find(record_id)
        kept = [one for one in self.state.images if one is not gone]
        if gone.id == self.state.current:
            self.release()
            self.problem = None
        self._save(self.state.but(images=kept))
        shutil.rmtree(self._folder / "made" / gone.id, ignore_errors=True)
        self._forget_conversations(gone.conversations)

    # The current image's files and settings

    def set_scale(self, gsd: float | None, report: EventSink) -> None:
        if gsd is not None:
            check_scale(self.needed(report).project, gsd)
        self.use(self.record.but(gsd=gsd), report)

    def choose(self, settings: dict[str, str | float | bool], report: EventSink) -> None:
        state = self.state.but(settings=settings)
        self.site.settings_for(state, None)
        if self.opened is None:
            self._save(state)
        else:
            self._show(state, report)

    def draw(self, corners: list[list[float]], report: EventSink) -> None:
        opened = self.needed(report)
        taken = [zone.name for zone in opened.file_zones]
        self._use_areas(opened, with_area(self.record, corners, opened.scene, taken))

    def erase(self, name: str, report: EventSink) -> None:
        opened, record = self.needed(report), self.record
        kept = tuple(area for area in record.areas if area.name != name)
        newest = kept[-1].name if kept else None
        here = newest if record.here == name else record.here
        self._use_areas(opened, record.but(areas=kept, here=here))

    def choose_place(self, name: str, report: EventSink) -> None:
        """It is what "here" means from now on. An empty name chooses none."""
        if name and name not in self.needed(report).places:
            raise InputError(f"There is no zone or drawn area named {name}.")
        self.change(here=name or None)

    def change(self, **changes: Any) -> None:
        """For what needs no file to be read again."""
        with self._changing:
            self._save(self.state.showing(self.record.but(**changes)))

    def prefer(self, **changes: Any) -> None:
        """For what is the visitor's on every image, and changes no answer."""
        with self._changing:
            self._save(self.state.but(**changes))

    def change_draft(self, **changes: Any) -> None:
        with self._changing:
            self.change(draft=self.record.draft.but(**changes))

    # Its conversations

    def ask(self, question: str, report: EventSink) -> None:
        opened = self.needed(report)
        chat = opened.chat
        self.use_taught(self.taught.asked_for(question, opened.project))
        with closing(chat.stream(question, opened.here)) as events:
            for event in events:
                report(event)
        answer = chat.history[-1]
        shown = None if answer.provenance["layers"] else self.record.shown_turn
        self.change(conversation=chat.conversation.id, shown_turn=shown)
        if answer.plan and (answer.plan.gsd or answer.plan.settings):
            self._show(_with_settings_of(answer.plan, self.state), lambda _: None)
        if detectors := self._detectors(answer):
            turn = f"{chat.conversation.id}/{len(chat.history)}"
            self.change(detected_with={**self.record.detected_with, turn: detectors})

    def detects_otherwise(self, opened: OpenImage, turn: int) -> bool:
        """Whether a model or a setting that found that answer's boxes has changed since."""
        then = opened.record.detected_with.get(f"{opened.chat.conversation.id}/{turn}")
        return then is not None and then != self._detectors(opened.answers[turn - 1])

    def _detectors(self, answer: Answer) -> str:
        """A digest of what would find its classes now. Empty if no detector found them."""
        layers, state = answer.provenance["layers"], self.state
        labels = [label for label in layers if layers[label]["source"] == "detector"]
        models = [model.name for model in map(self.taught.serving, labels) if model]
        settings = self.site.settings_for(state, state.record).model_dump_json(include=_DETECTING)
        return hashlib.sha256(f"{models} {settings}".encode()).hexdigest()[:12] if labels else ""

    def take_offer(self, turn: int | None, reply: str, report: EventSink) -> None:
        """A number means a choice of the last answer only, and another tab may have asked since."""
        if turn != len(self.needed(report).answers):
            raise InputError("Another question has been asked since that offer. Ask yours again.")
        self.ask(reply, report)

    def go_to(self, conversation: str | None, report: EventSink) -> None:
        """None starts a new one. The one that is left is kept."""
        if conversation not in (None, *self.record.conversations):
            raise InputError("That conversation has been deleted.")
        self.use(self.record.on_conversation(conversation), report)

    def delete_conversation(self, conversation: str, report: EventSink) -> None:
        if conversation in (earlier := self.record.earlier):
            turns = self.record.detected_with
            self.change(
                earlier=[one for one in earlier if one != conversation],
                detected_with={t: turns[t] for t in turns if not t.startswith(f"{conversation}/")},
            )
            self._forget_conversations([conversation])

    # Taught models

    def use_taught(self, labels: Iterable[str]) -> None:
        """A model runs on an image only once it is wanted there: not in any summary of a wood."""
        models = filter(None, map(self.taught.serving, [*self.record.taught, *labels]))
        self.change(taught=list(dict.fromkeys(label for one in models for label in one.labels)))
        self._add_models(self.needed(), lambda _: None)

    def forget(self, name: str, report: EventSink) -> None:
        """Deletes a taught model. The marks stay."""
        self.taught.delete(self.taught.named(name))
        if self.opened is not None:
            self.use_taught(())

    def _add_models(self, opened: OpenImage, report: EventSink) -> None:
        record = opened.record
        models = {label: self.taught.serving(label) for label in record.taught}
        for project in filter(None, [opened.project, opened.project.earlier]):
            own = {x: self.taught.source(model, project) for x, model in models.items() if model}
            project.use_sources(self.site.sample_sources(record, project, report) | own)

    # Saving

    def _use_areas(self, opened: OpenImage, record: ImageRecord) -> None:
        self._save(self.state.showing(record))
        opened.project.use_zones([*opened.file_zones, *map(as_zone, record.areas)])

    def use(self, record: ImageRecord, report: EventSink) -> None:
        self._show(self.state.showing(record), report)

    def _show(self, state: VisitorState, report: EventSink) -> OpenImage:
        """Opens the state's current image, and only then makes that state the visitor's."""
        assert state.record is not None
        with self._changing:
            old, new = (
                self.opened,
                open_record(self.site, state, state.record, self.uploads, report),
            )
            try:
                self._add_models(new, report)
                self._save(state, new)
            except BaseException:
                new.project.close()
                raise
            self.problem = None
            # Otherwise the old handle is left to tiles still being read, and closes itself after.
            if old is not None and old.record.id != new.record.id:
                old.project.close()
            if new.record.scale_in_chat:
                return self._show(_with_settings_of(standing(new.answers), state), report)
            return new

    def show_unopened(self, record: ImageRecord, problem: Exception) -> None:
        self.release()
        self.problem = problem.with_traceback(None)
        self._save(self.state.showing(record))

    def _save(self, state: VisitorState, opened: OpenImage | None = None) -> None:
        with self._changing:
            before, opened = self.state, opened or self.opened
            if state != before:
                write_state(self._folder / "desk.json", state)
            self.state = state
            record = state.record
            self.opened = replace(opened, record=record) if opened and record else None
        self.uploads.discard(before.batches - state.batches)

    def _forget_conversations(self, conversations: Iterable[str]) -> None:
        with closing(Database(self.site.settings.home)) as database:
            for conversation in conversations:
                Conversations(database).forget(conversation)


def _with_settings_of(plan: Plan, state: VisitorState) -> VisitorState:
    """A scale or setting given in the chat goes into the record, so there is one of each."""
    assert state.record is not None
    record = state.record.but(gsd=plan.gsd or state.record.gsd, scale_in_chat=False)
    return state.but(settings={**state.settings, **plan.settings}).showing(record)
