"""Asks the report's questions."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field

from skytally.domain.answer import Answer, Finding
from skytally.domain.classes import TREE, object_class, plural
from skytally.domain.events import Report
from skytally.domain.plan import Query, Selection
from skytally.errors import SkytallyError, WeightsUnavailableError
from skytally.project.chat import Chat
from skytally.sources.imported import ImportedBoxes

_DEAD = Selection(health="dead")


@dataclass
class ClassFigures:
    """Answers by topic. A topic that the image cannot support, such as density, is absent."""

    label: str
    answers: dict[str, Answer] = field(default_factory=dict)
    by_place: dict[str, Finding] = field(default_factory=dict)
    corrected_by_place: Answer | None = None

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


def gather(chat: Chat, classes: Sequence[str], report: Report) -> ReportFigures:
    """With no classes named: those of an imported file, else trees and any asked about."""
    labels = [chat.project.label_for(name) for name in classes] or _usual_labels(chat)
    places = "zone" if any(zone.shape.area for zone in chat.project.zones) else "quadrant"
    found, unknown = [], []
    for label in dict.fromkeys(labels):
        try:
            chat.project.layer(label, report=report)
        except WeightsUnavailableError as error:
            unknown.append(str(error))
            continue
        found.append(_class_figures(chat, label, places, report))
        if object_class(label).has_health and "dead share" not in found[-1].answers:
            unknown.append(
                f"The {plural(label)} were not classed as alive or dead, so that is unknown."
            )
    if not found:
        raise SkytallyError(f"There is nothing to report. {' '.join(unknown)}".strip())
    everything = [Query(subject=Selection(labels=tuple(figures.label for figures in found)))]
    if any("dead share" in figures.answers for figures in found):
        everything.append(Query(subject=_DEAD.but(labels=(TREE,))))  # so the map shows health
    return ReportFigures(found, chat.compute(everything, report), places, unknown)


def _usual_labels(chat: Chat) -> list[str]:
    if isinstance(chat.project.source, ImportedBoxes):
        return sorted(chat.project.source.labels, key=lambda label: label != TREE)
    return [TREE, *(label for answer in chat.history for label in answer.provenance["layers"])]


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
    if "check" in figures.answers["count"].provenance["layers"][label]:
        _add_corrected(chat, figures, count.but(basis="checked"), places)
    for measure in ("pattern", "histogram") if kind.has_crown else ("pattern",):
        if (answer := chat.compute([count.but(measure=measure)])).status == "answered":
            figures.answers[measure] = answer
    return figures
