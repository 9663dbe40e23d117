"""The markup of each part of the page. Every value in it is escaped, so text stays text."""

from __future__ import annotations

import re
from pathlib import Path
from typing import Any, NamedTuple

from jinja2 import Environment, PackageLoader, StrictUndefined

from skytally.detection.deepforest.choices import HEALTH
from skytally.domain.answer import Answer
from skytally.domain.classes import HOW_TO_TEACH, TREE, plural
from skytally.domain.provenance import ModelProvenance
from skytally.llm.protocols import ROLES
from skytally.measures.base.findings import LISTED
from skytally.measures.base.wording import figure, listed, number
from skytally.measures.queries.evaluation import charts_of
from skytally.measures.queries.tables import TABLE, table_of
from skytally.sources.imported import ImportedBoxes
from skytally.turn.needs import named_labels
from skytally.web.downloads import PICTURE, TABLE_FILE, downloads_for
from skytally.web.jobs import Job
from skytally.web.messages import for_page
from skytally.web.samples import OFFERED, animal_named, example_questions, sample_named
from skytally.web.site import Site
from skytally.web.teaching import count_question
from skytally.web.visitor import OpenImage, Visitor

_EXAMPLES_AT_FIRST, _EXAMPLES_LATER = 6, 2
_ZONES_LISTED = 6
"""Any other is chosen on the map."""


def turn_url(opened: OpenImage, turn: int) -> str:
    return f"/_/turns/{opened.chat.conversation.id}/{turn}"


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
        self._templates.filters.update(table_of=table_of, figure=figure, prose=_prose)
        self._templates.tests.update(teachable=_teachable)
        self._templates.globals.update(
            turn_url=turn_url, site=site, picture=PICTURE, table_file=TABLE_FILE
        )

    def fixed(self, name: str) -> str:
        return self._render(name)

    def intake(self, visitor: Visitor) -> str:
        settings = self._site.settings_for(visitor.state)
        cards = [(sample, self._site.has_model(settings, sample.shows)) for sample in OFFERED]
        models = visitor.taught.models
        return self._render("intake", opened=visitor.opened, samples=cards, models=models)

    def facts(self, opened: OpenImage | None) -> str:
        warnings = opened.project.warnings if opened else []
        if opened and opened.scene is not opened.project.scene:  # the chat gave the scale
            warnings = [text for text in warnings if "--gsd" not in text]
        drawn = [area.name for area in opened.state.areas] if opened else []
        zones = [name for name in opened.places if name not in drawn] if opened else []
        if opened and len(zones) > _ZONES_LISTED:
            zones = [name for name in [opened.here] if name in zones]
        return self._render("facts", opened=opened, warnings=warnings, zones=zones, drawn=drawn)

    def transcript(self, visitor: Visitor, selected: int | None) -> str:
        opened, models = visitor.opened, visitor.taught.models
        return self._render("transcript", opened=opened, selected=selected, models=models)

    def live(self, visitor: Visitor, job: Job | None) -> str:
        return self._render("live", job=job, waiting=visitor.jobs.questions_waiting)

    def examples(self, visitor: Visitor) -> str:
        if (opened := visitor.opened) is None:
            return ""
        project, state = opened.project, opened.state
        labels, health, sizes = project.source.labels, project.settings.health is not False, True
        if not isinstance(source := project.source, ImportedBoxes):
            labels = tuple(x for x in labels if self._site.has_model(project.settings, x))
        else:
            trees = source.given.boxes[source.given.boxes.labels == TREE]
            health, sizes = trees.assessed, not trees.is_point.any()
        image = state.sources["image"]
        if image.kind == "sample" and source.detects and (sample := sample_named(image.name)):
            labels = tuple(label for label in labels if label == sample.shows)
        own = [label for label in project.chosen_labels if label in (*state.taught, *labels)]
        likeliest = list(dict.fromkeys([*own, *sorted(labels, key=lambda label: label != TREE)]))
        here = opened.here
        asked = {
            answer.question
            for answer in opened.answers
            if "this area" not in answer.question or str(here) in answer.understood_as
        }
        fitting = example_questions(
            opened.scene, likeliest, health, sizes, project.zones, here is not None
        )
        fresh = [text for text in fitting if text not in asked]
        most = _EXAMPLES_LATER if opened.answers else _EXAMPLES_AT_FIRST
        return self._render("examples", questions=fresh[:most])

    def gallery(self, opened: OpenImage | None) -> str:
        return self._render("gallery", opened=opened)

    def downloads(self, opened: OpenImage | None, selected: int | None) -> str:
        if opened is None or selected is None:
            return self._render("downloads", answer=None)
        scene = opened.project.scene
        return self._render(
            "downloads",
            answer=opened.answers[selected - 1],
            url=turn_url(opened, selected),
            stem=f"{Path(scene.name).stem}-{selected}",
            files=downloads_for(scene),
            scene=scene,
            listed=LISTED,
        )

    def models(self, visitor: Visitor) -> str:
        opened, job = visitor.opened, visitor.jobs.current
        models = model_rows(self._site, opened) if opened else []
        return self._render("models", models=models, progress=job and job.progress)

    def _render(self, name: str, **values: Any) -> str:
        markup = self._templates.get_template(f"{name}.html").render(values)
        # Half a surrogate pair, which a question can hold, cannot be sent.
        return markup.encode(errors="replace").decode().strip()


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
    return answer.text


def _time_left(seconds: float) -> str:
    if seconds < 90:
        return f"about {max(1, round(seconds))} s left"
    return f"about {seconds / 60:,.0f} min left"


class ModelRow(NamedTuple):
    role: str
    name: str
    state: str


def model_rows(site: Site, opened: OpenImage) -> list[ModelRow]:
    if opened.state.detections is not None:
        rows = [ModelRow("Boxes", opened.state.detections.name, "imported; no detector runs")]
    else:
        rows = _detectors(site, opened)
    rows += [ModelRow(label, "taught by you", "on this machine") for label in opened.state.taught]
    pool = opened.project.models.pool
    rows += [ModelRow(role, pool.name(role) or "none", str(pool.state(role))) for role in ROLES]
    return rows


def _detectors(site: Site, opened: OpenImage) -> list[ModelRow]:
    settings = opened.project.settings
    catalogue = site.catalogue(settings)
    layers = opened.answers[-1].provenance["layers"] if opened.answers else {}
    used: dict[str, ModelProvenance] = {}
    for label, layer in layers.items():
        if layer["source"] == "detector":
            used |= {label: layer, HEALTH: layer["health"]} if "health" in layer else {label: layer}
    rows = []
    for label in (*(x for x in catalogue.labels if x not in opened.state.taught), HEALTH):
        if model := used.get(label):
            state = f"gave the last answer, in {model['precision']} on {model['device']}"
            rows.append(ModelRow(label, model["weights"], state))
        elif hub_id := catalogue.hub_id(label):
            state = (
                "downloaded" if catalogue.downloads.revision(hub_id) else "downloads at first use"
            )
            rows.append(ModelRow(label, hub_id, state))
        elif catalogue.has_source(label):
            name = "bundled" if settings.weights == "bundled" else "the server's choice"
            rows.append(ModelRow(label, name, "on this machine"))
        else:
            rows.append(ModelRow(label, "none", "not among the bundled weights"))
    return rows
