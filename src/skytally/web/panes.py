"""The markup of each part of the page. Every value in it is escaped, so text stays text."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from skytally.domain.classes import TREE
from skytally.measures.base.charts import charts_of
from skytally.measures.base.numbers import number
from skytally.measures.base.phrases import plural
from skytally.measures.count import LISTED
from skytally.web.downloads import PICTURE, downloads_for
from skytally.web.jobs import Job
from skytally.web.messages import for_page
from skytally.web.models import model_rows
from skytally.web.samples import OFFERED, example_questions, sample_named
from skytally.web.site import Site
from skytally.web.visitor import OpenImage, Visitor

_EXAMPLES_AT_FIRST, _EXAMPLES_LATER = 6, 2


def turn_url(sitting: OpenImage, turn: int) -> str:
    return f"/_/turns/{sitting.inquiry.conversation.id}/{turn}"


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
        self._templates.globals.update(turn_url=turn_url, site=site, picture=PICTURE)

    def fixed(self, name: str) -> str:
        return self._render(name)

    def intake(self, sitting: OpenImage | None) -> str:
        catalogue = self._site.catalogue(
            sitting.inquiry.settings if sitting else self._site.settings
        )
        cards = [(sample, catalogue.has_source(sample.shows)) for sample in OFFERED]
        return self._render("intake", sitting=sitting, samples=cards)

    def facts(self, sitting: OpenImage | None) -> str:
        warnings = sitting.inquiry.warnings if sitting else []
        if sitting and sitting.scene is not sitting.inquiry.scene:  # the chat gave the scale
            warnings = [text for text in warnings if "--gsd" not in text]
        return self._render("facts", sitting=sitting, warnings=warnings)

    def transcript(self, sitting: OpenImage | None, selected: int | None) -> str:
        return self._render("transcript", sitting=sitting, selected=selected)

    def live(self, desk: Visitor, job: Job | None) -> str:
        return self._render("live", job=job, waiting=desk.jobs.questions_waiting)

    def examples(self, desk: Visitor) -> str:
        if (sitting := desk.sitting) is None:
            return ""
        inquiry, state = sitting.inquiry, sitting.state
        labels, health = list(inquiry.source.labels), inquiry.settings.health is not False
        if state.detections is None:
            labels = list(filter(self._site.catalogue(inquiry.settings).has_source, labels))
        else:
            health = bool((inquiry.source.evidence(TREE, {}).health != "").any())
        image = state.sources["image"]
        sample = sample_named(image.name) if image.kind == "sample" else None
        labels.sort(key=lambda label: label != (sample.shows if sample else TREE))
        if sample and state.detections is None:
            labels = [label for label in labels if label == sample.shows]
        newest = state.areas[-1].name if state.areas else "this area"
        asked = {answer.question for answer in sitting.answers}
        fitting = example_questions(sitting.scene, labels, health, inquiry.zones, bool(state.areas))
        fresh = [text for text in fitting if text.replace("this area", newest) not in asked]
        most = _EXAMPLES_LATER if asked else _EXAMPLES_AT_FIRST
        return self._render("examples", questions=fresh[:most])

    def gallery(self, sitting: OpenImage | None) -> str:
        return self._render("gallery", sitting=sitting)

    def downloads(self, sitting: OpenImage | None, selected: int | None) -> str:
        if sitting is None or selected is None:
            return self._render("downloads", answer=None)
        scene = sitting.inquiry.scene
        return self._render(
            "downloads",
            answer=sitting.answers[selected - 1],
            url=turn_url(sitting, selected),
            stem=f"{Path(scene.name).stem}-{selected}",
            files=downloads_for(scene),
            scene=scene,
            listed=LISTED,
        )

    def models(self, desk: Visitor) -> str:
        sitting, job = desk.sitting, desk.jobs.current
        models = model_rows(self._site, sitting) if sitting else []
        return self._render("models", models=models, progress=job and job.progress)

    def _render(self, name: str, **values: Any) -> str:
        markup = self._templates.get_template(f"{name}.html").render(values)
        # Half a surrogate pair, which a question can hold, cannot be sent.
        return markup.encode(errors="replace").decode().strip()


def _time_left(seconds: float) -> str:
    if seconds < 90:
        return f"about {max(1, round(seconds))} s left"
    return f"about {seconds / 60:,.0f} min left"
