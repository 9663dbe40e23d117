"""From a visitor to the value of each component."""

from __future__ import annotations

import json
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict
from typing import Any

import gradio as gr

from skytally.domain.answer import Answer
from skytally.errors import InputError
from skytally.project.evidence import Evidence
from skytally.web.jobs import Job
from skytally.web.map_boxes import table_rows
from skytally.web.page import HEALTH_CHOICES, Page
from skytally.web.panes import turn_url
from skytally.web.tiles import TILE
from skytally.web.visitor import OpenImage, Visitor

Values = dict[Any, Any]

_ROWS_AS_JSON = 20
_DIGITS = {"score": 3, "x": 1, "y": 1, "map_x": 7, "map_y": 7}


def whole_page(page: Page, visitor: Visitor, chosen: int | None = None) -> Values:
    """``chosen`` is the turn whose evidence to show; by default the last that has any."""
    opened, panes = visitor.opened, page.panes
    answers = opened.answers if opened else []
    with_boxes = [turn for turn, answer in enumerate(answers, 1) if answer.provenance["layers"]]
    selected = chosen if chosen in with_boxes else max(with_boxes, default=None)
    rows: Sequence[dict[str, Any]] = ()
    if opened and selected:
        with suppress(InputError):  # the map says why those boxes cannot be had
            rows = table_rows(Evidence(opened.chat, answers[selected - 1]))
    traced = answers[chosen - 1 : chosen] if chosen else answers[-1:]
    return {
        page.intake: panes.intake(visitor),
        page.scale_row: gr.update(visible=opened is not None),
        page.facts: panes.facts(opened),
        page.map: opened and json.dumps(_map(visitor, opened, selected)),
        page.transcript: panes.transcript(visitor, selected),
        page.live: panes.live(visitor, visitor.jobs.current),
        page.examples: panes.examples(visitor),
        page.gallery: panes.gallery(opened),
        page.downloads: panes.downloads(opened, selected),
        page.table: gr.update(visible=bool(rows), value=_table(rows)),
        page.calls: _calls(opened, traced[0], rows) if opened and traced else None,
        page.models: panes.models(visitor),
    }


def in_progress(page: Page, visitor: Visitor, job: Job) -> Values:
    progress = job.progress
    running = {"question": job.question, "running": progress and asdict(progress)}
    values: Values = {page.live: page.panes.live(visitor, job)}
    if job.question is not None:
        values[page.calls] = running
    if progress is not None and progress.stage == "models":
        values[page.models] = page.panes.models(visitor)
    return values


def forms(page: Page, visitor: Visitor) -> Values:
    """Apart from the rest, so that redrawing the page does not undo what is being typed."""
    settings = visitor.site.settings_for(visitor.state)
    values: Values = {page.scale: f"{100 * visitor.state.gsd:g}" if visitor.state.gsd else ""}
    for name, component in page.form.items():
        value = getattr(settings, name)
        if name == "health":
            value = next(label for label, choice in HEALTH_CHOICES.items() if choice is value)
        values[component] = "" if value is None else str(value)
    return values


def _map(visitor: Visitor, opened: OpenImage, selected: int | None) -> dict[str, Any]:
    scene, state, answers = opened.scene, opened.state, opened.answers
    return {
        "image": opened.tiles.key,
        "width": scene.width,
        "height": scene.height,
        "tileSize": TILE,
        "topLevel": opened.tiles.top,
        "metresPerPixel": scene.gsd_m and scene.gsd_m[0],
        "estimated": scene.scale_source == "camera",
        "north": scene.north_bearing,
        "zoneFile": state.zones and (state.zones.batch or state.zones.name),
        "areas": [area.name for area in state.areas],
        "here": opened.here,
        "boxes": selected and f"{turn_url(opened, selected)}/boxes",
        "models": [model.name for model in visitor.taught.models],
        "caption": selected and answers[selected - 1].understood_as,
    }


def _table(rows: Sequence[dict[str, Any]]) -> dict[str, Any] | None:
    if not rows:
        return None
    names = [name for name in rows[0] if any(row[name] is not None for row in rows)]

    def cell(name: str, value: Any) -> Any:
        return round(value, _DIGITS.get(name, 2)) if isinstance(value, float) else value

    return {"headers": names, "data": [[cell(name, row[name]) for name in names] for row in rows]}


def _calls(opened: OpenImage, answer: Answer, rows: Sequence[dict[str, Any]]) -> dict[str, Any]:
    """The findings without their ids and tables, which can run to megabytes."""
    return {
        "question": answer.question,
        "plan": answer.plan and answer.plan.model_dump(mode="json", exclude_defaults=True),
        "trace": opened.chat.trace(answer),
        "findings": [
            {"name": one.name, "value": one.value, "unit": one.unit, "boxes": len(one.ids)}
            for one in answer.findings
        ],
        "layers": answer.provenance["layers"],
        "first_detections": rows[:_ROWS_AS_JSON] if answer.provenance["layers"] else [],
    }
