"""Measures of how boxes lie in relation to each other."""

from __future__ import annotations

import numpy as np
from shapely import Geometry

from skytally.domain.answer import Finding, Value
from skytally.domain.arrays import Floats
from skytally.domain.detections import Detections
from skytally.domain.plan import Query
from skytally.geometry import proximity
from skytally.measures import pattern as statistics
from skytally.measures.base.inventory import Inventory
from skytally.measures.count import LISTED, ids_of, listing, spread, summarised

FEWEST_FOR_A_PATTERN = 5


def nearest(inventory: Inventory, query: Query) -> list[Finding]:
    ruler = inventory.ruler
    unit = query.unit or ruler.length_unit
    found = inventory.select(query.subject)
    others = inventory.select(query.other or query.subject.kin())
    distances, _ = proximity.nearest(
        ruler.points(found.centres, unit), found.ids, ruler.points(others.centres, unit), others.ids
    )
    known = np.isfinite(distances)
    name = f"{query.statistic} nearest distance"
    return spread(name, query.statistic, found[known], distances[known], unit)


def neighbours(inventory: Inventory, query: Query) -> list[Finding]:
    reach = inventory.ruler.reach(query.distance)
    found = inventory.select(query.subject)
    others = inventory.select(query.other or query.subject.kin())
    hosts, guests = (inventory.scaled(boxes, reach.unit) for boxes in (found, others))
    counts = proximity.neighbour_counts(hosts, guests, reach.value)
    value: Value = summarised(counts, query.statistic)
    order = np.argsort(counts if query.statistic == "min" else -counts, kind="stable")[:LISTED]
    table = tuple(
        {**row, "neighbours": int(n)}
        for row, n in zip(listing(inventory, found[order]), counts[order], strict=True)
    )
    chosen = np.ones(len(found), dtype=bool)
    if value is not None and query.statistic in ("min", "max"):
        value, chosen = int(value), counts == value
    around = others[proximity.has_neighbour(guests, hosts[chosen], reach.value)]
    return [
        Finding(f"{query.statistic} neighbours", value, ids=ids_of(around), table=table),
        Finding("hosts", int(chosen.sum()), ids=ids_of(found[chosen])),
        Finding("with neighbours", int((counts > 0).sum())),
    ]


def groups(inventory: Inventory, query: Query) -> list[Finding]:
    reach = inventory.ruler.reach(query.distance)
    found = inventory.select(query.subject)
    member_of = proximity.components(inventory.scaled(found, reach.unit), reach.value)
    sizes = np.bincount(member_of)
    largest_first = np.argsort(-sizes, kind="stable")[: (sizes > 1).sum()]
    x, y = (np.bincount(member_of, axis) / np.maximum(sizes, 1) for axis in found.centres.T)
    table = tuple(
        {"group": place, "count": int(sizes[group]), "x": float(x[group]), "y": float(y[group])}
        for place, group in enumerate(largest_first[:LISTED], 1)
    )
    grouped = found[sizes[member_of] > 1]
    findings = [
        Finding("groups", len(largest_first), ids=ids_of(grouped), table=table),
        Finding("largest group", int(sizes[largest_first[0]]) if table else None),
        Finding("alone", len(found) - len(grouped)),
    ]
    if query.statistic == "max" and table:
        members = ids_of(found[member_of == largest_first[0]])
        return [Finding("largest group", len(members), ids=members), findings[0], findings[2]]
    return findings


def pattern(inventory: Inventory, query: Query) -> list[Finding]:
    found, points, window = _point_pattern(inventory, query, inventory.ruler.length_unit)
    if len(found) < FEWEST_FOR_A_PATTERN:
        return [Finding("pattern", None, ids=ids_of(found)), Finding("count", len(found))]
    test = statistics.clark_evans(points, window)
    figures: list[tuple[str, Value]] = [("pattern", test.pattern), ("Clark-Evans R", test.ratio)]
    first, second = figures if query.measure == "pattern" else reversed(figures)
    return [
        Finding(*first, ids=ids_of(found)),
        Finding(*second),
        Finding("uncorrected R", test.uncorrected),
        Finding("edge correction", test.correction),
        Finding("z", test.z),
        Finding("p", test.p_value),
        Finding("count", len(found)),
    ]


def ripley(inventory: Inventory, query: Query) -> list[Finding]:
    unit = query.unit or inventory.ruler.length_unit
    found, points, window = _point_pattern(inventory, query, unit)
    if len(found) < FEWEST_FOR_A_PATTERN:
        return [Finding("pattern", None, ids=ids_of(found)), Finding("count", len(found))]
    if len(found) > statistics.RIPLEY_POINTS:
        inventory.caveats.append(f"L is from a seeded sample of {statistics.RIPLEY_POINTS:,}.")
    curve = statistics.ripley(points, window)
    rows = np.column_stack([curve.radii, curve.observed, curve.low, curve.high]).tolist()
    table = tuple(dict(zip(("radius", "L", "low", "high"), row, strict=True)) for row in rows)
    return [
        Finding("pattern", curve.pattern, ids=ids_of(found)),
        Finding("Ripley's L", None, unit, table=table),
        Finding("count", len(found)),
    ]


def _point_pattern(
    inventory: Inventory, query: Query, unit: str
) -> tuple[Detections, Floats, Geometry]:
    found, ruler = inventory.select(query.subject), inventory.ruler
    window = ruler.shape(inventory.ground(query.subject), unit)
    return found, ruler.points(found.centres, unit), window
