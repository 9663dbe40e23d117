"""Whether boxes are clustered, random or regular."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

import numpy as np
from shapely import Geometry

from skytally.domain.answer import Finding
from skytally.domain.arrays import Floats
from skytally.domain.detections import Detections
from skytally.domain.plan import Query
from skytally.geometry import point_patterns
from skytally.measures.base.charts import BLUE, GREY, Chart, column, columns_of, titled
from skytally.measures.base.findings import (
    ids_of,
)
from skytally.measures.base.inventory import Inventory
from skytally.measures.base.measure import Measure, Outcome
from skytally.measures.base.numbers import (
    figure,
    listed,
    sentence,
)

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_FEWEST = 5
_CURVE = ("radius", "L", "low", "high")


def _verdict(inventory: Inventory, query: Query) -> list[Finding]:
    found, points, window = _point_pattern(inventory, query, inventory.ruler.length_unit)
    if len(found) < _FEWEST:
        return [Finding("pattern", None, ids=ids_of(found)), Finding("count", len(found))]
    test = point_patterns.clark_evans(points, window)
    return [
        Finding("pattern", test.pattern, ids=ids_of(found)),
        Finding("Clark-Evans R", test.ratio),
        Finding("uncorrected R", test.uncorrected),
        Finding("edge correction", test.correction),
        Finding("z", test.z),
        Finding("p", test.p_value),
        Finding("count", len(found)),
    ]


def _ratio(inventory: Inventory, query: Query) -> list[Finding]:
    """The same test, with its ratio as the headline."""
    verdict, ratio, *rest = findings = _verdict(inventory, query)
    if verdict.value is None:
        return findings
    return [replace(ratio, ids=verdict.ids), replace(verdict, ids=()), *rest]


def _clark_evans_sentence(outcome: Outcome) -> str:
    if outcome.head.value is None:
        return _too_few(outcome)
    p = float(outcome.named("p").value or 0)
    chance = "p < 0.001" if p < 0.001 else f"p = {p:.3f}"
    return (
        f"{outcome.say('pattern').capitalize()}: Clark-Evans R is {outcome.say('Clark-Evans R')} "
        f"for {outcome.counted()} ({chance}, edge-corrected). "
        "R is 1 for random points, lower when they cluster and higher when evenly spaced."
    )


def _ripley(inventory: Inventory, query: Query) -> list[Finding]:
    unit = query.unit or inventory.ruler.length_unit
    found, points, window = _point_pattern(inventory, query, unit)
    if len(found) < _FEWEST:
        return [Finding("pattern", None, ids=ids_of(found)), Finding("count", len(found))]
    if len(found) > point_patterns.RIPLEY_POINTS:
        inventory.caveats.append(f"L is from a seeded sample of {point_patterns.RIPLEY_POINTS:,}.")
    curve = point_patterns.ripley(points, window)
    rows = np.column_stack([curve.radii, curve.observed, curve.low, curve.high]).tolist()
    table = tuple(dict(zip(_CURVE, row, strict=True)) for row in rows)
    return [
        Finding("pattern", curve.pattern, ids=ids_of(found)),
        Finding("Ripley's L", None, unit, table=table),
        Finding("count", len(found)),
    ]


def _ripley_sentence(outcome: Outcome) -> str:
    if outcome.head.value is None:
        return _too_few(outcome)
    curve = outcome.findings[1]
    parts = []
    for word, end, sign in (("above", "high", 1), ("below", "low", -1)):
        radii = [
            figure(row["radius"], curve.unit)
            for row in curve.table
            if sign * (float(row["L"] or 0) - float(row[end] or 0)) > 0
        ]
        if radii:
            parts.append(f"{word} it at {' to '.join(dict.fromkeys([radii[0], radii[-1]]))}")
    return (
        f"{outcome.say('pattern').capitalize()}: against a 95% envelope for random points, "
        f"Ripley's L for {outcome.counted()} is {listed(parts) or 'inside it'}, "
        f"of radii up to {figure(curve.table[-1]['radius'], curve.unit)}."
    )


def _chart(finding: Finding) -> Chart | None:
    return Chart(finding.name, finding, _plot) if columns_of(finding) == _CURVE else None


def _plot(axes: Axes, finding: Finding) -> None:
    radii = column(finding, "radius")
    low, high, observed = (
        [value - radius for value, radius in zip(column(finding, key), radii, strict=True)]
        for key in ("low", "high", "L")
    )
    axes.fill_between(radii, low, high, color=GREY, alpha=0.2, lw=0, label="Random (95% envelope)")
    axes.axhline(0, color=GREY, linewidth=0.8)
    axes.plot(radii, observed, color=BLUE, linewidth=2, label="Observed")
    axes.set_xlabel(titled("Distance r", finding.unit))
    axes.set_ylabel(titled("L(r) - r", finding.unit) + "; higher is more clustered")
    axes.legend(frameon=False)


def _point_pattern(
    inventory: Inventory, query: Query, unit: str
) -> tuple[Detections, Floats, Geometry]:
    found, ruler = inventory.select(query.subject), inventory.ruler
    window = ruler.shape(inventory.ground(query.subject), unit)
    return found, ruler.points(found.centres, unit), window


def _too_few(outcome: Outcome) -> str:
    return f"{sentence(outcome.counted())} A pattern test needs at least {_FEWEST}."


def _caveats(inventory: Inventory, query: Query) -> Iterator[str]:
    if inventory.detected(query.subject):
        yield "Suppressing overlaps makes boxes look evenly spaced at short range."


PATTERN = Measure(
    name="pattern",
    meaning="clustered, random or regular, by the Clark-Evans test",
    topic="spacing",
    compute=_verdict,
    phrase=lambda words, query: f"the spatial pattern of {words.things(query.subject)}",
    sentence=_clark_evans_sentence,
    caveats=_caveats,
    gives="word",
)

CLARK_EVANS = replace(
    PATTERN,
    name="clark_evans",
    meaning="the ratio of that test",
    compute=_ratio,
    phrase=lambda words, query: f"the Clark-Evans ratio of {words.things(query.subject)}",
    gives="number",
)

RIPLEY = Measure(
    name="ripley",
    meaning="Ripley's L at 20 radii, against an envelope for random points",
    topic="spacing",
    compute=_ripley,
    phrase=lambda words, query: f"Ripley's L for {words.things(query.subject)}",
    sentence=_ripley_sentence,
    caveats=_caveats,
    chart=_chart,
    gives="table",
    units="length",
)
