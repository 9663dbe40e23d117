"""Each visitor's image, conversation and files. A change that fails leaves them as they were."""

from __future__ import annotations

import shutil
import threading
import time
from collections.abc import Callable, Iterable
from contextlib import closing
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from skytally.domain.answer import Answer
from skytally.domain.corrections import same_class
from skytally.domain.scene import Scene, Zone
from skytally.errors import InputError
from skytally.project.chat import Chat
from skytally.project.project import Files, Project
from skytally.questions.grammar.lexicon import Lexicon
from skytally.report.page import write_report
from skytally.web.jobs import EventSink, Jobs
from skytally.web.samples import sample_named
from skytally.web.site import Site
from skytally.web.state import (
    FileRole,
    InputFile,
    VisitorState,
    as_zone,
    read_state,
    with_area,
    write_state,
)
from skytally.web.taught import TaughtModels
from skytally.web.tiles import Tiles
from skytally.web.uploads import Uploads

REPORT = "report.html"
IDLE_SECONDS = 3600


@dataclass(frozen=True)
class OpenImage:
    """An open image. Readers on other threads take one of these and keep to it."""

    state: VisitorState
    chat: Chat
    tiles: Tiles
    file_zones: tuple[Zone, ...]
    folder: Path
    """For pictures, speech and the report, which can be made again."""

    @property
    def project(self) -> Project:
        return self.chat.project

    @property
    def answers(self) -> list[Answer]:
        return list(self.chat.history)

    @property
    def scene(self) -> Scene:
        """As the next question will have it."""
        return self.chat.image_now().scene

    @property
    def places(self) -> list[str]:
        """The zones and drawn areas that can be chosen."""
        return list(dict.fromkeys(zone.name for zone in self.project.zones if zone.shape.area))

    @property
    def here(self) -> str | None:
        """The chosen one, unless it has since been removed."""
        return self.state.here if self.state.here and self.state.here in self.places else None


class Visitor:
    """Methods that take ``report`` are slow, and are run one at a time through ``jobs``."""

    def __init__(self, site: Site, folder: Path) -> None:
        self.site = site
        self.jobs = Jobs()
        self.uploads = Uploads(folder / "uploads", site.limits.max_upload_mb)
        self.opened: OpenImage | None = None
        self._folder = folder
        self.state = read_state(folder / "desk.json")
        self.taught = TaughtModels(folder / "taught", site.settings)
        self._opening = threading.RLock()

    def restore(self, report: EventSink = lambda _: None) -> OpenImage | None:
        """Opens what the visitor left, or a served image that is new to them."""
        if self.opened is None:
            with self._opening:
                offer = self.site.offer
                if offer is not None and offer.offer_seen != self.state.offer_seen:
                    self.open_served(report)
                elif self.opened is None and self.state.image is not None:
                    self._change(self.state, report)
        return self.opened

    def open_served(self, report: EventSink) -> None:
        if self.site.offer is None:
            raise InputError("No image is being served. Reload the page.")
        self._change(self.site.offer.but(settings=self.state.settings), report)

    def open_sample(self, name: str, report: EventSink) -> None:
        sample = sample_named(name)
        image = InputFile(kind="sample", name=name)
        self._change(self._emptied().but(image=image, gsd=sample and sample.gsd), report)

    def open_upload(self, role: FileRole, batch: str, report: EventSink) -> None:
        try:
            source = self.uploads.source(batch, role)
            if role == "image":
                self._change(self._emptied().but(image=source), report)
            else:
                self._attach(role, source, report)
        finally:
            self.uploads.discard({batch} - self.state.batches)

    def remove(self, role: FileRole, report: EventSink) -> None:
        if role == "image":
            self._change(self._emptied(), report)
        else:
            self._attach(role, None, report)

    def set_scale(self, gsd: float | None, report: EventSink) -> None:
        self._change(self.needed(report).state.but(gsd=gsd), report)

    def choose(self, settings: dict[str, str | float | bool], report: EventSink) -> None:
        state = self.state.but(settings=settings)
        self.site.settings_for(state)
        if self.opened is None:
            self._save(state)
        else:
            self._change(state, report)

    def draw(self, corners: list[list[float]], report: EventSink) -> None:
        opened = self.needed(report)
        taken = [zone.name for zone in opened.file_zones]
        self._use_areas(opened, with_area(self.state, corners, opened.project.scene, taken))

    def erase(self, name: str, report: EventSink) -> None:
        opened = self.needed(report)
        kept = tuple(area for area in self.state.areas if area.name != name)
        newest = kept[-1].name if kept else None
        here = newest if self.state.here == name else self.state.here
        self._use_areas(opened, self.state.but(areas=kept, here=here))

    def choose_place(self, name: str, report: EventSink) -> None:
        """It is what "here" means from now on. An empty name chooses none."""
        if name and name not in self.needed(report).places:
            raise InputError(f"There is no zone or drawn area named {name}. Reload the page.")
        self._save(self.state.but(here=name or None))

    def take_offer(self, turn: int | None, reply: str, report: EventSink) -> None:
        """A number means a choice of the last answer only, and another tab may have asked since."""
        if turn != len(self.needed(report).answers):
            raise InputError("Another question has been asked since that offer. Ask yours again.")
        self.ask(reply, report)

    def ask(self, question: str, report: EventSink) -> None:
        opened = self.needed(report)
        chat = opened.chat
        self.use_taught(self._asked_for(question, opened.project))
        with closing(chat.stream(question, opened.here)) as events:
            for event in events:
                report(event)
        self._save(self.state.but(conversation=chat.conversation.id))

    def use_taught(self, labels: Iterable[str]) -> None:
        """A model runs on an image only once it is wanted there: not in any summary of a wood."""
        assert self.opened is not None
        wanted = self._served_by_taught([*self.state.taught, *labels])
        self._save(self.state.but(taught=list(wanted)))
        self._add_models(self.opened.project, self.state.taught)

    def forget(self, name: str, report: EventSink) -> None:
        """Deletes a taught model. The marks stay."""
        self.taught.delete(self.taught.named(name))
        if self.opened is not None:
            self.use_taught(())

    def change_draft(self, **changes: Any) -> None:
        with self._opening:
            self._save(self.state.but(draft=self.state.draft.but(**changes)))

    def write_report(self, report: EventSink) -> None:
        opened = self.needed(report)
        write_report(opened.chat, opened.folder / REPORT, report=report)

    def clear(self, report: EventSink) -> None:
        if (opened := self.restore(report)) is not None:
            self._save(self.state.but(conversation=None))
            opened.chat.clear()
            shutil.rmtree(opened.folder, ignore_errors=True)

    def close(self) -> None:
        self.jobs.close()
        if self.opened is not None:
            self.opened.project.close()

    def needed(self, report: EventSink) -> OpenImage:
        if (opened := self.restore(report)) is None:
            raise InputError("Open an image first: drop one on the page, or choose a sample.")
        return opened

    def idle_models(self, project: Project) -> list[str]:
        """The taught classes that are not in use here, and that no file or folder gives."""
        given = [*project.chosen_labels, *(() if project.source.detects else project.source.labels)]
        return [x for x in self.taught.labels if not any(same_class(x, one) for one in given)]

    def _asked_for(self, question: str, project: Project) -> list[str]:
        """Those that it names; and those marked here, which it could count in passing."""
        if not (idle := self.idle_models(project)):
            return []
        words = Lexicon([*project.classes.given, *idle], []).read(question)
        named = {x for token in words if token.kind == "class" for x in token.value}
        marked = project.ledger.corrections().labels
        return [x for x in idle if x in named or any(same_class(x, one) for one in marked)]

    def _served_by_taught(self, labels: Iterable[str]) -> dict[str, None]:
        models = filter(None, map(self.taught.serving, labels))
        return dict.fromkeys(label for model in models for label in model.labels)

    def _add_models(self, project: Project, labels: Iterable[str]) -> None:
        models = {label: self.taught.serving(label) for label in labels}
        project.use_sources({x: self.taught.source(m, project) for x, m in models.items() if m})

    def _emptied(self) -> VisitorState:
        offer = self.site.offer or self.state
        return VisitorState(settings=self.state.settings, offer_seen=offer.offer_seen)

    def _attach(self, role: FileRole, source: InputFile | None, report: EventSink) -> None:
        state = self.needed(report).state.but(**{role: source})
        # Other boxes are another survey of the image, so they start a new conversation.
        afresh = state.but(conversation=None, taught=())
        self._change(afresh if role == "detections" else state, report)

    def _use_areas(self, opened: OpenImage, state: VisitorState) -> None:
        self._save(state)
        opened.project.use_zones([*opened.file_zones, *map(as_zone, state.areas)])

    def _save(self, state: VisitorState) -> None:
        if state != self.state:
            write_state(self._folder / "desk.json", state)
        self.state = state
        if self.opened is not None:
            self.opened = replace(self.opened, state=state)

    def _change(self, state: VisitorState, report: EventSink) -> None:
        with self._opening:
            before, old = self.state, self.opened
            new = None if state.image is None else self._open(state, report)
            write_state(self._folder / "desk.json", state)
            self.state, self.opened = state, new
        # Otherwise the old handle is left to tiles still being read, and closes itself after.
        if old is not None and before.image != state.image:
            old.project.close()
        if (before.image, before.conversation) != (state.image, state.conversation):
            shutil.rmtree(self._folder / "made", ignore_errors=True)
        self.uploads.discard(before.batches - state.batches)

    def _open(self, state: VisitorState, report: EventSink) -> OpenImage:
        paths = {role: self._path(source, role, state) for role, source in state.sources.items()}
        uploaded = state.sources["image"].kind == "upload"
        # Where others can visit, only the image that they were all given is worked on together.
        shared = self.site.limits.password is None or state.sources["image"].kind == "served"
        files = Files(
            paths["image"],
            paths.get("detections"),
            paths.get("zones"),
            uploaded,
            author="" if shared else self._folder.name,
        )
        chat = Chat(self.site.project(files, self.site.settings_for(state), report))
        try:
            cache = files.image.with_name(".tiles") if uploaded else self.site.tile_cache
            tiles = Tiles(chat.project.image, cache)
            tiles.prepare(report)
            file_zones = tuple(chat.project.zones)
            if clash := {a.name for a in state.areas} & {zone.name for zone in file_zones}:
                raise InputError(f"A drawn area is named {min(clash)} too. Remove it first.")
            chat.project.use_zones([*file_zones, *map(as_zone, state.areas)])
            self._add_models(chat.project, state.taught)
            if state.conversation is not None:
                _resume(chat, state.conversation)
        except BaseException:
            chat.project.close()
            raise
        return OpenImage(state, chat, tiles, file_zones, self._folder / "made")

    def _path(self, source: InputFile, role: FileRole, state: VisitorState) -> Path:
        if source.batch is not None:
            return self.uploads.folder(source.batch) / source.name
        return self.site.path_of(source, role, state)


def _resume(chat: Chat, conversation: str) -> None:
    try:
        chat.resume(conversation)
    except InputError:
        chat.project.warnings.append("The earlier conversation is no longer in the store.")


class Visitors:
    def __init__(self, site: Site, clock: Callable[[], float] = time.monotonic) -> None:
        self.site = site
        self._clock = clock
        self._visitors: dict[str, Visitor] = {}
        self._used_at: dict[str, float] = {}
        self._lock = threading.Lock()

    def of(self, key: str) -> Visitor:
        with self._lock:
            if key not in self._visitors:
                self._visitors[key] = Visitor(self.site, self.site.folder / "visitors" / key)
            self._used_at[key] = self._clock()
            return self._visitors[key]

    def close_idle(self) -> None:
        with self._lock:
            for key, visitor in list(self._visitors.items()):
                if visitor.jobs.current is not None:
                    self._used_at[key] = self._clock()
                elif self._clock() - self._used_at[key] >= IDLE_SECONDS:
                    del self._visitors[key], self._used_at[key]
                    visitor.close()

    def stop_work(self) -> None:
        with self._lock:
            for visitor in self._visitors.values():
                visitor.jobs.stop()

    def close(self) -> None:
        self.stop_work()
        with self._lock:
            while self._visitors:
                self._visitors.popitem()[1].close()
