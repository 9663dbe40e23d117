"""How many, how dense, how large: each measure gives its headline finding, then its basis."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from skytally.domain.answer import Finding, Value
from skytally.domain.arrays import Floats, Indices
from skytally.domain.detections import Detections
from skytally.domain.plan import Part, Query, Region, Selection, Statistic
from skytally.geometry.cover import covered_fraction
from skytally.geometry.regions import QUADRANTS
from skytally.geometry.ruler import is_area
from skytally.measures.base.inventory import Inventory
from skytally.measures.pattern import wilson

LISTED = 1_000
"""The most rows in a table of boxes. ``Finding.ids`` is never cut short."""


def ids_of(found: Detections) -> tuple[int, ...]:
    return tuple(found.ids.tolist())


def summarised(values: Floats | Indices, statistic: Statistic) -> float | None:
    if len(values) < (2 if statistic == "sd" else 1):
        return None
    if statistic == "sd":
        return float(values.std(ddof=1))
    return float(getattr(np, statistic)(values))


def listing(inventory: Inventory, found: Detections) -> tuple[dict[str, Value], ...]:
    """A row for each of the first boxes, with its place in the picture and on the map."""
    found, ruler = found[:LISTED], inventory.ruler
    quadrants = np.full(len(found), "", dtype=object)
    for side in QUADRANTS:
        quadrants[inventory.atlas.holds([Region(places=(Part(side=side),))], found.boxes)] = side
    columns = {
        "id": found.ids,
        "label": found.labels,
        "health": np.where(found.health == "", None, found.health),  # type: ignore[call-overload]
        "score": np.where(np.isnan(found.scores), None, found.scores),  # type: ignore[call-overload]
        f"diameter_{ruler.length_unit}": ruler.sizes(found.boxes, ruler.length_unit),
        "quadrant": quadrants,
        "x": found.centres[:, 0],
        "y": found.centres[:, 1],
    }
    if ruler.scene.transform:
        affine = np.reshape(ruler.scene.transform, (2, 3))
        columns["map_x"], columns["map_y"] = (found.centres @ affine[:, :2].T + affine[:, 2]).T
    rows = zip(*(column.tolist() for column in columns.values()), strict=True)
    return tuple(dict(zip(columns, row, strict=True)) for row in rows)


def count(inventory: Inventory, query: Query) -> list[Finding]:
    found = inventory.select(query.subject)
    shown = query.measure == "show"
    table = listing(inventory, found) if shown else _out_of(inventory, query.subject, len(found))
    return [Finding("count", len(found), ids=ids_of(found), table=table)]


def _out_of(inventory: Inventory, subject: Selection, counted: int) -> tuple[dict[str, Value], ...]:
    """How a count stands to all of its class in the same place, where that is well defined."""
    whole = Selection(labels=subject.labels, regions=subject.regions)
    if whole == subject or subject.score:  # a score may reach below the default threshold
        return ()
    base = inventory.select(whole)
    if not len(base) or (subject.health and (base.health == "").any()):
        return ()
    return ({"count": counted, "out of": len(base), "percent": 100 * counted / len(base)},)


def presence(inventory: Inventory, query: Query) -> list[Finding]:
    (found,) = count(inventory, query)
    return [Finding("presence", bool(found.value), ids=found.ids), Finding("count", found.value)]


def ground_area(inventory: Inventory, query: Query) -> list[Finding]:
    unit = query.unit or ("ha" if inventory.ruler.scene.ground else "px2")
    area = inventory.ground(query.subject).area * inventory.ruler.pixel_area(unit)
    return [Finding("ground area", float(area), unit)]


def density(inventory: Inventory, query: Query) -> list[Finding]:
    found, unit = inventory.select(query.subject), query.unit or "ha"
    area = float(inventory.ground(query.subject).area * inventory.ruler.pixel_area(unit))
    return [
        Finding("density", len(found) / area, f"per {unit}", ids=ids_of(found)),
        Finding("count", len(found)),
        Finding("ground area", area, unit),
    ]


def cover(inventory: Inventory, query: Query) -> list[Finding]:
    ground = inventory.ground(query.subject)
    crowns = inventory.select(query.subject.but(regions=()))  # those that overhang count too
    fraction = covered_fraction(crowns.boxes, ground)
    unit = query.unit or inventory.ruler.area_unit
    area = float(fraction * ground.area * inventory.ruler.pixel_area(unit))
    ids = ids_of(crowns[inventory.atlas.touching(ground, crowns.boxes)])
    figures = [("cover", 100 * fraction, "%"), ("covered area", area, unit)]
    first, second = reversed(figures) if query.unit else figures
    return [Finding(*first, ids=ids), Finding(*second)]


def share(inventory: Inventory, query: Query) -> list[Finding]:
    part, whole = query.part or Selection(), query.subject
    base, hits = inventory.select(whole), inventory.select(whole.narrowed(part))
    if part.score and not whole.score:
        # A named score may reach below the default threshold, and the whole must include the part.
        base = Detections.joined([base, hits[~np.isin(hits.ids, base.ids)]])
    if part.health:
        inventory.check_known(base.health != "", "alive or dead label")
        base = base[base.health != ""]
    if part.score:
        base = base[~np.isnan(base.scores)]
    hits = hits[np.isin(hits.ids, base.ids)]
    basis = [Finding("count", len(hits)), Finding("out of", len(base))]
    if not len(base):
        return [Finding("share", None, "%"), *basis]
    low, high = wilson(len(hits), len(base))
    percent = 100 * len(hits) / len(base)
    return [Finding("share", percent, "%", (100 * low, 100 * high), ids_of(hits)), *basis]


def statistic(inventory: Inventory, query: Query) -> list[Finding]:
    found, values, unit = _attribute(inventory, query)
    name = f"{query.statistic} {query.attribute}"
    head, *basis = spread(name, query.statistic, found, values, unit)
    if query.statistic in ("min", "max") and len(found):
        head = replace(head, table=listing(inventory, found[values == head.value]))
    return [head, *basis]


def spread(
    name: str, which: Statistic, found: Detections, values: Floats, unit: str | None
) -> list[Finding]:
    """One statistic of the values, then how many there were and their range."""
    value = summarised(values, which)
    behind = found[values == value] if which in ("min", "max") else found
    return [
        Finding(name, value, unit, ids=ids_of(behind)),
        Finding("count", len(found)),
        Finding("lowest", summarised(values, "min"), unit),
        Finding("highest", summarised(values, "max"), unit),
    ]


def histogram(inventory: Inventory, query: Query) -> list[Finding]:
    found, values, unit = _attribute(inventory, query)
    edges = np.arange(11) / 10 if query.attribute == "score" else _round_edges(values)
    counts, _ = np.histogram(values, edges)
    table = tuple(
        {"from": float(low), "to": float(high), "count": int(n)}
        for low, high, n in zip(edges[:-1], edges[1:], counts, strict=True)
    )
    return [
        Finding(f"{query.attribute} histogram", None, unit, ids=ids_of(found), table=table),
        Finding("count", len(found)),
        Finding("median", summarised(values, "median"), unit),
    ]


def rank(inventory: Inventory, query: Query) -> list[Finding]:
    found, values, unit = _attribute(inventory, query)
    order = np.argsort(values if query.statistic == "min" else -values, kind="stable")
    top = order[: query.limit]
    table = tuple(
        {**row, "value": float(value)}
        for row, value in zip(listing(inventory, found[top]), values[top], strict=False)
    )
    if len(order) > len(top) and np.isclose(values[order[len(top)]], values[top[-1]]):
        inventory.caveats.append("The last place is a tie with a box that is not listed.")
    return [
        Finding("count", len(top), ids=ids_of(found[top]), table=table),
        Finding(f"first {query.attribute}", float(values[top[0]]) if len(top) else None, unit),
    ]


def _attribute(inventory: Inventory, query: Query) -> tuple[Detections, Floats, str | None]:
    found, ruler = inventory.select(query.subject), inventory.ruler
    if query.attribute == "score":
        scored = ~np.isnan(found.scores)
        inventory.check_known(scored, "score")
        return found[scored], found.scores[scored], None
    wants_area = query.attribute == "area"
    default = ruler.area_unit if wants_area else ruler.length_unit
    unit = query.unit if query.unit and is_area(query.unit) == wants_area else default
    return found, ruler.sizes(found.boxes, unit), unit


def _round_edges(values: Floats) -> Floats:
    """About ten bins, each 1, 2 or 5 times a power of ten wide."""
    if not len(values):
        return np.array([0.0, 1.0])
    rough = (np.ptp(values) or values.max() or 1) / 12
    power = 10 ** np.floor(np.log10(rough))
    width = next(power * step for step in (1, 2, 5, 10) if power * step >= rough)
    first, last = np.floor(values.min() / width), np.floor(values.max() / width)
    edges: Floats = np.round(np.arange(first, last + 2) * width, 12)
    edges[0], edges[-1] = min(edges[0], values.min()), max(edges[-1], values.max())
    return edges
