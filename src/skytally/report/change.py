"""The report's section on what changed since the earlier image."""

from __future__ import annotations

from collections.abc import Iterator

from skytally.domain.answer import Answer, Finding, Value
from skytally.domain.change import GONE, NEW, NEWLY_DEAD, UNCERTAIN
from skytally.domain.plan import Query, Selection
from skytally.project.evidence import Evidence
from skytally.report.change_pictures import change_pictures
from skytally.report.classes import by_place
from skytally.report.content import (
    Block,
    Card,
    Cards,
    Heading,
    Text,
    signed,
    table_of,
    titled,
    written,
)
from skytally.report.figures import Figures, found, title_of

_STATUSES = (GONE, NEW, NEWLY_DEAD, UNCERTAIN)
_ON_BOTH_DATES = {
    "count": "Count",
    "density": "Density",
    "cover": "Canopy cover",
    "mean diameter": "Mean crown diameter",
}


def change_section(figures: Figures) -> Iterator[Block]:
    project = figures.chat.project
    if project.earlier is None or project.compared is None:
        return
    yield Heading(f"Change since {project.earlier.scene.name}")
    labels = project.compared.classes().compared_for(figures.labels)
    asked = (Query(measure="change", subject=_of(label).but(date="either")) for label in labels)
    answers = [figures.ask(query, explain=True) for query in asked]
    for label, answer in zip(labels, answers, strict=True):
        if answer:
            yield from [Heading(title_of(label), 3)] * (len(labels) > 1)
            yield from _of_class(figures, label, answer)
    if not any(answers):
        yield Text("The two dates could not be compared. The limits below say why.")


def _of(label: str) -> Selection:
    return Selection(labels=(label,))


def _of_class(figures: Figures, label: str, answer: Answer) -> Iterator[Block]:
    known = {
        one.name.removeprefix(f"{label} "): one for one in answer.findings if one.value is not None
    }
    statuses = [status for status in _STATUSES if status in known]
    figures.used.add("followed" if statuses else "moving")
    figures.earlier_layers[label] = answer.provenance["layers"][label]["change"]["layer"]
    if statuses:
        yield Cards(tuple(_card(status, known[status]) for status in statuses))
    yield Text(figures.plain(answer.text.rpartition("\n- ")[2].partition("\n")[2].strip()))
    dated = {
        title: _on_both_dates(figures, label, name, known)
        for name, title in _ON_BOTH_DATES.items()
        if f"{name} before" in known and f"{name} now" in known
    }
    columns: dict[str, list[Value]] = {
        title_of(label): [titled(title, now.unit) for title, (_, now) in dated.items()],
        "Before": [written(before.value) for before, _ in dated.values()],
        "Now": [written(now.value) for _, now in dated.values()],
        "Difference": [_difference(before, now) for before, now in dated.values()],
    }
    yield table_of(columns)
    subjects = {"Before": _of(label).but(date="before"), "Now": _of(label).but(date="now")}
    subjects |= {status.capitalize(): _of(label).but(status=status) for status in statuses}
    yield from by_place(figures, {title: Query(subject=one) for title, one in subjects.items()})
    yield from change_pictures(figures, Evidence(figures.chat, answer))


def _card(status: str, finding: Finding) -> Card:
    note = "Not counted as changed" * (status == UNCERTAIN)
    return Card(status.capitalize(), written(finding.value), note=note)


def _difference(before: Finding, now: Finding) -> str:
    """To the decimals of the figures beside it."""
    assert isinstance(before.value, int | float)
    assert isinstance(now.value, int | float)
    decimals = len(written(now.value).partition(".")[2])
    return signed(round(now.value, decimals) - round(before.value, decimals), decimals)


def _on_both_dates(
    figures: Figures, label: str, name: str, known: dict[str, Finding]
) -> tuple[Finding, Finding]:
    """The measure of change takes no unit, so a figure in US units is asked for by itself."""
    before, now = known[f"{name} before"], known[f"{name} now"]
    in_us_units = {
        "density": Query(measure="density", unit=figures.land_unit),
        "mean diameter": Query(measure="statistic", unit=figures.length_unit),
    }
    if not (figures.land_unit and (query := in_us_units.get(name))):
        return before, now
    first, second = (
        found(figures.ask(query.but(subject=_of(label).but(date=date))))
        for date in ("before", "now")
    )
    return (first, second) if first and second else (before, now)
