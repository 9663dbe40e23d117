"""Fills the report's template. Every value is escaped, and the page loads nothing."""

from __future__ import annotations

import base64
from collections.abc import Sequence
from datetime import date
from pathlib import Path
from typing import Any

import jinja2
import shapely

from skytally.domain.answer import Finding, Value
from skytally.domain.classes import CLASSES
from skytally.domain.events import Report
from skytally.domain.scene import Zone
from skytally.formats.files import check_destination, replacing
from skytally.formats.picture import as_jpeg, draw_picture
from skytally.measures.queries.evaluation import charts_of
from skytally.project.changes import change_note
from skytally.project.chat import Chat
from skytally.project.evidence import Evidence
from skytally.report.figures import ClassFigures, gather
from skytally.version import VERSION

SUFFIXES = (".html", ".htm")
_TITLES = {
    "count": "Count",
    "density": "Density",
    "cover": "Canopy cover",
    "diameter": "Mean crown diameter",
    "dead share": "Dead share",
}


def write_report(
    chat: Chat, path: Path, classes: Sequence[str] = (), report: Report = lambda _: None
) -> None:
    check_destination(path, SUFFIXES, chat.project.files.paths.values())
    figures = gather(chat, classes, report)
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).parent),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters["figure"] = _figure
    answers = [answer for own in figures.classes for answer in own.answers.values()]
    answers += filter(None, (own.corrected_by_place for own in figures.classes))
    caveats = [caveat for answer in answers for caveat in answer.caveats]
    layers, overview = figures.overview.provenance["layers"], Evidence(chat, figures.overview)
    page = environment.get_template("report.html").render(
        scene=overview.scene,
        today=date.today(),
        version=VERSION,
        map=_map(overview, chat.project.zones),
        classes=[_section(own) for own in figures.classes],
        places=figures.places,
        history=[(one, change_note(chat, one, layers)) for one in chat.history],
        layers=layers,
        limits=list(dict.fromkeys([*figures.unknown, *chat.project.warnings, *caveats])),
    )
    with replacing(path) as scratch:
        scratch.write_text(page, encoding="utf-8", errors="replace")


def _section(own: ClassFigures) -> dict[str, Any]:
    columns = [(_TITLES[topic], finding) for topic, finding in own.by_place.items()]
    values = [{row["group"]: row["value"] for row in finding.table} for _, finding in columns]
    histogram = own.answers.get("histogram")
    charts = charts_of(histogram) if histogram and own.answers["count"].value else []
    split = own.corrected_by_place
    return {
        "label": own.label,
        "title": CLASSES[own.label].plural.capitalize() if own.label in CLASSES else own.label,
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
        "columns": [_heading(title, finding) for title, finding in columns],
        "rows": [(name, [column.get(name) for column in values]) for name in (values or [{}])[0]],
    }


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
    return _embedded(as_jpeg(picture), "jpeg")


def _embedded(content: bytes, kind: str) -> str:
    return f"data:image/{kind};base64,{base64.b64encode(content).decode()}"
