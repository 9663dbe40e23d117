"""A conversation about a project. Each turn is stored, with all that its answer rests on."""

from __future__ import annotations

import threading
import weakref
from collections.abc import Generator, Mapping, Sequence
from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from skytally.domain.answer import Answer
from skytally.domain.classes import object_class
from skytally.domain.events import AnswerReady, Event, Progress, Report, finished
from skytally.domain.layer import Layer, Need
from skytally.domain.plan import Plan, Query
from skytally.domain.provenance import result_keys
from skytally.domain.trace import Trace
from skytally.errors import InputError, SkytallyError
from skytally.imagery.image import AerialImage
from skytally.project.project import OPTIONAL, Files, Project
from skytally.questions.memory import standing
from skytally.settings import Settings
from skytally.store.conversations import Conversation, Conversations, Logs
from skytally.store.database import Database
from skytally.store.evidence import InputCopy
from skytally.turn.needs import zones_used

_POLL_S = 0.1


class Chat:
    def __init__(self, project: Project, *, keeps_settings: bool = True) -> None:
        """Without ``keeps_settings``, a scale or setting in a message holds for that turn alone.

        That is for a front end that has its own place for them.
        """
        self.project, self._keeps_settings = project, keeps_settings
        self._conversations, self._logs = Conversations(project.database), Logs(project.database)
        self._turns = TurnQueue()
        self.clear()

    def clear(self) -> None:
        inputs = {role: str(path.absolute()) for role, path in self.project.files.paths.items()}
        given = self.project.settings.model_dump(
            mode="json", exclude_defaults=True, exclude={"home"}
        )
        self.conversation = Conversation(
            self.project.scene.pixel_hash, {**inputs, "settings": given}
        )
        self.history: list[Answer] = []
        """Long lists of ids in these are read from the store when they are used."""

    def resume(self, conversation_id: str) -> None:
        found = self._conversations.find(conversation_id)
        if found is None:
            raise InputError(f"There is no stored conversation {conversation_id!r}.")
        if found.pixel_hash != self.project.scene.pixel_hash:
            raise InputError(
                f"Conversation {found.id} is about {found.inputs['image']}, not this image."
            )
        self.conversation, self.history = found, self._conversations.answers(found.id)

    def stream(self, question: str, here: str | None = None) -> Generator[Event, None, None]:
        """``here`` is the name of the zone that "here" and "this area" mean."""
        if gone := self.project.files.missing:
            raise InputError(f"{gone} is gone. Name it again, with the option that gave it.")
        return self._turns.queued(self._logged(question, here))

    def ask(self, question: str, report: Report = lambda _: None) -> Answer:
        return _answer_of(self.stream(question), report)

    def compute(self, queries: Sequence[Query], report: Report = lambda _: None) -> Answer:
        """Typed queries, with the conversation's scale and settings but no place in it."""
        return _answer_of(self.project.orchestrator.typed_turn(queries, self._context()), report)

    @property
    def standing(self) -> Plan:
        """It holds the scale and settings that the conversation has given."""
        return standing(self._context())

    def _context(self) -> tuple[Answer, ...]:
        def bare(answer: Answer) -> Answer:
            if answer.plan is None or not (answer.plan.gsd or answer.plan.settings):
                return answer
            return replace(answer, plan=answer.plan.but(gsd=None, settings={}))

        return tuple(self.history if self._keeps_settings else map(bare, self.history))

    def image_now(self) -> AerialImage:
        """With the scale that the conversation has given, if it has."""
        gsd = self.standing.gsd
        return (
            replace(self.project.image, scene=self.project.scene.with_gsd(gsd))
            if gsd
            else self.project.image
        )

    def corrected_layer(
        self, label: str, health: bool = False, report: Report = lambda _: None
    ) -> Layer:
        """As the next question would have it."""
        need = Need(
            label,
            health and object_class(label).has_health,
            settings=self.standing.settings,
        )
        return finished(self.project.boxes.fetch(self.image_now().scene, need), report)

    def trace(self, answer: Answer) -> list[dict[str, Any]]:
        """What each agent did for an answer. Empty once the log has expired."""
        return list(map(dict, self._logs.of_answer(answer)))

    def speak(self, text: str, path: Path, report: Report = lambda _: None) -> None:
        from skytally.llm.speech import speak

        project = self.project
        speak(text, path, project.scene.pixel_hash, project.models.notes, project.settings, report)

    def _logged(self, question: str, here: str | None) -> Generator[Event, None, None]:
        conversation, history, trace, answer = self.conversation, self.history, Trace(), None
        orchestrator, zones = self.project.orchestrator, self.project.zones
        try:
            with closing(orchestrator.turn(question, self._context(), trace, here)) as events:
                for event in events:
                    if isinstance(event, AnswerReady):
                        answer = event.answer
                        if used := zones_used(answer, zones):
                            (copy := InputCopy.of_zones(used)).keep(self.project.stored.results)
                            answer.provenance["zones"] = copy.key
                        keys = result_keys(answer.provenance)
                        history.append(self._conversations.add_turn(conversation, answer, keys))
                    yield event
        finally:
            # A log that cannot be written must not hide the answer, or the error on its way out.
            with suppress(SkytallyError):
                if steps := [step.to_dict() for step in trace.steps]:
                    self._logs.add(conversation.id, question, answer, steps)


def _answer_of(events: Generator[Event, None, None], report: Report) -> Answer:
    with closing(events):
        for event in events:
            if isinstance(event, Progress):
                report(event)
    assert isinstance(event, AnswerReady)
    return event.answer


def resumed(
    wanted: str, files: Files, settings: Settings, given: Mapping[str, Any]
) -> tuple[str, Files, Settings]:
    """The conversation's id, files and settings. Those ``given`` now replace the stored ones.

    A file that is gone is listed as ``missing``, since only a new question needs it.
    """
    with closing(Database(settings.home)) as database:
        conversations = Conversations(database)
        if wanted == "last":
            latest = conversations.listing(1, str(files.image.absolute()))
            if not latest:
                raise InputError(f"There is no conversation about {files.image} to resume.")
            wanted = latest[0].id
        found = conversations.find(wanted)
    if found is None:
        raise InputError(f"There is no conversation {wanted!r}. See `skytally history`.")
    for role in OPTIONAL:
        if role in found.inputs and role not in files.paths:
            path = Path(found.inputs[role])
            change: dict[str, Any] = {role: path} if path.exists() else {"missing": path}
            files = replace(files, **change)
    stored = found.inputs["settings"].items()
    kept = {name: value for name, value in stored if given.get(name) in (None, (), [])}
    return found.id, files, settings.overridden(**kept)


class TurnQueue:
    """A turn waits for one that another thread is reading, and cancels one left by its own."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._reader: int | None = None
        self._current: weakref.ref[Generator[Event, None, None]] | None = None

    def queued(self, events: Generator[Event, None, None]) -> Generator[Event, None, None]:
        def in_turn() -> Generator[Event, None, None]:
            unfinished = self._current and self._current()
            if unfinished and self._reader == threading.get_ident():
                unfinished.close()
            while not self._lock.acquire(timeout=_POLL_S):
                yield Progress("planner", "Waiting for the previous question")
            try:
                self._current, self._reader = itself, threading.get_ident()
                with closing(events):
                    for event in events:
                        if event.kind == "answer":
                            break
                        yield event
                        self._reader = threading.get_ident()
            finally:
                self._current = self._reader = None
                self._lock.release()
            yield event  # outside the lock, since a reader may well stop at the answer

        stream = in_turn()
        itself = weakref.ref(stream)
        return stream
