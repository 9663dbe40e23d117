"""What each click and key does: start a job on the visitor's thread, and show it until it ends."""

import asyncio
import json
import math
import secrets
from collections.abc import AsyncIterator, Callable
from functools import partial
from pathlib import Path
from typing import Annotated, Any, Literal

import gradio as gr
from gradio.blocks import Block
from pydantic import BaseModel, ConfigDict, Field
from starlette.requests import HTTPConnection

from skytally.errors import InputError, SkytallyError
from skytally.web import teaching, view
from skytally.web.correcting import adapt, editor_for, likeliest_label
from skytally.web.gate import visitor_of
from skytally.web.jobs import EventSink, Job, JobWork, StoppedError
from skytally.web.messages import explained
from skytally.web.page import HEALTH_CHOICES, Page
from skytally.web.state import FileRole
from skytally.web.view import Values
from skytally.web.visitor import REPORT, Visitor, Visitors

_REFRESH_SECONDS = 0.15
Updates = AsyncIterator[Values]


class Action(BaseModel):
    """What ``shell.js`` sends: the ``data-`` attributes of a button, an upload or a drawing."""

    model_config = ConfigDict(allow_inf_nan=False)

    action: Literal[
        "ask", "select", "stop", "sample", "served", "upload", "remove", "draw", "erase", "report",
        "correct", "check", "mark", "leave out", "teach", "forget", "here", "take", "adapt",
    ]  # fmt: skip
    name: str = ""
    role: FileRole = "image"
    turn: int | None = None
    corners: list[Annotated[list[float], Field(min_length=2, max_length=2)]] = []

    @property
    def changes_image(self) -> bool:
        return self.action in ("sample", "served", "upload", "remove") and self.role == "image"


class Actions:
    def __init__(self, page: Page, visitors: Visitors) -> None:
        self._page = page
        self._visitors = visitors

    def attach(self, blocks: gr.Blocks) -> None:
        page = self._page
        parts = [part for part in vars(page).values() if isinstance(part, Block)]
        on = partial(
            gr.on,
            outputs=[*parts, *page.form.values()],
            show_progress="hidden",
            # A visitor's own jobs are kept in order, and none should wait for another.
            trigger_mode="multiple",
            concurrency_limit=None,
            api_visibility="undocumented",
        )
        on([blocks.load], self._load)
        on([page.question.submit, page.ask.click], self._typed, [page.question, page.map])
        on([page.shell.click], self._act, [page.map])
        on([page.clear.click], self._clear)
        on([page.scale.submit, page.set_scale.click], self._scale, [page.scale, page.map])
        on([page.apply.click], self._apply, list(page.form.values()))
        on([page.settings_tab.select], self._models)

    async def _load(self, request: gr.Request) -> Updates:
        try:
            visitor = self._visitor(request)
        except SkytallyError as error:
            yield self._notice(error)
            return
        running = visitor.opened is not None and visitor.jobs.current is not None
        if running:
            yield await asyncio.to_thread(view.whole_page, self._page, visitor) | self._arrival(
                visitor
            )
        succeeded, failed = None if running else self._arrival, view.forms(self._page, visitor)
        async for values in self._run(visitor, visitor.restore, succeeded, failed=failed):
            yield values

    async def _typed(self, question: str, shown: str | None, request: gr.Request) -> Updates:
        if not question.strip():
            yield {self._page.question: ""}
            return
        visitor, box = self._visitor(request), self._page.question
        yield {box: ""}
        work = _on_image(visitor, shown, partial(visitor.ask, question))
        async for values in self._run(visitor, work, question=question, failed={box: question}):
            yield values

    async def _act(self, shown: str | None, event: gr.EventData, request: gr.Request) -> Updates:
        visitor, asked = self._visitor(request), Action.model_validate(event._data)
        if asked.action == "stop":
            visitor.jobs.stop()
            yield self._notice(None)
            return
        if asked.action == "select":
            await asyncio.to_thread(visitor.restore)
            yield await asyncio.to_thread(view.whole_page, self._page, visitor, asked.turn)
            return
        if asked.action in ("correct", "check", "adapt"):
            updates = self._edit(visitor, shown, asked)
        elif asked.action in ("mark", "leave out", "teach"):
            updates = self._teach(visitor, shown, asked)
        elif asked.action == "forget":
            updates = self._run(visitor, partial(visitor.forget, asked.name))
        elif asked.changes_image:
            visitor.jobs.stop()
            updates = self._run(visitor, _work_for(visitor, asked), self._arrival)
        else:
            work = _work_for(visitor, asked)
            succeeded = self._report_ready if asked.action == "report" else None
            question = asked.name if asked.action in ("ask", "take") else None
            updates = self._run(visitor, _on_image(visitor, shown, work), succeeded, question)
        async for values in updates:
            yield values

    def _edit(self, visitor: Visitor, shown: str | None, asked: Action) -> Updates:
        """Detection may be slow, so it runs as a job before the map's editor is opened."""
        order: dict[str, Any] = {
            "sampling": asked.action == "check",
            "adapted": asked.action == "adapt",
        }

        def prepare(report: EventSink) -> None:
            opened = visitor.needed(report)
            label = asked.name or likeliest_label(opened)
            visitor.use_taught(set(visitor.idle_models(opened.project)) & {label})
            if order["adapted"]:
                adapt(opened.chat, label, report)
            editor = editor_for(opened.chat, label, report)
            if order["sampling"]:
                editor.check()
            order.update(image=opened.tiles.key, label=editor.label)

        return self._run(visitor, _on_image(visitor, shown, prepare), partial(self._editing, order))

    def _teach(self, visitor: Visitor, shown: str | None, asked: Action) -> Updates:
        order: dict[str, Any] = {"teaching": True, "taught": asked.action == "teach"}

        def work(report: EventSink) -> None:
            order["image"] = visitor.needed(report).tiles.key
            if asked.action == "mark":
                order["label"] = teaching.begin(visitor, asked.name, report)
            elif asked.action == "leave out":
                teaching.leave_out(visitor, asked.name, report)
            else:
                teaching.teach(visitor, report)

        return self._run(visitor, _on_image(visitor, shown, work), partial(self._editing, order))

    def _editing(self, order: dict[str, Any], _: Visitor) -> Values:
        return self._told("", "note", edit=order) | {self._page.tabs: gr.Tabs(selected="map")}

    async def _clear(self, request: gr.Request) -> Updates:
        visitor = self._visitor(request)
        visitor.jobs.stop()
        async for values in self._run(visitor, visitor.clear):
            yield values

    async def _scale(self, text: str, shown: str | None, request: gr.Request) -> Updates:
        visitor = self._visitor(request)
        work = _on_image(visitor, shown, lambda report: visitor.set_scale(_metres(text), report))
        async for values in self._run(visitor, work, self._arrival):
            yield values

    async def _apply(self, request: gr.Request, *given: str) -> Updates:
        visitor = self._visitor(request)
        form = dict(zip(self._page.form, given, strict=True))
        health = HEALTH_CHOICES.get(form.pop("health"))
        chosen: dict[str, Any] = {
            name: text.strip() for name, text in form.items() if text and text.strip()
        }
        if health is not None:
            chosen["health"] = health

        def applied(visitor: Visitor) -> Values:
            told = self._told("The settings apply from the next question.", "note")
            return view.forms(self._page, visitor) | told

        async for values in self._run(visitor, partial(visitor.choose, chosen), applied):
            yield values

    def _models(self, request: gr.Request) -> Values:
        return {self._page.models: self._page.panes.models(self._visitor(request))}

    async def _run(
        self,
        visitor: Visitor,
        work: JobWork,
        succeeded: Callable[[Visitor], Values] | None = None,
        question: str | None = None,
        failed: Values | None = None,
    ) -> Updates:
        """Follows the visitor's jobs to the last, so that overlapping events end on one picture."""
        try:
            own = visitor.jobs.add(work, question)
        except InputError as error:
            yield self._notice(error) | (failed or {})
            return
        yield self._notice(None)
        while not own.finished.done():
            ahead = visitor.jobs.current or own
            async for values in self._watch(visitor, ahead):
                yield values
            if ahead is not own:
                yield await self._after(visitor, ahead)
        # Taken before each drawing, so that the last one is always made with no job running.
        behind = visitor.jobs.current
        values = await self._after(visitor, own)
        if own.error is None:
            values |= succeeded(visitor) if succeeded else {}
        elif not isinstance(own.error, StoppedError):
            values |= failed or {}
        yield values
        while (job := behind) is not None:
            async for values in self._watch(visitor, job):
                yield values
            behind = visitor.jobs.current
            yield await self._after(visitor, job)

    async def _after(self, visitor: Visitor, job: Job) -> Values:
        values = await asyncio.to_thread(view.whole_page, self._page, visitor)
        return values | (self._notice(job.error) if job.error else {})

    async def _watch(self, visitor: Visitor, job: Job) -> Updates:
        finished, shown = asyncio.wrap_future(job.finished), None
        # Waiting first spares a quick job a flash of the progress bar.
        while (await asyncio.wait([finished], timeout=_REFRESH_SECONDS))[1]:
            if (values := view.in_progress(self._page, visitor, job)) != shown:
                yield (shown := values)

    def _visitor(self, request: gr.Request) -> Visitor:
        assert isinstance(request.request, HTTPConnection)
        return self._visitors.of(visitor_of(request.request))

    def _arrival(self, visitor: Visitor) -> Values:
        tab = gr.Tabs(selected="map" if visitor.opened else "image")
        return view.forms(self._page, visitor) | {self._page.tabs: tab}

    def _notice(self, error: Exception | None) -> Values:
        text = "" if error is None else explained(error, self._visitors.site.settings.home)
        return self._told(text, "note" if isinstance(error, StoppedError) else "error")

    def _report_ready(self, visitor: Visitor) -> Values:
        name = f"{Path(visitor.state.sources['image'].name).stem}-{REPORT}"
        return self._told("", "note", file={"href": "/_/report", "download": name})

    def _told(self, text: str, tone: str, **orders: dict[str, Any]) -> Values:
        # The nonce makes the same message show again after it has been dismissed.
        told = {"text": text, "tone": tone, "nonce": secrets.token_hex(4), **orders}
        return {self._page.shell: json.dumps(told)}


def _work_for(visitor: Visitor, asked: Action) -> JobWork:
    works: dict[str, JobWork] = {
        "ask": partial(visitor.ask, asked.name),
        "sample": partial(visitor.open_sample, asked.name),
        "served": visitor.open_served,
        "report": visitor.write_report,
        "upload": partial(visitor.open_upload, asked.role, asked.name),
        "remove": partial(visitor.remove, asked.role),
        "draw": partial(visitor.draw, asked.corners),
        "here": partial(visitor.choose_place, asked.name),
        "take": partial(visitor.take_offer, asked.turn, asked.name),
        "erase": partial(visitor.erase, asked.name),
    }
    return works[asked.action]


def _on_image(visitor: Visitor, shown: str | None, work: JobWork) -> JobWork:
    """A visitor's tabs share one image, and none may get an answer about an image it is not on."""

    def checked(report: EventSink) -> None:
        opened = visitor.restore(report)
        if opened and shown and json.loads(shown)["image"] != opened.tiles.key:
            raise InputError(
                f"{opened.project.scene.name} was opened in the meantime, and this page now shows "
                "it. Try again if that is the image you mean."
            )
        work(report)

    return checked


def _metres(text: str) -> float | None:
    if not text.strip():
        return None
    try:
        centimetres = float(text.strip().removesuffix("cm").replace(",", "."))
    except ValueError:
        centimetres = math.nan
    if not 0.001 <= centimetres <= 1e6:
        raise InputError(f"The scale must be a number of centimetres, such as 10, not {text!r}.")
    return centimetres / 100
