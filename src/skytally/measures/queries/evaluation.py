"""From a query to its findings: the measure, for each group, compared or tested."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from itertools import chain
from types import MappingProxyType

import numpy as np

from skytally.domain.answer import Finding, Value
from skytally.domain.plan import SCORE_BANDS, InZone, Measure, Part, Query, Region, Selection
from skytally.geometry.regions import QUADRANTS
from skytally.geometry.ruler import UnanswerableError, meets
from skytally.measures import count, neighbours, summary
from skytally.measures.base.inventory import Inventory

Namer = Callable[[Selection], str]

_MEASURES: Mapping[Measure, Callable[[Inventory, Query], list[Finding]]] = MappingProxyType(
    {
        "count": count.count,
        "show": count.count,
        "presence": count.presence,
        "density": count.density,
        "cover": count.cover,
        "share": count.share,
        "statistic": count.statistic,
        "histogram": count.histogram,
        "rank": count.rank,
        "ground_area": count.ground_area,
        "nearest": neighbours.nearest,
        "neighbours": neighbours.neighbours,
        "groups": neighbours.groups,
        "pattern": neighbours.pattern,
        "clark_evans": neighbours.pattern,
        "ripley": neighbours.ripley,
        "summary": summary.survey,
        "tiles": summary.tiles,
    }
)


def evaluate(inventory: Inventory, query: Query, name_of: Namer) -> list[Finding]:
    """The headline comes first. ``name_of`` names each of the query's alternatives."""
    if query.by or query.among:
        findings = _grouped(inventory, query, name_of)
    else:
        if query.subject.regions:
            inventory.ground(query.subject)  # ground that was never seen does not hold zero
        findings = _MEASURES[query.measure](inventory, query)
    if query.test is None:
        return findings
    value = findings[0].value
    verdict = None if value is None else bool(meets(np.array([float(value)]), query.test)[0])
    return [Finding("test", verdict, ids=findings[0].ids), *findings]


def groups_of(inventory: Inventory, query: Query, name_of: Namer) -> dict[str, Selection]:
    match query.by:
        case "class":
            return {name: Selection(labels=(name,)) for name in inventory.labels(query.subject)}
        case "health":
            return {"alive": Selection(health="alive"), "dead": Selection(health="dead")}
        case "score_band":
            return {band: Selection(score=bounds) for band, bounds in SCORE_BANDS}
        case "quadrant":
            return {side: _within(Part(side=side)) for side in QUADRANTS}
        case "zone":
            if not inventory.atlas.area_zones:
                raise UnanswerableError("No zones with an area were given. Add them with --zones.")
            return {name: _within(InZone(name=name)) for name in inventory.atlas.area_zones}
        case None:
            return {name_of(one): one for one in query.among}


def _within(place: Part | InZone) -> Selection:
    return Selection(regions=(Region(places=(place,)),))


def _grouped(inventory: Inventory, query: Query, name_of: Namer) -> list[Finding]:
    measure = _MEASURES[query.measure]
    groups: dict[str, Finding] = {}
    for name, group in groups_of(inventory, query, name_of).items():
        subject = query.subject.narrowed(group)
        if query.by and not inventory.atlas.ground(subject.regions).area:
            if not query.subject.regions:
                inventory.caveats.append(f"{name} has no valid ground here and is left out.")
            continue
        inventory.ground(subject)
        groups[name] = measure(inventory, query.but(subject=subject))[0]
    if not groups:
        raise UnanswerableError("None of those places has valid ground in this image.")
    unit = next(iter(groups.values())).unit
    table = tuple(_row(name, finding) for name, finding in groups.items())
    breakdown = Finding("breakdown", None, unit, table=table)
    if query.compare in ("most", "fewest"):
        return [_extreme(groups, query.compare), breakdown]
    ids = _all_ids(groups.values())
    if query.compare:
        return [replace(_contrast(list(groups.values()), query.compare), ids=ids), breakdown]
    return [replace(breakdown, ids=ids)]


def _all_ids(findings: Iterable[Finding]) -> tuple[int, ...]:
    return tuple(dict.fromkeys(chain.from_iterable(finding.ids for finding in findings)))


def _row(name: str, finding: Finding) -> dict[str, Value]:
    low, high = finding.interval or (None, None)
    limits: dict[str, Value] = {"low": low, "high": high} if finding.name == "share" else {}
    return {"group": name, "value": finding.value, **limits}


def _extreme(groups: Mapping[str, Finding], which: str) -> Finding:
    values = {name: float(f.value) for name, f in groups.items() if f.value is not None}
    if not values or (which == "most" and not any(values.values())):
        return Finding(which, None)
    best = (max if which == "most" else min)(values.values())
    names = [name for name, value in values.items() if math.isclose(value, best)]
    ids = _all_ids(groups[name] for name in names)
    return Finding(which if len(names) == 1 else "tie", " and ".join(names), ids=ids)


def _contrast(groups: list[Finding], which: str) -> Finding:
    if len(groups) != 2:
        raise UnanswerableError("That comparison needs exactly two different things.")
    first, second = (group.value for group in groups)
    if not isinstance(first, int | float) or not isinstance(second, int | float):
        return Finding(which, None)
    excess = 0 if math.isclose(first, second) else first - second
    if which in ("more", "fewer"):
        return Finding(which, excess > 0 if which == "more" else excess < 0)
    if which == "ratio":
        return Finding(which, first / second if second else None)
    unit = "percentage points" if groups[0].unit == "%" else groups[0].unit
    return Finding(which, {"excess": excess, "shortfall": -excess, "gap": abs(excess)}[which], unit)
