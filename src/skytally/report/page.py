"""Puts the report's sections in order, and saves them as a PDF or as one HTML page."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from datetime import date
from pathlib import Path

from skytally.domain.answer import Answer
from skytally.domain.classes import object_class
from skytally.domain.events import Progress, Report
from skytally.domain.plan import Query, Selection
from skytally.errors import SkytallyError
from skytally.formats.exports.tables import SUFFIXES as TABLE_SUFFIXES
from skytally.formats.files import check_destination, replacing
from skytally.measures.base.wording import figure
from skytally.project.chat import Chat
from skytally.project.evidence import Evidence
from skytally.project.outdated import change_note
from skytally.report import stands
from skytally.report.change import change_section
from skytally.report.checked import checked_totals
from skytally.report.classes import animal_figures
from skytally.report.content import Block, Document, Exchange, Heading
from skytally.report.details import ReportDetails
from skytally.report.figures import Figures, found, title_of
from skytally.report.gaps import gap_section
from skytally.report.limits import limit_section
from skytally.report.maps import overview
from skytally.report.method import method_section, reference_section, resolution
from skytally.report.plantation import plantation_section
from skytally.report.plots import plot_section, plots_of
from skytally.report.web_page import as_html

SUFFIXES = (".pdf", ".html", ".htm")


def write_report(
    chat: Chat,
    path: Path,
    classes: Sequence[str] = (),
    report: Report = lambda _: None,
    *,
    details: ReportDetails = ReportDetails(),  # noqa: B008 - it is frozen
    table: Path | None = None,
) -> None:
    """``table`` is a CSV or Excel file for the report's stand table."""
    check_destination(path, SUFFIXES, chat.project.inputs)
    if table is not None:
        check_destination(table, TABLE_SUFFIXES, chat.project.inputs)
    figures = Figures(chat, report, details.units == "us")
    figures.cover(classes)
    by_stand = stands.stand_table(figures, figures.trees) if figures.trees.labels else None
    if table is not None:
        saved = by_stand or stands.stand_table(figures, Selection(labels=tuple(figures.labels)))
        if saved is None:
            raise SkytallyError(f"There is no stand table to save. {figures.unknown[-1]}")
    document = _document(figures, details, tuple(_blocks(figures, by_stand)))
    report(Progress("wording", "Laying out the report"))
    if path.suffix.lower() == ".pdf":
        from skytally.report.pdf import as_pdf

        content = as_pdf(document)
    else:
        content = as_html(document)
    with replacing(path) as scratch:
        scratch.write_bytes(content)
        if table is not None and saved is not None:
            Evidence(chat, saved).export_table(table)


def _blocks(figures: Figures, by_stand: Answer | None) -> Iterator[Block]:
    animals = [label for label in figures.labels if not object_class(label).has_crown]
    # First, since the tables carry the map's numbers where the stands' names find no room on it.
    site_map = overview(figures, by_stand, animals)
    plots = plots_of(figures)
    if by_stand:
        yield stands.headlines(figures, by_stand)
    yield from checked_totals(figures, plots)
    if by_stand:
        yield from stands.stand_section(figures, by_stand)
        yield site_map
        yield from stands.size_section(figures, by_stand)
        yield from stands.species_section(figures)
        yield from plot_section(figures, plots) if plots else ()
        yield from plantation_section(figures)
        yield from gap_section(figures, by_stand)
        yield from stands.spread_section(figures)
        yield from change_section(figures)
    for label in animals:
        yield Heading(title_of(label))
        yield from animal_figures(figures, label)
    if not by_stand:
        yield site_map
        yield from plot_section(figures, plots) if plots else ()
        yield from change_section(figures)
    yield from _conversation(figures)
    yield from method_section(figures)
    yield from limit_section(figures)
    yield from reference_section(figures)


def _conversation(figures: Figures) -> Iterator[Block]:
    """Answers are quoted in the units in which they were asked for, and none that asks back."""
    chat = figures.chat
    answers = [answer for answer in chat.history if answer.status != "clarify"]
    yield from [Heading("Questions asked")] * bool(answers)
    for answer in answers:
        change = change_note(chat, answer, figures.layers)
        yield Exchange(
            answer.question,
            figures.plain(answer.text, convert=False) or "This could not be answered.",
            figures.plain(answer.understood_as, convert=False) if answer.findings else "",
            f"This earlier answer may not match the figures above. {change}" if change else "",
        )


def _document(figures: Figures, details: ReportDetails, blocks: tuple[Block, ...]) -> Document:
    scene, today = figures.scene, date.today()
    kind = "Forest inventory" if figures.trees.labels else "Aerial survey"
    title, client, author, day = (
        " ".join(text.split())
        for text in (details.title, details.client, details.author, details.date)
    )
    title, day = title or f"{kind} of {scene.name}", day or f"{today.day} {today:%B %Y}"
    imagery, area = f"{scene.name}, scale unknown", ""
    if scene.ground:
        imagery = f"{scene.name}, {resolution(scene, figures.us_units)}"
        ground = found(figures.ask(Query(measure="ground_area", unit=figures.land_unit)))
        area = figure(ground.value, ground.unit) if ground else ""
    particulars = {
        "Prepared for": client,
        "Prepared by": author,
        "Date": day,
        "Imagery": imagery,
        "Area imaged": area,
    }
    return Document(
        title,
        tuple((name, text) for name, text in particulars.items() if text),
        author,
        " · ".join(filter(None, [title, client, day])),
        figures.us_units,
        blocks,
    )
