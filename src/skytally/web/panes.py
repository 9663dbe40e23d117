"""The markup of each part of the page. Every value in it is escaped, so text stays text."""

from __future__ import annotations

import json
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from skytally.domain.answer import Answer
from skytally.domain.classes import HOW_TO_TEACH, TREE, plural
from skytally.domain.planting import BLOCK, PLACE, ROW
from skytally.formats.annotations.layouts.gis import SeveralLayersError
from skytally.measures.base.findings import LISTED
from skytally.measures.base.wording import figure, listed, number
from skytally.measures.queries.evaluation import charts_of
from skytally.measures.queries.tables import TABLE, tables_of
from skytally.project.evidence import Evidence
from skytally.project.outdated import changes_since
from skytally.sources.imported import ImportedBoxes
from skytally.store.conversations import Conversations, Listed
from skytally.turn.needs import named_labels
from skytally.web.changes import changes_page
from skytally.web.downloads import PICTURE, TABLE_FILES, downloads_for
from skytally.web.jobs import Job
from skytally.web.map_boxes import table_rows
from skytally.web.messages import explained, for_page
from skytally.web.model_rows import model_rows
from skytally.web.open_image import OpenImage, zone_fields
from skytally.web.reports import LONGEST_DETAIL, UNIT_NAMES
from skytally.web.samples import (
    OFFERED,
    STAND_QUESTION,
    animal_named,
    change_questions,
    example_questions,
    inventory_questions,
    sample_named,
)
from skytally.web.site import Site
from skytally.web.tables import is_stand_table, shown_tables, stand_units, table_turn
from skytally.web.teaching import count_question
from skytally.web.uploads import MOST_FILES
from skytally.web.visitor import Visitor

_EXAMPLES_AT_FIRST, _EXAMPLES_LATER = 6, 2
_ZONES_LISTED = 6
"""Any other is chosen on the map."""
_CHECKED_FOR_CHANGES = 30
_ROWS_AS_JSON = 20
_WHOLE = (ROW, BLOCK, PLACE)
_DIGITS = {"score": 3, "x": 1, "y": 1, "map_x": 7, "map_y": 7}


class Panes:
    def __init__(self, site: Site) -> None:
        self._site = site
        self._templates = Environment(
            loader=PackageLoader("skytally.web"),
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
        )
        self._templates.filters.update(
            number=number, plural=plural, for_page=for_page, charts=charts_of, time_left=_time_left
        )
        self._templates.filters.update(
            listed=listed, animal=animal_named, count_question=count_question
        )
        self._templates.filters.update(tables_of=tables_of, figure=figure, prose=_prose)
        self._templates.tests.update(teachable=_teachable, served=site.serves)
        self._templates.tests.update(
            taught_sample=lambda name: any(s.marks for s in OFFERED if s.file == name)
        )
        self._templates.filters.update(stem=lambda name: Path(name).stem, stand_units=stand_units)
        self._templates.globals.update(site=site, picture=PICTURE, table_files=TABLE_FILES)
        self._templates.globals.update(unit_names=UNIT_NAMES, longest=LONGEST_DETAIL)

    def frame(self) -> str:
        """The page before any visitor's record is drawn in it."""
        return self._render("page", most_files=MOST_FILES)

    def of(self, visitor: Visitor, opened: OpenImage | None) -> dict[str, str]:
        """By the id of the element that holds each."""
        shown, record = opened.shown_turn if opened else None, visitor.state.record
        shared = {
            "state": visitor.state,
            "record": record,
            "opened": opened,
            "shown": shown,
            "models": visitor.taught.models,
            "settings": self._site.settings_for(visitor.state, record),
            "problem": visitor.problem and explained(visitor.problem, self._site.settings.home),
        }
        tabled = table_turn(opened) if opened else None
        outdated = _outdated(visitor, opened, [shown, tabled]) if opened else {}
        own: dict[str, dict[str, Any]] = {
            "intake": {"samples": OFFERED, "earlier": _earlier(opened), "layers": _layers(visitor)},
            "facts": _places(opened) if opened else {},
            "transcript": {"outdated": outdated},
            "tables": {"turn": tabled, "outdated": outdated},
            "examples": {"questions": self.examples(opened) if opened else []},
            "gallery": {},
            "results": _results(opened) if opened else {},
            "settings": {"in_use": model_rows(self._site, opened) if opened else []},
        }
        return {name: self._render(name, **shared, **values) for name, values in own.items()}

    def live(self, jobs: Sequence[Job]) -> str:
        return self._render("live", jobs=jobs)

    def rows(self, opened: OpenImage, answer: Answer) -> str:
        """An answer's boxes and tool calls, which are fetched only when they are looked at."""
        rows = table_rows(Evidence(opened.chat, answer))
        names = (
            [name for name in rows[0] if any(row[name] is not None for row in rows)] if rows else []
        )
        calls = json.dumps(_calls(opened, answer, rows), indent=1, ensure_ascii=False)
        return self._render(
            "rows", names=names, rows=rows, digits=_DIGITS, whole=_WHOLE, calls=calls
        )

    def tables(self, answer: Answer) -> str:
        return self._render("table_rows", tables=shown_tables(answer))

    def zone_fields(self, opened: OpenImage) -> str:
        project = opened.project
        return self._render("zone_fields", fields=zone_fields(project), settings=project.settings)

    def changes(self, opened: OpenImage, status: str, page: int) -> str:
        return self._render("changes", **changes_page(opened, status, page))

    def examples(self, opened: OpenImage) -> list[str]:
        project, record = opened.project, opened.record
        labels, health, sizes = project.source.labels, project.settings.health is not False, True
        if not isinstance(source := project.source, ImportedBoxes):
            labels = tuple(x for x in labels if self._site.has_model(project.settings, x))
        else:
            trees = source.given.boxes[source.given.boxes.labels == TREE]
            health, sizes = trees.assessed, not trees.is_point.any()
        image = record.image
        if image.kind == "sample" and source.detects and (sample := sample_named(image.name)):
            labels = (sample.shows,)
        own = [label for label in project.chosen_labels if label in (*record.taught, *labels)]
        likeliest = list(dict.fromkeys([*own, *sorted(labels, key=lambda label: label != TREE)]))
        if record.draft.classes or any(map(_teachable, opened.answers[-1:])):  # it is for animals
            likeliest = [label for label in likeliest if label != TREE]
        here = opened.here
        asked = {
            answer.question
            for answer in opened.answers
            if "this area" not in answer.question or str(here) in answer.understood_as
        }
        if any(map(stand_units, opened.answers)):
            asked.add(STAND_QUESTION)
        fitting = example_questions(
            opened.scene, likeliest, health, sizes, project.zones, here is not None
        )
        if likeliest[:1] == [TREE] and opened.scene.ground:
            fitting[1:1] = inventory_questions(opened.has_heights, opened.file_zones)
        if project.earlier is not None and likeliest:
            fitting = [*change_questions(likeliest[0], health, sizes), *fitting]
        fresh = [text for text in fitting if text not in asked]
        most = _EXAMPLES_LATER if opened.answers else _EXAMPLES_AT_FIRST
        return fresh[:most]

    def _render(self, name: str, **values: Any) -> str:
        markup = self._templates.get_template(f"{name}.html").render(values)
        # Half a surrogate pair, which a question can hold, cannot be sent.
        return markup.encode(errors="replace").decode().strip()


def _places(opened: OpenImage) -> dict[str, Any]:
    drawn, here = [area.name for area in opened.record.areas], opened.here
    plots = {zone.name for zone in opened.file_zones if zone.plot}
    zones = [x for x in opened.places if x not in drawn and (x not in plots or x == here)]
    if len(set(zones) - plots) > _ZONES_LISTED:
        zones = [name for name in zones if name == here]
    return {"zones": zones, "drawn": drawn, "plots": len(plots)}


def _results(opened: OpenImage) -> dict[str, Any]:
    count, noun = 0, "box"
    if turn := opened.shown_turn:
        answer = opened.answers[turn - 1]
        count = len(answer.highlight.ids)
        noun = " or ".join(answer.provenance.get("derived", ())).lower() or noun
        if any("change" in layer for layer in answer.provenance["layers"].values()):
            count = len(Evidence(opened.chat, answer).highlighted)  # a tree's two boxes are one
    return {"files": downloads_for(opened.scene), "listed": LISTED, "count": count, "noun": noun}


def _layers(visitor: Visitor) -> Sequence[str]:
    """Of a file of boxes that has several to choose from."""
    if isinstance(visitor.problem, SeveralLayersError):
        return visitor.problem.layers
    record = visitor.state.record
    source = record and (record.unchosen or record.detections)
    return source.layers if source else ()


def _earlier(opened: OpenImage | None) -> list[Listed]:
    if opened is None:
        return []
    return Conversations(opened.project.database).listed(opened.record.earlier)


def _outdated(visitor: Visitor, opened: OpenImage, on_show: Sequence[int | None]) -> dict[int, str]:
    """By turn: what has changed since the latest answers, and those on show, were given."""
    answers = dict(enumerate(opened.answers, 1))
    turns = {*list(answers)[-_CHECKED_FOR_CHANGES:], *filter(None, on_show)}
    changes = {turn: changes_since(opened.chat, answers[turn], {}) for turn in turns}
    for turn in turns:
        if visitor.detects_otherwise(opened, turn):
            changes[turn].append("model or its settings")
    return {turn: listed(changed) for turn, changed in changes.items() if changed}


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
        "first_detections": rows[:_ROWS_AS_JSON],
    }


def _teachable(answer: Answer) -> bool:
    """Whether it lacked a model for an animal, or had only marks."""
    layers = answer.provenance["layers"]
    asked = named_labels(answer.plan) if answer.plan and answer.status == "declined" else set()
    by_hand = [label for label in layers if layers[label]["source"] == "marks"]
    return HOW_TO_TEACH in answer.text or bool({*(asked - set(layers)), *by_hand} - {TREE})


def _prose(answer: Answer, offering: bool) -> str:
    """Its text, without the list that the page shows as buttons or as a table."""
    if offering:
        return answer.text.partition("\n1. ")[0]
    if answer.findings and answer.findings[0].name == TABLE:
        return re.sub(r"(\n- .*)+", "", answer.text, count=1)
    if is_stand_table(answer):  # its last line is for the whole
        return re.sub(r"(\n- .*)*\n- ", "\n", answer.text, count=1)
    return answer.text


def _time_left(seconds: float) -> str:
    if seconds < 90:
        return f"about {max(1, round(seconds))} s left"
    return f"about {seconds / 60:,.0f} min left"
