"""A place at a glance: the main figures of each class."""

from __future__ import annotations

from dataclasses import replace

from skytally.domain.answer import Finding, Value
from skytally.domain.classes import DEAD, object_class, plural
from skytally.domain.plan import SCORE_BANDS, Query, Selection
from skytally.geometry.ruler import meets
from skytally.measures.base.charts import Chart, bars, columns_of
from skytally.measures.base.findings import ids_of
from skytally.measures.base.inventory import Inventory
from skytally.measures.base.measure import Measure, Outcome
from skytally.measures.base.numbers import (
    bulleted,
    figure,
    listed,
)
from skytally.measures.count import COUNT
from skytally.measures.cover import COVER
from skytally.measures.density import DENSITY
from skytally.measures.share import SHARE
from skytally.measures.sizes import STATISTIC

_CHARTED: dict[tuple[str, ...], str] = {
    ("quadrant", "count"): "quadrant",
    ("band", "count"): "score band",
}


def _compute(inventory: Inventory, query: Query) -> list[Finding]:
    """An empty headline, then findings named "<class> <figure>"."""
    findings = [Finding("summary", None, ids=ids_of(inventory.select(query.subject)))]
    for label in inventory.labels(query.subject):
        figures = _figures(inventory, query.subject.but(labels=(label,)))
        findings += [replace(figure, name=f"{label} {figure.name}") for figure in figures]
    return findings


def _figures(inventory: Inventory, subject: Selection) -> list[Finding]:
    query, found = Query(subject=subject), inventory.select(subject)
    kind = object_class(subject.labels[0])
    figures = COUNT.compute(inventory, query)
    if not len(found):
        return figures
    if inventory.ruler.scene.ground:
        figures.append(replace(DENSITY.compute(inventory, query)[0], ids=()))
    if kind.has_crown:
        figures.append(replace(COVER.compute(inventory, query)[0], ids=()))
        figures.append(replace(STATISTIC.compute(inventory, query)[0], ids=()))
    if kind.has_health and not subject.health:
        if found.knows("health").any():
            dead = SHARE.compute(inventory, query.but(part=Selection(health=DEAD)))[0]
            figures.append(replace(dead, name="dead share"))
        else:
            inventory.caveats.append(
                f"The {kind.plural}' health was not assessed, so it is unknown."
            )
    if found.knows("score").any():
        bands: tuple[dict[str, Value], ...] = tuple(
            {"band": band, "count": int(meets(found.scores, bounds).sum())}
            for band, bounds in SCORE_BANDS
        )
        figures.append(Finding("score bands", None, table=bands))
    counts = {side: int(on.sum()) for side, on in inventory.regions.quadrants(found.boxes).items()}
    busiest = " and ".join(side for side, n in counts.items() if n == max(counts.values()))
    table = tuple({"quadrant": side, "count": n} for side, n in counts.items())
    return [*figures, Finding("most in", busiest, table=table)]


def _sentence(outcome: Outcome) -> str:
    labels = [f.name.removesuffix(" count") for f in outcome.findings if f.name.endswith(" count")]
    where = outcome.describer.regions(outcome.query.subject) or " of the image"
    return f"Summary{where}:{bulleted([_class_summary(outcome, name) for name in labels], 0)}"


def _class_summary(outcome: Outcome, label: str) -> str:
    count = outcome.named(f"{label} count").value
    things = outcome.describer.things(outcome.query.subject.but(labels=(label,), regions=()))
    parts = [f"{figure(count)} {things}" if count else f"no {plural(label)}"]
    for name, phrase in (
        ("density", "{}"),
        ("cover", "{} cover"),
        ("mean diameter", "mean crown diameter {}"),
        ("dead share", "{} dead"),
        ("most in", "most in the {}"),
    ):
        if outcome.named(f"{label} {name}").value is not None:
            parts.append(phrase.format(outcome.say(f"{label} {name}")))
    bands = [
        f"{figure(r['count'])} {r['band']}" for r in outcome.named(f"{label} score bands").table
    ]
    return "; ".join([*parts, *([f"scores {listed(bands)}"] if bands else [])])


def _chart(finding: Finding) -> Chart | None:
    by = _CHARTED.get(columns_of(finding))
    label = finding.name.removesuffix(" most in").removesuffix(" score bands")
    return Chart(f"{label} count by {by}", finding, bars) if by else None


SUMMARY = Measure(
    name="summary",
    meaning="the main figures of each class",
    compute=_compute,
    phrase=lambda words, query: f"a summary of the {words.things(query.subject)}",
    sentence=_sentence,
    chart=_chart,
    gives="table",
    needs_class=False,
    needs_health=True,
    gives_sizes=True,
    tallies=True,
    overview=True,
)
