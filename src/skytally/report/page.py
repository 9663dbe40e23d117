"""Asks the report's questions and fills its page, which escapes every value and loads nothing."""

from __future__ import annotations

import base64
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path
from typing import Any

import jinja2
import shapely
from PIL import Image

from skytally.domain.answer import Answer, Finding, Value
from skytally.domain.classes import TREE, object_class, plural
from skytally.domain.events import Report
from skytally.domain.plan import Query, Selection
from skytally.domain.scene import Zone
from skytally.errors import SkytallyError, WeightsUnavailableError
from skytally.formats.files import check_destination, replacing
from skytally.formats.picture import as_jpeg, draw_picture
from skytally.geometry.regions import Regions
from skytally.measures.base.inventory import Inventory
from skytally.measures.base.wording import sentence
from skytally.measures.queries.caveats import north_notes
from skytally.measures.queries.evaluation import charts_of
from skytally.measures.queries.provisos import provisos
from skytally.measures.queries.zone_notes import seen_note
from skytally.project.chat import Chat
from skytally.project.evidence import Evidence
from skytally.project.outdated import change_note
from skytally.report.change import ClassChange, change_of
from skytally.report.details import ReportDetails
from skytally.version import VERSION

SUFFIXES = (".html", ".htm")
_TITLES = {
    "count": "Count",
    "density": "Density",
    "cover": "Canopy cover",
    "diameter": "Mean crown diameter",
    "dead share": "Dead share",
}
_DEAD = Selection(health="dead")


def write_report(
    chat: Chat,
    path: Path,
    classes: Sequence[str] = (),
    report: Report = lambda _: None,
    reworded: Callable[[str], str] = str,
    *,
    details: ReportDetails = ReportDetails(),  # noqa: B008 - it is frozen
) -> None:
    """``reworded`` puts an answer or a limit in the terms of the front end that asks."""
    check_destination(path, SUFFIXES, chat.project.inputs)
    figures = gather(chat, classes, report)
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).parent),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(
        figure=_figure, reworded=reworded, place_table=_place_table, jpeg=_as_address
    )
    answers = [answer for own in figures.classes for answer in own.answers.values()]
    answers += filter(None, (own.corrected_by_place for own in figures.classes))
    answers += [change.answer for change in figures.changes]
    caveats = [caveat for answer in answers for caveat in answer.caveats]
    caveats += north_notes(chat.project.scene) if figures.places == "quadrant" else []
    layers, overview = figures.overview.provenance["layers"], Evidence(chat, figures.overview)
    page = environment.get_template("report.html").render(
        scene=overview.scene,
        today=date.today(),
        version=VERSION,
        map=_map(overview, chat.project.zones),
        classes=[_section(own) for own in figures.classes],
        earlier=chat.project.earlier and chat.project.earlier.scene,
        changes=figures.changes,
        places=figures.places,
        history=[(one, change_note(chat, one, layers)) for one in chat.history],
        layers=layers,
        points=set(overview.boxes.labels[overview.boxes.is_point].tolist()),
        crowns=any("diameter" in own.answers for own in figures.classes),
        masked=any(chat.corrected_layer(own.label).canopy for own in figures.classes),
        health=any("dead share" in own.answers for own in figures.classes),
        limits=list(dict.fromkeys([*figures.unknown, *chat.project.warnings, *caveats])),
    )
    with replacing(path) as scratch:
        scratch.write_text(page, encoding="utf-8", errors="replace")


def _section(own: ClassFigures) -> dict[str, Any]:
    columns, rows = _place_table({_TITLES[topic]: one for topic, one in own.by_place.items()})
    histogram = own.answers.get("histogram")
    charts = charts_of(histogram) if histogram and own.answers["count"].value else []
    split = own.corrected_by_place
    return {
        "label": own.label,
        "title": sentence(plural(own.label)).removesuffix("."),
        "corrected": own.answers.get("corrected count"),
        "corrected_density": own.finding("corrected density"),
        "corrected_rows": {row["group"]: row for row in split.findings[0].table} if split else {},
        "raw": own.finding("count", "raw count") or own.finding("count"),
        "by_hand": own.finding("count", "raw count") is not None,
        "totals": [(title, found) for t, title in _TITLES.items() if (found := own.finding(t))],
        "pattern": own.finding("pattern"),
        "ratio": own.finding("pattern", "Clark-Evans R"),
        "p": own.finding("pattern", "p"),
        "charts": [_embedded(chart.to_png(), "png") for chart in charts],
        "columns": columns,
        "rows": rows,
    }


def _place_table(by_title: dict[str, Finding]) -> tuple[list[str], list[Any]]:
    """The headings; and each place's name, how much of it is seen, and its figures."""
    tables = [finding.table for finding in by_title.values()]
    values = [{row["group"]: row["value"] for row in table} for table in tables]
    return [_heading(*column) for column in by_title.items()], [
        (row["group"], seen_note(row), [column.get(row["group"]) for column in values])
        for row in (tables[0] if tables else ())
    ]


def _heading(title: str, finding: Finding) -> str:
    return f"{title} ({finding.unit})" if finding.unit else title


def _figure(value: Value) -> str:
    if not isinstance(value, int | float):
        return "none" if value is None else value
    return f"{value:,.0f}" if isinstance(value, int) or abs(value) >= 100 else f"{value:.1f}"


def _map(overview: Evidence, zones: Sequence[Zone]) -> str:
    areas = [zone.shape for zone in zones if zone.shape.area]
    outlines = shapely.GeometryCollection(
        [part for area in areas for part in shapely.get_parts(area)]
    )
    picture = draw_picture(
        overview.image, overview.highlighted, overview.scene.name, outline=outlines
    )
    return _as_address(picture)


def _as_address(picture: Image.Image) -> str:
    return _embedded(as_jpeg(picture), "jpeg")


def _embedded(content: bytes, kind: str) -> str:
    return f"data:image/{kind};base64,{base64.b64encode(content).decode()}"


@dataclass
class ClassFigures:
    """Answers by topic. A topic that the image cannot support, such as density, is absent."""

    label: str
    answers: dict[str, Answer] = field(default_factory=dict)
    by_place: dict[str, Finding] = field(default_factory=dict)
    corrected_by_place: Answer | None = None
    unknown: list[str] = field(default_factory=list)

    def finding(self, topic: str, name: str | None = None) -> Finding | None:
        """The topic's headline, or another of its findings; None if it has no value."""
        findings = self.answers[topic].findings if topic in self.answers else ()
        wanted = (f for f in findings if name in (None, f.name))
        found = next(wanted, None)
        return found if found and found.value is not None else None


@dataclass
class ReportFigures:
    classes: list[ClassFigures]
    overview: Answer
    places: str
    """``zone`` or ``quadrant``."""
    unknown: list[str]
    """Why a class or a topic is missing."""
    changes: list[ClassChange]


def gather(chat: Chat, classes: Sequence[str], report: Report) -> ReportFigures:
    """With no classes named: the user's own, else trees, and any that were asked about."""
    labels = [one for name in classes for one in chat.project.labels_for(name)]
    places = "zone" if any(zone.shape.area for zone in chat.project.zones) else "quadrant"
    found, unknown = [], []
    for label in dict.fromkeys(labels or _usual_labels(chat)):
        try:
            chat.corrected_layer(label, report=report)
        except WeightsUnavailableError as error:
            unknown.append(str(error))
            continue
        found.append(_class_figures(chat, label, places, report))
        unknown += found[-1].unknown
        if object_class(label).has_health and "dead share" not in found[-1].answers:
            unknown.append(
                f"The {plural(label)} were not classed as alive or dead, so that is unknown."
            )
    if not found:
        raise SkytallyError(f"There is nothing to report. {' '.join(unknown)}".strip())
    everything = [Query(subject=Selection(labels=tuple(figures.label for figures in found)))]
    if any("dead share" in figures.answers for figures in found):
        everything.append(Query(subject=_DEAD.but(labels=(TREE,))))  # so the map shows health
    dates, counted = chat.project.compared, [figures.label for figures in found]
    dated = dates.classes().compared_for(counted) if dates else ()
    compared = [change_of(chat, label, places, report) for label in dated]
    unknown += [why for why in compared if isinstance(why, str)]
    changes = [one for one in compared if isinstance(one, ClassChange)]
    return ReportFigures(found, chat.compute(everything, report), places, unknown, changes)


def _usual_labels(chat: Chat) -> list[str]:
    project = chat.project
    trees = [TREE] * (project.source.detects and not project.chosen_labels)
    asked = [label for answer in chat.history for label in answer.provenance["layers"]]
    labels = [*trees, *project.classes.given, *(one for one in asked if one in project.labels)]
    return sorted(labels, key=lambda label: label != TREE)


def _add_corrected(chat: Chat, figures: ClassFigures, count: Query, places: str) -> None:
    for query in (count, count.but(measure="density")):
        answer, topic = chat.compute([query]), f"corrected {query.measure}"
        if answer.findings and answer.findings[0].name == topic:
            figures.answers[topic] = answer
    split = chat.compute([count.but(by=places)])
    if split.findings and split.findings[0].name == "corrected breakdown":
        figures.corrected_by_place = split


def _class_figures(chat: Chat, label: str, places: str, report: Report) -> ClassFigures:
    count = Query(subject=Selection(labels=(label,)))
    topics = {"count": count, "density": count.but(measure="density")}
    kind = object_class(label)
    if kind.has_crown:
        topics |= {"cover": count.but(measure="cover"), "diameter": count.but(measure="statistic")}
    if kind.has_health:
        topics["dead share"] = count.but(measure="share", part=_DEAD)
    figures = ClassFigures(label)
    for topic, query in topics.items():
        if (answer := chat.compute([query], report)).status == "answered":
            figures.answers[topic] = answer
            if (split := chat.compute([query.but(by=places)])).status == "answered":
                figures.by_place[topic] = split.findings[0]
        elif topic == "diameter":
            figures.unknown.append(answer.text)
    layer = chat.corrected_layer(label, "dead share" in figures.answers)
    inventory = Inventory(Regions(chat.image_now().scene, chat.project.zones), {label: layer})
    asked = [*topics.values(), count.but(by=places)]
    figures.unknown += filter(None, [provisos(inventory, asked)])
    if "check" in figures.answers["count"].provenance["layers"][label]:
        _add_corrected(chat, figures, count.but(basis="checked"), places)
    for measure in ("pattern", "histogram") if kind.has_crown else ("pattern",):
        if (answer := chat.compute([count.but(measure=measure)])).status == "answered":
            figures.answers[measure] = answer
    return figures
